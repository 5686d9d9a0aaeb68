//! From a survey to the verdict, by asking the untouched program.

use super::fit::unexplained;
use super::model::Model;
use super::{Flaw, ScenePlayer, Survey, confirm};
use crate::prediction::is_hit;
use crate::questioner::{Purpose, Questioner};
use crate::{Answer, Catalogue, Examinee, Failure, Pass, Question, Stage, Verdict};

/// A model with more than these imitates a bug, and is right only on the scenes that were played.
const FEW_BELIEFS: usize = 4;
/// The quota depends on the program's speed, so the first list of questions is short. Then they double.
const FIRST_QUESTIONS: usize = 2;

/// How many inputs the untouched program is asked while it answers as expected.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    /// This holds if its scenes were right, and its plays leave each other alone.
    pub trusted: usize,
    /// This holds for any other program.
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
    /// How many wrong answers the flaws do not account for.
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
        copy: &mut impl ScenePlayer,
        first: &[Vec<u8>],
        examinee: &mut E,
        quota: impl Fn(&E) -> Quota,
    ) -> Result<Option<Findings>, E::Fault> {
        let truth = &self.truth;
        let mut questioner = Questioner::new(truth, examinee);
        questioner.notice(Stage::Narrowing);
        questioner.ask(first.iter().cloned().map(Question::open), Purpose::Unaimed).await?;
        let (mut flaws, leads, model) =
            confirm::confirm(truth, survey.model.clone(), &survey.leads, &mut questioner).await?;
        if !flaws.is_empty() {
            let known = self.surveyed_failure(&model, &flaws, &questioner);
            questioner.notice(Stage::Known(&known));
        }

        // Scenes show the rules. What is left to find is a bug of the search.
        let suspicious = self.suspicious(copy, &model).await;
        let is_trusted = suspicious.as_ref().is_some_and(Vec::is_empty)
            && !copy.is_partial()
            && leads.is_empty()
            && unexplained(&survey.model, &survey.evidence).is_empty();
        let suspicious = suspicious.unwrap_or_default();
        let has_flaws = !flaws.is_empty();
        let wanted = |examinee: &E| match (has_flaws, quota(examinee)) {
            (false, quota) if is_trusted => quota.trusted,
            (false, quota) => quota.most,
            // The cause is known, so more runs are made only if pairs hint at a second one.
            (true, _) if suspicious.is_empty() => 0,
            (true, quota) => quota.trusted,
        };
        self.ask_until_strange(&mut questioner, &model, &suspicious, has_flaws, wanted).await?;

        let answers = &questioner.record.answers;
        if !answers.iter().any(Answer::is_wrong) {
            let out_of_time = !questioner.has_time();
            let pass = Pass { out_of_time, ..self.surveyed_pass(survey, answers) };
            let verdict = Verdict::Passed(pass);
            return Ok(Some(Findings { verdict, is_trusted, flaws, leads, unexplained: 0 }));
        }
        let strange: Vec<_> =
            answers.iter().filter(|one| is_strange(&model, one)).cloned().collect();
        // An answer that varies from run to run is a bug of another sort.
        if let Some(first) = strange.first()
            && questioner.has_time()
            && questioner.repeat(first).await?.is_some()
        {
            return Ok(None);
        }

        // Pairs are judged by the model, so it must be the program's very game.
        let is_exact =
            model.beliefs.len() <= FEW_BELIEFS && unexplained(&model, &survey.evidence).is_empty();
        let mut unexplained = strange.len();
        if !strange.is_empty()
            && is_exact
            && let Some(leak) = self.leak(copy, &model, &strange).await
        {
            flaws.push(leak);
            unexplained = 0;
        }
        if flaws.is_empty() {
            return Ok(None);
        }
        let failure = self.surveyed_failure(&model, &flaws, &questioner);
        let verdict = Verdict::Failed(Failure { is_final: true, ..failure });
        Ok(Some(Findings { verdict, is_trusted, flaws, leads, unexplained }))
    }

    /// Asks the suspicious inputs, the samples and the usual questions, until the `wanted` number
    /// of runs is reached or an answer is strange.
    async fn ask_until_strange<E: Examinee>(
        &self,
        questioner: &mut Questioner<'_, E>,
        model: &Model,
        suspicious: &[Vec<u8>],
        has_flaws: bool,
        wanted: impl Fn(&E) -> usize,
    ) -> Result<(), E::Fault> {
        let mut inputs = suspicious.iter().cloned().chain(self.samples()).chain(self.questions());
        while questioner.has_time() {
            if questioner.record.answers.iter().any(|answer| is_strange(model, answer)) {
                break;
            }
            let wanted = wanted(questioner.examinee());
            let count =
                wanted.saturating_sub(questioner.runs).min(FIRST_QUESTIONS + questioner.runs);
            let fresh = inputs.by_ref().filter(|rolls| questioner.record.is_fresh(rolls));
            let question =
                |rolls: Vec<u8>| Question { anticipated: Some(model.prints(&rolls)), rolls };
            let questions: Vec<_> = fresh.take(count).map(question).collect();
            if questions.is_empty() {
                break;
            }
            questioner.notice(if has_flaws {
                Stage::CrossChecking
            } else {
                Stage::Searching(wanted)
            });
            questioner.ask(questions, Purpose::Unaimed).await?;
        }
        Ok(())
    }
}

/// Whether an answer is wrong, and not as the model would have it.
fn is_strange(model: &Model, answer: &Answer) -> bool {
    answer.is_wrong() && !is_hit(model.prints(&answer.rolls), answer.got)
}
