//! How the search around a site is built: in which order it goes, and which sites share its turns.

use yut_diagnose::survey::TURNS;

use crate::outline::{Code, Statement};

/// A search without recursion nests a loop for each turn, but its first piece may be fixed.
pub const FEWEST_NESTED_LOOPS: usize = TURNS - 1;

/// The order in which a search comes back to a site.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchOrder {
    DepthFirst,
    BreadthFirst,
    /// The search has a stack of its own.
    Unknown,
}

impl SearchOrder {
    pub fn at(site: Statement) -> Self {
        // With no loop around it, only recursion can come back to the site.
        let Some(outer) = site.loops().find(|outer| outer.scope() == site.scope()) else {
            return Self::DepthFirst;
        };
        if site.scope().has_recursion() {
            return Self::DepthFirst;
        }
        let nested_loops = loops_from(outermost_loop(site)).count();
        if nested_loops >= FEWEST_NESTED_LOOPS && !outer.whole().pushes() {
            return Self::DepthFirst;
        }
        // Any other search keeps its states in a list.
        if outer.whole().pops_a_stack() { Self::Unknown } else { Self::BreadthFirst }
    }
}

/// The head at which the chain of a loop begins, if the loop is in one.
pub fn chain_of(site: Statement) -> Option<Code> {
    if let Some(nest) = loop_for_each_turn(outermost_loop(site))
        && nest.contains(&site)
    {
        return Some(nest[0].head());
    }
    for inner in site.descendants().filter(|one| one.short_product().is_some()) {
        let nest = loops_before_product(inner);
        if nest.contains(&site) {
            return nest.last().map(|outermost| outermost.head());
        }
    }
    called_search(site).map(Statement::head)
}

/// The short loops around one through a product, from the inside. They choose the first pieces.
pub fn loops_before_product(site: Statement) -> Vec<Statement> {
    let is_short = |outer: &Statement| outer.is_for_loop() && outer.head().has_only_small_bounds();
    site.loops().take_while(is_short).collect()
}

fn outermost_loop(site: Statement) -> Statement {
    site.loops().last().unwrap_or(site)
}

/// A loop and all the loops in it.
fn loops_from(outer: Statement) -> impl Iterator<Item = Statement> {
    std::iter::once(outer).chain(outer.descendants()).filter(|one| one.is_loop())
}

/// The first nest, from `outermost` inwards, that is deep enough to have a loop for each turn.
fn loop_for_each_turn(outermost: Statement) -> Option<Vec<Statement>> {
    for first in loops_from(outermost) {
        let mut nest = vec![first];
        let mut innermost = first;
        while let Some(inner) = innermost.children().find(|child| child.is_loop()) {
            nest.push(inner);
            innermost = inner;
        }
        // A loop over the test cases may surround them, and one that plays the order may lie
        // within. Heads of another length tell those apart.
        let mut runs = nest.chunk_by(|outer, inner| outer.head().len() == inner.head().len());
        if let Some(run) = runs.find(|run| run.len() >= FEWEST_NESTED_LOOPS) {
            return Some(run.to_vec());
        }
    }
    None
}

/// The first recursive function that a loop calls. A loop directly within it has its own chain.
fn called_search(site: Statement) -> Option<Statement> {
    let mut body = Vec::new();
    for child in site.children() {
        body.push(child);
        if !child.is_loop() {
            body.extend(child.descendants());
        }
    }
    let mut calls = body.into_iter().flat_map(|statement| statement.head().call_sites());
    calls.find_map(|call| site.outline.recursive_function(call.name().text()))
}
