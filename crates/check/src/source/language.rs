//! All that differs between the languages, in one table.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::judge::Limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SourceLanguage {
    C,
    Cpp,
    Java,
    Kotlin,
    Python,
    Rust,
    JavaScript,
}

/// How a language is read, written and run. In a template, `{}` stands for the code at hand.
#[derive(Debug)]
pub struct Syntax {
    /// The extensions of its files, without the dot. The usual one is first.
    pub extensions: &'static [&'static str],

    pub has_hash_comments: bool,
    pub has_lifetimes: bool,
    /// Whether `->` begins the body of a lambda.
    pub has_arrow_lambdas: bool,
    /// Whether `{a}` is short for `{a: a}`.
    pub has_shorthand_keys: bool,
    /// Whether blocks are told by their indentation, and variables outlive them.
    pub nests_by_indent: bool,
    /// Whether a line end may end a statement.
    pub omits_semicolons: bool,
    pub brackets_conditions: bool,
    /// Whether a parameter's type comes before its name.
    pub puts_type_first: bool,
    /// Words that name no variable, with a space between them.
    pub keywords: &'static str,

    pub and: &'static str,
    pub or: &'static str,
    pub not: &'static str,
    pub decrement: &'static str,
    /// What ends a statement.
    pub terminator: &'static str,
    /// What stands between two statements on one line.
    pub separator: &'static str,
    pub empty_statement: &'static str,
    pub declaration: Declaration,
    pub copies: Option<CopyTemplates>,
    /// A template that empties an array, where it cannot be assigned anew.
    pub clearing: Option<&'static str>,
    /// How to get 64 bits, where a plain number has 32.
    pub wide_integer: Option<WideInteger>,
    pub has_labelled_continue: bool,
    pub has_references: bool,

    /// The standards are tried in order. The older compiles faster, and leaves more names to
    /// the program.
    pub standards: &'static [&'static str],
    /// Flags with which GCC 14 and Clang take what the judge's GCC only warned of.
    /// An older GCC must know each, or it adds a complaint to every error.
    pub lenient: &'static [&'static str],
    /// What Baekjoon allowed: 2 s and 512 MB, with its extras for the language.
    pub allowance: Limits,
    /// Our limit for one run. It is looser, so that a slow program is still judged on its answers.
    pub timeout: Duration,
    /// A generous time for a program to start.
    pub start_time: Duration,
    /// A generous time for its search to try one move.
    pub move_time: Duration,
}

/// How a new variable is declared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Declaration {
    /// An assignment is enough.
    Implicit,
    /// This word comes before the name. It serves at least for a number.
    Keyword(&'static str),
    /// The type of the value comes before the name.
    ExactType,
}

#[derive(Clone, Copy, Debug)]
pub struct CopyTemplates {
    /// Copies a list.
    pub shallow: &'static str,
    /// Copies a list of lists, and each list in it.
    pub deep: &'static str,
}

#[derive(Clone, Copy, Debug)]
pub struct WideInteger {
    pub type_name: &'static str,
    /// The literal 1 of that type.
    pub one: &'static str,
}

const C: Syntax = Syntax {
    extensions: &["c"],
    has_hash_comments: false,
    has_lifetimes: false,
    has_arrow_lambdas: false,
    has_shorthand_keys: false,
    nests_by_indent: false,
    omits_semicolons: false,
    brackets_conditions: true,
    puts_type_first: true,
    keywords: "auto bool boolean break char const continue double else false final for fun if int \
        let long mut new null NULL nullptr return short static true unsigned var void",
    and: "&&",
    or: "||",
    not: "!",
    decrement: "--",
    terminator: ";",
    separator: " ",
    empty_statement: "{}",
    declaration: Declaration::Keyword("int"),
    copies: None,
    clearing: Some("memset({}, 0, sizeof({}))"),
    wide_integer: Some(WideInteger { type_name: "long long", one: "1LL" }),
    has_labelled_continue: false,
    has_references: false,
    standards: &["gnu11"],
    lenient: &[
        "-fpermissive",
        "-Wno-implicit-function-declaration",
        "-Wno-implicit-int",
        "-Wno-incompatible-pointer-types",
        "-Wno-int-conversion",
        "-Wno-return-type",
    ],
    allowance: Limits::of(2, 512),
    timeout: Duration::from_secs(10),
    start_time: Duration::from_millis(200),
    move_time: Duration::from_nanos(1_500),
};

