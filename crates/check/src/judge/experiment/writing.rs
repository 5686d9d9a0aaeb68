//! Whether a program writes its answer to a file, or was refused a write.

use super::{Experiments, Finding, Found, found};
use crate::judge::{Built, Habit, Machine, Recipe, Workarounds, paths};
use crate::source::Source;

/// Each path costs a run, so only the likeliest are tried.
const PATHS_TRIED: usize = 4;
/// How many times as long as the failed run the watched copy may take.
const WATCHED_SLOWDOWN: u32 = 4;
/// C says nothing when a file cannot be opened. Added to a source, this does.
const WATCH: &str = include_str!("watch.h");

impl<M: Machine> Experiments<'_, M> {
    /// A program writes to a path if it prints nothing, and leaves something there.
    pub(super) async fn writes_file(&self) -> Found<M> {
        let run = &self.failed.run;
        if !run.succeeded() || run.printed > 0 || self.workarounds.output.is_some() {
            return Ok(None);
        }
        let mut candidates = paths::candidates(self.source, run, paths::USUAL_OUTPUT);
        candidates.retain(|path| self.may_try_path(path));
        for path in candidates.into_iter().take(PATHS_TRIED) {
            let workarounds =
                Workarounds { output: Some(path.clone()), ..self.workarounds.clone() };
            let run = self.run(workarounds.job(&self.failed.rolls, self.limits)).await?;
            if run.succeeded() && run.printed > 0 {
                return Ok(Some(found(Habit::WritesFile(path), workarounds, &run)));
            }
        }
        Ok(None)
    }

    /// Whether the program failed because the machine's confinement refused it a write.
    pub(super) async fn refused_write(&self) -> Found<M> {
        let Some(source) = self.source else { return Ok(None) };
        if !self.machine.confines() {
            return Ok(None);
        }
        let run = &self.failed.run;
        if let Some(line) = run.refusal() {
            return Ok(Some(Finding::Refused(line.into())));
        }
        let has_failed = run.crashed() || run.printed == 0;
        if has_failed && source.language.is_c_or_cpp() && source.may_change_things() {
            return self.silent_refusal(source).await;
        }
        Ok(None)
    }

    /// Runs a copy of a C or C++ source that says when it is refused a file.
    async fn silent_refusal(&self, source: &Source) -> Found<M> {
        let watched = Source { text: format!("{}\n{WATCH}", source.text), ..source.clone() };
        let Built::Program(program) = self.machine.build(&watched, Recipe::Draft).await? else {
            return Ok(None);
        };
        let limits = self.within(WATCHED_SLOWDOWN * self.failed.run.time);
        let job = self.workarounds.job(&self.failed.rolls, limits);
        let run = self.machine.run(&program, job).await?;
        Ok(run.refusal().map(|line| Finding::Refused(line.into())))
    }
}
