//! How each language spells the code that is added to an instrumented copy.

use crate::source::SourceLanguage;

pub struct Dialect {
    /// The code that plays the scenes, and defines the functions that the guards call.
    /// `/* COPIES */` stands where it starts a copy.
    pub harness: &'static str,
    /// What a recording copy needs before that. `None` if the language takes no notes.
    pub notes: Option<&'static str>,
    /// What comes before the names of those functions.
    pub prefix: &'static str,
    /// What opens a block that stands as a statement.
    pub block: &'static str,
    /// What declares a variable for a number.
    pub variable: &'static str,
    /// What makes a loop's own body a statement after the guard.
    pub after_guard: &'static str,
    /// What gives a score that cannot be the best in place of a call, if `SKIP` is true.
    pub skipped_call: Wrapper,
    /// What makes a condition fit the harness's `test`.
    pub as_bool: &'static str,
    /// What makes the counter `{}` fit the harness's `skip` and `next`. Only a `for` of C's kind
    /// has such a counter, so Kotlin and Rust never use it.
    pub as_int: &'static str,
    /// A condition with one of these words may declare something, or tell the compiler of a type.
    /// It might not compile as an argument, so it is not traced.
    pub untraceable: &'static [&'static str],
    /// What keeps the statement after it from being run.
    pub never: &'static str,
    pub sort_stand_ins: &'static [SortStandIn],
    /// How many mutants one build is given. Kotlin and Rust cannot be bundled.
    pub copies: usize,
    /// The most mutants that are worth the wait for their builds.
    pub most_edits: usize,
}

/// The texts on either side of some code.
pub struct Wrapper {
    pub before: &'static str,
    pub after: &'static str,
}

/// A function that sorts, and one to call in its place that leaves the items in their order.
pub struct SortStandIn {
    pub sort: &'static str,
    pub unsorted: &'static str,
}

const NATIVE: Dialect = Dialect {
    harness: include_str!("harness/native.h"),
    notes: Some(include_str!("harness/notes.h")),
    prefix: "yut_",
    block: "{",
    variable: "int",
    after_guard: " ",
    skipped_call: Wrapper { before: "(SKIP ? -1000000 : ", after: ")" },
    as_bool: "!!",
    as_int: "(int)({})",
    untraceable: &["=", ";", "constexpr"],
    never: "if (1 > 0) {} else ",
    sort_stand_ins: &[],
    copies: 40,
    most_edits: 40,
};

const JAVA: Dialect = Dialect {
    harness: include_str!("harness/Main.java"),
    notes: Some(""),
    prefix: "YutSteering.",
    as_bool: "",
    untraceable: &["=", "instanceof"],
    sort_stand_ins: &[SortStandIn { sort: "sorted", unsorted: "sequential" }],
    copies: 50,
    most_edits: 50,
    ..NATIVE
};

const KOTLIN: Dialect = Dialect {
    harness: include_str!("harness/kotlin.kt"),
    notes: None,
    block: "if (true) {",
    variable: "var",
    after_guard: "; if (true) ",
    skipped_call: Wrapper { before: "(if (SKIP) -1000000 else ", after: ")" },
    untraceable: &["null", "is"],
    sort_stand_ins: &[
        SortStandIn { sort: "sorted", unsorted: "toList" },
        SortStandIn { sort: "sortedArray", unsorted: "copyOf" },
    ],
    copies: 1,
    most_edits: 2,
    ..JAVA
};

const RUST: Dialect = Dialect {
    harness: include_str!("harness/rust.rs"),
    notes: None,
    prefix: "crate::yut_steering::",
    variable: "let mut",
    skipped_call: Wrapper { before: "(if SKIP { 0 } else { ", after: " })" },
    as_bool: "",
    untraceable: &["let"],
    never: "",
    sort_stand_ins: &[
        SortStandIn { sort: "sort", unsorted: "len" },
        SortStandIn { sort: "sort_unstable", unsorted: "len" },
    ],
    copies: 1,
    most_edits: 30,
    ..NATIVE
};

const JAVASCRIPT: Dialect = Dialect {
    harness: include_str!("harness/node.cjs"),
    notes: Some(""),
    prefix: "_yut.",
    variable: "let",
    as_int: "{}",
    untraceable: &[],
    sort_stand_ins: &[
        SortStandIn { sort: "sort", unsorted: "valueOf" },
        SortStandIn { sort: "toSorted", unsorted: "slice" },
    ],
    copies: 100,
    most_edits: 200,
    ..NATIVE
};

const PYTHON: Dialect = Dialect {
    harness: include_str!("harness/python.py"),
    variable: "",
    skipped_call: Wrapper { before: "(-1000000 if SKIP else ", after: ")" },
    as_bool: "",
    never: "0 and ",
    sort_stand_ins: &[SortStandIn { sort: "sorted", unsorted: "(lambda items, **_: list(items))" }],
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
