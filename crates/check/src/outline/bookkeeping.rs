//! The tests with which a search looks at its squares.

use super::{COMPARISONS, Code, Statement};

/// The tokens of `!blocked`.
const NEGATED_NAME_TOKENS: usize = 2;
/// The tokens of `found == -1`.
const FLAG_COMPARISON_TOKENS: usize = 4;

impl Statement<'_> {
    /// Whether its condition compares things or looks them up. The other sort only reads a flag.
    pub fn compares_values(self) -> bool {
        let Some(condition) = self.condition() else { return false };
        condition.tests().into_iter().any(|test| {
            let looks_up = test.has(&["[", "in", "&", "."]);
            (test.has(&COMPARISONS) || looks_up) && !reads_flag(test)
        })
    }
}

/// As `!blocked`, `ok == false` and `found == -1`.
fn reads_flag(test: Code) -> bool {
    let last = test.last();
    let ends_in_keyword = last.is(&["true", "false", "True", "False", "None", "null"]);
    let ends_in_bit = last.number().is_some_and(|number| number <= 1);
    test.len() <= NEGATED_NAME_TOKENS
        || ends_in_keyword
        || ends_in_bit && test.len() <= FLAG_COMPARISON_TOKENS
}
