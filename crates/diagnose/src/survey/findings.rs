//! From a survey to the verdict, by asking the untouched program.

use rayon::prelude::*;

use super::fit::{self, unexplained};
use super::model::{Belief, Model};
use super::{Flaw, ScenePlayer, Survey, confirm};
use crate::inquiry::{self, Purpose, Questioner, is_hit};
use crate::{
    Answer, Catalogue, Examinee, Explanation, Failure, Mistake, Pass, Question, Stage, Verdict,
};

/// A model with more than these imitates a bug, and is right only on the scenes that were played.
const FEW_BELIEFS: usize = 4;

/// How many inputs the untouched program is asked while it answers as expected.
#[derive(Clone, Copy, Debug)]
pub struct Runs {
    /// If its scenes were right, and its plays leave each other alone.
    pub trusted: usize,
    /// Otherwise.
    pub most: usize,
}

#[derive(Clone, Debug)]
pub struct Findings {
    pub verdict: Verdict,
    /// Whether every scene and every pair of plays went as the model says.
    pub is_trusted: bool,
    pub flaws: Vec<Flaw>,
    /// What there was no time to confirm or refute.
    pub leads: Vec<Flaw>,
    /// Wrong answers that they do not account for.
    pub unexplained: usize,
}

#[doc(hidden)]
impl Catalogue {
    /// Asks the untouched program. `None` if it answers wrongly, and the scenes cannot say why.
    ///
    /// # Errors
    /// The examinee's first fault.
    pub async fn confirm<E: Examinee>(
        &self,
        survey: &Survey,
        steered: &impl ScenePlayer,
        first: &[Vec<u8>],
        examinee: &mut E,
        runs: impl Fn(&E) -> Runs,
    ) -> Result<Option<Findings>, E::Fault> {
        let truth = &self.truth;
        let mut questioner = Questioner::new(truth, examinee);
        questioner.notice(Stage::Narrowing);
        questioner.ask(first.iter().cloned().map(Question::open), Purpose::Unaimed).await?;
        let (mut flaws, leads, model) =
            confirm::confirm(truth, survey.model.clone(), &survey.leads, &mut questioner).await?;
        if !flaws.is_empty() {
            let known = self.failure(&model, &flaws, &questioner);
            questioner.notice(Stage::Known(&known));
        }

        let suspicious = self.suspicious(steered, &model).await;
        let is_trusted = suspicious.as_ref().is_some_and(Vec::is_empty)
            && !steered.is_partial()
            && leads.is_empty()
            && unexplained(&survey.model, &survey.evidence).is_empty();
        let suspicious = suspicious.unwrap_or_default();

        let mut inputs = suspicious.iter().cloned().chain(self.samples()).chain(self.questions());
        let is_strange = |answer: &&Answer| {
            answer.is_wrong() && !is_hit(model.prints(&answer.rolls), answer.got)
        };
        loop {
            let Runs { trusted, most } = runs(questioner.examinee());
            let wanted = match (flaws.is_empty(), suspicious.is_empty()) {
                (true, _) if is_trusted => trusted,
                (true, _) => most,
                // The cause is known, so more runs only look for a second one.
                (false, true) => 0,
                (false, false) => trusted,
            };
            let strange = questioner.record.answers.iter().filter(is_strange).count();
            let left = wanted.saturating_sub(questioner.runs).min(2 + questioner.runs);
            let fresh =
                inputs.by_ref().filter(|rolls| questioner.record.is_fresh(rolls)).take(left);
            let questions: Vec<_> = fresh
                .map(|rolls| Question { anticipated: Some(model.prints(&rolls)), rolls })
                .collect();
            if strange > 0 || questions.is_empty() || !questioner.has_time() {
                break;
            }
            questioner.notice(if flaws.is_empty() {
                Stage::Searching(wanted)
            } else {
                Stage::CrossChecking
            });
            questioner.ask(questions, Purpose::Unaimed).await?;
        }

        let answers = &questioner.record.answers;
        let strange: Vec<_> = answers.iter().filter(is_strange).cloned().collect();
        if !answers.iter().any(Answer::is_wrong) {
            let out_of_time = !questioner.has_time();
            let pass = Pass { out_of_time, ..self.surveyed_pass(survey, answers) };
            return Ok(Some(Findings {
                verdict: Verdict::Passed(pass),
                is_trusted,
                flaws,
                leads,
                unexplained: 0,
            }));
        }
        if let Some(first) = strange.first() {
            // What varies from run to run is a bug of another sort.
            if questioner.has_time() && questioner.repeat(first).await?.is_some() {
                return Ok(None);
            }
        }
        // Pairs are judged by the model, so it must be the program's very game.
        let is_exact =
            model.beliefs.len() <= FEW_BELIEFS && unexplained(&model, &survey.evidence).is_empty();
        let leak = if strange.is_empty() || !is_exact {
            None
        } else {
            self.leak(steered, &model, &strange).await
        };
        let unexplained = if leak.is_some() { 0 } else { strange.len() };
        flaws.extend(leak);
        let failure = Failure { is_final: true, ..self.failure(&model, &flaws, &questioner) };
        Ok((!flaws.is_empty()).then_some(Findings {
            verdict: Verdict::Failed(failure),
            is_trusted,
            flaws,
            leads,
            unexplained,
        }))
    }

