//! Confinement on macOS, by its `sandbox-exec`. Other systems have none, and never come here.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;

/// The later rule wins.
const PROFILE: &str = r#"(version 1) (allow default) (deny network*) (deny appleevent-send) (deny file-write*)
    (allow file-write* (subpath (param "OWN")) (literal "/dev/null") (subpath "/dev/fd"))"#;

pub fn command(program: OsString, own: &Path) -> Command {
    let mut parameter = OsString::from("OWN=");
    parameter.push(own);
    let mut command = Command::new("/usr/bin/sandbox-exec");
    command.args(["-p", PROFILE, "-D"]).arg(parameter).arg(program);
    command
}

pub fn start<T>(_own: &Path, spawn: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    spawn()
}
