//! What QingdaoU's OnlineJudge reads, through either of its two uploads.
//!
//! "Import QDUOJ Problems" takes the folder `1`, and a problem's own form takes
//! the tests at the top. Each ignores the other's files.

use std::collections::BTreeMap;

use serde::Serialize;
use yut_game::Game;
use yut_report::render;

use super::LIMITS;
use crate::Files;
use crate::cases::Case;
use crate::statement::html::Bilingual;

pub(super) fn package(game: &Game, cases: &[Case]) -> Files {
    let mut files =
        vec![("1/problem.json".into(), render::json(&Problem::new(game, cases)).into())];
    for folder in ["1/testcase/", ""] {
        let numbered = (1..).zip(cases);
        files.extend(numbered.flat_map(|(nth, case)| case.files(&format!("{folder}{nth}"), "out")));
    }
    files
}

/// Its `ImportProblemSerializer` requires every one of these keys.
#[derive(Serialize)]
struct Problem {
    display_id: &'static str,
    title: String,
    description: Text,
    input_description: Text,
    output_description: Text,
    hint: Text,
    samples: Vec<Sample>,
    test_case_score: Vec<Score>,
    /// In milliseconds.
    time_limit: u32,
    memory_limit: u32,
    rule_type: &'static str,
    template: BTreeMap<String, String>,
    spj: Option<String>,
    source: Option<String>,
    /// It would only check that the solutions' languages are installed, and drop them.
    answers: Vec<String>,
    /// A problem without a tag cannot be saved after an edit.
    tags: [&'static str; 1],
}

#[derive(Serialize)]
#[serde(tag = "format", content = "value", rename_all = "lowercase")]
enum Text {
    Html(String),
}

#[derive(Serialize)]
struct Sample {
    input: String,
    output: String,
}

#[derive(Serialize)]
struct Score {
    score: u32,
    input_name: String,
    output_name: String,
}

impl Problem {
    fn new(game: &Game, cases: &[Case]) -> Self {
        let statement = Bilingual::new(game, cases);
        let sample = |case: &Case| Sample { input: case.input(), output: case.output() };
        let score = |nth| Score {
            score: 1,
            input_name: format!("{nth}.in"),
            output_name: format!("{nth}.out"),
        };
        Self {
            display_id: "yut",
            title: statement.title(),
            description: Text::Html(statement.description()),
            input_description: Text::Html(statement.paragraphs(|words| &words.input)),
            output_description: Text::Html(statement.paragraphs(|words| &words.output)),
            hint: Text::Html(statement.paragraphs(|words| &words.note)),
            samples: cases.iter().filter(|case| case.is_sample).map(sample).collect(),
            test_case_score: (1..=cases.len()).map(score).collect(),
            time_limit: 1000 * LIMITS.seconds,
            memory_limit: LIMITS.memory_mib,
            rule_type: "ACM",
            template: BTreeMap::new(),
            spj: None,
            source: None,
            answers: Vec::new(),
            tags: ["backtracking"],
        }
    }
}
