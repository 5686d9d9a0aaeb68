//! A copy that takes notes while it plays, and the openings by which a program's own play is found.

use yut_diagnose::survey::Scene;

use super::assemble::{Additions, assemble_recording};
use super::runner::{ForcedPlay, Runner};
use super::{ForcedCopy, Forcing, NotSteered, Trace};
use crate::budget::Budget;
use crate::judge::{Built, Limits, Machine, Recipe, Workarounds};
use crate::source::Source;

pub struct RecordingCopy<'a, M: Machine> {
    runner: Runner<'a, M>,
    forcing: Forcing,
}

impl<'a, M: Machine> RecordingCopy<'a, M> {
    /// An error has the lines of the copy at which the compiler found fault, if that is why.
    pub async fn build(
        machine: &'a M,
        source: &Source,
        notes: &Additions,
        forcing: Forcing,
        workarounds: &Workarounds,
        limits: Limits,
    ) -> Result<Self, Vec<String>> {
        let bundle = assemble_recording(source, notes, forcing.piece_order).ok_or(Vec::new())?;
        log::trace!("the recording copy:\n{}", bundle.source.text);
        match machine.build(&bundle.source, Recipe::Draft).await {
            Ok(Built::Program(program)) => {
                let time = Budget::new(machine).for_mutants();
                let workarounds = workarounds.clone();
                let runner = Runner { machine, program: program.into(), workarounds, limits, time };
                Ok(Self { runner, forcing })
            }
            Ok(Built::Failed(compiler)) => {
                log::info!("the recording copy does not build: {:.2000}", compiler.stderr);
                let lines: Vec<_> = bundle.source.text.lines().collect();
                let cited = bundle.cited(&compiler).into_iter();
                Err(cited.filter_map(|line| Some(lines.get(line - 1)?.to_string())).collect())
            }
            _ => Err(Vec::new()),
        }
    }

    /// With `held`, the scenes are played as [openings](Forcing::plan_of_opening).
    pub async fn play(
        &self,
        scenes: Vec<Scene>,
        held: Option<usize>,
    ) -> Result<Vec<(Scene, Trace)>, NotSteered> {
        let traces =
            self.runner.play(&ForcedPlay::openings(self.forcing, &scenes, held), 1).await?;
        Ok(scenes.into_iter().zip(traces).collect())
    }
}

impl<'a, M: Machine> ForcedCopy<'a, M> {
    pub fn machine(&self) -> &'a M {
        self.runner.machine
    }

    /// Holds the first `held` turns of each scene, and lets the program search through the others.
    pub async fn play_openings(
        &self,
        scenes: &[Scene],
        held: usize,
    ) -> Result<Vec<Trace>, NotSteered> {
        let plays = ForcedPlay::openings(self.forcing, scenes, Some(held));
        self.runner.after_survey(self.runner.program.clone()).play(&plays, 1).await
    }
}
