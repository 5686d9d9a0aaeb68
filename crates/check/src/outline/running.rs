//! Which statements run, and what may be put beside them.

use super::{Assignment, Code, Form, Statement};

impl<'a> Statement<'a> {
    /// Whether it is a simple statement that is run in its turn, so that others may stand beside
    /// it. A field of a class, a decorator or a global of C is not.
    pub fn is_run(self) -> bool {
        let head = self.head();
        let is_part_of_another = head.first().is(&["@", "}", ")", ",", "."])
            || head.last().is(&[":"])
            || self.outline.syntax.has_arrow_lambdas && head.split_once(&["->"]).is_some();
        self.is_simple()
            && !is_part_of_another
            && !self.only_declares_names()
            && !self.calls_constructor()
            && self.parent().is_some_and(Self::holds_code)
    }

    fn holds_code(self) -> bool {
        let head = self.head();
        if self.parent().is_none() {
            return !self.outline.syntax.puts_type_first;
        }
        match self.form() {
            Form::Function => !head.has(&["new"]),
            Form::Other if self.outline.syntax.nests_by_indent => head.word(0) != "class",
            // A constructor, a `switch` and a `catch` end with a parenthesis.
            Form::Other => {
                head.is_empty() || head.is(&["static", "try", "finally"]) || head.last().is(&[")"])
            }
            _ => true,
        }
    }

    /// Whether it is Java's `super(…)` or `this(…)`.
    pub fn calls_constructor(self) -> bool {
        let syntax = self.outline.syntax;
        syntax.puts_type_first
            && self.head().first().is(&["super", "this"])
            && self.head().word(1) == "("
    }

    /// Whether the statement after it is never reached from it.
    pub fn leaves(self) -> bool {
        self.is_jump() || self.head().first().is(&["throw", "raise", "goto", "yield"])
    }

    /// Whether it is a function with a name and a type of result, other than `main`.
    pub fn must_return_a_value(self) -> bool {
        let Some((before, ..)) = self.head().split_once(&[self.function_name().unwrap_or("")])
        else {
            return false;
        };
        let is_typed = !before.is_empty() && !before.has(&["void", "auto", "~", "::", "explicit"]);
        is_typed && !self.head().has(&["main", "="])
    }

    /// The `{` before its body.
    pub fn body_brace(self) -> Option<Code<'a>> {
        let before = self.children().next()?.head().previous();
        before.is(&["{"]).then_some(before)
    }

    /// What a loop such as `for x in items` or `for (int x : items)` goes through.
    pub fn items(self) -> Option<Code<'a>> {
        let header = self.head().skip(1).without_parentheses();
        if !self.is_for_loop() || header.has(&[";"]) {
            return None;
        }
        header.split_once(&["in", "of", ":"]).map(|(_, _, items)| items)
    }

    /// The variables that the head of a `for` loop sets, without their types.
    pub fn own_loop_variables(self) -> Vec<Code<'a>> {
        let header = self.head().skip(1).without_parentheses();
        let counters = header.split_once(&["in", "of", "=", ":", ";"]);
        let Some((counters, ..)) = counters.filter(|_| self.is_for_loop()) else {
            return Vec::new();
        };
        let last = counters.parts().last().unwrap_or(counters);
        let declared = if self.outline.syntax.puts_type_first { last } else { counters };
        declared.names().filter(|name| !name.is(&["of"])).collect()
    }
}

impl<'a> Assignment<'a> {
    /// The places that it has set, as expressions that may be evaluated after it.
    pub fn places(self) -> Vec<Code<'a>> {
        let target = self.target;
        if target.chains() == [target] {
            return Vec::from_iter(target.is_repeatable().then_some(target));
        }
        // As in `const [turn, total] = state`.
        let pattern = target.parts().last().and_then(|last| last.inside("[({"));
        let is_unpacked = target.parts().all(|part| !part.is_name());
        let elements = pattern.filter(|_| is_unpacked).map_or(Vec::new(), Code::elements);
        elements.into_iter().filter(|element| element.is_name()).collect()
    }
}

impl Code<'_> {
    /// Whether it is an index whose value is not written out, and no slice or list.
    pub fn is_plain_index(self) -> bool {
        let is_several = self.split_once(&[":"]).is_some() || self.first().is(&["{"]);
        !self.is_empty() && self.number().is_none() && !is_several
    }

    /// The `at % 100` of `at % 100 + search(turn + 1)`, which may be a gain that has no name.
    pub fn term_beside_a_call(self) -> Option<Self> {
        let is_call = |term: Self| {
            let is_own = || self.outline.defines_function(term.last_name());
            term.chains() == [term] && term.last_arguments().is_some() && is_own()
        };
        let term = match self.split(&["+"])[..] {
            [term, call] | [call, term] if is_call(call) && !term.is_empty() => term,
            _ => return None,
        };
        let is_arithmetic = |part: Self| {
            let is_operand =
                part.is_name() || part.number().is_some() || part.inside("([").is_some();
            is_operand || part.is(&["%", "*", "/", ".", "->"])
        };
        (term.parts().all(is_arithmetic) && term.chains() != [term]).then_some(term)
    }

    pub fn is_in_c_or_cpp(self) -> bool {
        self.outline.language.is_c_or_cpp()
    }
}

impl<'a> Statement<'a> {
    /// What it tests, returns or assigns.
    pub fn decided_value(self) -> Option<Code<'a>> {
        let assigned = || Some(self.only_assignment()?.value);
        self.condition().or(self.returned_value()).or_else(assigned)
    }

    /// Whether it is a function or a constructor with a parameter of this name.
    pub fn takes(self, name: Code<'a>) -> bool {
        matches!(self.form(), Form::Function | Form::Other) && self.head().mentions(name)
    }

    /// What its calls of a function pass for one of that function's parameters.
    pub fn arguments_for(self, function: Self, parameter: Code) -> Vec<Code<'a>> {
        // Python passes `self` without naming it, so parameters are counted from the end.
        let parameters = function.variables();
        let later = parameters.iter().rev().position(|&one| one == parameter).unwrap_or(0);
        let mut passed = Vec::new();
        for call in self.head().call_sites() {
            if Some(call.name().text()) == function.function_name() {
                let arguments = call.name().passed_arguments().unwrap_or_default();
                passed.extend(arguments.into_iter().nth_back(later));
            }
        }
        passed
    }
}
