//! A user's program as it is handed in: its text, its language and its files.

mod java;
mod language;
mod likeness;
mod notebook;
mod project;
mod saved;

use serde::{Deserialize, Serialize};

pub use java::JavaNames;
pub use language::{Declaration, SourceLanguage, Syntax};
pub use likeness::{Likeness, PROBLEM_NUMBER};

/// A user's source file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    /// Its file name, without folders. A machine's messages use this name.
    pub name: String,
    /// The path that a patch names: from the user's current folder, with `/` between its parts.
    pub path: String,
    pub language: SourceLanguage,
    /// The decoded text, with the file's own line ends.
    pub text: String,
    /// The file as it is saved, which a patch must fit.
    #[serde(skip)]
    pub bytes: Vec<u8>,
    /// Further files whose text follows its own, each with the line at which it begins.
    #[serde(skip)]
    pub joined: Vec<(String, usize)>,
    /// The standard to build it in, as an index into [`Syntax::standards`].
    #[serde(skip)]
    pub standard: usize,
}

impl Source {
    /// A source that is saved as plain UTF-8.
    pub fn new(name: &str, language: SourceLanguage, text: &str) -> Self {
        Self {
            name: name.into(),
            path: name.into(),
            language,
            text: text.into(),
            bytes: text.into(),
            joined: Vec::new(),
            standard: 0,
        }
    }

    /// A text of ours that is made from this one, and so is in the same standard.
    pub(crate) fn derived(&self, name: &str, text: &str) -> Self {
        Self { standard: self.standard, ..Self::new(name, self.language, text) }
    }

    /// Its lines that `text` cites, as its name, `separator` and a number.
    pub(crate) fn lines_cited(&self, text: &str, separator: &str) -> Vec<usize> {
        let citation = format!("{}{separator}", self.name);
        let last_line = self.text.matches(['\n', '\r']).count() + 1;
        let mut lines = Vec::new();
        for (start, _) in text.match_indices(&citation) {
            let is_end_of_longer_name = text[..start].ends_with(char::is_alphanumeric);
            if !is_end_of_longer_name
                && let Some(line) = leading_number(&text[start + citation.len()..])
                && (1..=last_line).contains(&line)
            {
                lines.push(line);
            }
        }
        lines
    }
}

fn leading_number(text: &str) -> Option<usize> {
    let end = text.find(|next: char| !next.is_ascii_digit()).unwrap_or(text.len());
    text[..end].parse().ok()
}

/// A lone CR ends a line too. Every byte keeps its place, so edits of this text fit the source.
pub(crate) fn with_line_feeds(text: &str) -> String {
    let parts: Vec<_> = text.split("\r\n").map(|part| part.replace('\r', "\n")).collect();
    parts.join("\r\n")
}
