//! Rolls as people bring them.

use crate::{Desk, Ran, YUT, yut};

const GAME: &str = "1 2 3 4 1 2 3 4 1 2";

fn judge(input: impl Into<Vec<u8>>) -> Ran {
    Ran::from(Desk::new().command(YUT).write_stdin(input))
}

#[test]
fn every_form_of_a_game_gives_its_answer() {
    let gaps = [
        "\n",
        "\r\n",
        "\r",
        ",",
        ";",
        "\t",
        ", ",
        "",
        "\u{a0}",
        "\u{3000}",
        "\u{200b}",
        " \u{200b}",
    ];
    let mut forms = Vec::from(gaps.map(|gap| GAME.replace(' ', gap)));
    for (before, after) in [
        ("\n\n \t", " \t\r\n\r\n"),
        ("[", "]"),
        ("{", "}"),
        ("(", ")"),
        ("```text\n", "\n```\n"),
        ("", ",,,\n,,,"),
        ("\u{feff}", "\r\n\x1a"),
        ("# 반례 1\n// 2 3\n", " # 190"),
        ("", " // 정답"),
        ("예제 입력 1\n", ""),
        ("roll1,roll2,roll3,roll4,roll5,roll6,roll7,roll8,roll9,roll10\n", ""),
    ] {
        forms.push(format!("{before}{GAME}{after}"));
    }
    forms.push(format!("\"{}\"", GAME.replace(' ', "\",\"")));
    forms.extend(["1 2 3 4 1\n2 3 4 1 2".into(), "１ ２ ３ ４ １ ２ ３ ４ １ ２".into()]);
    for form in forms {
        assert_eq!(judge(form.clone()).exits(0), "190\n", "{form:?}");
        assert_eq!(
            Ran::from(Desk::new().command(YUT).args(["solve", &form])).exits(0),
            "190\n",
            "{form:?}"
        );
    }
}

#[test]
fn encodings_of_windows_are_read() {
    let text = format!("예제 입력 1\r\n{GAME} # 똠방각하\r\n");
    let utf16 = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
    let cp949 = encoding_rs::EUC_KR.encode(&text).0.into();
    for bytes in [
        cp949,
        utf16().flat_map(u16::to_le_bytes).collect(),
        utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>(),
    ] {
        let ran = Desk::new().with("rolls.txt", bytes).yut("solve --input rolls.txt");
        assert!(ran.stderr.contains("skipped the title \"예제 입력 1\""), "{}", ran.stderr);
        assert_eq!(ran.exits(0), "190\n");
    }
}

#[test]
fn bad_rolls_are_refused_with_their_place() {
    for (input, words) in [
        ("", &["no rolls were given"][..]),
        ("예제 입력 1\n", &["no rolls were given"]),
        ("1 2 3 4 1 2 3 4 1\n", &["line 1", "9 rolls", "10 rolls"]),
        ("\n1 2 3 4 1 2 3 4 1 2 3", &["line 2", "11 rolls"]),
        ("1 2 3 4 1 2 3 4 1\n1 2 3 4 1 2 3 4 1 2", &["line 1", "9 rolls"]),
        ("#REF!,2,3,4,1,2,3,4,1,2\n1111111111", &["line 1", "roll 1 is \"#REF!\""]),
        ("l234l234l2\n1111111111", &["line 1", "l234l234l2"]),
        ("l 2 3 4 1 2 3 4 1 2", &["line 1", "roll 1 is \"l\"", "1 to 5"]),
        ("1 2 3 4 1 2 3 4 1 2 190", &["11 numbers", "may be an answer"]),
        ("\x7fELF\x02\x01\0\0", &["binary"]),
        (&"1 ".repeat(40_000), &["line 1", "64 KiB"]),
    ] {
        judge(input).is_refused(words);
    }
    for bad in ["0", "6", "-1", "2.5", "#N/A", "99999999999999999999", "x"] {
        let (game, problem) = (
            format!("1 2 {bad} 4 1 2 3 4 1 2"),
            format!("roll 3 is \"{bad}\", but rolls are 1 to 5"),
        );
        judge(&*game).is_refused(&["line 1", &problem]);
        yut(&format!("solve {game}")).is_refused(&[&problem]);
    }
}

#[test]
fn a_batch_stops_at_its_bad_line() {
    let ran = judge(format!("{GAME}\n1111111111\n1 2 3 4 1 2 3 4 1 6\n{GAME}\n"));
    ran.is_refused(&["line 3"]);
    assert_eq!(ran.stdout, "190\n133\n");
}

#[test]
fn arguments_may_hold_several_games_but_no_file() {
    for method in ["auto", "enumerate", "backtrack", "bound", "dp"] {
        assert_eq!(
            yut(&format!("solve 1234123412 5555555555 --method {method}")).exits(0),
            "190\n130\n"
        );
    }
    Desk::new().with("games.txt", GAME).yut("solve games.txt").is_refused(&["--input"]);
    yut("solve --input games.txt").is_refused(&["games.txt", "no such file"]);
    yut("explain 1234123412 5555555555").is_refused(&["more than one game"]);
}
