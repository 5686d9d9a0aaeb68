//! Gathers the beliefs of a model by their likely cause, so that one bug is told as one flaw.

use crate::survey::deviation::Deviation;
use crate::survey::model::{Belief, Model};
use crate::{Column, Kind, Mistake};

/// More slips of one family than this are one bug, and are not named one by one.
const MOST_NAMED: usize = 3;
/// More slips than this of any families are one bug too. The model then only imitates the program.
const MOST_SLIPS: usize = 8;

/// What several beliefs are put down to.
#[derive(Clone, Copy, PartialEq)]
enum Cause {
    /// One bug in the test for blocking.
    Blocking,
    /// One bug that slips of all sorts imitate.
    Imitated,
    /// Squares are not freed when a piece leaves.
    Trail,
    /// One bug behind the mistakes with this id, and the deviations that are like them.
    Family(&'static str),
}

/// Each group is one flaw. Styles are in none.
pub fn groups(model: &Model) -> Vec<Vec<Belief>> {
    let beliefs: Vec<_> = model.beliefs.iter().copied().filter(|one| !one.is_style()).collect();
    let causes = causes(&beliefs);
    let mut groups = Vec::new();
    for (nth, &cause) in causes.iter().enumerate() {
        if cause.is_none() {
            groups.push(vec![beliefs[nth]]);
        } else if !causes[..nth].contains(&cause) {
            let members = (nth..beliefs.len()).filter(|&other| causes[other] == cause);
            groups.push(members.map(|member| beliefs[member]).collect());
        }
    }
    groups
}

/// The cause of each belief, or `None` for one that is a flaw by itself.
fn causes(beliefs: &[Belief]) -> Vec<Option<Cause>> {
    let mut causes: Vec<_> = beliefs.iter().map(|&belief| own_cause(belief, beliefs)).collect();
    // A slip that has a name is still part of a bug that is otherwise nameless.
    for (nth, belief) in beliefs.iter().enumerate() {
        let family = belief.known().map(|mistake| Cause::Family(mistake.id()));
        if causes[nth].is_none() && causes.contains(&family) {
            causes[nth] = family;
        }
    }
    causes
}

fn own_cause(belief: Belief, all: &[Belief]) -> Option<Cause> {
    let slips = all.iter().filter(|&&other| is_slip(other)).count();
    let blocking_slips = all.iter().filter(|&&other| is_blocking_slip(other)).count();
    let has_many_other_slips = slips - blocking_slips > MOST_NAMED;
    if is_blocking_slip(belief) && blocking_slips > MOST_NAMED && !has_many_other_slips {
        return Some(Cause::Blocking);
    }
    if is_slip(belief) && slips > MOST_SLIPS && has_many_other_slips {
        return Some(Cause::Imitated);
    }
    match belief {
        Belief::Known(mistake) => {
            let known = all.iter().filter_map(Belief::known);
            let family = known.filter(|other| other.id() == mistake.id()).count();
            (family > MOST_NAMED).then_some(Cause::Family(mistake.id()))
        }
        Belief::Seen(deviation) => cause_of(deviation),
    }
}

fn cause_of(deviation: Deviation) -> Option<Cause> {
    match deviation {
        Deviation::OverlooksPiece(_) => None,
        Deviation::KeepsTrail | Deviation::KeepsSquare(_) => Some(Cause::Trail),
        Deviation::Gains(..) => Some(Cause::Family("wrong-score")),
        Deviation::BlockedBy(..) | Deviation::Refused(_) => Some(Cause::Family("false-collision")),
        Deviation::NotBlockedBy(..) => Some(Cause::Family("square-not-blocking")),
        Deviation::LeadsTo(..) => Some(Cause::Family("wrong-jump")),
    }
}

/// Every deviation counts as a slip.
fn is_slip(belief: Belief) -> bool {
    belief.known().is_none_or(Mistake::is_slip)
}

fn is_blocking_slip(belief: Belief) -> bool {
    match belief {
        Belief::Known(mistake) => {
            mistake.is_slip() && (mistake.kind() == Kind::Blocking || is_slip_of_ids(belief))
        }
        Belief::Seen(deviation) => matches!(
            deviation,
            Deviation::BlockedBy(..) | Deviation::NotBlockedBy(..) | Deviation::Refused(_)
        ),
    }
}

/// Such a slip gives a square another's id, though no piece goes anywhere else.
pub fn is_slip_of_ids(belief: Belief) -> bool {
    matches!(
        belief,
        Belief::Known(
            Mistake::WrongEntry { column: Column::Ids, .. }
                | Mistake::SwappedEntries { column: Column::Ids, .. }
                | Mistake::ExtraEntry { column: Column::Ids, .. }
                | Mistake::MissingEntry { column: Column::Ids, .. }
        )
    )
}
