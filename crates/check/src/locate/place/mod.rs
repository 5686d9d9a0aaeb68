//! Where a program makes the decision that a flaw is about.
//!
//! The trace of a scene tells which branches of each `if` were taken. Suppose that one branch is
//! taken in nearly all scenes in which a piece is blocked, and in hardly any legal scene. Then that
//! `if` is the program's test for an occupied square. Where no branch stands out, a statement is
//! picked by what it looks like.

#[cfg(test)]
mod tests;

use std::collections::HashMap;

use yut_diagnose::survey::{Fault, Flaw, Obstacle, Scene, Sign, Survey};
use yut_game::{Board, Illegal};

use super::edits::{is_input_or_output, keeps_best};
use super::{Finding, Line, Role, Value};
use crate::outline::{Code, Form, Outline, Statement};
use crate::steer::{self, Forcing, Trace};

/// A branch is typical of some scenes if at least this share of them take it.
const NEARLY_ALL: f64 = 0.9;
/// A typical branch stands out if at most this share of the legal scenes take it too.
const HARDLY: f64 = 0.02;
/// The limit is looser for a move that goes astray, as right moves also pass a test for a blue square.
const SELDOM: f64 = 0.15;
/// A wrong entry that stands in place of the right score counts so many times as much as one
/// that has the right score beside it.
const WEIGHT_IF_RIGHT_SCORE_IS_MISSING: usize = 2;

#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub statement: Statement<'a>,
    pub line: usize,
    pub role: Role,
    /// The way that its test goes in the flaw's scene, if that is what shows it.
    pub outcome: Option<bool>,
}

impl<'a> Place<'a> {
    fn at(statement: Statement<'a>, role: Role) -> Self {
        Self { statement, line: statement.head().line(), role, outcome: None }
    }

    pub fn for_flaw(self, index: usize, values: Vec<Value>) -> Line {
        Line {
            line: self.line,
            flaws: vec![index],
            finding: Finding::Place { role: self.role, values },
        }
    }
}

/// One way that an `if` can go.
#[derive(Clone, Copy)]
struct Branch<'a> {
    test: Statement<'a>,
    /// The index by which a trace knows the test.
    index: usize,
    outcome: bool,
}

impl<'a> Branch<'a> {
    /// The share of these traces in which it is taken, or 0 if there are none.
    fn share(self, traces: &[&Trace]) -> f64 {
        let taken = traces.iter().filter(|trace| trace.went(self.index, self.outcome)).count();
        taken as f64 / traces.len().max(1) as f64
    }

    /// The place of a branch that the flaw's scene takes.
    fn place(self, role: Role) -> Place<'a> {
        Place { outcome: Some(self.outcome), ..Place::at(self.test, role) }
    }
}

/// The traces of the scenes that the program played rightly, by what the rules say of them.
#[derive(Default)]
struct RightTraces<'a> {
    legal: Vec<&'a Trace>,
    blocked: Vec<&'a Trace>,
    /// These are illegal for another reason, such as a move of a finished piece.
    forbidden: Vec<&'a Trace>,
    with_decoy: Vec<&'a Trace>,
}

impl<'a> RightTraces<'a> {
    fn among(traces: &'a HashMap<Scene, Trace>, survey: &Survey) -> Self {
        let mut right = Self::default();
        for (scene, trace) in traces {
            if !survey.is_right(scene, trace.printed) {
                continue;
            }
            if scene.decoy.is_some() {
                right.with_decoy.push(trace);
                continue;
            }
            match survey.illegal(scene) {
                None => right.legal.push(trace),
                Some(Illegal::Blocked { .. }) => right.blocked.push(trace),
                Some(_) => right.forbidden.push(trace),
            }
        }
        right
    }
}

/// A program, and the branches that it took in each scene.
pub struct Coverage<'a> {
    outline: &'a Outline<'a>,
    board: &'a Board,
    traces: &'a HashMap<Scene, Trace>,
    right: RightTraces<'a>,
    /// Where the pieces are tried, unless that is no statement.
    site: Option<Statement<'a>>,
}

impl<'a> Coverage<'a> {
    pub fn new(
        outline: &'a Outline<'a>,
        board: &'a Board,
        survey: &'a Survey,
        traces: &'a HashMap<Scene, Trace>,
        forcing: Forcing,
    ) -> Self {
        let right = RightTraces::among(traces, survey);
        let site = forcing.offset().and_then(|offset| innermost_at(outline, offset));
        Self { outline, board, traces, right, site }
    }

