//! The variables that a statement sets, and those that it can use.

use super::{Code, Form, Statement};

impl<'a> Statement<'a> {
    /// The variables that it gives a value: parameters, a loop's counter, or targets.
    pub fn variables(self) -> Vec<Code<'a>> {
        match self.form() {
            Form::Function => self.parameters().into_iter().filter_map(parameter_name).collect(),
            Form::Loop => self.loop_variables(),
            _ => {
                let targets = self.assignments().into_iter().map(|assignment| assignment.target);
                targets.filter(|target| target.is_name()).collect()
            }
        }
    }

    fn loop_variables(self) -> Vec<Code<'a>> {
        let header = self.head().skip(1);
        match self.head().word(0) {
            "for" => match header.without_parentheses().split_once(&["in", "of", "=", ":"]) {
                Some((counters, _, _)) => counters.names().collect(),
                None => Vec::new(),
            },
            "while" => Vec::new(),
            // A macro takes its counter first.
            _ => header.names().take(1).collect(),
        }
    }

    /// The variables of its function that have a value when it runs, with repeats, oldest first.
    pub fn known_variables(self) -> Vec<Code<'a>> {
        let scope = self.scope();
        let mut known = scope.variables();
        for earlier in scope.descendants().take_while(|other| other.precedes(self)) {
            if earlier.scope() == scope && self.sees_variables_of(earlier) {
                known.extend(earlier.variables());
            }
        }
        known
    }

    fn sees_variables_of(self, earlier: Self) -> bool {
        if earlier.is_function() {
            return false;
        }
        if self.is_inside(earlier) {
            return true;
        }
        // In Python a variable outlives its block.
        if self.outline.syntax.nests_by_indent {
            return !earlier.is_loop();
        }
        earlier.is_simple() && earlier.parent().is_some_and(|block| self.is_inside(block))
    }
}

fn parameter_name(parameter: Code) -> Option<Code> {
    let mut names = parameter.parts().filter(|part| part.is_name());
    if parameter.syntax().puts_type_first { names.last() } else { names.next() }
}
