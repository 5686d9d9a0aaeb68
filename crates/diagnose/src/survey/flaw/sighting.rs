//! A move that went wrong in a scene, and the test of whether it really was that move.
//!
//! A scene prints only its total. Which move spoilt it is the model's word, and a model that only
//! imitates a bug blames the wrong one. So the play up to that move gets other endings.

use std::mem::discriminant;

use fastrand::Rng;
use yut_game::Square;

use super::Fault;
use crate::survey::model::Model;
use crate::survey::scene::{Move, Printed, Scene};

/// Any bug may leave a play without a total, so a refusal has to show with this many endings.
const ENDINGS: usize = 12;
/// The play without the move gets this many.
const CONTROLS: usize = 6;

/// The first move of a scene that goes wrong.
#[derive(Clone)]
pub struct Sighting {
    pub scene: Scene,
    /// From 0.
    pub turn: usize,
    /// Where the move rightly ends.
    pub to: Square,
    pub fault: Fault,
}

impl Sighting {
    /// Whether both moves go wrong in the same way, on whatever square.
    pub fn is_like(&self, other: &Self) -> bool {
        match (&self.fault, &other.fault) {
            (Fault::Refuses(one), Fault::Refuses(other)) => {
                discriminant(one) == discriminant(other)
            }
            (Fault::Allows(one), Fault::Allows(other)) => discriminant(one) == discriminant(other),
            (one, other) => discriminant(one) == discriminant(other),
        }
    }
}

/// The scenes that test a sighting.
pub struct Trial {
    /// These begin with its moves, and end in other ways.
    endings: Vec<Scene>,
    /// For a refusal, these begin with the moves before it.
    controls: Vec<Scene>,
}

impl Trial {
    /// The endings are plays of the `completing` model.
    pub fn new(sighting: &Sighting, completing: &Model, rng: &mut Rng) -> Self {
        let opening: Vec<_> = sighting.scene.moves().take(sighting.turn + 1).collect();
        let mut complete = |opening: &[Move], count| -> Vec<_> {
            (0..count).filter_map(|_| Scene::completing(&completing.game, opening, rng)).collect()
        };
        let controls = match sighting.fault {
            Fault::Refuses(_) => complete(&opening[..sighting.turn], CONTROLS),
            _ => Vec::new(),
        };
        Self { endings: complete(&opening, ENDINGS), controls }
    }

    pub fn scenes(&self) -> impl Iterator<Item = &Scene> {
        self.endings.iter().chain(&self.controls)
    }

    /// Whether the move went as the model says. `printed` has an entry for each of its scenes.
    pub fn is_passed(&self, model: &Model, printed: &[Printed]) -> bool {
        let (of_endings, of_controls) = printed.split_at(self.endings.len());
        if self.controls.is_empty() {
            return gives_most_totals(model, &self.endings, of_endings);
        }
        let mut endings = self.endings.iter().zip(of_endings);
        endings.all(|(scene, &printed)| model.play(scene).gives(printed))
            && gives_most_totals(model, &self.controls, of_controls)
    }
}

/// A total does not come true by accident, but another bug may spoil some. So half are enough.
fn gives_most_totals(model: &Model, scenes: &[Scene], printed: &[Printed]) -> bool {
    let mut totals = 0;
    let mut given = 0;
    for (scene, &printed) in scenes.iter().zip(printed) {
        if let Some(total) = model.play(scene).total() {
            totals += 1;
            given += usize::from(printed == Some(total.into()));
        }
    }
    given > 0 && 2 * given >= totals
}
