//! The solutions in `examples/`, against the library.

use crate::{Desk, project_text};

/// Enough for every misread rule. A slip in a table takes all the probes, which only C++ is asked.
const FEW_RUNS: u32 = 60;
const ALL_RUNS: u32 = 1000;

fn passes(example: &str, runs: u32) {
    let desk = Desk::new().with_copy(&format!("examples/{example}"));
    let report = desk.yut(&format!("check {example} --json --runs {runs} --time 600")).json(0);
    assert_eq!(report["runs"], runs);
}

#[test]
fn the_examples_have_the_same_table() {
    let table = |example| -> Vec<u32> {
        let source = project_text(&format!("examples/{example}"));
        let lines = source.lines().map(str::trim);
        let rows = lines.filter(|line| line.starts_with(['(', '{']) && line.ends_with(','));
        let numbers = rows.flat_map(|row| row.split(|letter: char| !letter.is_ascii_digit()));
        numbers.filter_map(|number| number.parse().ok()).collect()
    };
    assert_eq!(table("submit.cpp").len(), 3 * 33);
    for example in ["submit.py", "submit.rs", "Main.java"] {
        assert_eq!(table(example), table("submit.cpp"), "{example}");
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn the_cpp_example_is_right() {
    passes("submit.cpp", ALL_RUNS);
}

#[test]
#[ignore = "needs Python"]
fn the_python_example_is_right() {
    passes("submit.py", FEW_RUNS);
}

#[test]
#[ignore = "needs Java"]
fn the_java_example_is_right() {
    passes("Main.java", FEW_RUNS);
}
