//! Adds one mistake to a guess, out of thousands, at a few solves for each.
//!
//! All candidates are tried on a few answers that the guess does not give. Those that come closest
//! are tried on some more, and the best of those on every answer.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::guess::{BIT, Cost, Guess, is_hit, miss, with};
use crate::Answer;
use crate::Mistake::{self, *};
use crate::contrast::{Contrast, Solved};
use crate::mistake::{self, Believed, rarity};
use crate::probe::inputs::spread;
use crate::truth::Truth;

/// The answers of the second round: unexplained, then explained.
const SECOND_ROUND: [usize; 2] = [6, 6];
/// The candidates that reach the second round, and the final.
const KEPT_AFTER_FIRST: usize = 40;
const KEPT_AFTER_SECOND: usize = 6;
/// The answers that wrong scores are worked out from.
const SCORE_SOURCES: usize = 4;
/// Candidates tried between two looks at the clock.
const CHUNK: usize = 512;

pub struct Growth<'a> {
    truth: &'a Truth,
    answers: &'a [Answer],
    base: &'a Guess,
    game: Believed,
    /// Every answer, solved in the base's game, in the order of the rounds.
    solved: Vec<(Solved, i64)>,
    first_round: usize,
}

struct Attempt {
    mistakes: Vec<Mistake>,
    /// How much less the answers tried so far cost than with the base.
    gain: Cost,
    fits: bool,
    solves: usize,
}

impl<'a> Growth<'a> {
    pub fn new(
        truth: &'a Truth,
        answers: &'a [Answer],
        base: &'a Guess,
        first_round: usize,
    ) -> Self {
        let explained: Vec<_> =
            (0..answers.len()).filter(|at| !base.unexplained.contains(at)).collect();
        // Near misses and far ones are likely to lack different mistakes.
        let game = base.game(truth);
        let mut nearest = base.unexplained.clone();
        nearest.sort_by_cached_key(|&at| miss(game.prints(&answers[at].rolls), answers[at].got));
        let rounds = spread(&nearest, first_round)
            .chain(spread(&base.unexplained, SECOND_ROUND[0]))
            .chain(spread(&explained, SECOND_ROUND[1]));
        let mut order = Vec::new();
        for &index in rounds.chain(&base.unexplained).chain(&explained) {
            if !order.contains(&index) {
                order.push(index);
            }
        }
        let solve = |index: usize| (Solved::new(&game, &answers[index].rolls), answers[index].got);
        let (solved, first_round) =
            (order.into_iter().map(solve).collect(), nearest.len().min(first_round));
        Self { truth, answers, base, game, solved, first_round }
    }

    /// Every guess that fits and the few that come closest, and the solves that it took.
    pub fn best_additions(
        &self,
        candidates: &[Mistake],
        has_time: &dyn Fn() -> bool,
    ) -> (Vec<Guess>, usize) {
        let mut attempts = Vec::new();
        for chunk in candidates.chunks(CHUNK).take_while(|_| has_time()) {
            let new = chunk.par_iter().filter(|candidate| !self.base.mistakes.contains(candidate));
            attempts.par_extend(new.flat_map_iter(|&candidate| self.first_round(candidate)));
        }
        let mut solves =
            attempts.iter().map(|attempt| attempt.solves).sum::<usize>() + 2 * self.solved.len();
        let (fitting, mut attempts): (Vec<_>, Vec<_>) =
            attempts.into_iter().partition(|attempt| attempt.fits);

        let second_round =
            self.solved.iter().skip(self.first_round).take(SECOND_ROUND.iter().sum());
        self.keep_best(&mut attempts, KEPT_AFTER_FIRST);
        solves += attempts.len() * second_round.len();
        attempts.par_iter_mut().for_each(|attempt| {
            let contrast = self.contrast(&attempt.mistakes);
            attempt.gain +=
                second_round.clone().map(|answer| gain(&contrast, answer).0).sum::<Cost>();
        });
        self.keep_best(&mut attempts, KEPT_AFTER_SECOND);
        solves += attempts.len() * self.answers.len();

        let tested = |attempt: Attempt| {
            let mut guess = Guess::new(self.truth, attempt.mistakes);
            guess.update(self.truth, self.answers);
            guess
        };
        let mut guesses: Vec<_> = attempts.into_par_iter().map(tested).collect();
        let fit =
            |attempt: Attempt| Guess::fitting(self.truth, attempt.mistakes, self.answers.len());
        guesses.extend(fitting.into_iter().map(fit));
        (guesses, solves)
    }

