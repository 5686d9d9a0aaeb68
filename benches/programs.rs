//! How often `yut check` finds the cause, the line and an edit, on labelled programs.
//!
//! Each patch is applied with `patch`, and the mended program gets a check of its own. Arguments
//! choose programs by parts of their paths: `cargo bench --bench programs -- unseen`. With
//! `YUT_PEER` set to another `yut`, that is timed on each wrong program too. The argument `class`
//! times a class of them instead.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

use serde_json::Value;

const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs");
const SETS: [&str; 4] = ["styles/seen", "styles/unseen", "styles/reordered", "bugs"];
/// Forty programs: so many from each folder of `styles`, evenly spaced.
const CLASS: [(&str, usize); 4] =
    [("seen/wrong", 14), ("unseen/wrong", 8), ("usual/right", 14), ("seen/right", 4)];
const YUT: &str = env!("CARGO_BIN_EXE_yut");

/// One row of a set's `labels.tsv`, by its headings.
type Labels<'a> = HashMap<&'a str, &'a str>;

#[derive(Default)]
struct Tally {
    causes: usize,
    /// Causes of a kind that the labels do not have.
    strays: usize,
    lines: usize,
    edits: usize,
    failed_edits: usize,
    right: usize,
    accused: usize,
    /// Of each wrong program.
    runs: Vec<f64>,
    seconds: Vec<f64>,
    peer_seconds: Vec<f64>,
}

fn main() -> ExitCode {
    let chosen: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if chosen == ["class"] {
        time_class();
        return ExitCode::SUCCESS;
    }
    let mut is_sound = true;
    for set in SETS {
        let text = fs::read_to_string(format!("{PROGRAMS}/{set}/labels.tsv")).expect("labels");
        let mut rows = text.lines().map(|row| row.split('\t'));
        let (headings, mut tally) = (rows.next().expect("headings"), Tally::default());
        for labels in rows.map(|row| headings.clone().zip(row).collect::<Labels>()) {
            let name = format!("{set}/{}", labels["file"]);
            if chosen.is_empty() || chosen.iter().any(|part| name.contains(part)) {
                println!("{name:<34} {}", tally.add(&Path::new(PROGRAMS).join(&name), &labels));
            }
        }
        let right = fs::read_dir(format!("{PROGRAMS}/{set}/right")).into_iter().flatten();
        for path in right.map(|entry| entry.expect("a file").path()) {
            if chosen.is_empty() || chosen.iter().any(|part| path.to_string_lossy().contains(part))
            {
                println!(
                    "{set}/right/{:<14} {}",
                    path.file_name().expect("a file").display(),
                    tally.add_right(&path)
                );
            }
        }
        tally.show(set);
        is_sound &= tally.accused + tally.failed_edits == 0;
    }
    ExitCode::from(u8::from(!is_sound))
}

fn time_class() {
    let class = tempfile::tempdir().expect("a folder");
    let sources = CLASS.into_iter().flat_map(|(folder, count)| {
        let files = fs::read_dir(format!("{PROGRAMS}/styles/{folder}")).expect("a folder");
        let mut files: Vec<_> = files.map(|entry| entry.expect("a file").path()).collect();
        files.sort();
        (0..count).map(move |nth| files[nth * files.len() / count].clone())
    });
    for (nth, path) in sources.enumerate() {
        let name = Path::new(&nth.to_string()).with_extension(path.extension().expect("a source"));
        fs::copy(&path, class.path().join(name)).expect("a copy");
    }
    let seconds = |yut: &OsStr| {
        let began = Instant::now();
        Command::new(yut).arg("check").arg(class.path()).output().expect("yut");
        began.elapsed().as_secs_f64()
    };
    let ours = seconds(YUT.as_ref());
    println!("the class takes {ours:.0} s");
    if let Some(peer) = std::env::var_os("YUT_PEER").map(|peer| seconds(&peer)) {
        println!("that is {:.2} of the peer's {peer:.0} s (target: 0.33)", ours / peer);
    }
}

impl Tally {
    fn add_right(&mut self, path: &Path) -> String {
        let (report, seconds) = check(YUT.as_ref(), path, &[]);
        self.right += 1;
        self.accused += usize::from(logic_of(&report)["verdict"] != "passed");
        format!(
            "{seconds:5.1} s {:>3} runs  {}, steered: {}",
            report["runs"].to_string(),
            report["verdict"],
            report["steered"]
        )
    }

