//! Dynamic programming over (turn, position): only the best way to each
//! position is kept, so the cost is linear in the turns.
//!
//! A large board has too many positions to keep, so a pass drops those whose
//! [ceiling](super::ceiling) cannot beat the best play known. That play comes
//! from trial passes, which keep only the most promising few positions on each
//! turn. A pass that dropped nothing else has found the best play. The last
//! pass is as wide as the memory budget allows, and gives up if that is too narrow.

use std::cmp::{Ordering, Reverse};

use super::ceiling::{Ceiling, POINT};
use super::ending::Ending;
use super::{Found, Solution};
use crate::moves::Moves;
use crate::position::Position;
use crate::rules::EarlyEnd;
use crate::{Error, limits};

/// The widths of the trial passes that use tuned prices.
const TRIALS: [usize; 3] = [256, 2048, 16_384];

/// The share of the memory budget that ceilings may take.
const ENDINGS_MEMORY: usize = limits::MEMORY / 8;

pub fn solve(moves: &Moves, start: Position, rolls: &[u8]) -> Found {
    let mut search = Search { moves, start, rolls, best: None, work: 0 };
    let flat = Ceiling::flat(moves, rolls);
    let mut endings: Option<Vec<Ending>> = None;
    let mut exact = search.pass(&flat, None, Some(16));

    // With few positions, tuning costs more than it saves.
    let positions = (1..=start.len() as u64).fold(1, |n, k| n * (moves.squares as u64 - 1 + k) / k);
    let endings_bytes = rolls.len().pow(2) * moves.squares * size_of::<i64>() / 2;
    let tunable =
        |width: usize| 256 * (width as u64) < positions && endings_bytes <= ENDINGS_MEMORY;
    for width in TRIALS.into_iter().take_while(|&width| tunable(width)) {
        if !exact {
            let target = search.best.as_ref().map_or(0, |best| i64::from(best.score) * POINT);
            let endings = endings.get_or_insert_with(|| Ending::all(moves, rolls).collect());
            let rounds = width.min(2048);
            endings.retain_mut(|ending| ending.tune(moves, start, target, rounds));
            search.work += (endings.len() * rounds * rolls.len() * moves.squares / 16) as u64;
            exact = search.pass(&flat, Some(endings), Some(width));
        }
    }

    if exact || search.pass(&flat, endings.as_deref(), None) {
        Ok(search.best.map(|best| Solution { work: search.work, ..best }))
    } else {
        Err(Error::TooMuchMemory)
    }
}

/// A way's place in the layer before, times [`limits::PIECES`], plus the piece that moved.
/// Sorted by link, a layer lists its plays lowest pieces first.
type Link = u32;

/// The best known way to one position.
#[derive(Clone, Copy)]
struct Way {
    position: Position,
    key: u64,
    score: u32,
    /// In whole points.
    ceiling: u32,
    link: Link,
    /// Whether its pieces come before or after those of the best play so far.
    order: Ordering,
}

struct Search<'a> {
    moves: &'a Moves,
    start: Position,
    rolls: &'a [u8],
    best: Option<Solution>,
    work: u64,
}

impl Search<'_> {
    /// Improves `best`, and says whether it is now proved to be the best.
    fn pass(&mut self, flat: &Ceiling, endings: Option<&[Ending]>, trial: Option<usize>) -> bool {
        let ceiling = |turn, position: &Position| match endings {
            Some(endings) => endings.iter().filter_map(|ending| ending.at(turn, position)).max(),
            None => Some(flat.at(turn, position)),
        };
        let rival = self.best.clone().unwrap_or_default();
        let order = if self.best.is_some() { Ordering::Equal } else { Ordering::Less };
        let root = Way { position: self.start, key: 0, score: 0, ceiling: 0, link: 0, order };
        let (mut layer, mut links, mut exact) = (vec![root], Vec::new(), true);
        let mut memory = limits::MEMORY - ENDINGS_MEMORY;

        for (turn, &roll) in self.rolls.iter().enumerate() {
            let mut next = Vec::with_capacity(layer.len() * self.start.len());
            for (place, way) in layer.iter().enumerate() {
                let mut game_over = true;
                for (piece, step) in self.moves.legal(way.position, roll) {
                    game_over = false;
                    let position = way.position.moved(piece, step.to);
                    let score = way.score + step.gain as u32;
                    let Some(rest) = ceiling(turn + 1, &position) else { continue };
                    let ceiling = i64::from(score) + rest.div_euclid(POINT);
                    let order = way.order.then(Some(&(piece as u8)).cmp(&rival.pieces.get(turn)));
                    // A play that comes after the rival has to beat it, not only match it.
                    if ceiling >= i64::from(rival.score + u32::from(order.is_gt())) {
                        let ceiling = ceiling as u32;
                        let link = (place * limits::PIECES + piece) as Link;
                        next.push(Way {
                            position,
                            key: position.key(),
                            score,
                            ceiling,
                            link,
                            order,
                        });
                    }
                }
                if game_over && self.moves.early_end != EarlyEnd::Void {
                    self.keep_if_best(way.score, &links, place);
                }
            }
            self.work += 4 * next.len() as u64;
            memory = memory.saturating_sub(layer.len() * size_of::<Link>());
            let widest = memory / ((self.start.len() + 1) * size_of::<Way>());
            exact &= narrow(&mut next, trial.unwrap_or(widest).min(widest));
            if !exact && trial.is_none() {
                return false;
            }
            links.push(next.iter().map(|way| way.link).collect());
            layer = next;
        }
        for (place, way) in layer.iter().enumerate() {
            self.keep_if_best(way.score, &links, place);
        }
        exact
    }

    fn keep_if_best(&mut self, score: u32, links: &[Vec<Link>], mut place: usize) {
        if self.best.as_ref().is_some_and(|best| score < best.score) {
            return;
        }
        let mut pieces = vec![0; links.len()];
        for (piece, layer) in pieces.iter_mut().zip(links).rev() {
            let link = layer[place] as usize;
            (*piece, place) = ((link % limits::PIECES) as u8, link / limits::PIECES);
        }
        if self.best.as_ref().is_none_or(|best| score > best.score || pieces < best.pieces) {
            self.best = Some(Solution { score, pieces, work: 0 });
        }
    }
}

/// Keeps the best way to each position and at most `width` ways; says whether all fitted.
fn narrow(ways: &mut Vec<Way>, width: usize) -> bool {
    ways.sort_unstable_by_key(|way| (way.key, Reverse(way.score), way.link));
    ways.dedup_by_key(|way| way.key);
    let fits = ways.len() <= width;
    if !fits {
        ways.select_nth_unstable_by_key(width, |way| (Reverse(way.ceiling), way.link));
        ways.truncate(width);
    }
    ways.shrink_to_fit();
    ways.sort_unstable_by_key(|way| way.link);
    fits
}
