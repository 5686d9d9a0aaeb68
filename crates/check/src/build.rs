//! Builds a source as the judge does, or else with stand-ins, or else in a newer standard.

use futures_util::future::{OptionFuture, join};

use crate::judge::{Built, Habit, Machine, Recipe, Run, stand_ins};
use crate::locate::compiler_line;
use crate::source::{Source, SourceLanguage};
use crate::steer::{self, Instrumented};
use crate::{Habits, Outcome};

/// The program and the recipe that made it, or why there is none.
type Made<P> = Result<(P, Recipe), Box<Outcome>>;

pub struct Build<M: Machine> {
    /// In the standard that suits it.
    pub source: Source,
    pub made: Made<M::Program>,
    pub habits: Habits,
    pub guarded: Option<Instrumented<M>>,
}

/// If it `steers`, the guarded copy is built meanwhile.
pub async fn build<M: Machine>(
    machine: &M,
    source: &Source,
    steers: bool,
) -> Result<Build<M>, M::Error> {
    let in_standard = async |standard| {
        let source = Source { standard, ..source.clone() };
        let guarding = OptionFuture::from(steers.then(|| steer::guard(machine, &source)));
        let (made, guarded) = join(make(machine, &source), guarding).await;
        made.map(|(made, habits)| Build { source, made, habits, guarded: guarded.flatten() })
    };
    let mut best = in_standard(0).await?;
    for standard in 1..source.language.syntax().standards.len() {
        let Some(complaint) = best.complaint() else { break };
        let next = in_standard(standard).await?;
        // The standard that the source is written in finds the least to object to.
        if next.complaint().is_none_or(|next| next.len() < complaint.len()) {
            best = next;
        }
    }
    Ok(best)
}

impl<M: Machine> Build<M> {
    fn complaint(&self) -> Option<&str> {
        match self.made.as_ref().err()?.as_ref() {
            Outcome::DoesNotCompile(compiler) => Some(&compiler.stderr),
            _ => None,
        }
    }
}

async fn make<M: Machine>(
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
