//! A program as nested statements of tokens, and named queries on those.
//!
//! Edits need no more than that, since a compiler and the probes judge every guess. So a query
//! goes by the usual shape of a construct, and may be wrong about an unusual one.

mod assignments;
mod bookkeeping;
mod braces;
mod call_sites;
mod classes;
mod code;
mod conditions;
mod counters;
mod declarations;
mod directives;
mod expressions;
mod functions;
mod indents;
mod java;
mod java_types;
mod jumps;
mod lists;
mod loop_heads;
mod meaning;
pub mod mentions;
mod operands;
mod process;
mod running;
mod statement;
mod streams;
mod tables;
#[cfg(test)]
mod tests;
pub mod tokens;
mod variables;

use std::cell::OnceCell;
use std::ops::Range;

use crate::source::{SourceLanguage, Syntax};
pub use assignments::Assignment;
pub use call_sites::CallSite;
pub use classes::JavaClasses;
pub use code::Code;
pub use conditions::{COMPARISONS, Comparison};
pub use counters::Counter;
pub use declarations::is_plain_long;
use functions::CallGraph;
pub use process::Binding;
pub use statement::{Form, Statement};
pub use tables::Column;
use tokens::{Token, TokenKind, tokens};

/// The longest program that is outlined. Solutions have about a tenth of this.
const MOST_TOKENS: usize = 8_000;
/// The deepest nesting of brackets, and of statements. Ten nested loops need about a quarter of it.
const MOST_DEPTH: usize = 64;

#[derive(Debug)]
pub struct Outline<'a> {
    pub language: SourceLanguage,
    pub syntax: &'static Syntax,
    pub text: &'a str,
    tokens: Vec<Token<'a>>,
    /// For each token, the index of the one after it, or after the bracket that it opens.
    past: Vec<usize>,
    /// For each token, whether it may be a variable. Edits ask that very often.
    is_name: Vec<bool>,
    /// The statements in the order of the text. The first is the whole program.
    nodes: Vec<Node>,
    call_graph: OnceCell<CallGraph>,
}

/// A statement, by the indices of its tokens.
#[derive(Debug)]
struct Node {
    form: Form,
    /// The statement without its body, and without a closing `;` or `:`.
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

    /// Outlines a text of any length. Our copies of a program are longer than the program.
    pub fn unlimited(language: SourceLanguage, text: &'a str) -> Option<Self> {
        Self::within(usize::MAX, language, text)
    }

    fn within(most_tokens: usize, language: SourceLanguage, text: &'a str) -> Option<Self> {
        let tokens = tokens(language, text);
        let token_count = tokens.len();
        if token_count > most_tokens {
            return None;
        }
        let syntax = language.syntax();
        let mut outline = Self {
            language,
            syntax,
            text,
            past: match_brackets(&tokens)?,
            is_name: names_among(&tokens, syntax),
            tokens,
            nodes: Vec::new(),
            call_graph: OnceCell::new(),
        };
        let root = outline.add(Form::Other, 0..0, None);
        if syntax.nests_by_indent {
            outline.read_indents(root);
        } else {
            outline.read_braces(0..token_count, root);
        }
        outline.nodes[root].end = token_count;
        if outline.nodes.iter().any(|node| node.depth > MOST_DEPTH) {
            return None;
        }
        Some(outline)
    }

    pub fn root(&'a self) -> Statement<'a> {
        Statement { outline: self, index: 0 }
    }

    /// Every statement, in the order of the text.
    pub fn statements(&'a self) -> impl Iterator<Item = Statement<'a>> + Clone {
        self.root().descendants()
    }

    /// The offset at which the line that holds `offset` begins.
    pub fn line_start(&self, offset: usize) -> usize {
        self.text[..offset].rfind('\n').map_or(0, |newline| newline + 1)
    }

    /// The offset of the line end that follows `offset`.
    pub fn line_end(&self, offset: usize) -> usize {
        self.text[offset..].find(['\r', '\n']).map_or(self.text.len(), |length| offset + length)
    }

    /// The text of a token, which is empty past the last one.
    fn word(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    /// The text of the token that comes `distance` before another, which is empty before the first.
    fn word_before(&self, index: usize, distance: usize) -> &'a str {
        index.checked_sub(distance).map_or("", |earlier| self.word(earlier))
    }

    /// The indices of the tokens that are in no bracket of the range.
    fn level(&self, range: Range<usize>) -> impl Iterator<Item = usize> + Clone {
        let next = |&index: &usize| self.past.get(index).copied();
        std::iter::successors(Some(range.start), next).take_while(move |&index| index < range.end)
    }

    /// The index of the first such token that is in no bracket of the range.
    fn find_on_level(&self, range: Range<usize>, word: &str) -> Option<usize> {
        self.level(range).find(|&index| self.word(index) == word)
    }

    fn begins_line(&self, index: usize) -> bool {
        index == 0 || self.tokens[index - 1].line < self.tokens[index].line
    }

    /// Adds a statement that ends with its head for now, and gives its index.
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

/// Computes [`Outline::past`]. `None` if the brackets nest too deeply.
fn match_brackets(tokens: &[Token]) -> Option<Vec<usize>> {
    let mut past: Vec<_> = (1..=tokens.len()).collect();
    let mut open = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        match token.text {
            "(" | "[" | "{" => open.push(index),
            ")" | "]" | "}" => {
                if let Some(opening) = open.pop() {
                    past[opening] = index + 1;
                }
            }
            _ => {}
        }
        if open.len() > MOST_DEPTH {
            return None;
        }
    }
    Some(past)
}

/// For each token, whether it is a word that is no keyword, member, namespace or callee.
fn names_among(tokens: &[Token], syntax: &Syntax) -> Vec<bool> {
    let keywords: Vec<_> = syntax.keywords.split(' ').collect();
    let mut is_name = Vec::with_capacity(tokens.len());
    let mut previous = "";
    for (index, token) in tokens.iter().enumerate() {
        let next = tokens.get(index + 1).map_or("", |next| next.text);
        is_name.push(
            token.kind == TokenKind::Word
                && !matches!(previous, "." | "->" | "::")
                && !matches!(next, "(" | "::")
                && !keywords.contains(&token.text),
        );
        previous = token.text;
    }
    is_name
}
