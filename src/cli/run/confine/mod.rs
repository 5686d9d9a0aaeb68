//! Starts a program so that it can change nothing outside one folder. It can still read.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod other;

use std::process::{Command, Stdio};
use std::sync::LazyLock;

#[cfg(target_os = "linux")]
pub use linux::{command, start};
#[cfg(not(target_os = "linux"))]
pub use other::{command, start};

/// Whether this system can. It is tried, as an old kernel or a container may lack the means.
pub fn is_available() -> bool {
    static IS_AVAILABLE: LazyLock<bool> = LazyLock::new(|| {
        let folder = std::env::temp_dir();
        let mut trial: Command = command("/bin/sh".into(), &folder);
        trial.args(["-c", ":"]).stdin(Stdio::null()).stderr(Stdio::null());
        cfg!(any(target_os = "linux", target_os = "macos"))
            && start(&folder, || trial.status()).is_ok_and(|status| status.success())
    });
    *IS_AVAILABLE
}
