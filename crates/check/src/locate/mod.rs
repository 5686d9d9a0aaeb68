//! From a source text to the line that is wrong, and to the edit that mends it.
//!
//! ```text
//! flaws → places ─┐
//!                 ├→ edits, ranked → search → proof → lines, patch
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
mod sanitize;
pub(crate) mod search;
mod values;

pub(crate) use case::{Case, Symptom};
pub(crate) use crash::{compiler_line, crash_line};
pub(crate) use edits::{Edit, Odds, candidates};
pub(crate) use hints::Hints;
pub use line::{Change, Extent, Finding, Line, Located, Misuse, Role};
pub use patch::Patch;
pub(crate) use place::Coverage;
pub use values::Value;

use yut_diagnose::survey::{Fault, Flaw};

use crate::build::may_alter;
use crate::driver::Steered;
use crate::judge::{Habit, Machine};
use crate::outline::Outline;
use crate::source::{Source, with_line_feeds};
use crate::steer::ForcedCopy;
use crate::{Checked, Observer};
use hints::Topic;
use place::Place;
use search::{ByRuns, ByScenes, search};

impl Located {
    pub(crate) fn add_habits(&mut self, source: &Source, habits: &[Habit]) {
        let text = with_line_feeds(&source.text);
        if let Some(outline) = Outline::new(source.language, &text) {
            self.lines.extend(habits.iter().filter_map(|one| habit::line(&outline, one)));
        }
    }
}

/// The search for an edit may take all the time that is left, so the observer first hears of the
/// lines that are known without one.
pub(crate) async fn locate<M: Machine>(
    machine: &M,
    case: &Case<'_>,
    steered: Option<&Steered<ForcedCopy<'_, M>>>,
    observer: &mut dyn Observer,
) -> Result<Located, M::Error> {
    let without_search = |extent| Located { lines: Vec::from_iter(crashed_at(case)), extent };
    if !case.options.finds_lines {
        return Ok(without_search(Extent::NotAsked));
    }
    if !may_alter(machine, case.source) {
        return Ok(without_search(Extent::Unconfined));
    }
    let text = with_line_feeds(&case.source.text);
    let Some(outline) = Outline::new(case.source.language, &text) else {
        return Ok(without_search(Extent::TooLarge));
    };
    match steered {
        Some(steered) if !case.flaws().is_empty() => {
            with_flaws(machine, case, &outline, steered, observer).await
        }
        _ => without_flaws(machine, case, &outline, observer).await,
    }
}

/// The traces of each flaw's scenes give its place, and edits are tried on those scenes.
async fn with_flaws<M: Machine>(
    machine: &M,
    case: &Case<'_>,
    outline: &Outline<'_>,
    steered: &Steered<ForcedCopy<'_, M>>,
    observer: &mut dyn Observer,
) -> Result<Located, M::Error> {
    let Steered { copy, survey } = steered;
    let board = case.catalogue.game().board();
    let coverage = Coverage::new(outline, board, survey, &copy.traces, copy.forcing);
    let places = places(&coverage, case.flaws());
    let lines = places.iter().map(|(flaw, place)| place.for_flaw(*flaw, Vec::new()));
    tell(observer, case, lines.collect());

    let mut hints = hints(case);
    hints.traced_lines.extend(places.iter().map(|(_, place)| place.line));
    let edits = edits(machine, case, outline, &hints);
    let mut tester = ByScenes::new(machine, case, steered);
    let found = search(&mut tester, case.source, edits, observer).await?;

    let mut located = found.located;
    for (flaw, place) in places {
        if !found.mended.contains(&flaw) {
            let values = values::values(copy, place, &case.flaws()[flaw]).await;
            located.lines.push(place.for_flaw(flaw, values.unwrap_or_default()));
        }
    }
    if located.extent != Extent::Mended && case.flaws().iter().any(may_be_stray_read) {
        located.lines.splice(..0, sanitize::line(machine, case, observer).await?);
    }
    Ok(located)
}

/// Only a crash or a sanitizer can give a place, and edits are tried on whole inputs.
async fn without_flaws<M: Machine>(
    machine: &M,
    case: &Case<'_>,
    outline: &Outline<'_>,
    observer: &mut dyn Observer,
) -> Result<Located, M::Error> {
    tell(observer, case, Vec::new());
    let crash = match crashed_at(case) {
        Some(line) => Some(line),
        None => sanitize::line(machine, case, observer).await?,
    };
    tell(observer, case, Vec::from_iter(crash.clone()));

    let mut hints = hints(case);
    if let Some(crash) = &crash {
        hints.traced_lines.push(crash.line);
        hints.topics.push(Topic::Length);
    }
    let edits = edits(machine, case, outline, &hints);
    let mut tester = ByRuns::new(machine, case);
    let found = search(&mut tester, case.source, edits, observer).await?;

    let mut located = found.located;
    located.lines.extend(crash);
    Ok(located)
}

/// The index of each flaw that has a place, with that place.
pub(crate) fn places<'a>(coverage: &Coverage<'a>, flaws: &[Flaw]) -> Vec<(usize, Place<'a>)> {
    let flaws = flaws.iter().enumerate();
    flaws.filter_map(|(index, flaw)| Some((index, coverage.place(flaw)?))).collect()
}

/// The line that the program's own stack trace names, which takes no run.
fn crashed_at(case: &Case) -> Option<Line> {
    match case.symptom {
        Symptom::NoAnswer(failed) => crash_line(case.source, &failed.run),
        Symptom::Wrong(_) => None,
    }
}

fn hints(case: &Case) -> Hints {
    match case.symptom {
        Symptom::Wrong(failure) => {
            Hints::of_failure(failure, case.flaws(), case.catalogue.game().board())
        }
        Symptom::NoAnswer(_) => Hints::of_no_answer(),
    }
}

fn edits(machine: &impl Machine, case: &Case, outline: &Outline, hints: &Hints) -> Vec<Edit> {
    let budget = case.budget(machine);
    candidates(outline, case.catalogue.game(), hints, &|| budget.has_time())
}

/// A read past the end of an array gives wrong squares and gains too.
fn may_be_stray_read(flaw: &Flaw) -> bool {
    flaw.mistake.is_none() && matches!(flaw.fault, Fault::Gains { .. } | Fault::EndsOn(_))
}

fn tell(observer: &mut dyn Observer, case: &Case, lines: Vec<Line>) {
    let located = Located { lines, ..Located::default() };
    observer.interim(&Checked { located, ..case.checked.clone() });
}
