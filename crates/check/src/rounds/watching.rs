//! The watched play of a program that only its author can run.
//!
//! The file that records it is the last, so it finds the play by itself: it takes the first case
//! that the program fails, and of that case the first suspect that goes wrong and the program's own
//! play. `YutWatch.java` is that side.

use yut_diagnose::Failure;
use yut_diagnose::language::joined;
use yut_diagnose::survey::{Decoys, Flaw, Scene, TURNS};
use yut_game::Game;

use super::asked::scene_word;
use super::record::Record;
use super::script::forcing_words;
use crate::locate::Symptom;
use crate::outline::Outline;
use crate::source::Source;
use crate::steer::{Control, Ending, Forcing, Guards, Trace, trial};
use crate::watch::{Accounts, Points, Study, is_the_same_failure, scenes};

/// How many plays of a case are tried if none of the likely ones goes wrong.
const OTHER_PLAYS: usize = 12;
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
}

#[derive(Clone, Copy, Debug)]
enum Did {
    Print(i64),
    Crash,
    Hang,
}

impl Watch {
    /// `inputs` are those that the same file asks. `None` if nothing is worth recording.
    pub fn of(
        game: &Game,
        outline: &Outline,
        record: &Record,
        symptom: Option<Symptom>,
        inputs: &[Vec<u8>],
        flaws: &[Flaw],
    ) -> Option<Self> {
        let forcing = forcing(outline, record, symptom)?;
        let mut cases: Vec<_> =
            inputs.iter().map(|rolls| Case { rolls: rolls.clone(), did: None }).collect();
        let known = match symptom {
            Some(Symptom::Wrong(Failure { counterexample, .. })) => {
                Some((&counterexample.rolls, Did::Print(counterexample.got)))
            }
            Some(Symptom::NoAnswer(failed)) if failed.run.crashed() => {
                Some((&failed.rolls, Did::Crash))
            }
            Some(Symptom::NoAnswer(failed)) if may_hang(record) => Some((&failed.rolls, Did::Hang)),
            _ => None,
        };
        cases.extend(known.map(|(rolls, did)| Case { rolls: rolls.clone(), did: Some(did) }));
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
        for Case { rolls, did } in &self.cases {
            let did = match did {
                None => String::new(),
                Some(Did::Print(number)) => number.to_string(),
                Some(Did::Crash) => "crash".into(),
                Some(Did::Hang) => "cut".into(),
            };
            let expected = game.score(rolls).unwrap_or(0);
            rows.push(format!("case {} {expected} {did}", joined(rolls, "")));
            let suspects = self.suspects(game, rolls, fails).unwrap_or_default();
            rows.extend(suspects.iter().map(|scene| row("suspect", scene)));
        }
        rows.extend(self.of_flaws.iter().map(|scene| row("flawed", scene)));
        rows.extend(self.comparisons.iter().map(|scene| row("compared", scene)));
        rows
    }

    /// The plays of an input that may go wrong, those that would explain it best first.
    fn suspects(&self, game: &Game, rolls: &[u8], fails: bool) -> Option<Vec<Scene>> {
        let best = scenes::best_play(game, rolls)?;
        let mut suspects = vec![best.clone()];
        if !fails && self.forcing.decoys() != Decoys::None {
            suspects.extend(scenes::after_rivals(game, &best));
        }
        suspects.extend(scenes::other_plays(game, best.rolls, OTHER_PLAYS));
        Some(suspects)
    }
}

/// A program that crashes or hangs is worth watching even if no forcing was found for it.
fn forcing(outline: &Outline, record: &Record, symptom: Option<Symptom>) -> Option<Forcing> {
    match symptom {
        Some(Symptom::NoAnswer(_)) => {
            record.forcing.or_else(|| Some(Guards::of(outline).likeliest()))
        }
        _ => record.forcing.filter(|forcing| forcing.control != Control::SomePlay),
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
    let study = Study::new(game, &points.all, &recordings.compared);
    let rolls = match symptom {
        Symptom::Wrong(failure) => &failure.counterexample.rolls,
        Symptom::NoAnswer(failed) => &failed.rolls,
    };
    let mut suspects = recordings.watched.iter().filter(|(scene, _)| scene.rolls == rolls[..]);
    let of_counterexample = suspects.find_map(|(scene, trace)| match symptom {
        Symptom::Wrong(_) => study.account(scene, trace),
        Symptom::NoAnswer(failed) => {
            let account = study.account_of_failure(scene, trace, forcing)?;
            is_the_same_failure(source, failed, &account).then_some(account)
        }
    });
    let recorded = |flaw: &Flaw| -> Option<&(Scene, Trace)> {
        recordings.flawed.iter().find(|(scene, _)| *scene == flaw.scene)
    };
    let of_flaws = flaws.iter().map(|flaw| {
        let (scene, trace) = recorded(flaw)?;
        study.account(scene, trace)
    });
    Some(Accounts { of_counterexample, of_flaws: of_flaws.collect() })
}

/// Makes the input that was watched the counterexample, if the cause accounts for it too.
pub fn prefer_watched_input(failure: &mut Failure, record: &Record) {
    let Some((scene, _)) = record.recordings.watched.first() else { return };
    let answer = failure.answers.iter().find(|one| one.is_wrong() && one.rolls == scene.rolls);
    let is_explained = failure.explanations.iter().all(|one| one.unexplained() == 0);
    if let Some(answer) = answer
        && is_explained
        && failure.also_got.is_none()
    {
        failure.counterexample = answer.into();
    }
}