    fn failure<E: Examinee>(
        &self,
        model: &Model,
        flaws: &[Flaw],
        questioner: &Questioner<E>,
    ) -> Failure {
        let mut failure = inquiry::unexplained(&self.truth, questioner);
        let wrong = || failure.answers.iter().filter(|answer| answer.is_wrong());
        let shows_flaw = |answer: &&Answer| {
            let is_paired =
                |flaw: &Flaw| flaw.scene.decoy.is_some() && flaw.scene.rolls == answer.rolls[..];
            is_hit(model.prints(&answer.rolls), answer.got) || flaws.iter().any(is_paired)
        };
        let simplest =
            wrong().filter(shows_flaw).min_by_key(|answer| (answer.got <= 0, &answer.rolls));
        failure.counterexample = simplest.map_or(failure.counterexample.clone(), Into::into);

        let mut mistakes: Vec<_> = flaws.iter().filter_map(|flaw| flaw.mistake).collect();
        mistakes.sort_by_key(|&mistake| self.rarity(mistake));
        let misses = |mistakes: &[Mistake]| {
            let game = self.truth.believing(mistakes);
            failure
                .answers
                .iter()
                .filter(|answer| !is_hit(game.prints(&answer.rolls), answer.got))
                .count()
        };
        if !mistakes.is_empty() {
            for style in
                model.beliefs.iter().filter_map(Belief::known).filter(|mistake| mistake.is_style())
            {
                let with_style = [&mistakes[..], &[style]].concat();
                if style != Mistake::StuckPlayCounts || misses(&with_style) < misses(&mistakes) {
                    mistakes = with_style;
                }
            }
            failure.explanations =
                vec![Explanation { unexplained: misses(&mistakes), mistakes, vague: Vec::new() }];
        }
        Failure { is_constant: false, ..failure }
    }

    /// A mistake is ruled out by a scene that it would have spoilt, or by an answer.
    fn surveyed_pass(&self, survey: &Survey, answers: &[Answer]) -> Pass {
        let right: Vec<_> = survey
            .evidence
            .iter()
            .filter(|(scene, printed)| survey.right.play(scene).gives(*printed))
            .collect();
        let is_ruled_out = |&mistake: &Mistake| {
            if !fit::shows_in_one_play(&self.truth, mistake) {
                let game = self.truth.believing(&[mistake]);
                return answers.iter().any(|answer| game.prints(&answer.rolls) != answer.expected);
            }
            let model = Model::new(&self.truth, vec![Belief::Known(mistake)]);
            right.iter().any(|(scene, printed)| !model.play(scene).gives(*printed))
        };
        let ruled_out = self.mistakes().par_iter().copied().filter(is_ruled_out).collect();
        let asked = |rolls: &Vec<u8>| answers.iter().any(|answer| answer.rolls == *rolls);
        Pass {
            inputs: answers.len(),
            ruled_out,
            complete: self.probes().inputs.iter().all(asked),
            out_of_time: false,
        }
    }
}
