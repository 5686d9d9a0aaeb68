//! Puts instrumented copies of a program and their harness into one source.

#[cfg(test)]
mod compile_tests;
#[cfg(test)]
mod tests;

use yut_input::plain_ends;

use super::dialect::Dialect;
use super::order::{PieceOrder, without_sorts};
use super::sites::Guards;
use crate::outline::{Binding, Outline, Statement};
use crate::rewrite::{Bundle, Bundler, Splice, spliced};
use crate::source::{Source, SourceLanguage, with_line_feeds};

/// The classes with which any of our Java harnesses plays a copy.
const STEERING_JAVA: &str = include_str!("../harness/steering.java");
/// This marks where a harness starts a copy.
const COPIES: &str = "/* COPIES */";
/// The harnesses of Kotlin and Rust have the `main`, so the program's own gets this name.
const RENAMED_MAIN: &str = "yut_main";
/// This stands for a text that has no instrumented copy, so that the others keep their indices.
const BROKEN_COPY: &str = "?";
/// Ctrl-Z ends a text file of DOS. Nothing can be appended after it.
const END_OF_FILE: char = '\x1a';

/// Splices to be made beside the guards. At one offset, they are made in the order of these lists,
/// with the guards in the middle.
#[derive(Default)]
pub struct Additions {
    /// Whole statements that come before a guarded one.
    pub before: Vec<Splice>,
    /// The two halves of what is wrapped around some code, within any guard of the same code.
    pub closers: Vec<Splice>,
    pub openers: Vec<Splice>,
    pub after: Vec<Splice>,
}

/// One source with an instrumented copy of each text. `None` if they cannot be put together.
pub fn assemble(source: &Source, texts: &[String], piece_order: PieceOrder) -> Option<Bundle> {
    let mut copies = Vec::new();
    for text in texts {
        let copy = instrumented_text(source.language, text, piece_order);
        copies.push(copy.unwrap_or_else(|| BROKEN_COPY.into()));
    }
    with_harness(source, &copies, Dialect::of(source.language).harness)
}

/// One source with a copy that takes notes.
pub fn assemble_recording(source: &Source, notes: &Additions, order: PieceOrder) -> Option<Bundle> {
    let Dialect { harness, notes: support, .. } = Dialect::of(source.language);
    let copy = instrumented_with(source.language, &source.text, order, notes)?;
    with_harness(source, &[copy], &format!("{}{harness}", (*support)?))
}

fn with_harness(source: &Source, copies: &[String], harness: &str) -> Option<Bundle> {
    use SourceLanguage::*;
    let file = |name, text: String| Some(Bundle::whole(source.derived(name, &text)));
    match (source.language, copies) {
        (Python, _) => file("steered.py", format!("{harness}\nmain([{}])\n", literals(copies))),
        (JavaScript, _) => file("steered.cjs", harness.replace(COPIES, &literals(copies))),
        (Kotlin, [copy]) => file("steered.kt", before_harness(copy, harness, &kotlin_call(copy))),
        (Rust, [copy]) => file("steered.rs", before_harness(copy, harness, RENAMED_MAIN)),
        (Kotlin | Rust, _) => None,
        // A bundle is always C++, so a single copy does without one and keeps its language.
        (C, [copy]) => file("steered.c", around_harness(C, copy, harness)?),
        (Cpp, [copy]) => file("steered.cpp", around_harness(Cpp, copy, harness)?),
        (C | Cpp, _) => Bundler::bundle(source, copies, harness, |cases| {
            format!("int main(int count, char **arguments) {{ switch (yut_copy) {{\n{cases}}} }}\n")
        }),
        (Java, _) => {
            Bundler::bundle(source, copies, "", |cases| harness.to_owned() + &java_steering(cases))
        }
    }
}

/// The classes that play Java's copies, given the `cases` of a `switch` that starts each.
pub fn java_steering(cases: &str) -> String {
    STEERING_JAVA.replace(COPIES, cases)
}

