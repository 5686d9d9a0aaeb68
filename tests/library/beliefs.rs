//! The diagnosis on programs that share no code with the catalogue.

use std::convert::Infallible;

use beliefs::{Learner, Tables};
use dice_yut::Game;
use dice_yut::diagnose::*;

use crate::{fail, rolls};

fn catalogue() -> Catalogue {
    Catalogue::new(&Game::standard()).unwrap()
}

fn answer(catalogue: &Catalogue, mistakes: &[Mistake], rolls: &[u8]) -> u32 {
    catalogue.answers(mistakes, &[rolls.into()]).unwrap()[0].unwrap_or(0)
}

/// Answers for so many runs, and keeps the mistakes that it is told, with the runs until then.
struct Hurried<F> {
    function: F,
    runs: usize,
    most: usize,
    told: Vec<(usize, Vec<Mistake>)>,
}

impl<F: Fn(&[u8]) -> u32> Examinee for Hurried<F> {
    type Fault = Infallible;

    async fn ask(&mut self, questions: &[Question]) -> Result<Vec<i64>, Infallible> {
        let mut answers = Vec::new();
        for question in questions.iter().take(self.most - self.runs) {
            answers.push((self.function)(&question.rolls).into());
            self.runs += 1;
            if question.is_surprised_by(answers[answers.len() - 1]) {
                break;
            }
        }
        Ok(answers)
    }

    fn has_time(&self) -> bool {
        self.runs < self.most
    }

    fn notice(&mut self, stage: Stage) {
        if let Stage::Known(failure) = stage {
            let named = failure.explanations.first().map(|named| named.mistakes().to_vec());
            self.told.extend(named.map(|mistakes| (self.runs, mistakes)));
        }
    }
}

fn examine(
    catalogue: &Catalogue,
    mistakes: &[Mistake],
    most: usize,
) -> (Failure, Vec<(usize, Vec<Mistake>)>) {
    let function = |rolls: &[u8]| answer(catalogue, mistakes, rolls);
    let mut examinee = Hurried { function, runs: 0, most, told: Vec::new() };
    let Ok(Verdict::Failed(failure)) = pollster::block_on(catalogue.examine(&mut examinee, 500))
    else {
        panic!("it passed")
    };
    (failure, examinee.told)
}

#[test]
fn the_beliefs_that_were_seen_fail_early() {
    let (game, probes) = (Game::standard(), catalogue().probes().inputs);
    for seen in beliefs::seen() {
        assert_eq!(seen.learner.solve(&rolls(seen.rolls)), seen.prints, "{}", seen.belief);
        let is_wrong = |rolls: &Vec<u8>| game.score(rolls) != Ok(seen.learner.solve(rolls));
        assert!(probes[..10].iter().any(is_wrong), "{}", seen.belief);
    }
    assert!(probes[..10].contains(&vec![5; 10]));
}

#[test]
fn the_beliefs_that_were_seen_are_named() {
    let catalogue = catalogue();
    for seen in beliefs::seen() {
        let (failure, _) = fail(&catalogue, |rolls| seen.learner.solve(rolls));
        let named = failure.explanations.first().expect(seen.belief);
        let printed = catalogue.answers(named.mistakes(), &[rolls(seen.rolls)]).unwrap();
        assert_eq!(printed, [Some(seen.prints)], "{}: {named:?}", seen.belief);
        assert_eq!(seen.learner.disagreements(&catalogue, Some(named), 200), 0, "{}", seen.belief);
    }
}

#[test]
fn three_mistakes_of_different_kinds_are_named_together() {
    let (catalogue, (learner, notes)) = (catalogue(), beliefs::mix(2, 3));
    let (failure, _) = fail(&catalogue, |rolls| learner.solve(rolls));
    assert_eq!(
        learner.disagreements(&catalogue, failure.explanations.first(), 100),
        0,
        "{notes:?}"
    );
}

