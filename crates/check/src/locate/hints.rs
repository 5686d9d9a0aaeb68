//! What a diagnosis suggests about the source.

pub use yut_diagnose::internal::{Topic, Typo};
use yut_diagnose::survey::{Fault, Flaw, Obstacle};
use yut_diagnose::{Failure, Mistake};
use yut_game::{Board, Illegal};

#[derive(Clone, Debug, Default)]
pub struct Hints {
    pub topics: Vec<Topic>,
    pub typos: Vec<Typo>,
    /// If all the wrong answers are on one side.
    pub lean: Option<Lean>,
    /// Lines that the runs point to.
    pub traced_lines: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lean {
    TooHigh,
    TooLow,
}

/// The mistakes that the diagnosis finds likeliest, confirmed or not.
fn named(failure: &Failure) -> &[Mistake] {
    failure.explanations.first().or(failure.lead.as_ref()).map_or(&[], |first| first.mistakes())
}

/// Several slips together can mimic the stray reads of a program that runs past an array's end.
pub fn is_plainly_explained(failure: &Failure) -> bool {
    let slips = named(failure).iter().filter(|mistake| mistake.is_slip()).count();
    slips <= 1 && failure.explanations.iter().any(|one| one.unexplained() == 0)
}

impl Hints {
    pub fn of_failure(failure: &Failure, flaws: &[Flaw], board: &Board) -> Self {
        // Alternatives that no input told apart may stand in different places.
        let explanations = failure.explanations.iter().chain(&failure.lead);
        let mistakes: Vec<_> =
            explanations.clone().flat_map(|one| one.mistakes()).copied().collect();
        let mut hints = Self::of_mistakes(&mistakes, board);
        if mistakes.is_empty() && flaws.is_empty() {
            hints.topics.extend([Topic::State, Topic::Leaving]);
        }
        for flaw in flaws.iter().filter(|flaw| flaw.mistake.is_none()) {
            hints.topics.extend(topics(&flaw.fault));
            hints.typos.extend(typo(flaw, board));
        }
        if failure.also_got.is_some() {
            hints.topics.push(Topic::Length);
        }
        hints.lean = match (failure.too_high, failure.too_low) {
            (_, 0) => Some(Lean::TooHigh),
            (0, _) => Some(Lean::TooLow),
            _ => None,
        };
        hints
    }

    /// A program that gives no answer has most often run past finish, or past the last roll.
    pub fn of_no_answer() -> Self {
        let topics = vec![Topic::Length, Topic::Finish, Topic::FinishedPiece, Topic::Turns];
        Self { topics, ..Self::default() }
    }

    pub fn of_mistakes(mistakes: &[Mistake], board: &Board) -> Self {
        Self {
            topics: mistakes.iter().flat_map(|&mistake| mistake.topics()).copied().collect(),
            typos: mistakes.iter().filter_map(|&mistake| mistake.typo(board)).collect(),
            ..Self::default()
        }
    }
}

fn topics(fault: &Fault) -> &'static [Topic] {
    match fault {
        Fault::Leaks(leak) if leak.sign.is_pruning() => &[Topic::Leaving],
        Fault::Leaks(_) | Fault::Refuses(Obstacle::Trail) => &[Topic::State],
        Fault::Refuses(Obstacle::Nothing) => &[Topic::Finish, Topic::Collision],
        Fault::Refuses(_) | Fault::Allows(Illegal::Blocked { .. }) => {
            &[Topic::Collision, Topic::Table]
        }
        Fault::Allows(_) => &[Topic::FinishedPiece],
        Fault::Gains { .. } => &[Topic::Table],
        Fault::EndsOn(_) => &[Topic::Table, Topic::Shortcut, Topic::Steps],
    }
}

fn typo(flaw: &Flaw, board: &Board) -> Option<Typo> {
    let Fault::Gains { printed, .. } = flaw.fault else { return None };
    Mistake::WrongScore { square: flaw.to, score: printed.try_into().ok()? }.typo(board)
}
