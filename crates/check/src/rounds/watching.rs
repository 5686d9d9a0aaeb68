//! The watched play of a program that only its author can run.
//!
//! The file that records it is the last, so it finds the play by itself. It goes through the cases
//! that the program fails, until a suspect goes wrong or the program's own play is found.
//! `YutWatch.java` is that side.

use yut_diagnose::language::joined;
use yut_diagnose::survey::{Decoys, Flaw, Scene, TURNS};
use yut_game::Game;

use super::asked::scene_word;
use super::record::Record;
use super::script::{Request, forcing_words};
use crate::locate::Symptom;
use crate::outline::Outline;
use crate::source::Source;
use crate::steer::{Control, Ending, Forcing, Guards, Trace, trial};
use crate::watch::{Account, Accounts, Points, Study, scenes};

/// How many plays of a case are tried if none of the likely ones goes wrong.
const OTHER_PLAYS: usize = 12;
/// If no play of the counterexample goes wrong, so many other wrong answers are tried.
const OTHER_ANSWERS: usize = 3;
/// A recording is long, so only so many flaws have their own scenes recorded.
const RECORDED_FLAWS: usize = 4;

/// What a file is to record.
#[derive(Clone, Debug)]
pub struct Watch {
    forcing: Forcing,
    cases: Vec<Case>,
    of_flaws: Vec<Scene>,
    comparisons: Vec<Scene>,
}

/// An input that the program fails, or may fail.
#[derive(Clone, Debug)]
struct Case {
    rolls: Vec<u8>,
    /// `None` if the file is yet to ask it.
    did: Option<Did>,
    /// Its best plays after other plays, which may leave something behind.
    pairs: Vec<Scene>,
}

#[derive(Clone, Copy, Debug)]
enum Did {
    Print(i64),
    Crash,
    Hang,
}

impl Watch {
    /// `asked` is what else the same file asks. `None` if nothing is worth recording.
    pub fn of(
        game: &Game,
        outline: &Outline,
        record: &Record,
        symptom: Option<Symptom>,
        asked: &Request,
        flaws: &[Flaw],
    ) -> Option<Self> {
        let forcing = forcing(outline, record, symptom)?;
        let mut cases = Vec::new();
        let mut add = |rolls: &[u8], did| {
            cases.push(Case { rolls: rolls.into(), did, pairs: pairs(game, rolls, &asked.scenes) });
        };
        for rolls in &asked.inputs {
            add(rolls, None);
        }
        match symptom {
            Some(Symptom::Wrong(failure)) => {
                let counterexample = &failure.counterexample;
                add(&counterexample.rolls, Some(Did::Print(counterexample.got)));
                let others = failure.answers.iter().filter(|one| one.rolls != counterexample.rolls);
                for answer in others.filter(|one| one.is_wrong()).take(OTHER_ANSWERS) {
                    add(&answer.rolls, Some(Did::Print(answer.got)));
                }
            }
            Some(Symptom::NoAnswer(failed)) if failed.run.crashed() => {
                add(&failed.rolls, Some(Did::Crash))
            }
            Some(Symptom::NoAnswer(failed)) if may_hang(record) => {
                add(&failed.rolls, Some(Did::Hang))
            }
            _ => {}
        }
        // The simplest input that fails becomes the counterexample.
        cases.sort_by(|one, other| one.rolls.cmp(&other.rolls));

        let comparisons = match record.forcing {
            Some(_) => scenes::comparisons(game, scenes::COMPARISONS),
            None => Vec::new(),
        };
        let of_flaws = flaws.iter().take(RECORDED_FLAWS).map(|flaw| flaw.scene.clone()).collect();
        (!cases.is_empty()).then_some(Self { forcing, cases, of_flaws, comparisons })
    }

