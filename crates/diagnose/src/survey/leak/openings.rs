//! Walks through all the plays of some rolls, in the order in which a program tries them.

use yut_game::Square;

use crate::survey::model::{Model, State};
use crate::survey::scene::{PIECES, TURNS, next_pieces};

/// The first turns of a legal play.
#[derive(Clone, Copy)]
pub struct Opening {
    pieces: [u8; TURNS],
    pub turns: usize,
    pub state: State,
    /// Where each piece stands, on the real board.
    pub squares: [Square; PIECES],
    /// The sum of each piece's rolls.
    pub steps: [u8; PIECES],
}

impl Opening {
    pub fn pieces(&self) -> &[u8] {
        &self.pieces[..self.turns]
    }

    pub fn total(&self) -> i32 {
        self.state.total
    }

    pub fn is_whole(&self) -> bool {
        self.turns == TURNS
    }

    /// Where the pieces stand, whichever is which.
    pub fn position(&self) -> [Square; PIECES] {
        sorted(self.squares)
    }

    /// Where its last move ended.
    pub fn last_stop(&self) -> Square {
        self.pieces().last().map_or(Square::START, |&piece| self.squares[usize::from(piece)])
    }
}

pub fn sorted<T: Ord>(mut items: [T; PIECES]) -> [T; PIECES] {
    items.sort_unstable();
    items
}

/// The plays of one input. Pieces on start are alike, so there are only some 30,000 openings.
#[derive(Clone, Copy)]
pub struct Plays<'a> {
    pub model: &'a Model,
    pub rolls: [u8; TURNS],
}

impl Plays<'_> {
    pub fn start(&self) -> Opening {
        Opening {
            pieces: [0; TURNS],
            turns: 0,
            state: self.model.start(),
            squares: [Square::START; PIECES],
            steps: [0; PIECES],
        }
    }

    /// The opening with one more move, unless that is refused.
    #[inline]
    pub fn after(&self, opening: &Opening, piece: u8) -> Option<Opening> {
        let roll = *self.rolls.get(opening.turns)?;
        let state = self.model.after(opening.state, roll, piece)?;
        let mut next = Opening { state, turns: opening.turns + 1, ..*opening };
        next.pieces[opening.turns] = piece;
        next.squares[usize::from(piece)] = self.model.square_of(state, piece);
        next.steps[usize::from(piece)] += roll;
        Some(next)
    }

    /// The openings that are one turn longer.
    pub fn next(&self, opening: &Opening) -> impl Iterator<Item = Opening> {
        next_pieces(opening.pieces().iter().copied()).filter_map(|piece| self.after(opening, piece))
    }

    /// Shows `goes_on` this opening, and then the longer ones for as long as it says so.
    pub fn walk(&self, opening: &Opening, goes_on: &mut impl FnMut(&Opening) -> bool) {
        if goes_on(opening) && !opening.is_whole() {
            for next in self.next(opening) {
                self.walk(&next, goes_on);
            }
        }
    }

    /// The first whole plays with the best score, at most so many.
    pub fn best(&self, most: usize) -> Vec<Opening> {
        let best = self.model.prints(&self.rolls) as i32;
        let top_gain = self.model.game.moves.top_gain();
        let mut found = Vec::new();
        self.walk(&self.start(), &mut |opening| {
            let ceiling = opening.total() + top_gain * (TURNS - opening.turns) as i32;
            let is_wanted = found.len() < most && ceiling >= best;
            if is_wanted && opening.is_whole() {
                found.push(*opening);
            }
            is_wanted
        });
        found
    }

    /// The openings of a play, from that with no move to the play itself.
    pub fn along(&self, play: &Opening) -> Vec<Opening> {
        let mut openings = vec![self.start()];
        for (turn, &piece) in play.pieces().iter().enumerate() {
            openings.extend(self.after(&openings[turn], piece));
        }
        openings
    }
}
