//! The tests: the samples, the extremes and the probes, each input once.

use std::collections::HashSet;

use yut_diagnose::Catalogue;
use yut_game::{Error, Game, Play, Stats};
use yut_report::text::joined;

use super::Files;

pub(super) struct Case {
    pub name: String,
    pub is_sample: bool,
    pub rolls: Vec<u8>,
    pub best: Play,
}

impl Case {
    pub(super) fn input(&self) -> String {
        joined(&self.rolls, " ") + "\n"
    }

    pub(super) fn output(&self) -> String {
        format!("{}\n", self.best.score())
    }

    /// The input and the answer, at a path that lacks only its extension.
    pub(super) fn files(&self, stem: &str, answer_extension: &str) -> [(String, Vec<u8>); 2] {
        [
            (format!("{stem}.in"), self.input().into()),
            (format!("{stem}.{answer_extension}"), self.output().into()),
        ]
    }
}

/// The first inputs with the lowest and the highest answer, if every input can be solved.
pub(super) fn extremes(game: &Game) -> Result<Option<[Vec<u8>; 2]>, Error> {
    match Stats::new(game) {
        Ok(stats) => Ok(Some([stats.lowest().1.into(), stats.highest().1.into()])),
        Err(Error::TooManyInputs | Error::TooMuchMemory) => Ok(None),
        Err(error) => Err(error),
    }
}

/// Names and solves the inputs. The first is always a sample.
pub(super) fn all(
    game: &Game,
    catalogue: &Catalogue,
    extremes: Option<[Vec<u8>; 2]>,
    probes: Vec<Vec<u8>>,
) -> Result<Vec<Case>, Error> {
    let mut samples = catalogue.samples();
    if samples.is_empty() {
        samples.push((1..=game.die() as u8).cycle().take(game.turns()).collect());
    }
    let mut seen = HashSet::new();
    let mut cases = Vec::new();
    let mut add = |name: String, is_sample, rolls: Vec<u8>| -> Result<bool, Error> {
        let is_fresh = seen.insert(rolls.clone());
        if is_fresh {
            cases.push(Case { name, is_sample, best: game.solve(&rolls)?, rolls });
        }
        Ok(is_fresh)
    };
    for (nth, rolls) in (1..).zip(samples) {
        add(format!("sample-{nth}"), true, rolls)?;
    }
    for (name, rolls) in ["lowest", "highest"].into_iter().zip(extremes.into_iter().flatten()) {
        add(name.into(), false, rolls)?;
    }
    let mut nth = 1;
    for rolls in probes {
        nth += usize::from(add(format!("probe-{nth:03}"), false, rolls)?);
    }
    Ok(cases)
}

/// `data/sample` and `data/secret`, as Kattis and DOMjudge have them.
pub(super) fn in_groups(cases: &[Case]) -> Files {
    let (samples, mut secrets): (Vec<_>, Vec<_>) = cases.iter().partition(|case| case.is_sample);
    if secrets.is_empty() {
        // A game with a single input. The format needs a secret test all the same.
        secrets.clone_from(&samples);
    }
    let mut files = Files::new();
    for (group, members) in [("sample", samples), ("secret", secrets)] {
        let stem = |case: &Case| format!("data/{group}/{}", case.name);
        files.extend(members.into_iter().flat_map(|case| case.files(&stem(case), "ans")));
    }
    files
}
