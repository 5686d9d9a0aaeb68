//! Reads the rules off a program that can be held to one play, on the standard game.
//!
//! ```text
//! survey:   play the planned scenes (plan) → the game that explains them (fit) → leads (flaw)
//! confirm:  each lead must predict wrong answers of the untouched program (confirm)
//!           answers that the game does not give are put down to a pair of plays (pairs, leak)
//!           and all of it makes the verdict (findings)
//! ```

mod confirm;
mod deviation;
mod findings;
mod fit;
mod flaw;
mod leak;
mod model;
mod pairs;
mod plan;
mod scene;
#[cfg(test)]
mod tests;

use fastrand::Rng;

use crate::Catalogue;
pub use crate::probe::inputs::spread;
pub use findings::{Findings, Runs};
use fit::unexplained;
use flaw::Games;
pub use flaw::{Fault, Flaw, Obstacle};
pub use leak::{Decoys, Leak, Sign};
use model::{Belief, Model};
pub use scene::{Decoy, PIECES, Printed, Scene, TURNS};

/// Times that the model is tested on new scenes, and fitted again.
const ROUNDS: usize = 3;
/// Of so many scenes, one may stay unexplained for a model to be worth confirming at all.
const NOISE: usize = 8;

/// A copy of a program that can be held to one play.
#[expect(async_fn_in_trait, reason = "a browser's futures cannot be `Send`")]
pub trait ScenePlayer {
    /// What it prints for each scene, or `None` if that cannot be had in time.
    async fn play(&self, scenes: &[Scene]) -> Option<Vec<Printed>>;

    fn decoys(&self) -> Decoys;

    /// Whether some of the program is switched off in the copy, so that no scene shows a bug there.
    fn is_partial(&self) -> bool {
        false
    }
}

/// What the scenes show, before the untouched program is asked.
#[derive(Clone, Debug)]
pub struct Survey {
    pub evidence: Vec<(Scene, Printed)>,
    pub leads: Vec<Flaw>,
    right: Model,
    model: Model,
}

#[doc(hidden)]
impl Catalogue {
    /// `None` if the copy does not play any game.
    pub async fn survey(
        &self,
        steered: &impl ScenePlayer,
        has_time: &dyn Fn() -> bool,
    ) -> Option<Survey> {
        let (truth, mut rng) = (&self.truth, Rng::with_seed(0));
        let right = Model::new(truth, Vec::new());
        let (mut scenes, mut evidence, mut model) =
            (plan::scenes(&right), Vec::new(), right.clone());
        for round in 0..=ROUNDS {
            // Later rounds only refine what the first has shown.
            let Some(printed) = steered.play(&scenes).await else { break };
            let known = evidence.len();
            evidence.extend(scenes.into_iter().zip(printed));
            let surprises = unexplained(&model, &evidence[known..]).len();
            log::info!("{surprises} of {} scenes were not as expected", evidence.len() - known);
            if surprises == 0 {
                break;
            }
            let mut known = self.candidates().plausible();
            known.retain(|&mistake| fit::shows_in_one_play(truth, mistake));
            model = fit::fit(truth, &known, &evidence, has_time);
            log::info!("its game is {:?}", model.beliefs);
            if NOISE * unexplained(&model, &evidence).len() > evidence.len() || round == ROUNDS {
                break;
            }
            scenes = self.further_scenes(&right, &model, &evidence, &mut rng);
        }

        let failing = unexplained(&model, &evidence).len();
        log::info!("{failing} of {} scenes are unexplained", evidence.len());
        if evidence.is_empty() || NOISE * failing > evidence.len() {
            return None;
        }
        let lead = |beliefs: Vec<Belief>| {
            let games = Games::new(truth, &right, &model, &beliefs);
            let shown = evidence.iter().filter(|(scene, printed)| {
                games.is_spoilt(scene) && model.play(scene).gives(*printed)
            });
            let flaw = games.flaw(beliefs, shown.map(|(scene, _)| scene.clone()).collect())?;
            // A name claims more than its scenes do, so it is given only if no scene is left over.
            Some(Flaw { mistake: flaw.mistake.filter(|_| failing == 0), ..flaw })
        };
        let leads = flaw::groups(&model).into_iter().filter_map(lead).collect();
        Some(Survey { evidence, leads, right, model })
    }

