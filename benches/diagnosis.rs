//! How soon the probes expose each mistake, and how often the diagnosis names it.
//!
//! The programs are simulated by the mistaken games themselves, so no process runs
//! and every count is the same on every machine. Exits with 1 if a count misses its target.
//! Every tenth slip is diagnosed; `--all` takes them all.

use std::convert::Infallible;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use dice_yut::Game;
use dice_yut::diagnose::{Catalogue, Mistake, Program, Verdict};

/// A program that makes some mistakes, and prints 0 where it finds no complete play.
struct Mistaken<'a> {
    catalogue: &'a Catalogue,
    mistakes: &'a [Mistake],
    runs: usize,
}

impl Program for Mistaken<'_> {
    type Fault = Infallible;

    fn run(&mut self, inputs: &[Vec<u8>]) -> Result<Vec<i64>, Infallible> {
        self.runs += inputs.len();
        let answers = self.catalogue.answers(self.mistakes, inputs).expect("good rolls");
        Ok(answers.into_iter().map(|answer| answer.unwrap_or(0).into()).collect())
    }
}

#[derive(Default)]
struct Outcomes {
    programs: usize,
    /// The first explanation points at exactly the places that are wrong.
    named: usize,
    /// It does not, but an alternative does, which no input tells from it.
    listed: usize,
    /// Part of the mistakes is named, and the rest changes no answer beside that part.
    masked: usize,
    /// Only others are named, which give the same answer on every input.
    equivalent: usize,
    unnamed: usize,
    misnamed: Vec<Vec<Mistake>>,
    runs: Vec<usize>,
    times: Vec<Duration>,
}

/// A report names a slip's family and square, and its value only if that is certain.
fn places(mistakes: &[Mistake]) -> Vec<impl PartialEq + use<>> {
    mistakes.iter().map(|mistake| (mistake.id(), mistake.square())).collect()
}

fn diagnose(game: &Game, programs: &[Vec<Mistake>]) -> Outcomes {
    let mut outcomes = Outcomes::default();
    for mistakes in programs {
        let started = Instant::now();
        let catalogue = &Catalogue::new(game).expect("the standard game");
        let mut program = Mistaken { catalogue, mistakes, runs: 0 };
        let Ok(verdict) = catalogue.check(&mut program, 500);
        let Verdict::Failed(failure) = verdict else { panic!("{mistakes:?} passed") };
        outcomes.times.push(started.elapsed());
        outcomes.runs.push(program.runs);
        outcomes.programs += 1;

        let named: Vec<_> = failure.explanations.iter().map(|it| it.mistakes()).collect();
        let same_answers = |other| catalogue.disagreements(mistakes, other) == Ok(0);
        match named.iter().position(|other| places(other) == places(mistakes)) {
            Some(0) => outcomes.named += 1,
            Some(_) => outcomes.listed += 1,
            None if named.is_empty() => outcomes.unnamed += 1,
            None if !same_answers(named[0]) => outcomes.misnamed.push(mistakes.clone()),
            None if named[0].iter().all(|it| mistakes.contains(it)) => outcomes.masked += 1,
            None => outcomes.equivalent += 1,
        }
    }
    outcomes
}

/// Prints the outcomes, and gives the percentage named, of those that answers can reveal.
fn report(title: &str, mut outcomes: Outcomes) -> f64 {
    let Outcomes { programs, named, listed, masked, equivalent, unnamed, .. } = outcomes;
    outcomes.runs.sort_unstable();
    outcomes.times.sort_unstable();
    let (runs, times, misnamed) = (&outcomes.runs, &outcomes.times, &outcomes.misnamed);
    println!(
        "{title}: {programs} programs, {named} named first, {listed} among alternatives, \
         {masked} by the half that masks the other, {equivalent} by an equivalent, \
         {unnamed} unnamed, {} misnamed",
        misnamed.len()
    );
    let (middle, last) = (programs / 2, programs - 1);
    println!("  runs: median {}, most {}", runs[middle], runs[last]);
    println!("  computing: median {:.2?}, most {:.2?}", times[middle], times[last]);
    misnamed.iter().for_each(|mistakes| println!("  misnamed: {mistakes:?}"));
    100.0 * (named + listed) as f64 / (programs - masked) as f64
}

fn main() -> ExitCode {
    let game = Game::standard();
    let catalogue = Catalogue::new(&game).expect("the standard game");
    let probes = catalogue.probes().inputs;
    let exposed_by = |&mistake: &Mistake| {
        let exposed = catalogue.exposes(mistake, &probes).expect("good rolls");
        exposed.iter().position(|&yes| yes).map(|run| (mistake, run + 1))
    };
    let (rules, slips): (Vec<_>, Vec<_>) =
        catalogue.mistakes().iter().filter_map(exposed_by).partition(|it| it.0.square().is_none());
    let most_runs = |found: &[(Mistake, usize)]| found.iter().map(|it| it.1).max().unwrap_or(0);
    let early = slips.iter().filter(|it| it.1 <= 30).count() as f64 / slips.len() as f64;
    println!("{} misread rules and {} slips change an answer", rules.len(), slips.len());

    let step = if std::env::args().any(|argument| argument == "--all") { 1 } else { 10 };
    let singles = rules.iter().chain(slips.iter().step_by(step)).map(|it| vec![it.0]);
    let pairs = rules.iter().flat_map(|a| rules.iter().map(|b| vec![a.0, b.0]));
    let pairs = pairs.filter(|pair| pair[0] < pair[1]);
    let singles = report("single mistakes", diagnose(&game, &singles.collect::<Vec<_>>()));
    let pairs = report("pairs of rules", diagnose(&game, &pairs.collect::<Vec<_>>()));

    let targets = [
        ("runs to expose every rule", most_runs(&rules) as f64, 0.0..=10.0),
        ("% of slips exposed in 30 runs", 100.0 * early, 90.0..=100.0),
        ("runs to expose every slip", most_runs(&slips) as f64, 0.0..=200.0),
        ("% of single mistakes named", singles, 95.0..=100.0),
        ("% of unmasked pairs named", pairs, 80.0..=100.0),
    ];
    let mut status = ExitCode::SUCCESS;
    for (what, value, target) in targets {
        let met = target.contains(&value);
        println!("{what:<32}{value:>6.1}  {} {target:?}", if met { "within" } else { "MISSES" });
        if !met {
            status = ExitCode::FAILURE;
        }
    }
    status
}