    /// These mistakes with the scores that give the first round's answers.
    pub fn scores(&self, templates: &[Mistake]) -> Vec<Mistake> {
        let own = self.base.mistakes.iter().copied().filter(|&(mut own)| own.score_mut().is_some());
        let templates: Vec<_> = templates.iter().copied().chain(own).collect();
        let fitted = templates.par_iter().flat_map_iter(|&template| {
            self.solved[..self.first_round].iter().take(SCORE_SOURCES).filter_map(
                move |(solved, got)| {
                    let prints =
                        |mistake| self.contrast(&with(&self.base.mistakes, mistake)).best(solved);
                    mistake::fit_score(self.truth.game.board(), template, *got, prints)
                },
            )
        });
        let mut fitted: Vec<_> = fitted.collect();
        fitted.sort_unstable();
        fitted.dedup();
        fitted
    }

    /// The candidate, also with each style that changes what it does.
    fn first_round(&self, candidate: Mistake) -> Vec<Attempt> {
        let (mut waiting, mut attempts) = (vec![with(&self.base.mistakes, candidate)], Vec::new());
        while let Some(mistakes) = waiting.pop() {
            let contrast = self.contrast(&mistakes);
            let lacks = |style| !mistakes.contains(&style);
            // These two styles are added only to the bare candidate.
            if contrast.believed.meets_itself && !self.game.meets_itself && attempts.is_empty() {
                waiting
                    .extend(lacks(TestsBeforeLeaving).then(|| with(&mistakes, TestsBeforeLeaving)));
            }
            if !lacks(FortyNotShared) && !lacks(CentreNotShared) && attempts.is_empty() {
                waiting.extend(
                    lacks(ShortcutsShareForty).then(|| with(&mistakes, ShortcutsShareForty)),
                );
            }
            // Making the game takes about as long as solving it once.
            let (mut total, mut fits, mut is_stuck, mut solves) = (0, true, false, 1);
            for (nth, answer) in self.solved.iter().enumerate() {
                if nth >= self.first_round && !fits {
                    break;
                }
                let (gain, best) = gain(&contrast, answer);
                total += if nth < self.first_round { gain } else { 0 };
                fits &= is_hit(best.unwrap_or(0), answer.1);
                is_stuck |= best.is_none() && answer.1 > 0;
                solves += 1;
            }
            if is_stuck && lacks(StuckPlayCounts) {
                waiting.push(with(&mistakes, StuckPlayCounts));
            }
            attempts.push(Attempt { mistakes, gain: total, fits, solves });
        }
        attempts
    }

    fn keep_best(&self, attempts: &mut Vec<Attempt>, count: usize) {
        let rarity = |attempt: &Attempt| rarity::of_all(self.truth.game.board(), &attempt.mistakes);
        attempts.retain(|attempt| attempt.gain > 0);
        attempts.sort_by_cached_key(|attempt| {
            Reverse(attempt.gain - Cost::from(rarity(attempt)) * BIT / 2)
        });
        attempts.truncate(count);
    }

    fn contrast(&self, mistakes: &[Mistake]) -> Contrast {
        Contrast::new(&self.game, self.truth.believing(mistakes))
    }
}

/// How much less one answer costs than with the base, and the best score that is predicted.
fn gain(contrast: &Contrast, (solved, got): &(Solved, i64)) -> (Cost, Option<u32>) {
    let best = contrast.best(solved);
    (miss(solved.best.unwrap_or(0), *got) - miss(best.unwrap_or(0), *got), best)
}
