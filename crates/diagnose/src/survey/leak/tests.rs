//! Searches with right rules, which are so slow that they get the fewest runs.

use std::convert::Infallible;

use rustc_hash::{FxHashMap, FxHashSet};
use yut_game::Game;

use super::openings::{Opening, Plays, sorted};
use super::{Contest, Decoys, Sign};
use crate::probe::hard_inputs;
use crate::survey::model::Model;
use crate::survey::{Branches, Fault, Findings, Printed, Quota, Scene, ScenePlayer};
use crate::{Catalogue, Examinee, Pass, Question, Verdict};

#[derive(Clone, Copy)]
enum ShortCut {
    None,
    /// It cuts a play that cannot win if each roll gains at most this.
    Bound(fn(u8) -> i32),
    /// It cuts a play whose key it has seen with as many points.
    Memo(fn(&Model, &Opening) -> (usize, [u32; 4])),
}

#[derive(Clone)]
struct Search {
    model: Model,
    short_cut: ShortCut,
    has_untried_code: bool,
    runs_in_time: usize,
}

impl Search {
    fn new(catalogue: &Catalogue, short_cut: ShortCut) -> Self {
        let model = Model::new(&catalogue.truth, Vec::new());
        Self { model, short_cut, has_untried_code: false, runs_in_time: usize::MAX }
    }

    fn best(&self, rolls: &[u8], is_allowed: impl Fn(&[u8]) -> bool) -> i64 {
        let plays = Plays { model: &self.model, rolls: rolls.try_into().unwrap() };
        let mut best = 0;
        let mut seen = FxHashMap::default();
        plays.walk(&plays.start(), &mut |opening| {
            if !is_allowed(opening.pieces()) {
                return false;
            }
            let total = opening.total();
            if opening.is_whole() {
                best = best.max(total);
            }
            match self.short_cut {
                ShortCut::None => true,
                ShortCut::Bound(gain) => {
                    total + rolls[opening.turns..].iter().copied().map(gain).sum::<i32>() > best
                }
                ShortCut::Memo(key) => {
                    let known = seen.entry(key(&self.model, opening)).or_insert(-1);
                    total > std::mem::replace(known, total.max(*known))
                }
            }
        });
        best.into()
    }

    fn findings(mut self, catalogue: &Catalogue) -> Findings {
        let survey = pollster::block_on(catalogue.survey(&mut self)).unwrap();
        let quota = |_: &Self| Quota { trusted: 0, most: 500 };
        let mut copy = self.clone();
        let confirmed = catalogue.confirm(&survey, &mut copy, &[], &mut self, quota);
        pollster::block_on(confirmed).unwrap().unwrap()
    }

    fn pass(self, catalogue: &Catalogue) -> Pass {
        let findings = self.findings(catalogue);
        assert!(findings.is_trusted);
        let Verdict::Passed(pass) = findings.verdict else { panic!("{findings:?}") };
        pass
    }
}

impl ScenePlayer for Search {
    type Error = ();

    async fn play(&mut self, scenes: &[Scene]) -> Result<Vec<Printed>, ()> {
        let printed = |scene: &Scene| {
            let decoy = scene.decoy.as_ref();
            let real =
                &scene.pieces[..decoy.and_then(|one| one.joins).unwrap_or(scene.pieces.len())];
            Some(self.best(&scene.rolls, |pieces| {
                real.starts_with(pieces) || decoy.is_some_and(|one| one.pieces.starts_with(pieces))
            }))
        };
        Ok(scenes.iter().map(printed).collect())
    }

    fn decoys(&self) -> Decoys {
        Decoys::Any
    }

    fn branches(&self) -> Branches {
        let compares_plays = !matches!(self.short_cut, ShortCut::None);
        Branches { compares_plays, has_untried_code: self.has_untried_code }
    }
}

impl Examinee for Search {
    type Fault = Infallible;

    async fn ask(&mut self, questions: &[Question]) -> Result<Vec<i64>, Infallible> {
        let answered = &questions[..questions.len().min(self.runs_in_time)];
        self.runs_in_time -= answered.len();
        Ok(answered.iter().map(|question| self.best(&question.rolls, |_| true)).collect())
    }
}

