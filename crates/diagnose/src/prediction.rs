//! Decides whether a suspected cause is real, by the wrong answers that it predicts.
//!
//! The inquiry suspects a mistake, and the survey a flaw. Either way there is a believed game that
//! has the cause, and the same game without it. An input [tells](is_telling) if the believed game
//! gives a wrong answer that the other lacks. The program's answers are [tallied](Support::tally),
//! and the tally is [weighed](Support::standing). A wrong cause is worse than none.

use crate::questioner::{Purpose, Record};
use crate::truth::Truth;
use crate::{Answer, Mistake};

/// The wrong answers that a cause must predict. One may come true by luck.
pub const PREDICTIONS: usize = 2;

/// Whether a program printed what a game predicts. With no play, a game predicts 0, and a
/// program's best score stays whatever it began with, which may be less.
pub fn is_hit(predicted: u32, got: i64) -> bool {
    got.max(0) == i64::from(predicted)
}

/// The indices of the answers that a game does not give.
pub fn misses(answers: &[Answer], prints: impl Fn(&[u8]) -> u32) -> Vec<usize> {
    let is_missed = |answer: &Answer| !is_hit(prints(&answer.rolls), answer.got);
    (0..answers.len()).filter(|&index| is_missed(&answers[index])).collect()
}

/// Whether an input can bear a cause out, given what the believed game prints with and without it.
/// A right answer cannot, since a program with no bug prints that too.
pub fn is_telling(truth: &Truth, rolls: &[u8], with_cause: u32, without_cause: u32) -> bool {
    with_cause != without_cause && truth.answer(rolls) != Some(with_cause)
}

/// What a cause was inferred from, which decides the answers that count as its predictions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    /// No whole answer had a part in it, so each one that it gives is a prediction.
    Scenes,
    /// It was chosen to fit earlier answers, so only those count that were asked to test a
    /// mistake in this place.
    Answers { place: Mistake },
}

impl Origin {
    fn predicted(self, purpose: &Purpose) -> bool {
        match (self, purpose) {
            (Self::Scenes, _) => true,
            (Self::Answers { place }, Purpose::Prediction(places)) => places.contains(&place),
            (Self::Answers { .. }, _) => false,
        }
    }

    /// The fewest wrong answers, predicted or not, that a cause may rest on. Among thousands of
    /// mistakes some fits any one answer, so a cause that was chosen to fit needs a second.
    fn fewest_answers(self) -> usize {
        match self {
            Self::Scenes => 1,
            Self::Answers { .. } => 2,
        }
    }
}

/// How much a cause has to predict.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Demand {
    Predictions(usize),
    /// No further telling answer can be had, so one prediction must do.
    LastChance,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Confirmed,
    Refuted,
    /// This many more predictions would confirm it.
    Undecided {
        missing: usize,
    },
}

/// What the answers so far say of one cause.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Support {
    origin: Origin,
    /// The wrong answers that the believed game gives only with the cause.
    explained: usize,
    /// Those among them that count as predictions.
    predicted: usize,
    /// The answers that it gives only without the cause.
    against: usize,
}

impl Support {
    /// `missed` are the believed game's [`misses`], which are the same for all its causes.
    /// `without_cause` is what that game prints without this one.
    pub fn tally(
        record: &Record,
        origin: Origin,
        missed: &[usize],
        without_cause: impl Fn(&[u8]) -> u32,
    ) -> Self {
        let is_given_without = |answer: &Answer| is_hit(without_cause(&answer.rolls), answer.got);
        let mut support = Self { origin, explained: 0, predicted: 0, against: 0 };
        for (index, answer) in record.answers.iter().enumerate() {
            if missed.contains(&index) {
                // An answer that neither game gives comes of another bug, and says nothing.
                if is_given_without(answer) {
                    support.against += 1;
                }
            } else if answer.is_wrong() && !is_given_without(answer) {
                support.explained += 1;
                if origin.predicted(&record.purposes[index]) {
                    support.predicted += 1;
                }
            }
        }
        support
    }

    /// Whether no answer speaks against the cause, or more speak for it.
    pub fn is_favoured(&self) -> bool {
        self.against == 0 || self.predicted > self.against
    }

    /// Each answer against the cause cancels a prediction, and either side must lead by the demand.
    pub fn standing(&self, demand: Demand) -> Standing {
        let lead = match demand {
            Demand::Predictions(count) => count,
            Demand::LastChance => 1,
        };
        if self.against >= self.predicted + lead {
            return Standing::Refuted;
        }
        let missing_predictions = (self.against + lead).saturating_sub(self.predicted);
        let missing_answers = self.origin.fewest_answers().saturating_sub(self.explained);
        match missing_predictions.max(missing_answers) {
            0 => Standing::Confirmed,
            missing => Standing::Undecided { missing },
        }
    }
}

