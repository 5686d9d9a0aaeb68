//! What a statement is about, to judge by its numbers and its shape.

use yut_game::Game;

use super::finish::FinishTest;
use crate::locate::hints::Topic;
use crate::outline::{Assignment, Statement};

/// A statement is about the steps of a walk if one of this many statements after it is the walk.
const STATEMENTS_BEFORE_WALK: usize = 3;

/// The functions and streams with which solutions read and print.
const INPUT_AND_OUTPUT: [&str; 11] = [
    "cin",
    "cout",
    "input",
    "nextInt",
    "nextToken",
    "print",
    "printf",
    "println",
    "readLine",
    "readline",
    "scanf",
];

/// `searches` are the names of the recursive functions.
pub fn topics(statement: Statement, searches: &[&str], game: &Game) -> Vec<Topic> {
    // What an `if` does is about what it tests.
    let test = match statement.parent() {
        Some(parent) if parent.is_if() && statement.is_simple() => parent,
        _ => statement,
    };
    let starts_search = statement.head().has(searches) && !statement.recurses();

    let mut topics = Vec::new();
    if !FinishTest::of(test).is_empty() || statement.head().has_length() {
        topics.push(Topic::Finish);
    }
    if counts_to(statement, game.turns()) || starts_search {
        topics.push(Topic::Turns);
    }
    if counts_to(statement, game.pieces()) {
        topics.push(Topic::Pieces);
    }
    if is_walk(statement) || test.later().take(STATEMENTS_BEFORE_WALK).any(is_walk) {
        topics.push(Topic::Steps);
    }
    if test.is_if() && test.head().numbers().any(|number| is_blue(number, game)) {
        topics.push(Topic::Shortcut);
    }
    if test.looks_at_the_board() || scans_pieces(statement) {
        topics.push(Topic::Collision);
    }
    if fills_table(statement) {
        topics.push(Topic::Table);
    }
    topics
}

/// Whether it has the count as a number, or a number that is off by one from it.
fn counts_to(statement: Statement, count: usize) -> bool {
    let is_near = |number: i64| number.abs_diff(count as i64) <= 1;
    !statement.is_table() && statement.head().numbers().any(is_near)
}

fn is_walk(statement: Statement) -> bool {
    statement.walker().is_some()
}

/// An inner loop that is no walk most often goes through the other pieces.
fn scans_pieces(statement: Statement) -> bool {
    statement.is_loop() && statement.loops().next().is_some() && !is_walk(statement)
}

/// Whether it computes entries of an array outside the search, which stores only its own state.
fn fills_table(statement: Statement) -> bool {
    let scope = statement.scope();
    let is_in_search = scope.is_function() && scope.has_recursion();
    let mut assignments = statement.inner_assignments().chain(statement.assignments());
    !is_in_search && !statement.is_table() && assignments.any(Assignment::stores)
}

/// Learners know a square of the ring by its score, or by its index, which is half of that.
fn is_blue(number: i64, game: &Game) -> bool {
    let board = game.board();
    let mut scores = board.blue_squares().map(|square| i64::from(board.score(square)));
    scores.any(|score| score == number || score == 2 * number)
}

/// Whether it reads the rolls or prints the answer, or is a loop that does no more.
pub fn is_input_or_output(statement: Statement) -> bool {
    reads_or_prints(statement) || (statement.is_loop() && statement.children().all(reads_or_prints))
}

fn reads_or_prints(statement: Statement) -> bool {
    // `input[turn]` is an array of the program's own.
    statement.head().tokens().any(|token| token.is(&INPUT_AND_OUTPUT) && !token.is_subscripted())
}
