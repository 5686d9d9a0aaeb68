//! `yut tests`, and the tools that read what it writes.

use crate::{Desk, Ran, SEARCH, SUBMIT};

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
#[ignore = "needs verifyproblem, from problemtools, and LaTeX"]
fn problemtools_verifies_the_packages() {
    let desk = Desk::new().with_copy("examples/boards/traditional.toml");
    desk.yut("tests standard --format kattis").exits(0);
    desk.yut("tests custom --format kattis --board traditional.toml").exits(0);
    for package in ["standard", "custom"] {
        assert!(
            Ran::from(desk.command("verifyproblem").arg(package)).exits(0).contains(" 0 errors")
        );
    }
}
