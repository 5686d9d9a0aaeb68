//! From a source text to the line that is wrong, and to the edit that mends it.
//!
//! ```text
//! watched plays → traced lines ─┐
//!                               ├→ edits, ranked → search → proof → lines, patch
//!                cause → hints ─┘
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
mod traced;

pub(crate) use case::{Case, Symptom};
pub(crate) use crash::{compiler_line, crash_line};
pub(crate) use edits::{Edit, Odds, candidates};
pub(crate) use hints::Hints;
pub use line::{Change, Extent, Finding, Line, Located, Misuse, Role, Value};
pub use patch::Patch;
pub(crate) use place::Coverage;
pub(crate) use traced::traced;

use crate::build::may_alter;
use crate::driver::{Hold, Steered};
use crate::judge::{Habit, Machine};
use crate::outline::Outline;
use crate::source::{Source, with_line_feeds};
use crate::steer::ForcedCopy;
use crate::watch::{Accounts, watch};
use crate::{Activity, Checked, Observer, Progress};
use hints::Topic;
use search::{ByRuns, ByScenes, search};

/// Each mutant that still hangs is waited for, so only the likeliest few are tried.
const MOST_EDITS_OF_A_HANG: usize = 4;

impl Located {
    pub(crate) fn add_habits(&mut self, source: &Source, habits: &[Habit]) {
        let text = with_line_feeds(&source.text);
        if let Some(outline) = Outline::new(source.language, &text) {
            self.lines.extend(habits.iter().filter_map(|one| habit::line(&outline, one)));
        }
    }
}

/// Follows the counterexample and the flaws through the program, if lines are wanted.
pub(crate) async fn watch_plays<M: Machine>(
    machine: &M,
    case: &Case<'_>,
    hold: &Hold<ForcedCopy<'_, M>>,
    observer: &mut dyn Observer,
) -> Option<Accounts> {
    if !case.options.finds_lines || !may_alter(machine, case.source) {
        return None;
    }
    if let Some(crash) = crashed_at(case) {
        tell(observer, case, &Located { lines: vec![crash], ..Located::default() });
    }
    observer.progress(Progress::of(Activity::Watching));
    let text = with_line_feeds(&case.source.text);
    watch(machine, case, &Outline::new(case.source.language, &text)?, hold.copy()).await
}

/// The search for an edit may take all the time that is left, so the observer first hears of the
/// lines that are known without one.
pub(crate) async fn locate<M: Machine>(
    machine: &M,
    case: &Case<'_>,
    hold: &Hold<ForcedCopy<'_, M>>,
    accounts: Accounts,
    observer: &mut dyn Observer,
) -> Result<Located, M::Error> {
    let crash = crashed_at(case);
    let without_search =
        |extent| Located { lines: Vec::from_iter(crash.clone()), extent, watched: None };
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

    let coverage = match hold {
        Hold::Steered(Steered { copy, survey }) => {
            Some(Coverage::new(&outline, survey, &copy.traces))
        }
        _ => None,
    };
    let mut traced = traced(case.flaws(), coverage.as_ref(), accounts);
    if traced.lines.is_empty() {
        traced.lines.extend(crash);
    }
    // Notes show the last statement that took one, and a sanitizer shows the very one.
    let is_vague = |line: &Line| matches!(line.finding, Finding::Crash { misuse: None, .. });
    let is_of_a_stop =
        |line: &Line| matches!(line.finding, Finding::Crash { .. } | Finding::Hang { .. });
    let is_traced = traced.watched.is_some() || traced.lines.iter().any(is_of_a_stop);
    if (!is_traced || traced.lines.iter().any(is_vague))
        && let Some(line) = sanitize::line(machine, case, observer).await?
    {
        traced.lines.retain(|known| !is_vague(known) && known.line != line.line);
        traced.lines.insert(0, line);
    }
    tell(observer, case, &traced);

    let mut hints = hints(case);
    hints.traced_lines.extend(traced.lines.iter().map(|line| line.line));
    if traced.lines.iter().any(Line::may_be_of_bad_index) {
        hints.topics.push(Topic::Length);
    }
    let never_ends = traced.lines.iter().any(|line| line.finding.never_ends());
    if never_ends {
        hints.topics.clear();
    }
    // The report says what to do about a missing `return`, and no edit changes a function's type.
    let lacks_a_return = traced.lines.iter().any(Line::lacks_a_return);
    let mut edits =
        if lacks_a_return { Vec::new() } else { edits(machine, case, &outline, &hints) };
    if never_ends {
        let others = edits.split_off(MOST_EDITS_OF_A_HANG.min(edits.len()));
        edits = Edit::with_removals(edits, others);
    }
    let found = match hold {
        Hold::Steered(steered) if !case.flaws().is_empty() => {
            search(&mut ByScenes::new(machine, case, steered), case.source, edits, observer).await?
        }
        _ => search(&mut ByRuns::new(machine, case), case.source, edits, observer).await?,
    };

    // An edit says more than the line that led to it.
    let mut located = Located { watched: traced.watched, ..found.located };
    for line in traced.lines {
        let is_mended = match line.finding {
            // Its edit only removes it, and its values tell why it was wrong.
            Finding::Place { role: Role::CutsOff, .. } => false,
            Finding::Place { .. } if located.extent == Extent::Mended => true,
            _ => line.flaws.iter().any(|flaw| found.mended.contains(flaw)),
        };
        if !is_mended {
            located.lines.push(line);
        }
    }
    Ok(located)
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

fn tell(observer: &mut dyn Observer, case: &Case, located: &Located) {
    observer.interim(&Checked { located: located.clone(), ..case.checked.clone() });
}
