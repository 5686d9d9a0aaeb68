//! The search, on a machine that knows what each text would do and runs nothing.

use std::cell::Cell;
use std::convert::Infallible;
use std::time::Duration;

use yut_diagnose::{Catalogue, Mistake, Program, Verdict};
use yut_game::Game;

use crate::NotSteered;
use crate::driver::Hold;
use crate::judge::Machine;
use crate::judge::{Built, Ending, Job, Recipe, Run, Workarounds};
use crate::locate::{Case, Extent, Finding, Located};
use crate::locate::{Line, Symptom, locate};
use crate::source::{Source, SourceLanguage};
use crate::watch::Accounts;
use crate::{Checked, Options, Outcome};

const TEXT: &str = "def f(t):
    for i in range(3):
        at = h[i]
        to = go(at)
        if to != 32 and to in h:
            continue
        h[i] = to
        f(t + 1)
        h[i] = at
";

/// A text believes the mistakes that `beliefs` reads in it. Time is counted in runs.
struct Fake<'a> {
    catalogue: &'a Catalogue,
    beliefs: fn(&str) -> Vec<Mistake>,
    runs_left: Cell<u64>,
}

impl Machine for Fake<'_> {
    type Program = Vec<Mistake>;
    type Error = Infallible;

    async fn build(&self, source: &Source, _: Recipe) -> Result<Built<Vec<Mistake>>, Infallible> {
        Ok(Built::Program((self.beliefs)(&source.text)))
    }

    async fn run(&self, beliefs: &Vec<Mistake>, job: Job) -> Result<Run, Infallible> {
        self.runs_left.set(self.runs_left.get().saturating_sub(1));
        let rolls = job.stdin.split_whitespace().map(|roll| roll.parse().unwrap()).collect();
        let answer = self.catalogue.answers(beliefs, &[rolls]).unwrap()[0].unwrap_or(0);
        Ok(Run::new(Ending::Exited(0), &answer.to_string()))
    }

    fn confines(&self) -> bool {
        true
    }

    fn jobs(&self) -> usize {
        2
    }

    fn time_left(&self) -> Duration {
        Duration::from_secs(self.runs_left.get())
    }

    fn is_stopped(&self) -> bool {
        false
    }
}

impl Program for Fake<'_> {
    type Fault = Infallible;

    fn run(&mut self, inputs: &[Vec<u8>]) -> Result<Vec<i64>, Infallible> {
        let answers = self.catalogue.answers(&(self.beliefs)(TEXT), inputs).unwrap();
        Ok(answers.into_iter().map(|answer| answer.unwrap_or(0).into()).collect())
    }
}

fn located(beliefs: fn(&str) -> Vec<Mistake>, runs: u64) -> Vec<Line> {
    search(beliefs, runs).lines
}

fn search(beliefs: fn(&str) -> Vec<Mistake>, runs: u64) -> Located {
    let catalogue = &Catalogue::new(&Game::standard()).unwrap();
    let mut fake = Fake { catalogue, beliefs, runs_left: Cell::new(runs) };
    let Ok(Verdict::Failed(failure)) = catalogue.check(&mut fake, 100) else { panic!("it passed") };
    let checked = Checked::of(Outcome::Unfinished);
    let case = Case {
        source: &Source::new("a.py", SourceLanguage::Python, TEXT),
        workarounds: &Workarounds::default(),
        catalogue,
        recipe: Recipe::AsJudge,
        options: &Options { runs: Some(100), ..Options::usual(SourceLanguage::Python) },
        checked: &checked,
        symptom: Symptom::Wrong(&failure),
    };
    pollster::block_on(locate(
        &fake,
        &case,
        &Hold::None(NotSteered::NoSite),
        Accounts::default(),
        &mut (),
    ))
    .unwrap()
}

fn unless(text: &str, mend: &str, mistake: Mistake) -> Vec<Mistake> {
    if text.contains(mend) { vec![] } else { vec![mistake] }
}

fn three_pieces(text: &str) -> Vec<Mistake> {
    unless(text, "range(4)", Mistake::ThreePieces)
}

fn summary(lines: &[Line]) -> Vec<String> {
    let summary = |Line { line, finding, .. }: &Line| match finding {
        Finding::Edit { change, passed, .. } if *passed >= 100 => format!("{line}: {}", change.to),
        other => format!("{other:?}"),
    };
    lines.iter().map(summary).collect()
}

#[test]
fn the_edit_that_passes_is_offered_with_its_patch() {
    let lines = located(three_pieces, 1000);
    assert_eq!(summary(&lines), ["2: 4"]);
    let Finding::Edit { patch, .. } = &lines[0].finding else { unreachable!() };
    assert!(patch.text.contains("\n-    for i in range(3):\n+    for i in range(4):\n"));
}

#[test]
fn no_edit_is_offered_without_time_for_the_first_probes() {
    assert_eq!(located(three_pieces, 12), []);
}

#[test]
fn an_edit_that_only_mends_the_failed_inputs_is_passed_over() {
    // Every other edit trades the mistake for one that few inputs show.
    let traded = |text: &str| match text {
        TEXT => three_pieces(text),
        _ => vec![Mistake::TwoThirtiesCollide],
    };
    assert_eq!(summary(&located(traded, 5000)), Vec::<String>::new());
}

#[test]
fn a_search_says_whether_time_ran_out() {
    assert_eq!(search(three_pieces, 12).extent, Extent::OutOfTime);
}

#[test]
fn a_search_that_finds_nothing_ends_after_a_few_runs() {
    assert_eq!(search(|_| vec![Mistake::ThreePieces], 150).extent, Extent::Exhausted);
}
