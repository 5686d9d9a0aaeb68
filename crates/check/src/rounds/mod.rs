//! The check of a Java program that only its author can run, as on the site. They run one file
//! that we write, and bring back what it prints, twice.
//!
//! The first file asks what any check begins with. The check is then made on that record, and
//! notes all that it would have asked besides. The second file asks that, and records the play that is
//! to be watched. Then the check is made again.
//!
//! Each output says what was asked, so it stays of use to a release that would ask otherwise.

mod asked;
mod files;
mod locating;
mod migration;
mod mutants;
mod record;
mod recorded;
mod recordings;
mod script;
mod watching;

use yut_diagnose::{Catalogue, Verdict};

use crate::driver::{self, Hold};
use crate::locate::Finding;
use crate::outline::Outline;
use crate::source::{Source, with_line_feeds};
use crate::{Checked, Outcome};
use locating::Known;
use record::Record;
use recorded::{Recorded, RecordedCopy};
use script::{Copies, Request};

/// Each round is a chore for the learner, and two are enough to confirm a cause.
const ROUNDS: usize = 2;

#[derive(Debug, Default)]
pub struct Rounds {
    /// What is known so far, if that is worth telling.
    pub checked: Option<Checked>,
    /// The Java file to run next, unless the check is over.
    pub file: Option<String>,
    /// How many rounds are done.
    pub done: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The source has no `main`, or is too long.
    NoProgram,
    /// An output is that of another source's file, or of another round's.
    OtherFile,
}

/// `outputs` are what the files so far have printed, unpacked.
pub async fn check(
    catalogue: &Catalogue,
    source: &Source,
    outputs: &[String],
) -> Result<Rounds, Refusal> {
    let is_of_31dbaf2 = outputs.first().is_some_and(|output| migration::id(output).is_some());
    let copies = Copies::of(source, is_of_31dbaf2).ok_or(Refusal::NoProgram)?;
    let record = read(catalogue, source, &copies, outputs).await.ok_or(Refusal::OtherFile)?;
    let done = record.rounds;
    let (checked, request) = if done == 0 {
        (None, first_request(catalogue, source).await)
    } else {
        let (checked, missing) = judge_all(catalogue, &copies, &record).await;
        (Some(checked), missing)
    };
    let request = copies.forced(request, &record);
    if done >= ROUNDS || request.is_empty() {
        return Ok(Rounds { checked, file: None, done });
    }
    let file = copies.file(catalogue.game(), done + 1, &request, &catalogue.samples());
    let has_seen_a_report = outputs.len() >= ROUNDS;
    let checked = checked.and_then(|checked| so_far(checked, &record, has_seen_a_report));
    Ok(Rounds { checked, file: Some(file.ok_or(Refusal::NoProgram)?), done })
}

/// What is worth telling while a round is still to come. Who has made all the rounds of 31dbaf2 has
/// seen a report, and keeps it.
fn so_far(mut checked: Checked, record: &Record, has_seen_a_report: bool) -> Option<Checked> {
    if passes(&checked) {
        return (has_seen_a_report && !record.has_lost_runs).then_some(checked);
    }
    // The watched play is about to tell better.
    if !has_seen_a_report {
        checked.located.lines.retain(|line| !matches!(line.finding, Finding::Place { .. }));
    }
    Some(checked)
}

/// `None` if an output is not the next of this source.
async fn read(
    catalogue: &Catalogue,
    source: &Source,
    copies: &Copies,
    outputs: &[String],
) -> Option<Record> {
    let game = catalogue.game();
    let mut record = Record::default();
    for (index, output) in outputs.iter().enumerate() {
        match (index, migration::id(output)) {
            (_, None) => record.read(game, copies, output)?,
            (0, Some(_)) => {
                let text = with_line_feeds(&source.text);
                let outline = Outline::new(source.language, &text)?;
                let output = migration::first_round(&source.text, &outline, output)?;
                record.read(game, copies, &output)?;
            }
            (1, Some(id)) if migration::id(&outputs[0])? != id => {
                let runs = migration::second_runs(output);
                record.has_lost_runs = !runs.is_empty();
                let mut copy = RecordedCopy::of(source, &record);
                if let Ok(survey) = catalogue.survey(&mut copy).await {
                    let known = migration::recognised(catalogue, &survey, &record.runs, runs);
                    record.runs.extend(known);
                }
            }
            (_, Some(_)) => return None,
        }
    }
    Some(record)
}

fn has_flaws(checked: &Checked) -> bool {
    !locating::flaws(checked).is_empty()
}

async fn first_request(catalogue: &Catalogue, source: &Source) -> Request {
    let scenes = RecordedCopy::planned(catalogue, source).await;
    let mut inputs = catalogue.samples();
    let probes = catalogue.questions().take(catalogue.probe_count());
    for rolls in catalogue.paired_inputs().into_iter().chain(probes) {
        if !inputs.contains(&rolls) {
            inputs.push(rolls);
        }
    }
    Request { scenes, inputs, ..Request::default() }
}

/// The check on the record so far, and what it would have asked besides.
async fn judge_all(catalogue: &Catalogue, copies: &Copies, record: &Record) -> (Checked, Request) {
    let inputs: Vec<_> = record.runs.iter().map(|(rolls, _)| rolls.clone()).collect();
    // A cause is confirmed by answers that it predicts, so later inputs wait until they are asked.
    let (checked, missing) = judge(catalogue, copies, record, &inputs[..record.first_runs]).await;
    if has_flaws(&checked) || inputs.len() == record.first_runs {
        return (checked, missing);
    }
    // Another release may have asked inputs that this one does not.
    let with_all = judge(catalogue, copies, record, &inputs).await;
    let shows_more = has_flaws(&with_all.0) || passes(&checked) && !passes(&with_all.0);
    if shows_more { with_all } else { (checked, missing) }
}

fn passes(checked: &Checked) -> bool {
    matches!(checked.outcome, Outcome::Examined(Verdict::Passed(_)))
}

/// The `first` inputs are asked before any other.
async fn judge(
    catalogue: &Catalogue,
    copies: &Copies,
    record: &Record,
    first: &[Vec<u8>],
) -> (Checked, Request) {
    let source = &copies.source;
    let mut recorded = Recorded::new(catalogue.game(), copies, record, first.len());
    let Ok(judged) = driver::judge(catalogue, &mut recorded, first).await;
    let mut checked = recorded.checked(judged.outcome, judged.surveyed);
    let mut missing = Request { inputs: recorded.missing, ..Request::default() };
    let mut survey = None;
    match (&checked.outcome, judged.hold) {
        // Another round would end at the same run.
        (Outcome::NoAnswer(_), _) => missing.inputs.clear(),
        (_, Hold::Steered(steered)) => {
            missing.scenes = steered.copy.missing;
            survey = Some(steered.survey);
        }
        (_, Hold::Held(copy, _)) => missing.scenes = copy.missing,
        (_, Hold::None(_)) => {}
    }
    if let Some(outline) = Outline::new(source.language, &copies.text) {
        let known = Known { catalogue, source, outline: &outline, record, survey: survey.as_ref() };
        checked.located = known.locate(&mut checked, &mut missing).await;
    }
    checked.located.add_habits(source, &checked.habits.all);
    (checked, missing)
}
