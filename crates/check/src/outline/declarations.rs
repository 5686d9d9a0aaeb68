//! The parts of a declaration in C and the languages like it.

use super::tokens::Token;
use super::{Code, Statement};

impl<'a> Code<'a> {
    /// The `&` before a name that C++ declares as a reference.
    pub fn reference_mark(self) -> Option<Self> {
        self.previous().is(&["&"]).then(|| self.previous())
    }

    /// The `int` before a name that is declared as one.
    pub fn int_keyword(self) -> Option<Self> {
        self.previous().is(&["int"]).then(|| self.previous())
    }
}

impl<'a> Statement<'a> {
    /// Whether it declares a variable and gives it a value.
    pub fn declares(self) -> bool {
        self.assignments().iter().any(|assignment| assignment.declares)
    }

    /// Whether one of its tokens is the length of a new array: `int a[33]` or `new int[33]`.
    pub fn has_as_array_length(self, token: Code) -> bool {
        let is_alone_in_brackets = token.previous().is(&["["]) && token.next().is(&["]"]);
        let may_make_array =
            self.is_simple() && !self.is_jump() && !self.outline.syntax.nests_by_indent;
        if !is_alone_in_brackets || !may_make_array {
            return false;
        }
        let element_type = token.previous().previous();
        if element_type.previous().is(&["new"]) {
            return true;
        }
        // A declaration begins with a type, and so not with an entry, a call or a field.
        let head = self.head();
        if matches!(head.word(1), "[" | "(") {
            return false;
        }
        match head.split_once(&["="]) {
            Some((target, _, _)) => token.span().end <= target.span().end && head.word(1) != ".",
            None => true,
        }
    }

    /// Whether one of its tokens is a bracket of a type such as `vector<int>`, and no comparison.
    pub fn has_as_type_bracket(self, token: Code) -> bool {
        token.is(&["<", ">"])
            && !self.outline.syntax.nests_by_indent
            && self.is_simple()
            && self.head().has(&["<"])
            && self.head().has(&[">", ">>"])
    }
}

/// Whether a token is a `long` that is not part of `long long` or `long double`. It takes bare
/// tokens, so that it also serves a source that is too long for an outline.
pub fn is_plain_long(tokens: &[Token], index: usize) -> bool {
    let previous = tokens[..index].last();
    let next = tokens.get(index + 1);
    let extends_type = |token: &Token| matches!(token.text, "long" | "double");
    tokens[index].text == "long"
        && !previous.is_some_and(extends_type)
        && !next.is_some_and(extends_type)
}
