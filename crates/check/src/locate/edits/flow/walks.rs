//! The loop that takes a piece along the board, step by step.

use crate::locate::edits::Odds::*;
use crate::locate::edits::finish::HoldsIf;
use crate::locate::edits::{Context, Edit};
use crate::locate::hints::Topic;
use crate::outline::{Code, Statement};
use crate::rewrite::Splice;

/// A walk may go on past finish: `at = next[at];` becomes `if (at == 32) break; at = next[at];`.
pub fn stop_at_finish<'a>(walk: Statement<'a>, context: &Context<'a>) -> Vec<Edit> {
    let Some(square) = walk.walker() else { return Vec::new() };
    let Some(first) = walk.children().next() else { return Vec::new() };
    let mut edits = Vec::new();
    for test in context.finish_tests.iter().filter(|test| test.fits(square)) {
        let has_finished = test.about(square, HoldsIf::Finished);
        let guard = first.conditional(&has_finished, &first.terminated("break"));
        edits.push(Edit::new(Possible, [Splice::before(first, &guard)]).about(Topic::Length));
    }
    edits
}

/// A step onto a shortcut may be taken before the walk, and not be counted: `at = blue[at];`
/// becomes `at = blue[at]; steps--;`.
pub fn count_turning_step(walk: Statement, _: &Context) -> Vec<Edit> {
    let Some(square) = walk.walker() else { return Vec::new() };
    let branches = walk.earlier().rev().take_while(|statement| statement.is_branch());
    let turning_steps: Vec<_> =
        branches.flat_map(Statement::descendants).filter(|&inner| sets(inner, square)).collect();
    let known = walk.known_variables();
    let mut edits = Vec::new();
    for count in walk.head().names().filter(|name| known.contains(name) && *name != square) {
        let decrement = walk.terminated(format!("{count}{}", walk.outline.syntax.decrement));
        let mut splices = Vec::new();
        for &step in &turning_steps {
            if !step.siblings().any(|sibling| sets(sibling, count)) {
                splices.push(Splice::after(step, &decrement));
            }
        }
        edits.push(Edit::new(Common, splices).about(Topic::Steps));
    }
    edits
}

fn sets<'a>(statement: Statement<'a>, variable: Code<'a>) -> bool {
    statement.variables().contains(&variable)
}
