//! Conditions, the tests that they are made of, and the branches that they choose between.

use super::{Code, Form, Statement};

pub const COMPARISONS: [&str; 9] = ["==", "!=", "===", "!==", "<", "<=", ">", ">=", "is"];
const CONJUNCTIONS: [&str; 4] = ["&&", "||", "and", "or"];

#[derive(Clone, Copy, Debug)]
pub struct Comparison<'a> {
    pub left: Code<'a>,
    pub operator: Code<'a>,
    pub right: Code<'a>,
}

impl<'a> Code<'a> {
    /// The tests that `and` and `or` join in it, at any depth of parentheses.
    pub fn tests(self) -> Vec<Self> {
        let operands = self.without_parentheses().split(&CONJUNCTIONS);
        if operands.len() == 1 {
            return operands;
        }
        operands.into_iter().flat_map(Self::tests).collect()
    }

    pub fn is_conjunction(self) -> bool {
        self.is(&CONJUNCTIONS)
    }

    /// Whether it has an `or` outside all brackets, so that an `and` would bind only a part of it.
    pub fn has_outer_or(self) -> bool {
        self.split_once(&["or", "||"]).is_some()
    }

    /// Its two sides, if it compares them in any way.
    pub fn comparison(self) -> Option<Comparison<'a>> {
        self.comparison_by(&COMPARISONS)
    }

    /// Its two sides, if it tests whether they are equal, or whether they differ.
    pub fn equality(self) -> Option<Comparison<'a>> {
        self.comparison_by(&["==", "===", "!=", "!=="])
    }

    /// Its two sides, if it tests which is the greater.
    pub fn ordering(self) -> Option<Comparison<'a>> {
        self.comparison_by(&["<", ">", "<=", ">="])
    }

    fn comparison_by(self, operators: &[&str]) -> Option<Comparison<'a>> {
        let (left, operator, right) = self.split_once(operators)?;
        Some(Comparison { left, operator, right })
    }

    /// The `x` of `!x` or `not x`.
    pub fn negated(self) -> Option<Self> {
        self.first().is(&["!", "not"]).then(|| self.skip(1))
    }

    /// Whether it tests for membership anywhere, as `to in taken` does.
    pub fn has_membership_test(self) -> bool {
        self.has(&["in"])
    }

    /// The condition of `a ? b : c` or of `b if a else c`.
    pub fn ternary_condition(self) -> Option<Self> {
        if let Some((condition, _, _)) = self.split_once(&["?"]) {
            return Some(condition);
        }
        let (_, _, rest) = self.split_once(&["if"])?;
        let (condition, _, _) = rest.split_once(&["else"])?;
        Some(condition)
    }
}

impl<'a> Statement<'a> {
    /// What an `if` or a loop tests.
    pub fn condition(self) -> Option<Code<'a>> {
        let head = self.head();
        let condition = match (self.form(), head.word(0)) {
            (Form::If, "else") => head.skip(2).without_parentheses(),
            (Form::If, _) | (Form::Loop, "while") => head.skip(1).without_parentheses(),
            (Form::Loop, _) => *head.skip(1).inside("(")?.split(&[";"]).get(1)?,
            _ => return None,
        };
        if condition.is_empty() { None } else { Some(condition) }
    }

    /// The tests of its condition, if it has one.
    pub fn tests(self) -> Vec<Code<'a>> {
        self.condition().map_or(Vec::new(), Code::tests)
    }

    /// The keyword of an `if` that is not part of an `else if`.
    pub fn if_keyword(self) -> Option<Code<'a>> {
        (self.head().word(0) == "if").then(|| self.head().first())
    }

    /// Whether it is an `else` of any form, which cannot leave its `if`.
    pub fn is_alternative(self) -> bool {
        matches!(self.head().word(0), "else" | "elif")
    }

    /// Whether an `else` of any form follows it.
    pub fn has_alternative(self) -> bool {
        self.next_sibling().is_some_and(Self::is_alternative)
    }

    /// Whether it is a label in a `switch`.
    pub fn is_case_label(self) -> bool {
        matches!(self.head().word(0), "case" | "default")
    }
}
