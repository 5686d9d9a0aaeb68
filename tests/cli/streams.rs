//! Pipes, full disks, colours and locales.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::{Desk, Ran, YUT};

#[test]
fn each_game_is_answered_before_the_next_is_written() {
    let mut child = Command::new(YUT).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (game, answer) in [("5 1 2 3 4 5 5 3 2 4\n", "214"), ("1111111111\r", "133")] {
        child.stdin.as_ref().unwrap().write_all(game.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for command in ["solve 1111111111", "board", "completions bash", "--help"] {
        let (_, writer) = std::io::pipe().unwrap();
        let output = Command::new(YUT).args(command.split(' ')).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{command}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for command in ["solve 1111111111", "board", "explain 1111111111 --json"] {
        let script = format!("\"$0\" {command} > /dev/full");
        Ran::from(Desk::new().command("sh").args(["-c", &script, YUT]))
            .is_refused(&["no space left"]);
    }
}

#[test]
fn colour_follows_the_environment() {
    let is_coloured = |settings: &[&str]| {
        let settings = settings.iter().map(|name| (name, "1"));
        Ran::from(Desk::new().command(YUT).arg("board").envs(settings)).exits(0).contains('\x1b')
    };
    assert_eq!(
        [&[][..], &["CLICOLOR_FORCE"], &["CLICOLOR_FORCE", "NO_COLOR"]].map(is_coloured),
        [false, true, false]
    );
}

#[test]
#[cfg(target_os = "linux")]
fn the_language_follows_the_locale() {
    Ran::from(Desk::new().command(YUT).env("LC_ALL", "ko_KR.UTF-8"))
        .is_refused(&["주사위 눈이 없습니다"]);
    Ran::from(Desk::new().command(YUT).env("LC_ALL", "ko_KR.UTF-8").args(["--lang", "en"]))
        .is_refused(&["no rolls"]);
}
