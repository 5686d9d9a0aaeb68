//! A program as nested statements of tokens.
//!
//! Edits need no more than that, since a compiler and the probes judge every guess.

mod braces;
mod code;
mod indents;
mod meaning;
pub mod mentions;
mod statement;
mod streams;
mod tables;
#[cfg(test)]
mod tests;
pub mod tokens;

use std::cell::OnceCell;
use std::ops::Range;

use crate::outline::tokens::{Token, TokenKind, tokens};
use crate::source::{SourceLanguage, Syntax};
pub use code::Code;
pub use meaning::{Assignment, COMPARISONS, CONJUNCTIONS};
pub use statement::{Form, Statement};
pub use tables::Column;

/// Solutions have about a tenth of this.
const MOST_TOKENS: usize = 8_000;
/// Of brackets, and of statements. Ten nested loops need about a quarter of this.
const MOST_DEPTH: usize = 64;

#[derive(Debug)]
pub struct Outline<'a> {
    pub language: SourceLanguage,
    pub syntax: &'static Syntax,
    pub text: &'a str,
    tokens: Vec<Token<'a>>,
    /// For each token, the one after it, or after its closing bracket.
    past: Vec<usize>,
    /// For each token, whether it may be a variable. Edits ask that very often.
    is_name: Vec<bool>,
    /// In the order of the text. The first is the whole program.
    nodes: Vec<Node>,
    /// The names of every two functions of which the first calls the second.
    calls: OnceCell<Vec<[String; 2]>>,
}

/// A statement, by the indices of its tokens.
#[derive(Debug)]
struct Node {
    form: Form,
    /// Without its body, and without a closing `;` or `:`.
    head: Range<usize>,
    end: usize,
    depth: usize,
    parent: Option<usize>,
    children: Vec<usize>,
}

impl<'a> Outline<'a> {
    /// `None` if the program is too long, or nests too deeply.
    pub fn new(language: SourceLanguage, text: &'a str) -> Option<Self> {
        Self::within(MOST_TOKENS, language, text)
    }

    /// For a text that we have made of such a program, and that is longer for that.
    pub fn unlimited(language: SourceLanguage, text: &'a str) -> Option<Self> {
        Self::within(usize::MAX, language, text)
    }

    fn within(most: usize, language: SourceLanguage, text: &'a str) -> Option<Self> {
        let tokens = Some(tokens(language, text)).filter(|tokens| tokens.len() <= most)?;
        let mut past: Vec<_> = (1..=tokens.len()).collect();
        let mut open = Vec::new();
        for (index, token) in tokens.iter().enumerate() {
            match token.text {
                "(" | "[" | "{" => open.push(index),
                ")" | "]" | "}" => open.pop().into_iter().for_each(|start| past[start] = index + 1),
                _ => {}
            }
            if open.len() > MOST_DEPTH {
                return None;
            }
        }
        let mut outline = Self {
            language,
            syntax: language.syntax(),
            text,
            is_name: names_among(&tokens, language.syntax()),
            tokens,
            past,
            nodes: Vec::new(),
            calls: OnceCell::new(),
        };
        let (root, end) = (outline.add(Form::Other, 0..0, None), outline.tokens.len());
        if outline.syntax.nests_by_indent {
            outline.read_indents(root);
        } else {
            outline.read_braces(0..end, root);
        }
        outline.nodes[root].end = end;
        let is_shallow = |node: &Node| node.depth <= MOST_DEPTH;
        outline.nodes.iter().all(is_shallow).then_some(outline)
    }

    pub fn root(&'a self) -> Statement<'a> {
        Statement { outline: self, index: 0 }
    }

    /// Every statement, in the order of the text.
    pub fn statements(&'a self) -> impl Iterator<Item = Statement<'a>> + Clone {
        self.root().descendants()
    }

    pub fn is_called_by(&self, callee: &str, caller: &str) -> bool {
        let calls = self.calls.get_or_init(|| {
            let functions = (0..self.nodes.len()).map(|index| Statement { outline: self, index });
            let functions: Vec<_> =
                functions.filter_map(|one| Some((one, one.function_name()?))).collect();
            let mut calls = Vec::new();
            for (function, name) in &functions {
                let body = function.whole().skip(function.head().len());
                let called = functions.iter().filter(|(_, other)| {
                    body.tokens().any(|token| token.text() == *other && token.next().is(&["("]))
                });
                calls.extend(called.map(|(_, other)| [name.to_string(), other.to_string()]));
            }
            calls
        });
        calls.iter().any(|call| *call == [caller, callee])
    }

    /// The offset at which the line that holds `offset` begins.
    pub fn line_start(&self, offset: usize) -> usize {
        self.text[..offset].rfind('\n').map_or(0, |newline| newline + 1)
    }

    /// The offset of the line end that follows `offset`.
    pub fn line_end(&self, offset: usize) -> usize {
        self.text[offset..].find(['\r', '\n']).map_or(self.text.len(), |length| offset + length)
    }

    fn word(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    /// The indices of the tokens that are in no bracket of the range.
    fn level(&self, range: Range<usize>) -> impl Iterator<Item = usize> + Clone {
        let next = |&index: &usize| self.past.get(index).copied();
        std::iter::successors(Some(range.start), next).take_while(move |&index| index < range.end)
    }

    fn begins_line(&self, index: usize) -> bool {
        index == 0 || self.tokens[index - 1].line < self.tokens[index].line
    }

    fn add(&mut self, form: Form, head: Range<usize>, parent: Option<usize>) -> usize {
        let index = self.nodes.len();
        let depth = parent.map_or(0, |parent| self.nodes[parent].depth + 1);
        self.nodes.push(Node { form, end: head.end, head, depth, parent, children: Vec::new() });
        if let Some(parent) = parent {
            self.nodes[parent].children.push(index);
        }
        index
    }
}

/// Which tokens are words, and no keyword, member or call.
fn names_among(tokens: &[Token], syntax: &Syntax) -> Vec<bool> {
    let keywords: Vec<_> = syntax.keywords.split(' ').collect();
    let word = |index: usize| tokens.get(index).map_or("", |token| token.text);
    let is_name = |(index, token): (usize, &Token)| {
        token.kind == TokenKind::Word
            && !matches!(word(index.wrapping_sub(1)), "." | "->" | "::")
            && !matches!(word(index + 1), "(" | "::")
            && !keywords.contains(&token.text)
    };
    tokens.iter().enumerate().map(is_name).collect()
}
