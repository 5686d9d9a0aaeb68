//! What is found: lines of the user's file, each with the reason to look there.

use serde::Serialize;

use super::edits::Rank;
use super::patch::Patch;
use super::values::Value;
use crate::judge::Habit;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Located {
    /// The likeliest line comes first.
    pub lines: Vec<Line>,
    pub extent: Extent,
}

/// How far the search for an edit went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Extent {
    #[default]
    NotAsked,
    /// The source is too long, or nests too deeply.
    TooLarge,
    /// The source could change things, and the machine cannot confine a copy of it.
    Unconfined,
    /// Time ran out while edits were still to be tried.
    OutOfTime,
    /// None of the edits that were worth a try mends the program.
    Exhausted,
    /// An edit mends the program.
    Mended,
}

/// A line to look at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Line {
    /// Lines count from 1. For code that is missing, this is the line beside which it belongs.
    pub line: usize,
    /// The indices of the flaws that it is for.
    #[serde(rename = "scenes")]
    pub flaws: Vec<usize>,
    #[serde(flatten)]
    pub finding: Finding,
}

impl Line {
    pub(super) fn new(line: usize, finding: Finding) -> Self {
        Self { line, flaws: Vec::new(), finding }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Finding {
    /// One place of an edit with which the program passed. The patch has all its places.
    Edit {
        #[serde(flatten)]
        change: Change,
        /// Different inputs that the edited program answered, all rightly.
        passed: usize,
        #[serde(flatten)]
        patch: Patch,
    },
    /// One place of an edit that removed some flaws and left others. It has no patch.
    Partial {
        #[serde(flatten)]
        change: Change,
        /// How many scenes the edit puts right. It spoils none.
        agreed: usize,
    },
    /// Where the decision of a flaw is made.
    Place {
        role: Role,
        values: Vec<Value>,
    },
    Habit {
        habit: Habit,
    },
    /// Where the program's own trace says that it crashed.
    Crash,
    /// Where its compiler says that the first error is.
    CompileError,
    Sanitizer {
        #[serde(flatten)]
        misuse: Misuse,
    },
}

/// What a line does in a flaw's scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// It throws the legal move out.
    Refuses,
    /// It throws other illegal moves out, and not this one.
    Accepts,
    /// It tells the illegal move from others, and yet the play goes on.
    Notices,
    /// It takes up a piece, and no test follows.
    Chooses,
    /// It marks a square as taken.
    Marks,
    /// It marks a square as free.
    Frees,
    /// It adds the points of the move.
    Adds,
    /// It is where the roll comes in.
    Moves,
    /// It holds the wrong number.
    Table,
    /// It treats this move unlike those that go right.
    Turns,
    /// It prunes the play.
    CutsOff,
    /// It is the call after which a move is to be taken back.
    Returns,
    /// An edit of it, which is not to be shown, mends the flaw.
    Mends,
}

/// What an edit does in one place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Change {
    /// The code that goes; empty if code is only added.
    pub from: String,
    /// The code that comes; empty if code is only removed.
    pub to: String,
    /// The name of the rule that made the edit.
    pub rule: &'static str,
    /// Why the edit was tried as early as it was.
    pub rank: Rank,
    /// The whole source, with the edit made in all its places.
    #[serde(skip)]
    pub edited: String,
}

/// What a sanitizer saw a program do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "finding", rename_all = "kebab-case")]
pub enum Misuse {
    /// An index outside an array whose length is known.
    BadIndex {
        index: i64,
        length: u64,
    },
    OutsideArray,
    FreedMemory,
    NullPointer,
    BadAddress,
    EndlessRecursion,
    /// A shift that the type has too few bits for.
    WideShift,
    Overflow,
    DivisionByZero,
    NoReturnValue,
    /// Any other finding is given in the sanitizer's own words.
    Other {
        message: String,
    },
}
