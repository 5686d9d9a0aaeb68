//! `yut check` on a folder of submissions.

use serde_json::{Value, json};

use crate::{Desk, program};

/// `tests/programs/search.rs`, with a bug built in.
fn search(bug: &str) -> String {
    let source = program("search.rs");
    source.replace("unwrap_or_default()", &format!("unwrap_or({bug:?}.into())"))
}

fn reports(json_lines: &str) -> Vec<Value> {
    json_lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_source_gets_a_row_whatever_the_others_do() {
    let desk = Desk::new()
        .with("=1+1.rs", search("typo"))
        .with("2반/<b>김.rs", search(""))
        .with("2반/hangs.rs", "fn main() { loop { std::thread::park() } }")
        .with("broken.rs", "fn main() {")
        .with("binary.c", [0, 1, 2])
        .with("notes.txt", "")
        .with(".git/hook.py", "");
    let ran = desk.yut("check . --json --runs 20 --timeout 1 --csv class.csv --html class.html");
    let rows: Vec<_> = reports(&ran.exits(1))
        .iter()
        .map(|report| json!([report["file"], report["verdict"]]))
        .collect();
    let expected = json!([
        ["2반/<b>김.rs", "passed"],
        ["2반/hangs.rs", "time-limit"],
        ["=1+1.rs", "wrong-answer"],
        ["binary.c", "unknown"],
        ["broken.rs", "compile-error"],
    ]);
    assert_eq!(json!(rows), expected);

    let sheet = desk.read("class.csv");
    assert!(sheet.starts_with("\u{feff}file,verdict,"), "{sheet}");
    assert!(sheet.contains("\r\n'=1+1.rs,Wrong answer,,Wrong answer,wrong-score,"), "{sheet}");
    let page = desk.read("class.html");
    assert_eq!(page.matches("<h2 class=\"headline").count(), 1 + 5);
    assert!(
        page.contains("&lt;b&gt;김.rs") && page.contains("Skipped 2 other files: .git, notes.txt")
    );
}

#[test]
fn the_commonest_fault_comes_first() {
    let desk = Desk::new().with("a.c", [0]).with("b.rs", "oops").with("c.rs", "oops");
    let report = desk.yut("check a.c b.rs c.rs ./b.rs").exits(1);
    let place = |words| report.find(words).unwrap_or_else(|| panic!("no {words} in {report}"));
    assert!(place("0 of 3 students") < place("[does-not-compile]: 2 students"));
    assert!(place("[does-not-compile]") < place("[not-checked]: 1 student"));
}

#[test]
fn what_is_no_class_is_refused_before_any_work() {
    let desk = Desk::new().with("empty/notes.txt", "").with("a.rs", "").with("b.rs", "kept");
    desk.yut("check empty").is_refused(&["no source file"]);
    desk.yut("check a.rs absent.rs").is_refused(&["absent.rs", "no such file"]);
    desk.yut("check rustc a.rs").is_refused(&["yut check -- rustc a.rs"]);
    desk.yut("check . --csv b.rs").is_refused(&["b.rs"]);
    assert_eq!(desk.read("b.rs"), "kept");
}

#[test]
fn a_row_says_passed_only_of_what_is_fit_to_submit() {
    let desk = Desk::new().with("a.rs", search("")).with("b.rs", search("debug-lines"));
    desk.yut("check a.rs b.rs --runs 1 --no-lines --csv class.csv").exits(1);
    let sheet = desk.read("class.csv");
    assert!(
        sheet.contains("a.rs,Too early to say,")
            && sheet.contains("b.rs,Wrong answer,debug-prints"),
        "{sheet}"
    );
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_rows_so_far() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let desk =
        Desk::new().with("a.rs", "oops").with("b.rs", "fn main() { loop { std::thread::park() } }");
    let mut command = Command::new(crate::YUT);
    command.args(["check", ".", "--json", "--timeout", "60", "--csv", "class.csv"]);
    let mut yut = command.current_dir(desk.path(".")).stdout(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(yut.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(reports(&first)[0]["file"], "a.rs");
    desk.command("sh").args(["-c", &format!("kill -INT {}", yut.id())]).assert().success();
    assert_eq!(yut.wait().unwrap().code(), Some(130));
    assert_eq!(desk.read("class.csv").lines().count(), 2);
}
