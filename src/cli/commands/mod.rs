//! One file or folder for each command: its arguments, and what it reads and writes.

pub mod board;
pub mod check;
pub mod mistakes;
pub mod play;
pub mod problem;
pub mod solve;
pub mod stats;
pub mod tests;
pub mod why;

use std::path::{Path, PathBuf};

use yut_game::Game;

use crate::console::Console;
use crate::files::Outputs;

/// What every command is given.
pub struct Context {
    pub console: Console,
    pub game: Game,
    pub board_file: Option<PathBuf>,
}

impl Context {
    /// For a command that also reads these files.
    pub fn outputs<'a>(&'a self, inputs: impl IntoIterator<Item = &'a Path>) -> Outputs {
        Outputs::beside(inputs.into_iter().chain(self.board_file.as_deref()))
    }
}

/// How a command ends, which decides the exit status.
pub enum Exit {
    Success,
    /// The user's program or play is wrong.
    Wrong,
    /// The report says so.
    MachineFailed,
}
