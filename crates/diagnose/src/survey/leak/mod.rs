//! Bugs of state and of pruning: every single play is scored as the model says, and yet the
//! whole search is wrong. So the program is allowed two plays, a decoy and then the real one.

mod decoys;
#[cfg(test)]
mod hardest;
mod odd;
mod openings;
mod played;
mod rivals;
#[cfg(test)]
mod tests;

use std::mem::discriminant;

use yut_game::Square;

use super::flaw::{Fault, Flaw};
use super::model::{Model, State};
use super::scene::Scene;
pub use decoys::{Decoys, pairs};
pub use odd::Odd;
use odd::Sighting;
pub use played::{Played, play};
pub use rivals::{Contest, strongest_pairs};

/// Most plays share some square with their decoy. So a sign that is not of pruning is told only if
/// at most one in this many of the pairs that went right has it too.
const NORMAL_PAIRS_PER_SIGN: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Leak {
    /// The real play's total by itself, unless it is refused.
    pub alone: Option<i32>,
    /// What is printed after the decoy.
    pub printed: i64,
    pub sign: Sign,
}

/// What all the pairs that go wrong have in common.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    /// The decoy is a piece that may not move, and the pieces after it are not tried.
    StopsTrying,
    /// The decoy is a rival: it is a whole play, or at some point it has as many points as the real
    /// play or the same position. That does not tell what the program compares.
    HasRival,
    /// The real play is blocked on this square, which the decoy left.
    StaysFree(Square),
    Other,
}

impl Sign {
    pub fn is_pruning(self) -> bool {
        matches!(self, Self::StopsTrying | Self::HasRival)
    }
}

/// Whether the pieces stand on the same squares of the real board, in any order.
fn is_same_position(model: &Model, one: State, other: State) -> bool {
    let squares = |state: State| {
        let mut squares: Vec<_> =
            state.position.iter().map(|&square| model.original(square)).collect();
        squares.sort_unstable();
        squares
    };
    squares(one) == squares(other)
}

/// The flaw that the odd pairs show, told by the one with the shortest decoy. The `normal` pairs
/// went right. Unless the odd ones show how the program errs, the flaw gets no sign.
pub fn flaw(model: &Model, mut odd: Vec<Odd>, normal: &[&Scene], shows_how: bool) -> Option<Flaw> {
    odd.sort_by_key(Odd::decoy_length);
    let first = odd.first()?;
    let sighting = if shows_how { most_telling(model, &odd, normal) } else { None };
    let Sighting { sign, turn } =
        sighting.unwrap_or(Sighting { sign: Sign::Other, turn: first.fork });

    let scene = first.scene;
    let turn = turn.min(first.real.len() - 1);
    let before = first.real[turn];
    let leak = Leak { alone: model.play(scene).total(), printed: first.printed, sign };
    Some(Flaw {
        scene: scene.clone(),
        turn,
        from: model.square_of(before, scene.pieces[turn]),
        to: model.end_of(before, scene.rolls[turn], scene.pieces[turn]),
        fault: Fault::Leaks(leak),
        mistake: None,
        also_at: Vec::new(),
        plays: None,
        spoilt: odd.iter().map(|pair| pair.scene.clone()).collect(),
        beliefs: Vec::new(),
    })
}

/// Of the signs that all the odd pairs have, the one that is rarest in the normal pairs, as the
/// first odd pair shows it.
fn most_telling(model: &Model, odd: &[Odd], normal: &[&Scene]) -> Option<Sighting> {
    let first = odd.first()?;
    let mut shared = first.signs(model);
    for pair in odd {
        let signs = pair.signs(model);
        shared.retain(|sighting| has_kind(&signs, sighting.sign));
    }
    if shared.is_empty() {
        return None;
    }

    let normal_signs: Vec<_> = normal
        .iter()
        .filter_map(|scene| Odd::supposing(model, scene, first.is_too_high))
        .map(|pair| pair.signs(model))
        .collect();
    let in_normal = |sign| normal_signs.iter().filter(|signs| has_kind(signs, sign)).count();
    shared.retain(|&Sighting { sign, .. }| {
        sign.is_pruning() || NORMAL_PAIRS_PER_SIGN * in_normal(sign) <= normal_signs.len()
    });
    shared.into_iter().min_by_key(|sighting| in_normal(sighting.sign))
}

/// Whether a sign is among these, with whatever square.
fn has_kind(sightings: &[Sighting], sign: Sign) -> bool {
    sightings.iter().any(|sighting| discriminant(&sighting.sign) == discriminant(&sign))
}
