//! The guesses that are kept, and the search for one that fits.
//!
//! A guess [grows](super::growth) by one mistake at a time, out of one [band](super::candidates)
//! of rarity. Growing is slow, so the search always takes the cheapest step that is left: a good
//! guess with a small band before a worse guess or a larger band.

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::candidates::{BANDS, Candidates, LAST_BAND, RULE_BAND, SCORE_BAND, band_of};
use super::growth::{Grown, Growth};
use super::guess::{Guess, with, without};
use crate::mistake::{list, rarity};
use crate::prediction::is_hit;
use crate::truth::{Truth, Work};
use crate::{Answer, Mistake};

/// Of the guesses that do not fit, this many are kept for each size.
const OPEN_PER_SIZE: usize = 8;
/// Of those that fit, this many are kept.
const MOST_FITTING: usize = 300;
/// Of the fitting guesses that one step finds, this many are tried with fewer mistakes.
const MOST_SIMPLIFIED: usize = 50;
/// Growing any guess but the best costs this many times the band's price, for each rank.
const PRICE_PER_RANK: usize = 2;
/// For each band, how many times as many answers a guess must leave unexplained, in percent,
/// before it is grown with that band again. A larger band is repeated more seldom.
const REGROWTH_PERCENT: [usize; BANDS.len()] = [150, 200, 250, 300];
/// A step whose price is above this is not taken.
const HIGHEST_PRICE: usize = 16;
/// One wrong idea can be several mistakes, such as a collision for each score that squares share.
const MOST_MISTAKES: usize = 10;
/// Up to this size, each two mistakes of a guess are tried as one.
const MOST_PAIRED: usize = 4;
/// A rival may be this much rarer than the mistake whose place it takes.
const RIVAL_MARGIN: rarity::Bits = 3;
/// The work of one search, for each answer, and of all searches together.
const WORK_PER_ANSWER: Work = 400_000;
const ALL_WORK: Work = 100_000_000;

pub struct Guesses<'a> {
    truth: &'a Truth,
    candidates: &'a Candidates,
    /// The guesses that do not fit, best first. The one with no mistakes is always among them.
    pub open: Vec<Guess>,
    /// The guesses that fit, best first.
    pub fitting: Vec<Guess>,
    /// The places of the guesses that no input can confirm.
    dismissed: FxHashSet<Vec<Mistake>>,
    /// For a guess and a band, how many answers it left unexplained when it was last grown.
    grown: FxHashMap<(Vec<Mistake>, usize), usize>,
    work: Work,
}

/// One way to go on with the search.
struct Step<'a> {
    guess: &'a Guess,
    band: usize,
    price: usize,
}

impl<'a> Guesses<'a> {
    pub fn new(truth: &'a Truth, candidates: &'a Candidates) -> Self {
        Self {
            truth,
            candidates,
            open: vec![Guess::new(truth, Vec::new())],
            fitting: Vec::new(),
            dismissed: FxHashSet::default(),
            grown: FxHashMap::default(),
            work: 0,
        }
    }

    /// Holds every guess against the answers that are new.
    pub fn update(&mut self, answers: &[Answer]) {
        let mut all = std::mem::take(&mut self.open);
        all.append(&mut self.fitting);
        all.par_iter_mut().for_each(|guess| guess.update(self.truth, answers));
        self.admit(all);
    }

    /// Sets aside a guess that fits, but that no input can confirm.
    pub fn dismiss(&mut self, guess: &Guess) {
        self.dismissed.insert(guess.places());
        self.fitting.retain(|other| other.places() != guess.places());
    }

    /// Grows guesses until `is_found`, or it has done what so many answers are worth.
    pub fn search(
        &mut self,
        answers: &[Answer],
        is_found: impl Fn(&Self) -> bool,
        has_time: &dyn Fn() -> bool,
    ) {
        let limit = ALL_WORK.min(self.work + WORK_PER_ANSWER * answers.len() as Work);
        while !is_found(self) && self.work < limit && has_time() {
            let Some(Step { guess, band, .. }) = self.cheapest_step(answers.len()) else { break };
            self.grow(&guess.clone(), band, answers, has_time);
        }
    }

