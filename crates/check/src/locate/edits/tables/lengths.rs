//! Routes whose lists of ids and of scores differ in length.

use super::entries;
use crate::locate::edits::Odds::*;
use crate::locate::edits::{Context, Edit};
use crate::locate::hints::Topic;
use crate::outline::Code;

/// More lists than this are the rows of a table of moves.
const MOST_ROUTES: usize = 10;
/// The shortcuts of the standard board all end with this many squares: 25, 30, 35 and 40.
const SHARED_END: usize = 4;
/// A longer list is no shortcut, and so loses no entry.
const LONGEST_SHORTCUT: usize = 12;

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
