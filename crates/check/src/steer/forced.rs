//! Finds the way to force an instrumented copy to a play, and then has it play scenes.

use std::collections::HashMap;

use yut_diagnose::survey::{Decoys, Printed, Scene, ScenePlayer};

use super::runner::{ForcedPlay, Runner};
use super::{Forcing, Instrumented, NotSteered, PieceOrder, Trace, trial};
use crate::budget::{Budget, SceneTime};
use crate::judge::{Limits, Machine, Workarounds};
use crate::source::Source;

/// One play is repeated so often to time the copy, so that the start of its process counts for little.
const TIMED_SCENES: usize = 30;

/// A copy that plays what it is told to.
pub struct ForcedCopy<'a, M: Machine> {
    pub source: &'a Source,
    pub forcing: Forcing,
    /// The trace of each scene that it has played.
    pub traces: HashMap<Scene, Trace>,
    pub(super) runner: Runner<'a, M>,
}

/// A forcing, and the traces of the plain plays that it has been tried on.
struct Tried {
    forcing: Forcing,
    traces: Vec<Trace>,
}

impl Tried {
    fn right_plays(&self) -> usize {
        trial::right(&self.traces)
    }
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
        let [plain, ..] = trial::plain_plays();
        let scenes = illegal.iter().chain([&plain; TIMED_SCENES]);
        let plays = ForcedPlay::each(0, best.forcing, scenes);
        let spent_before = runner.time.spent();
        let traces = runner.play(&plays, 1).await?;
        if !runner.time.is_quick_enough(runner.time.spent() - spent_before, plays.len()) {
            return Err(NotSteered::TooSlow);
        }
        let forcing = trial::refined(best.forcing, &best.traces, &traces[..illegal.len()]);
        Ok(Self { source, forcing, traces: HashMap::new(), runner })
    }

    /// How often the site has been entered when a turn, from 0, is played. `None` if the whole
    /// order is chosen first, as it is if nothing was watched before the last entry.
    pub fn entries_at(&self, turn: usize, trace: &Trace) -> Option<usize> {
        let first = trace.watched.first()?;
        let chooses_as_it_plays = first.entries < trace.entries;
        chooses_as_it_plays.then(|| turn + 1 - self.forcing.first_turn)
    }
}

/// The first of the forcings with which the most plain plays come out right.
async fn best_forcing<M: Machine>(
    runner: &Runner<'_, M>,
    forcings: &[Forcing],
) -> Result<Tried, NotSteered> {
    let plain = trial::plain_plays();
    let mut tried: Vec<_> =
        forcings.iter().map(|&forcing| Tried { forcing, traces: Vec::new() }).collect();
    // At a wrong site the copy searches until it is stopped, so those are dropped after few plays.
    for scenes in [&plain[..1], &plain[1..3], &plain[3..]] {
        let plays: Vec<_> =
            tried.iter().flat_map(|one| ForcedPlay::each(0, one.forcing, scenes)).collect();
        let traces = runner.play(&plays, runner.machine.jobs()).await?;
        for (one, traces) in tried.iter_mut().zip(traces.chunks(scenes.len())) {
            one.traces.extend_from_slice(traces);
        }
        if tried.iter().any(|one| one.right_plays() > 0) {
            tried.retain(|one| one.right_plays() > 0);
        }
    }
    let best = tried.into_iter().rev().max_by_key(Tried::right_plays);
    let best = best.ok_or(NotSteered::NoSiteSteers)?;
    log::info!("{} plain plays come out right with {:?}", best.right_plays(), best.forcing);
    if trial::steers(&best.traces) { Ok(best) } else { Err(NotSteered::NoSiteSteers) }
}

impl<M: Machine> ScenePlayer for ForcedCopy<'_, M> {
    type Error = NotSteered;

    async fn play(&mut self, scenes: &[Scene]) -> Result<Vec<Printed>, NotSteered> {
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

    fn is_partial(&self) -> bool {
        self.forcing.piece_order != PieceOrder::AsWritten
    }
}
