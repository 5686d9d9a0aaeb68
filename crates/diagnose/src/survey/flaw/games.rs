//! Finds the scenes in which a flaw shows, by playing with and without it.

use fastrand::Rng;
use rustc_hash::FxHashSet;
use yut_game::Square;

use super::grouping::is_slip_of_ids;
use super::wrong_move::WrongMove;
use super::{Fault, Flaw, Sighting};
use crate::survey::model::{Belief, Model, State};
use crate::survey::scene::{Move, PIECES, ROLLS, Scene, TURNS, next_pieces};
use crate::truth::Truth;

/// A random ending may hide the flaw, so this many are drawn for an opening.
const DRAWN_ENDINGS: usize = 30;
/// The most scenes that are played with one opening.
const MOST_ENDINGS: usize = 8;

/// The true game, the program's, and the program's without one flaw.
pub struct Games<'a> {
    right: &'a Model,
    played: &'a Model,
    mended: Model,
    /// With a slip of ids, a piece seems to be on another square though it is not. So it may in a
    /// model of many beliefs, whose squares are only a way to give the right totals.
    squares_mislead: bool,
}

/// The first moves of a play, and the state that they lead to in each game.
struct Opening {
    moves: Vec<Move>,
    right: State,
    played: State,
    mended: State,
}

impl Opening {
    fn moves_with(&self, next: Move) -> Vec<Move> {
        [&self.moves[..], &[next]].concat()
    }

    /// High rolls come first.
    fn next_moves(&self) -> impl Iterator<Item = Move> {
        let pieces = next_pieces(self.moves.iter().map(|&(_, piece)| piece));
        pieces.flat_map(|piece| ROLLS.rev().map(move |roll| (roll, piece)))
    }
}

/// What shows of a move that has been made.
#[derive(Clone, Copy, PartialEq)]
struct Effect {
    square: Option<Square>,
    total: i32,
}

/// It is the same for states with the same future.
#[derive(PartialEq, Eq, Hash)]
struct StateKey {
    position: u64,
    overlooked_at: Option<Square>,
    trail: [u64; 2],
}

impl<'a> Games<'a> {
    pub fn new(truth: &Truth, right: &'a Model, played: &'a Model, beliefs: &[Belief]) -> Self {
        let mended = played.without(truth, beliefs);
        let squares_mislead =
            !played.is_simple() || played.beliefs.iter().copied().any(is_slip_of_ids);
        Self { right, played, mended, squares_mislead }
    }

    /// The fewest moves of which only the last goes wrong, and that because of the flaw.
    pub fn shortest_opening(&self) -> Option<Vec<Move>> {
        let mut level = vec![Opening {
            moves: Vec::new(),
            right: self.right.start(),
            played: self.played.start(),
            mended: self.mended.start(),
        }];
        let mut visited = FxHashSet::default();
        for _ in 1..TURNS {
            for opening in std::mem::take(&mut level) {
                for (roll, piece) in opening.next_moves() {
                    let right = self.right.after(opening.right, roll, piece);
                    let played = self.played.after(opening.played, roll, piece);
                    let mended = self.mended.after(opening.mended, roll, piece);
                    let effect = self.effect(self.played, played, piece);
                    if effect != self.effect(self.right, right, piece) {
                        if effect != self.effect(&self.mended, mended, piece) {
                            return Some(opening.moves_with((roll, piece)));
                        }
                    } else if let (Some(right), Some(played), Some(mended)) =
                        (right, played, mended)
                        && visited.insert(self.key(played))
                    {
                        let moves = opening.moves_with((roll, piece));
                        level.push(Opening { moves, right, played, mended });
                    }
                }
            }
        }
        None
    }

    /// `after` is the state after a move of this piece, or `None` if the move was refused.
    fn effect(&self, model: &Model, after: Option<State>, piece: u8) -> Option<Effect> {
        let after = after?;
        let square = if self.squares_mislead { None } else { Some(model.square_of(after, piece)) };
        Some(Effect { square, total: after.total })
    }

