//! The order in which edits are tried: by their odds, and by what the diagnosis says for each.

use std::cmp::Reverse;
use std::collections::HashSet;

use serde::Serialize;

use super::subjects::{is_input_or_output, topics};
use super::{Context, Edit, Odds};
use crate::locate::hints::Topic;
use crate::outline::Statement;
use crate::rewrite::spliced;

/// More than any search has time for.
const MOST_EDITS: usize = 1500;
/// A line counts as near another within so many.
const NEAR: usize = 3;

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
    /// Its statement is in a part of the program that the cause points to.
    InPartOfCause,
    /// It can lower answers and they are too high, or the other way round.
    RightDirection,
    WrongDirection,
    /// The runs pointed to its line, or to one close by.
    AtTracedLine,
    NearTracedLine,
    /// Its statement only reads or prints.
    InInputOrOutput,
}

impl Rank {
    /// One step of [`Odds`] is worth two.
    pub fn points(&self) -> i32 {
        let worth = |reason: &Reason| match reason {
            Reason::SuitsCause => 5,
            Reason::AtTracedLine => 4,
            Reason::InPartOfCause => 3,
            Reason::NearTracedLine => 2,
            Reason::RightDirection => 1,
            Reason::InInputOrOutput => -3,
            Reason::WrongDirection => -4,
        };
        2 * self.odds as i32 + self.reasons.iter().map(worth).sum::<i32>()
    }
}

/// The different edits that change something: those with the most points first, then the smallest.
pub fn ranked(mut edits: Vec<Edit>, context: &Context) -> Vec<Edit> {
    let Context { outline, game, hints, .. } = *context;
    let calls = outline.statements().filter(|statement| statement.recurses());
    let searches: Vec<_> = calls.filter_map(|call| call.scope().function_name()).collect();
    let is_hinted = |topic: &Topic| hints.topics.contains(topic);
    let site = |statement: Statement| {
        let reasons = [
            topics(statement, &searches, game)
                .iter()
                .any(is_hinted)
                .then_some(Reason::InPartOfCause),
            is_input_or_output(statement).then_some(Reason::InInputOrOutput),
        ];
        (statement.head().span(), reasons)
    };
    let sites: Vec<_> = outline.statements().filter(|one| one.is_executed()).map(site).collect();

    edits.retain(|edit| !edit.splices.is_empty());
    for edit in &mut edits {
        let (first, reasons) = (&edit.splices[0], &mut edit.rank.reasons);
        // New statements go between the others, and are about none of them.
        let is_new_statement = first.span.is_empty() && first.text.contains(['\n', ';']);
        let site =
            sites.iter().find(|(span, _)| (span.start..=span.end).contains(&first.span.start));
        reasons.extend(site.iter().filter(|_| !is_new_statement).flat_map(|site| site.1).flatten());
        reasons.extend(edit.topic.filter(is_hinted).map(|_| Reason::SuitsCause));
        reasons.extend(edit.mends.zip(hints.lean).map(|(mends, seen)| match mends == seen {
            true => Reason::RightDirection,
            false => Reason::WrongDirection,
        }));
        reasons.extend(
            match hints.traced_lines.iter().map(|line| line.abs_diff(first.line)).min() {
                Some(0) => Some(Reason::AtTracedLine),
                Some(1..=NEAR) => Some(Reason::NearTracedLine),
                _ => None,
            },
        );
    }
    edits.sort_by_cached_key(|edit| (Reverse(edit.rank.points()), edit.size()));
    edits.truncate(MOST_EDITS);
    let mut seen = HashSet::from([outline.text.to_owned()]);
    edits.retain(|edit| spliced(outline.text, &edit.splices).is_some_and(|text| seen.insert(text)));
    edits
}
