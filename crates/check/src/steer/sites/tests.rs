//! Small programs, the sites that are found in them, and the guards that they get.

use SourceLanguage::*;

use super::*;
use crate::rewrite::spliced;
use crate::source::SourceLanguage;

/// A program, and its sites in order. A site is given by the first three tokens at its offset,
/// after `chain` for a chain and before `counts` if it may count orders.
#[rustfmt::skip]
const SITES: &[(SourceLanguage, &str, &[&str])] = &[
    // product
    (Python, "all = product(range(4), repeat=10)", &["product counts"]),
    // for_loop
    (C, "void f() { for (i = 0; i < 4; i++) g(i); }", &["for (i"]),
    (C, "void f() { for (n = 0; n < 1 << 20; n++) g(n); }", &["for (n counts"]),
    (C, "void f() { for (;;) g(); while (a) g(); for (i = 0; a[i]; i++); }", &[]),
    (C, "#include <stdio.h>\n#define FOR(i) for (i = 0; i < 4; i++)\nvoid f() { FOR(p) g(p); }", &["FOR(p counts"]),
    (C, "#define FOR(i) \\\n for (i = 0; \\\n i < 4; i++)\nvoid f() { FOR(p) g(p); }", &["FOR(p counts"]),
    (C, "#define ALL \\\n for (i = 0; i < 4; i++) { \\\n g(i); }\nvoid f() { ALL }", &["for (i"]),
    (Cpp, "void go(int t) { for (int p = 0; p < 4; p++) go(t + 1); }", &["for (int", "chain void go("]),
    (Cpp, "constexpr int f() { for (int p = 0; p < 4; p++) g(p); }", &[]),
    (Java, "class A { void f() { for (Piece p : pieces) g(p); } }", &["for (Piece counts"]),
    (Kotlin, "fun f() { for (p in 0..3) g(p) }", &["for (p"]),
    (Kotlin, "fun f() { for (n in 0 until (1 shl 20)) g(n) }", &["for (n counts"]),
    (Rust, "fn f() { for p in 0..4 { g(p); } loop { g(0); } }", &["for p in"]),
    (JavaScript, "for (let n = 0; n < 1048576; n++) g(n);", &["for (let counts"]),
    // python_for
    (Python, "for p in range(4): g(p)", &["p in range"]),
    (Python, "for n in range(4 ** 10): g(n)", &["n in range counts"]),
    (Python, "for p in range(len(at)): g(p)", &["p in range"]),
    (Python, "def go(t):\n for p in at: go(t + 1)", &["p in at", "chain def go("]),
    (Python, "best = max(g(p) for p in at for q in to)", &["p in at", "q in to"]),
    (Python, "while todo: g()", &[]),
    // short_product
    (Python, "for a in range(2):\n for b in product(at, repeat=8): g(b)", &["product counts", "a in range", "chain for a in", "product(at", "b in product"]),
    // while_over_pieces
    (Java, "class A { void f() { while (++p < 4) g(p); while (--n > 0) g(n); } }", &["while (++"]),
    (C, "void go() { do { go(); p++; } while (p < N); }", &["do { go", "chain void go("]),
    (Python, "while p < 4:\n g(p)\n p = p + 1", &["while p <"]),
    (Python, "while p < 4:\n p = g(p)", &[]),
    // while_over_orders
    (C, "void f() { while (n < 1 << 20) { g(n); n++; } }", &["while (n counts"]),
    (C, "void f() { while (n < 1 << 20) { n++; g(n); } }", &[]),
    (C, "void f() { while (k) { g(); for (k = 9; ++at[k] == 4; k--) at[k] = 0; } }", &["while (k counts", "for (k"]),
    (Python, "while 1:\n g()\n while at[k] == 3: at[k] = 0; k -= 1\n at[k] += 1", &["while 1: counts"]),
    // for_each
    (JavaScript, "at.forEach((p) => { to.forEach(g); });", &["forEach((", "forEach(g"]),
    (JavaScript, "at.forEach(g, this);", &[]),
    (Java, "class A { void f() { at.forEach(p -> g(p)); } }", &[]),
    // four_calls
    (C, "void go(int p) { go(0); go(1); go(2); go(3); }", &["go(0", "chain void go("]),
    (C, "void go(int p) { go(0); go(1); go(2); }", &[]),
    (C, "void f() { g(0); g(1); g(2); g(3); }", &[]),
    (C, "void go() { if (a) go(); else go(); if (b) go(); else go(); { go(); go(); } { go(); go(); } }", &["if (a", "chain void go("]),
    (C, "#include <stdio.h>\n#define G(p) g(p)\nvoid f() { G(0); G(1); G(2); G(3); }", &["G(0"]),
    (Cpp, "void f() { while (a) { g(0); g(1); g(2); g(3); } }", &["g(0"]),
    (Java, "class A { void f() { q.add(a); q.add(b); q.add(c); q.add(d); } }", &["q.add"]),
    (Kotlin, "fun go(p: Int) { go(0); go(1); go(2); go(3) }", &["go(0", "chain fun go("]),
    (Rust, "fn f() { q.push(a); q.push(b); q.push(c); q.push(d); }", &["q.push"]),
    (JavaScript, "w = q.push(a); q.push(b); q.push(c); q.push(d);", &[]),
    (Python, "def go(p):\n return max(go(0), go(1), go(2), go(3))", &["return max(", "chain def go("]),
];

