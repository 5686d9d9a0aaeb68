//! The board as most people type it: one list for each route.
//!
//! ```text
//! start  2  4 … 36 38 40
//! 10    13 16 19 25 30 35 40
//! 20       22 24 25 30 35 40
//! 30    28 27 26 25 30 35 40
//! ```
//!
//! Every entry becomes a square of its own, and entries with one id block each
//! other. That is the true game, until one list is spoilt.

use yut_game::Square;
use yut_game::internal::{SquareData, SquareSet};

use super::draft::Draft;
use crate::Column;

/// What tells the squares of a list apart.
#[derive(Clone, Copy)]
struct Id {
    square: Square,
    /// Whether it only looks like that square, and shares nothing with it.
    is_extra: bool,
    /// The route that a piece turns onto if it stops here.
    turns_onto: Option<Square>,
}

pub struct List {
    route: Square,
    ids: Vec<Id>,
    scores: Vec<u32>,
    /// For each score, the square that it was typed for.
    meant: Vec<Square>,
    /// The squares at which routes merge.
    merges: [Square; 2],
}

impl Draft<'_> {
    fn id(&self, square: Square) -> Id {
        let turns = self.rules.board.blue(square).is_some() || Some(square) == self.fifth_list;
        Id { square, is_extra: false, turns_onto: turns.then_some(square) }
    }

    /// Gives each route a list of its own, unless that is done.
    pub fn make_lists(&mut self) {
        if !self.lists.is_empty() {
            return;
        }
        let (board, merges) = (&self.rules.board, [self.named("inner-25"), self.named("outer-40")]);
        let routes = [Square::START].into_iter().chain(board.blue_squares()).chain(self.fifth_list);
        let list = |route| {
            let meant: Vec<_> = board.route(route).collect();
            let scores = meant.iter().map(|&square| board.score(square)).collect();
            let ids = meant.iter().map(|&square| self.id(square)).collect();
            List { route, ids, scores, meant, merges }
        };
        self.lists = routes.map(list).collect();
    }

    /// `edit` gives `None` if another slip has taken its entry away.
    pub fn spoil(&mut self, route: Square, edit: impl FnOnce(&mut List) -> Option<()>) {
        self.make_lists();
        self.lists.iter_mut().find(|list| list.route == route).and_then(edit);
    }

    pub fn replace_entry(&mut self, route: Square, square: Square, other: Square, column: Column) {
        let entry = (self.id(other), self.rules.board.score(other));
        self.spoil(route, |list| {
            let at = list.find(square)?;
            match column {
                Column::Ids => list.ids[at].square = other,
                _ => (list.ids[at], list.scores[at]) = entry,
            }
            Some(())
        });
    }
}

impl List {
    fn find(&self, square: Square) -> Option<usize> {
        self.meant.iter().position(|&meant| meant == square)
    }

    /// Ids that count from the end stay right from this index on.
    fn merge(&self) -> usize {
        self.ids.iter().position(|id| self.merges.contains(&id.square)).unwrap_or(0)
    }

    pub fn set_score(&mut self, square: Square, score: u32) -> Option<()> {
        self.find(square).map(|at| self.scores[at] = score)
    }

    pub fn remove(&mut self, square: Square, column: Column) -> Option<()> {
        let (at, last) = (self.find(square)?, self.ids.len() - 1);
        let (id, score) = match column {
            Column::Both => (at, at),
            Column::Scores => (last, at),
            Column::ScoresFromEnd => (self.merge().saturating_sub(1), at),
            Column::Ids => (at, last),
        };
        self.ids.remove(id);
        self.scores.remove(score);
        self.meant.remove(score);
        Some(())
    }

    pub fn insert(&mut self, after: Square, score: u32, column: Column) -> Option<()> {
        let at = if after == self.route { 0 } else { self.find(after)? + 1 };
        let id = match column {
            Column::Both | Column::Ids => at,
            Column::Scores => self.ids.len(),
            Column::ScoresFromEnd => self.merge(),
        };
        let before = self.ids[id.saturating_sub(1)];
        let own = Id { is_extra: true, turns_onto: None, ..before };
        self.ids.insert(id, if column == Column::Ids { before } else { own });
        self.scores.insert(at, score);
        self.meant.insert(at, Square::FINISH);
        Some(())
    }

    pub fn swap_with_next(&mut self, square: Square, column: Column) -> Option<()> {
        let at = self.find(square).filter(|at| at + 1 < self.ids.len())?;
        if column != Column::Ids {
            self.scores.swap(at, at + 1);
            self.meant.swap(at, at + 1);
        }
        match (column, &mut self.ids[at..]) {
            (Column::Both, [one, other, ..]) => std::mem::swap(one, other),
            (Column::Ids, [one, other, ..]) => std::mem::swap(&mut one.square, &mut other.square),
            _ => {}
        }
        Some(())
    }
}

/// The first entry with an id is that square itself, and later ones are copies.
pub fn lay_out(draft: &mut Draft) {
    let lists = std::mem::take(&mut draft.lists);
    if lists.is_empty() {
        return;
    }
    let (mut taken, mut extras) = (SquareSet::EMPTY, SquareSet::EMPTY);
    let mut place = |id: &Id| {
        let is_copy = id.is_extra || taken.contains(id.square);
        let square = is_copy.then(|| draft.add_copy(id.square)).flatten().unwrap_or(id.square);
        *if id.is_extra { &mut extras } else { &mut taken } |= SquareSet::of(square);
        square
    };
    let placed: Vec<Vec<_>> =
        lists.iter().map(|list| list.ids.iter().map(&mut place).collect()).collect();
    let head = |route: Square| {
        let squares = &placed[lists.iter().position(|list| list.route == route)?];
        squares.first().copied()
    };

    draft.data(Square::START).next = head(Square::START).unwrap_or(Square::FINISH);
    for (list, squares) in lists.iter().zip(&placed) {
        for (at, &square) in squares.iter().enumerate() {
            let next = squares.get(at + 1).copied().unwrap_or(Square::FINISH);
            let blue = list.ids[at].turns_onto.and_then(head);
            *draft.data(square) = SquareData { score: list.scores[at], next, blue };
            draft.routes[square.index()] = list.route;
        }
    }
    let key =
        |square: Square| if extras.contains(square) { square } else { draft.original(square) };
    let mut alike = vec![SquareSet::EMPTY; draft.routes.len()];
    let keys: Vec<_> = draft.rules.board.scored().map(|square| (square, key(square))).collect();
    keys.iter().for_each(|&(square, key)| alike[key.index()] |= SquareSet::of(square));
    keys.iter()
        .for_each(|&(square, key)| draft.rules.blockers[square.index()] = alike[key.index()]);
}
