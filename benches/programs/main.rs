//! How often `yut check` finds the wrong turn, the line and an edit, on labelled programs.
//!
//! Arguments choose programs by parts of their paths: `cargo bench --bench programs -- blind`. With
//! `YUT_PEER` set to another `yut`, that is timed on each wrong program too. The argument `fixed`
//! checks the few programs of CI, and `class` times a class.

mod check;
mod class;
mod labels;
mod tally;

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use labels::Labels;
use tally::Tally;

const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs");
const SETS: [&str; 7] =
    ["faults", "drafts", "blind", "styles/seen", "styles/unseen", "styles/reordered", "bugs"];
/// These are quick, and have each language and each way of going wrong between them. All get an
/// account and a labelled line first.
const FIXED: [&str; 8] = [
    "faults/total_overwritten.py",
    "faults/no_new_piece_from_turn_6.py",
    "faults/every_passed_square_scores.cpp",
    "faults/arrow_of_35.java",
    "drafts/wrong/d05.c",
    "drafts/wrong/d10.py",
    "drafts/wrong/d11.cpp",
    "drafts/wrong/d18.js",
];

fn main() -> ExitCode {
    let chosen: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_sound = if chosen == ["class"] {
        class::time();
        true
    } else if chosen == ["fixed"] {
        // A busy machine must not change the counts.
        let all = measure(|name| FIXED.contains(&name), &["--time", "600"]);
        all.is_sound() && all.accounts == FIXED.len() && all.right_lines == FIXED.len()
    } else {
        let is_chosen =
            |name: &str| chosen.is_empty() || chosen.iter().any(|part| name.contains(part));
        measure(is_chosen, &[]).is_sound()
    };
    ExitCode::from(u8::from(!is_sound))
}

/// Checks the chosen programs of each set, and gives the tally of them all.
fn measure(is_chosen: impl Fn(&str) -> bool, options: &[&str]) -> Tally {
    let mut all = Tally::default();
    for set in SETS {
        let mut tally = Tally::default();
        let mut right = right_programs(set);
        for labels in Labels::of_set(set) {
            let name = format!("{set}/{}", labels.file);
            if labels.lines.is_empty() {
                right.push(name);
            } else if is_chosen(&name) {
                let row = tally::Row::of(&Path::new(PROGRAMS).join(&name), &labels, options);
                println!("{name:<46} {row}");
                tally.add(&row);
                all.add(&row);
            }
        }
        for name in right.into_iter().filter(|name| is_chosen(name)) {
            let checked =
                check::check(check::YUT.as_ref(), &Path::new(PROGRAMS).join(&name), options);
            println!("{name:<46} {:5.1} s  {}", checked.seconds, checked.report["verdict"]);
            tally.add_right(&checked);
            all.add_right(&checked);
        }
        tally.show(set);
    }
    all.show("all");
    all
}

fn right_programs(set: &str) -> Vec<String> {
    let files = fs::read_dir(format!("{PROGRAMS}/{set}/right")).into_iter().flatten();
    let names = files.map(|entry| entry.expect("a file").file_name());
    let mut names: Vec<_> = names.map(|name| format!("{set}/right/{}", name.display())).collect();
    names.sort();
    names
}
