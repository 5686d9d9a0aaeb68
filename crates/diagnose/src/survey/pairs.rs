//! Tests a program's search: has its copy play pairs of plays, to see whether one disturbs the next.
//!
//! A pair takes a millisecond, so the slowest program can be tried on a thousand hard inputs. It
//! is then run only on those on which a pair went wrong.

use fastrand::Rng;
use rustc_hash::FxHashSet;

use super::leak::{Contest, Odd, Played};
use super::model::{Belief, Model};
use super::{Decoys, Fault, Flaw, Leak, Scene, ScenePlayer, Sign, Survey, confirm, leak, spread};
use crate::probe::inputs::{Mix, Seed};
use crate::probe::{HARD_PROBES, hard_inputs};
use crate::{Answer, Catalogue};

/// Short and random decoys are tried on so many random inputs, and on as many probes.
const PAIRED_INPUTS: usize = 8;
/// Each play then gets a few of them, as every right program waits for them.
const FEW_DECOYS: usize = 3;
/// Every program also plays so many pairs with rivals, on the hard inputs that are probes.
const FIRST_RIVALS: usize = 300;
/// A search that may skip plays goes on with so many of the hard inputs, and so many pairs on them.
/// Most that are unsound fail in the first stage, which spares them the second.
pub const FURTHER_STAGES: [Stage; 2] =
    [Stage { inputs: 250, pairs: 900 }, Stage { inputs: 1000, pairs: 3400 }];
/// Answers that the model does not give point to a leak, so the first of them get many more decoys.
const LEAK_INPUTS: usize = 3;
const MANY_DECOYS: usize = 40;
/// So many in all get a few, to see whether the same accounts for them.
const PAIRED_ANSWERS: usize = 16;
/// If none of those shows it, so many other earlier plays are tried.
const LAST_RIVALS: usize = 2000;
/// A mutant is run on so many inputs whose pairs went wrong.
const SUSPICIOUS_INPUTS: usize = 8;
/// A belief that is left is tried on so many inputs that show it.
const DOUBTED_INPUTS: usize = 2;

pub struct Stage {
    inputs: usize,
    pairs: usize,
}

/// What the pairs so far have shown.
#[derive(Default)]
pub struct Paired {
    pub played: FxHashSet<Scene>,
    /// The rolls of those that went wrong.
    pub suspicious: Vec<Vec<u8>>,
    /// Whether the copy failed to play some.
    pub has_failed: bool,
    /// Whether it takes no decoys, and so played each real play alone.
    lacks_decoys: bool,
}

impl Paired {
    /// Whether all were played, and went right.
    pub fn is_clean(&self) -> bool {
        self.suspicious.is_empty() && !self.has_failed && !self.lacks_decoys
    }

    pub async fn play_stage(&mut self, copy: &mut impl ScenePlayer, model: &Model, stage: &Stage) {
        let inputs = &hard_inputs()[..stage.inputs];
        self.play(copy, model, leak::strongest_pairs(model, inputs, stage.pairs)).await;
    }

    async fn play(&mut self, copy: &mut impl ScenePlayer, model: &Model, mut pairs: Vec<Scene>) {
        if copy.decoys() == Decoys::None {
            // A best play alone still shows a rule of thumb that leaves it out.
            self.lacks_decoys = true;
            pairs.iter_mut().for_each(|pair| pair.decoy = None);
        }
        let mut listed = FxHashSet::default();
        pairs.retain(|pair| !self.played.contains(pair) && listed.insert(pair.clone()));
        let Some(played) = leak::play(copy, model, pairs).await else {
            self.has_failed = true;
            return;
        };
        let count = played.len();
        let mut wrong = 0;
        for one in played {
            if one.is_wrong(model) {
                wrong += 1;
                if self.suspicious.iter().all(|rolls| *rolls != one.scene.rolls) {
                    self.suspicious.push(one.scene.rolls.into());
                }
            }
            self.played.insert(one.scene);
        }
        log::info!("{wrong} of {count} pairs of plays went wrong");
    }
}

#[doc(hidden)]
impl Catalogue {
    /// The inputs on which short and random decoys are tried before any answer is wrong.
    pub fn paired_inputs(&self) -> Vec<Vec<u8>> {
        let random = Mix::new(&self.truth.game, Seed::Uniform).take(PAIRED_INPUTS);
        // On random rolls the best play seldom has a piece that finishes early.
        random.chain(self.questions().take(PAIRED_INPUTS)).collect()
    }

    /// Plays the pairs that every program gets.
    pub(super) async fn first_pairs(&self, copy: &mut impl ScenePlayer, model: &Model) -> Paired {
        let inputs = self.paired_inputs();
        let mut pairs = leak::strongest_pairs(model, &hard_inputs()[..HARD_PROBES], FIRST_RIVALS);
        if copy.decoys() != Decoys::None {
            pairs.extend(self.decoyed(copy.decoys(), model, &inputs, FEW_DECOYS));
            pairs.extend(
                inputs.iter().filter_map(|rolls| Contest::new(model, rolls)?.hopeless_pair()),
            );
        }
        let mut paired = Paired::default();
        paired.play(copy, model, pairs).await;
        paired
    }

