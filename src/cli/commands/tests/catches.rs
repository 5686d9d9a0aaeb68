//! Which test catches which mistake, found by solving every test with every mistake.

use dice_yut::Board;
use dice_yut::diagnose::{Catalogue, Mistake};
use rayon::prelude::*;

use super::Case;
use crate::Result;
use crate::output::json;
use crate::output::text::joined;

pub struct Catches<'a> {
    rows: Vec<(Mistake, Vec<&'a str>)>,
    /// Whether what no test catches is proved harmless.
    complete: bool,
}

impl<'a> Catches<'a> {
    pub fn new(catalogue: &Catalogue, cases: &'a [Case], complete: bool) -> Result<Self> {
        let inputs: Vec<_> = cases.iter().map(|case| case.rolls.clone()).collect();
        let row = |&mistake: &Mistake| {
            let exposed = cases.iter().zip(catalogue.exposes(mistake, &inputs)?);
            Ok((mistake, exposed.filter(|it| it.1).map(|(case, _)| case.name.as_str()).collect()))
        };
        Ok(Self {
            rows: catalogue.mistakes().par_iter().map(row).collect::<Result<_>>()?,
            complete,
        })
    }

    pub fn caught(&self) -> usize {
        self.rows.iter().filter(|(_, tests)| !tests.is_empty()).count()
    }

    /// Tab-separated, and the same in every language.
    pub fn table(&self, board: &Board) -> String {
        let row = |(mistake, tests): &(Mistake, Vec<&str>)| {
            let fields = json::mistake(board, *mistake, true);
            let fields = fields.as_object().into_iter().flatten().filter(|(key, _)| *key != "id");
            let place =
                joined(fields.map(|(key, value)| format!("{key}={}", json::to_string(value))), " ");
            let tests = match (tests.is_empty(), self.complete) {
                (true, true) => "(harmless)".into(),
                (true, false) => "(none found)".into(),
                (false, _) => tests.join(" "),
            };
            format!("{}\t{place}\t{tests}\n", mistake.id())
        };
        "mistake\tplace\tcaught by\n".to_owned() + &self.rows.iter().map(row).collect::<String>()
    }
}
