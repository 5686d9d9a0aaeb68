//! Functions, and the calls by which they recurse.

use super::{Code, Outline, Statement};

/// Which of a program's functions call which.
#[derive(Debug)]
pub(super) struct CallGraph {
    edges: Vec<Edge>,
}

/// It owns its names, because a cell that borrowed them would make [`Outline`] invariant.
#[derive(Debug)]
struct Edge {
    caller: String,
    callee: String,
}

impl CallGraph {
    fn of(outline: &Outline) -> Self {
        let names: Vec<_> = outline.statements().filter_map(Statement::function_name).collect();
        let mut edges = Vec::new();
        for function in outline.statements() {
            let Some(caller) = function.function_name() else { continue };
            let body = function.whole().skip(function.head().len());
            for token in body.tokens() {
                if token.is_called() && token.is(&names) {
                    edges.push(Edge { caller: caller.into(), callee: token.text().into() });
                }
            }
        }
        Self { edges }
    }
}

impl Outline<'_> {
    pub fn is_called_by(&self, callee: &str, caller: &str) -> bool {
        let graph = self.call_graph.get_or_init(|| CallGraph::of(self));
        graph.edges.iter().any(|edge| edge.caller == caller && edge.callee == callee)
    }
}

impl<'a> Statement<'a> {
    /// A function's parameters, each with its type.
    pub fn parameters(self) -> Vec<Code<'a>> {
        if !self.is_function() {
            return Vec::new();
        }
        // In `f = [&](int t)`, what comes before the `=` may have brackets of its own.
        let signature = match self.head().split_once(&["="]) {
            Some((_, _, lambda)) => lambda,
            None => self.head(),
        };
        let list = signature.parts().find_map(|part| part.inside("("));
        let mut parameters: Vec<Code> = Vec::new();
        for element in list.map_or(Vec::new(), Code::elements) {
            match parameters.last_mut() {
                Some(earlier) if is_within_a_type(*earlier) => *earlier = earlier.through(element),
                _ => parameters.push(element),
            }
        }
        parameters
    }

    /// A lambda has the name of the variable that it is given to, and a callback has none.
    pub fn function_name(self) -> Option<&'a str> {
        if !self.is_function() {
            return None;
        }
        let find = |symbol| self.head().parts().skip(1).find(|part| part.word(0) == symbol);
        let after_name = find("=").or_else(|| find("("))?;
        Some(after_name.previous().text())
    }

    /// Whether it is a function that is declared to return nothing.
    pub fn returns_void(self) -> bool {
        self.head().word(0) == "void"
    }

    /// The arguments of its call of the function that it is in, or of one that calls that.
    pub fn recursive_arguments(self) -> Option<Vec<Code<'a>>> {
        let function = self.ancestors().find(|outer| outer.function_name().is_some())?;
        self.head()
            .tokens()
            .filter(|&token| token.is_called() && function.is_entered_by(token))
            .find_map(Code::passed_arguments)
    }

    /// Whether a call of `callee` comes to this function, at once or by one further call.
    fn is_entered_by(self, callee: Code<'a>) -> bool {
        let Some(name) = self.function_name() else { return false };
        if callee.text() == name || self.outline.is_called_by(name, callee.text()) {
            return true;
        }
        // A C++ lambda can call itself only if it is passed itself, as in `self(self, turn + 1)`.
        let first_argument = callee.next().next();
        first_argument.text() == callee.text() && self.variables().first() == Some(&callee)
    }

    /// Whether it makes a recursive call itself.
    pub fn recurses(self) -> bool {
        self.recursive_arguments().is_some()
    }

    /// Whether a statement in its body makes a recursive call.
    pub fn has_recursion(self) -> bool {
        self.descendants().any(Self::recurses)
    }
}

/// Whether it ends at a comma of a type, as `pair<int` does.
fn is_within_a_type(parameter: Code) -> bool {
    let count = |sign| parameter.text().matches(sign).count();
    parameter.syntax().puts_type_first && count('<') > count('>')
}
