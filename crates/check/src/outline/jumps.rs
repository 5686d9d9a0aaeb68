//! `break`, `continue` and `return`.

use super::{Code, Statement};

impl<'a> Statement<'a> {
    /// Whether it is a `break`, `continue` or `return`.
    pub fn is_jump(self) -> bool {
        self.is_simple() && matches!(self.head().word(0), "break" | "continue" | "return")
    }

    /// Whether it is a `continue` without a label.
    pub fn is_plain_continue(self) -> bool {
        self.head().is(&["continue"])
    }

    /// Whether there is a jump in its body, at any depth.
    pub fn has_jump(self) -> bool {
        self.descendants().any(Self::is_jump)
    }

    /// Whether its body has nothing but jumps, as that of `if (taken) continue;` does.
    pub fn only_jumps(self) -> bool {
        self.children().all(Self::is_jump)
    }

    /// The value of a `return` that has one.
    pub fn returned_value(self) -> Option<Code<'a>> {
        let value = self.head().skip(1);
        (self.head().word(0) == "return" && !value.is_empty()).then_some(value)
    }
}
