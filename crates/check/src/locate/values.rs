//! What a Python program's own expressions are at a place, in the flaw's scene.

use serde::Serialize;
use yut_diagnose::survey::Flaw;

use super::Role;
use super::place::Place;
use crate::judge::Machine;
use crate::outline::{COMPARISONS, Code};
use crate::rewrite::Splice;
use crate::source::SourceLanguage;
use crate::steer::ForcedCopy;

/// More do not fit a sentence.
const MOST_EXPRESSIONS: usize = 4;
const MOST_VALUES: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Value {
    pub expression: String,
    /// Several, if the line is reached several times on the turn.
    pub values: Vec<String>,
}

pub async fn values<M: Machine>(
    steering: &ForcedCopy<'_, M>,
    place: Place<'_>,
    flaw: &Flaw,
) -> Option<Vec<Value>> {
    let condition = place
        .statement
        .condition()
        .filter(|_| steering.source.language == SourceLanguage::Python)?;
    let mut expressions: Vec<Code> = Vec::new();
    for test in condition.tests() {
        let test = if test.word(0) == "not" { test.skip(1).without_parentheses() } else { test };
        for side in test.split(&[&COMPARISONS[..], &["in", "not"]].concat()) {
            let is_constant =
                side.names().all(|name| name.text().chars().all(|letter| !letter.is_lowercase()));
            if !is_constant && !side.has(&[":=", "\n"]) && !expressions.contains(&side) {
                expressions.push(side);
            }
        }
    }
    expressions.truncate(MOST_EXPRESSIONS);
    let lambdas: String =
        expressions.iter().map(|expression| format!(", lambda: ({expression})")).collect();
    let before = Splice::prefixing(
        condition,
        format!(" _yut.watch(lambda: bool({condition}){lambdas}) and ("),
    );
    let edited = steering.edited(&[vec![&before, &Splice::suffixing(condition, ")")]]).await?;
    let take = edited.play(&[0], &[&flaw.scene], 1).await?.pop()?.pop()?;

    // A play ends where it is refused, so that is the last time. Any other turn must be counted.
    let watched: Vec<_> = match (place.role, place.outcome) {
        (Role::Refuses | Role::CutsOff, Some(outcome)) => Vec::from_iter(
            take.watched
                .iter()
                .rfind(|(_, values)| values[0] == if outcome { "True" } else { "False" }),
        ),
        _ => {
            let entries = steering.entries_at(flaw.turn, &take)?;
            take.watched.iter().filter(|(entered, _)| *entered == entries).collect()
        }
    };
    let value = |(nth, expression): (usize, &Code)| {
        let mut values = Vec::new();
        for value in watched
            .iter()
            .filter_map(|(_, values)| values.get(nth + 1))
            .filter(|value| !value.is_empty())
        {
            values.extend(
                (!values.contains(value) && values.len() < MOST_VALUES).then(|| value.clone()),
            );
        }
        Some(Value { expression: expression.text().into(), values })
            .filter(|value| !value.values.is_empty())
    };
    Some(expressions.iter().enumerate().filter_map(value).collect())
}
