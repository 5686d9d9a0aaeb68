//! Whole checks on a fake machine.

use std::cell::Cell;
use std::sync::LazyLock;

use yut_diagnose::Verdict;
use yut_game::Game;

use super::*;
use crate::fake::{Fake, SECOND};
use crate::judge::{Cause, Ending, Habit, Job, Run};
use crate::source::SourceLanguage;

static CATALOGUE: LazyLock<Catalogue> =
    LazyLock::new(|| Catalogue::new(&Game::standard()).unwrap());

impl Fake<'_> {
    fn check(&self, text: &str, runs: usize) -> Checked {
        let source = Source::new("a.py", SourceLanguage::Python, text);
        let usual = Options::usual(source.language);
        let options = Options { runs: Some(runs), finds_lines: false, ..usual };
        let Ok(checked) = pollster::block_on(check(self, &CATALOGUE, &source, &options, &mut ()));
        checked
    }
}

fn numbers(text: &str) -> Vec<u8> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

/// A roll of 0, such as a count that is taken for a roll, counts as 1.
fn answer(rolls: &[u8]) -> u32 {
    CATALOGUE.game().score(&rolls.iter().map(|&roll| roll.max(1)).collect::<Vec<_>>()).unwrap()
}

fn printing(stdout: impl AsRef<str>) -> Run {
    Run::new(Ending::Exited(0), stdout.as_ref())
}

fn right(job: &Job, seconds: u32) -> Run {
    Run { time: seconds * SECOND, ..printing(answer(&numbers(&job.stdin)[..10]).to_string()) }
}

fn crash(stderr: &str) -> Run {
    Run { stderr: stderr.into(), read_input: false, ..Run::new(Ending::Exited(1), "") }
}

fn cause(outcome: &Outcome) -> Option<Cause> {
    if let Outcome::NoAnswer(failed) = outcome { Some(failed.cause) } else { None }
}

#[test]
fn habits_are_lifted_one_by_one_though_no_answer_is_right() {
    let machine = Fake::new(|job| {
        let Some(file) = job.files.iter().find(|file| file.path == "../in.txt") else {
            return crash("no such file");
        };
        let input = numbers(&file.text);
        let case = |rolls| format!("searching\n#1 {}\n", answer(rolls) + 1000);
        printing(input[1..].chunks_exact(10).take(input[0].into()).map(case).collect::<String>())
    });
    let checked = machine.without_time().check("log = 'out.txt'; open('../in.txt')", 5);
    let ids: Vec<_> = checked.habits.all.iter().map(Habit::id).collect();
    assert_eq!(ids, ["reads-file", "expects-count", "debug-prints", "labelled-answer"]);
    assert_eq!(checked.habits.all[0], Habit::ReadsFile("../in.txt".into()));
    assert_eq!(cause(&checked.habits.rejection.unwrap()), Some(Cause::IgnoresStdin));
    let Outcome::Examined(Verdict::Failed(failure)) = checked.outcome else {
        panic!("{:?}", checked.outcome)
    };
    assert_eq!(failure.counterexample.got, i64::from(failure.counterexample.expected) + 1000);
}

#[test]
fn reading_to_the_end_is_not_expecting_a_count() {
    let machine = Fake::new(|job| {
        let case = |rolls| format!("game\n{}\n", answer(rolls) + 1000);
        printing(numbers(&job.stdin).chunks_exact(10).map(case).collect::<String>())
    });
    assert_eq!(machine.without_time().check("", 5).habits.all, [Habit::DebugPrints]);
}

#[test]
fn a_file_that_changes_nothing_is_no_cause() {
    let checked = Fake::new(|_| crash("NameError: 'input.txt'")).check("open('input.txt')", 5);
    assert_eq!((cause(&checked.outcome), checked.habits.all), (Some(Cause::Crash), vec![]));
}

#[test]
fn only_the_crash_that_follows_an_answer_is_forgiven() {
    let answered = Cell::new(0);
    let machine = Fake::new(|job| {
        let games = numbers(&job.stdin);
        let stdout: String =
            games.chunks_exact(10).map(|rolls| format!("{}\n", answer(rolls))).collect();
        answered.update(|runs| runs + 1);
        let stderr = if answered.get() < 9 { "EOFError" } else { "IndexError" };
        Run { stderr: stderr.into(), ..Run::new(Ending::Exited(1), &stdout) }
    });
    let checked = machine.check("", 20);
    assert_eq!(
        (cause(&checked.outcome), checked.habits.all),
        (Some(Cause::Crash), vec![Habit::ReadsAgain])
    );
}

#[test]
fn every_job_is_kept_busy_until_the_deadline_and_no_longer() {
    let mut machine = Fake::new(|job| right(job, 10));
    machine.jobs = 4;
    let checked = machine.check("", 500);
    assert!((20..=28).contains(&checked.runs), "{}", checked.runs);
    assert!(machine.now.get() <= machine.deadline + 11 * SECOND);
    assert_eq!(checked.usage.time, 10 * SECOND);
}

