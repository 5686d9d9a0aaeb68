//! `yut check` follows a play to its first wrong turn. CI's part of benches/programs has more programs.

use serde_json::{Value, json};

use crate::{Desk, on_one_line, program};

/// Enough that a busy machine sees the same.
const AMPLE: &str = "--time 400";

fn desk(path: &str) -> (Desk, &str) {
    let name = path.rsplit('/').next().unwrap();
    (Desk::new().with(name, program(path)), name)
}

fn report(path: &str) -> Value {
    let (desk, name) = desk(path);
    desk.yut(&format!("check {name} --json {AMPLE}")).json(1)
}

fn line_of_kind<'a>(report: &'a Value, kind: &str) -> &'a Value {
    let mut lines = report["lines"].as_array().unwrap().iter();
    lines.find(|line| line["kind"] == kind).unwrap_or_else(|| panic!("no {kind} in {report}"))
}

#[test]
#[ignore = "needs Python"]
fn a_gross_bug_is_told_in_the_programs_own_variables_and_drawn() {
    let (desk, name) = desk("faults/total_overwritten.py");
    let output = desk.yut(&format!("check {name} --hint 3 --html page.html {AMPLE}")).exits(1);
    let words = on_one_line(&output);
    let turn = "On turn 2, piece 2 is on start and rolls 2. It should reach outer-4 and score 4, \
                for a total of 6. Your `acc` becomes 4.";
    assert!(words.contains(&format!("{name}:27: {turn}")), "{output}");
    let page = desk.read("page.html");
    assert!(page.contains("That play, by the rules") && page.contains("<svg"));
    assert!(page.contains("Right total") && !page.contains("`acc`"));
    assert!(!words.contains("one step too"), "{output}");
}

#[test]
#[ignore = "needs Python"]
fn a_first_hint_keeps_the_watched_play_back() {
    let (desk, name) = desk("faults/total_overwritten.py");
    let report = desk.yut(&format!("check {name} --json --hint 1 {AMPLE}")).json(1);
    assert_eq!((&report["watched"], &report["lines"]), (&Value::Null, &json!([])));
}

#[test]
#[ignore = "needs Python"]
fn a_crash_gets_its_moves_its_values_and_the_statement_that_set_them() {
    let report = report("faults/forty_is_blue.py");
    assert_eq!(report["watched"]["kind"], "crashes");
    assert_eq!(report["watched"]["rolls"], report["counterexample"]["rolls"]);
    let crash = line_of_kind(&report, "crash");
    assert_eq!((&crash["line"], &crash["finding"]), (&json!(38), &json!("bad-index")));
    assert_eq!(crash["values"], json!([{ "expression": "nr", "values": ["4"] }]));
    assert!([32, 33].map(Value::from).contains(&report["lines"][0]["line"]), "{report}");
}

#[test]
#[ignore = "needs Java"]
fn a_hang_in_the_set_up_names_its_loop_and_gets_no_tips_on_speed() {
    let (desk, name) = desk("faults/hangs_in_set_up.java");
    let output = on_one_line(&desk.yut(&format!("check {name} --hint 3 {AMPLE}")).exits(1));
    assert!(output.contains("hangs while it sets up"), "{output}");
    assert!(output.contains("Line 22 is the loop that does not end"), "{output}");
    assert!(output.contains("stopped after 5 s") && !output.contains("search fast"), "{output}");
}

#[test]
#[ignore = "needs Python"]
fn pieces_in_a_set_are_watched_too() {
    // Of its two bugs, this leaves the 40 points for finish.
    let text = program("blind/wrong/f01.py").replace("if len(graph", "if s == 0 and len(graph");
    let report = Desk::new().with("a.py", text).yut(&format!("check a.py --json {AMPLE}")).json(1);
    assert_eq!(report["not_steered"], "no-site-steers");
    assert_eq!(report["watched"]["kind"], "wrong-gain", "{report}");
}

/// The output for a right program with one change.
fn spoilt(old: &str, new: &str, options: &str) -> crate::Ran {
    let text = program("shapes/horse_objects.js");
    assert!(text.contains(old));
    Desk::new().with("a.js", text.replace(old, new)).yut(&format!("check a.js {options} {AMPLE}"))
}

#[test]
#[ignore = "needs Node.js"]
fn a_constructor_does_not_end_a_turn_and_a_cause_is_told_once() {
    let output = on_one_line(&spoilt("122, 124", "122, 123", "--hint 3").exits(1));
    assert!(output.contains("Your program scores 23 on inner-24."), "{output}");
    assert!(output.contains("Your `total` becomes"), "{output}");
    assert_eq!(["To see it", "Before that"].map(|words| output.matches(words).count()), [1, 0]);
}

#[test]
#[ignore = "needs Node.js"]
fn a_value_that_is_not_put_back_is_blamed_where_it_was_set() {
    let report = spoilt("route[h] = oldRoute;", "", "--json --hint 3").json(1);
    let mut lines = report["lines"].as_array().unwrap().iter();
    assert!(lines.any(|line| line["role"] == "stays" || line["role"] == "mends"), "{report}");
    assert_eq!(report["watched"]["rolls"], report["counterexample"]["rolls"]);
}

#[test]
#[ignore = "needs Node.js"]
fn a_crash_while_a_move_is_taken_back_is_told_on_the_turn_of_that_move() {
    let output = on_one_line(&spoilt("taken.delete(to);", "to.toString();", "--hint 3").exits(1));
    assert!(output.contains("It should reach finish"), "{output}");
    assert!(output.contains("Line 40 is where it") && output.contains("TypeError"), "{output}");
    assert!(!output.contains("at search"), "{output}");
}
