//! The guard that keeps a finished piece from being chosen, which is what solutions most often lack.

use super::jumps::ways_to_give_up;
use crate::locate::edits::Odds::*;
use crate::locate::edits::finish::FinishTest;
use crate::locate::edits::{Context, Edit};
use crate::locate::hints::Topic;
use crate::outline::{Assignment, Code, Form, Statement};
use crate::rewrite::Splice;

/// A piece's square is read within this many statements of choosing the piece.
const OPENING_STATEMENTS: usize = 6;
/// A shorter block makes no move.
const LEAST_STATEMENTS: usize = 4;

pub fn guard_finished_piece<'a>(block: Statement<'a>, context: &Context<'a>) -> Vec<Edit> {
    let is_block = block.is_loop() || block.form() == Form::Function;
    if !is_block || block.descendants().count() < LEAST_STATEMENTS {
        return Vec::new();
    }
    let inner =
        context.outline.statements().filter(|one| one.is_loop() || one.loops().next().is_some());
    let locals: Vec<_> = inner.flat_map(Statement::variables).collect();
    Turn::new(block, &locals).guards(&context.finish_tests)
}

/// A loop or function whose body may be the move of one piece.
struct Turn<'a> {
    block: Statement<'a>,
    /// The loop's counter or the function's parameters, one of which chooses the piece.
    choosers: Vec<Code<'a>>,
    assignments: Vec<Assignment<'a>>,
    /// Variables that have no value outside some loop or this block.
    locals: Vec<Code<'a>>,
    is_search: bool,
}

impl<'a> Turn<'a> {
    fn new(block: Statement<'a>, locals: &[Code<'a>]) -> Self {
        let own = block.descendants().flat_map(Statement::variables);
        Self {
            block,
            choosers: block.variables(),
            assignments: block.descendants().flat_map(Statement::assignments).collect(),
            locals: own.chain(locals.iter().copied()).collect(),
            is_search: block.has_recursion(),
        }
    }

    fn opening(&self) -> impl Iterator<Item = Statement<'a>> {
        self.block.children().take(OPENING_STATEMENTS)
    }

    /// As `horses[i]` or `horses[order[t]].square`.
    fn is_piece(&self, code: Code) -> bool {
        let is_chosen = code.skip(2).names().any(|name| self.choosers.contains(&name));
        code.word(1) == "[" && is_chosen && !code.has(&[":"])
    }

    /// A guard goes where the piece is chosen, or just after something of it is read.
    fn guards(&self, tests: &[FinishTest<'a>]) -> Vec<Edit> {
        let Some(first) = self.opening().next() else { return Vec::new() };
        let stored = self.assignments.iter().map(|assignment| assignment.target);
        let names = self.opening().flat_map(|statement| statement.head().names());
        let read = names.map(|name| name.through(name.next_part()));
        let mut pieces: Vec<_> = stored.chain(read).filter(|&code| self.is_piece(code)).collect();
        let is_likely = self.block.is_loop() && (self.is_search || !pieces.is_empty());
        let odds = if is_likely { Common } else { Unlikely };
        if pieces.is_empty() {
            pieces.clone_from(&self.choosers);
        }

        let mut edits = Vec::new();
        let mut add = |conditions: Vec<(usize, String)>, splice: &dyn Fn(&str) -> Splice| {
            for (doubt, condition) in conditions {
                for (nth, exit) in self.exits(first).into_iter().enumerate() {
                    let guard = splice(&first.conditional(&condition, &exit));
                    let edit = Edit::new(odds.less(doubt + nth.min(1)), [guard]);
                    edits.push(edit.about(Topic::FinishedPiece));
                }
            }
        };
        let mut read = self.choosers.clone();
        for (last, next) in self.opening().zip(self.block.children().skip(1)) {
            let is_field = |value: Code| read.contains(&value.take(1)) && !value.has(&["+", "("]);
            let reads_piece = |one: &Assignment| self.is_piece(one.value) || is_field(one.value);
            if last.assignments().iter().any(reads_piece) {
                let fresh = last.variables();
                let conditions = self.conditions(tests, next, &fresh, &fresh);
                add(conditions, &|guard| Splice::after(last, guard));
                read.extend(fresh);
            }
        }
        let conditions = self.conditions(tests, first, &self.choosers, &pieces);
        add(conditions, &|guard| Splice::before(first, guard));
        edits
    }

    /// Each of the program's tests for finish, made a test of the piece before it moves.
    /// It uses one of the `fresh` variables, or else it would have an earlier place.
    /// Each comes with the steps by which it is less likely than the first.
    fn conditions(
        &self,
        tests: &[FinishTest<'a>],
        next: Statement<'a>,
        fresh: &[Code<'a>],
        squares: &[Code<'a>],
    ) -> Vec<(usize, String)> {
        let known = next.known_variables();
        let has_no_value = |name: &Code| self.locals.contains(name) && !known.contains(name);
        let rename = |name: Code<'a>| {
            // A test of some other piece becomes one of this piece.
            let chooser = self.choosers.last().copied().filter(|_| name.previous().is(&["["]));
            let new = || self.origin(name, &known).or(chooser);
            has_no_value(&name).then(new).flatten()
        };
        let mut conditions = Vec::new();
        for &test in tests {
            let names = test.names().flat_map(|name| rename(name).unwrap_or(name).names());
            let names: Vec<_> = names.collect();
            if names.iter().any(|name| fresh.contains(name)) && !names.iter().any(has_no_value) {
                conditions.push((0, test.written(true, rename)));
            }
            if test.is_general() {
                let squares = squares.iter().filter(|&&square| test.fits(square));
                conditions.extend(squares.map(|&square| (1, test.about(square, true))));
            }
        }
        let guards = self.opening().filter(|one| one.children().all(Statement::is_jump));
        for present in guards.flat_map(FinishTest::of) {
            conditions.retain(|(_, condition)| *condition != present.written(true, |_| None));
        }
        conditions
    }

    /// Where the piece stood, given a variable that holds where it arrives.
    fn origin(&self, arrival: Code<'a>, known: &[Code<'a>]) -> Option<Code<'a>> {
        let all = || self.assignments.iter();
        if let Some(store) = all().find(|one| one.stores() && one.value == arrival) {
            let load = all().find(|one| one.value == store.target && known.contains(&one.target));
            return Some(load.unwrap_or(store).target);
        }
        let first_value = all().find(|one| one.target == arrival)?.value;
        first_value.names().find(|name| known.contains(name))
    }

    /// A search goes on to the next piece. A loop over the turns of one play gives the play up.
    fn exits(&self, place: Statement) -> Vec<String> {
        let mut exits = ways_to_give_up(place);
        match (self.block.is_loop(), self.is_search) {
            (true, true) => exits = vec![place.sentence("continue")],
            (true, false) => exits.extend(["continue", "break"].map(|jump| place.sentence(jump))),
            (false, _) => {}
        }
        exits
    }
}
