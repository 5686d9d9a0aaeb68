//! Tells a program that hangs from one that is slow, without waiting for either.

use yut_diagnose::survey::{Scene, TURNS};
use yut_game::Game;

use super::scenes::{COMPARISONS, comparisons};
use super::{Account, Program, Study};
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

/// What shows that a program goes wrong for good in the first plays that it tries. With `is_held`,
/// a site has been found and its plays all end, so the search is left as it is.
pub async fn in_first_plays<M: Machine>(
    program: &Program<'_, M>,
    game: &Game,
    rolls: &[u8],
    is_held: bool,
) -> Option<Account> {
    let text = with_line_feeds(&program.source.text);
    let outline = Outline::new(program.source.language, &text)?;
    let forcing =
        if is_held { Guards::holding_nothing() } else { Guards::of(&outline).likeliest() };
    let (points, recording) = program.recording(&outline, forcing).await?;
    let first = Scene { rolls: rolls.try_into().ok()?, pieces: [0; TURNS], decoy: None };
    let recorded = recording.play(vec![first], None).await.ok()?;
    let (scene, trace) = recorded.first()?;
    let account = Study::new(game, &points.all, &[], forcing.control)
        .account_of_failure(scene, trace, forcing)?;
    account.lines.iter().any(|line| line.finding.never_ends()).then_some(account)
}
