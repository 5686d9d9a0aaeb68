//! What the judge would reject, though the logic behind it can still be judged.

use serde::{Serialize, Serializer};

use super::cause::{Cause, JUDGE_OUTPUT};
use super::run::Run;
use super::workarounds::Workarounds;

/// The longest line that is an answer with a label, and not a debug print.
const LABELLED_LINE: usize = 40;

/// The newest Java that the judge had.
pub const JAVA_RELEASE: u32 = 15;

/// In JSON it is its id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Habit {
    /// It uses these headers or functions.
    VisualStudio(Vec<&'static str>),
    /// It compiles only in a later Java, as this line shows.
    NewerJava(Option<usize>),
    /// At this path.
    ReadsFile(String),
    /// It writes its answer to this path.
    WritesFile(String),
    ExpectsCount,
    /// It reads on after its one game.
    ReadsAgain,
    /// It answers, and then exits with this status.
    ExitStatus(i32),
    DebugPrints,
    /// As in this line.
    LabelledAnswer(String),
}

impl Habit {
    pub fn id(&self) -> &'static str {
        match self {
            Self::VisualStudio(_) => "visual-studio",
            Self::NewerJava(_) => "newer-java",
            Self::ReadsFile(_) => "reads-file",
            Self::WritesFile(_) => "writes-file",
            Self::ExpectsCount => "expects-count",
            Self::ReadsAgain => "reads-again",
            Self::ExitStatus(_) => "exit-status",
            Self::DebugPrints => "debug-prints",
            Self::LabelledAnswer(_) => "labelled-answer",
        }
    }

    /// The cause that it gives to a run whose own signs say less.
    pub(crate) fn cause(&self) -> Option<Cause> {
        match self {
            Self::ReadsFile(_) => Some(Cause::IgnoresStdin),
            Self::ExpectsCount => Some(Cause::ExpectsCount),
            _ => None,
        }
    }

    /// What the run printed beside its answers, of which the workarounds leads one to expect so many.
    pub(crate) fn in_output(run: &Run, workarounds: &Workarounds) -> Vec<Self> {
        let Some((line, number)) = workarounds.position.and_then(|position| position.find(run))
        else {
            return Vec::new();
        };
        let is_long = line.chars().count() > LABELLED_LINE || run.printed > JUDGE_OUTPUT;
        let has_more = run.lines().count() > 1 + workarounds.spare_copies;
        let has_label = !is_long && line != number.to_string();
        let label = has_label.then(|| Self::LabelledAnswer(line.into()));
        (is_long || has_more).then_some(Self::DebugPrints).into_iter().chain(label).collect()
    }
}

impl Serialize for Habit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}
