use yut_diagnose::Mistake;

use super::*;
use crate::locate::hints::Lean;
use crate::outline::tokens::{TokenKind, tokens};
use crate::rewrite::spliced;
use crate::source::SourceLanguage;
use SourceLanguage::*;

const NEXT_ARRAY: &str = include_str!("../../../../../tests/programs/bugs/blue_extra_step.cpp");
const BREAK: &str = include_str!("../../../../../tests/programs/bugs/break.py");

/// The edited programs, likeliest first, each with its rule.
fn by_rule(language: SourceLanguage, text: &str, hints: &Hints) -> Vec<(&'static str, String)> {
    let outline = Outline::new(language, text).unwrap();
    let edits = candidates(&outline, &Game::standard(), hints, &|| true);
    edits.iter().map(|edit| (edit.rule, spliced(text, &edit.splices).unwrap())).collect()
}

fn drafts(language: SourceLanguage, text: &str, hints: &Hints) -> Vec<String> {
    by_rule(language, text, hints).into_iter().map(|(_, draft)| draft).collect()
}

/// `«right¦wrong»` marks a slip, which this rule must mend in one of the first few drafts.
#[track_caller]
fn assert_mends(rule: &str, language: SourceLanguage, marked: &str) {
    let [before, right, wrong, after] = marked.split(['«', '¦', '»']).collect::<Vec<_>>()[..]
    else {
        panic!("one slip is marked");
    };
    let found = by_rule(language, &[before, wrong, after].concat(), &Hints::default());
    let first = &found[..found.len().min(6)];
    assert!(first.contains(&(rule, [before, right, after].concat())), "{marked}\n{first:#?}");
}

#[test]
fn only_a_whole_word_of_a_name_speaks_of_finish() {
    let is_test = |name: &str| {
        let text = format!("if ({name}[i]) f();");
        !FinishTest::all(&Outline::new(C, &text).unwrap()).is_empty()
    };
    assert!(["isEnd", "is_goal", "FINISHED", "isout", "도착함", "end2"].into_iter().all(is_test));
    assert!(!["route", "find", "findNext", "append", "friend", "router"].into_iter().any(is_test));
}

#[test]
fn a_rank_gives_its_reasons() {
    use rank::Reason::*;
    let hints = Hints { lean: Some(Lean::TooLow), traced_lines: vec![20], ..Hints::default() };
    let outline = Outline::new(Python, BREAK).unwrap();
    let first = candidates(&outline, &Game::standard(), &hints, &|| true).remove(0);
    assert_eq!((first.rule, first.rank.points()), ("change-jump", 17));
    assert_eq!(
        first.rank,
        Rank { odds: Odds::Typical, reasons: vec![RightDirection, AtTracedLine] }
    );
}

#[test]
fn state_is_put_back_in_the_programs_own_terms() {
    let python =
        |body: &str| format!("def f(t, s):\n\tfor i in a:\n\t\t{}\n", body.replace('|', "\n\t\t"));
    for (rule, body) in [
        ("undo-move", "x = h[i]|h[i] = y|f(t, s)«|h[i] = x¦»"),
        ("undo-move", "s += p|f(t, s)«|s -= p¦»"),
        ("undo-move", "q.append(i)  # kept|f(t, s)  # too«|q.pop()¦»"),
        ("undo-move", "«v[x] = False|¦»v[y] = True|f(t, s)|v[y] = False|v[x] = True"),
        ("move-statement", "h[i] = y|f(t, s)|«v[h[i]] = 0|h[i] = x¦h[i] = x|v[h[i]] = 0»"),
        ("copy-list", "n = h«[:]¦»|n[i] = y|f(t, n)"),
        ("copy-list", "n = «[row[:] for row in h]¦h.copy()»|n[i][0] = y|f(t, n)"),
    ] {
        assert_mends(rule, Python, &python(body));
    }
    assert_mends("undo-move", C, "void f() { v[x] = 0; v[y] = 1; f(); v[y] = 0;« v[x] = 1;¦» }");
    assert_mends("remove-side-effect", C, "void f(int s) { f(s «+¦+=» p); }");
    assert_mends("toggle-reference", Cpp, "void f(vector<int>« ¦ &»h) { h[0] = y; f(h); }");
    assert_mends(
        "copy-list",
        Java,
        "class A { void f(int[] h) { int[] n = h«.clone()¦»; n[i] = y; f(n); } }",
    );
}

#[test]
fn an_old_value_is_saved_in_a_variable_that_java_8_can_declare() {
    let saves = |language, text: &str| -> Vec<_> {
        let drafts = drafts(language, text, &Hints::default());
        drafts.into_iter().filter(|draft| draft.contains("old_h")).collect()
    };
    let java = |field: &str| format!("class A {{ {field} void f() {{ h[i] = y; f(); }} }}");
    let mended = |text: &str, declaration: &str| {
        let body = format!("{declaration} old_h = h[i]; h[i] = y; f(); h[i] = old_h;");
        text.replace("h[i] = y; f();", &body)
    };
    for (field, element) in [("int[] h;", "int"), ("Node h[];", "Node"), ("int[][] h;", "int[]")] {
        assert_eq!(saves(Java, &java(field)), [mended(&java(field), element)]);
    }
    assert_eq!(saves(Java, &java("")), [""; 0]);

    let kotlin = saves(Kotlin, "fun f() {\n  h[i] = y\n  f()\n}");
    assert_eq!(kotlin, ["fun f() {\n  var old_h = h[i]\n  h[i] = y\n  f()\n  h[i] = old_h\n}"]);
}

