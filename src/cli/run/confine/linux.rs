//! Confinement by Landlock and seccomp. yut starts itself as a launcher, which gives up its rights
//! and then becomes the program.
//!
//! A confined thread of yut would be cheaper. But Landlock lets a program look into whatever shares
//! its confinement, and only a process itself can name its own folder in `/proc`.

use std::error::Error;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus, Scope,
    path_beneath_rules,
};
use yut_check::judge::{Ending, Run};

use super::{Confinement, system_calls};

/// The name by which yut knows that it is the launcher.
const LAUNCHER: &str = "yut-launcher";
const COMPILER: &str = "compiler";
const PROGRAM: &str = "program";
/// It parts the paths, which are absolute, from the program's words.
const END_OF_PATHS: &str = "--";
/// The launcher's status when the program did not start. `env` and `timeout` use it likewise.
const NOT_STARTED: i32 = 125;

/// The sanitizers read their options and the map of memory there. The rest of `/proc` would show
/// the arguments of other processes.
const OWN_PROCESS: &str = "/proc/self";

pub fn command(program: &OsStr, confinement: &Confinement) -> Command {
    // This path holds even if yut is replaced on the disk meanwhile.
    let mut command = Command::new("/proc/self/exe");
    command.arg0(LAUNCHER);
    command.arg(if confinement.is_compiler { COMPILER } else { PROGRAM });
    command.arg(&confinement.own);
    if let Some(readable) = &confinement.readable {
        command.arg(OWN_PROCESS).args(readable);
    }
    command.arg(END_OF_PATHS).arg(program);
    command
}

/// It returns only if this process is no launcher. `arguments` include the process's name.
pub fn act_as_launcher(arguments: &[OsString]) {
    let [name, role, own, rest @ ..] = arguments else { return };
    if name != LAUNCHER {
        return;
    }
    let Some(end) = rest.iter().position(|word| word == END_OF_PATHS) else { return };
    let [program, words @ ..] = &rest[end + 1..] else { return };
    let paths: Vec<_> = rest[..end].iter().map(PathBuf::from).collect();
    let confinement = Confinement {
        own: own.into(),
        readable: if paths.is_empty() { None } else { Some(paths) },
        is_compiler: role == COMPILER,
    };
    let error = match restrict(&confinement) {
        Ok(()) => Command::new(program).args(words).exec(),
        Err(error) => io::Error::other(error),
    };
    eprint!("{LAUNCHER} {}", error.raw_os_error().unwrap_or(libc::ENOSYS));
    std::process::exit(NOT_STARTED);
}

/// Why the launcher could not start the program, if that is how the run ended.
pub fn launch_error(run: &Run) -> Option<io::Error> {
    if run.ending != Ending::Exited(NOT_STARTED) {
        return None;
    }
    let number = run.stderr.strip_prefix(LAUNCHER)?.trim().parse().ok()?;
    Some(io::Error::from_raw_os_error(number))
}

/// Linux may forget a folder in `/proc` that nobody holds open, and with it Landlock's rule for it.
pub fn hold_own_files(process: u32) -> Option<File> {
    File::open(format!("/proc/{process}")).ok()
}

fn restrict(confinement: &Confinement) -> Result<(), Box<dyn Error + Send + Sync>> {
    let reading = AccessFs::from_read(ABI::V3);
    let mut handled = AccessFs::from_write(ABI::V3);
    if confinement.readable.is_some() {
        handled |= reading;
    }
    let status = Ruleset::default()
        .handle_access(handled)?
        .scope(Scope::from_all(ABI::V6))?
        .create()?
        .add_rules(path_beneath_rules([&confinement.own, Path::new("/dev/null")], handled))?
        .add_rules(path_beneath_rules(confinement.readable.iter().flatten(), reading))?
        .restrict_self()?;
    if status.ruleset == RulesetStatus::NotEnforced {
        return Err("this kernel has no Landlock".into());
    }
    if !confinement.is_compiler {
        system_calls::refuse_changes()?;
        // Of all that is asked above, Landlock learnt last to keep signals in.
        if status.ruleset == RulesetStatus::PartiallyEnforced {
            system_calls::refuse_signals_to_others()?;
        }
    }
    Ok(system_calls::refuse_ways_out()?)
}
