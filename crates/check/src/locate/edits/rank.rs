//! The order in which edits are tried: by their odds, and by what the diagnosis says for each.

use std::cmp::Reverse;
use std::collections::HashSet;

use serde::Serialize;

use super::{Context, Edit, Odds};
use crate::locate::hints::Hints;
use crate::rewrite::Difference;

/// The list of edits is cut off here, which is more than any search has time for.
const MOST_CANDIDATES: usize = 1500;
/// An edit counts as near a traced line if it is at most this many lines away.
const NEAR_LINES: usize = 3;
/// The surroundings of more traced lines would be the whole search. A later one counts as near.
const LIKELIEST_LINES: usize = 4;
/// The points for one step of [`Odds`]. They set the scale of [`Reason::points`].
const POINTS_PER_ODDS: i32 = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Rank {
    pub odds: Odds,
    pub reasons: Vec<Reason>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// The edit is of a sort that the cause calls for.
    SuitsCause,
    /// It can lower answers and they are too high, or the other way round.
    RightDirection,
    WrongDirection,
    /// The runs pointed to its line, or to one close by.
    AtTracedLine,
    NearTracedLine,
}

impl Reason {
    fn aims(self, hints: &Hints) -> bool {
        match self {
            Self::AtTracedLine | Self::NearTracedLine => true,
            Self::SuitsCause => hints.knows_cause,
            _ => false,
        }
    }

    fn points(self) -> i32 {
        match self {
            Self::SuitsCause => 5,
            Self::AtTracedLine => 4,
            Self::NearTracedLine => 2,
            Self::RightDirection => 1,
            Self::WrongDirection => -4,
        }
    }
}

impl Rank {
    pub fn points(&self) -> i32 {
        let for_reasons: i32 = self.reasons.iter().map(|reason| reason.points()).sum();
        POINTS_PER_ODDS * self.odds as i32 + for_reasons
    }
}

/// The different edits that change something: those with the most points first, then the smallest.
pub fn ranked(mut edits: Vec<Edit>, context: &Context) -> Vec<Edit> {
    edits.retain(|edit| !edit.splices.is_empty());
    for edit in &mut edits {
        edit.rank.reasons = reasons(edit, context.hints);
        edit.is_aimed = edit.rank.reasons.iter().any(|reason| reason.aims(context.hints));
    }
    edits.sort_by_cached_key(|edit| (Reverse(edit.rank.points()), edit.size()));
    edits.truncate(MOST_CANDIDATES);
    let mut seen = HashSet::new();
    edits.retain(|edit| {
        let difference = Difference::made_by(&edit.splices, context.outline.text);
        difference.is_some_and(|difference| seen.insert(difference))
    });
    edits
}

/// An edit in several places is judged by its first.
fn reasons(edit: &Edit, hints: &Hints) -> Vec<Reason> {
    let first = &edit.splices[0];
    let mut reasons = Vec::new();
    if edit.topic.is_some_and(|topic| hints.topics.contains(&topic)) {
        reasons.push(Reason::SuitsCause);
    }
    match (edit.mends, hints.lean) {
        (Some(mends), Some(seen)) if mends == seen => reasons.push(Reason::RightDirection),
        (Some(_), Some(_)) => reasons.push(Reason::WrongDirection),
        _ => {}
    }
    let likeliest = hints.traced_lines.iter().take(LIKELIEST_LINES);
    match likeliest.map(|line| line.abs_diff(first.line)).min() {
        Some(0) => reasons.push(Reason::AtTracedLine),
        Some(1..=NEAR_LINES) => reasons.push(Reason::NearTracedLine),
        _ if hints.traced_lines.contains(&first.line) => reasons.push(Reason::NearTracedLine),
        _ => {}
    }
    reasons
}
