//! How a program tells that a piece has finished, in its own terms.

use super::finish_words::has_finish_name;
use crate::outline::{Code, Comparison, Outline, Statement};

/// No program gives finish a lower number, as the ring has about this many squares.
const LOWEST_NUMBER: i64 = 19;
/// A bound of up to this many tokens is a constant, such as `GOAL` or `-1`. A longer one, such as
/// `len(route)`, may hold for one piece only.
const LONGEST_CONSTANT: usize = 2;

/// A test such as `to != 32`, `index >= len(route)` or `node.end`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FinishTest<'a> {
    /// What is compared, or the whole of a test that compares nothing.
    subject: Code<'a>,
    bound: Option<Bound<'a>>,
}

/// What the subject of a test is compared with, and how.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Bound<'a> {
    value: Code<'a>,
    /// The operator that holds for a finished piece.
    finished: &'static str,
    /// The operator that holds for any other piece.
    unfinished: &'static str,
}

/// Which way round a test is to be written.
#[derive(Clone, Copy, PartialEq)]
pub enum HoldsIf {
    Finished,
    Unfinished,
}

impl<'a> FinishTest<'a> {
    /// The different tests that a program has.
    pub fn all(outline: &'a Outline) -> Vec<Self> {
        let mut tests = Vec::new();
        for test in outline.statements().flat_map(Self::of) {
            if !tests.contains(&test) {
                tests.push(test);
            }
        }
        // With no test of its own, a program may still have a square that leads to itself.
        if tests.is_empty() {
            for finish in self_loops(outline) {
                let bound = Bound { value: finish, finished: "==", unfinished: "!=" };
                tests.push(Self { subject: finish, bound: Some(bound) });
            }
        }
        tests
    }

    pub fn of(statement: Statement<'a>) -> Vec<Self> {
        conditions(statement).into_iter().flat_map(Code::tests).filter_map(Self::read).collect()
    }

    /// `None` if the test is not about finish.
    fn read(test: Code<'a>) -> Option<Self> {
        if let Some(comparison) = test.comparison() {
            return Some(Self { subject: comparison.left, bound: Some(Bound::read(comparison)?) });
        }
        let subject = test.negated().unwrap_or(test);
        let is_finish = has_finish_name(subject) && !subject.scans_list();
        is_finish.then_some(Self { subject, bound: None })
    }

    /// Whether any square can stand in the subject's place.
    pub fn is_general(self) -> bool {
        let Some(Bound { value, .. }) = self.bound else { return false };
        value.len() <= LONGEST_CONSTANT && !value.is_true() && !value.is_false()
    }

    /// This is false where an object or a list would be compared with a number.
    pub fn fits(self, square: Code) -> bool {
        self.number().is_none() || !square.has_parts()
    }

    /// The number that it compares with, if any.
    pub fn number(self) -> Option<i64> {
        self.bound?.value.number()
    }

    pub fn names(self) -> Vec<Code<'a>> {
        let mut names: Vec<_> = self.subject.names().collect();
        if let Some(bound) = self.bound {
            names.extend(bound.value.names());
        }
        names
    }

    /// The text of the test.
    pub fn written(self, holds_if: HoldsIf) -> String {
        self.renamed(holds_if, |_| None)
    }

    /// The text of the test, with the names that `rename` knows replaced.
    pub fn renamed(
        self,
        holds_if: HoldsIf,
        rename: impl Fn(Code<'a>) -> Option<Code<'a>>,
    ) -> String {
        let subject = self.subject.renamed(&rename);
        let Some(bound) = self.bound else {
            return match holds_if {
                HoldsIf::Finished => subject,
                HoldsIf::Unfinished => format!("{}{subject}", self.subject.syntax().not),
            };
        };
        let operator = match holds_if {
            HoldsIf::Finished => bound.finished,
            HoldsIf::Unfinished => bound.unfinished,
        };
        format!("{subject} {operator} {}", bound.value.renamed(rename))
    }

    /// The text of the same test of another square.
    pub fn about(self, square: Code<'a>, holds_if: HoldsIf) -> String {
        if self.is_general() {
            return Self { subject: square, ..self }.written(holds_if);
        }
        // In `done[at]`, the square is the last of the names.
        let own_square = self.subject.names().next_back();
        self.renamed(holds_if, |name| (Some(name) == own_square).then_some(square))
    }
}

impl<'a> Bound<'a> {
    /// `None` if the comparison is not about finish.
    fn read(Comparison { left, operator, right }: Comparison<'a>) -> Option<Self> {
        // The `not` of Python's `is not` is left at the start of the right side.
        let value = if right.word(0) == "not" { right.skip(1) } else { right };
        let is_flag = has_finish_name(left) && (value.is_true() || value.is_false());
        let (finished, unfinished) = match operator.text() {
            "==" | "!=" if is_flag && value.is_false() => ("!=", "=="),
            "==" | "!=" => ("==", "!="),
            "===" | "!==" => ("===", "!=="),
            "is" => ("is", "is not"),
            // A finished piece may be given a negative square.
            "<" | ">=" if value.is(&["0"]) => ("<", ">="),
            "<" | ">=" => (">=", "<"),
            _ => (">", "<="),
        };
        let is_past_the_board = match value.number() {
            Some(0) => finished == "<",
            Some(number) => !(0..LOWEST_NUMBER).contains(&number),
            None => value.has_length() || value.is_null() || has_finish_name(value),
        };
        (is_flag || is_past_the_board).then_some(Self { value, finished, unfinished })
    }
}

/// The expressions of a statement that may be tests for finish.
fn conditions(statement: Statement) -> Vec<Code> {
    let mut conditions = Vec::new();
    // A `for` loop only counts.
    if !statement.is_for_loop() {
        conditions.extend(statement.condition());
    }
    let parenthesized = statement.head().brackets().filter_map(|bracket| bracket.inside("("));
    conditions.extend(parenthesized.filter_map(Code::ternary_condition));
    for assignment in statement.assignments() {
        conditions.extend(assignment.value.ternary_condition());
        // A flag that is set, or a question that is asked, may be tested nowhere.
        if assignment.sets_flag() {
            conditions.push(assignment.target);
        }
        if assignment.value.leading_callee().is_some_and(has_finish_name) {
            conditions.push(assignment.value);
        }
    }
    conditions
}

/// The `21` of `next[21] = 21`, or of a list that has it at index 21.
fn self_loops<'a>(outline: &'a Outline) -> Vec<Code<'a>> {
    let mut loops = Vec::new();
    for (index, entry) in outline.columns().into_iter().flatten() {
        if index >= LOWEST_NUMBER && entry.number() == Some(index) {
            loops.push(entry);
        }
    }
    loops
}
