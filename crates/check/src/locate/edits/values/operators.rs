//! One operator or word for another.

use crate::locate::edits::Odds::{self, *};
use crate::locate::edits::{Context, Edit};
use crate::locate::hints::Topic;
use crate::outline::{Code, Statement};

/// What is written, what may have been meant, and the odds of that.
const SWAPS: [(&str, &str, Odds); 34] = [
    ("<", "<=", Common),
    ("<=", "<", Common),
    (">", ">=", Common),
    (">=", ">", Common),
    ("<", ">", Unlikely),
    (">", "<", Unlikely),
    ("==", "!=", Possible),
    ("!=", "==", Possible),
    ("==", ">=", Possible),
    ("!=", "<", Unlikely),
    ("===", "!==", Possible),
    ("!==", "===", Possible),
    ("&&", "||", Likely),
    ("||", "&&", Likely),
    ("and", "or", Likely),
    ("or", "and", Likely),
    ("true", "false", Likely),
    ("false", "true", Likely),
    ("True", "False", Likely),
    ("False", "True", Likely),
    ("+=", "=", Possible),
    ("=", "+=", Rare),
    ("+=", "-=", Unlikely),
    ("-=", "+=", Unlikely),
    ("+", "-", Rare),
    ("-", "+", Unlikely),
    ("min", "max", Likely),
    ("max", "min", Rare),
    ("any", "all", Unlikely),
    ("all", "any", Possible),
    ("elif", "if", Possible),
    ("not", "", Unlikely),
    ("!", "", Unlikely),
    ("|", "^", Unlikely),
];

/// `at < 32` becomes `at <= 32`, and so on for each of the [`SWAPS`].
pub fn change_operator(statement: Statement, _: &Context) -> Vec<Edit> {
    if !statement.is_executed() {
        return Vec::new();
    }
    let mut edits = Vec::from_iter(accumulating_flag(statement));
    let keeps_best = statement.keeps_best();
    for token in statement.head().tokens() {
        if statement.has_as_type_bracket(token) || (token.is(&["="]) && !is_update(statement)) {
            continue;
        }
        let text = token.text();
        for &(written, meant, odds) in SWAPS.iter().filter(|(written, ..)| *written == text) {
            // `sum > best` and `sum >= best` keep the same best score.
            let changes_nothing = keeps_best && written.get(..1) == meant.get(..1);
            if !changes_nothing {
                edits.push(Edit::replacing(odds, token, meant));
            }
        }
    }
    edits
}

/// Whether it gives a variable a new value in a loop, so that its `=` may stand for `+=`.
fn is_update(statement: Statement) -> bool {
    let is_in_loop = statement.loops().next().is_some();
    is_in_loop && statement.only_assignment().is_some_and(|assignment| !assignment.declares)
}

/// At the end of a loop, `hit = test(j)` keeps only the last result. It becomes `hit |= test(j)`.
fn accumulating_flag(statement: Statement) -> Option<Edit> {
    let assignment = statement.only_assignment()?;
    let may_be_test = assignment.value.has(&["=="]) || assignment.value.has_parentheses();
    let sets_flag = may_be_test && assignment.is_plain() && assignment.target.is_name();
    let ends_loop = statement.parent()?.is_loop() && statement.next_sibling().is_none();
    (sets_flag && ends_loop).then(|| Edit::replacing(Likely, assignment.operator, "|="))
}

/// Mends an assignment or a count inside an expression: `f(sum += x)`, `if (x = 5)`, `while (n--)`.
pub fn remove_side_effect(statement: Statement, _: &Context) -> Vec<Edit> {
    let condition = statement.condition();
    let mut expressions = statement.recursive_arguments().unwrap_or_default();
    expressions.extend(condition);
    let tokens = expressions.into_iter().flat_map(Code::tokens);
    tokens.filter_map(|token| without_side_effect(token, condition.is_some())).collect()
}

fn without_side_effect(operator: Code, is_in_condition: bool) -> Option<Edit> {
    if operator.is(&["+="]) {
        return Some(Edit::replacing(Typical, operator, "+").about(Topic::State));
    }
    if operator.is(&["="]) && is_in_condition {
        return Some(Edit::replacing(Typical, operator, "=="));
    }
    let increment = operator.increment()?;
    let variable = increment.variable;
    // `search(turn++)` becomes `search(turn + 1)`.
    if !is_in_condition {
        let sum = format!("{variable} {} 1", increment.sign);
        return Some(Edit::replacing(Typical, increment.whole, sum));
    }
    // `while (steps--)` counts on purpose, but may have been meant as `while (--steps)`.
    let other_way_round = if increment.is_postfix {
        format!("{operator}{variable}")
    } else {
        format!("{variable}{operator}")
    };
    Some(Edit::replacing(Likely, increment.whole, other_way_round).about(Topic::Steps))
}
