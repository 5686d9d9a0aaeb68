//! From wrong answers to their cause, for a program of which only whole answers can be had.
//!
//! A *guess* is a set of mistakes. It *fits* if a program with them gives every answer so far.
//!
//! ```text
//! repeat:
//!     search for a guess that fits                                guesses.rs, growth.rs
//!     if there is none: ask more inputs, or give up               exploration.rs
//!     else: ask the inputs that would refute it, until none does  confirmation.rs, questions.rs
//!           then name it, and look for further mistakes           cross_check.rs
//! after giving up: name nothing, and say what the answers show    clues/
//! ```
//!
//! The limits here and in those files were tuned on `benches/diagnosis.rs`.

mod candidates;
mod clues;
mod confirmation;
mod cross_check;
mod exploration;
mod finding;
mod growth;
mod guess;
mod guesses;
mod questions;
#[cfg(test)]
mod tests;

use crate::questioner::{Purpose, Questioner, Record};
use crate::simpler::with_lower_roll;
use crate::truth::Truth;
use crate::{Examinee, Failure, Question, Stage};
pub(super) use candidates::Candidates;
use confirmation::{Confirmation, Next};
use cross_check::CrossCheck;
use exploration::Exploration;
use guess::{BIT, Cost, Guess};
use guesses::Guesses;
use questions::Pool;

/// The most runs between the first wrong answer and naming a guess.
const MOST_RUNS: usize = 130;
/// The most runs spent on simplifying an input when no mistake is named.
const SHRINK_RUNS: usize = 30;
/// [`Inquiry::margin`] at first, and what each round of variations adds to it.
const FIRST_MARGIN: Cost = 2 * BIT;
const MARGIN_STEP: Cost = 4 * BIT;
/// Among thousands of mistakes some rare one fits any few answers. So a guess may cost only this
/// much, and this much more for each answer that it gives.
const FREE_COST: Cost = 4 * BIT;
const COST_PER_ANSWER: Cost = 2 * BIT;

pub(super) struct Inquiry<'a, E> {
    truth: &'a Truth,
    questioner: Questioner<'a, E>,
    guesses: Guesses<'a>,
    pool: Pool<'a>,
    exploration: Exploration,
    phase: Phase,
    /// The runs up to the first wrong answer.
    earlier_runs: usize,
    /// How much more a guess that fits may cost than the best one that does not, and still be
    /// worth testing. It grows while the same few answers stay unexplained.
    margin: Cost,
}

/// How far the inquiry has come with its leader, the likeliest guess that fits.
enum Phase {
    /// There is no leader.
    Exploring,
    Confirming(Confirmation),
    Named(Guess, CrossCheck),
}

impl Phase {
    fn guess(&self) -> Option<&Guess> {
        match self {
            Self::Exploring => None,
            Self::Confirming(confirmation) => Some(&confirmation.guess),
            Self::Named(guess, _) => Some(guess),
        }
    }
}

