//! Two names for one list, where there should be two lists.

use crate::locate::edits::Odds::{self, *};
use crate::locate::edits::{Context, Edit};
use crate::locate::hints::Topic;
use crate::outline::{Code, Statement};
use crate::rewrite::Splice;

pub fn copy_list(statement: Statement, _: &Context) -> Vec<Edit> {
    let mut edits = Vec::new();
    let assigned = statement.assignments().into_iter().filter(|one| one.is_plain());
    for assignment in assigned {
        let is_changed = is_written_into(assignment.target, statement);
        let odds = if is_changed { Typical } else { Unlikely };
        let is_container = is_changed || is_written_into(assignment.value, statement);
        edits
            .extend(copies(odds, assignment.value, statement).into_iter().filter(|_| is_container));
    }
    for argument in statement.recursive_arguments().unwrap_or_default() {
        if is_written_into(argument, statement) {
            edits.extend(copies(Likely, argument, statement));
        }
    }
    edits.extend(statement.head().brackets().filter_map(repeated_list));
    edits.into_iter().map(|edit| edit.about(Topic::State)).collect()
}

/// Whether the function changes one of its entries.
fn is_written_into(container: Code, place: Statement) -> bool {
    let mut assignments = place.scope().descendants().flat_map(Statement::assignments);
    let mut calls =
        place.scope().whole().tokens().filter(|token| token.is(&["append", "remove", "add"]));
    // Objects are shared on purpose, as the squares of a linked board are.
    let has_entry = |target: Code| {
        target.word(container.len()) == "[" && target.take(container.len()) == container
    };
    assignments.any(|one| has_entry(one.target))
        || calls.any(|call| call.previous().previous() == container)
}

/// Copies of a value that is no copy, or too shallow a one.
fn copies(odds: Odds, value: Code, place: Statement) -> Vec<Edit> {
    let is_place = value.take(1).is_name() && !value.has(&["(", ":", "+", "-", "*"]);
    let copied = match (value.word(0), value.word(1), value.word(2)) {
        _ if is_place => Some(value),
        (_, "[", ":") | (_, ".", "slice" | "clone") | (_, ".", "copy")
            if value.word(0) != "copy" =>
        {
            Some(value.take(1))
        }
        ("list" | "copy", ..) => value.parts().last().and_then(|call| call.inside("(")),
        _ => None,
    };
    let (Some(list), Some(templates)) = (copied, place.outline.syntax.copies) else {
        return Vec::new();
    };
    let [shallow, deep] = templates.map(|template| template.replace("{}", list.text()));
    if !is_place {
        return vec![Edit::replacing(odds.less(1), value, deep)];
    }
    vec![Edit::replacing(odds, value, shallow), Edit::replacing(odds.less(1), value, deep)]
}

/// Python's `[[0, 0]] * 4`, which is one list four times.
fn repeated_list(bracket: Code) -> Option<Edit> {
    let element = bracket.inside("[").filter(|element| element.word(0) == "[")?;
    let count = bracket.next().next();
    (bracket.next().is(&["*"]) && element.split(&[","]).len() == 1).then(|| {
        Edit::replacing(
            Common,
            bracket.through(count),
            format!("[{element} for _ in range({count})]"),
        )
    })
}

/// C++'s `&`, on a parameter or a variable.
pub fn toggle_reference(statement: Statement, _: &Context) -> Vec<Edit> {
    if !statement.outline.syntax.has_references {
        return Vec::new();
    }
    let declared = statement.assignments().into_iter().filter(|one| one.declares);
    let parameters =
        statement.variables().into_iter().filter(|_| !statement.parameters().is_empty());
    let inside = statement.children().next().unwrap_or(statement);
    let toggle = |name: Code| match name.previous() {
        ampersand if ampersand.is(&["&"]) => {
            let span = ampersand.previous().span().end..name.span().start;
            Some(Edit::new(Common, [Splice { span, ..Splice::replacing(name, " ") }]))
        }
        _ => is_written_into(name, inside)
            .then(|| Edit::new(Possible, [Splice::prefixing(name, "&")])),
    };
    declared
        .map(|one| one.target)
        .chain(parameters)
        .filter_map(toggle)
        .map(|edit| edit.about(Topic::State))
        .collect()
}
