//! What the mistakes do, and the proof that the probes expose them.

use dice_yut::diagnose::{Catalogue, Mistake};
use dice_yut::{Board, Game, Square};
use rayon::prelude::*;

use crate::rolls;

#[test]
fn misread_rules_have_their_reference_counts() {
    let catalogue = Catalogue::new(&Game::standard()).unwrap();
    let reference = [
        ("finished-piece-moves", 127, "5511111443", 191, 192),
        ("finish-blocks", 251, "5515555533", 179, 178),
        ("three-pieces", 14_726, "1113544455", 166, 164),
        ("five-pieces", 2, "5445555554", 177, 185),
        ("same-score-collides", 267_169, "1111111445", 123, 120),
        ("two-30s-collide", 124_373, "1111255542", 164, 160),
        ("40-not-shared", 1_207_119, "1113255545", 168, 180),
        ("centre-not-shared", 178_304, "1111213455", 133, 136),
        ("inner-30-is-blue", 6_335_145, "1111111121", 143, 136),
        ("blue-in-passing", 9_258_116, "1111111245", 116, 117),
        ("40-is-finish", 8_235_929, "1111111113", 143, 115),
        ("no-blocking", 3_208_649, "1111111254", 116, 119),
    ];
    for (&mistake, (id, wrong, digits, expected, got)) in catalogue.mistakes().iter().zip(reference)
    {
        let impact = catalogue.impact(mistake).unwrap();
        let example = impact.example.unwrap();
        assert_eq!((mistake.id(), impact.wrong_inputs), (id, wrong));
        assert_eq!(
            (&example.rolls, example.expected, example.got),
            (&rolls(digits), expected, got)
        );
        assert!(catalogue.why(&example.rolls, got).unwrap().contains(&mistake));
    }
}

#[test]
fn fifteen_scores_too_high_by_one_pass_the_samples() {
    let game = Game::standard();
    let catalogue = Catalogue::new(&game).unwrap();
    let passes = |&&mistake: &&Mistake| {
        matches!(mistake, Mistake::WrongScore { square, score } if score > game.board().score(square))
            && !catalogue.exposes(mistake, &catalogue.samples()).unwrap().contains(&true)
    };
    assert_eq!(catalogue.mistakes().iter().filter(passes).count(), 15);
}

#[test]
fn a_game_that_ends_early_is_exposed_where_its_answer_differs() {
    let game = Game::new(Board::standard(), 2, 5, 12).unwrap();
    let catalogue = Catalogue::new(&game).unwrap();
    let inputs = ["555555555555", "545554553512", "354545455512", "512345532411"].map(rolls);
    assert!(game.solve(&inputs[0]).unwrap().moves().len() < game.turns());
    let right = catalogue.answers(&[], &inputs).unwrap();
    for &mistake in catalogue.mistakes() {
        let answers = catalogue.answers(&[mistake], &inputs).unwrap();
        let differs: Vec<_> = answers.iter().zip(&right).map(|(got, right)| got != right).collect();
        assert_eq!(catalogue.exposes(mistake, &inputs), Ok(differs), "{mistake:?}");
    }
}

#[test]
fn probes_catch_98_percent_where_tables_are_too_large() {
    let catalogue = Catalogue::new(&Game::new(Board::standard(), 4, 6, 10).unwrap()).unwrap();
    let catches = catalogue.catches(&catalogue.probes().inputs, 1, |_| {}).unwrap();
    let caught = catches.iter().filter(|inputs| !inputs.is_empty()).count();
    assert!(100 * caught >= 98 * catches.len(), "{caught} of {}", catches.len());
}

#[test]
fn every_mistake_is_exposed_by_a_probe_or_changes_no_answer() {
    let game = Game::standard();
    let catalogue = Catalogue::new(&game).unwrap();
    let probes = catalogue.probes().inputs;
    assert!(probes.len() <= 200);
    let hidden = |&mistake: &Mistake| {
        !probes.chunks(10).any(|some| catalogue.exposes(mistake, some).unwrap().contains(&true))
    };
    let hidden: Vec<_> = catalogue.mistakes().par_iter().copied().filter(hidden).collect();
    for &mistake in &hidden {
        assert_eq!(catalogue.impact(mistake).unwrap().wrong_inputs, 0, "{mistake:?}");
    }
    let square = game.board().square("inner-22").unwrap();
    assert!(hidden.contains(&Mistake::SquareNotBlocking { square }));
}

#[test]
fn a_wrong_jump_from_start_does_not_move_the_piece_that_skips_rolls() {
    let catalogue = Catalogue::new(&Game::standard()).unwrap();
    let jump = Mistake::WrongJump { square: Square::START, roll: 1, to: Square::FINISH };
    let mistakes = [Mistake::RollMaySkip, Mistake::ExactFinishBlocks, jump];
    // With ones alone, a piece can only jump to finish, which scores nothing.
    assert_eq!(catalogue.answers(&mistakes, &[vec![1; 10]]), Ok(vec![Some(0)]));
}
