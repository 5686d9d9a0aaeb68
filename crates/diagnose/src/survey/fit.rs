//! From what a program printed for each scene to the game that it plays.
//!
//! Beliefs are added one at a time, each time the one that explains the most further scenes. A
//! misread rule explains more than any slip within it, so it is preferred where it is true.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::deviation::{Deviation, suggested_by};
use super::model::{Belief, Model};
use super::scene::{Course, PIECES, Printed, Scene};
use crate::Mistake::{self, *};
use crate::probe::inputs::spread;
use crate::truth::Truth;

/// More than this is no game. The program does not play what we name, as when it sorts its pieces.
pub const MOST_BELIEFS: usize = 80;
/// Unexplained scenes that each round takes its suggestions from.
const SOURCES: usize = 6;
/// Candidates that are carried from one round to the next.
const CARRIED: usize = 150;
/// After so many beliefs the whole catalogue is tried only when nothing else helps.
const THOROUGH_ROUNDS: usize = 4;

pub type Evidence = [(Scene, Printed)];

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
    let (mut model, mut carried, mut is_stuck) = (Model::new(truth, Vec::new()), Vec::new(), false);
    while model.beliefs.len() < MOST_BELIEFS && has_time() {
        let failing = unexplained(&model, evidence);
        if failing.is_empty() {
            break;
        }
        let is_thorough = is_stuck || model.beliefs.len() < THOROUGH_ROUNDS;
        let sources = spread(&failing, if is_stuck { 4 * SOURCES } else { SOURCES });
        let mut candidates: Vec<_> = sources
            .collect::<Vec<_>>()
            .par_iter()
            .flat_map_iter(|(scene, printed)| {
                let explains =
                    |belief: &Belief| model.with(truth, &[*belief]).play(scene).gives(*printed);
                suggested_by(&model, scene, *printed)
                    .into_iter()
                    .filter(explains)
                    .map(|belief| vec![belief])
                    .collect::<Vec<_>>()
            })
            .collect();
        candidates.extend(carried);
        candidates.extend(catalogue(known).filter(|_| is_thorough));
        candidates.sort_unstable();
        candidates.dedup();

        let worth = |candidate: Vec<Belief>| {
            Some((worth(&model, &model.with(truth, &candidate), &failing, evidence)?, candidate))
        };
        let mut ranked: Vec<_> = candidates.into_par_iter().filter_map(worth).collect();
        ranked.sort_by_cached_key(|(worth, candidate)| (Reverse(*worth), rarity(truth, candidate)));
        carried = ranked.into_iter().take(CARRIED).map(|(_, candidate)| candidate).collect();
        let Some(best) = carried.first() else {
            if std::mem::replace(&mut is_stuck, true) {
                break;
            }
            continue;
        };
        log::debug!("{} scenes are unexplained; adding {best:?}", failing.len());
        (model, is_stuck) = (model.with(truth, best), false);
    }
    let model = without_needless(truth, model, evidence);
    if keeps_stuck_plays(&model, evidence) {
        model.with(truth, &[Belief::Known(StuckPlayCounts)])
    } else {
        model
    }
}

/// Each mistake that a single play can show, and some with the style that changes what they do.
fn catalogue(known: &[Mistake]) -> impl Iterator<Item = Vec<Belief>> {
    let with_style = known.iter().filter_map(|&mistake| match mistake {
        FortyNotShared | CentreNotShared => Some(vec![mistake, ShortcutsShareForty]),
        SameScoreCollides | TwoThirtiesCollide | InnerThirtyIsBlue | OneStepShort => {
            Some(vec![mistake, TestsBeforeLeaving])
        }
        _ => None,
    });
    let all = known.iter().map(|&mistake| vec![mistake]).chain(with_style);
    all.map(|mistakes| mistakes.into_iter().map(Belief::Known).collect())
}

pub fn shows_in_one_play(truth: &Truth, mistake: Mistake) -> bool {
    let believed = mistake.is_rule().then(|| truth.believing(&[mistake]));
    believed.is_none_or(|believed| believed.reads_rightly() && believed.game.pieces() <= PIECES)
}

/// How many more scenes the new model explains, if that is no accident.
fn worth(
    old: &Model,
    new: &Model,
    failing: &[&(Scene, Printed)],
    evidence: &Evidence,
) -> Option<usize> {
    let explained =
        failing.iter().filter(|(scene, printed)| new.play(scene).gives(*printed)).count();
    // Lost scenes were explained and no longer are. Contradicted are those that either model refuses.
    let (mut lost, mut contradicted) = (0, 0);
    for (scene, printed) in evidence.iter().take_while(|_| explained > 1) {
        let course = new.play(scene);
        if !course.gives(*printed) && old.play(scene).gives(*printed) {
            // Two wrong scores often cancel. That two bugs agree on what is legal is rare.
            lost += 1;
            contradicted +=
                usize::from(course.total().is_none() || old.play(scene).total().is_none());
            if 20 * contradicted > explained || 2 * lost > explained {
                return None;
            }
        }
    }
    Some(explained - lost).filter(|&worth| worth > 1)
}

/// Of two that explain as much, the one with a name goes first.
fn rarity(truth: &Truth, candidate: &[Belief]) -> u32 {
    let each = |belief: &Belief| match belief {
        Belief::Known(mistake) => mistake.rarity(truth.game.board()),
        // A piece that happens to stand somewhere in all the scenes is not their cause.
        Belief::Seen(Deviation::BlockedBy(..)) => 101,
        Belief::Seen(_) => 100,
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

/// Whether it mostly prints the points so far for a play that it refuses.
fn keeps_stuck_plays(model: &Model, evidence: &Evidence) -> bool {
    let refused = evidence
        .iter()
        .filter(|(scene, _)| matches!(model.play(scene), Course::Refused { total: 1.., .. }));
    let (kept, dropped): (Vec<_>, Vec<_>) =
        refused.partition(|(_, printed)| printed.is_some_and(|printed| printed > 0));
    kept.len() > dropped.len()
}
