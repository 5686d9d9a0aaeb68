//! Numbers that are off by one, and arrays that are too short.

use crate::locate::edits::Odds::{self, *};
use crate::locate::edits::{Context, Edit};
use crate::locate::hints::Topic;
use crate::outline::{COMPARISONS, Code, Form, Statement};
use crate::rewrite::Splice;

pub fn change_number(statement: Statement, _: &Context) -> Vec<Edit> {
    let counts = statement.is_executed() || statement.head().word(1) == "define";
    statement
        .head()
        .tokens()
        .filter(|_| counts)
        .flat_map(|token| literal(token, statement))
        .collect()
}

pub fn shift_bound(statement: Statement, _: &Context) -> Vec<Edit> {
    if !statement.is_executed() {
        return Vec::new();
    }
    statement.head().tokens().flat_map(ranges).chain(bounds(statement)).collect()
}

fn literal(token: Code, statement: Statement) -> Vec<Edit> {
    let Some(number) = token.number() else { return Vec::new() };
    let (previous, next) = (token.previous(), token.next());
    if is_length(token, statement) {
        let longer = [(Unlikely, number + 1), (Unlikely, number * 2)];
        let edit = |(odds, length)| Edit::replacing(odds, token, length).about(Topic::Length);
        return longer.map(edit).into();
    }
    let is_listed = previous.is(&[",", "[", "{", ":"]) && next.is(&[",", "]", "}", ":"]);
    let odds = match statement.form() {
        Form::If | Form::Loop => Likely,
        _ if statement.recurses() && previous.is(&["+"]) => Remote,
        _ if statement.is_table() => {
            if is_listed {
                Remote
            } else {
                Rare
            }
        }
        _ => Possible,
    };
    let mut edits: Vec<_> = [number + 1, number - 1]
        .into_iter()
        .filter(|&nearby| nearby >= 0 || !previous.is(&["-", "+"]))
        .map(|nearby| Edit::replacing(if nearby < 0 { odds.less(2) } else { odds }, token, nearby))
        .collect();
    let before = previous.previous();
    if number == 1 && previous.is(&["+", "-"]) && (before.is_name() || before.is(&[")", "]"])) {
        let span = before.span().end..token.span().end;
        edits[1] = Edit::new(odds.more(), [Splice { span, ..Splice::replacing(token, "") }]);
    } else if number == 1 && previous.is(&["-"]) {
        edits[1] = Edit::replacing(odds.more(), previous.through(token), 0);
    } else if previous.is(&["*"]) || next.is(&["*"]) {
        // A list that is made by repeating one value.
        edits[0].topic = Some(Topic::Length);
    }
    edits
}

/// Whether a number is the length of an array that is being made.
fn is_length(token: Code, statement: Statement) -> bool {
    let head = statement.head();
    let is_made = head.word(1) != "["
        && head.split_once(&["="]).is_none_or(|(target, ..)| {
            token.span().end <= target.span().end && head.word(1) != "."
        });
    token.previous().is(&["["])
        && token.next().is(&["]"])
        && statement.is_simple()
        && !statement.outline.syntax.nests_by_indent
        && !statement.is_jump()
        && (token.previous().previous().previous().is(&["new"]) || is_made && head.word(1) != "(")
}

/// Python's `range(a, b)` with a bound that is not a number, or with no start.
fn ranges(token: Code) -> Vec<Edit> {
    let Some(arguments) = token.next_part().inside("(").filter(|_| token.is(&["range"])) else {
        return Vec::new();
    };
    let bounds = arguments.split(&[","]);
    let computed = bounds.iter().filter(|bound| bound.last().number().is_none());
    computed.flat_map(|&bound| nudged(Likely, bound)).collect()
}

/// A computed bound of an equality, or a computed index.
fn bounds(statement: Statement) -> Vec<Edit> {
    let tests = statement.condition().map_or(Vec::new(), Code::tests);
    let sides = tests.into_iter().filter_map(|test| test.split_once(&COMPARISONS));
    let lengths = sides.filter(|(_, _, bound)| bound.has(&["len", "size", "length"]));
    let mut edits: Vec<_> = lengths.flat_map(|(_, _, bound)| nudged(Possible, bound)).collect();
    let indices = statement.head().brackets().filter(|bracket| bracket.previous().is_word());
    for index in indices.filter_map(|bracket| bracket.inside("[")).filter(|index| index.is_name()) {
        edits.extend(nudged(Rare, index));
    }
    for assignment in statement.assignments() {
        let value = assignment.value;
        if value.last().is(&["]"]) && value.take(1).is_name() && assignment.target.is_name() {
            edits.extend(nudged(Rare, value).map(|edit| edit.about(Topic::Steps)));
        }
    }
    edits
}

fn nudged(odds: Odds, expression: Code) -> [Edit; 2] {
    [" - 1", " + 1"].map(|nudge| Edit::new(odds, [Splice::suffixing(expression, nudge)]))
}
