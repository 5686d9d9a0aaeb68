//! Whoever answers the questions: a process, a worker in a browser, or a person.

use super::Failure;

/// The most inputs that a [`Program`] is given at once.
const LARGEST_BATCH: usize = 10;
/// A batch has one input for this many answers before it, so a surprise wastes few runs.
const ANSWERS_PER_BATCHED_INPUT: usize = 10;

/// An input to be answered.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Question {
    /// The input.
    pub rolls: Vec<u8>,
    /// The answer after which the next question is still wanted, or `None` for any.
    pub anticipated: Option<u32>,
}

impl Question {
    /// After any answer to it, the next question is still wanted.
    #[doc(hidden)]
    pub fn open(rolls: Vec<u8>) -> Self {
        Self { rolls, anticipated: None }
    }

    /// The next question is wanted only if this one gets the predicted answer.
    pub(crate) fn predicting(rolls: Vec<u8>, answer: u32) -> Self {
        Self { rolls, anticipated: Some(answer) }
    }

    /// Whether this answer makes the later questions needless.
    pub fn is_surprised_by(&self, answer: i64) -> bool {
        self.anticipated.is_some_and(|anticipated| answer != i64::from(anticipated))
    }
}

/// What [`Catalogue::examine`](super::Catalogue::examine) is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage<'a> {
    /// Deriving the probes of a game that is not the standard one.
    ChoosingInputs,
    /// Looking for a first wrong answer, on at most this many inputs in all.
    Searching(usize),
    /// Comparing the answers with those of mistaken games.
    Thinking,
    /// Asking inputs that tell causes apart, or confirm one.
    Narrowing,
    /// Looking for more mistakes than those named.
    CrossChecking,
    /// The verdict if the examination ended now. It is told at the first wrong
    /// answer, and whenever other mistakes are named.
    Known(&'a Failure),
}

/// A solution under test, which may take its time to answer.
#[expect(async_fn_in_trait, reason = "a browser's futures cannot be `Send`")]
pub trait Examinee {
    /// Whatever keeps it from answering, such as a crash. That ends the examination.
    type Fault;

    /// Its answers, in order. It stops after the first that [surprises](Question::is_surprised_by)
    /// its question, or sooner when time is up. Answers after a surprise are ignored, so the
    /// verdict is the same however many runs are made at once.
    ///
    /// # Errors
    /// The fault of the first question that has one.
    async fn ask(&mut self, questions: &[Question]) -> Result<Vec<i64>, Self::Fault>;

    /// Whether to go on. It is called often. Once it is false, the verdict says what is known.
    fn has_time(&self) -> bool {
        true
    }

    /// Hears what is going on.
    fn notice(&mut self, _stage: Stage) {}
}

/// A solution under test that answers at once.
pub trait Program {
    /// Whatever keeps it from answering, such as a crash. That ends the check.
    type Fault;

    /// Its answer to each input, in order.
    ///
    /// # Errors
    /// The fault of the first input that has one.
    fn run(&mut self, inputs: &[Vec<u8>]) -> Result<Vec<i64>, Self::Fault>;

    /// Whether to go on looking for a first wrong answer.
    fn has_time(&self) -> bool {
        true
    }
}

/// A [`Program`] as an [`Examinee`].
pub(super) struct Blocking<'a, P> {
    program: &'a mut P,
    answered: usize,
    has_failed: bool,
}

impl<'a, P> Blocking<'a, P> {
    pub fn new(program: &'a mut P) -> Self {
        Self { program, answered: 0, has_failed: false }
    }
}

impl<P: Program> Examinee for Blocking<'_, P> {
    type Fault = P::Fault;

    /// Batches grow while all goes well, so that a program can run inputs side
    /// by side, and yet few runs are wasted after a surprise.
    async fn ask(&mut self, mut questions: &[Question]) -> Result<Vec<i64>, P::Fault> {
        let mut answers = Vec::new();
        while !questions.is_empty() && self.has_time() {
            let size = (answers.len() / ANSWERS_PER_BATCHED_INPUT).clamp(1, LARGEST_BATCH);
            let (batch, later) = questions.split_at(size.min(questions.len()));
            let inputs: Vec<_> = batch.iter().map(|question| question.rolls.clone()).collect();
            let got = self.program.run(&inputs)?;
            let surprised = batch.iter().zip(&got).any(|(asked, &got)| asked.is_surprised_by(got));
            self.answered += got.len();
            answers.extend(got);
            if surprised {
                break;
            }
            questions = later;
        }
        Ok(answers)
    }

    /// A program's time limits only the search for a first wrong answer, and never the first run.
    fn has_time(&self) -> bool {
        self.has_failed || self.answered == 0 || self.program.has_time()
    }

    fn notice(&mut self, stage: Stage) {
        if matches!(stage, Stage::Known(_)) {
            self.has_failed = true;
        }
    }
}
