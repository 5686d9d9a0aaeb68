//! A report in words, before it is drawn. Its strings hold no markup or colour,
//! and may hold anything that a user wrote: the renderers make them harmless.

use std::ops::Range;

use serde::Serialize;
use yut_game::Board;

use super::story::Plays;
use crate::Language;
use crate::text::{excerpt, plain, width};

/// The result of a command. Serialised, it is that command's JSON.
pub trait Report: Serialize {
    fn document(&self, language: Language) -> Document;
}

#[derive(Clone, Debug)]
pub struct Document {
    pub language: Language,
    /// What it is about, such as the source's name. A page shows it; a terminal does not.
    pub title: String,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug)]
pub enum Block {
    /// The verdict.
    Headline(Tone, String),
    Heading(String),
    Paragraph(String),
    /// A paragraph that matters less.
    Aside(String),
    /// Short labels with their values. They keep close to a headline above them.
    Facts(Vec<(String, String)>),
    List(Vec<String>),
    Numbered(Vec<String>),
    /// A sentence, and details that are indented under it.
    Entry(String, Vec<String>),
    /// The same for what a check found, which begins with its place in the source.
    Finding(String, Vec<String>),
    Table(Table),
    /// What a program printed, line by line.
    Quote(String),
    Code(Vec<CodeLine>),
    Board(Board),
    Plays(Box<Plays>),
    /// A whole report that a page opens on a click, under its summary. A terminal leaves it out.
    Fold(Tone, String, Document),
    /// One that stands open, so that its boards keep to its words. Only a page has it.
    Part(Document),
    /// Texts with the addresses that they lead to. Only a page has them.
    Links(Vec<(String, String)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Warning,
    Bad,
}

#[derive(Clone, Debug)]
pub struct Table {
    pub columns: Vec<(Align, String)>,
    pub rows: Vec<Vec<String>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Right,
}

#[derive(Clone, Debug)]
pub struct CodeLine {
    /// In the user's file, from 1.
    pub number: Option<usize>,
    pub change: Change,
    pub text: String,
    /// The bytes in which it differs from the one line that it replaces, or that replaces it.
    pub differs: Option<Range<usize>>,
}

impl CodeLine {
    /// Its text before, in and after what differs, cut at either end so that this is in view.
    pub(super) fn parts(&self, columns: usize) -> [String; 3] {
        let Range { start, end } = self.differs.clone().unwrap_or(0..0);
        let [mut before, differs, after] = [0..start, start..end, end..self.text.len()]
            .map(|part| self.text[part].replace('\t', "    "));
        if width(&before) > columns * 3 / 4 {
            let kept: Vec<_> = before.chars().rev().take(columns / 3).collect();
            before = "...".chars().chain(kept.into_iter().rev()).collect();
        }
        let (before, differs) = (plain(&before), excerpt(&differs, columns));
        let left = columns.saturating_sub(width(&before) + width(&differs)).max(columns / 8);
        [before, differs, excerpt(&after, left)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Context,
    /// The line that is pointed at, with no edit.
    Marked,
    Removed,
    Added,
}

impl Change {
    pub(super) fn sign(self) -> char {
        match self {
            Self::Context => ' ',
            Self::Marked => '>',
            Self::Removed => '-',
            Self::Added => '+',
        }
    }
}
