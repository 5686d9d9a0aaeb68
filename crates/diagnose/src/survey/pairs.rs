//! Has a copy play pairs of plays, to see whether one disturbs the next.

use fastrand::Rng;

use super::leak::Odd;
use super::model::{Belief, Model};
use super::{Decoys, Flaw, Scene, ScenePlayer, Survey, confirm, leak, spread};
use crate::probe::inputs::{Mix, Seed};
use crate::{Answer, Catalogue};

/// Before any answer is wrong, pairs are tried on so many random inputs, and on as many probes.
const PAIRED_INPUTS: usize = 8;
/// Each play then gets a few decoys of each sort, as every right program waits for them.
const FEW_DECOYS: usize = 3;
/// Answers that the model does not give point to a leak, so the first of them get many more.
const LEAK_INPUTS: usize = 3;
const MANY_DECOYS: usize = 40;
/// A belief that is left is tried on so many inputs that show it.
const DOUBTED_INPUTS: usize = 2;

#[doc(hidden)]
impl Catalogue {
    /// The inputs on which pairs of plays are tried before any answer is wrong.
    pub fn paired_inputs(&self) -> Vec<Vec<u8>> {
        let random = Mix::new(&self.truth.game, Seed::Uniform).take(PAIRED_INPUTS);
        // On random rolls the best play seldom has a piece that finishes early.
        random.chain(self.questions().take(PAIRED_INPUTS)).collect()
    }

    /// The rolls of those pairs that went wrong. `None` if no pair could be played.
    pub(super) async fn suspicious(
        &self,
        copy: &mut impl ScenePlayer,
        model: &Model,
    ) -> Option<Vec<Vec<u8>>> {
        let pairs = self.pairs(copy.decoys(), model, &self.paired_inputs(), FEW_DECOYS);
        if pairs.is_empty() {
            return None;
        }
        let mut inputs = Vec::new();
        for (scene, printed) in pairs.iter().zip(copy.play(&pairs).await.ok()?) {
            if Odd::of(model, scene, printed).is_some() {
                inputs.push(scene.rolls.to_vec());
            }
        }
        log::info!("{} of {} pairs of plays went wrong", inputs.len(), pairs.len());
        inputs.dedup();
        Some(inputs)
    }

    /// Inputs on which a program could still be wrong once these flaws are gone from its scenes.
    /// One flaw may have kept another from changing any answer.
    pub async fn doubts(
        &self,
        survey: &Survey,
        mended: &[&Flaw],
        mutant: &mut impl ScenePlayer,
    ) -> Vec<Vec<u8>> {
        let left = survey.without(self, mended);
        let mut inputs = self.suspicious(mutant, &survey.right).await.unwrap_or_default();
        if !left.beliefs.iter().all(Belief::is_style) {
            let telling = confirm::telling(&self.truth, &left, &survey.right);
            inputs.extend(spread(&telling, DOUBTED_INPUTS).cloned());
        }
        inputs
    }

    fn pairs(&self, decoys: Decoys, model: &Model, inputs: &[Vec<u8>], each: usize) -> Vec<Scene> {
        let mut rng = Rng::with_seed(0);
        let mut pairs = Vec::new();
        for rolls in inputs {
            pairs.extend(leak::pairs(&self.truth, model, rolls, decoys, each, &mut rng));
        }
        pairs
    }

    /// The pair of plays behind these answers. It must be of the same rolls, and have a real play
    /// that the copy gets right by itself.
    pub(super) async fn leak(
        &self,
        copy: &mut impl ScenePlayer,
        model: &Model,
        strange: &[Answer],
    ) -> Option<Flaw> {
        let strange = &strange[..strange.len().min(LEAK_INPUTS)];
        let inputs: Vec<_> = strange.iter().map(|answer| answer.rolls.clone()).collect();
        let pairs = self.pairs(copy.decoys(), model, &inputs, MANY_DECOYS);

        // A program that remembers positions rightly drops a play that meets its decoy.
        let (meeting, joined): (Vec<_>, Vec<_>) =
            pairs.iter().filter_map(|scene| Some((scene, leak::joined(model, scene)?))).unzip();
        let printed = copy.play(&[&pairs[..], &joined].concat()).await.ok()?;
        let mut remembered = Vec::new();
        for (scene, &printed) in meeting.into_iter().zip(&printed[pairs.len()..]) {
            if model.play(scene).gives(printed) {
                remembered.push(scene);
            }
        }

        let mut odd = Vec::new();
        let mut contrary = Vec::new();
        let mut normal = Vec::new();
        for (scene, printed) in pairs.iter().zip(printed) {
            let answer = strange.iter().find(|answer| answer.rolls == scene.rolls)?;
            let is_too_high = answer.got > model.prints(&answer.rolls).into();
            match Odd::of(model, scene, printed) {
                Some(pair) if !pair.is_too_high && remembered.contains(&scene) => {}
                Some(pair) if pair.is_too_high == is_too_high => odd.push(pair),
                Some(pair) => contrary.push(pair),
                None => normal.push(scene),
            }
        }
        // Pairs that err the other way show that plays disturb each other, but not how.
        let shows_how = !odd.is_empty();
        if !shows_how {
            odd = contrary;
        }

        let alone: Vec<_> =
            odd.iter().map(|pair| Scene { decoy: None, ..pair.scene.clone() }).collect();
        let printed = copy.play(&alone).await.ok()?;
        let mut disturbed = Vec::new();
        for ((pair, scene), printed) in odd.into_iter().zip(&alone).zip(printed) {
            if model.play(scene).gives(printed) {
                disturbed.push(pair);
            }
        }
        log::info!("{} of {} pairs on the wrong inputs went wrong", disturbed.len(), pairs.len());
        leak::flaw(model, disturbed, &normal, shows_how)
    }
}
