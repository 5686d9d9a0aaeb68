//! Guesses where a program looks for its input. Only an experiment makes a guess a cause.

use std::path::{Component, Path};

use super::run::{FOLDER_DEPTH, Run};
use crate::outline::tokens::{Token, tokens};
use crate::source::{Source, SourceLanguage};

pub(super) const USUAL_INPUT: &str = "input.txt";
pub(super) const USUAL_OUTPUT: &str = "output.txt";
const DATA_EXTENSIONS: [&str; 7] = ["txt", "in", "out", "inp", "input", "dat", "csv"];
const LONGEST: usize = 200;

/// The paths that a failed run complains of.
pub(super) fn complained_of(run: &Run) -> Vec<String> {
    let mut paths = Vec::new();
    for line in run.complaints() {
        paths
            .extend(['\'', '"'].into_iter().flat_map(|quote| line.split(quote).skip(1).step_by(2)));
        // As in Java's "FileNotFoundException: my input.txt (No such file or directory)".
        let parts = line.split(": ").map(|part| part.split(" (").next().unwrap_or(part));
        paths.extend(parts.filter(|part| is_data(part)));
    }
    paths.into_iter().filter_map(as_path).collect()
}

/// Likeliest first, each once.
pub(super) fn candidates(source: Option<&Source>, run: &Run, usual: &str) -> Vec<String> {
    let tokens = source.map_or(Vec::new(), |source| tokens(source.language, &source.text));
    let literals = tokens.iter().filter_map(Token::unquoted).filter_map(as_path);
    let mut paths = Vec::new();
    for path in complained_of(run).into_iter().chain(literals).chain([usual.into()]) {
        if !paths.contains(&path) {
            paths.push(path);
        }
    }
    paths.sort_by_key(|path| !is_data(path));
    paths
}

fn as_path(text: &str) -> Option<String> {
    let path = text.replace(r"\\", r"\");
    let extension = Path::new(&path).extension().unwrap_or_default().to_string_lossy();
    let is_plausible = (2..=LONGEST).contains(&path.len())
        && path.ends_with(char::is_alphanumeric)
        && !path
            .contains(|character: char| character.is_control() || "%*?<>|{".contains(character))
        && !path.contains("dev/stdin")
        && SourceLanguage::from_extension(&extension).is_none()
        && !["h", "hpp"].contains(&&*extension);
    is_plausible.then_some(path)
}

pub(super) fn is_data(path: &str) -> bool {
    let extension = Path::new(path).extension().unwrap_or_default();
    DATA_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// Whether a file at `path` lies in the run's own folder.
pub(super) fn stays_inside(path: &str) -> bool {
    let parts: Vec<_> =
        Path::new(path).components().filter(|&part| part != Component::CurDir).collect();
    let climbs = parts.iter().take_while(|&&part| part == Component::ParentDir).count();
    climbs <= FOLDER_DEPTH
        && parts[climbs..].iter().all(|part| matches!(part, Component::Normal(_)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::Ending;

    #[test]
    fn complaints_come_before_literals_and_comments_count_for_nothing() {
        let text = "# open('old.txt')\nprint('%d'); open('data' + name); open('입력.txt')";
        let source = Source::new("a.py", SourceLanguage::Python, text);
        let stderr = "  File \"a.py\"\nFileNotFoundError: No such file: '..\\\\in put.TXT'".into();
        let run = Run { stderr, ..Run::new(Ending::Exited(1), "") };
        assert_eq!(
            candidates(Some(&source), &run, USUAL_INPUT),
            [r"..\in put.TXT", "입력.txt", USUAL_INPUT, "data"]
        );
    }

    #[test]
    fn no_path_may_leave_the_folder() {
        for path in ["input.txt", "./a/b.txt", "../../input.txt", "./../a/./b"] {
            assert!(stays_inside(path), "{path}");
        }
        for path in ["/tmp/a.txt", "../../../../../../a.txt", "a/../../../../../../../b.txt"] {
            assert!(!stays_inside(path), "{path}");
        }
    }
}
