//! Tests a guess that gives every answer so far: first until it may be named, then in case the
//! program has further mistakes. A wrong cause is worse than none.
//!
//! A *rival* is another guess that fits as well. An *extension* is one that adds to this guess.

use rustc_hash::FxHashSet;

use super::guess::{Guess, is_hit, without};
use super::guesses::Guesses;
use super::questioner::{Purpose, Record};
use super::questions::{Doubt, Effort, Pool};
use crate::mistake::{list, rarity};
use crate::probe::inputs::{Mix, Seed, spread};
use crate::truth::Truth;
use crate::{Mistake, Question};

/// Wrong answers that a mistake must predict before they are seen. Rare mistakes are many, so one of
/// them is sooner right by luck than a common one is.
const PREDICTIONS_IF_COMMON: usize = 2;
const PREDICTIONS_IF_RARE: usize = 3;
/// Rivals that are at most this much rarer are ruled out before the guess is named.
const RIVAL_MARGIN: rarity::Bits = 7;
/// Within this margin, all inputs are searched for one that does it.
const CLOSE_MARGIN: rarity::Bits = 4;
/// Rivals that one round of questions is chosen for.
const RIVALS_AT_ONCE: usize = 16;
/// After naming, probes are asked up to so many runs in all, and more for each mistake.
const BASE_RUNS: usize = 22;
const RUNS_PER_MISTAKE: usize = 10;
/// Then so many for each mistake are aimed at extensions.
const AIMED_RUNS: usize = 6;

pub enum Next {
    Ask(Vec<Question>),
    /// The guesses have changed, so another may be the likeliest.
    Reconsider,
    Done,
}

pub struct Context<'a, 'b> {
    pub truth: &'a Truth,
    pub record: &'b Record,
    pub guesses: &'b mut Guesses<'a>,
    pub pool: &'b mut Pool<'a>,
    pub has_time: &'b dyn Fn() -> bool,
}

pub struct Confirmation {
    pub guess: Guess,
    pub is_named: bool,
    /// Whether rivals have been searched for. That is slow, so it waits for the predictions.
    has_sought_rivals: bool,
    /// Rivals that no input was found to tell from the guess.
    inseparable: FxHashSet<Vec<Mistake>>,
    /// How many rounds [`look_for_more`](Self::look_for_more) has made.
    rounds: usize,
}

/// The wrong answers that the guess gives, and would not give without one of its mistakes.
#[derive(Debug, PartialEq)]
pub struct Support {
    pub answers: usize,
    /// Those among them that were predicted before the input was run.
    pub predicted: usize,
}

impl Support {
    pub fn of(truth: &Truth, guess: &Guess, mistake: Mistake, record: &Record) -> Self {
        let rest = truth.believing(&without(&guess.mistakes, mistake));
        let answers = record.answers.iter().zip(&record.purposes);
        let owed = answers.filter(|(answer, _)| {
            answer.is_wrong() && !is_hit(rest.prints(&answer.rolls), answer.got)
        });
        let is_predicted = |purpose: &Purpose| matches!(purpose, Purpose::Prediction(places) if places.contains(&mistake.place()));
        let predicted: Vec<_> = owed.map(|(_, purpose)| is_predicted(purpose)).collect();
        Self { answers: predicted.len(), predicted: predicted.iter().filter(|&&is| is).count() }
    }
}

impl Confirmation {
    pub fn new(guess: Guess) -> Self {
        Self {
            guess,
            is_named: false,
            has_sought_rivals: false,
            inseparable: FxHashSet::default(),
            rounds: 0,
        }
    }

