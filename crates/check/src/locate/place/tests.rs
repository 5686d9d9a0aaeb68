//! Places in small searches, with traces that are written here in place of a run.

use std::sync::LazyLock;

use SourceLanguage::*;
use yut_diagnose::Catalogue;
use yut_diagnose::survey::{Decoys, Leak, Obstacle, Printed, ScenePlayer, Sign};
use yut_game::{Game, Square};

use super::*;
use crate::source::SourceLanguage;

/// A search in each language, with the same statement on each line.
fn search(language: SourceLanguage) -> String {
    let table = "0, 2, 4, 7, 8, 10";
    let (scores, rolls, function, each_piece) = match language {
        C | Cpp => (
            format!("int score[] = {{{table}}};"),
            "void read() { scanf(\"%d\", dice); }",
            "void go(int turn, int total) {",
            "for (int p = 0; p < 4; p++) {",
        ),
        Java => (
            format!("class Main {{ int[] score = {{{table}}};"),
            "void read() { dice[0] = in.nextInt(); }",
            "void go(int turn, int total) {",
            "for (int p = 0; p < 4; p++) {",
        ),
        Kotlin => (
            format!("val score = listOf({table})"),
            "val dice = parse(readLine())",
            "fun go(turn: Int) {",
            "for (p in 0..3) {",
        ),
        Rust => (
            format!("const score: [u8; 6] = [{table}];"),
            "fn read() { dice = parse(input); }",
            "fn go(turn: usize, mut total: u8) {",
            "for p in 0..4 {",
        ),
        JavaScript => (
            format!("const score = [{table}];"),
            "const dice = parse(input);",
            "function go(turn, total) {",
            "for (const p of [0, 1, 2, 3]) {",
        ),
        Python => return PYTHON.into(),
    };
    let end = if language == Java { "}}}" } else { "}}" };
    [&scores, rolls, function, each_piece, BODY, end].join("\n")
}

const BODY: &str = "\
    if (at[p] == 32) { continue; }
    to = step(at[p], dice[turn]);
    if (to == 5) { to = 22; }
    if (taken[to]) { continue; }
    if (total < seen) { return; }
    taken[to] = true;
    total += score[to];
    go(turn + 1, total);
    taken[to] = false;";

const PYTHON: &str = "\
score = [0, 2, 4, 7, 8, 10]
dice = parse(input())
def go(turn, total):
  for p in range(4):
    if at[p] == 32: continue
    to = step(at[p], dice[turn])
    if to == 5: to = 22
    if taken[to]: continue
    if total < seen: return
    taken[to] = True
    total += score[to]
    go(turn + 1, total)
    taken[to] = False";

/// A program that gives a point too many on the square 6.
struct Generous;

impl ScenePlayer for Generous {
    type Error = ();

    async fn play(&mut self, scenes: &[Scene]) -> Result<Vec<Printed>, ()> {
        let game = Game::standard();
        let printed = |scene: &Scene| {
            let play = game.replay(&scene.rolls, &scene.pieces.map(|piece| piece + 1)).ok()?;
            let extra = play.moves().iter().filter(|made| made.gain == 6).count();
            Some(i64::from(play.score()) + extra as i64)
        };
        Ok(scenes.iter().map(printed).collect())
    }

    fn decoys(&self) -> Decoys {
        Decoys::None
    }
}

static SURVEY: LazyLock<Survey> = LazyLock::new(|| {
    let catalogue = Catalogue::new(&Game::standard()).unwrap();
    pollster::block_on(catalogue.survey(&mut Generous)).unwrap()
});

/// For each sort of scene, the indices of the tests that are true in it. The others are false.
#[derive(Clone, Copy)]
struct TrueTests {
    spoilt: &'static [usize],
    blocked: &'static [usize],
    finished: &'static [usize],
}

const NONE: TrueTests = TrueTests { spoilt: &[], blocked: &[], finished: &[] };

/// The line and the role of the place for a fault of a move to the square 6.
fn place(
    language: SourceLanguage,
    text: &str,
    fault: Fault,
    true_tests: TrueTests,
) -> Option<(usize, Role)> {
    let outline = Outline::new(language, text).unwrap();
    let mut flaw = SURVEY.leads[0].clone();
    flaw.fault = fault;

    let mut traces = HashMap::new();
    for (scene, printed) in &SURVEY.evidence {
        let true_here = match SURVEY.illegal(scene) {
            None if flaw.spoilt.contains(scene) => true_tests.spoilt,
            None => &[],
            Some(Illegal::Blocked { .. }) => true_tests.blocked,
            Some(_) => true_tests.finished,
        };
        let digit = |index| if true_here.contains(&index) { '2' } else { '1' };
        let outcomes: String = (0..steer::traced_ifs(&outline).count()).map(digit).collect();
        let mut trace = Trace::of_trace(&format!("10 {outcomes}"));
        trace.printed = *printed;
        traces.insert(scene.clone(), trace);
    }

    let place = Coverage::new(&outline, &SURVEY, &traces).place(&flaw)?;
    Some((place.line, place.role))
}

fn square() -> Square {
    SURVEY.leads[0].to
}

fn allows_blocked() -> Fault {
    Fault::Allows(Illegal::Blocked { square: square(), by: 1 })
}

fn leaks(sign: Sign) -> Fault {
    Fault::Leaks(Leak { alone: None, printed: 0, sign })
}

#[test]
fn a_branch_that_stands_out_is_the_place() {
    let rules = TrueTests { finished: &[0], blocked: &[2], ..NONE };
    let spoilt = |spoilt| TrueTests { spoilt, ..rules };
    for language in SourceLanguage::ALL {
        for (fault, true_tests, expected) in [
            (Fault::Refuses(Obstacle::Nothing), spoilt(&[0]), (5, Role::Refuses)),
            (allows_blocked(), spoilt(&[2]), (8, Role::Notices)),
            (allows_blocked(), rules, (8, Role::Accepts)),
            (Fault::Allows(Illegal::Finished), rules, (5, Role::Accepts)),
            (Fault::EndsOn(square()), spoilt(&[1]), (7, Role::Turns)),
            (Fault::Gains { printed: 9, right: 6 }, spoilt(&[1]), (7, Role::Turns)),
            (leaks(Sign::HasRival), spoilt(&[3]), (9, Role::CutsOff)),
        ] {
            let found = place(language, &search(language), fault.clone(), true_tests);
            assert_eq!(found, Some(expected), "{fault:?} in {language:?}");
        }
    }
}

#[test]
fn a_refusal_that_no_branch_shows_has_no_place() {
    assert_eq!(place(Python, PYTHON, Fault::Refuses(Obstacle::Nothing), NONE), None);
}

#[test]
fn the_test_that_compares_is_preferred_to_flags_and_to_the_best_score() {
    let text = "\
for p in range(4):
    if total > best: best = total
    if blocked == 1: continue
    if at[p] == to: blocked = 1";
    let true_tests = TrueTests { spoilt: &[0, 1, 2], ..NONE };
    let found = place(Python, text, Fault::Refuses(Obstacle::Nothing), true_tests);
    assert_eq!(found, Some((4, Role::Refuses)));
}
