//! Expressions with a part too many, or that compare the wrong things.

use crate::locate::edits::Odds::*;
use crate::locate::edits::{Context, Edit};
use crate::locate::hints::{Lean, Topic};
use crate::outline::{COMPARISONS, Code, Statement};
use crate::rewrite::Splice;

/// A term that holds a test, as in `gain - (cell == 32)`.
pub fn drop_term(statement: Statement, _: &Context) -> Vec<Edit> {
    let is_test = |term: &Code| {
        term.previous().is(&["+", "-"])
            && term.inside("(").is_some_and(|inside| inside.has(&COMPARISONS))
    };
    let removal = |term: Code| Splice {
        span: term.previous().previous().span().end..term.span().end,
        ..Splice::replacing(term, "")
    };
    statement
        .head()
        .brackets()
        .filter(is_test)
        .map(|term| Edit::new(Likely, [removal(term)]))
        .collect()
}

/// `score[a] == score[b]` or `a.score == b.score`, where squares were meant.
pub fn compare_squares(statement: Statement, _: &Context) -> Vec<Edit> {
    let square = |side: Code<'_>| {
        let last = side.parts().last()?;
        let by_index = last.inside("[").map(|index| index.text().to_owned());
        let owner = side.take(side.len().saturating_sub(2));
        by_index.or(last.previous().is(&[".", "->"]).then(|| owner.text().into()))
    };
    let tests = statement.condition().map_or(Vec::new(), Code::tests);
    let mut edits = Vec::new();
    for (left, _, right) in
        tests.into_iter().filter_map(|test| test.split_once(&["==", "===", "!=", "!=="]))
    {
        let sides =
            [left, right].map(|side| square(side).map(|square| Splice::replacing(side, square)));
        if let [Some(one), Some(other)] = sides {
            edits.push(
                Edit::new(Likely, [one, other]).about(Topic::Collision).mending(Lean::TooLow),
            );
        }
    }
    edits
}

/// In Python a gain of 0 equals `False`, and so passes for an illegal move.
pub fn tell_zero_from_false(statement: Statement, _: &Context) -> Vec<Edit> {
    let tests = statement
        .condition()
        .filter(|_| statement.outline.syntax.nests_by_indent)
        .map_or(Vec::new(), Code::tests);
    let mut edits = Vec::new();
    for test in tests {
        let (value, holds) = match test.split_once(&["==", "!="]) {
            Some((value, operator, other)) if other.is(&["False"]) => (value, operator.is(&["!="])),
            _ if test.word(0) == "not" => (test.skip(1), false),
            _ => (test, true),
        };
        for nothing in ["False", "None"].into_iter().filter(|_| value.is_name()) {
            let is = if holds { "is not" } else { "is" };
            edits.push(
                Edit::replacing(Possible, test, format!("{value} {is} {nothing}"))
                    .about(Topic::Finish),
            );
        }
    }
    edits
}