fn catalogue() -> Catalogue {
    Catalogue::new(&Game::standard()).unwrap()
}

fn squares(opening: &Opening) -> [u32; 4] {
    opening.position().map(|square| square.0.into())
}

#[test]
fn an_unsound_search_is_caught_in_few_runs_and_gets_a_pair_on_the_failing_rolls() {
    let catalogue = catalogue();
    let by_scores: fn(&Model, &Opening) -> _ = |model, opening| {
        (opening.turns, sorted(opening.squares.map(|square| model.game.board().score(square))))
    };
    for (name, short_cut) in [
        ("39 a turn", ShortCut::Bound(|_| 39)),
        ("39 for a 5", ShortCut::Bound(|roll| if roll == 5 { 39 } else { 40 })),
        ("39 for a 3", ShortCut::Bound(|roll| if roll == 3 { 39 } else { 40 })),
        ("scores for squares", ShortCut::Memo(by_scores)),
        ("no turn", ShortCut::Memo(|_, opening| (0, squares(opening)))),
        ("no turn, with the total", ShortCut::Memo(|_, one| (one.total() as usize, squares(one)))),
        ("no route", ShortCut::Memo(|_, opening| (opening.turns, opening.steps.map(u32::from)))),
    ] {
        let Findings { verdict, flaws, unexplained, .. } =
            Search::new(&catalogue, short_cut).findings(&catalogue);
        let Verdict::Failed(failure) = verdict else { panic!("{name} passes") };
        let [flaw] = &flaws[..] else { panic!("{name}: {flaws:?}") };
        let Fault::Leaks(leak) = &flaw.fault else { panic!("{name}: {flaw:?}") };
        assert!(failure.answers.len() <= 12, "{name}");
        assert_eq!(failure.counterexample.rolls, flaw.scene.rolls, "{name}");
        assert_eq!(leak.alone, Some(failure.counterexample.expected as i32), "{name}");
        assert_eq!((leak.sign, unexplained), (Sign::HasRival, 0), "{name}");
    }
}

#[test]
fn only_a_search_that_compares_plays_waits_for_thousands_of_pairs() {
    let catalogue = catalogue();
    for (short_cut, pairs) in [
        (ShortCut::None, 300..800),
        (ShortCut::Bound(|_| 40), 3000..4500),
        (ShortCut::Memo(|_, opening| (opening.turns, squares(opening))), 3000..4500),
    ] {
        let pass = Search::new(&catalogue, short_cut).pass(&catalogue);
        assert!(pairs.contains(&pass.pairs), "{}", pass.pairs);
        assert_eq!((pass.inputs, pass.is_thin), (8, false));
    }
}

#[test]
fn the_shortest_pass_rules_out_every_mistake_that_the_probes_do() {
    let catalogue = catalogue();
    let pass = Search::new(&catalogue, ShortCut::None).pass(&catalogue);
    let probes = catalogue.probes().inputs;
    let mut left = catalogue.mistakes().to_vec();
    left.retain(|mistake| !pass.ruled_out.contains(mistake));
    left.retain(|&mistake| catalogue.exposes(mistake, &probes).unwrap().contains(&true));
    assert_eq!(left, []);
}

#[test]
fn a_pass_is_thin_if_time_cuts_it_short_of_the_runs_that_it_needs() {
    let catalogue = catalogue();
    for (has_untried_code, runs_in_time, expected) in
        [(false, 7, (7, true)), (true, 27, (27, true)), (true, 500, (28, false))]
    {
        let plain = Search::new(&catalogue, ShortCut::None);
        let pass = Search { has_untried_code, runs_in_time, ..plain }.pass(&catalogue);
        assert_eq!((pass.inputs, pass.is_thin), expected);
    }
}

#[test]
fn each_hard_input_is_another_and_has_a_single_best_play() {
    let model = Model::new(&catalogue().truth, Vec::new());
    let inputs: FxHashSet<_> = hard_inputs().into_iter().collect();
    assert_eq!(inputs.len(), 1000);
    for rolls in inputs {
        assert_eq!(Contest::new(&model, &rolls).unwrap().plays.best(2).len(), 1, "{rolls:?}");
    }
}
