//! One whole check, for both front ends. Each step returns a value that the next one takes:
//!
//! ```text
//! build → judge the logic (driver) → ask the samples → watch → locate → Checked
//! ```
//!
//! Nothing here is in words: `yut-report` makes the report from the [`Checked`].

mod budget;
mod build;
mod checked;
mod driver;
#[cfg(test)]
mod fake;
pub mod judge;
pub mod locate;
mod options;
mod outline;
pub mod rewrite;
pub mod rounds;
pub mod source;
mod steer;
mod tested;
#[cfg(test)]
mod tests;
pub mod watch;

use yut_diagnose::Catalogue;

use build::Build;
pub use checked::{Checked, Habits, Outcome, Surveyed, Usage};
use judge::Machine;
use locate::{Case, Symptom};
pub use options::{Activity, Observer, Options, Progress};
pub use outline::tokens;
use source::Source;
pub use steer::NotSteered;
use tested::{Setting, Tested};

/// Checks a source. An error is the machine's: whatever the program does is in the result.
pub async fn check<M: Machine>(
    machine: &M,
    catalogue: &Catalogue,
    source: &Source,
    options: &Options,
    observer: &mut dyn Observer,
) -> Result<Checked, M::Error> {
    observer.progress(Progress::of(Activity::Building));
    let untouched = source;
    let build = build::build(machine, catalogue, untouched).await?;
    let (Build { source, made, habits, copy }, fixed_input) =
        judge::experiment::without_fixed_input(machine, catalogue, build, options.limits).await?;
    let made = match made {
        Ok(made) => made,
        Err(outcome) => return Ok(not_built(machine, &source, habits, *outcome)),
    };

    let setting = Setting { machine, catalogue, source: Some(&source), options };
    let mut tested = Tested::new(setting, made.program, copy, habits, observer);
    let judged = driver::judge(catalogue, &mut tested, &options.first).await?;
    tested.ask_samples(&judged.outcome).await;
    let mut checked = tested.checked(judged.outcome, judged.surveyed);
    let (workarounds, observer) = tested.finish();

    let before_watching = checked.clone();
    if let Some(symptom) = Symptom::of(&before_watching.outcome) {
        let case = Case {
            source: &source,
            workarounds: &workarounds,
            catalogue,
            recipe: made.recipe,
            options,
            checked: &before_watching,
            symptom,
        };
        let accounts = locate::watch_plays(machine, &case, &judged.hold, observer).await;
        let mut accounts = accounts.unwrap_or_default();
        accounts.drop_contradicted_flaws(&mut checked);
        let symptom = Symptom::of(&checked.outcome).unwrap_or(symptom);
        let case = Case { checked: &checked, symptom, ..case };
        checked.located = locate::locate(machine, &case, &judged.hold, accounts, observer).await?;
    }
    if let Some(fixed_input) = &fixed_input {
        checked.located.put_back(fixed_input, untouched);
    }
    if options.finds_lines {
        checked.located.add_habits(&source, &checked.habits.all);
    }
    checked.is_interrupted = machine.is_stopped();
    Ok(checked)
}

/// Checks a program that comes without a source, such as a command.
pub async fn check_program<M: Machine>(
    machine: &M,
    catalogue: &Catalogue,
    program: M::Program,
    options: &Options,
    observer: &mut dyn Observer,
) -> Result<Checked, M::Error> {
    let setting = Setting { machine, catalogue, source: None, options };
    let copy = Err(NotSteered::NoSource);
    let mut tested = Tested::new(setting, program, copy, Habits::default(), observer);
    let judged = driver::judge(catalogue, &mut tested, &options.first).await?;
    tested.ask_samples(&judged.outcome).await;
    Ok(tested.checked(judged.outcome, judged.surveyed))
}

fn not_built(machine: &impl Machine, source: &Source, habits: Habits, outcome: Outcome) -> Checked {
    let mut checked = Checked::of(outcome);
    if let Outcome::DoesNotCompile(compiler) = &checked.outcome {
        checked.located.lines.extend(locate::compiler_line(source, compiler));
    }
    Checked { habits, is_interrupted: machine.is_stopped(), ..checked }
}
