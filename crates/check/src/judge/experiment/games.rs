//! Whether a program expects more than one game: after a count, or one after another.

use std::time::Duration;

use super::{Experiments, Found, MOMENT, found};
use crate::judge::workarounds::last_number;
use crate::judge::{Habit, Machine, OUTPUT_KEPT, Run, Workarounds, input_line};

/// The ten cases of Samsung's judge.
const MOST_GAMES: usize = 10;
/// How many times as long further games may take. Two solutions in one file may differ in speed.
const SLOWDOWN: u32 = 20;
/// Time enough for any runtime to start, find nothing to do, and end.
const IDLE_RUN: Duration = Duration::from_secs(2);

impl<M: Machine> Experiments<'_, M> {
    /// A program that obeys a count is idle after a 0, whatever follows. Given three games,
    /// it says twice as much after a 2 as after a 1. One that reads to the end does neither.
    pub(crate) async fn expects_count(&self) -> Found<M> {
        if self.workarounds.count_first {
            return Ok(None);
        }
        let (failed, game) = (&self.failed.run, input_line(&self.failed.rolls));
        let workarounds = Workarounds { count_first: true, ..self.workarounds.clone() };
        let idle = self.within(IDLE_RUN.min(2 * failed.time));
        let none = self.run(workarounds.feed(&format!("0\n{game}"), idle)).await?;
        if !none.succeeded() && !none.crashed() && !failed.crashed()
            || none.time > MOMENT.max(failed.time / 2)
        {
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
            || goes_on(&one, &none) && {
                let limits = self.within(3 * one.time);
                let two =
                    self.run(workarounds.feed(&format!("2\n{}", game.repeat(3)), limits)).await?;
                let said = |run: &Run| run.printed.saturating_sub(none.printed) as f64;
                (said(&two) / said(&one)).round() == 2.0
                    && (none.succeeded() || goes_on(&two, &one))
            };
        Ok(is_shown.then(|| found(Habit::ExpectsCount, workarounds, &one)))
    }

    /// This also finds a program that reads a count and pays it no heed.
    async fn is_right_twice(&self, workarounds: &Workarounds, run: &Run) -> Result<bool, M::Error> {
        let is_right = last_number(run) == Some(self.failed.expected.into());
        let Some((rolls, expected)) = self.other_game().filter(|_| is_right) else {
            return Ok(false);
        };
        let other = self.run(workarounds.job(&rolls, self.limits)).await?;
        Ok(last_number(&other) == Some(expected.into()))
    }

    /// A program reads again if further games change what it does.
    pub(super) async fn reads_again(&self) -> Found<M> {
        let (failed, game) = (&self.failed.run, input_line(&self.failed.rolls));
        if self.workarounds.spare_copies > 0 || self.workarounds.harmless_crash.is_some() {
            return Ok(None);
        }
        let limits = self.within(failed.time * SLOWDOWN);
        let of_games =
            |games: usize| Workarounds { spare_copies: games - 1, ..self.workarounds.clone() };
        if failed.crashed() && last_number(failed).is_some() {
            let twice = self.run(of_games(2).job(&self.failed.rolls, limits)).await?;
            // From now on one game is enough, and cheaper: its answer comes before the crash.
            let workarounds = Workarounds {
                harmless_crash: failed.crash_signature(),
                ..self.workarounds.clone()
            };
            // One that only waits for Enter says no more, but now ends well.
            let has_read_on =
                goes_on(&twice, failed) || twice.succeeded() && twice.stdout == failed.stdout;
            return Ok(has_read_on.then(|| found(Habit::ReadsAgain, workarounds, failed)));
        }
        let games = if failed.crashed() { MOST_GAMES } else { failed.lines().count() };
        let is_affordable =
            || failed.time * games as u32 <= MOMENT.max(self.machine.time_left() / 4);
        if !(2..=MOST_GAMES).contains(&games) || !is_affordable() {
            return Ok(None);
        }
        // C and C++ read past the end without a crash, and answer games that were never given.
        let answers_each =
            failed.succeeded() && !self.workarounds.count_first && has_lines_alike(failed);
        if let Some((other, _)) = self.other_game().filter(|_| answers_each) {
            let input = game + &input_line(&other).repeat(games - 1);
            let mixed = self.run(self.workarounds.feed(&input, limits)).await?;
            let only_later_lines_change = mixed.lines().count() == games
                && mixed.lines().next() == failed.lines().next()
                && last_number(&mixed) != last_number(failed);
            if !only_later_lines_change {
                return Ok(None);
            }
        } else if !failed.crashed() {
            return Ok(None);
        }
        let workarounds = of_games(games);
        let run = self.run(workarounds.job(&self.failed.rolls, limits)).await?;
        let is_shown = run.succeeded() && run.lines().count() > 1;
        Ok(is_shown.then(|| found(Habit::ReadsAgain, workarounds, &run)))
    }
}

/// Whether its lines differ only in their numbers.
fn has_lines_alike(run: &Run) -> bool {
    let shape = |line: &str| line.replace(|character: char| character.is_ascii_digit(), "");
    run.lines().all(|line| Some(shape(line)) == run.lines().next().map(shape))
}

/// Whether `longer` printed all that `shorter` did, and more. Of a huge output only the size is known.
fn goes_on(longer: &Run, shorter: &Run) -> bool {
    let is_cut = longer.printed > OUTPUT_KEPT as u64;
    longer.printed > shorter.printed
        && if is_cut {
            longer.printed >= shorter.printed * 3 / 2
        } else {
            longer.stdout.starts_with(&shorter.stdout)
        }
}
