//! Who is found in a download, and with which programs. Nothing is run.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use super::*;
use crate::commands::check::class::checks;

const RIGHT: &str = "board = [[13, 16, 19], [22, 24], [28, 27, 26], [25, 30, 35, 40]]";
const BEGUN: &str = "dice = input().split()";
const BARE: &str = "print(sum(map(int, input().split())))";
const OTHER: &str = "n = int(input())\ndays = [input() for _ in range(n)]";
const MAIN: &str = "public class Main { Board board; static void main(String[] a) {} }";
const BOARD: &str = "class Board { int[] a = {13, 16, 19, 22, 24, 25, 40}; }";

/// Each file is a minute newer than the one before it.
fn class(files: &[(&str, &str)]) -> (Vec<Student>, Skipped) {
    let folder = tempfile::tempdir().unwrap();
    let mut time = SystemTime::UNIX_EPOCH;
    for (name, text) in files {
        let path = folder.path().join(name);
        time += Duration::from_secs(60);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        File::options().write(true).open(path).unwrap().set_modified(time).unwrap();
    }
    let mut download = Download::of(&[folder.path().into()], None).ok().unwrap();
    of(&mut download, Language::En)
}

/// Each student, with their programs: `<` before a later one, `=` before one that may be as late,
/// and `?` after one that does not count. A `+` stands for each file that is joined to a program.
#[track_caller]
fn assert_rows(files: &[(&str, &str)], expected: &[&str]) {
    let mut rows = Vec::new();
    for student in class(files).0 {
        let mut row = format!("{}:", student.name);
        let mut before = None;
        for version in student.versions {
            let source = version.read.unwrap().0;
            if before.is_some() {
                row += if before == version.rank { " =" } else { " <" };
            }
            row += &format!(" {}{}", source.name, "+".repeat(source.joined.len()));
            row += if version.rank.is_none() { "?" } else { "" };
            before = version.rank;
        }
        rows.push(row);
    }
    assert_eq!(rows, expected);
}

#[test]
fn a_folder_is_a_student_only_if_that_is_plain() {
    for (paths, expected) in [
        ("kim.py kim_v2.py kim.pdf lee.hwp input.txt", &["kim: kim.py < kim_v2.py", "lee:"][..]),
        (
            "kim/v1.py kim/v2.py lee/src/a.py park/a.md",
            &["kim: v1.py < v2.py", "lee: a.py", "park:"],
        ),
        (
            "1/kim.py 1/lee.py 2/choi.py 2/oh.py",
            &["1/kim: kim.py", "1/lee: lee.py", "2/choi: choi.py", "2/oh: oh.py"],
        ),
        ("kim/a.py kim/b.py lee/a.py park/a.py", &["kim: a.py < b.py", "lee: a.py", "park: a.py"]),
        ("hw-kim/.git hw-kim/a.py hw-kim/b.py hw-lee/.git", &["hw-kim: a.py < b.py", "hw-lee:"]),
        ("kim/Yut/Yut.slnx kim/Yut/a.py kim/Yut/b.py lee.py", &["kim: a.py < b.py", "lee: lee.py"]),
        (".git kim.py lee.py", &["kim: kim.py", "lee: lee.py"]),
    ] {
        assert_rows(&Vec::from_iter(paths.split(' ').map(|path| (path, RIGHT))), expected);
    }
}

#[test]
fn programs_for_other_problems_are_skipped() {
    let camp = [
        ("kim/17825_윷놀이.py", RIGHT),
        ("kim/14501_퇴사.py", OTHER),
        ("kim/1000.py", BARE),
        ("kim/토마토.py", OTHER),
        ("kim/2480.py", BEGUN),
        ("lee/week1/17825.py", RIGHT),
        ("lee/week2/14501.py", OTHER),
        ("oh/17825/.project", ""),
        ("oh/17825/main.py", BARE),
        ("oh/14501/.project", ""),
        ("oh/14501/main.py", BARE),
        ("park/14501.py", OTHER),
    ];
    assert_rows(&camp, &["kim: 2480.py? 17825_윷놀이.py", "lee: 17825.py", "oh: main.py", "park:"]);
    assert_eq!(class(&camp).1.other_problems.len(), 6);
    assert_rows(&camp[..2], &["17825_윷놀이: 17825_윷놀이.py"]);
    assert_rows(
        &[("17825/kim.py", RIGHT), ("17825/lee.py", BARE), ("14501/kim.py", OTHER)],
        &["kim: kim.py", "lee: lee.py"],
    );
    assert_rows(
        &[("17825_kim.py", RIGHT), ("14501_kim.py", OTHER), ("14501_lee.py", OTHER)],
        &["14501_lee:", "17825_kim: 17825_kim.py"],
    );
}

