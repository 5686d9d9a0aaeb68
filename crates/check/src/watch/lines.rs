//! A step as a line to look at, with the values that it had.

use super::origin::Origin;
use super::spectrum::Source;
use super::steps::{Noted, Steps};
use crate::locate::{Finding, Line, Role, Value};
use crate::outline::Code;

/// More expressions, or more values of one, do not fit a sentence.
const MOST_EXPRESSIONS: usize = 5;
const MOST_VALUES: usize = 5;
const LONGEST_EXPRESSION: usize = 40;

pub fn at(line: usize, role: Role) -> Line {
    Line::new(line, Finding::Place { role, values: Vec::new() })
}

/// The `times` are runs of one statement.
pub fn place(steps: &Steps, times: &[usize], role: Role) -> Line {
    let values = values(steps, times);
    Line::new(steps.all[times[0]].line(), Finding::Place { role, values })
}

pub fn of_source(steps: &Steps, source: &Source) -> Line {
    let step = &steps.all[source.step];
    // An entry that only a test reads stands out because the test takes it for something else.
    let Some((read, line)) = source.entry.filter(|_| step.outcome.is_none()) else {
        let role = if step.outcome.is_some() { Role::Turns } else { Role::Sets };
        return place(steps, &[source.step], role);
    };
    // The entry is named by its numbers, as the variables of the reading line mean nothing there.
    let mut expression = read.code.text().to_owned();
    for key in read.code.keys().into_iter().rev() {
        if let Some(shown) = step.value_of(key).and_then(|value| value.shown()) {
            let start = key.span().start - read.code.span().start;
            expression.replace_range(start..start + key.span().len(), shown);
        }
    }
    let shown = read.value.shown().map(|value| Value { expression, values: vec![value.into()] });
    Line::new(line, Finding::Place { role: Role::Table, values: Vec::from_iter(shown) })
}

/// The statement that had set what a test went by, if it did so before the step `first`.
pub fn left_before(steps: &Steps, test: usize, first: usize) -> Option<Line> {
    let mut stored = steps.all[test].outer_reads().filter(|read| read.code.holder().is_some());
    let Origin::Step(setter, _) = steps.origin(test, stored.next_back()?)? else { return None };
    let is_mark = steps.all[setter].statement.decided_value().is_some_and(Code::is_constant);
    (setter < first && is_mark).then(|| place(steps, &[setter], Role::Sets))
}

/// What the operands and the targets of a statement were, in the order of the text.
pub fn values(steps: &Steps, times: &[usize]) -> Vec<Value> {
    let mut notes: Vec<&Noted> = Vec::new();
    for step in times.iter().map(|&time| &steps.all[time]) {
        notes.extend(step.reads.iter().chain(&step.writes));
    }
    notes.retain(|noted| noted.code.is_worth_showing() && noted.value.shown().is_some());
    notes.retain(|noted| noted.code.text().len() <= LONGEST_EXPRESSION);
    // A whole list says less than the entry that is taken of it.
    notes.retain(|noted| !noted.code.is_subscripted() && !noted.code.is_followed_by_member());
    // A name may stand twice in a statement, as in `at = next[at]`, and its values go by time.
    let first_place = |code: Code| {
        notes.iter().filter(|other| other.code == code).map(|other| other.code.span().start).min()
    };
    let mut in_order = notes.clone();
    in_order.sort_by_cached_key(|noted| (first_place(noted.code), noted.time));

    let mut values: Vec<Value> = Vec::new();
    for noted in in_order {
        let expression = on_one_line(noted.code);
        let shown = noted.value.shown().unwrap_or_default().to_owned();
        match values.iter_mut().find(|known| known.expression == expression) {
            None => values.push(Value { expression, values: vec![shown] }),
            Some(known) if known.values.contains(&shown) || known.values.len() == MOST_VALUES => {}
            Some(known) => known.values.push(shown),
        }
    }
    values.truncate(MOST_EXPRESSIONS);
    values
}

pub fn on_one_line(code: Code) -> String {
    code.text().split_whitespace().collect::<Vec<_>>().join(" ")
}
