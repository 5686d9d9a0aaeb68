//! Where a program makes the decision that a flaw is about.
//!
//! The trace of a scene tells which branches of each `if` were taken. Suppose that one branch is
//! taken in nearly all scenes in which a piece is blocked, and in hardly any legal scene. Then that
//! `if` is the program's test for an occupied square.
//!
//! The notes of a watched play tell more, so this serves the languages that take none.

#[cfg(test)]
mod tests;

use std::collections::HashMap;

use yut_diagnose::survey::{Fault, Flaw, Scene, Survey};
use yut_game::Illegal;

use super::{Finding, Line, Role};
use crate::outline::{Outline, Statement};
use crate::steer::{self, Trace};

/// A branch is typical of some scenes if at least this share of them take it.
const NEARLY_ALL: f64 = 0.9;
/// A typical branch stands out if at most this share of the legal scenes take it too.
const HARDLY: f64 = 0.02;
/// The limit is looser for a move that goes astray, as right moves also pass a test for a blue square.
const SELDOM: f64 = 0.15;

#[derive(Clone, Copy)]
pub struct Place {
    pub line: usize,
    pub role: Role,
}

impl Place {
    pub fn line(self) -> Line {
        Line::new(self.line, Finding::Place { role: self.role, values: Vec::new() })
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

    fn place(self, role: Role) -> Place {
        Place { line: self.test.head().line(), role }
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
    traces: &'a HashMap<Scene, Trace>,
    right: RightTraces<'a>,
}

impl<'a> Coverage<'a> {
    pub fn new(
        outline: &'a Outline<'a>,
        survey: &'a Survey,
        traces: &'a HashMap<Scene, Trace>,
    ) -> Self {
        Self { outline, traces, right: RightTraces::among(traces, survey) }
    }

    /// The test to look at for a flaw, if one stands out.
    pub fn place(&self, flaw: &Flaw) -> Option<Place> {
        let spoilt: Vec<_> =
            flaw.spoilt.iter().filter_map(|scene| self.traces.get(scene)).collect();
        match flaw.fault {
            Fault::Refuses(_) => self.refusal(&spoilt),
            Fault::Allows(Illegal::Blocked { .. }) => {
                self.ignored_test(&spoilt).or_else(|| self.rule_test(&self.right.blocked))
            }
            Fault::Allows(_) => {
                self.ignored_test(&spoilt).or_else(|| self.rule_test(&self.right.forbidden))
            }
            Fault::Gains { .. } | Fault::EndsOn(_) => self.detour(&spoilt),
            Fault::Leaks(_) => self.pruning_test(&spoilt),
        }
    }

    /// The test that throws the legal move out.
    fn refusal(&self, spoilt: &[&Trace]) -> Option<Place> {
        Some(self.deciding_branch(spoilt, HARDLY)?.place(Role::Refuses))
    }

    /// A test that notices the illegal move, and then lets the play go on.
    fn ignored_test(&self, spoilt: &[&Trace]) -> Option<Place> {
        Some(self.deciding_branch(spoilt, HARDLY)?.place(Role::Notices))
    }

    /// A test that treats the move unlike those that go right.
    fn detour(&self, spoilt: &[&Trace]) -> Option<Place> {
        Some(self.deciding_branch(spoilt, SELDOM)?.place(Role::Turns))
    }

    /// The test with which the program rightly refuses these scenes.
    fn rule_test(&self, refused: &[&Trace]) -> Option<Place> {
        Some(self.deciding_branch(refused, HARDLY)?.place(Role::Accepts))
    }

    /// A test that leaves the search early, and that no single play meets.
    fn pruning_test(&self, spoilt: &[&Trace]) -> Option<Place> {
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
                if is_typical && stands_out && !test.keeps_best() {
                    branches.push(branch);
                }
            }
        }
        branches
    }
}
