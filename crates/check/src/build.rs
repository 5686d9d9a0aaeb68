//! Builds a source as the judge does, or else with stand-ins, or else in a newer standard.

use futures_util::future::join;
use yut_diagnose::Catalogue;

use crate::judge::{Built, Habit, Machine, Recipe, Run, stand_ins};
use crate::locate::compiler_line;
use crate::source::{Source, SourceLanguage};
use crate::steer::Instrumented;
use crate::{Habits, NotSteered, Outcome};

pub struct Build<M: Machine> {
    /// The source, in the standard that suits it.
    pub source: Source,
    /// The program, or why there is none.
    pub made: Result<Made<M>, Box<Outcome>>,
    pub habits: Habits,
    pub copy: Result<Instrumented<M>, NotSteered>,
}

pub struct Made<M: Machine> {
    pub program: M::Program,
    pub recipe: Recipe,
}

/// An altered copy might take a branch that the program never takes, so it must be harmless.
pub fn may_alter(machine: &impl Machine, source: &Source) -> bool {
    machine.confines() || !source.may_change_things()
}

pub async fn build<M: Machine>(
    machine: &M,
    catalogue: &Catalogue,
    source: &Source,
) -> Result<Build<M>, M::Error> {
    let mut best = in_standard(machine, catalogue, source, 0).await?;
    for standard in 1..source.language.syntax().standards.len() {
        let Some(complaint) = best.complaint() else { break };
        let next = in_standard(machine, catalogue, source, standard).await?;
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

/// Builds the program and its instrumented copy side by side.
async fn in_standard<M: Machine>(
    machine: &M,
    catalogue: &Catalogue,
    source: &Source,
    standard: usize,
) -> Result<Build<M>, M::Error> {
    let source = Source { standard, ..source.clone() };
    let program = with_stand_ins_if_needed(machine, &source);
    let (program, copy) = join(program, instrument(machine, catalogue, &source)).await;
    let (built, habits) = program?;
    let recipe = if habits.all.is_empty() { Recipe::AsJudge } else { Recipe::WithStandIns };
    let made = match built {
        Built::Program(program) => Ok(Made { program, recipe }),
        Built::Failed(compiler) => Err(Outcome::of_build(compiler).into()),
        Built::Lacks(thing) => Err(Outcome::Unsupported(thing).into()),
    };
    Ok(Build { source, made, habits, copy })
}

async fn instrument<M: Machine>(
    machine: &M,
    catalogue: &Catalogue,
    source: &Source,
) -> Result<Instrumented<M>, NotSteered> {
    if !catalogue.game().is_standard() {
        return Err(NotSteered::OtherGame);
    }
    if !may_alter(machine, source) {
        return Err(NotSteered::Unconfined);
    }
    Instrumented::build(machine, source).await
}

/// The build, and the habit for which it needed the stand-ins, if it did.
async fn with_stand_ins_if_needed<M: Machine>(
    machine: &M,
    source: &Source,
) -> Result<(Built<M::Program>, Habits), M::Error> {
    let mut habits = Habits::default();
    let built = machine.build(source, Recipe::AsJudge).await?;
    let Built::Failed(refusal) = &built else { return Ok((built, habits)) };
    let names = stand_ins::used_by(source);
    let is_java = source.language == SourceLanguage::Java;
    let may_need_them = is_java || !names.is_empty();
    if !refusal.crashed() || !may_need_them {
        return Ok((built, habits));
    }

    let again = machine.build(source, Recipe::WithStandIns).await?;
    let misses_them = |compiler: &Run| {
        let mut errors = compiler.complaints().filter(|line| !line.contains("warning"));
        errors.any(|line| names.iter().any(|name| line.contains(name)))
    };
    let have_helped = match &again {
        Built::Program(_) => true,
        Built::Failed(run) => run.crashed() && misses_them(refusal) && !misses_them(run),
        Built::Lacks(_) => misses_them(refusal),
    };
    if !have_helped {
        return Ok((built, habits));
    }
    let habit = if is_java {
        Habit::NewerJava(compiler_line(source, refusal).map(|found| found.line))
    } else {
        Habit::VisualStudio(names)
    };
    habits.add(vec![habit], Outcome::of_build(refusal.clone()));
    Ok((again, habits))
}
