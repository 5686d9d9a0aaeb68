//! What a diagnosis suggests about the source.

pub use yut_diagnose::internal::{Topic, Typo};
use yut_diagnose::survey::{Fault, Flaw, Obstacle};
use yut_diagnose::{Failure, Mistake};
use yut_game::{Board, Illegal};

/// The most slips in a plain explanation. Several together can mimic the stray reads of a program
/// that runs past an array's end.
const MOST_PLAIN_SLIPS: usize = 1;

#[derive(Clone, Debug, Default)]
pub struct Hints {
    pub topics: Vec<Topic>,
    pub typos: Vec<Typo>,
    /// The side on which all the wrong answers are, if they are on one.
    pub lean: Option<Lean>,
    /// Lines that the runs point to, likeliest first.
    pub traced_lines: Vec<usize>,
    /// Whether the topics come of a cause that was found. Otherwise they are only the usual ones.
    pub knows_cause: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lean {
    TooHigh,
    TooLow,
}

/// The mistakes that the diagnosis finds likeliest, confirmed or not.
fn named(failure: &Failure) -> &[Mistake] {
    let likeliest = failure.explanations.first().or(failure.lead.as_ref());
    likeliest.map_or(&[], |explanation| explanation.mistakes())
}

/// Whether known mistakes give every answer, and are not just mimicking stray reads.
pub fn is_plainly_explained(failure: &Failure) -> bool {
    let slips = named(failure).iter().filter(|mistake| mistake.is_slip()).count();
    slips <= MOST_PLAIN_SLIPS && failure.explanations.iter().any(|one| one.unexplained() == 0)
}

impl Hints {
    pub fn of_failure(failure: &Failure, flaws: &[Flaw], board: &Board) -> Self {
        // Alternatives that no input told apart may stand in different places.
        let explanations = failure.explanations.iter().chain(&failure.lead);
        let mistakes: Vec<_> = explanations.flat_map(|one| one.mistakes()).copied().collect();
        let mut hints = Self::of_mistakes(&mistakes, board);
        hints.knows_cause |= !flaws.is_empty();
        if !hints.knows_cause {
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

    /// A program that gives no answer has most often run past finish.
    pub fn of_no_answer() -> Self {
        let topics = vec![Topic::Length, Topic::Finish, Topic::FinishedPiece];
        Self { topics, ..Self::default() }
    }

    pub fn of_mistakes(mistakes: &[Mistake], board: &Board) -> Self {
        Self {
            topics: mistakes.iter().flat_map(|&mistake| mistake.topics()).copied().collect(),
            typos: mistakes.iter().filter_map(|&mistake| mistake.typo(board)).collect(),
            knows_cause: !mistakes.is_empty(),
            ..Self::default()
        }
    }
}

/// What the faulty code is likely to be about, for a flaw that is no known mistake.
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

/// A wrong gain may be a mistyped entry in the table of scores.
fn typo(flaw: &Flaw, board: &Board) -> Option<Typo> {
    let Fault::Gains { printed, .. } = flaw.fault else { return None };
    let score = printed.try_into().ok()?;
    Mistake::WrongScore { square: flaw.to, score }.typo(board)
}
