//! What an examination finds.

use super::{Clue, Mistake};

/// The outcome of [`Catalogue::examine`](super::Catalogue::examine).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Every answer was right.
    Passed(Pass),
    /// An answer was wrong.
    Failed(Failure),
}

/// What right answers prove.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pass {
    /// Different inputs tried.
    pub inputs: usize,
    /// The mistakes that would have given a wrong answer on one of the probes tried.
    pub ruled_out: Vec<Mistake>,
    /// Whether the others are known to change no answer.
    pub complete: bool,
    /// Whether time ran out before all the inputs were tried.
    pub out_of_time: bool,
    /// Whether too little was tried to call the program fit to submit.
    #[doc(hidden)]
    pub is_thin: bool,
    /// On how many pairs of plays its search was tested.
    #[doc(hidden)]
    pub pairs: usize,
}

/// What wrong answers show.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure {
    /// Of the inputs that were run and failed, the first in lexicographic order.
    /// If mistakes are named, it is one that they explain.
    pub counterexample: Counterexample,
    /// Another answer to the same input, if the program's answers vary.
    pub also_got: Option<i64>,
    /// Whether it gave one and the same answer to every input.
    pub is_constant: bool,
    /// Inputs answered too high.
    pub too_high: usize,
    /// Inputs answered too low.
    pub too_low: usize,
    /// What was confirmed on fresh inputs, likeliest first. Several are
    /// alternatives that no input told apart. Empty if nothing known fits.
    pub explanations: Vec<Explanation>,
    /// What fits every answer, if time ran out before it could be confirmed.
    pub lead: Option<Explanation>,
    /// What the answers that no mistake explains have in common.
    pub clues: Vec<Clue>,
    /// Every input that was run, with its answer, in order.
    pub answers: Vec<Answer>,
    /// Whether time ran out before the examination was over.
    pub out_of_time: bool,
    /// False while the examination goes on.
    pub is_final: bool,
}

/// An input, its right answer, and another.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counterexample {
    /// The input.
    pub rolls: Vec<u8>,
    /// The right answer.
    pub expected: u32,
    /// The wrong one.
    pub got: i64,
}

/// What a program answered to one input, rightly or not.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// The input.
    pub rolls: Vec<u8>,
    /// The right answer.
    pub expected: u32,
    /// The program's.
    pub got: i64,
}

impl Answer {
    /// Whether the program's answer is not the right one.
    pub fn is_wrong(&self) -> bool {
        self.got != i64::from(self.expected)
    }

    pub(crate) fn is_too_high(&self) -> bool {
        self.got > i64::from(self.expected)
    }
}

impl From<&Answer> for Counterexample {
    fn from(Answer { rolls, expected, got }: &Answer) -> Self {
        Self { rolls: rolls.clone(), expected: *expected, got: *got }
    }
}

/// Mistakes that, made together, give a program's answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub(super) mistakes: Vec<Mistake>,
    /// The slips that fit with another wrong value as well.
    pub(super) vague: Vec<Mistake>,
    pub(super) unexplained: usize,
}

impl Explanation {
    /// The mistakes, then the styles of search that decide what they do. With these,
    /// [`Catalogue::answers`](super::Catalogue::answers) gives what the program prints.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// False if a slip's place is known, but another wrong value there fits as well.
    pub fn is_exact(&self) -> bool {
        self.vague.is_empty()
    }

    /// [`is_exact`](Self::is_exact), for one of the mistakes.
    pub fn is_exact_about(&self, mistake: Mistake) -> bool {
        !self.vague.contains(&mistake)
    }

    /// How many of the program's answers these mistakes do not give. If any, it has another bug.
    /// An examination names mistakes only if they give every answer.
    pub fn unexplained(&self) -> usize {
        self.unexplained
    }
}
