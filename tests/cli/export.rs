//! `yut tests`, and the tools that read what it writes.

mod packages;

use crate::{Desk, Ran, SEARCH, SUBMIT, project_text};

const HUGE: &str = "pieces = 8\ndie = 3\nturns = 100\n";

fn tiny() -> Desk {
    Desk::new().with_copy("examples/boards/tiny.toml")
}

#[test]
fn the_data_is_the_same_on_every_run_and_in_every_language() {
    let desk = tiny();
    desk.yut("tests a --board tiny.toml").exits(0);
    desk.yut("tests deep/b --board tiny.toml --lang ko").exits(0);
    let contents = |folder| {
        desk.list(folder)
            .iter()
            .map(|name| desk.read(&format!("{folder}/{name}")))
            .collect::<Vec<_>>()
    };
    assert_eq!(contents("a"), contents("deep/b"));
    assert_eq!(
        desk.yut("solve --input a/probe-001.in --board tiny.toml").exits(0),
        desk.read("a/probe-001.out")
    );
}

#[test]
fn the_table_says_truly_which_test_catches_a_real_program() {
    let desk = Desk::new();
    desk.yut("tests t").exits(0);
    assert_eq!(
        ["sample-3.out", "lowest.out", "highest.out"].map(|name| desk.read(&format!("t/{name}"))),
        ["214\n", "113\n", "284\n"]
    );
    let files = desk.list("t");
    let fails = |name: &&str| {
        let input = desk.read(&format!("t/{name}.in"));
        Ran::from(desk.command(&*SEARCH).arg("finished-moves").write_stdin(input)).exits(0)
            != desk.read(&format!("t/{name}.out"))
    };
    let failed: Vec<_> =
        files.iter().filter_map(|name| name.strip_suffix(".in")).filter(fails).collect();
    assert_eq!(
        desk.read("t/CATCHES").lines().nth(1).unwrap(),
        format!("finished-piece-moves\t\t{}", failed.join(" "))
    );
}

#[test]
fn nothing_is_overwritten_unless_asked() {
    let desk = tiny().with("t/lowest.in", "mine").with("t/notes", "mine");
    desk.yut("tests t --board tiny.toml").is_refused(&["lowest.in exists", "--force"]);
    assert_eq!(desk.list("t"), ["lowest.in", "notes"]);
    let desk = desk.with("t/old.in", "");
    assert!(desk.yut("tests t --board tiny.toml --force").stderr.contains("1 test from before"));
    assert_ne!(desk.read("t/lowest.in"), "mine");
    assert_eq!(desk.read("t/notes"), "mine");
}

#[test]
fn a_failure_leaves_the_folder_as_it_was() {
    let desk = tiny().with("t/lowest.in", "mine").with("t/probe-001.out/folder", "");
    desk.yut("tests t --board tiny.toml --force").is_refused(&["probe-001.out", "folder"]);
    assert_eq!(desk.list("t"), ["lowest.in", "probe-001.out"]);
    assert_eq!(desk.read("t/lowest.in"), "mine");
}

#[test]
fn a_bad_destination_is_refused_before_the_work() {
    // The work would end in a refusal of its own: this game is too large.
    let desk = Desk::new().with("huge.toml", HUGE).with("file", "mine").with("t/yut.zip", "mine");
    for (arguments, words) in [
        ("file", "a file stands where a folder is needed"),
        ("file/below --force", "a file stands where a folder is needed"),
        ("missing/../../out", "no such file or folder"),
        ("t --format domjudge", "yut.zip exists"),
    ] {
        desk.yut(&format!("tests {arguments} --board huge.toml")).is_refused(&[words]);
    }
    assert_eq!(desk.list("."), ["file", "huge.toml", "t"]);
}

#[test]
fn the_report_counts_what_was_written() {
    let desk = tiny();
    let report = desk.yut("tests t --board tiny.toml --json").json(0);
    let table = desk.read("t/CATCHES");
    assert_eq!(report["tests"], desk.list("t").len() / 2);
    assert_eq!(report["mistakes"], table.lines().count() - 1);
    assert_eq!(report["caught"], table.lines().count() - 1 - table.matches("(harmless)").count());
}

#[test]
fn the_solution_in_a_package_passes_on_its_own_board() {
    let desk = tiny();
    desk.yut("tests p --format kattis --board tiny.toml").exits(0);
    let report =
        desk.yut("check p/submissions/accepted/solution.rs --json --board tiny.toml").json(0);
    assert_eq!(report["runs"], 3_u32.pow(5));
}

#[test]
#[ignore = "needs oj, from online-judge-tools"]
fn oj_accepts_the_example_and_rejects_wrong_programs() {
    let desk = Desk::new();
    desk.yut("tests test").exits(0);
    let oj = |command: String| {
        Ran::from(desk.command("oj").args(["test", "--silent", "--command", &command]))
    };
    assert!(oj(format!("'{}'", SUBMIT.display())).exits(0).contains("test success"));
    for bug in ["finished-moves", "typo", "greedy"] {
        assert!(oj(format!("'{}' {bug}", SEARCH.display())).exits(1).contains("WA"));
    }
}

#[test]
#[ignore = "needs oj, from online-judge-tools"]
fn the_documented_oj_line_accepts_an_answer_with_no_final_newline() {
    let manual = include_str!("../../docs/tests.md");
    let line = manual.lines().find_map(|line| line.strip_prefix("yut tests test && oj ")).unwrap();
    let bare = format!("#!/bin/sh\nprintf %s \"$('{}')\"\n", SUBMIT.display());
    let desk = Desk::new().with("a.out", bare);
    desk.yut("tests test").exits(0);
    Ran::from(desk.command("chmod").args(["+x", "a.out"])).exits(0);
    assert!(Ran::from(desk.command("oj").args(line.split(' '))).exits(0).contains("test success"));
}

#[test]
#[ignore = "needs verifyproblem, from problemtools, and LaTeX"]
fn problemtools_verifies_the_packages() {
    let board = project_text("examples/boards/traditional.toml");
    let desk = Desk::new().with("short.toml", board.replace("turns = 10", "turns = 6"));
    desk.yut("tests standard --format kattis").exits(0);
    desk.yut("tests custom --format kattis --board short.toml").exits(0);
    for package in ["standard", "custom"] {
        // Each run is slow here, and other tests give the solutions every input.
        for parts in ["config data graders statement validators", "submissions -d sample"] {
            let arguments = [package, "--parts"].into_iter().chain(parts.split(' '));
            let log = Ran::from(desk.command("verifyproblem").args(arguments)).exits(0);
            assert!(log.contains(" 0 errors"), "{log}");
        }
    }
}
