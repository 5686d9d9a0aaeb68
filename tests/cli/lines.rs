//! `yut check` points at the faulty line. benches/programs runs all of these programs.

use serde_json::Value;

use crate::{Desk, Ran, on_one_line, program, project_text};

/// Enough that a busy machine finds the same edits.
const AMPLE: &str = "--time 400 --runs 30";

fn bug(name: &str) -> String {
    program(&format!("bugs/{name}"))
}

fn check(desk: &Desk, name: &str, code: i32) -> Value {
    let arguments = ["check", "--json", name].into_iter().chain(AMPLE.split(' '));
    Ran::from(desk.command(crate::YUT).args(arguments)).json(code)
}

/// Each line of a report, as its kind and number.
fn places(report: &Value) -> Vec<String> {
    let place = |line: &Value| format!("{} {}", line["kind"].as_str().unwrap(), line["line"]);
    report["lines"].as_array().unwrap().iter().map(place).collect()
}

/// Applies the report's patch to the file that it names, with no fuzz allowed.
fn apply(desk: &Desk, report: &Value) {
    let patch = report["lines"][0]["patch"].as_str().unwrap();
    Ran::from(desk.command("patch").args(["--fuzz=0", "-p1"]).write_stdin(patch)).exits(0);
}

#[test]
#[ignore = "needs Python"]
fn the_report_leads_with_the_line_and_the_file_is_unchanged() {
    let desk = Desk::new().with("break.py", bug("break.py"));
    let output = desk.yut(&format!("check break.py --html page.html {AMPLE}")).exits(1);
    assert!(output.lines().nth(1).unwrap().starts_with("break.py:20: "), "{output}");
    let (_, end) = output.split_once("Line 20: change `break` to `continue`.").expect(&output);
    let signed = |sign: &str, code: &str| {
        end.lines().any(|line| line.contains(sign) && line.ends_with(code))
    };
    assert!(
        signed("19", "if x != 32 and x in horses:")
            && signed("-", "break")
            && signed("+", "continue")
    );
    assert!(end.contains("passed"), "{end}");
    assert!(desk.read("page.html").contains("Line 20"));
    assert_eq!(desk.read("break.py"), bug("break.py"));

    let report = desk.yut(&format!("check break.py --json --no-lines {AMPLE}")).json(1);
    assert_eq!(places(&report), Vec::<String>::new());
}

#[test]
#[ignore = "needs Python and patch"]
fn the_patch_fits_the_file_as_it_is_saved() {
    let text = bug("break.py").replace("before = horses[i]", "before = horses[i]  # 말");
    let saved = |text: &str| {
        let windows = text.replace('\n', "\r\n");
        let (before, after) = windows.split_once('말').unwrap();
        [
            format!("\u{feff}{}", windows.trim_end()).into_bytes(),
            [before.as_bytes(), b"\xb8\xbb", after.as_bytes()].concat(),
            text.replace('\n', "\r").into_bytes(),
        ]
    };
    for (wrong, right) in saved(&text).into_iter().zip(saved(&text.replace("break", "continue"))) {
        let desk = Desk::new().with("내 풀이.py", wrong);
        apply(&desk, &check(&desk, "내 풀이.py", 1));
        assert_eq!(std::fs::read(desk.path("내 풀이.py")).unwrap(), right);
    }
}

#[test]
#[ignore = "needs Node.js and git"]
fn git_applies_a_patch_however_the_file_was_named() {
    let wrong = project_text("web/page/examples/example.cjs");
    let desk = Desk::new().with("내 폴더/a b.js", &wrong);
    Ran::from(desk.command("git").arg("init")).exits(0);
    let report = check(&desk, &desk.path("./내 폴더/../내 폴더/a b.js").to_string_lossy(), 1);
    Ran::from(
        desk.command("git").arg("apply").write_stdin(report["lines"][0]["patch"].as_str().unwrap()),
    )
    .exits(0);
    assert_eq!(desk.read("내 폴더/a b.js"), wrong.replace("24, 26, 27", "24, 28, 27"));
}

#[test]
#[ignore = "needs Python, GCC, Java and patch"]
fn each_language_is_mended_and_then_passes() {
    for (name, expected) in [
        ("no_guard.py", "edit 25"),
        ("early_return.c", "edit 23"),
        ("visited_not_restored.cpp", "edit 22"),
        ("aliased_array.java", "edit 40"),
    ] {
        let desk = Desk::new().with(name, bug(name));
        let report = check(&desk, name, 1);
        assert_eq!(places(&report), [expected], "{name}");
        assert!(report["lines"][0]["passed"].as_u64().unwrap() >= 4);
        apply(&desk, &report);
        // The judge wants Main.java, but that is a warning.
        assert_eq!(check(&desk, name, 0)["verdict"], "passed");
    }
}

#[test]
#[ignore = "needs Python and Java"]
fn a_crash_gets_its_line() {
    let java = "public class Main {\n  static int at(int[] a) {\n    return a[a.length * 9 + 9];\n  }\n  \
                public static void main(String[] x) { at(new int[0]); }\n}\n";
    for (name, text, place) in
        [("a.py", bug("index_error.py"), "crash 23"), ("b.java", java.into(), "crash 3")]
    {
        let desk = Desk::new().with(name, text);
        let report = desk.yut(&format!("check {name} --json --no-lines")).json(1);
        assert_eq!(places(&report), [place]);
    }
}

#[test]
#[ignore = "needs GCC with its sanitizers"]
fn a_sanitizer_tells_its_finding_in_a_sentence() {
    let text = "#include <stdio.h>\nint *volatile board;\nint main(void) {\n  printf(\"%d\", *board);\n}\n";
    let output = Desk::new().with("a.c", text).yut(&format!("check a.c {AMPLE}")).exits(1);
    let words = on_one_line(&output);
    let finding =
        "A run with the compiler's sanitizers found that this line uses a value that is null";
    assert!(words.contains(&format!("a.c:4: {finding}")), "{output}");
}

#[test]
#[ignore = "needs GCC"]
fn a_bad_index_into_a_vector_is_told_at_the_programs_own_line() {
    let text = "#include <vector>\nstd::vector<int> dice;\nint main() {\n  dice[0] = 1;\n}\n";
    let report = check(&Desk::new().with("a.cpp", text), "a.cpp", 1);
    assert_eq!(places(&report), ["crash 4"]);
    assert_eq!(report["lines"][0]["finding"], "bad-index");
}
