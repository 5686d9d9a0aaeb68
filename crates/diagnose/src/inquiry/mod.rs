//! From wrong answers to their cause, for a program of which only whole answers can be had.
//!
//! A *guess* is a set of mistakes. It *fits* if a program with them gives every answer so far.
//!
//! ```text
//! repeat:
//!     search for a guess that fits                                guesses.rs, growth.rs
//!     if there is none: ask more inputs, or give up
//!     else: ask the inputs that would refute it, until none does  confirmation.rs, questions.rs
//! after giving up: name nothing, and say what the answers show    clues.rs
//! ```
//!
//! The limits here and in those files were tuned on `benches/diagnosis.rs`.

mod candidates;
mod clues;
mod confirmation;
mod finding;
mod growth;
mod guess;
mod guesses;
mod questioner;
mod questions;
#[cfg(test)]
mod tests;

use super::probe::inputs::{Mix, Seed};
use super::truth::Truth;
use super::{Examinee, Failure, Question, Stage};
pub(super) use candidates::Candidates;
use confirmation::{Confirmation, Context, Next};
pub(super) use guess::is_hit;
use guess::{BIT, Cost, Guess};
use guesses::Guesses;
pub(super) use questioner::{Purpose, Questioner};
use questions::Pool;

/// Runs after the first wrong answer: the most in all before a guess is named, and the most
/// while no guess fits.
const MOST_RUNS: usize = 130;
const RUNS_WITHOUT_FIT: usize = 70;
/// It gives up sooner if the best guess explains under a quarter of the wrong answers.
const HOPELESS_RUNS: usize = 45;
/// And sooner still on a program that prints the same for every input.
const CONSTANT_RUNS: usize = 10;
/// Fewer unexplained answers than this cannot tell one slip from another.
const FEW_UNEXPLAINED: usize = 5;
/// The most runs spent on simplifying an input when no mistake is named.
const SHRINK_RUNS: usize = 30;

pub(super) struct Inquiry<'a, E> {
    truth: &'a Truth,
    questioner: Questioner<'a, E>,
    guesses: Guesses<'a>,
    pool: Pool<'a>,
    variations: Mix,
    /// Of the likeliest guess that fits.
    confirmation: Option<Confirmation>,
    /// The runs up to the first wrong answer.
    earlier_runs: usize,
    /// How much more a guess that fits may cost than the best one that does not, and still be
    /// worth testing. It grows while the same few answers stay unexplained.
    margin: Cost,
}

/// The verdict on the answers alone.
pub(super) fn unexplained<E: Examinee>(truth: &Truth, questioner: &Questioner<E>) -> Failure {
    finding::failure(&questioner.record, &Guess::new(truth, Vec::new()), Vec::new())
}

impl<'a, E: Examinee> Inquiry<'a, E> {
    pub fn new(
        truth: &'a Truth,
        candidates: &'a Candidates,
        probes: &[Vec<u8>],
        questioner: Questioner<'a, E>,
    ) -> Self {
        Self {
            truth,
            guesses: Guesses::new(truth, candidates),
            pool: Pool::new(truth, probes),
            variations: Mix::new(&truth.game, Seed::Variations),
            confirmation: None,
            earlier_runs: questioner.runs,
            questioner,
            margin: 2 * BIT,
        }
    }

