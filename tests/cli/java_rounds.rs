//! The site's check of Java, with the learner's part played by `java`.

use std::io::Read;

use base64::prelude::*;
use serde_json::{Value, json};
use yut_check::Checked;
use yut_check::rounds::{self, Refusal, Rounds};
use yut_check::source::{Source, SourceLanguage};
use yut_diagnose::Catalogue;
use yut_report::check::{CheckReport, Subject};

use crate::{Desk, Ran, program, project_text};

fn advance(text: &str, outputs: &[String]) -> Result<Rounds, Refusal> {
    let catalogue = Catalogue::new(&yut_game::Game::standard()).unwrap();
    pollster::block_on(rounds::check(
        &catalogue,
        &Source::new("Main.java", SourceLanguage::Java, text),
        outputs,
    ))
}

/// As an IDE of Java 8 runs it, in a package. It must leave its folder as it was.
fn run(file: &str) -> String {
    let desk = Desk::new().with("YutCheck.java", format!("package boj.gold;\n\n{file}"));
    let run = |tool, line: String| Ran::from(desk.command(tool).args(line.split(' '))).exits(0);
    // The JVM's second compiler would keep a core busy for nothing.
    let quick = "-XX:TieredStopAtLevel=1";
    run("javac", format!("-J{quick} --release 8 -encoding ascii -d . YutCheck.java"));
    let printed = run("java", format!("{quick} boj.gold.YutCheck"));
    assert_eq!(desk.list("."), ["YutCheck.java", "boj"]);
    unpacked(&printed)
}

fn unpacked(printed: &str) -> String {
    assert!(printed.lines().count() < 500, "{printed}");
    let packed = BASE64_STANDARD
        .decode(printed.lines().filter(|line| !line.starts_with('-')).collect::<String>())
        .unwrap();
    let mut output = String::new();
    flate2::read::GzDecoder::new(&packed[..]).read_to_string(&mut output).unwrap();
    output
}

fn report(checked: Option<Checked>) -> Value {
    let catalogue = Catalogue::new(&yut_game::Game::standard()).unwrap();
    json!(CheckReport::new(&catalogue, Subject::default(), &checked.unwrap()))
}

fn check(text: &str) -> Value {
    go_on(text, Vec::new())
}

fn go_on(text: &str, mut outputs: Vec<String>) -> Value {
    loop {
        let Rounds { checked, file, done } = advance(text, &outputs).unwrap();
        let Some(file) = file else { return report(checked) };
        assert!(done < 2);
        outputs.push(run(&file));
    }
}

/// What the files of so many rounds printed in an earlier release.
fn stored(name: &str, rounds: usize) -> Vec<String> {
    let text = |round| project_text(&format!("tests/cli/stored/{name}-round-{round}.txt"));
    (1..=rounds).map(|round| unpacked(&text(round))).collect()
}

/// A right program with this body of `main`.
fn with_core(main: &str) -> String {
    let head = "class Main { public static void main(String[] a) throws Exception {";
    format!("{}\n{head}\n{main} }} }}", program("cores/Core.java"))
}

fn essence(report: &Value) -> Value {
    let logic = report.get("logic").unwrap_or(report);
    let scenes = logic["scenes"].as_array().unwrap().iter();
    let scenes: Vec<_> =
        scenes.map(|scene| json!([scene["kind"], scene["square"], scene["mistake"]])).collect();
    json!([report["habits"], logic["verdict"], logic["mistakes"], scenes])
}

#[test]
#[ignore = "needs Java"]
fn two_rounds_give_the_cause_of_the_command_line() {
    let source = program("styles/seen/wrong/w21.java");
    let desk = Desk::new().with("Main.java", &source);
    let expected = desk.yut("check Main.java --json --no-lines --time 400").json(1);
    let found = check(&source);
    assert_eq!(essence(&found), essence(&expected));
    assert_eq!(found["lines"][0]["line"], 74);
    // It prints too much, so the file has had to find the program's own play.
    assert_eq!(found["watched"]["kind"], "allows-illegal");
    assert_eq!(found["watched"]["rolls"], found["counterexample"]["rolls"]);
}

#[test]
#[ignore = "needs Java"]
fn habits_and_crashes_are_told_and_no_file_is_needed() {
    let main = "System.setIn(new FileInputStream(\"입력.txt\"));\nScanner in = new Scanner(System.in);\n\
        for (int c = in.nextInt(); c > 0; c--) System.out.println(\"#1 \" + Core.solve(in));\nSystem.exit(0);";
    let report = check(&with_core(main));
    assert_eq!(
        essence(&report),
        json!([["reads-file", "expects-count", "labelled-answer"], "passed", [], []])
    );
    let crashing = with_core("System.out.println(a[0]);");
    let report = check(&crashing);
    assert_eq!(
        json!([report["cause"], report["lines"][0]["line"]]),
        json!(["crash", crashing.lines().count()])
    );
}

#[test]
#[ignore = "needs Java"]
fn a_file_that_is_read_is_a_habit_unless_the_program_can_do_without() {
    let source = program("faults/right_with_file_reader.java");
    let report = check(&source);
    assert_eq!(essence(&report), json!([["reads-file"], "passed", [], []]));
    assert_eq!(report["lines"][0]["line"], 15);

    let main = "Scanner in = new Scanner(System.in);\n\
        try { in = new Scanner(new File(\"in.txt\")); } catch (FileNotFoundException none) {}\n\
        System.out.println(Core.solve(in));";
    let report = check(&with_core(main));
    assert_eq!(json!([report["verdict"], report["logic"]]), json!(["passed", null]));
}

