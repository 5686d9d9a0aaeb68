//! Starts a program so that it can change nothing outside one folder, and read only what it is given.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(any(test, not(target_os = "linux")))]
mod macos;
#[cfg(target_os = "linux")]
mod system_calls;

use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::Stdio;
use std::sync::LazyLock;

#[cfg(target_os = "linux")]
pub use linux::{act_as_launcher, command, hold_own_files, launch_error};
#[cfg(not(target_os = "linux"))]
pub use macos::command;

/// What a process and its descendants may touch. Every path is canonical.
pub struct Confinement {
    /// The folder that they may read and change.
    pub own: PathBuf,
    /// The other files and folders that they may read. With `None` they may read anything.
    pub readable: Option<Vec<PathBuf>>,
    /// A compiler runs none of the source's code, and needs a little more than a program does.
    pub is_compiler: bool,
}

/// Whether this system can confine. It is tried, as an old kernel or a container may lack the means.
pub fn is_available() -> bool {
    static IS_AVAILABLE: LazyLock<bool> = LazyLock::new(|| {
        if !cfg!(any(target_os = "linux", target_os = "macos")) {
            return false;
        }
        let confinement =
            Confinement { own: std::env::temp_dir(), readable: None, is_compiler: false };
        let mut trial = command(OsStr::new("/bin/sh"), &confinement);
        trial.args(["-c", ":"]).stdin(Stdio::null()).stderr(Stdio::null());
        trial.status().is_ok_and(|status| status.success())
    });
    *IS_AVAILABLE
}
