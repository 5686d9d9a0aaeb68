//! Edits to where the arrows lead, and to how many steps a move takes along them.

use yut_game::internal::SquareSet;
use yut_game::{Board, Square};

use super::Draft;

impl Draft<'_> {
    /// Leads the red or the blue arrow of `square` to `to`. With `None`, it has no blue arrow.
    pub fn lead_arrow(&mut self, square: Square, is_blue: bool, to: Option<Square>) {
        for copy in self.copies(square).iter() {
            let Some(to) = to else {
                self.data(copy).blue = None;
                continue;
            };
            // A blue arrow enters the shortcut's list, and a red one stays in the list that it is in.
            if is_blue {
                self.data(copy).blue = Some(self.copy_on(square, to));
            } else {
                self.data(copy).next = self.copy_on(self.routes[copy.index()], to);
            }
        }
    }

    /// Gives the inner 30 the blue arrow of the outer one, or the true arrow if that has none.
    pub fn turn_at_inner_thirty(&mut self) {
        let outer = self.named("outer-30");
        let inner = self.named("inner-30");
        let shortcut = self.data(outer).blue.unwrap_or(self.named("inner-28"));
        for copy in self.copies(inner).iter() {
            self.data(copy).blue = Some(shortcut);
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
        for data in &mut self.rules.board.data {
            if copies.contains(data.next) {
                data.next = Square::FINISH;
            }
        }
    }

    pub fn turn_in_passing(&mut self) {
        for data in &mut self.rules.board.data {
            data.next = data.blue.unwrap_or(data.next);
        }
    }

    /// Adds steps to every move from these squares. A move is never more than one step short,
    /// since a roll of 1 has only one to lose.
    pub fn add_steps(&mut self, squares: SquareSet, steps: i8) {
        for square in squares.iter() {
            let extra = &mut self.rules.extra_steps[square.index()];
            *extra = (*extra + steps).max(-1);
        }
    }
}
