//! A check changes nothing of the user's, and no program or source can make it run on.

use std::os::unix::ffi::OsStrExt;

use super::*;

fn c(name: &'static str, main: &str) -> Learner {
    Learner::new(name, "#include <stdlib.h>", &format!("int main() {{ {main} return 0; }}"))
}

#[test]
#[ignore = "needs Python"]
fn no_copy_can_write_outside_its_folder() {
    let desk = Desk::new().with("notes.txt", "mine");
    let wrong = program("bugs/break.py");
    // An edit of this test, or a guard in it, would take the branch.
    let dead = format!("if 1 > 1:\n    open({:?}, 'w')\n{wrong}", desk.path("notes.txt"));
    let desk = desk.with("dead.py", &dead).with("live.py", dead.replace("1 > 1", "True"));
    assert_eq!(desk.yut("check dead.py --json --time 400").json(1)["verdict"], "wrong-answer");
    let refused = desk.yut("check live.py --json").json(1);
    assert_eq!(json!([refused["verdict"], refused["cause"]]), json!(["unknown", "refused-write"]));
    assert_eq!(desk.read("notes.txt"), "mine");
}

#[test]
#[ignore = "needs gcc"]
fn a_run_cannot_fill_the_disk() {
    let main = r#"static char block[1 << 20]; FILE *f = fopen("log", "w"); for (;;) fwrite(block, 1, sizeof block, f);"#;
    assert_eq!(c("a.c", main).check_with(&["--jobs", "1"])["cause"], "endless-file");
}

#[test]
#[ignore = "needs gcc"]
fn scenes_that_hang_leave_time_for_a_verdict() {
    let text =
        c("a.c", r#"READ printf("%d", solve(0));"#).text.replace("step++", "step += to != 21");
    let report = Desk::new()
        .with("a.c", text)
        .yut("check a.c --json --timeout 1 --time 12 --no-lines")
        .json(1);
    assert_eq!(report["cause"], "time-out");
}

#[test]
#[ignore = "needs gcc"]
fn deep_nesting_is_not_searched() {
    let main =
        format!(r#"int n; scanf("%d", &n); {} puts("1"); {}"#, "{".repeat(200), "}".repeat(200));
    let desk = Desk::new().with("a.c", c("a.c", &main).text);
    assert!(desk.yut("check a.c").exits(1).contains("nests too deeply"));
}

#[test]
#[ignore = "needs gcc and g++"]
fn right_logic_is_seen_behind_the_way_it_is_printed() {
    c("a.c", r#"READ printf("%d\ncalls: %d\n", solve(0), 81234);"#).has(&["debug-prints"], WORDY);
    c("a.cpp", r#"freopen("out.txt", "w", stdout); READ printf("%d", solve(0));"#)
        .has(&["writes-file"], ["wrong-answer", "no-number"]);
    c("a.c", r#"READ printf("%d", solve(0));"#).beside("stdio.h", "#error mine").passes();
}

#[test]
#[ignore = "needs Python"]
fn python_is_the_judges_whatever_lies_beside_the_source() {
    let main = "print(solve(list(map(int, input().split()))))";
    Learner::new("a.py", "'''My coding: practice\n'''", main).passes();
    Learner::new("a.py", "", main).beside("usercustomize.py", "print('hello')").passes();
    Learner::new("a.py", "", &format!("{main}\ninput()")).has(&["reads-again"], CRASH);
}

#[cfg(target_os = "linux")]
#[test]
fn names_in_cp949_are_two_students() {
    let desk = Desk::new().with("class/.keep", "");
    for name in ["김민수.rs", "김민서.rs"] {
        let name = encoding_rs::EUC_KR.encode(name).0;
        std::fs::write(desk.path("class").join(std::ffi::OsStr::from_bytes(&name)), "oops")
            .unwrap();
    }
    let table = desk.yut("check class").exits(1);
    assert!(table.contains("김민수.rs") && table.contains("김민서.rs"), "{table}");
}
