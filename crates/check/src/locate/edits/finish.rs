//! How a program tells that a piece has finished, in its own terms.

use crate::outline::{Assignment, COMPARISONS, Code, Outline, Statement};

/// Words in the names that learners give to finish, and the beginnings of others.
const WORDS: [&str; 9] =
    ["end", "ended", "endpoint", "fin", "done", "out", "exit", "exited", "last"];
const STEMS: [&str; 5] = ["finish", "goal", "arriv", "도착", "끝"];
const LENGTHS: [&str; 3] = ["len", "size", "length"];
const YES: [&str; 3] = ["true", "True", "1"];
const NO: [&str; 3] = ["false", "False", "0"];
const NOTHINGS: [&str; 4] = ["None", "null", "NULL", "nullptr"];
/// No program gives finish a lower number, as the ring has about this many squares.
const LOWEST_NUMBER: i64 = 19;

/// A test such as `to != 32`, `index >= len(route)` or `node.end`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FinishTest<'a> {
    /// What is compared, or the whole of a test that compares nothing.
    pub subject: Code<'a>,
    /// The operators for finished and for unfinished, and the other side.
    comparison: Option<([&'static str; 2], Code<'a>)>,
}

impl<'a> FinishTest<'a> {
    /// The different ones of a program.
    pub fn all(outline: &'a Outline) -> Vec<Self> {
        let mut tests = Vec::new();
        for test in outline.statements().flat_map(Self::of) {
            if !tests.contains(&test) {
                tests.push(test);
            }
        }
        // With no test of its own, a program may still have a square that leads to itself.
        if tests.is_empty() {
            let test = |finish| Self { subject: finish, comparison: Some((["==", "!="], finish)) };
            tests.extend(self_loops(outline).map(test));
        }
        tests
    }

    pub fn of(statement: Statement<'a>) -> Vec<Self> {
        let is_counting = statement.head().word(0) == "for";
        let mut conditions: Vec<_> =
            statement.condition().filter(|_| !is_counting).into_iter().collect();
        let brackets = statement.head().brackets().filter_map(|bracket| bracket.inside("("));
        conditions.extend(brackets.filter_map(choice_condition));
        for Assignment { target, value, .. } in statement.assignments() {
            conditions.extend(choice_condition(value));
            // A flag that is set, or a question that is asked, may be tested nowhere.
            conditions.extend((target.len() > 1 && value.is(&YES)).then_some(target));
            conditions
                .extend((value.word(1) == "(" && has_finish_name(value.take(1))).then_some(value));
        }
        let tests = conditions.into_iter().flat_map(Code::tests);
        tests.filter_map(Self::read).collect()
    }

    fn read(test: Code<'a>) -> Option<Self> {
        let Some((subject, operator, bound)) = test.split_once(&COMPARISONS) else {
            let subject = if test.take(1).is(&["!", "not"]) { test.skip(1) } else { test };
            let is_finish = has_finish_name(subject) && !subject.has(&["in", "for"]);
            return is_finish.then_some(Self { subject, comparison: None });
        };
        let bound = if bound.word(0) == "not" { bound.skip(1) } else { bound };
        let is_flag = has_finish_name(subject) && (bound.is(&YES) || bound.is(&NO));
        let operators = match operator.text() {
            "==" | "!=" if is_flag && bound.is(&NO) => ["!=", "=="],
            "==" | "!=" => ["==", "!="],
            "===" | "!==" => ["===", "!=="],
            "is" => ["is", "is not"],
            "<" | ">=" if bound.is(&["0"]) => ["<", ">="],
            "<" | ">=" => [">=", "<"],
            _ => [">", "<="],
        };
        let is_finish = match bound.number() {
            _ if is_flag => true,
            Some(0) => operators[0] == "<",
            Some(number) => !(0..LOWEST_NUMBER).contains(&number),
            None => bound.has(&LENGTHS) || bound.is(&NOTHINGS) || has_finish_name(bound),
        };
        is_finish.then_some(Self { subject, comparison: Some((operators, bound)) })
    }

    /// Whether any square can stand in the subject's place.
    pub fn is_general(self) -> bool {
        self.comparison
            .is_some_and(|(_, bound)| bound.len() <= 2 && !bound.is(&YES) && !bound.is(&NO))
    }

    /// False where an object or a list would be compared with a number.
    pub fn fits(self, square: Code) -> bool {
        self.number().is_none() || !square.has_parts()
    }

    pub fn number(self) -> Option<i64> {
        self.comparison?.1.number()
    }

    pub fn names(self) -> impl Iterator<Item = Code<'a>> {
        self.subject.names().chain(self.comparison.into_iter().flat_map(|(_, bound)| bound.names()))
    }

    /// The test, or its opposite, with other names.
    pub fn written(self, finished: bool, rename: impl Fn(Code<'a>) -> Option<Code<'a>>) -> String {
        let subject = self.subject.renamed(&rename);
        match self.comparison {
            Some((operators, bound)) => {
                format!("{subject} {} {}", operators[usize::from(!finished)], bound.renamed(rename))
            }
            None if finished => subject,
            None => format!("{}{subject}", self.subject.syntax().not),
        }
    }

    /// The test, or its opposite, of another square.
    pub fn about(self, square: Code<'a>, finished: bool) -> String {
        if self.is_general() {
            return Self { subject: square, ..self }.written(finished, |_| None);
        }
        let own = self.subject.names().next_back();
        self.written(finished, |name| (Some(name) == own).then_some(square))
    }
}

/// The `21` of `next[21] = 21`, or of a list that has it at index 21.
fn self_loops<'a>(outline: &'a Outline) -> impl Iterator<Item = Code<'a>> {
    let entries = outline.columns().into_iter().flatten();
    let loops = entries.filter(|&(id, entry)| id >= LOWEST_NUMBER && entry.number() == Some(id));
    loops.map(|(_, entry)| entry)
}

/// The condition of `a ? b : c` or of `b if a else c`.
fn choice_condition(choice: Code) -> Option<Code> {
    let python = || Some(choice.split_once(&["if"])?.2.split_once(&["else"])?.0);
    choice.split_once(&["?"]).map(|(condition, ..)| condition).or_else(python)
}

fn has_finish_name(code: Code) -> bool {
    let words =
        code.tokens().filter(|token| token.is_word()).flat_map(|name| words_in(name.text()));
    words.into_iter().any(|word| {
        let word = word.strip_prefix("is").unwrap_or(&word);
        WORDS.contains(&word) || STEMS.iter().any(|stem| word.starts_with(stem))
    })
}

/// Of a name such as `is_end` or `isEnd`, in lower case.
fn words_in(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for (before, letter) in " ".chars().chain(name.chars()).zip(name.chars()) {
        spaced.extend((before.is_lowercase() && letter.is_uppercase()).then_some(' '));
        spaced.extend(letter.to_lowercase());
    }
    spaced.split(|letter: char| !letter.is_alphabetic()).map(String::from).collect()
}
