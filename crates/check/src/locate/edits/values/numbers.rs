//! Numbers that are off by one, and arrays that are too short.

use crate::locate::edits::Odds::{self, *};
use crate::locate::edits::{Context, Edit};
use crate::locate::hints::Topic;
use crate::outline::{Code, Statement};
use crate::rewrite::Splice;

/// `turn == 9` becomes `turn == 10`, and `int next[32]` becomes `int next[33]`.
pub fn change_number(statement: Statement, _: &Context) -> Vec<Edit> {
    if !statement.is_executed() && statement.defined_macro().is_none() {
        return Vec::new();
    }
    let mut edits = Vec::new();
    for literal in statement.head().tokens() {
        let Some(number) = literal.number() else { continue };
        if statement.has_as_array_length(literal) {
            for longer in [number + 1, number * 2] {
                edits.push(Edit::replacing(Unlikely, literal, longer).about(Topic::Length));
            }
        } else {
            edits.extend(off_by_one(odds_of_slip(literal, statement), literal, number));
        }
    }
    edits
}

fn odds_of_slip(literal: Code, statement: Statement) -> Odds {
    if statement.is_if() || statement.is_loop() {
        Likely
    } else if statement.recurses() && literal.follows_plus() {
        // The 1 of `search(turn + 1)` is hardly ever wrong.
        Remote
    } else if statement.is_table() {
        // Other rules compare the entries of a table with the board.
        if literal.is_element() { Remote } else { Rare }
    } else {
        Possible
    }
}

fn off_by_one(odds: Odds, literal: Code, number: i64) -> Vec<Edit> {
    let higher = Edit::replacing(odds, literal, number + 1);
    // `x - 1` becomes `x`, and not `x - 0`.
    if number == 1 && literal.is_offset() {
        return vec![higher, Edit::new(odds.more(), [Splice::removing_right_operand(literal)])];
    }
    // `-1` becomes `0`, and not `-0`.
    if number == 1 && literal.follows_minus() {
        return vec![higher, Edit::replacing(odds.more(), literal.previous().through(literal), 0)];
    }
    // A factor may be the length of a list, as in `[0] * 32`.
    let mut edits = vec![if literal.is_factor() { higher.about(Topic::Length) } else { higher }];
    if number > 0 {
        edits.push(Edit::replacing(odds, literal, number - 1));
    } else if !literal.follows_sign() {
        edits.push(Edit::replacing(odds.less(2), literal, -1));
    }
    edits
}
