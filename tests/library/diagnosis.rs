//! The diagnosis, with functions in place of programs.

use beliefs::Counted;
use dice_yut::diagnose::{Catalogue, Failure, Mistake, Verdict};
use dice_yut::{Board, Game, Illegal};

use crate::fail;

fn fail_with(catalogue: &Catalogue, mistakes: &[Mistake]) -> (Failure, usize) {
    fail(catalogue, |rolls| catalogue.answers(mistakes, &[rolls.into()]).unwrap()[0].unwrap_or(0))
}

fn standard() -> (Game, Catalogue) {
    (Game::standard(), Catalogue::new(&Game::standard()).unwrap())
}

#[test]
fn each_misread_rule_is_named_within_40_runs() {
    let (_, catalogue) = standard();
    for &rule in &catalogue.mistakes()[..12] {
        let (failure, runs) = fail_with(&catalogue, &[rule]);
        let named = failure.explanations[0].mistakes();
        assert!(
            matches!(named, [only] | [only, Mistake::NoPlayPrintsZero] if *only == rule),
            "{named:?}"
        );
        assert!(runs <= 40, "{rule:?} took {runs}");
    }
}

#[test]
fn slips_and_pairs_are_named() {
    let (game, catalogue) = standard();
    let at = |name| game.board().square(name).unwrap();
    for mistakes in [
        &[Mistake::WrongScore { square: at("inner-27"), score: 72 }][..],
        &[Mistake::WrongArrow { square: at("outer-20"), blue: true, to: None }],
        &[Mistake::WrongJump { square: at("inner-16"), roll: 3, to: at("outer-30") }],
        &[Mistake::SquareNotBlocking { square: at("inner-25") }],
        &[Mistake::FalseCollision { square: at("outer-16"), other: at("inner-16") }],
        &[Mistake::SquareNotShared { square: at("inner-25"), route: None }],
        &[
            Mistake::WrongScore { square: at("inner-28"), score: 26 },
            Mistake::WrongScore { square: at("inner-26"), score: 28 },
        ],
        &[Mistake::FortyNotShared, Mistake::CentreNotShared],
        &[Mistake::FinishedPieceMoves, Mistake::TwoThirtiesCollide],
    ] {
        assert_eq!(fail_with(&catalogue, mistakes).0.explanations[0].mistakes(), mistakes);
    }
}

#[test]
fn the_believed_play_is_marked_where_it_breaks_a_rule() {
    let (_, catalogue) = standard();
    let (failure, _) = fail_with(&catalogue, &[Mistake::FinishedPieceMoves]);
    let both = catalogue
        .compare(&failure.explanations[0], &failure.counterexample.rolls)
        .unwrap()
        .unwrap();
    assert_eq!((both.right.score(), both.believed.score(), both.missed), (191, 192, None));
    assert_eq!(both.broken.map(|it| (it.turn, it.instead)), Some((6, Err(Illegal::Finished))));
}

#[test]
fn a_right_program_passes_and_rules_the_mistakes_out() {
    let (game, catalogue) = standard();
    let passed = |runs| match catalogue
        .check(&mut Counted(|rolls: &[u8]| game.score(rolls).unwrap(), vec![]), runs)
    {
        Ok(Verdict::Passed(pass)) => pass,
        other => panic!("{other:?}"),
    };
    let (few, many) = (passed(3), passed(500));
    assert_eq!((few.inputs, few.complete, many.inputs, many.complete), (3, false, 500, true));
    assert!(few.ruled_out.len() < many.ruled_out.len());
    assert_eq!(many.ruled_out[..12], catalogue.mistakes()[..12]);
}

#[test]
fn an_unknown_bug_is_given_no_name() {
    let (game, catalogue) = standard();
    let (capped, _) = fail(&catalogue, |rolls| game.score(rolls).unwrap().min(230));
    assert_eq!((capped.explanations, capped.too_high), (vec![], 0));
    let (rare, _) =
        fail(&catalogue, |rolls| game.score(rolls).unwrap() + u32::from(rolls[..2] == [2, 2]));
    assert_eq!((rare.explanations, rare.too_low), (vec![], 0));
    assert_eq!(rare.counterexample.rolls, [2, 2, 1, 1, 1, 1, 1, 1, 1, 1]);
}

#[test]
fn varying_answers_are_not_blamed_on_a_rule() {
    let mut calls = 0..;
    let (failure, _) = fail(&standard().1, |_| calls.next().unwrap());
    assert_eq!((failure.also_got, failure.explanations), (Some(1), vec![]));
}

#[test]
fn another_game_has_its_own_diagnosis() {
    let catalogue = Catalogue::new(&Game::new(Board::standard(), 2, 3, 8).unwrap()).unwrap();
    assert!(!catalogue.mistakes().contains(&Mistake::ThreePieces));
    let (failure, _) = fail_with(&catalogue, &[Mistake::BlueInPassing]);
    assert_eq!(failure.explanations[0].mistakes(), [Mistake::BlueInPassing]);
}
