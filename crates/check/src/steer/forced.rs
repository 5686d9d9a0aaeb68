//! Finds the way to force an instrumented copy to a play, and then has it play scenes.

use std::collections::HashMap;

use yut_diagnose::survey::{Branches, Decoys, Printed, Scene, ScenePlayer};

use super::choice::{Tried, choose};
use super::forcing::Control;
use super::runner::{ForcedPlay, Runner};
use super::{Forcing, Instrumented, NotSteered, PieceOrder, Trace, trial};
use crate::budget::{Budget, SceneTime};
use crate::judge::{Limits, Machine, Workarounds};
use crate::source::Source;

/// One play is repeated so often to time the copy, so that the start of its process counts for little.
const TIMED_SCENES: usize = 30;

/// A copy that makes one play at a time. [`Forcing::control`] says whether that is the one it is told.
pub struct ForcedCopy<'a, M: Machine> {
    pub source: &'a Source,
    pub forcing: Forcing,
    /// The trace of each scene that it has played.
    pub traces: HashMap<Scene, Trace>,
    pub(super) runner: Runner<'a, M>,
}

impl<'a, M: Machine> ForcedCopy<'a, M> {
    pub async fn find(
        machine: &'a M,
        source: &'a Source,
        copy: &Instrumented<M>,
        workarounds: Workarounds,
        limits: Limits,
        time: SceneTime<'a>,
    ) -> Result<Self, NotSteered> {
        let runner = Runner { machine, program: copy.program.clone(), workarounds, limits, time };
        let best = best_forcing(&runner, &copy.forcings).await?;

        // Illegal plays show how the copy searches, and the repeated one how quickly.
        let illegal = trial::illegal_plays();
        let [[short, _], ..] = trial::twin_plays();
        let scenes = illegal.iter().chain([&short; TIMED_SCENES]);
        let plays = ForcedPlay::each(0, best.forcing, scenes);
        let spent_before = runner.time.spent();
        let traces = runner.play(&plays, 1).await?;
        if !runner.time.is_quick_enough(runner.time.spent() - spent_before, plays.len()) {
            return Err(NotSteered::TooSlow);
        }
        let legal: Vec<_> = best.traces.into_values().collect();
        let forcing = trial::refined(best.forcing, &legal, &traces[..illegal.len()]);
        Ok(Self { source, forcing, traces: HashMap::new(), runner })
    }
}

async fn best_forcing<M: Machine>(
    runner: &Runner<'_, M>,
    forcings: &[Forcing],
) -> Result<Tried, NotSteered> {
    let mut tried = try_in_stages(runner, forcings).await?;
    if choose(&tried).is_none_or(|best| best.forcing.control != Control::Proved) {
        let ending = tried.iter().filter(|one| one.ends());
        let shorter: Vec<_> = ending.filter_map(|one| one.forcing.without_last_turn()).collect();
        tried.extend(try_in_stages(runner, &shorter).await?);
    }
    let best = choose(&tried).ok_or(NotSteered::NoSiteSteers)?;
    log::info!("{} trial plays come out right with {:?}", best.right_plays(), best.forcing);
    Ok(best)
}

async fn try_in_stages<M: Machine>(
    runner: &Runner<'_, M>,
    forcings: &[Forcing],
) -> Result<Vec<Tried>, NotSteered> {
    let scenes = trial::plays();
    let mut running: Vec<_> = forcings.iter().copied().map(Tried::new).collect();
    let mut dropped = Vec::new();
    // At a wrong site the copy searches until it is stopped, so those are dropped after few plays.
    for (stage, scenes) in [&scenes[..1], &scenes[1..3], &scenes[3..]].into_iter().enumerate() {
        let plays: Vec<_> =
            running.iter().flat_map(|one| ForcedPlay::each(0, one.forcing, scenes)).collect();
        let traces = runner.play(&plays, runner.machine.jobs()).await?;
        for (one, traces) in running.iter_mut().zip(traces.chunks(scenes.len())) {
            one.traces.extend(scenes.iter().cloned().zip(traces.iter().cloned()));
        }
        // A short play may come out right by chance, but hardly a plain one.
        if running.iter().any(|one| one.right_plain_plays() > 0) {
            dropped.extend(running.extract_if(.., |one| one.right_plays() == 0));
        } else if stage > 0 {
            // The first play alone may hang at the right site too.
            dropped.extend(running.extract_if(.., |one| !one.ends()));
        }
    }
    running.extend(dropped);
    Ok(running)
}

impl<M: Machine> ScenePlayer for ForcedCopy<'_, M> {
    type Error = NotSteered;

    async fn play(&mut self, scenes: &[Scene]) -> Result<Vec<Printed>, NotSteered> {
        // What it prints would be put down to moves that it may not have made.
        if !self.forcing.plays_whole_scenes() {
            return Err(NotSteered::NoSiteSteers);
        }
        let plays = ForcedPlay::each(0, self.forcing, scenes);
        let traces = self.runner.play(&plays, self.runner.machine.jobs()).await?;
        let printed = traces.iter().map(|trace| trace.printed).collect();
        self.traces.extend(scenes.iter().cloned().zip(traces));
        Ok(printed)
    }

    fn decoys(&self) -> Decoys {
        self.forcing.decoys()
    }

    fn has_time(&self) -> bool {
        Budget::new(self.runner.machine).has_time()
    }

    fn branches(&self) -> Branches {
        super::branches::of(self.source, self.forcing, &self.traces)
    }

    fn is_partial(&self) -> bool {
        self.forcing.piece_order != PieceOrder::AsWritten
    }
}
