//! Describes the first move of a scene that a program plays otherwise than the rules.

use yut_game::internal::SquareSet;
use yut_game::{Error, Game, Illegal, Square};

use super::{Fault, Obstacle};
use crate::survey::deviation::{Deviation, Moves};
use crate::survey::model::{Model, State};
use crate::survey::scene::Scene;
use crate::{Comparison, Departure};

pub struct WrongMove<'a> {
    /// Where its piece stands.
    pub from: Square,
    /// Where it rightly ends.
    pub to: Square,
    right: &'a Model,
    played: &'a Model,
    rolls: &'a [u8],
    /// The pieces up to and with this move, numbered from 1 as a replay takes them.
    numbers: Vec<u8>,
    roll: u8,
    piece: u8,
    /// The state before it, by the rules and in the program's game.
    right_before: State,
    played_before: State,
}

impl<'a> WrongMove<'a> {
    /// Both games must accept the moves before `turn`, which counts from 0.
    pub fn new(right: &'a Model, played: &'a Model, scene: &'a Scene, turn: usize) -> Self {
        let roll = scene.rolls[turn];
        let piece = scene.pieces[turn];
        let right_before = right.states(&scene.rolls, &scene.pieces)[turn];
        let played_before = played.states(&scene.rolls, &scene.pieces)[turn];
        Self {
            from: right.square_of(right_before, piece),
            to: right.end_of(right_before, roll, piece),
            right,
            played,
            rolls: &scene.rolls,
            numbers: scene.pieces[..=turn].iter().map(|piece| piece + 1).collect(),
            roll,
            piece,
            right_before,
            played_before,
        }
    }

    pub fn fault(&self) -> Fault {
        let replayed = self.right.game.replay(self.rolls, &self.numbers);
        if let Err(Error::IllegalMove { reason, .. }) = replayed {
            return Fault::Allows(reason);
        }
        let Some(after) = self.played.after(self.played_before, self.roll, self.piece) else {
            return Fault::Refuses(self.obstacle());
        };
        let end = self.played.square_of(after, self.piece);
        if end != self.to {
            return Fault::EndsOn(end);
        }
        self.gain().expect("the move is made")
    }

    /// What the move gains, wherever it ends. `None` if the program refuses it.
    pub fn gain(&self) -> Option<Fault> {
        let after = self.played.after(self.played_before, self.roll, self.piece)?;
        let from = self.right_before.position[usize::from(self.piece)];
        Some(Fault::Gains {
            printed: after.total - self.played_before.total,
            right: self.right.game.moves.for_roll(self.roll)[from.index()].gain,
        })
    }

    fn obstacle(&self) -> Obstacle {
        let position = self.played_before.position;
        let Some(&from) = position.get(usize::from(self.piece)) else { return Obstacle::Nothing };
        let blockers = self.played.game.moves.for_roll(self.roll)[from.index()].blockers;
        // A move that its own piece blocks is never allowed.
        if blockers.contains(from) {
            return Obstacle::Nothing;
        }
        match position.iter().find(|&&square| blockers.contains(square)) {
            Some(&square) => Obstacle::Piece(self.played.original(square)),
            None => Obstacle::Trail,
        }
    }

    /// The play up to this move in both games, if a replay can show it.
    pub fn plays(&self, fault: &Fault) -> Option<Comparison> {
        let turn = self.numbers.len();
        let with_move = &self.numbers[..];
        let without_move = &self.numbers[..turn - 1];
        let right = if matches!(fault, Fault::Allows(_)) { without_move } else { with_move };
        let believed = if matches!(fault, Fault::Refuses(_)) { without_move } else { with_move };
        let right = self.right.game.replay(self.rolls, right).ok()?;
        let believed = self.believed_game(fault).replay(self.rolls, believed).ok()?;

        let mut plays = Comparison { right, believed, missed: None, broken: None };
        let departure = |instead| Some(Departure { turn, instead });
        match *fault {
            Fault::Refuses(obstacle) => plays.missed = departure(Err(self.refusal(obstacle)?)),
            Fault::Allows(reason) => plays.broken = departure(Err(reason)),
            Fault::Gains { printed: ..0, .. } => return None,
            _ => plays.broken = departure(Ok(plays.right.moves().last()?.clone())),
        }
        Some(plays)
    }

    /// A wrong gain is drawn on the right squares, as no other squares were seen.
    fn believed_game(&self, fault: &Fault) -> Game {
        let Fault::Gains { printed, .. } = *fault else { return replayable(self.played) };
        let mut model = self.right.clone();
        let spot = model.spot(self.right_before.position[usize::from(self.piece)]);
        Deviation::Gains(Moves::From(spot, self.roll), printed).apply(&mut model);
        replayable(&model)
    }

    /// Why the program takes the move to be illegal.
    fn refusal(&self, obstacle: Obstacle) -> Option<Illegal> {
        let Obstacle::Piece(square) = obstacle else { return Some(Illegal::Forbidden) };
        let position = self.played_before.position;
        let blocker = position.iter().position(|&at| self.played.original(at) == square)?;
        Some(Illegal::Blocked { square, by: blocker as u8 + 1 })
    }
}

/// The model's game for a replay, which knows neither an overlooked piece nor points below 0.
fn replayable(model: &Model) -> Game {
    let mut game = model.game.clone();
    for step in &mut game.moves.steps {
        step.gain = step.gain.max(0);
        if model.overlooked.is_some() {
            step.blockers = SquareSet::EMPTY;
        }
    }
    game
}
