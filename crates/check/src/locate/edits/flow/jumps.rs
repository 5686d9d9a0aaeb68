//! One way of leaving for another: `break`, `continue` and `return`.

use crate::locate::edits::Odds::*;
use crate::locate::edits::{Context, Edit};
use crate::locate::hints::{Lean, Topic};
use crate::outline::{Form, Statement};
use crate::rewrite::Splice;

/// What a search returns for a move that cannot be made, so that no score makes up for it.
const HOPELESS: &str = "return -1000000";
/// The tokens of `return -1`. A longer `return` computes a result, and does not give up.
const LONGEST_GIVING_UP: usize = 3;

/// `if (taken) break;` becomes `if (taken) continue;`, and so on.
pub fn change_jump(jump: Statement, _: &Context) -> Vec<Edit> {
    let is_early = jump.parent().is_some_and(|parent| !parent.is_function());
    // A function that answers yes or no is leaving with its result.
    if !jump.is_jump() || !is_early || jump.head().has_boolean() {
        return Vec::new();
    }
    let mut edits = other_jumps_in_loop(jump);
    edits.extend(other_returned_values(jump));
    edits.extend(continuing_outer_loop(jump));
    Edit::all_about(Topic::Leaving, edits)
}

/// A branch or a `case` that runs on into what follows gets a jump at its end.
pub fn add_jump(statement: Statement, _: &Context) -> Vec<Edit> {
    let edit = if statement.is_case_label() {
        ending_previous_case(statement)
    } else {
        ending_branch(statement)
    };
    Edit::all_about(Topic::Leaving, edit)
}

fn ending_previous_case(label: Statement) -> Option<Edit> {
    let last = label.previous_sibling()?;
    // Two labels in a row share their statements on purpose.
    if last.form() == Form::Other {
        return None;
    }
    jump_after(last, "break")
}

fn ending_branch(branch: Statement) -> Option<Edit> {
    if !branch.is_if() || branch.next_sibling()?.is_alternative() {
        return None;
    }
    let jump = match branch.parent()?.form() {
        Form::Loop if branch.has_recursion() => "continue",
        Form::Function if branch.scope().has_recursion() => "return",
        _ => return None,
    };
    jump_after(branch.children().next_back()?, jump)
}

fn jump_after(last: Statement, jump: &str) -> Option<Edit> {
    if last.is_jump() {
        return None;
    }
    Some(Edit::new(Common, [Splice::after(last, &last.terminated(jump))]))
}

/// A search should go on to the next piece. A loop over the turns of one play should give it up.
fn other_jumps_in_loop(jump: Statement) -> Vec<Edit> {
    if jump.loops().next().is_none() {
        return Vec::new();
    }
    let is_search = jump.scope().has_recursion();
    let going_on = if is_search {
        Edit::replacing(Typical, jump.head(), "continue").mending(Lean::TooLow)
    } else {
        Edit::replacing(Likely, jump.head(), "continue")
    };
    let odds_of_leaving = if is_search { Unlikely } else { Common };
    let mut edits = vec![going_on, Edit::replacing(odds_of_leaving, jump.head(), "break")];
    for way in ways_to_give_up(jump) {
        edits.push(Edit::replacing(odds_of_leaving, jump.whole(), way).mending(Lean::TooHigh));
    }
    edits
}

/// `return sum` or `return -1` becomes `return 0`, or returns a hopeless score.
fn other_returned_values(jump: Statement) -> Vec<Edit> {
    let Some(value) = jump.returned_value() else { return Vec::new() };
    if value.is_compound() && value.number().is_none() {
        return Vec::new();
    }
    vec![
        Edit::replacing(Possible, jump.head(), HOPELESS).mending(Lean::TooHigh),
        Edit::replacing(Possible, jump.head(), "return 0"),
    ]
}

/// A jump in the loop over the other pieces may have been meant for the loop around that:
/// `continue` becomes `continue outer`.
fn continuing_outer_loop(jump: Statement) -> Option<Edit> {
    let outer = jump.loops().nth(1)?;
    if !jump.outline.syntax.has_labelled_continue || jump.head().is_compound() {
        return None;
    }
    let splices = match outer.loop_label() {
        Some(label) => vec![Splice::replacing(
            jump.head(),
            format!("continue {}", label.text().trim_end_matches(':')),
        )],
        None => vec![
            Splice::prefixing(outer.head(), "outer: "),
            Splice::replacing(jump.head(), "continue outer"),
        ],
    };
    Some(Edit::new(Likely, splices))
}

/// How the function gives up a play, or might. Each way can stand in the place of one statement.
pub(super) fn ways_to_give_up(place: Statement) -> Vec<String> {
    let scope = place.scope();
    let mut ways = Vec::new();
    for branch in scope.descendants() {
        if gives_up(branch) && branch.loops().next() == place.loops().next() {
            ways.push(body_as_one_statement(branch));
        }
    }
    if scope.is_function() {
        let returns_value = scope.descendants().any(|inner| inner.returned_value().is_some());
        ways.push(place.terminated(if returns_value { "return 0" } else { "return" }));
    }
    ways
}

/// Whether it is like `if (taken) { sum = 0; break; }`.
fn gives_up(branch: Statement) -> bool {
    let Some(last) = branch.children().next_back() else { return false };
    branch.is_if()
        && branch.children().all(Statement::is_simple)
        && last.is_jump()
        && !last.is_plain_continue()
        && last.head().len() <= LONGEST_GIVING_UP
}

fn body_as_one_statement(branch: Statement) -> String {
    let statements: Vec<_> = branch.children().map(|child| child.whole().text()).collect();
    let line = statements.join(if branch.outline.syntax.nests_by_indent { "; " } else { " " });
    if statements.len() == 1 || branch.outline.syntax.nests_by_indent {
        return line;
    }
    format!("{{ {line} }}")
}
