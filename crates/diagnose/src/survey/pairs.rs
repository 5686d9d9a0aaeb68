//! Has a copy play pairs of plays, to see whether one disturbs the next.

use fastrand::Rng;

use super::model::{Belief, Model};
use super::{Flaw, Scene, ScenePlayer, Survey, confirm, leak, spread};
use crate::probe::inputs::{Mix, Seed};
use crate::{Answer, Catalogue};

/// Random inputs, and probes, on which pairs of plays are tried before any answer is wrong.
const PAIRED_INPUTS: usize = 8;
/// Answers that the model does not give, on which many more pairs are tried.
const LEAK_INPUTS: usize = 3;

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
        steered: &impl ScenePlayer,
        model: &Model,
    ) -> Option<Vec<Vec<u8>>> {
        let pairs = self.pairs(steered, model, &self.paired_inputs(), 3);
        let paired: Vec<_> = pairs.iter().zip(steered.play(&pairs).await?).collect();
        let odd =
            paired.iter().filter_map(|(scene, printed)| leak::Odd::of(model, scene, *printed));
        let mut inputs: Vec<_> = odd.map(|odd| odd.scene.rolls.to_vec()).collect();
        log::info!("{} of {} pairs of plays went wrong", inputs.len(), paired.len());
        inputs.dedup();
        (!paired.is_empty()).then_some(inputs)
    }

    /// Inputs on which a program could still be wrong once these flaws are gone from its scenes.
    /// One flaw may have kept another from changing any answer.
    pub async fn doubts(
        &self,
        survey: &Survey,
        mended: &[&Flaw],
        edited: &impl ScenePlayer,
    ) -> Vec<Vec<u8>> {
        let left = survey.without(self, mended);
        let mut inputs = self.suspicious(edited, &survey.right).await.unwrap_or_default();
        if !left.beliefs.iter().all(Belief::is_style) {
            inputs.extend(spread(&confirm::telling(&self.truth, &left, &survey.right), 2).cloned());
        }
        inputs
    }

    fn pairs(
        &self,
        steered: &impl ScenePlayer,
        model: &Model,
        inputs: &[Vec<u8>],
        each: usize,
    ) -> Vec<Scene> {
        let mut rng = Rng::with_seed(0);
        let pairs = inputs.iter().flat_map(|rolls| {
            leak::pairs(&self.truth, model, rolls, steered.decoys(), each, &mut rng)
        });
        pairs.collect()
    }

    /// The pair of plays behind these answers. It must be of the same rolls, and have a real play
    /// that the copy gets right by itself.
    pub(super) async fn leak(
        &self,
        steered: &impl ScenePlayer,
        model: &Model,
        strange: &[Answer],
    ) -> Option<Flaw> {
        let strange = &strange[..strange.len().min(LEAK_INPUTS)];
        let inputs: Vec<_> = strange.iter().map(|answer| answer.rolls.clone()).collect();
        let pairs = self.pairs(steered, model, &inputs, 40);
        let (meeting, joined): (Vec<_>, Vec<_>) =
            pairs.iter().filter_map(|scene| Some((scene, leak::joined(model, scene)?))).unzip();
        let printed = steered.play(&[&pairs[..], &joined].concat()).await?;
        let remembered: Vec<_> = meeting
            .into_iter()
            .zip(&printed[pairs.len()..])
            .filter_map(|(scene, &printed)| model.play(scene).gives(printed).then_some(scene))
            .collect();
        let (mut odd, mut contrary, mut normal) = (Vec::new(), Vec::new(), Vec::new());
        for (scene, printed) in pairs.iter().zip(printed) {
            let answer = strange.iter().find(|answer| answer.rolls == scene.rolls)?;
            let is_too_high = answer.got > model.prints(&answer.rolls).into();
            match leak::Odd::of(model, scene, printed) {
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
        let mut alone = alone.iter().zip(steered.play(&alone).await?);
        odd.retain(|_| {
            alone.next().is_some_and(|(scene, printed)| model.play(scene).gives(printed))
        });
        log::info!(
            "{} of {} pairs of plays on the wrong inputs went wrong",
            odd.len(),
            pairs.len()
        );
        leak::flaw(model, odd, &normal, shows_how)
    }
}
