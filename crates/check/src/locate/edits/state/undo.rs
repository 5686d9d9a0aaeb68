//! State that is changed and never put back after a recursive call.

use crate::locate::edits::Odds::*;
use crate::locate::edits::{Context, Edit};
use crate::locate::hints::Topic;
use crate::outline::{Assignment, Code, Form, Statement};
use crate::rewrite::Splice;

const OPPOSITES: [(&str, &str); 9] = [
    ("true", "false"),
    ("True", "False"),
    ("1", "0"),
    ("+=", "-="),
    ("++", "--"),
    ("^=", "^="),
    ("|=", "^="),
    ("add", "remove"),
    ("insert", "erase"),
];

/// Methods that add to the end of a list, and what takes that off again.
const POPS: [(&str, &str); 4] = [
    ("append", "pop()"),
    ("push_back", "pop_back()"),
    ("push", "pop()"),
    ("addLast", "removeLast()"),
];

pub fn opposite(word: Code) -> Option<&'static str> {
    let forward = OPPOSITES.iter().find(|pair| pair.0 == word.text()).map(|pair| pair.1);
    forward.or(OPPOSITES.iter().find(|pair| pair.1 == word.text()).map(|pair| pair.0))
}

pub fn undo_move(call: Statement, _: &Context) -> Vec<Edit> {
    if !call.recurses() {
        return Vec::new();
    }
    let branches =
        call.ancestors().take_while(|outer| matches!(outer.form(), Form::If | Form::Else));
    let branches = branches.take_while(|branch| !branch.children().any(Statement::is_jump));
    [call]
        .into_iter()
        .chain(branches)
        .flat_map(around)
        .map(|edit| edit.about(Topic::State))
        .collect()
}

/// Something that a statement changes, and a statement that changes it back.
struct Effect<'a> {
    cause: Statement<'a>,
    target: Code<'a>,
    undo: String,
    /// What must come before the cause for the undo to work.
    save: Option<String>,
}

/// Whatever is done on one side of the pivot and not undone on the other.
fn around(pivot: Statement) -> Vec<Edit> {
    let done: Vec<_> = pivot.earlier().flat_map(effects).collect();
    let undone: Vec<_> = pivot.later().flat_map(effects).collect();
    let is_in = |list: &[Effect], target: Code| list.iter().any(|other| other.target == target);
    let after_call = pivot.later().take_while(|one| !one.is_jump() && !one.is_alternative());
    let last_undo = after_call.filter(|&one| !effects(one).is_empty()).last().unwrap_or(pivot);

    let mut edits = Vec::new();
    let missing: Vec<_> = done.iter().filter(|effect| !is_in(&undone, effect.target)).collect();
    let stray: Vec<_> = undone.iter().filter(|effect| !is_in(&done, effect.target)).collect();
    // An undo of another entry of the same array is more likely wrong than one too few.
    let namesake = |effect: &Effect, others: &[&Effect]| {
        others.iter().position(|other| other.target.word(0) == effect.target.word(0))
    };
    let mut groups = Vec::new();
    for &effect in &missing {
        let wrong = namesake(effect, &stray).filter(|_| effect.save.is_none());
        edits.extend(
            wrong.map(|index| Edit::replacing(Common, stray[index].cause.whole(), &effect.undo)),
        );
        groups.push((if wrong.is_some() { Likely } else { Typical }, vec![effect]));
    }
    groups.extend((missing.len() > 1).then(|| (Common, missing.iter().rev().copied().collect())));
    for (odds, group) in groups {
        for (place, odds) in [(last_undo, odds), (pivot, odds.less(1))] {
            let saves =
                group.iter().filter_map(|one| Some(Splice::before(one.cause, one.save.as_ref()?)));
            let undos = group.iter().map(|one| one.undo.as_str()).collect::<Vec<_>>().join("\n");
            edits.push(Edit::new(odds, saves.chain([Splice::after(place, &undos)])));
        }
    }
    for effect in undone.iter().filter(|effect| effect.save.is_none()) {
        match done.iter().find(|other| other.target == effect.target) {
            None => {
                let first =
                    done.iter().find(|one| one.target.len() > 1).map_or(pivot, |one| one.cause);
                let odds = if namesake(effect, &missing).is_some() { Likely } else { Common };
                let places = [(first, odds), (pivot, odds.less(1))];
                let redo = |(place, odds)| Edit::new(odds, [Splice::before(place, &effect.undo)]);
                edits.extend(places.map(redo));
            }
            Some(original) if original.save.is_none() && effect.cause.assignments().len() == 1 => {
                edits.push(Edit::replacing(Common, effect.cause.whole(), &original.undo));
            }
            Some(_) => {}
        }
    }
    edits
}

