//! A guess at what a program believes, and how well it gives the answers.
//!
//! Both halves are costs in bits, as if the answers were to be written down briefly:
//! first the mistakes, by their rarity, then each answer that they get wrong.

use crate::mistake::{Believed, rarity};
use crate::prediction::is_hit;
use crate::truth::Truth;
use crate::{Answer, Mistake};

/// A cost is counted in quarters of a bit.
pub type Cost = i64;
pub const BIT: Cost = 4;

/// What any answer that is not the predicted one costs.
const MISS: Cost = 3 * BIT;
/// Each doubling of the distance from the prediction adds a bit and a quarter.
const COST_PER_DOUBLING: u32 = 5;
/// Greater distances cost no more, which keeps their power within a `u128`.
const FARTHEST: u64 = 100_000;

/// A near miss costs less than a far one. That leads the search towards a mistake
/// that is one of several, none of which gives any answer exactly by itself.
pub fn miss(predicted: u32, got: i64) -> Cost {
    if is_hit(predicted, got) {
        return 0;
    }
    let distance = u128::from(got.abs_diff(predicted.into()).min(FARTHEST)) + 1;
    // The power is taken first, so that the logarithm is rounded to a quarter of a bit.
    MISS + Cost::from(distance.pow(COST_PER_DOUBLING).ilog2())
}

#[derive(Clone, Debug)]
pub struct Guess {
    /// They are sorted, so that equal guesses have equal lists.
    pub mistakes: Vec<Mistake>,
    pub rarity: rarity::Bits,
    /// The answers that it does not give, by index.
    pub unexplained: Vec<usize>,
    /// What those answers cost.
    misfit: Cost,
    /// How many answers it has been held against.
    tested: usize,
}

impl Guess {
    pub fn new(truth: &Truth, mut mistakes: Vec<Mistake>) -> Self {
        mistakes.sort_unstable();
        let rarity = rarity::of_all(truth.game.board(), &mistakes);
        Self { mistakes, rarity, unexplained: Vec::new(), misfit: 0, tested: 0 }
    }

    /// A guess that has been held against these answers.
    pub fn tested(truth: &Truth, mistakes: Vec<Mistake>, answers: &[Answer]) -> Self {
        let mut guess = Self::new(truth, mistakes);
        guess.update(truth, answers);
        guess
    }

    /// A guess that is already known to give the first so many answers.
    pub fn fitting(truth: &Truth, mistakes: Vec<Mistake>, answers: usize) -> Self {
        Self { tested: answers, ..Self::new(truth, mistakes) }
    }

    /// Holds it against the answers that are new.
    pub fn update(&mut self, truth: &Truth, answers: &[Answer]) {
        if self.tested == answers.len() {
            return;
        }
        let believed = self.game(truth);
        for (index, answer) in answers.iter().enumerate().skip(self.tested) {
            let cost = miss(believed.prints(&answer.rolls), answer.got);
            if cost > 0 {
                self.unexplained.push(index);
                self.misfit += cost;
            }
        }
        self.tested = answers.len();
    }

    pub fn game(&self, truth: &Truth) -> Believed {
        truth.believing(&self.mistakes)
    }

    pub fn fits(&self) -> bool {
        self.unexplained.is_empty()
    }

    pub fn cost(&self) -> Cost {
        Cost::from(self.rarity) * BIT + self.misfit
    }

    /// The mistakes that a report would name: all but the styles.
    pub fn named(&self) -> impl Iterator<Item = Mistake> + Clone {
        self.mistakes.iter().copied().filter(|mistake| !mistake.is_style())
    }

    pub fn size(&self) -> usize {
        self.named().count()
    }

    /// Where in the code its mistakes would send the user.
    pub fn places(&self) -> Vec<Mistake> {
        let mut places: Vec<_> = self.named().map(Mistake::place).collect();
        places.sort_unstable();
        places
    }

    /// Whether it names all that `other` names, and more.
    pub fn extends(&self, other: &Self) -> bool {
        other.named().all(|mistake| self.mistakes.contains(&mistake)) && self.size() > other.size()
    }
}

pub fn without(mistakes: &[Mistake], dropped: Mistake) -> Vec<Mistake> {
    mistakes.iter().copied().filter(|&mistake| mistake != dropped).collect()
}

/// The added mistake replaces any other in the same place.
pub fn with(mistakes: &[Mistake], added: Mistake) -> Vec<Mistake> {
    // Several routes may each have their own copy of one square.
    let is_own_copy = |mistake| matches!(mistake, Mistake::SquareNotShared { route: Some(_), .. });
    let stays = |&mistake: &Mistake| {
        mistake.place() != added.place() || (is_own_copy(mistake) && is_own_copy(added))
    };
    let mut mistakes: Vec<_> = mistakes.iter().copied().filter(stays).collect();
    mistakes.push(added);
    mistakes.sort_unstable();
    mistakes
}
