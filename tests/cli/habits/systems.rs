//! The tools of other systems, played by scripts. None of this runs on Windows or macOS.

use std::os::unix::fs::PermissionsExt;

use super::*;

/// Checks with nothing on `PATH` but these scripts, which may themselves use the real tools.
fn check_with_only(learner: Learner, scripts: &[(&str, &str)]) -> Ran {
    let mut desk = learner.desk.with(learner.name, learner.text);
    let real = std::env::var("PATH").unwrap();
    for (name, script) in scripts {
        desk = desk
            .with(&format!("bin/{name}"), format!("#!/bin/sh\nexport PATH='{real}'\n{script}\n"));
        std::fs::set_permissions(desk.path("bin").join(name), PermissionsExt::from_mode(0o755))
            .unwrap();
    }
    let arguments = ["check", "--json", "--no-lines", "--runs", "3", "--time", "600", learner.name];
    Ran::from(desk.command(YUT).env("PATH", desk.path("bin")).args(arguments))
}

fn cpp(main: &str) -> Learner {
    Learner::new("a.cpp", "#include <cstdio>", &format!("int main() {{ {main} }}"))
}

const RIGHT: &str = r#"READ std::printf("%d", solve(0));"#;

#[test]
#[ignore = "needs g++"]
fn visual_studios_compiler_is_used_where_there_is_no_other() {
    let cl = r#"for word; do case $word in /Fe*) out=${word#/Fe};; -*) exit 9;; esac; done; g++ "$word" -o "$out" 2>&1"#;
    check_with_only(cpp(RIGHT), &[("cl", cl)]).exits(0);
    let report = check_with_only(cpp("oops"), &[("cl", cl)]).json(1);
    assert!(report["stderr"].as_str().unwrap().contains("a.cpp:"), "{report}");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs clang and objcopy"]
fn a_program_is_steered_with_visual_studios_compiler() {
    // Clang speaks its dialect, and the section that its runtime calls becomes the one that ours does.
    let cl = r#"for word; do case $word in /Fe*) out=${word#/Fe};; esac; done
        clang -w -fms-extensions -D_MSC_VER=1930 -D_ACRTIMP= -U__unix__ -E "$word" -o "$out.i" &&
        ! grep -q 'yut_.*\(__asm__\|__attribute__\)\|constructor' "$out.i" &&
        clang -w -fms-extensions -c "$out.i" -o "$out.o" &&
        objcopy --rename-section '.CRT$XCT=.init_array,alloc,load,data' "$out.o" &&
        clang "$out.o" -o "$out""#;
    let learner = Learner::new("a.c", "", r#"int main() { READ printf("%d", solve(0)); }"#);
    let report = check_with_only(learner.with_typo(), &[("cl", cl)]).json(1);
    assert_eq!(json!([report["steered"], report["mistakes"]]), json!([true, typo()]), "{report}");
}

#[test]
#[ignore = "needs g++"]
fn an_old_compiler_tells_the_programs_error_and_not_ours() {
    let old = r#"case "$*" in *++17*|*++20*) echo "g++: error: unrecognized command line option '-std=x'" >&2; exit 1;; esac; exec g++ "$@""#;
    check_with_only(cpp(RIGHT), &[("g++", old)]).exits(0);
    let report = check_with_only(cpp("oops;"), &[("g++", old)]).json(1);
    assert!(report["stderr"].as_str().unwrap().contains("oops"), "{report}");
}

#[test]
#[ignore = "needs g++"]
fn the_newer_standard_builds_the_copies_too_and_tells_only_the_real_error() {
    let newer = |main: &str| {
        let learner = cpp(&format!("{main} }}\nconsteval void newer() {{"));
        check_with_only(learner, &[("g++", r#"exec g++ "$@""#)])
    };
    assert_eq!(newer(RIGHT).json(0)["steered"], true);
    let complaint = newer("oops;").json(1)["stderr"].to_string();
    assert!(complaint.contains("oops") && !complaint.contains("consteval"), "{complaint}");
}

#[test]
#[ignore = "needs clang"]
fn a_strict_compiler_takes_lenient_c() {
    // From version 16 these are errors, which `-w` does not silence.
    let strict = r#"exec clang -Werror=implicit-int -Werror=implicit-function-declaration $(printf '%s\n' "$@" | grep -vx -- -w)"#;
    let learner = Learner::new("a.c", "", r#"main() { READ printf("%d", abs(solve(0))); }"#);
    check_with_only(learner, &[("gcc", strict)]).exits(0);
}

#[test]
fn a_compiler_that_fails_by_itself_gives_no_verdict() {
    let full =
        "[ $1 = -dumpmachine ] || { echo 'fatal error: No space left on device' >&2; exit 1; }";
    let report = check_with_only(cpp(RIGHT), &[("g++", full)]).json(2);
    assert_eq!(json!([report["verdict"], report["cause"]]), json!(["unknown", "machine-failed"]));
    let needs_visual_studio = [("clang++", "echo x86_64-pc-windows-msvc")];
    check_with_only(cpp(RIGHT), &needs_visual_studio).is_refused(&["g++", "install"]);
}

#[test]
#[ignore = "needs clang and libc++"]
fn gccs_header_is_stood_in_for_under_libcxx() {
    let main = "int main() { READ std::cout << std::max(0, solve(0)); }";
    let learner = Learner::new("a.cpp", "#include <bits/stdc++.h>", main);
    let report =
        check_with_only(learner, &[("g++", r#"exec clang++ -stdlib=libc++ "$@""#)]).json(0);
    assert_eq!(report["habits"], json!([]));
}

#[test]
#[ignore = "needs Python"]
fn the_stores_stub_is_not_taken_for_python() {
    let learner = || Learner::new("a.py", "", "print(solve(list(map(int, input().split()))))");
    let stub = ("python3", "echo 'Python was not found' >&2; exit 49");
    check_with_only(learner(), &[stub, ("py", r#"exec python3 "$@""#)]).exits(0);
    check_with_only(learner(), &[stub]).is_refused(&["python3", "install"]);
}
