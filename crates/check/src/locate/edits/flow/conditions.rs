//! Conditions with a test too many, or one too few.

use crate::locate::edits::Odds::{self, *};
use crate::locate::edits::finish::{FinishTest, HoldsIf};
use crate::locate::edits::{Context, Edit};
use crate::locate::hints::{Lean, Topic};
use crate::outline::{Code, Statement};
use crate::rewrite::Splice;

/// `if (a && b)` becomes `if (a)`, or `if (b)`. Without this, an edit would be offered that only
/// makes one of the tests always true.
pub fn drop_test(statement: Statement, _: &Context) -> Vec<Edit> {
    if !statement.is_if() {
        return Vec::new();
    }
    let mut edits = Vec::new();
    for test in statement.tests() {
        if test.next().is_conjunction() {
            edits.push(Edit::new(Possible, [Splice::removing_left_operand(test)]));
        } else if test.previous().is_conjunction() {
            edits.push(Edit::new(Possible, [Splice::removing_right_operand(test)]));
        }
    }
    edits
}

/// Pieces that have finished block nobody: `if (taken[to])` becomes `if (to != 32 && taken[to])`.
pub fn exempt_finish<'a>(statement: Statement<'a>, context: &Context<'a>) -> Vec<Edit> {
    let Some(branch) = Branch::of(statement) else { return Vec::new() };
    if !statement.looks_at_the_board() || !FinishTest::of(statement).is_empty() {
        return Vec::new();
    }
    // A branch that recurses is taken for a legal move, and any other for a blocked one.
    let makes_move = statement.has_recursion();
    let mut edits = Vec::new();
    for square in branch.condition.names().filter(|name| branch.known.contains(name)) {
        for test in context.finish_tests.iter().filter(|test| test.fits(square)) {
            let edit = if makes_move {
                branch.or(Unlikely, &test.about(square, HoldsIf::Finished))
            } else {
                branch.and(Unlikely, &test.about(square, HoldsIf::Unfinished))
            };
            edits.push(edit.about(Topic::FinishBlocks).mending(Lean::TooLow));
        }
    }
    edits
}

/// `if (at == 10)` becomes `if (!inside && at == 10)`, or `if (step == 0 && at == 10)`.
pub fn add_test(statement: Statement, _: &Context) -> Vec<Edit> {
    let Some(branch) = Branch::of(statement) else { return Vec::new() };
    let mut edits = branch.with_borrowed_tests();
    edits.extend(branch.with_counter_tests());
    edits
}

/// An `if` that may get a further test.
struct Branch<'a> {
    statement: Statement<'a>,
    condition: Code<'a>,
    /// The variables that a test may use.
    known: Vec<Code<'a>>,
}

impl<'a> Branch<'a> {
    fn of(statement: Statement<'a>) -> Option<Self> {
        if !statement.is_if() {
            return None;
        }
        let condition = statement.condition()?;
        Some(Self { statement, condition, known: statement.known_variables() })
    }

    fn and(&self, odds: Odds, test: &str) -> Edit {
        let and = self.condition.syntax().and;
        let condition = self.condition;
        if condition.has_outer_or() {
            return Edit::replacing(odds, condition, format!("{test} {and} ({condition})"));
        }
        Edit::new(odds, [Splice::prefixing(condition, format!("{test} {and} "))])
    }

    fn or(&self, odds: Odds, test: &str) -> Edit {
        let or = self.condition.syntax().or;
        Edit::new(odds, [Splice::prefixing(self.condition, format!("{test} {or} "))])
    }

    /// Adds a test that the function makes elsewhere.
    fn with_borrowed_tests(&self) -> Vec<Edit> {
        let own = self.condition.tests();
        let branches = self.statement.scope().descendants().filter(|other| other.is_if());
        let mut edits = Vec::new();
        for test in branches.flat_map(Statement::tests) {
            if own.contains(&test) || !test.mentions_any(&self.known) {
                continue;
            }
            // A turn onto a shortcut often lacks a flag, such as `!inside` or `route == 0`.
            if let Some(comparison) = test.comparison() {
                let is_flag = comparison.right.is(&["0", "1"]);
                edits.push(self.and(if is_flag { Rare } else { Remote }, test.text()));
                continue;
            }
            edits.push(self.and(Rare, test.text()));
            if test.first().is_name() && !test.has_membership_test() {
                edits.push(self.and(Rare, &format!("{}{test}", test.syntax().not)));
            }
        }
        edits
    }

    /// Adds a test of the counters of the loops that it is in.
    fn with_counter_tests(&self) -> Vec<Edit> {
        let Some(innermost) = self.statement.loops().next() else { return Vec::new() };
        let mut counters = self.statement.loops().flat_map(Statement::variables);
        let Some(inner) = counters.next() else { return Vec::new() };
        let mut edits = Vec::new();
        // Only the first step of a walk may turn.
        if innermost.walker().is_some() {
            let first_step = if innermost.head().has(&["1"]) { 1 } else { 0 };
            let edit = self.and(Unlikely, &format!("{inner} == {first_step}"));
            edits.push(edit.about(Topic::Shortcut));
        }
        // A piece does not block itself.
        if let Some(outer) = counters.next() {
            edits.push(self.and(Unlikely, &format!("{inner} != {outer}")));
        }
        edits
    }
}
