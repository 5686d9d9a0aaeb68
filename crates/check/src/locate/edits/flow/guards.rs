//! The guard that keeps a finished piece from being chosen, which is what solutions most often lack.

use super::jumps::ways_to_give_up;
use crate::locate::edits::Odds::{self, *};
use crate::locate::edits::finish::{FinishTest, HoldsIf};
use crate::locate::edits::{Context, Edit};
use crate::locate::hints::Topic;
use crate::outline::{Assignment, Code, Statement};
use crate::rewrite::Splice;

/// A piece's square is read within this many statements of choosing the piece.
const OPENING_STATEMENTS: usize = 6;
/// A shorter block makes no move.
const LEAST_STATEMENTS: usize = 4;

/// `at = pieces[i];` becomes `at = pieces[i]; if (at == 32) continue;`. The guard goes just after
/// something of the piece is read, or else at the start of the block.
pub fn guard_finished_piece<'a>(block: Statement<'a>, context: &Context<'a>) -> Vec<Edit> {
    let Some(turn) = Turn::of(block, &context.finish_tests) else { return Vec::new() };
    let pieces = turn.pieces();
    let is_likely = block.is_loop() && (turn.is_search || !pieces.is_empty());
    let odds = if is_likely { Common } else { Unlikely };
    let mut edits = turn.guards_after_reads(odds);
    edits.extend(turn.guards_at_start(odds, &pieces));
    Edit::all_about(Topic::FinishedPiece, edits)
}

/// A loop or function whose body may be the move of one piece.
struct Turn<'a, 'b> {
    block: Statement<'a>,
    /// The first statement of the body.
    first: Statement<'a>,
    finish_tests: &'b [FinishTest<'a>],
    /// The loop's counter or the function's parameters, one of which chooses the piece.
    choosers: Vec<Code<'a>>,
    assignments: Vec<Assignment<'a>>,
    /// Variables that have no value outside some loop or this block.
    locals: Vec<Code<'a>>,
    is_search: bool,
}

/// A test for finish, written for a piece that has not moved yet.
struct Condition {
    text: String,
    /// Whether only the bound is the program's own, which makes it less likely.
    has_new_subject: bool,
}

impl<'a, 'b> Turn<'a, 'b> {
    fn of(block: Statement<'a>, finish_tests: &'b [FinishTest<'a>]) -> Option<Self> {
        let may_repeat = block.is_loop() || block.is_function();
        if !may_repeat || block.descendants().count() < LEAST_STATEMENTS {
            return None;
        }
        let is_in_loop = |other: &Statement| other.is_loop() || other.loops().next().is_some();
        let in_loops = block.outline.statements().filter(is_in_loop);
        Some(Self {
            block,
            first: block.children().next()?,
            finish_tests,
            choosers: block.variables(),
            assignments: block.inner_assignments().collect(),
            locals: block.descendants().chain(in_loops).flat_map(Statement::variables).collect(),
            is_search: block.has_recursion(),
        })
    }

    fn opening(&self) -> impl Iterator<Item = Statement<'a>> {
        self.block.children().take(OPENING_STATEMENTS)
    }

    /// Whether it is like `horses[i]` or `horses[order[t]].square`.
    fn is_piece(&self, code: Code<'a>) -> bool {
        code.entry_path().is_some_and(|path| path.mentions_any(&self.choosers))
    }

