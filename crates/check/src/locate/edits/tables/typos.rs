//! The literals that hold a wrong value which the diagnosis names.

use yut_game::{Board, Square};

use super::numbering::{self, Labels};
use crate::locate::edits::Odds::*;
use crate::locate::edits::{Context, Edit};
use crate::locate::hints::{Topic, Typo};
use crate::outline::Code;
use crate::rewrite::Splice;

/// Two literals are swapped only if they are at most this many literals apart. They need not be
/// neighbours, as the rows of a table may hold other numbers too.
const FARTHEST_SWAP: usize = 3;

/// If the diagnosis says that a square scores 21 and should score 27, each 21 may become 27.
pub fn mend_named_typo(context: &Context) -> Vec<Edit> {
    let board = context.game.board();
    let numbers = Numbers {
        board,
        literals: context.outline.root().whole().number_literals().collect(),
        scores: numbering::scores(board),
        ids: numbering::ids(context.outline, board),
    };
    Edit::all_about(Topic::Table, context.hints.typos.iter().flat_map(|&typo| numbers.mend(typo)))
}

/// The numbers in a program, and the two ways in which they may stand for squares.
struct Numbers<'a> {
    board: &'a Board,
    /// All of the program's literals, in the order of the text.
    literals: Vec<Code<'a>>,
    scores: Labels,
    ids: Labels,
}

impl Numbers<'_> {
    fn mend(&self, typo: Typo) -> Vec<Edit> {
        let mut edits = Vec::new();
        match typo {
            Typo::Order { square } => {
                for labels in [&self.scores, &self.ids] {
                    if let Some(&first) = labels.get(&self.board.next(square))
                        && let Some(&second) = labels.get(&square)
                    {
                        edits.extend(self.swaps(first, second));
                    }
                }
            }
            Typo::Score { square, score } => {
                if let Some(&right) = self.scores.get(&square) {
                    edits.extend(self.replacements(square, score.into(), right));
                }
            }
            Typo::Move { from, wrong, right } => {
                for labels in [&self.ids, &self.scores] {
                    if let Some(&wrong) = labels.get(&wrong)
                        && let Some(&right) = labels.get(&right)
                    {
                        edits.extend(self.replacements(from, wrong, right));
                    }
                }
            }
        }
        edits
    }

    /// Exchanges literals that are near each other and have these values, in this order.
    fn swaps(&self, first: i64, second: i64) -> Vec<Edit> {
        let mut edits = Vec::new();
        for distance in 1..=FARTHEST_SWAP {
            for (&one, &other) in self.literals.iter().zip(self.literals.iter().skip(distance)) {
                if one.number() == Some(first) && other.number() == Some(second) {
                    let splices = [Splice::replacing(one, other), Splice::replacing(other, one)];
                    edits.push(Edit::new(Typical, splices));
                }
            }
        }
        edits
    }

    /// Replaces each literal that has the wrong value. The one that is meant is likely to stand
    /// beside the numbers of its square, or of the squares around that.
    fn replacements(&self, square: Square, wrong: i64, right: i64) -> Vec<Edit> {
        let nearby = self.numbers_around(square);
        let is_nearby = |literal: Option<&Code>| {
            literal.and_then(|literal| literal.number()).is_some_and(|n| nearby.contains(&n))
        };
        let mut edits = Vec::new();
        for (index, &literal) in self.literals.iter().enumerate() {
            if literal.number() != Some(wrong) {
                continue;
            }
            let mut odds = Likely;
            for neighbour in [self.literals[..index].last(), self.literals.get(index + 1)] {
                if is_nearby(neighbour) {
                    odds = odds.more();
                }
            }
            edits.push(Edit::replacing(odds, literal, right));
        }
        edits
    }

    /// The scores and ids of a square, and of those just before and after it.
    fn numbers_around(&self, square: Square) -> Vec<i64> {
        let board = self.board;
        let mut numbers = Vec::new();
        for other in board.squares() {
            if other == square || board.next(other) == square || board.next(square) == other {
                numbers.extend(self.scores.get(&other));
                numbers.extend(self.ids.get(&other));
            }
        }
        numbers
    }
}