/// The effects of a simple statement, or of a short `if` without `else`.
fn effects(statement: Statement) -> Vec<Effect> {
    if let Some(condition) = statement.condition().filter(|_| statement.head().word(0) == "if") {
        let inner =
            statement.children().filter(|_| !statement.descendants().any(Statement::is_jump));
        let guarded = |effect: Effect<'_>| statement.conditional(condition.text(), &effect.undo);
        let effects = inner.filter(|one| one.is_simple()).flat_map(effects);
        let lasting = effects.filter(|effect| effect.save.is_none() && effect.target.len() > 1);
        return lasting
            .map(|effect| Effect {
                cause: statement,
                target: effect.target,
                save: None,
                undo: guarded(effect),
            })
            .collect();
    }
    let assigned = statement.assignments().into_iter().filter(|one| !one.declares);
    assigned
        .filter_map(|one| assignment_effect(statement, one))
        .chain(method_effect(statement))
        .collect()
}

fn assignment_effect<'a>(cause: Statement<'a>, assignment: Assignment<'a>) -> Option<Effect<'a>> {
    let Assignment { target, operator, value, .. } = assignment;
    let effect =
        |undo: String, save| Some(Effect { cause, target, undo: cause.sentence(undo), save });
    let earlier = cause.scope().descendants().take_while(|one| one.precedes(cause));
    let loads: Vec<_> =
        earlier.flat_map(Statement::assignments).filter(|one| one.is_plain()).collect();
    let mut saved = loads.iter().filter(|load| load.value == target).map(|load| load.target);
    // A variable holds the old value unless it got only a part, or is assigned again.
    let is_kept = |name: &Code| {
        let is_part = name.previous().is(&[","]) || name.next().is(&[","]);
        !is_part && loads.iter().filter(|load| load.target == *name).count() == 1
    };
    match (saved.find(is_kept), opposite(operator), opposite(value)) {
        (_, Some(inverse), _) if value.is_empty() => effect(format!("{target}{inverse}"), None),
        (_, Some(inverse), _) => effect(format!("{target} {inverse} {value}"), None),
        _ if !assignment.stores() => None,
        (_, _, Some(flipped)) => effect(format!("{target} = {flipped}"), None),
        (Some(name), ..) => effect(format!("{target} = {name}"), None),
        _ => {
            let name = format!("old_{}", target.word(0));
            let declaration = cause.outline.syntax.declaration;
            let save = cause.sentence(format!("{declaration}{name} = {target}"));
            effect(format!("{target} = {name}"), Some(save))
        }
    }
}

/// As of `path.append(x)` or `taken.add(x)`.
fn method_effect(cause: Statement) -> Option<Effect> {
    let (target, _, call) = cause.head().split_once(&["."]).filter(|_| cause.is_simple())?;
    let (method, arguments) = (call.take(1), call.skip(1));
    arguments.inside("(")?;
    let pop = POPS.iter().find(|(push, pop)| *push == method.text() || *pop == call.text());
    let undo = match pop {
        Some((_, pop)) => format!("{target}.{pop}"),
        None => format!("{target}.{}{arguments}", opposite(method)?),
    };
    Some(Effect { cause, target, undo: cause.sentence(undo), save: None })
}
