//! The few plays that show whether a forcing steers a copy, and how that copy searches.

use yut_diagnose::survey::{Scene, TURNS};
use yut_game::Game;

use super::forcing::Forcing;
use super::trace::Trace;

/// These plays keep to the ring, pass nobody, stop on no blue square and on none twice, and differ
/// in their squares, so that no one bug spoils them all.
const PLAIN_PLAYS: [Play; 6] = [
    Play { rolls: "4341244134", pieces: "0000110011" },
    Play { rolls: "3211451415", pieces: "0120000001" },
    Play { rolls: "4312211442", pieces: "0010001101" },
    Play { rolls: "4431234322", pieces: "0000011002" },
    Play { rolls: "4435513155", pieces: "0010021011" },
    Play { rolls: "3511315411", pieces: "0010001001" },
];
/// A forcing steers a copy if so many plain plays come out right. A bug may spoil the others.
const FEWEST_RIGHT_PLAYS: usize = 2;
const ILLEGAL_PLAYS: [Play; 3] = [
    // A piece is blocked on the ring.
    Play { rolls: "1144433311", pieces: "0100011100" },
    // A piece is blocked on a blue square.
    Play { rolls: "5511111111", pieces: "0100000000" },
    // A piece moves after it has finished.
    Play { rolls: "5551444333", pieces: "0000111222" },
];

/// A scene, written with a digit for each turn.
struct Play {
    rolls: &'static str,
    pieces: &'static str,
}

impl Play {
    fn scene(self) -> Scene {
        let digits = |text: &str| std::array::from_fn(|turn| text.as_bytes()[turn] - b'0');
        Scene { rolls: digits(self.rolls), pieces: digits(self.pieces), decoy: None }
    }
}

pub fn plain_plays() -> [Scene; 6] {
    PLAIN_PLAYS.map(Play::scene)
}

pub fn illegal_plays() -> [Scene; 3] {
    ILLEGAL_PLAYS.map(Play::scene)
}

/// The score of a scene by the rules, unless they refuse it.
pub fn total(game: &Game, scene: &Scene) -> Option<i64> {
    let pieces_from_one = scene.pieces.map(|piece| piece + 1);
    let play = game.replay(&scene.rolls, &pieces_from_one).ok()?;
    Some(play.score().into())
}

/// How many of these traces are right. They are of the first plain plays, in order.
pub fn right(traces: &[Trace]) -> usize {
    let game = Game::standard();
    let played = traces.iter().zip(plain_plays());
    played.filter(|(trace, scene)| trace.printed == total(&game, scene)).count()
}

pub fn steers(plain: &[Trace]) -> bool {
    right(plain) >= FEWEST_RIGHT_PLAYS
}

/// The forcing, with what the traces of the plain and the illegal plays show of the search.
pub fn refined(forcing: Forcing, plain: &[Trace], illegal: &[Trace]) -> Forcing {
    let entries_of_whole_play = plain.iter().map(|trace| trace.entries).max().unwrap_or(0);
    let is_cut_short = |trace: &Trace| (1..entries_of_whole_play).contains(&trace.entries);
    let checks_early = illegal.iter().any(is_cut_short);
    let enters_last = forcing.first_turn + entries_of_whole_play > TURNS;
    Forcing { checks_early, enters_last, ..forcing }
}
