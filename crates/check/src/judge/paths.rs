//! Guesses where a program looks for its input. Only an experiment makes a guess a cause.

use std::ops::RangeInclusive;
use std::path::{Component, Path};

use super::run::{FOLDER_DEPTH, Run};
use crate::outline::mentions::string_literals;
use crate::source::{Source, SourceLanguage};

pub(super) const USUAL_INPUT: &str = "input.txt";
pub(super) const USUAL_OUTPUT: &str = "output.txt";
const DATA_EXTENSIONS: [&str; 7] = ["txt", "in", "out", "inp", "input", "dat", "csv"];
const HEADER_EXTENSIONS: [&str; 2] = ["h", "hpp"];
/// A shorter or a longer text is not taken for a path.
const PATH_BYTES: RangeInclusive<usize> = 2..=200;
/// A text with one of these is a format or a pattern, rather than a path.
const NOT_IN_PATHS: &str = "%*?<>|{";

/// The paths that a failed run complains of.
pub(super) fn complained_of(run: &Run) -> Vec<String> {
    let mut paths = Vec::new();
    for line in run.complaints() {
        for quote in ['\'', '"'] {
            // Every second piece stands between two quotes.
            paths.extend(line.split(quote).skip(1).step_by(2));
        }
        // Java uses no quotes: "FileNotFoundException: my input.txt (No such file or directory)".
        for part in line.split(": ") {
            let path = part.split_once(" (").map_or(part, |(path, _reason)| path);
            if is_data(path) {
                paths.push(path);
            }
        }
    }
    paths.into_iter().filter_map(as_path).collect()
}

/// The paths that a program may use, each once, with the likeliest first.
pub(super) fn candidates(source: Option<&Source>, run: &Run, usual: &str) -> Vec<String> {
    let mut named = complained_of(run);
    if let Some(source) = source {
        named.extend(string_literals(source).into_iter().filter_map(as_path));
    }
    named.push(usual.into());

    let mut paths = Vec::new();
    for path in named {
        if !paths.contains(&path) {
            paths.push(path);
        }
    }
    paths.sort_by_key(|path| !is_data(path));
    paths
}

/// The path that a string or a message spells, unless it is unlikely to be a file of input or output.
fn as_path(text: &str) -> Option<String> {
    let path = text.replace(r"\\", r"\");
    let is_odd = |character: char| character.is_control() || NOT_IN_PATHS.contains(character);
    let is_plausible = PATH_BYTES.contains(&path.len())
        && path.ends_with(char::is_alphanumeric)
        && !path.contains(is_odd)
        && !path.contains("dev/stdin")
        && !is_code(&path);
    is_plausible.then_some(path)
}

fn is_code(path: &str) -> bool {
    let extension = Path::new(path).extension().unwrap_or_default().to_string_lossy();
    SourceLanguage::from_extension(&extension).is_some() || HEADER_EXTENSIONS.contains(&&*extension)
}

pub(super) fn is_data(path: &str) -> bool {
    let extension = Path::new(path).extension().unwrap_or_default();
    DATA_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// Whether `path` names data that lies where we may put no file.
pub(super) fn is_data_outside(path: &str) -> bool {
    is_data(path) && !stays_inside(path)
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
