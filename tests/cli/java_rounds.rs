//! The site's check of Java, with the learner's part played by `java`.

use std::io::Read;

use base64::prelude::*;
use serde_json::{Value, json};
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
    let desk = Desk::new().with("YutCheck.java", format!("package boj.gold;{file}"));
    let run = |tool, line: String| Ran::from(desk.command(tool).args(line.split(' '))).exits(0);
    // The JVM's second compiler would keep a core busy for nothing.
    let quick = "-XX:TieredStopAtLevel=1";
    run("javac", format!("-J{quick} --release 8 -encoding ascii -d . YutCheck.java"));
    let printed = run("java", format!("{quick} boj.gold.YutCheck"));
    assert_eq!(desk.list("."), ["YutCheck.java", "boj"]);
    unpacked(&printed)
}

fn unpacked(printed: &str) -> String {
    assert!(printed.lines().count() < 80, "{printed}");
    let packed = BASE64_STANDARD
        .decode(printed.lines().filter(|line| !line.starts_with('-')).collect::<String>())
        .unwrap();
    let mut output = String::new();
    flate2::read::GzDecoder::new(&packed[..]).read_to_string(&mut output).unwrap();
    output
}

fn check(text: &str) -> Value {
    let mut outputs = Vec::new();
    loop {
        let Rounds { checked, file } = advance(text, &outputs).unwrap();
        let Some(file) = file else {
            let catalogue = Catalogue::new(&yut_game::Game::standard()).unwrap();
            return json!(CheckReport::new(&catalogue, Subject::default(), &checked.unwrap()));
        };
        outputs.push(run(&file));
        assert!(outputs.len() <= 2);
    }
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
}

#[test]
#[ignore = "needs Java"]
fn habits_and_crashes_are_told_and_no_file_is_needed() {
    let main = "System.setIn(new FileInputStream(\"입력.txt\"));\nScanner in = new Scanner(System.in);\n\
        for (int c = in.nextInt(); c > 0; c--) System.out.println(\"#1 \" + Core.solve(in));\nSystem.exit(0);";
    let class = |main| {
        format!(
            "{}\nclass Main {{ public static void main(String[] a) throws Exception {{\n{main} }} }}",
            program("cores/Core.java")
        )
    };
    let report = check(&class(main));
    assert_eq!(
        essence(&report),
        json!([["reads-file", "expects-count", "labelled-answer"], "passed", [], []])
    );
    let crashing = class("System.out.println(a[0]);");
    let report = check(&crashing);
    assert_eq!(
        json!([report["cause"], report["lines"][0]["line"]]),
        json!(["crash", crashing.lines().count()])
    );
}

/// The site stores these. They open only while a source gets the same instrumented copy, and the
/// same questions in the same order.
#[test]
fn rounds_that_31dbaf2_stored_still_open() {
    let source = program("styles/seen/wrong/w21.java");
    let stored =
        |round| unpacked(&project_text(&format!("tests/cli/stored/w21-round-{round}.txt")));
    let Rounds { checked, file } = advance(&source, &[stored(1), stored(2)]).unwrap();
    let checked = checked.unwrap();
    assert_eq!(file, None);
    assert_eq!((checked.surveyed.unwrap().flaws.len(), checked.located.lines[0].line), (1, 74));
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
    let output =
        [file.split('"').find(|row| row.starts_with("id ") && row.len() > 9).unwrap().to_owned()];
    assert!(advance(&source, &output).is_ok());
    assert_eq!(advance(&(source + "// edited"), &output).unwrap_err(), Refusal::OtherFile);
    assert_eq!(advance("class A {}", &[]).unwrap_err(), Refusal::NoProgram);
}

#[test]
fn no_altered_copy_is_made_of_a_source_that_could_write() {
    let source = project_text("examples/Main.java");
    let has_copy = |text: &str| advance(text, &[]).unwrap().file.unwrap().contains("draft1");
    assert!(has_copy(&source) && !has_copy(&(source + "class Log { java.io.FileWriter file; }")));
}
