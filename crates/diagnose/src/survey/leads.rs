//! From a model to its leads, each told by a move that was seen to go wrong.

use fastrand::Rng;

use super::fit::{Evidence, unexplained};
use super::flaw::{self, Games, Sighting, Trial};
use super::model::Model;
use super::{Fault, Flaw, Obstacle, ScenePlayer};
use crate::truth::Truth;

/// Of each flaw, so many moves are tested. A report names no more.
const TESTED_MOVES: usize = 7;

/// `may_play` is false if the copy has already failed to play scenes.
pub async fn leads(
    truth: &Truth,
    right: &Model,
    model: &Model,
    evidence: &Evidence,
    copy: &mut impl ScenePlayer,
    may_play: bool,
) -> Vec<Flaw> {
    let explains_all = unexplained(model, evidence).is_empty();
    let is_imitation = !explains_all && !model.is_simple();
    let needs_trials = !explains_all || !model.is_simple();

    let mut leads = Vec::new();
    for beliefs in flaw::groups(model) {
        let games = Games::new(truth, right, model, &beliefs);
        let mut spoilt = Vec::new();
        for (scene, printed) in evidence {
            if games.is_spoilt(scene) && model.play(scene).gives(*printed) {
                spoilt.push(scene.clone());
            }
        }
        let mut sightings = games.sightings(&spoilt);
        if is_imitation {
            sightings.iter_mut().for_each(forget_obstacle);
        }
        if needs_trials {
            let seen = if may_play { seen(&games, model, &sightings, copy).await } else { None };
            match seen {
                Some(seen) => sightings = seen,
                None if is_imitation => continue,
                None => {}
            }
        }
        let Some(mut lead) = games.flaw(beliefs, &sightings, spoilt) else { continue };
        // A name claims more than its scenes do, so it is given only if no scene is left over.
        if !explains_all {
            lead.mistake = None;
        }
        leads.push(lead);
    }
    leads
}

/// That a move is refused can be seen. What is in its way is only the model's word.
fn forget_obstacle(sighting: &mut Sighting) {
    if let Fault::Refuses(obstacle) = &mut sighting.fault {
        *obstacle = Obstacle::Nothing;
    }
}

/// Those of the first sightings that pass their trials. `None` if these could not be played.
async fn seen(
    games: &Games<'_>,
    model: &Model,
    sightings: &[Sighting],
    copy: &mut impl ScenePlayer,
) -> Option<Vec<Sighting>> {
    let mut rng = Rng::with_seed(0);
    let tested = sightings.iter().take(TESTED_MOVES);
    let trials: Vec<_> = tested.map(|one| Trial::new(one, games.completing(), &mut rng)).collect();
    let scenes: Vec<_> = trials.iter().flat_map(Trial::scenes).cloned().collect();
    let mut printed = copy.play(&scenes).await.ok()?.into_iter();

    let mut seen = Vec::new();
    for (sighting, trial) in sightings.iter().zip(&trials) {
        let own: Vec<_> = printed.by_ref().take(trial.scenes().count()).collect();
        if trial.is_passed(model, &own) {
            seen.push(sighting.clone());
        }
    }
    log::info!("{} of {} wrong moves were seen again", seen.len(), trials.len());
    Some(seen)
}
