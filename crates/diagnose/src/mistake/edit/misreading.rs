//! Mistakes in reading the rolls. They change the input, and leave the moves as they are.

use std::borrow::Cow;
use std::ops::Range;

use super::Draft;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Misreading {
    DropsLast,
    DropsFirst,
    /// One more roll is played at the end: 0 or 1.
    Adds(u8),
    Reverses,
}

impl Misreading {
    /// The rolls that are played in place of these, in a mistaken game with this `die`.
    pub(super) fn apply(self, rolls: Cow<'_, [u8]>, die: u8) -> Cow<'_, [u8]> {
        let turns = rolls.len();
        match self {
            // A game has at least one turn.
            Self::DropsLast | Self::DropsFirst if turns <= 1 => rolls,
            Self::DropsLast => slice(rolls, 0..turns - 1),
            Self::DropsFirst => slice(rolls, 1..turns),
            Self::Adds(roll) => {
                // The highest roll of the mistaken game stands for 0, as `misread` arranges.
                let added = if roll == 0 { die } else { 1 };
                [&rolls[..], &[added]].concat().into()
            }
            Self::Reverses => rolls.iter().rev().copied().collect(),
        }
    }
}

fn slice(rolls: Cow<'_, [u8]>, turns: Range<usize>) -> Cow<'_, [u8]> {
    match rolls {
        Cow::Borrowed(rolls) => Cow::Borrowed(&rolls[turns]),
        Cow::Owned(rolls) => Cow::Owned(rolls[turns].to_vec()),
    }
}

impl Draft<'_> {
    /// Records the misreading, and fits the turns and the die to the rolls that it gives.
    pub fn misread(&mut self, misreading: Misreading) {
        let rules = &mut self.rules;
        match misreading {
            Misreading::DropsLast | Misreading::DropsFirst => {
                rules.turns = (rules.turns - 1).max(1);
            }
            Misreading::Adds(roll) => {
                rules.turns += 1;
                if roll == 0 {
                    // A roll of 0 gets a row of moves of its own, after the highest roll's.
                    rules.die += 1;
                }
            }
            Misreading::Reverses => {}
        }
        self.misreadings.push(misreading);
    }
}
