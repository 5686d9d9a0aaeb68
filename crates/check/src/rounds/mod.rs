//! The check of a Java program that only its author can run, as on the site. They run one file
//! that we write, and bring back what it prints, twice.
//!
//! The first file asks what any check begins with. The check is then made on that record, which
//! notes all that it would have asked besides. The second file asks that, and the check is made again.

mod lines;
mod record;
mod script;

use yut_diagnose::survey::{Runs, Survey};
use yut_diagnose::{Catalogue, Verdict};

use crate::judge::{Cause, Ending, FailedRun, Habit, Limits, Position, Run};
use crate::locate::{self, Located};
use crate::source::Source;
use crate::steer::trial;
use crate::{Checked, Habits, Outcome, Surveyed};
use record::Record;
use script::{Copies, Request, Safety};

const ROUNDS: usize = 2;
/// The time is that of `YutCheck.java`, and the memory is the learner's to give.
const LIMITS: Limits = Limits::of(20, 0);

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
    let (copies, mut record) =
        (Copies::of(source, safety).ok_or(Refusal::NoProgram)?, Record::default());
    let (game, samples, mut checked) = (catalogue.game(), catalogue.samples(), None);
    let mut request = first_request(catalogue, &record).await;
    let mut first = Vec::new();
    for round in 0..ROUNDS {
        let forcings =
            if round == 0 { copies.forcings.clone() } else { Vec::from_iter(record.forcing) };
        let script =
            copies.script(game, &request, &forcings, &samples[0]).ok_or(Refusal::NoProgram)?;
        let Some(output) = outputs.get(round) else {
            let has_flaws = |checked: &Checked| {
                checked.surveyed.as_ref().is_some_and(|surveyed| !surveyed.flaws.is_empty())
            };
            return Ok(Rounds { checked: checked.filter(has_flaws), file: Some(script.text) });
        };
        record
            .read(game, source, (&script, &request, &forcings), output)
            .ok_or(Refusal::OtherFile)?;
        if round == 0 {
            first.extend(record.runs.iter().map(|(rolls, _)| rolls.clone()));
        }
        let habits = habits(catalogue, &copies, &mut record);
        checked = Some(judge(catalogue, source, &record, &first, habits).await);
        request = record.missing.take();
        if request.scenes.is_empty() && request.inputs.is_empty() && request.edits.is_empty() {
            break;
        }
    }
    Ok(Rounds { checked, file: None })
}

async fn first_request(catalogue: &Catalogue, empty: &Record) -> Request {
    catalogue.survey(empty, &|| true).await;
    let scenes =
        [&trial::plain_plays()[..], &trial::illegal_plays(), &empty.missing.take().scenes].concat();
    let mut inputs = catalogue.samples();
    for rolls in catalogue
        .paired_inputs()
        .into_iter()
        .chain(catalogue.questions().take(catalogue.probe_count()))
    {
        inputs.extend((!inputs.contains(&rolls)).then_some(rolls));
    }
    Request { scenes, inputs, ..Request::default() }
}

/// Those that the file has worked around, and those that the first run's output shows.
fn habits(catalogue: &Catalogue, copies: &Copies, record: &mut Record) -> Habits {
    let mut habits = Habits::default();
    let Some((rolls, run)) = record.runs.first() else { return habits };
    let mut add = |found: Vec<Habit>, cause, run: &Run| {
        if !found.is_empty() {
            habits.add(found, Outcome::NoAnswer(failed(catalogue, rolls, run, cause)));
        }
    };
    let died = Run::new(Ending::Exited(1), "");
    add(Vec::from_iter(copies.habit.clone()), Cause::IgnoresStdin, &died);
    add(
        Vec::from_iter(record.workarounds.count_first.then_some(Habit::ExpectsCount)),
        Cause::ExpectsCount,
        &died,
    );
    record.workarounds.position = None;
    if let Err(cause @ (Cause::ExtraOutput | Cause::NoNumber)) = record.workarounds.answer(run) {
        record.workarounds.position =
            Some(Position::of_answer(run, failed(catalogue, rolls, run, cause).expected));
        add(Habit::in_output(run, &record.workarounds), cause, run);
    }
    habits
}

fn failed(catalogue: &Catalogue, rolls: &[u8], run: &Run, cause: Cause) -> FailedRun {
    let expected = catalogue.game().score(rolls).expect("a question is a solved game");
    FailedRun {
        rolls: rolls.into(),
        expected,
        run: run.clone(),
        cause,
        limits: LIMITS,
        path_outside: None,
    }
}

async fn judge(
    catalogue: &Catalogue,
    source: &Source,
    record: &Record,
    first: &[Vec<u8>],
    habits: Habits,
) -> Checked {
    let unanswered = record.runs.iter().find_map(|(rolls, run)| {
        Some(failed(catalogue, rolls, run, record.workarounds.answer(run).err()?))
    });
    let mut checked = match unanswered {
        Some(failed) => {
            let lines = Vec::from_iter(locate::crash_line(source, &failed.run));
            Checked {
                located: Located { lines, ..Located::default() },
                ..Checked::of(Outcome::NoAnswer(failed))
            }
        }
        None => match surveyed(catalogue, source, record, first).await {
            Some(checked) => checked,
            None => {
                let Ok(verdict): Result<Verdict, _> =
                    catalogue.examine_after(first, &mut { record }, first.len()).await;
                Checked::of(Outcome::Examined(verdict))
            }
        },
    };
    checked.located.add_habits(source, &habits.all);
    let is_right = |rolls: &Vec<u8>| {
        Some((
            rolls.clone(),
            record.answer(rolls)? == i64::from(catalogue.game().score(rolls).ok()?),
        ))
    };
    let answered: Vec<_> = record.runs.iter().filter_map(|(rolls, _)| is_right(rolls)).collect();
    Checked { habits, runs: record.runs.len(), answered, ..checked }
}

async fn surveyed(
    catalogue: &Catalogue,
    source: &Source,
    record: &Record,
    first: &[Vec<u8>],
) -> Option<Checked> {
    record.forcing?;
    let survey: Survey = catalogue.survey(record, &|| true).await?;
    let runs = |_: &&Record| Runs { trusted: first.len(), most: first.len() };
    let Ok(findings) = catalogue.confirm(&survey, record, first, &mut { record }, runs).await;
    let (verdict, surveyed) = Surveyed::of(&survey, findings?);
    let mut located = Located::default();
    if let Verdict::Failed(failure) = &verdict {
        located.lines = lines::lines(catalogue, source, record, &survey, failure, &surveyed.flaws)
            .unwrap_or_default();
    }
    Some(Checked { surveyed: Some(surveyed), located, ..Checked::of(Outcome::Examined(verdict)) })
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
