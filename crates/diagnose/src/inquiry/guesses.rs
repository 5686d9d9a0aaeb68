//! The guesses that are kept, and the search for one that fits.
//!
//! A guess [grows](super::growth) by one mistake at a time, out of one [band](super::candidates)
//! of rarity. Growing is slow, so the search always takes the cheapest step that is left: a good
//! guess with a small band before a worse guess or a larger band.

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::candidates::{BANDS, Candidates, SCORE_BAND, band_of};
use super::growth::Growth;
use super::guess::{Guess, is_hit, with, without};
use crate::mistake::{list, rarity};
use crate::truth::{Truth, Work};
use crate::{Answer, Mistake};

/// The guesses kept that do not fit, for each size, and those that do.
const OPEN: usize = 8;
const FITTING: usize = 300;
/// A step whose price is above this is not taken.
const HIGHEST_PRICE: usize = 16;
/// One wrong idea can be several mistakes, such as a collision for each number that two squares have.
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
    /// Best first.
    pub open: Vec<Guess>,
    pub fitting: Vec<Guess>,
    dismissed: FxHashSet<Vec<Mistake>>,
    /// For a guess and a band, how many answers it left unexplained when it was last grown.
    grown: FxHashMap<(Vec<Mistake>, usize), usize>,
    work: Work,
}

impl<'a> Guesses<'a> {
    pub fn new(truth: &'a Truth, candidates: &'a Candidates) -> Self {
        let (dismissed, grown) = Default::default();
        let open = vec![Guess::new(truth, Vec::new())];
        Self { truth, candidates, open, fitting: Vec::new(), dismissed, grown, work: 0 }
    }