    /// If the named mistakes are too rare to have failed a judge, it looks for others until it
    /// has made `thorough_runs` in all.
    pub async fn conclude(mut self, thorough_runs: usize) -> Result<Failure, E::Fault> {
        let is_over = self.pursue(thorough_runs).await?;
        self.guesses.update(&self.questioner.record.answers);
        if let Some(failure) = self.named() {
            return Ok(Failure { out_of_time: !is_over && !self.questioner.has_time(), ..failure });
        }
        log::info!("no guess is confirmed; the best is {:?}", self.guesses.open[0]);
        self.shrink().await?;
        self.guesses.update(&self.questioner.record.answers);

        let (truth, record) = (self.truth, &self.questioner.record);
        let mut failure = unexplained(truth, &self.questioner);
        failure.out_of_time = !self.questioner.has_time();
        let lead = self.leader().filter(|_| failure.out_of_time);
        failure.lead =
            lead.map(|lead| finding::explanation(truth, record, lead, &self.guesses.fitting));
        if failure.lead.is_none() && !failure.is_constant {
            failure.clues = clues::find(truth, record, &|| self.questioner.has_time());
        }
        // Answers that no game explains may simply vary.
        let simplest =
            record.answers.iter().find(|answer| answer.rolls == failure.counterexample.rolls);
        if let Some(simplest) = simplest.filter(|_| self.questioner.has_time()).cloned() {
            failure.also_got = self.questioner.repeat(&simplest).await?;
        }
        Ok(failure)
    }

    /// Says whether it came to an end before time ran out.
    async fn pursue(&mut self, thorough_runs: usize) -> Result<bool, E::Fault> {
        while self.questioner.has_time() {
            self.think();
            let is_named =
                self.confirmation.as_ref().is_some_and(|confirmation| confirmation.is_named);
            if self.spent() >= MOST_RUNS && !is_named {
                return Ok(true);
            }
            let Some(confirmation) = &mut self.confirmation else {
                match self.ask_more().await? {
                    true => continue,
                    false => return Ok(true),
                }
            };
            let questioner = &self.questioner;
            let (guesses, pool, has_time) =
                (&mut self.guesses, &mut self.pool, &|| questioner.has_time());
            let context =
                Context { truth: self.truth, record: &questioner.record, guesses, pool, has_time };
            let (next, stage) = match is_named {
                false => (confirmation.prove(context), Stage::Narrowing),
                true => (
                    confirmation.look_for_more(context, questioner.runs, thorough_runs),
                    Stage::CrossChecking,
                ),
            };
            match next {
                Next::Ask(questions) => {
                    log::debug!("{stage:?}: {} questions", questions.len());
                    self.questioner.notice(stage);
                    self.questioner
                        .ask(questions, Purpose::Prediction(confirmation.guess.places()))
                        .await?;
                }
                Next::Reconsider => continue,
                Next::Done if is_named => return Ok(true),
                Next::Done => {
                    log::info!("confirmed: {:?}", confirmation.guess.mistakes);
                    confirmation.is_named = self.questioner.has_time();
                }
            }
            self.guesses.update(&self.questioner.record.answers);
            if let Some(failure) =
                self.named().or_else(|| is_named.then(|| unexplained(self.truth, &self.questioner)))
            {
                self.questioner.notice(Stage::Known(&failure));
            }
        }
        Ok(false)
    }

    /// Searches for a guess that fits, and begins to confirm it if it is a new one.
    fn think(&mut self) {
        self.questioner.notice(Stage::Thinking);
        let (questioner, margin) = (&self.questioner, self.margin);
        let answers = &questioner.record.answers;
        self.guesses.update(answers);
        if !questioner.record.is_constant() {
            let is_found = |guesses: &Guesses| credible(guesses, margin, answers.len()).is_some();
            self.guesses.search(answers, is_found, &|| questioner.has_time());
        }
        let leader = self.leader();
        let tested = self.confirmation.as_ref().map(|confirmation| &confirmation.guess.mistakes);
        if leader.map(|leader| &leader.mistakes) != tested {
            log::info!(
                "after {} answers, the guess is {:?}",
                answers.len(),
                leader.map(|leader| &leader.mistakes)
            );
            self.confirmation = leader.cloned().map(Confirmation::new);
        }
    }

    fn leader(&self) -> Option<&Guess> {
        let record = &self.questioner.record;
        credible(&self.guesses, self.margin, record.answers.len()).filter(|_| !record.is_constant())
    }

    fn spent(&self) -> usize {
        self.questioner.runs - self.earlier_runs
    }

