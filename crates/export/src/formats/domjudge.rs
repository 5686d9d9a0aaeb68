//! What DOMjudge's `ImportProblemService` reads, with no folder around it.
//!
//! It keeps one statement, as one file, so that page holds both languages and its pictures.

use yut_game::Game;

use super::LIMITS;
use crate::cases::{self, Case};
use crate::statement::html::Bilingual;
use crate::{Examples, Files};

pub(super) fn package(game: &Game, cases: &[Case], examples: Examples) -> Files {
    let statement = Bilingual::new(game, cases);
    let settings =
        format!("name: {}\nlimits:\n  memory: {}\n", statement.title(), LIMITS.memory_mib);
    let mut files: Files = vec![
        ("problem.yaml".into(), settings.into()),
        ("domjudge-problem.ini".into(), format!("timelimit = {}\n", LIMITS.seconds).into()),
        ("problem.html".into(), statement.page().into()),
    ];
    // Not Rust, which a new DOMjudge has turned off.
    let [cpp, java, python, _] = examples.solutions();
    files.extend([cpp, java, python].map(|solution| solution.accepted(game)));
    files.extend(cases::in_groups(cases));
    files
}
