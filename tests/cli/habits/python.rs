use super::*;

const READ: &str = "list(map(int, input().split()))";

fn python(main: &str) -> Learner {
    Learner::new("풀이.py", "import os, sys", &main.replace("READ", READ))
}

fn reading(path: &str) -> Learner {
    python(&format!("sys.stdin = open({path})\nprint(solve(READ))"))
}

#[test]
#[ignore = "needs Python"]
fn the_input_is_put_where_it_is_looked_for() {
    for path in [
        "'input.txt'",
        "'./input.txt', 'r'",
        "'17825.txt'",
        "'Text.txt'",
        "'input/17825.txt'",
        "'../../input.txt'",
        "'주사위 윷놀이.txt'",
        "'input'",
        "f'{17825}.in'",
        "os.path.dirname(os.path.abspath(__file__)) + '/../data/' + 'a.txt'",
    ] {
        reading(path).has(&["reads-file"], NO_FILE);
    }
    reading("'input.txt'")
        .beside("input.txt", "1 1 1 1 1 1 1 1 1 1")
        .with_typo()
        .has(&["reads-file"], NO_FILE);
}

#[test]
#[ignore = "needs Python"]
fn a_path_that_leaves_our_folder_is_reported_and_left_alone() {
    let elsewhere = Desk::new().with("kept.txt", "1 2 3 4 1 2 3 4 1 2\n");
    for name in ["kept.txt", "absent.txt"] {
        let path = elsewhere.path(name).display().to_string();
        let report = reading(&format!("r'{path}'")).check();
        let summary = json!([report["habits"], report["cause"], report["path_outside"]]);
        assert_eq!(summary, json!([[], "ignores-stdin", path]));
    }
    assert_eq!(elsewhere.list("."), ["kept.txt"]);
    assert_eq!(elsewhere.read("kept.txt"), "1 2 3 4 1 2 3 4 1 2\n");
}

#[test]
#[ignore = "needs Python"]
fn a_command_is_given_its_file_in_a_folder_of_ours() {
    let sample = "1 2 3 4 1 2 3 4 1 2";
    let report = reading("'17825.txt'").beside("17825.txt", sample).check_with(&["--", "python3"]);
    let summary = json!([report["habits"], report["cause"], report["logic"]["verdict"]]);
    assert_eq!(summary, json!([["reads-file"], "ignores-stdin", "passed"]));
}

#[test]
#[ignore = "needs Python"]
fn the_last_answer_is_taken() {
    python("d = READ\nprint(d)\nprint(solve(d))").with_typo().has(&["debug-prints"], WORDY);
    for label in ["'1:'", "'정답 :'", "'#1'"] {
        python(&format!("print({label}, solve(READ))")).has(&["labelled-answer"], WORDY);
    }
    python("d = READ\nsys.stdout.buffer.write(('말 ' * 30 + '\\n').encode() * 200_000)\nprint(solve(d))")
        .has(&["debug-prints"], ["wrong-answer", "endless-output"]);
}

#[test]
#[ignore = "needs Python"]
fn more_games_than_one_are_expected_in_vain() {
    python("print(solve(READ))\nprint(solve(READ))").with_typo().has(&["reads-again"], CRASH);
    python("for _ in range(10): print(solve(READ))").has(&["reads-again"], CRASH);
    python("for _ in range(int(input())): print(solve(READ))")
        .with_typo()
        .has(&["expects-count"], ["runtime-error", "expects-count"]);
}

#[test]
#[ignore = "needs Python"]
fn habits_mix() {
    let main = "sys.stdin = open('../입력.txt')\nfor case in range(int(input())):\n  d = READ\n  print(d)\n  print(f'#{case + 1}', solve(d))";
    let habits = ["reads-file", "expects-count", "debug-prints", "labelled-answer"];
    python(main).with_typo().has(&habits, NO_FILE);

    let report = python(&main.replace("solve(d)", "d[10]")).check();
    let summary = json!([report["habits"], report["logic"]["cause"], report["lines"][0]["kind"]]);
    assert_eq!(summary, json!([habits[..2], "crash", "crash"]));
}

#[test]
#[ignore = "needs Python"]
fn no_cause_is_made_up() {
    python("n = list(map(int, sys.stdin.read().split()))\nfor at in range(0, len(n) - 9, 10): print(solve(n[at:at + 10]))")
        .has_only_the_typo();
    python("# sys.stdin = open(\"input.txt\")\nprint(oops)").only_crashes();
    python("name = 'input.txt'\nprint(oops)").only_crashes();
    python("print(solve(READ))\nprint(oops)").only_crashes();
    python("print(solve(list(map(int, open('/dev/stdin').read().split()))))").has_only_the_typo();
}

#[test]
#[ignore = "needs Python"]
fn it_is_run_as_the_judge_runs_it() {
    python("print(solve(list(map(int, os.read(0, os.fstat(0).st_size).split()))))").passes();
    let mapped = "import mmap\nprint(solve(list(map(int, mmap.mmap(0, 0, access=mmap.ACCESS_COPY).read().split()))))";
    python(mapped).passes();
    python(mapped).has_only_the_typo();
    python("import helper, re\nprint(solve(helper.dice))")
        .beside("re.py", "raise SystemExit(1)")
        .beside("helper.py", &format!("dice = {READ}"))
        .passes();
}
