//! One whole check, for both front ends. It flows one way, and each stage returns a value that
//! the next one takes:
//!
//! ```text
//! build → get past habits → survey → confirm → locate → Checked
//! ```
//!
//! A program that cannot be steered is examined by its answers alone, in place of survey and confirm.
//!
//! Nothing here is in words: `yut-report` makes the report from the [`Checked`].

mod build;
mod checked;
mod habits;
pub mod judge;
pub mod locate;
mod options;
mod outline;
pub mod rewrite;
pub mod rounds;
mod runs;
pub mod source;
mod steer;
mod survey;
mod tested;
#[cfg(test)]
mod tests;

use yut_diagnose::{Catalogue, Verdict};

use build::Build;
pub use checked::{Checked, Habits, Outcome, Surveyed, Usage};
use judge::Machine;
use locate::{Case, Extent, Located, Symptom};
pub use options::{Activity, Observer, Options, Progress};
pub use outline::tokens;
use source::Source;
use survey::Judged;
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
    let may_copy = machine.confines() || !source.may_change_things();
    let steers = may_copy && catalogue.game().is_standard();
    let Build { ref source, made, habits, guarded } = build::build(machine, source, steers).await?;
    let (program, recipe) = match made {
        Ok(built) => built,
        Err(outcome) => {
            let mut located = Located::default();
            if let Outcome::DoesNotCompile(compiler) = &*outcome {
                located.lines.extend(locate::compiler_line(source, compiler));
            }
            let is_interrupted = machine.is_stopped();
            return Ok(Checked { habits, located, is_interrupted, ..Checked::of(*outcome) });
        }
    };

    let setting = Setting { machine, catalogue, source: Some(source), options };
    let mut tested = Tested::new(setting, program, habits, observer);
    let Judged { outcome, surveyed, steered } = tested.judge(guarded).await?;
    let checked = Checked { surveyed, ..tested.finish(outcome).await };
    let (workarounds, observer) = tested.into_parts();

    let symptom = match &checked.outcome {
        Outcome::Examined(Verdict::Failed(failure)) => Some(Symptom::Wrong(failure)),
        Outcome::NoAnswer(failed) if failed.is_fault_of_logic() => Some(Symptom::NoAnswer(failed)),
        _ => None,
    };
    let (flaws, usage) =
        (checked.surveyed.as_ref().map_or(&[][..], |surveyed| &surveyed.flaws), checked.usage);
    let mut located = match symptom.map(|symptom| Case {
        source,
        workarounds: &workarounds,
        catalogue,
        recipe,
        options,
        usage,
        symptom,
        flaws,
    }) {
        Some(case) if !options.finds_lines => Located::from_trace(&case),
        Some(case) if !may_copy => {
            Located { extent: Extent::Unconfined, ..Located::from_trace(&case) }
        }
        Some(case) => locate::locate(machine, &case, &checked, steered.as_ref(), observer).await?,
        None => Located::default(),
    };
    located.add_habits(source, if options.finds_lines { &checked.habits.all } else { &[] });
    Ok(Checked { located, is_interrupted: machine.is_stopped(), ..checked })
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
    let mut tested = Tested::new(setting, program, Habits::default(), observer);
    let outcome = tested.judge(None).await?.outcome;
    Ok(tested.finish(outcome).await)
}
