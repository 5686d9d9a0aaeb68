//! State that is set and never cleared.

use super::effects::opposite;
use crate::locate::edits::Odds::*;
use crate::locate::edits::{Context, Edit};
use crate::locate::hints::Topic;
use crate::outline::{Assignment, Code, Statement};
use crate::rewrite::Splice;
use crate::source::Declaration;

/// What a function or a loop changes in a loop of its own is set up again at its start:
/// `for (...) sum += x;` becomes `sum = 0; for (...) sum += x;`.
pub fn reset_state(block: Statement, _: &Context) -> Vec<Edit> {
    if !block.is_loop() && !block.is_function() {
        return Vec::new();
    }
    let body: Vec<_> = block.children().skip_while(|one| one.is_global_declaration()).collect();
    let Some(&first) = body.first() else { return Vec::new() };
    let is_set_up = |name: Code| {
        let mut before_loops = body.iter().take_while(|statement| !statement.is_loop());
        before_loops.any(|statement| statement.head().mentions(name))
    };
    let is_search = block.has_recursion();
    let odds = if is_search { Unlikely } else { Common };

    let mut edits = Vec::new();
    let loops = block.children().filter(|child| child.is_loop());
    for change in loops.flat_map(Statement::inner_assignments) {
        // A search undoes its changes, and keeps its arrays.
        let is_undone = is_search && change.stores();
        if change.declares || is_undone || is_set_up(change.target.first()) {
            continue;
        }
        if let Some(reset) = reset(change, block) {
            edits.push(Edit::new(odds, [Splice::before(first, &first.terminated(reset))]));
        }
    }
    Edit::all_about(Topic::State, edits)
}

/// What gives the changed variable the value that it had before `block` first ran.
fn reset(change: Assignment, block: Statement) -> Option<String> {
    let name = change.target.first();
    let syntax = block.outline.syntax;
    if change.stores()
        && let Some(template) = syntax.clearing
    {
        return Some(template.replace("{}", name.text()));
    }
    let outside = block.outline.statements().filter(|statement| !statement.is_inside(block));
    let assignments = outside.flat_map(Statement::assignments);
    if let Some(setup) = assignments.filter(|one| one.target == name && one.is_plain()).last() {
        return Some(format!("{name} = {}", setup.value));
    }
    // A number that is declared without a value starts at 0.
    let is_declared_number = !change.stores() && syntax.declaration != Declaration::Implicit;
    is_declared_number.then(|| format!("{name} = 0"))
}

/// A square is marked as taken, but the one that the piece came from is never freed:
/// `taken[to] = true;` becomes `taken[at] = false; taken[to] = true;`, with an undo in a search.
pub fn free_left_square(marking: Statement, _: &Context) -> Vec<Edit> {
    Edit::all_about(Topic::State, freeing(marking))
}

fn freeing(marking: Statement) -> Option<Edit> {
    let mark = marking.only_assignment()?;
    if !mark.sets_flag() {
        return None;
    }
    let left = flag_of_left_square(mark.target, marking.loops().next()?)?;
    let free = marking.terminated(format!("{left} = {}", opposite(mark.value)?));
    let stores = |statement: &Statement| statement.assignments().iter().any(|one| one.stores());
    let first_store = marking.earlier().find(stores).unwrap_or(marking);
    let mut splices = vec![Splice::before(first_store, &free)];
    if marking.later().any(Statement::recurses) {
        let undo = marking.terminated(format!("{left} = {}", mark.value));
        splices.push(Splice::after(marking.later().next_back()?, &undo));
    }
    Some(Edit::new(Common, splices))
}

/// Turns `taken[to]` into `taken[at]`. `None` if the loop sets a second such flag already.
fn flag_of_left_square<'a>(flag: Code<'a>, turn: Statement<'a>) -> Option<String> {
    let assignments: Vec<_> = turn.inner_assignments().collect();
    if assignments.iter().any(|one| one.target.first() == flag.first() && one.target != flag) {
        return None;
    }
    // The store is like `pieces[i] = to`, and the load like `at = pieces[i]`.
    let store = assignments.iter().find(|one| one.stores() && flag.mentions(one.value))?;
    let arrival = store.value;
    let load = assignments.iter().find(|one| one.value == store.target && one.target != arrival);
    let origin = load.unwrap_or(store).target;
    Some(flag.renamed(|name| (name == arrival).then_some(origin)))
}
