//! From what a program printed for each scene to the game that it plays.
//!
//! Beliefs are added one at a time, each time the one that explains the most further scenes. A
//! misread rule explains more than any slip within it, so it is preferred where it is true.

mod suggestions;

use std::cmp::Reverse;

use rayon::prelude::*;

use super::deviation::Deviation;
use super::model::{Belief, Model};
use super::scene::{Course, PIECES, Printed, Scene};
use crate::Mistake::{self, *};
use crate::mistake::rarity::Bits;
use crate::probe::inputs::spread;
use crate::truth::Truth;

/// More beliefs than this are no game. The program then plays something other than it is told, as
/// when it sorts its pieces.
const MOST_BELIEFS: usize = 80;
/// A round takes its suggestions from this many unexplained scenes, and from more if the round
/// before it found nothing.
const SOURCES: usize = 6;
const SOURCES_IF_STUCK: usize = 4 * SOURCES;
/// This many of a round's best candidates are tried again in the next.
const CARRIED: usize = 150;
/// After this many beliefs, the whole catalogue is tried only when nothing else helps.
const THOROUGH_BELIEFS: usize = 4;
/// Some belief explains any one scene, so a candidate must gain at least this many.
const LEAST_WORTH: usize = 2;
/// A true belief can spoil a scene in which two bugs cancel. Two wrong scores often do, so a
/// candidate may lose one scene for this many that it explains.
const EXPLAINED_PER_LOST: usize = 2;
/// Two bugs seldom cancel in what is legal, so losing such a scene takes many more.
const EXPLAINED_PER_CONTRADICTED: usize = 20;
/// A deviation counts as rarer than any known mistakes, so that a name wins a tie.
const DEVIATION_RARITY: Bits = 100;
/// Some piece may happen to stand on one spot in all the scenes, so a deviation that blames such a
/// piece loses a tie with any other.
const BLOCKED_BY_RARITY: Bits = DEVIATION_RARITY + 1;

pub type Evidence = [(Scene, Printed)];

/// Beliefs that are added together: one, or a mistake and its style.
type Candidate = Vec<Belief>;

pub fn unexplained<'a>(model: &Model, evidence: &'a Evidence) -> Vec<&'a (Scene, Printed)> {
    evidence.iter().filter(|(scene, printed)| !model.play(scene).gives(*printed)).collect()
}

/// `known` are the mistakes that a person might make.
pub fn fit(
    truth: &Truth,
    known: &[Mistake],
    evidence: &Evidence,
    has_time: &dyn Fn() -> bool,
) -> Model {
    let mut model = Model::new(truth, Vec::new());
    let mut carried = Vec::new();
    let mut is_stuck = false;
    while model.beliefs.len() < MOST_BELIEFS && has_time() {
        let failing = unexplained(&model, evidence);
        if failing.is_empty() {
            break;
        }
        let round = Round { truth, model: &model, evidence, failing };
        let mut candidates = round.suggestions(if is_stuck { SOURCES_IF_STUCK } else { SOURCES });
        candidates.append(&mut carried);
        if is_stuck || model.beliefs.len() < THOROUGH_BELIEFS {
            candidates.extend(catalogue(known));
        }
        carried = round.best_of(candidates);

        match carried.first() {
            Some(best) => {
                log::debug!("{} scenes are unexplained; adding {best:?}", round.failing.len());
                model = model.with(truth, best);
                is_stuck = false;
            }
            None if is_stuck => break,
            None => is_stuck = true,
        }
    }
    let model = without_needless(truth, model, evidence);
    if keeps_stuck_plays(&model, evidence) {
        model.with(truth, &[Belief::Known(StuckPlayCounts)])
    } else {
        model
    }
}

/// The choice of the next belief for a model.
struct Round<'a> {
    truth: &'a Truth,
    model: &'a Model,
    evidence: &'a Evidence,
    /// The part of the evidence that the model does not explain.
    failing: Vec<&'a (Scene, Printed)>,
}

