//! A report without the program's own words. Where a program could read anything, they may be
//! another person's.

use yut_check::judge::Habit;
use yut_check::locate::{Finding, Misuse};

use super::CheckReport;
use super::outcome::{Details, OutcomeReport};

/// It stands where a sentence would quote the program.
const GAP: &str = "…";
/// A number this near the right one is a score. A larger one could spell something.
const SCORE_RANGE: u64 = 1000;

impl CheckReport {
    /// Of all that the program and its compiler printed, only a score is left.
    pub fn without_output(mut self) -> Self {
        let source = self.source.as_ref().map_or("", |source| &source.text);
        self.judged.withhold_output();
        if let Some(logic) = &mut self.logic {
            logic.withhold_output();
        }
        for habit in &mut self.habits {
            withhold_from_habit(habit, source);
        }
        for line in &mut self.lines {
            match &mut line.finding {
                Finding::Habit { habit } => withhold_from_habit(habit, source),
                Finding::Place { values, .. } | Finding::Hang { values } => values.clear(),
                Finding::Crash { values, misuse } => {
                    values.clear();
                    if let Some(misuse @ Misuse::BadIndex { .. }) = misuse {
                        *misuse = Misuse::OutsideArray;
                    }
                }
                Finding::Sanitizer { misuse: Misuse::Other { message } } => *message = GAP.into(),
                Finding::Sanitizer { misuse: misuse @ Misuse::BadIndex { .. } } => {
                    *misuse = Misuse::OutsideArray;
                }
                Finding::Sanitizer { .. }
                | Finding::Edit { .. }
                | Finding::Partial { .. }
                | Finding::CompileError => {}
            }
        }
        self
    }
}

impl OutcomeReport {
    fn withhold_output(&mut self) {
        self.watched.take_if(|watched| !watched.tells_only_scores(SCORE_RANGE));
        if let Some(example) = &mut self.counterexample {
            let is_score = |got: &i64| got.abs_diff(example.expected.into()) <= SCORE_RANGE;
            example.got = example.got.filter(is_score);
            example.also_got = example.also_got.filter(is_score);
        }
        match &mut self.details {
            Details::Trouble(trouble) => trouble.withhold_output(),
            Details::Unsupported { lacks: words }
            | Details::MachineFailed { error: Some(words) } => {
                *words = GAP.into();
            }
            Details::Passed(_)
            | Details::Wrong(_)
            | Details::Unchecked { .. }
            | Details::MachineFailed { error: None }
            | Details::Unfinished {} => {}
        }
    }
}

/// A path may come from an error message, and so is kept only if the source has it.
fn withhold_from_habit(habit: &mut Habit, source: &str) {
    match habit {
        Habit::ReadsFile(path) | Habit::WritesFile(path) if !source.contains(path.as_str()) => {
            *path = GAP.into();
        }
        Habit::LabelledAnswer(line) => *line = GAP.into(),
        _ => {}
    }
}
