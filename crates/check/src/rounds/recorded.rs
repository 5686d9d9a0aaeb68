//! Answers the driver from a record, and notes what it asks that the record lacks.

use std::collections::HashSet;
use std::convert::Infallible;

use yut_diagnose::survey::{Branches, Decoys, Printed, Quota, Scene, ScenePlayer};
use yut_diagnose::{Catalogue, Examinee, Failure, Question, Verdict};
use yut_game::Game;

use super::asked::scene_word;
use super::record::Record;
use super::script::Copies;
use crate::driver::{Fault, Next, Pieces, Subject};
use crate::judge::experiment::Finding;
use crate::judge::{Cause, Ending, FailedRun, Habit, Limits, Run, Workarounds};
use crate::source::Source;
use crate::steer::{Forcing, branches};
use crate::{Checked, Habits, NotSteered, Outcome, Surveyed};

/// The time is that of `YutCheck.java`, and the memory is the learner's to give.
const LIMITS: Limits = Limits::of(20, 0);
/// An output spells out each scene of a later round, so more would be too long to paste.
const MOST_MISSING_SCENES: usize = 2500;

/// The untouched program.
pub struct Recorded<'a> {
    game: &'a Game,
    source: &'a Source,
    record: &'a Record,
    not_steered: NotSteered,
    /// How many inputs the first round answered. No check asks for more without a reason.
    runs: usize,
    habits: Habits,
    workarounds: Workarounds,
    pub missing: Vec<Vec<u8>>,
}

impl<'a> Recorded<'a> {
    pub fn new(game: &'a Game, copies: &'a Copies, record: &'a Record, runs: usize) -> Self {
        let mut recorded = Self {
            game,
            source: &copies.source,
            record,
            not_steered: copies.not_steered,
            runs,
            habits: Habits::default(),
            workarounds: Workarounds::default(),
            missing: Vec::new(),
        };
        // The file has worked around these habits by itself.
        let needed_file = record.feeding.file.clone().filter(|_| !copies.tests_for_file);
        if let Some(habit) = copies.habit.clone().or(needed_file.map(Habit::ReadsFile)) {
            recorded.add_habit(habit, Cause::IgnoresStdin);
        }
        if let Some(fixed) = &copies.fixed
            && record.feeding.is_fixed
        {
            recorded.add_habit(Habit::FixedInput(fixed.line), Cause::IgnoresStdin);
        }
        if record.feeding.expects_count {
            recorded.workarounds.count_first = true;
            recorded.add_habit(Habit::ExpectsCount, Cause::ExpectsCount);
        }
        recorded
    }

    fn add_habit(&mut self, habit: Habit, cause: Cause) {
        if let Some((rolls, _)) = self.record.runs.first() {
            let died = self.failed(rolls, &Run::new(Ending::Exited(1), ""), cause);
            self.habits.add(vec![habit], Outcome::NoAnswer(died));
        }
    }

    fn expected(&self, rolls: &[u8]) -> u32 {
        self.game.score(rolls).expect("a question is a solved game")
    }

    fn failed(&self, rolls: &[u8], run: &Run, cause: Cause) -> FailedRun {
        FailedRun {
            rolls: rolls.into(),
            expected: self.expected(rolls),
            run: run.clone(),
            cause,
            limits: LIMITS,
            path_outside: None,
        }
    }

    fn answer(&self, rolls: &[u8]) -> Option<i64> {
        let (_, run) = self.record.runs.iter().find(|(asked, _)| asked == rolls)?;
        self.workarounds.answer(run).ok()
    }

    /// The file had to choose the input to watch, so that becomes the counterexample.
    fn prefer_watched_input(&self, failure: &mut Failure) {
        let Some((scene, _)) = self.record.recordings.watched.first() else { return };
        let expected = self.expected(&scene.rolls);
        if let Some(got) = self.answer(&scene.rolls)
            && got != i64::from(expected)
            && failure.also_got.is_none()
        {
            let counterexample = &mut failure.counterexample;
            counterexample.rolls = scene.rolls.into();
            counterexample.expected = expected;
            counterexample.got = got;
        }
    }

    pub fn checked(&self, mut outcome: Outcome, surveyed: Result<Surveyed, NotSteered>) -> Checked {
        if let Outcome::Examined(Verdict::Failed(failure)) = &mut outcome {
            self.prefer_watched_input(failure);
        }
        let mut answered = Vec::new();
        for (rolls, _) in &self.record.runs {
            if let Some(answer) = self.answer(rolls) {
                answered.push((rolls.clone(), answer == i64::from(self.expected(rolls))));
            }
        }
        let habits = self.habits.clone();
        Checked { habits, surveyed, answered, runs: self.record.runs.len(), ..Checked::of(outcome) }
    }
}

