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

#[test]
fn no_output_replaces_what_was_handed_in() {
    let desk = Desk::new()
        .with("c/kim.rs", [0])
        .with("c/kim.html", "kept")
        .with("c/lee/a.rs", [0])
        .with("c/lee/scores.csv", "kept");
    desk.yut("check c --html c/kim.html").is_refused(&["kim.html", "another name"]);
    desk.yut("check c --csv c/lee/scores.csv").is_refused(&["scores.csv", "another name"]);
    for _ in 0..2 {
        let report = desk.yut("check c --reports c --html c/lee.html --csv c/class.csv").exits(1);
        assert!(report.contains("0 of 2 students"), "{report}");
        let names = "class.csv,kim (2).html,kim.html,kim.rs,lee,lee (2).html,lee.html";
        assert_eq!(desk.list("c").join(","), names);
    }
    assert_eq!([desk.read("c/kim.html"), desk.read("c/lee/scores.csv")], ["kept", "kept"]);
    assert!(desk.yut("check c --reports c/lee").exits(1).contains("a.rs"));
}

#[test]
fn a_shared_result_bears_only_its_own_students_name() {
    let desk = Desk::new().with("tutor/kim/mine.rs", "oops").with("tutor/lee/theirs.rs", "oops");
    let mut command = desk.command(crate::YUT);
    command.arg("check").arg(desk.path("tutor")).args(["--reports", "out"]).env("YUT_LOG", "trace");
    let ran = crate::Ran::from(&mut command);
    let alone =
        desk.command(crate::YUT).args(["check", "tutor/kim"]).env("YUT_LOG", "trace").output();
    let builds = |log: &str| log.matches("for a build").count();
    assert_eq!(builds(&ran.stderr), builds(&String::from_utf8_lossy(&alone.unwrap().stderr)));
    for (page, own, other) in [("kim", "mine.rs", "theirs"), ("lee", "theirs.rs", "mine.rs")] {
        let page = desk.read(&format!("out/{page}.html"));
        assert!(page.contains(&format!("--&gt; {own}:1")), "{page}");
        assert!(![other, "tutor", "yut-submission"].iter().any(|word| page.contains(word)));
    }
}

#[test]
#[ignore = "needs Python"]
fn a_program_loads_only_its_students_files_and_no_path_shows() {
    let main = "import board\nprint(board.best(input()))";
    let desk = Desk::new()
        .with("tutor/kim_71_901_main.py", main)
        .with("tutor/kim_71_902_board.py", "def best(rolls):\n    return 1 // 0")
        .with("tutor/lee_72_903_main.py", main);
    let mut command = desk.command(crate::YUT);
    command.arg("check").arg(desk.path("tutor")).args(["--reports", "out", "--no-lines"]);
    crate::Ran::from(&mut command).exits(1);
    let kim = desk.read("out/kim.html");
    assert!(kim.contains("File &quot;board.py&quot;") && !kim.contains("tutor"), "{kim}");
    assert!(desk.read("out/lee.html").contains("No module named"));
}

#[test]
fn of_versions_in_no_order_the_best_counts() {
    let desk = Desk::new()
        .with("Kim_4_assignsubmission_file/a.rs", search(""))
        .with("Kim_4_assignsubmission_file/yut.rs", "oops")
        .with("Kim_4_assignsubmission_file/14501.rs", "fn main() {}");
    let report = desk.yut("check . --runs 1 --no-lines").exits(0);
    assert!(report.contains("the best counts") && !report.contains("Mended"), "{report}");
    assert!(report.contains("Skipped 1 program for other problems"), "{report}");
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_an_older_table_and_marks_who_is_left() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let desk = Desk::new()
        .with("c/a.rs", "oops")
        .with("c/b.rs", "fn main() { loop { std::thread::park() } }")
        .with("class.csv", "whole");
    let mut command = Command::new(crate::YUT);
    command.args("check c --json --lang en --timeout 60 --csv class.csv --reports out".split(' '));
    let mut yut = command.current_dir(desk.path(".")).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(yut.stdout.take().unwrap()).lines();
    let mut next_row = || reports(&lines.next().unwrap().unwrap()).remove(0);
    assert_eq!(next_row()["student"], "a");
    desk.command("sh").args(["-c", &format!("kill -INT {}", yut.id())]).assert().success();
    assert_eq!(next_row()["interrupted"], true);
    assert_eq!(yut.wait().unwrap().code(), Some(130));
    assert_eq!(desk.read("class.csv"), "whole");
    let sheet = desk.read("class.stopped.csv");
    assert!(sheet.lines().nth(2).unwrap().contains("stopped before"), "{sheet}");
    assert_eq!(desk.list("out"), ["a.html"]);
}
