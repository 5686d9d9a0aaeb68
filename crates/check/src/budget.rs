//! How a check spends its time. Every step asks the [`Budget`], and none reads the clock itself.
//!
//! A check has one deadline, which the machine keeps. What a step may spend follows from the time
//! that is left, and from how long the program's slowest run took.

use std::cell::Cell;
use std::time::Duration;

use crate::judge::Machine;

/// A program whose scenes are right is run for this long, since its learner is only waiting for a pass.
const TIME_FOR_A_PASS: Duration = Duration::from_secs(4);
/// A slower program is surveyed before it is asked the samples, and after a wrong answer is not
/// asked them at all.
pub const SLOWEST_FOR_SAMPLES: Duration = Duration::from_secs(2);
/// After the first wrong answer, a third of the time is kept for finding the line.
const SHARE_FOR_LINES: u32 = 3;
/// Scenes may be slow by the clock alone, as on a busy machine. They leave a quarter for whole runs.
const SHARE_FOR_RUNS: u32 = 4;
/// An experiment with many games may take a quarter of the time.
const SHARE_FOR_EXPERIMENT: u32 = 4;
/// A run that is shorter than this is not worth saving, and tells nothing of the program's speed.
pub const MOMENT: Duration = Duration::from_secs(1);

/// A batch of scenes may take this long to start, and [`SCENE_TIME`] for each of them.
const BATCH_START: Duration = Duration::from_secs(2);
/// One scene takes about a millisecond.
const SCENE_TIME: Duration = Duration::from_millis(3);
/// A copy that needs longer, say to set up huge arrays for each play, is not worth a survey.
const SLOWEST_SCENE: Duration = Duration::from_millis(40);
/// Scenes that hang may waste this much. That leaves time for a whole run to hang too.
const TIME_FOR_HANGS: Duration = Duration::from_secs(8);

/// A mend may search more than the bug did, so a mutant may take this many times as long.
const MUTANT_SLACK: u32 = 4;
/// Once a mutant has answered the inputs that it must, its proof goes on for this long.
const TIME_FOR_A_PROOF: Duration = Duration::from_secs(3);
/// A mutant whose scenes are all right needs less.
const TIME_FOR_A_SURVEYED_PROOF: Duration = Duration::from_secs(1);

/// All that a budget needs of a machine.
pub trait Clock {
    fn time_left(&self) -> Duration;
}

impl<M: Machine> Clock for M {
    fn time_left(&self) -> Duration {
        Machine::time_left(self)
    }
}

#[derive(Clone, Copy)]
pub struct Budget<'a> {
    clock: &'a dyn Clock,
    /// The end of the check's time, which is kept for a later step.
    kept: Duration,
    /// The time of the program's slowest run so far.
    run_time: Duration,
}

impl<'a> Budget<'a> {
    pub fn new(clock: &'a dyn Clock) -> Self {
        Self { clock, kept: Duration::ZERO, run_time: Duration::ZERO }
    }

    /// The same budget, for a program that has been seen to take this long.
    pub fn with_run_time(self, run_time: Duration) -> Self {
        Self { run_time, ..self }
    }

    /// Whether more work may begin.
    pub fn has_time(self) -> bool {
        self.clock.time_left() > self.kept
    }

    /// The budget for all the surveys of a check, which leaves time for whole runs.
    pub fn leaving_time_for_runs(self) -> Self {
        Self { kept: self.clock.time_left() / SHARE_FOR_RUNS, ..self }
    }

    /// The budget for finding the cause of a wrong answer, which leaves time to find its line.
    pub fn leaving_time_for_lines(self) -> Self {
        let share = self.clock.time_left() / SHARE_FOR_LINES;
        if self.kept.is_zero() { Self { kept: share, ..self } } else { self }
    }

    /// How many runs a pass is worth waiting for, if the program's scenes were right.
    pub fn runs_for_a_pass(self) -> usize {
        TIME_FOR_A_PASS.div_duration_f64(self.run_time) as usize
    }

    pub fn affords_samples(self) -> bool {
        self.run_time <= SLOWEST_FOR_SAMPLES
    }

    /// Whether so many runs, made `jobs` at a time, would end before the deadline.
    pub fn affords_runs(self, runs: usize, jobs: usize) -> bool {
        self.clock.time_left() > self.kept + self.run_time * runs.div_ceil(jobs) as u32
    }

    /// Whether to make an experiment that should take this long.
    pub fn affords_experiment(self, time: Duration) -> bool {
        time <= MOMENT.max(self.clock.time_left() / SHARE_FOR_EXPERIMENT)
    }

    /// Whether there is time to find the play that gives the program's answer. That searches a
    /// tenth of the plays, with a copy that is several times as slow.
    pub fn affords_own_play(self) -> bool {
        self.affords_experiment(self.run_time / 2)
    }

    /// Whether its runs are so slow that they must not be made one after another.
    pub fn is_slow(self) -> bool {
        self.run_time > MOMENT
    }

    /// The time for one run of a mutant, if so many runs of others have `spent` this on the input.
    pub fn time_for_a_mutant(self, spent: Duration, runs: u32) -> Duration {
        (spent + self.run_time) / (runs + 1) * MUTANT_SLACK
    }

