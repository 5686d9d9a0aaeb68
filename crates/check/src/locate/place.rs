//! Where a program makes the decision that a flaw is about.
//!
//! Each scene has told which ways every `if` went. A way that is taken in all scenes of one sort
//! and hardly in the others is the decision between them.

use std::collections::HashMap;

use yut_diagnose::survey::{Fault, Flaw, Leak, Obstacle, Scene, Sign, Survey};
use yut_game::{Board, Illegal};

use super::edits::{is_input_or_output, keeps_best};
use super::{Finding, Line, Role, Value};
use crate::outline::{Assignment, COMPARISONS, Code, Form, Outline, Statement};
use crate::steer::{Forcing, Trace, tests};

/// The share of the scenes of a sort in which a way is taken, at the least.
const NEARLY_ALL: f64 = 0.9;
/// The share of the other scenes, at the most. A test for a blue square is also met by right moves.
const HARDLY: f64 = 0.02;
const SELDOM: f64 = 0.15;
const RECORDS: [&str; 2] = ["add", "insert"];

#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub statement: Statement<'a>,
    pub line: usize,
    pub role: Role,
    /// The way that its test goes in the flaw's scene, if that is what shows it.
    pub outcome: Option<bool>,
}

impl Place<'_> {
    pub fn for_flaw(self, index: usize, values: Vec<Value>) -> Line {
        Line {
            line: self.line,
            flaws: vec![index],
            finding: Finding::Place { role: self.role, values },
        }
    }
}

