//! Finds examples: inputs that expose a target which random search would miss.
//!
//! To compare the table of all answers of a mistaken game with the true one gives examples, or
//! proves the game harmless. Where a table for each target costs too much, a [`Pool`] is searched
//! first.

use rayon::prelude::*;

use super::{Cover, Target};
use crate::probe::pool::Pool;
use crate::truth::{Truth, Work};

/// The pool may take the budget of the search divided by this.
const POOL_DIVISOR: Work = 2;
/// Tables may take this many times the budget of the search.
const TABLE_FACTOR: Work = 4;
/// Until the search needs examples, tables may take what is left for them divided by this. At
/// first that is a quarter of the budget of the search.
const EARLY_DIVISOR: Work = 4 * TABLE_FACTOR;
/// If not every target can have a table, some get one only if this many are affordable.
const FEWEST_TABLES: Work = 150;
/// This many tables are compared side by side, and then the harmless targets are dropped.
const TABLES_AT_ONCE: usize = 2;

/// The budget for comparing tables.
pub struct Tables {
    work: Work,
    work_left: Work,
}

impl Tables {
    pub fn beside_search(search_work: Work) -> Self {
        let work = TABLE_FACTOR * search_work;
        Self { work, work_left: work }
    }

    /// What one table may take if each of so many targets is to have one.
    fn share_of_each(&self, targets: usize) -> Work {
        self.work_left / targets.max(1) as Work
    }

    /// What one table may take if only some targets are to have one.
    fn share_of_some(&self) -> Work {
        (self.work / FEWEST_TABLES).min(self.work_left / TABLES_AT_ONCE as Work)
    }
}

impl Cover<'_> {
    /// Looks in a pool for examples for the heaviest targets, unless each target can have a table.
    pub(super) fn search_pool(&mut self) {
        let budget = self.tables.share_of_each(self.left.len());
        if self.truth.work_per_table(budget).is_some() {
            return;
        }
        let solves = self.work / POOL_DIVISOR / self.truth.work_per_input;
        let pool = Pool::new(&self.right, &mut self.mix, solves);
        self.left.par_iter_mut().take(Pool::GAMES).for_each(|target| {
            if target.examples.is_some() {
                return;
            }
            let found = pool.examples(&target.contrast(self.truth, &self.right));
            if !found.is_empty() {
                target.examples = Some(found);
            }
        });
    }

    /// Compares the tables of a few targets, drops the harmless ones, and says how many it
    /// compared. Until the search `needs_examples`, it takes only misread rules.
    pub(super) fn compare_tables(&mut self, needs_examples: bool) -> usize {
        let is_wanted =
            |target: &Target| target.examples.is_none() && (needs_examples || !target.has_slip());
        let wanted = self.left.iter().filter(|target| is_wanted(target)).count();
        let budget = self.budget_per_table(wanted, needs_examples);
        let Some(work_per_table) = self.truth.work_per_table(budget) else { return 0 };

        let spacing = wanted.div_ceil(TABLES_AT_ONCE).max(1);
        let chosen: Vec<_> =
            self.left.iter_mut().filter(|target| is_wanted(target)).step_by(spacing).collect();
        let compared = chosen.len();
        self.tables.work_left -= compared as Work * work_per_table;
        chosen.into_par_iter().for_each(|target| target.compare_table(self.truth));
        self.left.retain(|target| !target.is_harmless);
        compared
    }

    fn budget_per_table(&self, wanted: usize, needs_examples: bool) -> Work {
        let share = self.tables.share_of_each(wanted);
        if !needs_examples {
            return share / EARLY_DIVISOR;
        }
        if self.has_examples() {
            return share;
        }
        // Examples for all targets give the shortest list. Failing that, the examples of a few
        // expose many other targets too.
        share.max(self.tables.share_of_some())
    }
}

impl Target {
    fn has_slip(&self) -> bool {
        self.mistakes.iter().any(|mistake| mistake.is_slip())
    }

    fn compare_table(&mut self, truth: &Truth) {
        match truth.errors_of(&truth.believing(&self.mistakes)) {
            Ok(errors) => {
                self.is_harmless = errors.count + errors.void == 0;
                self.examples = Some(errors.examples);
            }
            // An empty list keeps a table that is too large from being tried again.
            Err(_) => self.examples = Some(Vec::new()),
        }
    }
}
