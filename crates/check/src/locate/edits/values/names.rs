//! One variable for another: `dice[i]` for `dice[turn]`, the old square for the new.

use crate::locate::edits::Odds::{self, *};
use crate::locate::edits::{Context, Edit};
use crate::source::outline::{Code, Statement};

/// Only the latest variables are tried, which bounds the edits of a long function.
const MOST_VARIABLES: usize = 12;

pub fn change_variable(statement: Statement, _: &Context) -> Vec<Edit> {
    let mut edits = Vec::new();
    if statement.is_executed() {
        let scope = statement.scope();
        let mut known: Vec<Code> = Vec::new();
        for variable in statement.known_variables().into_iter().rev() {
            if !known.contains(&variable) && known.len() < MOST_VARIABLES {
                known.push(variable);
            }
        }
        let defined: Vec<_> = statement.variables().iter().map(|name| name.span()).collect();
        let is_use = |name: &Code| known.contains(name) && !defined.contains(&name.span());
        for name in statement.head().names().filter(is_use) {
            for &other in known.iter().filter(|&&other| other != name) {
                edits.extend(
                    likeness(name, other, scope).map(|odds| Edit::replacing(odds, name, other)),
                );
            }
        }
    }
    edits
}

/// How easily `other` is mistaken for `name` in this place, if it can stand there at all.
fn likeness(name: Code, other: Code, scope: Statement) -> Option<Odds> {
    let uses = |of| scope.whole().names().filter(move |&token| token == of);
    let parts =
        |of| [["["; 2], [".", "->"]].map(|marks| uses(of).any(|one: Code| one.next().is(&marks)));
    if parts(name) != parts(other) {
        return None;
    }
    let role = |token: Code<'_>| {
        let array = token.previous().previous().text().to_owned();
        token.previous().is(&["["]).then_some(array)
    };
    let same_array = uses(name)
        .filter_map(role)
        .any(|array| uses(other).any(|token| role(token).as_ref() == Some(&array)));
    let assignments: Vec<_> = scope.descendants().flat_map(Statement::assignments).collect();
    let is_derived = |from: Code, to: Code| {
        assignments.iter().any(|one| one.target == to && one.value.names().any(|part| part == from))
    };
    let loops = scope.descendants().filter(|one| one.is_loop());
    let counters: Vec<_> = loops.chain([scope]).flat_map(Statement::variables).collect();
    let are_counters =
        role(name).is_some() && counters.contains(&name) && counters.contains(&other);
    let is_idle = uses(other).count() == 1 && !other.is(&["_"]);
    let is_alike = same_array || is_derived(name, other) || is_derived(other, name);
    Some(match () {
        () if is_idle => Likely,
        () if are_counters && !uses(other).any(|token| role(token).is_some()) => Possible,
        () if is_alike || are_counters => Unlikely,
        () => Remote,
    })
}
