//! Tests a guess that gives every answer so far, until it may be named.
//!
//! Each of its mistakes must [predict](crate::prediction) wrong answers, and its rivals must be
//! ruled out. A *rival* is another guess that fits as well.

use rustc_hash::FxHashSet;

use super::Context;
use super::guess::{Guess, without};
use super::questions::{Doubt, Effort};
use crate::mistake::{list, rarity};
use crate::prediction::{Demand, Origin, PREDICTIONS, Standing, Support};
use crate::probe::inputs::spread;
use crate::questioner::Record;
use crate::truth::Truth;
use crate::{Mistake, Question};

/// Rare mistakes are many, so one of them is sooner right by luck than a common one is.
const PREDICTIONS_IF_RARE: usize = PREDICTIONS + 1;
/// Rivals that are at most this much rarer are ruled out before the guess is named.
const RIVAL_MARGIN: rarity::Bits = 7;
/// Against a rival within this margin, all inputs are searched for one that rules it out.
const CLOSE_MARGIN: rarity::Bits = 4;
/// One round of questions is chosen for this many rivals, taken evenly from the likeliest.
const RIVALS_AT_ONCE: usize = 16;
const LIKELIEST_RIVALS: usize = 4 * RIVALS_AT_ONCE;

/// What the confirmation wants done.
pub enum Next {
    Ask(Vec<Question>),
    /// The guesses have changed, so another may be the likeliest.
    Reconsider,
    /// The guess may be named.
    Done,
}

pub struct Confirmation {
    pub guess: Guess,
    /// Whether rivals have been searched for. That is slow, so it waits for the predictions.
    has_sought_rivals: bool,
    /// Rivals that no input was found to tell from the guess.
    inseparable: FxHashSet<Vec<Mistake>>,
}

/// A mistake of the guess that has yet to predict `missing` wrong answers.
struct Unconfirmed {
    mistake: Mistake,
    support: Support,
    missing: usize,
}

impl Confirmation {
    pub fn new(guess: Guess) -> Self {
        Self { guess, has_sought_rivals: false, inseparable: FxHashSet::default() }
    }

    pub fn next(&mut self, context: Context) -> Next {
        let Context { truth, record, guesses, pool, has_time } = context;
        let unconfirmed = self.unconfirmed(truth, record);
        let mut doubts: Vec<_> = unconfirmed
            .iter()
            .map(|open| Doubt::confirming(&self.guess, open.mistake, open.missing))
            .collect();
        doubts.extend(self.doubts_from_rivals(truth, &guesses.fitting));
        let settlement = pool.settle(&self.guess, &doubts, record, has_time);
        let (can_confirm, can_rule_out) = settlement.can_settle.split_at(unconfirmed.len());

        // A mistake may be so rare that no further input shows it.
        for (open, &can_confirm) in unconfirmed.iter().zip(can_confirm) {
            if !can_confirm && open.support.standing(Demand::LastChance) != Standing::Confirmed {
                // If time is up, the search for inputs was cut short, and the guess stays a lead.
                if has_time() {
                    guesses.dismiss(&self.guess);
                }
                return Next::Reconsider;
            }
        }
        let has_set_aside = self.set_aside(&doubts[unconfirmed.len()..], can_rule_out);

        if !settlement.questions.is_empty() {
            Next::Ask(settlement.questions)
        } else if !self.has_sought_rivals {
            self.has_sought_rivals = true;
            guesses.find_rivals(&self.guess, &record.answers, has_time);
            Next::Reconsider
        } else if has_set_aside {
            // Further rivals may have waited behind those.
            Next::Reconsider
        } else {
            Next::Done
        }
    }

    fn unconfirmed(&self, truth: &Truth, record: &Record) -> Vec<Unconfirmed> {
        let mut unconfirmed = Vec::new();
        for mistake in self.guess.named() {
            let mended = truth.believing(&without(&self.guess.mistakes, mistake));
            let origin = Origin::Answers { place: mistake.place() };
            let missed = &self.guess.unexplained;
            let support = Support::tally(record, origin, missed, |rolls| mended.prints(rolls));
            let is_common = mistake.rarity(truth.game.board()) <= rarity::BELIEF;
            let predictions = if is_common { PREDICTIONS } else { PREDICTIONS_IF_RARE };
            match support.standing(Demand::Predictions(predictions)) {
                Standing::Confirmed => {}
                Standing::Undecided { missing } => {
                    unconfirmed.push(Unconfirmed { mistake, support, missing });
                }
                Standing::Refuted => unreachable!("no answer speaks against a guess that fits"),
            }
        }
        unconfirmed
    }

    fn doubts_from_rivals(&self, truth: &Truth, fitting: &[Guess]) -> Vec<Doubt> {
        let rivals = fitting.iter().filter(|other| self.is_rival(truth, other));
        let likeliest: Vec<_> = rivals.take(LIKELIEST_RIVALS).collect();
        let chosen = spread(&likeliest, RIVALS_AT_ONCE);
        chosen.map(|rival| Doubt::rival(rival, self.effort_against(rival))).collect()
    }

    /// Notes the rivals that no input rules out, and says whether any of them is new.
    fn set_aside(&mut self, rivals: &[Doubt], can_rule_out: &[bool]) -> bool {
        // Until rivals have been sought, only the pool is tried against them, which proves little.
        if !self.has_sought_rivals {
            return false;
        }
        let known = self.inseparable.len();
        for (rival, &can_rule_out) in rivals.iter().zip(can_rule_out) {
            if !can_rule_out {
                self.inseparable.insert(rival.mistakes.clone());
            }
        }
        self.inseparable.len() > known
    }

    fn is_rival(&self, truth: &Truth, other: &Guess) -> bool {
        let guess = &self.guess;
        if other.mistakes == guess.mistakes
            || other.extends(guess)
            || self.inseparable.contains(&other.mistakes)
        {
            return false;
        }
        let is_likely = other.rarity <= guess.rarity + RIVAL_MARGIN;
        // However rare, a guess that differs only in a value, or has only a part of a rule, counts.
        is_likely
            || other.places() == guess.places()
            || other.named().all(|mistake| self.includes(truth, mistake))
    }

    /// Whether the guess names this mistake, or a rule of which it is a part.
    fn includes(&self, truth: &Truth, mistake: Mistake) -> bool {
        let board = truth.game.board();
        self.guess.named().any(|own| own == mistake || list::parts(board, own).contains(&mistake))
    }

    fn effort_against(&self, rival: &Guess) -> Effort {
        let is_close = rival.rarity <= self.guess.rarity + CLOSE_MARGIN;
        let is_one_for_slips = rival.size() == 1 && self.guess.named().all(Mistake::is_slip);
        let differs_in_name = rival.named().ne(self.guess.named());
        if self.has_sought_rivals && differs_in_name && (is_close || is_one_for_slips) {
            Effort::Tables
        } else {
            Effort::Pool
        }
    }
}
