//! How a program wants its input and gives its answer.

use super::cause::{Cause, JUDGE_OUTPUT};
use super::run::{File, Job, Limits, Run};

const TIME_WORDS: [&str; 3] = ["time", "elapsed", "시간"];
/// Enough for the rolls and the order of pieces.
const NUMBERS_AFTER_ANSWER: usize = 32;

/// The default is the judge's: one game on standard input, and one number printed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Workarounds {
    /// The input is also put at these paths.
    pub(crate) files: Vec<String>,
    /// The path at which it leaves its answer.
    pub(crate) output: Option<String>,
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
        self.feed(&(count.to_owned() + &input_line(rolls)).repeat(1 + self.spare_copies), limits)
    }

    pub(crate) fn feed(&self, text: &str, limits: Limits) -> Job {
        let file = |path: &String| File { path: path.clone(), text: text.into() };
        Job {
            stdin: text.into(),
            files: self.files.iter().map(file).collect(),
            output: self.output.clone(),
            limits,
        }
    }

    /// The number that stands where its answer would, whatever else it printed.
    pub(crate) fn any_answer(&self, run: &Run) -> Option<i64> {
        self.position.unwrap_or(Position::LAST).find(run).map(|(_, number)| number)
    }

    /// The run's answer, right or wrong.
    pub fn answer(&self, run: &Run) -> Result<i64, Cause> {
        let answer = match self.position {
            Some(position) => position.find(run).map(|(_, number)| number),
            None => only_number(run),
        };
        if let Some(cause) = Cause::of_ending(run) {
            let is_harmless = run.crashed() && run.crash_signature() == self.harmless_crash;
            return answer.filter(|_| is_harmless).ok_or(cause);
        }
        let has_words = run.stdout.trim().contains(char::is_whitespace);
        answer.ok_or_else(|| match last_number(run) {
            _ if run.printed > JUDGE_OUTPUT => Cause::EndlessOutput,
            Some(_) if has_words => Cause::ExtraOutput,
            _ => Cause::NoNumber,
        })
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
    Position::LAST.find(run).map(|(_, number)| number)
}

/// One of the whole numbers that a run printed. Lines that tell the time are passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Position {
    First,
    FromEnd(usize),
}

impl Position {
    pub const LAST: Self = Self::FromEnd(0);

    /// Where a run put its answer, right or wrong. That is last, unless the last number is
    /// nowhere near the right answer and another is.
    pub fn of_answer(run: &Run, expected: u32) -> Self {
        let is_near = |position: &Self| {
            position.find(run).is_some_and(|(_, number)| {
                4 * number.abs_diff(expected.into()).min(1 << 40) <= expected.into()
            })
        };
        let later = (1..NUMBERS_AFTER_ANSWER).map(Self::FromEnd);
        [Self::LAST, Self::First].into_iter().chain(later).find(is_near).unwrap_or(Self::LAST)
    }

    /// With its line.
    pub fn find(self, run: &Run) -> Option<(&str, i64)> {
        let tells_time = |line: &str| {
            line.ends_with("ms") || TIME_WORDS.iter().any(|word| line.to_lowercase().contains(word))
        };
        let mut numbers = run.lines().filter(|line| !tells_time(line)).flat_map(|line| {
            let words = line.split(|next: char| !next.is_ascii_digit() && !".-".contains(next));
            words.filter_map(move |word| {
                Some((line, word.trim_end_matches(['.', '-']).parse().ok()?))
            })
        });
        match self {
            Self::First => numbers.next(),
            Self::FromEnd(later) => numbers.nth_back(later),
        }
    }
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
            assert_eq!(Position::of_answer(&run, 205).find(&run).unwrap().1, answer, "{stdout}");
        }
    }
}
