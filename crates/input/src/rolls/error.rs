//! What can be wrong with rolls, and where.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Stdin,
    Arguments,
    File(String),
    /// A field of a page, which needs no naming.
    Field,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub origin: Origin,
    /// The first and the last, from 1.
    pub lines: Option<(u64, u64)>,
}

/// A line of words above the first game, which was skipped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Title {
    pub place: Place,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RollsError {
    pub place: Place,
    pub fault: RollsFault,
    /// What was expected: this many rolls, from 1 to `die`.
    pub turns: usize,
    pub die: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RollsFault {
    Binary,
    LongLine,
    NoRolls,
    Count(usize),
    /// A game has `found` rolls, and the next `line` has too many `more` to complete it.
    Overfull {
        found: usize,
        line: u64,
        more: usize,
    },
    /// A whole game, and then this number, which is no roll.
    WithAnswer(String),
    NotARoll {
        turn: usize,
        word: String,
    },
    SeveralGames,
}
