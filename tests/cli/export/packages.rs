//! The packages, against what each judge's importer requires of them.

use std::collections::BTreeMap;
use std::io::Read;

use serde_json::{Value, json};

use super::tiny;
use crate::{Desk, Ran};

/// Names that mean something to HTML, LaTeX, a formula renderer or a compiler.
const ODD_NAMES: &str = r#"
pieces = 2
die = 2
turns = 4
[squares]
start = { next = '<script>alert(1)</script>', blue = "다리" }
'<script>alert(1)</script>' = { score = 3, next = '\input{x} $a_b$ & 5% #^~' }
'\input{x} $a_b$ & 5% #^~' = { score = 10000, next = "다리", blue = "line\nbreak 🎲" }
"다리" = { score = 7, next = "line\nbreak 🎲" }
"line\nbreak 🎲" = { score = 4, next = "finish" }
"#;

fn odd() -> Desk {
    Desk::new().with("odd.toml", ODD_NAMES)
}

/// The files of the only zip in a folder.
fn unzip(desk: &Desk, folder: &str) -> BTreeMap<String, String> {
    let names = desk.list(folder);
    let [_catches, name] = &names[..] else { panic!("{names:?}") };
    let file = std::fs::File::open(desk.path(folder).join(name)).unwrap();
    let mut archive = zip::ZipArchive::new(file).unwrap();
    let indices = 0..archive.len();
    let entry = |index| {
        let (mut entry, mut text) = (archive.by_index(index).unwrap(), String::new());
        entry.read_to_string(&mut text).unwrap();
        (String::from_utf8(entry.name_raw().into()).unwrap(), text)
    };
    indices.map(entry).collect()
}

fn assert_answers(desk: &Desk, board: &str, tests: &[(&String, &String)]) {
    let inputs: String = tests.iter().map(|(input, _)| input.as_str()).collect();
    let answers: String = tests.iter().map(|(_, answer)| answer.as_str()).collect();
    std::fs::write(desk.path("inputs"), inputs).unwrap();
    assert_eq!(desk.yut(&format!("solve --input inputs --board {board}")).exits(0), answers);
}

fn tags(html: &str) -> impl Iterator<Item = &str> {
    html.split('<').skip(1).map(|tag| tag.trim_start_matches('/').split([' ', '>']).next().unwrap())
}

#[test]
fn packages_are_the_same_on_every_run_and_in_every_language() {
    let desk = tiny();
    for format in ["kattis", "domjudge", "qingdao"] {
        let written = |language| {
            let folder = format!("{format}{language}");
            let options = format!("--format {format} --lang {language} --board tiny.toml");
            desk.yut(&format!("tests {folder} {options}")).exits(0);
            let entries = walkdir::WalkDir::new(desk.path(&folder)).sort_by_file_name();
            let files = entries.into_iter().map(|entry| std::fs::read(entry.unwrap().path()));
            files.flatten().collect::<Vec<_>>()
        };
        assert!(written("en") == written("ko"), "{format}");
    }
}

/// After `importZippedProblem` in DOMjudge's `ImportProblemService.php`.
#[test]
fn the_domjudge_zip_has_what_its_importer_reads() {
    let desk = odd();
    let report = desk.yut("tests t --format domjudge --board odd.toml --json").json(0);
    let files = unzip(&desk, "t");
    assert_eq!(files["domjudge-problem.ini"], "timelimit = 8\n");
    assert!(files["problem.yaml"].ends_with("limits:\n  memory: 1024\n"));

    let group = |prefix| {
        let stems = files.keys().filter_map(|path| path.strip_suffix(".in"));
        let test = |stem| (&files[&format!("{stem}.in")], &files[&format!("{stem}.ans")]);
        stems.filter(|stem| stem.starts_with(prefix)).map(test).collect::<Vec<_>>()
    };
    let (samples, secrets) = (group("data/sample/"), group("data/secret/"));
    assert_eq!(report["tests"], samples.len() + secrets.len());
    assert_answers(&desk, "odd.toml", &[&samples[..], &secrets].concat());

    let solutions = files.keys().filter_map(|path| path.strip_prefix("submissions/accepted/"));
    assert_eq!(solutions.collect::<Vec<_>>(), ["Main.java", "solution.cpp", "solution.py"]);

    // It serves this one file, under a policy that allows no other origin.
    let page = &files["problem.html"];
    assert_eq!(page.matches("src=").count(), 2);
    for once_in_each_language in
        ["src=\"data:image/svg+xml;base64,", samples[0].0, "&lt;script&gt;"]
    {
        assert_eq!(page.matches(once_in_each_language).count(), 2, "{once_in_each_language}");
    }
    assert!(page.contains("말 2개") && page.contains("2 pieces") && !page.contains("<script"));
}

