//! The ways in which programs try their pieces.
//!
//! To add one, write a function that returns at once unless the statement has that shape. It
//! then calls [`Guards::add_site`], and splices in a guard that passes the site's numbers to the
//! harness. Name the function in [`SHAPES`], and give it a row in `tests.rs`. A loop that is no
//! `for` also gets a tick from [`Guards::add_tick`].
//!
//! A wrong guess is cheap, since a site that is switched off lets every piece through. But the
//! guard must compile, or the whole copy is lost.

use super::calls::four_calls;
use super::counting::{guard_variables, while_over_orders, while_over_pieces};
use super::search::{FEWEST_NESTED_LOOPS, chain_of, loops_before_product};
use super::{Guards, NewSite, SearchOrder, Site, SiteId};
use crate::outline::{Code, Statement};
use crate::source::SourceLanguage;
use crate::steer::dialect::Dialect;

type Shape = for<'a> fn(Statement<'a>, &mut Guards<'a>);

/// Each is asked about the whole program, and then about every statement.
pub const SHAPES: &[Shape] = &[
    product,
    short_product,
    while_over_pieces,
    while_over_orders,
    four_calls,
    for_loop,
    python_for,
    for_each,
];

/// ```text
/// for order in itertools.product(range(4), repeat=10):
/// ```
///
/// It needs no guard, as the harness replaces the function.
fn product<'a>(statement: Statement<'a>, guards: &mut Guards<'a>) {
    if statement == guards.outline.root() && guards.outline.mentions_product() {
        let order = SearchOrder::DepthFirst;
        guards.sites.push(Site {
            id: SiteId::Product,
            may_count: true,
            looks_like_the_search: true,
            order,
        });
    }
}

/// ```text
/// for second in range(2):
///     for rest in product(range(4), repeat=8):
/// ```
///
/// The harness goes through each factor as through a loop, in a chain with the loops around it.
fn short_product<'a>(statement: Statement<'a>, guards: &mut Guards<'a>) {
    if guards.outline.language != SourceLanguage::Python {
        return;
    }
    let Some(call) = statement.short_product() else { return };
    let outermost = loops_before_product(statement).last().copied().unwrap_or(statement);
    let site = NewSite { code: call, statement, chain: Some(outermost.head()), may_count: false };
    let numbers = guards.add_site(site);
    guards.prefix(call.last(), &format!(", yut_site=({numbers})"));
}

/// ```text
/// for (int piece = 0; piece < 4; piece++) …
/// for piece in 0..4 { … }
/// ```
///
/// The loop is put in a block that enters the site, and its body gets a `continue` before it.
fn for_loop<'a>(statement: Statement<'a>, guards: &mut Guards<'a>) {
    if guards.outline.syntax.nests_by_indent || !statement.goes_through_items() {
        return;
    }
    let head = statement.head();
    let chain = chain_of(statement);
    let may_count = !head.has_only_small_bounds();
    let numbers = guards.add_site(NewSite { code: head, statement, chain, may_count });

    let yut = guards.dialect.prefix;
    let [entry, count] = guard_variables(statement);
    let guard = match statement.long_counter() {
        Some(counter) => jumping_guard(guards.dialect, &entry, counter),
        None => format!("{count} += 1; if ({yut}skip({entry}, {count} - 1)) {{ continue; }}"),
    };
    guards.guard_loop(statement, &format!("{yut}enter({numbers})"), &guard);
}

/// A counter of a million is moved straight on to the chosen turn. It stops one short, so that it
/// still meets the loop's own step and bound.
fn jumping_guard(dialect: &Dialect, entry: &str, counter: Code) -> String {
    let yut = dialect.prefix;
    let turn = dialect.as_int.replace("{}", counter.text());
    let next = format!("{yut}next({entry}, {turn})");
    let jump = format!("if ({next} < 0) break; {counter} = {next} - 1; continue;");
    format!("if ({yut}skip({entry}, {turn})) {{ {jump} }}")
}

/// ```text
/// for piece in range(4):
/// max(go(turn, piece) for piece in range(4))
/// ```
///
/// The items go through the harness, which picks the chosen ones.
fn python_for<'a>(statement: Statement<'a>, guards: &mut Guards<'a>) {
    if guards.outline.language != SourceLanguage::Python {
        return;
    }
    let yut = guards.dialect.prefix;
    for clause in statement.for_clauses() {
        let chain = match clause.comprehension {
            None => chain_of(statement),
            Some(nest) if nest.depth >= FEWEST_NESTED_LOOPS => Some(nest.code),
            Some(_) => None,
        };
        let may_count = clause.items.may_be_long_range();
        let numbers = guards.add_site(NewSite { code: clause.code, statement, chain, may_count });
        guards.wrap(clause.items, &format!(" {yut}pick({numbers}, ("), "))");
    }
}

/// ```text
/// pieces.forEach((at, piece) => { … })
/// ```
///
/// The callback goes through the harness, which calls it only for the chosen items.
fn for_each<'a>(statement: Statement<'a>, guards: &mut Guards<'a>) {
    if guards.outline.language != SourceLanguage::JavaScript || statement.is_loop() {
        return;
    }
    // The head of a statement includes its callbacks, so their calls have been guarded with it.
    if statement.is_in_callback() {
        return;
    }
    let yut = guards.dialect.prefix;
    for call in statement.head().call_sites() {
        let Some(action) = call.for_each_action() else { continue };
        let site = NewSite { code: call.code, statement, chain: None, may_count: false };
        let numbers = guards.add_site(site);
        guards.wrap(action, &format!("{yut}each({numbers}, "), ")");
    }
}
