//! The program in a file, however it was saved: as a source, as plain text or as a notebook.

use std::path::Path;

use super::notebook::Notebook;
use super::{Source, SourceLanguage};
use crate::outline::mentions::words;

/// Words that follow each other only in a program of that language. The first match counts.
const SIGNS: [(SourceLanguage, &[&str]); 10] = [
    (SourceLanguage::Cpp, &["using", "namespace"]),
    (SourceLanguage::Rust, &["fn", "main", "("]),
    (SourceLanguage::Cpp, &["std", "::"]),
    (SourceLanguage::Cpp, &["<", "cstdio", ">"]),
    (SourceLanguage::Java, &["main", "(", "String"]),
    (SourceLanguage::C, &["#", "include"]),
    (SourceLanguage::Kotlin, &["fun", "main", "("]),
    (SourceLanguage::JavaScript, &["console", ".", "log", "("]),
    (SourceLanguage::Python, &["print", "("]),
    (SourceLanguage::Python, &["stdout", ".", "write", "("]),
];

impl Source {
    /// Whether a file of this name may hold a program.
    pub fn may_be_in(name: &str) -> bool {
        let extension = extension(name).to_lowercase();
        ["txt", "ipynb"].contains(&&*extension)
            || SourceLanguage::from_extension(&extension).is_some()
    }

    /// `None` if the file holds no program.
    pub fn of_file(name: &str, bytes: Vec<u8>) -> Option<Self> {
        let extension = extension(name);
        let text = yut_input::decode(&bytes).into_owned();
        let (language, text) = match &*extension.to_lowercase() {
            "ipynb" => {
                let program = Notebook::parse(&text)?.program()?;
                return Some(Self { name: name.into(), path: name.into(), bytes, ..program });
            }
            "txt" => (language_by_words(&text)?, text),
            // GCC takes `.C` for C++, and to Windows it is `.c`.
            _ if extension == "C" && language_by_words(&text) == Some(SourceLanguage::Cpp) => {
                (SourceLanguage::Cpp, text)
            }
            _ => (SourceLanguage::from_extension(extension)?, text),
        };
        Some(Self { bytes, ..Self::new(name, language, &text) })
    }

    /// The name and the text of each file that its cells write, if it is a notebook.
    pub fn written_files(&self) -> Vec<(String, String)> {
        let notebook = Notebook::parse(&yut_input::decode(&self.bytes));
        notebook.map(|notebook| notebook.files()).unwrap_or_default()
    }

    /// Whether its text is all that its file holds, so that an edit of one is an edit of the other.
    pub fn is_whole_file(&self) -> bool {
        yut_input::decode(&self.bytes) == self.text
    }
}

pub(super) fn extension(name: &str) -> &str {
    Path::new(name).extension().and_then(|extension| extension.to_str()).unwrap_or_default()
}

fn language_by_words(text: &str) -> Option<SourceLanguage> {
    let words = words(SourceLanguage::C, text);
    let is_there = |sign: &[&str]| words.windows(sign.len()).any(|window| window == sign);
    SIGNS.into_iter().find_map(|(language, sign)| is_there(sign).then_some(language))
}

#[cfg(test)]
mod tests {
    use SourceLanguage::*;

    use super::*;

    #[test]
    fn a_program_is_known_by_its_name_or_else_by_its_words() {
        for (name, text, language) in [
            ("A.PY", "", Some(Python)),
            ("a.C", "#include <stdio.h>", Some(C)),
            ("a.C", "#include <iostream>\nusing namespace std;", Some(Cpp)),
            ("a.txt", "use std::io;\nfn main() {}", Some(Rust)),
            ("a.TXT", "class A { static void main(String[] a) { out.print(1); } }", Some(Java)),
            ("a.txt", "print(best(input()))", Some(Python)),
            ("input.txt", "1 2 3 4 1 2 3 4 1 2", None),
            ("a.ipynb", "{\"cells\": []}", None),
        ] {
            let found = Source::of_file(name, text.into());
            assert_eq!(found.map(|source| source.language), language, "{text}");
        }
    }
}
