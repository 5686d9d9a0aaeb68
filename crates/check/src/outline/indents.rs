//! Statements of Python, which nests by indentation.

use std::ops::Range;

use super::{Form, Outline};

impl Outline<'_> {
    pub(super) fn read_indents(&mut self, root: usize) {
        let end = self.tokens.len();
        let mut starts: Vec<_> = self.level(0..end).filter(|&at| self.begins_logical(at)).collect();
        starts.push(end);
        // The statements whose bodies are being read, with their indentation.
        let mut open: Vec<(usize, usize)> = Vec::new();
        for line in starts.windows(2).map(|pair| pair[0]..pair[1]) {
            let offset = self.tokens[line.start].span.start;
            let indent = offset - self.line_start(offset);
            open.retain(|&(_, outer)| outer < indent);
            let parent = open.last().map_or(root, |&(node, _)| node);
            let colon = self.level(line.clone()).find(|&index| self.word(index) == ":");
            if let (Some(form), Some(colon)) = (compound_form(self.word(line.start)), colon) {
                let node = self.add(form, line.start..colon, Some(parent));
                open.push((node, indent));
                self.read_simple(colon + 1..line.end, node);
            } else {
                self.read_simple(line.clone(), parent);
            }
            open.iter().for_each(|&(node, _)| self.nodes[node].end = line.end);
        }
    }

    fn begins_logical(&self, index: usize) -> bool {
        let gap = || &self.text[self.tokens[index - 1].span.end..self.tokens[index].span.start];
        index == 0 || (gap().contains('\n') && !gap().trim_start().starts_with('\\'))
    }

    /// Reads statements that `;` may divide.
    fn read_simple(&mut self, mut range: Range<usize>, parent: usize) {
        while !range.is_empty() {
            let semicolon = self.level(range.clone()).find(|&index| self.word(index) == ";");
            let end = semicolon.unwrap_or(range.end);
            self.add(Form::Simple, range.start..end, Some(parent));
            range.start = end + 1;
        }
    }
}

fn compound_form(first_word: &str) -> Option<Form> {
    match first_word {
        "if" | "elif" => Some(Form::If),
        "else" => Some(Form::Else),
        "for" | "while" => Some(Form::Loop),
        "def" => Some(Form::Function),
        "class" | "try" | "except" | "finally" | "with" => Some(Form::Other),
        _ => None,
    }
}