#[test]
fn one_slip_is_not_told_as_two_mistakes_that_imitate_it() {
    let (game, catalogue) = (Game::standard(), catalogue());
    let square = game.board().square("inner-35").unwrap();
    let slip = [Mistake::WrongArrow { square, blue: false, to: Some(dice_yut::Square::FINISH) }];
    let (failure, _) = fail(&catalogue, |rolls| answer(&catalogue, &slip, rolls));
    assert!(failure.explanations[0].mistakes().starts_with(&slip), "{:?}", failure.explanations);
}

#[test]
fn common_mistakes_are_told_within_twelve_runs_each() {
    use Mistake::*;
    let catalogue = catalogue();
    for mistakes in [
        &[BlockedUsesRoll][..],
        &[FortyNotShared],
        &[CentreNotShared],
        &[FortyNotShared, CentreNotShared],
        &[SameScoreCollides],
        &[TwoThirtiesCollide],
        &[InnerThirtyIsBlue],
        &[BlueInPassing],
        &[FortyIsFinish],
        &[NoBlocking],
        &[FinishRefused { reach: Reach::Exact }],
        &[FinishRefused { reach: Reach::FromLast }],
    ] {
        let (failure, _) = examine(&catalogue, mistakes, 12 * mistakes.len());
        let named = failure.explanations.first().map(|first| first.mistakes());
        assert!(named.is_some_and(|named| named.starts_with(mistakes)), "{mistakes:?}: {named:?}");
    }
}

#[test]
fn a_rare_mistake_is_told_early_and_does_not_end_the_search() {
    let catalogue = catalogue();
    let probes = catalogue.probes().inputs;
    let shows_late = |&slip: &Mistake| {
        matches!(slip, Mistake::WrongJump { .. })
            && catalogue.exposes(slip, &probes[..50]).unwrap().iter().position(|&shown| shown)
                > Some(40)
    };
    let slip = catalogue.mistakes().iter().copied().find(shows_late).unwrap();
    let (failure, told) = examine(&catalogue, &[Mistake::FinishedPieceMoves, slip], 500);
    assert!(told[0].0 <= 12 && told[0].1 == [Mistake::FinishedPieceMoves], "{told:?}");
    let named: Vec<_> =
        failure.explanations[0].mistakes().iter().map(|named| named.square()).collect();
    assert_eq!(named, [None, slip.square()]);
}

#[test]
fn what_is_not_confirmed_in_time_is_only_a_lead() {
    let catalogue = catalogue();
    let mut leads = 0;
    for most in 1..=12 {
        let (failure, _) = examine(&catalogue, &[Mistake::BlueInPassing], most);
        let wrong = failure.too_high + failure.too_low;
        assert!(
            failure
                .explanations
                .iter()
                .all(|named| named.mistakes() == [Mistake::BlueInPassing] && wrong > 2)
        );
        assert!(failure.lead.is_none() || failure.out_of_time);
        leads += usize::from(failure.lead.is_some());
    }
    assert!(leads > 0);
}

#[test]
fn nothing_is_named_while_answers_remain_unexplained() {
    let catalogue = catalogue();
    let function = |rolls: &[u8]| {
        let noise = rolls.iter().map(|&roll| u32::from(roll)).sum::<u32>() % 7 == 0;
        answer(&catalogue, &[Mistake::InnerThirtyIsBlue], rolls)
            - u32::from(noise) * u32::from(rolls[0])
    };
    let (failure, _) = fail(&catalogue, function);
    assert_eq!((failure.explanations, failure.lead), (vec![], None));
}

#[test]
fn a_common_mistake_hides_no_other_and_is_not_told_in_pieces() {
    use Mistake::*;
    let catalogue = catalogue();
    let unshared = |name| SquareNotShared {
        square: catalogue.game().board().square(name).unwrap(),
        route: None,
    };
    let squares =
        [FortyNotShared, unshared("inner-25"), unshared("inner-30"), unshared("inner-35")];
    for (has, told) in [
        (&[ThreePieces, CentreNotShared][..], ["three-pieces", "centre-not-shared"]),
        (&squares, ["40-not-shared", "centre-not-shared"]),
    ] {
        let (failure, _) = fail(&catalogue, |rolls| answer(&catalogue, has, rolls));
        let mut named = failure.explanations[0].mistakes().to_vec();
        named.retain(|mistake| mistake.kind() != dice_yut::diagnose::Kind::Style);
        named.sort();
        assert_eq!(named.iter().map(|mistake| mistake.id()).collect::<Vec<_>>(), told);
    }
}