impl Examinee for Recorded<'_> {
    type Fault = Fault<Infallible>;

    async fn ask(&mut self, questions: &[Question]) -> Result<Vec<i64>, Self::Fault> {
        // Every run has been made, so one without an answer counts whether or not it is asked for.
        for (rolls, run) in &self.record.runs {
            if let Err(cause) = self.workarounds.answer(run) {
                return Err(Fault::Program(self.failed(rolls, run, cause).into()));
            }
        }
        for question in questions {
            if self.answer(&question.rolls).is_none() {
                self.missing.push(question.rolls.clone());
            }
        }
        Ok(questions.iter().map_while(|question| self.answer(&question.rolls)).collect())
    }
}

impl<'a> Subject for Recorded<'a> {
    type Error = Infallible;
    type Copy = RecordedCopy<'a>;

    fn workarounds(&self) -> &Workarounds {
        &self.workarounds
    }

    /// The file has tried the forcings, and only for pieces that stay in place.
    async fn force(&mut self, pieces: Pieces) -> Result<Self::Copy, NotSteered> {
        if self.record.forcing.is_none() || pieces == Pieces::AreReordered {
            return Err(self.not_steered);
        }
        Ok(RecordedCopy::of(self.source, self.record))
    }

    fn quota(&self) -> Quota {
        Quota { trusted: self.runs, most: self.runs }
    }

    /// A record gives the same answers however often it is asked.
    fn rewind(&mut self) {}

    /// No experiment can be made, so only a habit that shows in the output is found.
    async fn work_around(&mut self, outcome: Outcome) -> Result<Next, Infallible> {
        if let Outcome::NoAnswer(failed) = &outcome
            && self.workarounds.position.is_none()
            && let Some(Finding::Habit { habits, workarounds, .. }) =
                failed.says_more(&self.workarounds)
        {
            self.habits.add(habits, outcome);
            self.workarounds = workarounds;
            return Ok(Next::AskAgain);
        }
        Ok(Next::Stop(outcome))
    }
}

/// The steered copy.
pub struct RecordedCopy<'a> {
    source: &'a Source,
    record: &'a Record,
    pub missing: Vec<Scene>,
}

impl<'a> RecordedCopy<'a> {
    pub fn of(source: &'a Source, record: &'a Record) -> Self {
        Self { source, record, missing: Vec::new() }
    }

    /// The scenes that a survey would ask for first.
    pub async fn planned(catalogue: &Catalogue, source: &Source) -> Vec<Scene> {
        let record = Record::default();
        let mut copy = RecordedCopy::of(source, &record);
        drop(catalogue.survey(&mut copy).await);
        copy.missing
    }
}

impl ScenePlayer for RecordedCopy<'_> {
    type Error = NotSteered;

    async fn play(&mut self, scenes: &[Scene]) -> Result<Vec<Printed>, NotSteered> {
        if self.record.forcing.is_some_and(|forcing| !forcing.plays_whole_scenes()) {
            return Err(NotSteered::NoSiteSteers);
        }
        let traces = &self.record.traces;
        // A pair that goes wrong leads to its real play alone, and no round is left to ask that.
        let wanted = scenes.iter().flat_map(|scene| [scene.clone(), scene.alone()]);
        let mut listed: HashSet<_> = self.missing.iter().cloned().collect();
        let new: Vec<_> =
            wanted.filter(|one| !traces.contains_key(one) && listed.insert(one.clone())).collect();
        if listed.len() <= MOST_MISSING_SCENES {
            self.missing.extend(new);
        }
        let printed = scenes.iter().map(|scene| Some(traces.get(scene)?.printed));
        printed.collect::<Option<_>>().ok_or(NotSteered::OutOfTime)
    }

    fn planned_scenes(&self) -> Option<Vec<Scene>> {
        (!self.record.planned.is_empty()).then(|| self.record.planned.clone())
    }

    fn played_pairs(&self, rolls: &[u8]) -> Vec<Scene> {
        let is_pair = |scene: &&Scene| scene.decoy.as_ref().is_some_and(|one| one.joins.is_none());
        let of_rolls = self.record.traces.keys().filter(|scene| scene.rolls == rolls);
        let mut pairs: Vec<_> = of_rolls.filter(is_pair).cloned().collect();
        pairs.sort_by_cached_key(scene_word);
        pairs
    }

    fn branches(&self) -> Branches {
        let Record { forcing, traces, .. } = self.record;
        forcing.map_or_else(Branches::default, |one| branches::of(self.source, one, traces))
    }

    fn decoys(&self) -> Decoys {
        self.record.forcing.map_or(Decoys::None, Forcing::decoys)
    }
}
