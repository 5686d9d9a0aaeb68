//! The first turn on which a play departs from the rules.

use yut_diagnose::survey::TURNS;

use super::play::RecordedPlay;
use super::turns::Turn;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Departure {
    /// After the move, the total is not the right one.
    Gains,
    /// The move is legal, and the next turn never comes.
    Stops,
    /// The move is illegal, and the play goes on and is counted.
    Allows,
    /// Every total is right, and the last is not what the program prints.
    Prints,
}

/// The turn counts from 0. `None` if the play goes by the rules, or is rightly refused.
pub fn departure(play: &RecordedPlay, turns: &[Turn]) -> Option<(usize, Departure)> {
    for (index, made) in play.moves.iter().enumerate() {
        let turn = turns.get(index)?;
        let is_right = turn.total == i64::from(made.total);
        let has_stood_still = turn.total == play.total_before(index);
        let goes_on = goes_on(play, turns, index);
        if !is_right && (goes_on || !has_stood_still) && !turn.is_taken_back(play, index, goes_on) {
            return Some((index, Departure::Gains));
        }
        if !goes_on || !is_right {
            return Some((index, Departure::Stops));
        }
    }
    let index = play.moves.len();
    if play.illegal.is_none() {
        let is_printed = play.printed == Some(play.total_before(index));
        return (!is_printed).then_some((TURNS - 1, Departure::Prints));
    }
    // A program may play an illegal order to its end, and throw it away then.
    let last_total = turns[..turns.len().min(TURNS)].last()?.total;
    let has_gone_on = turns.len() > index + 1 || last_total != play.total_before(index);
    let is_counted = play.printed == Some(last_total) && index < turns.len();
    (has_gone_on && is_counted).then_some((index, Departure::Allows))
}

/// A loop over the turns has nothing after its last, so then the printed number tells.
fn goes_on(play: &RecordedPlay, turns: &[Turn], index: usize) -> bool {
    let is_counted = play.printed == Some(turns[index].total) && !turns[index].scored.is_empty();
    let is_right = play.printed == Some(play.total_before(index + 1));
    index + 1 < turns.len() || index + 1 == TURNS && (is_counted || is_right)
}

impl Turn<'_> {
    /// Whether a play that ends here gave up its total, as by `total = -1`, and did not add to it.
    fn is_taken_back(&self, play: &RecordedPlay, index: usize, goes_on: bool) -> bool {
        !goes_on && self.total <= play.total_before(index).min(0)
    }
}