    fn key(&self, state: State) -> StateKey {
        StateKey {
            position: state.position.key(),
            overlooked_at: self.played.overlooked.map(|piece| state.position[piece]),
            trail: state.trail.words(),
        }
    }

    /// The game whose plays serve as endings. One with fewer pieces cannot move the last.
    pub fn completing(&self) -> &'a Model {
        if self.played.game.pieces() == PIECES { self.played } else { self.right }
    }

    /// Scenes that begin with this opening, and whose total shows the flaw.
    pub fn scenes(&self, opening: &[Move], rng: &mut Rng) -> impl Iterator<Item = Scene> {
        let model = self.completing();
        // All are drawn at once, so that later draws do not depend on how many are used.
        let scenes: Vec<_> = (0..DRAWN_ENDINGS)
            .filter_map(|_| Scene::completing(&model.game, opening, rng))
            .collect();
        scenes.into_iter().filter(|scene| self.is_spoilt(scene)).take(MOST_ENDINGS)
    }

    /// Whether a scene's total is wrong with the flaw, and right without it.
    pub fn is_spoilt(&self, scene: &Scene) -> bool {
        let right = self.right.play(scene).total();
        self.played.play(scene).total() != right && self.mended.play(scene).total() == right
    }

    /// The first turn of a scene that goes wrong, from 0.
    pub fn first_wrong_turn(&self, scene: &Scene) -> Option<usize> {
        (0..TURNS).find(|&turn| {
            self.effect_on(self.right, scene, turn) != self.effect_on(self.played, scene, turn)
        })
    }

    fn effect_on(&self, model: &Model, scene: &Scene, turn: usize) -> Option<Effect> {
        let states = model.states(&scene.rolls, &scene.pieces[..=turn]);
        self.effect(model, states.get(turn + 1).copied(), scene.pieces[turn])
    }

    /// The moves on which these scenes first go wrong, soonest first, and one for each square and
    /// way of going wrong.
    pub fn sightings(&self, spoilt: &[Scene]) -> Vec<Sighting> {
        let mut all: Vec<_> = spoilt.iter().filter_map(|scene| self.sighting(scene)).collect();
        all.sort_by_key(|sighting| sighting.turn);
        let mut different: Vec<Sighting> = Vec::new();
        for sighting in all {
            if !different.iter().any(|known| known.to == sighting.to && known.is_like(&sighting)) {
                different.push(sighting);
            }
        }
        different
    }

    /// `None` if another flaw strikes first. That may leave no trace in the total.
    fn sighting(&self, scene: &Scene) -> Option<Sighting> {
        let turn = self.first_wrong_turn(scene)?;
        if self.effect_on(&self.mended, scene, turn) == self.effect_on(self.played, scene, turn) {
            return None;
        }
        let wrong_move = WrongMove::new(self.right, self.played, scene, turn);
        let fault = match wrong_move.fault() {
            Fault::EndsOn(_) if !self.played.is_simple() => wrong_move.gain()?,
            fault => fault,
        };
        Some(Sighting { scene: scene.clone(), turn, to: wrong_move.to, fault })
    }

    /// The flaw of these beliefs, told by the first of its sightings.
    pub fn flaw(
        &self,
        beliefs: Vec<Belief>,
        sightings: &[Sighting],
        spoilt: Vec<Scene>,
    ) -> Option<Flaw> {
        let (first, others) = sightings.split_first()?;
        let Sighting { scene, turn, to, fault } = first.clone();
        let wrong_move = WrongMove::new(self.right, self.played, &first.scene, turn);
        let (mistake, also_at) = match beliefs[..] {
            [only] => (only.known(), Vec::new()),
            _ => (None, others.iter().filter(|one| one.is_like(first)).map(|one| one.to).collect()),
        };
        let plays = wrong_move.plays(&fault);
        let from = wrong_move.from;
        Some(Flaw { scene, turn, from, to, fault, mistake, also_at, plays, spoilt, beliefs })
    }
}
