//! The small edits that may mend a program, likeliest first. Nothing here runs anything.
//!
//! Each [rule](RULES) guesses at one kind of slip. A guess need not even compile: it is offered
//! only after the edited program has passed.

mod edit;
mod finish;
mod finish_words;
mod flow;
mod rank;
mod state;
mod tables;
#[cfg(test)]
mod tests;
mod values;

use yut_game::Game;

use super::hints::Hints;
use crate::outline::{Outline, Statement};
pub use edit::{Edit, Odds};
use finish::FinishTest;
pub use rank::Rank;

/// What every rule is given.
pub struct Context<'a> {
    outline: &'a Outline<'a>,
    game: &'a Game,
    hints: &'a Hints,
    /// The program's own ways to tell that a piece has finished.
    finish_tests: Vec<FinishTest<'a>>,
}

enum Rule {
    /// It is asked about every statement.
    Each(for<'a> fn(Statement<'a>, &Context<'a>) -> Vec<Edit>),
    /// It is asked once, about the whole program.
    Once(fn(&Context) -> Vec<Edit>),
}

/// Of two rules that make the same edit with the same rank, the first gives it its name.
const RULES: &[(&str, Rule)] = {
    use Rule::{Each, Once};
    &[
        ("mend-route", Once(tables::routes::mend_route)),
        ("drop-entry", Once(tables::lengths::drop_entry)),
        ("mend-move-table", Once(tables::moves::mend_move_table)),
        ("mend-named-typo", Once(tables::typos::mend_named_typo)),
        ("drop-test", Each(flow::conditions::drop_test)),
        ("exempt-finish", Each(flow::conditions::exempt_finish)),
        ("add-test", Each(flow::conditions::add_test)),
        ("guard-finished-piece", Each(flow::guards::guard_finished_piece)),
        ("change-jump", Each(flow::jumps::change_jump)),
        ("add-jump", Each(flow::jumps::add_jump)),
        ("stop-walk-at-finish", Each(flow::walks::stop_at_finish)),
        ("count-turning-step", Each(flow::walks::count_turning_step)),
        ("copy-list", Each(state::copies::copy_list)),
        ("toggle-reference", Each(state::copies::toggle_reference)),
        ("remove-statement", Each(state::order::remove_statement)),
        ("move-statement", Each(state::order::move_statement)),
        ("move-test-down", Each(state::order::move_test_down)),
        ("reset-state", Each(state::resets::reset_state)),
        ("free-left-square", Each(state::resets::free_left_square)),
        ("undo-move", Each(state::undo::undo_move)),
        ("drop-term", Each(values::terms::drop_term)),
        ("tell-zero-from-false", Each(values::terms::tell_zero_from_false)),
        ("change-variable", Each(values::names::change_variable)),
        ("change-number", Each(values::numbers::change_number)),
        ("widen-mask", Once(values::masks::widen_mask)),
        ("change-operator", Each(values::operators::change_operator)),
        ("remove-side-effect", Each(values::operators::remove_side_effect)),
    ]
};

/// The edits of all rules, likeliest first. A long program takes a while, so once `has_time` is
/// false, only those that have been found by then are given.
pub fn candidates(
    outline: &Outline,
    game: &Game,
    hints: &Hints,
    has_time: &dyn Fn() -> bool,
) -> Vec<Edit> {
    let context = Context { outline, game, hints, finish_tests: FinishTest::all(outline) };
    let mut edits = Vec::new();
    for (name, rule) in RULES {
        if !has_time() {
            break;
        }
        for edit in rule.edits(&context, has_time) {
            edits.push(Edit { rule: name, ..edit });
        }
    }
    rank::ranked(edits, &context)
}

impl Rule {
    fn edits(&self, context: &Context, has_time: &dyn Fn() -> bool) -> Vec<Edit> {
        match self {
            Self::Once(find) => find(context),
            Self::Each(find) => {
                let mut edits = Vec::new();
                for statement in context.outline.statements() {
                    if !has_time() {
                        break;
                    }
                    edits.extend(find(statement, context));
                }
                edits
            }
        }
    }
}
