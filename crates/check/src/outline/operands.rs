//! The parts of a condition whose values are worth showing.

use super::{COMPARISONS, Code};

impl<'a> Code<'a> {
    /// The sides of each test in a Python condition, once each. Constants are left out, and so is
    /// what could not be evaluated a second time within one line.
    pub fn varying_operands(self) -> Vec<Code<'a>> {
        let operators = [&COMPARISONS[..], &["in", "not"]].concat();
        let mut operands = Vec::new();
        for mut test in self.tests() {
            if let Some(negated) = test.negated() {
                test = negated.without_parentheses();
            }
            for side in test.split(&operators) {
                let varies = side.names().any(|name| name.text().contains(char::is_lowercase));
                if varies && !side.has(&[":=", "\n"]) && !operands.contains(&side) {
                    operands.push(side);
                }
            }
        }
        operands
    }
}
