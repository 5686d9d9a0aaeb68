//! Reads the statements of the languages that nest with braces.

use std::ops::Range;

use super::{Form, MOST_DEPTH, Node, Outline};
use crate::outline::tokens::TokenKind;

/// The part of a statement that comes before its body, or before its `;`.
struct Head {
    form: Form,
    /// The index of the first token after it.
    end: usize,
    has_body: bool,
}

impl Head {
    fn with_body(form: Form, end: usize) -> Self {
        Self { form, end, has_body: true }
    }

    fn without_body(form: Form, end: usize) -> Self {
        Self { form, end, has_body: false }
    }
}

impl Outline<'_> {
    pub(super) fn read_braces(&mut self, mut range: Range<usize>, parent: usize) {
        while !range.is_empty() {
            range.start = self.read_statement(range.clone(), parent);
        }
    }

    /// Reads the statement that `range` begins with, and gives its end.
    fn read_statement(&mut self, range: Range<usize>, parent: usize) -> usize {
        let head = self.read_head(range.clone());
        let head_end = head.end.min(range.end);
        let node = self.add(head.form, range.start..head_end, Some(parent));
        if head.form == Form::Simple {
            self.read_callbacks(node);
        }
        let end = self.read_body(head_end..range.end, node, head.has_body);
        self.nodes[node].end = end;
        end
    }

    /// Reads what follows a statement's head, and gives the end of the statement.
    fn read_body(&mut self, rest: Range<usize>, node: usize, has_body: bool) -> usize {
        // A program that nests too deeply gets no outline, and reading on could overflow the stack.
        if rest.is_empty() || self.nodes[node].depth > MOST_DEPTH {
            return rest.end;
        }
        match self.word(rest.start) {
            ";" => rest.start + 1,
            _ if !has_body => rest.start,
            "{" => self.read_block(rest.start, node),
            _ => self.read_bare_body(rest, node),
        }
    }

    /// Reads the statements in a pair of braces, and gives the index after the closing one.
    fn read_block(&mut self, brace: usize, parent: usize) -> usize {
        let end = self.past[brace];
        self.read_braces(brace + 1..end - 1, parent);
        end
    }

    /// An `else` belongs to the `if` before it, also where no braces hold them together.
    fn read_bare_body(&mut self, range: Range<usize>, parent: usize) -> usize {
        let mut end = self.read_statement(range.clone(), parent);
        while end < range.end && self.word(end) == "else" && self.last_child_is_if(parent) {
            end = self.read_statement(end..range.end, parent);
        }
        end
    }

    fn last_child_is_if(&self, node: usize) -> bool {
        self.nodes[node].children.last().is_some_and(|&last| self.nodes[last].form == Form::If)
    }

    /// Functions that are passed as arguments become the children of their statement.
    fn read_callbacks(&mut self, node: usize) {
        let head = self.nodes[node].head.clone();
        let mut index = head.start;
        while index < head.end {
            let Some(start) = self.callback_start(index) else {
                index += 1;
                continue;
            };
            self.nodes[node].form = Form::Other;
            let function = self.add(Form::Function, start..index, Some(node));
            index = self.read_block(index, function);
            self.nodes[function].end = index;
        }
    }

    /// Where a callback's parameters begin, if the token at `brace` opens the body of one.
    fn callback_start(&self, brace: usize) -> Option<usize> {
        let is_closed_brace = self.word(brace) == "{" && self.past[brace] > brace + 1;
        if !is_closed_brace {
            return None;
        }
        // The parameters end with a parenthesis, or else they are one name.
        let last = match self.word_before(brace, 1) {
            ")" => brace - 1,
            "=>" | "->" => brace.saturating_sub(2),
            _ => return None,
        };
        let opening = (0..last).rfind(|&index| self.past[index] == last + 1);
        Some(opening.unwrap_or(last))
    }

    fn read_head(&self, range: Range<usize>) -> Head {
        let start = range.start;
        let condition_end = |condition: usize| {
            if self.syntax.brackets_conditions && self.word(condition) == "(" {
                return self.past[condition];
            }
            self.find_on_level(range.clone(), "{").unwrap_or(condition)
        };
        match (self.word(start), self.word(start + 1)) {
            ("else", "if") => Head::with_body(Form::If, condition_end(start + 2)),
            ("if", _) => Head::with_body(Form::If, condition_end(start + 1)),
            ("else", _) => Head::with_body(Form::Else, start + 1),
            ("do", _) => Head::with_body(Form::Loop, start + 1),
            // In other languages than Rust, `loop` is a common label.
            ("for" | "while", _) | ("loop", "{") => {
                Head::with_body(Form::Loop, condition_end(start + 1))
            }
            (name, "(") if self.is_loop_macro(name) => {
                Head::with_body(Form::Loop, self.past[start + 1])
            }
            (name, _) if self.is_loop_macro(name) => Head::with_body(Form::Loop, start + 1),
            ("#", _) => Head::without_body(Form::Other, self.directive_end(range)),
            ("case", _) | (_, ":") => {
                let colon = self.find_on_level(range, ":").unwrap_or(start);
                Head::without_body(Form::Other, colon + 1)
            }
            _ => self.read_plain_head(range),
        }
    }

    /// A directive goes on after a backslash. A macro whose further lines are a whole `for` loop
    /// may be the search, so those are read as a statement.
    fn directive_end(&self, range: Range<usize>) -> usize {
        let later = range.start + 1..range.end;
        let end = later.clone().find(|&index| self.begins_logical_line(index)).unwrap_or(range.end);
        let is_whole_loop = |&index: &usize| self.word(index) == "for" && self.word(end - 1) == "}";
        let second_line = (later.start..end).find(|&index| self.begins_line(index));
        second_line.filter(is_whole_loop).unwrap_or(end)
    }

    /// Reads the head of a simple statement, a function or a class, which no keyword announces.
    fn read_plain_head(&self, range: Range<usize>) -> Head {
        let mut form = Form::Other;
        for index in self.level(range.clone()) {
            match self.word(index) {
                ";" => return Head::without_body(Form::Simple, index),
                "{" if self.opens_body(index) => return Head::with_body(form, index),
                _ if index > range.start && self.follows_unwritten_semicolon(index) => {
                    return Head::without_body(Form::Simple, index);
                }
                // A function has a type or a keyword before its name, unlike `switch (x)`.
                "(" if index > range.start + 1 => form = Form::Function,
                _ => {}
            }
        }
        Head::without_body(Form::Simple, range.end)
    }

    /// Whether the name has been defined as the head of a loop, as by `#define FOR(i) for (...)`.
    fn is_loop_macro(&self, name: &str) -> bool {
        let mut loop_macros = Vec::new();
        for Node { head, .. } in &self.nodes {
            if head.is_empty() || self.word(head.start + 1) != "define" {
                continue;
            }
            let defined = head.start + 2;
            let has_parameters = self.word(defined + 1) == "(";
            let body = if has_parameters { self.past[defined + 1] } else { defined + 1 };
            // One macro may be written with another.
            let begins_loop = self.word(body) == "for" || loop_macros.contains(&self.word(body));
            if begins_loop && body < head.end && self.word(head.end - 1) == ")" {
                loop_macros.push(self.word(defined));
            }
        }
        loop_macros.contains(&name)
    }

    /// Whether a brace holds statements, and not the values of a table.
    fn opens_body(&self, brace: usize) -> bool {
        let is_code = |index| matches!(self.word(index), ";" | "if" | "for" | "while" | "return");
        matches!(self.word_before(brace, 1), ")" | "=>")
            || matches!(self.word_before(brace, 2), "class" | "struct")
            || (brace..self.past[brace]).any(is_code)
    }

    fn follows_unwritten_semicolon(&self, index: usize) -> bool {
        let previous = &self.tokens[index - 1];
        let may_end_statement = previous.kind != TokenKind::Symbol
            || matches!(previous.text, ")" | "]" | "}" | "++" | "--");
        self.syntax.omits_semicolons
            && may_end_statement
            && self.begins_line(index)
            && self.tokens[index].kind == TokenKind::Word
    }
}
