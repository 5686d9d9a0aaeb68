//! The earlier plays for whose sake a search might drop the best one.
//!
//! A search that prunes compares a play with those that were ahead of it, and one that remembers
//! compares it with those that look like it. We do not know what a program compares, so each
//! [`Threat`] is one way in which it might. A right search prints the best score after any rival.

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use yut_game::Square;

use super::decoys::joined;
use super::openings::{Opening, Plays, sorted};
use crate::survey::model::Model;
use crate::survey::scene::{Decoy, PIECES, Scene, TURNS};

/// How a rival compares with the best play after so many turns. The commonest come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Threat {
    /// It has been played to its end by then, so its score is the one to beat.
    Scores(usize),
    IsAhead(usize),
    /// It has the same position, with fewer points.
    Meets(usize),
    SameTotal(usize),
    /// It looks alike and has the same total, which is often a part of what is remembered.
    Ties(Likeness),
    /// As `Scores`, when these are the next rolls. A bound may allow each roll its own gain.
    ScoresBefore(usize, u8, Option<u8>),
    /// It looks alike, with another total.
    Resembles(Likeness),
    /// As `Scores`, when the best play has just stopped here. A bound may depend on that.
    ScoresAt(usize, Square),
}

/// What a memory may take for the best play's position after so many turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Likeness {
    /// The last move ended on the same square.
    Stop(usize),
    /// The pieces have gone equally far, but by other routes.
    Steps(usize),
    /// It is the same position, but after the second number of turns.
    OtherTurn(usize, usize),
    /// All the pieces but this one stand on the same squares.
    AllBut(usize, usize),
    /// The squares have the same scores, though no piece is on this one.
    Scores(usize, Square),
    /// The only difference is that a piece on the first square is on the second instead.
    Swap(Square, Square),
}

#[derive(Clone, Copy)]
pub struct Rival {
    opening: Opening,
    /// Its points, less those of the best play. The higher, the likelier it is to win.
    pub lead: i32,
}

/// The first of the best plays of an input, and the plays that come before it.
pub struct Contest<'a> {
    pub plays: Plays<'a>,
    /// The openings of the best play, by their number of turns.
    pub best: Vec<Opening>,
    positions: Vec<[Square; PIECES]>,
}

impl<'a> Contest<'a> {
    /// `None` if no best play lasts all the turns.
    pub fn new(model: &'a Model, rolls: &[u8]) -> Option<Self> {
        let plays = Plays { model, rolls: rolls.try_into().ok()? };
        let best = plays.along(plays.best(1).first()?);
        Some(Self { plays, positions: best.iter().map(Opening::position).collect(), best })
    }

    /// The strongest rival of each sort.
    pub fn rivals(&self) -> Vec<(Threat, Rival)> {
        let mut strongest = FxHashMap::<Threat, Rival>::default();
        let mut offer = |threat, rival: Rival| {
            let known = strongest.entry(threat).or_insert(rival);
            if rival.lead > known.lead {
                *known = rival;
            }
        };
        let mut runner_up: Option<(i32, Opening)> = None;
        for fork in 0..TURNS {
            self.walk_earlier(fork, &mut |opening| {
                if !opening.is_whole() {
                    self.compare(opening, &mut offer);
                }
                if let Some(score) = self.final_score(opening)
                    && runner_up.is_none_or(|(known, _)| score > known)
                {
                    runner_up = Some((score, *opening));
                }
            });
            if let Some((score, opening)) = runner_up {
                let best = &self.best[fork + 1];
                let rival = Rival { opening, lead: score - best.total() };
                offer(Threat::Scores(best.turns), rival);
                if let [next, later @ ..] = &self.plays.rolls[best.turns..] {
                    offer(Threat::ScoresBefore(best.turns, *next, later.first().copied()), rival);
                }
                let closeness = score - self.best[TURNS].total();
                let threat = Threat::ScoresAt(best.turns, best.last_stop());
                offer(threat, Rival { lead: closeness, ..rival });
            }
        }
        let mut rivals: Vec<_> = strongest.into_iter().collect();
        rivals.sort_by_key(|&(threat, _)| threat);
        rivals
    }

    /// A pair for the strongest rival of each sort.
    pub fn pairs(&self) -> Vec<Scene> {
        distinct(self.rivals().iter().filter_map(|(_, rival)| self.pair(&rival.opening))).collect()
    }

    /// Pairs for any earlier openings, for a program that compares plays in a way of its own.
    /// Those that are not behind come first, and of them the shortest.
    pub fn all_pairs(&self) -> impl Iterator<Item = Scene> {
        let mut openings = Vec::new();
        for fork in 0..TURNS {
            self.walk_earlier(fork, &mut |opening| openings.push(*opening));
        }
        openings.retain(|opening| !opening.is_whole());
        openings.sort_by_key(|opening| (self.lead(opening) < 0, opening.turns));
        distinct(openings.into_iter().filter_map(|opening| self.pair(&opening)))
    }

    /// The best play, and after it the poorest of the later ones. Any bound would cut that short.
    pub fn hopeless_pair(&self) -> Option<Scene> {
        let best = self.best[TURNS].pieces();
        let mut poorest: Option<Opening> = None;
        self.plays.walk(&self.plays.start(), &mut |opening| {
            if opening.is_whole() && poorest.is_none_or(|known| opening.total() < known.total()) {
                poorest = Some(*opening);
            }
            opening.pieces() >= &best[..opening.turns]
        });
        let poorest = poorest.filter(|poorest| poorest.pieces() > best)?;
        Some(self.scene(&poorest, best))
    }

