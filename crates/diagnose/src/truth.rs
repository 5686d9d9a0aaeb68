//! The true game, and how mistaken ones differ from it over all inputs.

use std::sync::OnceLock;

use yut_game::internal::{Baseline, Differences, EarlyEnd, Rules};
use yut_game::{Error, Game, Method, Table, limits};

use super::mistake::Believed;
use super::{Counterexample, Mistake};

/// Positions searched, about 30 ns each. Budgets count these, so that no result depends on timing.
pub type Work = u64;

/// A game is refused if an input takes more than this.
const MAX_WORK_PER_INPUT: Work = 10_000_000;
/// Diagnosis keeps up to two tables, and sweeps a game on each thread.
const TABLE_MEMORY: usize = limits::MEMORY / 2;
/// Two tables are compared on about this many inputs for a unit of work.
const INPUTS_PER_WORK: Work = 12;
/// Inputs tried one by one, in order, before a table is built to find the first wrong one.
const FIRST_INPUTS: usize = 1000;

#[derive(Debug)]
pub struct Truth {
    pub game: Game,
    pub work_per_input: Work,
    /// The rules as a program has them before it makes a mistake.
    unspoilt: Rules,
    baseline: OnceLock<Result<Baseline, Error>>,
}

impl Truth {
    /// Measures the game on some typical inputs.
    pub fn new(game: &Game, typical: &[Vec<u8>]) -> Result<Self, Error> {
        let mut total = 0;
        for rolls in typical {
            let work = game.best(rolls, Method::Auto)?.work;
            if work > MAX_WORK_PER_INPUT {
                return Err(Error::TooSlow);
            }
            // Before searching, a solver fills a row of its ceiling for each turn.
            total += work + (game.turns() * game.moves.squares / 8) as Work;
        }
        // A program for a game that never ends early need not expect it to.
        let may_end_early = game.pieces() * game.rules.moves_to_finish().0 < game.turns();
        let early_end = if may_end_early { EarlyEnd::Stuck } else { EarlyEnd::Void };
        Ok(Self {
            game: game.clone(),
            work_per_input: total / typical.len() as Work + 1,
            unspoilt: Rules { early_end, ..game.rules.clone() },
            baseline: OnceLock::new(),
        })
    }

    pub fn believing(&self, mistakes: &[Mistake]) -> Believed {
        Believed::new(&self.unspoilt, mistakes, false)
    }

    /// The same, with a list for each route of the standard board even if no mistake needs that.
    pub fn believing_by_route(&self, mistakes: &[Mistake]) -> Believed {
        Believed::new(&self.unspoilt, mistakes, true)
    }

    /// The right answer, unless it takes too much memory to find.
    pub fn answer(&self, rolls: &[u8]) -> Option<u32> {
        self.game.score(rolls).ok()
    }

    /// Where a mistaken game's answers are wrong.
    pub fn errors_of(&self, believed: &Believed) -> Result<Differences, Error> {
        match believed.reads_rightly() {
            true => self.baseline()?.differences(&believed.game),
            false => self.differences(&self.believing(&[]), believed),
        }
    }

    /// Where two mistaken games are sure to give different answers.
    pub fn differences(&self, one: &Believed, other: &Believed) -> Result<Differences, Error> {
        if one.reads_rightly() && other.reads_rightly() {
            return Baseline::within(&one.game, TABLE_MEMORY)?.differences(&other.game);
        }
        // Games that drop a roll may have tables where the true one has too many inputs.
        self.game.inputs()?;
        let table = |believed: &Believed| Table::within(&believed.game, TABLE_MEMORY);
        let (ours, theirs) = (table(one)?, table(other)?);
        let ours = ours.as_read(&self.game, |rolls| one.read(rolls));
        let theirs = theirs.as_read(&self.game, |rolls| other.read(rolls));
        Ok(Differences::between(&self.game, ours.zip(theirs)))
    }

    /// Some inputs on which two mistaken games differ, if they can be compared.
    pub fn examples(&self, one: &Believed, other: &Believed) -> Option<Vec<Vec<u8>>> {
        let is_comparable = one.reads_rightly() && other.reads_rightly();
        Some(is_comparable.then(|| self.differences(one, other))?.ok()?.examples)
    }

    /// The first input in lexicographic order on which a mistaken game has a play and a wrong answer.
    pub fn first_error(&self, believed: &Believed) -> Option<Counterexample> {
        let error = |rolls| self.error_on(believed, rolls);
        let affordable = FIRST_INPUTS * 100 / (self.work_per_input as usize).max(100);
        let first = 0..affordable.min(self.game.inputs().unwrap_or(usize::MAX));
        let early = first.map(|number| self.game.input(number)).find_map(error);
        early.or_else(|| error(self.errors_of(believed).ok()?.first?))
    }

    pub fn error_on(&self, believed: &Believed, rolls: Vec<u8>) -> Option<Counterexample> {
        let (expected, got) = (self.answer(&rolls)?, believed.best(&rolls)?);
        (got != expected).then_some(Counterexample { rolls, expected, got: got.into() })
    }

    /// What comparing two games on every input takes, if that is within `budget`.
    pub fn work_per_table(&self, budget: Work) -> Option<Work> {
        // The true table is not built only to learn that it is far too large.
        let least = Some(self.game.inputs().ok()? as Work / INPUTS_PER_WORK)
            .filter(|&work| work <= budget)?;
        Some(self.baseline().ok()?.work.max(least)).filter(|&work| work <= budget)
    }

    fn baseline(&self) -> Result<&Baseline, Error> {
        let baseline = self.baseline.get_or_init(|| Baseline::within(&self.game, TABLE_MEMORY));
        baseline.as_ref().map_err(Error::clone)
    }
}
