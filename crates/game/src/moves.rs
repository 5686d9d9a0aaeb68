//! The rules compiled to one look-up for each square and roll.
//!
//! Every rule about which moves are legal becomes a set of blocking squares. A
//! finished piece, for one, is blocked by its own square. So the solvers know
//! no rules, and solve a mistaken game as they solve the true one.

use crate::Square;
use crate::board::SquareSet;
use crate::position::Position;
use crate::rules::{EarlyEnd, Rules};

/// What one roll does to a piece on one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Step {
    pub to: Square,
    pub gain: i32,
    /// The move is illegal while any piece, the mover included, is on one of these squares.
    pub blockers: SquareSet,
}

impl Step {
    /// A move that nothing blocks, and after which the piece is on `square`.
    pub fn staying(square: Square, gain: i32) -> Self {
        Self { to: square, gain, blockers: SquareSet::EMPTY }
    }

    /// A move that ends on `to`, as the rules score and block it.
    #[inline]
    pub fn between(rules: &Rules, from: Square, to: Square) -> Self {
        let own = SquareSet::of(from);
        let blockers = match rules.originals[from.index()] {
            Square::FINISH => own,
            _ => rules.blockers[to.index()] - own,
        };
        Self { to, gain: rules.board.score(to) as i32, blockers }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[doc(hidden)]
pub struct Moves {
    /// By roll, then by square.
    pub steps: Vec<Step>,
    /// What a piece may do instead when its step is blocked, laid out as `steps`.
    /// Empty in a true game, where it may do nothing.
    pub fallbacks: Vec<Step>,
    pub squares: usize,
    pub early_end: EarlyEnd,
    /// About what a move scores in a good play, by roll. It steers the search, never its result.
    pub typical_gains: Vec<i32>,
}

impl Moves {
    pub fn compile(rules: &Rules) -> Self {
        let squares = rules.board.data.len();
        let finished = Step::between(rules, Square::FINISH, Square::FINISH);
        let mut steps = vec![finished; rules.die * squares];
        for from in rules.board.squares() {
            let skipped = 1_usize.saturating_add_signed(rules.extra_steps[from.index()].into());
            let ends = std::iter::once(from).chain(rules.board.steps(from)).skip(skipped);
            for (step, to) in steps[from.index()..].iter_mut().step_by(squares).zip(ends) {
                *step = Step::between(rules, from, to);
            }
        }

        let mut scores: Vec<_> = rules.board.data.iter().map(|data| data.score as i32).collect();
        let typical_gains = vec![*scores.select_nth_unstable(squares * 5 / 8).1; rules.die];
        Self { steps, fallbacks: Vec::new(), squares, early_end: rules.early_end, typical_gains }
    }

    /// The steps of one roll, by square.
    #[inline(always)]
    pub fn for_roll(&self, roll: u8) -> &[Step] {
        &self.steps[usize::from(roll - 1) * self.squares..][..self.squares]
    }

    /// The fallbacks of one roll, by square, or none.
    #[inline(always)]
    pub fn fallbacks_for_roll(&self, roll: u8) -> &[Step] {
        let first = usize::from(roll - 1) * self.squares;
        self.fallbacks.get(first..first + self.squares).unwrap_or_default()
    }

    #[inline(always)]
    pub fn typical_gain(&self, roll: u8) -> i32 {
        self.typical_gains[usize::from(roll - 1)]
    }

    /// What a piece on `from` may do, if anything.
    #[inline(always)]
    pub fn allowed(&self, from: Square, roll: u8, occupied: SquareSet) -> Option<&Step> {
        let entry = usize::from(roll - 1) * self.squares + from.index();
        let is_free = |step: &&Step| !step.blockers.meets(occupied);
        Some(&self.steps[entry])
            .filter(is_free)
            .or_else(|| self.fallbacks.get(entry).filter(is_free))
    }

    /// Each piece that may move, lowest first, with its step.
    pub fn legal(&self, position: Position, roll: u8) -> impl Iterator<Item = (usize, &Step)> {
        let occupied = position.occupied();
        (0..position.len())
            .filter_map(move |piece| Some((piece, self.allowed(position[piece], roll, occupied)?)))
    }

    /// Where pieces on these squares may stand after a turn, whether they move or not.
    #[inline]
    pub fn reach(&self, squares: SquareSet, roll: u8) -> SquareSet {
        let (steps, fallbacks) = (self.for_roll(roll), self.fallbacks_for_roll(roll));
        squares.iter().fold(squares, |reach, from| {
            let instead = fallbacks.get(from.index()).map_or(from, |fallback| fallback.to);
            reach | SquareSet::of(steps[from.index()].to) | SquareSet::of(instead)
        })
    }

    /// The most that any move scores.
    pub fn top_gain(&self) -> i32 {
        self.steps.iter().chain(&self.fallbacks).map(|step| step.gain).max().unwrap_or(0)
    }
}
