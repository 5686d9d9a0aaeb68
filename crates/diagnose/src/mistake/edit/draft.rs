//! The rules while they are being edited.

use yut_game::internal::{Moves, Rules, SquareData, SquareSet};
use yut_game::{Board, Square, limits};

use super::routes::List;
use super::{Clash, Misreading, Pass};
use crate::Mistake;

pub struct Draft<'a> {
    /// The true board.
    pub board: &'a Board,
    mistakes: &'a [Mistake],
    pub rules: Rules,
    /// For each square, the route whose list it is in. Start stands for the ring, and for
    /// every route unless the lists are laid out.
    pub routes: Vec<Square>,
    /// These are empty until the rules are compiled.
    pub moves: Moves,
    pub(super) lists: Vec<List>,
    pub(super) misreadings: Vec<Misreading>,
    /// Some programs give the way out of the centre a list too, which begins here.
    pub fifth_list: Option<Square>,
    pub finish_clashes: Vec<Clash>,
    /// Whether a finished piece still blocks the square that it left.
    pub finished_keep_their_square: bool,
    /// Whether the square that a piece leaves counts as occupied when its move is tested.
    pub tests_before_leaving: bool,
    /// What finish scores, if a mistake gives it a score.
    pub(super) finish_score: Option<u32>,
    /// Whether finish scores again whenever a finished piece is chosen.
    pub scores_finish_again: bool,
    /// The square of the piece that stands for skipping a roll. It counts as no copy of start.
    pub(super) idle_square: Option<Square>,
}

impl<'a> Draft<'a> {
    pub fn new(truth: &'a Rules, mistakes: &'a [Mistake]) -> Self {
        Self {
            board: &truth.board,
            mistakes,
            rules: truth.clone(),
            routes: vec![Square::START; truth.originals.len()],
            moves: Moves::default(),
            lists: Vec::new(),
            misreadings: Vec::new(),
            fifth_list: None,
            finish_clashes: Vec::new(),
            finished_keep_their_square: false,
            tests_before_leaving: false,
            finish_score: None,
            scores_finish_again: false,
            idle_square: None,
        }
    }

    /// Lets every mistake make its edits of these passes.
    pub(super) fn run(&mut self, passes: &[Pass]) {
        for &pass in passes {
            for mistake in self.mistakes {
                mistake.edit(pass, self);
            }
        }
    }

    pub fn has(&self, mistake: Mistake) -> bool {
        self.mistakes.contains(&mistake)
    }

    /// A square of the standard board.
    pub fn named(&self, name: &str) -> Square {
        self.board.square(name).expect("this mistake is only made on the standard board")
    }

    pub fn select(&self, test: impl Fn(Square) -> bool) -> SquareSet {
        self.rules.board.squares().filter(|&square| test(square)).collect()
    }

    /// The square of the true board that this one is, or is a copy of.
    pub fn original(&self, square: Square) -> Square {
        self.rules.originals[square.index()]
    }

    /// The square and its copies.
    pub fn copies(&self, original: Square) -> SquareSet {
        self.select(|square| self.original(square) == original && Some(square) != self.idle_square)
    }

    pub fn forties(&self) -> SquareSet {
        self.copies(self.named("outer-40"))
    }

    /// Every square but start, finish and their copies.
    pub fn stops(&self) -> SquareSet {
        self.select(|square| self.original(square) > Square::FINISH)
    }

    pub fn ring(&self) -> SquareSet {
        let ring: SquareSet = self.board.route(Square::START).collect();
        self.select(|square| ring.contains(self.original(square)))
    }

    /// The squares that the program takes for blue. A fifth list is no shortcut.
    pub fn shortcut_heads(&self) -> SquareSet {
        let blue: SquareSet = self.rules.board.blue_squares().collect();
        match self.fifth_list {
            Some(head) => blue - self.copies(head),
            None => blue,
        }
    }

    pub fn on_route(&self, route: Square) -> SquareSet {
        self.select(|square| self.routes[square.index()] == route)
    }

    /// The copy of `original` in one route's list, or else the square itself.
    pub fn copy_on(&self, route: Square, original: Square) -> Square {
        let mut copies = self.copies(original).iter();
        copies.find(|copy| self.routes[copy.index()] == route).unwrap_or(original)
    }

    pub fn data(&mut self, square: Square) -> &mut SquareData {
        &mut self.rules.board.data[square.index()]
    }

    /// A new square like `original`, which nothing blocks or leads to, if there is room for one.
    pub fn add_copy(&mut self, original: Square) -> Option<Square> {
        let Rules { board, originals, blockers, extra_steps, .. } = &mut self.rules;
        if originals.len() >= limits::SQUARES {
            return None;
        }
        let copy = Square(originals.len() as u8);
        board.data.push(board.data[original.index()]);
        originals.push(original);
        blockers.push(SquareSet::EMPTY);
        extra_steps.push(0);
        self.routes.push(Square::START);
        Some(copy)
    }

    /// Lets a piece on any of `occupied` block a move to any of `squares`.
    pub fn block(&mut self, squares: SquareSet, occupied: SquareSet) {
        for square in squares.iter() {
            self.rules.blockers[square.index()] |= occupied;
        }
    }

    /// Lets no piece on any of `occupied` block a move to any of `squares`.
    pub fn unblock(&mut self, squares: SquareSet, occupied: SquareSet) {
        for square in squares.iter() {
            let blockers = &mut self.rules.blockers[square.index()];
            *blockers = *blockers - occupied;
        }
    }
}
