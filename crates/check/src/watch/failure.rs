//! From the recording of a play that crashes or hangs to its turn, its line and the values there.

use yut_diagnose::survey::{Scene, TURNS};

use super::lines;
use super::origin::Origin;
use super::play::RecordedPlay;
use super::steps::{MOST_NOTES, Noted, Step, Steps};
use super::study::Study;
use super::turns::Turn;
use super::watched::{Account, Sight, Watched};
use crate::locate::{Finding, Line, Misuse, Role};
use crate::outline::{Code, Statement};
use crate::steer::{Control, Ending, Forcing, Trace};

/// No search for ten turns calls itself so deeply.
pub const ENDLESS_DEPTH: usize = 2 * TURNS;

/// A loop that goes round so often without being left is no walk along the board.
const LAST_ROUNDS: usize = 100;
/// So many rounds show whether the values in its test change.
const SHOWN_ROUNDS: usize = 3;

impl<'a> Study<'a> {
    /// `None` unless the play crashes or hangs, and its notes show where.
    pub fn account_of_failure(
        &self,
        scene: &'a Scene,
        trace: &'a Trace,
        forcing: Forcing,
    ) -> Option<Account> {
        let mut play = self.recorded(scene, trace);
        let turns = self.scoring.as_ref().map(|scoring| scoring.turns(&play));
        let known = match &turns {
            Some(turns) => self.name_pieces(&mut play, turns),
            None if forcing.control == Control::SomePlay => 0,
            None => TURNS,
        };
        let steps = &play.steps;
        let step = failing_step(&play)?;
        let misuse = misuse(steps, step);
        let is_hang = play.ending == Ending::Cut && misuse.is_none();
        // A search that is not held to one play is cut off too, though it would end.
        if is_hang && steps.choices.is_empty() && !repeats_itself(steps, step) {
            return None;
        }
        let in_turns = turns.as_ref().and_then(|turns| turn_under_way(steps, step, turns));
        let turn = if misuse == Some(Misuse::EndlessRecursion) {
            repeated_turn(steps, step)
        } else {
            Some(in_turns.unwrap_or_else(|| turn_by_choices(steps, step, forcing)))
        };

        let (sight, finding) = if is_hang {
            let rounds = rounds(steps, step);
            let last_rounds = &rounds[rounds.len().saturating_sub(SHOWN_ROUNDS)..];
            (Sight::Hangs, Finding::Hang { values: lines::values(steps, last_rounds) })
        } else {
            // The closing brace of a function has no values.
            let values =
                if steps.falls_out.is_some() { Vec::new() } else { lines::values(steps, &[step]) };
            (Sight::Crashes, Finding::Crash { values, misuse: misuse.clone() })
        };
        let line = match steps.falls_out {
            Some((function, _)) => function.whole().last().line(),
            None if is_hang => line_of_test(steps.all[step].statement),
            None => steps.all[step].line(),
        };
        let mut lines = vec![Line::new(line, finding)];
        let sources = self.sources_of_failure(&play, &turns.unwrap_or_default());
        let to = turn.and_then(|turn| play.destination(turn.checked_sub(1)?));
        let culprit = self.spectrum.culprit(&sources, to).map(|one| lines::of_source(steps, one));
        if is_hang {
            lines.splice(..0, culprit.or_else(|| idle_step(steps, step)));
        } else if !matches!(misuse, Some(Misuse::NoReturnValue | Misuse::EndlessRecursion)) {
            // A value that the program tests for is one that it expects, so its source is not at fault.
            let tests = tests_of_bad_value(steps, step);
            let place = if tests.is_empty() { 0 } else { 1 };
            lines.splice(place..place, setter_of_bad_value(steps, step));
            let is_bound = |&&test: &&usize| {
                let test = steps.all[test].statement;
                test.children().any(Statement::is_jump) || test.head().has_length()
            };
            let bound =
                tests.iter().find(is_bound).map(|&test| lines::place(steps, &[test], Role::Passes));
            lines.splice(..0, bound.or(culprit));
        }
        // Unless the copy was held to the scene, it is not known what it played.
        let is_held =
            !steps.choices.is_empty() || trace.entries == 0 && forcing.site.looks_like_the_search;
        let is_told = |&turn: &usize| is_held && turn <= known;
        let watched = turn.filter(is_told).map(|turn| Watched::new(&play, turn, sight));
        Some(Account { watched, lines })
    }
}

/// The step at which a play crashed, or the test or the entry of the loop in which it hung.
pub fn failing_step(play: &RecordedPlay) -> Option<usize> {
    let steps = &play.steps;
    let last = steps.last?;
    if steps.falls_out.is_some() {
        return Some(last);
    }
    // C and C++ go on after such an index, until something else breaks.
    if steps.all[last].statement.outline.language.is_c_or_cpp()
        && let Some(step) = steps.all.iter().position(|step| step.bad_index().is_some())
    {
        return Some(step);
    }
    if let Some(call) = endless_call(steps) {
        return Some(call);
    }
    match play.ending {
        Ending::Finished => None,
        Ending::Crashed => Some(last),
        Ending::Cut => endless_loop(steps),
    }
}

