//! What the judge would reject, though the logic behind it can still be judged.

use serde::{Serialize, Serializer};

use super::cause::{Cause, JUDGE_OUTPUT};
use super::run::Run;
use super::workarounds::Workarounds;

/// The longest line that is an answer with a label, and not a debug print.
const LABELLED_LINE: usize = 40;

/// The newest Java that the judge had.
pub const JAVA_RELEASE: u32 = 15;

/// JSON gives a habit as its id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Habit {
    /// The program uses these headers or functions.
    VisualStudio(Vec<&'static str>),
    /// It compiles only in a later Java, as this line shows.
    NewerJava(Option<usize>),
    /// It reads its input from this path.
    ReadsFile(String),
    /// It plays the rolls that are written on this line, whatever its input is.
    FixedInput(usize),
    /// It writes its answer to this path.
    WritesFile(String),
    /// It reads a count of test cases first.
    ExpectsCount,
    /// It reads on after its one game.
    ReadsAgain,
    /// It answers, and then exits with this status.
    ExitStatus(i32),
    /// It prints other lines beside its answer.
    DebugPrints,
    /// It prints words with its answer, as in this line.
    LabelledAnswer(String),
}

impl Habit {
    pub fn id(&self) -> &'static str {
        match self {
            Self::VisualStudio(_) => "visual-studio",
            Self::NewerJava(_) => "newer-java",
            Self::ReadsFile(_) => "reads-file",
            Self::FixedInput(_) => "fixed-input",
            Self::WritesFile(_) => "writes-file",
            Self::ExpectsCount => "expects-count",
            Self::ReadsAgain => "reads-again",
            Self::ExitStatus(_) => "exit-status",
            Self::DebugPrints => "debug-prints",
            Self::LabelledAnswer(_) => "labelled-answer",
        }
    }

    /// The cause that this habit gives to a run whose own signs say less.
    pub(crate) fn cause(&self) -> Option<Cause> {
        match self {
            Self::ReadsFile(_) => Some(Cause::IgnoresStdin),
            Self::ExpectsCount => Some(Cause::ExpectsCount),
            _ => None,
        }
    }

    /// The habits that show in what the run printed beside its answers.
    pub(crate) fn in_output(run: &Run, workarounds: &Workarounds) -> Vec<Self> {
        let Some(position) = workarounds.position else { return Vec::new() };
        let Some((line, number)) = position.find(run) else { return Vec::new() };
        // Each spare copy of the input may get an answer of its own.
        let answers = 1 + workarounds.spare_copies;
        let is_long = line.chars().count() > LABELLED_LINE || run.printed > JUDGE_OUTPUT;

        let mut habits = Vec::new();
        if is_long || run.lines().count() > answers {
            habits.push(Self::DebugPrints);
        }
        if !is_long && line != number.to_string() {
            habits.push(Self::LabelledAnswer(line.into()));
        }
        habits
    }
}

impl Serialize for Habit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}