    fn is_exhausted(&self) -> bool {
        self.work >= ALL_WORK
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
            let Some((guess, band)) = self.cheapest_step(answers.len()) else { break };
            self.grow(&guess.clone(), band, answers, has_time);
        }
    }

    /// The guess to grow next, and the band. The price is the band's, times a factor that rises
    /// with the guess's place among those of its size: a large guess may be ahead only by luck,
    /// so the best of each smaller size come soon after it.
    fn cheapest_step(&self, answers: usize) -> Option<(&Guess, usize)> {
        // A step is worth repeating once the guess has many more answers to explain.
        let is_due = |guess: &Guess, band: usize| {
            let then = self.grown.get(&(guess.mistakes.clone(), band));
            answers >= BANDS[band].least_answers
                && then.is_none_or(|then| guess.unexplained.len() > then * (band + 3) / 2)
        };
        let (mut rank_by_size, best_size) = ([0; MOST_MISTAKES + 1], self.open[0].size());
        let promising =
            self.open.iter().enumerate().filter(|(_, guess)| guess.size() <= best_size + 1);
        let steps = promising.flat_map(|(nth, guess)| {
            rank_by_size[guess.size()] += 1 + usize::from(guess.size() > best_size);
            let factor = if nth == 0 { 1 } else { 2 * rank_by_size[guess.size()] };
            let due = (0..BANDS.len()).filter(|&band| is_due(guess, band));
            due.map(move |band| (factor * BANDS[band].price, band, guess))
        });
        let (price, band, guess) = steps.min_by_key(|&(price, _, guess)| (price, guess.size()))?;
        // With few answers, asking for more is cheaper than thinking.
        (price <= HIGHEST_PRICE.min(answers + 1)).then_some((guess, band))
    }

    /// Finds the guesses that fit as well with something else for one or two of its mistakes.
    pub fn find_rivals(&mut self, leader: &Guess, answers: &[Answer], has_time: &dyn Fn() -> bool) {
        let rarity = |mistake: Mistake| mistake.rarity(self.truth.game.board());
        for mistake in leader.named().take_while(|_| has_time()) {
            let rest = without(&leader.mistakes, mistake);
            let band =
                match (self.is_exhausted(), leader.size() == 1 && rarity(mistake) > rarity::BELIEF)
                {
                    (true, _) => 0,
                    // A slip may look like any other, and alone it is cheap to hold against all.
                    (_, true) => band_of(rarity::ANY),
                    _ => band_of(rarity(mistake) + RIVAL_MARGIN),
                };
            self.grow_once(&self.tested(rest.clone(), answers), band, answers, has_time);
            for other in
                leader.named().filter(|&other| other < mistake && leader.size() <= MOST_PAIRED)
            {
                // Two mistakes can imitate one, and both would be false causes.
                let last_band = if leader.size() == 2 { BANDS.len() } else { SCORE_BAND };
                let band = band_of(rarity(mistake) + rarity(other)).min(last_band);
                self.grow_once(
                    &self.tested(without(&rest, other), answers),
                    band,
                    answers,
                    has_time,
                );
            }

            let values = self.candidates.values(mistake).map(|value| with(&rest, value));
            let parts = list::parts(self.truth.game.board(), mistake);
            let all_but = parts.iter().map(|&part| [&rest[..], &without(&parts, part)].concat());
            let fitting = values.chain(all_but).filter_map(|other| self.if_fitting(other, answers));
            self.admit(fitting.collect());
        }
        // Slips that together make a misread rule are told as that rule.
        for &rule in &self.candidates.bands[0] {
            let parts = list::parts(self.truth.game.board(), rule);
            let mut rest = leader.mistakes.clone();
            rest.retain(|mistake| !parts.contains(mistake));
            if rest.len() + 1 < leader.mistakes.len() {
                self.grow_once(&self.tested(rest, answers), 0, answers, has_time);
            }
        }
        self.grow_once(leader, 0, answers, has_time);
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
        let (mut guesses, solves) = growth.best_additions(&candidates, has_time);
        self.work += solves as Work * self.truth.work_per_input;

        // A new mistake may make an old one needless.
        guesses.sort_by_key(Guess::cost);
        let fitting = guesses.iter().filter(|guess| guess.fits()).take(FITTING / 6);
        let simpler: Vec<_> = fitting.filter_map(|guess| self.simplified(guess, answers)).collect();
        guesses.extend(simpler);
        if band == 0 && !base.fits() {
            let fewer = base.mistakes.iter().map(|&mistake| without(&base.mistakes, mistake));
            let fewer = fewer.flat_map(|rest| {
                // Two mistakes may each be there only to make up for the other.
                let pairs: Vec<_> = rest.iter().map(|&other| without(&rest, other)).collect();
                pairs.into_iter().chain([rest])
            });
            let mut fewer: Vec<_> = fewer.collect();
            fewer.sort_unstable();
            fewer.dedup();
            fewer.retain(|mistakes| self.open.iter().all(|known| known.mistakes != *mistakes));
            self.work += (fewer.len() * answers.len()) as Work * self.truth.work_per_input;
            guesses.extend(fewer.into_iter().map(|mistakes| self.tested(mistakes, answers)));
        }
        self.admit(guesses);
    }

    /// Without the mistakes that it fits without, if there are any.
    fn simplified(&self, guess: &Guess, answers: &[Answer]) -> Option<Guess> {
        let mut fewer = guess.mistakes.iter().map(|&mistake| without(&guess.mistakes, mistake));
        let is_known =
            |mistakes: &Vec<Mistake>| self.fitting.iter().any(|known| known.mistakes == *mistakes);
        let simpler = fewer
            .find_map(|rest| if is_known(&rest) { None } else { self.if_fitting(rest, answers) })?;
        self.simplified(&simpler, answers).or(Some(simpler))
    }

    fn if_fitting(&self, mistakes: Vec<Mistake>, answers: &[Answer]) -> Option<Guess> {
        let game = self.truth.believing(&mistakes);
        let fits =
            answers.iter().rev().all(|answer| is_hit(game.prints(&answer.rolls), answer.got));
        fits.then(|| Guess::fitting(self.truth, mistakes, answers.len()))
    }

    fn tested(&self, mistakes: Vec<Mistake>, answers: &[Answer]) -> Guess {
        let mut guess = Guess::new(self.truth, mistakes);
        guess.update(self.truth, answers);
        guess
    }

    fn admit(&mut self, guesses: Vec<Guess>) {
        for guess in guesses {
            if guess.size() <= MOST_MISTAKES && !self.dismissed.contains(&guess.places()) {
                if guess.fits() { &mut self.fitting } else { &mut self.open }.push(guess);
            }
        }
        for list in [&mut self.open, &mut self.fitting] {
            list.sort_by(|one, other| {
                (one.cost(), &one.mistakes).cmp(&(other.cost(), &other.mistakes))
            });
            list.dedup_by(|one, other| one.mistakes == other.mistakes);
        }
        // A mistake that explains nothing more would only crowd out the guesses that differ.
        let mut kept: Vec<Guess> = Vec::new();
        for guess in std::mem::take(&mut self.open) {
            let is_padded = |better: &Guess| {
                better.unexplained == guess.unexplained
                    && better.mistakes.iter().all(|mistake| guess.mistakes.contains(mistake))
                    && !better.mistakes.is_empty()
            };
            let peers = kept.iter().filter(|better| better.size() == guess.size()).count();
            if guess.mistakes.is_empty() || (peers < OPEN && !kept.iter().any(is_padded)) {
                kept.push(guess);
            }
        }
        self.open = kept;
        self.fitting.truncate(FITTING);
    }
}