/// After `ImportProblemSerializer`, `TestCaseZipProcessor` and `XSSHtml` in QingdaoU's OnlineJudge.
#[test]
fn the_qingdao_zip_has_what_its_importers_read() {
    let desk = odd();
    let report = desk.yut("tests t --format qingdao --board odd.toml --json").json(0);
    let files = unzip(&desk, "t");
    assert_eq!(files.keys().filter(|path| path.contains("/problem.json")).count(), 1);
    let problem: Value = serde_json::from_str(&files["1/problem.json"]).unwrap();

    let required = "display_id title description input_description output_description hint \
        test_case_score time_limit memory_limit samples template spj rule_type source answers tags";
    required.split(' ').for_each(|key| assert!(problem.get(key).is_some(), "{key}"));
    assert!((1..=24).contains(&problem["display_id"].as_str().unwrap().len()));
    assert!((1..=60_000).contains(&problem["time_limit"].as_u64().unwrap()));
    // The importer allows more, but the form for editing does not.
    assert!((1..=1024).contains(&problem["memory_limit"].as_u64().unwrap()));
    assert_eq!(problem["samples"], json!([{ "input": files["1.in"], "output": files["1.out"] }]));

    let kept = "h2 h3 p ul li img table thead tbody tr th td code";
    for key in ["description", "input_description", "output_description", "hint"] {
        assert_eq!(problem[key]["format"], "html");
        let html = problem[key]["value"].as_str().unwrap();
        tags(html).for_each(|tag| assert!(kept.split(' ').any(|known| known == tag), "{tag}"));
        assert!(!html.is_ascii(), "{key} has no Korean");
    }

    // Each upload reads pairs from 1 until one is missing.
    for folder in ["", "1/testcase/"] {
        let file = |nth, extension| files.get(&format!("{folder}{nth}.{extension}"));
        let tests: Vec<_> = (1..).map_while(|nth| file(nth, "in").zip(file(nth, "out"))).collect();
        assert_eq!(report["tests"], tests.len());
        assert_answers(&desk, "odd.toml", &tests);
    }
    let scores = problem["test_case_score"].as_array().unwrap();
    assert_eq!(report["tests"], scores.len());
    assert_eq!(scores[1], json!({ "score": 1, "input_name": "2.in", "output_name": "2.out" }));
}

#[test]
#[ignore = "needs a C++ compiler, Java and Python"]
fn the_solutions_in_a_zip_are_right_on_every_input_of_its_game() {
    let desk = odd();
    desk.yut("tests t --format domjudge --board odd.toml").exits(0);
    for (path, source) in unzip(&desk, "t") {
        if let Some(name) = path.strip_prefix("submissions/accepted/") {
            std::fs::write(desk.path(name), source).unwrap();
            let report = desk.yut(&format!("check {name} --json --board odd.toml")).json(0);
            assert_eq!(report["runs"], 2_u32.pow(4));
        }
    }
}

#[test]
#[ignore = "needs problemtools, LaTeX, Ghostscript and a Korean font"]
fn problemtools_sets_the_statement_whatever_the_squares_are_called() {
    let desk = odd();
    desk.yut("tests odd --format kattis --board odd.toml").exits(0);
    let run = |line: &str| {
        let (program, arguments) = line.split_once(' ').unwrap();
        Ran::from(desk.command(program).args(arguments.split(' '))).exits(0)
    };
    for (language, heading) in [("en", "Sample Input 1"), ("ko", "예제 입력 1")] {
        let log = run(&format!("problem2pdf --language {language} --output {language}.pdf odd"));
        // Ghostscript cannot read Hangul back, but LaTeX names each letter that its font lacks.
        assert!(!log.contains("There is no 다") && !log.contains("There is no 윷"), "{log}");
        let pdf = run(&format!("gs -q -sDEVICE=txtwrite -o - {language}.pdf"));
        assert!(pdf.contains("FINISH") && !pdf.contains("Install"), "{pdf}");

        run(&format!("problem2html --quiet --language {language} --dest-dir {language} odd"));
        let page = desk.read(&format!("{language}/index.html"));
        for words in [heading, "다리", r"\input{x} $a_b$", "&lt;script&gt;", "8 seconds", "<img"]
        {
            assert!(page.contains(words), "no {words} in {page}");
        }
    }
}
