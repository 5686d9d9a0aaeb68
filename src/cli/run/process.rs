//! Runs one process within limits, and leaves none of its descendants behind.

use std::any::Any;
use std::io;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use process_wrap::std::CommandWrap;
use wait4::Wait4;
use yut_check::judge::{Ending, FILE_LIMIT, Limits, OUTPUT_LIMIT, Run};

use super::tail::Tail;
use super::tree::ProcessTree;

/// How often time, memory, output and Ctrl-C are looked at.
const POLL: Duration = Duration::from_millis(40);
/// How long to wait for a pipe that an escaped descendant holds open.
const LINGER: Duration = Duration::from_secs(2);

/// A run that has half a processor still meets its own limit before it is given up.
const LATE_SLACK: u32 = 2;

/// Ctrl-C does not reach such a group.
#[cfg(windows)]
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
/// Ctrl-Break, or closing the console, still does.
const STATUS_CONTROL_C_EXIT: i32 = 0xc000_013a_u32.cast_signed();

/// What may end a run, beside its limits.
pub struct Cutoff<'a> {
    pub is_unwanted: &'a dyn Fn() -> bool,
    /// After this, a run that takes far longer than its limit on the wall is given up, so that a
    /// busy machine does not prolong the check.
    pub deadline: Option<Instant>,
}

/// `own` is a folder of ours that the process works in. What it writes there is capped.
/// Of each stream, `kept` bytes are kept.
/// The command's standard input is the caller's to set, and to look at afterwards.
pub fn run(
    mut command: Command,
    own: Option<&Path>,
    limits: Limits,
    kept: usize,
    cutoff: &Cutoff,
) -> io::Result<Run> {
    if (cutoff.is_unwanted)() {
        return Ok(Run::new(Ending::Stopped, ""));
    }
    let (open, closed) = mpsc::channel();
    let ((stdout, to_stdout), (stderr, to_stderr)) =
        (Tail::of_pipe(open.clone(), kept)?, Tail::of_pipe(open, kept)?);
    command.stdout(to_stdout).stderr(to_stderr);
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    {
        let mut flags = process_wrap::std::CreationFlags(Default::default());
        flags.0.0 = CREATE_NEW_PROCESS_GROUP;
        command.wrap(flags).wrap(process_wrap::std::JobObject);
    }
    let mut group = command.spawn()?;
    #[cfg(target_os = "linux")]
    let _held = super::confine::hold_own_files(group.id());
    let started = Instant::now();
    // This also caps a file that has no name. It fails only if the process has ended.
    #[cfg(target_os = "linux")]
    if own.is_some() {
        let _ = rlimit::prlimit(
            group.id() as _,
            rlimit::Resource::FSIZE,
            Some((FILE_LIMIT, FILE_LIMIT)),
            None,
        );
    }
    let has_written_too_much = || own.is_some_and(|own| size_of_files(own) >= FILE_LIMIT);
    // It holds the pipes open.
    drop(command);

    let mut tree = ProcessTree::of(group.id());
    let leader: &mut dyn Any = group.inner_mut();
    let leader: &mut Child = leader.downcast_mut().expect("the child has one wrapper");
    let (stopped, ended) = std::thread::scope(|scope| {
        let (running, exited) = mpsc::channel::<()>();
        let waiter = scope.spawn(move || (leader.wait4(), drop(running)).0);
        let mut stopped = None;
        while exited.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
            tree.sample();
            let is_late = cutoff.deadline.is_some_and(|deadline| Instant::now() > deadline);
            let reasons = [
                ((cutoff.is_unwanted)(), Ending::Stopped),
                (stdout.total() + stderr.total() > OUTPUT_LIMIT, Ending::Flooded),
                (tree.peak_bytes >> 20 >= limits.mebibytes.into(), Ending::OutOfMemory),
                (has_written_too_much(), Ending::WroteTooMuch),
                (tree.time() + tree.asleep() > limits.time, Ending::TimedOut),
                (
                    is_late && started.elapsed() > limits.time.saturating_mul(LATE_SLACK),
                    Ending::Stopped,
                ),
            ];
            stopped =
                stopped.or(reasons.into_iter().find_map(|(holds, ending)| holds.then_some(ending)));
            if stopped.is_some() {
                tree.kill();
            }
        }
        (stopped, waiter.join().expect("waiting does not panic"))
    });
    // This fails if all have ended already.
    let _ = group.start_kill();
    let _ = closed.recv_timeout(LINGER);
    let wait4::ResUse { status, rusage } = ended?;
    Ok(Run {
        ending: stopped.unwrap_or_else(|| match ending_of(status) {
            Ending::Killed(signal) if signal == "SIGXFSZ" => Ending::WroteTooMuch,
            _ if !status.success() && has_written_too_much() => Ending::WroteTooMuch,
            ending => ending,
        }),
        stdout: stdout.text(),
        stderr: stderr.text(),
        printed: stdout.total(),
        // Each measure misses something: the leader's has no descendants that it did not wait for.
        time: tree.time().max(rusage.utime + rusage.stime),
        mebibytes: (tree.peak_bytes >> 20) as u32,
        read_input: false,
    })
}

/// An empty file takes room too.
fn size_of_files(folder: &Path) -> u64 {
    let entries = walkdir::WalkDir::new(folder).into_iter().flatten();
    entries.filter_map(|entry| entry.metadata().ok()).map(|file| file.len().max(4096)).sum()
}

fn ending_of(status: ExitStatus) -> Ending {
    let words = status.to_string();
    match status.code() {
        Some(STATUS_CONTROL_C_EXIT) => Ending::Stopped,
        // On Windows these are exceptions, the counterpart of signals.
        Some(code) if code.cast_unsigned() >> 28 == 0xc => Ending::Killed(format!("{code:#x}")),
        Some(code) => Ending::Exited(code),
        // As in "signal: 11 (SIGSEGV)".
        None => Ending::Killed(words.split(['(', ')']).nth(1).unwrap_or(&words).into()),
    }
}
