//! What a source failed last time, kept in the user's cache folder. Losing it costs nothing, so no
//! error is told.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use yut_game::Game;
use yut_input::rolls::{self, Origin};
use yut_report::check::{CheckReport, ToldCause, Verdict};
use yut_report::render;
use yut_report::text::joined;

/// Its file has a line for the source's hash, one for the input, and one for each cause. That has
/// the id and the two sentences, with tabs between them.
#[derive(Default)]
pub struct Memory {
    file: Option<PathBuf>,
    /// The hash of the source as it is now.
    version: String,
    pub inputs: Vec<Vec<u8>>,
    pub causes: Vec<ToldCause>,
}

impl Memory {
    pub fn of(path: &Path, bytes: &[u8], game: &Game) -> Self {
        let mut memory =
            Self { file: file_for(path, game), version: hash(bytes), ..Self::default() };
        if let Some(file) = &memory.file
            && let Ok(text) = fs::read_to_string(file)
        {
            memory.recall(&text, game);
        }
        memory
    }

    /// A source that has not changed is checked afresh, so that it gets the same report again.
    fn recall(&mut self, text: &str, game: &Game) {
        let lines: Vec<_> = text.lines().collect();
        let [version, input, causes @ ..] = &lines[..] else { return };
        if *version == self.version {
            return;
        }
        self.inputs = rolls::all(game, Origin::Arguments, input.as_bytes()).unwrap_or_default();
        // If only some causes were read, the others would be told as new.
        let causes: Option<Vec<_>> = causes.iter().map(|line| read_cause(line)).collect();
        self.causes = causes.unwrap_or_default();
    }

    /// A check that ran no input, as after a compile error, leaves the file as it is.
    pub fn keep(&self, report: &CheckReport) {
        let Some(file) = &self.file else { return };
        let logic = report.logic();
        if let Some(example) = &logic.counterexample {
            let _ = fs::create_dir_all(crate::files::parent(file));
            let _ = fs::write(file, self.text(&example.rolls, &report.causes()));
        } else if logic.verdict == Verdict::Passed {
            let _ = fs::remove_file(file);
        }
    }

    fn text(&self, rolls: &[u8], causes: &[ToldCause]) -> String {
        let mut lines = vec![self.version.clone(), joined(rolls, " ")];
        for ToldCause { id, en, ko } in causes {
            lines.push(format!("{id}\t{en}\t{ko}"));
        }
        lines.join("\n")
    }
}

fn read_cause(line: &str) -> Option<ToldCause> {
    let fields: Vec<_> = line.split('\t').collect();
    let [id, en, ko] = fields[..] else { return None };
    Some(ToldCause { id: id.into(), en: en.into(), ko: ko.into() })
}

/// Each source has a file of its own for each game.
fn file_for(source: &Path, game: &Game) -> Option<PathBuf> {
    let name = hash((source.canonicalize().ok()?, render::toml(game)));
    Some(dirs::cache_dir()?.join("yut").join(name))
}

fn hash(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROLLS: [u8; 10] = [5, 1, 2, 3, 4, 5, 5, 3, 2, 4];

    fn of_version(version: &str) -> Memory {
        Memory { version: version.into(), ..Memory::default() }
    }

    fn recalled(version: &str, text: &str) -> Memory {
        let mut memory = of_version(version);
        memory.recall(text, &Game::standard());
        memory
    }

    #[test]
    fn only_a_source_that_has_changed_recalls_its_input_and_causes() {
        let causes = [ToldCause { id: "id".into(), en: "Wrong [id]".into(), ko: "틀림".into() }];
        let text = of_version("1").text(&ROLLS, &causes);
        let changed = recalled("2", &text);
        assert_eq!(changed.inputs, [ROLLS]);
        assert_eq!(changed.causes, causes);
        let same = recalled("1", &text);
        assert!(same.inputs.is_empty() && same.causes.is_empty());
    }

    #[test]
    fn a_line_that_is_no_cause_drops_all_causes() {
        for causes in ["Wrong [id]\n틀림", "id\tWrong [id]\t틀림\nother\tCut sh"] {
            let memory = recalled("2", &format!("1\n{}\n{causes}", joined(ROLLS, " ")));
            assert_eq!(memory.inputs, [ROLLS]);
            assert!(memory.causes.is_empty(), "{causes}");
        }
    }
}