    /// Has each mistake predict wrong answers, and rules out the rivals.
    pub fn prove(&mut self, Context { truth, record, guesses, pool, has_time }: Context) -> Next {
        let (guess, board) = (&self.guess, truth.game.board());
        let (mut doubts, mut supports) = (Vec::new(), Vec::new());
        for mistake in guess.named() {
            let support = Support::of(truth, guess, mistake, record);
            let is_common = mistake.rarity(board) <= rarity::BELIEF;
            let needed = if is_common { PREDICTIONS_IF_COMMON } else { PREDICTIONS_IF_RARE };
            if support.predicted < needed {
                doubts.push(Doubt::confirming(guess, mistake, needed - support.predicted));
                supports.push(support);
            }
        }
        let rivals: Vec<_> = guesses
            .fitting
            .iter()
            .filter(|other| self.is_rival(truth, other))
            .take(4 * RIVALS_AT_ONCE)
            .collect();
        doubts.extend(
            spread(&rivals, RIVALS_AT_ONCE)
                .map(|rival| Doubt::rival(rival, self.effort_against(rival))),
        );
        let (questions, can_settle) = pool.settle(guess, &doubts, record, has_time);

        // A mistake may be so rare that no further input shows it. Two answers must then do.
        let is_hopeless = |(support, &can_settle): (&Support, &bool)| {
            !can_settle && (support.predicted == 0 || support.answers < 2)
        };
        if supports.iter().zip(&can_settle).any(is_hopeless) {
            if has_time() {
                guesses.dismiss(guess);
            }
            return Next::Reconsider;
        }
        let rivals = doubts.into_iter().zip(can_settle).skip(supports.len());
        // Before that search only the pool is tried, so no rival counts as inseparable.
        let inseparable = rivals.filter(|(_, can_settle)| self.has_sought_rivals && !can_settle);
        let known = self.inseparable.len();
        self.inseparable.extend(inseparable.map(|(doubt, _)| doubt.mistakes));

        if !questions.is_empty() {
            Next::Ask(questions)
        } else if !std::mem::replace(&mut self.has_sought_rivals, true) {
            guesses.find_rivals(guess, &record.answers, has_time);
            Next::Reconsider
        } else if self.inseparable.len() > known {
            // Further rivals may have waited behind those.
            Next::Reconsider
        } else {
            Next::Done
        }
    }

    /// However rare, one that differs only in a value, or has only a part of a rule, is a rival.
    fn is_rival(&self, truth: &Truth, other: &Guess) -> bool {
        let guess = &self.guess;
        let is_part = |mistake| {
            guess.named().any(|named| {
                named == mistake || list::parts(truth.game.board(), named).contains(&mistake)
            })
        };
        other.mistakes != guess.mistakes
            && !other.extends(guess)
            && !self.inseparable.contains(&other.mistakes)
            && (other.rarity <= guess.rarity + RIVAL_MARGIN
                || other.places() == guess.places()
                || other.named().all(is_part))
    }

    fn effort_against(&self, rival: &Guess) -> Effort {
        let is_close = rival.rarity <= self.guess.rarity + CLOSE_MARGIN
            || (rival.size() == 1 && self.guess.named().all(Mistake::is_slip));
        let differs_in_name = rival.named().ne(self.guess.named());
        if self.has_sought_rivals && is_close && differs_in_name {
            Effort::Tables
        } else {
            Effort::Pool
        }
    }

    /// In three rounds: the simplest input that the guess gets wrong, for the report; probes;
    /// and inputs aimed at the extensions that still fit.
    pub fn look_for_more(&mut self, context: Context, runs: usize, thorough_runs: usize) -> Next {
        let Context { truth, record, guesses, pool, has_time } = context;
        let (guess, game) = (&self.guess, self.guess.game(truth));
        let question = |rolls: &Vec<u8>| Question {
            anticipated: Some(game.prints(rolls)),
            rolls: rolls.clone(),
        };
        self.rounds += 1;
        Next::Ask(match self.rounds {
            1 => truth.first_error(&game).iter().map(|error| question(&error.rolls)).collect(),
            2 => {
                let usual = BASE_RUNS + RUNS_PER_MISTAKE * guess.size();
                let quota =
                    if passes_a_judge(truth, guess) { thorough_runs.max(usual) } else { usual };
                pool.fresh(record).take(quota.saturating_sub(runs)).map(question).collect()
            }
            3 if runs < thorough_runs || guess.size() > 1 => {
                guesses.find_extensions(guess, &record.answers, has_time);
                let doubt = |other: &Guess| {
                    let added = other.rarity.saturating_sub(guess.rarity);
                    let effort =
                        if added <= rarity::BELIEF { Effort::Uniform } else { Effort::Pool };
                    Doubt {
                        weight: 1 << (rarity::PLAUSIBLE.saturating_sub(added) / 2),
                        ..Doubt::rival(other, effort)
                    }
                };
                let doubts: Vec<_> = guesses
                    .fitting
                    .iter()
                    .filter(|other| other.extends(guess))
                    .map(doubt)
                    .collect();
                let (questions, _) = pool.settle(guess, &doubts, record, has_time);
                questions.into_iter().take(AIMED_RUNS * guess.size()).collect()
            }
            _ => return Next::Done,
        })
    }
}

/// Whether a program with these mistakes gets a judge's random tests right. If so, they are not
/// why it was rejected. A slow game gets fewer tests, but never too few to fail.
pub fn passes_a_judge(truth: &Truth, guess: &Guess) -> bool {
    let (game, mut mix) = (guess.game(truth), Mix::new(&truth.game, Seed::Uniform));
    let tests = (400_000 / truth.work_per_input).clamp(20, 400);
    (0..tests).map(|_| mix.uniform()).all(|rolls| game.best(&rolls) == truth.answer(&rolls))
}
