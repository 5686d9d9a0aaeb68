//! `yut check` reads the rules off a program. benches/programs runs all of these programs.

use serde_json::{Value, json};

use crate::{Desk, program, project, project_text};

fn text(name: &str) -> String {
    program(&format!("styles/seen/{name}"))
}

fn check_with(name: &str, options: &str, code: i32) -> Value {
    let file = name.rsplit('/').next().unwrap();
    Desk::new().with(file, text(name)).yut(&format!("check {file} --json {options}")).json(code)
}

/// Tests run side by side, so slow programs get more time than a learner's would.
fn check(name: &str, options: &str, code: i32) -> Value {
    check_with(name, &format!("--time 400 {options}"), code)
}

fn kinds(report: &Value) -> Vec<&str> {
    let logic = report.get("logic").unwrap_or(report);
    logic["scenes"]
        .as_array()
        .unwrap()
        .iter()
        .map(|scene| scene["kind"].as_str().unwrap())
        .collect()
}

#[test]
#[ignore = "needs Python, GCC, Java and Node.js"]
fn each_way_to_try_the_pieces_is_steered() {
    for (name, way, expected) in [
        ("w03.py", "product, behind a file", &["allows-illegal"][..]),
        ("w06.py", "a queue", &["allows-illegal"]),
        ("w07.py", "the moved piece first", &["wrong-square"]),
        ("w12.cpp", "a counter", &["leaks"]),
        ("w13.cpp", "a macro", &["refuses-legal"]),
        ("w14.cpp", "ten loops", &["allows-illegal"]),
        ("w16.cpp", "a recursion", &["cuts-off"]),
        ("w18.cpp", "a counter, behind a count", &["allows-illegal", "wrong-gain", "wrong-gain"]),
        ("w20.c", "four calls", &["leaks"]),
        ("w23.java", "ten loops, behind a label", &["wrong-square", "refuses-legal"]),
        ("w27.js", "a queue of sorted pieces", &["cuts-off"]),
        ("w28.js", "an order that is filled in", &["refuses-legal"]),
    ] {
        let report = check(&format!("wrong/{name}"), "--no-lines", 1);
        assert_eq!(
            (report["steered"].as_bool(), &kinds(&report)[..]),
            (Some(true), expected),
            "{way}"
        );
    }
}

fn check_file(path: &str, options: &str, code: i32) -> Value {
    let file = path.rsplit('/').next().unwrap();
    let arguments = format!("check {file} --json --time 400 --no-lines {options}");
    Desk::new().with(file, program(path)).yut(&arguments).json(code)
}

#[test]
#[ignore = "needs Python, GCC and Java"]
fn right_programs_of_rare_shapes_are_steered_and_pass() {
    for name in [
        "continued_macro.c",
        "four_blocks.cpp",
        "odometer.java",
        "while_counter.c",
        "while_pieces.py",
    ] {
        let report = check_file(&format!("shapes/{name}"), "--runs 1", 0);
        assert_eq!(report["steered"], true, "{name}");
    }
}

#[test]
#[ignore = "needs Python and GCC"]
fn an_eleventh_level_and_a_low_limit_of_recursion_hide_no_cause() {
    for name in ["dummy_eleventh_level_wrong_arrow.cpp", "low_recursion_limit_wrong_jump.py"] {
        let report = check_file(&format!("faults/{name}"), "", 1);
        assert_eq!(report["steered"], true, "{name}");
        let is_of_an_arrow = |kind: &&str| ["wrong-square", "wrong-gain"].contains(kind);
        assert!(matches!(&kinds(&report)[..], [kind] if is_of_an_arrow(kind)), "{name}: {report}");
    }
}

#[test]
#[ignore = "needs Python, GCC, Java and Node.js"]
fn the_defaults_are_enough_for_a_cause_and_its_line() {
    for (name, kind, line) in [
        ("w02.py", "refuses-legal", 19),
        ("w20.c", "leaks", 32),
        ("w21.java", "allows-illegal", 74),
        ("w28.js", "refuses-legal", 27),
    ] {
        let report = check_with(&format!("wrong/{name}"), "", 1);
        assert_eq!(json!([report["steered"], report["not_steered"]]), json!([true, null]));
        assert_eq!((kinds(&report)[0], &report["lines"][0]["line"]), (kind, &json!(line)));
    }
}