#[test]
fn what_the_machine_lacks_is_not_blamed_on_the_program() {
    let checked = Fake::new(|_| Run::new(Ending::Lacks("a deep stack".into()), "")).check("", 5);
    assert!(matches!(checked.outcome, Outcome::Unsupported(thing) if thing == "a deep stack"));
}

#[test]
fn a_fault_of_the_machine_is_no_verdict() {
    let killed = Run::new(Ending::Killed("SIGKILL".into()), "");
    for run in [crash("OSError: [Errno 28] No space left on device"), killed] {
        assert!(matches!(Outcome::of_build(run.clone()), Outcome::MachineFailed(_)));
        assert!(matches!(
            Fake::new(|_| run.clone()).check("", 5).outcome,
            Outcome::MachineFailed(_)
        ));
    }
    let slow_compiler = Run::new(Ending::TimedOut, "");
    assert!(matches!(Outcome::of_build(slow_compiler), Outcome::CompilerStopped));
}

#[test]
fn the_line_of_a_crash_is_told_before_any_edit_is_tried() {
    #[derive(Default)]
    struct Lines(Vec<usize>);
    impl Observer for Lines {
        fn interim(&mut self, checked: &Checked) {
            self.0 = checked.located.lines.iter().map(|found| found.line).collect();
        }
    }
    let machine = Fake::new(|_| crash("  File \"a.py\", line 2, in <module>\nIndexError"));
    let source = Source::new("a.py", SourceLanguage::Python, "input()\nprint([][1])\n");
    let options = Options::usual(source.language);
    let mut heard = Lines::default();
    let Ok(_) = pollster::block_on(check(&machine, &CATALOGUE, &source, &options, &mut heard));
    assert_eq!(heard.0, [2]);
}

#[test]
fn no_cause_is_told_while_a_later_run_could_refute_it() {
    #[derive(Default)]
    struct Causes(Vec<usize>);
    impl Observer for Causes {
        fn interim(&mut self, checked: &Checked) {
            if let Outcome::Examined(Verdict::Failed(failure)) = &checked.outcome {
                self.0.push(failure.explanations.len());
            }
        }
    }
    let machine = Fake::new(|job| {
        let rolls = job.stdin.split_whitespace().map(|roll| roll.parse().unwrap()).collect();
        let answers = CATALOGUE.answers(&[yut_diagnose::Mistake::NoBlocking], &[rolls]).unwrap();
        printing(answers[0].unwrap().to_string())
    });
    let source = Source::new("a.py", SourceLanguage::Python, "input()\n");
    let options = Options { finds_lines: false, ..Options::usual(source.language) };
    let mut heard = Causes::default();
    let Ok(checked) =
        pollster::block_on(check(&machine, &CATALOGUE, &source, &options, &mut heard));
    let Outcome::Examined(Verdict::Failed(failure)) = checked.outcome else { panic!("it passed") };
    assert!(!failure.explanations.is_empty());
    assert_eq!(heard.0.iter().max(), Some(&0));
}

#[test]
fn a_program_that_is_not_steered_says_why() {
    let search = "def go(turn):\n    for piece in range(4):\n        go(turn + 1)\n";
    // The fake's copy heeds no forcing, and so prints the best score for every play.
    for (text, reason) in [("print(0)", NotSteered::NoSite), (search, NotSteered::NoSiteSteers)] {
        let checked = Fake::new(|job| right(job, 0)).check(text, 5);
        assert!(matches!(checked.outcome, Outcome::Examined(Verdict::Passed(_))));
        assert_eq!(checked.surveyed.err(), Some(reason));
    }
    let late = Fake::new(|job| right(job, 0)).without_time().check(search, 5);
    assert_eq!(late.surveyed.err(), Some(NotSteered::OutOfTime));
}

#[test]
fn a_habit_that_shows_late_costs_no_run_twice() {
    let runs = Cell::new(0);
    let machine = Fake::new(|job| {
        runs.update(|runs| runs + 1);
        let debug = if runs.get() > 10 { "found one\n" } else { "" };
        printing(format!("{debug}{}", right(job, 0).stdout))
    });
    let checked = machine.check("", 20);
    assert_eq!(checked.habits.all, [Habit::DebugPrints]);
    assert!(matches!(checked.outcome, Outcome::Examined(Verdict::Passed(_))));
    assert_eq!((checked.answered.len(), runs.get()), (20, 20));
}

#[test]
fn a_slow_program_that_prints_a_great_deal_gets_its_habit() {
    let machine = Fake::new(|job| {
        let whole = right(job, 3);
        let run = if job.limits.time < whole.time {
            Run { time: job.limits.time, ..Run::new(Ending::TimedOut, "searching\n") }
        } else {
            Run { stdout: format!("searching\n{}", whole.stdout), ..whole }
        };
        Run { printed: 64 << 20, ..run }
    });
    let checked = machine.check("", 5);
    assert_eq!(checked.habits.all, [Habit::DebugPrints]);
    assert!(matches!(checked.outcome, Outcome::Examined(Verdict::Passed(_))));
}
