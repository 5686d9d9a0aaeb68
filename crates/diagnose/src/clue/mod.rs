//! What can be said of answers that no mistake explains.

mod figures;
mod words;

pub use figures::Figures;
use yut_game::Square;

/// Something that the answers show, short of a cause.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Clue {
    /// Every answer is that of a simpler method.
    SameAs(Shortcoming),
    /// All the inputs that were answered too high, or too low, share a trait that most others lack.
    Shared {
        /// What they share.
        feature: Feature,
        /// Whether they are the ones answered too high.
        too_high: bool,
        /// How many they are.
        failing: usize,
        /// The inputs that were answered rightly.
        passing: usize,
        /// Those of them that have the trait as well.
        passing_with: usize,
    },
    /// Some answers are more than any play scores, even if no move is ever blocked.
    AboveEveryPlay {
        /// How many.
        answers: usize,
    },
}

/// A way to an answer that falls short of the best score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shortcoming {
    /// Trying on each turn only so many moves: those that score most at once.
    Greedy(usize),
    /// The best score after only so many turns.
    AfterTurns(usize),
    /// The best score with this added.
    Offset(i64),
    /// The best score in a byte.
    OneByte,
    /// Trying no further piece on a turn once one is blocked.
    StopsAtBlocked,
    /// Trying no further piece on a turn once one has finished.
    StopsAtFinished,
}

/// Something about an input's best plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Feature {
    /// Each stops on this square, which may be finish.
    StopsOn(Square),
    /// Each moves a piece from this square.
    Leaves(Square),
    /// Each moves a piece from this square by this roll.
    Moves(Square, u8),
    /// Each moves at least so many pieces.
    UsesPieces(usize),
    /// A play would score more if pieces could share this square, or any.
    IsBlocked(Option<Square>),
}
