//! One operator or word for another.

use crate::locate::edits::Odds::{self, *};
use crate::locate::edits::{Context, Edit, keeps_best};
use crate::locate::hints::Topic;
use crate::outline::{Code, Form, Statement};
use crate::rewrite::Splice;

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

pub fn change_operator(statement: Statement, _: &Context) -> Vec<Edit> {
    let (mut edits, keeps_best) =
        (Vec::from_iter(forgetful_flag(statement)), keeps_best(statement));
    let tokens = statement.head().tokens().filter(|_| statement.is_executed());
    for token in tokens.filter(|&token| !is_type_bracket(token, statement)) {
        let swaps = SWAPS.iter().filter(|(written, ..)| *written == token.text());
        let swaps = swaps.filter(|_| !token.is(&["="]) || is_update(statement));
        let swaps =
            swaps.filter(|(written, meant, _)| !keeps_best || written.get(..1) != meant.get(..1));
        edits.extend(swaps.map(|&(_, meant, odds)| Edit::replacing(odds, token, meant)));
    }
    edits
}

pub fn chain_if(statement: Statement, _: &Context) -> Vec<Edit> {
    Vec::from_iter(chained_if(statement))
}

fn is_update(statement: Statement) -> bool {
    matches!(statement.assignments()[..], [only] if !only.declares)
        && statement.loops().next().is_some()
}

/// As in `vector<int> v`, where nothing is compared.
fn is_type_bracket(token: Code, statement: Statement) -> bool {
    let head = statement.head();
    token.is(&["<", ">"])
        && !statement.outline.syntax.nests_by_indent
        && statement.is_simple()
        && (head.has(&["<"]) && head.has(&[">", ">>"]))
}

/// An assignment or a count inside an expression: `f(sum += x)`, `if (x = 5)`, `while (n--)`.
pub fn remove_side_effect(statement: Statement, _: &Context) -> Vec<Edit> {
    let mut edits = Vec::new();
    let condition = statement.condition();
    let arguments = statement.recursive_arguments().unwrap_or_default();
    for expression in arguments.iter().chain(&condition) {
        for token in expression.tokens() {
            let (previous, next) = (token.previous(), token.next());
            match token.text() {
                "+=" => edits.push(Edit::replacing(Typical, token, "+").about(Topic::State)),
                "=" if condition.is_some() => edits.push(Edit::replacing(Typical, token, "==")),
                "++" | "--" => {
                    let (whole, name, swapped) = if previous.is_name() {
                        (previous.through(token), previous, format!("{token}{previous}"))
                    } else {
                        (token.through(next), next, format!("{next}{token}"))
                    };
                    edits.push(if condition.is_some() {
                        Edit::replacing(Likely, whole, swapped).about(Topic::Steps)
                    } else {
                        Edit::replacing(Typical, whole, format!("{name} {} 1", &token.text()[1..]))
                    });
                }
                _ => {}
            }
        }
    }
    edits
}

/// An `if` that should have been an `else if`, or the other way round.
fn chained_if(statement: Statement) -> Option<Edit> {
    let (head, earlier) = (statement.head(), statement.earlier().next_back()?);
    if head.word(0) == "else" && statement.form() == Form::If {
        return Some(Edit::replacing(Unlikely, head.take(2), "if"));
    }
    let (first, second) = (earlier.condition()?, statement.condition()?);
    let leaves = earlier.children().next_back()?.is_jump();
    let changed: Vec<_> = earlier.descendants().flat_map(Statement::variables).collect();
    let matters = second.names().any(|name| changed.contains(&name));
    let odds = if matters && first.word(0) == second.word(0) { Common } else { Possible };
    (earlier.form() == Form::If && head.word(0) == "if" && !leaves)
        .then(|| Edit::replacing(odds, head.take(1), statement.outline.syntax.else_if))
}

/// `hit = test(j)` in a loop, which keeps only the last result.
fn forgetful_flag(statement: Statement) -> Option<Edit> {
    let [only] = statement.assignments()[..] else { return None };
    let is_test = only.value.has(&["==", "("]) && only.is_plain() && only.target.is_name();
    (is_test && statement.parent()?.is_loop() && statement.later().next().is_none())
        .then(|| Edit::replacing(Likely, only.operator, "|="))
}

/// A set of more than 32 squares kept in, or built from, an `int`.
pub fn widen_mask(Context { outline, .. }: &Context) -> Vec<Edit> {
    let Some([one, long]) = outline.syntax.wide_one else { return Vec::new() };
    let program = outline.root().whole();
    let shifts_by_variable =
        |token: &Code| token.next().is(&["<<"]) && token.next().next().is_name();
    let ones = program.tokens().filter(|token| token.is(&["1"])).filter(shifts_by_variable);
    let ones: Vec<_> = ones.map(|token| Splice::replacing(token, one)).collect();

    let is_bitwise = |token: Code| token.is(&["&", "|", "^", "&=", "|=", "^=", ">>"]);
    let masks: Vec<_> = program.names().filter(|name| is_bitwise(name.next())).collect();
    let types =
        program.tokens().filter(|token| token.is(&["int"]) && masks.contains(&token.next()));
    let types: Vec<_> = types.map(|token| Splice::replacing(token, long)).collect();

    let both = Edit::new(Common, ones.iter().chain(&types).cloned());
    let edits = [Edit::new(Typical, ones), both];
    edits.into_iter().map(|edit| edit.about(Topic::Collision)).collect()
}
