//! What the name of a file or a folder says of the problem that it is for.

use std::ops::RangeInclusive;

use yut_check::source::PROBLEM_NUMBER;

use super::naming::{split_extension, version};

/// Baekjoon's numbers. A year, a date or a student's number may look the same.
const PROBLEM_NUMBERS: RangeInclusive<u32> = 1000..=35_999;
/// In both lists, a word comes before any that it begins with.
const TITLES: [&str; 5] = [PROBLEM_NUMBER, "윷놀이", "윷", "yut", "yoot"];
const FILLERS: &str =
    "baekjoon boj bj 백준 problem 문제 main solution source 소스 주사위 dice nori game";
/// Editors and judges give these names to any program.
const DEFAULT_NAMES: [&str; 4] = ["main", "solution", "source", "소스"];
/// A title may have a letter and a small number beside it, as in `G2_17825` or `03_yut`.
const SPARE_LETTERS: usize = 1;
const SPARE_DIGITS: usize = 2;

/// Whether it names this problem, and perhaps a person too.
pub fn names_this_problem(name: &str) -> bool {
    numbers(name).any(|number| number == PROBLEM_NUMBER) || name.contains('윷') || is_title(name)
}

/// Whether it names this problem and nothing else.
pub fn is_title(name: &str) -> bool {
    let bare = without_fillers(name);
    let rest = TITLES.iter().fold(bare.clone(), |rest, title| rest.replace(title, ""));
    let letters: usize = rest.chars().filter(|next| next.is_alphabetic()).map(char::len_utf8).sum();
    let digits = rest.chars().filter(char::is_ascii_digit).count();
    rest != bare && letters <= SPARE_LETTERS && digits <= SPARE_DIGITS
}

/// Whether it has what may be the number of another problem, and does not name this one.
pub fn has_other_number(name: &str) -> bool {
    !names_this_problem(name) && numbers(name).any(is_problem_number)
}

/// Whether it opens with such a number, as the names in a folder of many problems do.
pub fn opens_with_other_number(name: &str) -> bool {
    let bare = without_fillers(name);
    let opening = bare.split(|next: char| next.is_ascii_digit()).next().unwrap_or_default();
    let letters = opening.chars().filter(|next| next.is_alphabetic()).count();
    letters <= SPARE_LETTERS && has_other_number(name)
}

/// Whether it says more than a number, as a person's name would.
pub fn has_words(name: &str) -> bool {
    without_fillers(name).contains(char::is_alphabetic)
}

pub fn is_default(name: &str) -> bool {
    DEFAULT_NAMES.contains(&&*stem(name))
}

fn numbers(name: &str) -> impl Iterator<Item = &str> {
    name.split(|next: char| !next.is_ascii_digit())
}

fn is_problem_number(digits: &str) -> bool {
    !digits.starts_with('0') && digits.parse().is_ok_and(|number| PROBLEM_NUMBERS.contains(&number))
}

/// In lower case, and without a word that tells its version.
fn stem(name: &str) -> String {
    split_extension(&version(name).0).0.to_lowercase()
}

fn without_fillers(name: &str) -> String {
    FILLERS.split(' ').fold(stem(name), |rest, filler| rest.replace(filler, ""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_names_no_person() {
        for name in ["17825", "BOJ_G2_17825_주사위 윷놀이.java", "DiceYutNori.kt", "yut_v2.py"]
        {
            assert!(is_title(name), "{name}");
        }
        for name in ["17825_김.py", "17825_20315.py", "yutae.py", "Main.java", "주사위.py"] {
            assert!(!is_title(name), "{name}");
        }
    }

    #[test]
    fn only_some_numbers_may_be_a_problems() {
        assert!(opens_with_other_number("Main_14501_퇴사.java"));
        assert!(has_other_number("lee_1234.py") && !opens_with_other_number("lee_1234.py"));
        for name in ["20261234.py", "0412.py", "2026_윷.py", "week12.py"] {
            assert!(!has_other_number(name), "{name}");
        }
    }
}
