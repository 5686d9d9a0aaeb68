//! The shapes of loops that count by themselves, and so cannot just be told to `continue`.

use yut_diagnose::survey::{PIECES, TURNS};

use super::search::chain_of;
use super::{Guards, NewSite};
use crate::outline::{Counter, Statement};
use crate::rewrite::Splice;
use crate::source::SourceLanguage;
use crate::steer::dialect::Dialect;

/// ```text
/// while (++piece < 4) …
/// while piece < 4: …; piece += 1
/// ```
///
/// A piece that is not chosen gets only the loop's own step.
pub fn while_over_pieces<'a>(statement: Statement<'a>, guards: &mut Guards<'a>) {
    let Some(counter) = statement.while_counter() else { return };
    let chain = chain_of(statement);
    // Pieces are counted from 0 or from 1, up to the last or to the one after it.
    let bound = counter.bound.number().map(|bound| bound.abs_diff(PIECES as i64));
    let is_of_pieces = chain.is_some() || bound.is_some_and(|distance| distance <= 1);
    if !is_of_pieces || !has_room_for_a_guard(statement) {
        return;
    }
    let site = NewSite { code: statement.head(), statement, chain, may_count: false };
    let numbers = guards.add_site(site);

    let yut = guards.dialect.prefix;
    let [entry, count] = guard_variables(statement);
    let skip = format!("{yut}skip({entry}, {count} - 1)");
    let step = counter.step.map_or(String::new(), |step| format!("{}; ", step.head()));
    let guard = if guards.outline.syntax.nests_by_indent {
        format!("{count} += 1\nif {skip}: {step}continue")
    } else {
        format!("{count} += 1; if ({skip}) {{ {step}continue; }}")
    };
    guards.guard_loop(statement, &format!("{yut}enter({numbers})"), &guard);
}

/// ```text
/// while (order < 1 << 20) { …; order++; }
/// do { … } while (turn_the_odometer(order));
/// ```
///
/// Each time round, the counter or the odometer is set to the next chosen order.
pub fn while_over_orders<'a>(statement: Statement<'a>, guards: &mut Guards<'a>) {
    // The type of a number would have to be spelled out in these.
    let is_strict =
        matches!(guards.outline.language, SourceLanguage::Kotlin | SourceLanguage::Rust);
    if is_strict || !statement.is_loop() || !has_room_for_a_guard(statement) {
        return;
    }
    // Java does not let a `break` be the first way out of a loop that stands for a `return`.
    let is_java = guards.outline.language == SourceLanguage::Java;
    if is_java && statement.is_endless() && statement.next_sibling().is_none() {
        let is_void = statement.scope().head().has(&["void"]);
        if !is_void {
            return;
        }
    }
    let [entry, count] = guard_variables(statement);
    let order = format!("({count} - 1)");
    let Some(setting) = order_setting(statement, &order) else { return };
    let site = NewSite { code: statement.head(), statement, chain: None, may_count: true };
    let numbers = guards.add_site(site);

    let Dialect { prefix: yut, .. } = guards.dialect;
    if guards.outline.syntax.nests_by_indent {
        let next = format!("{count} = {yut}next_order({entry}) + 1");
        let guard =
            format!("if {entry}: {next}\nif {entry} and not {count}: break\nif {entry}: {setting}");
        guards.guard_loop(statement, &format!("{yut}orders({numbers})"), &guard);
    } else {
        let next = format!("{count} = {yut}next({entry}, {count}) + 1;");
        let ends = format!("if ({count} == 0 || {yut}skip({entry}, {order})) break;");
        let guard = format!("if ({entry} >= 0) {{ {next} {ends} {setting}; }}");
        guards.guard_loop(statement, &format!("{yut}enter({numbers})"), &guard);
    }
}

/// The statements that have a loop play the order with this number, if it goes through all orders.
fn order_setting(statement: Statement, order: &str) -> Option<String> {
    if let Some(odometer) = statement.odometer() {
        // A byte fits a list of any whole numbers.
        let cast = if statement.outline.language == SourceLanguage::Java { "(byte)" } else { "" };
        let digit = |turn| {
            let shift = 2 * (TURNS - 1 - turn);
            let piece = format!("({order} >> {shift} & 3) + {}", odometer.lowest);
            format!("{}[{turn}] = {cast}({piece})", odometer.list)
        };
        return Some((0..TURNS).map(digit).collect::<Vec<_>>().join("; "));
    }
    let counter = statement.while_counter()?;
    counts_orders(statement, counter).then(|| format!("{} = {order}", counter.variable))
}

fn counts_orders(statement: Statement, counter: Counter) -> bool {
    let is_long = !counter.bound.has_only_small_bounds() && !counter.bound.has(&[".", "[", "len"]);
    // A step before the play would make it another order's.
    let steps_last = counter.step.is_none_or(|step| statement.children().last() == Some(step));
    let is_outermost = chain_of(statement).is_none() && !statement.scope().has_recursion();
    is_long && steps_last && is_outermost && counter.bound.number().is_none_or(|bound| bound > 1)
}

/// In Python a guard takes lines of its own.
fn has_room_for_a_guard(statement: Statement) -> bool {
    let first = statement.children().next();
    first.is_some_and(|first| !statement.outline.syntax.nests_by_indent || first.begins_line())
}

/// The names for what entering the site gave, and for how far the loop has come.
pub fn guard_variables(statement: Statement) -> [String; 2] {
    ["entry", "count"].map(|name| format!("yut_{name}{}", statement.head().span().start))
}

impl Guards<'_> {
    /// Has `enter` called before a loop, and puts `guard` at the start of its body.
    pub(super) fn guard_loop(&mut self, statement: Statement, enter: &str, guard: &str) {
        let Dialect { block, variable, after_guard, .. } = self.dialect;
        let [entry, count] = guard_variables(statement);
        if self.outline.syntax.nests_by_indent {
            let opening = format!("{entry} = {enter}; {count} = 0");
            self.splices.push(Splice::before(statement, &opening));
            self.splices.extend(statement.children().take(1).map(|it| Splice::before(it, guard)));
            return;
        }
        // A label must stay with its loop.
        let start = statement.loop_label().unwrap_or(statement.head());
        self.prefix(
            start,
            &format!("{block} {variable} {entry} = {enter}; {variable} {count} = 0; "),
        );
        self.suffix(statement.head(), &format!(" {{ {guard}{after_guard}"));
        self.suffix(statement.whole(), " }");
        self.suffix(statement.while_part().unwrap_or(statement).whole(), "}");
    }
}
