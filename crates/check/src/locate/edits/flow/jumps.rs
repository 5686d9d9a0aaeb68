//! One way of leaving for another: `break`, `continue` and `return`.

use crate::locate::edits::Odds::*;
use crate::locate::edits::{Context, Edit};
use crate::locate::hints::{Lean, Topic};
use crate::outline::{Form, Statement};
use crate::rewrite::Splice;

/// What a search returns for a move that cannot be made, so that no score makes up for it.
const HOPELESS: &str = "return -1000000";

pub fn change_jump(jump: Statement, _: &Context) -> Vec<Edit> {
    let is_early = jump.parent().is_some_and(|parent| parent.form() != Form::Function);
    // A function that answers yes or no is leaving with its result.
    if !jump.is_jump() || !is_early || jump.head().has(&["true", "false", "True", "False"]) {
        return Vec::new();
    }
    other_jumps(jump).into_iter().map(|edit| edit.about(Topic::Leaving)).collect()
}

pub fn add_jump(statement: Statement, _: &Context) -> Vec<Edit> {
    Vec::from_iter(missing_jump(statement))
}

/// A branch or a `case` that runs on into what follows.
fn missing_jump(branch: Statement) -> Option<Edit> {
    let (last, jump) = if matches!(branch.head().word(0), "case" | "default") {
        (branch.earlier().next_back().filter(|last| last.form() != Form::Other)?, "break")
    } else {
        branch.later().next().filter(|next| branch.form() == Form::If && !next.is_alternative())?;
        let jump = match branch.parent()?.form() {
            Form::Loop if branch.has_recursion() => "continue",
            Form::Function if branch.scope().has_recursion() => "return",
            _ => return None,
        };
        (branch.children().next_back()?, jump)
    };
    (!last.is_jump()).then(|| {
        Edit::new(Common, [Splice::after(last, &last.sentence(jump))]).about(Topic::Leaving)
    })
}

fn other_jumps(jump: Statement) -> Vec<Edit> {
    let (head, scope) = (jump.head(), jump.scope());
    let is_search = scope.has_recursion();
    let mut edits = Vec::new();
    if jump.loops().next().is_some() {
        let goes_on = Edit::replacing(if is_search { Typical } else { Likely }, head, "continue");
        edits.push(if is_search { goes_on.mending(Lean::TooLow) } else { goes_on });
        edits.push(Edit::replacing(if is_search { Unlikely } else { Common }, head, "break"));
        for giving_up in ways_to_give_up(jump) {
            let odds = if is_search { Unlikely } else { Common };
            edits.push(Edit::replacing(odds, jump.whole(), giving_up).mending(Lean::TooHigh));
        }
    }
    if head.word(0) == "return" && (head.skip(1).number().is_some() || head.len() == 2) {
        edits.push(Edit::replacing(Possible, head, HOPELESS).mending(Lean::TooHigh));
        edits.push(Edit::replacing(Possible, head, "return 0"));
    }
    edits.extend(continuing_outer_loop(jump));
    edits
}

/// How the function gives up a play, or might: whole statements, to stand in the place of one.
pub(super) fn ways_to_give_up(place: Statement) -> Vec<String> {
    let scope = place.scope();
    let exits = scope.descendants().filter(|exit| {
        exit.form() == Form::If
            && exit.children().all(Statement::is_simple)
            && exit.children().next_back().is_some_and(|last| {
                last.is_jump() && !last.head().is(&["continue"]) && last.head().len() <= 3
            })
            && exit.loops().next() == place.loops().next()
    });
    let body = |exit: Statement| {
        let statements: Vec<_> = exit.children().map(|one| one.whole().text()).collect();
        match (&statements[..], place.outline.syntax.nests_by_indent) {
            ([_], _) | (_, true) => statements.join("; "),
            _ => format!("{{ {} }}", statements.join(" ")),
        }
    };
    let mut ways: Vec<_> = exits.map(body).collect();
    if scope.form() == Form::Function {
        let gives_value = |one: Statement| one.head().word(0) == "return" && one.head().len() > 1;
        let plain = if scope.descendants().any(gives_value) { "return 0" } else { "return" };
        ways.push(place.sentence(plain));
    }
    ways
}

/// A jump in the loop over the other pieces that was meant for the loop around it.
fn continuing_outer_loop(jump: Statement) -> Option<Edit> {
    let outer = jump.loops().nth(1)?;
    if !jump.outline.syntax.has_labelled_continue || jump.head().len() > 1 {
        return None;
    }
    let colon = outer.head().previous();
    let label = if colon.is(&[":"]) { colon.previous().text() } else { "outer" };
    let new_label = (!colon.is(&[":"])).then(|| Splice::prefixing(outer.head(), "outer: "));
    let labelled = Splice::replacing(jump.head(), format!("continue {label}"));
    Some(Edit::new(Likely, new_label.into_iter().chain([labelled])))
}
