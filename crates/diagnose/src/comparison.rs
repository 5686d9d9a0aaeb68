//! The right play beside the one that a mistaken program believes in.

use yut_game::{Error, Game, Illegal, Move, Play};

use super::{Catalogue, Explanation};

/// The best play under the true rules, and under a program's.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Comparison {
    /// The best play.
    pub right: Play,
    /// The first move of it that the program refuses or plays differently.
    pub missed: Option<Departure>,
    /// The best play as the program sees it.
    pub believed: Play,
    /// The first move of it that the true rules forbid or play differently.
    pub broken: Option<Departure>,
}

/// Where a play first goes differently under the other side's rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Departure {
    /// The turn, from 1.
    pub turn: usize,
    /// What those rules make of the same piece's move.
    pub instead: Result<Move, Illegal>,
}

impl Catalogue {
    /// Both plays of an input, or `None` if the mistaken game has no play for it.
    ///
    /// # Errors
    /// As [`Game::solve`].
    ///
    /// # Panics
    /// May, if the explanation is from another game's catalogue.
    pub fn compare(
        &self,
        explanation: &Explanation,
        rolls: &[u8],
    ) -> Result<Option<Comparison>, Error> {
        let right = self.game().solve(rolls)?;
        let mistaken = self.truth.believing(explanation.mistakes());
        let game = &mistaken.game;
        let played = mistaken.read(rolls);
        let Some(best) = game.best_from(game.start(), &played)? else { return Ok(None) };
        let believed = game.replay(&played, &best.piece_numbers())?;
        let missed = departure(&right, game, &played);
        let broken = departure(&believed, self.game(), rolls);
        Ok(Some(Comparison { right, missed, believed, broken }))
    }
}

/// The first move of `play` that goes differently when the same pieces move in the `other` game.
fn departure(play: &Play, other: &Game, rolls: &[u8]) -> Option<Departure> {
    let pieces = play.pieces();
    for made in play.moves() {
        let turn = made.turn;
        match other.replay(rolls, &pieces[..turn]) {
            Ok(replayed) => {
                if let Some(instead) = replayed.moves().last()
                    && (instead.to != made.to || instead.gain != made.gain)
                {
                    return Some(Departure { turn, instead: Ok(instead.clone()) });
                }
            }
            Err(Error::IllegalMove { reason, .. }) => {
                return Some(Departure { turn, instead: Err(reason) });
            }
            // The other game has no such move to compare, as when it has fewer turns.
            Err(_) => {}
        }
    }
    None
}