    /// Shows each opening that leaves the best play on the turn `fork` with an earlier piece.
    fn walk_earlier(&self, fork: usize, visit: &mut impl FnMut(&Opening)) {
        let chosen = self.best[TURNS].pieces()[fork];
        for branch in (0..chosen).filter_map(|piece| self.plays.after(&self.best[fork], piece)) {
            self.plays.walk(&branch, &mut |opening| {
                visit(opening);
                !self.meets(opening)
            });
        }
    }

    fn meets(&self, opening: &Opening) -> bool {
        opening.position() == self.positions[opening.turns]
    }

    fn lead(&self, opening: &Opening) -> i32 {
        opening.total() - self.best[opening.turns].total()
    }

    /// What it ends with, if it is whole or goes on as the best play does.
    fn final_score(&self, opening: &Opening) -> Option<i32> {
        let is_decided = opening.is_whole() || self.meets(opening);
        is_decided.then(|| self.best[TURNS].total() + self.lead(opening))
    }

    /// Offers an opening as each threat that it is.
    fn compare(&self, opening: &Opening, offer: &mut impl FnMut(Threat, Rival)) {
        let turns = opening.turns;
        let best = &self.best[turns];
        let rival = Rival { opening: *opening, lead: self.lead(opening) };
        let position = opening.position();
        let Some(&missing) = self.positions[turns]
            .iter()
            .find(|&&square| count(&position, square) < count(&self.positions[turns], square))
        else {
            return offer(Threat::Meets(turns), rival);
        };

        if rival.lead > 0 {
            offer(Threat::IsAhead(turns), rival);
        }
        if rival.lead == 0 {
            offer(Threat::SameTotal(turns), rival);
        }
        let mut offer_alike = |likeness, lead| {
            let threat =
                if lead == 0 { Threat::Ties(likeness) } else { Threat::Resembles(likeness) };
            offer(threat, Rival { lead, ..rival });
        };
        if opening.last_stop() == best.last_stop() {
            offer_alike(Likeness::Stop(turns), rival.lead);
        }
        if sorted(opening.steps) == sorted(best.steps) {
            offer_alike(Likeness::Steps(turns), rival.lead);
        }
        for other in (1..TURNS).filter(|&other| self.positions[other] == position) {
            offer_alike(
                Likeness::OtherTurn(other, turns),
                opening.total() - self.best[other].total(),
            );
        }
        let mut moved = (0..PIECES).filter(|&piece| opening.squares[piece] != best.squares[piece]);
        if let (Some(piece), None) = (moved.next(), moved.next()) {
            offer_alike(Likeness::AllBut(turns, piece), rival.lead);
            offer_alike(Likeness::Swap(best.squares[piece], opening.squares[piece]), rival.lead);
        }
        if self.scores(opening) == self.scores(best) {
            offer_alike(Likeness::Scores(turns, missing), rival.lead);
        }
    }

    fn scores(&self, opening: &Opening) -> [u32; PIECES] {
        sorted(opening.squares.map(|square| self.plays.model.game.board().score(square)))
    }

    /// The best play, after the rival has been played to its end as a whole search would play it.
    fn pair(&self, rival: &Opening) -> Option<Scene> {
        let best = &self.best[TURNS];
        if self.meets(rival) {
            let met = joined(self.plays.model, &self.scene(best, rival.pieces()))?;
            return Some(self.scene(best, &met.decoy?.pieces));
        }
        let mut whole: Option<Opening> = None;
        self.plays.walk(rival, &mut |opening| {
            // A right memory of positions would give the best play this rival's own ending.
            if self.meets(opening) {
                return false;
            }
            if opening.is_whole() && whole.is_none_or(|known| opening.total() > known.total()) {
                whole = Some(*opening);
            }
            true
        });
        Some(self.scene(best, whole?.pieces()))
    }

    fn scene(&self, real: &Opening, decoy: &[u8]) -> Scene {
        let pieces = real.pieces().try_into().expect("a real play is whole");
        let decoy = Decoy { pieces: decoy.into(), accepted: decoy.len(), joins: None };
        Scene { rolls: self.plays.rolls, pieces, decoy: Some(decoy) }
    }
}

/// About `most` pairs on these inputs. Each input has one with its runner-up. The others are shared
/// evenly among the threats, and go to the strongest rivals of each, on whichever input those are.
pub fn strongest_pairs(model: &Model, inputs: &[Vec<u8>], most: usize) -> Vec<Scene> {
    let contests: Vec<_> =
        inputs.par_iter().filter_map(|rolls| Contest::new(model, rolls)).collect();
    let rivals: Vec<_> = contests.par_iter().map(Contest::rivals).collect();
    let mut entrants = Vec::new();
    for (input, rivals) in rivals.iter().enumerate() {
        entrants.extend(rivals.iter().map(|(threat, rival)| (*threat, input, rival)));
    }
    entrants.sort_by_key(|&(threat, _, rival)| (threat, -rival.lead));

    let mut ranked = Vec::new();
    for of_one_threat in entrants.chunk_by(|one, other| one.0 == other.0) {
        for (rank, &(threat, input, rival)) in of_one_threat.iter().enumerate() {
            let is_runner_up = threat == Threat::Scores(TURNS);
            ranked.push((if is_runner_up { 0 } else { 1 + rank }, input, rival));
        }
    }
    ranked.sort_by_key(|&(rank, ..)| rank);
    let pairs = ranked.iter().filter_map(|&(_, input, rival)| contests[input].pair(&rival.opening));
    distinct(pairs).take(most).collect()
}

fn count(position: &[Square], square: Square) -> usize {
    position.iter().filter(|&&other| other == square).count()
}

fn distinct(scenes: impl Iterator<Item = Scene>) -> impl Iterator<Item = Scene> {
    let mut seen = FxHashSet::default();
    scenes.filter(move |scene| seen.insert(scene.clone()))
}
