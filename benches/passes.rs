//! Whether a pass is earned: `yut check` on programs whose rules are right, and whose search prunes,
//! remembers or goes by a rule of thumb.
//!
//! Arguments choose programs by parts of their paths: `cargo bench --bench passes -- wrong/s0`.
//! With `--no-lines`, no line is looked for. With `YUT_PEER` set to another `yut`, that checks each
//! program too.

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::process::{Command, ExitCode};
use std::time::Instant;

use serde_json::Value;

const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs");
const YUT: &str = env!("CARGO_BIN_EXE_yut");
/// Right programs with a bound, a memo or a symmetry, and right ones with none.
const SOUND: &str = "search/right";
const PLAIN: &str = "styles/usual/right";

struct Bench {
    /// Parts of the paths of the programs to check, or none for all.
    chosen: Vec<String>,
    finds_lines: bool,
    peer: Option<OsString>,
}

struct Check {
    report: Value,
    seconds: f64,
}

/// One program, as this `yut` and as the peer check it.
struct Row {
    ours: Check,
    peer: Option<Check>,
}

fn main() -> ExitCode {
    let (flags, chosen): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|word| word.starts_with('-'));
    let finds_lines = !flags.iter().any(|flag| flag == "--no-lines");
    let bench = Bench { chosen, finds_lines, peer: std::env::var_os("YUT_PEER") };

    let missed = bench.unsound();
    let accused = bench.right(SOUND) + bench.right(PLAIN);
    ExitCode::from(u8::from(missed + accused > 0))
}

impl Bench {
    /// Gives how many are not caught.
    fn unsound(&self) -> usize {
        let text = fs::read_to_string(format!("{PROGRAMS}/search/labels.tsv")).expect("labels");
        let mut table = text.lines().map(|row| row.split('\t'));
        let headings = table.next().expect("headings");
        let mut rows = Vec::new();
        let mut lines = 0;
        for cells in table {
            let labels: HashMap<_, _> = headings.clone().zip(cells).collect();
            let Some(row) = self.row(&format!("search/{}", labels["file"])) else { continue };
            let first = row.ours.report["lines"][0]["line"].to_string();
            if labels["lines"].split('|').any(|line| line == first) {
                lines += 1;
            } else if self.finds_lines {
                println!("  the first line is {first}, not {}", labels["lines"]);
            }
            rows.push(row);
        }
        if rows.is_empty() {
            return 0;
        }
        println!("\nof {} programs with an unsound search", rows.len());
        let caught = count(&rows, "are caught (target: all)", Check::is_caught);
        count(&rows, "are called fit to submit (target: 0)", Check::is_fit);
        count(&rows, "get a pair of plays that shows the bug", Check::has_pair);
        if self.finds_lines {
            println!("  {lines} get a labelled line first (target: 8 in 10)");
        }
        show_times(&rows);
        rows.len() - caught
    }

    /// Gives how many are accused.
    fn right(&self, folder: &str) -> usize {
        let files = fs::read_dir(format!("{PROGRAMS}/{folder}")).expect("a folder");
        let mut names: Vec<_> = files.map(|entry| entry.expect("a file").file_name()).collect();
        names.sort();
        let row = |name: &OsString| self.row(&format!("{folder}/{}", name.display()));
        let rows: Vec<_> = names.iter().filter_map(row).collect();
        if rows.is_empty() {
            return 0;
        }
        println!("\nof {} programs in {folder}", rows.len());
        let accused = count(&rows, "are accused (target: 0)", Check::is_accused);
        count(&rows, "are called fit to submit", Check::is_fit);
        show_times(&rows);
        accused
    }

    /// Checks a program and prints a line, if it is among the chosen.
    fn row(&self, name: &str) -> Option<Row> {
        if !self.chosen.is_empty() && !self.chosen.iter().any(|part| name.contains(part)) {
            return None;
        }
        let ours = self.check(YUT.as_ref(), name);
        let peer = self.peer.as_ref().map(|peer| self.check(peer, name));
        let beside = peer.as_ref().map_or(String::new(), |peer| format!("| {}", peer.summary()));
        println!("{name:<45} {:<48}{beside}", ours.summary());
        Some(Row { ours, peer })
    }

    fn check(&self, yut: &OsStr, name: &str) -> Check {
        let mut command = Command::new(yut);
        command.args(["check", "--json"]).arg(format!("{PROGRAMS}/{name}"));
        if !self.finds_lines {
            command.arg("--no-lines");
        }
        let began = Instant::now();
        let output = command.output().expect("yut");
        let seconds = began.elapsed().as_secs_f64();
        Check { report: serde_json::from_slice(&output.stdout).expect("a report"), seconds }
    }
}

impl Check {
    fn is_caught(&self) -> bool {
        self.report["verdict"] == "wrong-answer"
    }

    fn is_accused(&self) -> bool {
        self.report["verdict"] != "passed"
    }

    fn is_fit(&self) -> bool {
        self.report["fit_to_submit"] == true
    }

    fn has_pair(&self) -> bool {
        let mut scenes = self.report["scenes"].as_array().into_iter().flatten();
        scenes.any(|scene| scene["decoy"].is_array())
    }

    fn summary(&self) -> String {
        let verdict = self.report["verdict"].as_str().expect("a verdict");
        let remark = match self.report["scenes"][0]["kind"].as_str() {
            Some(kind) => kind,
            None if self.is_fit() => "fit",
            None => "",
        };
        let runs = self.report["runs"].to_string();
        format!("{:5.1} s {runs:>3} runs  {verdict} {remark}", self.seconds)
    }
}

/// Prints for how many programs something holds, here and with the peer, and gives the former.
fn count(rows: &[Row], what: &str, holds: fn(&Check) -> bool) -> usize {
    let ours = rows.iter().filter(|row| holds(&row.ours)).count();
    let peers: Vec<_> = rows.iter().filter_map(|row| row.peer.as_ref()).collect();
    if peers.is_empty() {
        println!("  {ours} {what}");
    } else {
        println!("  {ours} {what}; the peer: {}", peers.iter().filter(|peer| holds(peer)).count());
    }
    ours
}

fn show_times(rows: &[Row]) {
    let seconds = median(rows.iter().map(|row| row.ours.seconds)).expect("some rows");
    println!("  the median check takes {seconds:.1} s");
    let shares = rows.iter().filter_map(|row| Some(row.ours.seconds / row.peer.as_ref()?.seconds));
    if let Some(share) = median(shares) {
        println!("  the median program takes {share:.2} of its time with the peer");
    }
    println!();
}

fn median(values: impl Iterator<Item = f64>) -> Option<f64> {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied()
}
