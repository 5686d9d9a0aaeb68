//! State that is changed and never put back after a recursive call.

use super::effects::Effect;
use crate::locate::edits::Odds::{self, *};
use crate::locate::edits::{Context, Edit};
use crate::locate::hints::Topic;
use crate::outline::Statement;
use crate::rewrite::Splice;

/// `sum += x; search();` becomes `sum += x; search(); sum -= x;`. An undo that is there may also be
/// corrected, or get the change that it undoes.
pub fn undo_move(call: Statement, _: &Context) -> Vec<Edit> {
    if !call.recurses() {
        return Vec::new();
    }
    let mut edits = Sides::of(call).edits();
    // The changes may also stand around a branch that holds the call.
    for outer in call.ancestors() {
        if !outer.is_branch() || outer.children().any(Statement::is_jump) {
            break;
        }
        edits.extend(Sides::of(outer).edits());
    }
    Edit::all_about(Topic::State, edits)
}

/// The effects on the two sides of a statement, which should cancel out.
struct Sides<'a> {
    /// A recursive call, or a branch that holds one.
    pivot: Statement<'a>,
    before: Vec<Effect<'a>>,
    after: Vec<Effect<'a>>,
}

impl<'a> Sides<'a> {
    fn of(pivot: Statement<'a>) -> Self {
        Self {
            pivot,
            before: pivot.earlier().flat_map(Effect::all).collect(),
            after: pivot.later().flat_map(Effect::all).collect(),
        }
    }

    fn edits(&self) -> Vec<Edit> {
        let not_undone = unmatched(&self.before, &self.after);
        let stray_undos = unmatched(&self.after, &self.before);
        let mut corrections = Vec::new();
        let mut additions = Vec::new();
        for &effect in &not_undone {
            // An undo of another entry of the same array is more likely wrong than one too few.
            if !effect.needs_save
                && let Some(stray) = on_same_array(effect, &stray_undos)
            {
                corrections.push(Edit::replacing(Common, stray.cause.whole(), &effect.undo));
                additions.extend(self.adding_undos(Likely, &[effect]));
            } else {
                additions.extend(self.adding_undos(Typical, &[effect]));
            }
        }
        if not_undone.len() > 1 {
            let last_first: Vec<_> = not_undone.iter().rev().copied().collect();
            additions.extend(self.adding_undos(Common, &last_first));
        }

        let mut edits = corrections;
        edits.extend(additions);
        for undo in self.after.iter().filter(|undo| !undo.needs_save) {
            edits.extend(self.matching(undo, &not_undone));
        }
        edits
    }

    /// Adds the undos of these effects after the undos that are there, or else right after the pivot.
    fn adding_undos(&self, odds: Odds, effects: &[&Effect]) -> Vec<Edit> {
        let mut saves = Vec::new();
        for effect in effects.iter().filter(|effect| effect.needs_save) {
            let Some(save) = effect.save() else { return Vec::new() };
            saves.push(Splice::before(effect.cause, &save));
        }
        let undos: Vec<_> = effects.iter().map(|effect| effect.undo.as_str()).collect();
        let adding_after = |place, odds| {
            let mut splices = saves.clone();
            splices.push(Splice::after(place, &undos.join("\n")));
            Edit::new(odds, splices)
        };
        vec![adding_after(self.last_undo(), odds), adding_after(self.pivot, odds.less(1))]
    }

    /// The last statement with an effect that is sure to run after the pivot, or else the pivot.
    fn last_undo(&self) -> Statement<'a> {
        let reached = self.pivot.later().take_while(|one| !one.is_jump() && !one.is_alternative());
        reached.filter(|&one| !Effect::all(one).is_empty()).last().unwrap_or(self.pivot)
    }

    /// Makes an undo agree with what comes before the pivot.
    fn matching(&self, undo: &Effect<'a>, not_undone: &[&Effect<'a>]) -> Vec<Edit> {
        let Some(change) = self.before.iter().find(|change| change.target == undo.target) else {
            let odds = if on_same_array(undo, not_undone).is_some() { Likely } else { Common };
            return self.adding_change(odds, undo);
        };
        if change.needs_save || undo.cause.only_assignment().is_none() {
            return Vec::new();
        }
        vec![Edit::replacing(Common, undo.cause.whole(), &change.undo)]
    }

    /// Adds the change that an undo is for, before the first store or else right before the pivot.
    fn adding_change(&self, odds: Odds, undo: &Effect) -> Vec<Edit> {
        let first_store = self.before.iter().find(|effect| effect.target.is_compound());
        let first_store = first_store.map_or(self.pivot, |effect| effect.cause);
        // What undoes the undo is the change itself.
        let change = &undo.undo;
        vec![
            Edit::new(odds, [Splice::before(first_store, change)]),
            Edit::new(odds.less(1), [Splice::before(self.pivot, change)]),
        ]
    }
}

/// The effects whose targets none of the `others` changes.
fn unmatched<'a, 'b>(effects: &'b [Effect<'a>], others: &[Effect<'a>]) -> Vec<&'b Effect<'a>> {
    let is_unmatched = |effect: &&Effect| others.iter().all(|other| other.target != effect.target);
    effects.iter().filter(is_unmatched).collect()
}

fn on_same_array<'a, 'b>(effect: &Effect<'a>, others: &[&'b Effect<'a>]) -> Option<&'b Effect<'a>> {
    others.iter().copied().find(|other| other.target.first() == effect.target.first())
}