    /// The expressions for the chosen piece that the block assigns to, or begins by reading.
    fn pieces(&self) -> Vec<Code<'a>> {
        let mut pieces: Vec<_> = self.assignments.iter().map(|one| one.target).collect();
        for name in self.opening().flat_map(|statement| statement.head().names()) {
            pieces.push(name.through(name.next_part()));
        }
        pieces.retain(|&code| self.is_piece(code));
        pieces
    }

    fn guards_after_reads(&self, odds: Odds) -> Vec<Edit> {
        let mut edits = Vec::new();
        // These variables hold the piece, or something of it.
        let mut holders = self.choosers.clone();
        for read in self.opening() {
            let Some(next) = read.next_sibling() else { break };
            let reads_piece =
                |one: &Assignment<'a>| self.is_piece(one.value) || is_part_of(one.value, &holders);
            if read.assignments().iter().any(reads_piece) {
                let fresh = read.variables();
                let conditions = self.conditions(next, &fresh, &fresh);
                edits.extend(self.guards(odds, &conditions, |guard| Splice::after(read, guard)));
                holders.extend(fresh);
            }
        }
        edits
    }

    fn guards_at_start(&self, odds: Odds, pieces: &[Code<'a>]) -> Vec<Edit> {
        let squares = if pieces.is_empty() { &self.choosers } else { pieces };
        let conditions = self.conditions(self.first, &self.choosers, squares);
        self.guards(odds, &conditions, |guard| Splice::before(self.first, guard))
    }

    /// A guard for each condition and each way out, which `insert` puts in its place.
    fn guards(
        &self,
        odds: Odds,
        conditions: &[Condition],
        insert: impl Fn(&str) -> Splice,
    ) -> Vec<Edit> {
        let exits = self.exits();
        let mut edits = Vec::new();
        for condition in conditions {
            let odds = if condition.has_new_subject { odds.less(1) } else { odds };
            for (index, exit) in exits.iter().enumerate() {
                let odds = if index == 0 { odds } else { odds.less(1) };
                let guard = self.first.conditional(&condition.text, exit);
                edits.push(Edit::new(odds, [insert(&guard)]));
            }
        }
        edits
    }

    /// The conditions for a guard just before `next`. Each uses one of the `fresh` variables or of
    /// the `squares`, since any other would have an earlier place.
    fn conditions(
        &self,
        next: Statement<'a>,
        fresh: &[Code<'a>],
        squares: &[Code<'a>],
    ) -> Vec<Condition> {
        let known = next.known_variables();
        let mut conditions = Vec::new();
        for &test in self.finish_tests {
            if let Some(text) = self.before_move(test, &known, fresh) {
                conditions.push(Condition { text, has_new_subject: false });
            }
            if test.is_general() {
                for &square in squares.iter().filter(|&&square| test.fits(square)) {
                    let text = test.about(square, HoldsIf::Finished);
                    conditions.push(Condition { text, has_new_subject: true });
                }
            }
        }
        let present_guards = self.opening().filter(|statement| statement.only_jumps());
        for present in present_guards.flat_map(FinishTest::of) {
            let text = present.written(HoldsIf::Finished);
            conditions.retain(|condition| condition.text != text);
        }
        conditions
    }

    /// The test in terms of variables that have a value already, if one of those is `fresh`.
    fn before_move(
        &self,
        test: FinishTest<'a>,
        known: &[Code<'a>],
        fresh: &[Code<'a>],
    ) -> Option<String> {
        let rename = |name| self.stand_in(name, known);
        let mut names = Vec::new();
        for name in test.names() {
            names.extend(rename(name).unwrap_or(name).names());
        }
        let uses_fresh = names.iter().any(|name| fresh.contains(name));
        let can_run = !names.iter().any(|&name| self.lacks_value(name, known));
        (uses_fresh && can_run).then(|| test.renamed(HoldsIf::Finished, rename))
    }

    fn lacks_value(&self, name: Code<'a>, known: &[Code<'a>]) -> bool {
        self.locals.contains(&name) && !known.contains(&name)
    }

    /// What a guard can test in the place of a variable that has no value yet.
    fn stand_in(&self, name: Code<'a>, known: &[Code<'a>]) -> Option<Code<'a>> {
        if !self.lacks_value(name, known) {
            return None;
        }
        if let Some(origin) = self.origin(name, known) {
            return Some(origin);
        }
        // A test of some other piece, `pieces[j]`, becomes one of this piece.
        let is_index = name.indexed_array().is_some();
        if is_index { self.choosers.last().copied() } else { None }
    }

    /// Where the piece stood, given a variable that holds where it arrives.
    fn origin(&self, arrival: Code<'a>, known: &[Code<'a>]) -> Option<Code<'a>> {
        let assignments = || self.assignments.iter();
        // Given `at = pieces[i]` and `pieces[i] = to`, it is `at`, or else `pieces[i]`.
        if let Some(store) = assignments().find(|one| one.stores() && one.value == arrival) {
            let load =
                assignments().find(|one| one.value == store.target && known.contains(&one.target));
            return Some(load.unwrap_or(store).target);
        }
        // Given `to = at + roll`, it is `at`.
        let first_value = assignments().find(|one| one.target == arrival)?.value;
        first_value.names().find(|name| known.contains(name))
    }

    /// The statements with which a guard may leave, likeliest first.
    fn exits(&self) -> Vec<String> {
        // A search goes on to the next piece.
        if self.block.is_loop() && self.is_search {
            return vec![self.first.terminated("continue")];
        }
        // A function, or a loop over the turns of one play, gives the play up.
        let mut exits = ways_to_give_up(self.first);
        if self.block.is_loop() {
            exits.push(self.first.terminated("continue"));
            exits.push(self.first.terminated("break"));
        }
        exits
    }
}

/// Whether a value is one of the variables or a part of one, with no move computed from it.
fn is_part_of<'a>(value: Code<'a>, variables: &[Code<'a>]) -> bool {
    variables.contains(&value.first()) && value.additions() == 0 && !value.has_parentheses()
}
