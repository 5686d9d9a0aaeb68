//! A sample that is written into the source, in place of standard input.

use super::*;

const FIXED: [&str; 2] = ["wrong-answer", "ignores-stdin"];
const LIST: &str = "5, 1, 2, 3, 4, 5, 5, 3, 2, 4";
const TEXT: &str = "5 1 2 3 4 5 5 3 2 4";

#[test]
#[ignore = "needs Python and Node.js"]
fn a_script_is_checked_behind_its_sample() {
    let fed = format!("import io, sys\nsys.stdin = io.StringIO('''{TEXT}\n''')");
    let read = "print(solve([int(roll) for roll in input().split()]))";
    Learner::new("a.py", &fed, read).has(&["fixed-input"], FIXED);
    Learner::new("a.js", "", &format!("console.log(solve([{LIST}]));"))
        .has(&["fixed-input"], FIXED);
}

#[test]
#[ignore = "needs GCC"]
fn c_and_cpp_are_checked_behind_their_sample() {
    let copied =
        r#"int main() { for (int i = 0; i < 10; i++) dice[i] = in[i]; printf("%d", solve(0)); }"#;
    Learner::new("a.c", &format!("const int in[] = {{{LIST}}};"), copied)
        .with_typo()
        .has(&["fixed-input"], FIXED);
    let streamed = format!(
        r#"int main() {{ std::istringstream in("{TEXT}"); for (int &roll : dice) in >> roll; printf("%d", solve(0)); }}"#
    );
    Learner::new("a.cpp", "#include <sstream>", &streamed).has(&["fixed-input"], FIXED);
}

#[test]
#[ignore = "needs Python"]
fn a_sample_that_is_not_used_is_no_habit() {
    let unused = format!("sample = [{LIST}]");
    Learner::new("a.py", &unused, "print(solve(list(map(int, input().split()))))").passes();
    let from_file = "print(solve(list(map(int, open('input.txt').read().split()))))";
    Learner::new("a.py", &unused, from_file).has(&["reads-file"], NO_FILE);
}

#[test]
#[ignore = "needs Java"]
fn the_edit_behind_a_sample_is_made_in_the_users_own_file() {
    let text = program("faults/string_reader_sample_wrong_score.java");
    let desk = Desk::new().with("Main.java", &text);
    let report = desk.yut("check Main.java --json --time 400 --runs 12").json(1);
    let lines = report["lines"].as_array().unwrap();
    let line = |kind: &str| lines.iter().find(|line| line["kind"] == kind).expect(kind);
    assert_eq!(json!([line("habit")["habit"], line("habit")["line"]]), json!(["fixed-input", 47]));
    let patch = line("edit")["patch"].as_str().unwrap();
    let changed: Vec<_> =
        patch.lines().skip(2).filter(|line| line.starts_with(['+', '-'])).collect();
    let old = text.lines().nth(6).unwrap();
    assert_eq!(changed, [format!("-{old}"), format!("+{}", old.replace("18", "19"))]);
}
