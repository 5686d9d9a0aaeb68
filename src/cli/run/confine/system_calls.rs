//! Refuses by seccomp what Landlock leaves open, on some kernels or on all.

use std::collections::BTreeMap;

use libc::{c_int, c_long};
use seccompiler::{
    BpfProgram, Error, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

// These are newer than some versions of `libc`. They have the same numbers on every processor.
const FCHMODAT2: c_long = 452;
const SETXATTRAT: c_long = 463;
const REMOVEXATTRAT: c_long = 466;
const FILE_SETATTR: c_long = 469;

/// A kernel for x86-64 may take each call by a second number, which has this bit.
const X32: i64 = 0x4000_0000;
/// The bits of a socket's type that are no flags.
const SOCKET_TYPE: c_int = 0xf;

/// These change a file's mode, owner, times or attributes.
const CHANGES: &[c_long] = &[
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
    FCHMODAT2,
    SETXATTRAT,
    REMOVEXATTRAT,
    FILE_SETATTR,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chmod,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_lchown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utime,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utimes,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_futimesat,
];

const WAYS_OUT: &[c_long] = &[
    libc::SYS_truncate,
    libc::SYS_socket,
    libc::SYS_connect,
    libc::SYS_bind,
    libc::SYS_open_by_handle_at,
    // These reach the user's key ring.
    libc::SYS_add_key,
    libc::SYS_keyctl,
    libc::SYS_request_key,
];

/// A filter cannot see what these are asked. Whoever finds them missing uses an older call.
const OPAQUE: &[c_long] = &[libc::SYS_openat2, libc::SYS_io_uring_setup];

/// Each call that opens a file, with the place of its flags among its arguments.
const OPENERS: &[(c_long, u8)] = &[
    (libc::SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_open, 1),
];

/// The first argument of each is the process that gets the signal.
const SIGNALLERS: &[c_long] = &[
    libc::SYS_kill,
    libc::SYS_tkill,
    libc::SYS_tgkill,
    libc::SYS_rt_sigqueueinfo,
    libc::SYS_rt_tgsigqueueinfo,
];

/// A call is refused if any of its rules holds, or if it has none.
type Refusals = Vec<(c_long, Vec<SeccompRule>)>;

/// A linker cannot do without these, as it makes its output executable.
pub fn refuse_changes() -> Result<(), Error> {
    refuse(always(CHANGES), libc::EPERM)
}

pub fn refuse_ways_out() -> Result<(), Error> {
    let mut refusals = always(WAYS_OUT);
    for &(call, flags) in OPENERS {
        refusals.push((call, truncating_without_writing(flags)?));
    }
    refusals.push((libc::SYS_socketpair, pairs_that_reach_others()?));
    refuse(refusals, libc::EPERM)?;
    refuse(always(OPAQUE), libc::ENOSYS)
}

/// The program can still signal itself, as `abort` does, and its own process group, which is 0.
pub fn refuse_signals_to_others() -> Result<(), Error> {
    let own = std::process::id().cast_signed();
    let is_other = SeccompRule::new(vec![is_not(0, own)?, is_not(0, 0)?])?;
    let mut refusals = always(&[libc::SYS_pidfd_send_signal]);
    for &call in SIGNALLERS {
        refusals.push((call, vec![is_other.clone()]));
    }
    refuse(refusals, libc::EPERM)
}

/// `O_TRUNC` empties a file in any mode. Before Linux 6.2, Landlock stops only the modes that write.
fn truncating_without_writing(flags: u8) -> Result<Vec<SeccompRule>, Error> {
    // With both bits of the mode set, a file is opened neither to read nor to write.
    let neither = libc::O_WRONLY | libc::O_RDWR;
    let mut rules = Vec::new();
    for mode in [libc::O_RDONLY, neither] {
        let condition = has_bits(flags, neither | libc::O_TRUNC, mode | libc::O_TRUNC)?;
        rules.push(SeccompRule::new(vec![condition])?);
    }
    Ok(rules)
}

/// Runtimes talk to their children over connected pairs. A datagram can be sent to any address,
/// and a raw Unix socket is one for datagrams.
fn pairs_that_reach_others() -> Result<Vec<SeccompRule>, Error> {
    let mut rules = vec![SeccompRule::new(vec![is_not(0, libc::AF_UNIX)?])?];
    for kind in [libc::SOCK_DGRAM, libc::SOCK_RAW] {
        rules.push(SeccompRule::new(vec![has_bits(1, SOCKET_TYPE, kind)?])?);
    }
    Ok(rules)
}

fn always(calls: &[c_long]) -> Refusals {
    calls.iter().map(|&call| (call, Vec::new())).collect()
}

fn is_not(argument: u8, value: c_int) -> Result<SeccompCondition, Error> {
    condition(argument, SeccompCmpOp::Ne, value)
}

fn has_bits(argument: u8, mask: c_int, bits: c_int) -> Result<SeccompCondition, Error> {
    condition(argument, SeccompCmpOp::MaskedEq(mask.cast_unsigned().into()), bits)
}

fn condition(argument: u8, test: SeccompCmpOp, value: c_int) -> Result<SeccompCondition, Error> {
    let value = value.cast_unsigned().into();
    Ok(SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value)?)
}

fn refuse(refusals: Refusals, error: c_int) -> Result<(), Error> {
    let mut by_number = BTreeMap::new();
    for (call, rules) in refusals {
        #[allow(clippy::useless_conversion, reason = "a long has 32 bits on some processors")]
        let number = i64::from(call);
        if cfg!(target_arch = "x86_64") {
            by_number.insert(number | X32, Vec::new());
        }
        by_number.insert(number, rules);
    }
    let refusal = SeccompAction::Errno(error.cast_unsigned());
    let processor = std::env::consts::ARCH.try_into()?;
    let filter = SeccompFilter::new(by_number, SeccompAction::Allow, refusal, processor)?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}
