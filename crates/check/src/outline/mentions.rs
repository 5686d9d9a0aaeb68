//! The strings, names and numbers that a program has outside its comments.
//!
//! The free functions need no [`Outline`], so they also serve a program that is too large for one.

use std::collections::HashSet;

use super::tokens::{Token, tokens};
use super::{Code, Outline};
use crate::source::{Source, SourceLanguage};

/// What stands between the quotes of each string, in the order of the text.
pub fn string_literals(source: &Source) -> Vec<&str> {
    tokens(source.language, &source.text).iter().filter_map(Token::unquoted).collect()
}

/// Those of `names` that the source has as a word, as a string, or as a header such as `<pch.h>`.
pub fn mentioned_names<'n>(source: &Source, names: &[&'n str]) -> Vec<&'n str> {
    let tokens = tokens(source.language, &source.text);
    let words: Vec<_> = tokens.iter().map(|token| token.unquoted().unwrap_or(token.text)).collect();
    // Without quotes, the name of a header is three tokens: its stem, a dot and its extension.
    let is_header = |name: &str| words.windows(3).any(|dotted| dotted.concat() == name);
    names.iter().copied().filter(|name| words.contains(name) || is_header(name)).collect()
}

/// The words, numbers, strings and symbols of a text, in order.
pub fn words(language: SourceLanguage, text: &str) -> Vec<&str> {
    tokens(language, text).iter().map(|token| token.text).collect()
}

/// How often a name is called, or is read from as in `cin >> roll`.
pub fn count_calls(words: &[&str], name: &str) -> usize {
    words.windows(2).filter(|pair| pair[0] == name && ["(", ">>"].contains(&pair[1])).count()
}

/// The classes, and the like, that a Java source declares.
pub fn declared_types(source: &Source) -> HashSet<&str> {
    let words = words(source.language, &source.text);
    let declares = |pair: &&[&str]| ["class", "interface", "enum", "record"].contains(&pair[0]);
    words.windows(2).filter(declares).map(|pair| pair[1]).collect()
}

/// The modules and headers that a source imports or includes, without their quotes.
pub fn imported_names(source: &Source) -> HashSet<&str> {
    let tokens = tokens(source.language, &source.text);
    let imports = tokens.iter().filter(|token| token.text == "import");
    let import_lines: HashSet<_> = imports.map(|token| token.line).collect();
    let mut names = HashSet::new();
    for pair in tokens.windows(2) {
        let is_further_module = pair[0].text == "," && import_lines.contains(&pair[0].line);
        if is_further_module || ["include", "import", "from"].contains(&pair[0].text) {
            names.insert(pair[1].unquoted().unwrap_or(pair[1].text));
        }
    }
    names
}

impl<'a> Outline<'a> {
    /// The first string or character that has `text` in it.
    pub fn literal_with(&'a self, text: &str) -> Option<Code<'a>> {
        let is_quoted = |token: &Code| token.text().contains(['"', '\'', '`']);
        self.root().whole().tokens().filter(is_quoted).find(|token| token.text().contains(text))
    }
}
