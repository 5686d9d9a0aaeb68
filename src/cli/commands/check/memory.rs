//! What a source failed last time, kept in the user's cache folder. Losing it costs nothing, so no
//! error is told.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use yut_game::Game;
use yut_input::rolls::{self, Origin};
use yut_report::check::{Cause, CheckReport, Verdict};
use yut_report::render;
use yut_report::text::joined;

/// Its file has a line for the source's hash, one for the input, and two for each cause.
#[derive(Default)]
pub struct Memory {
    file: Option<PathBuf>,
    version: String,
    pub inputs: Vec<Vec<u8>>,
    pub causes: Vec<Cause>,
}

impl Memory {
    /// A source that has not changed is checked afresh, so that it gets the same report again.
    pub fn of(path: &Path, bytes: &[u8], game: &Game) -> Self {
        let name = path.canonicalize().ok().map(|path| hash((path, render::toml(game))));
        let file = dirs::cache_dir().zip(name).map(|(cache, name)| cache.join("yut").join(name));
        let (version, text) = (
            hash(bytes),
            file.iter().find_map(|file| fs::read_to_string(file).ok()).unwrap_or_default(),
        );
        let (inputs, causes) = match &text.lines().collect::<Vec<_>>()[..] {
            [earlier, input, causes @ ..] if *earlier != version => (
                rolls::all(game, Origin::Arguments, input.as_bytes()).unwrap_or_default(),
                causes
                    .as_chunks()
                    .0
                    .iter()
                    .map(|cause: &[&str; 2]| cause.map(String::from))
                    .collect(),
            ),
            _ => Default::default(),
        };
        Self { file, version, inputs, causes }
    }

    /// A check that ran no input, as after a compile error, leaves it as it is.
    pub fn keep(&self, report: &CheckReport) {
        let (Some(file), logic) = (&self.file, report.logic()) else { return };
        let _ = match &logic.counterexample {
            Some(example) => {
                let lines = [self.version.clone(), joined(&example.rolls, " ")];
                let causes = report.causes().concat();
                fs::create_dir_all(crate::files::parent(file))
                    .and_then(|()| fs::write(file, joined(lines.into_iter().chain(causes), "\n")))
            }
            None if logic.verdict == Verdict::Passed => fs::remove_file(file),
            None => Ok(()),
        };
    }
}

fn hash(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
