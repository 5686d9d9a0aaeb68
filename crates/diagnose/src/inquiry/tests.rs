use yut_game::Game;

use super::confirmation::{Support, passes_a_judge};
use super::growth::Growth;
use super::guess::{miss, with};
use super::questioner::Record;
use super::questions::{Doubt, Pool};
use super::*;
use crate::Mistake::{self, *};
use crate::{Answer, Catalogue};

fn catalogue() -> Catalogue {
    Catalogue::new(&Game::standard()).unwrap()
}

/// What a program with these mistakes answers to the first probes.
fn record(catalogue: &Catalogue, mistakes: &[Mistake], count: usize) -> Record {
    let (truth, mut record) = (&catalogue.truth, Record::default());
    let game = truth.believing(mistakes);
    for rolls in catalogue.probes().inputs.into_iter().take(count) {
        let (expected, got) = (truth.answer(&rolls).unwrap(), game.prints(&rolls).into());
        record.answers.push(Answer { rolls, expected, got });
        record.purposes.push(Purpose::Unaimed);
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
    let (truth, record) = (&catalogue.truth, record(&catalogue, &[BlueInPassing, NoBlocking], 20));
    let mut base = Guess::new(truth, vec![BlueInPassing]);
    base.update(truth, &record.answers);
    let (found, _) = Growth::new(truth, &record.answers, &base, 8)
        .best_additions(&catalogue.mistakes()[..12], &|| true);
    let fitting: Vec<_> =
        found.iter().filter(|guess| guess.fits()).map(|guess| &guess.mistakes).collect();
    assert_eq!(fitting, [&[BlueInPassing, NoBlocking]]);
}

#[test]
fn only_answers_that_were_foretold_count_as_predictions() {
    let catalogue = catalogue();
    let (truth, mut record) = (&catalogue.truth, record(&catalogue, &[NoBlocking], 20));
    let (guess, answers) = (Guess::new(truth, vec![NoBlocking]), record.wrong().count());
    assert_eq!(Support::of(truth, &guess, NoBlocking, &record), Support { answers, predicted: 0 });
    record.purposes.fill(Purpose::Prediction(guess.places()));
    assert_eq!(
        Support::of(truth, &guess, NoBlocking, &record),
        Support { answers, predicted: answers }
    );
}

#[test]
fn a_confirming_question_predicts_a_wrong_answer_even_of_a_rare_mistake() {
    let truth = &catalogue().truth;
    let guess = Guess::new(truth, vec![FinishedPieceMoves]);
    let doubts = [Doubt::confirming(&guess, FinishedPieceMoves, 2)];
    let (questions, _) =
        Pool::new(truth, &[]).settle(&guess, &doubts, &Record::default(), &|| true);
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
