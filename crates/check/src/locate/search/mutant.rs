//! A program with some edits. Its text is made only when it is needed.

use std::rc::Rc;

use crate::locate::Edit;
use crate::rewrite::{Splice, spliced};
use crate::source::Source;

#[derive(Clone, Debug, Default)]
pub struct Mutant {
    /// No two of these overlap.
    pub edits: Vec<Rc<Edit>>,
}

impl Mutant {
    pub fn of(edit: Edit) -> Self {
        Self { edits: vec![Rc::new(edit)] }
    }

    /// A mutant with the edits of both. `None` if they overlap.
    pub fn with(&self, other: &Self) -> Option<Self> {
        let both = Self { edits: [&self.edits[..], &other.edits].concat() };
        let splices = both.splices();
        let is_apart = |pair: &[&Splice]| pair[0].span.end <= pair[1].span.start;
        splices.windows(2).all(is_apart).then_some(both)
    }

    /// The splices of all its edits, in the order of the text.
    pub fn splices(&self) -> Vec<&Splice> {
        let mut splices: Vec<_> = self.edits.iter().flat_map(|edit| &edit.splices).collect();
        splices.sort_by_key(|splice| (splice.span.start, splice.span.end));
        splices
    }

    pub fn text(&self, original: &Source) -> String {
        spliced(&original.text, self.splices()).expect("the edits of a mutant do not overlap")
    }

    pub fn source(&self, original: &Source) -> Source {
        original.derived(&original.name, &self.text(original))
    }

    /// Whether all that it does is to remove code in which the other makes its change.
    pub fn removes(&self, other: &Self) -> bool {
        matches!((&self.edits[..], &other.edits[..]), ([own], [changed]) if own.removes(changed))
    }
}
