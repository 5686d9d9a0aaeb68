//! Where each judge wants the tests, the statement and the solutions.

mod domjudge;
mod kattis;
mod qingdao;

use std::io::{Cursor, Write};

use serde::Serialize;
use yut_game::Game;
use zip::write::SimpleFileOptions;
use zip::{System, ZipWriter};

use super::cases::Case;
use super::{CATCHES, Files};
use crate::Examples;

/// What every package allows a solution. These judges give all languages the same, so
/// it is what Baekjoon gives Python, in which a brute force must still pass.
pub(super) const LIMITS: Limits = Limits { seconds: 8, memory_mib: 1024 };

#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Limits {
    pub seconds: u32,
    pub memory_mib: u32,
}

/// A layout of files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// `NAME.in` and `NAME.out`, for online-judge-tools.
    Oj,
    /// A problem package, for problemtools.
    Kattis,
    /// A zip for DOMjudge.
    Domjudge,
    /// A zip for QingdaoU's OnlineJudge.
    Qingdao,
}

impl Format {
    /// Files that every game gets, so that the usual clashes can be found before the work.
    pub fn certain_files(self) -> [&'static str; 2] {
        let first = if self == Self::Kattis { "problem.yaml" } else { "sample-1.in" };
        [CATCHES, self.archive().unwrap_or(first)]
    }

    /// The name of the zip, if the format is one. DOMjudge takes the problem's id from it.
    pub(super) fn archive(self) -> Option<&'static str> {
        match self {
            Self::Oj | Self::Kattis => None,
            Self::Domjudge => Some("yut.zip"),
            Self::Qingdao => Some("yut-qingdao.zip"),
        }
    }

    pub(super) fn files(self, game: &Game, cases: &[Case], examples: Examples) -> Files {
        let files = match self {
            Self::Oj => cases.iter().flat_map(|case| case.files(&case.name, "out")).collect(),
            Self::Kattis => kattis::package(game, cases, examples),
            Self::Domjudge => domjudge::package(game, cases, examples),
            Self::Qingdao => qingdao::package(game, cases),
        };
        match self.archive() {
            Some(name) => vec![(name.into(), zipped(&files).expect("memory can be written to"))],
            None => files,
        }
    }
}

/// The same bytes at any time and on any system.
fn zipped(files: &Files) -> zip::result::ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, contents) in files {
        archive.start_file(path, SimpleFileOptions::DEFAULT.system(System::Unix))?;
        archive.write_all(contents)?;
    }
    Ok(archive.finish()?.into_inner())
}