pub struct Coverage<'a> {
    outline: &'a Outline<'a>,
    board: &'a Board,
    survey: &'a Survey,
    traces: &'a HashMap<Scene, Trace>,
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
        let holds_site = |one: &Statement| {
            forcing.offset().is_some_and(|offset| one.head().span().contains(&offset))
        };
        Self {
            outline,
            board,
            survey,
            traces,
            site: outline.statements().filter(holds_site).last(),
        }
    }

    pub fn place(&self, flaw: &Flaw) -> Option<Place<'a>> {
        let spoilt: Vec<_> =
            flaw.spoilt.iter().filter_map(|scene| self.traces.get(scene)).collect();
        let legal =
            self.right_takes(|scene| scene.decoy.is_none() && self.survey.illegal(scene).is_none());
        let refused = |is_sort: fn(Illegal) -> bool| {
            self.right_takes(|scene| {
                scene.decoy.is_none() && self.survey.illegal(scene).is_some_and(is_sort)
            })
        };
        let blocked = refused(|reason| matches!(reason, Illegal::Blocked { .. }));
        let test = |role, one: &[&Trace], others: &[&Trace], most| {
            let (statement, outcome) = self.decision(one, others, most)?;
            Some(Place {
                outcome: (role != Role::Accepts).then_some(outcome),
                ..at(statement, role)
            })
        };
        let collision = || test(Role::Accepts, &blocked, &legal, HARDLY);
        let store = |role, values: &[&str]| {
            self.in_search().find(|&one| stores(one, values)).map(|one| at(one, role))
        };
        let mark = || store(Role::Marks, &["true", "True", "1"]);
        let refusal = || test(Role::Refuses, &spoilt, &legal, HARDLY);
        let detour = || test(Role::Turns, &spoilt, &legal, SELDOM);
        let adding = || self.in_search().find(|&one| adds(one)).map(|one| at(one, Role::Adds));
        let site = || self.site.map(|site| at(site, Role::Chooses));
        match flaw.fault {
            Fault::Refuses(Obstacle::Trail) => mark().or_else(refusal),
            Fault::Refuses(_) => refusal()
                .or_else(|| collision().map(|place| Place { role: Role::Refuses, ..place })),
            Fault::Allows(Illegal::Blocked { .. }) => {
                // A test that notices, and then lets the play go on.
                let notices = test(Role::Notices, &spoilt, &legal, HARDLY);
                notices.or_else(collision).or_else(|| self.comparison()).or_else(site)
            }
            Fault::Allows(_) => {
                let guard = || {
                    test(
                        Role::Accepts,
                        &refused(|reason| !matches!(reason, Illegal::Blocked { .. })),
                        &legal,
                        HARDLY,
                    )
                };
                test(Role::Notices, &spoilt, &legal, HARDLY)
                    .or_else(guard)
                    .or_else(|| self.choice())
                    .or_else(site)
            }
            Fault::Gains { printed, .. } => {
                self.entry(flaw, printed.into()).or_else(detour).or_else(adding)
            }
            Fault::EndsOn(square) => detour()
                .or_else(|| self.entry(flaw, self.board.score(square).into()))
                .or_else(|| self.step()),
            Fault::Leaks(Leak { sign, .. }) => match sign {
                Sign::StaysOccupied(_) => mark(),
                Sign::StaysFree(_) => store(Role::Frees, &["false", "False", "0"]),
                Sign::KeepsPoints => adding(),
                _ if sign.is_pruning() => self.cut(&spoilt, &legal),
                _ => None,
            }
            .or_else(|| {
                self.in_search().find(|one| one.recurses()).map(|call| at(call, Role::Returns))
            }),
        }
    }

    fn right_takes(&self, is_wanted: impl Fn(&Scene) -> bool) -> Vec<&'a Trace> {
        let wanted = self
            .traces
            .iter()
            .filter(|(scene, take)| is_wanted(scene) && self.survey.is_right(scene, take.printed));
        wanted.map(|(_, take)| take).collect()
    }

    /// Each test and way that is taken in `one` sort of scenes, with its share of the `others`.
    fn ways(&self, one: &[&Trace], others: &[&Trace]) -> Vec<(Statement<'a>, bool, f64)> {
        let ways = tests(self.outline).enumerate().flat_map(|test| [(test, true), (test, false)]);
        let shares = ways.filter_map(|((nth, test), outcome)| {
            let share = |traces: &[&Trace]| {
                traces.iter().filter(|take| take.went(nth, outcome)).count() as f64
                    / traces.len().max(1) as f64
            };
            (share(one) >= NEARLY_ALL).then(|| (test, outcome, share(others)))
        });
        shares.collect()
    }

    /// Of several tests that pass one decision on, the one that compares makes it.
    fn decision(
        &self,
        one: &[&Trace],
        others: &[&Trace],
        most: f64,
    ) -> Option<(Statement<'a>, bool)> {
        let telling = self.ways(one, others).into_iter().filter(|&(.., share)| share <= most);
        let best = telling.min_by_key(|&(test, _, share)| {
            (keeps_best(test), (share / HARDLY) as u32, !compares(test))
        });
        best.filter(|&(test, ..)| !keeps_best(test)).map(|(test, outcome, _)| (test, outcome))
    }

    /// A test that leaves the search early, and that no single play meets.
    fn cut(&self, spoilt: &[&Trace], legal: &[&Trace]) -> Option<Place<'a>> {
        let pairs = self.right_takes(|scene| scene.decoy.is_some());
        let in_pairs = self.ways(spoilt, &pairs).into_iter().zip(self.ways(spoilt, legal));
        let leaving =
            in_pairs.filter(|((test, ..), (.., alone))| *alone <= HARDLY && !keeps_best(*test));
        let ((test, outcome, _), _) =
            leaving.min_by(|(one, _), (other, _)| one.2.total_cmp(&other.2))?;
        Some(Place { outcome: Some(outcome), ..at(test, Role::CutsOff) })
    }

    /// What runs again and again: the statements in loops and functions that are no tables.
    fn in_search(&self) -> impl Iterator<Item = Statement<'a>> {
        let is_met = |scope: Statement| {
            scope.has_recursion() || scope.descendants().any(|one| one.form() == Form::If)
        };
        self.outline.statements().filter(move |one| {
            !one.is_table()
                && (one.loops().next().is_some() || one.scope().has_recursion())
                && is_met(one.scope())
        })
    }

    /// With no move ever refused, the last test that looks like one for an occupied square.
    fn comparison(&self) -> Option<Place<'a>> {
        let refuses = |test: &Statement| {
            test.looks_at_the_board() && test.descendants().any(Statement::is_jump)
        };
        self.in_search().filter(refuses).last().map(|test| at(test, Role::Accepts))
    }

    /// In a program that plays a whole order, the loop over its turns takes up each piece.
    fn choice(&self) -> Option<Place<'a>> {
        let is_recursive = self.site.is_some_and(|site| {
            site.descendants().any(adds)
                || site.scope().descendants().any(adds) && site.scope().has_recursion()
        });
        let turns =
            self.in_search().find(|&one| adds(one))?.loops().next().filter(|_| !is_recursive)?;
        Some(at(turns, Role::Chooses))
    }

    /// The first use of the rolls in the search.
    fn step(&self) -> Option<Place<'a>> {
        let reads =
            self.outline.statements().filter(|&one| one.is_simple() && is_input_or_output(one));
        let read: Vec<_> =
            reads.flat_map(|one| one.head().names()).filter(|name| name.has_parts()).collect();
        let uses_roll = |one: &Statement| {
            !is_input_or_output(*one) && one.head().names().any(|name| read.contains(&name))
        };
        self.in_search().find(uses_roll).map(|one| at(one, Role::Moves))
    }

    /// The number in a table that stands among the scores of the move's squares and their neighbours.
    fn entry(&self, flaw: &Flaw, wrong: i64) -> Option<Place<'a>> {
        let score = |square| i64::from(self.board.score(square));
        let around = self
            .board
            .squares()
            .filter(|&square| self.board.next(square) == flaw.to)
            .chain([flaw.from, self.board.next(flaw.to)]);
        let around: Vec<_> = around.map(score).collect();
        let tables = self.outline.statements().filter(|one| one.is_table());
        let entries =
            tables.flat_map(|table| table.head().tokens().map(move |token| (table, token)));
        let worth = |token: Code| {
            let beside = [token.previous().previous(), token.next().next()].map(Code::number);
            let skips = !beside.contains(&Some(score(flaw.to)));
            beside.iter().flatten().filter(|number| around.contains(number)).count()
                * (1 + usize::from(skips))
        };
        let (table, token) = entries
            .filter(|(_, token)| token.number() == Some(wrong))
            .max_by_key(|&(_, token)| worth(token))?;
        (worth(token) > 0).then(|| Place { line: token.line(), ..at(table, Role::Table) })
    }
}

