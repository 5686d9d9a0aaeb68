//! What people read, in both languages. `cargo insta review` shows a change.

use unicode_width::UnicodeWidthStr;

use crate::{Desk, project_text};

fn assert_transcript(name: &str, commands: &[&str]) {
    let desk = Desk::new().with_copy("examples/boards/tiny.toml");
    for language in ["en", "ko"] {
        let mut transcript = String::new();
        for command in commands {
            let ran = desk.yut(&format!("--lang {language} {command}"));
            assert_eq!(ran.stdout.lines().find(|line| line.width() > 80), None, "{command}");
            transcript +=
                &format!("$ yut {command}\n{}{}(exit {})\n\n", ran.stdout, ran.stderr, ran.code);
        }
        insta::assert_snapshot!(format!("{name}-{language}"), transcript);
    }
}

#[test]
fn plays() {
    assert_transcript(
        "plays",
        &[
            "board",
            "explain 5555555555",
            "replay 5123455324 --pieces 1,1,1,1,2,2,3,3,3,3",
            "replay 1111111111 --pieces 1,2",
            "board --board tiny.toml",
            "explain 21312 --board tiny.toml",
        ],
    );
}

#[test]
fn figures() {
    assert_transcript(
        "figures",
        &["stats", "mistakes", "why 5511111443 --got 192", "why 5511111443 --got 7"],
    );
}

#[test]
fn checks() {
    assert_transcript(
        "checks",
        &[
            "check -- ./search finished-moves",
            "check -- ./search typo",
            "check -- ./search greedy",
            "check -- ./search debug-lines",
            "check --runs 30 -- ./search",
        ],
    );
}

#[test]
fn usage() {
    assert_transcript(
        "usage",
        &[
            "--help",
            "check --help",
            "explian",
            "Main.java",
            "check python3 a.py",
            "solve --method fast",
            "why 1111111111",
            "check --runs 0 a.c",
        ],
    );
}

/// Renew it with the command below, run in `docs`.
#[test]
fn the_readme_picture_is_current() {
    let desk = Desk::new();
    desk.yut("explain 5123455324 --lang en --svg play.svg").exits(0);
    assert_eq!(desk.read("play.svg"), project_text("docs/play.svg"));
}

/// How many inputs an edit passes depends on the machine.
#[test]
#[ignore = "needs Python"]
fn the_readme_reports_are_current() {
    for readme in ["README.md", "README.ko.md"] {
        let text = project_text(readme);
        let examples: Vec<_> = text.split("```text\n$ yut ").skip(1).collect();
        assert_eq!(examples.len(), 2);
        for example in examples {
            let (command, shown) = example.split("```").next().unwrap().split_once('\n').unwrap();
            let file = command.split(' ').nth(1).unwrap();
            let folder = if file == "break.py" { "bugs" } else { "styles/seen/wrong" };
            let report = Desk::new()
                .with_copy(&format!("tests/programs/{folder}/{file}"))
                .yut(&format!("{command} --time 400"))
                .exits(1);
            let steady = |text: &str| {
                text.lines()
                    .filter(|line| !line.contains(" passed ") && !line.contains("통과"))
                    .collect::<Vec<_>>()
                    .join("\n")
            };
            assert_eq!(steady(shown), steady(&report));
        }
    }
}
