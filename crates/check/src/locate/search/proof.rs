//! The test that a mutant must pass to be offered: the check's own inputs, on the check's own build.

use std::collections::HashSet;
use std::pin::pin;
use std::time::Duration;

use futures_util::{StreamExt, stream};

use super::Mutant;
use crate::judge::{Built, Machine};
use crate::locate::Case;
use crate::{Activity, Observer, Options, Progress};

/// No edit is offered on fewer probes. These few already show every common mistake.
pub const LEAST_PROBES: usize = 10;
/// A slow mutant is asked so many probes. The later ones are each for a rare slip.
const ENOUGH_PROBES: usize = 2 * LEAST_PROBES;
/// So many inputs that the original failed come first, as they are the likeliest to fail again.
const WRONG_INPUTS: usize = 2;
/// The scenes of a surveyed mutant have already shown its rules, so it needs fewer runs.
const SURVEYED_PROBES: usize = 2;
const SURVEYED_RUNS: usize = 100;

pub enum Answered {
    /// It answered so many inputs rightly.
    Rightly(usize),
    /// It gave a wrong answer to these rolls.
    Wrongly(Vec<u8>),
    /// It crashed or met a limit on these rolls.
    NotAtAll(Vec<u8>),
    /// It does not build as the original did, or time ran out.
    TooFew,
}

/// What a mutant is asked.
struct Plan {
    inputs: Vec<Vec<u8>>,
    /// No edit is offered unless it answers so many.
    least: usize,
    /// So many are asked if time allows, and the rest only if its runs are quick.
    enough: usize,
}

/// A mutant whose scenes are all right comes with `doubts`: the inputs that it may still fail.
pub async fn ask<M: Machine>(
    machine: &M,
    case: &Case<'_>,
    mutant: &Mutant,
    doubts: Option<&[Vec<u8>]>,
    observer: &mut dyn Observer,
) -> Result<Answered, M::Error> {
    let budget = case.budget(machine);
    if !budget.has_time() {
        return Ok(Answered::TooFew);
    }
    let built = machine.build(&mutant.source(case.source), case.recipe).await?;
    let Built::Program(program) = &built else { return Ok(Answered::TooFew) };

    let Plan { inputs, least, enough } = Plan::new(case, doubts);
    let patience = budget.time_for_a_proof(doubts.is_some());
    let run = |rolls: &Vec<u8>| machine.run(program, case.job(rolls));
    let in_time = inputs.iter().take_while(|_| budget.has_time());
    let mut runs = pin!(stream::iter(in_time).map(run).buffered(machine.jobs()));
    let mut done = 0;
    let mut spent = Duration::ZERO;
    while let Some(run) = runs.next().await.transpose()? {
        if machine.is_stopped() {
            break;
        }
        if case.workarounds.answer(&run).is_err() {
            return Ok(Answered::NotAtAll(inputs[done].clone()));
        }
        if !case.is_right(&inputs[done], &run) {
            return Ok(Answered::Wrongly(inputs[done].clone()));
        }
        done += 1;
        spent += run.time;
        let total = enough.clamp(done, inputs.len());
        observer.progress(Progress::counted(Activity::ProvingEdit, done, total));
        if done >= enough && spent > patience {
            break;
        }
    }
    Ok(if done >= least { Answered::Rightly(done) } else { Answered::TooFew })
}

impl Plan {
    fn new(case: &Case, doubts: Option<&[Vec<u8>]>) -> Self {
        let is_surveyed = doubts.is_some();
        let usual_runs = if is_surveyed { SURVEYED_RUNS } else { Options::RUNS };
        let runs = case.options.runs.unwrap_or(usual_runs).max(LEAST_PROBES);
        let mut questions = case.catalogue.questions().take(runs);

        let mut inputs = case.failed_inputs();
        let mut other_failed = inputs.split_off(WRONG_INPUTS.min(inputs.len())).into_iter();
        inputs.extend_from_slice(doubts.unwrap_or_default());
        let probes = if is_surveyed { SURVEYED_PROBES } else { LEAST_PROBES };
        inputs.extend(questions.by_ref().take(probes));
        let least = inputs.iter().collect::<HashSet<_>>().len();

        inputs.extend(other_failed.by_ref().take(LEAST_PROBES));
        if !is_surveyed {
            inputs.extend(questions.by_ref().take(ENOUGH_PROBES - LEAST_PROBES));
        }
        let enough = inputs.iter().collect::<HashSet<_>>().len();

        inputs.extend(other_failed);
        inputs.extend(questions);
        let mut seen = HashSet::new();
        inputs.retain(|rolls| seen.insert(rolls.clone()));
        Self { inputs, least, enough }
    }
}
