use super::*;

const ANSWER: &str = r#"printf("%d\n", solve(0));"#;

/// In C, and in C++.
fn both(before: &str, main: &str) -> [Learner; 2] {
    let main = format!("int main() {{ {} return 0; }}", main.replace("ANSWER", ANSWER));
    ["a.c", "a.cpp"].map(|name| Learner::new(name, before, &main))
}

#[test]
#[ignore = "needs gcc and g++"]
fn a_reopened_input_is_put_in_place() {
    for learner in both("", r#"puts("dice"); freopen("input/Text.txt", "r", stdin); READ ANSWER"#) {
        learner.with_typo().has(&["reads-file", "debug-prints"], ["wrong-answer", "ignores-stdin"]);
    }
    for learner in both(
        "",
        r#"FILE *f = fopen("in", "r"); for (int i = 0; i < 10; i++) fscanf(f, "%d", dice + i); ANSWER"#,
    ) {
        learner.has(&["reads-file"], NO_FILE);
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn a_count_is_not_taken_for_a_roll() {
    let cases = r##"int t; scanf("%d", &t); for (int c = 1; c <= t; c++) { READ printf("#%d ", c); ANSWER }"##;
    for learner in both("", cases) {
        learner
            .with_typo()
            .has(&["expects-count", "labelled-answer"], ["wrong-answer", "expects-count"]);
    }
    for learner in both("", r#"int t; scanf("%d", &t); READ ANSWER"#) {
        learner.has(&["expects-count"], ["wrong-answer", "expects-count"]);
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn ten_cases_are_given_ten_games() {
    for learner in both(
        "",
        "for (int c = 0; c < 10; c++) { for (int i = 0; i < 10; i++) dice[i] = 0; READ ANSWER }",
    ) {
        learner.with_typo().has(&["reads-again"], WORDY);
    }
    for learner in both("", "for (int c = 0; c < 4; c++) { READ ANSWER }") {
        learner.has(&["reads-again"], WORDY);
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn visual_studio_is_stood_in_for() {
    let refused = ["compile-error", "does-not-compile"];
    for learner in both("#include \"pch.h\"", "READ ANSWER") {
        learner.with_typo().has(&["visual-studio"], refused);
    }
    let main = r#"FILE *f; freopen_s(&f, "input.txt", "r", stdin); for (int i = 0; i < 10; i++) scanf_s("%d", dice + i); ANSWER"#;
    for learner in both("#include \"stdafx.h\"", main) {
        learner.has(&["visual-studio", "reads-file"], refused);
    }
    for learner in both("// #include \"pch.h\"", "oops") {
        assert_eq!(learner.check()["habits"], json!([]));
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn an_exit_status_does_not_hide_the_logic() {
    for learner in both("", "READ ANSWER return 3;") {
        learner.has(&["exit-status"], CRASH);
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn no_cause_is_made_up() {
    let until_the_end = r#"for (;;) { for (int i = 0; i < 10; i++) if (scanf("%d", dice + i) != 1) return 0; ANSWER }"#;
    for learner in both("", until_the_end) {
        learner.has_only_the_typo();
    }
    for learner in both("", &until_the_end.replace("ANSWER", r#"puts("game"); ANSWER"#)) {
        learner.with_typo().has(&["debug-prints"], WORDY);
    }
    for learner in
        both("#include <stdlib.h>", r#"/* freopen("input.txt", "r", stdin); */ abort();"#)
    {
        learner.only_crashes();
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn it_is_run_as_the_judge_runs_it() {
    let large = "volatile char local[20 << 20]; for (int i = 0; i < 20 << 20; i += 1 << 20) local[i] = 1; READ ANSWER";
    both("", large).into_iter().for_each(Learner::passes);
    let [_, modern] =
        both("#include <span>", "READ std::span<int> all(dice); if (all.size() == 10) ANSWER");
    modern.passes();
    let [_, older] = both("", "int concept = 0, requires = 0; READ ANSWER");
    older.passes();
}
