//! The report of a check, and of a class of them.

mod changes;
mod class;
mod fitness;
mod habit;
mod hint;
mod no_cause;
mod not_steered;
mod outcome;
mod progress;
mod samples;
mod speed;
mod text;
mod trouble;
mod watched;
mod withheld;

use serde::Serialize;
use yut_check::judge::{Habit, Limits};
use yut_check::locate::{Extent, Finding, Line};
use yut_check::source::{JavaNames, Source, SourceLanguage};
use yut_check::{Checked, NotSteered, Outcome};
use yut_diagnose::Catalogue;

use crate::Language;
pub use changes::ToldCause;
pub use class::{ClassReport, Held, Skipped, StudentReport, VersionReport};
use fitness::{Fitness, Obstacle};
pub use hint::Hint;
use no_cause::NextStep;
pub use outcome::{Example, OutcomeReport, Verdict};
use samples::Known;
use speed::Speed;
use watched::WatchedReport;

/// What a report needs to know beside the result of the check.
#[derive(Clone, Copy, Debug, Default)]
pub struct Subject<'a> {
    /// A source's name or path, or a command.
    pub name: &'a str,
    pub source: Option<&'a Source>,
    /// What the judge allows, if runs here can be compared with that.
    pub allowance: Option<Limits>,
    /// Whether the report may name the command line's flags.
    pub names_flags: bool,
    pub hint: Hint,
    /// The inputs that were asked first.
    pub first: &'a [Vec<u8>],
    /// The causes that the last check of this source told.
    pub earlier: &'a [ToldCause],
}

#[derive(Clone, Debug, Serialize)]
pub struct CheckReport {
    /// What was checked: a source's name or path, or a command.
    pub file: String,
    /// What the judge would say.
    #[serde(flatten)]
    judged: OutcomeReport,
    pub runs: usize,
    pub steered: bool,
    not_steered: Option<NotSteered>,
    #[serde(flatten)]
    known: Known,
    #[serde(flatten)]
    speed: Speed,
    pub habits: Vec<Habit>,
    /// What lies behind the habits, if there are any.
    #[serde(skip_serializing_if = "Option::is_none")]
    logic: Option<OutcomeReport>,
    pub lines: Vec<Line>,
    #[serde(skip)]
    extent: Extent,
    /// Only for a wrong answer of which nothing more is known.
    #[serde(skip)]
    next_step: Option<NextStep>,
    #[serde(rename = "interrupted")]
    pub is_interrupted: bool,
    #[serde(skip)]
    source: Option<Source>,
    /// The class to run with its package, if it is Java and the judge would need another name.
    #[serde(skip)]
    java_class: Option<String>,
    /// Only if the logic passed.
    #[serde(
        rename = "fit_to_submit",
        skip_serializing_if = "Option::is_none",
        serialize_with = "is_fit"
    )]
    fitness: Option<Fitness>,
    /// Whether it may name the command line's flags.
    #[serde(skip)]
    names_flags: bool,
    #[serde(skip)]
    hint: Hint,
    #[serde(skip)]
    earlier: Vec<ToldCause>,
}

impl CheckReport {
    pub fn new(catalogue: &Catalogue, subject: Subject, checked: &Checked) -> Self {
        let checked = &subject.hint.allowed(checked);
        let surveyed = checked.surveyed.as_ref().ok();
        let mut logic = OutcomeReport::of(catalogue, &checked.outcome, surveyed);
        let watched = checked.located.watched.as_ref();
        logic.watched = watched.and_then(|watched| WatchedReport::new(catalogue.game(), watched));
        let is_bare = subject.hint > Hint::Input
            && checked.located.extent != Extent::Mended
            && logic.has_only_answers();
        let unexplained = logic.counterexample.as_ref().filter(|_| is_bare);
        let next_step = unexplained.and_then(|one| NextStep::new(catalogue.game(), one, surveyed));
        let speed = Speed::new(subject.allowance, checked.usage, logic.timed_out_after());
        let java = subject.source.filter(|source| {
            source.language == SourceLanguage::Java && catalogue.game().is_standard()
        });
        let java_class =
            java.map(|source| JavaNames::of(&source.text).class).filter(|class| class != "Main");
        let obstacles = [
            (!checked.habits.all.is_empty(), Obstacle::Habit),
            (
                java_class.as_ref().is_some_and(|class| !class.ends_with(".Main")),
                Obstacle::ClassName,
            ),
            (java_class.is_some(), Obstacle::Package),
            (speed.exceeds_judge_time, Obstacle::Time),
            (speed.exceeds_judge_memory, Obstacle::Memory),
        ];
        let obstacle =
            obstacles.into_iter().find_map(|(holds, obstacle)| holds.then_some(obstacle));
        let fitness = logic.pass().map(|pass| Fitness {
            inputs: pass.inputs,
            is_thin: pass.is_thin(),
            obstacle,
        });
        let (judged, logic) = match &checked.habits.rejection {
            Some(rejection) => (OutcomeReport::of(catalogue, rejection, None), Some(logic)),
            None => (logic, None),
        };
        Self {
            file: subject.name.into(),
            judged,
            runs: checked.runs,
            steered: checked.surveyed.is_ok(),
            not_steered: checked.surveyed.as_ref().err().copied(),
            known: Known::new(catalogue, subject.first, checked),
            hint: subject.hint,
            earlier: subject.earlier.into(),
            speed,
            habits: checked.habits.all.clone(),
            logic,
            lines: checked.located.lines.clone(),
            extent: checked.located.extent,
            next_step,
            is_interrupted: checked.is_interrupted,
            source: subject.source.cloned(),
            java_class,
            fitness,
            names_flags: subject.names_flags,
        }
    }

    /// For a file that could not be checked at all.
    pub fn unchecked(catalogue: &Catalogue, name: &str, reason: String) -> Self {
        let nothing = Checked::of(Outcome::Unfinished);
        let blank = Self::new(catalogue, Subject { name, ..Subject::default() }, &nothing);
        Self { judged: OutcomeReport::unchecked(reason), ..blank }
    }

    /// What the judge would say.
    pub fn verdict(&self) -> Verdict {
        self.judged.verdict
    }

    pub fn causes(&self) -> Vec<ToldCause> {
        let english = self.logic().causes(Language::En);
        let korean = self.logic().causes(Language::Ko);
        let both = english.into_iter().zip(korean);
        both.map(|(en, ko)| ToldCause { id: en.id.into(), en: en.sentence, ko: ko.sentence })
            .collect()
    }

    /// The whole source with the edit that mends it.
    pub fn mended(&self) -> Option<&str> {
        self.lines.iter().find_map(|line| {
            if let Finding::Edit { change, .. } = &line.finding {
                Some(&*change.edited)
            } else {
                None
            }
        })
    }

    /// The outcome for the logic, whether or not habits hide it.
    pub fn logic(&self) -> &OutcomeReport {
        self.logic.as_ref().unwrap_or(&self.judged)
    }
}

fn is_fit<S: serde::Serializer>(
    fitness: &Option<Fitness>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    fitness.and_then(Fitness::is_fit).serialize(serializer)
}
