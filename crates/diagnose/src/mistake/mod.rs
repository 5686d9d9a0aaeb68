//! The ways in which solutions go wrong. Each is [`declared`] in one place; the other files
//! hold what the declarations share.

mod declare;
mod declared;
mod edit;
mod entry;
mod field;
pub(super) mod list;
mod mark;
mod phrases;
pub(super) mod rarity;
mod score;
mod topic;

pub use declared::Mistake;
pub(super) use edit::Believed;
pub use field::Value;
pub use mark::{Arrow, Mark};
pub(super) use score::{fit_score, score_places};
pub use topic::{Topic, Typo};

/// The squares of the standard board that all three shortcuts pass, and the ring does not.
const CENTRE: &[&str] = &["inner-25", "inner-30", "inner-35"];

impl Mistake {
    /// Whether it is one wrong entry of a table.
    pub fn is_slip(self) -> bool {
        self.square().is_some()
    }

    /// Whether it misreads a rule.
    pub fn is_rule(self) -> bool {
        !self.is_slip() && !self.is_style()
    }

    #[doc(hidden)]
    pub fn is_style(self) -> bool {
        self.kind() == Kind::Style
    }
}

/// What a mistake is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Kind {
    /// What may reach finish, what it scores, whom it blocks, and what becomes of the piece.
    Finish,
    /// What happens to a move that is not allowed.
    IllegalMove,
    /// The squares, their scores and their order.
    Route,
    /// Who blocks whom.
    Blocking,
    /// Turns, pieces and steps.
    Counting,
    /// A way of writing the search that is harmless by itself.
    Style,
}

/// Which of the moves that end on finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Reach {
    /// All.
    Any,
    /// Those whose last step reaches it.
    Exact,
    /// Those with steps to spare.
    Overshoot,
    /// Those from the square before it, 40 on the standard board.
    FromLast,
}

impl Reach {
    pub(crate) const ALL: [Self; 4] = [Self::Any, Self::Exact, Self::Overshoot, Self::FromLast];

    /// Picks one of four texts, which are in the order of the variants.
    fn choose(self, each: [&'static str; 4]) -> &'static str {
        each[self as usize]
    }
}

/// The part of a route's list that is wrong. Programs keep each entry's score, and
/// something by which to tell whether two pieces stand on one square: its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Column {
    /// The score and the id.
    Both,
    /// The scores, while the ids count from the list's beginning.
    Scores,
    /// The scores, while the ids count from its end.
    ScoresFromEnd,
    /// The ids. An extra entry here repeats the one before it.
    Ids,
}

impl Column {
    /// Its name in reports.
    fn id(self) -> &'static str {
        match self {
            Self::Both => "both",
            Self::Scores => "scores",
            Self::ScoresFromEnd => "scores-from-end",
            Self::Ids => "ids",
        }
    }

    /// A slip in one column is half as likely as the same slip in both.
    fn rarity(self, in_both: rarity::Bits) -> rarity::Bits {
        if self == Self::Both { in_both } else { in_both + 1 }
    }
}
