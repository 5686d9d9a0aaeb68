//! Whether a program expects more than one game: after a count, or one after another.

use std::time::Duration;

use super::{Experiments, Found, found};
use crate::budget::{Budget, MOMENT};
use crate::judge::workarounds::last_number;
use crate::judge::{Habit, Limits, Machine, OUTPUT_KEPT, Run, Workarounds, input_line};

/// Samsung's judge gives ten cases.
const MOST_GAMES: usize = 10;
/// How many times as long further games may take. Two solutions in one file may differ in speed.
const SLOWDOWN: u32 = 20;
/// This is time enough for any runtime to start, find nothing to do, and end.
const IDLE_RUN: Duration = Duration::from_secs(2);

impl<M: Machine> Experiments<'_, M> {
    /// A program that obeys a count is idle after a 0, whatever follows. Given three games,
    /// it says twice as much after a 2 as after a 1. One that reads to the end does neither.
    pub(crate) async fn expects_count(&self) -> Found<M> {
        if self.workarounds.count_first {
            return Ok(None);
        }
        let failed = &self.failed.run;
        let workarounds = Workarounds { count_first: true, ..self.workarounds.clone() };
        let input = format!("0\n{}", input_line(&self.failed.rolls));
        let limits = self.within(IDLE_RUN.min(2 * failed.time));
        let none = self.run(workarounds.feed(&input, limits)).await?;
        let met_a_limit = !none.succeeded() && !none.crashed();
        let was_busy = none.time > MOMENT.max(failed.time / 2);
        if was_busy || (met_a_limit && !failed.crashed()) {
            return Ok(None);
        }

        let one = self.run(workarounds.job(&self.failed.rolls, self.limits)).await?;
        let crashes_later = none.succeeded()
            && none.printed == 0
            && failed.crashed()
            && !one.succeeded()
            && one.crash_signature() != failed.crash_signature();
        let is_shown = crashes_later
            || self.is_right_twice(&workarounds, &one).await?
            || self.says_twice_as_much(&workarounds, &none, &one).await?;
        Ok(is_shown.then(|| found(Habit::ExpectsCount, workarounds, &one)))
    }

    /// This also finds a program that reads a count and pays it no heed.
    async fn is_right_twice(&self, workarounds: &Workarounds, run: &Run) -> Result<bool, M::Error> {
        if last_number(run) != Some(self.failed.expected.into()) {
            return Ok(false);
        }
        let Some((rolls, expected)) = self.other_game() else { return Ok(false) };
        let other = self.run(workarounds.job(&rolls, self.limits)).await?;
        Ok(last_number(&other) == Some(expected.into()))
    }

    /// `none` and `one` are its runs after a count of 0 and of 1.
    async fn says_twice_as_much(
        &self,
        workarounds: &Workarounds,
        none: &Run,
        one: &Run,
    ) -> Result<bool, M::Error> {
        if !goes_on(one, none) {
            return Ok(false);
        }
        let input = format!("2\n{}", input_line(&self.failed.rolls).repeat(3));
        let two = self.run(workarounds.feed(&input, self.within(3 * one.time))).await?;
        let said = |run: &Run| run.printed.saturating_sub(none.printed) as f64;
        let is_double = (said(&two) / said(one)).round() == 2.0;
        Ok(is_double && (none.succeeded() || goes_on(&two, one)))
    }

    /// A program reads again if further games change what it does.
    pub(super) async fn reads_again(&self) -> Found<M> {
        if self.workarounds.spare_copies > 0 || self.workarounds.harmless_crash.is_some() {
            return Ok(None);
        }
        let failed = &self.failed.run;
        let limits = self.within(failed.time * SLOWDOWN);
        if failed.crashed() && last_number(failed).is_some() {
            return self.reads_after_its_answer(limits).await;
        }
        let games = if failed.crashed() { MOST_GAMES } else { failed.lines().count() };
        if !(2..=MOST_GAMES).contains(&games)
            || !Budget::new(self.machine).affords_experiment(failed.time * games as u32)
        {
            return Ok(None);
        }
        if !failed.crashed() && !self.answers_each(games, limits).await? {
            return Ok(None);
        }
        let workarounds = self.with_games(games);
        let run = self.run(workarounds.job(&self.failed.rolls, limits)).await?;
        let is_shown = run.succeeded() && run.lines().count() > 1;
        Ok(is_shown.then(|| found(Habit::ReadsAgain, workarounds, &run)))
    }

    async fn reads_after_its_answer(&self, limits: Limits) -> Found<M> {
        let failed = &self.failed.run;
        let twice = self.run(self.with_games(2).job(&self.failed.rolls, limits)).await?;
        // A program that only waits for Enter says no more, but now ends well.
        let only_waited = twice.succeeded() && twice.stdout == failed.stdout;
        if !goes_on(&twice, failed) && !only_waited {
            return Ok(None);
        }
        // From now on one game is enough, and cheaper: its answer comes before the crash.
        let workarounds =
            Workarounds { harmless_crash: failed.crash_signature(), ..self.workarounds.clone() };
        Ok(Some(found(Habit::ReadsAgain, workarounds, failed)))
    }

    /// C and C++ read past the end without a crash, and answer games that were never given.
    /// Then other games after the first change only the later lines.
    async fn answers_each(&self, games: usize, limits: Limits) -> Result<bool, M::Error> {
        let failed = &self.failed.run;
        if !failed.succeeded() || self.workarounds.count_first || !has_lines_alike(failed) {
            return Ok(false);
        }
        let Some((other, _)) = self.other_game() else { return Ok(false) };
        let input = input_line(&self.failed.rolls) + &input_line(&other).repeat(games - 1);
        let mixed = self.run(self.workarounds.feed(&input, limits)).await?;
        Ok(mixed.lines().count() == games
            && mixed.lines().next() == failed.lines().next()
            && last_number(&mixed) != last_number(failed))
    }

    fn with_games(&self, games: usize) -> Workarounds {
        Workarounds { spare_copies: games - 1, ..self.workarounds.clone() }
    }
}

/// Whether its lines differ only in their numbers.
fn has_lines_alike(run: &Run) -> bool {
    let shape = |line: &str| line.replace(|character: char| character.is_ascii_digit(), "");
    run.lines().all(|line| Some(shape(line)) == run.lines().next().map(shape))
}

/// Whether `longer` printed all that `shorter` did, and more.
fn goes_on(longer: &Run, shorter: &Run) -> bool {
    if longer.printed <= shorter.printed {
        return false;
    }
    // Of a huge output only the size is known. Another game would about double it.
    if longer.printed > OUTPUT_KEPT as u64 {
        return longer.printed >= shorter.printed * 3 / 2;
    }
    longer.stdout.starts_with(&shorter.stdout)
}
