//! The statements with which a search looks at its squares, marks them and adds up their scores.

use super::{Assignment, COMPARISONS, Code, Statement};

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

    /// As `taken[to] = true` and `taken.add(to)`.
    pub fn sets_mark(self) -> bool {
        let head = self.head();
        let adds_to_set = head.word(1) == "." && matches!(head.word(2), "add" | "insert");
        self.is_simple() && adds_to_set || stores_one_of(self, &["true", "True", "1"])
    }

    /// As `taken[to] = false`.
    pub fn clears_mark(self) -> bool {
        stores_one_of(self, &["false", "False", "0"])
    }

    /// As `total += score[to]` and `search(total + gain)`. Adding a constant is only counting.
    pub fn adds_gain(self) -> bool {
        let adds_entry = |assignment: &Assignment| {
            let is_looked_up = assignment.value.has(&["[", "."]);
            assignment.operator.is(&["+="]) && !assignment.stores() && is_looked_up
        };
        let is_sum = |argument: &Code| {
            argument.split_once(&["+"]).is_some_and(|(.., gain)| gain.number().is_none())
        };
        let arguments = self.recursive_arguments().unwrap_or_default();
        self.assignments().iter().any(adds_entry) || arguments.iter().any(is_sum)
    }
}

impl Code<'_> {
    /// For an entry of a list, the entries on either side of it that are numbers.
    pub fn numbers_beside(self) -> Vec<i64> {
        let before = self.previous().previous();
        let after = self.next().next();
        [before, after].into_iter().filter_map(Code::number).collect()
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

fn stores_one_of(statement: Statement, values: &[&str]) -> bool {
    let assignments = statement.assignments();
    assignments.iter().any(|one| one.stores() && one.is_plain() && one.value.is(values))
}