/// What a phase needs to choose its questions.
pub struct Context<'a, 'b> {
    truth: &'a Truth,
    record: &'b Record,
    guesses: &'b mut Guesses<'a>,
    pool: &'b mut Pool<'a>,
    has_time: &'b dyn Fn() -> bool,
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
            exploration: Exploration::new(truth),
            phase: Phase::Exploring,
            earlier_runs: questioner.runs,
            questioner,
            margin: FIRST_MARGIN,
        }
    }

    /// If the named mistakes are too rare to have failed a judge, it looks for others until it
    /// has made `thorough_runs` in all.
    pub async fn conclude(mut self, thorough_runs: usize) -> Result<Failure, E::Fault> {
        let mut goes_on = true;
        while goes_on && self.questioner.has_time() {
            self.think();
            goes_on = self.step(thorough_runs).await?;
        }
        self.guesses.update(&self.questioner.record.answers);
        match self.named() {
            Some(failure) => Ok(Failure { out_of_time: goes_on, ..failure }),
            None => self.give_up().await,
        }
    }

    /// Searches for a guess that fits, and begins to confirm it if it is a new one.
    fn think(&mut self) {
        self.questioner.notice(Stage::Thinking);
        let record = &self.questioner.record;
        let answers = record.answers.len();
        self.guesses.update(&record.answers);
        if !record.is_constant() {
            let is_found = |guesses: &Guesses| credible(guesses, self.margin, answers).is_some();
            self.guesses.search(&record.answers, is_found, &|| self.questioner.has_time());
        }

        let leading = self.leader().map(|leader| &leader.mistakes);
        let tested = self.phase.guess().map(|guess| &guess.mistakes);
        if leading != tested {
            log::info!("after {answers} answers, the guess is {leading:?}");
            self.phase = match self.leader() {
                Some(leader) => Phase::Confirming(Confirmation::new(leader.clone())),
                None => Phase::Exploring,
            };
        }
    }

    /// Does what the phase wants next, and says whether the inquiry goes on.
    async fn step(&mut self, thorough_runs: usize) -> Result<bool, E::Fault> {
        let is_named = matches!(self.phase, Phase::Named(..));
        if !is_named && self.spent() >= MOST_RUNS {
            return Ok(false);
        }
        let context = Context {
            truth: self.truth,
            record: &self.questioner.record,
            guesses: &mut self.guesses,
            pool: &mut self.pool,
            has_time: &|| self.questioner.has_time(),
        };
        match &mut self.phase {
            Phase::Exploring => return self.explore().await,
            Phase::Confirming(confirmation) => match confirmation.next(context) {
                Next::Ask(questions) => self.test_leader(questions, Stage::Narrowing).await?,
                Next::Reconsider => return Ok(true),
                Next::Done => {
                    log::info!("confirmed: {:?}", confirmation.guess.mistakes);
                    // If time is up, the search for rivals may have been cut short.
                    if self.questioner.has_time() {
                        let guess = confirmation.guess.clone();
                        self.phase = Phase::Named(guess, CrossCheck::Counterexample);
                    }
                }
            },
            Phase::Named(guess, cross_check) => {
                match cross_check.next(guess, context, self.questioner.runs, thorough_runs) {
                    Some(questions) => self.test_leader(questions, Stage::CrossChecking).await?,
                    None => return Ok(false),
                }
            }
        }
        self.guesses.update(&self.questioner.record.answers);
        self.announce();
        Ok(true)
    }

    /// Asks questions whose answers the leader has predicted.
    async fn test_leader(
        &mut self,
        questions: Vec<Question>,
        stage: Stage<'_>,
    ) -> Result<(), E::Fault> {
        log::debug!("{stage:?}: {} questions", questions.len());
        let places = self.phase.guess().map(Guess::places).unwrap_or_default();
        self.questioner.notice(stage);
        self.questioner.ask(questions, Purpose::Prediction(places)).await
    }

    /// Asks more inputs with no guess in mind, and says whether that was still of use.
    async fn explore(&mut self) -> Result<bool, E::Fault> {
        let record = &self.questioner.record;
        let best = &self.guesses.open[0];
        if self.spent() >= exploration::most_runs(record, best) {
            return Ok(false);
        }
        let answers_before = record.answers.len();
        let round = self.exploration.next_round(record, best, &self.pool);
        if round.purpose == Purpose::Variation {
            self.margin += MARGIN_STEP;
        }
        self.questioner.notice(Stage::Narrowing);
        self.questioner.ask(round.inputs.into_iter().map(Question::open), round.purpose).await?;
        Ok(self.questioner.record.answers.len() > answers_before)
    }

    /// Tells the examinee of the named guess, or takes it back if an answer has refuted it.
    fn announce(&mut self) {
        if matches!(self.phase, Phase::Named(..)) {
            let known = self.named().unwrap_or_else(|| unexplained(self.truth, &self.questioner));
            self.questioner.notice(Stage::Known(&known));
        }
    }

    fn leader(&self) -> Option<&Guess> {
        let record = &self.questioner.record;
        if record.is_constant() {
            return None;
        }
        credible(&self.guesses, self.margin, record.answers.len())
    }

    /// The runs since the first wrong answer.
    fn spent(&self) -> usize {
        self.questioner.runs - self.earlier_runs
    }

    /// The verdict, if a guess is named and still fits.
    fn named(&self) -> Option<Failure> {
        let Phase::Named(named, _) = &self.phase else { return None };
        let record = &self.questioner.record;
        let fitting = &self.guesses.fitting;
        let guess = fitting.iter().find(|guess| guess.mistakes == named.mistakes)?;
        let explanations = finding::explanations(self.truth, record, guess, fitting);
        Some(finding::failure(record, guess, explanations))
    }

    /// The verdict that names nothing: a simple wrong input, and a lead or clues.
    async fn give_up(mut self) -> Result<Failure, E::Fault> {
        log::info!("no guess is confirmed; the best is {:?}", self.guesses.open[0]);
        self.shrink().await?;
        self.guesses.update(&self.questioner.record.answers);

        let record = &self.questioner.record;
        let mut failure = unexplained(self.truth, &self.questioner);
        failure.out_of_time = !self.questioner.has_time();
        if failure.out_of_time
            && let Some(leader) = self.leader()
        {
            let fitting = &self.guesses.fitting;
            failure.lead = Some(finding::explanation(self.truth, record, leader, fitting));
        } else if !failure.is_constant {
            failure.clues = clues::find(self.truth, record, &|| self.questioner.has_time());
        }

        // Answers that no game explains may simply vary.
        let shown = &failure.counterexample.rolls;
        let simplest = record.answers.iter().find(|answer| answer.rolls == *shown).cloned();
        if let Some(simplest) = simplest
            && self.questioner.has_time()
        {
            failure.also_got = self.questioner.repeat(&simplest).await?;
        }
        Ok(failure)
    }

    /// Lowers each roll of the simplest wrong input in turn, as far as the program still fails.
    async fn shrink(&mut self) -> Result<(), E::Fault> {
        let limit = self.questioner.runs + SHRINK_RUNS;
        for turn in 0..self.truth.game.turns() {
            if !self.questioner.has_time() {
                break;
            }
            let wrong = self.questioner.record.wrong().map(|answer| &answer.rolls);
            let Some(simplest) = wrong.min().cloned() else { break };
            let lower = with_lower_roll(&simplest, turn).take(limit - self.questioner.runs);
            self.questioner.ask_until_wrong(lower, Purpose::Variation).await?;
        }
        Ok(())
    }
}

/// The likeliest guess that fits, unless it could fit by chance.
fn credible<'a>(guesses: &'a Guesses, margin: Cost, answers: usize) -> Option<&'a Guess> {
    let near_the_best = guesses.open[0].cost() + margin;
    let paid_for = FREE_COST + COST_PER_ANSWER * answers as Cost;
    guesses.fitting.first().filter(|guess| guess.cost() <= near_the_best.min(paid_for))
}
