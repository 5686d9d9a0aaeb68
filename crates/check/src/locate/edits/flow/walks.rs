//! The loop that takes a piece along the board, step by step.

use crate::locate::edits::Odds::*;
use crate::locate::edits::finish::FinishTest;
use crate::locate::edits::{Context, Edit};
use crate::locate::hints::Topic;
use crate::outline::{Code, Form, Statement};
use crate::rewrite::Splice;

/// For a walk that goes on past finish.
pub fn stop_at_finish<'a>(walk: Statement<'a>, context: &Context<'a>) -> Vec<Edit> {
    let (Some(at), Some(first)) = (walk.walker(), walk.children().next()) else {
        return Vec::new();
    };
    let stopping = |test: &FinishTest<'a>| {
        let guard = first.conditional(&test.about(at, true), &first.sentence("break"));
        Edit::new(Possible, [Splice::before(first, &guard)]).about(Topic::Length)
    };
    context.finish_tests.iter().filter(|test| test.fits(at)).map(stopping).collect()
}

/// For a step onto a shortcut that is taken before the walk, and not counted.
pub fn count_turning_step(walk: Statement, _: &Context) -> Vec<Edit> {
    let Some(at) = walk.walker() else { return Vec::new() };
    let is_branch = |one: &Statement| matches!(one.form(), Form::If | Form::Else);
    let branches = walk.earlier().rev().take_while(is_branch).flat_map(Statement::descendants);
    let turns: Vec<_> = branches.filter(|one| one.variables().contains(&at)).collect();
    let counted_by = |count: Code| {
        let counting = walk.sentence(format!("{count}{}", walk.outline.syntax.decrement));
        let counts = |one: Statement| one.variables().contains(&count);
        let uncounted = turns.iter().filter(|turn| !turn.earlier().chain(turn.later()).any(counts));
        Edit::new(Common, uncounted.map(|&turn| Splice::after(turn, &counting))).about(Topic::Steps)
    };
    let known = walk.known_variables();
    walk.head().names().filter(|name| known.contains(name) && *name != at).map(counted_by).collect()
}