impl Round<'_> {
    /// The beliefs that would each explain one of so many failing scenes.
    fn suggestions(&self, scenes: usize) -> Vec<Candidate> {
        let sources: Vec<_> = spread(&self.failing, scenes).collect();
        let beliefs =
            sources.par_iter().flat_map_iter(|(scene, printed)| self.explaining(scene, *printed));
        beliefs.map(|belief| vec![belief]).collect()
    }

    fn explaining(&self, scene: &Scene, printed: Printed) -> Vec<Belief> {
        let mut beliefs = suggestions::for_scene(self.model, scene, printed);
        beliefs.retain(|&belief| self.model.with(self.truth, &[belief]).play(scene).gives(printed));
        beliefs
    }

    /// The candidates that are worth most, and of equal ones the likeliest first.
    fn best_of(&self, mut candidates: Vec<Candidate>) -> Vec<Candidate> {
        candidates.sort_unstable();
        candidates.dedup();
        let mut ranked: Vec<_> = candidates
            .into_par_iter()
            .filter_map(|candidate| Some((self.worth(&candidate)?, candidate)))
            .collect();
        ranked.sort_by_cached_key(|(worth, candidate)| {
            (Reverse(*worth), rarity(self.truth, candidate))
        });
        ranked.into_iter().take(CARRIED).map(|(_, candidate)| candidate).collect()
    }

    /// How many more scenes the model explains with a candidate, if that is no accident.
    fn worth(&self, candidate: &[Belief]) -> Option<usize> {
        let new = self.model.with(self.truth, candidate);
        let explained =
            self.failing.iter().filter(|(scene, printed)| new.play(scene).gives(*printed)).count();
        if explained < LEAST_WORTH {
            return None;
        }
        // A scene is lost if it was explained and no longer is. It is also contradicted if either
        // model refuses its play.
        let mut lost = 0;
        let mut contradicted = 0;
        for (scene, printed) in self.evidence {
            let new_course = new.play(scene);
            if new_course.gives(*printed) {
                continue;
            }
            let old_course = self.model.play(scene);
            if !old_course.gives(*printed) {
                continue;
            }
            lost += 1;
            if new_course.total().is_none() || old_course.total().is_none() {
                contradicted += 1;
            }
            if EXPLAINED_PER_LOST * lost > explained
                || EXPLAINED_PER_CONTRADICTED * contradicted > explained
            {
                return None;
            }
        }
        let worth = explained - lost;
        (worth >= LEAST_WORTH && self.gives_a_score(&new)).then_some(worth)
    }

    /// A game in which no play scores explains every scene that printed no score, and nothing else.
    fn gives_a_score(&self, model: &Model) -> bool {
        let mut scored = self.evidence.iter().filter(|(_, printed)| matches!(printed, Some(1..)));
        scored.any(|(scene, printed)| model.play(scene).gives(*printed))
    }
}

/// Each known mistake, and some also with the style that changes what they do.
fn catalogue(known: &[Mistake]) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for &mistake in known {
        candidates.push(vec![Belief::Known(mistake)]);
        let style = match mistake {
            FortyNotShared | CentreNotShared => ShortcutsShareForty,
            SameScoreCollides | TwoThirtiesCollide | InnerThirtyIsBlue | OneStepShort => {
                TestsBeforeLeaving
            }
            _ => continue,
        };
        candidates.push(vec![Belief::Known(mistake), Belief::Known(style)]);
    }
    candidates
}

/// Whether a scene can show a mistake. None shows a misread input, or a piece that it never moves.
pub fn shows_in_one_play(truth: &Truth, mistake: Mistake) -> bool {
    if !mistake.is_rule() {
        return true;
    }
    let believed = truth.believing(&[mistake]);
    believed.reads_rightly() && believed.game.pieces() <= PIECES
}

fn rarity(truth: &Truth, candidate: &[Belief]) -> Bits {
    let each = |belief: &Belief| match belief {
        Belief::Known(mistake) => mistake.rarity(truth.game.board()),
        Belief::Seen(Deviation::BlockedBy(..)) => BLOCKED_BY_RARITY,
        Belief::Seen(_) => DEVIATION_RARITY,
    };
    candidate.iter().map(each).sum()
}

/// A later belief may explain all that an earlier one did.
fn without_needless(truth: &Truth, mut model: Model, evidence: &Evidence) -> Model {
    let failing = unexplained(&model, evidence).len();
    for belief in model.beliefs.clone().into_iter().rev() {
        let fewer = model.without(truth, &[belief]);
        if unexplained(&fewer, evidence).len() <= failing {
            model = fewer;
        }
    }
    model
}

/// Whether the program mostly prints the points so far for a play that it refuses.
fn keeps_stuck_plays(model: &Model, evidence: &Evidence) -> bool {
    let mut kept = 0;
    let mut dropped = 0;
    for (scene, printed) in evidence {
        // With no points so far, keeping the play and dropping it print the same.
        if let Course::Refused { total: 1.., .. } = model.play(scene) {
            match printed {
                Some(1..) => kept += 1,
                _ => dropped += 1,
            }
        }
    }
    kept > dropped
}