#[test]
fn a_poor_attempt_is_never_skipped() {
    for poor in ["", BARE, BEGUN, OTHER] {
        assert_rows(&[("kim.py", RIGHT), ("lee.py", poor)], &["kim: kim.py", "lee: lee.py"]);
        assert_rows(&[("kim.py", RIGHT), ("kim_v2.py", poor)], &["kim: kim.py < kim_v2.py"]);
        assert_rows(
            &[("20315_kim.py", RIGHT), ("20316_lee.py", poor)],
            &["20315_kim: 20315_kim.py", "20316_lee: 20316_lee.py"],
        );
        assert_rows(
            &[("kim/17825.py", RIGHT), ("kim/Main.py", poor), ("lee/Main.py", poor)],
            &["kim: Main.py? 17825.py", "lee: Main.py"],
        );
        assert_rows(
            &[("1/kim.py", RIGHT), ("1/lee.py", poor), ("oh.py", RIGHT)],
            &["1/kim: kim.py", "1/lee: lee.py", "oh: oh.py"],
        );
    }
    assert_rows(
        &[("kim/17825.py", RIGHT), ("lee/1231.py", BARE)],
        &["kim: 17825.py", "lee: 1231.py"],
    );
    assert_rows(
        &[("yut.py", RIGHT), ("20316_lee.py", BARE)],
        &["20316_lee: 20316_lee.py", "yut: yut.py"],
    );
    assert_rows(
        &[("kim/14501.py", OTHER), ("kim/Main.java", "class Main {"), ("lee/17825.py", RIGHT)],
        &["kim: Main.java", "lee: 17825.py"],
    );
}

#[test]
fn a_declaration_is_no_program() {
    let declaration = "module yut {}";
    assert_rows(
        &[
            ("kim/Main.java", MAIN),
            ("kim/module-info.java", declaration),
            ("lee/module-info.java", declaration),
        ],
        &["kim: Main.java", "lee:"],
    );
}

#[test]
fn a_name_alone_makes_no_two_programs_one_persons() {
    assert_rows(
        &[
            ("Main - 김민수.py", RIGHT),
            ("yut - 김민수.py", RIGHT),
            ("Main - 이수.py", RIGHT),
            ("Main - 이수(1).py", BARE),
            ("Main - 최한.java", MAIN),
            ("Board - 최한.java", BOARD),
        ],
        &[
            "김민수 (Main.py): Main.py",
            "김민수 (yut.py): yut.py",
            "이수 (Main.py): Main.py",
            "이수 (Main.py, 1): Main.py",
            "최한: Main.java+",
        ],
    );
}

#[test]
fn files_are_joined_only_if_their_owner_is_sure() {
    assert_rows(
        &[
            ("anon_Ab3dE_9001_Main.java", MAIN),
            ("anon_Zz9yX_9002_Board.java", BOARD),
            ("LATE_anon_Zz9yX_9003_Main.java", MAIN),
        ],
        &["anon_Ab3dE: Main.java", "anon_Zz9yX: Main.java+"],
    );
    assert_rows(
        &[("a_Main.java", MAIN), ("b_Board.java", BOARD)],
        &["a_Main: a_Main.java", "b_Board: b_Board.java"],
    );
    assert_rows(
        &[("Board.java", BOARD), ("kim.java", MAIN), ("lee.java", MAIN)],
        &["Board: Board.java", "kim: kim.java", "lee: lee.java"],
    );
    assert_rows(
        &[("kim.py", "import lee"), ("lee.py", RIGHT), ("oh.py", RIGHT)],
        &["kim: kim.py", "lee: lee.py", "oh: oh.py"],
    );
    assert_rows(&[("Main.java", MAIN), ("Board.java", BOARD)], &["Main: Main.java+"]);
    assert_rows(&[("main.py", "import game.board"), ("game/board.py", RIGHT)], &["main: main.py"]);
}

#[test]
fn a_course_sites_numbers_and_times_tell_no_versions() {
    assert_rows(
        &[
            ("kim_71_901_b.py", RIGHT),
            ("kim_71_902_a.py", RIGHT),
            ("lee_72_903_a_v2.py", RIGHT),
            ("lee_72_904_a_v1.py", RIGHT),
        ],
        &["kim: b.py = a.py", "lee: a_v1.py < a_v2.py"],
    );
    assert_rows(
        &[("Kim_4_assignsubmission_file/a.py", RIGHT), ("Kim_4_assignsubmission_file/b.py", RIGHT)],
        &["Kim: a.py = b.py"],
    );
}

#[test]
fn programs_are_the_same_only_with_all_that_they_load() {
    let (students, _) = class(&[
        ("kim/kim.py", "import board"),
        ("kim/board.py", RIGHT),
        ("lee/src/lee.py", "import board"),
        ("lee/src/board.py", RIGHT),
        ("lee/notes.md", ""),
        ("oh/kim.py", "import board"),
        ("oh/board.py", BEGUN),
    ]);
    assert_eq!(students.len(), 3);
    assert_eq!(checks::distinct(&students).len(), 2);
}
