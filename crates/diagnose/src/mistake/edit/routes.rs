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
//! other. That is the true game, until one list has a slip.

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

/// One route as a program has it. The two columns, `ids` and `scores`, are equally long, but a slip
/// in one of them shifts it against the other.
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
        let mut routes = vec![Square::START];
        routes.extend(self.rules.board.blue_squares());
        if let Some(head) = self.fifth_list {
            routes.push(head);
        }
        self.lists = routes.into_iter().map(|route| self.list_of(route)).collect();
    }

    fn list_of(&self, route: Square) -> List {
        let board = &self.rules.board;
        let meant: Vec<_> = board.route(route).collect();
        List {
            route,
            ids: meant.iter().map(|&square| self.id(square)).collect(),
            scores: meant.iter().map(|&square| board.score(square)).collect(),
            meant,
            merges: [self.named("inner-25"), self.named("outer-40")],
        }
    }

    /// Edits the list of one route, if there is one.
    pub fn edit_list(&mut self, route: Square, edit: impl FnOnce(&mut List)) {
        self.make_lists();
        if let Some(list) = self.lists.iter_mut().find(|list| list.route == route) {
            edit(list);
        }
    }

    /// Writes `other` in place of `square` in the list of one route.
    pub fn replace_entry(&mut self, route: Square, square: Square, other: Square, column: Column) {
        let id = self.id(other);
        let score = self.rules.board.score(other);
        self.edit_list(route, |list| {
            let Some(at) = list.find(square) else { return };
            if column == Column::Ids {
                list.ids[at].square = other;
            } else {
                list.ids[at] = id;
                list.scores[at] = score;
            }
        });
    }
}

/// Each edit does nothing if another slip has taken its entry away.
impl List {
    fn find(&self, square: Square) -> Option<usize> {
        self.meant.iter().position(|&meant| meant == square)
    }

    /// The index at which this route first merges with another. Ids that count from the end stay
    /// right from there on.
    fn first_merge(&self) -> usize {
        self.ids.iter().position(|id| self.merges.contains(&id.square)).unwrap_or(0)
    }

    pub fn set_score(&mut self, square: Square, score: u32) {
        if let Some(at) = self.find(square) {
            self.scores[at] = score;
        }
    }

    /// Leaves a square out of `column`. The other column loses an entry too, to stay as long.
    pub fn remove(&mut self, square: Square, column: Column) {
        let Some(at) = self.find(square) else { return };
        let last = self.ids.len() - 1;
        let id_at = match column {
            Column::Both | Column::Ids => at,
            Column::Scores => last,
            Column::ScoresFromEnd => self.first_merge().saturating_sub(1),
        };
        let score_at = if column == Column::Ids { last } else { at };
        self.ids.remove(id_at);
        self.scores.remove(score_at);
        self.meant.remove(score_at);
    }

    /// Adds an entry after a square, or at the front if `after` is where the route begins.
    pub fn insert(&mut self, after: Square, score: u32, column: Column) {
        let score_at = if after == self.route {
            0
        } else if let Some(at) = self.find(after) {
            at + 1
        } else {
            return;
        };
        let id_at = match column {
            Column::Both | Column::Ids => score_at,
            Column::Scores => self.ids.len(),
            Column::ScoresFromEnd => self.first_merge(),
        };
        let before = self.ids[id_at.saturating_sub(1)];
        let id = if column == Column::Ids {
            before
        } else {
            Id { square: before.square, is_extra: true, turns_onto: None }
        };
        self.ids.insert(id_at, id);
        self.scores.insert(score_at, score);
        // No list has finish, so no later slip finds this entry.
        self.meant.insert(score_at, Square::FINISH);
    }

    pub fn swap_with_next(&mut self, square: Square, column: Column) {
        let Some(at) = self.find(square) else { return };
        let next = at + 1;
        if next >= self.ids.len() {
            return;
        }
        if column == Column::Ids {
            // A shortcut still begins at the same index, so only the squares change places.
            let first = self.ids[at].square;
            self.ids[at].square = self.ids[next].square;
            self.ids[next].square = first;
            return;
        }
        self.scores.swap(at, next);
        self.meant.swap(at, next);
        if column == Column::Both {
            self.ids.swap(at, next);
        }
    }
}

/// Turns the draft's lists, if it has any, into the squares and arrows of its board.
pub fn lay_out(draft: &mut Draft) {
    let lists = std::mem::take(&mut draft.lists);
    if lists.is_empty() {
        return;
    }
    let layout = Layout::new(draft, &lists);
    layout.link_squares(draft);
    layout.block_same_ids(draft);
}

/// The square of the board that each entry of the lists becomes.
struct Layout<'a> {
    lists: &'a [List],
    /// For each list, the square of each entry.
    squares: Vec<Vec<Square>>,
    /// The squares of the extra entries, which share their id with no other.
    extras: SquareSet,
}

impl<'a> Layout<'a> {
    /// The first entry with an id is that square itself, and later ones are added as copies.
    fn new(draft: &mut Draft, lists: &'a [List]) -> Self {
        let mut squares = Vec::with_capacity(lists.len());
        let mut taken = SquareSet::EMPTY;
        let mut extras = SquareSet::EMPTY;
        for list in lists {
            let mut of_list = Vec::with_capacity(list.ids.len());
            for id in &list.ids {
                let square = if id.is_extra || taken.contains(id.square) {
                    draft.add_copy(id.square).unwrap_or(id.square)
                } else {
                    id.square
                };
                if id.is_extra {
                    extras |= SquareSet::of(square);
                } else {
                    taken |= SquareSet::of(square);
                }
                of_list.push(square);
            }
            squares.push(of_list);
        }
        Self { lists, squares, extras }
    }

    fn first_square(&self, route: Square) -> Option<Square> {
        let nth = self.lists.iter().position(|list| list.route == route)?;
        self.squares[nth].first().copied()
    }

    /// Gives each square the score, the arrows and the route of its entry.
    fn link_squares(&self, draft: &mut Draft) {
        draft.data(Square::START).next = self.first_square(Square::START).unwrap_or(Square::FINISH);
        for (list, squares) in self.lists.iter().zip(&self.squares) {
            for (at, &square) in squares.iter().enumerate() {
                let next = squares.get(at + 1).copied().unwrap_or(Square::FINISH);
                let blue = list.ids[at].turns_onto.and_then(|route| self.first_square(route));
                *draft.data(square) = SquareData { score: list.scores[at], next, blue };
                draft.routes[square.index()] = list.route;
            }
        }
    }

    /// Lets each square be blocked by just those with its id.
    fn block_same_ids(&self, draft: &mut Draft) {
        let mut by_id = vec![SquareSet::EMPTY; draft.routes.len()];
        for square in draft.rules.board.scored() {
            by_id[self.id_of(draft, square)] |= SquareSet::of(square);
        }
        for square in draft.rules.board.scored() {
            draft.rules.blockers[square.index()] = by_id[self.id_of(draft, square)];
        }
    }

    fn id_of(&self, draft: &Draft, square: Square) -> usize {
        if self.extras.contains(square) { square.index() } else { draft.original(square).index() }
    }
}
