//! Older JDKs, which many classrooms have. `YUT_JDK_8` and `YUT_JDK_11` name their folders.

use std::path::PathBuf;

use serde_json::json;

use crate::{Desk, Ran, YUT, project_text};

/// The folder with the programs of this JDK.
pub fn jdk(version: u32) -> PathBuf {
    let name = format!("YUT_JDK_{version}");
    let home = std::env::var_os(&name).unwrap_or_else(|| panic!("{name} must name a JDK"));
    PathBuf::from(home).join("bin")
}

/// The example is right, whatever these folders put first on `PATH`.
fn passes(desk: Desk, target: &str, first: PathBuf) {
    let desk = desk.with("class/Main.java", project_text("examples/Main.java"));
    let usual = std::env::var_os("PATH").unwrap();
    let folders = std::iter::once(first).chain(std::env::split_paths(&usual));
    let mut command = desk.command(YUT);
    command.args(["check", target, "--json", "--runs", "2", "--time", "600"]);
    command.env("PATH", std::env::join_paths(folders).unwrap());
    command.env("JAVA_TOOL_OPTIONS", "-Dfile.encoding=UTF-8").env("_JAVA_OPTIONS", "-verbose:gc");
    let ran = Ran::from(&mut command);
    let report: serde_json::Value = serde_json::from_str(&ran.stdout).unwrap();
    assert_eq!(json!([report["verdict"], report["habits"]]), json!(["passed", []]), "{report}");
    assert_eq!(report["steered"], true);
    assert!(!ran.stderr.contains("quote"), "{}", ran.stderr);
}

#[cfg(unix)]
#[test]
#[ignore = "needs Java, and JDK 8 in YUT_JDK_8"]
fn classes_are_run_by_the_java_of_their_compiler() {
    let desk = Desk::new().with("bin/.keep", "");
    std::os::unix::fs::symlink(jdk(8).join("java"), desk.path("bin/java")).unwrap();
    let first = desk.path("bin");
    passes(desk, "class/Main.java", first);
}

#[test]
#[ignore = "needs JDK 8 in YUT_JDK_8, and JDK 11 in YUT_JDK_11"]
fn an_old_jdk_passes_a_right_program_whatever_options_are_set() {
    passes(Desk::new(), "class/Main.java", jdk(11));
    passes(Desk::new(), "class", jdk(8));
}
