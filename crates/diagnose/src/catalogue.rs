//! The mistakes of one game, and what each does to its answers.

use std::sync::OnceLock;

use rayon::prelude::*;
use yut_game::{Error, Game};

use super::contrast::{Contrast, Solved};
use super::inquiry::Candidates;
use super::mistake::{fit_score, list, rarity, score_places};
use super::probe::inputs::{Mix, Seed};
use super::probe::{self, THOROUGH};
use super::truth::{Truth, Work};
use super::{Counterexample, Mistake, Probes};

/// A game's speed is measured on this many inputs.
const MEASURED_INPUTS: usize = 8;
/// Slips are left out if solving one input for each takes more than this.
const MAX_WORK_FOR_SLIPS: Work = 60_000_000;

/// The inputs of the samples in the judge's statement of the problem.
const SAMPLES: [[u8; 10]; 4] =
    [[1, 2, 3, 4, 1, 2, 3, 4, 1, 2], [1; 10], [5, 1, 2, 3, 4, 5, 5, 3, 2, 4], [5; 10]];

/// Every known mistake that applies to one game.
#[derive(Debug)]
pub struct Catalogue {
    pub(super) truth: Truth,
    mistakes: Vec<Mistake>,
    // The fields below are worked out when first needed, and shared by all examinations.
    /// The mistakes that an inquiry tries, by rarity.
    candidates: OnceLock<Candidates>,
    /// The probes that an examination asks.
    pub(super) quick_probes: OnceLock<Probes>,
    /// The mistakes that those probes rule out.
    pub(super) ruled_out: OnceLock<Vec<Mistake>>,
}

/// How much harm one mistake does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Impact {
    /// Inputs on which the mistaken game has a wrong answer, or no complete play at all.
    pub wrong_inputs: u64,
    /// The first with a wrong answer, in lexicographic order.
    pub example: Option<Counterexample>,
}

impl Catalogue {
    /// Lists the misread rules that apply and, unless the game is slow to solve, the slips.
    ///
    /// # Errors
    /// [`Error::TooSlow`] or [`Error::TooMuchMemory`] if the game is too large to study.
    pub fn new(game: &Game) -> Result<Self, Error> {
        let typical: Vec<_> = Mix::new(game, Seed::Measuring).take(MEASURED_INPUTS).collect();
        let truth = Truth::new(game, &typical)?;
        let (rules, slips): (Vec<_>, Vec<_>) =
            Mistake::listed(game).into_iter().partition(|mistake| mistake.is_rule());
        let mut mistakes = rules;
        if slips.len() as Work * truth.work_per_input <= MAX_WORK_FOR_SLIPS {
            mistakes.extend(slips);
        }
        Ok(Self {
            truth,
            mistakes,
            candidates: OnceLock::new(),
            quick_probes: OnceLock::new(),
            ruled_out: OnceLock::new(),
        })
    }

    /// The game whose mistakes these are.
    pub fn game(&self) -> &Game {
        &self.truth.game
    }

    /// The misread rules, then the slips family by family.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// The inputs of the judge's four samples. Other games have none.
    pub fn samples(&self) -> Vec<Vec<u8>> {
        if self.game().is_standard() { SAMPLES.map(Vec::from).into() } else { Vec::new() }
    }

    /// The probes: the same on every run. At once for the standard game; for
    /// another, deriving them takes seconds.
    pub fn probes(&self) -> Probes {
        self.probes_with(|_| {})
    }

    /// As [`probes`](Self::probes), telling `progress` what share of the work is done, from 0 to 1.
    pub fn probes_with(&self, progress: impl Fn(f32)) -> Probes {
        let go_on = |share| {
            progress(share);
            true
        };
        Probes::find(&self.truth, &self.mistakes, THOROUGH, go_on).expect("it is never stopped")
    }

    /// What a program with these mistakes prints for each input. It is `None` where the
    /// mistaken game has no complete play, so that programs differ, unless a style says what then.
    ///
    /// # Errors
    /// As [`Game::solve`], for bad rolls.
    ///
    /// # Panics
    /// May, if a mistake is from another game's catalogue.
    pub fn answers(
        &self,
        mistakes: &[Mistake],
        inputs: &[Vec<u8>],
    ) -> Result<Vec<Option<u32>>, Error> {
        self.check_inputs(inputs)?;
        let game = self.truth.believing(mistakes);
        let without_play =
            if mistakes.contains(&Mistake::NoPlayPrintsZero) { Some(0) } else { None };
        Ok(inputs.iter().map(|rolls| game.best(rolls).or(without_play)).collect())
    }

    /// Whether a program with this mistake is wrong on each input. Where it finds no
    /// complete play, that is so only if its best unfinished play is wrong too.
    ///
    /// # Errors
    /// As [`Game::solve`].
    ///
    /// # Panics
    /// As [`answers`](Self::answers).
    pub fn exposes(&self, mistake: Mistake, inputs: &[Vec<u8>]) -> Result<Vec<bool>, Error> {
        self.check_inputs(inputs)?;
        let right = self.truth.believing(&[]);
        let contrast = Contrast::new(&right, self.truth.believing(&[mistake]));
        Ok(inputs.iter().map(|rolls| contrast.is_exposed_by(&Solved::new(&right, rolls))).collect())
    }

