//! One statement, and its place among the others.

use super::{Code, Node, Outline};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// It has no body.
    Simple,
    /// Also `else if`, which stands beside the `if` before it.
    If,
    Else,
    Loop,
    Function,
    Other,
}

#[derive(Clone, Copy, Debug)]
pub struct Statement<'a> {
    pub outline: &'a Outline<'a>,
    pub(super) index: usize,
}

impl PartialEq for Statement<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<'a> Statement<'a> {
    fn node(self) -> &'a Node {
        &self.outline.nodes[self.index]
    }

    pub fn form(self) -> Form {
        self.node().form
    }

    pub fn is_simple(self) -> bool {
        self.form() == Form::Simple && !self.head().is_empty()
    }

    pub fn is_loop(self) -> bool {
        self.form() == Form::Loop
    }

    /// Without its body, and without a closing `;` or `:`.
    pub fn head(self) -> Code<'a> {
        Code { outline: self.outline, start: self.node().head.start, end: self.node().head.end }
    }

    pub fn whole(self) -> Code<'a> {
        Code { end: self.node().end, ..self.head() }
    }

    pub fn precedes(self, other: Self) -> bool {
        self.index < other.index
    }

    pub fn parent(self) -> Option<Self> {
        self.node().parent.map(|index| Self { index, ..self })
    }

    /// From its parent outwards.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |inner| inner.parent())
    }

    pub fn children(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        self.node().children.iter().map(move |&index| Self { index, ..self })
    }

    pub fn descendants(self) -> impl Iterator<Item = Self> + Clone {
        let later =
            (self.index + 1..self.outline.nodes.len()).map(move |index| Self { index, ..self });
        later.take_while(move |inner| inner.node().head.start < self.node().end)
    }

    /// The statements before it in its block, in order.
    pub fn earlier(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        self.parent().into_iter().flat_map(Self::children).filter(move |one| one.precedes(self))
    }

    /// The statements after it in its block.
    pub fn later(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        self.parent().into_iter().flat_map(Self::children).filter(move |&one| self.precedes(one))
    }

    /// The function that it is in, or else the whole program.
    pub fn scope(self) -> Self {
        self.ancestors().find(|outer| outer.form() == Form::Function).unwrap_or(self.outline.root())
    }

    /// The loops that it is in, from the inside.
    pub fn loops(self) -> impl Iterator<Item = Self> {
        self.ancestors().filter(|outer| outer.is_loop())
    }

    /// Whether it is an `else` of any form, which cannot leave its `if`.
    pub fn is_alternative(self) -> bool {
        matches!(self.head().word(0), "else" | "elif")
    }

    /// Whether it is a block's only statement, with no braces or line of its own to share.
    pub fn is_bare_body(self) -> bool {
        if self.outline.syntax.nests_by_indent {
            return self.head().previous().is(&[":"]) && !self.begins_line();
        }
        let is_bare = |parent: Self| parent.index > 0 && !parent.head().next().is(&["{"]);
        self.parent().is_some_and(is_bare)
    }

    pub fn begins_line(self) -> bool {
        self.whole().is_empty() || self.outline.begins_line(self.node().head.start)
    }

    pub fn ends_line(self) -> bool {
        self.whole().next().is_empty() || self.outline.begins_line(self.node().end)
    }

    /// The blank space that its first line begins with.
    pub fn indent(self) -> &'a str {
        let line = &self.outline.text[self.outline.line_start(self.head().span().start)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }
}
