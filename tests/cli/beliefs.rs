//! What the commands say of mistakes.

use serde_json::{Value, json};

use crate::{Desk, on_one_line, program, yut};

fn ids(mistakes: &Value) -> Vec<&str> {
    mistakes.as_array().unwrap().iter().map(|mistake| mistake["id"].as_str().unwrap()).collect()
}

#[test]
fn why_puts_the_likeliest_first_and_leaves_out_the_absurd() {
    let report = yut("why 3553255555 --got 204 --json").json(0);
    assert!(ids(&report["mistakes"])[..2].contains(&"blocked-uses-roll"), "{report}");

    let report = yut("why 1111111111 --got 103 --json").json(0);
    let across =
        json!({ "id": "wrong-arrow", "square": "inner-13", "arrow": "red", "to": "outer-12" });
    assert!(!report["mistakes"].as_array().unwrap().contains(&across), "{report}");
}

#[test]
fn the_commonest_mistake_comes_with_how_rare_it_is() {
    for command in ["why 5511111443 --got 192", "check --runs 12 -- ./search finished-moves"] {
        let text = yut(command).exits(i32::from(command.starts_with("check")));
        let text = on_one_line(&text);
        assert!(text.contains("127 of all 9,765,625") && text.contains("let this pass"), "{text}");
    }
}

#[test]
fn a_game_too_large_to_count_has_its_mistakes_listed() {
    let board = yut("board --toml").exits(0).replace("die = 5", "die = 9");
    let rows = Desk::new().with("b.toml", board).yut("mistakes --json --board b.toml").json(0);
    assert_eq!(
        json!([rows[0]["id"], rows[0]["wrong_inputs"]]),
        json!(["finished-piece-moves", null])
    );
}

#[test]
fn a_turn_too_many_is_named() {
    let source = program("search.rs");
    let source = source
        .replace("turn == 10", "turn == 11")
        .replace("self.dice[turn]", "*self.dice.get(turn).unwrap_or(&0)");
    assert!(
        Desk::new()
            .with("a.rs", source)
            .yut("check a.rs --no-lines")
            .exits(1)
            .contains("[extra-turn]")
    );
}

#[test]
fn a_pass_on_a_handful_of_inputs_is_not_called_one() {
    let few = yut("check --runs 3 -- ./search").exits(0);
    assert!(few.contains("only 3 inputs") && !few.contains("Passed"), "{few}");
    let korean = yut("check --runs 3 --lang ko -- ./search").exits(0);
    assert!(!korean.contains("finished-piece-moves"), "{korean}");
}

#[test]
fn a_loop_is_named_in_a_program_that_tests_before_leaving() {
    let source = program("search.rs");
    let source = source.replace("30, 28, 29, 30, 31, 32, 20,", "30, 28, 29, 30, 15, 32, 20,");
    let report = Desk::new().with("a.rs", source).yut("check --json --no-lines a.rs").json(1);
    let arrow =
        json!([{ "id": "wrong-arrow", "square": "inner-25", "arrow": "red", "to": "outer-30" }]);
    assert_eq!(report["mistakes"], arrow);
    assert_eq!(report["styles"][0], "tests-before-leaving");
}
