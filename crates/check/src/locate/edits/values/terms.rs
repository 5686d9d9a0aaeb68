//! Expressions with a part too many, or that take 0 for false.

use crate::locate::edits::Odds::*;
use crate::locate::edits::{Context, Edit};
use crate::locate::hints::Topic;
use crate::outline::{COMPARISONS, Code, Statement};
use crate::rewrite::Splice;

/// Drops a term that holds a test: `gain - (cell == 32)` becomes `gain`. Without this,
/// another number would be offered that only switches the term off.
pub fn drop_term(statement: Statement, _: &Context) -> Vec<Edit> {
    let mut edits = Vec::new();
    for term in statement.head().brackets().filter(|bracket| bracket.follows_sign()) {
        if term.inside("(").is_some_and(|contents| contents.has(&COMPARISONS)) {
            edits.push(Edit::new(Likely, [Splice::removing_right_operand(term)]));
        }
    }
    edits
}

/// In Python a gain of 0 equals `False`, and so passes for an illegal move. `if not gain` becomes
/// `if gain is False`, or `if gain is None`.
pub fn tell_zero_from_false(statement: Statement, _: &Context) -> Vec<Edit> {
    if !statement.outline.syntax.nests_by_indent {
        return Vec::new();
    }
    let mut edits = Vec::new();
    for test in statement.tests() {
        let Some(identity_test) = as_identity_test(test) else { continue };
        for nothing in ["False", "None"] {
            edits.push(Edit::replacing(Possible, test, format!("{identity_test} {nothing}")));
        }
    }
    Edit::all_about(Topic::Finish, edits)
}

/// Gives `x is` for a test that a variable is false, and `x is not` for one that it is true.
fn as_identity_test(test: Code) -> Option<String> {
    let (variable, operator) = if let Some(equality) = test.equality()
        && equality.right.is(&["False"])
    {
        (equality.left, if equality.operator.is(&["!="]) { "is not" } else { "is" })
    } else if let Some(negated) = test.negated() {
        (negated, "is")
    } else {
        (test, "is not")
    };
    variable.is_name().then(|| format!("{variable} {operator}"))
}
