//! Computed bounds and indices that are off by one.

use crate::locate::edits::Odds::{self, *};
use crate::locate::edits::{Context, Edit};
use crate::locate::hints::Topic;
use crate::outline::{Code, Statement};
use crate::rewrite::Splice;

/// `range(roll)` becomes `range(roll - 1)`, and likewise `at > len(route)`, `dice[turn]` and
/// `steps = dice[turn]`.
pub fn shift_bound(statement: Statement, _: &Context) -> Vec<Edit> {
    if !statement.is_executed() {
        return Vec::new();
    }
    let head = statement.head();
    let mut edits = Vec::new();
    for bound in head.tokens().filter_map(Code::range_arguments).flatten() {
        // A bound that ends with a number is shifted by changing that number.
        if bound.last().number().is_none() {
            edits.extend(shifted(Likely, bound));
        }
    }
    for comparison in statement.tests().into_iter().filter_map(Code::comparison) {
        if comparison.right.has_length() {
            edits.extend(shifted(Possible, comparison.right));
        }
    }
    for index in head.indices().filter(|index| index.is_name()) {
        edits.extend(shifted(Rare, index));
    }
    for assignment in statement.assignments() {
        if assignment.target.is_name() && assignment.value.is_lookup() {
            edits.extend(Edit::all_about(Topic::Steps, shifted(Rare, assignment.value)));
        }
    }
    edits
}

fn shifted(odds: Odds, expression: Code) -> [Edit; 2] {
    [" - 1", " + 1"].map(|shift| Edit::new(odds, [Splice::suffixing(expression, shift)]))
}
