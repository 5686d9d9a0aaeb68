//! The notes of one play, put together into the statements that ran.

use std::collections::HashMap;
use std::ops::Range;

use super::points::{Kind, Point};
use super::value::Value;
use crate::outline::{Code, Statement};
use crate::steer::Note;

/// A harness notes each point at most so often in a play. Ten turns stay well below it.
pub const MOST_NOTES: usize = 400;

/// One run of one statement, or one entry into the body of a loop or a function.
pub struct Step<'a> {
    pub statement: Statement<'a>,
    pub is_entry: bool,
    /// The step that called the function that this one is in.
    pub caller: Option<usize>,
    pub reads: Vec<Noted<'a>>,
    pub writes: Vec<Noted<'a>>,
    pub outcome: Option<bool>,
}

#[derive(Clone, Copy)]
pub struct Noted<'a> {
    pub point: usize,
    pub code: Code<'a>,
    pub value: Value<'a>,
    /// How many notes came before it.
    pub time: usize,
}

impl<'a> Step<'a> {
    /// The value that a part of its statement had.
    pub fn value_of(&self, code: Code<'a>) -> Option<Value<'a>> {
        if code.number().is_some() {
            return Some(Value(code.text()));
        }
        Some(self.read_of(code)?.value)
    }

    pub fn read_of(&self, code: Code) -> Option<&Noted<'a>> {
        self.reads.iter().find(|read| read.code.span() == code.span())
    }

    /// The operands that are no part of another.
    pub fn outer_reads(&self) -> impl DoubleEndedIterator<Item = &Noted<'a>> {
        let is_in_another = |read: &Noted| {
            let mut others = self.reads.iter().filter(|other| other.point != read.point);
            others.any(|other| other.code.contains(read.code))
        };
        self.reads.iter().filter(move |read| !is_in_another(read))
    }

    pub fn line(&self) -> usize {
        self.statement.head().line()
    }

    fn has_noted(&self, point: usize) -> bool {
        self.reads.iter().chain(&self.writes).any(|noted| noted.point == point)
    }
}

#[derive(Default)]
pub struct Steps<'a> {
    pub all: Vec<Step<'a>>,
    /// Each choice of a piece: the entry of the site, and how many steps came before.
    pub choices: Vec<(usize, usize)>,
    /// The step that the last note is of.
    pub last: Option<usize>,
    /// The first function that ended without its value, and how many steps came before.
    pub falls_out: Option<(Statement<'a>, usize)>,
    /// Whether some point was reached more often than it was noted.
    pub has_gaps: bool,
}

impl<'a> Steps<'a> {
    pub fn new(points: &[Point<'a>], notes: &'a [Note]) -> Self {
        let mut steps = Self::default();
        // These are the steps whose calls are under way, outermost first.
        let mut calling = Vec::new();
        let mut counts: HashMap<usize, usize> = HashMap::new();
        for (time, note) in notes.iter().enumerate() {
            match note {
                Note::Choice { entry } => steps.choices.push((*entry, steps.all.len())),
                Note::At { point, value } => {
                    let Some(&at) = points.get(*point) else { continue };
                    let noted = Noted { point: *point, code: at.code, value: Value(value), time };
                    steps.add(at, noted, &mut calling);
                    *counts.entry(*point).or_default() += 1;
                }
            }
            // What a program does after that is undefined.
            if steps.falls_out.is_some() {
                break;
            }
        }
        steps.has_gaps = counts.values().any(|&count| count >= MOST_NOTES);
        steps
    }

    fn add(&mut self, point: Point<'a>, noted: Noted<'a>, calling: &mut Vec<usize>) {
        if point.kind == Kind::FallsOut {
            self.falls_out = Some((point.statement, self.all.len()));
            return;
        }
        let index = match self.step_under_way(point, noted, calling) {
            Some(index) => index,
            None => self.begin(point, calling.last().copied()),
        };
        self.last = Some(index);
        let step = &mut self.all[index];
        match point.kind {
            Kind::Calls => calling.push(index),
            Kind::Reads => step.reads.push(noted),
            Kind::Writes => step.writes.push(noted),
            Kind::Tests => step.outcome = Some(noted.value.is_true()),
            Kind::Returns | Kind::Jumps | Kind::Enters | Kind::FallsOut => {}
        }
        if matches!(point.kind, Kind::Returns | Kind::Tests) && calling.last() == Some(&index) {
            calling.pop();
        }
    }

    /// The step that a note goes on with. All calls within that step are then over.
    fn step_under_way(
        &self,
        point: Point,
        noted: Noted,
        calling: &mut Vec<usize>,
    ) -> Option<usize> {
        if matches!(point.kind, Kind::Calls | Kind::Jumps | Kind::Enters) {
            return None;
        }
        let goes_on = |&index: &usize| {
            let step = &self.all[index];
            let suits = !step.is_entry || point.kind == Kind::Writes;
            let is_over = step.outcome.is_some() || step.has_noted(noted.point);
            step.statement == point.statement && suits && !is_over
        };
        if let Some(depth) = calling.iter().rposition(goes_on) {
            calling.truncate(depth + 1);
            return Some(calling[depth]);
        }
        self.last.filter(goes_on)
    }

    fn begin(&mut self, point: Point<'a>, caller: Option<usize>) -> usize {
        self.all.push(Step {
            statement: point.statement,
            is_entry: point.kind == Kind::Enters,
            caller,
            reads: Vec::new(),
            writes: Vec::new(),
            outcome: None,
        });
        self.all.len() - 1
    }

    /// A step, and then the steps that called its function, outwards.
    pub fn with_callers(&self, step: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(step), |&inner| self.all[inner].caller)
    }

    /// Whether a step ran within the body that `entry` went into.
    pub fn is_within(&self, step: usize, entry: usize) -> bool {
        let entry = &self.all[entry];
        let body = entry.statement;
        let function = if body.is_function() { body } else { body.scope() };
        // A constructor or a callback runs with no note of its call, and is in another function.
        let is_in_body =
            |own: Statement| own.is_inside(body) || own != function && own.scope() != function;
        let mut outwards = self.with_callers(step).map(|outer| &self.all[outer]);
        outwards.any(|one| one.caller == entry.caller && is_in_body(one.statement))
    }

    /// The steps of the same call of a function that came before one, the latest first.
    pub fn earlier_in_call(&self, step: usize) -> impl Iterator<Item = usize> {
        let caller = self.all[step].caller;
        let start = caller.map_or(0, |caller| caller + 1);
        (start..step).rev().filter(move |&earlier| self.all[earlier].caller == caller)
    }

    /// The steps of a decoy, which lie between the two choices that one entry of the site makes.
    pub fn of_decoy(&self) -> Option<Range<usize>> {
        for (index, &(entry, start)) in self.choices.iter().enumerate() {
            let later = self.choices[index + 1..].iter().find(|(other, _)| *other == entry);
            if let Some(&(_, end)) = later {
                return Some(start..end);
            }
        }
        None
    }
}
