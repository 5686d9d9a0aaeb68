//! Questions that arise only in Java: of joining its files, and of a source that we cannot compile.

use std::ops::Range;

use super::{Code, Form, Outline, Statement};

impl Outline<'_> {
    /// Whether `new` in place of these bytes only changes one small number or comparison for
    /// another, or some entries of a list of numbers.
    pub fn surely_compiles_with(&self, span: &Range<usize>, new: &str) -> bool {
        // Two labels of a `switch` may not have one value.
        let line = &self.text[self.line_start(span.start)..self.line_end(span.end)];
        if line.contains("case") || (line.contains("final") && self.text.contains("switch")) {
            return false;
        }
        let old = self.text[span.clone()].trim();
        let new = new.trim();
        let are_both = |test: fn(&str) -> bool| test(old) && test(new);
        let bracket = self.text[..span.start].chars().rev().find(|next| "(){}[];".contains(*next));
        let is_in_list = bracket == Some('{') && (old.contains(',') || new.contains(','));
        are_both(is_order) || are_both(fits_a_byte) || (is_in_list && are_both(is_entries))
    }
}

fn is_order(code: &str) -> bool {
    ["<", "<=", ">", ">="].contains(&code)
}

/// Such a number suits a variable of any numeric type.
fn fits_a_byte(code: &str) -> bool {
    code.parse::<u8>().is_ok_and(|number| i8::try_from(number).is_ok())
}

fn is_entries(code: &str) -> bool {
    code.split([',', ' ']).all(|entry| entry.is_empty() || fits_a_byte(entry))
}

impl<'a> Statement<'a> {
    pub fn imports_from_jdk(self) -> bool {
        self.is_import() && self.head().has(&["java", "javax"])
    }

    /// The `public` with which a declaration begins.
    pub fn public_modifier(self) -> Option<Code<'a>> {
        (self.head().word(0) == "public").then(|| self.head().take(1))
    }

    /// The path that it names, if it is a `System.setIn(…)` that is always run.
    pub fn redirects_input_to(self) -> Option<&'a str> {
        let head = self.head();
        let is_call = head.word(0) == "System" && head.word(2) == "setIn";
        if !is_call || self.parent()?.form() != Form::Function {
            return None;
        }
        let path = head.tokens().find(|token| token.text().starts_with('"'))?;
        Some(path.text().trim_matches('"'))
    }
}
