//! Builds a source as the judge does, or else with stand-ins.

use crate::judge::{Built, Habit, Machine, Recipe, Run, stand_ins};
use crate::locate::compiler_line;
use crate::source::{Source, SourceLanguage};
use crate::{Habits, Outcome};

/// The program and the recipe that made it, or why there is none.
type Made<P> = Result<(P, Recipe), Box<Outcome>>;

pub async fn build<M: Machine>(
    machine: &M,
    source: &Source,
) -> Result<(Made<M::Program>, Habits), M::Error> {
    let mut habits = Habits::default();
    let (mut built, mut recipe) = (machine.build(source, Recipe::AsJudge).await?, Recipe::AsJudge);
    let names = stand_ins::used_by(source);
    if let Built::Failed(refusal) = &built
        && refusal.crashed()
        && (!names.is_empty() || source.language == SourceLanguage::Java)
    {
        let again = machine.build(source, Recipe::WithStandIns).await?;
        let misses_them = |run: &Run| {
            let mut errors = run.complaints().filter(|line| !line.contains("warning"));
            errors.any(|line| names.iter().any(|name| line.contains(name)))
        };
        let have_helped = match &again {
            Built::Program(_) => true,
            Built::Failed(run) => run.crashed() && misses_them(refusal) && !misses_them(run),
            Built::Lacks(_) => misses_them(refusal),
        };
        if have_helped {
            let habit = match source.language {
                SourceLanguage::Java => {
                    Habit::NewerJava(compiler_line(source, refusal).map(|found| found.line))
                }
                _ => Habit::VisualStudio(names),
            };
            habits.add(vec![habit], Outcome::of_build(refusal.clone()));
            (built, recipe) = (again, Recipe::WithStandIns);
        }
    }
    let made = match built {
        Built::Program(program) => Ok((program, recipe)),
        Built::Failed(run) => Err(Outcome::of_build(run).into()),
        Built::Lacks(thing) => Err(Outcome::Unsupported(thing).into()),
    };
    Ok((made, habits))
}
