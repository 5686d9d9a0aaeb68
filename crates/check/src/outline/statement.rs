//! One statement, and its place among the others.

use super::{Code, Node, Outline};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// It has no body.
    Simple,
    /// This includes `else if`, which stands beside the `if` before it.
    If,
    Else,
    Loop,
    Function,
    /// The whole program, a class, a label, a directive, or any other kind of block.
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

    pub fn is_for_loop(self) -> bool {
        self.head().word(0) == "for"
    }

    /// Whether it is the `while` that ends a `do` loop, and so must directly follow the body.
    pub fn ends_do_loop(self) -> bool {
        self.previous_sibling().is_some_and(|previous| previous.head().word(0) == "do")
    }

    pub fn is_if(self) -> bool {
        self.form() == Form::If
    }

    /// Whether it is an `if` or an `else`.
    pub fn is_branch(self) -> bool {
        matches!(self.form(), Form::If | Form::Else)
    }

    pub fn is_function(self) -> bool {
        self.form() == Form::Function
    }

    /// The statement without its body, and without a closing `;` or `:`.
    pub fn head(self) -> Code<'a> {
        let head = &self.node().head;
        Code { outline: self.outline, start: head.start, end: head.end }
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

    /// The statements that it is in, from its parent outwards.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |inner| inner.parent())
    }

    pub fn is_inside(self, outer: Self) -> bool {
        self.ancestors().any(|ancestor| ancestor == outer)
    }

    pub fn children(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        self.node().children.iter().map(move |&index| Self { index, ..self })
    }

    /// The statements in its body at any depth, in the order of the text.
    pub fn descendants(self) -> impl Iterator<Item = Self> + Clone {
        let later =
            (self.index + 1..self.outline.nodes.len()).map(move |index| Self { index, ..self });
        later.take_while(move |inner| inner.node().head.start < self.node().end)
    }

    /// The other statements of its block, in order.
    pub fn siblings(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        self.parent().into_iter().flat_map(Self::children).filter(move |&other| other != self)
    }

    /// The statements before it in its block, in order.
    pub fn earlier(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        self.siblings().filter(move |sibling| sibling.precedes(self))
    }

    /// The statements after it in its block.
    pub fn later(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        self.siblings().filter(move |&sibling| self.precedes(sibling))
    }

    pub fn previous_sibling(self) -> Option<Self> {
        self.earlier().next_back()
    }

    pub fn next_sibling(self) -> Option<Self> {
        self.later().next()
    }

    /// The function that it is in, or else the whole program.
    pub fn scope(self) -> Self {
        self.ancestors().find(|outer| outer.is_function()).unwrap_or(self.outline.root())
    }

    /// The loops that it is in, from the inside.
    pub fn loops(self) -> impl Iterator<Item = Self> {
        self.ancestors().filter(|outer| outer.is_loop())
    }

    /// Whether it is a block's only statement, with no braces or line of its own to share.
    pub fn is_bare_body(self) -> bool {
        if self.outline.syntax.nests_by_indent {
            return self.head().previous().is(&[":"]) && !self.begins_line();
        }
        let Some(parent) = self.parent() else { return false };
        parent != self.outline.root() && !parent.head().next().is(&["{"])
    }

    pub fn begins_line(self) -> bool {
        self.whole().is_empty() || self.outline.begins_line(self.node().head.start)
    }

    pub fn ends_line(self) -> bool {
        self.whole().next().is_empty() || self.outline.begins_line(self.node().end)
    }

    /// The blank space that its first line begins with.
    pub fn indent(self) -> &'a str {
        let line_start = self.outline.line_start(self.head().span().start);
        let rest = &self.outline.text[line_start..];
        let width = rest.len() - rest.trim_start_matches([' ', '\t']).len();
        &rest[..width]
    }
}
