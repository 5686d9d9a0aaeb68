//! Small things to do to text: make it harmless, cut it, join it.

pub use textwrap::core::display_width as width;
pub use yut_diagnose::language::{grouped, joined};

use crate::Language;

/// Whether a character could steer a terminal, reorder a line, or make XML invalid.
pub fn is_hazard(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// Someone else's text, with every hazard spelled out. Doing it twice changes nothing more.
pub fn plain(text: &str) -> String {
    let mut plain = String::new();
    for character in text.chars() {
        if is_hazard(character) {
            plain.extend(character.escape_default());
        } else {
            plain.push(character);
        }
    }
    plain
}

/// [`plain`], cut to a number of terminal columns.
pub fn excerpt(text: &str, columns: usize) -> String {
    let mut text = plain(&text.chars().take(4 * columns).collect::<String>());
    if width(&text) > columns {
        while width(&text) + 3 > columns && text.pop().is_some() {}
        text += "...";
    }
    text
}

/// With its id, which an English reader can look up, and which says nothing to a Korean one.
pub fn with_id(language: Language, words: &str, id: &str) -> String {
    match language {
        Language::En => format!("{words} [{id}]"),
        Language::Ko => words.into(),
    }
}
