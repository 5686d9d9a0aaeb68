//! Has a copy play pairs, and tells a right memory of positions from a wrong one.

use super::Odd;
use super::decoys::joined;
use crate::survey::model::Model;
use crate::survey::{Printed, Scene, ScenePlayer};

pub struct Played {
    pub scene: Scene,
    printed: Printed,
    /// Whether the decoy meets the real play, and gets the real total if it goes on with the real
    /// moves. A program may then drop the real play, and be right.
    pub is_remembered: bool,
}

impl Played {
    pub fn odd(&self, model: &Model) -> Option<Odd<'_>> {
        let odd = Odd::of(model, &self.scene, self.printed)?;
        (odd.is_too_high || !self.is_remembered).then_some(odd)
    }

    /// Whether it gives a reason to run the untouched program on its rolls.
    pub fn is_wrong(&self, model: &Model) -> bool {
        match self.scene.decoy {
            Some(_) => self.odd(model).is_some(),
            None => !model.play(&self.scene).gives(self.printed),
        }
    }
}

/// `None` if the copy could not play them.
pub async fn play(
    copy: &mut impl ScenePlayer,
    model: &Model,
    pairs: Vec<Scene>,
) -> Option<Vec<Played>> {
    let joined: Vec<_> = pairs.iter().map(|scene| joined(model, scene)).collect();
    let scenes: Vec<_> = pairs.iter().chain(joined.iter().flatten()).cloned().collect();
    let printed = copy.play(&scenes).await.ok()?;
    let (of_pairs, of_joined) = printed.split_at(pairs.len());

    let mut of_joined = of_joined.iter();
    let mut played = Vec::new();
    for ((scene, &printed), joined) in pairs.into_iter().zip(of_pairs).zip(&joined) {
        let is_remembered = joined.is_some() && model.play(&scene).gives(*of_joined.next()?);
        played.push(Played { scene, printed, is_remembered });
    }
    Some(played)
}
