//! Adds one mistake to a guess, out of thousands, at a few solves for each.
//!
//! All candidates are tried on a few answers that the guess does not give. Those that come closest
//! are tried on some more, and the best of those on every answer.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::guess::{BIT, Cost, Guess, miss, with};
use crate::Answer;
use crate::Mistake::{self, *};
use crate::contrast::{Contrast, Solved};
use crate::mistake::{self, Believed, rarity};
use crate::prediction::is_hit;
use crate::probe::inputs::spread;
use crate::truth::Truth;

/// The second round has this many answers that the guess does not give, and as many that it does.
const SECOND_ROUND_EACH: usize = 6;
/// This many candidates reach the second round, and this many the final.
const KEPT_AFTER_FIRST: usize = 40;
const KEPT_AFTER_SECOND: usize = 6;
/// A round sees only some of the answers, so it charges only this part of a guess's rarity.
const ROUND_COST_PER_BIT: Cost = BIT / 2;
/// Wrong scores are worked out from this many answers.
const SCORE_SOURCES: usize = 4;
/// This many candidates are tried between two looks at the clock.
const CHUNK: usize = 512;
/// What preparing a growth is charged for each answer, which it solves up to twice.
const SETUP_SOLVES: usize = 2;

pub struct Growth<'a> {
    truth: &'a Truth,
    answers: &'a [Answer],
    base: &'a Guess,
    game: Believed,
    /// Every answer, in the order of the rounds.
    cases: Vec<Case>,
    /// How many of those make the first round.
    first_round: usize,
}

/// An answer of the program, with its input solved in the base's game.
struct Case {
    solved: Solved,
    got: i64,
}

impl Case {
    /// How much less the answer costs than with the base, in a game with this best score.
    fn gain(&self, best: Option<u32>) -> Cost {
        miss(self.solved.best.unwrap_or(0), self.got) - miss(best.unwrap_or(0), self.got)
    }
}

/// The base with one candidate, and perhaps with styles.
struct Attempt {
    mistakes: Vec<Mistake>,
    /// How much less the answers tried so far cost than with the base.
    gain: Cost,
    fits: bool,
    /// Whether its game has no play for an input on which the program scored.
    is_stuck: bool,
    solves: usize,
}

pub struct Grown {
    /// Every guess that fits, and the few that come closest.
    pub guesses: Vec<Guess>,
    /// How many inputs were solved to find them.
    pub solves: usize,
}

impl<'a> Growth<'a> {
    pub fn new(
        truth: &'a Truth,
        answers: &'a [Answer],
        base: &'a Guess,
        first_round: usize,
    ) -> Self {
        let game = base.game(truth);
        let mut cases = Vec::new();
        for index in order_of_rounds(answers, base, &game, first_round) {
            let answer = &answers[index];
            cases.push(Case { solved: Solved::new(&game, &answer.rolls), got: answer.got });
        }
        let first_round = first_round.min(base.unexplained.len());
        Self { truth, answers, base, game, cases, first_round }
    }

    pub fn best_additions(&self, candidates: &[Mistake], has_time: &dyn Fn() -> bool) -> Grown {
        let mut attempts = Vec::new();
        for chunk in candidates.chunks(CHUNK) {
            if !has_time() {
                break;
            }
            let new = chunk.par_iter().filter(|candidate| !self.base.mistakes.contains(candidate));
            attempts.par_extend(new.flat_map_iter(|&candidate| self.first_round(candidate)));
        }
        let mut solves = SETUP_SOLVES * self.cases.len();
        solves += attempts.iter().map(|attempt| attempt.solves).sum::<usize>();
        let (fitting, mut closest): (Vec<_>, Vec<_>) =
            attempts.into_iter().partition(|attempt| attempt.fits);

        self.keep_best(&mut closest, KEPT_AFTER_FIRST);
        solves += closest.len() * self.second_round_cases().len();
        closest.par_iter_mut().for_each(|attempt| self.second_round(attempt));

        self.keep_best(&mut closest, KEPT_AFTER_SECOND);
        solves += closest.len() * self.answers.len();
        let mut guesses: Vec<_> = closest
            .into_par_iter()
            .map(|attempt| Guess::tested(self.truth, attempt.mistakes, self.answers))
            .collect();

        for attempt in fitting {
            guesses.push(Guess::fitting(self.truth, attempt.mistakes, self.answers.len()));
        }
        Grown { guesses, solves }
    }

    /// These mistakes, and the base's own, with the scores that give the first round's answers.
    pub fn scores(&self, templates: &[Mistake]) -> Vec<Mistake> {
        let mut templates = templates.to_vec();
        templates.extend(self.base.mistakes.iter().copied().filter(|&own| has_score(own)));
        let sources = &self.cases[..self.first_round.min(SCORE_SOURCES)];
        let fitted = templates.par_iter().flat_map_iter(|&template| {
            sources.iter().filter_map(move |case| self.fit_score(template, case))
        });
        let mut fitted: Vec<_> = fitted.collect();
        fitted.sort_unstable();
        fitted.dedup();
        fitted
    }

