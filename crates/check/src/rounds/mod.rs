//! The check of a Java program that only its author can run, as on the site. They run one file
//! that we write, and bring back what it prints, twice.
//!
//! The first file asks what any check begins with. The check is then made on that record, and
//! notes all that it would have asked besides. The second file asks that, and the check is made again.

mod lines;
mod record;
mod recorded;
mod script;

use yut_diagnose::{Catalogue, Verdict};

use crate::driver::{self, Steered};
use crate::locate;
use crate::source::Source;
use crate::steer::trial;
use crate::{Checked, NotSteered, Outcome};
use record::Record;
use recorded::{Recorded, RecordedCopy};
use script::{Copies, Request, Safety};

/// Each round is a chore for the learner, and two are enough to confirm a cause.
const ROUNDS: usize = 2;

#[derive(Debug, Default)]
pub struct Rounds {
    /// What is known so far, if that is worth telling.
    pub checked: Option<Checked>,
    /// The Java file to run next, unless the check is over.
    pub file: Option<String>,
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
    match check_copies(catalogue, source, outputs, Safety::AsJudged).await {
        Err(Refusal::OtherFile) => check_copies(catalogue, source, outputs, Safety::Opposite).await,
        result => result,
    }
}

async fn check_copies(
    catalogue: &Catalogue,
    source: &Source,
    outputs: &[String],
    safety: Safety,
) -> Result<Rounds, Refusal> {
    let game = catalogue.game();
    let sample = &catalogue.samples()[0];
    let copies = Copies::of(source, safety).ok_or(Refusal::NoProgram)?;
    let mut record = Record::default();
    let mut request = first_request(catalogue).await;
    let mut forcings = copies.forcings.clone();
    let mut checked = None;
    let mut first = Vec::new();
    for round in 0..ROUNDS {
        let script = copies.script(game, &request, &forcings, sample).ok_or(Refusal::NoProgram)?;
        let Some(output) = outputs.get(round) else {
            return Ok(Rounds { checked: checked.filter(has_flaws), file: Some(script.text) });
        };
        record.read(game, source, &script, output).ok_or(Refusal::OtherFile)?;
        if round == 0 {
            first.extend(record.runs.iter().map(|(rolls, _)| rolls.clone()));
        }
        let (result, missing) = judge(catalogue, source, &copies, &record, &first).await;
        checked = Some(result);
        if missing.is_empty() {
            break;
        }
        request = missing;
        forcings = Vec::from_iter(record.forcing);
    }
    Ok(Rounds { checked, file: None })
}

fn has_flaws(checked: &Checked) -> bool {
    checked.surveyed.as_ref().is_ok_and(|surveyed| !surveyed.flaws.is_empty())
}

async fn first_request(catalogue: &Catalogue) -> Request {
    let mut scenes = Vec::from(trial::plain_plays());
    scenes.extend(trial::illegal_plays());
    scenes.extend(RecordedCopy::unplayed(catalogue, &Record::default()).await);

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
async fn judge(
    catalogue: &Catalogue,
    source: &Source,
    copies: &Copies,
    record: &Record,
    first: &[Vec<u8>],
) -> (Checked, Request) {
    let mut recorded = Recorded::new(catalogue.game(), copies, record, first.len());
    let Ok(judged) = driver::judge(catalogue, &mut recorded, first).await;
    let mut checked = recorded.checked(judged.outcome, judged.surveyed);
    let mut missing = Request { inputs: recorded.missing, ..Request::default() };

    match (&checked.outcome, &checked.surveyed, judged.steered) {
        (Outcome::NoAnswer(failed), ..) => {
            checked.located.lines.extend(locate::crash_line(source, &failed.run));
            // Another round would end at the same run.
            missing = Request::default();
        }
        (outcome, Ok(surveyed), Some(Steered { copy, survey })) => {
            missing.scenes = copy.missing;
            if let Outcome::Examined(Verdict::Failed(failure)) = outcome
                && !surveyed.flaws.is_empty()
            {
                let flaws = &surveyed.flaws;
                let case =
                    lines::Case { catalogue, source, record, survey: &survey, failure, flaws };
                checked.located.lines = case.lines(&mut missing).await.unwrap_or_default();
            }
        }
        (_, Err(NotSteered::OutOfTime), _) => {
            missing.scenes = RecordedCopy::unplayed(catalogue, record).await;
        }
        _ => {}
    }
    checked.located.add_habits(source, &checked.habits.all);
    (checked, missing)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::SourceLanguage;

    #[test]
    fn an_output_opens_though_its_source_is_now_known_to_be_harmless() {
        let catalogue = Catalogue::new(&yut_game::Game::standard()).unwrap();
        let text = "class Main { File f; public static void main(String[] a) {} }";
        let source = Source::new("Main.java", SourceLanguage::Java, text);
        let id = |safety| {
            let rounds = pollster::block_on(check_copies(&catalogue, &source, &[], safety));
            let file = rounds.unwrap().file.unwrap();
            file.split('"').rfind(|row| row.starts_with("id ")).unwrap().to_owned()
        };
        let earlier = id(Safety::Opposite);
        assert_ne!(earlier, id(Safety::AsJudged));
        assert!(pollster::block_on(check(&catalogue, &source, &[earlier])).is_ok());
    }
}
