//! A stretch of tokens, such as an expression.

use std::ops::Range;

use super::Outline;
use crate::outline::tokens::TokenKind;
use crate::source::Syntax;

/// Two stretches are equal if they have the same tokens, wherever they stand.
#[derive(Clone, Copy, Debug)]
pub struct Code<'a> {
    pub(super) outline: &'a Outline<'a>,
    pub(super) start: usize,
    pub(super) end: usize,
}

impl PartialEq for Code<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len() && (0..self.len()).all(|at| self.word(at) == other.word(at))
    }
}

impl std::fmt::Display for Code<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(self.text())
    }
}

impl<'a> Code<'a> {
    pub fn syntax(self) -> &'static Syntax {
        self.outline.syntax
    }

    pub fn len(self) -> usize {
        self.end - self.start
    }

    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// Its bytes in the source.
    pub fn span(self) -> Range<usize> {
        let tokens = &self.outline.tokens;
        let Some(first) = tokens.get(self.start) else {
            let end_of_text = self.outline.text.len();
            return end_of_text..end_of_text;
        };
        let end = if self.is_empty() { first.span.start } else { tokens[self.end - 1].span.end };
        first.span.start..end
    }

    pub fn text(self) -> &'a str {
        &self.outline.text[self.span()]
    }

    pub fn line(self) -> usize {
        let tokens = &self.outline.tokens;
        tokens.get(self.start).or(tokens.last()).map_or(1, |token| token.line)
    }

    /// Its token at an index, or an empty text.
    pub fn word(self, index: usize) -> &'a str {
        if index < self.len() { self.outline.word(self.start + index) } else { "" }
    }

    pub fn first(self) -> Self {
        self.take(1)
    }

    pub fn last(self) -> Self {
        self.skip(self.len().saturating_sub(1))
    }

    /// The token before it in the program.
    pub fn previous(self) -> Self {
        Self { start: self.start.saturating_sub(1), end: self.start, ..self }
    }

    /// The token after it in the program.
    pub fn next(self) -> Self {
        Self { start: self.end, end: (self.end + 1).min(self.outline.tokens.len()), ..self }
    }

    /// The token after it, or the whole bracket that this opens.
    pub fn next_part(self) -> Self {
        let end = self.outline.past.get(self.end).copied().unwrap_or(self.end);
        Self { start: self.end, end, ..self }
    }

    pub fn skip(self, count: usize) -> Self {
        Self { start: (self.start + count).min(self.end), ..self }
    }

    pub fn take(self, count: usize) -> Self {
        Self { end: (self.start + count).min(self.end), ..self }
    }

    /// The stretch from its own start to the end of a later one.
    pub fn through(self, later: Self) -> Self {
        Self { end: later.end.max(self.start), ..self }
    }

    pub fn tokens(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (self.start..self.end).map(move |start| Self { start, end: start + 1, ..self })
    }

    /// Its tokens, with each bracket and its contents as one.
    pub fn parts(self) -> impl Iterator<Item = Self> + Clone {
        let part = move |start: usize| Self { start, end: self.outline.past[start], ..self };
        self.outline.level(self.start..self.end).map(part)
    }

    /// Every bracket in it, with its contents, at any depth.
    pub fn brackets(self) -> impl Iterator<Item = Self> {
        let whole = move |token: Self| Self { end: self.outline.past[token.start], ..token };
        self.tokens().map(whole).filter(|bracket| bracket.len() > 1)
    }

    /// The contents, if it is one bracket that begins with one of the characters of `opening`.
    pub fn inside(self, opening: &str) -> Option<Self> {
        let is_one_bracket = self.len() > 1 && self.outline.past[self.start] == self.end;
        if !is_one_bracket || !opening.contains(self.word(0)) {
            return None;
        }
        Some(Self { start: self.start + 1, end: self.end - 1, ..self })
    }

    pub fn without_parentheses(self) -> Self {
        self.inside("(").map_or(self, Self::without_parentheses)
    }

    /// Finds the first separator that is in no bracket. Gives what comes before it, the separator,
    /// and what comes after it.
    pub fn split_once(self, separators: &[&str]) -> Option<(Self, Self, Self)> {
        let separator = self.parts().find(|part| part.is(separators))?;
        let before = Self { end: separator.start, ..self };
        let after = Self { start: separator.end, ..self };
        Some((before, separator, after))
    }

    /// The pieces between the separators that are in no bracket. An empty last one is left out.
    pub fn split(self, separators: &[&str]) -> Vec<Self> {
        let mut pieces = Vec::new();
        let mut rest = self;
        while let Some((piece, _, after)) = rest.split_once(separators) {
            pieces.push(piece);
            rest = after;
        }
        if !rest.is_empty() {
            pieces.push(rest);
        }
        pieces
    }

    /// Whether its whole text is one of these.
    pub fn is(self, texts: &[&str]) -> bool {
        texts.contains(&self.text())
    }

    /// Whether one of its tokens is among these.
    pub fn has(self, words: &[&str]) -> bool {
        self.tokens().any(|token| token.is(words))
    }

    pub fn is_word(self) -> bool {
        self.len() == 1 && self.outline.tokens[self.start].kind == TokenKind::Word
    }

    /// Whether it is one word that may be a variable: no keyword, member or call.
    pub fn is_name(self) -> bool {
        self.len() == 1 && self.outline.is_name[self.start]
    }

    pub fn names(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        self.tokens().filter(|token| token.is_name())
    }

    /// Whether one of its variables is `name`.
    pub fn mentions(self, name: Self) -> bool {
        self.names().any(|own| own == name)
    }

    /// Whether one of its variables is among `names`.
    pub fn mentions_any(self, names: &[Self]) -> bool {
        self.names().any(|own| names.contains(&own))
    }

    /// Its text, with the names that `rename` knows replaced.
    pub fn renamed(self, rename: impl Fn(Self) -> Option<Self>) -> String {
        let offset = self.span().start;
        let mut text = self.text().to_owned();
        // Going backwards keeps the offsets of the remaining names valid.
        for name in self.names().rev() {
            if let Some(new) = rename(name) {
                let span = name.span();
                text.replace_range(span.start - offset..span.end - offset, new.text());
            }
        }
        text
    }
}
