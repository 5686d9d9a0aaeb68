//! Puts what an inquiry has found into a [`Failure`].

use super::guess::Guess;
use crate::mistake::{Believed, rarity};
use crate::probe::inputs::{Mix, Seed, streaks};
use crate::questioner::Record;
use crate::truth::{Truth, Work};
use crate::{Answer, Explanation, Failure, Mistake};

/// An alternative is told only if it is at most this much rarer than the explanation.
const ALTERNATIVE_MARGIN: rarity::Bits = 4;
const MOST_ALTERNATIVES: usize = 3;
/// A program is called constant only after this many answers, as two may be equal by chance.
const FEWEST_CONSTANT_ANSWERS: usize = 3;
/// The most random inputs, and the most work, spent on finding an input that has no play.
const MOST_STUCK_TRIES: Work = 200;
const STUCK_WORK: Work = 200_000;

/// What is known with these explanations, of which the first is for `named`.
pub fn failure(record: &Record, named: &Guess, explanations: Vec<Explanation>) -> Failure {
    // An answer that the mistakes explain and have a play for lets the report show both plays.
    let is_preferred = |index: usize, answer: &Answer| {
        explanations.is_empty() || (!named.unexplained.contains(&index) && answer.got > 0)
    };
    let wrong = record.answers.iter().enumerate().filter(|(_, answer)| answer.is_wrong());
    let (_, simplest) = wrong
        .min_by_key(|&(index, answer)| (!is_preferred(index, answer), &answer.rolls))
        .expect("an answer was wrong");
    let too_high = record.wrong().filter(|answer| answer.is_too_high()).count();
    Failure {
        counterexample: simplest.into(),
        also_got: None,
        is_constant: record.is_constant() && record.answers.len() >= FEWEST_CONSTANT_ANSWERS,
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
    let rolls = &record.answers[0].rolls;
    let mut told = vec![leader];
    for rival in fitting.iter().filter(|rival| rival.rarity <= leader.rarity + ALTERNATIVE_MARGIN) {
        if told.len() > MOST_ALTERNATIVES {
            break;
        }
        let is_repeat = told.iter().any(|known| {
            known.places() == rival.places()
                || rival.extends(known)
                || is_same_game(&known.game(truth), &rival.game(truth), rolls)
        });
        if !is_repeat {
            told.push(rival);
        }
    }
    told.into_iter().map(|guess| explanation(truth, record, guess, fitting)).collect()
}

/// Whether two games have the same pieces and moves, and read this input alike.
fn is_same_game(one: &Believed, other: &Believed, rolls: &[u8]) -> bool {
    one.read(rolls) == other.read(rolls)
        && one.game.pieces() == other.game.pieces()
        && one.game.moves.steps == other.game.moves.steps
        && one.game.moves.fallbacks == other.game.moves.fallbacks
}

pub fn explanation(
    truth: &Truth,
    record: &Record,
    guess: &Guess,
    fitting: &[Guess],
) -> Explanation {
    let mut mistakes = guess.mistakes.clone();
    mistakes.sort_by_key(|&mistake| (mistake.is_style(), mistake.rarity(truth.game.board())));

    let game = guess.game(truth);
    let mut stuck = record.answers.iter().filter(|answer| game.best(&answer.rolls).is_none());
    if stuck.all(|answer| answer.got == 0) && may_get_stuck(truth, &game) {
        mistakes.push(Mistake::NoPlayPrintsZero);
    }

    // A twin has its mistakes in the same places, but may have other wrong values there.
    let twins: Vec<_> = fitting.iter().filter(|other| other.places() == guess.places()).collect();
    let is_vague = |mistake: &Mistake| twins.iter().any(|twin| !twin.mistakes.contains(mistake));
    let vague = guess.named().filter(is_vague).collect();
    Explanation { mistakes, vague, unexplained: guess.unexplained.len() }
}

/// Pieces jam when they crowd, or when too many must finish, so the streaks are tried first.
fn may_get_stuck(truth: &Truth, game: &Believed) -> bool {
    let tries = MOST_STUCK_TRIES.min(STUCK_WORK / truth.work_per_input);
    let random = Mix::new(&truth.game, Seed::Pool).take(tries as usize);
    streaks(&truth.game).chain(random).any(|rolls| game.best(&rolls).is_none())
}
