//! What a statement does, as far as its tokens tell.

use super::{Code, Form, Statement};

pub const COMPARISONS: [&str; 9] = ["==", "!=", "===", "!==", "<", "<=", ">", ">=", "is"];
const ASSIGNMENTS: [&str; 6] = ["=", "+=", "-=", "|=", "^=", "&="];
pub const CONJUNCTIONS: [&str; 4] = ["&&", "||", "and", "or"];

#[derive(Clone, Copy, Debug)]
pub struct Assignment<'a> {
    pub target: Code<'a>,
    /// Also `++` or `--`, with an empty value.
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
        self.target.len() > 1
    }
}

impl<'a> Code<'a> {
    /// The tests that `and` and `or` join in it, at any depth of parentheses.
    pub fn tests(self) -> Vec<Self> {
        match self.without_parentheses().split(&CONJUNCTIONS)[..] {
            [only] => vec![only],
            ref several => several.iter().flat_map(|part| part.tests()).collect(),
        }
    }
}

impl<'a> Statement<'a> {
    /// What an `if` or a loop tests.
    pub fn condition(self) -> Option<Code<'a>> {
        let head = self.head();
        match (self.form(), head.word(0)) {
            (Form::If, "else") => Some(head.skip(2).without_parentheses()),
            (Form::If, _) | (Form::Loop, "while") => Some(head.skip(1).without_parentheses()),
            (Form::Loop, _) => head.skip(1).inside("(")?.split(&[";"]).get(1).copied(),
            _ => None,
        }
        .filter(|condition| !condition.is_empty())
    }

    /// Whether it does something, and does not just name or open something.
    pub fn is_executed(self) -> bool {
        let names = ["import", "from", "using", "typedef", "package", "global", "nonlocal"];
        !matches!(self.form(), Form::Function | Form::Other) && !self.head().take(1).is(&names)
    }

    /// Whether it holds only data: a list of numbers, or `next[24] = 30`.
    pub fn is_table(self) -> bool {
        let numbers = self.head().tokens().filter_map(Code::number);
        self.is_simple() && numbers.filter(|&number| number > 4).count() >= 2
    }

    /// Whether it is an `if` that looks into an array or an object.
    pub fn looks_at_the_board(self) -> bool {
        self.form() == Form::If && self.head().has(&["[", ".", "->", "in"])
    }

    /// The variable that a loop moves on from itself, as in `at = next[at]`.
    pub fn walker(self) -> Option<Code<'a>> {
        let moves_on = |step: &Assignment| {
            let is_best = step.value.has(&["max", "min"]);
            step.is_plain() && !is_best && step.value.names().any(|name| name == step.target)
        };
        let is_innermost =
            self.is_loop() && !self.descendants().any(|one| one.is_loop() || one.recurses());
        let steps = self.descendants().filter(|_| is_innermost);
        steps.flat_map(Self::assignments).find(moves_on).map(|step| step.target)
    }

    /// Whether it is a `break`, `continue` or `return`.
    pub fn is_jump(self) -> bool {
        self.is_simple() && matches!(self.head().word(0), "break" | "continue" | "return")
    }

    pub fn assignments(self) -> Vec<Assignment<'a>> {
        match self.head() {
            _ if !self.is_simple() || self.is_jump() => Vec::new(),
            head if self.outline.syntax.nests_by_indent => python_assignments(head),
            head => {
                let mut all: Vec<_> =
                    head.split(&[","]).into_iter().filter_map(assignment).collect();
                let declares = all.first().is_some_and(|first| first.declares);
                all.iter_mut().for_each(|one| one.declares = declares);
                all
            }
        }
    }

    /// The variables that it gives a value: parameters, a loop's counter, or targets.
    pub fn variables(self) -> Vec<Code<'a>> {
        match self.form() {
            Form::Function => {
                let type_is_first = self.outline.syntax.puts_type_first;
                let name = |parameter: Code<'a>| {
                    let mut names = parameter.parts().filter(|part| part.is_name());
                    if type_is_first { names.last() } else { names.next() }
                };
                self.parameters().into_iter().filter_map(name).collect()
            }
            Form::Loop if self.head().word(0) == "for" => {
                let header = self.head().skip(1).without_parentheses();
                let counters = header.split_once(&["in", "of", "=", ":"]);
                counters.into_iter().flat_map(|(counters, ..)| counters.names()).collect()
            }
            // A macro takes its counter first.
            Form::Loop if self.head().word(0) != "while" => {
                self.head().skip(1).names().take(1).collect()
            }
            _ => {
                let targets = self.assignments().into_iter().map(|one| one.target);
                targets.filter(|target| target.is_name()).collect()
            }
        }
    }

    /// A function's parameters, each with its type.
    pub fn parameters(self) -> Vec<Code<'a>> {
        // In `f = [&](int t)`, what comes before the `=` may have brackets of its own.
        let head = self.head().split_once(&["="]).map_or(self.head(), |(.., lambda)| lambda);
        let list = head.parts().find_map(|part| part.inside("("));
        list.filter(|_| self.form() == Form::Function).map_or(Vec::new(), |list| list.split(&[","]))
    }

    /// `None` for a callback.
    pub fn function_name(self) -> Option<&'a str> {
        let head = Some(self.head()).filter(|_| self.form() == Form::Function)?;
        let before = |mark| head.parts().skip(1).find(|part| part.word(0) == mark);
        Some(before("=").or_else(|| before("("))?.previous().text())
    }

    /// The arguments of its call of the function that it is in, or of one that calls that.
    pub fn recursive_arguments(self) -> Option<Vec<Code<'a>>> {
        let (function, name) =
            self.ancestors().find_map(|one| Some((one, one.function_name()?)))?;
        // A C++ lambda can call itself only if it is passed itself.
        let is_own = |call: &Code| {
            call.text() == name
                || self.outline.is_called_by(name, call.text())
                || call.next().next().text() == call.text()
                    && function.variables().first() == Some(call)
        };
        let mut calls = self.head().tokens().filter(|token| token.next().is(&["("])).filter(is_own);
        Some(calls.find_map(|call| call.next_part().inside("("))?.split(&[","]))
    }

    pub fn recurses(self) -> bool {
        self.recursive_arguments().is_some()
    }

    pub fn has_recursion(self) -> bool {
        self.descendants().any(Self::recurses)
    }

    /// The variables of its function that have a value when it runs, with repeats, oldest first.
    pub fn known_variables(self) -> Vec<Code<'a>> {
        let scope = self.scope();
        // In Python a variable outlives its block.
        let is_visible = |&other: &Self| {
            other.scope() == scope
                && other.form() != Form::Function
                && (self.ancestors().any(|outer| outer == other)
                    || self.outline.syntax.nests_by_indent && other.form() != Form::Loop
                    || other.is_simple()
                        && self.ancestors().any(|outer| Some(outer) == other.parent()))
        };
        let before = scope.descendants().take_while(|other| other.precedes(self));
        [scope].into_iter().chain(before.filter(is_visible)).flat_map(Self::variables).collect()
    }
}

fn assignment(code: Code) -> Option<Assignment> {
    let (before, operator, after) =
        code.split_once(&ASSIGNMENTS).or(code.split_once(&["++", "--"]))?;
    let (target, value) = if before.is_empty() { (after, before) } else { (before, after) };
    // In a declaration, a name follows a type: `int x`, `int[] x`, `Node *x`.
    let follows_type = |part: &Code| part.is_word() && !part.previous().is(&[".", "->"]);
    let declared = target.parts().skip(1).filter(follows_type).last();
    let target = declared.unwrap_or(target);
    Some(Assignment { target, operator, value, declares: declared.is_some() })
}

/// `a, b = x, y` is two assignments, and in `a, b = pair` both have the one value.
fn python_assignments(code: Code) -> Vec<Assignment> {
    let Some((targets, operator, value)) = code.split_once(&ASSIGNMENTS) else { return Vec::new() };
    let [targets, values] = [targets, value].map(|side| side.without_parentheses().split(&[","]));
    let is_paired = targets.len() > 1 && targets.len() == values.len();
    let pair = |(index, &target)| {
        let value = if is_paired { values[index] } else { value };
        Assignment { target, operator, value, declares: false }
    };
    targets.iter().enumerate().map(pair).collect()
}
