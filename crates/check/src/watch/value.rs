//! A value as a harness notes it.
//!
//! | Note | Meaning |
//! |---|---|
//! | `7`, `true`, `None`, `'A'` | A plain value, as its language writes it |
//! | `#3` | The third object that was seen |
//! | `#3 20` | That object, which is a list of 20 items |
//! | `#3 2 [0, 5]`, `#3 - {5}` | A short list or another short collection, with its text |
//! | nothing | A value that cannot be shown |

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Value<'a>(pub &'a str);

impl<'a> Value<'a> {
    pub fn number(self) -> Option<i64> {
        self.0.parse().ok()
    }

    pub fn is_truth(self) -> bool {
        matches!(self.0, "true" | "false" | "True" | "False")
    }

    /// C writes a truth as a number.
    pub fn is_true(self) -> bool {
        matches!(self.0, "true" | "True" | "1")
    }

    pub fn is_null(self) -> bool {
        matches!(self.0, "null" | "None" | "undefined")
    }

    fn object_part(self, index: usize) -> Option<&'a str> {
        self.0.strip_prefix('#')?.splitn(3, ' ').nth(index)
    }

    /// What stays the same while the items of a list change.
    pub fn identity(self) -> &'a str {
        if self.0.starts_with('#') { self.0.split(' ').next().unwrap_or_default() } else { self.0 }
    }

    pub fn length(self) -> Option<u64> {
        self.object_part(1)?.parse().ok()
    }

    /// What stays the same from one play to another, in which lists are met in another order.
    pub fn likeness(self) -> &'a str {
        self.object_part(1).unwrap_or(self.0)
    }

    /// The text for a learner, if there is one.
    pub fn shown(self) -> Option<&'a str> {
        if self.0.starts_with('#') {
            return self.object_part(2);
        }
        (!self.0.is_empty()).then_some(self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_learner_would_know_is_shown() {
        for (note, identity, length, shown) in [
            ("-7", "-7", None, Some("-7")),
            ("(1, 2)", "(1, 2)", None, Some("(1, 2)")),
            ("#3", "#3", None, None),
            ("#3 20", "#3", Some(20), None),
            ("#3 2 [0, 5]", "#3", Some(2), Some("[0, 5]")),
            ("#3 - {5, 6}", "#3", None, Some("{5, 6}")),
            ("", "", None, None),
        ] {
            let value = Value(note);
            assert_eq!(
                (value.identity(), value.length(), value.shown()),
                (identity, length, shown)
            );
        }
    }
}