#[cfg(test)]
mod tests {
    use yut_game::Game;

    use super::Standing::*;
    use super::*;
    use crate::Mistake::{BlueInPassing, NoBlocking};

    const RIGHT: u32 = 100;
    const FITTED: Origin = Origin::Answers { place: NoBlocking };
    const USUAL: Demand = Demand::Predictions(PREDICTIONS);

    /// Each row is what the game prints with the cause, what without it, and what the program did.
    fn tally(origin: Origin, purpose: Purpose, rows: &[(u8, u8, i64)]) -> Support {
        let mut record = Record::default();
        for &(with, without, got) in rows {
            record
                .push(Answer { rolls: vec![with, without], expected: RIGHT, got }, purpose.clone());
        }
        let missed = misses(&record.answers, |rolls| rolls[0].into());
        Support::tally(&record, origin, &missed, |rolls| rolls[1].into())
    }

    fn of_scenes(predicted: usize, against: usize) -> Support {
        Support { origin: Origin::Scenes, explained: predicted, predicted, against }
    }

    #[test]
    fn an_answer_counts_only_if_just_one_of_the_two_games_gives_it() {
        for (row, support) in [
            ((120, 100, 120), of_scenes(1, 0)),
            ((120, 110, 120), of_scenes(1, 0)),
            ((0, 100, -1), of_scenes(1, 0)),
            ((120, 100, 100), of_scenes(0, 1)),
            ((100, 110, 110), of_scenes(0, 1)),
            ((120, 120, 120), of_scenes(0, 0)),
            ((120, 100, 130), of_scenes(0, 0)),
            // The cause only hides another here, and the answer is right.
            ((100, 110, 100), of_scenes(0, 0)),
        ] {
            assert_eq!(tally(Origin::Scenes, Purpose::Unaimed, &[row]), support, "{row:?}");
        }
    }

    #[test]
    fn a_cause_that_was_fitted_to_answers_predicts_only_those_asked_to_test_it() {
        for (purpose, predicted) in [
            (Purpose::Unaimed, 0),
            (Purpose::Variation, 0),
            (Purpose::Prediction(vec![BlueInPassing]), 0),
            (Purpose::Prediction(vec![BlueInPassing, NoBlocking]), 1),
        ] {
            let support = tally(FITTED, purpose, &[(120, 100, 120)]);
            assert_eq!(support, Support { origin: FITTED, explained: 1, predicted, against: 0 });
        }
    }

    #[test]
    fn either_side_must_lead_by_the_demand() {
        assert_eq!(of_scenes(0, 0).standing(USUAL), Undecided { missing: 2 });
        assert_eq!(of_scenes(2, 0).standing(USUAL), Confirmed);
        assert_eq!(of_scenes(2, 1).standing(USUAL), Undecided { missing: 1 });
        assert_eq!(of_scenes(1, 2).standing(USUAL), Undecided { missing: 3 });
        assert_eq!(of_scenes(1, 3).standing(USUAL), Refuted);
    }

    #[test]
    fn at_the_last_chance_one_answer_decides() {
        assert_eq!(of_scenes(1, 0).standing(Demand::LastChance), Confirmed);
        assert_eq!(of_scenes(0, 1).standing(Demand::LastChance), Refuted);
        assert_eq!(of_scenes(1, 1).standing(Demand::LastChance), Undecided { missing: 1 });
    }

    #[test]
    fn a_fitted_cause_never_rests_on_one_answer_or_on_no_prediction() {
        let standing = |explained, predicted| {
            let support = Support { origin: FITTED, explained, predicted, against: 0 };
            support.standing(Demand::LastChance)
        };
        assert_eq!(standing(2, 1), Confirmed);
        assert_eq!(standing(1, 1), Undecided { missing: 1 });
        assert_eq!(standing(9, 0), Undecided { missing: 1 });
    }

    #[test]
    fn an_input_tells_only_by_a_wrong_answer_that_needs_the_cause() {
        let rolls = vec![1; 10];
        let truth = Truth::new(&Game::standard(), std::slice::from_ref(&rolls)).unwrap();
        let right = truth.answer(&rolls).unwrap();
        assert!(is_telling(&truth, &rolls, right + 1, right));
        assert!(is_telling(&truth, &rolls, right + 1, right + 2));
        assert!(!is_telling(&truth, &rolls, right + 1, right + 1));
        assert!(!is_telling(&truth, &rolls, right, right + 1));
    }
}
