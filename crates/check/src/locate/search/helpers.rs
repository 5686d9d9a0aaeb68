//! The mutants that mend some cases, and the choice of those that together mend the most.

use std::rc::Rc;

use super::Mutant;
use crate::locate::{Change, Finding, Line};
use crate::source::Source;

/// A patch with more edits is a rewrite, and no longer shows a learner the bug.
const MOST_HELPERS: usize = 5;

/// A mutant that has spoilt nothing.
pub struct Helper {
    pub mutant: Mutant,
    /// For each case, whether it puts it right.
    pub mends: Vec<bool>,
}

pub struct Helpers {
    /// The likeliest is first.
    all: Vec<Helper>,
    /// For each case, the index of its flaw if that is known.
    cases: Vec<Option<usize>>,
}

/// Some helpers, taken together.
pub struct Cover {
    pub mutant: Mutant,
    /// The flaws whose cases they all put right.
    pub flaws: Vec<usize>,
    /// Whether they put every case right.
    pub is_complete: bool,
    /// For each edit of the mutant, the flaws that it helps with.
    flaws_of_edits: Vec<Vec<usize>>,
}

impl Helpers {
    pub fn new(cases: Vec<Option<usize>>) -> Self {
        Self { all: Vec::new(), cases }
    }

    pub fn extend(&mut self, helpers: Vec<Helper>) {
        self.all.extend(helpers);
    }

    pub fn into_mutants(self) -> Vec<Mutant> {
        self.all.into_iter().map(|helper| helper.mutant).collect()
    }

    /// Each time it takes the first helper that fits, and that puts the most further cases right.
    pub fn cover(&self) -> Cover {
        let mut mutant = Mutant::default();
        let mut helpers_of_edits = Vec::new();
        let mut open = vec![true; self.cases.len()];
        for _ in 0..MOST_HELPERS {
            let worth = |helper: &Helper| {
                helper.mends.iter().zip(&open).filter(|&(&mends, &open)| mends && open).count()
            };
            let useful = self.all.iter().filter(|helper| worth(helper) > 0);
            let fitting = useful.filter_map(|helper| Some((helper, mutant.with(&helper.mutant)?)));
            let best = fitting.rev().max_by_key(|(helper, _)| worth(helper));
            let Some((helper, together)) = best else { break };
            mutant = together;
            helpers_of_edits.resize(mutant.edits.len(), helper);
            for (open, mends) in open.iter_mut().zip(&helper.mends) {
                *open &= !mends;
            }
        }
        let left = self.flaws_of(&open);
        let mut flaws = self.flaws_of(&vec![true; open.len()]);
        flaws.retain(|flaw| !left.contains(flaw));
        let is_complete = !mutant.edits.is_empty() && !open.contains(&true);
        let own_flaws = |helper: &&Helper| self.own_flaws(helper, &helpers_of_edits);
        let flaws_of_edits = helpers_of_edits.iter().map(own_flaws).collect();
        Cover { mutant, flaws, is_complete, flaws_of_edits }
    }

    /// The flaws that it helps with. It may put a case right by chance, so those do not count that
    /// only another of the `chosen` mends whole.
    fn own_flaws(&self, helper: &Helper, chosen: &[&Helper]) -> Vec<usize> {
        let mends_whole = |one: &Helper, flaw: usize| {
            self.cases.iter().zip(&one.mends).all(|(&of, &mends)| mends || of != Some(flaw))
        };
        let mut flaws = self.flaws_of(&helper.mends);
        flaws.retain(|&flaw| {
            mends_whole(helper, flaw) || !chosen.iter().any(|other| mends_whole(other, flaw))
        });
        flaws
    }

    /// The flaws of the chosen cases, in order.
    fn flaws_of(&self, chosen: &[bool]) -> Vec<usize> {
        let cases = self.cases.iter().zip(chosen).filter(|&(_, &is_chosen)| is_chosen);
        let mut flaws: Vec<_> = cases.filter_map(|(&flaw, _)| flaw).collect();
        flaws.sort_unstable();
        flaws.dedup();
        flaws
    }