    /// The verdict, if a guess is confirmed and still fits.
    fn named(&self) -> Option<Failure> {
        let (record, fitting) = (&self.questioner.record, &self.guesses.fitting);
        let confirmation =
            self.confirmation.as_ref().filter(|confirmation| confirmation.is_named)?;
        let guess = fitting.iter().find(|guess| guess.mistakes == confirmation.guess.mistakes)?;
        Some(finding::failure(
            record,
            guess,
            finding::explanations(self.truth, record, guess, fitting),
        ))
    }

    /// Asks more inputs with no guess in mind. Says false if that is of no more use.
    async fn ask_more(&mut self) -> Result<bool, E::Fault> {
        let (record, unexplained) = (&self.questioner.record, &self.guesses.open[0].unexplained);
        let is_hopeless = 4 * unexplained.len() > 3 * record.wrong().count()
            && unexplained.len() > FEW_UNEXPLAINED;
        let limit = match (record.is_constant(), is_hopeless) {
            (true, _) => CONSTANT_RUNS,
            (_, true) => HOPELESS_RUNS,
            _ => RUNS_WITHOUT_FIT,
        };
        if self.spent() >= limit {
            return Ok(false);
        }
        // Each round adds a third, so that few runs are wasted once a guess could be found.
        let (before, count) = (record.answers.len(), (record.answers.len() / 3).clamp(1, 10));
        let has_enough = before >= 2 * FEW_UNEXPLAINED;
        let (inputs, purpose): (Vec<_>, _) = if has_enough && unexplained.len() < FEW_UNEXPLAINED {
            // A rare mistake shows again on inputs close to those on which it has shown.
            self.margin += 4 * BIT;
            let originals = unexplained.iter().cycle().take(4 * count);
            let varied = originals.map(|&index| self.variations.vary(&record.answers[index].rolls));
            (
                varied.filter(|rolls| record.is_fresh(rolls)).take(count).collect(),
                Purpose::Variation,
            )
        } else {
            // A probe shows many mistakes at once. If most answers are unexplained, inputs of low
            // rolls help more: their pieces reach fewer squares, so they show fewer.
            let low = if has_enough && 2 * unexplained.len() > before { count / 2 } else { 0 };
            let low = (0..low).map(|_| self.variations.low());
            (low.chain(self.pool.fresh(record).cloned()).take(count).collect(), Purpose::Unaimed)
        };
        self.questioner.notice(Stage::Narrowing);
        let questions = inputs.into_iter().map(Question::open);
        self.questioner.ask(questions, purpose).await?;
        Ok(self.questioner.record.answers.len() > before)
    }

    /// Lowers each roll of the simplest wrong input in turn, as far as the program still fails.
    async fn shrink(&mut self) -> Result<(), E::Fault> {
        let limit = self.questioner.runs + SHRINK_RUNS;
        for turn in 0..self.truth.game.turns() {
            let wrong = self.questioner.record.wrong().map(|answer| &answer.rolls);
            let Some(rolls) = wrong.min().filter(|_| self.questioner.has_time()).cloned() else {
                break;
            };
            let lowered =
                (1..rolls[turn]).map(|roll| [&rolls[..turn], &[roll], &rolls[turn + 1..]].concat());
            self.questioner
                .ask_until_wrong(lowered.take(limit - self.questioner.runs), Purpose::Variation)
                .await?;
        }
        Ok(())
    }
}

/// The likeliest guess that fits, unless it could fit by chance. Among thousands of mistakes
/// some rare one fits any few answers, so each answer pays for only two bits of rarity.
fn credible<'a>(guesses: &'a Guesses, margin: Cost, answers: usize) -> Option<&'a Guess> {
    let most = (guesses.open[0].cost() + margin).min((4 + 2 * answers as Cost) * BIT);
    guesses.fitting.first().filter(|guess| guess.cost() <= most)
}
