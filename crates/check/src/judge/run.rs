//! What goes into one run of a program, and what comes out.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// A program is stopped once it has printed this many bytes, standard error included.
pub const OUTPUT_LIMIT: u64 = 2 << 30;
/// The bytes that a machine keeps of each stream, from its end, unless a job asks for more.
pub const OUTPUT_KEPT: usize = 64 << 10;
/// A run is stopped once its files hold this many bytes.
pub const FILE_LIMIT: u64 = 256 << 20;
/// How many folders deep a run's working folder lies inside the run's own.
pub const FOLDER_DEPTH: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    /// Processor time, plus any time spent asleep.
    pub time: Duration,
    pub mebibytes: u32,
}

impl Limits {
    /// The limits for a compiler.
    pub const BUILD: Self = Self::of(120, 2048);

    pub const fn of(seconds: u64, mebibytes: u32) -> Self {
        Self { time: Duration::from_secs(seconds), mebibytes }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct File {
    /// The path is relative to the working folder, and has at most [`FOLDER_DEPTH`] of `..`, all first.
    pub path: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job {
    pub stdin: String,
    pub files: Vec<File>,
    /// This path has the form of a [`File`]'s. What the run leaves there counts as printed.
    pub output: Option<String>,
    /// How many bytes are to be kept of what is printed.
    pub kept: usize,
    pub limits: Limits,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Exited(i32),
    /// A signal or its like ended the run. The system gives it this name.
    Killed(String),
    TimedOut,
    OutOfMemory,
    /// The run was stopped at [`OUTPUT_LIMIT`].
    Flooded,
    /// The run was stopped at [`FILE_LIMIT`].
    WroteTooMuch,
    /// The user stopped the run, or the deadline of the check did before the run had had its time.
    Stopped,
    /// The machine lacks the thing named, which is no fault of the program.
    Lacks(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub ending: Ending,
    /// Paths in both streams are relative to the working folder, and the source has the user's name.
    pub stdout: String,
    pub stderr: String,
    /// Bytes on standard output, of which `stdout` may be only the end.
    pub printed: u64,
    /// Processor time.
    pub time: Duration,
    /// Peak memory, or 0 if unknown.
    #[serde(default)]
    pub mebibytes: u32,
    /// Whether the program was seen to read standard input or a file of the job. A machine may miss that.
    pub read_input: bool,
}

impl Run {
    /// A run that read its input, printed `stdout` and took no time.
    pub fn new(ending: Ending, stdout: &str) -> Self {
        Self {
            ending,
            stdout: stdout.into(),
            stderr: String::new(),
            printed: stdout.len() as u64,
            time: Duration::ZERO,
            mebibytes: 0,
            read_input: true,
        }
    }

    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Exited(0)
    }

    /// Whether the program failed by itself, and not at a limit.
    pub fn crashed(&self) -> bool {
        matches!(self.ending, Ending::Exited(_) | Ending::Killed(_)) && !self.succeeded()
    }

    /// What shows that the machine failed, if it did. That says nothing of the program.
    pub(crate) fn machine_fault(&self) -> Option<String> {
        const SIGNS: [&str; 7] = [
            "No space left on device",
            "Disk quota exceeded",
            "not enough space on the disk",
            "virtual memory exhausted",
            "insufficient memory for the Java Runtime",
            "signal terminated program",
            "unable to execute command",
        ];
        match &self.ending {
            // Our own limits have other endings, so this came from the system.
            Ending::Killed(signal) if signal == "SIGKILL" => Some(signal.clone()),
            // Windows lacks a library that the compiler links to.
            Ending::Killed(status) if status == "0xc0000135" => Some(status.clone()),
            _ if self.crashed() => self.complaint_with(&SIGNS).map(String::from),
            _ => None,
        }
    }

    /// The line in which the program says that the system refused it something.
    pub(crate) fn refusal(&self) -> Option<&str> {
        const SIGNS: [&str; 5] = [
            "Permission denied",
            "Operation not permitted",
            "EACCES",
            "EPERM",
            "AccessDeniedException",
        ];
        self.complaint_with(&SIGNS)
    }

    /// The first complaint that has one of the signs in it.
    pub(crate) fn complaint_with(&self, signs: &[&str]) -> Option<&str> {
        self.complaints().find(|line| signs.iter().any(|sign| line.contains(sign)))
    }

    /// The lines of standard error that say what went wrong. Runtimes indent the trace.
    pub(crate) fn complaints(&self) -> impl Iterator<Item = &str> {
        self.stderr.lines().filter(|line| line.starts_with(|first: char| !first.is_whitespace()))
    }

    /// What tells one crash from another, and stays the same when lines move. `None` if it is no crash.
    pub(crate) fn crash_signature(&self) -> Option<String> {
        if !self.crashed() {
            return None;
        }
        let signal = if let Ending::Killed(signal) = &self.ending { signal } else { "" };
        let words = self.last_words().unwrap_or_default();
        let without_numbers = words.replace(|character: char| character.is_ascii_digit(), "");
        Some(format!("{signal}{without_numbers}"))
    }

    /// The complaint that tells of the crash. Debug prints may come before it.
    fn last_words(&self) -> Option<&str> {
        let last_error = self.complaints().filter(|line| line.contains("Error")).last();
        last_error.or_else(|| self.complaints().last())
    }

    /// The lines of standard output that are not blank, trimmed.
    pub(crate) fn lines(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.stdout.lines().map(str::trim).filter(|line| !line.is_empty())
    }
}
