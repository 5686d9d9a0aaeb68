//! Java's classes.

use super::Statement;
use super::tokens::{TokenKind, tokens};
use crate::source::SourceLanguage;

/// The top-level classes of a Java file. They are read from bare tokens, because even a source
/// that is too long for an outline must be built and run.
#[derive(Default)]
pub struct JavaClasses<'a> {
    pub package: Option<String>,
    pub first_public: Option<&'a str>,
    pub last: Option<&'a str>,
    /// For each `main`, the class that holds it. There is none if it comes before all classes.
    pub with_main: Vec<Option<&'a str>>,
}

impl<'a> JavaClasses<'a> {
    pub fn of(source: &'a str) -> Self {
        let tokens = tokens(SourceLanguage::Java, source);
        let words: Vec<_> = tokens.iter().map(|token| token.text).collect();
        let mut classes = Self::default();
        let mut depth = 0;
        let mut follows_public = false;
        for index in 0..words.len() {
            match words[index..] {
                ["{", ..] => depth += 1,
                ["}", ..] => depth -= 1,
                ["void", "main", "(", ..] => classes.with_main.push(classes.last),
                _ if depth != 0 => {}
                ["package", ref rest @ ..] => {
                    let name = rest.iter().copied().take_while(|&word| word != ";");
                    classes.package = Some(name.collect());
                }
                ["public", ..] => follows_public = true,
                ["class" | "interface" | "enum" | "record", name, ..]
                    if tokens[index + 1].kind == TokenKind::Word =>
                {
                    classes.last = Some(name);
                    if follows_public && classes.first_public.is_none() {
                        classes.first_public = Some(name);
                    }
                    follows_public = false;
                }
                _ => {}
            }
        }
        classes
    }
}

impl<'a> Statement<'a> {
    /// The name of the class that it defines.
    pub fn class_name(self) -> Option<&'a str> {
        let (_, _, rest) = self.head().split_once(&["class"])?;
        Some(rest.word(0))
    }
}
