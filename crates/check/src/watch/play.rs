//! One recorded play, beside what the rules make of it.

use yut_diagnose::survey::{Printed, Scene};
use yut_game::{Error, Game, Illegal, Move, Square};

use super::points::Point;
use super::steps::Steps;
use crate::steer::{Ending, Trace};

pub struct RecordedPlay<'a> {
    pub scene: Scene,
    pub steps: Steps<'a>,
    pub printed: Printed,
    pub ending: Ending,
    /// The legal moves with which it begins.
    pub moves: Vec<Move>,
    /// Why the rules refuse the move after those.
    pub illegal: Option<Illegal>,
}

impl<'a> RecordedPlay<'a> {
    pub fn new(game: &Game, points: &[Point<'a>], scene: &Scene, trace: &'a Trace) -> Self {
        let (moves, illegal) = legal_moves(game, scene);
        let steps = Steps::new(points, &trace.notes);
        Self {
            scene: scene.clone(),
            steps,
            printed: trace.printed,
            ending: trace.ending(),
            moves,
            illegal,
        }
    }

    /// Puts the pieces that were moved in place of those that it was told to move.
    pub fn correct(&mut self, game: &Game, scene: Scene) {
        (self.moves, self.illegal) = legal_moves(game, &scene);
        self.scene = scene;
    }

    /// Its steps, without those of its decoy.
    pub fn own_steps(&self) -> Vec<usize> {
        let decoy = self.steps.of_decoy().unwrap_or(0..0);
        (0..self.steps.all.len()).filter(|step| !decoy.contains(step)).collect()
    }

    /// Where the move of a turn, from 0, should end, if it is legal.
    pub fn destination(&self, turn: usize) -> Option<Square> {
        self.moves.get(turn).map(|made| made.to)
    }

    /// The right total before a turn, from 0.
    pub fn total_before(&self, turn: usize) -> i64 {
        self.moves[..turn].last().map_or(0, |made| made.total.into())
    }
}

/// The moves of a scene up to the first that the rules refuse, and why they do.
pub fn legal_moves(game: &Game, scene: &Scene) -> (Vec<Move>, Option<Illegal>) {
    let pieces = scene.pieces.map(|piece| piece + 1);
    let (legal, illegal) = match game.replay(&scene.rolls, &pieces) {
        Err(Error::IllegalMove { turn, reason, .. }) => (turn - 1, Some(reason)),
        _ => (pieces.len(), None),
    };
    let play = game.replay(&scene.rolls, &pieces[..legal]);
    (play.map_or(Vec::new(), |play| play.moves().to_vec()), illegal)
}
