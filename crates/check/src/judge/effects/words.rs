//! A source as a row of words, each of which knows its neighbours.

use std::collections::HashSet;

use crate::outline::tokens::{Token, TokenKind, tokens};
use crate::source::SourceLanguage;

/// No list of arguments or imports is followed further, so a hostile source costs little time.
const LONGEST_LIST: usize = 200;

pub struct Words<'a> {
    tokens: Vec<Token<'a>>,
    names: HashSet<&'a str>,
}

/// A token. One beyond either end of the source has an empty text.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    words: &'a Words<'a>,
    index: usize,
}

/// Whether a list of words that are parted by spaces has this one.
pub fn is_in(list: &str, word: &str) -> bool {
    !word.is_empty() && list.contains(word) && list.split_whitespace().any(|known| known == word)
}

impl<'a> Words<'a> {
    /// The code within strings, as in `f"{code}"`, follows all the rest.
    pub fn of(language: SourceLanguage, text: &'a str) -> Self {
        let mut all = tokens(language, text);
        let mut next = 0;
        while let Some(token) = all.get(next) {
            let before = next.checked_sub(1).map_or("", |index| all[index].text);
            let line = token.line;
            for code in embedded_code(language, before, token) {
                all.extend(tokens(language, code).into_iter().map(|token| Token { line, ..token }));
            }
            next += 1;
        }
        let names = all.iter().map(|token| token.text).collect();
        Self { tokens: all, names }
    }

    pub fn all(&'a self) -> impl Iterator<Item = Word<'a>> {
        (0..self.tokens.len()).map(|index| Word { words: self, index })
    }
}

/// What stands between the outermost braces of a string that is filled in.
fn embedded_code<'a>(language: SourceLanguage, before: &str, token: &Token<'a>) -> Vec<&'a str> {
    let is_filled_in = match language {
        SourceLanguage::Python => is_in("f fr rf t tr rt", &before.to_lowercase()),
        SourceLanguage::JavaScript => token.text.starts_with('`'),
        SourceLanguage::Kotlin => token.text.contains("${"),
        _ => false,
    };
    let mut pieces = Vec::new();
    if token.kind != TokenKind::Text || !is_filled_in {
        return pieces;
    }
    let mut openings = Vec::new();
    for (at, character) in token.text.char_indices() {
        if character == '{' {
            openings.push(at + 1);
        } else if character == '}'
            && let Some(start) = openings.pop()
            && openings.is_empty()
        {
            pieces.push(&token.text[start..at]);
        }
    }
    if let Some(&start) = openings.first() {
        pieces.push(&token.text[start..]);
    }
    pieces
}

impl<'a> Word<'a> {
    fn token(self) -> Option<&'a Token<'a>> {
        self.words.tokens.get(self.index)
    }

    pub fn text(self) -> &'a str {
        self.token().map_or("", |token| token.text)
    }

    pub fn line(self) -> usize {
        self.token().map_or(0, |token| token.line)
    }

    pub fn is_name(self) -> bool {
        self.token().is_some_and(|token| token.kind == TokenKind::Word)
    }

    /// What is between its quotes, if it is a string.
    pub fn string(self) -> Option<&'a str> {
        self.token()?.unquoted()
    }

    pub fn is(self, list: &str) -> bool {
        is_in(list, self.text())
    }

    /// The word so many places on, or back.
    pub fn at(self, offset: isize) -> Self {
        Self { index: self.index.wrapping_add_signed(offset), ..self }
    }

    pub fn is_member(self) -> bool {
        self.at(-1).is(". ->")
    }

    pub fn is_called(self) -> bool {
        self.at(1).is("(")
    }

    /// Whether these words, which are parted by spaces, come next.
    pub fn is_followed_by(self, phrase: &str) -> bool {
        phrase.split(' ').zip(1..).all(|(text, offset)| self.at(offset).text() == text)
    }

    /// Whether the source has any of these words anywhere.
    pub fn source_has(self, list: &str) -> bool {
        list.split_whitespace().any(|name| self.words.names.contains(name))
    }

    pub fn following(self) -> impl Iterator<Item = Self> {
        let words = (1..).map(move |offset| self.at(offset)).take(LONGEST_LIST);
        words.take_while(|word| word.token().is_some())
    }

    /// Those before it in its statement, as far as they are on its line, the nearest first.
    pub fn earlier_in_line(self) -> impl Iterator<Item = Self> {
        let words = (1..).map(move |offset| self.at(-offset)).take(LONGEST_LIST);
        words.take_while(move |word| word.line() == self.line() && !word.is(";"))
    }

    /// The call that it begins, or `None` if there is none or its end is not found.
    pub fn call(self) -> Option<Call<'a>> {
        if !self.is_called() {
            return None;
        }
        let mut arguments = Vec::new();
        let mut argument = Vec::new();
        let mut depth = 0;
        for word in self.at(1).following() {
            if depth == 0 && word.is(", )") {
                if !argument.is_empty() {
                    arguments.push(std::mem::take(&mut argument));
                }
                if word.is(")") {
                    return Some(Call { arguments, next: word.at(1) });
                }
                continue;
            }
            depth += i32::from(word.is("( [ {")) - i32::from(word.is(") ] }"));
            argument.push(word);
        }
        None
    }
}

pub struct Call<'a> {
    /// None of them is empty.
    pub arguments: Vec<Vec<Word<'a>>>,
    /// The word after the closing bracket.
    pub next: Word<'a>,
}

/// Whether an argument is a string that opens a file only to read it.
pub fn is_reading_mode(argument: &[Word]) -> bool {
    matches!(argument, [mode] if mode.string().is_some_and(|mode| is_in("r rb rt", mode)))
}
