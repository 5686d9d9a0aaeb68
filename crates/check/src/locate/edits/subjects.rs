//! What a statement is about, to judge by its numbers and its shape.

use yut_game::Game;

use super::finish::FinishTest;
use crate::locate::hints::Topic;
use crate::outline::{Code, Form, Statement};

/// `searches` are the names of the recursive functions.
pub fn topics(statement: Statement, searches: &[&str], game: &Game) -> Vec<Topic> {
    let head = statement.head();
    // What an `if` does is about what it tests.
    let is_its_test = |parent: &Statement| parent.form() == Form::If && statement.is_simple();
    let test = statement.parent().filter(is_its_test).unwrap_or(statement);
    let is_in_search = statement.scope().has_recursion();
    let counts = |count: usize| {
        !statement.is_table() && numbers(head).any(|number| number.abs_diff(count as i64) <= 1)
    };
    let mut body = statement.descendants().chain([statement]).flat_map(Statement::assignments);
    let fills_table = !statement.is_table() && body.any(|assignment| assignment.stores());
    let is_walk = |one: Statement| one.walker().is_some();
    let scans_pieces =
        statement.is_loop() && statement.loops().next().is_some() && !is_walk(statement);
    [
        (Topic::Finish, !FinishTest::of(test).is_empty() || head.has(&["len", "size", "length"])),
        (Topic::Turns, counts(game.turns()) || head.has(searches) && !statement.recurses()),
        (Topic::Pieces, counts(game.pieces())),
        (Topic::Steps, is_walk(statement) || test.later().take(3).any(is_walk)),
        (
            Topic::Shortcut,
            test.form() == Form::If && numbers(test.head()).any(|number| is_blue(number, game)),
        ),
        (Topic::Collision, test.looks_at_the_board() || scans_pieces),
        (Topic::Table, fills_table && (!is_in_search || statement.scope().parent().is_none())),
    ]
    .into_iter()
    .filter_map(|(topic, applies)| applies.then_some(topic))
    .collect()
}

fn numbers(code: Code) -> impl Iterator<Item = i64> {
    code.tokens().filter_map(Code::number)
}

/// Learners know a square of the ring by its score, or by half of that.
fn is_blue(number: i64, game: &Game) -> bool {
    let board = game.board();
    board.blue_squares().any(|square| [number, 2 * number].contains(&board.score(square).into()))
}

/// Whether it reads the rolls or prints the answer, or is a loop that does no more.
pub fn is_input_or_output(statement: Statement) -> bool {
    const WORDS: &str =
        "cin cout input nextInt nextToken print printf println readLine readline scanf";
    let is_call =
        |token: Code| WORDS.split(' ').any(|word| word == token.text()) && !token.next().is(&["["]);
    let is_one = |one: Statement| one.head().tokens().any(is_call);
    is_one(statement) || statement.is_loop() && statement.children().all(is_one)
}

/// As `if (sum > best) best = sum`, which decides nothing about a move.
pub fn keeps_best(test: Statement) -> bool {
    let tests = test.condition().into_iter().flat_map(Code::tests);
    let mut sides = tests.filter_map(|test| test.split_once(&["<", ">", "<=", ">="]));
    let updates: Vec<_> =
        test.children().flat_map(Statement::assignments).filter(|one| !one.stores()).collect();
    sides.any(|(left, _, right)| {
        updates.iter().any(|one| [[left, right], [right, left]].contains(&[one.target, one.value]))
    })
}
