//! The ways in which programs try their pieces.
//!
//! To add one, write a function that returns at once unless the statement has that shape. It
//! then calls [`Guards::add_site`], and splices in a guard that passes the site's numbers to the
//! harness. Name the function in [`SHAPES`], and give it a row in `tests.rs`. A loop that is no
//! site gets a tick from [`Guards::add_tick`], which must leave the new kind of loop alone.
//!
//! A wrong guess is cheap, since a site that is switched off lets every piece through. But the
//! guard must compile, or the whole copy is lost.

use yut_diagnose::survey::PIECES;

use super::search::{FEWEST_NESTED_LOOPS, chain_of};
use super::{Guards, NewSite, SearchOrder, Site, SiteId};
use crate::outline::{CallSite, Code, Form, Statement};
use crate::rewrite::Splice;
use crate::source::SourceLanguage;
use crate::steer::dialect::Dialect;

type Shape = for<'a> fn(Statement<'a>, &mut Guards<'a>);

/// Each is asked about the whole program, and then about every statement.
pub const SHAPES: &[Shape] = &[product, four_calls, for_loop, python_for, for_each];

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

    let Dialect { prefix: yut, block, variable, after_guard, .. } = guards.dialect;
    let entry = format!("yut_entry{}", head.span().start);
    let count = format!("yut_count{}", head.span().start);
    let enter = format!("{block} {variable} {entry} = {yut}enter({numbers});");
    let guard = match statement.long_counter() {
        Some(counter) => jumping_guard(guards.dialect, &entry, counter),
        None => format!("{count} += 1; if ({yut}skip({entry}, {count} - 1)) {{ continue; }}"),
    };
    // A label must stay with its loop.
    let start = statement.loop_label().unwrap_or(head);
    guards.prefix(start, &format!("{enter} {variable} {count} = 0; "));
    guards.suffix(head, &format!(" {{ {guard}{after_guard}"));
    guards.suffix(statement.whole(), " }}");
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

/// ```text
/// go(turn, 0); go(turn, 1); go(turn, 2); go(turn, 3);
/// return max({go(turn, 0), go(turn, 1), go(turn, 2), go(turn, 3)});
/// ```
///
/// The calls may also be pushes or macros, and each may stand under an `if`. The site is entered
/// before the first, and each call is made only if it is chosen.
fn four_calls<'a>(block: Statement<'a>, guards: &mut Guards<'a>) {
    let outline = guards.outline;
    let all = BlockCall::all_in(block);
    let mut guarded = Vec::new();
    for candidate in &all {
        let name = candidate.call.name();
        let calls: Vec<_> = all.iter().copied().filter(|one| one.call.name() == name).collect();
        if calls.len() != PIECES || calls.iter().any(|one| guarded.contains(&one.statement)) {
            continue;
        }
        // A body without braces has no room for the statement that enters the site.
        if calls[0].statement.is_bare_body() {
            continue;
        }
        let search = outline.recursive_function(name.text());
        let may_be_moves =
            outline.defines_macro(name.text()) || candidate.call.is_push() || block.is_loop();
        if search.is_some() || may_be_moves && are_separate_statements(&calls) {
            guard_calls(&calls, search, guards);
            guarded.extend(calls.iter().map(|one| one.statement));
        }
    }
}

/// A call, and the statement of a block that it is in.
#[derive(Clone, Copy)]
struct BlockCall<'a> {
    statement: Statement<'a>,
    call: CallSite<'a>,
}

impl<'a> BlockCall<'a> {
    /// The calls in a block's simple statements and in its `if`s.
    fn all_in(block: Statement<'a>) -> Vec<Self> {
        let mut calls = Vec::new();
        for statement in block.children() {
            if statement.is_simple() || statement.form() == Form::If {
                calls.extend(statement.whole().call_sites().map(|call| Self { statement, call }));
            }
        }
        calls
    }

    /// Whether the whole statement can be left out, and nothing else then runs in its place.
    fn can_skip_statement(self) -> bool {
        match self.statement.form() {
            Form::If => self.statement.is_lone_if(),
            _ => self.statement.only_makes(self.call),
        }
    }
}

fn are_separate_statements(calls: &[BlockCall]) -> bool {
    let are_apart = calls.windows(2).all(|pair| pair[0].statement != pair[1].statement);
    are_apart && calls.iter().all(|one| one.can_skip_statement())
}

/// `search` is the function that is called, if that is recursive.
fn guard_calls<'a>(
    calls: &[BlockCall<'a>],
    search: Option<Statement<'a>>,
    guards: &mut Guards<'a>,
) {
    let first = calls[0].statement;
    let chain = search.map(Statement::head);
    let site = NewSite { code: first.head(), statement: first, chain, may_count: false };
    let numbers = guards.add_site(site);

    let Dialect { prefix: yut, variable, skipped_call, .. } = guards.dialect;
    let entry = format!("yut_calls{}", first.head().span().start);
    let enter = format!("{variable} {entry} = {yut}enter({numbers});");
    guards.splices.push(Splice::before(first, enter.trim_start()));

    let skips_statements = are_separate_statements(calls);
    for (piece, one) in calls.iter().enumerate() {
        let skip = format!("{yut}skip({entry}, {piece})");
        if skips_statements {
            skip_statement(one.statement, &skip, guards);
        } else {
            let before = skipped_call.before.replace("SKIP", &skip);
            guards.wrap(one.call.with_receiver(), &before, skipped_call.after);
        }
    }
}

/// Has a statement do nothing if the expression `skip` is true.
fn skip_statement(statement: Statement, skip: &str, guards: &mut Guards) {
    let syntax = guards.outline.syntax;
    if let Some(condition) = statement.condition() {
        guards.wrap(condition, &format!(" {}{skip} {} (", syntax.not, syntax.and), ")");
    } else if syntax.nests_by_indent {
        guards.prefix(statement.head(), &format!("{skip} or "));
    } else {
        guards.wrap(statement.whole(), &format!("if (!{skip}) {{ "), " };");
    }
}
