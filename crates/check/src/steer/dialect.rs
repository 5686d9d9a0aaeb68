//! How each language spells our insertions.

use crate::source::SourceLanguage;

pub struct Dialect {
    /// It plays the scenes, and defines the functions that the insertions call. `/* COPIES */`
    /// stands where it starts a copy.
    pub harness: &'static str,
    /// What comes before the names of those functions.
    pub prefix: &'static str,
    /// What opens a block, and what declares a number in it.
    pub block: &'static str,
    pub variable: &'static str,
    /// What makes the loop's own body a statement after the guard.
    pub after_guard: &'static str,
    /// What stands before and after a call to give a hopeless score in its place, if `SKIP`.
    pub choice: [&'static str; 2],
    pub as_bool: &'static str,
    pub as_int: &'static str,
    /// A test with one of these words declares something, or tells the compiler of a type.
    pub untestable: &'static [&'static str],
    /// What keeps the statement after it from being run.
    pub never: &'static str,
    /// Functions that sort, each with one that gives the same items unsorted.
    pub unsorted: &'static [(&'static str, &'static str)],
    /// How many edited copies one build is given.
    pub copies: usize,
    /// The most edited copies that are worth the wait.
    pub most_edits: usize,
}

const NATIVE: Dialect = Dialect {
    harness: include_str!("harness/native.h"),
    prefix: "yut_",
    block: "{",
    variable: "int",
    after_guard: " ",
    choice: ["(SKIP ? -1000000 : ", ")"],
    as_bool: "!!",
    as_int: "(int)({})",
    untestable: &["=", ";", "constexpr"],
    never: "if (1 > 0) {} else ",
    unsorted: &[],
    copies: 40,
    most_edits: 120,
};

const JAVA: Dialect = Dialect {
    harness: include_str!("harness/Main.java"),
    prefix: "YutSteering.",
    as_bool: "",
    untestable: &["=", "instanceof"],
    unsorted: &[("sorted", "sequential")],
    copies: 50,
    most_edits: 100,
    ..NATIVE
};

const KOTLIN: Dialect = Dialect {
    harness: include_str!("harness/kotlin.kt"),
    block: "if (true) {",
    variable: "var",
    after_guard: "; if (true) ",
    choice: ["(if (SKIP) -1000000 else ", ")"],
    untestable: &["null", "is"],
    unsorted: &[("sorted", "toList"), ("sortedArray", "copyOf")],
    copies: 1,
    most_edits: 2,
    ..JAVA
};

const RUST: Dialect = Dialect {
    harness: include_str!("harness/rust.rs"),
    prefix: "crate::yut_steering::",
    variable: "let mut",
    choice: ["(if SKIP { 0 } else { ", " })"],
    as_bool: "",
    untestable: &["let"],
    never: "",
    unsorted: &[("sort", "len"), ("sort_unstable", "len")],
    copies: 1,
    most_edits: 30,
    ..NATIVE
};

const JAVASCRIPT: Dialect = Dialect {
    harness: include_str!("harness/node.cjs"),
    prefix: "_yut.",
    variable: "let",
    as_int: "{}",
    untestable: &[],
    unsorted: &[("sort", "valueOf"), ("toSorted", "slice")],
    copies: 100,
    most_edits: 600,
    ..NATIVE
};

const PYTHON: Dialect = Dialect {
    harness: include_str!("harness/python.py"),
    variable: "",
    choice: ["(-1000000 if SKIP else ", ")"],
    as_bool: "",
    never: "0 and ",
    unsorted: &[("sorted", "(lambda items, **_: list(items))")],
    ..JAVASCRIPT
};

impl Dialect {
    pub fn of(language: SourceLanguage) -> &'static Self {
        match language {
            SourceLanguage::C | SourceLanguage::Cpp => &NATIVE,
            SourceLanguage::Java => &JAVA,
            SourceLanguage::Kotlin => &KOTLIN,
            SourceLanguage::Rust => &RUST,
            SourceLanguage::JavaScript => &JAVASCRIPT,
            SourceLanguage::Python => &PYTHON,
        }
    }
}
