//! Statements that stand in the wrong place, or should not be there.

use crate::locate::edits::Odds::{self, *};
use crate::locate::edits::{Context, Edit};
use crate::locate::hints::{Lean, Topic};
use crate::outline::{Form, Statement};
use crate::rewrite::Splice;

/// A statement with more tokens than this is neither moved nor removed, as that is no small edit.
const LONGEST_MOVABLE: usize = 50;

pub fn remove_statement(statement: Statement, _: &Context) -> Vec<Edit> {
    if !is_movable(statement) {
        return Vec::new();
    }
    let removal = |odds| Edit::new(odds, [Splice::removing(statement)]);
    if statement.recurses() {
        if !may_pass_turn(statement) {
            return Vec::new();
        }
        return vec![removal(Common).about(Topic::Leaving).mending(Lean::TooHigh)];
    }
    match statement.form() {
        Form::If if statement.only_jumps() => vec![removal(Likely).mending(Lean::TooLow)],
        Form::If => vec![removal(Unlikely)],
        Form::Simple if statement.is_jump() => vec![removal(Possible)],
        Form::Simple if !statement.declares() => vec![removal(Unlikely)],
        _ => Vec::new(),
    }
}

/// Whether it is one of several recursive calls, and may use up a roll without a move.
fn may_pass_turn(call: Statement) -> bool {
    let calls = call.scope().descendants().filter(|other| other.recurses()).count();
    // One addition counts the turn, so a second is for the score.
    let scores = call.head().additions() > 1;
    calls > 1 && !scores
}

pub fn move_statement(statement: Statement, _: &Context) -> Vec<Edit> {
    if !is_movable(statement) {
        return Vec::new();
    }
    let mut edits = Vec::new();
    edits.extend(swap_with_next(statement));
    edits.extend(move_out(statement));
    edits.extend(move_in(statement));
    edits.extend(moves_towards_call(statement));
    Edit::all_about(Topic::State, edits)
}

/// Moves a test for a taken square to after the lines that give a blue square its other name.
pub fn move_test_down(test: Statement, _: &Context) -> Vec<Edit> {
    if !is_movable(test) || !test.has_jump() {
        return Vec::new();
    }
    let mut edits = Vec::new();
    for later in test.later().take_while(|later| !later.recurses()) {
        let renames = later.inner_assignments().any(|one| test.whole().mentions(one.target));
        if renames && !later.is_loop() && !later.has_alternative() {
            let edit = move_after(Likely, test, later);
            edits.push(edit.about(Topic::Collision).mending(Lean::TooHigh));
        }
    }
    edits
}

fn is_movable(statement: Statement) -> bool {
    let is_nested = statement.ancestors().any(|outer| outer.form() != Form::Other);
    statement.is_executed()
        && is_nested
        && !statement.is_alternative()
        && !statement.has_alternative()
        && (1..=LONGEST_MOVABLE).contains(&statement.whole().len())
}

/// Swaps two statements of which one writes to something that both use.
fn swap_with_next(first: Statement) -> Option<Edit> {
    let second = first.next_sibling()?;
    if !is_movable(second) || second.is_jump() || first.is_table() {
        return None;
    }
    let is_needed_by_second = first.declares() && second.whole().mentions_any(&first.variables());
    if is_needed_by_second || !interact(first, second) {
        return None;
    }
    // After a recursive call, two simple statements are most often undos whose order matters.
    let are_undos =
        first.is_simple() && second.is_simple() && first.earlier().any(Statement::recurses);
    let odds = if are_undos { Common } else { Possible };
    Some(Edit::new(odds, [Splice::swapping(first, second)]))
}

fn interact<'a>(first: Statement<'a>, second: Statement<'a>) -> bool {
    let assignments = first.assignments().into_iter().chain(second.assignments());
    let mut written = assignments.map(|assignment| assignment.target.first());
    written.any(|name| first.whole().mentions(name) && second.whole().mentions(name))
}

/// Moves a change of state closer to a recursive call, so that no jump can come between the two.
fn moves_towards_call(change: Statement) -> Vec<Edit> {
    if !change.assignments().iter().any(|one| one.stores() || !one.is_plain()) {
        return Vec::new();
    }
    let mut edits = Vec::new();
    for call in change.siblings().filter(|sibling| sibling.recurses()) {
        if change.precedes(call) {
            let between = change.later().take_while(|later| later.precedes(call));
            if let Some(last_exit) = between.filter(|statement| statement.has_jump()).last() {
                edits.push(move_after(Likely, change, last_exit));
            }
        } else if change.previous_sibling() != Some(call) {
            edits.push(move_after(Possible, change, call));
        }
    }
    edits
}

/// Moves the last statement of a block to just after it, or the first of a loop to just before it.
fn move_out(statement: Statement) -> Option<Edit> {
    let block = statement.parent()?;
    if !block.is_executed() || block.is_bare_body() {
        return None;
    }
    let is_first = statement.previous_sibling().is_none();
    let is_last = statement.next_sibling().is_none();
    if is_last && !is_first {
        let last_else = block.later().take_while(|later| later.is_alternative()).last();
        return Some(move_after(Possible, statement, last_else.unwrap_or(block)));
    }
    if is_first && !is_last && block.is_loop() && statement.is_simple() {
        return Some(Edit::new(Unlikely, Splice::moving_before(statement, block)));
    }
    None
}

/// Moves a statement that comes just after a block to the end of that block.
fn move_in(statement: Statement) -> Option<Edit> {
    let block = statement.previous_sibling()?;
    let last = block.children().next_back()?;
    let has_room = statement.is_simple() || !last.is_bare_body();
    if !block.is_executed() || last.is_jump() || statement.declares() || !has_room {
        return None;
    }
    let odds = if block.has_recursion() { Common } else { Possible };
    Some(move_after(odds, statement, last))
}

fn move_after(odds: Odds, statement: Statement, place: Statement) -> Edit {
    Edit::new(odds, Splice::moving_after(statement, place))
}