    /// For each of the [`mistakes`](Self::mistakes), the inputs that [expose](Self::exposes) it,
    /// by index: the first `most` of them. It tells `progress` what share of the work is done.
    ///
    /// # Errors
    /// As [`Game::solve`].
    pub fn catches(
        &self,
        inputs: &[Vec<u8>],
        most: usize,
        progress: impl Fn(f32),
    ) -> Result<Vec<Vec<usize>>, Error> {
        self.check_inputs(inputs)?;
        Ok(probe::catches(&self.truth, &self.mistakes, inputs, most, progress))
    }

    /// Solves every input with and without the mistake.
    ///
    /// # Errors
    /// As [`Table::new`](yut_game::Table::new).
    ///
    /// # Panics
    /// As [`answers`](Self::answers).
    pub fn impact(&self, mistake: Mistake) -> Result<Impact, Error> {
        let game = self.truth.believing(&[mistake]);
        let differences = self.truth.errors_of(&game)?;
        let example = differences.first.and_then(|rolls| self.truth.error_on(&game, rolls));
        Ok(Impact { wrong_inputs: differences.count + differences.void, example })
    }

    /// On how many inputs programs with the `one` and the `other` mistakes are sure to differ.
    ///
    /// # Errors
    /// As [`Table::new`](yut_game::Table::new).
    ///
    /// # Panics
    /// As [`answers`](Self::answers).
    pub fn disagreements(&self, one: &[Mistake], other: &[Mistake]) -> Result<u64, Error> {
        let one = self.truth.believing(one);
        let other = self.truth.believing(other);
        Ok(self.truth.differences(&one, &other)?.count)
    }

    /// The mistakes that give the wrong answer `got`, likeliest first; none if it is right.
    ///
    /// # Errors
    /// As [`Game::solve`].
    pub fn why(&self, rolls: &[u8], got: i64) -> Result<Vec<Mistake>, Error> {
        if got == i64::from(self.game().score(rolls)?) {
            return Ok(Vec::new());
        }
        let listed = self.mistakes.par_iter().copied();
        let mut mistakes: Vec<_> =
            listed.filter(|&mistake| self.may_print(mistake, rolls, got)).collect();

        // Only a few wrong scores are listed, so any other has to be worked out from the answer.
        let best = |mistake| self.truth.believing(&[mistake]).best(rolls);
        for template in score_places(&self.mistakes) {
            if let Some(fitted) = fit_score(self.game().board(), template, got, best) {
                mistakes.push(fitted);
            }
        }
        mistakes.sort_by_cached_key(|&mistake| (self.rarity(mistake), mistake));
        mistakes.dedup();
        Ok(mistakes)
    }

    /// Whether a program with this mistake prints `got`, as it is or with a style that matters to it.
    fn may_print(&self, mistake: Mistake, rolls: &[u8], got: i64) -> bool {
        let plain = self.truth.believing(&[mistake]);
        let best = plain.best(rolls);
        let prints_it_with =
            |style| i64::from(self.truth.believing(&[mistake, style]).prints(rolls)) == got;
        i64::from(best.unwrap_or(0)) == got
            || (best.is_none() && prints_it_with(Mistake::StuckPlayCounts))
            || (plain.meets_itself && prints_it_with(Mistake::TestsBeforeLeaving))
    }

    /// Whether a person might make this mistake, rather than only a table that was filled at random.
    #[doc(hidden)]
    pub fn is_plausible(&self, mistake: Mistake) -> bool {
        self.rarity(mistake) <= rarity::PLAUSIBLE
    }

    /// Whether the probes of an examination have proved that the mistake changes no answer.
    #[doc(hidden)]
    pub fn is_harmless(&self, mistake: Mistake) -> bool {
        let Some(probes) = self.quick_probes.get() else { return false };
        if !probes.complete {
            return false;
        }
        let exposing = probe::catches(&self.truth, &[mistake], &probes.inputs, 1, |_| {});
        exposing[0].is_empty()
    }

    /// Whether a program with these mistakes plays each roll on the turn that it is given for.
    #[doc(hidden)]
    pub fn keeps_turns(&self, mistakes: &[Mistake]) -> bool {
        self.truth.believing(mistakes).keeps_turns()
    }

    /// How seldom people make the mistake. Lower is likelier.
    #[doc(hidden)]
    pub fn rarity(&self, mistake: Mistake) -> u32 {
        mistake.rarity(self.game().board())
    }

    pub(super) fn candidates(&self) -> &Candidates {
        self.candidates.get_or_init(|| {
            let has_slips = self.mistakes.last().is_some_and(|mistake| mistake.is_slip());
            let unlisted = list::unlisted(self.game(), has_slips);
            Candidates::new(&self.truth, &self.mistakes, &unlisted)
        })
    }

    fn check_inputs(&self, inputs: &[Vec<u8>]) -> Result<(), Error> {
        inputs.iter().try_for_each(|rolls| self.game().check_rolls(rolls))
    }
}
