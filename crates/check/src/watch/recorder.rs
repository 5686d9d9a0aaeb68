//! Chooses the play to watch, and has a machine record it.

use futures_util::future::join;
use yut_diagnose::Counterexample;
use yut_diagnose::survey::{Decoys, Scene, TURNS};

use super::failure::ENDLESS_DEPTH;
use super::own_play::own_play;
use super::scenes::COMPARISONS;
use super::{Account, Program, Study, hang, scenes};
use crate::judge::{FailedRun, Machine};
use crate::locate::{Case, Finding, Line, Symptom, crash_line};
use crate::outline::Outline;
use crate::source::Source;
use crate::steer::{Control, Ending, ForcedCopy, Forcing, Guards, Trace};

/// How many plays of the counterexample are tried if none of the likely ones goes wrong.
const OTHER_PLAYS: usize = 8;

#[derive(Default)]
pub struct Accounts {
    pub of_counterexample: Option<Account>,
    /// For each flaw, that of its own scene.
    pub of_flaws: Vec<Option<Account>>,
}

pub async fn watch<M: Machine>(
    machine: &M,
    case: &Case<'_>,
    outline: &Outline<'_>,
    copy: Option<&ForcedCopy<'_, M>>,
) -> Option<Accounts> {
    let game = case.catalogue.game();
    let forcing = match (copy, case.symptom) {
        (Some(copy), _) => copy.forcing,
        (None, Symptom::NoAnswer(_)) if game.is_standard() => Guards::of(outline).likeliest(),
        (None, _) => return None,
    };
    let Case { source, workarounds, options, .. } = *case;
    let program = Program { machine, source, workarounds, limits: options.limits };
    let (built, suspects) = join(program.recording(outline, forcing), suspects(case, copy)).await;
    let (points, recording) = built?;
    let suspects = suspects?;

    let comparisons =
        if copy.is_some() { scenes::comparisons(game, COMPARISONS) } else { Vec::new() };
    let of_flaws = case.flaws().iter().map(|flaw| flaw.scene.clone());
    let counts = (comparisons.len(), suspects.len());
    let all = comparisons.into_iter().chain(suspects).chain(of_flaws).collect();
    // A recursion that never ends would stop where the plan does.
    let held = matches!(case.symptom, Symptom::NoAnswer(_)).then_some(TURNS);
    let recorded = recording.play(all, held).await.ok()?;
    let (comparisons, rest) = recorded.split_at(counts.0);
    let (suspects, of_flaws) = rest.split_at(counts.1);

    let study = Study::new(game, &points.all, comparisons, forcing.control);
    let mut of_counterexample = study.first_account(suspects, source, case.symptom, forcing);
    // Holding a loop over the pieces may be just what ends it.
    if let (None, Some(_), Symptom::NoAnswer(failed)) = (&of_counterexample, copy, case.symptom)
        && !failed.run.crashed()
    {
        of_counterexample = hang::in_first_plays(&program, game, &failed.rolls, true).await;
    }
    let of_flaws = of_flaws.iter().map(|(scene, trace)| study.account(scene, trace)).collect();
    Some(Accounts { of_counterexample, of_flaws })
}

/// The plays of the counterexample that may go wrong, those that would explain it best first.
async fn suspects<M: Machine>(
    case: &Case<'_>,
    copy: Option<&ForcedCopy<'_, M>>,
) -> Option<Vec<Scene>> {
    let game = case.catalogue.game();
    let best = scenes::best_play(game, &case.failed_inputs()[0])?;
    let first = Scene { pieces: [0; TURNS], ..best.clone() };
    let Some(copy) = copy else { return Some(vec![first]) };
    let affords_search = case.budget(copy.machine()).affords_own_play();

    let others = scenes::other_plays(game, best.rolls, OTHER_PLAYS);

    let mut suspects = Vec::new();
    match case.symptom {
        Symptom::NoAnswer(failed) => {
            let ending = if failed.run.crashed() { Ending::Crashed } else { Ending::Cut };
            let fails = |trace: &Trace| trace.ending() == ending || trace.entries > ENDLESS_DEPTH;
            // Most crashes show in many plays, and need no search. Built in another way, a program
            // in C may survive what it died of, and then only the notes show that.
            suspects = [vec![best], others, vec![first]].concat();
            if !copy.play_openings(&suspects, TURNS).await.ok()?.iter().any(fails) {
                let rolls = suspects[0].rolls;
                suspects
                    .splice(..0, own_play(copy, game, rolls, |one| one.ending() == ending).await);
            }
        }
        Symptom::Wrong(failure) => {
            let Counterexample { expected, got, .. } = failure.counterexample;
            let paired = case.flaws().iter().map(|flaw| &flaw.scene);
            let paired = paired.filter(|scene| scene.rolls == best.rolls && scene.decoy.is_some());
            suspects.extend(paired.cloned());
            // A copy that cannot be told to make the right best play has only its own to show.
            let is_told = copy.forcing.control != Control::SomePlay;
            if (got > expected.into() || !is_told) && suspects.is_empty() && affords_search {
                suspects
                    .extend(own_play(copy, game, best.rolls, |one| one.printed == Some(got)).await);
            }
            suspects.push(best.clone());
            if copy.forcing.decoys() != Decoys::None && is_told {
                suspects.extend(scenes::after_rivals(game, &best));
            }
            // These need not be why the answer is wrong, but a wrong turn of theirs is a bug too.
            suspects.extend(others);
        }
    }
    Some(suspects)
}

impl<'a> Study<'a> {
    /// The account of the first of these plays that goes wrong in the way of the symptom.
    pub fn first_account(
        &self,
        suspects: impl IntoIterator<Item = &'a (Scene, Trace)>,
        source: &Source,
        symptom: Symptom,
        forcing: Forcing,
    ) -> Option<Account> {
        let mut suspects = suspects.into_iter();
        let Symptom::NoAnswer(failed) = symptom else {
            return suspects.find_map(|(scene, trace)| self.account(scene, trace));
        };
        // One bug may crash at several lines. The learner has seen the one in the stack trace.
        let cited = crash_line(source, &failed.run).map(|crash| crash.line);
        let is_cited =
            |line: &Line| Some(line.line) == cited && matches!(line.finding, Finding::Crash { .. });
        let mut accounts = suspects
            .filter_map(|(scene, trace)| self.account_of_failure(scene, trace, forcing))
            .filter(|account| is_the_same_failure(source, failed, cited, account));
        let first = accounts.next()?;
        if cited.is_none() || first.lines.iter().any(is_cited) {
            return Some(first);
        }
        accounts.find(|account| account.lines.iter().any(is_cited)).or(Some(first))
    }
}

/// Whether the copy failed as the untouched program did, so far as that tells. `cited` is the line of
/// its stack trace.
fn is_the_same_failure(
    source: &Source,
    failed: &FailedRun,
    cited: Option<usize>,
    account: &Account,
) -> bool {
    account.lines.iter().any(|line| match &line.finding {
        Finding::Hang { .. } => !failed.run.crashed() || source.language.is_c_or_cpp(),
        finding if finding.never_ends() => true,
        Finding::Crash { misuse: Some(_), .. } => failed.run.crashed(),
        Finding::Crash { .. } => {
            failed.run.crashed() && cited.is_none_or(|cited| cited == line.line)
        }
        _ => false,
    })
}
