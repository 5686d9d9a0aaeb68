//! The lines that a wrong turn leads to, the likeliest first.

use yut_game::{Illegal, Square};

use super::lines::{self, place};
use super::origin::Origin;
use super::play::RecordedPlay;
use super::spectrum::{Source, sources};
use super::steps::{Noted, Step, Steps};
use super::study::Study;
use super::turns::Turn;
use crate::locate::{Line, Role};
use crate::outline::Statement;

/// More lines for one turn would hide the first.
const MOST_LINES: usize = 2;

impl<'a> Study<'a> {
    pub(super) fn lines_of_refusal(
        &self,
        play: &RecordedPlay<'a>,
        turns: &[Turn],
        test: usize,
    ) -> Vec<Line> {
        let role = if play.scene.decoy.is_some() { Role::CutsOff } else { Role::Refuses };
        let mut lines = vec![place(&play.steps, &[test], role)];
        let this_turn = turns.iter().find(|turn| turn.steps.contains(&test));
        let first = this_turn.and_then(|turn| turn.steps.first()).copied().unwrap_or(test);
        lines.extend(lines::left_before(&play.steps, test, first));
        lines
    }

    pub(super) fn lines_of_illegal_move(
        &self,
        play: &RecordedPlay<'a>,
        turns: &[Turn<'a>],
        gain: i64,
    ) -> Vec<Line> {
        let index = play.moves.len();
        let turn = &turns[index];
        let square = match play.illegal {
            Some(Illegal::Blocked { square, .. }) => square,
            _ => Square::FINISH,
        };
        if gain == 0
            && let Some(test) = self.refusing_test(play, turn)
        {
            return vec![place(&play.steps, &[test], Role::Notices)];
        }
        // With another gain, the program has the piece somewhere else.
        if gain != i64::from(self.game.board().score(square)) && square != Square::FINISH {
            return self.lines_of_total(play, turns, index);
        }
        let is_same_rule =
            |reason: &Illegal| (*reason == Illegal::Finished) == (square == Square::FINISH);
        let Some(&(_, test)) = self.refusals.iter().find(|(reason, _)| is_same_rule(reason)) else {
            return Vec::new();
        };
        let mut times = turn.steps.clone();
        times.retain(|&step| play.steps.all[step].statement == test);
        if times.is_empty() {
            return vec![lines::at(test.head().line(), Role::Accepts)];
        }
        vec![place(&play.steps, &times, Role::Accepts)]
    }

    pub(super) fn lines_of_total(
        &self,
        play: &RecordedPlay<'a>,
        turns: &[Turn<'a>],
        index: usize,
    ) -> Vec<Line> {
        let steps = &play.steps;
        let turn = &turns[index];
        let sources = self.sources_of_total(play, turns, index);
        let Some(adding) = sources.first() else {
            let test = self.refusing_test(play, turn);
            return Vec::from_iter(test.map(|test| place(steps, &[test], Role::Turns)));
        };
        let adding = maker_of_total(play, turns, index, adding.step);
        let mut lines = Vec::new();
        let outside = sources.iter().find(|source| steps.all[source.step].bad_index().is_some());
        let to = play.destination(index);
        if let Some(setter) = left_by_decoy(steps, turn) {
            lines.push(place(steps, &[setter], Role::Stays));
            lines.extend(second_name(steps, setter).map(|step| place(steps, &[step], Role::Sets)));
        } else if let Some(source) = outside {
            lines.push(place(steps, &[source.step], Role::Outside));
        } else if let Some(culprit) = self.spectrum.culprit(&sources, to) {
            lines.push(lines::of_source(steps, culprit));
        } else if self.lands_elsewhere(play, index, turn, &sources) {
            let suspect = self.spectrum.likeliest(&sources, to);
            lines.extend(suspect.map(|source| place(steps, &[source.step], Role::Suspect)));
            let mover = mover(steps, adding, &sources, turn);
            lines.extend(mover.map(|step| place(steps, &times_of(steps, turn, step), Role::Moves)));
        }
        lines.push(place(steps, &times_of(steps, turn, adding), Role::Adds));
        lines.dedup_by_key(|line| line.line);
        lines.truncate(MOST_LINES);
        lines
    }

    /// Whether the turn gained just the score of a square, other than the one that the piece left,
    /// and looked that up. The adding is then right, and the piece is in a wrong place.
    fn lands_elsewhere(
        &self,
        play: &RecordedPlay,
        index: usize,
        turn: &Turn,
        sources: &[Source],
    ) -> bool {
        let board = self.game.board();
        let gain = turn.total.saturating_sub(play.total_before(index));
        let scores_it = |square| i64::from(board.score(square)) == gain;
        let is_of_left_square = play.moves.get(index).is_some_and(|made| scores_it(made.from));
        let in_turn = sources.iter().filter(|source| turn.steps.contains(&source.step));
        let reads = in_turn.flat_map(|source| &play.steps.all[source.step].reads);
        let looked_up: Vec<_> = reads
            .filter(|read| !read.code.is_name())
            .filter_map(|read| read.value.number())
            .collect();
        // The right score may have replaced the total, and the difference be a score by chance.
        let replaces_total = looked_up.contains(&turn.total)
            && play.moves.get(index).is_some_and(|made| i64::from(made.gain) == turn.total);
        board.squares().any(scores_it)
            && looked_up.contains(&gain)
            && !is_of_left_square
            && !replaces_total
    }

    pub(super) fn sources_of_total(
        &self,
        play: &RecordedPlay<'a>,
        turns: &[Turn<'a>],
        index: usize,
    ) -> Vec<Source<'a>> {
        let Some(&(step, noted)) = turns[index].scored.last() else { return Vec::new() };
        let before = play.total_before(index);
        let is_old_total = |read: &Noted| {
            read.value.number() == Some(before) && read.code.last_name() == noted.code.last_name()
        };
        sources(&play.steps, (step, Some(noted)), turns, is_old_total)
    }

    /// The sources of the statement at which a play crashed or hung.
    pub(super) fn sources_of_failure(
        &self,
        play: &RecordedPlay<'a>,
        turns: &[Turn],
    ) -> Vec<Source<'a>> {
        match super::failure::failing_step(play) {
            Some(step) => sources(&play.steps, (step, None), turns, |_| false),
            None => Vec::new(),
        }
    }
}

/// The runs of a step's statement in a turn. Other calls of its function may be for other pieces.
fn times_of(steps: &Steps, turn: &Turn, step: usize) -> Vec<usize> {
    let mut times = turn.steps.clone();
    let own = &steps.all[step];
    times.retain(|&other| {
        steps.all[other].statement == own.statement && steps.all[other].caller == own.caller
    });
    if times.is_empty() { vec![step] } else { times }
}

/// Follows the wrong total or gain back to the step that made it, and did not just pass it on.
fn maker_of_total(play: &RecordedPlay, turns: &[Turn], index: usize, mut step: usize) -> usize {
    let steps = &play.steps;
    let turn = &turns[index];
    let gain = turn.total.saturating_sub(play.total_before(index));
    let right_gain = play.moves.get(index).map(|made| i64::from(made.gain));
    let mut seen = vec![step];
    loop {
        let own = &steps.all[step];
        let has = |number| own.reads.iter().rev().filter(move |read| read.value.number() == number);
        if has(right_gain).any(|read| read.code.holder().is_some()) {
            // It adds the right points, so whatever was added before on this turn is too much.
            let earlier = own.writes.first().and_then(|&write| steps.earlier_value(step, write));
            let adds_too = |&(earlier, write): &(usize, Noted)| {
                turn.steps.contains(&earlier) && steps.earlier_value(earlier, write).is_some()
            };
            return earlier.filter(adds_too).map_or(step, |(earlier, _)| earlier);
        }
        let mut passed = has(Some(turn.total)).chain(has(Some(gain)));
        let earlier = passed.find_map(|read| match steps.origin(step, read)? {
            Origin::Step(setter, write) => {
                let setter = steps.worker(setter, write);
                (turn.steps.contains(&setter) && !seen.contains(&setter)).then_some(setter)
            }
            Origin::Typed(_) => None,
        });
        let Some(setter) = earlier else { return step };
        seen.push(setter);
        step = setter;
    }
}

/// Of the steps of the turn that worked out the square, the nearest source of the adding.
fn mover(steps: &Steps, adding: usize, sources: &[Source], turn: &Turn) -> Option<usize> {
    let plain = sources.iter().filter(|source| source.entry.is_none());
    plain.map(|source| source.step).filter(|step| turn.steps.contains(step)).find(|&step| {
        let own = &steps.all[step];
        let keeps_total = turn.scored.iter().any(|&(scoring, _)| scoring == step)
            || own.statement.recurses()
            || own.writes.iter().any(|write| write.value.number() == Some(turn.total));
        step != adding && !keeps_total && own.outcome.is_none() && works_out_a_value(own)
    })
}

/// The step of a play's decoy that left a value behind which this turn reads. What a recursion
/// assigns after its call is meant to put things back, so that does not count.
fn left_by_decoy(steps: &Steps, turn: &Turn) -> Option<usize> {
    let decoy = steps.of_decoy()?;
    let puts_back = |statement: Statement| {
        let mut outwards = std::iter::once(statement).chain(statement.ancestors());
        outwards.any(|outer| {
            !outer.is_function()
                && outer.earlier().any(|one| !one.is_function() && one.has_recursion())
        })
    };
    let last = *turn.steps.last()?;
    (decoy.end..=last).find_map(|step| {
        let mut stored = steps.all[step].reads.iter().filter(|read| read.code.holder().is_some());
        stored.find_map(|read| {
            let setter = steps.setter(step, read)?;
            (decoy.contains(&setter) && !puts_back(steps.all[setter].statement)).then_some(setter)
        })
    })
}

/// The step like `moved = pieces` by which the list that a step changes is no copy.
fn second_name(steps: &Steps, step: usize) -> Option<usize> {
    let own = &steps.all[step];
    let list = own.read_of(own.writes.first()?.code.holder()?)?;
    let Origin::Step(naming, _) = steps.origin(step, list)? else { return None };
    steps.all[naming].statement.only_assignment()?.value.is_name().then_some(naming)
}

/// Whether it does more than pass on a variable, an entry or a result. `at = next[at]` does.
fn works_out_a_value(step: &Step) -> bool {
    let only_passes_on =
        step.statement.decided_value().is_some_and(|value| value.chains() == [value]);
    let is_written = |read: &Noted| step.writes.iter().any(|write| write.code == read.code);
    let is_call = |read: &Noted| read.code.last_arguments().is_some();
    let steps_on = step.reads.iter().any(is_written) && !step.reads.iter().any(is_call);
    let is_added_to = step.statement.assignments().iter().any(|one| !one.is_plain());
    !only_passes_on || steps_on || is_added_to
}
