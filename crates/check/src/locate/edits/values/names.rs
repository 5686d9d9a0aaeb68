//! One variable for another: `dice[i]` for `dice[turn]`, the old square for the new.

use crate::locate::edits::Odds::{self, *};
use crate::locate::edits::{Context, Edit};
use crate::outline::{Assignment, Code, Statement};

/// Only this many of the latest variables are tried, which bounds the edits of a long function.
const MOST_VARIABLES: usize = 12;

pub fn change_variable(statement: Statement, _: &Context) -> Vec<Edit> {
    if !statement.is_executed() {
        return Vec::new();
    }
    let scope = Scope::of(statement);
    let variables: Vec<_> =
        latest_variables(statement).into_iter().map(|name| scope.variable(name)).collect();
    let targets: Vec<_> = statement.variables().into_iter().map(Code::span).collect();
    let mut edits = Vec::new();
    for place in statement.head().names().filter(|name| !targets.contains(&name.span())) {
        let Some(written) = variables.iter().find(|one| one.name == place) else { continue };
        for other in &variables {
            if other.name != place
                && other.shape == written.shape
                && !would_compare_with_itself(statement, place, other.name)
            {
                let odds = odds_of_mixing_up(place, written, other);
                edits.push(Edit::replacing(odds, place, other.name));
            }
        }
    }
    edits
}

/// A test such as `d == d - 1` always goes one way, and so only disables its code.
fn would_compare_with_itself<'a>(statement: Statement<'a>, place: Code<'a>, new: Code<'a>) -> bool {
    let names = |side: Code<'a>| -> Vec<_> {
        side.names().map(|name| if name.span() == place.span() { new } else { name }).collect()
    };
    let comparisons = statement.tests().into_iter().filter_map(Code::comparison);
    comparisons
        .filter(|one| one.left.through(one.right).span().contains(&place.span().start))
        .any(|one| names(one.left) == names(one.right))
}

/// The different variables that a statement can use, the latest first.
fn latest_variables(statement: Statement) -> Vec<Code> {
    let mut latest = Vec::new();
    for name in statement.known_variables().into_iter().rev() {
        if latest.len() < MOST_VARIABLES && !latest.contains(&name) {
            latest.push(name);
        }
    }
    latest
}

/// What the function around a statement does with its variables.
struct Scope<'a> {
    /// Every mention of a variable.
    names: Vec<Code<'a>>,
    assignments: Vec<Assignment<'a>>,
    /// Its parameters, and the variables of its loops.
    counters: Vec<Code<'a>>,
}

struct Variable<'a> {
    name: Code<'a>,
    shape: Shape,
    /// The arrays of which it is an index.
    arrays: Vec<Code<'a>>,
    /// The names in the values that it is given.
    sources: Vec<Code<'a>>,
    /// Whether it is a parameter, or the variable of a loop.
    is_counter: bool,
    is_unused: bool,
}

/// As much of a type as its uses show. Only variables of one shape can stand for each other.
#[derive(PartialEq)]
struct Shape {
    has_entries: bool,
    has_fields: bool,
}

impl<'a> Scope<'a> {
    fn of(statement: Statement<'a>) -> Self {
        let scope = statement.scope();
        let loops = scope.descendants().filter(|inner| inner.is_loop());
        Self {
            names: scope.whole().names().collect(),
            assignments: scope.inner_assignments().collect(),
            counters: loops.chain([scope]).flat_map(Statement::variables).collect(),
        }
    }

    fn variable(&self, name: Code<'a>) -> Variable<'a> {
        let mentions: Vec<_> = self.names.iter().copied().filter(|&other| other == name).collect();
        let assignments = self.assignments.iter().filter(|assignment| assignment.target == name);
        Variable {
            name,
            shape: Shape {
                has_entries: mentions.iter().any(|mention| mention.is_subscripted()),
                has_fields: mentions.iter().any(|mention| mention.is_followed_by_member()),
            },
            arrays: mentions.iter().filter_map(|mention| mention.indexed_array()).collect(),
            sources: assignments.flat_map(|assignment| assignment.value.names()).collect(),
            is_counter: self.counters.contains(&name),
            // A variable that is called `_` is unused on purpose.
            is_unused: mentions.len() == 1 && !name.is(&["_"]),
        }
    }
}

/// How likely it is that `other` was meant where `written` stands.
fn odds_of_mixing_up<'a>(place: Code, written: &Variable<'a>, other: &Variable<'a>) -> Odds {
    let are_indices = place.indexed_array().is_some() && written.is_counter && other.is_counter;
    let are_related = written.arrays.iter().any(|array| other.arrays.contains(array))
        || written.sources.contains(&other.name)
        || other.sources.contains(&written.name);
    if other.is_unused {
        Likely
    } else if are_indices && other.arrays.is_empty() {
        Possible
    } else if are_indices || are_related {
        Unlikely
    } else {
        Remote
    }
}
