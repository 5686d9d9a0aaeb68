//! Whether a source could write, delete or start anything, to judge by its words.
//!
//! Where programs cannot be confined, no altered copy of such a source is run, as it might take a
//! branch that the program never takes. In a class, the source itself is not run. Words show what
//! a program plainly does; they cannot show all that its author may hide.

mod jvm;
mod native;
mod node;
mod python;
mod rust;
#[cfg(test)]
mod tests;
mod words;

use crate::source::{Source, SourceLanguage, with_line_feeds};
use words::{Word, Words};

/// A place where a source could change something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Effect {
    /// The name of the source, or of one of its headers or modules.
    pub file: String,
    pub line: usize,
    pub word: String,
}

impl Source {
    /// A header or module of its own counts as able to, since it is not looked at.
    pub(crate) fn may_change_things(&self) -> bool {
        self.first_effect(&[]).is_some()
    }

    /// `parts` are the headers and modules that it may load, which are looked at too.
    pub fn first_effect(&self, parts: &[Self]) -> Option<Effect> {
        let names: Vec<_> = parts.iter().map(|part| part.name.as_str()).collect();
        std::iter::once(self).chain(parts).find_map(|file| {
            let text = with_line_feeds(&file.text);
            let words = Words::of(self.language, &text);
            let word = first_risk(self.language, &words, &names)?;
            Some(Effect { file: file.name.clone(), line: word.line(), word: word.text().into() })
        })
    }
}

fn first_risk<'a>(language: SourceLanguage, words: &'a Words, parts: &[&str]) -> Option<Word<'a>> {
    match language {
        SourceLanguage::C | SourceLanguage::Cpp => native::first_risk(words, parts),
        SourceLanguage::Java | SourceLanguage::Kotlin => jvm::first_risk(words),
        SourceLanguage::Python => python::first_risk(words, parts),
        SourceLanguage::Rust => words.all().find(|&word| rust::is_risky(word)),
        SourceLanguage::JavaScript => words.all().find(|&word| node::is_risky(word)),
    }
}
