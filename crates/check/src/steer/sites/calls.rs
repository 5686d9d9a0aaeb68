//! The shape of a search that writes out what it does for each of the four pieces.

use yut_diagnose::survey::PIECES;

use super::{Guards, NewSite};
use crate::outline::{CallSite, Form, Statement};
use crate::rewrite::Splice;
use crate::steer::dialect::Dialect;

/// A piece may have a call for finishing, one for a shortcut and one for any other move.
const MOST_CALLS_OF_A_PIECE: usize = 3;

/// ```text
/// go(turn, 0); go(turn, 1); go(turn, 2); go(turn, 3);
/// return max({go(turn, 0), go(turn, 1), go(turn, 2), go(turn, 3)});
/// if (ends(0)) go(…); else go(…);  if (ends(1)) go(…); else go(…);  …
/// ```
///
/// The calls may also be pushes or macros, and each may stand under an `if`. The site is entered
/// before the first, and a piece's calls are made only if it is chosen.
pub fn four_calls<'a>(block: Statement<'a>, guards: &mut Guards<'a>) {
    let outline = guards.outline;
    let all = BlockCall::all_in(block);
    let mut guarded = Vec::new();
    for candidate in &all {
        let name = candidate.call.name();
        let named: Vec<_> = all.iter().copied().filter(|one| one.call.name() == name).collect();
        let Some(pieces) = by_piece(&named) else { continue };
        let first = pieces[0][0].statement;
        // A body without braces has no room for the statement that enters the site.
        let has_room = !first.is_bare_body() && !first.is_alternative();
        if !has_room || named.iter().any(|one| guarded.contains(&one.statement)) {
            continue;
        }
        let search = outline.recursive_function(name.text());
        let may_be_moves =
            outline.defines_macro(name.text()) || candidate.call.is_push() || block.is_loop();
        if search.is_some() || may_be_moves && have_a_statement_each(&pieces) {
            guard_calls(&pieces, search, guards);
            guarded.extend(named.iter().map(|one| one.statement));
        }
    }
}

/// A call, and the statement of a block that it is in.
#[derive(Clone, Copy)]
struct BlockCall<'a> {
    statement: Statement<'a>,
    call: CallSite<'a>,
}

/// The calls of each piece.
type Pieces<'a> = Vec<Vec<BlockCall<'a>>>;

impl<'a> BlockCall<'a> {
    /// The calls in a block's simple statements, in its branches and in bare braces.
    fn all_in(block: Statement<'a>) -> Vec<Self> {
        let mut calls = Vec::new();
        for statement in block.children() {
            if statement.is_simple() || statement.is_branch() || statement.head().is_empty() {
                calls.extend(statement.whole().call_sites().map(|call| Self { statement, call }));
            }
        }
        calls
    }

    /// Whether the whole statement can be left out, and nothing else then runs in its place.
    fn can_skip_statement(self) -> bool {
        match self.statement.form() {
            Form::If => self.statement.is_lone_if(),
            Form::Simple => self.statement.only_makes(self.call),
            _ => false,
        }
    }

    /// The statement that consists of this call, if its result is not used.
    fn own_statement(self) -> Option<Statement<'a>> {
        let call = self.call.with_receiver().span();
        let mut statements = std::iter::once(self.statement).chain(self.statement.descendants());
        statements.find(|one| one.is_simple() && one.head().span() == call)
    }
}

/// Shares out the calls of one function among the pieces, if each can have as many.
fn by_piece<'a>(calls: &[BlockCall<'a>]) -> Option<Pieces<'a>> {
    let shared_out = |calls: &[BlockCall<'a>]| {
        let each = calls.len() / PIECES;
        let is_even = each * PIECES == calls.len() && (1..=MOST_CALLS_OF_A_PIECE).contains(&each);
        is_even.then(|| calls.chunks(each).map(Vec::from).collect::<Pieces>())
    };
    if let Some(pieces) = shared_out(calls).filter(are_apart) {
        return Some(pieces);
    }
    // Four single calls may share a statement, and an `else` may have further ones.
    let is_direct = |one: &BlockCall| one.statement.is_simple() || one.statement.is_if();
    let direct: Vec<_> = calls.iter().copied().filter(is_direct).collect();
    shared_out(&direct).filter(|_| direct.len() == PIECES)
}

/// Whether no statement has calls of two pieces.
fn are_apart(pieces: &Pieces) -> bool {
    let statement = |call: Option<&BlockCall<'_>>| call.map(|call| call.statement.whole().span());
    pieces.windows(2).all(|pair| statement(pair[0].last()) != statement(pair[1].first()))
}

/// Whether the calls of each piece are in one statement of their own, which can be left out.
fn have_a_statement_each(pieces: &Pieces) -> bool {
    let is_one = |calls: &Vec<BlockCall>| {
        calls.iter().all(|one| one.statement == calls[0].statement && one.can_skip_statement())
    };
    are_apart(pieces) && pieces.iter().all(is_one)
}

/// `search` is the function that is called, if that is recursive.
fn guard_calls<'a>(pieces: &Pieces<'a>, search: Option<Statement<'a>>, guards: &mut Guards<'a>) {
    let first = pieces[0][0].statement;
    let chain = search.map(Statement::head);
    let site = NewSite { code: first.head(), statement: first, chain, may_count: false };
    let numbers = guards.add_site(site);

    let Dialect { prefix: yut, variable, skipped_call, .. } = guards.dialect;
    let entry = format!("yut_calls{}", first.head().span().start);
    let enter = format!("{variable} {entry} = {yut}enter({numbers});");
    guards.splices.push(Splice::before(first, enter.trim_start()));

    let skips_statements = have_a_statement_each(pieces);
    for (piece, calls) in pieces.iter().enumerate() {
        let skip = format!("{yut}skip({entry}, {piece})");
        if skips_statements {
            skip_statement(calls[0].statement, &skip, guards);
            continue;
        }
        for one in calls {
            if let Some(statement) = one.own_statement() {
                skip_statement(statement, &skip, guards);
            } else {
                let before = skipped_call.before.replace("SKIP", &skip);
                guards.wrap(one.call.with_receiver(), &before, skipped_call.after);
            }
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
    } else if statement.is_bare_body() {
        // An `else` may follow, which must stay with its own `if`.
        guards.wrap(statement.whole(), &format!("{{ if (!{skip}) {{ "), " } }");
    } else {
        guards.wrap(statement.whole(), &format!("if (!{skip}) {{ "), " };");
    }
}
