//! The lines of edits that put the scenes of a flaw right.
//!
//! One edit that does not compile would spoil the learner's whole file, so only numbers and
//! comparisons are edited. No whole run proves such an edit, so only its line is told.

use std::convert::Infallible;

use yut_diagnose::survey::{Flaw, Printed, Survey};
use yut_diagnose::{Catalogue, Failure};

use super::record::Record;
use super::script::Request;
use crate::Observer;
use crate::locate::search::{Found, Helper, Mutant, Proof, Scenes, Screened, Tester, search};
use crate::locate::{Edit, Finding, Hints, Line, Odds, Role, candidates};
use crate::outline::Outline;
use crate::source::Source;

/// Each mutant is a copy of the program in a file that the learner pastes, so there are few.
const MUTANTS: usize = 30;
const SCENES_OF_A_FLAW: usize = 6;

pub struct Case<'a> {
    pub catalogue: &'a Catalogue,
    pub source: &'a Source,
    pub record: &'a Record,
    pub survey: &'a Survey,
    pub failure: &'a Failure,
    pub flaws: &'a [Flaw],
}

impl Case<'_> {
    /// Asks for mutants, with the edits near the `traced` lines first.
    pub fn ask(&self, outline: &Outline, traced: &[Line], missing: &mut Request) {
        let game = self.catalogue.game();
        let mut hints = Hints::of_failure(self.failure, self.flaws, game.board());
        hints.traced_lines.extend(traced.iter().map(|line| line.line));
        let mut edits = candidates(outline, game, &hints, &|| true);
        edits.retain(|edit| {
            edit.splices.iter().all(|one| outline.surely_compiles_with(&one.span, &one.text))
        });
        missing.edits = edits.into_iter().take(MUTANTS).map(|edit| edit.splices).collect();
        let scenes = Scenes::sample(self.survey, self.flaws, SCENES_OF_A_FLAW);
        missing.trials = scenes.all().into_iter().cloned().collect();
    }

    /// A line for each flaw that some mutant has mended.
    pub async fn lines(&self) -> Vec<Line> {
        let found = self.search().await;
        let mut lines = Vec::new();
        for flaw in (0..self.flaws.len()).filter(|flaw| found.mended.contains(flaw)) {
            if let Some(edited) = found.located.lines.iter().find(|line| line.flaws.contains(&flaw))
            {
                let finding = Finding::Place { role: Role::Mends, values: Vec::new() };
                lines.push(Line { line: edited.line, flaws: vec![flaw], finding });
            }
        }
        lines
    }

    async fn search(&self) -> Found {
        let record = self.record;
        let mut scenes = Scenes::none(self.survey, self.flaws);
        for scene in &record.trials {
            scenes.add(scene);
        }
        // They are in order already, so their odds do not matter.
        let edits =
            record.mutants.iter().map(|(splices, _)| Edit::new(Odds::Likely, splices.clone()));
        let mut tester = ByRecord { record, scenes };
        let Ok(found) = search(&mut tester, self.source, edits.collect(), &mut ()).await;
        found
    }
}

/// Tests mutants by what they printed in the second round.
struct ByRecord<'a> {
    record: &'a Record,
    scenes: Scenes<'a>,
}

impl ByRecord<'_> {
    fn printed(&self, mutant: &Mutant) -> Option<Vec<Printed>> {
        let Record { mutants, trials, .. } = self.record;
        let (_, printed) = mutants.iter().find(|(edit, _)| edit.iter().eq(mutant.splices()))?;
        let of_scene = |scene| Some(printed[trials.iter().position(|trial| trial == scene)?]);
        self.scenes.all().into_iter().map(of_scene).collect()
    }
}

impl Tester for ByRecord<'_> {
    type Error = Infallible;

    const MOST_PROOFS: usize = 1;

    fn cases(&self) -> Vec<Option<usize>> {
        self.scenes.cases()
    }

    fn has_time(&self) -> bool {
        true
    }

    fn batch_size(&self) -> usize {
        MUTANTS
    }

    async fn screen(&mut self, batch: Vec<Mutant>) -> Result<Screened, Infallible> {
        let mut screened = Screened::default();
        for mutant in batch {
            if let Some(mends) = self.printed(&mutant).and_then(|all| self.scenes.mended_by(all)) {
                screened.helpers.push(Helper { mutant, mends });
            }
        }
        Ok(screened)
    }

    /// No round is left in which to run anything more.
    async fn prove(
        &mut self,
        _: &Mutant,
        _: &[usize],
        _: &mut dyn Observer,
    ) -> Result<Proof, Infallible> {
        Ok(Proof::Partial(self.record.trials.len()))
    }
}