#[test]
fn a_finished_piece_gets_the_test_that_the_program_has_for_finish() {
    let search = |read: &str, guard: &str, test: &str| {
        format!(
            "void f() {{\n  for (int i : all) {{\n    {read}\n«    if ({guard}) continue;\n¦»    \
             to = go(at);\n    if ({test} && on(to)) continue;\n    h[i] = to;\n    f();\n    \
             h[i] = at;\n  }}\n}}"
        )
    };
    for (guard, test) in [
        ("at == GOAL", "to != GOAL"),
        ("at > 40", "to <= 40"),
        ("at->isEnd", "!to->isEnd"),
        ("at >= road.size()", "to < road.size()"),
    ] {
        assert_mends("guard-finished-piece", Cpp, &search("auto at = h[i];", guard, test));
    }
}

#[test]
fn steps_masks_and_jumps_are_mended() {
    assert_mends(
        "count-turning-step",
        Cpp,
        &NEXT_ARRAY.replace("x = blue[x];", "x = blue[x];« d--;¦»"),
    );
    assert_mends(
        "widen-mask",
        Java,
        "class A { long f() { return m & («1L << a) | (1L¦1 << a) | (1» << b); } }",
    );
    assert_mends("change-jump", Python, &BREAK.replace("break", "«continue¦break»"));
    assert_mends(
        "change-jump",
        C,
        "int f() { for (;;) { if (a) { s = 0; break; } if (b) «{ s = 0; break; }¦continue;» } }",
    );
}

#[test]
fn tables_are_compared_with_the_board() {
    for route in
        ["22, 24, 25, 30, «35¦36», 40", "28, «27, 26¦26, 27», 25", "19, 25«, 30¦», 35, 40, 0"]
    {
        assert_mends("mend-route", Python, &format!("road = [{route}]"));
    }
    assert_mends("mend-move-table", Cpp, &NEXT_ARRAY.replace("28,29,24,31", "28,29,«24¦30»,31"));
}

#[test]
fn the_diagnosis_puts_its_literal_first() {
    let board = Game::standard().board().clone();
    let slip = Mistake::WrongScore { square: board.square("inner-27").unwrap(), score: 21 };
    let text = "if (a < 21) f(); n = node(28, node(21, node(26)));";
    let found = drafts(C, text, &Hints::of_mistakes(&[slip], &board));
    assert_eq!(found[0], text.replace("node(21", "node(27"));
}

#[test]
fn too_high_and_too_low_point_to_different_edits() {
    let text =
        "def f():\n for i in a:\n  if b: return\n  f()\ndef g():\n for i in a:\n  if b: continue\n";
    let first =
        |lean| drafts(Python, text, &Hints { lean: Some(lean), ..Hints::default() }).remove(0);
    assert_eq!(first(Lean::TooLow), text.replace("return", "continue"));
    assert_eq!(first(Lean::TooHigh), text.replace("continue", "return"));
}

#[test]
fn comments_strings_and_line_ends_are_left_alone() {
    let text =
        BREAK.replace("break", "print('a < 4 and True')  # break if 1 < 2").replace('\n', "\r\n");
    for draft in drafts(Python, &text, &Hints::default()) {
        assert_eq!(draft.matches('\n').count(), draft.matches("\r\n").count(), "{draft}");
        let strings =
            tokens(Python, &draft).into_iter().filter(|token| token.kind == TokenKind::Text);
        assert!(strings.into_iter().all(|string| string.text == "'a < 4 and True'"));
        assert!(!draft.contains('#') || draft.contains("# break if 1 < 2\r\n"));
    }
}

#[test]
fn a_statement_that_is_moved_keeps_its_comment() {
    let python = "def f():\n for i in a:  # 1\n  s += p  # 2\n  if v[y]: continue  # 3\n  \
                  h[i] = s  # 4\n  f()  # 5\n s -= p  # 6\n";
    let c = "void f() {\n for (;;) {\n  s += p; // 1\n  if (s) continue; f();\n }\n}";
    for (language, text, sign) in [(Python, python, "# "), (C, c, "// ")] {
        let mut moves = by_rule(language, text, &Hints::default());
        moves.retain(|(rule, _)| rule.starts_with("move-"));
        assert!(moves.len() > 1);
        for (_, draft) in moves {
            assert_eq!(draft.matches(sign).count(), text.matches(sign).count(), "{draft}");
            let has_line = |line: &str| draft.lines().any(|other| other.trim() == line.trim());
            assert!(language == C || text.lines().all(has_line), "{draft}");
        }
    }
}

#[test]
fn no_edit_compares_a_variable_with_itself() {
    let text = "function f(d, e, g) { if (d === e - 1) return; }";
    let found = drafts(JavaScript, text, &Hints::default());
    assert!(found.contains(&text.replace("e - 1", "g - 1")));
    assert!(!found.contains(&text.replace("e - 1", "d - 1")));
}

#[test]
fn a_damaged_program_has_edits_that_apply() {
    let mut random = fastrand::Rng::with_seed(0);
    for language in SourceLanguage::ALL.into_iter().cycle().take(70) {
        let mut text = if random.bool() { BREAK } else { NEXT_ARRAY }.to_owned();
        for _ in 0..12 {
            let start = random.usize(..text.len() - 8);
            let junk = ["", "{", "}", "(", ")", ":", ";", "\n", "else ", "#", "-", "if "];
            text.replace_range(start..start + random.usize(..8), random.choice(junk).unwrap());
        }
        assert!(drafts(language, &text, &Hints::default()).iter().all(|draft| *draft != text));
    }
}
