//! Surveys of programs that are models themselves. `tests/cli/steer.rs` has real ones.

use std::convert::Infallible;

use yut_game::Game;

use super::deviation::{Deviation, Moves, Spot};
use super::model::Belief;
use super::*;
use crate::Mistake::*;
use crate::{Examinee, Question, Verdict};

/// Its copy plays one game, and the untouched program another.
#[derive(Clone)]
struct Fake {
    copy: Model,
    untouched: Model,
}

impl ScenePlayer for Fake {
    type Error = ();

    async fn play(&mut self, scenes: &[Scene]) -> Result<Vec<Printed>, ()> {
        let total = |scene| self.copy.play(scene).total().unwrap_or(0);
        Ok(scenes.iter().map(|scene| Some(total(scene).into())).collect())
    }

    fn decoys(&self) -> Decoys {
        Decoys::Any
    }
}

impl Examinee for Fake {
    type Fault = Infallible;

    async fn ask(&mut self, questions: &[Question]) -> Result<Vec<i64>, Infallible> {
        Ok(questions.iter().map(|question| self.untouched.prints(&question.rolls).into()).collect())
    }
}

fn catalogue() -> Catalogue {
    Catalogue::new(&Game::standard()).unwrap()
}

fn findings(catalogue: &Catalogue, copy: &[Belief], untouched: &[Belief]) -> Findings {
    let [copy, untouched] =
        [copy, untouched].map(|beliefs| Model::new(&catalogue.truth, beliefs.into()));
    let mut fake = Fake { copy, untouched };
    let survey = pollster::block_on(catalogue.survey(&mut fake)).unwrap();
    let runs = |_: &Fake| Quota { trusted: 12, most: 100 };
    pollster::block_on(catalogue.confirm(&survey, &mut fake.clone(), &[], &mut fake, runs))
        .unwrap()
        .unwrap()
}

fn spot(name: &str) -> Spot {
    Spot { square: Game::standard().board().square(name).unwrap(), route: None }
}

#[test]
fn the_plan_shows_every_mistake_that_changes_an_answer() {
    let catalogue = catalogue();
    let (truth, probes) = (&catalogue.truth, catalogue.probes().inputs);
    let right = Model::new(truth, Vec::new());
    let scenes = plan::scenes(&right);
    for &mistake in
        catalogue.mistakes().iter().filter(|&&mistake| fit::shows_in_one_play(truth, mistake))
    {
        let model = Model::new(truth, vec![Belief::Known(mistake)]);
        let is_shown =
            scenes.iter().any(|scene| model.play(scene).total() != right.play(scene).total());
        assert!(
            is_shown
                || !catalogue.is_plausible(mistake)
                || !catalogue.exposes(mistake, &probes).unwrap().contains(&true),
            "{mistake:?}"
        );
    }
}

#[test]
fn several_mistakes_are_named_in_one_round_with_few_runs() {
    let typo = WrongScore { square: spot("inner-27").square, score: 72 };
    let mistakes = [FinishedPieceMoves, FortyNotShared, CentreNotShared, typo];
    let beliefs = mistakes.map(Belief::Known);
    let Verdict::Failed(failure) = findings(&catalogue(), &beliefs, &beliefs).verdict else {
        panic!()
    };
    let mut named = failure.explanations[0].mistakes().to_vec();
    named.sort();
    assert_eq!(named, mistakes);
    assert!(failure.answers.len() <= 12);
}

#[test]
fn a_flaw_that_has_no_name_gets_its_shortest_scene() {
    let blocked = Deviation::BlockedBy(Moves::To(spot("inner-30")), spot("inner-28"));
    for (deviation, turn, fault) in [
        (blocked, 6, Fault::Refuses(Obstacle::Piece(spot("inner-28").square))),
        (Deviation::KeepsTrail, 2, Fault::Refuses(Obstacle::Trail)),
        (
            Deviation::Gains(Moves::To(spot("finish")), -1),
            2,
            Fault::Gains { printed: -1, right: 0 },
        ),
    ] {
        let beliefs = [Belief::Seen(deviation)];
        let flaws = findings(&catalogue(), &beliefs, &beliefs).flaws;
        let [flaw] = &flaws[..] else { panic!("{flaws:?}") };
        assert_eq!((flaw.turn, &flaw.fault, flaw.mistake), (turn, &fault, None));
    }
}

/// A copy that is no model, and prints what this function gives.
struct Printing<F>(F);

impl<F: Fn(&Scene) -> i32> ScenePlayer for Printing<F> {
    type Error = ();

    async fn play(&mut self, scenes: &[Scene]) -> Result<Vec<Printed>, ()> {
        Ok(scenes.iter().map(|scene| Some(self.0(scene).into())).collect())
    }

    fn decoys(&self) -> Decoys {
        Decoys::None
    }
}

