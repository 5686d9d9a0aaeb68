//! Solves a game that differs little from one that is solved already.
//!
//! If no piece can reach a move that differs, the answer is the same. Otherwise the
//! known best play, if it is still legal, is a floor that prunes most of the search.

use yut_game::internal::{EarlyEnd, SquareSet};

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
        let (game, played) = (&known.game, known.read(rolls));
        let mut sources = vec![SquareSet::EMPTY; game.die()];
        let mut reached = game.start().occupied();
        for &roll in played.iter() {
            sources[usize::from(roll - 1)] = reached;
            reached = game.moves.reach(reached, roll);
        }
        let solution = game.best_from(game.start(), &played).ok().flatten();
        let best = solution.as_ref().map(|solution| solution.score);
        Self { rolls: rolls.into(), best, pieces: solution.unwrap_or_default().pieces, sources }
    }
}

/// A mistaken game, held against the known one.
pub struct Contrast {
    pub believed: Believed,
    /// By roll, the squares whose moves differ, unless more than moves does.
    changed: Option<Vec<SquareSet>>,
}

impl Contrast {
    pub fn new(known: &Believed, believed: Believed) -> Self {
        let (old, new) = (&known.game.moves, &believed.game.moves);
        let shape = |Believed { game, .. }: &Believed| {
            (game.start(), game.moves.squares, game.moves.fallbacks.len(), game.moves.early_end)
        };
        let changed_by = |roll: u8| {
            let differs = |&from: &yut_game::Square| {
                let entry = usize::from(roll - 1) * new.squares + from.index();
                old.steps[entry] != new.steps[entry]
                    || old.fallbacks.get(entry) != new.fallbacks.get(entry)
            };
            believed.game.board().squares().filter(differs).collect()
        };
        let changed = (shape(known) == shape(&believed) && known.reads_like(&believed))
            .then(|| (1..=believed.game.die() as u8).map(changed_by).collect());
        Self { believed, changed }
    }

    /// As [`Believed::best`].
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
        let unfinished = || {
            let mut lenient = self.believed.clone();
            lenient.game.moves.early_end = EarlyEnd::Stuck;
            lenient.best(&solved.rolls)
        };
        self.best(solved).or_else(unfinished) != solved.best
    }

    /// Whether the known best play is illegal here, or scores differently. That takes no search.
    pub fn upsets(&self, solved: &Solved) -> bool {
        self.may_show_on(solved) && self.replay(solved) != solved.best
    }

    /// Whether a piece can reach a move that differs.
    fn may_show_on(&self, solved: &Solved) -> bool {
        self.changed.as_ref().is_none_or(|changed| {
            changed.iter().zip(&solved.sources).any(|(changed, &sources)| changed.meets(sources))
        })
    }

    /// What the known best play scores here, if it is a complete play.
    fn replay(&self, solved: &Solved) -> Option<u32> {
        let game = &self.believed.game;
        let (mut position, mut score) = (game.start(), 0);
        for (turn, &roll) in self.believed.read(&solved.rolls).iter().enumerate() {
            let Some(piece) = solved.pieces.get(turn).copied().map(usize::from) else {
                let is_stuck = game.moves.legal(position, roll).next().is_none();
                return (is_stuck && game.moves.early_end == EarlyEnd::Stuck).then_some(score);
            };
            let step = game.moves.allowed(*position.get(piece)?, roll, position.occupied())?;
            (position, score) = (position.moved(piece, step.to), score + step.gain as u32);
        }
        Some(score)
    }
}
