//! Which test catches which mistake, found by solving every test with every mistake.

use yut_diagnose::internal::Value;
use yut_diagnose::{Catalogue, Mistake};
use yut_game::{Board, Error};
use yut_report::render;
use yut_report::text::{joined, plain};

use super::cases::Case;

/// With more pairs of a mistake and a test, only the first test that catches each is sought.
const MOST_PAIRS: usize = 1_500_000;

pub(super) struct Catches<'a> {
    mistakes: &'a [Mistake],
    cases: &'a [Case],
    /// For each mistake, the indices of the cases that it fails.
    failed: Vec<Vec<usize>>,
    first_only: bool,
}

impl<'a> Catches<'a> {
    pub(super) fn new(
        catalogue: &'a Catalogue,
        cases: &'a [Case],
        progress: impl Fn(f32) + Sync,
    ) -> Result<Self, Error> {
        let mistakes = catalogue.mistakes();
        let first_only = mistakes.len() * cases.len() > MOST_PAIRS;
        let inputs: Vec<_> = cases.iter().map(|case| case.rolls.clone()).collect();
        let most = if first_only { 1 } else { cases.len() };
        let failed = catalogue.catches(&inputs, most, progress)?;
        Ok(Self { mistakes, cases, failed, first_only })
    }

    pub(super) fn caught(&self) -> usize {
        self.failed.iter().filter(|cases| !cases.is_empty()).count()
    }

    /// Tab-separated, and the same in every language.
    pub(super) fn table(&self, board: &Board, rest_is_harmless: bool) -> String {
        let row = |(&mistake, failed): (&Mistake, &Vec<usize>)| {
            let tests = match (failed.is_empty(), rest_is_harmless) {
                (true, true) => "(harmless)".into(),
                (true, false) => "(none found)".into(),
                (false, _) => joined(failed.iter().map(|&index| &self.cases[index].name), " "),
            };
            format!("{}\t{}\t{tests}\n", mistake.id(), place(board, mistake))
        };
        let heading = if self.first_only { "first caught by" } else { "caught by" };
        let rows: String = self.mistakes.iter().zip(&self.failed).map(row).collect();
        format!("mistake\tplace\t{heading}\n{rows}")
    }
}

/// Its fields as `key=value`, with the values as in JSON.
fn place(board: &Board, mistake: Mistake) -> String {
    let field = |(key, value)| match value {
        Value::Name(name) => format!("{key}={}", render::json(&name)),
        Value::Number(number) => format!("{key}={number}"),
    };
    plain(&joined(mistake.fields(board, true).into_iter().map(field), " "))
}
