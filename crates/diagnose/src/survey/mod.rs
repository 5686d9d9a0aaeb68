//! Reads the rules off a program that can be forced to one play, on the standard game.
//!
//! ```text
//! survey:   play the planned scenes (plan) → the game that explains them (fit) → leads (flaw, leads)
//! confirm:  each lead must predict wrong answers of the untouched program (confirm)
//!           pairs of plays test its search, and suggest further inputs to ask it (pairs)
//!           answers that the game does not give are put down to one such pair (leak)
//!           and all of it makes the verdict (findings)
//! ```

mod confirm;
mod deviation;
mod findings;
mod fit;
mod flaw;
mod leads;
mod leak;
mod model;
mod pairs;
mod plan;
mod rounds;
mod scene;
#[cfg(test)]
mod tests;
mod verdict;

use crate::Catalogue;
pub use crate::probe::inputs::spread;
pub use findings::{Findings, Quota};
pub use flaw::{Fault, Flaw, Obstacle};
pub use leak::{Decoys, Leak, Sign};
use model::Model;
pub use rounds::NoSurvey;
pub use scene::{Decoy, PIECES, Printed, ROLLS, Scene, TURNS, next_pieces};

/// A copy of a program that can be forced to one play.
#[expect(async_fn_in_trait, reason = "a browser's futures cannot be `Send`")]
pub trait ScenePlayer {
    /// Why scenes could not be played.
    type Error;

    /// What it prints for each scene.
    ///
    /// # Errors
    /// If any of them could not be played.
    async fn play(&mut self, scenes: &[Scene]) -> Result<Vec<Printed>, Self::Error>;

    fn decoys(&self) -> Decoys;

    /// The scenes to begin a survey with, if they were chosen and played beforehand.
    fn planned_scenes(&self) -> Option<Vec<Scene>> {
        None
    }

    /// The pairs of these rolls that were played beforehand, if no others can be.
    fn played_pairs(&self, _rolls: &[u8]) -> Vec<Scene> {
        Vec::new()
    }

    /// Whether to go on looking for the game that explains its scenes.
    fn has_time(&self) -> bool {
        true
    }

    /// Whether some of the program is switched off in the copy, so that no scene shows a bug there.
    fn is_partial(&self) -> bool {
        false
    }

    /// What the scenes so far have shown of its code.
    fn branches(&self) -> Branches {
        Branches::default()
    }
}

/// Signs that a program does more than try every legal play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Branches {
    /// It treats a legal play otherwise once it has tried another, as a bound or a memory does.
    pub compares_plays: bool,
    /// Some test guards code that no scene has run.
    pub has_untried_code: bool,
}

/// What the scenes show, before the untouched program is asked.
#[derive(Clone, Debug)]
pub struct Survey {
    pub evidence: Vec<(Scene, Printed)>,
    pub leads: Vec<Flaw>,
    right: Model,
    model: Model,
}

impl Survey {
    /// The leads that can be told with no whole run to confirm them. A copy that prints nothing
    /// may have refused a move, but it may as well have hung or been stopped.
    pub fn answered(&self, leads: &[Flaw]) -> Vec<Flaw> {
        let is_silent = |lead: &Flaw| {
            self.evidence.iter().any(|(scene, printed)| *scene == lead.scene && printed.is_none())
        };
        leads.iter().filter(|lead| !is_silent(lead)).cloned().collect()
    }

    /// Whether a copy that printed this played the scene as the rules do.
    pub fn is_right(&self, scene: &Scene, printed: Printed) -> bool {
        match scene.decoy {
            None => self.right.play(scene).gives(printed),
            Some(_) => leak::Odd::of(&self.right, scene, printed.or(Some(0))).is_none(),
        }
    }

    /// Whether the survey has this scene, and the program played it rightly.
    pub fn was_right(&self, scene: &Scene) -> bool {
        self.evidence
            .iter()
            .any(|(played, printed)| played == scene && self.is_right(scene, *printed))
    }

    pub fn are_all_right(&self) -> bool {
        self.evidence.iter().all(|(scene, printed)| self.is_right(scene, *printed))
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
        let mut due = Vec::new();
        for (scene, printed) in &self.evidence {
            let is_known = self.model.play(scene).gives(*printed) || self.is_right(scene, *printed);
            if is_known && left.play(scene) == self.right.play(scene) {
                due.push(scene);
            }
        }
        due
    }

    /// The inputs that would confirm a lead if these were the probes, simplest first, and the wrong
    /// answer that the scenes predict for each.
    pub fn predictions(
        &self,
        catalogue: &Catalogue,
        lead: &Flaw,
        probes: Vec<Vec<u8>>,
    ) -> Vec<(u32, Vec<u8>)> {
        let mended = self.without(catalogue, &[lead]);
        let inputs = confirm::telling_with(&catalogue.truth, &self.model, &mended, probes);
        inputs.into_iter().map(|rolls| (self.model.prints(&rolls), rolls)).collect()
    }

    fn without(&self, catalogue: &Catalogue, mended: &[&Flaw]) -> Model {
        let beliefs: Vec<_> = mended.iter().flat_map(|flaw| flaw.beliefs.clone()).collect();
        self.model.without(&catalogue.truth, &beliefs)
    }
}
