//! Tests the mutants of a steered program on scenes, many to a build.
//!
//! ```text
//! screen:  two scenes of each flaw → for those that put one right, more scenes
//! prove:   every scene of the survey → whole inputs
//! ```

use yut_diagnose::survey::{Scene, Survey, spread};

use super::disabling::disables_a_test;
use super::proof::{self, Answered};
use super::{Helper, Mutant, Proof, Scenes, Screened, Tester, UNAIMED_EDITS};
use crate::Observer;
use crate::driver::Steered;
use crate::judge::Machine;
use crate::locate::Case;
use crate::steer::{Dialect, Ending, ForcedCopy, Mutants, Trace};

/// Most mutants mend nothing, and so many scenes of each flaw show that.
const FIRST_SCENES: usize = 2;
/// A mutant that puts one of those right plays so many, which tells a mend from a lucky change.
const MORE_SCENES: usize = 8;

pub struct ByScenes<'a, M: Machine> {
    machine: &'a M,
    case: &'a Case<'a>,
    copy: &'a ForcedCopy<'a, M>,
    survey: &'a Survey,
    scenes: Scenes<'a>,
    /// How many mutants one build is given, and how many more are worth the wait.
    bundle_size: usize,
    mutants_left: usize,
    /// The last batch and its build, which a proof can use again.
    built: Option<(Vec<Mutant>, Mutants<'a, M>)>,
}

impl<'a, M: Machine> ByScenes<'a, M> {
    pub fn new(machine: &'a M, case: &'a Case, steered: &'a Steered<ForcedCopy<'a, M>>) -> Self {
        let Steered { copy, survey } = steered;
        let dialect = Dialect::of(case.source.language);
        Self {
            machine,
            case,
            copy,
            survey,
            scenes: Scenes::sample(survey, case.flaws(), MORE_SCENES),
            bundle_size: dialect.copies,
            mutants_left: dialect.most_edits,
            built: None,
        }
    }

    /// `None` if the mutants could not be built together, or could not play.
    async fn helpers(&mut self, batch: &[Mutant]) -> Option<Vec<Helper>> {
        let edits: Vec<_> = batch.iter().map(Mutant::splices).collect();
        let mutants = Mutants::build(self.copy, &edits).await?;

        // A mutant that breaks every play also refuses the illegal ones, so a legal one comes first.
        let mut first = Vec::from_iter(self.scenes.legal());
        first.extend(self.case.flaws().iter().flat_map(|flaw| spread(&flaw.spoilt, FIRST_SCENES)));
        let mut hopeful: Vec<_> = (0..batch.len()).collect();
        let traces = mutants.traces(&hopeful, &first).await.ok()?;
        hopeful.retain(|&index| {
            let are_right = self.are_right(&first, &traces[index]);
            are_right.first() == Some(&true) && are_right[1..].contains(&true)
        });
        log::info!("{} of {} mutants put a scene right", hopeful.len(), batch.len());

        let traces = mutants.traces(&hopeful, &self.scenes.all()).await.ok()?;
        let mut helpers = Vec::new();
        for (index, traces) in hopeful.into_iter().zip(traces) {
            let mends = self.scenes.mended_by(traces.iter().map(|trace| trace.printed));
            log::debug!("{:?} mends {mends:?}", edits[index]);
            if let Some(mends) = mends {
                helpers.push(Helper { mutant: batch[index].clone(), mends });
            }
        }
        self.built = Some((batch.to_vec(), mutants));
        Some(helpers)
    }

    async fn build(&self, mutant: &Mutant) -> Option<Mutants<'a, M>> {
        if let Some((batch, mutants)) = &self.built
            && let Some(index) = batch.iter().position(|one| one.splices() == mutant.splices())
        {
            return Some(mutants.only(index));
        }
        Mutants::build(self.copy, &[mutant.splices()]).await
    }

    fn are_right(&self, scenes: &[&Scene], traces: &[Trace]) -> Vec<bool> {
        let played = scenes.iter().zip(traces);
        played.map(|(scene, trace)| self.survey.is_right(scene, trace.printed)).collect()
    }

    /// A crash passes for the refusal of an illegal play, so the scenes alone would not object.
    fn brings_a_crash(&self, scenes: &[&Scene], traces: &[Trace]) -> bool {
        let crashes = |trace: &Trace| trace.ending() == Ending::Crashed;
        let did_crash = |scene: &Scene| self.copy.traces.get(scene).is_some_and(crashes);
        scenes.iter().zip(traces).any(|(scene, trace)| crashes(trace) && !did_crash(scene))
    }

    /// From now on mutants are also screened on some of these scenes.
    fn learn_from(&mut self, spoilt: Vec<&'a Scene>) {
        let (was_right, mut was_wrong): (Vec<_>, Vec<_>) =
            spoilt.into_iter().partition(|scene| self.survey.was_right(scene));
        was_wrong.retain(|scene| self.case.flaws().iter().any(|flaw| flaw.spoilt.contains(scene)));
        for scene in spread(&was_right, FIRST_SCENES).chain(spread(&was_wrong, FIRST_SCENES)) {
            self.scenes.add(scene);
        }
    }
}

