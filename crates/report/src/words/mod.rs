//! Sentences that several reports share.

mod board_file;
mod game;
mod input;
mod moves;
mod statement;
pub(super) mod turn;

pub use game::{game_name, rules, square};
pub use moves::moves;
pub use statement::Statement;

use crate::Language;

/// A value that can be told in either language, such as an error.
pub trait Words {
    fn words(&self, language: Language) -> String;
}
