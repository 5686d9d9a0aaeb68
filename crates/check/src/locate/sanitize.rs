//! Runs a C or C++ program under the sanitizers, which name the line of a stray read.

use super::{Case, Line, Symptom, crash, hints};
use crate::judge::{Built, Machine, Recipe};
use crate::{Activity, Observer, Progress};

/// A stray read that spoils answers shows on the first few inputs that fail.
const MOST_RUNS: usize = 4;

pub async fn line<M: Machine>(
    machine: &M,
    case: &Case<'_>,
    observer: &mut dyn Observer,
) -> Result<Option<Line>, M::Error> {
    let budget = case.budget(machine);
    let is_explained = match case.symptom {
        Symptom::Wrong(failure) => hints::is_plainly_explained(failure),
        Symptom::NoAnswer(_) => false,
    };
    if !case.source.language.is_c_or_cpp() || is_explained || !budget.has_time() {
        return Ok(None);
    }
    observer.progress(Progress::of(Activity::Sanitizing));
    let Built::Program(program) = machine.build(case.source, Recipe::Sanitized).await? else {
        return Ok(None);
    };
    for rolls in case.failed_inputs().iter().take(MOST_RUNS) {
        let run = machine.run(&program, case.job(rolls)).await?;
        if !run.succeeded() || !budget.has_time() {
            let line = crash::sanitizer_line(case.source, &run);
            return Ok(line.or_else(|| crash::crash_line(case.source, &run)));
        }
    }
    Ok(None)
}