/// A program, and a part of its instrumented copy.
#[rustfmt::skip]
const GUARDS: &[(SourceLanguage, &str, &str)] = &[
    // for_loop
    (C, "for (i = 0; i < 4; i++) g(i);",
        "{ int yut_entry0 = yut_enter(1, 4194304); int yut_count0 = 0; for (i = 0; i < 4; i++) \
         { yut_count0 += 1; if (yut_skip(yut_entry0, yut_count0 - 1)) { continue; }  g(i); }}"),
    (Cpp, "for (long n = 0; n < all; n++) g(n);",
        "if (yut_next(yut_entry0, (int)(n)) < 0) break; n = yut_next(yut_entry0, (int)(n)) - 1; continue;"),
    (Cpp, "switch (a) { case B: for (int p : at) g(p); }", "case B: { int yut_entry21"),
    (Java, "next: for (int p : at) g(p);", "YutSteering.enter(7, 4194304); int yut_count6 = 0; next: for"),
    (Kotlin, "for (p in at) g(p)", "{ continue; }; if (true)  g(p) }}"),
    (JavaScript, "for (let n = 0; n < all; n++) g(n);", "n = _yut.next(yut_entry0, n) - 1;"),
    // python_for
    (Python, "for p in a if b else c: g(p)", "for p in  _yut.pick(5, 4194304, (a if b else c)):"),
    (Python, "[p for p in at if p]", "[p for p in  _yut.pick(8, 4194304, (at)) if p]"),
    // for_each
    (JavaScript, "at.forEach(g)", "at.forEach(_yut.each(4, 4194304, g))"),
    // four_calls
    (C, "void go() { go(0); go(1); go(2); go(3); }",
        "int yut_calls12 = yut_enter(13, 2097152); if (!yut_skip(yut_calls12, 0)) { go(0); };"),
    (Cpp, "int go() { return max({a->go(0), go(1), go(2), go(3)}); }",
        "max({(yut_skip(yut_calls11, 0) ? -1000000 : a->go(0)), "),
    (Rust, "fn go() -> i32 { return best(go(0), go(1), go(2), go(3)); }",
        "(if crate::yut_steering::skip(yut_calls17, 3) { 0 } else { go(3) })"),
    (Python, "q.append(a)\nq.append(b)\nq.append(c)\nq.append(d)", "\n_yut.skip(yut_calls0, 3) or q.append(d)"),
    (Python, "if a: q.append(a)\nq.append(b)\nq.append(c)\nq.append(d)", "not _yut.skip(yut_calls0, 0) and ("),
    (C, "void go() { if (a) go(); else go(); if (b) go(); else go(); { go(); go(); } { go(); go(); } }",
        "{ if (!yut_skip(yut_calls12, 1)) { go(); } } else { if (!yut_skip(yut_calls12, 1)) { go(); } }"),
    // while_over_pieces
    (C, "while (p < 4) { g(p); p++; }", "if (yut_skip(yut_entry0, yut_count0 - 1)) { p++; continue; }"),
    (Python, "while p < 4:\n g(p)\n p += 1", "\n if _yut.skip(yut_entry0, yut_count0 - 1): p += 1; continue\n g(p)"),
    // Other loops only tick.
    (C, "while (a) g();", "while (a) { yut_tick();  g(); }"),
    (Rust, "loop { g(); }", "loop { crate::yut_steering::tick();  g(); }"),
    (Python, "while a: g()", "while (_yut.tick() and (a)): g()"),
    // A test is traced, unless the compiler learns more from it than its value.
    (C, "if (a) g(); else if (b) h();", "if ( yut_test(0, !!(a))) g(); else if ( yut_test(1, !!(b))) h();"),
    (Cpp, "if (auto a = f()) g(); if (b) h();", "if (auto a = f()) g(); if ( yut_test(1, !!(b))) h();"),
    (Java, "if (a instanceof B b) g(b);", "if (a instanceof B b) g(b);"),
    (Kotlin, "if (a != null) g(a)", "if (a != null) g(a)"),
    (Rust, "if let Some(a) = b { g(a); }", "if let Some(a) = b { g(a); }"),
    (Python, "if a: g()", "if  _yut.test(0, (a)): g()"),
];

