//! Runs `yut check` on one program.

use std::ffi::OsStr;
use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use serde_json::Value;

pub const YUT: &str = env!("CARGO_BIN_EXE_yut");

pub struct Checked {
    pub report: Value,
    pub seconds: f64,
}

impl Checked {
    /// The part of the report that lies behind any habit.
    pub fn logic(&self) -> &Value {
        self.report.get("logic").unwrap_or(&self.report)
    }

    pub fn has_passed(&self) -> bool {
        self.logic()["verdict"] == "passed"
    }
}

pub fn check(yut: &OsStr, path: &Path, options: &[&str]) -> Checked {
    let began = Instant::now();
    let output =
        Command::new(yut).args(["check", "--json"]).args(options).arg(path).output().expect("yut");
    let seconds = began.elapsed().as_secs_f64();
    Checked { report: serde_json::from_slice(&output.stdout).expect("a report"), seconds }
}

/// Applies the patch to a copy of the program with `patch`, and checks that.
pub fn check_mended(path: &Path, patch: &str) -> Checked {
    let folder = tempfile::tempdir().expect("a folder");
    let copy = folder.path().join(path.file_name().expect("a file"));
    fs::copy(path, &copy).expect("a copy");
    let mut command = Command::new("patch");
    let mut child =
        command.arg("--silent").arg(&copy).stdin(Stdio::piped()).spawn().expect("patch");
    child.stdin.take().expect("a pipe").write_all(patch.as_bytes()).expect("patch reads");
    assert!(child.wait().expect("patch ends").success(), "the patch does not apply:\n{patch}");
    check(YUT.as_ref(), &copy, &["--no-lines"])
}
