use SourceLanguage::*;

use super::*;

fn assembled(language: SourceLanguage, texts: &[&str]) -> Option<Source> {
    let source = Source::new("program", language, texts[0]);
    let texts: Vec<_> = texts.iter().map(|&text| text.to_owned()).collect();
    Some(assemble(&source, &texts, PieceOrder::AsWritten)?.source)
}

#[track_caller]
fn assert_has_in_order(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        let Some((_, after)) = rest.split_once(part) else { panic!("no {part:?} in:\n{rest}") };
        rest = after;
    }
}

#[test]
fn a_copy_is_adapted_to_its_harness() {
    for (language, text, expected) in [
        (C, "int a;\r\nint b;\rint c;\x1a", "int a;\nint b;\nint c;"),
        (Cpp, "int main() { exit(0); }", "int main() { exit(0); }"),
        (Java, "System.out.print(1); System.exit(0);", "System.out.print(1); YutSteering.exit(0);"),
        (Kotlin, "fun main() { val main = 1 }", "fun yut_main() { val main = 1 }"),
        (Rust, "fn main() {}", "fn yut_main() {}"),
        (JavaScript, "import fs from 'fs';", "const fs = require('fs');"),
        (JavaScript, "import * as fs from 'fs';", "const fs = require('fs');"),
        (JavaScript, "import { a, b as c } from 'fs';", "const { a, b: c } = require('fs');"),
        (Python, "from sys import exit\nexit()", "from sys import exit\nexit()"),
    ] {
        assert_eq!(instrumented_text(language, text, PieceOrder::AsWritten).unwrap(), expected);
    }
}

#[test]
fn only_the_piece_order_as_written_keeps_the_sorts() {
    let copy = |piece_order| instrumented_text(Python, "a.sort()", piece_order).unwrap();
    assert_eq!(copy(PieceOrder::AsWritten), "a.sort()");
    for piece_order in [PieceOrder::Unsorted, PieceOrder::MovedFirst, PieceOrder::MovedLast] {
        assert_eq!(copy(piece_order), "0 and a.sort()");
    }
}

#[test]
fn the_harness_starts_each_copy() {
    const NATIVE: &str = "#include <math.h>\n#define N 4\nint main() {}";
    const JAVA: &str = "import a.B; class Go { public static void main(String[] a) {} }";
    /// The language, the texts, the name of the source, and parts of it in their order.
    type Case = (SourceLanguage, &'static [&'static str], &'static str, &'static [&'static str]);
    #[rustfmt::skip]
    let cases: &[Case] = &[
        (C, &[NATIVE], "steered.c", &["<math.h>", "yut_enter", "#define N 4", "int main() {}"]),
        (Cpp, &[NATIVE], "steered.cpp", &["<math.h>", "yut_enter", "#define N 4"]),
        (C, &[NATIVE, NATIVE], "drafts.cpp", &["yut_enter", "namespace draft1", "case 1: draft1::main()"]),
        (Java, &[JAVA, JAVA], "Main.java", &["import a.B;", "class Main", "case 1: draft1.Go.main(arguments)"]),
        (Kotlin, &["fun main() {}"], "steered.kt", &["fun yut_main() {}", " yut_main()\n"]),
        (Kotlin, &["fun main(a: Array<String>) {}"], "steered.kt", &[" yut_main(arrayOf())\n"]),
        (Rust, &["fn main() {}"], "steered.rs", &["fn yut_main() {}", "fn main()", "|| yut_main ()"]),
        (JavaScript, &["a()", "b()"], "steered.cjs", &["main([\"a()\",\n\"b()\"]);"]),
        (Python, &["a()", "b()"], "steered.py", &["def main(", "main([\"a()\",\n\"b()\"])"]),
    ];
    for &(language, texts, name, parts) in cases {
        let source = assembled(language, texts).unwrap();
        assert_eq!(source.name, name);
        assert_has_in_order(&source.text, parts);
    }
}

#[test]
fn some_texts_cannot_be_put_together() {
    assert_eq!(assembled(Kotlin, &["fun main() {}"; 2]), None);
    assert_eq!(assembled(Rust, &["fn main() {}"; 2]), None);
    assert_eq!(assembled(Java, &["class WithoutMain {}"]), None);
    assert_eq!(assembled(C, &["#include <stdio.h>"]), None);
}

#[test]
fn a_text_without_an_outline_keeps_its_index() {
    let too_deep = "(".repeat(1000);
    let source = assembled(Python, &[&too_deep, "b()"]).unwrap();
    assert_has_in_order(&source.text, &["main([\"?\",\n\"b()\"])"]);
}

#[test]
fn a_literal_stays_on_one_line() {
    assert_eq!(literal("a\"\\\n\t\u{2028}윷"), r#""a\"\\\n\u0009\u2028윷""#);
}
