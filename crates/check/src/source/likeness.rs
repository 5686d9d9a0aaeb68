//! How much a source looks like an attempt at this problem, to judge by its words.
//!
//! Its answers cannot tell: a badly wrong attempt fails just as another problem's program does.

use std::collections::HashSet;

use super::Source;
use crate::outline::mentions::{count_calls, words};

/// The problem's number on Baekjoon.
pub const PROBLEM_NUMBER: &str = "17825";
const TITLES: [&str; 3] = [PROBLEM_NUMBER, "윷", "yutnori"];
/// Other problems have dice and pieces too, so these words prove nothing.
const HINTS: [&str; 8] = ["dice", "horse", "piece", "pawn", "yut", "yoot", "주사위", "윳"];
/// The scores of the shortcuts and of the last square, which a program can hardly compute.
const SCORES: [u32; 11] = [13, 16, 19, 22, 24, 25, 26, 27, 28, 35, 40];
/// A board that is half written has this many of them.
const LEAST_SCORES: usize = 6;
/// A table with most of these numbers, which are past every score, is of something larger.
const PAST_SCORES: std::ops::RangeInclusive<u32> = 44..=53;
const READERS: [&str; 9] =
    ["input", "readline", "readLine", "readln", "read_line", "nextInt", "scanf", "scanf_s", "cin"];

/// From least to most alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// It has no sign of this problem, and reads in several places, where ten rolls take one.
    Unlike,
    /// Its signs are missing, or point both ways.
    Unclear,
    /// It has a sign of this problem, and nothing against it.
    Begun,
    /// It names the problem, or holds its board.
    Plain,
}

impl Source {
    pub fn likeness(&self) -> Likeness {
        let text = self.text.to_lowercase();
        let words = words(self.language, &self.text);
        let numbers: HashSet<u32> = words.iter().filter_map(|word| word.parse().ok()).collect();
        if TITLES.iter().any(|title| text.contains(title)) || has_board(&numbers) {
            return Likeness::Plain;
        }
        // The game has ten rolls and four pieces, and its last square scores 40.
        let has_sizes = numbers.contains(&10) && numbers.contains(&4) || numbers.contains(&40);
        let has_sign = has_sizes || HINTS.iter().any(|hint| text.contains(hint));
        let reads_again = READERS.iter().any(|reader| count_calls(&words, reader) > 1);
        match (has_sign, reads_again) {
            (true, false) => Likeness::Begun,
            (false, true) => Likeness::Unlike,
            _ => Likeness::Unclear,
        }
    }
}

fn has_board(numbers: &HashSet<u32>) -> bool {
    let scores = SCORES.iter().filter(|score| numbers.contains(score)).count();
    let past = PAST_SCORES.filter(|number| numbers.contains(number)).count();
    scores >= LEAST_SCORES && 2 * past <= PAST_SCORES.count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::SourceLanguage;

    #[test]
    fn only_a_program_that_reads_other_input_is_unlike() {
        let cube = format!("faces = {:?}", Vec::from_iter(0..54));
        for (text, likeness) in [
            ("# BOJ 17825\nn = input()\nm = input()", Likeness::Plain),
            ("a = [[13, 16, 19], [22, 24], [25", Likeness::Plain),
            ("dice = input().split()\n# to do", Likeness::Begun),
            (&cube, Likeness::Begun),
            ("", Likeness::Unclear),
            ("print(2 * sum(map(int, input().split())))", Likeness::Unclear),
            ("for _ in range(int(input())):\n  dice = input()", Likeness::Unclear),
            ("n = int(input())\ndays = [input() for _ in range(n)]", Likeness::Unlike),
        ] {
            let source = Source::new("a.py", SourceLanguage::Python, text);
            assert_eq!(source.likeness(), likeness, "{text}");
        }
    }
}
