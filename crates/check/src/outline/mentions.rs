//! The strings and names that a program has outside its comments.
//!
//! The free functions need no [`Outline`], so they also serve a program that is too large for one.

use super::tokens::{Token, tokens};
use super::{Code, Outline};
use crate::source::Source;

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

impl<'a> Outline<'a> {
    /// The first string or character that has `text` in it.
    pub fn literal_with(&'a self, text: &str) -> Option<Code<'a>> {
        let is_quoted = |token: &Code| token.text().contains(['"', '\'', '`']);
        self.root().whole().tokens().filter(is_quoted).find(|token| token.text().contains(text))
    }
}
