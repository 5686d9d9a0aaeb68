//! What a diagnosis suggests about the source. Nothing else here knows one mistake from another.

use crate::diagnose::{Failure, Kind, Mistake};
use crate::{Board, Square};

#[derive(Clone, Debug, Default)]
pub struct Hints {
    pub topics: Vec<Topic>,
    pub slips: Vec<Slip>,
    /// If all the wrong answers are on one side.
    pub lean: Option<Lean>,
    /// The line of a crash, or of a sanitizer's finding.
    pub traced_line: Option<usize>,
}

/// A part of a solution that a mistake points to, and that an edit touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// Any test for finish.
    Finish,
    /// The guard that keeps a finished piece from being chosen.
    FinishedPiece,
    /// The exception that lets pieces share finish.
    FinishBlocks,
    /// What happens after a move has proved illegal.
    Leaving,
    Collision,
    Shortcut,
    Steps,
    Turns,
    Pieces,
    Table,
    /// Undoing and copying, whose faults are no game.
    State,
    /// The end of an array.
    Length,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lean {
    TooHigh,
    TooLow,
}

/// A wrong value that the diagnosis knows.
#[derive(Clone, Copy, Debug)]
pub enum Slip {
    Score {
        square: Square,
        score: u32,
    },
    Move {
        from: Square,
        wrong: Square,
        right: Square,
    },
    /// The square and the next are the wrong way round.
    Order {
        square: Square,
    },
}

/// The mistake that programs most often have beside another, and that few inputs show.
pub const COMMONEST: Mistake = Mistake::FinishedPieceMoves;

/// The mistakes that the diagnosis finds likeliest, confirmed or not.
pub fn named(failure: &Failure) -> &[Mistake] {
    failure.explanations.first().or(failure.lead.as_ref()).map_or(&[], |first| first.mistakes())
}

/// Several slips together can mimic the stray reads of a program that runs past an array's end.
pub fn is_plainly_explained(failure: &Failure) -> bool {
    let slips = named(failure).iter().filter(|mistake| mistake.is_slip()).count();
    slips <= 1 && failure.explanations.iter().any(|one| one.unexplained() == 0)
}

impl Hints {
    pub fn of_failure(failure: &Failure, board: &Board) -> Self {
        // Alternatives that no input told apart may stand in different places.
        let explanations = failure.explanations.iter().chain(&failure.lead);
        let mistakes: Vec<_> =
            explanations.clone().flat_map(|one| one.mistakes()).copied().collect();
        let mut hints = Self::of_mistakes(&mistakes, board);
        if explanations.clone().all(|one| one.unexplained() > 0) {
            hints.topics.extend([Topic::State, Topic::Leaving]);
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
            topics: mistakes.iter().flat_map(|&mistake| topics(mistake)).copied().collect(),
            slips: mistakes.iter().filter_map(|&mistake| slip(mistake, board)).collect(),
            ..Self::default()
        }
    }
}

fn topics(mistake: Mistake) -> &'static [Topic] {
    use Mistake::*;
    match (mistake, mistake.kind()) {
        (FinishedPieceMoves, _) => &[Topic::FinishedPiece, Topic::Finish, Topic::Leaving],
        (FinishBlocks | ExactFinishBlocks | RouteFinishBlocks | RouteExactFinishBlocks, _) => {
            &[Topic::FinishBlocks, Topic::Finish]
        }
        (FinishedStillBlocks, _) => &[Topic::Finish, Topic::Collision, Topic::State],
        (OnePiece | TwoPieces | ThreePieces | FivePieces, _) => &[Topic::Pieces, Topic::Leaving],
        (LastRollUnplayed | FirstRollUnplayed | ExtraTurn { .. }, _) => &[Topic::Turns],
        (InnerThirtyIsBlue | BlueInPassing | NoShortcuts | BlueOneEarly | BlueOneLate, _) => {
            &[Topic::Shortcut]
        }
        (NoBlocking, _) => &[Topic::Collision, Topic::Leaving, Topic::State],
        (_, Kind::Finish) => &[Topic::Finish, Topic::Table],
        (_, Kind::IllegalMove) => &[Topic::Leaving],
        (_, Kind::Route) => &[Topic::Table, Topic::Shortcut],
        (_, Kind::Blocking) => &[Topic::Collision, Topic::Table],
        (_, Kind::Counting) => &[Topic::Steps],
        (_, Kind::Style) => &[],
    }
}

fn slip(mistake: Mistake, board: &Board) -> Option<Slip> {
    Some(match mistake {
        Mistake::WrongScore { square, score } | Mistake::RouteScore { square, score, .. } => {
            Slip::Score { square, score }
        }
        Mistake::WrongArrow { square, blue, to } => {
            let right = if blue { board.landing(square, 1) } else { board.next(square) };
            Slip::Move { from: square, wrong: to?, right }
        }
        Mistake::WrongJump { square, roll, to } => {
            Slip::Move { from: square, wrong: to, right: board.landing(square, roll) }
        }
        Mistake::SwappedEntries { square, .. } => Slip::Order { square },
        Mistake::WrongEntry { square, other, .. } => {
            Slip::Move { from: square, wrong: other, right: square }
        }
        _ => return None,
    })
}
