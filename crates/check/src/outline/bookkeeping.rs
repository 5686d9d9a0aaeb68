//! The tests with which a search looks at its squares.

use super::{COMPARISONS, Code, Comparison, Statement};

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

    /// Whether it is like `if (sum > best) best = sum`, which decides nothing about a move.
    pub fn keeps_best(self) -> bool {
        let assignments = self.children().flat_map(Statement::assignments);
        let updates: Vec<_> = assignments.filter(|assignment| !assignment.stores()).collect();
        let is_assigned = |target: Code, value: Code| {
            updates.iter().any(|update| update.target == target && update.value == value)
        };
        let mut orderings = self.tests().into_iter().filter_map(Code::ordering);
        orderings.any(|Comparison { left, right, .. }| {
            is_assigned(left, right) || is_assigned(right, left)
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
