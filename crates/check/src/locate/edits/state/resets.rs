//! State that is set and never cleared.

use super::undo::opposite;
use crate::locate::edits::Odds::*;
use crate::locate::edits::{Context, Edit};
use crate::locate::hints::Topic;
use crate::outline::{Assignment, Code, Form, Statement};
use crate::rewrite::Splice;

pub fn free_left_square(statement: Statement, _: &Context) -> Vec<Edit> {
    Vec::from_iter(freeing(statement).map(|edit| edit.about(Topic::State)))
}

/// What a function or a loop changes in a loop of its own is set up again at its start.
pub fn reset_state(block: Statement, _: &Context) -> Vec<Edit> {
    let body = block.children().find(|one| !matches!(one.head().word(0), "global" | "nonlocal"));
    let Some(first) = body.filter(|_| block.is_loop() || block.form() == Form::Function) else {
        return Vec::new();
    };
    let inner = block.children().filter(|one| one.is_loop()).flat_map(Statement::descendants);
    let changes = inner.flat_map(Statement::assignments).filter(|change| !change.declares);
    let is_set_up = |name: Code| {
        let mut before_loop =
            block.children().skip_while(|&one| one != first).take_while(|one| !one.is_loop());
        before_loop.any(|one| one.head().names().any(|other| other == name))
    };
    let mut edits = Vec::new();
    for change in changes.filter(|change| !is_set_up(change.target.take(1))) {
        // A search undoes its changes, and keeps its arrays.
        let odds = match (block.has_recursion(), change.stores()) {
            (true, true) => continue,
            (true, false) => Unlikely,
            (false, _) => Common,
        };
        let reset = reset(change, block).map(|reset| Splice::before(first, &first.sentence(reset)));
        edits.push(Edit::new(odds, reset).about(Topic::State));
    }
    edits
}

/// What gives the changed variable the value that it had before `block` first ran.
fn reset(change: Assignment, block: Statement) -> Option<String> {
    let name = change.target.take(1);
    let is_outside = |one: &Statement| !one.ancestors().any(|outer| outer == block);
    let outside = block.outline.statements().filter(is_outside).flat_map(Statement::assignments);
    let setup = outside.filter(|one| one.target == name && one.is_plain()).last();
    let syntax = block.outline.syntax;
    match (syntax.clearing.filter(|_| change.stores()), setup) {
        (Some(template), _) => Some(template.replace("{}", name.text())),
        (_, Some(setup)) => Some(format!("{name} = {}", setup.value)),
        // A declared number starts at 0.
        _ => (!change.stores() && !syntax.declaration.is_empty()).then(|| format!("{name} = 0")),
    }
}

/// A square is marked as taken, but the one that the piece came from is never freed.
fn freeing(marking: Statement) -> Option<Edit> {
    let [mark] = marking.assignments()[..] else { return None };
    let is_mark = mark.stores() && mark.value.is(&["true", "True", "1"]);
    let free = opposite(mark.value).filter(|_| is_mark)?;
    let nearby = marking.loops().next()?.descendants().flat_map(Statement::assignments);
    let frees_another =
        |one: Assignment| one.target.word(0) == mark.target.word(0) && one.target != mark.target;
    if nearby.clone().any(frees_another) {
        return None;
    }
    let mut stores = nearby.clone().filter(|one| one.stores());
    let moving = stores.find(|one| mark.target.names().any(|name| name == one.value))?;
    let load = nearby.clone().find(|one| one.value == moving.target && one.target != moving.value);
    let origin = load.unwrap_or(moving).target;
    let left = mark.target.renamed(|name| (name == moving.value).then_some(origin));

    let stores = |one: &Statement| one.assignments().iter().any(|one| one.stores());
    let first = marking.earlier().find(stores).unwrap_or(marking);
    let last = marking.later().skip_while(|one| !one.recurses()).last();
    let set = |value: &str| marking.sentence(format!("{left} = {value}"));
    let undo = last.map(|last| Splice::after(last, &set(mark.value.text())));
    Some(Edit::new(Common, [Splice::before(first, &set(free))].into_iter().chain(undo)))
}
