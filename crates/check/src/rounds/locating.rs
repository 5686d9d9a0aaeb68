//! The lines that a record leads to, and what the next file must do to show more.

use yut_diagnose::Catalogue;
use yut_diagnose::survey::{Flaw, Survey};

use super::mutants;
use super::record::Record;
use super::script::Request;
use super::watching::{self, Watch};
use crate::Checked;
use crate::locate::{self, Coverage, Located, Symptom};
use crate::outline::Outline;
use crate::source::Source;

pub struct Known<'a> {
    pub catalogue: &'a Catalogue,
    pub source: &'a Source,
    pub outline: &'a Outline<'a>,
    pub record: &'a Record,
    pub survey: Option<&'a Survey>,
}

impl Known<'_> {
    /// Flaws that the recordings contradict are dropped from `checked`.
    pub async fn locate(&self, checked: &mut Checked, missing: &mut Request) -> Located {
        let Self { catalogue, source, outline, record, survey } = *self;
        let game = catalogue.game();
        let symptom = Symptom::of(&checked.outcome);
        // The next file's answers may confirm any lead.
        let leads = survey.map_or(&[][..], |survey| &survey.leads);
        missing.watch = Watch::of(game, outline, record, symptom, missing, leads);
        let Some(symptom) = symptom else { return Located::default() };

        let accounts = watching::accounts(game, source, outline, record, symptom, flaws(checked));
        let mut accounts = accounts.unwrap_or_default();
        accounts.drop_contradicted_flaws(checked);

        let flaws = flaws(checked);
        let coverage = survey.map(|survey| Coverage::new(outline, survey, &record.traces));
        let mut located = locate::traced(flaws, coverage.as_ref(), accounts);
        match (Symptom::of(&checked.outcome), survey) {
            (Some(Symptom::NoAnswer(failed)), _) if located.lines.is_empty() => {
                located.lines.extend(locate::crash_line(source, &failed.run));
            }
            (Some(Symptom::Wrong(failure)), Some(survey)) if !flaws.is_empty() => {
                let case = mutants::Case { catalogue, source, record, survey, failure, flaws };
                if record.mutants.is_empty() {
                    case.ask(outline, &located.lines, missing);
                }
                let mut mending = case.lines().await;
                // A traced line has its values to show.
                mending
                    .retain(|line| located.lines.first().is_none_or(|one| one.line != line.line));
                located.lines.retain(|line| mending.iter().all(|one| one.line != line.line));
                located.lines.splice(..0, mending);
            }
            _ => {}
        }
        located
    }
}

pub fn flaws(checked: &Checked) -> &[Flaw] {
    checked.surveyed.as_ref().map_or(&[], |surveyed| &surveyed.flaws)
}
