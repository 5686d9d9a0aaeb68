//! How often the diagnosis names what a program believes, on programs that share no code with it.
//!
//! A program is *named* if its explanation gives its answers on 1,000 fresh inputs. Each is
//! diagnosed on one thread. Exits with 1 if a count misses its target; times are only shown.
//! `--mixes N` and `--seed N` choose other programs, and `--verbose` lists every one.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use beliefs::{Counted, Learner};
use dice_yut::Game;
use dice_yut::diagnose::{Catalogue, Explanation, Verdict};
use rayon::prelude::*;

const FRESH_INPUTS: usize = 1000;
const MIXES: u64 = 160;

struct Outcome {
    mistakes: usize,
    is_named: bool,
    /// Whether it has an explanation, but most of the wrong answers that this predicts are not given.
    is_contradicted: bool,
    first_failure: Option<usize>,
    runs: usize,
    computing: Duration,
}

fn diagnose(learner: &Learner, mistakes: usize, title: &str) -> Outcome {
    let catalogue = Catalogue::new(&Game::standard()).expect("the standard game");
    let check = || {
        let (started, mut solving) = (Instant::now(), Duration::ZERO);
        let timed = |rolls: &[u8]| {
            let (started, answer) = (Instant::now(), learner.solve(rolls));
            solving += started.elapsed();
            answer
        };
        let mut program = Counted(timed, Vec::new());
        let Ok(verdict) = catalogue.check(&mut program, 500);
        (verdict, program.1.len(), started.elapsed() - solving)
    };
    // Waiting on a plain thread keeps this one from taking up another program meanwhile.
    let alone = rayon::ThreadPoolBuilder::new().num_threads(1).build().expect("a thread");
    let (verdict, runs, computing) =
        std::thread::scope(|scope| scope.spawn(|| alone.install(check)).join()).expect("no panic");

    let failure = if let Verdict::Failed(failure) = &verdict { Some(failure) } else { None };
    let explanation = failure.and_then(|failure| failure.explanations.first());
    let disagreements = learner.disagreements(&catalogue, explanation, FRESH_INPUTS);
    let is_named = disagreements == 0 && explanation.is_some() == failure.is_some();
    let is_contradicted =
        !is_named && explanation.is_some_and(|named| is_contradicted(&catalogue, learner, named));
    if !is_named || option("--verbose").is_some() {
        let named = explanation.map_or(&[][..], Explanation::mistakes);
        println!(
            "{title}\n    {runs} runs, {computing:.2?}, \
             {disagreements} fresh answers missed: {named:?}"
        );
    }
    let first_failure =
        failure.and_then(|failure| failure.answers.iter().position(|answer| answer.is_wrong()));
    Outcome { mistakes, is_named, is_contradicted, first_failure, runs, computing }
}

fn is_contradicted(catalogue: &Catalogue, learner: &Learner, explanation: &Explanation) -> bool {
    let mut rng = fastrand::Rng::with_seed(FRESH_INPUTS as u64);
    let inputs: Vec<Vec<u8>> =
        (0..FRESH_INPUTS).map(|_| (0..10).map(|_| rng.u8(1..=5)).collect()).collect();
    let [right, predicted] = [&[], explanation.mistakes()]
        .map(|mistakes| catalogue.answers(mistakes, &inputs).expect("good rolls"));
    let wrong = (0..inputs.len()).filter(|&nth| predicted[nth] != right[nth]);
    let missed = wrong.clone().filter(|&nth| predicted[nth] != Some(learner.solve(&inputs[nth])));
    2 * missed.count() > wrong.count()
}

/// The number after a flag, or 0 if there is none.
fn option(flag: &str) -> Option<u64> {
    let mut arguments = std::env::args().skip_while(|argument| argument != flag);
    arguments.next().map(|_| arguments.next().and_then(|number| number.parse().ok()).unwrap_or(0))
}

fn summarise<'a>(title: &str, outcomes: impl Iterator<Item = &'a Outcome> + Clone) {
    let mut runs: Vec<_> = outcomes.clone().map(|outcome| outcome.runs).collect();
    let mut times: Vec<_> = outcomes.clone().map(|outcome| outcome.computing).collect();
    let named = outcomes.clone().filter(|outcome| outcome.is_named).count();
    runs.sort_unstable();
    times.sort_unstable();
    let (all, middle) = (runs.len(), runs.len() / 2);
    println!(
        "{title}: {named} of {all} named; median {} runs; computing: median {:.2?}, most {:.2?}",
        runs[middle],
        times[middle],
        times[all - 1]
    );
}

fn main() -> ExitCode {
    let seen = beliefs::seen().into_par_iter().map(|row| {
        let rolls: Vec<_> = row.rolls.bytes().map(|digit| digit - b'0').collect();
        assert_eq!(row.learner.solve(&rolls), row.prints, "{}", row.belief);
        diagnose(&row.learner, row.belief.split(';').count(), row.belief)
    });
    let seen: Vec<_> = seen.collect();
    let first = option("--seed").unwrap_or(0);
    let mixes =
        (first..first + option("--mixes").unwrap_or(MIXES).max(4)).into_par_iter().map(|seed| {
            let (learner, notes) = beliefs::mix(seed, 1 + seed as usize % 4);
            diagnose(&learner, notes.len(), &format!("{seed}: {}", notes.join("; ")))
        });
    let mixes: Vec<_> = mixes.collect();
    let right = [Learner::with_lists(), Learner::with_next_array()]
        .map(|learner| diagnose(&learner, 0, "right"));

    summarise("beliefs that were seen", seen.iter());
    for count in 1..=4 {
        summarise(
            &format!("mixes of {count}"),
            mixes.iter().filter(|outcome| outcome.mistakes == count),
        );
    }
    let count = |outcomes: &[Outcome], test: fn(&Outcome) -> bool| {
        outcomes.iter().filter(|outcome| test(outcome)).count() as f64
    };
    let latest =
        seen[..8].iter().map(|outcome| outcome.first_failure.map_or(500, |index| index + 1)).max();
    let targets = [
        ("beliefs that were seen, named", count(&seen, |outcome| outcome.is_named), 15.0..=15.0),
        ("runs until the first eight fail", latest.unwrap_or(0) as f64, 1.0..=10.0),
        (
            "% of mixes named",
            100.0 * count(&mixes, |outcome| outcome.is_named) / mixes.len() as f64,
            90.0..=100.0,
        ),
        ("explanations contradicted", count(&mixes, |outcome| outcome.is_contradicted), 0.0..=0.0),
        (
            "right programs accused",
            count(&right, |outcome| outcome.first_failure.is_some()),
            0.0..=0.0,
        ),
    ];
    let mut status = ExitCode::SUCCESS;
    for (what, value, target) in targets {
        let met = target.contains(&value);
        println!("{what:<34}{value:>6.1}  {} {target:?}", if met { "within" } else { "MISSES" });
        if !met {
            status = ExitCode::FAILURE;
        }
    }
    status
}
