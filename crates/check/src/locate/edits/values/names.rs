//! One variable for another: `dice[i]` for `dice[turn]`, the old square for the new.

use crate::locate::edits::Odds::{self, *};
use crate::locate::edits::{Context, Edit};
use crate::outline::{Assignment, Code, Statement};

/// Only the latest variables are tried, which bounds the edits of a long function.
const MOST_VARIABLES: usize = 12;

pub fn change_variable(statement: Statement, _: &Context) -> Vec<Edit> {
    if !statement.is_executed() {
        return Vec::new();
    }
    let scope = Scope::of(statement);
    let mut known: Vec<Variable> = Vec::new();
    for name in statement.known_variables().into_iter().rev() {
        if known.len() < MOST_VARIABLES && known.iter().all(|one| one.name != name) {
            known.push(scope.variable(name));
        }
    }
    let defined: Vec<_> = statement.variables().iter().map(|name| name.span()).collect();
    let mut edits = Vec::new();
    for place in statement.head().names().filter(|name| !defined.contains(&name.span())) {
        let Some(written) = known.iter().find(|one| one.name == place) else { continue };
        for other in known.iter().filter(|other| other.name != place) {
            let odds = scope.likeness(place, written, other);
            edits.extend(odds.map(|odds| Edit::replacing(odds, place, other.name)));
        }
    }
    edits
}

/// What the function around a statement does with its variables.
struct Scope<'a> {
    names: Vec<Code<'a>>,
    assignments: Vec<Assignment<'a>>,
    /// Its parameters, and the variables of its loops.
    counters: Vec<Code<'a>>,
}

struct Variable<'a> {
    name: Code<'a>,
    /// Whether an entry of it is ever taken, and whether a field.
    parts: [bool; 2],
    /// The arrays of which it is an index.
    arrays: Vec<Code<'a>>,
    /// The names in the values that it is given.
    sources: Vec<Code<'a>>,
    is_idle: bool,
}

impl<'a> Scope<'a> {
    fn of(statement: Statement<'a>) -> Self {
        let scope = statement.scope();
        let loops = scope.descendants().filter(|one| one.is_loop());
        Self {
            names: scope.whole().names().collect(),
            assignments: scope.descendants().flat_map(Statement::assignments).collect(),
            counters: loops.chain([scope]).flat_map(Statement::variables).collect(),
        }
    }

    fn variable(&self, name: Code<'a>) -> Variable<'a> {
        let uses: Vec<_> = self.names.iter().copied().filter(|&one| one == name).collect();
        let given = self.assignments.iter().filter(|one| one.target == name);
        Variable {
            name,
            parts: [["["; 2], [".", "->"]]
                .map(|marks| uses.iter().any(|one| one.next().is(&marks))),
            arrays: uses.iter().copied().filter_map(indexed_by).collect(),
            sources: given.flat_map(|one| one.value.names()).collect(),
            is_idle: uses.len() == 1 && !name.is(&["_"]),
        }
    }

    /// How easily `other` is mistaken for `written` in this place, if it can stand there at all.
    fn likeness(&self, place: Code, written: &Variable<'a>, other: &Variable<'a>) -> Option<Odds> {
        let are_counters = indexed_by(place).is_some()
            && self.counters.contains(&written.name)
            && self.counters.contains(&other.name);
        let is_alike = written.arrays.iter().any(|array| other.arrays.contains(array))
            || written.sources.contains(&other.name)
            || other.sources.contains(&written.name);
        (written.parts == other.parts).then_some(match () {
            () if other.is_idle => Likely,
            () if are_counters && other.arrays.is_empty() => Possible,
            () if is_alike || are_counters => Unlikely,
            () => Remote,
        })
    }
}

/// The token before the bracket that this one stands first in.
fn indexed_by(token: Code) -> Option<Code> {
    token.previous().is(&["["]).then(|| token.previous().previous())
}