    fn add(&mut self, path: &Path, labels: &Labels) -> String {
        if labels["lines"] == "-" {
            return self.add_right(path);
        }
        let (report, seconds) = check(YUT.as_ref(), path, &[]);
        let logic = logic_of(&report);
        let column = |name: &str| {
            labels.get(name).map_or(Vec::new(), |cell| cell.split([' ', '|', ',']).collect())
        };
        let each = |list: &str, key: &str| -> Vec<_> {
            logic[list]
                .as_array()
                .into_iter()
                .flatten()
                .filter_map(|one| one[key].as_str())
                .collect()
        };
        // Without scenes, mistakes are named only if they give every answer.
        let (kinds, mistakes, labelled) =
            (each("scenes", "kind"), each("mistakes", "id"), column("kinds"));
        let strays =
            kinds.iter().filter(|kind| !labelled.is_empty() && !labelled.contains(kind)).count();
        self.causes +=
            usize::from(kinds.len() > strays || kinds.is_empty() && !mistakes.is_empty());
        self.strays += strays;

        let first = &report["lines"][0];
        let is_right = column("lines").contains(&&*first["line"].to_string());
        let mended = first["patch"].as_str().map(|patch| check_mended(path, patch));
        self.lines += usize::from(is_right);
        self.edits += usize::from(mended.is_some());
        self.failed_edits +=
            usize::from(mended.is_some_and(|report| logic_of(&report)["verdict"] != "passed"));
        self.runs.push(report["runs"].as_f64().expect("a count"));
        self.seconds.push(seconds);
        self.peer_seconds
            .extend(std::env::var_os("YUT_PEER").map(|peer| check(&peer, path, &[]).1));
        let (runs, miss) = (report["runs"].to_string(), if is_right { "" } else { " (miss)" });
        format!(
            "{seconds:5.1} s {runs:>3} runs  {} {}{miss}  {kinds:?} {mistakes:?}",
            first["kind"], first["line"]
        )
    }

    fn show(&mut self, set: &str) {
        let [runs, seconds, peer] = [&mut self.runs, &mut self.seconds, &mut self.peer_seconds]
            .map(|all| {
                all.sort_by(f64::total_cmp);
                all.get(all.len() / 2).copied()
            });
        let Self { causes, strays, lines, edits, failed_edits, right, accused, .. } = self;
        if let Some((runs, seconds)) = runs.zip(seconds) {
            println!("\n{set}: of {} wrong programs", self.runs.len());
            println!(
                "  {causes} get a cause of a labelled kind (target: 9 in 10), and {strays} causes are of another"
            );
            println!("  {lines} get a labelled line first (target: 8 in 10)");
            println!(
                "  {edits} get an edit (target: 5 in 10), of which {failed_edits} fail a check (target: 0)"
            );
            println!("  the median check takes {runs} runs (target: 12) and {seconds:.1} s");
            peer.inspect(|peer| {
                println!("  that is {:.2} of the peer's {peer:.1} s", seconds / peer)
            });
        }
        if *right > 0 {
            println!("  {accused} of {right} right programs are accused (target: 0)\n");
        }
    }
}

/// An edit leaves a habit as it is.
fn logic_of(report: &Value) -> &Value {
    report.get("logic").unwrap_or(report)
}

fn check(yut: &OsStr, path: &Path, options: &[&str]) -> (Value, f64) {
    let began = Instant::now();
    let output =
        Command::new(yut).args(["check", "--json"]).args(options).arg(path).output().expect("yut");
    (serde_json::from_slice(&output.stdout).expect("a report"), began.elapsed().as_secs_f64())
}

fn check_mended(path: &Path, patch: &str) -> Value {
    let folder = tempfile::tempdir().expect("a folder");
    let copy = folder.path().join(path.file_name().expect("a file"));
    fs::copy(path, &copy).expect("a copy");
    let mut command = Command::new("patch");
    let mut child =
        command.arg("--silent").arg(&copy).stdin(Stdio::piped()).spawn().expect("patch");
    child.stdin.take().expect("a pipe").write_all(patch.as_bytes()).expect("patch reads");
    assert!(child.wait().expect("patch ends").success(), "the patch does not apply:\n{patch}");
    check(YUT.as_ref(), &copy, &["--no-lines"]).0
}
