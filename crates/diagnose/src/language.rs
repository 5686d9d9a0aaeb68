//! English or Korean. Both versions of a message stand side by side in [`tr!`](crate::tr).

use yut_game::{Board, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    En,
    Ko,
}

impl Language {
    /// The language for a tag such as `ko-KR`. Whoever does not ask for Korean gets English.
    pub fn of_locale(tag: &str) -> Self {
        if tag.split('-').next() == Some("ko") { Self::Ko } else { Self::En }
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ko => "ko",
        }
    }

    /// Whether a text has a Hangul syllable, U+AC00 to U+D7A3. It looks for their lead bytes in
    /// UTF-8, since a `const fn` cannot iterate over characters.
    pub const fn is_korean(text: &str) -> bool {
        let mut bytes = text.as_bytes();
        while let [first, rest @ ..] = bytes {
            if matches!(first, 0xEA..=0xED) {
                return true;
            }
            bytes = rest;
        }
        false
    }
}

/// `format!` with an English and a Korean text. A missing translation does not compile.
#[doc(hidden)]
#[macro_export]
macro_rules! tr {
    ($language:expr, $english:literal, $korean:literal $(, $($arguments:tt)*)?) => {{
        const { assert!($crate::language::Language::is_korean($korean), "the Korean is missing") };
        match $language {
            $crate::language::Language::En => format!($english $(, $($arguments)*)?),
            $crate::language::Language::Ko => format!($korean $(, $($arguments)*)?),
        }
    }};
}

/// A number with its English noun or its Korean counter: `count!(language, 2, "roll", "개")`.
#[doc(hidden)]
#[macro_export]
macro_rules! count {
    ($language:expr, $number:expr, $noun:literal, $counter:literal) => {{
        let number = $crate::language::grouped($number as u64);
        match $language {
            $crate::language::Language::En if number == "1" => format!("1 {}", $noun),
            $crate::language::Language::En => format!("{number} {}s", $noun),
            $crate::language::Language::Ko => format!("{number}{}", $counter),
        }
    }};
}

/// A square's name. Korean has its own words for start, finish, outer and inner.
pub fn square_name(language: Language, board: &Board, square: Square) -> String {
    let name = board.name(square);
    // A translation must not be taken for another square that really has that name.
    if language == Language::Ko
        && let Some(korean) = korean_name(name)
        && board.square(&korean).is_none()
    {
        return korean;
    }
    name.into()
}

fn korean_name(name: &str) -> Option<String> {
    match name {
        "start" => Some("시작".into()),
        "finish" => Some("도착".into()),
        _ => match name.split_once('-')? {
            ("outer", number) => Some(format!("바깥쪽 {number}번")),
            ("inner", number) => Some(format!("안쪽 {number}번")),
            _ => None,
        },
    }
}

pub fn joined(items: impl IntoIterator<Item: ToString>, separator: &str) -> String {
    let texts: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    texts.join(separator)
}

/// Writes `9765625` as `9,765,625`.
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