    /// For how long a proof goes on asking inputs beyond those that it must.
    pub fn time_for_a_proof(self, is_surveyed: bool) -> Duration {
        if is_surveyed { TIME_FOR_A_SURVEYED_PROOF } else { TIME_FOR_A_PROOF }
    }

    /// The time for the scenes of one survey.
    pub fn for_survey(self) -> SceneTime<'a> {
        SceneTime::new(self, TIME_FOR_HANGS)
    }

    /// The time for the scenes of mutants. Many of those hang, and no step comes after them.
    pub fn for_mutants(self) -> SceneTime<'a> {
        SceneTime::new(self, Duration::MAX)
    }
}

/// Counts the time of scenes, whose batches run side by side.
pub struct SceneTime<'a> {
    budget: Budget<'a>,
    spent: Cell<Duration>,
    /// This grows with each scene that is played, so only scenes that hang can use it up.
    allowed: Cell<Duration>,
}

impl<'a> SceneTime<'a> {
    fn new(budget: Budget<'a>, allowed: Duration) -> Self {
        Self { budget, spent: Cell::default(), allowed: Cell::new(allowed) }
    }

    pub fn has_time(&self) -> bool {
        self.budget.has_time()
    }

    /// Whether scenes that hang have wasted all that they may.
    pub fn is_wasted(&self) -> bool {
        self.spent > self.allowed
    }

    /// The time limit for one process that plays so many scenes.
    pub fn limit(&self, scenes: usize) -> Duration {
        BATCH_START + SCENE_TIME * scenes as u32
    }

    /// Notes that a process took `time` to play so many scenes.
    pub fn spend(&self, time: Duration, scenes: usize) {
        self.spent.update(|spent| spent + time);
        self.allowed.update(|allowed| allowed.saturating_add(SLOWEST_SCENE * scenes as u32));
    }

    pub fn spent(&self) -> Duration {
        self.spent.get()
    }

    /// Whether a copy that took `time` for so many scenes is worth a survey.
    pub fn is_quick_enough(&self, time: Duration, scenes: usize) -> bool {
        time <= SLOWEST_SCENE * scenes as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A clock that shows so many seconds left.
    struct Left(Cell<u64>);

    impl Clock for Left {
        fn time_left(&self) -> Duration {
            seconds(self.0.get())
        }
    }

    fn seconds(count: u64) -> Duration {
        Duration::from_secs(count)
    }

    /// The most seconds that are left when the budget is used up.
    fn kept(clock: &Left, has_time: impl Fn() -> bool) -> u64 {
        while has_time() {
            clock.0.update(|left| left - 1);
        }
        clock.0.get()
    }

    #[test]
    fn a_third_is_kept_for_lines_however_slow_the_program_is() {
        let clock = Left(Cell::new(60));
        let budget = Budget::new(&clock).with_run_time(seconds(9)).leaving_time_for_lines();
        assert_eq!(kept(&clock, || budget.has_time()), 20);
    }

    #[test]
    fn only_the_first_wrong_answer_decides_what_is_kept() {
        let clock = Left(Cell::new(60));
        let budget = Budget::new(&clock).leaving_time_for_lines();
        clock.0.set(30);
        let budget = budget.leaving_time_for_lines();
        assert_eq!(kept(&clock, || budget.has_time()), 20);
    }

    #[test]
    fn all_surveys_together_leave_a_quarter_and_mutants_leave_nothing() {
        let clock = Left(Cell::new(60));
        let surveys = Budget::new(&clock).leaving_time_for_runs();
        for _ in 0..2 {
            let survey = surveys.for_survey();
            assert_eq!(kept(&clock, || survey.has_time()), 15);
        }
        let mutants = Budget::new(&clock).for_mutants();
        assert_eq!(kept(&clock, || mutants.has_time()), 0);
    }

    #[test]
    fn only_scenes_that_hang_waste_a_survey() {
        let clock = Left(Cell::new(60));
        let survey = Budget::new(&clock).for_survey();
        let mutants = Budget::new(&clock).for_mutants();
        for _ in 0..20 {
            survey.spend(seconds(1), 25);
        }
        assert!(!survey.is_wasted());
        for time in [&survey, &mutants] {
            time.spend(seconds(9), 0);
        }
        assert!(survey.is_wasted() && !mutants.is_wasted());
    }

    #[test]
    fn a_slower_program_gets_fewer_runs_and_no_samples() {
        let clock = Left(Cell::new(60));
        let taking = |millis| Budget::new(&clock).with_run_time(Duration::from_millis(millis));
        assert_eq!([0, 125, 5000].map(|time| taking(time).runs_for_a_pass()), [usize::MAX, 32, 0]);
        assert!(taking(2000).affords_samples() && !taking(2001).affords_samples());
    }

    #[test]
    fn runs_side_by_side_take_less_time() {
        let clock = Left(Cell::new(30));
        let budget = Budget::new(&clock).with_run_time(seconds(5));
        assert_eq!([1, 2].map(|jobs| budget.affords_runs(10, jobs)), [false, true]);
    }

    #[test]
    fn a_short_experiment_is_made_even_after_the_deadline() {
        for (left, time, expected) in [(0, 1, true), (0, 2, false), (40, 10, true), (40, 11, false)]
        {
            let clock = Left(Cell::new(left));
            assert_eq!(Budget::new(&clock).affords_experiment(seconds(time)), expected);
        }
    }
}