    /// An edit that mends only a part of a flaw could be right or wrong, so it stops counting.
    pub fn keep_to_whole_flaws(&mut self) {
        let mended = self.cover().flaws;
        for helper in &mut self.all {
            for (mends, flaw) in helper.mends.iter_mut().zip(&self.cases) {
                *mends &= flaw.is_some_and(|flaw| mended.contains(&flaw));
            }
        }
    }

    /// If this cover, which failed its proof, would be chosen again, its last helper is dropped.
    pub fn rule_out(&mut self, failed: &Cover) {
        let next = self.cover();
        if next.mutant.splices() != failed.mutant.splices() || next.flaws != failed.flaws {
            return;
        }
        let is_last = |helper: &Helper| {
            let own = &helper.mutant.edits;
            let last = failed.mutant.edits.iter().rev().take(own.len());
            own.len() == last.len() && own.iter().rev().zip(last).all(|(a, b)| Rc::ptr_eq(a, b))
        };
        self.all.retain(|helper| !is_last(helper));
    }
}

impl Cover {
    /// A line for each different thing that it does.
    pub fn lines(&self, original: &Source, finding: impl Fn(Change) -> Finding) -> Vec<Line> {
        let edited = self.mutant.text(original);
        let mut lines = Vec::new();
        for (edit, flaws) in self.mutant.edits.iter().zip(&self.flaws_of_edits) {
            for splice in &edit.splices {
                let change = Change {
                    from: original.text[splice.span.clone()].trim().into(),
                    to: splice.text.trim().into(),
                    rule: edit.rule,
                    rank: edit.rank.clone(),
                    edited: edited.clone(),
                };
                let finding = finding(change);
                lines.push(Line { line: splice.line, flaws: flaws.clone(), finding });
            }
        }
        lines.sort_by_key(|found| found.line);
        lines.dedup();
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::locate::{Edit, Odds};
    use crate::rewrite::Splice;

    /// Two flaws have two cases each. A row is the byte that an edit changes, and the cases it mends.
    fn helpers(rows: &[(usize, &str)]) -> Helpers {
        let mut helpers = Helpers::new(vec![Some(0), Some(0), Some(1), Some(1)]);
        for (line, &(byte, mends)) in rows.iter().enumerate() {
            let splice = Splice { span: byte..byte + 1, text: String::new(), line };
            let mutant = Mutant::of(Edit::new(Odds::Likely, [splice]));
            let mends = mends.chars().map(|sign| sign == 'x').collect();
            helpers.extend(vec![Helper { mutant, mends }]);
        }
        helpers
    }

    /// The rows that are chosen, and the flaws that they mend.
    fn chosen(helpers: &Helpers) -> (Vec<usize>, Vec<usize>) {
        let cover = helpers.cover();
        (cover.mutant.edits.iter().map(|edit| edit.splices[0].line).collect(), cover.flaws)
    }

    #[test]
    fn the_fewest_and_likeliest_edits_that_fit_together_are_chosen() {
        for (rows, expected, flaws) in [
            (&[(0, "xx.."), (1, "xxxx"), (2, "xxxx")][..], vec![1], vec![0, 1]),
            (&[(0, "xx.."), (1, "xx.."), (2, "..xx")], vec![0, 2], vec![0, 1]),
            (&[(0, "xx.."), (0, "..xx"), (1, "..x.")], vec![0, 2], vec![0]),
            (&[], vec![], vec![]),
        ] {
            assert_eq!(chosen(&helpers(rows)), (expected, flaws), "{rows:?}");
        }
    }

    #[test]
    fn an_edit_is_not_told_under_a_flaw_that_another_mends() {
        let cover = helpers(&[(0, "xxx."), (1, "..xx")]).cover();
        assert_eq!(cover.flaws_of_edits, [[0], [1]]);
    }

    #[test]
    fn an_edit_for_half_a_flaw_is_not_offered() {
        let mut helpers = helpers(&[(0, "xx.."), (1, "..x.")]);
        helpers.keep_to_whole_flaws();
        assert_eq!(chosen(&helpers), (vec![0], vec![0]));
    }

    #[test]
    fn a_cover_that_failed_is_not_chosen_again() {
        let mut helpers = helpers(&[(0, "xx.."), (1, "..xx"), (2, "..xx")]);
        helpers.rule_out(&helpers.cover());
        assert_eq!(chosen(&helpers), (vec![0, 2], vec![0, 1]));
    }
}
