//! The assignments that a statement makes.

use super::{Code, Statement};

const OPERATORS: [&str; 6] = ["=", "+=", "-=", "|=", "^=", "&="];
pub(super) const INCREMENTS: [&str; 2] = ["++", "--"];

#[derive(Clone, Copy, Debug)]
pub struct Assignment<'a> {
    pub target: Code<'a>,
    /// This may also be `++` or `--`, and then the value is empty.
    pub operator: Code<'a>,
    pub value: Code<'a>,
    /// Whether a type or `let` comes with it.
    pub declares: bool,
}

impl Assignment<'_> {
    pub fn is_plain(self) -> bool {
        self.operator.is(&["="])
    }

    /// Whether it writes into an array or an object, which outlives a call.
    pub fn stores(self) -> bool {
        self.target.is_compound()
    }

    /// Whether it sets an entry or a field to true, as `taken[to] = 1` does.
    pub fn sets_flag(self) -> bool {
        self.stores() && self.value.is_true()
    }
}

/// An increment or a decrement inside an expression, such as `n--` or `++turn`.
pub struct Increment<'a> {
    pub whole: Code<'a>,
    pub variable: Code<'a>,
    pub is_postfix: bool,
    /// The sign of the change, which is `+` or `-`.
    pub sign: &'a str,
}

impl<'a> Code<'a> {
    /// The increment whose operator this token is.
    pub fn increment(self) -> Option<Increment<'a>> {
        if !self.is(&INCREMENTS) {
            return None;
        }
        let is_postfix = self.previous().is_name();
        let variable = if is_postfix { self.previous() } else { self.next() };
        let whole = if is_postfix { variable.through(self) } else { self.through(variable) };
        Some(Increment { whole, variable, is_postfix, sign: &self.text()[1..] })
    }
}

impl<'a> Statement<'a> {
    pub fn assignments(self) -> Vec<Assignment<'a>> {
        if !self.is_simple() || self.is_jump() {
            return Vec::new();
        }
        if self.outline.syntax.nests_by_indent {
            return python_assignments(self.head());
        }
        let mut assignments: Vec<_> =
            self.head().elements().into_iter().filter_map(assignment).collect();
        // In `int a = 0, b = 0`, the first type is for all.
        let declares = assignments.first().is_some_and(|first| first.declares);
        for assignment in &mut assignments {
            assignment.declares = declares;
        }
        assignments
    }

    /// Its assignment, if it makes exactly one.
    pub fn only_assignment(self) -> Option<Assignment<'a>> {
        match self.assignments()[..] {
            [only] => Some(only),
            _ => None,
        }
    }

    /// The assignments of all the statements in its body, at any depth.
    pub fn inner_assignments(self) -> impl Iterator<Item = Assignment<'a>> + Clone {
        self.descendants().flat_map(Self::assignments)
    }
}

fn assignment(code: Code) -> Option<Assignment> {
    let (mut target, operator, mut value) =
        code.split_once(&OPERATORS).or_else(|| code.split_once(&INCREMENTS))?;
    // In `++x`, the target comes after the operator.
    if target.is_empty() {
        std::mem::swap(&mut target, &mut value);
    }
    // In a declaration, a name follows a type: `int x`, `int[] x`, `Node *x`.
    let declared = target.parts().skip(1).filter(|part| part.is_word() && !part.is_member()).last();
    let target = declared.unwrap_or(target);
    Some(Assignment { target, operator, value, declares: declared.is_some() })
}

/// `a, b = x, y` is two assignments, and in `a, b = pair` both have the one value.
fn python_assignments(code: Code) -> Vec<Assignment> {
    let Some((left, operator, right)) = code.split_once(&OPERATORS) else { return Vec::new() };
    let targets = left.without_parentheses().elements();
    let values = right.without_parentheses().elements();
    let is_paired = targets.len() > 1 && targets.len() == values.len();
    let mut assignments = Vec::new();
    for (index, target) in targets.into_iter().enumerate() {
        let value = if is_paired { values[index] } else { right };
        assignments.push(Assignment { target, operator, value, declares: false });
    }
    assignments
}
