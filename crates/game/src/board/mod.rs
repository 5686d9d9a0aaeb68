//! Squares, scores and arrows, as data.

mod set;
mod standard;
mod validate;

use std::sync::Arc;

pub use set::SquareSet;

use crate::Square;

/// One square as [`Board::new`] takes it: unchecked, with arrows by name.
#[derive(Clone, Copy, Debug)]
pub struct SquareSpec<'a> {
    name: &'a str,
    score: u32,
    next: &'a str,
    blue: Option<&'a str>,
}

impl<'a> SquareSpec<'a> {
    /// A square whose red arrow leads to `next`.
    pub const fn new(name: &'a str, score: u32, next: &'a str) -> Self {
        Self { name, score, next, blue: None }
    }

    /// Adds a blue arrow, which a move that begins here takes for its first step.
    #[must_use]
    pub const fn blue(mut self, target: &'a str) -> Self {
        self.blue = Some(target);
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct SquareData {
    pub score: u32,
    pub next: Square,
    pub blue: Option<Square>,
}

/// A checked board: every square can be reached, and every route ends on finish.
///
/// The methods that take a [`Square`] may panic if it is from another board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// Shared, because each of thousands of mistakes edits its own copy of the board.
    names: Arc<[Box<str>]>,
    #[doc(hidden)]
    pub data: Vec<SquareData>,
}

impl Board {
    /// Start, the other squares in the order given, then finish.
    pub fn squares(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        let between = (2..self.data.len()).map(|index| Square(index as u8));
        [Square::START].into_iter().chain(between).chain([Square::FINISH])
    }

    /// The square with this name.
    pub fn square(&self, name: &str) -> Option<Square> {
        self.names.iter().position(|known| **known == *name).map(|index| Square(index as u8))
    }

    /// The square's name, such as `outer-10`.
    pub fn name(&self, square: Square) -> &str {
        &self.names[square.index()]
    }

    /// What a move that ends on the square scores.
    pub fn score(&self, square: Square) -> u32 {
        self.data[square.index()].score
    }

    /// Where the square's red arrow leads. Finish leads to itself.
    pub fn next(&self, square: Square) -> Square {
        self.data[square.index()].next
    }

    /// Where the square's blue arrow leads, if it has one.
    pub fn blue(&self, square: Square) -> Option<Square> {
        self.data[square.index()].blue
    }

    /// Whether this is the board of BOJ 17825, in whatever order its squares were given.
    pub fn is_standard(&self) -> bool {
        fn describe(board: &Board) -> Vec<(&str, u32, &str, Option<&str>)> {
            let row = |square| {
                let blue = board.blue(square).map(|target| board.name(target));
                (board.name(square), board.score(square), board.name(board.next(square)), blue)
            };
            let mut rows: Vec<_> = board.squares().map(row).collect();
            rows.sort_unstable();
            rows
        }
        describe(self) == describe(&Self::standard())
    }
}

/// Walks for the library's own use.
#[doc(hidden)]
impl Board {
    /// Every square but start and finish.
    pub fn scored(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        self.squares().filter(|&square| square > Square::FINISH)
    }

    /// Each two of those.
    pub fn pairs(&self) -> impl Iterator<Item = (Square, Square)> {
        let later = |one| self.scored().filter(move |&other| one < other);
        self.scored().flat_map(move |one| later(one).map(move |other| (one, other)))
    }

    /// Each two that have the same number.
    pub fn twins(&self) -> impl Iterator<Item = (Square, Square)> {
        self.pairs().filter(|&(one, other)| self.are_twins(one, other))
    }

    pub fn are_twins(&self, one: Square, other: Square) -> bool {
        one != other && self.score(one) == self.score(other)
    }

    /// The squares where a shortcut begins.
    pub fn blue_squares(&self) -> impl Iterator<Item = Square> + Clone {
        self.squares().filter(|&square| self.blue(square).is_some())
    }

    /// The square after each step of a move from `from`, without end: finish leads to itself.
    pub fn steps(&self, from: Square) -> impl Iterator<Item = Square> + Clone {
        let first = self.blue(from).unwrap_or(self.next(from));
        std::iter::successors(Some(first), |&square| Some(self.next(square)))
    }

    /// Where a move ends.
    pub fn landing(&self, from: Square, roll: u8) -> Square {
        self.steps(from).take(roll.into()).last().unwrap_or(from)
    }

    /// The squares between `head` and finish, for a piece that never stops on a blue one.
    pub fn route(&self, head: Square) -> impl Iterator<Item = Square> + Clone {
        self.steps(head).take_while(|&square| square != Square::FINISH)
    }
}