    /// Inputs on which a program could still be wrong once these flaws are gone from its scenes.
    /// One flaw may have kept another from changing any answer.
    pub async fn doubts(
        &self,
        survey: &Survey,
        mended: &[&Flaw],
        mutant: &mut impl ScenePlayer,
        only_removes_code: bool,
    ) -> Vec<Vec<u8>> {
        let left = survey.without(self, mended);
        let mut paired = self.first_pairs(mutant, &survey.right).await;
        let has_rival =
            |flaw: &&Flaw| matches!(flaw.fault, Fault::Leaks(Leak { sign: Sign::HasRival, .. }));
        // A change to a bound or a memory may only make it fail more seldom.
        if !only_removes_code && mended.iter().any(has_rival) {
            for stage in &FURTHER_STAGES {
                if paired.suspicious.is_empty() {
                    paired.play_stage(mutant, &survey.right, stage).await;
                }
            }
        }
        let mut inputs = paired.suspicious;
        inputs.truncate(SUSPICIOUS_INPUTS);
        if !left.beliefs.iter().all(Belief::is_style) {
            let telling = confirm::telling(&self.truth, &left, &survey.right);
            inputs.extend(spread(&telling, DOUBTED_INPUTS).cloned());
        }
        inputs
    }

    fn decoyed(
        &self,
        decoys: Decoys,
        model: &Model,
        inputs: &[Vec<u8>],
        each: usize,
    ) -> Vec<Scene> {
        let mut rng = Rng::with_seed(0);
        let mut pairs = Vec::new();
        for rolls in inputs {
            pairs.extend(leak::pairs(&self.truth, model, rolls, decoys, each, &mut rng));
        }
        pairs
    }

    /// The pair of plays behind these answers, and how many of them such pairs account for. It must
    /// be of the same rolls, and have a real play that the copy gets right by itself.
    pub(super) async fn leak(
        &self,
        copy: &mut impl ScenePlayer,
        model: &Model,
        strange: &[Answer],
    ) -> Option<(Flaw, usize)> {
        if copy.decoys() == Decoys::None {
            return None;
        }
        let strange = &strange[..strange.len().min(PAIRED_ANSWERS)];
        let inputs: Vec<_> = strange.iter().map(|answer| answer.rolls.clone()).collect();
        let contests: Vec<_> =
            inputs.iter().filter_map(|rolls| Contest::new(model, rolls)).collect();
        let (first, later) = inputs.split_at(inputs.len().min(LEAK_INPUTS));
        let mut decoyed = self.decoyed(copy.decoys(), model, first, MANY_DECOYS);
        decoyed.extend(self.decoyed(copy.decoys(), model, later, FEW_DECOYS));
        let rivals = contests.iter().flat_map(Contest::pairs).collect();
        // Either sort of pair is of use without the other.
        let mut played = Vec::new();
        for pairs in [decoyed, rivals] {
            played.extend(leak::play(copy, model, pairs).await.unwrap_or_default());
        }
        let mut earlier: Vec<_> =
            inputs.iter().flat_map(|rolls| copy.played_pairs(rolls)).collect();
        earlier.retain(|pair| played.iter().all(|one| one.scene != *pair));
        if !earlier.is_empty() {
            played.extend(leak::play(copy, model, earlier).await.unwrap_or_default());
        }
        if !played.is_empty() && !played.iter().any(|one| one.is_wrong(model)) {
            let others = contests.iter().flat_map(Contest::all_pairs).take(LAST_RIVALS).collect();
            played.extend(leak::play(copy, model, others).await.unwrap_or_default());
        }

        let (odd, contrary): (Vec<_>, Vec<_>) = disturbed(copy, model, &played)
            .await?
            .into_iter()
            .partition(|pair| strange.iter().any(|answer| pair.errs_like(model, answer)));
        log::info!("{} of {} pairs on the wrong inputs went wrong alike", odd.len(), played.len());
        let is_explained = |answer: &&Answer| odd.iter().any(|pair| pair.errs_like(model, answer));
        let explained = strange.iter().filter(is_explained).count();
        let normal = played.iter().filter(|one| one.odd(model).is_none() && !one.is_remembered);
        let normal: Vec<_> = normal.map(|one| &one.scene).collect();
        // Pairs that err the other way show that plays disturb each other, but not how.
        let shows_how = !odd.is_empty();
        let flaw = leak::flaw(model, if shows_how { odd } else { contrary }, &normal, shows_how)?;
        Some((flaw, explained))
    }
}

/// The pairs that went wrong, though the copy gets their real play right by itself.
async fn disturbed<'a>(
    copy: &mut impl ScenePlayer,
    model: &Model,
    played: &'a [Played],
) -> Option<Vec<Odd<'a>>> {
    let mut odd: Vec<_> = played.iter().filter_map(|one| one.odd(model)).collect();
    let mut alone: Vec<_> = odd.iter().map(|pair| pair.scene.alone()).collect();
    alone.dedup();
    let printed = copy.play(&alone).await.ok()?;
    let is_right = |&(scene, printed): &(&Scene, _)| model.play(scene).gives(printed);
    let right: Vec<_> =
        alone.iter().zip(printed).filter(is_right).map(|(scene, _)| scene).collect();
    odd.retain(|pair| right.contains(&&pair.scene.alone()));
    Some(odd)
}
