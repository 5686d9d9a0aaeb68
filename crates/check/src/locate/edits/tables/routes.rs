//! Lists that follow the arrows of the board, but for one entry.

use std::collections::{BTreeSet, HashSet};

use yut_game::Board;

use super::numbering::{Labels, successors};
use crate::locate::edits::Edit;
use crate::locate::edits::Odds::*;
use crate::outline::Code;
use crate::rewrite::Splice;

/// Longer lists are no routes.
const LONGEST_ROUTE: usize = 100;
/// More lists than this are the rows of a table of moves.
const MOST_ROUTES: usize = 10;
/// The squares that the shortcuts of the standard board end with.
const SHARED_END: usize = 4;

/// The numbers of every two and every three squares that follow one another.
pub struct Walks {
    short: HashSet<Vec<i64>>,
    labels: BTreeSet<i64>,
}

impl Walks {
    pub fn new(board: &Board, labels: &Labels) -> Self {
        let mut short = HashSet::new();
        for first in board.squares() {
            for second in successors(board, first) {
                let walks = successors(board, second).map(|third| vec![first, second, third]);
                for walk in walks.chain([vec![first, second]]) {
                    short.extend(
                        walk.iter()
                            .map(|square| labels.get(square).copied())
                            .collect::<Option<Vec<_>>>(),
                    );
                }
            }
        }
        Self { short, labels: labels.values().copied().collect() }
    }

    /// The pairs and triples of a list that are no walks.
    fn breaks(&self, list: &[i64]) -> usize {
        list.windows(2).chain(list.windows(3)).filter(|part| !self.short.contains(*part)).count()
    }

    /// The changes of one entry, or of the order of a few, after which a list follows the board better.
    pub fn repairs(&self, list: &[Code]) -> Vec<Edit> {
        let Some(mut numbers) = list.iter().map(|entry| entry.number()).collect::<Option<Vec<_>>>()
        else {
            return Vec::new();
        };
        // What pads the end of a route is no part of it.
        while numbers.last().is_some_and(|&last| last <= 0) {
            numbers.pop();
        }
        let before = self.breaks(&numbers);
        if !(2..=LONGEST_ROUTE).contains(&numbers.len()) || before > numbers.len() + 1 {
            return Vec::new();
        }
        let mut edits = Vec::new();
        for at in 0..=numbers.len() {
            let mut changes: Vec<(usize, Vec<i64>)> = vec![(1, vec![])];
            changes
                .extend(self.labels.iter().flat_map(|&label| [(0, vec![label]), (1, vec![label])]));
            let reversed =
                |count| Some((count, numbers.get(at..at + count)?.iter().rev().copied().collect()));
            changes.extend([2, 3].into_iter().filter_map(reversed));
            for (count, new) in changes.into_iter().filter(|(count, _)| at + count <= numbers.len())
            {
                let repaired = [&numbers[..at], &new, &numbers[at + count..]].concat();
                let after = self.breaks(&repaired);
                let is_at_an_end = at == 0 || at + count == numbers.len();
                let odds = match (before.saturating_sub(after), after) {
                    (0, 0) if count == 0 && at > 2 && new != [0] => Unlikely,
                    (0, _) => continue,
                    _ if repaired.len() < 3 => Remote,
                    (_, 0) if is_at_an_end && count != new.len() => Unlikely,
                    (_, 0) if is_at_an_end && count == 1 => Likely,
                    (_, 0) | (5.., _) => Typical,
                    (3.., _) if count > 1 => Common,
                    (3.., _) => Rare,
                    _ => Remote,
                };
                let odds = if new.is_empty() { odds.less(1) } else { odds };
                edits.push(Edit::new(odds, [list_splice(list, at, count, &new)]));
            }
        }
        edits
    }
}

/// Puts numbers in the place of `count` entries of a list.
fn list_splice(list: &[Code], at: usize, count: usize, new: &[i64]) -> Splice {
    let text = new.iter().map(i64::to_string).collect::<Vec<_>>().join(", ");
    let removal = |span| Splice { span, ..Splice::replacing(list[at], "") };
    match (count, new.len()) {
        (0, _) if at == 0 => Splice::prefixing(list[0], format!("{text}, ")),
        (0, _) => Splice::suffixing(list[at - 1], format!(", {text}")),
        (_, 0) if at == 0 => removal(list[0].span().start..list[1].span().start),
        (_, 0) => removal(list[at - 1].span().end..list[at].span().end),
        _ => Splice::replacing(list[at].through(list[at + count - 1]), text),
    }
}

/// Routes end alike, whatever numbers their squares have.
pub fn unshared_ends(lists: &[Vec<Code>]) -> Vec<Edit> {
    let is_route = |list: &&Vec<Code>| {
        list.len() > SHARED_END && list.iter().all(|entry| entry.number().is_some())
    };
    let ends: Vec<_> =
        lists.iter().filter(is_route).map(|list| &list[list.len() - SHARED_END..]).collect();
    let mut edits = Vec::new();
    for (one, other) in ends.iter().flat_map(|one| ends.iter().map(move |other| (one, other))) {
        let differing: Vec<_> =
            one.iter().zip(*other).filter(|(mine, theirs)| mine != theirs).collect();
        match differing[..] {
            _ if ends.len() > MOST_ROUTES => break,
            [(&mine, theirs)] => edits.push(Edit::replacing(Common, mine, theirs)),
            [.., (mine, theirs)] if mine.next().is(&["]", "}", ")"]) => {
                let lasts = ends.iter().map(|end| end[SHARED_END - 1]).filter(|last| last == mine);
                edits.push(Edit::new(Unlikely, lasts.map(|last| Splice::replacing(last, theirs))));
            }
            _ => {}
        }
    }
    edits
}

/// A list of ids may be one longer than its list of scores.
pub fn surplus_entries(lists: &[Vec<Code>]) -> Vec<Edit> {
    let is_longer = |list: &&Vec<Code>| lists.iter().any(|other| other.len() + 1 == list.len());
    let routes = lists
        .iter()
        .filter(|list| (SHARED_END + 1..=3 * SHARED_END).contains(&list.len()))
        .filter(is_longer);
    let own_part = routes.take(MOST_ROUTES).flat_map(|list| {
        (1..list.len() - SHARED_END).rev().map(move |at| list_splice(list, at, 1, &[]))
    });
    own_part.map(|removal| Edit::new(Rare, [removal])).collect()
}
