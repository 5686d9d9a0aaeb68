//! The JSON of the commands, and the files that they write.

use serde_json::json;

use crate::{Desk, yut};

#[test]
fn json_has_the_keys_of_the_contract_in_any_language() {
    let play = yut("explain 5123455324 --json --lang ko").json(0);
    assert_eq!(play, yut("explain 5123455324 --json --lang en").json(0));
    assert_eq!(
        (&play["rolls"], &play["score"]),
        (&json!([5, 1, 2, 3, 4, 5, 5, 3, 2, 4]), &json!(214))
    );
    let second = json!({ "turn": 2, "roll": 1, "piece": 1, "from": "outer-10", "to": "inner-13", "gain": 13, "total": 23 });
    assert_eq!(play["moves"][1], second);

    let stats = yut("stats --json").json(0);
    let figures = json!([
        stats["games"],
        stats["min"],
        stats["max"],
        stats["sum"],
        stats["histogram"]["222"]
    ]);
    assert_eq!(figures, json!([9_765_625, 113, 284, 2_097_858_958, 281_712]));

    let why = yut("why 5511111443 --got 192 --json").json(0);
    assert_eq!(
        json!([why["expected"], why["mistakes"][0]["id"]]),
        json!([191, "finished-piece-moves"])
    );
    assert_eq!(yut("why 5511111443 --got 191 --json").json(0)["mistakes"], json!([]));

    let first = &yut("mistakes --json").json(0)[0];
    let row = json!([
        first["id"],
        first["wrong_inputs"],
        first["passes_samples"],
        first["example"]["got"]
    ]);
    assert_eq!(row, json!(["finished-piece-moves", 127, true, 192]));
}

#[test]
fn replay_names_the_first_illegal_move_or_loss() {
    let replay = |pieces| yut(&format!("replay 5123455324 --json --pieces {pieces}"));
    assert_eq!(replay("1112333331").json(0)["behind"], json!(null));
    assert_eq!(replay("1,1,1,1,2,2,3,3,3,3").json(0)["behind"], json!({ "turn": 4, "by": 3 }));
    assert_eq!(
        replay("1111111111").json(1)["illegal"],
        json!({ "turn": 6, "piece": 1, "reason": "finished" })
    );
    let blocked =
        json!({ "turn": 6, "piece": 3, "reason": "blocked", "square": "outer-10", "by": 1 });
    assert_eq!(replay("1,2,2,2,2,3").json(1)["illegal"], blocked);
    replay("1,1,5").is_refused(&["turn 3", "1 to 4"]);
    replay("1,1,1").is_refused(&["3 pieces", "10 turns"]);
    replay("1 1 1 2 3 3 3 3 3 1").is_refused(&["commas"]);
    replay("11123333311").is_refused(&["11 pieces"]);
}

#[test]
fn an_output_never_replaces_other_work() {
    let desk = Desk::new().with("Main.java", "class Main {}").with("old.svg", "old");
    desk.yut("explain 1111111111 --html Main.java").is_refused(&["Main.java exists"]);
    desk.yut("check Main.java --html Main.java").is_refused(&["already used"]);
    desk.yut("explain 1111111111 --svg a.svg --html missing/a.html")
        .is_refused(&["cannot write missing/a.html"]);
    desk.yut("explain 1 1 1 --svg old.svg").is_refused(&["3 rolls"]);
    desk.yut("board --svg .").is_refused(&["folder"]);
    assert_eq!([desk.read("Main.java"), desk.read("old.svg")], ["class Main {}", "old"]);

    desk.yut("board --svg old.svg").exits(0);
    assert!(desk.read("old.svg").starts_with("<svg"));
    assert_eq!(desk.list("."), ["Main.java", "old.svg"]);
}

#[test]
#[cfg(unix)]
fn a_link_to_other_work_is_refused_before_the_work() {
    let desk = Desk::new().with("Main.java", "class Main {}");
    std::os::unix::fs::symlink("Main.java", desk.path("p.html")).unwrap();
    for command in [
        "board --svg p.html",
        "explain 1111111111 --svg a.svg --html p.html",
        "replay 1111111111 --pieces 1111111111 --html p.html",
        "check --html p.html -- ./missing",
    ] {
        desk.yut(command).is_refused(&["p.html exists"]);
    }
    assert_eq!(desk.read("Main.java"), "class Main {}");
    assert_eq!(desk.list("."), ["Main.java", "p.html"]);
}

#[test]
fn a_page_opens_on_the_illegal_turn() {
    let desk = Desk::new();
    desk.yut("replay 5123455324 --pieces 1,1,1,2,3,3,3,4,3,1 --html p.html").exits(1);
    let page = desk.read("p.html");
    assert!(
        page.contains("<b>Turn 8 (illegal):</b> piece 4 may not stop on outer-6, where piece 2")
    );
    assert!(page.contains("data-open=\"8\"") && !page.contains("The game is over"));
}
