//! A stretch of tokens, such as an expression.

use std::ops::Range;

use super::Outline;
use crate::outline::tokens::TokenKind;
use crate::source::Syntax;

/// Equal to another if it has the same tokens, wherever it stands.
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
        let start =
            tokens.get(self.start).map_or(self.outline.text.len(), |first| first.span.start);
        start..if self.is_empty() { start } else { tokens[self.end - 1].span.end }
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
        Self { end: self.outline.past.get(self.end).map_or(self.end, |&past| past), ..self.next() }
    }

    pub fn skip(self, count: usize) -> Self {
        Self { start: (self.start + count).min(self.end), ..self }
    }

    pub fn take(self, count: usize) -> Self {
        Self { end: (self.start + count).min(self.end), ..self }
    }

    /// From its own start to the end of a later stretch.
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

    /// The contents, if it is one bracket that begins with `opening`.
    pub fn inside(self, opening: &str) -> Option<Self> {
        let is_whole = self.len() > 1 && self.outline.past[self.start] == self.end;
        (is_whole && opening.contains(self.word(0))).then(|| self.take(self.len() - 1).skip(1))
    }

    pub fn without_parentheses(self) -> Self {
        self.inside("(").map_or(self, Self::without_parentheses)
    }

    /// Around the first of the separators that is in no bracket.
    pub fn split_once(self, separators: &[&str]) -> Option<(Self, Self, Self)> {
        let found = self.parts().find(|part| separators.contains(&part.text()))?;
        Some((Self { end: found.start, ..self }, found, Self { start: found.end, ..self }))
    }

    pub fn split(mut self, separators: &[&str]) -> Vec<Self> {
        let mut pieces = Vec::new();
        while let Some((piece, _, rest)) = self.split_once(separators) {
            pieces.push(piece);
            self = rest;
        }
        pieces.extend((!self.is_empty()).then_some(self));
        pieces
    }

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

    /// Whether the program anywhere takes an entry or a field of it, so that it is no number.
    pub fn has_parts(self) -> bool {
        let tokens = self.outline.root().whole().tokens();
        let uses = tokens.filter(|token| token.text() == self.word(0));
        uses.map(|token| Self { end: token.start + self.len(), ..token }).any(|used| {
            used.end < self.outline.tokens.len()
                && used == self
                && used.next().is(&["[", ".", "->"])
        })
    }

    pub fn names(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        self.tokens().filter(|token| token.is_name())
    }

    /// Its value, if it is a whole number and nothing else.
    pub fn number(self) -> Option<i64> {
        self.text().parse::<i32>().ok().map(i64::from)
    }

    /// Its text, with the names that `rename` knows replaced.
    pub fn renamed(self, rename: impl Fn(Self) -> Option<Self>) -> String {
        let (span, mut text) = (self.span(), self.text().to_owned());
        for (name, new) in self.names().rev().filter_map(|name| Some((name.span(), rename(name)?)))
        {
            text.replace_range(name.start - span.start..name.end - span.start, new.text());
        }
        text
    }
}
