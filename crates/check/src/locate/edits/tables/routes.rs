//! Lists that follow the arrows of the board, but for one entry.
//!
//! A *break* is a pair or a triple of neighbouring entries that no walk on the board has. A change
//! is the likelier, the more breaks it heals.

use std::collections::{BTreeSet, HashSet};

use yut_game::Board;

use super::entries;
use super::numbering::{self, Labels, successors};
use crate::locate::edits::Odds::{self, *};
use crate::locate::edits::{Context, Edit};
use crate::locate::hints::Topic;
use crate::outline::Code;
use crate::rewrite::Splice;

/// A route has at least one pair of entries to compare with the board.
const SHORTEST_ROUTE: usize = 2;
/// Longer lists are no routes.
const LONGEST_ROUTE: usize = 100;
/// A shorter list has no triple, and fits the board too easily to show anything.
const SHORTEST_TELLING_ROUTE: usize = 3;
/// Up to this many neighbouring entries may be in reverse order, as the board's 28, 27, 26 invite.
const LONGEST_REVERSAL: usize = 3;
/// A wrong entry inside a route spoils two pairs and three triples.
const BREAKS_OF_WRONG_ENTRY: usize = 5;
/// A missing entry inside a route spoils one pair and two triples.
const BREAKS_OF_MISSING_ENTRY: usize = 3;

/// `[25, 30, 36, 40]` becomes `[25, 30, 35, 40]`. A list may hold scores or the program's own ids.
pub fn mend_route(context: &Context) -> Vec<Edit> {
    let board = context.game.board();
    let lists = context.outline.lists();
    let mut edits = Vec::new();
    for labels in [numbering::scores(board), numbering::ids(context.outline, board)] {
        let walks = Walks::new(board, &labels);
        for list in &lists {
            edits.extend(walks.repairs(list));
        }
    }
    Edit::all_about(Topic::Table, edits)
}

/// The short walks on the board, in one numbering of its squares.
struct Walks {
    /// The labels of every two and every three squares that follow one another.
    short: HashSet<Vec<i64>>,
    labels: BTreeSet<i64>,
}

impl Walks {
    fn new(board: &Board, labels: &Labels) -> Self {
        let mut walks = Vec::new();
        for first in board.squares() {
            for second in successors(board, first) {
                walks.push(vec![first, second]);
                walks.extend(successors(board, second).map(|third| vec![first, second, third]));
            }
        }
        let labelled = walks
            .iter()
            .filter_map(|walk| walk.iter().map(|square| labels.get(square).copied()).collect());
        Self { short: labelled.collect(), labels: labels.values().copied().collect() }
    }

    fn breaks(&self, route: &[i64]) -> usize {
        let parts = route.windows(2).chain(route.windows(3));
        parts.filter(|&part| !self.short.contains(part)).count()
    }

    /// The changes after which a list follows the board better.
    fn repairs(&self, list: &[Code]) -> Vec<Edit> {
        let Some(route) = route_in(list) else { return Vec::new() };
        let breaks = self.breaks(&route);
        // A list has about twice as many pairs and triples as entries. If well over half of them
        // are breaks, it is a list of something else.
        if breaks > route.len() + 1 {
            return Vec::new();
        }
        let mut edits = Vec::new();
        for index in 0..=route.len() {
            for change in self.changes_at(&route, index) {
                if let Some(odds) = self.odds(&change, &route, breaks) {
                    edits.push(Edit::new(odds, [change.splice(list)]));
                }
            }
        }
        edits
    }

    fn changes_at(&self, route: &[i64], index: usize) -> Vec<Change> {
        let mut changes = vec![Change { index, removed: 1, added: Vec::new() }];
        for &label in &self.labels {
            changes.push(Change { index, removed: 0, added: vec![label] });
            changes.push(Change { index, removed: 1, added: vec![label] });
        }
        for count in 2..=LONGEST_REVERSAL {
            let reversed = route[index..].iter().take(count).rev().copied().collect();
            changes.push(Change { index, removed: count, added: reversed });
        }
        changes.retain(|change| change.end() <= route.len());
        changes
    }

    /// `None` if the change is not worth trying.
    fn odds(&self, change: &Change, route: &[i64], breaks_before: usize) -> Option<Odds> {
        let repaired = [&route[..change.index], &change.added, &route[change.end()..]].concat();
        let breaks_left = self.breaks(&repaired);
        let healed = breaks_before.saturating_sub(breaks_left);
        if healed == 0 {
            // A route that merely stops too early has no break. A 0 would only pad it.
            let extends_route = change.removed == 0
                && change.index >= SHORTEST_TELLING_ROUTE
                && change.added != [0];
            return (extends_route && breaks_left == 0).then_some(Unlikely);
        }
        let odds = if repaired.len() < SHORTEST_TELLING_ROUTE {
            Remote
        } else if breaks_left == 0 {
            change.odds_if_it_heals_all(route)
        } else if healed >= BREAKS_OF_WRONG_ENTRY {
            Typical
        } else if healed >= BREAKS_OF_MISSING_ENTRY {
            if change.is_reversal() { Common } else { Rare }
        } else {
            Remote
        };
        Some(if change.added.is_empty() { odds.less(1) } else { odds })
    }
}

/// The numbers of a list that may be a route, without the zeros or negatives that pad its end.
fn route_in(list: &[Code]) -> Option<Vec<i64>> {
    let mut route = list.iter().map(|entry| entry.number()).collect::<Option<Vec<_>>>()?;
    while route.last().is_some_and(|&last| last <= 0) {
        route.pop();
    }
    (SHORTEST_ROUTE..=LONGEST_ROUTE).contains(&route.len()).then_some(route)
}

/// Removes, adds or replaces one entry of a route, or reverses a few.
struct Change {
    index: usize,
    /// How many entries go, from the index on.
    removed: usize,
    added: Vec<i64>,
}

impl Change {
    fn end(&self) -> usize {
        self.index + self.removed
    }

    fn is_reversal(&self) -> bool {
        self.removed > 1
    }

    /// An entry at an end has neighbours on one side only, so less speaks for a change there.
    fn odds_if_it_heals_all(&self, route: &[i64]) -> Odds {
        let is_at_an_end = self.index == 0 || self.end() == route.len();
        if !is_at_an_end || self.is_reversal() {
            Typical
        } else if self.removed == self.added.len() {
            Likely
        } else {
            Unlikely
        }
    }

    fn splice(&self, list: &[Code]) -> Splice {
        match self.added[..] {
            [] => entries::removing(list, self.index),
            [number] if self.removed == 0 => entries::inserting(list, self.index, number),
            _ => entries::overwriting(list, self.index, &self.added),
        }
    }
}
