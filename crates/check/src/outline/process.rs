//! Where a program begins, where it ends its process, and what it imports.

use super::{Code, Outline, Statement};

/// An `import … from …` of JavaScript.
#[derive(Clone, Copy, Debug)]
pub struct Import<'a> {
    pub binding: Binding<'a>,
    /// The module's name, with its quotes.
    pub module: Code<'a>,
}

#[derive(Clone, Copy, Debug)]
pub enum Binding<'a> {
    /// The `fs` of `* as fs`.
    Namespace(Code<'a>),
    /// A default name, or a list such as `{ a, b as c }`.
    Names(Code<'a>),
}

impl<'a> Statement<'a> {
    pub fn as_import(self) -> Option<Import<'a>> {
        if self.head().word(0) != "import" {
            return None;
        }
        let (names, _, module) = self.head().skip(1).split_once(&["from"])?;
        let binding = match names.word(0) {
            "*" => Binding::Namespace(names.last()),
            _ => Binding::Names(names),
        };
        Some(Import { binding, module })
    }
}

impl<'a> Outline<'a> {
    /// The `main` of each `fun main` of Kotlin or `fn main` of Rust.
    pub fn main_names(&'a self) -> impl Iterator<Item = Code<'a>> {
        let tokens = self.root().whole().tokens();
        tokens.filter(|token| token.is(&["main"]) && token.previous().is(&["fun", "fn"]))
    }

    /// The `System` of each `System.exit` of Java.
    pub fn exit_receivers(&'a self) -> impl Iterator<Item = Code<'a>> {
        let tokens = self.root().whole().tokens();
        tokens.filter(|token| token.is(&["System"]) && token.next().next().is(&["exit"]))
    }
}
