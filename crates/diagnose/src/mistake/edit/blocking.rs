//! Edits to who blocks whom.

use yut_game::Square;
use yut_game::internal::{Position, SquareSet};

use super::Draft;

impl Draft<'_> {
    /// Gives one route, or with `None` each route, a `square` of its own.
    pub fn unshare(&mut self, square: Square, route: Option<Square>) {
        let copies = self.copies(square);
        let parts: Vec<_> = match route {
            None => copies.iter().map(SquareSet::of).collect(),
            Some(route) => vec![copies - self.on_route(route)],
        };
        for part in parts {
            self.unblock(part, copies - part);
            self.unblock(copies - part, part);
        }
    }

    pub fn unshare_named(&mut self, names: &[&str]) {
        for name in names {
            self.unshare(self.named(name), None);
        }
    }

    /// A piece that comes to `square` by this route does not see those that came by another.
    pub fn overlook_other_routes(&mut self, square: Square, route: Square) {
        let copies = self.copies(square);
        let others = copies - self.on_route(route);
        self.unblock(copies - others, others);
    }

    /// A piece that comes to one of these squares sees nobody.
    pub fn overlook(&mut self, squares: SquareSet) {
        self.unblock(squares, self.stops());
    }

    /// Squares with the same score block each other, if that score passes the test.
    pub fn collide_by_score(&mut self, test: impl Fn(u32) -> bool) {
        self.collide_by(|draft, square| {
            let score = draft.rules.board.score(square);
            test(score).then_some(score)
        });
    }

    /// Squares that are as many steps from start block each other, and no others do.
    pub fn collide_by_steps_from_start(&mut self) {
        let mut distances = vec![None; self.routes.len()];
        // The ring comes first, so the distance of each blue square is known before its shortcut.
        for route in [Square::START].into_iter().chain(self.board.blue_squares()) {
            let first = distances[route.index()].unwrap_or(0) + 1;
            // The steps never end, but no route has more squares than the board.
            let squares = self.rules.board.steps(route).take(distances.len());
            for (distance, square) in (first..).zip(squares) {
                distances[square.index()].get_or_insert(distance);
            }
        }
        self.overlook(self.stops());
        self.collide_by(|_, square| distances[square.index()]);
    }

    /// Squares with the same key block each other.
    fn collide_by(&mut self, key_of: impl Fn(&Self, Square) -> Option<u32>) {
        let mut keyed = Vec::new();
        for square in self.stops().iter() {
            if let Some(key) = key_of(self, square) {
                keyed.push((key, square));
            }
        }
        keyed.sort_unstable();
        for alike in keyed.chunk_by(|(one, _), (other, _)| one == other) {
            let squares = alike.iter().map(|&(_, square)| square).collect();
            self.block(squares, squares);
        }
    }

    /// A roll is skipped by moving one more piece, on a square that leads only to itself.
    pub fn add_idle_piece(&mut self) {
        let Some(square) = self.add_copy(Square::START) else { return };
        self.idle_square = Some(square);
        self.data(square).next = square;
        self.data(square).blue = None;
        let pieces = self.rules.start.len();
        self.rules.start = Position::start(pieces + 1).moved(pieces, square);
    }
}
