//! The page, in a real browser.

use crate::boards::ODD_NAMES;
use crate::{Desk, Ran, project, yut};

/// Beside each page lies what `explain --json` prints for its first play.
fn step_through(desk: &Desk, pages: &[String], opening: &str) {
    let script = project("tests/browser/step.js");
    let ran = Ran::from(desk.command("node").arg(script).arg(opening).args(pages));
    assert_eq!(ran.exits(0), "stepped through\n");
}

#[test]
#[ignore = "needs Chromium, Node.js, and npm ci in tests/browser"]
fn chromium_steps_through_a_whole_game() {
    let mut desk = Desk::new()
        .with("odd.toml", ODD_NAMES)
        .with("long.toml", "turns = 25")
        .with_copy("examples/boards/traditional.toml");
    let mut pages = Vec::new();
    for game in [
        "5123455324",
        "5555555555 --lang ko",
        "111 --board odd.toml",
        "1211211121121112112111211 --board long.toml",
        "5123455324 --board traditional.toml",
    ] {
        let page = format!("{}.html", pages.len());
        let play = desk.yut(&format!("explain {game} --json --html {page}")).exits(0);
        desk = desk.with(&format!("{page}.json"), play);
        pages.push(page);
    }
    step_through(&desk, &pages, "0");
}

#[test]
#[ignore = "needs Chromium, Node.js, and npm ci in tests/browser"]
fn chromium_steps_through_a_report() {
    let desk = Desk::new().with("a.html.json", yut("explain 5511111443 --json").exits(0));
    desk.yut("check --html a.html -- ./search finished-moves").exits(1);
    assert!(desk.read("a.html").contains("(illegal):</b> piece 1 has finished"));
    step_through(&desk, &["a.html".into()], "6");
}
