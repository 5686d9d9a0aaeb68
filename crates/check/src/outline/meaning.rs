//! What part a statement plays in a solution, as far as its tokens tell.

use super::{Assignment, Code, Form, Statement};

/// Numbers up to this are common in a solution's logic, as there are four pieces. Larger ones are
/// mostly squares and scores.
const LARGEST_SMALL_NUMBER: i64 = 4;
/// The shortest entry of a table, such as `next[24] = 30`, has this many larger numbers.
const LEAST_TABLE_NUMBERS: usize = 2;

impl<'a> Statement<'a> {
    /// Whether it does something, and does not just name or open something.
    pub fn is_executed(self) -> bool {
        let only_names = matches!(
            self.head().word(0),
            "import" | "from" | "using" | "typedef" | "package" | "global" | "nonlocal"
        );
        !only_names && !matches!(self.form(), Form::Function | Form::Other)
    }

    /// Whether it holds only data: a list of numbers, or `next[24] = 30`.
    pub fn is_table(self) -> bool {
        let large_numbers = self.head().numbers().filter(|&number| number > LARGEST_SMALL_NUMBER);
        self.is_simple() && large_numbers.count() >= LEAST_TABLE_NUMBERS
    }

    /// Whether it is an `if` that looks into an array or an object.
    pub fn looks_at_the_board(self) -> bool {
        self.is_if() && self.head().has(&["[", ".", "->", "in"])
    }

    /// The variable that an innermost loop moves on from itself, as in `at = next[at]`.
    pub fn walker(self) -> Option<Code<'a>> {
        if !self.is_loop() || self.descendants().any(|inner| inner.is_loop() || inner.recurses()) {
            return None;
        }
        self.inner_assignments().find(|&step| is_step(step)).map(|step| step.target)
    }
}

fn is_step(assignment: Assignment) -> bool {
    // `best = max(best, sum)` has the shape of a step, and is none.
    let keeps_best = assignment.value.has(&["max", "min"]);
    assignment.is_plain() && !keeps_best && assignment.value.mentions(assignment.target)
}
