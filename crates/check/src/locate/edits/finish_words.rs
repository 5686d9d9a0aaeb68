//! Tells whether a name speaks of finish, as `isEnd` and `GOAL` do.

use crate::outline::Code;

/// These count only as whole words, since `find` and `route` say nothing of finish.
const WORDS: [&str; 9] =
    ["end", "ended", "endpoint", "fin", "done", "out", "exit", "exited", "last"];
/// These count at the beginning of any word. The Korean ones mean arrival and end.
const STEMS: [&str; 5] = ["finish", "goal", "arriv", "도착", "끝"];

pub fn has_finish_name(code: Code) -> bool {
    let names = code.tokens().filter(|token| token.is_word());
    names.flat_map(|name| words_in(name.text())).any(|word| means_finish(&word))
}

fn means_finish(word: &str) -> bool {
    // Nothing parts the two words of `isout`.
    let word = word.strip_prefix("is").unwrap_or(word);
    WORDS.contains(&word) || STEMS.iter().any(|stem| word.starts_with(stem))
}

/// The words of a name such as `is_end` or `isEnd`, in lower case.
fn words_in(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut follows_lowercase = false;
    for letter in name.chars() {
        if follows_lowercase && letter.is_uppercase() {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase());
        follows_lowercase = letter.is_lowercase();
    }
    spaced.split(|letter: char| !letter.is_alphabetic()).map(String::from).collect()
}
