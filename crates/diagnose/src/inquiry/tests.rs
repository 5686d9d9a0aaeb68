use yut_game::Game;

use super::cross_check::passes_a_judge;
use super::growth::Growth;
use super::guess::{miss, with};
use super::questions::{Doubt, Pool};
use super::*;
use crate::Mistake::{self, *};
use crate::{Answer, Catalogue};

fn catalogue() -> Catalogue {
    Catalogue::new(&Game::standard()).unwrap()
}

/// What a program with these mistakes answers to the first probes.
fn record(catalogue: &Catalogue, mistakes: &[Mistake], count: usize) -> Record {
    let truth = &catalogue.truth;
    let mut record = Record::default();
    let game = truth.believing(mistakes);
    for rolls in catalogue.probes().inputs.into_iter().take(count) {
        let expected = truth.answer(&rolls).unwrap();
        let got = game.prints(&rolls).into();
        record.push(Answer { rolls, expected, got }, Purpose::Unaimed);
    }
    record
}

#[test]
fn a_near_miss_costs_less_than_a_far_one_and_no_play_may_print_anything_below_one() {
    assert_eq!([miss(200, 200), miss(0, -1)], [0, 0]);
    assert!(0 < miss(200, 201) && miss(200, 201) < miss(200, 240));
}

#[test]
fn a_slip_replaces_another_value_in_its_place() {
    let square = Game::standard().board().square("inner-25").unwrap();
    let [old, new] = [15, 26].map(|score| WrongScore { square, score });
    assert_eq!(with(&[NoBlocking, old], new), [NoBlocking, new]);
}

#[test]
fn growth_finds_the_mistake_that_a_guess_lacks() {
    let catalogue = catalogue();
    let truth = &catalogue.truth;
    let record = record(&catalogue, &[BlueInPassing, NoBlocking], 20);
    let base = Guess::tested(truth, vec![BlueInPassing], &record.answers);
    let growth = Growth::new(truth, &record.answers, &base, 8);
    let found = growth.best_additions(&catalogue.mistakes()[..12], &|| true).guesses;
    let fitting: Vec<_> =
        found.iter().filter(|guess| guess.fits()).map(|guess| &guess.mistakes).collect();
    assert_eq!(fitting, [&[BlueInPassing, NoBlocking]]);
}

#[test]
fn a_confirming_question_predicts_a_wrong_answer_even_of_a_rare_mistake() {
    let truth = &catalogue().truth;
    let guess = Guess::new(truth, vec![FinishedPieceMoves]);
    let doubts = [Doubt::confirming(&guess, FinishedPieceMoves, 2)];
    let mut pool = Pool::new(truth, &[]);
    let questions = pool.settle(&guess, &doubts, &Record::default(), &|| true).questions;
    assert_eq!(questions.len(), 2);
    assert!(questions.iter().all(|question| question.anticipated > truth.answer(&question.rolls)));
}

#[test]
fn a_common_mistake_passes_no_judge_however_slow_the_game() {
    let mut truth = catalogue().truth;
    assert!(passes_a_judge(&truth, &Guess::new(&truth, vec![FinishedPieceMoves])));
    truth.work_per_input = 1_000_000;
    assert!(!passes_a_judge(&truth, &Guess::new(&truth, vec![NoBlocking])));
}
