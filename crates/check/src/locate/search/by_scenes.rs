//! The search for a program that can be steered. Edits are tried on scenes, many to a build.
//!
//! ```text
//! a batch of edits → a few scenes of each flaw → those that put one right → more scenes
//!                  → the likeliest edits that leave no flaw → a whole survey → the proof
//! ```

use std::rc::Rc;

use yut_diagnose::survey::{Flaw, Scene, Survey, spread};

use super::mutant::Mutant;
use super::proof::{Proof, prove};
use crate::judge::Machine;
use crate::locate::edits::Edit;
use crate::locate::{Case, Extent, Finding, Located};
use crate::steer::{Dialect, ForcedCopy, Trace};
use crate::{Activity, Observer, Progress};

/// Scenes of each flaw that every edit plays, and that one plays which has put any of those right.
const FIRST_SCENES: usize = 2;
const MORE_SCENES: usize = 8;
/// Scenes that the program plays rightly, and that an edit must leave so.
const RIGHT_SCENES: usize = 24;
/// Edits that are made together, and sets of them that get a whole survey.
const MOST_EDITS: usize = 5;
const MOST_SURVEYS: usize = 4;
const PARTIAL_SURVEYS: usize = 2;
/// Once the edits so far are for some flaws, it looks this much further for the others.
const FURTHER_BATCHES: usize = 1;

/// An edit that has spoilt no scene.
struct Helper {
    edit: Rc<Edit>,
    /// For each of the wrong scenes, whether it puts it right.
    mends: Vec<bool>,
}

struct Search<'a, M: Machine> {
    case: &'a Case<'a>,
    steering: &'a ForcedCopy<'a, M>,
    survey: &'a Survey,
    flaws: &'a [Flaw],
    /// Each with the index of its flaw.
    wrong: Vec<(usize, &'a Scene)>,
    right: Vec<&'a Scene>,
    /// The likeliest first.
    helpers: Vec<Helper>,
    surveys: usize,
}

