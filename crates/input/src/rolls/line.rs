//! What one line of rolls says, whatever its separators and encoding.

use super::error::RollsFault;
use crate::text::decode;

/// The words of a line, without its comment.
pub struct Line {
    words: Vec<String>,
}

impl Line {
    pub fn new(bytes: &[u8]) -> Result<Self, RollsFault> {
        if is_binary(bytes) {
            return Err(RollsFault::Binary);
        }
        // Cut before decoding: a comment may be in another encoding than the rolls.
        let end = (0..bytes.len()).find(|&at| begins_comment(&bytes[at..])).unwrap_or(bytes.len());
        let text: String = decode(&bytes[..end]).chars().map(half_width).collect();
        let words = text.split(is_separator).filter(|word| !word.is_empty());
        Ok(Self { words: words.map(str::to_owned).collect() })
    }

    pub fn is_blank(&self) -> bool {
        self.words.is_empty()
    }

    /// One stray letter is a typing error, and a line that is mostly numbers is a game.
    pub fn title(&self) -> Option<String> {
        let letters = self
            .words
            .iter()
            .flat_map(|word| word.chars())
            .filter(|character| character.is_alphabetic());
        let numbers = self.words.iter().filter(|word| is_number(word)).count();
        let letters = letters.count();
        let is_packed_game =
            matches!(&self.words[..], [word] if word.chars().count() > 2 * letters);
        let is_title =
            letters > 1 && 2 * numbers <= self.words.len() && numbers < 4 && !is_packed_game;
        is_title.then(|| self.words.join(" "))
    }

    /// The rolls of a game that has `before` rolls from earlier lines.
    pub fn rolls(&self, before: usize, die: usize, turns: usize) -> Result<Vec<u8>, RollsFault> {
        let packed: Vec<_>;
        let mut words = &self.words;
        if let [word] = &words[..]
            && (before, die < 10, is_number(word)) == (0, true, true)
            && (word.len().abs_diff(turns) <= turns / 4
                || word.len() > 3
                    && word.bytes().all(|digit| (1..=die).contains(&usize::from(digit & 15))))
        {
            packed = word.chars().map(String::from).collect();
            if word.len() != turns {
                return Err(RollsFault::Count(word.len()));
            }
            words = &packed;
        }

        if let Some([last]) = words.get(turns..)
            && is_number(last)
            && roll(last, die).is_none()
        {
            return Err(RollsFault::WithAnswer(last.clone()));
        }
        if words.len() > turns && words.iter().all(|word| roll(word, die).is_some()) {
            return Err(RollsFault::Count(words.len()));
        }
        let checked = |(word, turn): (&String, usize)| {
            roll(word, die).ok_or_else(|| RollsFault::NotARoll { turn, word: word.clone() })
        };
        words.iter().zip(before + 1..).map(checked).collect()
    }
}

/// A spreadsheet's error in a cell must not hide the rest of its row.
fn begins_comment(bytes: &[u8]) -> bool {
    let errors =
        ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#ERROR!"];
    matches!(bytes, [b'#', ..] | [b'/', b'/', ..])
        && !errors.iter().any(|error| bytes.starts_with(error.as_bytes()))
}

pub fn is_binary(bytes: &[u8]) -> bool {
    bytes.iter().any(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31))
}

/// Spreadsheets and data frames write 3 as `3.0`.
fn roll(word: &str, die: usize) -> Option<u8> {
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    let roll = whole.parse::<u8>().ok().filter(|_| matches!(fraction, "" | "0" | "00"))?;
    (1..=die).contains(&roll.into()).then_some(roll)
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

fn half_width(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - 0xFEE0) as u8),
        _ => character,
    }
}

fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || ",;|[]{}()`\"'“”‘’、".contains(character)
        // Ctrl-Z, zero-width spaces and marks, and the byte order mark.
        || matches!(character, '\x1a' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}
