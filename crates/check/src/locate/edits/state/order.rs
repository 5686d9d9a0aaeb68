//! Statements that stand in the wrong place, or should not be there.

use crate::locate::edits::Odds::{self, *};
use crate::locate::edits::{Context, Edit};
use crate::locate::hints::{Lean, Topic};
use crate::outline::{Code, Form, Statement};
use crate::rewrite::Splice;

/// Longer statements are neither moved nor removed.
const MOST_TOKENS: usize = 50;

pub fn remove_statement(statement: Statement, _: &Context) -> Vec<Edit> {
    Vec::from_iter(is_movable(statement).then(|| removal(statement)).flatten())
}

pub fn move_statement(statement: Statement, _: &Context) -> Vec<Edit> {
    if !is_movable(statement) {
        return Vec::new();
    }
    let single = [swap(statement), move_out(statement), move_in(statement)];
    single.into_iter().flatten().chain(moves_to_the_call(statement)).collect()
}

/// A test for a taken square, to after the lines that give a blue square its other name.
pub fn move_test_down(test: Statement, _: &Context) -> Vec<Edit> {
    if !is_movable(test) || test.is_simple() || !test.descendants().any(Statement::is_jump) {
        return Vec::new();
    }
    let names: Vec<_> = test.whole().names().collect();
    let renames = |branch: &Statement| {
        branch.form() != Form::Loop
            && branch
                .descendants()
                .flat_map(Statement::assignments)
                .any(|one| names.contains(&one.target))
    };
    let ends_chain =
        |branch: &Statement| !branch.later().next().is_some_and(Statement::is_alternative);
    let places = test.later().take_while(|one| !one.recurses()).filter(renames).filter(ends_chain);
    let edit = |place| {
        Edit::new(Likely, [Splice::removing(test), Splice::after(place, &test.outdented())])
    };
    places.map(|place| edit(place).about(Topic::Collision).mending(Lean::TooHigh)).collect()
}

fn is_movable(statement: Statement) -> bool {
    let has_alternative = statement.later().next().is_some_and(Statement::is_alternative);
    let is_nested = statement.ancestors().any(|outer| outer.form() != Form::Other);
    statement.is_executed()
        && is_nested
        && !statement.is_alternative()
        && !has_alternative
        && (1..=MOST_TOKENS).contains(&statement.whole().len())
}

fn declares(statement: Statement) -> bool {
    statement.assignments().iter().any(|assignment| assignment.declares)
}

fn removal(statement: Statement) -> Option<Edit> {
    let edit = |odds| Edit::new(odds, [Splice::removing(statement)]);
    let calls = statement.scope().descendants().filter(|one| one.recurses()).count();
    match statement.form() {
        // A second call may use up a roll without a move.
        _ if statement.recurses() => {
            let scores = statement.head().tokens().filter(|token| token.is(&["+"])).count() > 1;
            (calls > 1 && !scores)
                .then(|| edit(Common).about(Topic::Leaving).mending(Lean::TooHigh))
        }
        Form::If if statement.children().all(Statement::is_jump) => {
            Some(edit(Likely).mending(Lean::TooLow))
        }
        Form::If => Some(edit(Unlikely)),
        Form::Simple if statement.is_jump() => Some(edit(Possible)),
        Form::Simple if !declares(statement) => Some(edit(Unlikely)),
        _ => None,
    }
}

/// With the next statement, if the two have a name in common.
fn swap(first: Statement) -> Option<Edit> {
    let second = first.later().next().filter(|&second| is_movable(second))?;
    let names: Vec<_> = second.whole().names().collect();
    let written: Vec<_> = [first, second].into_iter().flat_map(Statement::assignments).collect();
    let is_shared =
        |target: &Code| names.contains(target) && first.whole().names().any(|name| name == *target);
    let interact = written.iter().any(|one| is_shared(&one.target.take(1)));
    let defines = declares(first) && first.variables().iter().any(|name| names.contains(name));
    let follows_call = first.earlier().any(Statement::recurses);
    let odds = match (first.is_simple() && second.is_simple(), follows_call) {
        _ if first.is_table() || defines || !interact || second.is_jump() => return None,
        (true, true) => Common,
        (true, false) => Possible,
        (false, _) => Possible,
    };
    let (one, two) = (first.whole(), second.whole());
    let between = &first.outline.text[one.span().end..two.span().start];
    Some(
        Edit::replacing(odds, one.through(two), format!("{two}{between}{one}")).about(Topic::State),
    )
}

/// A change of state that comes before a test that may skip its undo, or on the wrong side of a call.
fn moves_to_the_call(statement: Statement) -> Vec<Edit> {
    let changes_state = statement.assignments().iter().any(|one| one.stores() || !one.is_plain());
    let calls = statement.earlier().chain(statement.later()).filter(|one| one.recurses());
    let mut edits = Vec::new();
    for call in calls.filter(|_| changes_state) {
        let between = statement.later().take_while(|one| one.precedes(call));
        let exit = between.filter(|one| one.descendants().any(Statement::is_jump)).last();
        edits.extend(
            exit.map(|exit| moved(Likely, statement, Splice::after(exit, &statement.outdented()))),
        );
        if call.precedes(statement) && statement.earlier().next_back() != Some(call) {
            edits.push(moved(Possible, statement, Splice::after(call, &statement.outdented())));
        }
    }
    edits
}

/// The last statement of a block, to just after the block; its first, to just before.
fn move_out(statement: Statement) -> Option<Edit> {
    let block = statement.parent().filter(|&block| block.is_executed())?;
    let (is_first, is_last) =
        (statement.earlier().next().is_none(), statement.later().next().is_none());
    let chain_end = block.later().take_while(|one| one.is_alternative()).last().unwrap_or(block);
    let text = statement.outdented();
    match (is_first, is_last) {
        _ if block.is_bare_body() => None,
        (false, true) => Some(moved(Possible, statement, Splice::after(chain_end, &text))),
        (true, false) if block.is_loop() && statement.is_simple() => {
            Some(moved(Unlikely, statement, Splice::before(block, &text)))
        }
        _ => None,
    }
}

/// A statement just after a block, to its end.
fn move_in(statement: Statement) -> Option<Edit> {
    let block = statement.earlier().next_back().filter(|&block| block.is_executed())?;
    let last = block.children().next_back().filter(|last| !last.is_jump())?;
    let odds = if block.has_recursion() { Common } else { Possible };
    (!declares(statement) && (statement.is_simple() || !last.is_bare_body()))
        .then(|| moved(odds, statement, Splice::after(last, &statement.outdented())))
}

fn moved(odds: Odds, statement: Statement, arrival: Splice) -> Edit {
    Edit::new(odds, [Splice::removing(statement), arrival]).about(Topic::State)
}
