//! The test that an edit must pass to be offered: the check's own inputs, on the check's own build.

use std::collections::HashSet;
use std::pin::pin;
use std::time::Duration;

use futures_util::{StreamExt, stream};

use super::mutant::Mutant;
use crate::judge::{Built, Machine};
use crate::locate::{Case, Symptom};
use crate::{Activity, Observer, Options, Progress};

/// No edit is offered on fewer probes. These few already show every common mistake.
pub const LEAST_PROBES: usize = 10;
/// Inputs that the original failed, which come before the probes.
const WRONG_INPUTS: usize = 2;
/// Inputs beyond the probes are asked only until the runs have taken this long in all.
const PATIENCE: Duration = Duration::from_secs(10);
/// An edited program whose scenes are all right needs fewer of both.
const SURVEYED_PROBES: usize = 2;
const SURVEYED_PATIENCE: Duration = Duration::from_secs(1);
const SURVEYED_RUNS: usize = 100;

pub enum Proof {
    /// On this many inputs.
    Passed(usize),
    Failed {
        rolls: Vec<u8>,
        answer: Option<i64>,
    },
    /// It does not build as the original did, or time ran out.
    Unfinished,
}

/// `doubts` come from a clean survey of the mutant, and are the inputs that it may still fail.
pub async fn prove<M: Machine>(
    machine: &M,
    case: &Case<'_>,
    mutant: &Mutant,
    doubts: Option<Vec<Vec<u8>>>,
    observer: &mut dyn Observer,
) -> Result<Proof, M::Error> {
    if machine.time_left().is_zero() {
        return Ok(Proof::Unfinished);
    }
    let Built::Program(program) = machine.build(&mutant.source(case.source), case.recipe).await?
    else {
        return Ok(Proof::Unfinished);
    };
    let mut failed = failed_inputs(case);
    let others = failed.split_off(WRONG_INPUTS.min(failed.len()));
    let mut questions = case.catalogue.questions().take(
        case.options
            .runs
            .unwrap_or(if doubts.is_some() { SURVEYED_RUNS } else { Options::RUNS })
            .max(LEAST_PROBES),
    );
    let (is_surveyed, mut inputs) = (doubts.is_some(), failed);
    inputs.extend(doubts.into_iter().flatten());
    inputs.extend(questions.by_ref().take(if is_surveyed {
        SURVEYED_PROBES
    } else {
        LEAST_PROBES
    }));
    let least = inputs.iter().collect::<HashSet<_>>().len();
    let (enough, patience) = match is_surveyed {
        true => (least + others.len(), SURVEYED_PATIENCE),
        false => (WRONG_INPUTS + others.len() + case.catalogue.probe_count(), PATIENCE),
    };
    inputs.extend(others.into_iter().chain(questions));
    let mut seen = HashSet::new();
    inputs.retain(|rolls| seen.insert(rolls.clone()));

    let (total, program) = (inputs.len(), &program);
    let ask = |rolls: Vec<u8>| async move {
        machine
            .run(program, case.workarounds.job(&rolls, case.options.limits))
            .await
            .map(|run| (rolls, run))
    };
    let in_time = inputs.into_iter().take_while(|_| !machine.time_left().is_zero());
    let mut runs = pin!(stream::iter(in_time).map(ask).buffered(machine.jobs()));
    let (mut done, mut spent) = (0, Duration::ZERO);
    while let Some((rolls, run)) = runs.next().await.transpose()? {
        if machine.is_stopped() {
            break;
        }
        let (answer, expected) = (
            case.workarounds.answer(&run).ok(),
            case.catalogue.game().score(&rolls).ok().map(i64::from),
        );
        if answer != expected {
            return Ok(Proof::Failed { rolls, answer });
        }
        done += 1;
        spent += run.time;
        observer.progress(Progress::counted(
            Activity::ProvingEdit,
            done,
            enough.clamp(done, total),
        ));
        if done >= enough && spent > patience {
            break;
        }
    }
    Ok(if done >= least { Proof::Passed(done) } else { Proof::Unfinished })
}

/// The counterexample, then the others.
pub fn failed_inputs(case: &Case) -> Vec<Vec<u8>> {
    match case.symptom {
        Symptom::NoAnswer(failed) => vec![failed.rolls.clone()],
        Symptom::Wrong(failure) => {
            let first = &failure.counterexample.rolls;
            let wrong = failure
                .answers
                .iter()
                .filter(|answer| answer.is_wrong())
                .map(|answer| &answer.rolls);
            [first].into_iter().chain(wrong.filter(|rolls| *rolls != first)).cloned().collect()
        }
    }
}
