//! What a statement changes, and how to change that back.

use crate::outline::{Assignment, Code, Statement};

/// Values, operators and methods of which each undoes the other. The first pair that fits counts.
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

/// Methods that add to the end of a list, each with the call that takes that off again.
const POPS: [(&str, &str); 4] = [
    ("append", "pop()"),
    ("push_back", "pop_back()"),
    ("push", "pop()"),
    ("addLast", "removeLast()"),
];

pub fn opposite(word: Code) -> Option<&'static str> {
    let word = word.text();
    if let Some(&(_, second)) = OPPOSITES.iter().find(|&&(first, _)| first == word) {
        return Some(second);
    }
    let &(first, _) = OPPOSITES.iter().find(|&&(_, second)| second == word)?;
    Some(first)
}

/// Something that a statement changes.
pub struct Effect<'a> {
    pub cause: Statement<'a>,
    pub target: Code<'a>,
    /// A statement that changes it back.
    pub undo: String,
    /// Whether the undo reads a new variable, which [`Self::save`] must first set.
    pub needs_save: bool,
}

impl<'a> Effect<'a> {
    /// The effects of a simple statement, or of an `if` that has only simple ones.
    pub fn all(statement: Statement<'a>) -> Vec<Self> {
        if statement.if_keyword().is_some() {
            return Self::of_branch(statement);
        }
        let mut effects = Vec::new();
        for assignment in statement.assignments().into_iter().filter(|one| !one.declares) {
            effects.extend(Self::of_assignment(statement, assignment));
        }
        effects.extend(Self::of_method_call(statement));
        effects
    }

    /// The statement that keeps the old value of the target in a new variable. `None` if that
    /// variable cannot be declared.
    pub fn save(&self) -> Option<String> {
        self.cause.declaring(&saved_name(self.target), self.target)
    }

    fn undone_by(cause: Statement<'a>, target: Code<'a>, undo: String) -> Self {
        Self { cause, target, undo: cause.terminated(undo), needs_save: false }
    }

    /// `if (to != 32) taken[to] = 1;` is undone by `if (to != 32) taken[to] = 0;`.
    fn of_branch(branch: Statement<'a>) -> Vec<Self> {
        let Some(condition) = branch.condition() else { return Vec::new() };
        if branch.has_jump() {
            return Vec::new();
        }
        let mut effects = Vec::new();
        for inner in branch.children().filter(|child| child.is_simple()).flat_map(Self::all) {
            if !inner.needs_save && inner.target.is_compound() {
                let undo = branch.conditional(condition.text(), &inner.undo);
                effects.push(Self { cause: branch, undo, ..inner });
            }
        }
        effects
    }

    fn of_assignment(cause: Statement<'a>, assignment: Assignment<'a>) -> Option<Self> {
        let Assignment { target, operator, value, .. } = assignment;
        let undone_by = |undo| Self::undone_by(cause, target, undo);
        if let Some(inverse) = opposite(operator) {
            if value.is_empty() {
                return Some(undone_by(format!("{target}{inverse}")));
            }
            return Some(undone_by(format!("{target} {inverse} {value}")));
        }
        if !assignment.stores() {
            return None;
        }
        if let Some(flipped) = opposite(value) {
            return Some(undone_by(format!("{target} = {flipped}")));
        }
        if let Some(holder) = holder_of_old_value(cause, target) {
            return Some(undone_by(format!("{target} = {holder}")));
        }
        let restore = format!("{target} = {}", saved_name(target));
        Some(Self { needs_save: true, ..undone_by(restore) })
    }

    /// `path.append(x)` is undone by `path.pop()`, and `taken.add(x)` by `taken.remove(x)`.
    fn of_method_call(cause: Statement<'a>) -> Option<Self> {
        if !cause.is_simple() {
            return None;
        }
        let call = cause.head().method_call()?;
        let method_with_arguments = call.method.through(call.arguments);
        // A pop is an effect on its list too, so that the push before it counts as undone.
        let pair = POPS
            .iter()
            .find(|&&(push, pop)| call.method.is(&[push]) || method_with_arguments.is(&[pop]));
        let undo = match pair {
            Some((_, pop)) => format!("{}.{pop}", call.receiver),
            None => format!("{}.{}{}", call.receiver, opposite(call.method)?, call.arguments),
        };
        Some(Self::undone_by(cause, call.receiver, undo))
    }
}

fn saved_name(target: Code) -> String {
    format!("old_{}", target.first())
}

/// A variable that was given the value of `target` before `change`, and still has it.
fn holder_of_old_value<'a>(change: Statement<'a>, target: Code<'a>) -> Option<Code<'a>> {
    let earlier = change.scope().descendants().take_while(|other| other.precedes(change));
    let assignments: Vec<_> =
        earlier.flat_map(Statement::assignments).filter(|one| one.is_plain()).collect();
    let is_assigned_once =
        |name: Code| assignments.iter().filter(|one| one.target == name).count() == 1;
    let mut holders = assignments.iter().filter(|one| one.value == target).map(|one| one.target);
    // In `route, index = pieces[i]`, each variable gets only a part of the value.
    holders.find(|&name| !name.is_beside_comma() && is_assigned_once(name))
}
