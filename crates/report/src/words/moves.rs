//! Some moves in a sentence, so that they can be replayed.

use yut_game::{Board, Move};

use super::square;
use crate::text::joined;
use crate::{Language, tr};

/// Moves of one piece in a row are told together.
pub fn moves(language: Language, board: &Board, moves: &[Move]) -> String {
    let mut told = Vec::new();
    for in_a_row in moves.chunk_by(|one, next| one.piece == next.piece) {
        let Move { piece, to, .. } = in_a_row[in_a_row.len() - 1];
        let rolls = joined(in_a_row.iter().map(|made| made.roll), ", ");
        let to = square(language, board, to);
        told.push(tr!(
            language,
            "piece {piece} rolls {rolls} (to {to})",
            "{piece}번 말이 {rolls}칸 가서 {to} 칸"
        ));
    }
    joined(told, if language == Language::Ko { " → " } else { "; " })
}
