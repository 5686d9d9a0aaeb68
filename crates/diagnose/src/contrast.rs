//! Solves a game that differs little from one that is solved already.
//!
//! If no piece can reach a move that differs, the answer is the same. Otherwise the
//! known best play, if it is still legal, is a floor that prunes most of the search.

use yut_game::internal::{EarlyEnd, SquareSet};
use yut_game::{Game, Square};

use super::mistake::Believed;

/// An input, solved in the known game.
pub struct Solved {
    pub rolls: Vec<u8>,
    pub best: Option<u32>,
    /// The piece of each turn of the best play, from 0.
    pieces: Vec<u8>,
    /// By roll, the squares from which a piece may ever be moved by it.
    sources: Vec<SquareSet>,
}

impl Solved {
    pub fn new(known: &Believed, rolls: &[u8]) -> Self {
        let game = &known.game;
        let played = known.read(rolls);
        let mut sources = vec![SquareSet::EMPTY; game.die()];
        let mut reached = game.start().occupied();
        for &roll in played.iter() {
            // The set only grows, so the last turn with a roll covers the earlier ones.
            sources[usize::from(roll - 1)] = reached;
            reached = game.moves.reach(reached, roll);
        }
        let solution = game.best_from(game.start(), &played).ok().flatten();
        let best = solution.as_ref().map(|solution| solution.score);
        let pieces = solution.unwrap_or_default().pieces;
        Self { rolls: rolls.into(), best, pieces, sources }
    }
}

/// A mistaken game, and how it differs from the known one.
pub struct Contrast {
    pub believed: Believed,
    /// By roll, the squares whose moves differ. It is `None` if the games differ in more than moves.
    changed: Option<Vec<SquareSet>>,
}

impl Contrast {
    pub fn new(known: &Believed, believed: Believed) -> Self {
        let changed = if differ_only_in_moves(known, &believed) {
            let rolls = 1..=believed.game.die() as u8;
            Some(rolls.map(|roll| changed_squares(&known.game, &believed.game, roll)).collect())
        } else {
            None
        };
        Self { believed, changed }
    }

    /// Gives what [`Believed::best`] does, with less search.
    pub fn best(&self, solved: &Solved) -> Option<u32> {
        if !self.may_show_on(solved) {
            return solved.best;
        }
        match self.replay(solved) {
            Some(score) => self.believed.best_reaching(&solved.rolls, score + 1).or(Some(score)),
            None => self.believed.best(&solved.rolls),
        }
    }

    /// Whether a program that plays this game is sure not to print the known answer.
    /// With no complete play, it may print the score of its best unfinished one.
    pub fn is_exposed_by(&self, solved: &Solved) -> bool {
        let answer = self.best(solved).or_else(|| self.best_unfinished(solved));
        answer != solved.best
    }

    /// The best score if a play that gets stuck counts too.
    fn best_unfinished(&self, solved: &Solved) -> Option<u32> {
        let mut lenient = self.believed.clone();
        lenient.game.moves.early_end = EarlyEnd::Stuck;
        lenient.best(&solved.rolls)
    }

    /// Whether the known best play is illegal here, or scores differently. That takes no search.
    pub fn changes_best_play(&self, solved: &Solved) -> bool {
        self.may_show_on(solved) && self.replay(solved) != solved.best
    }

    /// Whether a piece can reach a move that differs.
    fn may_show_on(&self, solved: &Solved) -> bool {
        let Some(changed) = &self.changed else { return true };
        changed.iter().zip(&solved.sources).any(|(changed, &sources)| changed.meets(sources))
    }

    /// What the known best play scores here, if it is a complete play.
    fn replay(&self, solved: &Solved) -> Option<u32> {
        let game = &self.believed.game;
        let mut position = game.start();
        let mut score = 0;
        for (turn, &roll) in self.believed.read(&solved.rolls).iter().enumerate() {
            let Some(&piece) = solved.pieces.get(turn) else {
                // The known play ends before the rolls do, so it counts only if it is stuck here.
                let is_stuck = game.moves.legal(position, roll).next().is_none();
                let counts = is_stuck && game.moves.early_end == EarlyEnd::Stuck;
                return counts.then_some(score);
            };
            let piece = usize::from(piece);
            let from = *position.get(piece)?;
            let step = game.moves.allowed(from, roll, position.occupied())?;
            position = position.moved(piece, step.to);
            score += step.gain as u32;
        }
        Some(score)
    }
}

/// Whether two games are so alike that their moves can be compared one by one.
fn differ_only_in_moves(one: &Believed, other: &Believed) -> bool {
    let ours = &one.game.moves;
    let theirs = &other.game.moves;
    one.game.start() == other.game.start()
        && ours.squares == theirs.squares
        && ours.fallbacks.len() == theirs.fallbacks.len()
        && ours.early_end == theirs.early_end
        && one.reads_like(other)
}

/// The squares from which this roll has another step or fallback in the `new` game.
fn changed_squares(old: &Game, new: &Game, roll: u8) -> SquareSet {
    let row = usize::from(roll - 1) * new.moves.squares;
    let differs = |from: &Square| {
        let entry = row + from.index();
        old.moves.steps[entry] != new.moves.steps[entry]
            || old.moves.fallbacks.get(entry) != new.moves.fallbacks.get(entry)
    };
    new.board().squares().filter(differs).collect()
}