    /// For each flaw its shortest scene, and other endings of those that few scenes bear out.
    fn further_scenes(
        &self,
        right: &Model,
        model: &Model,
        evidence: &fit::Evidence,
        rng: &mut Rng,
    ) -> Vec<Scene> {
        let (mut scenes, mut openings) = (Vec::new(), Vec::new());
        for beliefs in flaw::groups(model) {
            let games = Games::new(&self.truth, right, model, &beliefs);
            scenes.extend(
                games
                    .shortest_opening()
                    .iter()
                    .flat_map(|opening| games.scenes(opening, rng).collect::<Vec<_>>()),
            );
        }
        for &belief in &model.beliefs {
            let games = Games::new(&self.truth, right, model, &[belief]);
            let spoilt = evidence
                .iter()
                .rev()
                .map(|(scene, _)| scene)
                .filter(|scene| games.is_spoilt(scene));
            openings.extend(
                spoilt
                    .take(4)
                    .filter_map(|scene| Some((scene, games.first_wrong_turn(scene)? + 1))),
            );
        }
        let failing = unexplained(model, evidence);
        openings.extend(
            spread(&failing, 40).flat_map(|(scene, _)| [5, 7, 9].map(|turns| (scene, turns))),
        );
        for (scene, turns) in openings.into_iter().flat_map(|opening| [opening; 2]) {
            let game = if model.game.pieces() < scene::PIECES { &right.game } else { &model.game };
            scenes.extend(Scene::completing(
                game,
                &scene.moves().take(turns).collect::<Vec<_>>(),
                rng,
            ));
        }
        scenes
    }
}

impl Survey {
    /// The leads that can be told with no whole run to confirm them. A copy that prints nothing
    /// may have refused a move, but it may as well have hung or been stopped.
    pub fn answered(&self, leads: &[Flaw]) -> Vec<Flaw> {
        let is_silent =
            |lead: &Flaw| self.evidence.iter().any(|seen| (&seen.0, seen.1) == (&lead.scene, None));
        leads.iter().filter(|lead| !is_silent(lead)).cloned().collect()
    }

    /// Whether a copy that printed this played the scene as the rules do.
    pub fn is_right(&self, scene: &Scene, printed: Printed) -> bool {
        match scene.decoy {
            None => self.right.play(scene).gives(printed),
            Some(_) => leak::Odd::of(&self.right, scene, printed.or(Some(0))).is_none(),
        }
    }

    pub fn was_right(&self, scene: &Scene) -> bool {
        self.evidence
            .iter()
            .any(|(played, printed)| played == scene && self.is_right(scene, *printed))
    }

    /// Why the rules refuse a scene, if they do.
    pub fn illegal(&self, scene: &Scene) -> Option<yut_game::Illegal> {
        match self.right.game.replay(&scene.rolls, &scene.pieces.map(|piece| piece + 1)) {
            Err(yut_game::Error::IllegalMove { reason, .. }) => Some(reason),
            _ => None,
        }
    }

    /// The scenes that the program should play rightly once these flaws are mended.
    pub fn right_without(&self, catalogue: &Catalogue, mended: &[&Flaw]) -> Vec<&Scene> {
        let left = self.without(catalogue, mended);
        let is_due = |(scene, printed): &&(Scene, Printed)| {
            let is_known = self.model.play(scene).gives(*printed) || self.is_right(scene, *printed);
            is_known && left.play(scene) == self.right.play(scene)
        };
        self.evidence.iter().filter(is_due).map(|(scene, _)| scene).collect()
    }

    fn without(&self, catalogue: &Catalogue, mended: &[&Flaw]) -> Model {
        let beliefs: Vec<_> = mended.iter().flat_map(|flaw| flaw.beliefs.clone()).collect();
        self.model.without(&catalogue.truth, &beliefs)
    }
}
