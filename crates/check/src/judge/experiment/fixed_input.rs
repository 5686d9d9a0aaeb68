//! Whether a program plays a sample that is written into its source, whatever its input is.
//!
//! No way of feeding it gets past that habit. So the check goes on with a source that reads.

use futures_util::future::try_join;
use yut_diagnose::Catalogue;

use super::FailedRun;
use super::file::differ;
use crate::Outcome;
use crate::budget::Budget;
use crate::build::{Build, build, may_alter};
use crate::judge::{Cause, Habit, Limits, Machine, Run, Workarounds, paths};
use crate::rewrite::FixedInput;

/// Each costs a build. A source seldom has more than the problem's four samples.
const MOST_TRIED: usize = 4;

/// The build to go on with, and the sample that it does without, if there is one.
pub async fn without_fixed_input<M: Machine>(
    machine: &M,
    catalogue: &Catalogue,
    untouched: Build<M>,
    limits: Limits,
) -> Result<(Build<M>, Option<FixedInput>), M::Error> {
    let candidates = FixedInput::all_in(&untouched.source);
    let (Ok(made), Some(first)) = (&untouched.made, candidates.first()) else {
        return Ok((untouched, None));
    };
    let game = catalogue.game();
    let Some((rolls, expected)) = other_game(catalogue, &candidates) else {
        return Ok((untouched, None));
    };
    if game.score(&first.rolls).is_err() || !may_alter(machine, &untouched.source) {
        return Ok((untouched, None));
    }
    let job = |rolls: &[u8]| Workarounds::default().job(rolls, limits);
    let run = machine.run(&made.program, job(&rolls)).await?;
    if run.read_input || Workarounds::default().any_answer(&run) == Some(expected.into()) {
        return Ok((untouched, None));
    }

    for fixed in candidates.into_iter().take(MOST_TRIED) {
        if !Budget::new(machine).has_time() {
            break;
        }
        let mut reading = build(machine, catalogue, &fixed.reading).await?;
        let Ok(made) = &reading.made else { continue };
        let on = |rolls| machine.run(&made.program, job(rolls));
        let (on_sample, on_other) = try_join(on(&fixed.rolls), on(&rolls)).await?;
        if stands_in_for_input(&run, &on_sample, &on_other) {
            let cause = Cause::IgnoresStdin;
            let failed = FailedRun { rolls, expected, run, cause, limits, path_outside: None };
            reading.habits.add(vec![Habit::FixedInput(fixed.line)], Outcome::of_run(failed));
            return Ok((reading, Some(fixed)));
        }
    }
    Ok((untouched, None))
}

/// An input whose answer is that of none of the samples in the source, and that answer.
fn other_game(catalogue: &Catalogue, written: &[FixedInput]) -> Option<(Vec<u8>, u32)> {
    let score = |rolls: &[u8]| catalogue.game().score(rolls).ok();
    let inputs = catalogue.samples().into_iter().chain(catalogue.questions());
    let mut solved = inputs.filter_map(|rolls| Some((score(&rolls)?, rolls)));
    let (answer, rolls) =
        solved.find(|(answer, _)| written.iter().all(|one| score(&one.rolls) != Some(*answer)))?;
    Some((rolls, answer))
}

/// Given the sample, the source that reads must do just what the untouched one does. Given another
/// input it must do something else, unless both fail for a reason that is no missing file.
fn stands_in_for_input(untouched: &Run, on_sample: &Run, on_other: &Run) -> bool {
    let fails_by_itself = !untouched.succeeded() && paths::complained_of(untouched).is_empty();
    let listens = differ(on_other, untouched) || fails_by_itself && on_other.read_input;
    !differ(on_sample, untouched) && listens
}
