//! Puts what an inquiry has found into a [`Failure`].

use super::guess::Guess;
use super::questioner::Record;
use crate::mistake::rarity;
use crate::probe::inputs::{Mix, Seed, streaks};
use crate::truth::Truth;
use crate::{Answer, Explanation, Failure, Mistake};

/// An alternative is told if it is at most this much rarer than the explanation, and at most so many are.
const ALTERNATIVE_MARGIN: rarity::Bits = 4;
const MOST_ALTERNATIVES: usize = 3;

/// What is known with these explanations, of which the first is for `named`.
pub fn failure(record: &Record, named: &Guess, explanations: Vec<Explanation>) -> Failure {
    let answers = record.answers.iter().enumerate();
    let wrong = answers.filter(|(_, answer)| answer.is_wrong());
    // The simplest that the mistakes explain and have a play for, so that both plays can be shown.
    let rank = |&(index, answer): &(usize, &Answer)| {
        let is_shown =
            explanations.is_empty() || (!named.unexplained.contains(&index) && answer.got > 0);
        (!is_shown, answer.rolls.clone())
    };
    let (_, simplest) = wrong.min_by_key(rank).expect("an answer was wrong");
    let too_high = record.wrong().filter(|answer| answer.got > i64::from(answer.expected)).count();
    Failure {
        counterexample: simplest.into(),
        also_got: None,
        is_constant: record.is_constant() && record.answers.len() > 2,
        too_high,
        too_low: record.wrong().count() - too_high,
        explanations,
        lead: None,
        clues: Vec::new(),
        answers: record.answers.clone(),
        out_of_time: false,
        is_final: false,
    }
}

/// The leader, and the guesses in other places that are about as likely and fit as well.
pub fn explanations(
    truth: &Truth,
    record: &Record,
    leader: &Guess,
    fitting: &[Guess],
) -> Vec<Explanation> {
    let moves = |guess: &Guess| {
        let believed = guess.game(truth);
        let rolls = believed.read(&record.answers[0].rolls).into_owned();
        (rolls, believed.game.pieces(), believed.game.moves.steps, believed.game.moves.fallbacks)
    };
    let mut told = vec![leader];
    for rival in fitting.iter().filter(|rival| rival.rarity <= leader.rarity + ALTERNATIVE_MARGIN) {
        let is_same = |known: &&Guess| {
            known.places() == rival.places() || rival.extends(known) || moves(known) == moves(rival)
        };
        if told.len() <= MOST_ALTERNATIVES && !told.iter().any(is_same) {
            told.push(rival);
        }
    }
    told.into_iter().map(|guess| explanation(truth, record, guess, fitting)).collect()
}

pub fn explanation(
    truth: &Truth,
    record: &Record,
    guess: &Guess,
    fitting: &[Guess],
) -> Explanation {
    let twins: Vec<_> = fitting.iter().filter(|other| other.places() == guess.places()).collect();
    let is_vague = |mistake: &Mistake| twins.iter().any(|twin| !twin.mistakes.contains(mistake));
    let mut mistakes = guess.mistakes.clone();
    mistakes.sort_by_key(|&mistake| (mistake.is_style(), mistake.rarity(truth.game.board())));

    let game = guess.game(truth);
    let mut stuck = record.answers.iter().filter(|answer| game.best(&answer.rolls).is_none());
    if stuck.all(|answer| answer.got == 0) && may_get_stuck(truth, guess) {
        mistakes.push(Mistake::NoPlayPrintsZero);
    }
    let vague = guess.named().filter(is_vague).collect();
    Explanation { mistakes, vague, unexplained: guess.unexplained.len() }
}

/// Pieces jam when they crowd, or when too many must finish.
fn may_get_stuck(truth: &Truth, guess: &Guess) -> bool {
    const TRIES: usize = 200;
    let game = guess.game(truth);
    let tries = TRIES.min(TRIES * 1000 / truth.work_per_input as usize);
    let mut inputs = streaks(&truth.game).chain(Mix::new(&truth.game, Seed::Pool).take(tries));
    inputs.any(|rolls| game.best(&rolls).is_none())
}
