//! Lists the beliefs that could make one move of a scene go otherwise than a model says.

use yut_game::Square;

use crate::survey::deviation::{Deviation, Moves, Spot};
use crate::survey::model::{Belief, Model, State};
use crate::survey::scene::{Printed, Scene};
use crate::{Mistake, Reach};

/// A total that is off by this much is not put down to a wrong score. No right total comes near it.
const WILD_EXCESS: u64 = 1000;

/// Most of the beliefs do not explain what was printed, so the caller has to try each.
pub fn for_scene(model: &Model, scene: &Scene, printed: Printed) -> Vec<Belief> {
    let excess = excess(model, scene, printed);
    let mut beliefs = vec![Belief::Seen(Deviation::KeepsTrail)];
    let mut state = model.start();
    for (roll, piece) in scene.moves() {
        let Some(&from) = state.position.get(usize::from(piece)) else { break };
        let step = model.game.moves.for_roll(roll)[from.index()];
        let next = model.after(state, roll, piece);
        let suspect = Suspect {
            model,
            state,
            piece,
            ends: spots(model, step.to),
            origins: spots(model, from).map(|spot| Moves::From(spot, roll)),
            is_refused: next.is_none(),
            wanted_gain: excess.map(|excess| step.gain + excess),
        };
        beliefs.extend(suspect.deviations().into_iter().map(Belief::Seen));
        if let Some(gain) = suspect.wanted_gain
            && let Ok(score) = u32::try_from(gain)
        {
            beliefs.extend(wrong_scores(model.spot(step.to), score).into_iter().map(Belief::Known));
        }
        let Some(next) = next else { break };
        state = next;
    }
    beliefs
}

/// How much more the program printed than the model gives, if both played the scene to its end.
fn excess(model: &Model, scene: &Scene, printed: Printed) -> Option<i32> {
    let printed = printed.filter(|&printed| printed > 0)?;
    let excess = printed.checked_sub(model.play(scene).total()?.into())?;
    (excess.unsigned_abs() < WILD_EXCESS).then_some(excess as i32)
}

/// A square as reached by any route, and as reached by its own.
fn spots(model: &Model, square: Square) -> [Spot; 2] {
    [Spot::by_any_route(model.original(square)), model.spot(square)]
}

/// One move of the scene, which may be the one that the program plays otherwise.
struct Suspect<'a> {
    model: &'a Model,
    /// The state before the move.
    state: State,
    piece: u8,
    /// The ways of saying where it ends, and where it begins.
    ends: [Spot; 2],
    origins: [Moves; 2],
    /// Whether the model refuses it.
    is_refused: bool,
    /// What it would have to gain for the total to be the printed one.
    wanted_gain: Option<i32>,
}

impl Suspect<'_> {
    fn deviations(&self) -> Vec<Deviation> {
        let mut found = Vec::from(self.ends.map(Deviation::KeepsSquare));
        for square in self.model.game.board().squares() {
            let spot = self.model.spot(square);
            found.extend(self.origins.map(|moves| Deviation::LeadsTo(moves, spot)));
        }
        for moves in self.ends.map(Moves::To).into_iter().chain(self.origins) {
            found.extend(self.of_blocking(moves));
            found.push(Deviation::Refused(moves));
            if let Some(gain) = self.wanted_gain {
                found.push(Deviation::Gains(moves, gain));
            }
        }
        found
    }

    /// Any other piece may fail to block a move that the model refuses, or block one it allows.
    fn of_blocking(&self, moves: Moves) -> Vec<Deviation> {
        let mut found = Vec::new();
        for (other, &square) in (0..).zip(self.state.position.iter()) {
            if other == self.piece {
                continue;
            }
            let spots = spots(self.model, square);
            if self.is_refused {
                found.extend(spots.map(|spot| Deviation::NotBlockedBy(moves, spot)));
                found.push(Deviation::OverlooksPiece(other));
            } else {
                found.extend(spots.map(|spot| Deviation::BlockedBy(moves, spot)));
            }
        }
        found
    }
}

/// The catalogue lists only a few wrong scores for a spot, but has a name for any.
fn wrong_scores(Spot { square, route }: Spot, score: u32) -> Vec<Mistake> {
    if square == Square::FINISH {
        return Reach::ALL.map(|reach| Mistake::FinishScores { reach, score }).into();
    }
    let mut mistakes = vec![Mistake::WrongScore { square, score }];
    if let Some(route) = route {
        mistakes.push(Mistake::RouteScore { route, square, score });
    }
    mistakes
}
