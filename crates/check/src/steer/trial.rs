//! The few plays that show whether a hold steers a copy, and how that copy searches.

use yut_diagnose::survey::{Scene, TURNS};
use yut_game::Game;

use super::forcing::Forcing;
use super::trace::Trace;

/// Rolls and pieces. These plays keep to the ring, pass nobody, stop on no blue square and on none
/// twice, and differ in their squares, so that no one bug spoils them all.
const PLAIN_PLAYS: [(&str, &str); 6] = [
    ("4341244134", "0000110011"),
    ("3211451415", "0120000001"),
    ("4312211442", "0010001101"),
    ("4431234322", "0000011002"),
    ("4435513155", "0010021011"),
    ("3511315411", "0010001001"),
];
const RIGHT_PLAYS: usize = 2;
/// Blocked on the ring, blocked on a blue square, and with a finished piece.
const ILLEGAL_PLAYS: [(&str, &str); 3] =
    [("1144433311", "0100011100"), ("5511111111", "0100000000"), ("5551444333", "0000111222")];

pub fn plain_plays() -> [Scene; 6] {
    PLAIN_PLAYS.map(scene)
}

pub fn illegal_plays() -> [Scene; 3] {
    ILLEGAL_PLAYS.map(scene)
}

fn scene((rolls, pieces): (&str, &str)) -> Scene {
    let digits = |text: &str| std::array::from_fn(|turn| text.as_bytes()[turn] - b'0');
    Scene { rolls: digits(rolls), pieces: digits(pieces), decoy: None }
}

/// By the rules, unless they refuse the play.
pub fn total(game: &Game, scene: &Scene) -> Option<i64> {
    game.replay(&scene.rolls, &scene.pieces.map(|piece| piece + 1))
        .ok()
        .map(|play| play.score().into())
}

/// How many of the first plain plays came out right.
pub fn right(traces: &[Trace]) -> usize {
    let game = Game::standard();
    traces
        .iter()
        .zip(plain_plays())
        .filter(|(take, play)| take.printed == total(&game, play))
        .count()
}

pub fn steers(plain: &[Trace]) -> bool {
    right(plain) >= RIGHT_PLAYS
}

/// The hold, with what the takes of those plays show of the search.
pub fn refined(forcing: Forcing, plain: &[Trace], illegal: &[Trace]) -> Forcing {
    let entries = plain.iter().map(|take| take.entries).fold(0, usize::max);
    let checks_early = illegal.iter().any(|take| (1..entries).contains(&take.entries));
    Forcing { checks_early, enters_last: forcing.first_turn + entries > TURNS, ..forcing }
}