/// What is found, and the indices of the flaws that it mends.
pub async fn mend<M: Machine>(
    case: &Case<'_>,
    (steering, survey): &(ForcedCopy<'_, M>, Survey),
    mut edits: Vec<Edit>,
    observer: &mut dyn Observer,
) -> Result<(Located, Vec<usize>), M::Error> {
    let flaws = case.flaws;
    let wrong = flaws
        .iter()
        .enumerate()
        .flat_map(|(nth, flaw)| spread(&flaw.spoilt, MORE_SCENES).map(move |scene| (nth, scene)));
    let right: Vec<_> = survey
        .evidence
        .iter()
        .filter(|(scene, printed)| survey.is_right(scene, *printed))
        .map(|(scene, _)| scene)
        .collect();
    let right = spread(&right, RIGHT_SCENES).copied().collect();
    let mut search = Search {
        case,
        steering,
        survey,
        flaws,
        wrong: wrong.collect(),
        right,
        helpers: Vec::new(),
        surveys: 0,
    };

    let (machine, dialect) = (steering.runner.machine, Dialect::of(case.source.language));
    edits.truncate(dialect.most_edits);
    let (total, mut waiting): (_, Vec<_>) = (edits.len(), edits.into_iter().map(Rc::new).collect());
    let (mut size, mut idle) = (dialect.copies, 0);
    while !waiting.is_empty()
        && !machine.time_left().is_zero()
        && search.surveys < MOST_SURVEYS
        && idle <= FURTHER_BATCHES * dialect.copies
    {
        observer.progress(Progress::counted(Activity::TryingEdits, total - waiting.len(), total));
        let (batch, known) =
            (next_batch(&mut waiting, size), search.mended(&search.chosen()).len());
        if search.sift(&batch).await.is_none() && size > 1 {
            // Some programs do not bear being bundled, as C may not that is built as C++.
            waiting.splice(..0, batch);
            waiting.truncate(dialect.copies);
            size = 1;
        } else if known > 0 {
            idle += batch.len();
        }
        while search.surveys < MOST_SURVEYS && search.mended(&search.chosen()).len() == flaws.len()
        {
            let Some((mutant, doubts)) = search.surveyed().await else { continue };
            let (has_doubts, all) = (!doubts.is_empty(), (0..flaws.len()).collect());
            match prove(machine, case, &mutant, Some(doubts), observer).await? {
                Proof::Passed(passed) => return Ok((mutant.mend(case.source, passed), all)),
                // The scenes are right now, so this is a bug that they do not show.
                Proof::Failed { .. } if !has_doubts => {
                    return Ok((
                        search.partial(&mutant, Extent::Exhausted(total - waiting.len())),
                        all,
                    ));
                }
                Proof::Failed { .. } | Proof::Unfinished => search.drop_last(&mutant),
            }
        }
    }

    let tried = total - waiting.len();
    let extent = if machine.time_left().is_zero() {
        Extent::OutOfTime(tried)
    } else {
        Extent::Exhausted(tried)
    };
    for _ in 0..PARTIAL_SURVEYS {
        // An edit that is for no whole flaw could be right or wrong.
        let mended = search.mended(&search.chosen());
        for (scene, _) in
            search.wrong.iter().enumerate().filter(|(_, (flaw, _))| !mended.contains(flaw))
        {
            search.helpers.iter_mut().for_each(|helper| helper.mends[scene] = false);
        }
        if (1..flaws.len()).contains(&mended.len())
            && let Some((mutant, _)) = search.surveyed().await
        {
            return Ok((search.partial(&mutant, extent), mended));
        }
    }
    Ok((Located { lines: Vec::new(), extent }, Vec::new()))
}

/// The likeliest edits, each after any that removes the code which it changes. If both mend the
/// program, the change has only disabled that code.
fn next_batch(waiting: &mut Vec<Rc<Edit>>, size: usize) -> Vec<Rc<Edit>> {
    let mut batch = Vec::new();
    while batch.len() < size && !waiting.is_empty() {
        let next = waiting.remove(0);
        batch.extend(waiting.extract_if(.., |other| size > 1 && other.removes(&next)));
        batch.push(next);
    }
    batch
}

impl<'a, M: Machine> Search<'a, M> {
    /// Keeps the edits that help. `None` if they could not be built together.
    async fn sift(&mut self, batch: &[Rc<Edit>]) -> Option<()> {
        let jobs = self.steering.runner.machine.jobs();
        let edited = self
            .steering
            .edited(&batch.iter().map(|edit| edit.splices.iter().collect()).collect::<Vec<_>>())
            .await?;
        let first = self.flaws.iter().flat_map(|flaw| spread(&flaw.spoilt, FIRST_SCENES));
        let (first, all): (Vec<_>, Vec<_>) = (first.collect(), (0..batch.len()).collect());
        let are_right = |scenes: &[&Scene], traces: &[Trace]| -> Vec<_> {
            scenes
                .iter()
                .zip(traces)
                .map(|(scene, take)| self.survey.is_right(scene, take.printed))
                .collect()
        };
        // An edit that breaks every play also refuses the illegal ones.
        let legal = self.right.iter().copied().find(|scene| self.survey.illegal(scene).is_none());
        let first: Vec<_> = legal.into_iter().chain(first).collect();
        let traces = edited.play(&all, &first, jobs).await?;
        let helps = |&nth: &usize| matches!(&are_right(&first, &traces[nth])[..], [true, mended @ ..] if mended.contains(&true));
        let hopeful: Vec<_> = all.into_iter().filter(helps).collect();

        log::info!("{} of {} edits put a scene right", hopeful.len(), batch.len());
        let scenes: Vec<_> =
            self.wrong.iter().map(|&(_, scene)| scene).chain(self.right.iter().copied()).collect();
        for (&nth, traces) in hopeful.iter().zip(edited.play(&hopeful, &scenes, jobs).await?) {
            let mut mends = are_right(&scenes, &traces);
            let spares_the_rest = !mends.split_off(self.wrong.len()).contains(&false);
            log::debug!(
                "{} {:?}: mends {mends:?}, spares the rest: {spares_the_rest}",
                batch[nth].rule,
                batch[nth].splices
            );
            self.helpers
                .extend(spares_the_rest.then(|| Helper { edit: batch[nth].clone(), mends }));
        }
        Some(())
    }

    /// Edits that fit together, each time the first that puts the most further scenes right.
    fn chosen(&self) -> Vec<&Helper> {
        let mut chosen: Vec<&Helper> = Vec::new();
        while chosen.len() < MOST_EDITS {
            let is_new = |scene: usize| chosen.iter().all(|helper| !helper.mends[scene]);
            let worth = |helper: &&Helper| {
                (0..self.wrong.len()).filter(|&scene| helper.mends[scene] && is_new(scene)).count()
            };
            let fits = |helper: &&Helper| {
                Mutant::of(
                    &self.case.source.text,
                    chosen.iter().chain([helper]).map(|one| one.edit.clone()).collect(),
                )
                .is_some()
            };
            let best = self
                .helpers
                .iter()
                .rev()
                .filter(|helper| worth(helper) > 0)
                .filter(fits)
                .max_by_key(worth);
            let Some(best) = best else { break };
            chosen.push(best);
        }
        chosen
    }

    /// The flaws whose scenes these edits all put right.
    fn mended(&self, chosen: &[&Helper]) -> Vec<usize> {
        let is_right = |(scene, _): (usize, _)| chosen.iter().any(|helper| helper.mends[scene]);
        (0..self.flaws.len())
            .filter(|&nth| {
                self.wrong.iter().enumerate().filter(|(_, (flaw, _))| *flaw == nth).all(is_right)
            })
            .collect()
    }

    /// The chosen edits, and inputs on which they could still be wrong, if a whole survey finds
    /// their flaws gone and nothing new. If not, what it finds is held against all the helpers.
    async fn surveyed(&mut self) -> Option<(Mutant, Vec<Vec<u8>>)> {
        let (chosen, Self { case, steering, survey, .. }) = (self.chosen(), &*self);
        let mutant = Mutant::of(
            &case.source.text,
            chosen.iter().map(|helper| helper.edit.clone()).collect(),
        )
        .expect("chosen edits fit together");
        let helps = |helper: &Helper, nth| {
            self.wrong.iter().zip(&helper.mends).any(|(&(flaw, _), &mends)| mends && flaw == nth)
        };
        let flaws = chosen
            .iter()
            .map(|helper| (0..self.flaws.len()).filter(|&nth| helps(helper, nth)).collect());
        let mutant = Mutant { flaws: flaws.collect(), ..mutant };
        let mended: Vec<_> = self.mended(&chosen).into_iter().map(|nth| &self.flaws[nth]).collect();
        let mut spoilt = Vec::new();
        if let Some(copy) = steering.edited(&[mutant.splices()]).await {
            let due = survey.right_without(case.catalogue, &mended);
            let traces = copy
                .play(&[0], &due, steering.runner.machine.jobs())
                .await
                .and_then(|mut traces| traces.pop());
            let traces = traces.filter(|traces| traces.len() == due.len());
            spoilt.extend(
                due.iter()
                    .zip(traces.iter().flatten())
                    .filter(|(scene, take)| !survey.is_right(scene, take.printed))
                    .map(|(&scene, _)| scene),
            );
            log::info!(
                "{:?} leaves {} of {} scenes wrong",
                mutant.splices(),
                spoilt.len(),
                due.len()
            );
            if traces.is_some() && spoilt.is_empty() {
                let doubts = if mended.len() == self.flaws.len() {
                    case.catalogue.doubts(survey, &mended, &copy).await
                } else {
                    Vec::new()
                };
                self.surveys += 1;
                return Some((mutant, doubts));
            }
        }
        self.surveys += 1;
        let (known, others) = (
            self.helpers.len(),
            self.helpers.iter().map(|helper| helper.edit.clone()).collect::<Vec<_>>(),
        );
        let (was_right, was_wrong): (Vec<_>, Vec<_>) =
            spoilt.into_iter().partition(|scene| self.survey.was_right(scene));
        self.right.extend(spread(&was_right, FIRST_SCENES));
        let of_flaw = |&scene: &&'a Scene| {
            Some((self.flaws.iter().position(|flaw| flaw.spoilt.contains(scene))?, scene))
        };
        let was_wrong: Vec<_> = was_wrong.iter().filter_map(of_flaw).collect();
        self.wrong.extend(spread(&was_wrong, FIRST_SCENES));
        self.helpers.clear();
        for batch in others.chunks(Dialect::of(self.case.source.language).copies) {
            self.sift(batch).await;
        }
        if self.helpers.len() == known && was_wrong.is_empty() {
            self.drop_last(&mutant);
        }
        None
    }

    fn partial(&self, mutant: &Mutant, extent: Extent) -> Located {
        let finding = |change| Finding::Partial { change, agreed: self.survey.evidence.len() };
        Located { lines: mutant.lines(self.case.source, finding), extent }
    }

    fn drop_last(&mut self, mutant: &Mutant) {
        self.helpers.retain(|helper| {
            mutant.edits.last().is_none_or(|last| !Rc::ptr_eq(last, &helper.edit))
        });
    }
}