#[test]
fn bugs_that_are_no_game_get_clues() {
    let (game, catalogue) = (Game::standard(), catalogue());
    let clues = |function: &dyn Fn(&[u8]) -> u32| {
        let (failure, _) = fail(&catalogue, function);
        assert_eq!(failure.explanations, []);
        failure.clues
    };
    let mut learner = Learner::with_lists();
    learner.turns = 0..7;
    assert_eq!(clues(&|rolls| learner.solve(rolls)), [Clue::SameAs(Shortcoming::AfterTurns(7))]);
    assert_eq!(
        clues(&|rolls| game.score(rolls).unwrap() + 3),
        [Clue::SameAs(Shortcoming::Offset(3))]
    );

    let square = game.board().square("outer-34").unwrap();
    let avoids =
        |rolls: &[u8]| answer(&catalogue, &[Mistake::WrongScore { square, score: 0 }], rolls);
    let found = clues(&|rolls| {
        let right = game.score(rolls).unwrap();
        if avoids(rolls) < right { right / 2 } else { right }
    });
    let is_it = |clue: &Clue| matches!(clue, Clue::Shared { feature, too_high: false, .. } if *feature == Feature::StopsOn(square));
    assert!(found.iter().any(is_it), "{found:?}");
}

#[test]
#[ignore = "takes half a minute"]
fn every_misread_rule_is_named_by_its_answers() {
    let catalogue = catalogue();
    let probes = catalogue.probes().inputs;
    // One piece seldom lasts ten turns, so that program prints little but 0.
    let shows = |&&rule: &&Mistake| {
        rule != Mistake::OnePiece && catalogue.exposes(rule, &probes).unwrap().contains(&true)
    };
    for &rule in catalogue.mistakes().iter().filter(|mistake| mistake.is_rule()).filter(shows) {
        let (failure, _) = fail(&catalogue, |rolls| answer(&catalogue, &[rule], rolls));
        let mut named = failure.explanations.iter().map(Explanation::mistakes);
        assert!(
            named.any(|mistakes| mistakes.contains(&rule)),
            "{rule:?}: {:?}",
            failure.explanations
        );
    }
}

#[test]
#[ignore = "takes half a minute"]
fn each_spoilt_arrow_is_named_in_a_program_that_tests_before_leaving() {
    let (game, catalogue) = (Game::standard(), catalogue());
    // The program numbers the ring, then finish, then the shortcuts.
    let mut squares: Vec<_> = game.board().squares().collect();
    squares[21..].rotate_right(1);
    for (from, &square) in squares.iter().enumerate().filter(|&(from, _)| from != 21) {
        let mut learner = Learner::with_next_array();
        (learner.switches.tests_before_leaving, learner.switches.keeps_unfinished_plays) =
            (true, true);
        let Tables::Next { next, .. } = &mut learner.tables else { unreachable!() };
        next[from] = if from == 14 { 12 } else { 15 };
        let (failure, _) = fail(&catalogue, |rolls| learner.solve(rolls));
        let to = Some(squares[if from == 14 { 12 } else { 15 }]);
        let named = failure.explanations.first().map(|named| named.mistakes()[0]);
        assert_eq!(named, Some(Mistake::WrongArrow { square, blue: false, to }));
    }
}

#[test]
fn the_table_of_catches_is_that_of_whole_solves() {
    let catalogue = catalogue();
    let inputs = &catalogue.probes().inputs[..4];
    let right = catalogue.answers(&[], inputs).unwrap();
    for (&mistake, caught) in
        catalogue.mistakes().iter().zip(catalogue.catches(inputs, 4, |_| {}).unwrap())
    {
        for (input, answer) in
            catalogue.answers(&[mistake], inputs).unwrap().into_iter().enumerate()
        {
            assert!(
                answer.is_none() || (answer != right[input]) == caught.contains(&input),
                "{mistake:?}"
            );
        }
    }
}