#[test]
fn a_model_that_imitates_a_bug_blames_no_move_that_the_program_makes() {
    const LATE: usize = 7;
    let catalogue = catalogue();
    let right = Model::new(&catalogue.truth, Vec::new());
    let is_late_start = |scene: &Scene, turn: usize| {
        turn >= LATE && !scene.pieces[..turn].contains(&scene.pieces[turn])
    };
    let mut copy = Printing(|scene: &Scene| {
        let is_refused = (0..TURNS).any(|turn| is_late_start(scene, turn));
        right.play(scene).total().filter(|_| !is_refused).unwrap_or(0)
    });
    let survey = pollster::block_on(catalogue.survey(&mut copy)).unwrap();
    assert!(!survey.model.is_simple());
    for lead in &survey.leads {
        assert!(is_late_start(&lead.scene, lead.turn), "{lead:?}");
        assert_eq!(lead.fault, Fault::Refuses(Obstacle::Nothing));
    }
}

#[test]
fn each_flaw_is_told_by_a_move_of_its_own() {
    let [route, square] = ["outer-30", "inner-27"].map(|name| spot(name).square);
    let swap = SwappedEntries { route, square, column: crate::Column::Both };
    let beliefs = [swap, CentreNotShared, FortyNotShared].map(Belief::Known);
    let flaws = findings(&catalogue(), &beliefs, &beliefs).flaws;
    assert_eq!(flaws.len(), 3);
    for flaw in flaws {
        let is_collision = matches!(flaw.fault, Fault::Allows(_));
        assert_eq!(is_collision, flaw.mistake != Some(swap), "{flaw:?}");
    }
}

#[test]
fn a_flaw_is_kept_though_another_bug_spoils_every_answer() {
    let seen = Belief::Known(TwoThirtiesCollide);
    let flaws = findings(&catalogue(), &[seen], &[seen, Belief::Known(OneStepShort)]).flaws;
    assert_eq!(flaws[0].mistake, Some(TwoThirtiesCollide));
}

#[test]
fn a_scene_that_the_untouched_program_does_not_bear_out_accuses_nobody() {
    let lie = Belief::Known(InnerThirtyIsBlue);
    let Findings { verdict: Verdict::Passed(pass), is_trusted, .. } =
        findings(&catalogue(), &[lie], &[])
    else {
        panic!()
    };
    // Its copy was seen to differ from it, so only all the probes would make a pass.
    assert_eq!((is_trusted, pass.inputs, pass.is_thin), (false, 100, true));
    let real = Belief::Known(NoBlocking);
    let flaws = findings(&catalogue(), &[lie, real], &[real]).flaws;
    assert_eq!(flaws.iter().map(|flaw| flaw.mistake).collect::<Vec<_>>(), [Some(NoBlocking)]);
}

#[test]
fn a_program_gets_every_run_if_pairs_could_not_be_played_or_its_copy_lacks_some_code() {
    /// Without a copy, time has run out.
    struct Partial(Option<Fake>);
    impl ScenePlayer for Partial {
        type Error = ();

        async fn play(&mut self, scenes: &[Scene]) -> Result<Vec<Printed>, ()> {
            self.0.as_mut().ok_or(())?.play(scenes).await
        }

        fn decoys(&self) -> Decoys {
            Decoys::Any
        }

        fn is_partial(&self) -> bool {
            self.0.is_some()
        }
    }
    let catalogue = catalogue();
    let right = Model::new(&catalogue.truth, Vec::new());
    let mut fake = Fake { copy: right.clone(), untouched: right };
    let survey = pollster::block_on(catalogue.survey(&mut fake)).unwrap();
    let runs = |_: &Fake| Quota { trusted: 12, most: 100 };
    for mut copy in [Partial(None), Partial(Some(fake.clone()))] {
        let found = pollster::block_on(catalogue.confirm(&survey, &mut copy, &[], &mut fake, runs));
        let Findings { verdict: Verdict::Passed(pass), is_trusted, .. } = found.unwrap().unwrap()
        else {
            panic!()
        };
        assert_eq!((pass.inputs, is_trusted), (100, false));
    }
}

/// Like a real program, it answers no further once an answer was not the one expected.
struct Right<'a>(&'a Model);

impl Examinee for Right<'_> {
    type Fault = Infallible;

    async fn ask(&mut self, questions: &[Question]) -> Result<Vec<i64>, Infallible> {
        let mut answers = Vec::new();
        for question in questions {
            let answer = self.0.prints(&question.rolls).into();
            answers.push(answer);
            if question.is_surprised_by(answer) {
                break;
            }
        }
        Ok(answers)
    }
}

#[test]
fn a_right_program_is_asked_every_probe_though_its_model_is_wrong() {
    let catalogue = catalogue();
    let right = Model::new(&catalogue.truth, Vec::new());
    let wrong = Model::new(&catalogue.truth, vec![Belief::Known(NoBlocking)]);
    let mut copy = Printing(|scene: &Scene| right.play(scene).total().unwrap_or(0));
    let survey = pollster::block_on(catalogue.survey(&mut copy)).unwrap();
    let survey = Survey { model: wrong, ..survey };
    let runs = |_: &Right| Quota { trusted: 8, most: 500 };
    let mut program = Right(&right);
    let findings =
        pollster::block_on(catalogue.confirm(&survey, &mut copy, &[], &mut program, runs));
    let Verdict::Passed(pass) = findings.unwrap().unwrap().verdict else { panic!() };
    assert!(pass.complete && !pass.is_thin);
}
