use super::*;
use crate::rewrite::spliced;
use crate::source::SourceLanguage::*;

/// The text with its notes. A note is written as its kind's letter, and spaces are left out.
fn noted(language: SourceLanguage, text: &str) -> String {
    let outline = Outline::new(language, text).unwrap();
    let points = Points::of(&outline, &[]).unwrap();
    let Additions { before, closers, openers, after } = &points.additions;
    let mut text = spliced(text, [before, closers, openers, after].into_iter().flatten()).unwrap();
    for (index, point) in points.all.iter().enumerate() {
        let letter = match point.kind {
            Kind::Calls => "C",
            Kind::Returns => "B",
            Kind::Jumps => "J",
            Kind::Enters => "E",
            Kind::Reads => "R",
            Kind::Writes => "W",
            Kind::Tests => "T",
            Kind::FallsOut => "F",
        };
        text = text.replace(&format!("{}({index}, ", points.note), &format!("{letter}("));
    }
    text.replace(' ', "")
}

#[test]
fn operands_are_noted_in_place_and_targets_afterwards() {
    for (language, text, expected) in [
        (Python, "at[p] = to = 1", "R((at))[R((p))]=to=1;W(at[p])"),
        (Python, "n = 1\nif n: go(n)", "n=1;W(n)\nifT(notnot(R((n)))):go(R((n)))"),
        (JavaScript, "let [a, b] = c", "let[a,b]=c;W(a);W(b);"),
        (Java, "void f(P p) { p.at++; }", "voidf(Pp){E(0);W(p);R((p)).at++;W(p.at);}"),
        (C, "void f(P p) { p.at++; }", "voidf(Pp){E(0);W(p);p.at++;W(p.at);}"),
    ] {
        assert_eq!(noted(language, text), expected, "{text}");
    }
}

#[test]
fn a_gain_without_a_name_is_noted_beside_the_recursion() {
    let text = "def f(at):\n return at % 100 + f(at)\n";
    assert!(noted(Python, text).contains("R((R((at))%100))+"), "{}", noted(Python, text));
}

#[test]
fn a_body_without_braces_gets_them() {
    let text = "void f() { while (1) if (2 > 1) break; }";
    assert_eq!(noted(C, text), "voidf(){E(0);while(1){E(0);if(T(!!(2>1))){J(0);break;}}}");
}

#[test]
fn a_function_of_cpp_that_owes_a_value_notes_its_end() {
    assert_eq!(noted(Cpp, "int f() { g(); }"), "intf(){E(0);g();F(0);}");
    for text in ["void f() { g(); }", "int main() { g(); }"] {
        assert!(!noted(Cpp, text).contains("F(0)"), "{text}");
    }
}

#[test]
fn nothing_is_noted_where_no_call_may_stand() {
    for (language, text) in [
        (Cpp, "int n = 4, at[4]; struct P { int at = n; }; using T = int;"),
        (Java, "class P { int n = 4; P() { this(n); } }"),
        (Python, "import sys\n@cache\nclass P:\n    n = 4\n"),
    ] {
        assert_eq!(noted(language, text), text.replace(' ', ""));
    }
}

#[test]
fn a_language_without_notes_has_no_points() {
    assert!(Points::of(&Outline::new(Rust, "fn main() {}").unwrap(), &[]).is_none());
}
