//! Whether a program writes its answer to a file, or was refused a write.

use super::{Experiments, Finding, Found, found};
use crate::judge::{Built, Habit, Machine, Recipe, Workarounds, paths};
use crate::source::Source;

const PATHS_TRIED: usize = 4;
/// C says nothing when a file cannot be opened. Added to a source, this does.
const WATCH: &str = include_str!("watch.h");

impl<M: Machine> Experiments<'_, M> {
    /// It writes to a path if it prints nothing, and leaves something there.
    pub(super) async fn writes_file(&self) -> Found<M> {
        let run = &self.failed.run;
        if !run.succeeded() || run.printed > 0 || self.workarounds.output.is_some() {
            return Ok(None);
        }
        let mut candidates = paths::candidates(self.source, run, paths::USUAL_OUTPUT);
        candidates
            .retain(|path| paths::stays_inside(path) && !self.workarounds.files.contains(path));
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

    pub(super) async fn refused_write(&self) -> Found<M> {
        let run = &self.failed.run;
        let Some(source) = self.source.filter(|_| self.machine.confines()) else { return Ok(None) };
        if let Some(line) = run.refusal() {
            return Ok(Some(Finding::Refused(line.into())));
        }
        let has_failed = run.crashed() || run.printed == 0;
        if !has_failed || !source.language.is_c_or_cpp() || !source.may_change_things() {
            return Ok(None);
        }
        let watched = Source { text: format!("{}\n{WATCH}", source.text), ..source.clone() };
        let Built::Program(program) = self.machine.build(&watched, Recipe::Draft).await? else {
            return Ok(None);
        };
        let job = self.workarounds.job(&self.failed.rolls, self.within(4 * run.time));
        Ok(self
            .machine
            .run(&program, job)
            .await?
            .refusal()
            .map(|line| Finding::Refused(line.into())))
    }
}
