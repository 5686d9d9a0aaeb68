//! Conditions with a test too many, or one too few.

use crate::locate::edits::Odds::{self, *};
use crate::locate::edits::finish::FinishTest;
use crate::locate::edits::{Context, Edit};
use crate::locate::hints::{Lean, Topic};
use crate::outline::{COMPARISONS, CONJUNCTIONS, Code, Form, Statement};
use crate::rewrite::Splice;

pub fn drop_test(statement: Statement, _: &Context) -> Vec<Edit> {
    let tests = Branch::of(statement).map_or(Vec::new(), |branch| branch.condition.tests());
    tests.into_iter().filter_map(without).collect()
}

pub fn exempt_finish<'a>(statement: Statement<'a>, context: &Context<'a>) -> Vec<Edit> {
    Branch::of(statement)
        .map_or(Vec::new(), |branch| branch.exempting_finish(&context.finish_tests))
}

pub fn add_test(statement: Statement, _: &Context) -> Vec<Edit> {
    let edits =
        |branch: Branch| [branch.with_borrowed_tests(), branch.with_counter_tests()].concat();
    Branch::of(statement).map_or(Vec::new(), edits)
}

fn without(test: Code) -> Option<Edit> {
    let span = match (test.previous(), test.next()) {
        (_, next) if next.is(&CONJUNCTIONS) => test.span().start..next.next().span().start,
        (last, _) if last.is(&CONJUNCTIONS) => last.previous().span().end..test.span().end,
        _ => return None,
    };
    Some(Edit::new(Possible, [Splice { span, ..Splice::replacing(test, "") }]))
}

struct Branch<'a> {
    statement: Statement<'a>,
    condition: Code<'a>,
    known: Vec<Code<'a>>,
}

impl<'a> Branch<'a> {
    fn of(statement: Statement<'a>) -> Option<Self> {
        let condition = statement.condition().filter(|_| statement.form() == Form::If)?;
        Some(Self { statement, condition, known: statement.known_variables() })
    }

    fn and(&self, odds: Odds, test: &str) -> Edit {
        let (and, condition) = (self.statement.outline.syntax.and, self.condition);
        if condition.split_once(&["or", "||"]).is_some() {
            return Edit::replacing(odds, condition, format!("{test} {and} ({condition})"));
        }
        Edit::new(odds, [Splice::prefixing(condition, format!("{test} {and} "))])
    }

    fn or(&self, odds: Odds, test: &str) -> Edit {
        let or = self.statement.outline.syntax.or;
        Edit::new(odds, [Splice::prefixing(self.condition, format!("{test} {or} "))])
    }

    /// Pieces that have finished block nobody.
    fn exempting_finish(&self, tests: &[FinishTest<'a>]) -> Vec<Edit> {
        if !self.statement.looks_at_the_board() || !FinishTest::of(self.statement).is_empty() {
            return Vec::new();
        }
        let mut edits = Vec::new();
        for square in self.condition.names().filter(|name| self.known.contains(name)) {
            for test in tests.iter().filter(|test| test.fits(square)) {
                let edit = if self.statement.has_recursion() {
                    self.or(Unlikely, &test.about(square, true))
                } else {
                    self.and(Unlikely, &test.about(square, false))
                };
                edits.push(edit.about(Topic::FinishBlocks).mending(Lean::TooLow));
            }
        }
        edits
    }

    /// With a test that the function makes elsewhere.
    fn with_borrowed_tests(&self) -> Vec<Edit> {
        let branches = self.statement.scope().descendants().filter(|one| one.form() == Form::If);
        let borrowed = branches.filter_map(Statement::condition).flat_map(Code::tests);
        let (own, not) = (self.condition.tests(), self.statement.outline.syntax.not);
        let can_run = |test: &Code| test.names().any(|name| self.known.contains(&name));
        let mut edits = Vec::new();
        for test in borrowed.filter(|test| !own.contains(test)).filter(can_run) {
            // A turn onto a shortcut often lacks one such as `!inside` or `route == 0`.
            let bound = test.split_once(&COMPARISONS).map(|(_, _, bound)| bound);
            let is_flag = bound.is_none_or(|bound| bound.is(&["0", "1"]));
            edits.push(self.and(if is_flag { Rare } else { Remote }, test.text()));
            if bound.is_none() && test.take(1).is_name() && !test.has(&["in"]) {
                edits.push(self.and(Rare, &format!("{not}{test}")));
            }
        }
        edits
    }

    /// Only the first step of a walk may turn, and a piece does not block itself.
    fn with_counter_tests(&self) -> Vec<Edit> {
        let mut counters = self.statement.loops().flat_map(Statement::variables);
        let (Some(inner), Some(walk)) = (counters.next(), self.statement.loops().next()) else {
            return Vec::new();
        };
        let first = u8::from(walk.head().has(&["1"]));
        let on_first_step =
            self.and(Unlikely, &format!("{inner} == {first}")).about(Topic::Shortcut);
        let on_others =
            counters.next().map(|outer| self.and(Unlikely, &format!("{inner} != {outer}")));
        walk.walker().map(|_| on_first_step).into_iter().chain(on_others).collect()
    }
}
