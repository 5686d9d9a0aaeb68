//! Whether a program reads a file, or nothing at all.

use super::{Experiments, Finding, Found, found};
use crate::judge::workarounds::last_number;
use crate::judge::{Cause, Ending, Habit, Machine, Run, Workarounds, paths};
use crate::source::Source;

/// Each path costs a run or two, so only the likeliest are tried.
const PATHS_TRIED: usize = 8;
/// A file that no program looks for.
const PLACEBO: &str = "yut-placebo";

impl<M: Machine> Experiments<'_, M> {
    /// A program reads a path if putting the input there changes what it does.
    pub(super) async fn reads_file(&self) -> Found<M> {
        let control = self.control_run().await?;
        for path in self.input_paths(&control).into_iter().take(PATHS_TRIED) {
            let run = self.run_with_file(&path).await?;
            if self.shows_reading(&run, &control).await? {
                let workarounds = self.with_file(&path);
                return Ok(Some(found(Habit::ReadsFile(path), workarounds, &run)));
            }
        }
        Ok(None)
    }

    /// The run with which those that get a file are compared.
    async fn control_run(&self) -> Result<Run, M::Error> {
        // A command leaves the user's folder to get a file, which may itself change what it does.
        if self.source.is_none() && !self.failed.run.read_input {
            return self.run_with_file(PLACEBO).await;
        }
        Ok(self.failed.run.clone())
    }

    /// The paths at which the input is worth putting, with the likeliest first.
    fn input_paths(&self, control: &Run) -> Vec<String> {
        let mut candidates;
        if control.read_input {
            // A program that has read its input is only suspected if it misses a file of data.
            candidates = paths::complained_of(control);
            candidates.retain(|path| paths::is_data(path));
        } else {
            candidates = paths::candidates(self.source, control, paths::USUAL_INPUT);
        }
        candidates.retain(|path| self.may_try_path(path));
        candidates
    }

    /// Whether `path` is in the run's own folder, and does not hold the input already.
    pub(super) fn may_try_path(&self, path: &str) -> bool {
        paths::stays_inside(path) && !self.workarounds.files.iter().any(|file| file == path)
    }

    /// Whether `run`, which got a file that `control` did not, shows that the file was read.
    async fn shows_reading(&self, run: &Run, control: &Run) -> Result<bool, M::Error> {
        if run.read_input && !control.read_input {
            return Ok(true);
        }
        if !differ(run, control) {
            return Ok(false);
        }
        // The difference proves nothing if a file that no program looks for makes one too.
        let placebo = self.run_with_file(PLACEBO).await?;
        Ok(!differ(&placebo, control))
    }

    fn with_file(&self, path: &str) -> Workarounds {
        let mut workarounds = self.workarounds.clone();
        workarounds.files.push(path.into());
        workarounds
    }

    async fn run_with_file(&self, path: &str) -> Result<Run, M::Error> {
        self.run(self.with_file(path).job(&self.failed.rolls, self.limits)).await
    }

    /// A program ignores its input if another game gets the same answer, or if it dies for want of
    /// a file.
    pub(super) async fn ignores_input(&self) -> Found<M> {
        let run = &self.failed.run;
        if run.read_input {
            return Ok(None);
        }
        if !run.succeeded() {
            return Ok(self.cause_of_early_end().map(Finding::Cause));
        }
        let Some((rolls, _)) = self.other_game() else { return Ok(Some(Finding::Listens)) };
        let other = self.run(self.workarounds.job(&rolls, self.limits)).await?;
        if other.succeeded() && !differ(&other, run) {
            return Ok(Some(Finding::Cause(Cause::IgnoresStdin)));
        }
        if self.failed.cause == Cause::IgnoresStdin {
            return Ok(Some(Finding::Listens));
        }
        Ok(None)
    }

    /// The cause for a run that failed without reading. If it printed a number, that may be its
    /// answer, so other experiments decide.
    fn cause_of_early_end(&self) -> Option<Cause> {
        let run = &self.failed.run;
        if last_number(run).is_some() {
            return None;
        }
        let misses_file = paths::complained_of(run).iter().any(|path| paths::is_data_outside(path));
        Some(if misses_file { Cause::IgnoresStdin } else { self.failed.cause })
    }
}

/// A path out of our folder that a run which read nothing may have looked at.
pub(crate) fn path_outside(source: Option<&Source>, run: &Run) -> Option<String> {
    if run.read_input {
        return None;
    }
    let candidates = paths::candidates(source, run, paths::USUAL_INPUT);
    candidates.into_iter().find(|path| paths::is_data_outside(path))
}

/// Whether the program behaved differently. A run that was stopped shows nothing.
pub(super) fn differ(run: &Run, control: &Run) -> bool {
    if run.ending == Ending::Stopped {
        return false;
    }
    run.ending != control.ending
        || run.crash_signature() != control.crash_signature()
        || last_number(run) != last_number(control)
}
