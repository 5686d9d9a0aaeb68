//! One thing that a program does wrong, with the shortest scene that shows it.

mod games;
mod grouping;
mod sighting;
mod wrong_move;

use yut_game::{Illegal, Square};

use super::leak::Leak;
use super::model::Belief;
use super::scene::Scene;
use crate::{Comparison, Mistake};
pub use games::Games;
pub use grouping::groups;
pub use sighting::{Sighting, Trial};

#[derive(Clone, Debug)]
pub struct Flaw {
    pub scene: Scene,
    /// The turn in question, from 0.
    pub turn: usize,
    /// Where the piece of that turn stands.
    pub from: Square,
    /// Where its move rightly ends.
    pub to: Square,
    pub fault: Fault,
    /// Its name, if the catalogue has one.
    pub mistake: Option<Mistake>,
    /// Where other moves rightly end that were seen to go wrong in the same way.
    pub also_at: Vec<Square>,
    /// The play up to that turn, as the rules and as the program have it.
    pub plays: Option<Comparison>,
    /// Scenes that it alone spoils.
    pub spoilt: Vec<Scene>,
    pub(super) beliefs: Vec<Belief>,
}

/// What the program makes of the move in question.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Refuses(Obstacle),
    /// It accepts the move, or lets it use up the roll.
    Allows(Illegal),
    Gains {
        printed: i32,
        right: i32,
    },
    EndsOn(Square),
    /// It plays the scene rightly alone, and wrongly after its decoy.
    Leaks(Leak),
}

/// What the program takes to be in the way of a legal move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    /// A piece stands on this square.
    Piece(Square),
    /// A piece has been where the move ends.
    Trail,
    /// No other piece is known to matter.
    Nothing,
}

impl Fault {
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Refuses(_) => "refuses-legal",
            Self::Allows(_) => "allows-illegal",
            Self::Gains { .. } => "wrong-gain",
            Self::EndsOn(_) => "wrong-square",
            Self::Leaks(leak) if leak.sign.is_pruning() => "cuts-off",
            Self::Leaks(_) => "leaks",
        }
    }
}
