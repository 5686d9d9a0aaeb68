//! A problem package in the legacy version of the Kattis format.

use uuid::Uuid;
use yut_game::Game;
use yut_report::{Language, render};

use super::LIMITS;
use crate::cases::{self, Case};
use crate::statement::{Statement, latex, pdf};
use crate::{Examples, Files};

/// This version has no key for the time limit: problemtools ignores `.timelimit` when it judges,
/// and multiplies the time of the slowest accepted solution. Ours merge equal positions, so
/// with the usual 5 they would set a limit that no brute force in Python meets.
const TIME_MULTIPLIER: u32 = 100;

pub(super) fn package(game: &Game, cases: &[Case], examples: Examples) -> Files {
    // The same game always gets the same id.
    let uuid = Uuid::new_v5(&Uuid::NAMESPACE_OID, render::toml(game).as_bytes());
    let settings = format!(
        "name: Dice Yut Nori\nuuid: {uuid}\n\
         limits:\n  memory: {}\n  time_multiplier: {TIME_MULTIPLIER}\n",
        LIMITS.memory_mib
    );
    let validator =
        format!("REP({}, SPACE) INT(1, {}) END NEWLINE\nEOF\n", game.turns(), game.die());
    let mut files: Files = vec![
        ("problem.yaml".into(), settings.into()),
        (".timelimit".into(), format!("{}\n", LIMITS.seconds).into()),
        ("input_validators/rolls.ctd".into(), validator.into()),
    ];
    for language in [Language::En, Language::Ko] {
        let source = latex::source(&Statement::new(game, cases, language));
        files.push((format!("problem_statement/problem.{}.tex", language.code()), source.into()));
    }
    files.push((format!("problem_statement/{}", latex::PICTURE), pdf::picture(game.board())));
    let [cpp, _, python, rust] = examples.solutions();
    files.extend([cpp, python, rust].map(|solution| solution.accepted(game)));
    files.extend(cases::in_groups(cases));
    files
}
