//! Statements of the languages that nest with braces.

use std::ops::Range;

use super::{Form, MOST_DEPTH, Outline};
use crate::outline::tokens::TokenKind;

impl Outline<'_> {
    pub(super) fn read_braces(&mut self, mut range: Range<usize>, parent: usize) {
        while !range.is_empty() {
            range.start = self.read_statement(range.clone(), parent);
        }
    }

    /// Reads the statement that `range` begins with, and gives its end.
    fn read_statement(&mut self, range: Range<usize>, parent: usize) -> usize {
        let (form, head_end, has_body) = self.read_head(range.clone());
        let head_end = head_end.min(range.end);
        let node = self.add(form, range.start..head_end, Some(parent));
        if form == Form::Simple {
            self.read_callbacks(node);
        }
        let end = match self.word(head_end) {
            _ if self.nodes[node].depth > MOST_DEPTH => range.end,
            _ if head_end == range.end => head_end,
            ";" => head_end + 1,
            _ if !has_body => head_end,
            "{" => {
                self.read_braces(head_end + 1..self.past[head_end] - 1, node);
                self.past[head_end]
            }
            _ => self.read_bare_body(head_end..range.end, node),
        };
        self.nodes[node].end = end;
        end
    }

    /// An `else` belongs to the `if` before it, also where no braces hold them together.
    fn read_bare_body(&mut self, range: Range<usize>, parent: usize) -> usize {
        let mut end = self.read_statement(range.clone(), parent);
        let follows_if = |this: &Self| {
            this.nodes[parent]
                .children
                .last()
                .is_some_and(|&last| this.nodes[last].form == Form::If)
        };
        while end < range.end && self.word(end) == "else" && follows_if(self) {
            end = self.read_statement(end..range.end, parent);
        }
        end
    }

    /// Functions that are passed as arguments become the children of their statement.
    fn read_callbacks(&mut self, node: usize) {
        let Range { start: mut index, end } = self.nodes[node].head;
        while index < end {
            let follows = |words: &[&str]| index > 0 && words.contains(&self.word(index - 1));
            let is_body = self.word(index) == "{" && self.past[index] > index + 1;
            if !is_body || !follows(&["=>", "->", ")"]) {
                index += 1;
                continue;
            }
            let last = index - if follows(&[")"]) { 1 } else { 2.min(index) };
            let parameters = (0..last).rfind(|&open| self.past[open] == last + 1).unwrap_or(last);
            self.nodes[node].form = Form::Other;
            let function = self.add(Form::Function, parameters..index, Some(node));
            self.read_braces(index + 1..self.past[index] - 1, function);
            index = self.past[index];
            self.nodes[function].end = index;
        }
    }

    /// The statement's form, the end of its head, and whether a body follows.
    fn read_head(&self, range: Range<usize>) -> (Form, usize, bool) {
        let start = range.start;
        let first = |word| self.level(range.clone()).find(|&index| self.word(index) == word);
        let condition_end = |index| match self.word(index) {
            "(" if self.syntax.brackets_conditions => self.past[index],
            _ => first("{").unwrap_or(index),
        };
        match (self.word(start), self.word(start + 1)) {
            ("else", "if") => (Form::If, condition_end(start + 2), true),
            ("if", _) => (Form::If, condition_end(start + 1), true),
            ("else", _) => (Form::Else, start + 1, true),
            ("for" | "while" | "loop" | "do", _) => (Form::Loop, condition_end(start + 1), true),
            (name, "(") if self.is_loop_macro(name) => (Form::Loop, self.past[start + 1], true),
            (name, _) if self.is_loop_macro(name) => (Form::Loop, start + 1, true),
            ("#", _) => {
                let next_line = (start + 1..range.end).find(|&index| self.begins_line(index));
                (Form::Other, next_line.unwrap_or(range.end), false)
            }
            ("case", _) | (_, ":") => (Form::Other, first(":").unwrap_or(start) + 1, false),
            _ => self.read_plain_head(range),
        }
    }

    fn read_plain_head(&self, range: Range<usize>) -> (Form, usize, bool) {
        let mut form = Form::Other;
        for index in self.level(range.clone()) {
            match self.word(index) {
                ";" => return (Form::Simple, index, false),
                "{" if self.opens_body(index) => return (form, index, true),
                _ if index > range.start && self.follows_unwritten_semicolon(index) => {
                    return (Form::Simple, index, false);
                }
                "(" if index > range.start + 1 => form = Form::Function,
                _ => {}
            }
        }
        (Form::Simple, range.end, false)
    }

    /// As `#define FOR(i, n) for (...)`.
    fn is_loop_macro(&self, name: &str) -> bool {
        let macros = self
            .nodes
            .iter()
            .map(|node| node.head.clone())
            .filter(|head| self.word(head.start + 1) == "define");
        // One macro may be written with another.
        let mut loops = vec!["for"];
        for Range { start, end } in macros {
            let body = if self.word(start + 3) == "(" { self.past[start + 3] } else { start + 3 };
            if loops.contains(&self.word(body)) && self.word(end - 1) == ")" {
                loops.push(self.word(start + 2));
            }
        }
        loops[1..].contains(&name)
    }

    /// Whether a brace holds statements, and not the values of a table.
    fn opens_body(&self, brace: usize) -> bool {
        let before = |distance| brace.checked_sub(distance).map_or("", |index| self.word(index));
        let is_code = |index| matches!(self.word(index), ";" | "if" | "for" | "while" | "return");
        matches!(before(1), ")" | "=>")
            || matches!(before(2), "class" | "struct")
            || (brace..self.past[brace]).any(is_code)
    }

    fn follows_unwritten_semicolon(&self, index: usize) -> bool {
        let last = &self.tokens[index - 1];
        self.syntax.omits_semicolons
            && self.begins_line(index)
            && self.tokens[index].kind == TokenKind::Word
            && (last.kind != TokenKind::Symbol
                || matches!(last.text, ")" | "]" | "}" | "++" | "--"))
    }
}
