//! How lists are written, measured, changed and copied.

use super::Code;

/// Python's `[[0, 0]] * 4`, which holds one list four times.
pub struct RepeatedList<'a> {
    pub whole: Code<'a>,
    pub element: Code<'a>,
    pub count: Code<'a>,
}

impl<'a> Code<'a> {
    /// The pieces between its commas.
    pub fn elements(self) -> Vec<Self> {
        self.split(&[","])
    }

    /// Whether it is a whole element, key or index between brackets or commas.
    pub fn is_element(self) -> bool {
        self.previous().is(&[",", "[", "{", ":"]) && self.next().is(&[",", "]", "}", ":"])
    }

    /// Whether it is one of several, as each target of `a, b = pair` is.
    pub fn is_beside_comma(self) -> bool {
        self.previous().is(&[","]) || self.next().is(&[","])
    }

    /// Whether it asks for the length of a list anywhere.
    pub fn has_length(self) -> bool {
        self.has(&["len", "size", "length"])
    }

    /// The lists that it adds to or removes from by a method, each as the token before the dot.
    pub fn resized_lists(self) -> impl Iterator<Item = Self> {
        let methods = self.tokens().filter(|token| token.is(&["append", "remove", "add"]));
        methods.map(|method| method.previous().previous())
    }

    /// The list of which it is a shallow copy: the `a` of `a[:]`, `a.clone()` or `list(a)`.
    pub fn copied_list(self) -> Option<Self> {
        let copies_first_word =
            matches!((self.word(1), self.word(2)), ("[", ":") | (".", "slice" | "clone" | "copy"));
        // In Python's `copy.copy(a)`, the first word is a module.
        if copies_first_word && self.word(0) != "copy" {
            return Some(self.first());
        }
        if matches!(self.word(0), "list" | "copy") {
            return self.parts().last()?.inside("(");
        }
        None
    }

    /// The repetition that this bracket begins, if its only element is a list.
    pub fn repeated_list(self) -> Option<RepeatedList<'a>> {
        let element = self.inside("[")?;
        let is_one_list = element.word(0) == "[" && element.elements().len() == 1;
        if !is_one_list || !self.next().is(&["*"]) {
            return None;
        }
        let count = self.next().next();
        Some(RepeatedList { whole: self.through(count), element, count })
    }

    /// Whether it loops over a list or searches one, as a comprehension or an `in` does.
    pub fn scans_list(self) -> bool {
        self.has(&["in", "for"])
    }
}
