//! Confinement by Landlock and seccomp. Both bind only the calling thread and what it starts, so
//! each program is started from a thread of its own.

use std::error::Error;
use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus, Scope,
    path_beneath_rules,
};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

/// What Landlock leaves open, on some or all kernels: a file's mode, owner, times, attributes
/// and length, and asking another program to act.
const REFUSED: &[libc::c_long] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    libc::SYS_truncate,
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    // fchmodat2, setxattrat and removexattrat, which have these numbers on every processor.
    452,
    463,
    466,
];
#[cfg(target_arch = "x86_64")]
const OLDER_FORMS: &[libc::c_long] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_FORMS: &[libc::c_long] = &[];

pub fn command(program: OsString, _own: &Path) -> Command {
    Command::new(program)
}

pub fn start<T: Send>(own: &Path, spawn: impl FnOnce() -> io::Result<T> + Send) -> io::Result<T> {
    let confined = || restrict(own).map_err(io::Error::other).and_then(|()| spawn());
    std::thread::scope(|scope| scope.spawn(confined).join().expect("starting does not panic"))
}

fn restrict(own: &Path) -> Result<(), Box<dyn Error + Send + Sync>> {
    let writing = AccessFs::from_write(ABI::V3);
    let ruleset =
        Ruleset::default().handle_access(writing)?.scope(Scope::from_all(ABI::V6))?.create()?;
    let status = ruleset
        .add_rules(path_beneath_rules([own, Path::new("/dev/null")], writing))?
        .restrict_self()?;
    if status.ruleset == RulesetStatus::NotEnforced {
        return Err("this kernel has no Landlock".into());
    }
    #[allow(clippy::useless_conversion, reason = "a long has 32 bits on some processors")]
    let calls = REFUSED.iter().chain(OLDER_FORMS).map(|&call| (call.into(), Vec::new()));
    let refusal = SeccompAction::Errno(libc::EPERM as u32);
    let filter = SeccompFilter::new(
        calls.collect(),
        SeccompAction::Allow,
        refusal,
        std::env::consts::ARCH.try_into()?,
    )?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
