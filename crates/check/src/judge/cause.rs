//! Why a run gives no answer.

use serde::{Serialize, Serializer};

use super::run::{Ending, Run};

/// More than this many bytes on standard output is a fault by itself.
pub const JUDGE_OUTPUT: u64 = 16 << 20;

/// What runtimes say when they run out of memory before our limit stops them.
const OUT_OF_MEMORY: [&str; 4] =
    ["MemoryError", "bad_alloc", "out of memory", "memory allocation of"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    DoesNotCompile,
    Crash,
    TimeOut,
    OutOfMemory,
    EndlessOutput,
    EndlessFile,
    /// The program tried to change something outside its folder.
    RefusedWrite,
    IgnoresStdin,
    ExpectsCount,
    ExtraOutput,
    NoNumber,
    /// No run shows this alone; two of the same input do.
    VaryingAnswers,
    /// The user stopped the run.
    Stopped,
    /// The machine lacks something that the judge has.
    Unsupported,
    /// The machine ran out of space or memory, or its compiler was stopped.
    MachineFailed,
}

impl Serialize for Cause {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl Cause {
    pub fn id(self) -> &'static str {
        match self {
            Self::DoesNotCompile => "does-not-compile",
            Self::Crash => "crash",
            Self::TimeOut => "time-out",
            Self::OutOfMemory => "out-of-memory",
            Self::EndlessOutput => "endless-output",
            Self::EndlessFile => "endless-file",
            Self::RefusedWrite => "refused-write",
            Self::IgnoresStdin => "ignores-stdin",
            Self::ExpectsCount => "expects-count",
            Self::ExtraOutput => "extra-output",
            Self::NoNumber => "no-number",
            Self::VaryingAnswers => "varying-answers",
            Self::Stopped => "stopped",
            Self::Unsupported => "unsupported",
            Self::MachineFailed => "machine-failed",
        }
    }

    /// The cause that lies in how the run ended, if any.
    pub(crate) fn of_ending(run: &Run) -> Option<Self> {
        Some(match run.ending {
            Ending::Exited(0) => return None,
            Ending::Stopped => Self::Stopped,
            Ending::Lacks(_) => Self::Unsupported,
            Ending::Flooded => Self::EndlessOutput,
            Ending::WroteTooMuch => Self::EndlessFile,
            Ending::TimedOut if run.printed > JUDGE_OUTPUT => Self::EndlessOutput,
            Ending::TimedOut => Self::TimeOut,
            Ending::OutOfMemory => Self::OutOfMemory,
            _ if run.complaint_with(&OUT_OF_MEMORY).is_some() => Self::OutOfMemory,
            Ending::Exited(_) | Ending::Killed(_) => Self::Crash,
        })
    }
}
