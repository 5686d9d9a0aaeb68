//! The mutants that wait to be tried, and their order.

use std::collections::VecDeque;

use super::Mutant;
use crate::locate::Edit;

pub struct Queue {
    /// The likeliest is first.
    waiting: VecDeque<Mutant>,
}

impl Queue {
    /// The `edits` come likeliest first. The first `unaimed` are tried though nothing points to them.
    pub fn new(mut edits: Vec<Edit>, unaimed: usize) -> Self {
        let later = edits.split_off(unaimed.min(edits.len()));
        let (aimed, others): (Vec<_>, Vec<_>) = later.into_iter().partition(|edit| edit.is_aimed);
        edits.extend(aimed);
        Self { waiting: Edit::with_removals(edits, others).into_iter().map(Mutant::of).collect() }
    }

    /// The likeliest mutants, each after any that removes the code which it changes. If both mend
    /// the program, the change has only disabled that code.
    pub fn take(&mut self, count: usize) -> Vec<Mutant> {
        let mut batch = Vec::new();
        while batch.len() < count
            && let Some(next) = self.waiting.pop_front()
        {
            // A batch of one is a build of one, which has no room for more.
            while count > 1
                && let Some(index) = self.waiting.iter().position(|other| other.removes(&next))
            {
                batch.extend(self.waiting.remove(index));
            }
            batch.push(next);
        }
        batch
    }

    /// Returns mutants that were taken and not tried.
    pub fn put_back(&mut self, mutants: Vec<Mutant>) {
        for mutant in mutants.into_iter().rev() {
            self.waiting.push_front(mutant);
        }
    }

    pub fn waiting(&self) -> usize {
        self.waiting.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::locate::Odds;
    use crate::rewrite::Splice;
    use crate::source::{Source, SourceLanguage};

    fn edit(odds: Odds, span: std::ops::Range<usize>, text: &str) -> Edit {
        Edit::new(odds, [Splice { span, text: text.into(), line: 1 }])
    }

    fn texts(mutants: &[Mutant]) -> Vec<String> {
        let source = Source::new("a.py", SourceLanguage::Python, "abc");
        mutants.iter().map(|mutant| mutant.text(&source)).collect()
    }

    #[test]
    fn a_removal_goes_before_a_change_of_the_same_code() {
        let change = edit(Odds::Typical, 0..1, "A");
        let other = edit(Odds::Likely, 2..3, "C");
        let mut queue = Queue::new(vec![change, other, edit(Odds::Rare, 0..2, "")], 2);
        assert_eq!(texts(&queue.take(2)), ["c", "Abc"]);
        assert_eq!(texts(&queue.take(2)), ["abC"]);
    }

    #[test]
    fn beyond_the_likeliest_edits_only_aimed_ones_are_tried() {
        let numbered = |number: usize| edit(Odds::Likely, 0..1, &number.to_string());
        let mut edits: Vec<_> = (0..5).map(numbered).collect();
        edits.push(Edit { is_aimed: true, ..edit(Odds::Remote, 1..2, "B") });
        let mut queue = Queue::new(edits, 3);
        assert_eq!(texts(&queue.take(usize::MAX))[3..], ["aBc"]);
    }
}
