//! Puts steered copies of a program and their harness into one source.

use yut_input::plain_ends;

use super::dialect::Dialect;
use super::order::{PieceOrder, without_sorts};
use super::sites::Guards;
use crate::outline::{Outline, Statement};
use crate::rewrite::{Bundle, Bundler, Splice, spliced};
use crate::source::{Source, SourceLanguage, with_line_feeds};

const COPIES: &str = "/* COPIES */";
/// The classes with which any of our Java harnesses plays a copy.
pub const STEERING_JAVA: &str = include_str!("harness/steering.java");

/// A text that cannot be outlined is left to fail. C and C++ with one copy keep their own language.
pub fn assemble(source: &Source, texts: &[String], piece_order: PieceOrder) -> Option<Bundle> {
    use SourceLanguage::*;
    let (language, harness) = (source.language, Dialect::of(source.language).harness);
    let copies: Vec<_> = texts
        .iter()
        .map(|text| steered(language, text, piece_order).unwrap_or("?".into()))
        .collect();
    let literals = || copies.iter().map(|copy| literal(copy)).collect::<Vec<_>>().join(",\n");
    let alone = |name, text: String| Some(Bundle::whole(source.derived(name, &text)));
    match (language, &copies[..]) {
        (Python, _) => alone("steered.py", format!("{harness}\nmain([{}])\n", literals())),
        (JavaScript, _) => alone("steered.cjs", harness.replace(COPIES, &literals())),
        (Kotlin, [copy]) => {
            let arguments = if copy.contains("yut_main()") { "" } else { "arrayOf()" };
            alone(
                "steered.kt",
                format!("{copy}\n{}", harness.replace(COPIES, &format!("yut_main({arguments})"))),
            )
        }
        (Rust, [copy]) => {
            alone("steered.rs", format!("{copy}\n{}", harness.replace(COPIES, "yut_main")))
        }
        (C | Cpp, [copy]) => {
            // After the opening headers, which a compiler may have kept from the last build.
            let outline = Outline::unlimited(language, copy)?;
            let code = outline.root().children().find(|one| !one.may_open())?;
            let (headers, rest) = copy.split_at(code.head().span().start);
            alone(
                if language == C { "steered.c" } else { "steered.cpp" },
                format!("{headers}\n{harness}\n{rest}"),
            )
        }
        (C | Cpp, _) => Bundler::bundle(source, &copies, harness, |cases| {
            format!("int main(int count, char **arguments) {{ switch (yut_copy) {{\n{cases}}} }}\n")
        }),
        (Java, _) => Bundler::bundle(source, &copies, "", |cases| {
            harness.to_owned() + &STEERING_JAVA.replace(COPIES, cases)
        }),
        (Kotlin | Rust, _) => None,
    }
}

/// The text with its guards, and with whatever else its harness needs.
pub fn steered(language: SourceLanguage, text: &str, piece_order: PieceOrder) -> Option<String> {
    let text = with_line_feeds(text.trim_end_matches('\x1a'));
    let outline = Outline::unlimited(language, &text)?;
    let (mut splices, tokens) = (Guards::of(&outline).splices, outline.root().whole().tokens());
    if piece_order != PieceOrder::AsWritten {
        splices.extend(without_sorts(&outline));
    }
    match language {
        SourceLanguage::Java => splices.extend(exits(&outline)),
        SourceLanguage::Kotlin | SourceLanguage::Rust => {
            let mains =
                tokens.filter(|token| token.is(&["main"]) && token.previous().is(&["fun", "fn"]));
            splices.extend(mains.map(|main| Splice::replacing(main, "yut_main")));
        }
        SourceLanguage::JavaScript => {
            splices.extend(outline.root().children().filter_map(as_require))
        }
        _ => {}
    }
    Some(plain_ends(&spliced(&text, &splices)?))
}

/// Java that ends only its own play where it would end the process.
pub fn without_exits(outline: &Outline) -> Option<String> {
    spliced(outline.text, &exits(outline))
}

fn exits(outline: &Outline) -> Vec<Splice> {
    let tokens = outline.root().whole().tokens();
    let exits = tokens.filter(|token| token.is(&["System"]) && token.next().next().is(&["exit"]));
    exits.map(|system| Splice::replacing(system, "YutSteering")).collect()
}

/// The copy is the body of a function, which cannot import.
fn as_require(statement: Statement) -> Option<Splice> {
    let (names, _, module) = statement
        .head()
        .skip(1)
        .split_once(&["from"])
        .filter(|_| statement.head().word(0) == "import")?;
    let names = if names.word(0) == "*" {
        names.last().text().into()
    } else {
        names.text().replace(" as ", ": ")
    };
    Some(Splice::replacing(statement.head(), format!("const {names} = require({module})")))
}

/// A string in Python and in JavaScript.
fn literal(text: &str) -> String {
    let escape = |next: char| match next {
        '"' | '\\' => format!("\\{next}"),
        '\n' => "\\n".into(),
        _ if next.is_control() || ['\u{2028}', '\u{2029}'].contains(&next) => {
            format!("\\u{:04x}", next as u32)
        }
        _ => next.into(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}