/// The instrumented copy of a text: it has its guards, and whatever else its harness needs.
pub fn instrumented_text(
    language: SourceLanguage,
    text: &str,
    piece_order: PieceOrder,
) -> Option<String> {
    instrumented_with(language, text, piece_order, &Additions::default())
}

/// The same, with further splices around the guards and within them.
pub fn instrumented_with(
    language: SourceLanguage,
    text: &str,
    piece_order: PieceOrder,
    additions: &Additions,
) -> Option<String> {
    let text = with_line_feeds(text.trim_end_matches(END_OF_FILE));
    let outline = Outline::unlimited(language, &text)?;
    let mut splices = Guards::of(&outline).splices;
    if piece_order != PieceOrder::AsWritten {
        splices.extend(without_sorts(&outline));
    }
    match language {
        SourceLanguage::Java => splices.extend(redirected_exits(&outline)),
        SourceLanguage::Kotlin | SourceLanguage::Rust => {
            splices.extend(outline.main_names().map(|main| Splice::replacing(main, RENAMED_MAIN)));
        }
        SourceLanguage::JavaScript => {
            splices.extend(outline.root().children().filter_map(import_as_require));
        }
        SourceLanguage::C | SourceLanguage::Cpp | SourceLanguage::Python => {}
    }
    let Additions { before, closers, openers, after } = additions;
    let all = [before, closers, &splices, openers, after];
    Some(plain_ends(&spliced(&text, all.into_iter().flatten())?))
}

/// Java that ends only its own play where it would end the process.
pub fn without_exits(outline: &Outline) -> Option<String> {
    spliced(outline.text, &redirected_exits(outline))
}

fn redirected_exits(outline: &Outline) -> Vec<Splice> {
    outline.exit_receivers().map(|system| Splice::replacing(system, "YutSteering")).collect()
}

/// A copy in JavaScript is the body of a function, which cannot import.
fn import_as_require(statement: Statement) -> Option<Splice> {
    let import = statement.as_import()?;
    let pattern = match import.binding {
        Binding::Namespace(name) => name.text().to_owned(),
        Binding::Names(names) => names.text().replace(" as ", ": "),
    };
    let require = format!("const {pattern} = require({})", import.module);
    Some(Splice::replacing(statement.head(), require))
}

/// The copy, and then the harness that starts it with `start`.
fn before_harness(copy: &str, harness: &str, start: &str) -> String {
    format!("{copy}\n{}", harness.replace(COPIES, start))
}

/// Kotlin's `main` may or may not take the arguments of the command line.
fn kotlin_call(copy: &str) -> String {
    let bare_call = format!("{RENAMED_MAIN}()");
    if copy.contains(&bare_call) { bare_call } else { format!("{RENAMED_MAIN}(arrayOf())") }
}

/// The harness follows the copy's opening headers, which a compiler may have kept from the last build.
fn around_harness(language: SourceLanguage, copy: &str, harness: &str) -> Option<String> {
    let outline = Outline::unlimited(language, copy)?;
    let first_code = outline.root().children().find(|one| !one.may_open())?;
    let (headers, rest) = copy.split_at(first_code.head().span().start);
    Some(format!("{headers}\n{harness}\n{rest}"))
}

/// The copies as the items of a list, in Python and in JavaScript.
fn literals(copies: &[String]) -> String {
    let literals: Vec<_> = copies.iter().map(|copy| literal(copy)).collect();
    literals.join(",\n")
}

fn literal(text: &str) -> String {
    let mut literal = String::from('"');
    for character in text.chars() {
        // JavaScript takes these two for line ends.
        let is_separator = matches!(character, '\u{2028}' | '\u{2029}');
        match character {
            '"' | '\\' => literal.extend(['\\', character]),
            '\n' => literal.push_str("\\n"),
            _ if character.is_control() || is_separator => {
                literal.push_str(&format!("\\u{:04x}", u32::from(character)));
            }
            _ => literal.push(character),
        }
    }
    literal.push('"');
    literal
}
