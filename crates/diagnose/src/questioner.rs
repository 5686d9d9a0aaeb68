//! Asks an examinee, and keeps all that it has answered.

use rustc_hash::FxHashSet;

use crate::truth::Truth;
use crate::{Answer, Examinee, Mistake, Question, Stage};

/// Why an input was asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// It was chosen with no guess in mind, or with one that it refuted.
    Unaimed,
    /// It is close to an input that failed, so it is likely to fail too, and proves little.
    Variation,
    /// A guess with mistakes in these places had predicted its answer.
    Prediction(Vec<Mistake>),
}

/// The answers, and why each was asked.
#[derive(Default)]
pub struct Record {
    pub answers: Vec<Answer>,
    pub purposes: Vec<Purpose>,
    asked: FxHashSet<Vec<u8>>,
}

impl Record {
    pub fn push(&mut self, answer: Answer, purpose: Purpose) {
        self.asked.insert(answer.rolls.clone());
        self.answers.push(answer);
        self.purposes.push(purpose);
    }

    /// Whether an input has not been answered yet.
    pub fn is_fresh(&self, rolls: &[u8]) -> bool {
        !self.asked.contains(rolls)
    }

    pub fn wrong(&self) -> impl Iterator<Item = &Answer> + Clone {
        self.answers.iter().filter(|answer| answer.is_wrong())
    }

    /// Whether all answers are the same. Some broken boards do that, but so do many other bugs,
    /// so such answers point to no cause.
    pub fn is_constant(&self) -> bool {
        self.answers.len() > 1
            && self.answers.iter().all(|answer| answer.got == self.answers[0].got)
    }
}

pub struct Questioner<'a, E> {
    truth: &'a Truth,
    examinee: &'a mut E,
    pub record: Record,
    /// How often the examinee has been run, repeats included.
    pub runs: usize,
    /// Whether the examinee has left a question unanswered, which it does when time is up.
    is_cut_short: bool,
}

impl<'a, E: Examinee> Questioner<'a, E> {
    pub fn new(truth: &'a Truth, examinee: &'a mut E) -> Self {
        Self { truth, examinee, record: Record::default(), runs: 0, is_cut_short: false }
    }

    pub fn examinee(&self) -> &E {
        self.examinee
    }

    pub fn has_time(&self) -> bool {
        !self.is_cut_short && self.examinee.has_time()
    }

    pub fn notice(&mut self, stage: Stage) {
        self.examinee.notice(stage);
    }

    /// Asks those questions that are fresh, up to the first surprise.
    pub async fn ask(
        &mut self,
        questions: impl IntoIterator<Item = Question>,
        purpose: Purpose,
    ) -> Result<(), E::Fault> {
        let mut fresh = Vec::new();
        let mut expected = Vec::new();
        let mut listed = FxHashSet::default();
        for question in questions {
            if self.record.is_fresh(&question.rolls)
                && listed.insert(question.rolls.clone())
                && let Some(right) = self.truth.answer(&question.rolls)
            {
                fresh.push(question);
                expected.push(right);
            }
        }
        if fresh.is_empty() {
            return Ok(());
        }
        let mut answers = self.examinee.ask(&fresh).await?.into_iter();
        for (question, expected) in fresh.into_iter().zip(expected) {
            let Some(got) = answers.next() else {
                self.is_cut_short = true;
                break;
            };
            let is_surprise = question.is_surprised_by(got);
            self.runs += 1;
            let answer = Answer { rolls: question.rolls, expected, got };
            // A prediction that failed must not count for the next guess in the same place.
            if is_surprise && matches!(purpose, Purpose::Prediction(_)) {
                self.record.push(answer, Purpose::Unaimed);
            } else {
                self.record.push(answer, purpose.clone());
            }
            if is_surprise {
                break;
            }
        }
        Ok(())
    }

    /// Asks until an answer is wrong.
    pub async fn ask_until_wrong(
        &mut self,
        inputs: impl IntoIterator<Item = Vec<u8>>,
        purpose: Purpose,
    ) -> Result<(), E::Fault> {
        let truth = self.truth;
        let question = |rolls: Vec<u8>| Question { anticipated: truth.answer(&rolls), rolls };
        self.ask(inputs.into_iter().map(question), purpose).await
    }

    /// Asks an input again, and gives the new answer if it is another.
    pub async fn repeat(&mut self, answer: &Answer) -> Result<Option<i64>, E::Fault> {
        let question = Question::open(answer.rolls.clone());
        let again = self.examinee.ask(&[question]).await?.first().copied();
        if again.is_none() {
            self.is_cut_short = true;
        }
        self.runs += 1;
        Ok(again.filter(|&got| got != answer.got))
    }
}