fn at(statement: Statement, role: Role) -> Place {
    Place { statement, line: statement.head().line(), role, outcome: None }
}

fn compares(test: Statement) -> bool {
    let is_flag = |test: &Code| {
        test.len() <= 2
            || test.last().is(&["true", "false", "True", "False", "None", "null"])
            || test.last().number().is_some_and(|number| number <= 1) && test.len() <= 4
    };
    let looks = |test: &Code| test.has(&COMPARISONS) || test.has(&["[", "in", "&", "."]);
    test.condition()
        .is_some_and(|condition| condition.tests().iter().any(|test| looks(test) && !is_flag(test)))
}

/// Whether it puts one of these values into an array. To add to a set is to put in `true`.
fn stores(statement: Statement, values: &[&str]) -> bool {
    let records = values.contains(&"true")
        && statement.is_simple()
        && statement.head().word(1) == "."
        && RECORDS.contains(&statement.head().word(2));
    records
        || statement
            .assignments()
            .iter()
            .any(|one| one.stores() && one.is_plain() && one.value.is(values))
}

/// Whether it adds something that is no constant to a plain variable, or passes such a sum on.
fn adds(statement: Statement) -> bool {
    let is_sum = |one: &Assignment| {
        one.operator.is(&["+="])
            && !one.stores()
            && one.value.number().is_none()
            && one.value.has(&["[", "."])
    };
    let arguments = statement.recursive_arguments().unwrap_or_default();
    statement.assignments().iter().any(is_sum)
        || arguments.iter().any(|argument| {
            argument.split_once(&["+"]).is_some_and(|(.., gain)| gain.number().is_none())
        })
}
