//! The rows of a set's `labels.tsv`.

use std::collections::HashMap;
use std::fs;

use crate::PROGRAMS;

pub struct Labels {
    pub file: String,
    /// The lines that are wrong. A right program has none.
    pub lines: Vec<String>,
    /// Lines that are right in themselves, at which the wrong value or decision takes effect.
    pub near: Vec<String>,
    /// The kinds of flaw that it has, if the set says.
    pub kinds: Vec<String>,
}

impl Labels {
    pub fn of_set(set: &str) -> Vec<Self> {
        let text = fs::read_to_string(format!("{PROGRAMS}/{set}/labels.tsv")).expect("labels");
        let mut rows = text.lines().map(|row| row.split('\t'));
        let headings = rows.next().expect("headings");
        rows.map(|row| Self::of_row(&headings.clone().zip(row).collect())).collect()
    }

    fn of_row(cells: &HashMap<&str, &str>) -> Self {
        let list = |heading: &str| {
            let cell = cells.get(heading).filter(|cell| **cell != "-");
            cell.map_or(Vec::new(), |cell| cell.split([' ', '|', ',']).map(String::from).collect())
        };
        Self {
            file: cells["file"].into(),
            lines: list("lines"),
            near: list("near"),
            kinds: list("kinds"),
        }
    }
}
