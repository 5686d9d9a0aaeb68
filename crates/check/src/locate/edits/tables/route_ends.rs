//! Routes that are compared with each other, which works whatever numbers their squares have.

use super::entries;
use crate::locate::edits::Odds::*;
use crate::locate::edits::{Context, Edit};
use crate::locate::hints::Topic;
use crate::outline::Code;
use crate::rewrite::Splice;

/// More lists than this are the rows of a table of moves.
const MOST_ROUTES: usize = 10;
/// The shortcuts of the standard board all end with this many squares: 25, 30, 35 and 40.
const SHARED_END: usize = 4;
/// A longer list is no shortcut, and so loses no entry.
const LONGEST_SHORTCUT: usize = 12;

/// Routes end alike: beside `{5, 81, 82, 83, 20}`, `{10, 81, 82, 83, 84}` gets 20 for its 84.
pub fn share_route_ends(context: &Context) -> Vec<Edit> {
    let lists = context.outline.lists();
    let routes = lists.iter().filter(|list| is_route(list));
    let ends: Vec<_> = routes.map(|route| &route[route.len() - SHARED_END..]).collect();
    if ends.len() > MOST_ROUTES {
        return Vec::new();
    }
    let mut edits = Vec::new();
    for end in &ends {
        for model in &ends {
            edits.extend(ending_like(end, model, &ends));
        }
    }
    Edit::all_about(Topic::Table, edits)
}

fn is_route(list: &[Code]) -> bool {
    list.len() > SHARED_END && list.iter().all(|entry| entry.number().is_some())
}

fn ending_like<'a>(end: &[Code<'a>], model: &[Code<'a>], all: &[&[Code<'a>]]) -> Option<Edit> {
    let differing: Vec<_> = (0..SHARED_END).filter(|&index| end[index] != model[index]).collect();
    let &index = differing.last()?;
    if differing.len() == 1 {
        return Some(Edit::replacing(Common, end[index], model[index]));
    }
    if !end[index].is_last_element() {
        return None;
    }
    // The ring shares only its last square with the shortcuts, so they all change together.
    let lasts = all.iter().map(|other| other[SHARED_END - 1]).filter(|&last| last == end[index]);
    Some(Edit::new(Unlikely, lasts.map(|last| Splice::replacing(last, model[index]))))
}

/// A list of ids may be one longer than its list of scores. It loses an entry that is neither its
/// first nor in the shared end.
pub fn drop_entry(context: &Context) -> Vec<Edit> {
    let lists = context.outline.lists();
    let may_be_too_long = |list: &&Vec<Code>| {
        (SHARED_END + 1..=LONGEST_SHORTCUT).contains(&list.len())
            && lists.iter().any(|other| other.len() + 1 == list.len())
    };
    let mut edits = Vec::new();
    for list in lists.iter().filter(may_be_too_long).take(MOST_ROUTES) {
        for index in (1..list.len() - SHARED_END).rev() {
            edits.push(Edit::new(Rare, [entries::removing(list, index)]));
        }
    }
    Edit::all_about(Topic::Table, edits)
}