    fn fit_score(&self, template: Mistake, case: &Case) -> Option<Mistake> {
        let prints =
            |mistake| self.contrast(&with(&self.base.mistakes, mistake)).best(&case.solved);
        mistake::fit_score(self.truth.game.board(), template, case.got, prints)
    }

    /// Tries a candidate, also with each style that changes what it does.
    fn first_round(&self, candidate: Mistake) -> Vec<Attempt> {
        let mut waiting = vec![with(&self.base.mistakes, candidate)];
        let mut attempts = Vec::new();
        while let Some(mistakes) = waiting.pop() {
            let contrast = self.contrast(&mistakes);
            let is_bare_candidate = attempts.is_empty();
            if is_bare_candidate {
                waiting.extend(self.with_blocking_styles(&mistakes, &contrast.believed));
            }
            let attempt = self.attempt(mistakes, &contrast);
            if attempt.is_stuck && !attempt.mistakes.contains(&StuckPlayCounts) {
                waiting.push(with(&attempt.mistakes, StuckPlayCounts));
            }
            attempts.push(attempt);
        }
        attempts
    }

    /// The mistakes with each style that changes who blocks whom in their game.
    fn with_blocking_styles(&self, mistakes: &[Mistake], game: &Believed) -> Vec<Vec<Mistake>> {
        let has = |mistake| mistakes.contains(&mistake);
        let mut styled = Vec::new();
        if game.meets_itself && !self.game.meets_itself && !has(TestsBeforeLeaving) {
            styled.push(with(mistakes, TestsBeforeLeaving));
        }
        if has(FortyNotShared) && has(CentreNotShared) && !has(ShortcutsShareForty) {
            styled.push(with(mistakes, ShortcutsShareForty));
        }
        styled
    }

    /// Tries the first round's answers, and the later ones for as long as all fit.
    fn attempt(&self, mistakes: Vec<Mistake>, contrast: &Contrast) -> Attempt {
        // Making the game takes about as long as solving it once.
        let mut attempt = Attempt { mistakes, gain: 0, fits: true, is_stuck: false, solves: 1 };
        for (nth, case) in self.cases.iter().enumerate() {
            let is_first_round = nth < self.first_round;
            if !is_first_round && !attempt.fits {
                break;
            }
            let best = contrast.best(&case.solved);
            if is_first_round {
                attempt.gain += case.gain(best);
            }
            attempt.fits &= is_hit(best.unwrap_or(0), case.got);
            attempt.is_stuck |= best.is_none() && case.got > 0;
            attempt.solves += 1;
        }
        attempt
    }

    fn second_round_cases(&self) -> &[Case] {
        let later = &self.cases[self.first_round..];
        &later[..later.len().min(2 * SECOND_ROUND_EACH)]
    }

    fn second_round(&self, attempt: &mut Attempt) {
        let contrast = self.contrast(&attempt.mistakes);
        for case in self.second_round_cases() {
            attempt.gain += case.gain(contrast.best(&case.solved));
        }
    }

    fn keep_best(&self, attempts: &mut Vec<Attempt>, count: usize) {
        attempts.retain(|attempt| attempt.gain > 0);
        attempts.sort_by_cached_key(|attempt| {
            let bits = rarity::of_all(self.truth.game.board(), &attempt.mistakes);
            Reverse(attempt.gain - Cost::from(bits) * ROUND_COST_PER_BIT)
        });
        attempts.truncate(count);
    }

    fn contrast(&self, mistakes: &[Mistake]) -> Contrast {
        Contrast::new(&self.game, self.truth.believing(mistakes))
    }
}

/// The index of every answer: those of the first round, those of the second, and then the rest.
fn order_of_rounds(
    answers: &[Answer],
    base: &Guess,
    game: &Believed,
    first_round: usize,
) -> Vec<usize> {
    let unexplained = &base.unexplained;
    let explained: Vec<_> = (0..answers.len()).filter(|at| !unexplained.contains(at)).collect();
    // Near misses and far ones are likely to lack different mistakes, so the first round has both.
    let mut by_distance = unexplained.clone();
    by_distance.sort_by_cached_key(|&at| miss(game.prints(&answers[at].rolls), answers[at].got));

    let with_repeats = spread(&by_distance, first_round)
        .chain(spread(unexplained, SECOND_ROUND_EACH))
        .chain(spread(&explained, SECOND_ROUND_EACH))
        .chain(unexplained)
        .chain(&explained);
    let mut order = Vec::new();
    for &index in with_repeats {
        if !order.contains(&index) {
            order.push(index);
        }
    }
    order
}

fn has_score(mut mistake: Mistake) -> bool {
    mistake.score_mut().is_some()
}
