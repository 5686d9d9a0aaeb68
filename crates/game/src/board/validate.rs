//! Turns a loose list of squares into a [`Board`], or names what is wrong with it.

use super::{Board, Square, SquareData, SquareSpec};
use crate::{BoardFault, Error, limits};

#[derive(Clone, Copy, PartialEq)]
enum Visit {
    Unseen,
    OnRoute,
    Done,
}

impl Board {
    /// Checks a board. `start` is required and `finish` is implied.
    ///
    /// ```
    /// # use yut_game as dice_yut;
    /// use dice_yut::{Board, Game, SquareSpec};
    ///
    /// let board = Board::new(&[
    ///     SquareSpec::new("start", 0, "a"),
    ///     SquareSpec::new("a", 2, "b").blue("c"),
    ///     SquareSpec::new("b", 4, "c"),
    ///     SquareSpec::new("c", 9, "finish"),
    /// ])?;
    /// let game = Game::new(board, 2, 3, 4)?;
    /// assert_eq!(game.score(&[1, 1, 2, 1])?, 15);
    /// # Ok::<(), dice_yut::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Board`], with the first square at fault.
    pub fn new(squares: &[SquareSpec]) -> Result<Self, Error> {
        if let Some(extra) = squares.get(limits::SQUARES - 1) {
            return Err(error(extra.name, BoardFault::TooMany));
        }
        let start = squares.iter().position(|spec| spec.name == "start");
        let start = start.ok_or_else(|| error("start", BoardFault::Missing))?;
        let mut specs = squares.to_vec();
        specs[..=start].rotate_right(1);
        specs.insert(Square::FINISH.index(), SquareSpec::new("finish", 0, "finish"));

        let names = specs.iter().map(|spec| spec.name.into()).collect();
        let mut board = Self { names, data: Vec::with_capacity(specs.len()) };
        for spec in &specs {
            let data = board.resolve(spec).map_err(|fault| error(spec.name, fault))?;
            board.data.push(data);
        }

        let mut visits = vec![Visit::Unseen; specs.len()];
        visits[Square::FINISH.index()] = Visit::Done;
        board.follow_arrows(Square::START, &mut visits)?;
        match visits.iter().position(|&visit| visit == Visit::Unseen) {
            Some(unseen) => Err(error(specs[unseen].name, BoardFault::Unreachable)),
            None => Ok(board),
        }
    }

    /// The data of the next square to be added.
    fn resolve(&self, spec: &SquareSpec) -> Result<SquareData, BoardFault> {
        let this = Square(self.data.len() as u8);
        if spec.name.is_empty() || self.square(spec.name) != Some(this) {
            return Err(BoardFault::NameTaken);
        }
        if spec.score > if this == Square::START { 0 } else { limits::SCORE } {
            return Err(BoardFault::Score);
        }
        let target = |name| self.square(name).ok_or_else(|| BoardFault::UnknownTarget(name.into()));
        let (next, blue) = (target(spec.next)?, spec.blue.map(target).transpose()?);
        Ok(SquareData { score: spec.score, next, blue })
    }

    fn follow_arrows(&self, from: Square, visits: &mut [Visit]) -> Result<(), Error> {
        visits[from.index()] = Visit::OnRoute;
        for to in [self.next(from)].into_iter().chain(self.blue(from)) {
            match visits[to.index()] {
                Visit::Unseen => self.follow_arrows(to, visits)?,
                Visit::OnRoute => {
                    return Err(error(self.name(from), BoardFault::Cycle(self.name(to).into())));
                }
                Visit::Done => {}
            }
        }
        visits[from.index()] = Visit::Done;
        Ok(())
    }
}

fn error(square: &str, fault: BoardFault) -> Error {
    Error::Board { square: square.into(), fault }
}