    /// The price of a step is its band's, times a factor that rises with the guess's rank among
    /// those of its size. A large guess may be ahead only by luck, so the best of each smaller
    /// size come soon after it.
    fn cheapest_step(&self, answers: usize) -> Option<Step<'_>> {
        let best_size = self.open[0].size();
        let mut rank_by_size = [0; MOST_MISTAKES + 1];
        let mut steps = Vec::new();
        for (nth, guess) in self.open.iter().enumerate() {
            let size = guess.size();
            if size > best_size + 1 {
                continue;
            }
            // A guess that is larger than the best, and yet worse, falls behind twice as fast.
            rank_by_size[size] += if size > best_size { 2 } else { 1 };
            let factor = if nth == 0 { 1 } else { PRICE_PER_RANK * rank_by_size[size] };
            for (band, limits) in BANDS.iter().enumerate() {
                if answers >= limits.least_answers && self.is_due(guess, band) {
                    steps.push(Step { guess, band, price: factor * limits.price });
                }
            }
        }
        let cheapest = steps.into_iter().min_by_key(|step| (step.price, step.guess.size()));
        // With few answers, asking for more is cheaper than thinking.
        cheapest.filter(|step| step.price <= HIGHEST_PRICE.min(answers + 1))
    }

    /// A step is worth repeating once the guess has many more answers to explain.
    fn is_due(&self, guess: &Guess, band: usize) -> bool {
        let Some(earlier) = self.grown.get(&(guess.mistakes.clone(), band)) else { return true };
        100 * guess.unexplained.len() > earlier * REGROWTH_PERCENT[band]
    }

    /// Finds the guesses that fit as well with something else for one or two of its mistakes.
    pub fn find_rivals(&mut self, leader: &Guess, answers: &[Answer], has_time: &dyn Fn() -> bool) {
        for mistake in leader.named() {
            if !has_time() {
                break;
            }
            let rest = without(&leader.mistakes, mistake);
            let last_band = self.last_band_for_one(leader, mistake);
            self.regrow(rest.clone(), last_band, answers, has_time);

            // Two mistakes can imitate one, and both would be false causes.
            if leader.size() <= MOST_PAIRED {
                for other in leader.named().filter(|&other| other < mistake) {
                    let last_band = self.last_band_for_two(leader, mistake, other);
                    self.regrow(without(&rest, other), last_band, answers, has_time);
                }
            }
            self.admit(self.fitting_variants(&rest, mistake, answers));
        }

        // Slips that together make a misread rule are told as that rule.
        for &rule in &self.candidates.bands[RULE_BAND] {
            let parts = list::parts(self.truth.game.board(), rule);
            let mut rest = leader.mistakes.clone();
            rest.retain(|mistake| !parts.contains(mistake));
            let own_parts = leader.mistakes.len() - rest.len();
            if own_parts > 1 {
                self.regrow(rest, RULE_BAND, answers, has_time);
            }
        }
        self.grow_once(leader, RULE_BAND, answers, has_time);
    }

    /// How far to look for a mistake that could take the place of one of the leader's.
    fn last_band_for_one(&self, leader: &Guess, mistake: Mistake) -> usize {
        let bits = mistake.rarity(self.truth.game.board());
        if self.work >= ALL_WORK {
            RULE_BAND
        } else if leader.size() == 1 && bits > rarity::BELIEF {
            // A slip may look like any other, and alone it is cheap to hold against all.
            LAST_BAND
        } else {
            band_of(bits + RIVAL_MARGIN)
        }
    }

    /// How far to look for a mistake that could take the place of two.
    fn last_band_for_two(&self, leader: &Guess, one: Mistake, other: Mistake) -> usize {
        let board = self.truth.game.board();
        let band = band_of(one.rarity(board) + other.rarity(board));
        if leader.size() == 2 { band } else { band.min(SCORE_BAND) }
    }

    /// The guesses that fit with `rest` and another value of the mistake, or all its parts but one.
    fn fitting_variants(
        &self,
        rest: &[Mistake],
        mistake: Mistake,
        answers: &[Answer],
    ) -> Vec<Guess> {
        let values = self.candidates.values(mistake).map(|value| with(rest, value));
        let parts = list::parts(self.truth.game.board(), mistake);
        let all_but_one = parts.iter().map(|&part| [rest, &without(&parts, part)].concat());
        values.chain(all_but_one).filter_map(|variant| self.if_fitting(variant, answers)).collect()
    }

    /// Finds the likely mistakes that the program may have as well, for all that the answers show.
    pub fn find_extensions(
        &mut self,
        leader: &Guess,
        answers: &[Answer],
        has_time: &dyn Fn() -> bool,
    ) {
        self.grow_once(leader, SCORE_BAND, answers, has_time);
    }

    /// Grows what is left of a guess after some of its mistakes were taken out.
    fn regrow(
        &mut self,
        rest: Vec<Mistake>,
        last_band: usize,
        answers: &[Answer],
        has_time: &dyn Fn() -> bool,
    ) {
        let base = Guess::tested(self.truth, rest, answers);
        self.grow_once(&base, last_band, answers, has_time);
    }

    /// Grows a guess with each band up to `last_band` that it has not been grown with.
    fn grow_once(
        &mut self,
        base: &Guess,
        last_band: usize,
        answers: &[Answer],
        has_time: &dyn Fn() -> bool,
    ) {
        for band in 0..=last_band {
            if !self.grown.contains_key(&(base.mistakes.clone(), band)) {
                self.grow(base, band, answers, has_time);
            }
        }
    }

    fn grow(&mut self, base: &Guess, band: usize, answers: &[Answer], has_time: &dyn Fn() -> bool) {
        self.grown.insert((base.mistakes.clone(), band), base.unexplained.len());
        let growth = Growth::new(self.truth, answers, base, BANDS[band].first_round);
        let mut candidates = self.candidates.bands[band].clone();
        if band == SCORE_BAND {
            candidates.extend(growth.scores(&self.candidates.score_places));
        }
        let Grown { mut guesses, solves } = growth.best_additions(&candidates, has_time);
        self.spend(solves);

        // A new mistake may make an old one needless.
        guesses.sort_by_key(Guess::cost);
        let fitting = guesses.iter().filter(|guess| guess.fits()).take(MOST_SIMPLIFIED);
        let simpler: Vec<_> = fitting.filter_map(|guess| self.simplified(guess, answers)).collect();
        guesses.extend(simpler);

        if band == RULE_BAND && !base.fits() {
            for mistakes in self.new_subsets(base) {
                self.spend(answers.len());
                guesses.push(Guess::tested(self.truth, mistakes, answers));
            }
        }
        self.admit(guesses);
    }

    fn spend(&mut self, solves: usize) {
        self.work += solves as Work * self.truth.work_per_input;
    }

    /// A guess's mistakes less one or two, where that is not an open guess already.
    fn new_subsets(&self, guess: &Guess) -> Vec<Vec<Mistake>> {
        let mut subsets = Vec::new();
        for &mistake in &guess.mistakes {
            let rest = without(&guess.mistakes, mistake);
            // Two mistakes may each be there only to make up for the other.
            subsets.extend(rest.iter().map(|&other| without(&rest, other)));
            subsets.push(rest);
        }
        subsets.sort_unstable();
        subsets.dedup();
        subsets.retain(|mistakes| self.open.iter().all(|known| known.mistakes != *mistakes));
        subsets
    }

    /// The guess without the mistakes that it fits without, if that is a new guess.
    fn simplified(&self, guess: &Guess, answers: &[Answer]) -> Option<Guess> {
        for &mistake in &guess.mistakes {
            let rest = without(&guess.mistakes, mistake);
            let is_known = self.fitting.iter().any(|known| known.mistakes == rest);
            if !is_known && let Some(simpler) = self.if_fitting(rest, answers) {
                return Some(self.simplified(&simpler, answers).unwrap_or(simpler));
            }
        }
        None
    }

    fn if_fitting(&self, mistakes: Vec<Mistake>, answers: &[Answer]) -> Option<Guess> {
        let game = self.truth.believing(&mistakes);
        let fits =
            answers.iter().rev().all(|answer| is_hit(game.prints(&answer.rolls), answer.got));
        fits.then(|| Guess::fitting(self.truth, mistakes, answers.len()))
    }

    /// Takes these guesses in, and keeps only the best of all.
    fn admit(&mut self, guesses: Vec<Guess>) {
        for guess in guesses {
            if guess.size() > MOST_MISTAKES || self.dismissed.contains(&guess.places()) {
                continue;
            }
            if guess.fits() {
                self.fitting.push(guess);
            } else {
                self.open.push(guess);
            }
        }
        sort_best_first(&mut self.fitting);
        self.fitting.truncate(MOST_FITTING);

        sort_best_first(&mut self.open);
        for guess in std::mem::take(&mut self.open) {
            if is_worth_keeping(&guess, &self.open) {
                self.open.push(guess);
            }
        }
    }
}

/// Sorts guesses by their cost, and drops repeats.
fn sort_best_first(guesses: &mut Vec<Guess>) {
    guesses.sort_by(|one, other| (one.cost(), &one.mistakes).cmp(&(other.cost(), &other.mistakes)));
    guesses.dedup_by(|one, other| one.mistakes == other.mistakes);
}

/// Whether a guess that does not fit is kept beside these better ones.
fn is_worth_keeping(guess: &Guess, better: &[Guess]) -> bool {
    if guess.mistakes.is_empty() {
        return true;
    }
    let peers = better.iter().filter(|other| other.size() == guess.size()).count();
    peers < OPEN_PER_SIZE && !better.iter().any(|other| only_pads(guess, other))
}

/// Whether a guess adds mistakes to a better one, and explains nothing more. It would only crowd
/// out the guesses that differ.
fn only_pads(guess: &Guess, better: &Guess) -> bool {
    !better.mistakes.is_empty()
        && better.unexplained == guess.unexplained
        && better.mistakes.iter().all(|mistake| guess.mistakes.contains(mistake))
}
