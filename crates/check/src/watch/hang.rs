//! Tells a program that hangs from one that is slow, without waiting for either.

use yut_diagnose::survey::{Scene, TURNS};
use yut_game::Game;

use super::scenes::{COMPARISONS, comparisons};
use super::{Program, Study};
use crate::judge::Machine;
use crate::outline::Outline;
use crate::source::with_line_feeds;
use crate::steer::{Ending, ForcedCopy, Guards, Trace};

/// The simplest rolls of a single play that the copy has not come to the end of.
pub fn among_traces<M: Machine>(copy: &ForcedCopy<M>) -> Option<Vec<u8>> {
    simplest_hanging(copy.traces.iter())
}

/// The same, among plays that make nearly every move of the game.
pub async fn among_many_moves<M: Machine>(
    copy: &ForcedCopy<'_, M>,
    game: &Game,
) -> Option<Vec<u8>> {
    let scenes = comparisons(game, COMPARISONS);
    let traces = copy.play_openings(&scenes, TURNS).await.ok()?;
    simplest_hanging(scenes.iter().zip(&traces))
}

fn simplest_hanging<'a>(played: impl Iterator<Item = (&'a Scene, &'a Trace)>) -> Option<Vec<u8>> {
    let hanging =
        played.filter(|(scene, trace)| scene.decoy.is_none() && trace.ending() == Ending::Cut);
    hanging.map(|(scene, _)| scene.rolls.to_vec()).min()
}

/// Whether a program that cannot be held to a play goes wrong for good before it has made one.
pub async fn in_first_play<M: Machine>(
    program: &Program<'_, M>,
    game: &Game,
    rolls: &[u8],
) -> bool {
    let text = with_line_feeds(&program.source.text);
    let Some(outline) = Outline::new(program.source.language, &text) else { return false };
    let Ok(rolls) = rolls.try_into() else { return false };
    let forcing = Guards::of(&outline).likeliest();
    let Some((points, recording)) = program.recording(&outline, forcing).await else {
        return false;
    };
    let first = Scene { rolls, pieces: [0; TURNS], decoy: None };
    let recorded = recording.play(vec![first], None).await.unwrap_or_default();
    let study = Study::new(game, &points.all, &[]);
    recorded.iter().any(|(scene, trace)| study.account_of_failure(scene, trace, forcing).is_some())
}
