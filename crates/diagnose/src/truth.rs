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
/// Before it searches, a solver fills a row of its ceiling for each turn. This many entries take a
/// unit of work.
const CEILING_ENTRIES_PER_WORK: usize = 8;
/// Up to this many inputs are tried in order before a table is built to find the first wrong one.
const MOST_FIRST_INPUTS: usize = 1000;
/// Those inputs may take this much work, so a slow game tries fewer.
const WORK_FOR_FIRST_INPUTS: Work = 100_000;

#[derive(Debug)]
pub struct Truth {
    pub game: Game,
    /// What solving a typical input takes. It is at least 1.
    pub work_per_input: Work,
    /// The rules as a program has them before it makes a mistake.
    base_rules: Rules,
    /// The table of the true answers, which is built when it is first needed.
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
            let ceiling_entries = game.turns() * game.moves.squares;
            total += work + (ceiling_entries / CEILING_ENTRIES_PER_WORK) as Work;
        }
        // A program for a game that never ends early need not expect it to.
        let (fewest_moves, _) = game.rules.moves_to_finish();
        let may_end_early = game.pieces() * fewest_moves < game.turns();
        let early_end = if may_end_early { EarlyEnd::Stuck } else { EarlyEnd::Void };
        Ok(Self {
            game: game.clone(),
            work_per_input: total / typical.len() as Work + 1,
            base_rules: Rules { early_end, ..game.rules.clone() },
            baseline: OnceLock::new(),
        })
    }

    /// The game that a program with these mistakes plays.
    pub fn believing(&self, mistakes: &[Mistake]) -> Believed {
        Believed::new(&self.base_rules, mistakes, false)
    }

    /// As [`believing`](Self::believing), but with a list for each route of the standard board even
    /// if no mistake needs that.
    pub fn believing_by_route(&self, mistakes: &[Mistake]) -> Believed {
        Believed::new(&self.base_rules, mistakes, true)
    }

    /// The right answer, unless it takes too much memory to find.
    pub fn answer(&self, rolls: &[u8]) -> Option<u32> {
        self.game.score(rolls).ok()
    }

    /// Where a mistaken game's answers are wrong.
    pub fn errors_of(&self, believed: &Believed) -> Result<Differences, Error> {
        if believed.reads_rightly() {
            self.baseline()?.differences(&believed.game)
        } else {
            self.differences(&self.believing(&[]), believed)
        }
    }

    /// Where two mistaken games are sure to give different answers.
    pub fn differences(&self, one: &Believed, other: &Believed) -> Result<Differences, Error> {
        if one.reads_rightly() && other.reads_rightly() {
            return Baseline::within(&one.game, TABLE_MEMORY)?.differences(&other.game);
        }
        // Games that drop a roll may have tables where the true one has too many inputs.
        self.game.inputs()?;
        let our_table = Table::within(&one.game, TABLE_MEMORY)?;
        let their_table = Table::within(&other.game, TABLE_MEMORY)?;
        let ours = our_table.as_read(&self.game, |rolls| one.read(rolls));
        let theirs = their_table.as_read(&self.game, |rolls| other.read(rolls));
        Ok(Differences::between(&self.game, ours.zip(theirs)))
    }

    /// Some inputs on which two mistaken games differ, if they can be compared.
    pub fn examples(&self, one: &Believed, other: &Believed) -> Option<Vec<Vec<u8>>> {
        // A comparison of games that misread the rolls keeps no examples.
        if !one.reads_rightly() || !other.reads_rightly() {
            return None;
        }
        let differences = self.differences(one, other).ok()?;
        Some(differences.examples)
    }

    /// The first input in lexicographic order on which a mistaken game has a play and a wrong answer.
    pub fn first_error(&self, believed: &Believed) -> Option<Counterexample> {
        let affordable = (WORK_FOR_FIRST_INPUTS / self.work_per_input) as usize;
        let inputs = self.game.inputs().unwrap_or(usize::MAX);
        for number in 0..MOST_FIRST_INPUTS.min(affordable).min(inputs) {
            if let Some(error) = self.error_on(believed, self.game.input(number)) {
                return Some(error);
            }
        }
        let errors = self.errors_of(believed).ok()?;
        self.error_on(believed, errors.first?)
    }

    /// The input as a counterexample, if the mistaken game has a play and a wrong answer for it.
    pub fn error_on(&self, believed: &Believed, rolls: Vec<u8>) -> Option<Counterexample> {
        let expected = self.answer(&rolls)?;
        let got = believed.best(&rolls)?;
        (got != expected).then_some(Counterexample { rolls, expected, got: got.into() })
    }

    /// What comparing two games on every input takes, if that is within `budget`.
    pub fn work_per_table(&self, budget: Work) -> Option<Work> {
        // The true table is not built only to learn that it is far too large.
        let least = self.game.inputs().ok()? as Work / INPUTS_PER_WORK;
        if least > budget {
            return None;
        }
        let work = self.baseline().ok()?.work.max(least);
        (work <= budget).then_some(work)
    }

    fn baseline(&self) -> Result<&Baseline, Error> {
        let baseline = self.baseline.get_or_init(|| Baseline::within(&self.game, TABLE_MEMORY));
        baseline.as_ref().map_err(Error::clone)
    }
}
