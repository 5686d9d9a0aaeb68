//! Edited copies of a steered program, which are built together and play scenes as it does.

use yut_diagnose::survey::{Decoys, Printed, Scene, ScenePlayer};

use super::assemble::assemble;
use super::runner::{ForcedPlay, Runner};
use super::{ForcedCopy, Forcing, NotSteered, Trace};
use crate::judge::{Machine, build_together};
use crate::rewrite::{Splice, spliced};
use crate::source::with_line_feeds;

pub struct Mutants<'a, M: Machine> {
    runner: Runner<'a, M>,
    /// For each mutant that compiled, its index in the build and the way to force it.
    copies: Vec<Option<(usize, Forcing)>>,
}

impl<'a, M: Machine> Mutants<'a, M> {
    /// Builds one mutant for each list of splices. `None` if they cannot be built together.
    pub async fn build(original: &ForcedCopy<'a, M>, edits: &[Vec<&Splice>]) -> Option<Self> {
        let ForcedCopy { source, forcing, runner, .. } = original;
        let text = with_line_feeds(&source.text);
        let texts = edits.iter().map(|splices| spliced(&text, splices.iter().copied()));
        let bundle = |texts: &[String]| assemble(source, texts, forcing.piece_order);
        let built = build_together(runner.machine, texts.collect(), bundle).await?;

        let mut copies = vec![None; edits.len()];
        for (copy, mutant) in built.kept.into_iter().enumerate() {
            copies[mutant] = forcing.after(&text, &edits[mutant]).map(|forcing| (copy, forcing));
        }
        Some(Self { runner: runner.after_survey(built.program.into()), copies })
    }

    /// The same build, with one of its mutants as the first and only one.
    pub fn only(&self, mutant: usize) -> Self {
        let runner = self.runner.after_survey(self.runner.program.clone());
        Self { runner, copies: vec![self.copies[mutant]] }
    }

    /// The traces of each of the `chosen` mutants. One that did not compile has none.
    pub async fn traces(
        &self,
        chosen: &[usize],
        scenes: &[&Scene],
    ) -> Result<Vec<Vec<Trace>>, NotSteered> {
        let mut plays = Vec::new();
        for (copy, forcing) in chosen.iter().filter_map(|&mutant| self.copies[mutant]) {
            plays.extend(ForcedPlay::each(copy, forcing, scenes.iter().copied()));
        }
        let mut traces = self.runner.play(&plays, self.runner.machine.jobs()).await?.into_iter();
        let mut by_mutant = Vec::new();
        for &mutant in chosen {
            let count = if self.copies[mutant].is_some() { scenes.len() } else { 0 };
            by_mutant.push(traces.by_ref().take(count).collect());
        }
        Ok(by_mutant)
    }
}

/// The first mutant plays.
impl<M: Machine> ScenePlayer for Mutants<'_, M> {
    type Error = NotSteered;

    async fn play(&mut self, scenes: &[Scene]) -> Result<Vec<Printed>, NotSteered> {
        let (copy, forcing) = self.copies[0].ok_or(NotSteered::CopyDoesNotBuild)?;
        let plays = ForcedPlay::each(copy, forcing, scenes);
        let traces = self.runner.play(&plays, self.runner.machine.jobs()).await?;
        Ok(traces.iter().map(|trace| trace.printed).collect())
    }

    fn decoys(&self) -> Decoys {
        self.copies[0].map_or(Decoys::None, |(_, forcing)| forcing.decoys())
    }
}
