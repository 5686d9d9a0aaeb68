//! Puts what a survey has shown in the terms of an examination: a pass or a failure.

use rayon::prelude::*;

use super::model::{Belief, Model};
use super::{Flaw, Survey, fit};
use crate::inquiry;
use crate::prediction::is_hit;
use crate::questioner::Questioner;
use crate::{Answer, Catalogue, Examinee, Explanation, Failure, Mistake, Pass};

impl Catalogue {
    pub(super) fn surveyed_failure<E: Examinee>(
        &self,
        model: &Model,
        flaws: &[Flaw],
        questioner: &Questioner<E>,
    ) -> Failure {
        let mut failure = inquiry::unexplained(&self.truth, questioner);
        let shows_a_flaw = |answer: &&Answer| {
            let is_paired =
                |flaw: &Flaw| flaw.scene.decoy.is_some() && flaw.scene.rolls == answer.rolls[..];
            is_hit(model.prints(&answer.rolls), answer.got) || flaws.iter().any(is_paired)
        };
        let shown = failure.answers.iter().filter(|answer| answer.is_wrong()).filter(shows_a_flaw);
        // An answer of 0 or less is no play's score, so it shows a learner less.
        if let Some(simplest) = shown.min_by_key(|answer| (answer.got <= 0, &answer.rolls)) {
            failure.counterexample = simplest.into();
        }
        failure.explanations = Vec::from_iter(self.explanation(model, flaws, &failure.answers));
        failure.is_constant = false;
        failure
    }

    /// The flaws that have a name, with the styles of search that the model has.
    fn explanation(
        &self,
        model: &Model,
        flaws: &[Flaw],
        answers: &[Answer],
    ) -> Option<Explanation> {
        let mut mistakes: Vec<_> = flaws.iter().filter_map(|flaw| flaw.mistake).collect();
        if mistakes.is_empty() {
            return None;
        }
        mistakes.sort_by_key(|&mistake| self.rarity(mistake));
        let misses = |mistakes: &[Mistake]| {
            let game = self.truth.believing(mistakes);
            answers.iter().filter(|answer| !is_hit(game.prints(&answer.rolls), answer.got)).count()
        };
        for style in model.beliefs.iter().filter_map(Belief::known).filter(|one| one.is_style()) {
            let with_style = [&mistakes[..], &[style]].concat();
            // Whether a stuck play counts is told only if it explains some answer.
            if style != Mistake::StuckPlayCounts || misses(&with_style) < misses(&mistakes) {
                mistakes = with_style;
            }
        }
        Some(Explanation { unexplained: misses(&mistakes), mistakes, vague: Vec::new() })
    }

    /// The samples, and a probe for each mistake that neither they nor any scene would show.
    pub(super) fn beyond_scenes(&self) -> Vec<Vec<u8>> {
        let probes = self.probes().inputs;
        let mut inputs = self.samples();
        for &mistake in self.mistakes() {
            if fit::shows_in_one_play(&self.truth, mistake) {
                continue;
            }
            let game = self.truth.believing(&[mistake]);
            let exposes = |rolls: &Vec<u8>| self.truth.answer(rolls) != Some(game.prints(rolls));
            if !inputs.iter().any(exposes) {
                inputs.extend(probes.iter().find(|rolls| exposes(rolls)).cloned());
            }
        }
        inputs
    }

    /// A mistake is ruled out by a scene that it would have spoilt, or by an answer.
    pub(super) fn surveyed_pass(&self, survey: &Survey, answers: &[Answer]) -> Pass {
        let mut right: Vec<_> = survey.evidence.iter().collect();
        right.retain(|(scene, printed)| survey.right.play(scene).gives(*printed));
        let is_ruled_out = |&mistake: &Mistake| {
            if fit::shows_in_one_play(&self.truth, mistake) {
                let model = Model::new(&self.truth, vec![Belief::Known(mistake)]);
                right.iter().any(|(scene, printed)| !model.play(scene).gives(*printed))
            } else {
                let game = self.truth.believing(&[mistake]);
                answers.iter().any(|answer| game.prints(&answer.rolls) != answer.expected)
            }
        };
        let was_asked = |rolls: &Vec<u8>| answers.iter().any(|answer| answer.rolls == *rolls);
        let complete = self.probes().inputs.iter().all(was_asked);
        Pass {
            inputs: answers.len(),
            ruled_out: self.mistakes().par_iter().copied().filter(is_ruled_out).collect(),
            complete,
            is_thin: !complete,
            pairs: 0,
            out_of_time: false,
        }
    }
}
