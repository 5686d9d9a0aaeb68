//! Edits to where the arrows lead, and to how many steps a move takes along them.

use yut_game::internal::SquareSet;
use yut_game::{Board, Square};

use super::Draft;

impl Draft<'_> {
    pub fn lead_arrow(&mut self, square: Square, is_blue: bool, to: Option<Square>) {
        for copy in self.copies(square).iter() {
            let route = if is_blue { square } else { self.routes[copy.index()] };
            match to.map(|to| self.copy_on(route, to)) {
                Some(to) if !is_blue => self.data(copy).next = to,
                to => self.data(copy).blue = to,
            }
        }
    }

    pub fn turn_at_inner_thirty(&mut self) {
        let shortcut = self.data(self.named("outer-30")).blue.or(Some(self.named("inner-28")));
        for copy in self.copies(self.named("inner-30")).iter() {
            self.data(copy).blue = shortcut;
        }
    }

    /// Begins each shortcut where `new_head` says, given the true board and its blue square.
    pub fn move_shortcuts(&mut self, new_head: impl Fn(&Board, Square) -> Option<Square>) {
        for blue in self.board.blue_squares() {
            let shortcut = self.data(blue).blue.take();
            if let Some(head) = new_head(self.board, blue) {
                self.data(head).blue = shortcut;
            }
        }
    }

    pub fn finish_instead_of(&mut self, square: Square) {
        let copies = self.copies(square);
        let before = self.rules.board.data.iter_mut().filter(|data| copies.contains(data.next));
        before.for_each(|data| data.next = Square::FINISH);
    }

    pub fn turn_in_passing(&mut self) {
        for data in &mut self.rules.board.data {
            data.next = data.blue.unwrap_or(data.next);
        }
    }

    /// To every move from these squares.
    pub fn add_steps(&mut self, squares: SquareSet, steps: i8) {
        for square in squares.iter() {
            let extra = &mut self.rules.extra_steps[square.index()];
            *extra = (*extra + steps).max(-1);
        }
    }
}
