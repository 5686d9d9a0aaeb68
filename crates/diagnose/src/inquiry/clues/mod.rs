//! Looks for what the answers that no mistake explains have in common.

mod features;
mod methods;

use crate::questioner::Record;
use crate::truth::Truth;
use crate::{Clue, Mistake};

/// Fewer wrong answers than this show no pattern.
const FEWEST_ANSWERS: usize = 3;

pub fn find(truth: &Truth, record: &Record, has_time: &dyn Fn() -> bool) -> Vec<Clue> {
    let wrong: Vec<_> = record.wrong().collect();
    if wrong.len() < FEWEST_ANSWERS {
        return Vec::new();
    }
    let right = truth.believing(&[]);
    if let Some(method) = methods::find(&right.game, wrong[0], &record.answers) {
        return vec![Clue::SameAs(method)];
    }

    let mut clues = Vec::new();
    let unblocked = truth.believing(&[Mistake::NoBlocking]);
    let impossible =
        wrong.iter().filter(|answer| answer.got > unblocked.prints(&answer.rolls).into()).count();
    if impossible > 0 {
        clues.push(Clue::AboveEveryPlay { answers: impossible });
    }
    for too_high in [false, true] {
        clues.extend(features::shared(truth, record, too_high, has_time));
    }
    clues
}
