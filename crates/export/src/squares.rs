//! The board with its squares numbered, from 0 for start, as statements and solutions give it.

use yut_game::{Board, Square};

pub(super) struct Row {
    pub number: usize,
    pub square: Square,
    pub score: u32,
    /// The numbers of the squares where the arrows lead.
    pub red: usize,
    pub blue: Option<usize>,
}

impl Row {
    pub(super) fn all(board: &Board) -> impl Iterator<Item = Self> {
        let number_of = |square| board.squares().take_while(|&other| other != square).count();
        board.squares().enumerate().map(move |(number, square)| Self {
            number,
            square,
            score: board.score(square),
            red: number_of(board.next(square)),
            blue: board.blue(square).map(number_of),
        })
    }
}
