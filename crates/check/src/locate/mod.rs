//! From a source text to the line that is wrong, and to the edit that mends it.
//!
//! ```text
//! flaws → places ─┐
//!                 ├→ edits, ranked → search by scenes or by runs → proof → lines, patch
//! cause → hints ──┘
//! ```

mod case;
mod crash;
mod edits;
mod habit;
mod hints;
mod line;
mod patch;
mod place;
mod search;
mod values;

pub(crate) use case::{Case, Symptom};
pub(crate) use crash::{compiler_line, crash_line};
pub use line::{Change, Extent, Finding, Line, Located, Misuse, Role};
pub use patch::Patch;
pub use values::Value;

use yut_diagnose::survey::{Fault, Flaw, Survey};

use crate::judge::{Built, Habit, Machine, Recipe};
use crate::outline::Outline;
use crate::source::{Source, with_line_feeds};
use crate::steer::ForcedCopy;
use crate::{Activity, Checked, Observer, Progress};
pub(crate) use edits::candidates;
pub(crate) use hints::Hints;
use hints::Topic;
pub(crate) use place::Coverage;

/// The failing inputs on which a sanitized program is run.
const SANITIZED_RUNS: usize = 4;

impl Located {
    /// What the program's own trace says, which takes no run.
    pub(crate) fn from_trace(case: &Case) -> Self {
        let line = match case.symptom {
            Symptom::NoAnswer(failed) => crash::crash_line(case.source, &failed.run),
            Symptom::Wrong(_) => None,
        };
        Self { lines: Vec::from_iter(line), extent: Extent::NotAsked }
    }

    pub(crate) fn add_habits(&mut self, source: &Source, habits: &[Habit]) {
        let text = with_line_feeds(&source.text);
        if let Some(outline) = Outline::new(source.language, &text) {
            self.lines.extend(habits.iter().filter_map(|one| habit::line(&outline, one)));
        }
    }
}

/// It keeps within the machine's time. The search for an edit may take all of that, so the
/// observer first hears of the lines that are known without one.
pub(crate) async fn locate<M: Machine>(
    machine: &M,
    case: &Case<'_>,
    checked: &Checked,
    steered: Option<&(ForcedCopy<'_, M>, Survey)>,
    observer: &mut dyn Observer,
) -> Result<Located, M::Error> {
    let with_lines =
        |lines| Checked { located: Located { lines, ..Located::default() }, ..checked.clone() };
    let (text, game) = (with_line_feeds(&case.source.text), case.catalogue.game());
    let Some(outline) = Outline::new(case.source.language, &text) else {
        return Ok(Located { extent: Extent::TooLarge, ..Located::from_trace(case) });
    };
    let mut hints = match case.symptom {
        Symptom::Wrong(failure) => Hints::of_failure(failure, case.flaws, game.board()),
        Symptom::NoAnswer(_) => Hints::of_no_answer(),
    };
    let has_time = &|| !machine.time_left().is_zero();
    let Some(steered @ (steering, survey)) = steered.filter(|_| !case.flaws.is_empty()) else {
        observer.interim(checked);
        let traced = trace(machine, case, observer).await?;
        observer.interim(&with_lines(Vec::from_iter(traced.clone())));
        hints.traced_lines.extend(traced.iter().map(|traced| traced.line));
        hints.topics.extend(traced.iter().map(|_| Topic::Length));
        let mut located = search::by_runs::mend(machine, case, &outline, &hints, observer).await?;
        located.lines.extend(traced);
        return Ok(located);
    };

    let traces = steering.traces.take();
    let coverage = Coverage::new(&outline, game.board(), survey, &traces, steering.forcing);
    let places: Vec<_> = case.flaws.iter().map(|flaw| coverage.place(flaw)).collect();
    hints.traced_lines.extend(places.iter().flatten().map(|place| place.line));
    let lines = places.iter().enumerate();
    let lines = lines.filter_map(|(nth, &place)| Some(place?.for_flaw(nth, Vec::new())));
    observer.interim(&with_lines(lines.collect()));
    let edits = candidates(&outline, game, &hints, has_time);
    let (mut located, mended) = search::by_scenes::mend(case, steered, edits, observer).await?;
    for (nth, (flaw, place)) in
        case.flaws.iter().zip(places).enumerate().filter(|(nth, _)| !mended.contains(nth))
    {
        let Some(place) = place else { continue };
        let values = values::values(steering, place, flaw).await.unwrap_or_default();
        located.lines.push(place.for_flaw(nth, values));
    }
    // A read past the end of an array gives wrong squares and gains too.
    let is_stray = |flaw: &Flaw| {
        flaw.mistake.is_none() && matches!(flaw.fault, Fault::Gains { .. } | Fault::EndsOn(_))
    };
    if located.extent != Extent::Mended && case.flaws.iter().any(is_stray) {
        located.lines.splice(..0, trace(machine, case, observer).await?);
    }
    Ok(located)
}

/// The line at which it crashes, by itself or under the sanitizers.
async fn trace<M: Machine>(
    machine: &M,
    case: &Case<'_>,
    observer: &mut dyn Observer,
) -> Result<Option<Line>, M::Error> {
    let traced = Located::from_trace(case).lines.pop();
    if traced.is_some() || !wants_sanitizers(case) || machine.time_left().is_zero() {
        return Ok(traced);
    }
    observer.progress(Progress::of(Activity::Sanitizing));
    sanitize(machine, case).await
}

fn wants_sanitizers(case: &Case) -> bool {
    let is_explained = match case.symptom {
        Symptom::Wrong(failure) => hints::is_plainly_explained(failure),
        Symptom::NoAnswer(_) => false,
    };
    case.source.language.is_c_or_cpp() && !is_explained
}

async fn sanitize<M: Machine>(machine: &M, case: &Case<'_>) -> Result<Option<Line>, M::Error> {
    let Built::Program(program) = machine.build(case.source, Recipe::Sanitized).await? else {
        return Ok(None);
    };
    for rolls in search::failed_inputs(case).iter().take(SANITIZED_RUNS) {
        let run = machine.run(&program, case.workarounds.job(rolls, case.options.limits)).await?;
        if !run.succeeded() || machine.time_left().is_zero() {
            return Ok(crash::sanitizer_line(case.source, &run)
                .or_else(|| crash::crash_line(case.source, &run)));
        }
    }
    Ok(None)
}
