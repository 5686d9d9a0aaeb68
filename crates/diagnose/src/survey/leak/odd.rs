//! One pair of plays that went wrong, and the signs of what went wrong in it.

use super::{Sign, is_same_position};
use crate::Answer;
use crate::survey::model::{Model, State};
use crate::survey::scene::{Course, Decoy, Printed, Scene, TURNS};

/// No play scores this much, and a total can be taken from it without overflow.
const ABOVE_EVERY_PLAY: i64 = i64::MAX / 2;

/// A pair that a program played otherwise than its two plays foretell.
pub struct Odd<'a> {
    pub scene: &'a Scene,
    pub printed: i64,
    pub is_too_high: bool,
    decoy: &'a Decoy,
    /// The first turn on which the two plays differ, from 0.
    pub(super) fork: usize,
    /// The states of the real play and of the decoy, as far as the model accepts their moves.
    pub(super) real: Vec<State>,
    tried: Vec<State>,
}

/// A sign, and the turn on which it shows, from 0.
#[derive(Clone, Copy)]
pub struct Sighting {
    pub sign: Sign,
    pub turn: usize,
}

impl<'a> Odd<'a> {
    /// A pair is odd if the program printed more than any play scores, or lost the best play.
    pub fn of(model: &Model, scene: &'a Scene, printed: Printed) -> Option<Self> {
        let decoy = scene.decoy.as_ref()?;
        let printed = printed?;
        let (best, _) = model.best(&scene.rolls)?;
        let is_too_high = printed > best.into();
        let is_lost = printed < best.into() && model.play(scene) == Course::Total(best as i32);
        if !is_too_high && !is_lost {
            return None;
        }
        let common = decoy.pieces.iter().zip(&scene.pieces).take_while(|(one, other)| one == other);
        Some(Self {
            scene,
            printed,
            is_too_high,
            decoy,
            fork: common.count(),
            real: model.states(&scene.rolls, &scene.pieces),
            tried: model.states(&scene.rolls, &decoy.pieces),
        })
    }

    /// A pair that went right, as if it had erred in this direction.
    pub(super) fn supposing(model: &Model, scene: &'a Scene, is_too_high: bool) -> Option<Self> {
        let printed = if is_too_high { ABOVE_EVERY_PLAY } else { 0 };
        Self::of(model, scene, Some(printed))
    }

    /// Orders decoys by how far they get beyond the fork, and then by how long they are.
    pub(super) fn decoy_length(&self) -> impl Ord + use<> {
        (self.tried.len().saturating_sub(self.fork), self.decoy.pieces.len())
    }

    /// Each sign that this pair bears out.
    pub(super) fn signs(&self, model: &Model) -> Vec<Sighting> {
        if self.is_too_high {
            return Vec::from_iter(self.stays_free(model));
        }
        let signs = [self.stops_trying(), self.has_rival(model)];
        signs.into_iter().flatten().collect()
    }

    /// Whether the untouched program erred on the same rolls, and in the same direction.
    pub fn errs_like(&self, model: &Model, answer: &Answer) -> bool {
        answer.rolls == self.scene.rolls
            && self.is_too_high == (answer.got > model.prints(&answer.rolls).into())
    }

    /// How many of the decoy's moves the model accepts.
    fn accepted(&self) -> usize {
        self.tried.len() - 1
    }

    fn stays_free(&self, model: &Model) -> Option<Sighting> {
        let Course::Refused { turn, .. } = model.play(self.scene) else { return None };
        let blocked =
            model.end_of(self.real[turn], self.scene.rolls[turn], self.scene.pieces[turn]);
        let left_on = |turn: usize| model.square_of(self.tried[turn], self.decoy.pieces[turn]);
        let was_left = (self.fork..self.accepted()).any(|turn| left_on(turn) == blocked);
        was_left.then_some(Sighting { sign: Sign::StaysFree(blocked), turn })
    }

    fn stops_trying(&self) -> Option<Sighting> {
        let is_refused_at_fork =
            self.accepted() == self.fork && self.decoy.pieces.len() > self.fork;
        is_refused_at_fork.then_some(Sighting { sign: Sign::StopsTrying, turn: self.fork })
    }

    fn has_rival(&self, model: &Model) -> Option<Sighting> {
        let rivals_after = |turn: usize| {
            let decoy = self.tried[turn + 1];
            let is_met = |&real: &State| is_same_position(model, decoy, real);
            turn + 1 == TURNS
                || decoy.total >= self.real[turn + 1].total
                || self.real.iter().any(is_met)
        };
        let turn = (self.fork..self.accepted()).find(|&turn| rivals_after(turn))?;
        Some(Sighting { sign: Sign::HasRival, turn })
    }
}
