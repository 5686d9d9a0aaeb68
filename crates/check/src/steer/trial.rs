//! The few plays that show whether a forcing steers a copy, and how that copy searches.

use yut_diagnose::survey::{Scene, TURNS};
use yut_game::Game;

use super::forcing::{Control, Digits, Forcing};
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
/// In the two plays of a pair each piece makes the same moves, but the pieces take their turns in
/// another order. So even a wrong program scores them alike, provided that each roll goes to the
/// piece that it is meant for. Shifted by a turn, read backwards or with the pieces reordered, they
/// score differently.
///
/// They differ within the first four turns and not in the last two, for programs that count only
/// those. They stay before 30 and stop on no blue square, where crashes are common. Two pairs each
/// begin with the same rolls, which shows whether the pieces matter at all.
const TWIN_PLAYS: [[Play; 2]; 4] = [
    [
        Play { rolls: "2315325523", pieces: "0121112000" },
        Play { rolls: "2351532523", pieces: "0112211000" },
    ],
    [
        Play { rolls: "2315325523", pieces: "0120111002" },
        Play { rolls: "2351352523", pieces: "0102101102" },
    ],
    [
        Play { rolls: "3432531341", pieces: "0100102012" },
        Play { rolls: "3342313541", pieces: "0010020112" },
    ],
    [
        Play { rolls: "3432531341", pieces: "0102011011" },
        Play { rolls: "3342533141", pieces: "0012001111" },
    ],
];
/// The same moves, with the first piece finishing before the others start, among their moves, and
/// last. If finished pieces leave the program's list, only the second play goes to other pieces.
const FINISHING_PLAYS: [Play; 3] = [
    Play { rolls: "4444512244", pieces: "0000012121" },
    Play { rolls: "4444122544", pieces: "0000121021" },
    Play { rolls: "4444122445", pieces: "0000121210" },
];
/// If the pieces are sorted, or in a set, most plays soon end with a blocked move. One of these
/// goes through all the turns, whether the first in the list is the foremost piece or the hindmost.
const PLAYS_OF_THE_FIRST: [Play; 2] = [
    Play { rolls: "1111211121", pieces: "0000000000" },
    Play { rolls: "4321555555", pieces: "0000000000" },
];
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

pub fn twin_plays() -> [[Scene; 2]; 4] {
    TWIN_PLAYS.map(|pair| pair.map(Play::scene))
}

pub fn finishing_plays() -> [Scene; 3] {
    FINISHING_PLAYS.map(Play::scene)
}

pub fn plays_of_the_first() -> [Scene; 2] {
    PLAYS_OF_THE_FIRST.map(Play::scene)
}

/// All the plays by which a forcing is chosen. Long and short ones alternate, so that a few from
/// the front have both kinds.
pub fn plays() -> Vec<Scene> {
    let mut plain = plain_plays().into_iter();
    let mut plays = Vec::new();
    for twin in twin_plays().into_iter().flatten() {
        plays.extend(plain.next());
        plays.push(twin);
    }
    plays.extend(finishing_plays());
    plays.extend(plays_of_the_first());
    plays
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

/// The forcing, with what the traces of some legal and the illegal plays show of the search.
pub fn refined(forcing: Forcing, legal: &[Trace], illegal: &[Trace]) -> Forcing {
    let entries_of_whole_play = legal.iter().map(|trace| trace.entries).max().unwrap_or(0);
    let is_cut_short = |trace: &Trace| (1..entries_of_whole_play).contains(&trace.entries);
    let checks_early = illegal.iter().any(is_cut_short);
    let enters_last = forcing.first_turn + entries_of_whole_play > TURNS;
    let mut end_turn = forcing.end_turn;
    // Without a proof, the plays may all have crashed before their end.
    if forcing.digits == Digits::No && forcing.control == Control::Proved {
        end_turn = end_turn.min(forcing.first_turn + entries_of_whole_play);
    }
    Forcing { end_turn, checks_early, enters_last, ..forcing }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn twins_score_alike_and_no_two_pairs_do() {
        let game = Game::standard();
        let scores = twin_plays().map(|pair| pair.map(|scene| total(&game, &scene).unwrap()));
        assert_eq!(scores, [[144; 2], [140; 2], [142; 2], [160; 2]]);
        assert_eq!(finishing_plays().map(|scene| total(&game, &scene)), [Some(118); 3]);
        assert!(plain_plays().iter().all(|scene| plays().contains(scene)));
    }
}
