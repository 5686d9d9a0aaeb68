//! Tells which piece moved, in a program that cannot be told which one to move.
//!
//! Its totals show the moves of turns that go right. Those show which of its values is the square
//! that a move begins on, and how it numbers the squares. That value then names the piece on any
//! turn, also on one that goes wrong.

use std::collections::{BTreeMap, HashMap, HashSet};

use yut_diagnose::survey::{PIECES, Scene, next_pieces};
use yut_game::{Game, Square};

use super::play::RecordedPlay;
use super::turns::Turn;

/// A value names a square if it does so on at least this many turns in ten. Two pieces with the
/// same gain can make a turn look like another.
const LEAST_TENTHS: usize = 9;
/// A program whose totals go wrong at once shows too few squares, which any value would fit.
const LEAST_SQUARES: usize = 6;

/// The point that notes where the moved piece stands, and the square for each of its values.
pub struct Squares<'a> {
    point: usize,
    by_value: HashMap<&'a str, Square>,
}

impl<'a> Squares<'a> {
    pub fn find(game: &Game, plays: &[(&RecordedPlay<'a>, Vec<Turn<'a>>)]) -> Option<Self> {
        let mut seen: BTreeMap<usize, HashMap<&str, Vec<Square>>> = BTreeMap::new();
        let mut known_turns = 0;
        for (play, turns) in plays {
            let pieces = pieces_by_totals(game, &play.scene.rolls, turns, Vec::new());
            let moves = game.replay(&play.scene.rolls, &pieces).ok()?;
            for (made, turn) in moves.moves().iter().zip(turns) {
                known_turns += 1;
                for (point, value) in first_values(play, turn) {
                    seen.entry(point).or_default().entry(value).or_default().push(made.from);
                }
            }
        }
        let mut best = None;
        let mut most = known_turns * LEAST_TENTHS / 10;
        for (point, values) in seen {
            let mut by_value = HashMap::new();
            let mut named = 0;
            for (value, squares) in values {
                let times =
                    |square: &Square| squares.iter().filter(|other| *other == square).count();
                let commonest = squares.iter().copied().max_by_key(times)?;
                by_value.insert(value, commonest);
                named += times(&commonest);
            }
            // A value that is hardly ever the same twice, such as a whole position, fits any squares.
            let is_too_varied = by_value.len() > 2 * game.board().squares().count();
            let squares: HashSet<_> = by_value.values().collect();
            if named > most && !is_too_varied && squares.len() >= LEAST_SQUARES {
                most = named;
                best = Some(Self { point, by_value });
            }
        }
        best
    }

    /// A value that was never seen is of the one piece whose square was never seen either.
    fn piece(&self, value: &str, position: &[Square]) -> Option<usize> {
        if let Some(square) = self.by_value.get(value) {
            return position.iter().position(|own| own == square);
        }
        let is_seen =
            |square| square == Square::FINISH || self.by_value.values().any(|&seen| seen == square);
        let mut unseen = (0..position.len()).filter(|&piece| !is_seen(position[piece]));
        unseen.next().filter(|_| unseen.next().is_none())
    }

    /// The play that was made, and for how many turns that is known.
    pub fn scene(&self, game: &Game, play: &RecordedPlay<'a>, turns: &[Turn]) -> (Scene, usize) {
        let mut scene = Scene { pieces: Default::default(), ..play.scene.clone() };
        let mut position = vec![Square::START; game.pieces()];
        for (index, turn) in turns.iter().enumerate().take(scene.pieces.len()) {
            let value = first_values(play, turn).remove(&self.point);
            let Some(piece) = value.and_then(|value| self.piece(value, &position)) else {
                return (scene, index);
            };
            scene.pieces[index] = piece as u8;
            position[piece] = game.board().landing(position[piece], scene.rolls[index]);
        }
        (scene, turns.len())
    }
}

/// Whether some value is the number of the piece that the scene names, on every turn of every play.
/// In a list that keeps its order, that is the piece that moves, however wrongly it does.
pub fn follows_the_scenes(plays: &[(&RecordedPlay, Vec<Turn>)]) -> bool {
    let mut following: Option<HashSet<usize>> = None;
    for (play, turns) in plays {
        // The last turn may end before its piece is chosen.
        for (turn, piece) in turns.iter().zip(play.scene.pieces).take(turns.len().saturating_sub(1))
        {
            let mut points = HashSet::new();
            for step in turn.steps.iter().map(|&step| &play.steps.all[step]) {
                let keys = step.reads.iter().filter(|read| read.code.previous().is(&["["]));
                let right = keys.filter(|read| read.value.number() == Some(piece.into()));
                points.extend(right.map(|read| read.point));
            }
            following.get_or_insert(points.clone()).retain(|point| points.contains(point));
        }
    }
    let has_moved_several = plays.iter().any(|(_, turns)| turns.len() > PIECES);
    has_moved_several && following.is_some_and(|points| !points.is_empty())
}

/// The first value that each point has on a turn.
fn first_values<'a>(play: &RecordedPlay<'a>, turn: &Turn) -> HashMap<usize, &'a str> {
    let mut values = HashMap::new();
    for step in turn.steps.iter().map(|&step| &play.steps.all[step]) {
        for noted in step.reads.iter().chain(&step.writes) {
            values.entry(noted.point).or_insert(noted.value.shown().unwrap_or(noted.value.0));
        }
    }
    values
}

/// The longest legal play that begins with `pieces` and has the program's totals. Pieces count from 1.
fn pieces_by_totals(game: &Game, rolls: &[u8], turns: &[Turn], pieces: Vec<u8>) -> Vec<u8> {
    let mut longest = pieces.clone();
    // The last turn may have been refused, with a total that looks like a gain of 0.
    let Some([turn, _, ..]) = turns.get(pieces.len()..) else { return longest };
    for piece in next_pieces(pieces.iter().map(|piece| piece - 1)) {
        let longer = [&pieces[..], &[piece + 1]].concat();
        if game.replay(rolls, &longer).is_ok_and(|play| i64::from(play.score()) == turn.total) {
            let found = pieces_by_totals(game, rolls, turns, longer);
            if found.len() > longest.len() {
                longest = found;
            }
        }
    }
    longest
}
