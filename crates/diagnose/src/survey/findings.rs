//! From a survey to the verdict, by asking the untouched program.

use yut_game::Game;
use yut_game::internal::Position;

use super::confirm::Weighed;
use super::fit::unexplained;
use super::model::Model;
use super::pairs::{FURTHER_STAGES, Paired};
use super::{Branches, Flaw, ScenePlayer, Survey, confirm};
use crate::prediction::is_hit;
use crate::probe::{HARD_PROBES, hard_inputs};
use crate::questioner::{Purpose, Questioner};
use crate::{Answer, Catalogue, Examinee, Failure, Question, Stage, Verdict};

/// A model with more than these imitates a bug, and is right only on the scenes that were played.
const FEW_BELIEFS: usize = 4;
/// The quota depends on the program's speed, so the first list of questions is short. Then they double.
const FIRST_QUESTIONS: usize = 2;
/// After each stage of pairs, the program is run on so many of the inputs on which some went wrong.
const SUSPICIOUS_PER_STAGE: usize = 4;
/// So many right answers where pairs went wrong show that a copy's pairs are not the program's.
const FALSE_ALARMS: usize = 6;
/// However slow a program is, its pass takes the four samples and as many other inputs.
const LEAST_RUNS: usize = 8;
/// Code that no scene has run may wait for a whole search, as a cap on its size does.
const LEAST_RUNS_WITH_UNTRIED_CODE: usize = 28;

