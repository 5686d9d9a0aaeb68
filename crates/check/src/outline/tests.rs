use SourceLanguage::*;

use super::*;

fn sketch(statement: Statement) -> String {
    let body = statement.children().map(sketch).filter(|inner| !inner.is_empty());
    match statement.form() {
        Form::Simple => statement.head().text().into(),
        form => format!("{form:?}[{}]", body.collect::<Vec<_>>().join("|")),
    }
}

/// The heads of the statements that call the function that they are in.
fn recursive(outline: &Outline) -> Vec<String> {
    let calls = outline.statements().filter(|one| one.is_simple() && one.recurses());
    calls.map(|one| one.head().text().into()).collect()
}

#[test]
fn statements_nest_as_in_each_language() {
    let c = "void f(int x) { for (;;) { if (x) continue; else if (y) { a = [1,\n2]; b; } else f(0); } c; }";
    let unended =
        "{\nwhile (x) {\nif (x) continue\nelse if (y) {\na = [1,\n2]\nb\n} else f(0)\n}\nc\n}";
    for language in SourceLanguage::ALL {
        let text = match language {
            C | Cpp | Java => c.into(),
            Kotlin => format!("fun f(x: Int) {unended}"),
            JavaScript => format!("f = (x) => {unended}"),
            Rust => "fn f(x: u8) { loop { if x { continue } else if y { a = [1,\n2]; b } else { f(0) } } c }".into(),
            Python => "def f(x):\n for i in x:\n  if {1: 2}: continue\n  elif y:\n   a = [1,\n2]; b\n  else:\n   f(0)\n c".into(),
        };
        let outline = Outline::new(language, &text).unwrap();
        let expected = "Other[Function[Loop[If[continue]|If[a = [1,\n2]|b]|Else[f(0)]]|c]]";
        assert_eq!(sketch(outline.root()), expected, "{language:?}");
        assert_eq!(recursive(&outline), ["f(0)"], "{language:?}");
        let function = outline.statements().next().unwrap();
        assert_eq!(function.variables()[0].text(), "x", "{language:?}");
    }
}

#[test]
fn a_lambda_is_a_function_with_the_name_of_its_variable() {
    for (text, call) in [
        ("function<void(int)> dfs = [&](int t) { dfs(t + 1); };", "dfs(t + 1)"),
        ("auto dfs = [&](auto &&self, int t) -> void { self(self, t); };", "self(self, t)"),
    ] {
        let text = format!("int main() {{ {text} dfs(0); }}");
        let outline = Outline::new(Cpp, &text).unwrap();
        assert_eq!(recursive(&outline), [call]);
        let lambda = outline.statements().nth(1).unwrap();
        assert_eq!(lambda.variables().last().unwrap().text(), "t");
    }
}

#[test]
fn the_body_of_a_callback_is_read() {
    for (language, text, expected) in [
        (
            JavaScript,
            "rl.on('line', (l) => { a = l }).on('close', function () { for (;;) b() })\nc()",
            "Other[Other[Function[a = l]|Function[Loop[b()]]]|c()]",
        ),
        (
            Java,
            "new Thread(null, () -> { a(); }, 1).start(); b();",
            "Other[Other[Function[a()]]|b()]",
        ),
        (Cpp, "f({1, 2}, g({3}));", "Other[f({1, 2}, g({3}))]"),
    ] {
        assert_eq!(sketch(Outline::new(language, text).unwrap().root()), expected);
    }
    let text = "function dfs(t) { all.forEach((i) => { dfs(t + 1); }); }";
    assert_eq!(recursive(&Outline::new(JavaScript, text).unwrap()), ["dfs(t + 1)"]);
}

#[test]
fn a_program_that_nests_too_deeply_has_no_outline() {
    for text in ["{".repeat(3000), "if (a) ".repeat(1500), "(".repeat(3000)] {
        assert!(Outline::new(C, &text).is_none());
    }
}

#[test]
fn a_loop_macro_may_be_defined_on_the_first_line() {
    let text = "#define FOR(i) for (int i = 0; i < 4; i++)\nvoid f() { FOR(i) go(i); }";
    let outline = Outline::new(Cpp, text).unwrap();
    let loops: Vec<_> = outline.statements().filter(|one| one.is_loop()).collect();
    assert_eq!(loops.iter().map(|one| one.head().text()).collect::<Vec<_>>(), ["FOR(i)"]);
}

#[test]
fn a_do_without_braces_ends_at_its_own_statement() {
    let text = "void f() { do i++; while (i < 2); int l[]{1, 2}; }";
    let outline = Outline::new(Cpp, text).unwrap();
    let first = outline.statements().find(|one| one.is_loop()).unwrap();
    assert_eq!(first.whole().text(), "do i++;");
}

#[test]
fn a_comma_within_a_type_does_not_end_a_parameter() {
    for (language, text) in [
        (Cpp, "void f(int turn, vector<pair<int, int>> at, array<int, 4> &h) { g(); }"),
        (Java, "class A { void f(int turn, Map<Integer, Horse> at, int[] h) { g(); } }"),
    ] {
        let outline = Outline::new(language, text).unwrap();
        let function = outline.statements().find(|one| one.is_function()).unwrap();
        let names: Vec<_> = function.variables().iter().map(|name| name.text()).collect();
        assert_eq!(names, ["turn", "at", "h"]);
    }
}

#[test]
fn a_label_may_be_called_loop_and_a_macro_may_count_the_orders() {
    let first_loop = |outline: &Outline| {
        let found = outline.statements().find(|one| one.is_loop()).unwrap();
        found.long_counter().map(|counter| counter.text().to_owned())
    };
    for (language, text) in [
        (Java, "class A { void f() { loop: for (int n = 0; n < 1 << 20; n++) g(n); } }"),
        (Cpp, "#define REP(i, n) for (int i = 0; i < n; i++)\nvoid f() { REP(n, 1 << 20) g(n); }"),
    ] {
        assert_eq!(first_loop(&Outline::new(language, text).unwrap()).as_deref(), Some("n"));
    }
}
