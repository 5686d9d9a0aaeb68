//! Reads the statements of Python, which nests by indentation.

use std::ops::Range;

use super::{Form, Outline};

/// A statement whose body is being read.
struct OpenBlock {
    node: usize,
    indent: usize,
}

impl Outline<'_> {
    pub(super) fn read_indents(&mut self, root: usize) {
        let mut open: Vec<OpenBlock> = Vec::new();
        for line in self.logical_lines() {
            let offset = self.tokens[line.start].span.start;
            let indent = offset - self.line_start(offset);
            open.retain(|block| block.indent < indent);
            let parent = open.last().map_or(root, |block| block.node);
            if let Some(form) = compound_form(self.word(line.start))
                && let Some(colon) = self.find_on_level(line.clone(), ":")
            {
                let node = self.add(form, line.start..colon, Some(parent));
                open.push(OpenBlock { node, indent });
                self.read_simple(colon + 1..line.end, node);
            } else {
                self.read_simple(line.clone(), parent);
            }
            for block in &open {
                self.nodes[block.node].end = line.end;
            }
        }
    }

    /// The tokens of each line. A line goes on within brackets, and after a backslash.
    fn logical_lines(&self) -> Vec<Range<usize>> {
        let end = self.tokens.len();
        let mut starts: Vec<_> =
            self.level(0..end).filter(|&index| self.begins_logical_line(index)).collect();
        starts.push(end);
        starts.windows(2).map(|pair| pair[0]..pair[1]).collect()
    }

    pub(super) fn begins_logical_line(&self, index: usize) -> bool {
        if index == 0 {
            return true;
        }
        let gap = &self.text[self.tokens[index - 1].span.end..self.tokens[index].span.start];
        gap.contains('\n') && !gap.trim_start().starts_with('\\')
    }

    /// Reads statements that `;` may divide.
    fn read_simple(&mut self, mut range: Range<usize>, parent: usize) {
        while !range.is_empty() {
            let end = self.find_on_level(range.clone(), ";").unwrap_or(range.end);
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