/// How many inputs the untouched program is asked while it answers as expected.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    /// This holds if its scenes were right, and its plays leave each other alone. A slow program
    /// is asked more, if a pass needs that.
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
        let Weighed { confirmed: mut flaws, undecided: leads, are_settled, model } =
            confirm::confirm(truth, survey.model.clone(), &survey.leads, &mut questioner).await?;
        if !flaws.is_empty() {
            let known = self.surveyed_failure(&model, &flaws, &questioner);
            questioner.notice(Stage::Known(&known));
        }

        // Scenes show the rules. What is left to find is a bug of the search.
        let has_flaws = !flaws.is_empty();
        let is_faithful = are_settled
            && !copy.is_partial()
            && unexplained(&survey.model, &survey.evidence).is_empty();
        let mut paired = Paired::default();
        if !has_strange_answer(&questioner, &model) {
            paired = self.first_pairs(copy, &model).await;
        }
        let is_plain = is_faithful && paired.is_clean() && copy.branches() == Branches::default();
        if !has_flaws && !is_plain {
            let most = quota(questioner.examinee()).most;
            test_search(copy, &model, &mut paired, &mut questioner, most).await?;
        }

        let is_trusted = is_faithful && paired.is_clean();
        let has_untried_code = !is_plain && copy.branches().has_untried_code;
        let least = if has_untried_code { LEAST_RUNS_WITH_UNTRIED_CODE } else { LEAST_RUNS };
        let wanted = |examinee: &E| match (has_flaws, quota(examinee)) {
            (false, quota) if is_trusted => quota.trusted.max(least).min(quota.most),
            (false, quota) => quota.most,
            // The cause is known, so more runs are made only if pairs hint at a second one.
            (true, _) if paired.suspicious.is_empty() => 0,
            (true, quota) => quota.trusted.max(LEAST_RUNS).min(quota.most),
        };
        let suspicious = &paired.suspicious;
        self.ask_until_strange(&mut questioner, &model, suspicious, has_flaws, wanted).await?;

        let answers = &questioner.record.answers;
        if !answers.iter().any(Answer::is_wrong) {
            let mut pass = self.surveyed_pass(survey, answers);
            pass.out_of_time = !questioner.has_time();
            pass.pairs = paired.played.len();
            if is_trusted {
                pass.is_thin = pass.out_of_time && answers.len() < least;
            }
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
        // Without its sorts, a copy may take two plays in another order than it is told.
        let is_false_alarm = |one: &&Answer| !one.is_wrong() && suspicious.contains(&one.rolls);
        let pairs_mislead = copy.is_partial()
            && questioner.record.answers.iter().filter(is_false_alarm).count() >= FALSE_ALARMS;
        let mut explained = 0;
        if !strange.is_empty() && is_exact && !pairs_mislead {
            let mut leak = self.leak(copy, &model, &strange).await;
            // It may take more than two plays to spoil these answers, and only two to spoil another.
            if leak.is_none() && paired.played.is_empty() {
                let suspicious = self.first_pairs(copy, &model).await.suspicious;
                let inputs = suspicious.into_iter().take(SUSPICIOUS_PER_STAGE);
                let known = questioner.record.answers.len();
                let questions = inputs.map(|rolls| question(&model, rolls));
                questioner.ask(questions, Purpose::Unaimed).await?;
                let mut further = questioner.record.answers[known..].to_vec();
                further.retain(|answer| is_strange(&model, answer));
                // These inputs were chosen by pairs that may mislead. A search that only loses
                // plays still prints the score of some play.
                let game = &model.game;
                let is_of_a_play = |one: &Answer| has_play(game, game.start(), &one.rolls, one.got);
                if !copy.is_partial() || strange.iter().chain(&further).all(is_of_a_play) {
                    leak = self.leak(copy, &model, &further).await;
                }
            }
            if let Some((flaw, answers)) = leak {
                flaws.push(flaw);
                explained = answers;
            }
        }
        let answers = questioner.record.answers.iter();
        let unexplained = answers.filter(|one| is_strange(&model, one)).count() - explained;
        if flaws.is_empty() {
            return Ok(None);
        }
        let failure = self.surveyed_failure(&model, &flaws, &questioner);
        let verdict = Verdict::Failed(Failure { is_final: true, ..failure });
        Ok(Some(Findings { verdict, is_trusted, flaws, leads, unexplained }))
    }

    /// Asks the suspicious inputs in turn with those beyond scenes, the hard inputs and the usual questions,
    /// until the `wanted` number of runs is reached or an answer is strange.
    async fn ask_until_strange<E: Examinee>(
        &self,
        questioner: &mut Questioner<'_, E>,
        model: &Model,
        suspicious: &[Vec<u8>],
        has_flaws: bool,
        wanted: impl Fn(&E) -> usize,
    ) -> Result<(), E::Fault> {
        let hard = hard_inputs().into_iter().take(HARD_PROBES);
        let usual = self.beyond_scenes().into_iter().chain(hard).chain(self.questions());
        let mut suspicious = suspicious.iter().cloned();
        let mut inputs = usual.flat_map(|rolls| suspicious.next().into_iter().chain([rolls]));
        let mut due: Vec<Vec<u8>> = Vec::new();
        while questioner.has_time() && !has_strange_answer(questioner, model) {
            let wanted = wanted(questioner.examinee());
            let count =
                wanted.saturating_sub(questioner.runs).min(FIRST_QUESTIONS + questioner.runs);
            // An answer that the model did not expect ends a list, and the rest are still due.
            due.retain(|rolls| questioner.record.is_fresh(rolls));
            let fresh = inputs.by_ref().filter(|rolls| questioner.record.is_fresh(rolls));
            due.extend(fresh.take(count.saturating_sub(due.len())));
            let questions: Vec<_> =
                due.iter().take(count).map(|rolls| question(model, rolls.clone())).collect();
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

/// Plays pairs on more and more hard inputs. The untouched program is asked those on which a pair
/// goes wrong, up to `most` runs in all, and its first strange answer ends the test.
async fn test_search<E: Examinee>(
    copy: &mut impl ScenePlayer,
    model: &Model,
    paired: &mut Paired,
    questioner: &mut Questioner<'_, E>,
    most: usize,
) -> Result<(), E::Fault> {
    let mut known = 0;
    for stage in &FURTHER_STAGES {
        let fresh = paired.suspicious[known..].iter().cloned();
        let count = most.saturating_sub(questioner.runs).min(SUSPICIOUS_PER_STAGE);
        let questions = fresh.take(count).map(|rolls| question(model, rolls));
        questioner.ask(questions, Purpose::Unaimed).await?;
        // A copy that has failed to play some pairs will not play thousands.
        if has_strange_answer(questioner, model) || paired.has_failed {
            break;
        }
        known = paired.suspicious.len();
        paired.play_stage(copy, model, stage).await;
    }
    // Earlier ones have had their chance.
    paired.suspicious.rotate_left(known);
    Ok(())
}

/// Whether some play of these rolls from this position gains exactly so many points.
fn has_play(game: &Game, position: Position, rolls: &[u8], points: i64) -> bool {
    let Some((&roll, later)) = rolls.split_first() else { return points == 0 };
    game.moves.legal(position, roll).any(|(piece, step)| {
        has_play(game, position.moved(piece, step.to), later, points - i64::from(step.gain))
    })
}

fn question(model: &Model, rolls: Vec<u8>) -> Question {
    Question { anticipated: Some(model.prints(&rolls)), rolls }
}

fn has_strange_answer<E: Examinee>(questioner: &Questioner<E>, model: &Model) -> bool {
    questioner.record.answers.iter().any(|answer| is_strange(model, answer))
}

/// Whether an answer is wrong, and not as the model would have it.
fn is_strange(model: &Model, answer: &Answer) -> bool {
    answer.is_wrong() && !is_hit(model.prints(&answer.rolls), answer.got)
}
