//! Edited copies of a program, and the order in which they are tried.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::rc::Rc;

use crate::locate::edits::Edit;
use crate::locate::{Change, Extent, Finding, Line, Located, Patch};
use crate::rewrite::{Splice, spliced};
use crate::source::Source;

/// Higher goes first: by points, and then by how early the mutant was made.
pub type Priority = (i32, Reverse<usize>);

/// The program with an edit for each of its bugs, if all goes well.
#[derive(Clone, Debug, Default)]
pub struct Mutant {
    pub edits: Vec<Rc<Edit>>,
    /// For each edit the indices of its flaws, if those are known.
    pub flaws: Vec<Vec<usize>>,
    pub priority: Priority,
    pub text: String,
}

impl Mutant {
    /// `None` if the edits overlap.
    pub fn of(original: &str, edits: Vec<Rc<Edit>>) -> Option<Self> {
        let mutant = Self { edits, ..Self::default() };
        Some(Self { text: spliced(original, mutant.splices())?, ..mutant })
    }

    /// Once it has passed so many inputs.
    pub fn mend(&self, original: &Source, passed: usize) -> Located {
        let patch = Patch::new(original, &self.text);
        let finding = |change| Finding::Edit { change, passed, patch: patch.clone() };
        Located { lines: self.lines(original, finding), extent: Extent::Mended }
    }

    pub fn splices(&self) -> Vec<&Splice> {
        self.edits.iter().flat_map(|edit| &edit.splices).collect()
    }

    pub fn source(&self, original: &Source) -> Source {
        original.derived(&original.name, &self.text)
    }

    /// A line for each different thing that it does.
    pub fn lines(&self, original: &Source, finding: impl Fn(Change) -> Finding) -> Vec<Line> {
        let line = &|nth: usize, edit: &Edit, splice: &Splice| {
            let (from, to) = (original.text[splice.span.clone()].trim(), splice.text.trim());
            let (rule, rank, edited) = (edit.rule, edit.rank.clone(), self.text.clone());
            let change = Change { from: from.into(), to: to.into(), rule, rank, edited };
            Line {
                line: splice.line,
                flaws: self.flaws.get(nth).cloned().unwrap_or_default(),
                finding: finding(change),
            }
        };
        let places =
            self.edits.iter().enumerate().flat_map(|(nth, edit)| {
                edit.splices.iter().map(move |splice| line(nth, edit, splice))
            });
        let mut lines: Vec<_> = places.collect();
        lines.sort_by_key(|found| found.line);
        lines.dedup();
        lines
    }
}

/// The mutants that wait to be built.
pub struct Queue<'a> {
    original: &'a str,
    /// The likeliest last.
    waiting: Vec<Mutant>,
    seen: HashSet<String>,
}

impl<'a> Queue<'a> {
    pub fn new(original: &'a str) -> Self {
        Self { original, waiting: Vec::new(), seen: HashSet::new() }
    }

    /// Adds a mutant, unless its edits overlap or it has been added before.
    fn add(&mut self, edits: Vec<Rc<Edit>>, points: i32) {
        let Some(mutant) = Mutant::of(self.original, edits) else { return };
        let mutant = Mutant { priority: (points, Reverse(self.seen.len())), ..mutant };
        if self.seen.insert(mutant.text.clone()) {
            self.put_back(mutant);
        }
    }

    /// Adds `base` with each of the edits, which come likeliest first and get `bonus` more points.
    pub fn extend(&mut self, base: &Mutant, bonus: i32, edits: impl IntoIterator<Item = Edit>) {
        for edit in edits {
            let points = bonus + edit.rank.points();
            self.add([&base.edits[..], &[Rc::new(edit)]].concat(), points);
        }
    }

    /// Adds the mutant without each of its edits in turn, to be tried before the mutant itself.
    pub fn add_simpler(&mut self, mutant: &Mutant) {
        for left_out in 0..mutant.edits.len() {
            let edits = [&mutant.edits[..left_out], &mutant.edits[left_out + 1..]].concat();
            self.seen.remove(
                &spliced(self.original, edits.iter().flat_map(|edit| &edit.splices))
                    .unwrap_or_default(),
            );
            self.add(edits, mutant.priority.0 + 1);
        }
    }

    pub fn put_back(&mut self, mutant: Mutant) {
        let place = self.waiting.partition_point(|other| other.priority < mutant.priority);
        self.waiting.insert(place, mutant);
    }

    pub fn top_priority(&self) -> Option<Priority> {
        self.waiting.last().map(|mutant| mutant.priority)
    }

    /// The likeliest, first.
    pub fn take(&mut self, count: usize) -> Vec<Mutant> {
        self.waiting.drain(self.waiting.len().saturating_sub(count)..).rev().collect()
    }

    pub fn total(&self) -> usize {
        self.seen.len()
    }
}
