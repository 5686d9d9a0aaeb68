//! What a Python program's own expressions are at a place, in the flaw's scene.

use serde::Serialize;
use yut_diagnose::survey::Flaw;

use super::Role;
use super::place::Place;
use crate::judge::Machine;
use crate::outline::Code;
use crate::rewrite::Splice;
use crate::source::SourceLanguage;
use crate::steer::{ForcedCopy, Mutants, Trace, Watched};

/// More expressions, or more values of one, do not fit a sentence.
const MOST_EXPRESSIONS: usize = 4;
const MOST_VALUES: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Value {
    pub expression: String,
    /// There are several if the line is reached several times on the turn.
    pub values: Vec<String>,
}

pub async fn values<M: Machine>(
    copy: &ForcedCopy<'_, M>,
    place: Place<'_>,
    flaw: &Flaw,
) -> Option<Vec<Value>> {
    if copy.source.language != SourceLanguage::Python {
        return None;
    }
    let condition = place.statement.condition()?;
    let mut expressions = condition.varying_operands();
    expressions.truncate(MOST_EXPRESSIONS);
    let trace = watch(copy, condition, &expressions, flaw).await?;

    // A play ends where it is refused, so that is the last time. Any other turn must be counted.
    let times: Vec<_> = match (place.role, place.outcome) {
        (Role::Refuses | Role::CutsOff, Some(outcome)) => {
            let outcome = if outcome { "True" } else { "False" };
            Vec::from_iter(trace.watched.iter().rfind(|time| time.values[0] == outcome))
        }
        _ => {
            let entries = copy.entries_at(flaw.turn, &trace)?;
            trace.watched.iter().filter(|time| time.entries == entries).collect()
        }
    };
    let mut found = Vec::new();
    for (index, expression) in expressions.iter().enumerate() {
        let values = different_values(&times, index + 1);
        if !values.is_empty() {
            found.push(Value { expression: expression.text().into(), values });
        }
    }
    Some(found)
}

/// Plays the flaw's scene with a copy that notes the condition's value, and then each expression's.
async fn watch<M: Machine>(
    copy: &ForcedCopy<'_, M>,
    condition: Code<'_>,
    expressions: &[Code<'_>],
    flaw: &Flaw,
) -> Option<Trace> {
    let lambdas: String = expressions.iter().map(|one| format!(", lambda: ({one})")).collect();
    let call = format!(" _yut.watch(lambda: bool({condition}){lambdas}) and (");
    let before = Splice::prefixing(condition, call);
    let after = Splice::suffixing(condition, ")");
    let watching = Mutants::build(copy, &[vec![&before, &after]]).await?;
    watching.traces(&[0], &[&flaw.scene]).await.ok()?.pop()?.pop()
}

fn different_values(times: &[&Watched], column: usize) -> Vec<String> {
    let mut values = Vec::new();
    for value in times.iter().filter_map(|time| time.values.get(column)) {
        if !value.is_empty() && !values.contains(value) && values.len() < MOST_VALUES {
            values.push(value.clone());
        }
    }
    values
}
