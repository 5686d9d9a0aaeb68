//! Whether a program reads a file, or nothing at all.

use super::{Experiments, Finding, Found, found};
use crate::judge::workarounds::last_number;
use crate::judge::{Cause, Ending, Habit, Machine, Run, Workarounds, paths};
use crate::source::Source;

const PATHS_TRIED: usize = 8;
/// A file that no program looks for.
const PLACEBO: &str = "yut-placebo";

impl<M: Machine> Experiments<'_, M> {
    /// It reads a path if putting the input there changes what it does.
    pub(super) async fn reads_file(&self) -> Found<M> {
        // A command leaves the user's folder for these runs, which may itself change things.
        let control = match self.source {
            None if !self.failed.run.read_input => self.with_file(PLACEBO).await?.1,
            _ => self.failed.run.clone(),
        };
        let mut candidates = match control.read_input {
            true => Vec::from_iter(
                paths::complained_of(&control).into_iter().filter(|path| paths::is_data(path)),
            ),
            false => paths::candidates(self.source, &control, paths::USUAL_INPUT),
        };
        candidates
            .retain(|path| paths::stays_inside(path) && !self.workarounds.files.contains(path));
        for path in candidates.into_iter().take(PATHS_TRIED) {
            let (workarounds, run) = self.with_file(&path).await?;
            let began_to_read = run.read_input && !control.read_input;
            if began_to_read
                || differ(&run, &control) && !differ(&self.with_file(PLACEBO).await?.1, &control)
            {
                return Ok(Some(found(Habit::ReadsFile(path), workarounds, &run)));
            }
        }
        Ok(None)
    }

    async fn with_file(&self, path: &str) -> Result<(Workarounds, Run), M::Error> {
        let mut workarounds = self.workarounds.clone();
        workarounds.files.push(path.into());
        let run = self.run(workarounds.job(&self.failed.rolls, self.limits)).await?;
        Ok((workarounds, run))
    }

    /// It ignores its input if another game gets the same answer, or if it dies for want of a file.
    pub(super) async fn ignores_input(&self) -> Found<M> {
        let run = &self.failed.run;
        if run.read_input {
            return Ok(None);
        }
        if !run.succeeded() {
            let is_missed = |path: &String| paths::is_data(path) && !paths::stays_inside(path);
            let misses_file = paths::complained_of(run).iter().any(is_missed);
            let cause = if misses_file { Cause::IgnoresStdin } else { self.failed.cause };
            return Ok(last_number(run).is_none().then_some(Finding::Cause(cause)));
        }
        let Some((rolls, _)) = self.other_game() else { return Ok(Some(Finding::Listens)) };
        let other = self.run(self.workarounds.job(&rolls, self.limits)).await?;
        Ok(if other.succeeded() && !differ(&other, run) {
            Some(Finding::Cause(Cause::IgnoresStdin))
        } else {
            (self.failed.cause == Cause::IgnoresStdin).then_some(Finding::Listens)
        })
    }
}

/// A path out of our folder that a run which read nothing may have looked at.
pub(crate) fn path_outside(source: Option<&Source>, run: &Run) -> Option<String> {
    let mut candidates = paths::candidates(source, run, paths::USUAL_INPUT).into_iter();
    candidates.find(|path| !run.read_input && paths::is_data(path) && !paths::stays_inside(path))
}

fn differ(run: &Run, control: &Run) -> bool {
    let behaviour = |run: &Run| (run.ending.clone(), run.crash_signature(), last_number(run));
    run.ending != Ending::Stopped && behaviour(run) != behaviour(control)
}
