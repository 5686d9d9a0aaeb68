//! How a program wants its input and gives its answer.

use super::cause::{Cause, JUDGE_OUTPUT};
use super::run::{File, Job, Limits, OUTPUT_KEPT, Run};

/// A line with one of these words tells how long the program took, so its number is no answer.
const TIME_WORDS: [&str; 3] = ["time", "elapsed", "시간"];
/// How many numbers from the end may be the answer. That leaves room for a program to print the
/// rolls and the order of pieces after it.
const NUMBERS_AFTER_ANSWER: usize = 32;
/// A number that is off by at most the right answer divided by this may be a wrong answer. One that
/// is further off is taken for something else, such as a count of calls.
const NEAR_DIVISOR: u64 = 4;

/// The default is the judge's: one game on standard input, and one number printed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Workarounds {
    /// The input is also put at these paths.
    pub(crate) files: Vec<String>,
    /// The path at which the program leaves its answer.
    pub(crate) output: Option<String>,
    /// Whether a count of test cases comes before the game.
    pub(crate) count_first: bool,
    /// Further copies of the input, for a program that prints nothing until it has read them.
    pub(crate) spare_copies: usize,
    /// Where the answer stands, if more is printed.
    pub(crate) position: Option<Position>,
    /// The signature of a crash that is known to come after the answer.
    pub(crate) harmless_crash: Option<String>,
}

impl Workarounds {
    pub fn job(&self, rolls: &[u8], limits: Limits) -> Job {
        let count = if self.count_first { "1\n" } else { "" };
        let input = format!("{count}{}", input_line(rolls));
        self.feed(&input.repeat(1 + self.spare_copies), limits)
    }

    /// A job that gives `text` wherever the program may look for its input.
    pub(crate) fn feed(&self, text: &str, limits: Limits) -> Job {
        let file = |path: &String| File { path: path.clone(), text: text.into() };
        Job {
            stdin: text.into(),
            files: self.files.iter().map(file).collect(),
            output: self.output.clone(),
            kept: OUTPUT_KEPT,
            limits,
        }
    }

    /// The number that stands where the answer would, whatever else the run printed.
    pub(crate) fn any_answer(&self, run: &Run) -> Option<i64> {
        self.position.unwrap_or(Position::LAST).number(run)
    }

    /// The run's answer, right or wrong.
    pub fn answer(&self, run: &Run) -> Result<i64, Cause> {
        let answer = match self.position {
            Some(position) => position.number(run),
            None => only_number(run),
        };
        if let Some(cause) = Cause::of_ending(run) {
            let is_harmless = run.crashed() && run.crash_signature() == self.harmless_crash;
            if !is_harmless {
                return Err(cause);
            }
            return answer.ok_or(cause);
        }
        answer.ok_or_else(|| cause_in_output(run))
    }
}

/// Why the output of a run that ended well is no answer.
fn cause_in_output(run: &Run) -> Cause {
    let has_words = run.stdout.trim().contains(char::is_whitespace);
    if run.printed > JUDGE_OUTPUT {
        Cause::EndlessOutput
    } else if has_words && last_number(run).is_some() {
        Cause::ExtraOutput
    } else {
        Cause::NoNumber
    }
}

/// One game, as the judge gives it.
pub fn input_line(rolls: &[u8]) -> String {
    rolls.iter().map(u8::to_string).collect::<Vec<_>>().join(" ") + "\n"
}

/// The judge compares text, so +190 and 0190 are not 190.
pub(crate) fn only_number(run: &Run) -> Option<i64> {
    let output = run.stdout.trim();
    output.parse::<i64>().ok().filter(|number| number.to_string() == output)
}

pub(crate) fn last_number(run: &Run) -> Option<i64> {
    Position::LAST.number(run)
}

/// One of the whole numbers that a run printed. Lines that tell the time are passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Position {
    First,
    /// So many numbers follow it.
    FromEnd(usize),
}

impl Position {
    pub const LAST: Self = Self::FromEnd(0);

    /// Where a run put its answer, right or wrong. That is last, unless the last number is
    /// nowhere near the right answer and another is.
    pub fn of_answer(run: &Run, expected: u32) -> Self {
        let usual = [Self::LAST, Self::First];
        let others = (1..NUMBERS_AFTER_ANSWER).map(Self::FromEnd);
        for position in usual.into_iter().chain(others) {
            if position.number(run).is_some_and(|number| is_near(number, expected)) {
                return position;
            }
        }
        Self::LAST
    }

    pub fn number(self, run: &Run) -> Option<i64> {
        self.find(run).map(|(_, number)| number)
    }

    /// The line that holds the number at this position, and that number.
    pub fn find(self, run: &Run) -> Option<(&str, i64)> {
        let lines = run.lines().filter(|line| !tells_time(line));
        let mut numbers =
            lines.flat_map(|line| whole_numbers(line).map(move |number| (line, number)));
        match self {
            Self::First => numbers.next(),
            Self::FromEnd(later) => numbers.nth_back(later),
        }
    }
}

fn is_near(number: i64, expected: u32) -> bool {
    number.abs_diff(expected.into()) <= u64::from(expected) / NEAR_DIVISOR
}

fn tells_time(line: &str) -> bool {
    let lowercase = line.to_lowercase();
    line.ends_with("ms") || TIME_WORDS.iter().any(|word| lowercase.contains(word))
}

/// A fraction such as 0.53 gives no number, but a full stop or a dash after a number is ignored.
fn whole_numbers(line: &str) -> impl DoubleEndedIterator<Item = i64> {
    let words = line.split(|next: char| !next.is_ascii_digit() && !matches!(next, '.' | '-'));
    words.filter_map(|word| word.trim_end_matches(['.', '-']).parse().ok())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::Ending;

    #[test]
    fn the_judge_takes_one_number_and_a_workaround_the_last() {
        let wordy = Workarounds { position: Some(Position::LAST), ..Workarounds::default() };
        for (stdout, strict, lenient) in [
            (" 205\r\n", Ok(205), Ok(205)),
            ("-1", Ok(-1), Ok(-1)),
            ("#1 205", Err(Cause::ExtraOutput), Ok(205)),
            ("[1, 2]\n정답 : 205점.\n\n", Err(Cause::ExtraOutput), Ok(205)),
            ("205\ntook 0.53 s\n-----", Err(Cause::ExtraOutput), Ok(205)),
            ("205\n실행 시간: 12\n12ms", Err(Cause::ExtraOutput), Ok(205)),
            ("best=205", Err(Cause::NoNumber), Ok(205)),
            ("205.0", Err(Cause::NoNumber), Err(Cause::NoNumber)),
            ("", Err(Cause::NoNumber), Err(Cause::NoNumber)),
        ] {
            let run = Run::new(Ending::Exited(0), stdout);
            assert_eq!(
                [Workarounds::default().answer(&run), wordy.answer(&run)],
                [strict, lenient],
                "{stdout}"
            );
        }
    }

    #[test]
    fn prints_after_the_answer_are_not_taken_for_it() {
        for (stdout, answer) in [
            ("205\ncalls: 81234", 205),
            ("[5, 1]\n199\n[0, 1, 3]", 199),
            ("150\n205\n220\n220", 220),
            ("[5, 1]\n0", 0),
        ] {
            let run = Run::new(Ending::Exited(0), stdout);
            assert_eq!(Position::of_answer(&run, 205).number(&run), Some(answer), "{stdout}");
        }
    }
}
