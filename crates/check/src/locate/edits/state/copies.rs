//! Two names for one list, where there should be two lists.

use crate::locate::edits::Odds::{self, *};
use crate::locate::edits::{Context, Edit};
use crate::locate::hints::Topic;
use crate::outline::{Code, Statement};
use crate::rewrite::Splice;

/// `moved = pieces` becomes `moved = pieces[:]`, and likewise an argument of a recursive call.
pub fn copy_list(statement: Statement, _: &Context) -> Vec<Edit> {
    let scope = statement.scope();
    let mut edits = Vec::new();
    for assignment in statement.assignments().into_iter().filter(|one| one.is_plain()) {
        if is_changed_in(scope, assignment.target) {
            edits.extend(copies(Typical, assignment.value));
        } else if is_changed_in(scope, assignment.value) {
            edits.extend(copies(Unlikely, assignment.value));
        }
    }
    for argument in statement.recursive_arguments().unwrap_or_default() {
        if is_changed_in(scope, argument) {
            edits.extend(copies(Likely, argument));
        }
    }
    // `[[0, 0]] * 4` becomes `[[0, 0] for _ in range(4)]`.
    for list in statement.head().brackets().filter_map(Code::repeated_list) {
        let separate = format!("[{} for _ in range({})]", list.element, list.count);
        edits.push(Edit::replacing(Common, list.whole, separate));
    }
    Edit::all_about(Topic::State, edits)
}

/// Whether a function changes an entry of a list, or its length. Fields do not count, because
/// objects are shared on purpose, as the squares of a linked board are.
fn is_changed_in<'a>(scope: Statement<'a>, list: Code<'a>) -> bool {
    scope.inner_assignments().any(|assignment| assignment.target.is_entry_of(list))
        || scope.whole().resized_lists().any(|resized| resized == list)
}

/// Copies of a value that is no copy, or too shallow a one.
fn copies(odds: Odds, value: Code) -> Vec<Edit> {
    let Some(templates) = value.syntax().copies else { return Vec::new() };
    let copying = |odds, template: &str, list: Code| {
        Edit::replacing(odds, value, template.replace("{}", list.text()))
    };
    if value.is_place() {
        vec![copying(odds, templates.shallow, value), copying(odds.less(1), templates.deep, value)]
    } else if let Some(list) = value.copied_list() {
        vec![copying(odds.less(1), templates.deep, list)]
    } else {
        Vec::new()
    }
}

/// In C++, `vector<int> &pieces` becomes `vector<int> pieces`, or the other way round.
pub fn toggle_reference(statement: Statement, _: &Context) -> Vec<Edit> {
    if !statement.outline.syntax.has_references {
        return Vec::new();
    }
    let names = if statement.is_function() {
        statement.variables()
    } else {
        let declarations = statement.assignments().into_iter().filter(|one| one.declares);
        declarations.map(|declaration| declaration.target).collect()
    };
    // A parameter is used in its own function, and not in the one around that.
    let scope = statement.children().next().unwrap_or(statement).scope();
    let mut edits = Vec::new();
    for name in names {
        if let Some(mark) = name.reference_mark() {
            let span = mark.previous().span().end..name.span().start;
            edits.push(Edit::new(Common, [Splice { span, ..Splice::replacing(name, " ") }]));
        } else if is_changed_in(scope, name) {
            edits.push(Edit::new(Possible, [Splice::prefixing(name, "&")]));
        }
    }
    Edit::all_about(Topic::State, edits)
}
