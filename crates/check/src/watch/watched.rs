//! What the watched play showed.

use yut_diagnose::survey::{Fault, Flaw, Scene};
use yut_game::{Illegal, Square};

use super::play::RecordedPlay;
use crate::locate::Line;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Watched {
    pub scene: Scene,
    /// It counts from 1, and is 0 for the set-up.
    pub turn: usize,
    pub sight: Sight,
    /// The index of the flaw that it is an example of.
    pub flaw: Option<usize>,
    /// Where the move of that turn would end by the rules.
    pub to: Option<Square>,
}

/// What the program did on that turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sight {
    /// It made a legal move, and its score is then wrong.
    Gains(Tally),
    /// It gave the play up at a legal move.
    Refuses,
    /// It ended the play before this turn, though no test threw the move out.
    EndsEarly,
    /// It went on past an illegal move, and counted the play.
    Allows(Tally),
    /// It kept the right total to the end, and printed this.
    Prints(Option<i64>),
    /// It tried another piece on this turn, and never came to this one.
    NeverTries,
    Crashes,
    Hangs,
}

/// The program's score after a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// The program's own name for it.
    pub expression: String,
    /// Whether that is its total. Otherwise it is the gain of one move.
    pub is_total: bool,
    pub total: i64,
    pub gain: i64,
}

/// A watched play, and the lines that its trace leads to, the likeliest first.
#[derive(Clone, Debug)]
pub struct Account {
    /// A program that could not be held to a play may still show where it fails.
    pub watched: Option<Watched>,
    pub lines: Vec<Line>,
}

impl Watched {
    pub(super) fn new(play: &RecordedPlay, turn: usize, sight: Sight) -> Self {
        let blocked = match play.illegal {
            Some(Illegal::Blocked { square, .. }) => Some(square),
            _ => None,
        };
        let to = turn.checked_sub(1).and_then(|index| play.destination(index)).or(blocked);
        Self { scene: play.scene.clone(), turn, sight, flaw: None, to }
    }

    /// Whether the flaw makes a play go wrong in this manner, on some move.
    pub(crate) fn is_like(&self, flaw: &Flaw) -> bool {
        match flaw.fault {
            Fault::Leaks(_) => self.scene.decoy.is_some(),
            Fault::EndsOn(_) => self.kind() == "wrong-gain",
            _ => self.kind() == flaw.fault.kind(),
        }
    }

    /// The kinds are those of a flaw, and two more.
    pub fn kind(&self) -> &'static str {
        let follows_another = self.scene.decoy.is_some();
        match self.sight {
            Sight::Crashes => "crashes",
            Sight::Hangs => "hangs",
            Sight::Refuses | Sight::EndsEarly | Sight::NeverTries if follows_another => "cuts-off",
            _ if follows_another => "leaks",
            Sight::Refuses | Sight::EndsEarly | Sight::NeverTries => "refuses-legal",
            Sight::Allows(_) => "allows-illegal",
            Sight::Gains(_) | Sight::Prints(_) => "wrong-gain",
        }
    }
}