const CPP: Syntax = Syntax {
    extensions: &["cpp", "cc", "cxx", "c++"],
    declaration: Declaration::Keyword("auto"),
    clearing: Some("for (auto &&entry : {}) entry = { }"),
    has_references: true,
    standards: &["gnu++17", "gnu++20"],
    lenient: &["-Wno-narrowing", "-Wno-register"],
    ..C
};

const RUST: Syntax = Syntax {
    extensions: &["rs"],
    has_lifetimes: true,
    brackets_conditions: false,
    puts_type_first: false,
    decrement: " -= 1",
    declaration: Declaration::Keyword("let"),
    clearing: None,
    wide_integer: None,
    ..C
};

const JAVA: Syntax = Syntax {
    extensions: &["java"],
    has_arrow_lambdas: true,
    copies: Some(CopyTemplates {
        shallow: "{}.clone()",
        deep: "java.util.Arrays.stream({}).map(int[]::clone).toArray(int[][]::new)",
    }),
    // Edits must be valid Java 8, which has no `var`.
    declaration: Declaration::ExactType,
    clearing: None,
    wide_integer: Some(WideInteger { type_name: "long", one: "1L" }),
    has_labelled_continue: true,
    allowance: Limits::of(5, 1040),
    timeout: Duration::from_secs(20),
    start_time: Duration::from_secs(1),
    move_time: Duration::from_nanos(1_000),
    ..C
};

const KOTLIN: Syntax = Syntax {
    extensions: &["kt"],
    omits_semicolons: true,
    puts_type_first: false,
    terminator: "",
    separator: "; ",
    declaration: Declaration::Keyword("var"),
    copies: None,
    wide_integer: None,
    has_labelled_continue: false,
    ..JAVA
};

const JAVASCRIPT: Syntax = Syntax {
    extensions: &["js", "mjs", "cjs"],
    has_arrow_lambdas: false,
    has_shorthand_keys: true,
    omits_semicolons: true,
    puts_type_first: false,
    declaration: Declaration::Keyword("let"),
    copies: Some(CopyTemplates { shallow: "[...{}]", deep: "structuredClone({})" }),
    wide_integer: None,
    allowance: Limits::of(8, 1024),
    ..JAVA
};

const PYTHON: Syntax = Syntax {
    extensions: &["py"],
    has_hash_comments: true,
    nests_by_indent: true,
    omits_semicolons: true,
    brackets_conditions: false,
    puts_type_first: false,
    keywords: "and break continue def elif else False for global if in is lambda None nonlocal not \
        or pass return True while",
    and: "and",
    or: "or",
    not: "not ",
    decrement: " -= 1",
    terminator: "",
    separator: "; ",
    empty_statement: "pass",
    declaration: Declaration::Implicit,
    copies: Some(CopyTemplates { shallow: "{}[:]", deep: "[row[:] for row in {}]" }),
    clearing: None,
    wide_integer: None,
    allowance: Limits::of(8, 1056),
    timeout: Duration::from_secs(60),
    start_time: Duration::from_millis(400),
    move_time: Duration::from_micros(10),
    ..C
};

impl SourceLanguage {
    pub const ALL: [Self; 7] =
        [Self::C, Self::Cpp, Self::Java, Self::Kotlin, Self::Python, Self::Rust, Self::JavaScript];

    pub fn syntax(self) -> &'static Syntax {
        match self {
            Self::C => &C,
            Self::Cpp => &CPP,
            Self::Java => &JAVA,
            Self::Kotlin => &KOTLIN,
            Self::Python => &PYTHON,
            Self::Rust => &RUST,
            Self::JavaScript => &JAVASCRIPT,
        }
    }

    pub fn is_c_or_cpp(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// The language of files with this extension, given without the dot, in either case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        let is_given = |known: &&str| known.eq_ignore_ascii_case(extension);
        Self::ALL.into_iter().find(|language| language.syntax().extensions.iter().any(is_given))
    }
}