/// A `do` loop has its test at its end.
fn line_of_test(looping: Statement) -> usize {
    let end = looping.next_sibling().filter(|next| next.ends_do_loop());
    end.unwrap_or(looping).head().line()
}

/// A call that is far deeper than ten turns need, and passes what its own function was passed.
fn endless_call(steps: &Steps) -> Option<usize> {
    let passed =
        |entry: usize| Vec::from_iter(steps.all[entry].writes.iter().map(|write| write.value));
    let mut entries = (0..steps.all.len()).filter(|&step| steps.all[step].is_entry);
    entries.find_map(|entry| {
        let function = steps.all[entry].statement;
        let call = steps.all[entry].caller.filter(|_| function.is_function())?;
        let depth = steps
            .with_callers(call)
            .filter(|&outer| steps.all[outer].statement.is_inside(function));
        if depth.count() < ENDLESS_DEPTH {
            return None;
        }
        let own_entry =
            steps.earlier_in_call(call).find(|&step| steps.all[step].statement == function)?;
        (passed(own_entry) == passed(entry)).then_some(call)
    })
}

/// The loop whose notes ran out while it went round and round. Those of a loop within it run out
/// too, but that one is left in between.
fn endless_loop(steps: &Steps) -> Option<usize> {
    let is_never_left = |&step: &usize| {
        let own = &steps.all[step];
        let rounds = rounds(steps, step);
        let stays = |other: usize| {
            let mut outwards = steps.with_callers(other).map(|call| steps.all[call].statement);
            let is_its_test = |one: Statement| one == own.statement || one.ends_do_loop();
            steps.is_within(other, step) || outwards.any(is_its_test)
        };
        rounds.len() >= MOST_NOTES && (rounds[MOST_NOTES - LAST_ROUNDS]..step).all(stays)
    };
    let mut seen = Vec::new();
    let mut last_of_each = (0..steps.all.len()).rev().filter(|&step| {
        let kind = (steps.all[step].statement, steps.all[step].is_entry);
        let is_new = kind.0.is_loop() && !seen.contains(&kind);
        if is_new {
            seen.push(kind);
        }
        is_new
    });
    let last = last_of_each.find(is_never_left)?;
    let is_its_test = |&step: &usize| {
        steps.all[step].statement == steps.all[last].statement && steps.all[step].outcome.is_some()
    };
    Some((0..=last).rfind(is_its_test).unwrap_or(last))
}

/// Whether the variables of a loop came back to values that they had had.
fn repeats_itself(steps: &Steps, step: usize) -> bool {
    let looping = steps.all[step].statement;
    let rounds: Vec<_> = steps.all.split(|one| one.is_entry && one.statement == looping).collect();
    let written = |round: &[Step]| -> Vec<String> {
        let notes = round.iter().flat_map(|one| one.reads.iter().chain(&one.writes));
        notes.map(|noted| noted.value.0.to_owned()).collect()
    };
    // Later rounds may lack the notes of inner loops.
    let mut early = rounds.iter().skip(1).take(MOST_NOTES / 4).map(|round| written(round));
    early.next_back().is_some_and(|last| early.any(|earlier| earlier == last))
}

fn misuse(steps: &Steps, step: usize) -> Option<Misuse> {
    if steps.falls_out.is_some() {
        return Some(Misuse::NoReturnValue);
    }
    if let Some(bad) = steps.all[step].bad_index() {
        return Some(Misuse::BadIndex { index: bad.index, length: bad.length });
    }
    if steps.all[step].null_holder().is_some() {
        return Some(Misuse::NullPointer);
    }
    (endless_call(steps) == Some(step)).then_some(Misuse::EndlessRecursion)
}

/// The statement that keeps a loop from getting on: a `continue`, or one that gives a variable of
/// the loop's test the value that it has.
fn idle_step(steps: &Steps, test: usize) -> Option<Line> {
    let own = &steps.all[test];
    let is_in_loop = |&step: &usize| steps.all[step].statement.is_inside(own.statement);
    let last_round = steps.earlier_in_call(test).skip_while(|step| !is_in_loop(step));
    let idle = last_round.take_while(is_in_loop).find(|&step| {
        let is_as_tested = |write: &Noted| {
            own.reads.iter().any(|read| read.code == write.code && read.value == write.value)
        };
        let before = steps
            .earlier_in_call(step)
            .find(|&one| steps.all[one].statement == steps.all[step].statement);
        let was_so = before.is_some_and(|before| steps.all[before].writes.iter().any(is_as_tested));
        steps.all[step].statement.is_plain_continue()
            || was_so && steps.all[step].writes.iter().any(is_as_tested)
    })?;
    Some(lines::place(steps, &[idle], Role::Idles))
}

