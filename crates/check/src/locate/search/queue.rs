//! The mutants that wait to be tried, and their order.

use std::collections::{HashSet, VecDeque};

use super::Mutant;
use crate::locate::Edit;
use crate::rewrite::Splice;

/// Edits on top of a mutant that failed only its proof go ahead of their like.
pub const NEARLY_RIGHT: i32 = 2;
/// Edits on top of one that merely mended something go behind, as most programs have one bug.
pub const HOPEFUL: i32 = -2;
/// So many of the likeliest edits are tried on top of a mutant.
const FURTHER_EDITS: usize = 60;
/// Each mutant that is built on costs that many more, so only the first few are.
const MOST_BASES: usize = 4;

#[derive(Default)]
pub struct Queue {
    /// The likeliest is first.
    waiting: VecDeque<Mutant>,
    /// Nothing points to these, so they wait for [`widen`](Self::widen).
    held_back: Vec<Mutant>,
    further: Vec<Mutant>,
    bases: usize,
    /// The splices of each mutant that has ever been added.
    seen: HashSet<Vec<Splice>>,
}

impl Queue {
    /// The `edits` come likeliest first. The first `unaimed` are tried though nothing points to them.
    pub fn new(edits: Vec<Edit>, unaimed: usize) -> Self {
        let mutants: Vec<_> = edits.into_iter().map(Mutant::of).collect();
        let further = mutants.iter().take(FURTHER_EDITS).cloned().collect();
        let mut queue = Self { further, ..Self::default() };
        for (nth, mutant) in mutants.into_iter().enumerate() {
            if nth < unaimed || mutant.edits[0].is_aimed {
                queue.add(mutant);
            } else {
                queue.held_back.push(mutant);
            }
        }
        queue
    }

    /// Adds the edits that were held back.
    pub fn widen(&mut self) {
        for mutant in std::mem::take(&mut self.held_back) {
            self.add(mutant);
        }
    }

    fn add(&mut self, mutant: Mutant) {
        if self.seen.insert(mutant.splices().into_iter().cloned().collect()) {
            let place = self.waiting.partition_point(|other| other.points >= mutant.points);
            self.waiting.insert(place, mutant);
        }
    }

    /// Adds `base` with each of the likeliest edits, which get `bonus` more points.
    pub fn build_on(&mut self, base: &Mutant, bonus: i32) {
        if self.bases == MOST_BASES {
            return;
        }
        self.bases += 1;
        let mutants: Vec<_> = self.further.iter().filter_map(|edit| base.with(edit)).collect();
        for mutant in mutants {
            self.add(Mutant { points: mutant.points + bonus, ..mutant });
        }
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
            let place = self.waiting.partition_point(|other| other.points > mutant.points);
            self.waiting.insert(place, mutant);
        }
    }

    pub fn total(&self) -> usize {
        self.seen.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::locate::Odds;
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
        let mut queue = Queue::new(vec![change, other, edit(Odds::Rare, 0..2, "")], 3);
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
        queue.widen();
        assert_eq!(queue.take(usize::MAX).len(), 2);
    }

    #[test]
    fn edits_on_top_of_a_mutant_are_tried_once_and_never_overlap() {
        let spans = [(0..1, "A"), (1..2, "B"), (0..2, "X")];
        let mut queue =
            Queue::new(spans.map(|(span, text)| edit(Odds::Likely, span, text)).into(), 3);
        let taken = queue.take(3);
        queue.put_back(taken[2..].to_vec());
        queue.build_on(&taken[0], NEARLY_RIGHT);
        queue.build_on(&taken[1], NEARLY_RIGHT);
        assert_eq!(texts(&queue.take(9)), ["ABc", "Xc"]);
    }
}
