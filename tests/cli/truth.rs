//! Programs that once got a false sentence.

use serde_json::{Value, json};

use crate::{Desk, on_one_line, program};

/// The flaws of a program in `tests/programs/faults`.
fn flaws(name: &str) -> Vec<Value> {
    let desk = Desk::new().with(name, program(&format!("faults/{name}")));
    let report = desk.yut(&format!("check {name} --json --no-lines --time 400")).json(1);
    report["scenes"].as_array().unwrap().clone()
}

#[test]
#[ignore = "needs Python"]
fn a_loop_that_walks_too_far_is_not_blamed_on_the_table() {
    let flaws = flaws("step_in_wrong_block.py");
    assert!(!flaws.is_empty());
    for flaw in flaws {
        assert_eq!(flaw["mistake"], json!(null));
        // The first step onto a shortcut is right.
        let mut squares = flaw["also_at"].as_array().unwrap().clone();
        squares.push(flaw["square"].clone());
        for first in ["inner-13", "inner-22", "inner-28"] {
            assert!(!squares.contains(&json!(first)), "{flaw}");
        }
    }
}

#[test]
#[ignore = "needs GCC"]
fn flaws_are_told_though_another_bug_spoils_the_answers() {
    let flaws = flaws("four_bugs.cpp");
    let mut squares: Vec<_> = flaws.iter().map(|flaw| flaw["square"].as_str().unwrap()).collect();
    squares.sort_unstable();
    assert_eq!(squares[..3], ["finish", "inner-26", "inner-28"]);
}

#[test]
#[ignore = "needs Python"]
fn a_hint_keeps_the_line_of_a_crash_back() {
    let desk = Desk::new().with("a.py", "input()\nprint([][1])\n");
    let told = |hint| desk.yut(&format!("check a.py --no-lines --hint {hint}")).exits(1);
    let [input, cause, line] = [1, 2, 3].map(told);
    assert!(!input.contains("IndexError") && !input.contains("line 2"), "{input}");
    assert!(cause.contains("IndexError") && !cause.contains("line 2"), "{cause}");
    assert!(line.contains("line 2"), "{line}");
}

#[test]
#[ignore = "needs GCC"]
fn a_bug_of_undoing_gets_a_board_with_both_plays() {
    let desk = Desk::new().with("a.cpp", program("bugs/sum_not_restored.cpp"));
    desk.yut("check a.cpp --no-lines --time 400 --html a.html").exits(1);
    let page = desk.read("a.html");
    assert!(page.contains("The play tried first") && page.contains("The play tried next"));
}

#[test]
#[ignore = "needs GCC"]
fn two_swapped_squares_are_drawn_once_and_their_example_is_labelled() {
    let desk = Desk::new().with("a.cpp", program("bugs/swapped_scores.cpp"));
    desk.yut("check a.cpp --no-lines --time 400 --html a.html").exits(1);
    let page = desk.read("a.html");
    // The piece goes to the other square, so each square keeps its own number.
    for square in page.split("<title>inner-16</title>").skip(1) {
        assert!(square.split("</text>").next().unwrap().ends_with(">16"));
    }
    assert!(page.contains("<title>inner-16</title>") && page.contains("not the input above"));
}

/// The report of a program in `tests/programs`, on one line.
fn words(path: &str) -> String {
    let name = path.rsplit('/').next().unwrap();
    let output = Desk::new().with(name, program(path)).yut(&format!("check {name} --time 400"));
    on_one_line(&output.exits(1))
}

#[test]
#[ignore = "needs Java"]
fn an_edit_that_skips_an_undo_is_not_offered_beside_another_bug() {
    let words = words("drafts/wrong/d03.java");
    assert!(words.contains("Line 44 sets this while the earlier play is tried"), "{words}");
    assert!(!words.contains("add `continue;`"), "{words}");
}

#[test]
#[ignore = "needs Java"]
fn a_piece_that_wraps_round_is_told_at_its_line_first_and_is_not_called_finished() {
    let words = words("faults/overshoot_walks_on_round.java");
    assert!(words.starts_with("Wrong answer overshoot_walks_on_round.java:22: "), "{words}");
    assert!(words.contains("a piece that should have finished"), "{words}");
}

#[test]
#[ignore = "needs GCC"]
fn a_flag_shows_the_values_of_the_round_that_raised_it() {
    let words = words("bugs/same_score.cpp");
    assert!(words.contains("`way[b.first][b.second]` is 16"), "{words}");
}

#[test]
#[ignore = "needs GCC"]
fn the_halves_of_a_swap_are_told_as_one_edit() {
    assert_eq!(words("bugs/swapped_scores.cpp").matches("Line 5: change").count(), 1);
}

#[test]
#[ignore = "needs GCC"]
fn an_endless_do_loop_is_shown_at_its_test() {
    let words = words("blind/wrong/f07.cpp");
    assert!(words.contains("> 55 | } while (nextPick());"), "{words}");
}

#[test]
#[ignore = "needs Python"]
fn a_step_too_few_is_guessed_from_the_points() {
    let words = words("blind/wrong/f22.py");
    assert!(words.contains("a guess is that the piece goes one step too few"), "{words}");
}

#[test]
#[ignore = "needs Python"]
fn a_record_of_all_plays_is_not_taken_for_the_total_of_one() {
    let words = words("search/wrong/s06.py");
    assert!(words.contains("Line 55 is the test that gives up"), "{words}");
}

#[test]
#[ignore = "needs GCC"]
fn a_line_is_removed_and_not_moved_to_where_it_does_nothing() {
    let words = words("search/wrong/s15.cpp");
    assert!(words.contains("Line 51: remove") && !words.contains(": add `"), "{words}");
    assert!(!words.contains("Your `found[b]`"), "{words}");
}