#[test]
#[ignore = "needs GCC"]
fn the_defaults_are_enough_for_a_pass() {
    let report = check_with("right/r06.c", "", 0);
    assert_eq!(json!([report["steered"], report["fit_to_submit"]]), json!([true, true]));
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_is_not_steered_is_told_why() {
    let desk = Desk::new().with("a.py", "input()\nprint(190)\n");
    let report = desk.yut("check a.py --json --no-lines").json(1);
    assert_eq!(json!([report["steered"], report["not_steered"]]), json!([false, "no-site"]));
    let text = desk.yut("check a.py --no-lines").exits(1).replace('\n', " ");
    assert!(
        text.contains("but not your moves") && text.contains("where the code chooses a piece"),
        "{text}"
    );
}

#[test]
#[ignore = "needs Python"]
fn a_scene_can_be_replayed_and_its_place_has_values() {
    let report = check("wrong/w02.py", "", 1);
    let (scene, line) = (&report["scenes"][0], &report["lines"][0]);
    let list = |key: &str| scene[key].to_string().replace(['[', ']'], "");
    let replay =
        crate::yut(&format!("replay {} --pieces {} --json", list("rolls"), list("pieces"))).json(0);
    let made = &replay["moves"][scene["turn"].as_u64().unwrap() as usize - 1];
    assert_eq!(json!([made["to"], scene["square"]]), json!(["inner-30", "inner-30"]));
    assert_eq!(json!([line["kind"], line["line"], line["role"]]), json!(["place", 19, "refuses"]));
    assert!(
        line["values"].as_array().unwrap().iter().any(|value| value["values"] == json!(["3"])),
        "{line}"
    );
    assert!(report["runs"].as_u64().unwrap() <= 12);
}

#[test]
#[ignore = "needs Python and GCC"]
fn edits_are_found_on_scenes_and_named_by_their_rule() {
    for (name, rules) in [
        ("w05.py", &["tell-zero-from-false"][..]),
        ("w09.py", &["drop-entry"]),
        ("w10.py", &["change-number", "mend-route", "change-jump"]),
        ("w11.cpp", &["free-left-square", "free-left-square"]),
        ("w20.c", &["undo-move"]),
    ] {
        let report = check(&format!("wrong/{name}"), "--runs 12", 1);
        let edits =
            report["lines"].as_array().unwrap().iter().filter(|line| line["kind"] == "edit");
        assert_eq!(
            edits.map(|line| line["rule"].as_str().unwrap()).collect::<Vec<_>>(),
            rules,
            "{name}"
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn wrong_code_is_removed_and_not_disabled() {
    let source = text("wrong/w01.py").replace(
        "now = horse[i]\n",
        "now = horse[i]\n        if now == 32:\n            continue\n",
    );
    let source = source.replace("score[x]", "score[x] - (x == 32)");
    let report = Desk::new().with("a.py", &source).yut("check a.py --json --time 400").json(1);
    assert_eq!(report["lines"][0]["rule"], "drop-term", "{source}");
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_is_too_slow_still_hears_of_its_scenes() {
    let report = check("wrong/w04.py", "--timeout 0.1 --no-lines", 1);
    assert_eq!(json!([report["cause"], report["scenes"]]), json!(["time-out", []]));
    assert_eq!(report["unconfirmed_scenes"].as_array().unwrap().len(), 2);
}

#[test]
#[ignore = "needs Python"]
fn a_move_that_hangs_is_not_called_refused() {
    let source = program("bugs/break.py");
    let source = source
        .replace("break\n", "continue\n")
        .replace("x = horses[i]\n", "x = horses[i]\n        while x == 22: pass\n");
    let desk = Desk::new().with("a.py", &source);
    let report = desk.yut("check a.py --json --timeout 0.5 --no-lines --time 400").json(1);
    assert_eq!(
        json!([report["cause"], report["scenes"], report["unconfirmed_scenes"]]),
        json!(["time-out", [], []])
    );
}

#[test]
#[ignore = "needs Python, GCC, Java and Node.js"]
fn no_odd_but_right_program_is_accused() {
    let names = Desk::new().list(project("tests/programs/styles/seen/right").to_str().unwrap());
    assert_eq!(names.len(), 10);
    for name in names {
        assert_eq!(kinds(&check(&format!("right/{name}"), "--runs 2", 0)), [""; 0], "{name}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_memory_of_positions_that_is_right_is_not_blamed_for_another_bug() {
    // No single play, and no pair, has so many positions.
    let recursion = text("right/r01.py")
        .replace("(0, 0, 0, 0)))", "(0, 0, 0, 0)) - (best.cache_info().currsize > 99))");
    let layers = project_text("examples/submit.py");
    let layers = layers.replace("return best", "return best - (len(positions) > 99)");
    for source in [recursion, layers] {
        let report = Desk::new().with("a.py", source).yut("check a.py --json --no-lines").json(1);
        assert_eq!(json!([report["steered"], report["scenes"]]), json!([true, []]));
    }
}