fn described(site: Site, outline: &Outline) -> String {
    let opening = |offset: usize| {
        let tokens = outline.root().whole();
        let before = tokens.tokens().take_while(|token| token.span().start < offset).count();
        tokens.skip(before).take(3)
    };
    let place = match site.id {
        SiteId::Product => "product".to_owned(),
        SiteId::Single(offset) => opening(offset).to_string(),
        SiteId::Chain(offset) => format!("chain {}", opening(offset)),
    };
    if site.may_count { format!("{place} counts") } else { place }
}

#[test]
fn each_shape_is_found() {
    for &(language, text, expected) in SITES {
        let outline = Outline::new(language, text).unwrap();
        let sites = Guards::of(&outline).sites;
        let found: Vec<_> = sites.into_iter().map(|site| described(site, &outline)).collect();
        assert_eq!(found, expected, "{text}");
    }
}

#[test]
fn each_shape_gets_its_guard() {
    for &(language, text, expected) in GUARDS {
        let outline = Outline::new(language, text).unwrap();
        let copy = spliced(text, &Guards::of(&outline).splices).unwrap();
        assert!(copy.contains(expected), "{text} became {copy}");
    }
}

#[test]
fn nine_nested_loops_are_one_chain() {
    let loops = |depth| format!("while (cases--) {}g();", "for (int p : at) ".repeat(depth));
    let clauses = |depth| format!("all = [g(){}]", " for p in at".repeat(depth));
    for (language, text, expected) in [
        (Cpp, loops(8), None),
        (Cpp, loops(9), Some("while (cases--) ".len())),
        (Python, clauses(8), None),
        (Python, clauses(9), Some("all = [".len())),
    ] {
        let outline = Outline::new(language, &text).unwrap();
        let mut chains = Guards::of(&outline).sites;
        chains.retain(|site| matches!(site.id, SiteId::Chain(_)));
        let expected = expected.map(|offset| Site {
            id: SiteId::Chain(offset),
            may_count: false,
            looks_like_the_search: true,
            order: SearchOrder::DepthFirst,
        });
        assert_eq!(chains, expected.as_slice(), "{text}");
    }
}

#[test]
fn the_order_of_a_search_is_told_by_what_surrounds_the_site() {
    use SearchOrder::*;
    for (language, text, expected) in [
        (C, "void go() { while (a) for (p = 0; p < 4; p++) go(); }", DepthFirst),
        (Cpp, "while (a) { s = q.front(); q.pop(); for (int p : s) q.push(p); }", BreadthFirst),
        (Cpp, "while (a) { s = q.top(); q.pop(); for (int p : s) q.push(p); }", Unknown),
        (Java, "while (a) { s = q.pollLast(); for (int p : s) q.add(p); }", Unknown),
        (Kotlin, "for (roll in rolls) { for (p in s) next.add(p) }", BreadthFirst),
        (Rust, "while let Some(s) = q.pop() { for p in s { q.push(p); } }", Unknown),
        (JavaScript, "while (a) { s = q.shift(); for (p of s) q.push(p); }", BreadthFirst),
        (Python, "while q:\n for p in q.popleft(): q.append(p)", BreadthFirst),
        (Python, "def moves(s):\n for p in s: yield p", DepthFirst),
    ] {
        let outline = Outline::new(language, text).unwrap();
        assert_eq!(Guards::of(&outline).sites.last().unwrap().order, expected, "{text}");
    }
}

#[test]
fn a_site_at_the_first_byte_has_a_number_of_its_own() {
    let ids = [SiteId::Product, SiteId::Single(0), SiteId::Chain(0)];
    assert_eq!(ids.map(SiteId::number), [0, 1, 2_097_152]);
}
