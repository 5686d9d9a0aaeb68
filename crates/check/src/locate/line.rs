//! What is found: lines of the user's file, each with the reason to look there.

use serde::Serialize;

use super::edits::Rank;
use super::patch::Patch;
use crate::judge::Habit;
use crate::watch::Watched;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Located {
    /// The likeliest line comes first.
    pub lines: Vec<Line>,
    pub extent: Extent,
    /// The play of the counterexample that was followed through the program.
    pub watched: Option<Watched>,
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
    pub(crate) fn new(line: usize, finding: Finding) -> Self {
        Self { line, flaws: Vec::new(), finding }
    }

    pub fn is_edit(&self) -> bool {
        matches!(self.finding, Finding::Edit { .. } | Finding::Partial { .. })
    }

    pub(super) fn lacks_a_return(&self) -> bool {
        matches!(self.finding, Finding::Crash { misuse: Some(Misuse::NoReturnValue), .. })
    }

    /// Whether the program may have run past the end of a list here.
    pub(super) fn may_be_of_bad_index(&self) -> bool {
        matches!(
            self.finding,
            Finding::Crash { .. }
                | Finding::Sanitizer { .. }
                | Finding::Place { role: Role::Outside, .. }
        )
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
    /// Where the trace of a wrong turn leads.
    Place {
        role: Role,
        values: Vec<Value>,
    },
    Habit {
        habit: Habit,
    },
    /// Where the program crashed.
    Crash {
        values: Vec<Value>,
        #[serde(flatten)]
        misuse: Option<Misuse>,
    },
    /// The loop that does not end.
    Hang {
        values: Vec<Value>,
    },
    /// Where its compiler says that the first error is.
    CompileError,
    Sanitizer {
        #[serde(flatten)]
        misuse: Misuse,
    },
}

impl Finding {
    /// Whether it explains a run that does not end. Without its `return`, a function may run on.
    pub fn never_ends(&self) -> bool {
        use Misuse::{EndlessRecursion, NoReturnValue};
        matches!(
            self,
            Self::Hang { .. } | Self::Crash { misuse: Some(EndlessRecursion | NoReturnValue), .. }
        )
    }
}

/// What one of the program's own expressions was at a line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Value {
    pub expression: String,
    /// There are several if the line is reached several times on the turn.
    pub values: Vec<String>,
}

/// What a line does on the turn that goes wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// It throws the legal move out.
    Refuses,
    /// It throws other illegal moves out, and not this one.
    Accepts,
    /// It tells the illegal move from others, and yet the play goes on.
    Notices,
    /// It adds the points of the move.
    Adds,
    /// It works out the square whose score is added, which is not the right one.
    Moves,
    /// Wrong moves come this way far more often than right ones.
    Suspect,
    /// It gives a value that the wrong move or the crash goes by.
    Sets,
    /// It sets a value during an earlier play, which is not put back.
    Stays,
    /// It uses an index that is outside its list.
    Outside,
    /// It tests an index that is outside its list, and lets it through.
    Passes,
    /// It keeps a loop from getting any further.
    Idles,
    /// It holds the wrong number.
    Table,
    /// It treats this move unlike those that go right.
    Turns,
    /// It prunes the play.
    CutsOff,
    /// It leaves the loop over the pieces, with some still untried.
    Leaves,
    /// It is the loop or the function that goes through the turns, and ends too soon.
    Ends,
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

/// What a sanitizer or the notes of a play saw a program do.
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