    /// The data of `YutWatch.java`.
    pub fn rows(&self, game: &Game) -> Vec<String> {
        let fails = self.cases.iter().any(|case| matches!(case.did, Some(Did::Crash | Did::Hang)));
        let row = |kind: &str, scene: &Scene| {
            // A recursion that never ends would stop where the plan does.
            let plan = match fails {
                true => self.forcing.plan_of_opening(scene, TURNS),
                false => self.forcing.plan(scene),
            };
            let total = trial::total(game, scene).unwrap_or(0);
            let plan = joined(plan.concat(), ",");
            format!("{kind} {} {total} {plan} {}", joined(scene.rolls, ""), scene_word(scene))
        };
        let mut rows = vec![format!("watch {}", forcing_words(self.forcing))];
        for Case { rolls, did, pairs } in &self.cases {
            let did = match did {
                None => String::new(),
                Some(Did::Print(number)) => number.to_string(),
                Some(Did::Crash) => "crash".into(),
                Some(Did::Hang) => "cut".into(),
            };
            let expected = game.score(rolls).unwrap_or(0);
            rows.push(format!("case {} {expected} {did}", joined(rolls, "")));
            let suspects = self.suspects(game, rolls, pairs, fails).unwrap_or_default();
            rows.extend(suspects.iter().map(|scene| row("suspect", scene)));
        }
        rows.extend(self.of_flaws.iter().map(|scene| row("flawed", scene)));
        rows.extend(self.comparisons.iter().map(|scene| row("compared", scene)));
        rows
    }

    /// The plays of an input that may go wrong, those that would explain it best first.
    fn suspects(
        &self,
        game: &Game,
        rolls: &[u8],
        pairs: &[Scene],
        fails: bool,
    ) -> Option<Vec<Scene>> {
        let best = scenes::best_play(game, rolls)?;
        let mut suspects = vec![best.clone()];
        let takes_rivals =
            self.forcing.decoys() != Decoys::None && self.forcing.control != Control::SomePlay;
        if takes_rivals && !fails {
            suspects.extend(scenes::after_rivals(game, &best));
        }
        suspects.extend_from_slice(pairs);
        suspects.extend(scenes::other_plays(game, best.rolls, OTHER_PLAYS));
        Some(suspects)
    }
}

/// Those pairs that are of these rolls, and must print their right answer.
fn pairs(game: &Game, rolls: &[u8], scenes: &[Scene]) -> Vec<Scene> {
    let best = game.score(rolls).ok().map(i64::from);
    let is_pair = |scene: &&Scene| scene.decoy.as_ref().is_some_and(|decoy| decoy.joins.is_none());
    let pairs = scenes.iter().filter(|scene| scene.rolls == rolls).filter(is_pair);
    pairs.filter(|scene| trial::total(game, scene) == best).cloned().collect()
}

/// A program that crashes or hangs is worth watching even if no forcing was found for it.
fn forcing(outline: &Outline, record: &Record, symptom: Option<Symptom>) -> Option<Forcing> {
    match symptom {
        Some(Symptom::NoAnswer(_)) => {
            record.forcing.or_else(|| Some(Guards::of(outline).likeliest()))
        }
        _ => record.forcing,
    }
}

/// A program that has come to the end of all its scenes is merely slow.
fn may_hang(record: &Record) -> bool {
    record.traces.is_empty() || record.traces.values().any(|trace| trace.ending() == Ending::Cut)
}

/// What the recordings show of the failing input and of each flaw.
pub fn accounts(
    game: &Game,
    source: &Source,
    outline: &Outline,
    record: &Record,
    symptom: Symptom,
    flaws: &[Flaw],
) -> Option<Accounts> {
    let forcing = forcing(outline, record, Some(symptom))?;
    let points = Points::of(outline, &[])?;
    let recordings = &record.recordings;
    let study = Study::new(game, &points.all, &recordings.compared, forcing.control);
    let rolls = match symptom {
        Symptom::Wrong(failure) => &failure.counterexample.rolls,
        Symptom::NoAnswer(failed) => &failed.rolls,
    };
    let suspects = recordings.watched.iter().filter(|(scene, _)| scene.rolls == rolls[..]);
    let of_counterexample = study.first_account(suspects, source, symptom, forcing);
    let recorded = |flaw: &Flaw| -> Option<&(Scene, Trace)> {
        recordings.flawed.iter().find(|(scene, _)| *scene == flaw.scene)
    };
    let of_flaws = flaws.iter().map(|flaw| {
        match recorded(flaw) {
            Some((scene, trace)) => study.account(scene, trace),
            // The pair of a leak is known only after the last round, so the watched pair stands for it.
            None if flaw.scene.decoy.is_some() => of_counterexample.clone().filter(is_of_a_pair),
            None => None,
        }
    });
    let of_flaws = of_flaws.collect();
    Some(Accounts { of_counterexample, of_flaws })
}

fn is_of_a_pair(account: &Account) -> bool {
    account.watched.as_ref().is_some_and(|watched| watched.scene.decoy.is_some())
}