/// The read that gave the bad index or the null.
fn bad_value<'s, 'a>(step: &'s Step<'a>) -> Option<&'s Noted<'a>> {
    let in_bad_index = |key| step.reads.iter().find(|read| Code::contains(key, read.code));
    step.bad_index().and_then(|bad| in_bad_index(bad.key)).or(step.null_holder())
}

/// The tests that looked at the bad index and let it through, the latest first.
fn tests_of_bad_value(steps: &Steps, step: usize) -> Vec<usize> {
    let own = &steps.all[step];
    let Some(bad) = own.bad_index().and(bad_value(own)) else { return Vec::new() };
    let Some(Origin::Step(setter, _)) = steps.origin(step, bad) else { return Vec::new() };
    let looks_at_it = |&earlier: &usize| {
        let is_bad = |read: &Noted| read.code == bad.code && read.value == bad.value;
        steps.all[earlier].statement.is_if() && steps.all[earlier].outer_reads().any(is_bad)
    };
    let since = steps.earlier_in_call(step).take_while(|&earlier| earlier > setter);
    since.filter(looks_at_it).collect()
}

/// The statement that gave the bad index or the null.
fn setter_of_bad_value(steps: &Steps, step: usize) -> Option<Line> {
    let own = &steps.all[step];
    let bad = bad_value(own)?;
    let line = match steps.origin(step, bad)? {
        Origin::Typed(code) => lines::at(code.line(), Role::Table),
        Origin::Step(setter, write) => {
            lines::place(steps, &[through_helpers(steps, steps.worker(setter, write))], Role::Sets)
        }
    };
    (line.line != own.line()).then_some(line)
}

/// Where the value was worked out that a step only takes from a helper, as in `to = walk(at)`.
fn through_helpers(steps: &Steps, step: usize) -> usize {
    let passed_on = |&step: &usize| {
        let own = &steps.all[step];
        let value = own.statement.decided_value()?;
        let is_passed_on = value.last_arguments().is_some() || own.statement.is_jump();
        let read = own.read_of(value).filter(|_| is_passed_on)?;
        let Origin::Step(setter, write) = steps.origin(step, read)? else { return None };
        Some(steps.worker(setter, write))
    };
    let mut seen = vec![step];
    let mut maker = step;
    while let Some(earlier) = passed_on(&maker) {
        maker = earlier;
        // A helper that returns its parameter leads back to its call.
        if seen.contains(&earlier) {
            break;
        }
        seen.push(earlier);
    }
    maker
}

/// The turn that a step is part of, from 1. A recursion takes a move back after all later turns,
/// in the call that made it.
fn turn_under_way(steps: &Steps, step: usize, turns: &[Turn]) -> Option<usize> {
    let is_in_its_call = |turn: &Turn| {
        let call = turn.steps.first().and_then(|&first| steps.all[first].caller);
        let is_recursion = call.is_some_and(|call| steps.all[call].statement.recurses());
        is_recursion && steps.with_callers(step).any(|outer| Some(outer) == call)
    };
    let own = turns.iter().rposition(|turn| turn.steps.contains(&step));
    let index = own.or_else(|| turns.iter().rposition(is_in_its_call))?;
    Some((index + 1).min(TURNS))
}

/// Each time that a loop has come to this step, up to this one.
fn rounds(steps: &Steps, step: usize) -> Vec<usize> {
    let own = &steps.all[step];
    let is_alike = |&other: &usize| {
        steps.all[other].statement == own.statement && steps.all[other].is_entry == own.is_entry
    };
    (0..=step).filter(is_alike).collect()
}

/// The turn for which a recursion is first called again with the same arguments.
fn repeated_turn(steps: &Steps, step: usize) -> Option<usize> {
    let function = steps.all[step].statement.scope();
    let entries = steps.all.iter().filter(|one| one.is_entry && one.statement == function);
    let arguments: Vec<Vec<_>> =
        entries.map(|entry| entry.writes.iter().map(|write| write.value).collect()).collect();
    let turn = 1 + arguments.windows(2).position(|pair| pair[0] == pair[1])?;
    (turn <= TURNS).then_some(turn)
}

/// The turn of a step, for a program whose plays all fail too soon to show its total.
fn turn_by_choices(steps: &Steps, step: usize, forcing: Forcing) -> usize {
    let chosen: Vec<_> = steps.choices.iter().filter(|&&(_, before)| before <= step).collect();
    let Some(&&(_, last_choice)) = chosen.last() else { return 0 };
    if chosen.len() < forcing.entries_of_a_play() {
        return forcing.first_turn + chosen.len();
    }
    // The whole order has been chosen, so the outermost loop since then goes through the turns.
    let is_around = |&entry: &usize| {
        let one = &steps.all[entry];
        one.is_entry && one.statement.is_loop() && steps.is_within(step, entry)
    };
    let Some(first) = (last_choice + 1..=step).find(is_around) else { return TURNS };
    let turns = steps.all[first].statement;
    let entries =
        steps.all[first..=step].iter().filter(|one| one.is_entry && one.statement == turns);
    entries.count().min(TURNS)
}
