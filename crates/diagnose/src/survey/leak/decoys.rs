//! Chooses the pairs of plays that would show a leak: short decoys, and random ones.

use fastrand::Rng;

use super::is_same_position;
use crate::Mistake;
use crate::survey::model::{Belief, Model, State};
use crate::survey::scene::{Decoy, Scene, TURNS, next_pieces, renumbered};
use crate::truth::Truth;

/// A copy that takes only whole decoys gets random ones alone, and so this many times as many.
const WHOLE_DECOY_FACTOR: usize = 4;
/// Other random decoys go on for up to this many turns after they leave the real play.
const LONGEST_DETOUR: usize = 3;
/// Beside the best play, one further real play is tried for this many decoys of a sort.
const DECOYS_PER_FURTHER_PLAY: usize = 2;

/// Which decoys a steered copy can be given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decoys {
    None,
    /// The copy fills in a whole order before it plays any of it.
    Whole,
    Any,
}

/// Pairs for one input, with at most `each` decoys of a sort for a play.
pub fn pairs(
    truth: &Truth,
    model: &Model,
    rolls: &[u8],
    decoys: Decoys,
    each: usize,
    rng: &mut Rng,
) -> Vec<Scene> {
    let Ok(rolls) = <[u8; TURNS]>::try_from(rolls) else { return Vec::new() };
    let mut pairs = Vec::new();
    for pieces in real_plays(truth, model, &rolls, 1 + each / DECOYS_PER_FURTHER_PLAY) {
        let real = Scene { rolls, pieces, decoy: None };
        for pieces in DecoyFinder::new(model, &real).find(decoys, each, rng) {
            let accepted = model.states(&rolls, &pieces).len() - 1;
            let decoy = Decoy { pieces, accepted, joins: None };
            pairs.push(Scene { decoy: Some(decoy), ..real.clone() });
        }
    }
    pairs
}

/// The best play, and then plays that would be better if one square did not block. Those tell
/// whether a decoy makes the program forget that square.
fn real_plays(truth: &Truth, model: &Model, rolls: &[u8], most: usize) -> Vec<[u8; TURNS]> {
    let mut plays = Vec::from_iter(best_play(model, rolls));
    // Solving once for each square is too slow by backtracking.
    if !model.is_plain() {
        return plays;
    }
    for square in truth.game.board().scored() {
        if plays.len() >= most {
            break;
        }
        let unblocked = model.with(truth, &[Belief::Known(Mistake::SquareNotBlocking { square })]);
        if let Some(pieces) = best_play(&unblocked, rolls)
            && !plays.contains(&pieces)
        {
            plays.push(pieces);
        }
    }
    plays
}

/// The pieces of the best play, if it lasts all the turns.
fn best_play(model: &Model, rolls: &[u8]) -> Option<[u8; TURNS]> {
    let (_, pieces) = model.best(rolls)?;
    pieces.try_into().ok().map(renumbered)
}

/// Finds decoys for one real play, each as its pieces.
struct DecoyFinder<'a> {
    model: &'a Model,
    real: &'a Scene,
    /// The shortest decoys. Each follows the real play, and then takes an earlier piece.
    branches: Vec<Vec<u8>>,
}

impl<'a> DecoyFinder<'a> {
    fn new(model: &'a Model, real: &'a Scene) -> Self {
        let mut branches = Vec::new();
        for turn in 0..TURNS {
            for earlier in 0..real.pieces[turn] {
                branches.push(followed_by(&real.pieces[..turn], earlier));
            }
        }
        Self { model, real, branches }
    }

    fn find(&self, decoys: Decoys, each: usize, rng: &mut Rng) -> Vec<Vec<u8>> {
        match decoys {
            Decoys::None => Vec::new(),
            Decoys::Whole => {
                (0..WHOLE_DECOY_FACTOR * each).filter_map(|_| self.random(TURNS, rng)).collect()
            }
            Decoys::Any => {
                let detours = (1..=LONGEST_DETOUR).cycle().take(each);
                let mut found: Vec<_> =
                    detours.filter_map(|turns| self.random(turns, rng)).collect();
                found.extend(self.branches.iter().cloned());
                found
            }
        }
    }

    /// A random branch, continued at random for up to so many turns.
    fn random(&self, turns: usize, rng: &mut Rng) -> Option<Vec<u8>> {
        let mut pieces = rng.choice(&self.branches)?.clone();
        // Random moves are soon illegal, so every other decoy keeps to legal ones.
        let keeps_legal = rng.bool();
        let length = TURNS.min(pieces.len() + turns);
        while pieces.len() < length {
            let legal = if keeps_legal { self.legal_after(&pieces) } else { Vec::new() };
            let next = match rng.choice(legal) {
                Some(piece) => piece,
                None => rng.u8(next_pieces(pieces.iter().copied())),
            };
            pieces.push(next);
        }
        Some(pieces)
    }

    fn legal_after(&self, pieces: &[u8]) -> Vec<u8> {
        let Some(state) = self.state_after(pieces) else { return Vec::new() };
        let roll = self.real.rolls[pieces.len()];
        let candidates = next_pieces(pieces.iter().copied());
        candidates.filter(|&piece| self.model.after(state, roll, piece).is_some()).collect()
    }

    /// `None` if one of the moves is refused.
    fn state_after(&self, pieces: &[u8]) -> Option<State> {
        let mut moves = self.real.rolls.iter().zip(pieces);
        moves.try_fold(self.model.start(), |state, (&roll, &piece)| {
            self.model.after(state, roll, piece)
        })
    }
}

fn followed_by(pieces: &[u8], next: u8) -> Vec<u8> {
    [pieces, &[next]].concat()
}

/// If the decoy meets the real play's position, the pair in which it goes on with the real moves.
///
/// A program that remembers positions rightly also loses a play whose decoy ends early, since
/// that end is what it remembers. With this pair it prints the real play's total.
pub fn joined(model: &Model, scene: &Scene) -> Option<Scene> {
    let decoy = scene.decoy.as_ref()?;
    let real = model.states(&scene.rolls, &scene.pieces);
    let tried = model.states(&scene.rolls, &decoy.pieces);
    let meeting = (1..real.len().min(tried.len())).find(|&turn| {
        let has_forked = scene.pieces[..turn] != decoy.pieces[..turn];
        has_forked && is_same_position(model, real[turn], tried[turn])
    })?;

    // The two plays may have other pieces on the same squares.
    let real_order = pieces_by_square(model, real[meeting]);
    let decoy_order = pieces_by_square(model, tried[meeting]);
    let mut pieces = decoy.pieces[..meeting].to_vec();
    for piece in &scene.pieces[meeting..] {
        let rank = real_order.iter().position(|other| other == piece)?;
        pieces.push(decoy_order[rank]);
    }
    let decoy = Decoy { pieces, accepted: TURNS, joins: Some(meeting) };
    Some(Scene { decoy: Some(decoy), ..scene.clone() })
}

fn pieces_by_square(model: &Model, state: State) -> Vec<u8> {
    let mut pieces: Vec<_> = (0..state.position.len() as u8).collect();
    pieces.sort_by_key(|&piece| model.square_of(state, piece));
    pieces
}
