//! `yut check` on real programs, which share no code with the catalogue.

use serde_json::{Value, json};

use crate::{Desk, Ran, SEARCH, SUBMIT, YUT, program, yut};

fn check_search(options: &str, bug: &str) -> Ran {
    yut(&format!("check {options} -- ./search {bug}"))
}

fn check_file(name: &str, source: impl AsRef<[u8]>) -> Ran {
    let desk = Desk::new().with(name, source);
    let before = desk.list(".");
    let ran = Ran::from(desk.command(YUT).args(["check", "--json", "--no-lines", name]));
    assert_eq!(desk.list("."), before);
    ran
}

fn cp949(text: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(text).0.into()
}

fn mistakes(ran: Ran) -> Value {
    let mut report = ran.json(1);
    assert_eq!(report["verdict"], "wrong-answer", "{report}");
    report["mistakes"].take()
}

#[test]
fn the_example_solution_passes() {
    let report =
        Ran::from(Desk::new().command(YUT).args(["check", "--json", "--"]).arg(&*SUBMIT)).json(0);
    let summary =
        json!([report["verdict"], report["runs"], report["counterexample"], report["mistakes"]]);
    assert_eq!(summary, json!(["passed", 500, null, []]));
}

#[test]
fn rust_is_built_and_diagnosed() {
    let source = program("search.rs").replace("unwrap_or_default()", "unwrap_or(\"typo\".into())");
    let typo = json!([{ "id": "wrong-score", "square": "inner-27", "score": 17 }]);
    assert_eq!(mistakes(check_file("내 풀이/-윷 $(놀이).rs", source)), typo);

    let report = check_file("bad.rs", "fn main() { oops }").json(1);
    assert_eq!(report["verdict"], "compile-error");
    assert!(report["stderr"].as_str().unwrap().contains("bad.rs:1"));
    assert_eq!(report["lines"], json!([{ "line": 1, "scenes": [], "kind": "compile-error" }]));
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp_are_diagnosed() {
    assert_eq!(
        mistakes(check_file("a.c", program("linked.c"))),
        json!([{ "id": "blue-in-passing" }])
    );
    let jump = json!([{ "id": "wrong-jump", "square": "inner-27", "roll": 3, "to": "outer-30" }]);
    assert_eq!(
        mistakes(check_file("소스.CPP", cp949(&format!("// 윷놀이\r\n{}", program("jumps.cpp"))))),
        jump
    );
    let redirected = program("linked.c")
        .replace("main(void) {", "main(void) { freopen(\"input.txt\", \"r\", stdin);");
    assert_eq!(check_file("a.c", redirected).json(1)["cause"], "ignores-stdin");
}

#[test]
#[ignore = "needs Java"]
fn java_is_taken_as_learners_keep_it() {
    let source = cp949(&program("Yut.java").replace("class Yut", "class 주사위윷놀이"));
    assert_eq!(
        mistakes(check_file("백준 17825.java", source)),
        json!([{ "id": "inner-30-is-blue" }])
    );
}

#[test]
#[ignore = "needs Python"]
fn python_with_two_mistakes_is_diagnosed() {
    let source = cp949(&format!("# -*- coding: cp949 -*-\n# 똠 윷놀이\n{}", program("routes.py")));
    assert_eq!(
        mistakes(check_file("a.py", source)),
        json!([{ "id": "centre-not-shared" }, { "id": "40-not-shared" }])
    );
    // The same program, once it joins the routes on every square but 25.
    let joined = "any(r != 9 and ROUTES[r][a] == ROUTES[route][at] in (30, 35, 40) and a and at for r, a in horses)";
    let source = program("routes.py")
        .replace("elif (route, at) in horses", &format!("elif (route, at) in horses or {joined}"));
    let unshared = json!([{ "id": "square-not-shared", "square": "inner-25" }]);
    assert_eq!(mistakes(check_file("a.py", source)), unshared);
    assert_eq!(check_file("a.py", "print(").json(1)["verdict"], "compile-error");
}

#[test]
#[ignore = "needs Node.js"]
fn javascript_is_diagnosed() {
    let source = program("paths.js").replace("readFileSync(0", "readFileSync('/dev/stdin'");
    assert_eq!(mistakes(check_file("a.js", source)), json!([{ "id": "same-score-collides" }]));
}

#[test]
fn bugs_outside_the_catalogue_get_a_counterexample_and_no_name() {
    for bug in ["greedy", "not-restored", "memo-without-turn"] {
        let report = check_search("--json", bug).json(1);
        assert_eq!(report["mistakes"], json!([]), "{bug}");
        let example = &report["counterexample"];
        let rolls = example["rolls"].to_string().replace(['[', ',', ']'], " ");
        let rerun = Ran::from(Desk::new().command(&*SEARCH).arg(bug).write_stdin(rolls)).exits(0);
        assert_eq!(rerun.trim(), example["got"].to_string());
        assert_ne!(example["got"], example["expected"]);
    }
}

#[test]
fn the_report_does_not_depend_on_the_number_of_jobs() {
    assert_eq!(
        check_search("--jobs 1", "typo").exits(1),
        check_search("--jobs 7", "typo").exits(1)
    );
}

#[test]
fn trouble_is_named_instead_of_a_mistake() {
    for (options, bug, verdict, cause) in [
        ("", "reads-file", "runtime-error", "ignores-stdin"),
        ("", "count-first", "runtime-error", "expects-count"),
        ("", "skips-count", "runtime-error", "expects-count"),
        ("", "debug-lines", "wrong-answer", "extra-output"),
        ("", "silent", "wrong-answer", "no-number"),
        ("", "varies", "wrong-answer", "varying-answers"),
        ("", "aborts", "runtime-error", "crash"),
        ("", "floods", "wrong-answer", "endless-output"),
        ("--timeout 0.3", "hangs", "time-limit", "time-out"),
        ("--memory 64", "hoards", "memory-limit", "out-of-memory"),
    ] {
        let report = check_search(&format!("--json {options}"), bug).json(1);
        assert_eq!(
            json!([report["verdict"], report["cause"], report["mistakes"]]),
            json!([verdict, cause, []]),
            "{bug}"
        );
        assert_eq!(report["counterexample"]["rolls"].as_array().unwrap().len(), 10);
    }
}

#[test]
fn what_cannot_be_run_is_named() {
    let desk = Desk::new().with("a.cpp", "").with("a.go", "");
    Ran::from(desk.command(YUT).args(["check", "a.cpp"]).env("PATH", ""))
        .is_refused(&["g++", "install"]);
    desk.yut("check a.go").is_refused(&["language of a.go", "-- COMMAND"]);
    desk.yut("check b.c").is_refused(&["b.c", "no such file"]);
    desk.yut("check -- ./missing").is_refused(&["cannot run ./missing"]);
}

#[test]
fn every_outcome_writes_a_page_that_names_the_program() {
    let desk = Desk::new();
    for (bug, status, headline) in
        [("varies", 1, "Wrong answer"), ("", 0, "only 3 inputs"), ("aborts", 1, "Runtime error")]
    {
        desk.yut(&format!("check --runs 3 --html page.html -- ./search {bug}")).exits(status);
        let page = desk.read("page.html");
        assert!(page.contains(headline) && page.contains("search.rs.exe"), "{bug}");
    }
}

#[test]
fn a_habit_does_not_hide_the_logic() {
    for (bug, habit) in [
        ("reads-file", "reads-file"),
        ("count-first", "expects-count"),
        ("debug-lines", "debug-prints"),
    ] {
        let report = check_search("--json --runs 5", bug).json(1);
        assert_eq!(
            json!([report["habits"], report["logic"]["verdict"]]),
            json!([[habit], "passed"])
        );
    }
}

#[cfg(target_os = "linux")]
mod signals {
    use std::process::{Command, Stdio};
    use std::time::Duration;

    use super::*;

    /// Starts one grandchild in its process group and one outside it.
    const FAMILY: &str =
        "sleep 60 & a=$!; setsid sleep 60 & echo $a $! $$ > draft; mv draft ids; wait";

    fn soon(condition: impl Fn() -> bool) -> bool {
        (0..1000).any(|_| {
            condition() || {
                std::thread::sleep(Duration::from_millis(10));
                false
            }
        })
    }

    fn assert_family_ends(desk: &Desk) {
        for id in desk.read("ids").split_whitespace() {
            let state = || std::fs::read_to_string(format!("/proc/{id}/stat"));
            assert!(soon(|| state().map_or(true, |it| it.contains(") Z"))), "{id} lives on");
        }
    }

    #[test]
    fn a_crash_shows_its_signal_and_last_words() {
        let report = check_search("", "aborts").exits(1);
        assert!(report.contains("SIGABRT") && report.contains("| last words"), "{report}");
    }

    #[test]
    fn a_custom_board_has_no_allowance() {
        let desk = Desk::new().with_copy("examples/boards/tiny.toml");
        let report = desk.yut("check --board tiny.toml --timeout 0.3 -- sleep 60").exits(1);
        assert!(report.contains("Time limit") && !report.contains("judge"), "{report}");
    }

    #[test]
    fn a_wrong_answer_is_told_at_once_and_kept_on_ctrl_c() {
        use std::io::{BufRead, BufReader};
        let desk = Desk::new();
        let mut command = Command::new(YUT);
        let once = "read rolls; mkdir answered 2> /dev/null || sleep 60; echo 7";
        command.args(["check", "--lang", "en", "--json", "--jobs", "1", "--", "sh", "-c", once]);
        command.current_dir(desk.path(".")).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut yut = command.spawn().unwrap();
        let note = BufReader::new(yut.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap();
        assert!(note.ends_with("printed 7"), "{note}");
        Ran::from(desk.command("sh").args(["-c", &format!("kill -INT {}", yut.id())])).exits(0);
        let output = yut.wait_with_output().unwrap();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        let summary =
            json!([output.status.code(), report["interrupted"], report["counterexample"]["got"]]);
        assert_eq!(summary, json!([130, true, 7]));
    }

    #[test]
    fn a_time_out_ends_the_descendants() {
        let desk = Desk::new();
        Ran::from(desk.command(YUT).args(["check", "--timeout", "2", "--", "sh", "-c", FAMILY]))
            .exits(1);
        assert_family_ends(&desk);
    }

    #[test]
    fn any_request_to_end_ends_the_descendants() {
        for signal in ["INT", "QUIT", "TERM", "HUP"] {
            let desk = Desk::new();
            let mut command = Command::new(YUT);
            command
                .args(["check", "--", "sh", "-c", FAMILY])
                .current_dir(desk.path("."))
                .stdout(Stdio::null());
            let mut yut = command.spawn().unwrap();
            assert!(soon(|| desk.path("ids").exists()));
            Ran::from(desk.command("sh").args(["-c", &format!("kill -{signal} {}", yut.id())]))
                .exits(0);
            assert_eq!(yut.wait().unwrap().code(), Some(130), "{signal}");
            assert_family_ends(&desk);
        }
    }

    #[test]
    fn a_run_that_outlasts_the_check_has_not_exceeded_its_own_time() {
        let desk = Desk::new();
        let late =
            ["check", "--json", "--time", "0.1", "--", "sh", "-c", "read rolls; sleep 0.6; echo 7"];
        assert_eq!(Ran::from(desk.command(YUT).args(late)).json(1)["counterexample"]["got"], 7);
    }
}