    /// The place to look at for a flaw. Each fault has its own list of guesses, best first.
    pub fn place(&self, flaw: &Flaw) -> Option<Place<'a>> {
        let spoilt: Vec<_> =
            flaw.spoilt.iter().filter_map(|scene| self.traces.get(scene)).collect();
        match flaw.fault {
            Fault::Refuses(Obstacle::Trail) => self.marking().or_else(|| self.refusal(&spoilt)),
            Fault::Refuses(_) => {
                self.refusal(&spoilt).or_else(|| self.rule_test(&self.right.blocked, Role::Refuses))
            }
            Fault::Allows(Illegal::Blocked { .. }) => self
                .ignored_test(&spoilt)
                .or_else(|| self.rule_test(&self.right.blocked, Role::Accepts))
                .or_else(|| self.likely_collision_test())
                .or_else(|| self.site_place()),
            Fault::Allows(_) => self
                .ignored_test(&spoilt)
                .or_else(|| self.rule_test(&self.right.forbidden, Role::Accepts))
                .or_else(|| self.loop_over_turns())
                .or_else(|| self.site_place()),
            Fault::Gains { printed, .. } => self
                .table_entry(flaw, printed.into())
                .or_else(|| self.detour(&spoilt))
                .or_else(|| self.adding()),
            Fault::EndsOn(square) => self
                .detour(&spoilt)
                .or_else(|| self.table_entry(flaw, self.board.score(square).into()))
                .or_else(|| self.first_use_of_rolls()),
            Fault::Leaks(ref leak) => {
                self.leaking(leak.sign, &spoilt).or_else(|| self.recursive_call())
            }
        }
    }

    /// The statement whose effect outlasts the decoy, or that cuts the real play off.
    fn leaking(&self, sign: Sign, spoilt: &[&Trace]) -> Option<Place<'a>> {
        match sign {
            Sign::StaysOccupied(_) => self.marking(),
            Sign::StaysFree(_) => self.first_in_search(Statement::clears_mark, Role::Frees),
            Sign::KeepsPoints => self.adding(),
            _ if sign.is_pruning() => self.pruning_test(spoilt),
            _ => None,
        }
    }

    /// The test that throws the legal move out.
    fn refusal(&self, spoilt: &[&Trace]) -> Option<Place<'a>> {
        Some(self.deciding_branch(spoilt, HARDLY)?.place(Role::Refuses))
    }

    /// A test that notices the illegal move, and then lets the play go on.
    fn ignored_test(&self, spoilt: &[&Trace]) -> Option<Place<'a>> {
        Some(self.deciding_branch(spoilt, HARDLY)?.place(Role::Notices))
    }

    /// A test that treats the move unlike those that go right.
    fn detour(&self, spoilt: &[&Trace]) -> Option<Place<'a>> {
        Some(self.deciding_branch(spoilt, SELDOM)?.place(Role::Turns))
    }

    /// The test with which the program rightly refuses these scenes. The flaw's scene is not among
    /// them, so the way that the test goes there is not known.
    fn rule_test(&self, refused: &[&Trace], role: Role) -> Option<Place<'a>> {
        Some(Place::at(self.deciding_branch(refused, HARDLY)?.test, role))
    }

    /// A test that leaves the search early, and that no single play meets.
    fn pruning_test(&self, spoilt: &[&Trace]) -> Option<Place<'a>> {
        let branches = self.branches_typical_of(spoilt, HARDLY);
        let in_right_pairs = |branch: &Branch| branch.share(&self.right.with_decoy);
        let rarest = branches
            .into_iter()
            .min_by(|one, other| in_right_pairs(one).total_cmp(&in_right_pairs(other)))?;
        Some(rarest.place(Role::CutsOff))
    }

    /// The branch that best tells these traces from the legal ones.
    fn deciding_branch(&self, traces: &[&Trace], most_of_legal: f64) -> Option<Branch<'a>> {
        self.branches_typical_of(traces, most_of_legal).into_iter().min_by_key(|branch| {
            // Shares are rounded, so that tests which pass one decision on by a flag are tied.
            // Of those, the one that compares has made the decision.
            let rounded_share = (branch.share(&self.right.legal) / HARDLY) as u32;
            let only_reads_flag = !branch.test.compares_values();
            (rounded_share, only_reads_flag)
        })
    }

    /// The branches that nearly all these traces take, and at most that share of the legal ones.
    fn branches_typical_of(&self, traces: &[&Trace], most_of_legal: f64) -> Vec<Branch<'a>> {
        let mut branches = Vec::new();
        for (index, test) in steer::traced_ifs(self.outline).enumerate() {
            for outcome in [true, false] {
                let branch = Branch { test, index, outcome };
                let is_typical = branch.share(traces) >= NEARLY_ALL;
                let stands_out = branch.share(&self.right.legal) <= most_of_legal;
                // A test that keeps the best score decides nothing about a move.
                if is_typical && stands_out && !keeps_best(test) {
                    branches.push(branch);
                }
            }
        }
        branches
    }

    fn site_place(&self) -> Option<Place<'a>> {
        Some(Place::at(self.site?, Role::Chooses))
    }

    fn marking(&self) -> Option<Place<'a>> {
        self.first_in_search(Statement::sets_mark, Role::Marks)
    }

    fn adding(&self) -> Option<Place<'a>> {
        self.first_in_search(Statement::adds_gain, Role::Adds)
    }

    fn recursive_call(&self) -> Option<Place<'a>> {
        self.first_in_search(Statement::recurses, Role::Returns)
    }

    /// With no move ever refused, the last test that looks like one for an occupied square.
    fn likely_collision_test(&self) -> Option<Place<'a>> {
        let may_refuse = |test: &Statement| {
            test.looks_at_the_board() && test.descendants().any(Statement::is_jump)
        };
        let test = self.search_statements().filter(may_refuse).last()?;
        Some(Place::at(test, Role::Accepts))
    }

    /// In a program that plays a whole order, the loop over its turns takes up each piece.
    fn loop_over_turns(&self) -> Option<Place<'a>> {
        if self.site.is_some_and(moves_as_it_chooses) {
            return None;
        }
        let turns = self.adding()?.statement.loops().next()?;
        Some(Place::at(turns, Role::Chooses))
    }

    /// The rolls are known as a list that is named where the program reads or prints.
    fn first_use_of_rolls(&self) -> Option<Place<'a>> {
        let mut lists = Vec::new();
        for statement in self.outline.statements() {
            if statement.is_simple() && is_input_or_output(statement) {
                lists.extend(statement.head().names().filter(|name| name.has_parts()));
            }
        }
        let uses_rolls = |statement: Statement<'a>| {
            let names_list = statement.head().names().any(|name| lists.contains(&name));
            names_list && !is_input_or_output(statement)
        };
        self.first_in_search(uses_rolls, Role::Moves)
    }

    /// The number `wrong` in a table, where it stands among the scores of the squares near the move.
    fn table_entry(&self, flaw: &Flaw, wrong: i64) -> Option<Place<'a>> {
        let mut best = None;
        let mut best_fit = 0;
        for table in self.outline.statements().filter(|one| one.is_table()) {
            for entry in table.head().tokens().filter(|token| token.number() == Some(wrong)) {
                let fit = self.fit_of_entry(entry, flaw);
                if fit > 0 && fit >= best_fit {
                    best = Some(Place { line: entry.line(), ..Place::at(table, Role::Table) });
                    best_fit = fit;
                }
            }
        }
        best
    }

    /// How well the neighbours of an entry suit the square on which the move rightly ends.
    fn fit_of_entry(&self, entry: Code, flaw: &Flaw) -> usize {
        let board = self.board;
        let score = |square| i64::from(board.score(square));
        let mut nearby_scores = vec![score(flaw.from), score(board.next(flaw.to))];
        let predecessors = board.squares().filter(|&square| board.next(square) == flaw.to);
        nearby_scores.extend(predecessors.map(score));

        let beside = entry.numbers_beside();
        let matches = beside.iter().filter(|number| nearby_scores.contains(number)).count();
        if beside.contains(&score(flaw.to)) {
            matches
        } else {
            matches * WEIGHT_IF_RIGHT_SCORE_IS_MISSING
        }
    }

    fn first_in_search(
        &self,
        is_wanted: impl Fn(Statement<'a>) -> bool,
        role: Role,
    ) -> Option<Place<'a>> {
        let statement = self.search_statements().find(|&one| is_wanted(one))?;
        Some(Place::at(statement, role))
    }

    fn search_statements(&self) -> impl Iterator<Item = Statement<'a>> {
        self.outline.statements().filter(|&one| is_in_search(one))
    }
}

/// Whether a statement runs again and again, in a function that decides something.
fn is_in_search(statement: Statement) -> bool {
    if statement.is_table() {
        return false;
    }
    let scope = statement.scope();
    if scope.has_recursion() {
        return true;
    }
    let is_in_loop = statement.loops().next().is_some();
    is_in_loop && scope.descendants().any(|one| one.form() == Form::If)
}

/// Whether the moves are made at the site. Otherwise it only fills in an order to be played later.
fn moves_as_it_chooses(site: Statement) -> bool {
    let adds_within = |block: Statement| block.descendants().any(Statement::adds_gain);
    adds_within(site) || site.scope().has_recursion() && adds_within(site.scope())
}

/// The innermost statement whose head includes this offset.
fn innermost_at<'a>(outline: &'a Outline<'a>, offset: usize) -> Option<Statement<'a>> {
    outline.statements().filter(|one| one.head().span().contains(&offset)).last()
}
