//! The piece of each turn, from a list.

use yut_game::Game;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PiecesError {
    Count { found: usize, turns: usize },
    NotAPiece { turn: usize, word: String, pieces: usize },
}

/// `1,1,2`, `[1, 1, 2]` or `112`. A list with a 0 counts its pieces from 0, as programs do. The
/// result counts from 1. Too few are left to the caller, as a game may end early.
pub fn parse(game: &Game, list: &str) -> Result<Vec<u8>, PiecesError> {
    let is_gap = |character: char| character.is_whitespace() || ",;[](){}".contains(character);
    let mut words: Vec<_> = list.split(is_gap).filter(|word| !word.is_empty()).collect();
    if let [packed] = words[..] {
        words = packed.split_inclusive(|_| true).collect();
    }
    let (pieces, turns) = (game.pieces(), game.turns());
    if words.len() > turns {
        return Err(PiecesError::Count { found: words.len(), turns });
    }
    let shift = words.contains(&"0").into();
    let piece = |(turn, word): (usize, &str)| {
        let piece = word
            .parse()
            .ok()
            .and_then(|piece: u8| piece.checked_add(shift))
            .filter(|&piece: &u8| (1..=pieces).contains(&piece.into()));
        piece.ok_or_else(|| PiecesError::NotAPiece { turn, word: word.into(), pieces })
    };
    (1..).zip(words).map(piece).collect()
}