/// The first mutant's trace of each scene, unless it could not play them all.
async fn all_traces<M: Machine>(mutant: &Mutants<'_, M>, scenes: &[&Scene]) -> Option<Vec<Trace>> {
    let traces = mutant.traces(&[0], scenes).await.ok()?.pop()?;
    (traces.len() == scenes.len()).then_some(traces)
}

impl<M: Machine> Tester for ByScenes<'_, M> {
    type Error = M::Error;

    /// Each proof costs a build and a whole survey.
    const MOST_PROOFS: usize = 4;

    fn cases(&self) -> Vec<Option<usize>> {
        self.scenes.cases()
    }

    fn has_time(&self) -> bool {
        self.case.budget(self.machine).has_time()
    }

    fn unaimed_edits(&self) -> usize {
        UNAIMED_EDITS
    }

    fn batch_size(&self) -> usize {
        self.bundle_size.min(self.mutants_left)
    }

    async fn screen(&mut self, batch: Vec<Mutant>) -> Result<Screened, M::Error> {
        let helpers = self.helpers(&batch).await;
        if helpers.is_none() && self.bundle_size > 1 {
            // Some programs do not bear being bundled, as C may not that is built as C++.
            // A build for each is dear, so only one batch more is tried.
            self.mutants_left = self.bundle_size;
            self.bundle_size = 1;
            return Ok(Screened { untested: batch, ..Screened::default() });
        }
        self.mutants_left = self.mutants_left.saturating_sub(batch.len());
        Ok(Screened { helpers: helpers.unwrap_or_default(), ..Screened::default() })
    }

    async fn prove(
        &mut self,
        mutant: &Mutant,
        flaws: &[usize],
        observer: &mut dyn Observer,
    ) -> Result<Proof, M::Error> {
        let Self { machine, case, survey, .. } = *self;
        let mended: Vec<_> = flaws.iter().map(|&flaw| &case.flaws()[flaw]).collect();
        let Some(mut copy) = self.build(mutant).await else {
            return Ok(Proof::Failed);
        };
        let due = survey.right_without(case.catalogue, &mended);
        let Some(traces) = all_traces(&copy, &due).await else { return Ok(Proof::Failed) };
        let played = due.iter().zip(self.are_right(&due, &traces));
        let spoilt: Vec<_> =
            played.filter(|(_, is_right)| !is_right).map(|(&one, _)| one).collect();
        log::info!("{:?} leaves {} scenes wrong", mutant.splices(), spoilt.len());
        if !spoilt.is_empty() {
            self.learn_from(spoilt);
            return Ok(Proof::NewCases);
        }
        // A test that prunes rightly never does so in these scenes, which have no rival play.
        let is_of_pairs = mended.iter().any(|flaw| flaw.scene.decoy.is_some());
        if !is_of_pairs && disables_a_test(case.source, &mutant.text(case.source), &traces) {
            return Ok(Proof::Failed);
        }
        // Only whole runs can vouch for an edit of the search, since a few pairs may come right
        // by skipping an undo. Nothing vouches for one whose scenes all have another flaw too.
        let agreed = due.iter().filter(|scene| !survey.was_right(scene)).count();
        let is_shown = !is_of_pairs && agreed > 0 && !self.brings_a_crash(&due, &traces);
        let partial = if is_shown { Proof::Partial(agreed) } else { Proof::Failed };
        if mended.len() < case.flaws().len() {
            return Ok(partial);
        }

        let only_removes = mutant.splices().iter().all(|splice| splice.text.is_empty());
        let doubts = case.catalogue.doubts(survey, &mended, &mut copy, only_removes).await;
        Ok(match proof::ask(machine, case, mutant, Some(&doubts), observer).await? {
            Answered::Rightly(inputs) => Proof::Passed(inputs),
            // The scenes are right now, so this is a bug that they do not show.
            Answered::Wrongly(_) if doubts.is_empty() => partial,
            Answered::Wrongly(_) | Answered::NotAtAll(_) | Answered::TooFew => Proof::Failed,
        })
    }
}
