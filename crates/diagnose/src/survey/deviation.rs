//! A way in which a program's moves differ from the rules, whether or not the catalogue has it.

use yut_game::Square;
use yut_game::internal::{Rules, SquareSet, Step};

use super::model::Model;

/// A square, as reached by one route or, without that, by any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Spot {
    pub square: Square,
    pub route: Option<Square>,
}

impl Spot {
    pub fn by_any_route(square: Square) -> Self {
        Self { square, route: None }
    }
}

/// Which moves deviate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Moves {
    /// Those that end on this spot.
    To(Spot),
    /// The one from this spot with this roll.
    From(Spot, u8),
}

impl Moves {
    fn spot(self) -> Spot {
        let (Self::To(spot) | Self::From(spot, _)) = self;
        spot
    }

    /// Changes each of these moves in a model. `change` gets the square that the move begins on.
    fn edit(self, model: &mut Model, change: impl Fn(&Rules, Square, &mut Step)) {
        let squares = model.squares(self.spot());
        let finished = model.squares(Spot::by_any_route(Square::FINISH));
        let table = &mut model.game.moves;
        for (roll, steps) in (1..).zip(table.steps.chunks_mut(table.squares)) {
            for (index, step) in steps.iter_mut().enumerate() {
                let from = Square(index as u8);
                let is_chosen = match self {
                    Self::To(_) => squares.contains(step.to),
                    Self::From(_, only) => roll == only && squares.contains(from),
                };
                if is_chosen && !finished.contains(from) {
                    change(&model.game.rules, from, step);
                }
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Deviation {
    /// Every square stays occupied once it has been left.
    KeepsTrail,
    /// This spot stays occupied once it has been left.
    KeepsSquare(Spot),
    /// The piece with this number, from 0, blocks nobody.
    OverlooksPiece(u8),
    /// These moves gain so many points.
    Gains(Moves, i32),
    /// A piece on this spot blocks these moves.
    BlockedBy(Moves, Spot),
    /// A piece on this spot does not block these moves.
    NotBlockedBy(Moves, Spot),
    /// These moves are never allowed.
    Refused(Moves),
    /// These moves end on this spot.
    LeadsTo(Moves, Spot),
}

impl Deviation {
    pub fn apply(self, model: &mut Model) {
        match self {
            Self::KeepsTrail => {
                let squares = model.game.board().scored();
                model.kept = squares.filter(|&at| model.original(at) > Square::FINISH).collect();
            }
            Self::KeepsSquare(spot) => model.kept |= model.squares(spot),
            Self::OverlooksPiece(piece) => model.overlooked = Some(piece.into()),
            Self::Gains(moves, gain) => moves.edit(model, |_, _, step| step.gain = gain),
            Self::BlockedBy(moves, spot) => {
                let others = model.squares(spot);
                moves.edit(model, |_, from, step| step.blockers |= others - SquareSet::of(from));
            }
            Self::NotBlockedBy(moves, spot) => {
                let others = model.squares(spot);
                moves.edit(model, |_, _, step| step.blockers = step.blockers - others);
            }
            // The mover itself stands there, so the move is always blocked.
            Self::Refused(moves) => {
                moves.edit(model, |_, from, step| step.blockers |= SquareSet::of(from));
            }
            Self::LeadsTo(moves, spot) => {
                let to = model.squares(spot).iter().next();
                moves.edit(model, |rules, from, step| {
                    *step = Step::between(rules, from, to.unwrap_or(step.to));
                });
            }
        }
    }
}