#[test]
#[ignore = "needs Java"]
fn a_sample_in_the_source_is_a_habit_only_if_it_is_played() {
    let report = check(&program("faults/string_reader_sample_wrong_score.java"));
    assert_eq!(json!([report["habits"], report["lines"][0]["line"]]), json!([["fixed-input"], 7]));

    let main = "String unused = \"1 2 3 4 1 2 3 4 1 2\";\n\
        System.out.println(Core.solve(new Scanner(System.in)));";
    let report = check(&with_core(main));
    assert_eq!(json!([report["verdict"], report["logic"]]), json!(["passed", null]));
}

/// The site stores these. No change of the copies, the questions or the diagnosis may spoil them.
#[test]
fn rounds_that_31dbaf2_stored_still_open() {
    let open = |path, name, rounds| advance(&program(path), &stored(name, rounds)).unwrap();
    let wrong = open("styles/seen/wrong/w21.java", "w21", 2);
    assert_eq!((wrong.done, wrong.file.is_some()), (1, true));
    let wrong = wrong.checked.unwrap();
    // Eight right answers are of the first round, and the two wrong ones of the second.
    assert_eq!((wrong.runs, wrong.surveyed.unwrap().flaws.len()), (10, 1));
    assert_eq!(wrong.located.lines[0].line, 74);

    let right = report(open("styles/usual/right/r12.java", "r12", 2).checked);
    assert_eq!(json!([right["verdict"], right["not_steered"]]), json!(["passed", null]));

    let crash = report(open("faults/missing_link.java", "missing_link", 1).checked);
    let lines = crash["lines"].as_array().unwrap();
    assert!(lines.iter().any(|one| one["kind"] == "crash" && one["line"] == 60), "{crash}");

    let first = stored("w21", 1).remove(0);
    let twice = advance(&program("styles/seen/wrong/w21.java"), &[first.clone(), first]);
    assert_eq!(twice.unwrap_err(), Refusal::OtherFile);
}

#[test]
#[ignore = "needs Java"]
fn one_more_run_finishes_the_rounds_of_31dbaf2() {
    let source = program("faults/return_for_continue.java");
    let found = go_on(&source, stored("return_for_continue", 2));
    assert_eq!(
        json!([found["scenes"][0]["kind"], found["lines"][0]["line"]]),
        json!(["cuts-off", 57])
    );
}

#[test]
#[ignore = "needs Java, and JDK 11 in YUT_JDK_11"]
fn the_file_runs_from_its_source_as_it_does_compiled() {
    let file = advance(&program("styles/seen/wrong/w21.java"), &[]).unwrap().file.unwrap();
    let desk = Desk::new().with("YutCheck.java", &file);
    for java in [crate::old_java::jdk(11).join("java"), "java".into()] {
        let arguments = ["-XX:TieredStopAtLevel=1", "YutCheck.java"];
        let output = unpacked(&Ran::from(desk.command(java).args(arguments)).exits(0));
        assert!(output.contains("\nanswered\n") && output.contains("\nplayed "), "{output}");
    }
}

#[test]
fn an_output_belongs_to_one_source() {
    let source = project_text("examples/Main.java");
    let file = advance(&source, &[]).unwrap().file.unwrap();
    let (_, row) = file.split_once("\n\"asked ").unwrap();
    let literals = row.replace("\",\n\"", "").replace("\\\"", "\"");
    let (asked, _) = literals.split_once("\\n").unwrap();
    assert!(asked.len() < 4000, "the first round's scenes belong in stock.txt");

    let refusal = |text: &str, outputs: &[&str]| {
        advance(text, &Vec::from_iter(outputs.iter().map(|&one| one.into()))).err()
    };
    let other = Some(Refusal::OtherFile);
    assert_eq!(refusal(&source, &[asked]), None);
    assert_eq!(refusal(&format!("{source}// edited"), &[asked]), other);
    assert_eq!(refusal(&source, &[&asked.replace("\"round\":1", "\"round\":2")]), other);
    assert_eq!(refusal(&source, &[asked, asked]), other);
    assert_eq!(advance("class A {}", &[]).unwrap_err(), Refusal::NoProgram);
}

#[test]
fn no_altered_copy_is_made_of_a_source_that_could_write() {
    let source = project_text("examples/Main.java");
    let has_copy = |text: &str| advance(text, &[]).unwrap().file.unwrap().contains("draft1");
    assert!(has_copy(&source) && !has_copy(&(source + "class Log { java.io.FileWriter file; }")));
}
/// These say what was asked. Never renew them: a later format gets files of its own.
#[test]
fn rounds_of_the_second_format_still_open() {
    let open = |name: &str| {
        let source = program(&format!("faults/{name}.java"));
        let Rounds { checked, file, .. } =
            advance(&source, &stored(&format!("format-2-{name}"), 2)).unwrap();
        assert_eq!(file, None);
        report(checked)
    };
    let wrong = open("arrow_of_35");
    let told = [&wrong["mistakes"][0]["id"], &wrong["watched"]["kind"], &wrong["lines"][0]["line"]];
    assert_eq!(json!(told), json!(["wrong-arrow", "wrong-gain", 37]));
    assert_eq!(open("return_for_continue")["scenes"][0]["kind"], "cuts-off");
    assert_eq!(open("missing_link")["watched"]["kind"], "crashes");
    let hang = open("hangs_in_set_up");
    assert_eq!(json!([hang["watched"]["kind"], hang["watched"]["turn"]]), json!(["hangs", 0]));
}
