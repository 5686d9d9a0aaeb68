//! `yut check` on a class as a course site delivers it.

use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::write::SimpleFileOptions;

use crate::{Desk, Ran, program};

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn replaced(mut bytes: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    while let Some(at) = bytes.windows(old.len()).position(|window| window == old) {
        bytes[at..][..old.len()].copy_from_slice(new);
    }
    bytes
}

fn rows(ran: Ran, keys: &[&str]) -> Value {
    let rows = ran.exits(1);
    let rows = rows.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    rows.map(|row| keys.iter().map(|key| row[key].clone()).collect::<Value>()).collect()
}

#[test]
fn every_student_of_a_zip_has_a_row_under_their_own_name() {
    let inner = zip(&[("Yut/src/main.rs", b"oops"), ("__MACOSX/Yut/._main.rs", b"")]);
    let moodle = zip(&[
        ("######_11_assignsubmission_file/a.RS", b"oops"),
        ("\u{1107}\u{1161}\u{11a8}_12_assignsubmission_file/과제.zip", &inner),
        ("Lee_13_assignsubmission_file/report.hwp", b""),
        ("Lee_14_assignsubmission_file/broken.zip", b"PK"),
        ("Roe_15_assignsubmission_file/../../../escaped.rs", b"oops"),
    ]);
    let desk = Desk::new().with(
        "in/moodle.zip",
        replaced(moodle, b"######", &encoding_rs::EUC_KR.encode("김민수").0),
    );
    let ran = desk.yut("check in/moodle.zip --json --csv class.csv");
    assert!(ran.stderr.contains("report.hwp") && ran.stderr.contains("__MACOSX"), "{}", ran.stderr);
    let expected = json!([
        ["Lee (13)", "unknown"],
        ["Lee (14)", "unknown"],
        ["Roe", "compile-error"],
        ["김민수", "compile-error"],
        ["박", "compile-error"]
    ]);
    assert_eq!(rows(ran, &["student", "verdict"]), expected);
    let sheet = desk.read("class.csv");
    assert!(
        sheet.contains("only: report.hwp") && sheet.contains("cannot unpack broken.zip"),
        "{sheet}"
    );
    assert_eq!([desk.list("."), desk.list("in")].concat(), ["class.csv", "in", "moodle.zip"]);
}

#[test]
fn a_zip_that_is_too_large_or_damaged_is_refused() {
    let size = |bytes: u32| bytes.to_le_bytes();
    let large = replaced(zip(&[("a.zip", &[0; 70_001])]), &size(70_001), &size(2_000_000_000));
    let desk = Desk::new().with("large.zip", large).with("bad.zip", "text");
    desk.yut("check large.zip").is_refused(&["large.zip", "1024 MiB"]);
    desk.yut("check bad.zip").is_refused(&["cannot unpack bad.zip"]);
}

#[test]
fn a_name_stays_text_and_inside_the_folder_of_pages() {
    let names = [
        "<b>=a#?_1_assignsubmission_file/a.c",
        "..._2_assignsubmission_file/a.c",
        "CON_3_assignsubmission_file/a.c",
        "con_4_assignsubmission_file/a.c",
    ];
    let desk = Desk::new().with("class.zip", zip(&names.map(|name| (name, &b"\0"[..]))));
    desk.yut("check class.zip --reports out/pages --html class.html").exits(1);
    assert_eq!(desk.list("out/pages"), ["_....html", "_CON.html", "_b_=a#_.html", "_con (2).html"]);
    let page = desk.read("class.html");
    assert!(page.contains(r#"<a href="out/pages/_b_%3Da%23_.html">&lt;b&gt;=a#?</a>"#), "{page}");
}

#[test]
#[ignore = "needs Python"]
fn the_latest_version_counts_and_each_page_is_one_students() {
    let wrong = program("bugs/break.py");
    let cells =
        json!({ "cells": [{ "cell_type": "code", "source": wrong.replace("horses", "pawns") }] });
    let desk = Desk::new()
        .with("c/kim_71_999_yut_v2.txt", wrong.replace("break", "continue"))
        .with("c/kim_71_1000_yut_v1.PY", &wrong)
        .with("c/lee_LATE_72_1001_yut.ipynb", cells.to_string())
        .with("c/park_73_text.html", "");
    let ran =
        desk.yut("check c --json --runs 4 --time 400 --hint 2 --reports c/out --html class.html");
    let expected = json!([
        ["kim", false, "wrong-answer"],
        ["kim", true, "passed"],
        ["lee", true, "wrong-answer"],
        ["park", true, "unknown"]
    ]);
    assert_eq!(rows(ran, &["student", "latest", "verdict"]), expected);
    let [class, kim, lee] =
        ["class.html", "c/out/kim.html", "c/out/lee.html"].map(|name| desk.read(name));
    assert!(kim.contains("Fixed: loses the best play") && !kim.contains("lee_"));
    assert!(
        lee.contains("does not try the other pieces")
            && !lee.contains("pawns")
            && !lee.contains("kim_")
    );
    let place = |words| class.find(words).unwrap_or_else(|| panic!("no {words}"));
    assert!(
        place("What to teach") < place("[cuts-off]: 1 student")
            && place("[cuts-off]: 1 student") < place("pawns")
    );
}

#[test]
#[ignore = "needs Java and g++"]
fn a_project_is_one_program() {
    let java = "package boj;\nimport game.Core;\npublic class Main { public static void main(String[] a) { System.out.println(Core.solve(new java.util.Scanner(System.in))); } }";
    let core = format!(
        "package game;\n{}",
        program("cores/Core.java").replace("class Core", "public class Core")
    );
    let cpp = format!(
        "#include \"pch.h\"\n{}\nint main() {{ READ printf(\"%d\", solve(0)); }}",
        program("cores/core.c")
    );
    let desk = Desk::new()
        .with("s/kim/.project", "")
        .with("s/kim/src/boj/Main.java", java)
        .with("s/kim/src/game/Core.java", core.replace("26, 25, 30", "26, 15, 30"))
        .with("s/kim/src/module-info.java", "module yut {}")
        .with("s/lee/Yut.slnx", "")
        .with("s/lee/Yut/pch.h", "#pragma once")
        .with("s/lee/Yut/pch.cpp", "#include \"pch.h\"")
        .with("s/lee/Yut/소스.cpp", cpp);
    let ran = desk.yut("check s --json --runs 4 --time 400 --no-lines --html class.html");
    let typo = json!([{ "id": "wrong-score", "square": "inner-25", "score": 15 }]);
    assert_eq!(
        rows(ran, &["student", "verdict", "mistakes"]),
        json!([["kim", "wrong-answer", typo], ["lee", "passed", []]])
    );
    let page = desk.read("class.html");
    assert!(
        page[..page.find("<table").unwrap()].contains("should be 25"),
        "the cause has no picture"
    );
}
