//! Finds the scenes in which a flaw shows, by playing with and without it.

use fastrand::Rng;
use rustc_hash::FxHashSet;
use yut_game::Square;

use super::Flaw;
use super::grouping::is_slip_of_ids;
use super::wrong_move::WrongMove;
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
    /// With a slip of ids, a piece seems to be on another square though it is not.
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
        let squares_mislead = played.beliefs.iter().copied().any(is_slip_of_ids);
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

    /// Scenes that begin with this opening, and whose total shows the flaw.
    pub fn scenes(&self, opening: &[Move], rng: &mut Rng) -> impl Iterator<Item = Scene> {
        let model = if self.played.game.pieces() == PIECES { self.played } else { self.right };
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
        let right = self.right.states(&scene.rolls, &scene.pieces);
        let played = self.played.states(&scene.rolls, &scene.pieces);
        (0..TURNS).find(|&turn| {
            let piece = scene.pieces[turn];
            self.effect(self.right, right.get(turn + 1).copied(), piece)
                != self.effect(self.played, played.get(turn + 1).copied(), piece)
        })
    }

    /// The flaw of these beliefs, told by the spoilt scene that goes wrong soonest.
    pub fn flaw(&self, beliefs: Vec<Belief>, spoilt: Vec<Scene>) -> Option<Flaw> {
        let (turn, scene) = spoilt
            .iter()
            .filter_map(|scene| Some((self.first_wrong_turn(scene)?, scene)))
            .min_by_key(|&(turn, _)| turn)?;
        let wrong_move = WrongMove::new(self.right, self.played, scene, turn);
        let fault = wrong_move.fault();
        let (mistake, also_at) = match beliefs[..] {
            [only] => (only.known(), Vec::new()),
            _ => (None, wrong_move.other_squares(&beliefs, &fault)),
        };
        Some(Flaw {
            scene: scene.clone(),
            turn,
            from: wrong_move.from,
            to: wrong_move.to,
            plays: wrong_move.plays(&fault),
            fault,
            mistake,
            also_at,
            spoilt,
            beliefs,
        })
    }
}
