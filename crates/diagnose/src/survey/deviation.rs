//! A way in which a program's moves differ from the rules, whether or not the catalogue has it.

use yut_game::Square;
use yut_game::internal::{SquareSet, Step};

use super::model::{Belief, Model};
use super::scene::{Course, Printed, Scene};
use crate::{Mistake, Reach};

/// A square, as reached by one route or, without that, by any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Spot {
    pub square: Square,
    pub route: Option<Square>,
}

/// Which moves deviate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Moves {
    To(Spot),
    From(Spot, u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Deviation {
    /// Every square stays occupied once it has been left.
    KeepsTrail,
    /// This one does.
    KeepsSquare(Spot),
    /// The piece with this number, from 0, blocks nobody.
    OverlooksPiece(u8),
    Gains(Moves, i32),
    BlockedBy(Moves, Spot),
    NotBlockedBy(Moves, Spot),
    Refused(Moves),
    LeadsTo(Moves, Spot),
}

impl Deviation {
    pub fn apply(self, model: &mut Model) {
        use Deviation::*;
        let (moves, other) = match self {
            KeepsTrail => {
                return model.kept = model
                    .game
                    .board()
                    .scored()
                    .filter(|&at| model.original(at) > Square::FINISH)
                    .collect();
            }
            KeepsSquare(spot) => return model.kept |= model.squares(spot),
            OverlooksPiece(piece) => return model.overlooked = Some(piece.into()),
            Gains(moves, _) | Refused(moves) => (moves, SquareSet::EMPTY),
            BlockedBy(moves, spot) | NotBlockedBy(moves, spot) | LeadsTo(moves, spot) => {
                (moves, model.squares(spot))
            }
        };
        let (Moves::To(spot) | Moves::From(spot, _)) = moves;
        let (chosen, finished) =
            (model.squares(spot), model.squares(Spot { square: Square::FINISH, route: None }));
        let (rules, all) = (&model.game.rules, &mut model.game.moves);
        for (roll, steps) in (1..).zip(all.steps.chunks_mut(all.squares)) {
            for (from, step) in
                (0..).map(Square).zip(steps).filter(|&(from, _)| !finished.contains(from))
            {
                let is_chosen = match moves {
                    Moves::To(_) => chosen.contains(step.to),
                    Moves::From(_, only) => roll == only && chosen.contains(from),
                };
                match self {
                    _ if !is_chosen => {}
                    Gains(_, gain) => step.gain = gain,
                    BlockedBy(..) => step.blockers |= other - SquareSet::of(from),
                    NotBlockedBy(..) => step.blockers = step.blockers - other,
                    Refused(_) => step.blockers |= SquareSet::of(from),
                    _ => *step = Step::between(rules, from, other.iter().next().unwrap_or(step.to)),
                }
            }
        }
    }

    /// The squares that it is about, for a report.
    pub fn square(self) -> Option<Square> {
        use Deviation::*;
        match self {
            KeepsTrail | OverlooksPiece(_) => None,
            KeepsSquare(spot) => Some(spot.square),
            Gains(moves, _)
            | BlockedBy(moves, _)
            | NotBlockedBy(moves, _)
            | Refused(moves)
            | LeadsTo(moves, _) => {
                let (Moves::To(spot) | Moves::From(spot, _)) = moves;
                Some(spot.square)
            }
        }
    }
}

/// All that could make one move of a scene go otherwise than the model says.
pub fn suggested_by(model: &Model, scene: &Scene, printed: Printed) -> Vec<Belief> {
    use Deviation::*;
    let spots = |square| [model.spot(square, false), model.spot(square, true)];
    let course = model.play(scene);
    let excess = printed.filter(|&printed| printed > 0).zip(course.total());
    let excess = excess
        .and_then(|(printed, total)| i32::try_from(printed - i64::from(total)).ok())
        .filter(|excess| excess.abs() < 1000);
    let (mut found, mut known, mut state) = (vec![KeepsTrail], Vec::new(), model.start());
    for (turn, (roll, piece)) in scene.moves().enumerate() {
        let Some(&from) = state.position.get(usize::from(piece)) else { break };
        let step = model.game.moves.for_roll(roll)[from.index()];
        let (ends, origins) =
            (spots(step.to).map(Moves::To), spots(from).map(|spot| Moves::From(spot, roll)));
        let everywhere = model.game.board().squares().map(|square| model.spot(square, true));
        found.extend(everywhere.flat_map(|spot| origins.map(|moves| LeadsTo(moves, spot))));

        let is_last = matches!(course, Course::Refused { turn: refused, .. } if refused == turn);
        for moves in ends.into_iter().chain(origins) {
            for (other, &at) in
                (0..).zip(state.position.iter()).filter(|&(other, _)| other != piece)
            {
                match is_last {
                    true => found.extend(
                        spots(at)
                            .map(|spot| NotBlockedBy(moves, spot))
                            .into_iter()
                            .chain([OverlooksPiece(other)]),
                    ),
                    false => found.extend(spots(at).map(|spot| BlockedBy(moves, spot))),
                }
            }
            found.push(Refused(moves));
            found.extend(excess.map(|excess| Gains(moves, step.gain + excess)));
        }
        found.extend(spots(step.to).map(KeepsSquare));
        // The catalogue lists only a few wrong scores, but has a name for any.
        if let Some(score) = excess.and_then(|excess| u32::try_from(step.gain + excess).ok()) {
            match model.spot(step.to, true) {
                Spot { square: Square::FINISH, .. } => {
                    known.extend(Reach::ALL.map(|reach| Mistake::FinishScores { reach, score }))
                }
                Spot { square, route } => {
                    known.push(Mistake::WrongScore { square, score });
                    known.extend(route.map(|route| Mistake::RouteScore { route, square, score }));
                }
            }
        }
        let Some(next) = model.after(state, roll, piece) else { break };
        state = next;
    }
    known.into_iter().map(Belief::Known).chain(found.into_iter().map(Belief::Seen)).collect()
}
