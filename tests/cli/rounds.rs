//! From the problem to a pass: hints, a second round, and an edit that is made.

use serde_json::json;

use crate::{Desk, project_text, yut};

const WRONG: &str = "tests/programs/styles/seen/wrong/w01.py";
const GUARD: &str = "now = horse[i]\n        if now == 32:\n            continue\n";

fn wrong() -> String {
    project_text(WRONG)
}

#[test]
fn the_problem_has_its_samples_and_the_lesson_solves_them() {
    let problem = yut("problem").exits(0);
    assert!(problem.contains("closed") && problem.contains("5 1 2 3 4 5 5 3 2 4"), "{problem}");
    let lesson = yut("problem --lesson --json").json(0);
    let entry = |list: &str, id: u64| lesson[list][id as usize].as_u64().unwrap();
    let walk = |from, roll| (1..roll).fold(entry("first", from), |at, _| entry("next", at));
    assert_eq!(entry("score", walk(walk(0, 5), 4)), 25);
}

#[test]
fn replay_takes_pieces_that_are_counted_from_0() {
    let replay = |pieces| yut(&format!("replay 5123455324 --json --pieces {pieces}")).json(0);
    assert_eq!(replay("0,0,0,0,1,1,2,2,2,2"), replay("1,1,1,1,2,2,3,3,3,3"));
}

#[test]
fn a_given_input_is_asked_first() {
    let report = yut("check --json --runs 1 --input 5555555555 -- ./search").json(0);
    assert_eq!(report["asked_first"], json!([{ "rolls": vec![5; 10], "right": true }]));
    yut("check --input 51234 -- ./search").is_refused(&["10"]);
}

#[test]
#[ignore = "needs Python"]
fn each_hint_tells_a_little_more_in_every_format() {
    let desk = Desk::new().with("a.py", wrong());
    for (hint, told) in [(1, [false, false]), (2, [true, false]), (3, [true, true])] {
        let ran = desk.yut(&format!("check a.py --hint {hint} --html a.html --time 400"));
        for text in [ran.stdout + &ran.stderr, desk.read("a.html")] {
            assert_eq!(
                ["finished-piece-moves", "a.py:20"].map(|part| text.contains(part)),
                told,
                "{text}"
            );
            assert!(text.contains("5 5 1 1 1 1 1 4 4 3") && !text.contains("now == 32"));
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn an_applied_edit_keeps_the_way_of_saving_and_the_next_check_says_what_is_mended() {
    let saved = |text: String| {
        encoding_rs::EUC_KR
            .encode(&format!("# 주사위 윷놀이\n{text}").replace('\n', "\r\n"))
            .0
            .into_owned()
    };
    let desk = Desk::new().with("a.py", saved(wrong())).with("a.py.orig", "older");
    let report = desk.yut("check a.py --apply --time 400").exits(1);
    assert!(
        report.lines().count() <= 28 && report.lines().nth(1).unwrap().starts_with("a.py:21: "),
        "{report}"
    );
    let files =
        ["a.py", "a.py.orig", "a.py.2.orig"].map(|name| std::fs::read(desk.path(name)).unwrap());
    assert_eq!(
        files,
        [saved(wrong().replace("now = horse[i]\n", GUARD)), "older".into(), saved(wrong())]
    );

    let report = desk.yut("check a.py --runs 4 --time 400").exits(0);
    assert!(
        report.contains("right on  5 5 1 1 1 1 1 4 4 3")
            && report.contains("fixed  Your program lets"),
        "{report}"
    );
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python"]
fn a_watched_file_is_checked_again_when_it_is_saved() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};
    let desk = Desk::new().with("a.py", "print(");
    let mut command = Command::new(crate::YUT);
    command
        .args(["check", "a.py", "--watch", "--json", "--runs", "2"])
        .env("XDG_CACHE_HOME", desk.path("cache"));
    let mut watch = command
        .current_dir(desk.path("."))
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut reports = BufReader::new(watch.stdout.take().unwrap()).lines().map(Result::unwrap);
    let first = reports.next().unwrap();
    std::fs::write(desk.path("a.py"), wrong().replace("now = horse[i]\n", GUARD)).unwrap();
    let second = reports.next().unwrap();
    watch.kill().and_then(|()| watch.wait()).unwrap();
    assert!(
        first.contains("compile-error") && second.contains(r#""verdict":"passed""#),
        "{first}\n{second}"
    );
}
