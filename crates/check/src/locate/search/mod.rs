//! Tries edits, likeliest first, until a mutant with some of them is proved to mend the program.
//!
//! ```text
//! queue → a batch of mutants → screen → helpers → those that together mend every case → proof
//! ```
//!
//! A [`Tester`] does the screening and the proof: on scenes if the program is steered, and
//! otherwise on whole inputs.

mod by_runs;
mod by_scenes;
mod disabling;
mod helpers;
mod mutant;
mod proof;
mod queue;
mod quick_test;
mod scenes;
#[cfg(test)]
mod tests;

pub use by_runs::ByRuns;
pub use by_scenes::ByScenes;
pub use helpers::Helper;
pub use mutant::Mutant;
pub use scenes::Scenes;

use super::{Edit, Extent, Finding, Located, Patch};
use crate::source::Source;
use crate::{Activity, Observer, Progress};
use helpers::{Cover, Helpers};
use queue::Queue;

/// A batch holds a copy of the source for each mutant, so a huge source gets smaller batches.
const BATCH_BYTES: usize = 4 << 20;
/// Few mends are both unaimed and less likely than so many other edits.
const UNAIMED_EDITS: usize = 24;
/// When no mutant mends every flaw, so many that mend some are put to the proof.
const PARTIAL_PROOFS: usize = 2;

/// A way to tell what mutants do. A *case* is a scene, or a test, that the program fails.
pub trait Tester {
    type Error;

    /// The search ends after so many proofs.
    const MOST_PROOFS: usize;

    /// For each case, the index of its flaw if that is known.
    fn cases(&self) -> Vec<Option<usize>>;

    fn has_time(&self) -> bool;

    /// How many of the likeliest edits to try though nothing points to them. A tester to which
    /// they cost nothing tries all.
    fn unaimed_edits(&self) -> usize {
        usize::MAX
    }

    /// How many mutants to screen next. At 0 the search ends.
    fn batch_size(&self) -> usize;

    /// Tries each mutant cheaply.
    async fn screen(&mut self, batch: Vec<Mutant>) -> Result<Screened, Self::Error>;

    /// Tries one mutant thoroughly. It should mend these flaws, and may leave the others.
    async fn prove(
        &mut self,
        mutant: &Mutant,
        flaws: &[usize],
        observer: &mut dyn Observer,
    ) -> Result<Proof, Self::Error>;
}

/// A mutant that is in none of these lists is of no use.
#[derive(Default)]
pub struct Screened {
    /// These mend some cases and spoil nothing. The likeliest is first.
    pub helpers: Vec<Helper>,
    /// The tester did not get to these.
    pub untested: Vec<Mutant>,
}

pub enum Proof {
    /// It answered so many inputs, all rightly.
    Passed(usize),
    /// It puts so many scenes right and spoils none, but that is not the whole mend.
    Partial(usize),
    /// It fails scenes that screening did not play, and the tester has added those.
    NewCases,
    Failed,
}

pub struct Found {
    pub located: Located,
    /// The indices of the flaws that the edits in `located` mend.
    pub mended: Vec<usize>,
}

/// The `edits` come likeliest first.
pub async fn search<T: Tester>(
    tester: &mut T,
    source: &Source,
    edits: Vec<Edit>,
    observer: &mut dyn Observer,
) -> Result<Found, T::Error> {
    let helpers = Helpers::new(tester.cases());
    let queue = Queue::new(edits, tester.unaimed_edits());
    log::info!("{} edits are worth a try", queue.waiting());
    let mut search =
        Search { tester, source, observer, queue, helpers, batch_size: 0, tried: 0, proofs: 0 };
    if let Some(found) = search.mend_all().await? {
        return Ok(found);
    }
    if let Some(found) = search.mend_some().await? {
        return Ok(found);
    }
    let located = Located { lines: Vec::new(), extent: search.extent(), watched: None };
    Ok(Found { located, mended: Vec::new() })
}

struct Search<'a, T> {
    tester: &'a mut T,
    source: &'a Source,
    observer: &'a mut dyn Observer,
    queue: Queue,
    helpers: Helpers,
    /// That of the largest batch so far.
    batch_size: usize,
    tried: usize,
    proofs: usize,
}

impl<T: Tester> Search<'_, T> {
    async fn mend_all(&mut self) -> Result<Option<Found>, T::Error> {
        while self.tester.has_time() && self.proofs < T::MOST_PROOFS {
            let total = self.tried + self.queue.waiting();
            let fitting = BATCH_BYTES.div_ceil(self.source.text.len() + 1);
            let batch = self.queue.take(self.tester.batch_size().min(fitting));
            if batch.is_empty() {
                break;
            }
            self.observer.progress(Progress::counted(Activity::TryingEdits, self.tried, total));
            self.batch_size = self.batch_size.max(batch.len());
            self.tried += self.screen(batch).await?;
            while self.proofs < T::MOST_PROOFS && self.helpers.cover().is_complete {
                if let Some(found) = self.prove(self.helpers.cover()).await? {
                    return Ok(Some(found));
                }
            }
        }
        Ok(None)
    }

    async fn mend_some(&mut self) -> Result<Option<Found>, T::Error> {
        for _ in 0..PARTIAL_PROOFS {
            self.helpers.keep_to_whole_flaws();
            let cover = self.helpers.cover();
            if cover.flaws.is_empty() || cover.is_complete {
                break;
            }
            if let Some(found) = self.prove(cover).await? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// Returns how many of the mutants were tried.
    async fn screen(&mut self, batch: Vec<Mutant>) -> Result<usize, T::Error> {
        let size = batch.len();
        let Screened { helpers, untested } = self.tester.screen(batch).await?;
        let tried = size - untested.len();
        self.queue.put_back(untested);
        self.helpers.extend(helpers);
        Ok(tried)
    }

    /// If the proof fails, the helpers are left so that they give another cover.
    async fn prove(&mut self, cover: Cover) -> Result<Option<Found>, T::Error> {
        self.proofs += 1;
        match self.tester.prove(&cover.mutant, &cover.flaws, self.observer).await? {
            Proof::Passed(passed) => {
                let patch = Patch::new(self.source, &cover.mutant.text(self.source));
                let finding = |change| Finding::Edit { change, passed, patch: patch.clone() };
                let lines = cover.lines(self.source, finding);
                let located = Located { lines, extent: Extent::Mended, watched: None };
                return Ok(Some(Found { located, mended: cover.flaws }));
            }
            Proof::Partial(agreed) => {
                let lines = cover.lines(self.source, |change| Finding::Partial { change, agreed });
                let located = Located { lines, extent: self.extent(), watched: None };
                return Ok(Some(Found { located, mended: cover.flaws }));
            }
            Proof::NewCases => self.screen_helpers_again().await?,
            Proof::Failed => {}
        }
        self.helpers.rule_out(&cover);
        Ok(None)
    }

    async fn screen_helpers_again(&mut self) -> Result<(), T::Error> {
        let old = std::mem::replace(&mut self.helpers, Helpers::new(self.tester.cases()));
        for batch in old.into_mutants().chunks(self.batch_size) {
            self.screen(batch.to_vec()).await?;
        }
        Ok(())
    }

    fn extent(&self) -> Extent {
        if self.tester.has_time() { Extent::Exhausted } else { Extent::OutOfTime }
    }
}
