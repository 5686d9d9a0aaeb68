//! What each check found, held against the labels, and the counts of that.

use std::fmt;
use std::path::Path;

use dice_yut::{Error, Game};
use serde_json::Value;

use crate::check::{Checked, YUT, check, check_mended};
use crate::labels::Labels;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Grade {
    Right,
    Near,
    Innocent,
    None,
}

/// The check of one wrong program.
pub struct Row {
    checked: Checked,
    peer_seconds: Option<f64>,
    /// The kind of the watched play, those of the flaws, and the ids of the mistakes.
    told: Vec<String>,
    /// Whether the rules or the labels contradict any of that.
    is_false: bool,
    first_line: Value,
    grade: Grade,
    /// If there is an edit, whether the program passes a check of its own with it.
    edit_holds: Option<bool>,
}

impl Row {
    pub fn of(path: &Path, labels: &Labels, options: &[&str]) -> Self {
        let checked = check(YUT.as_ref(), path, options);
        let logic = checked.logic();
        let each = |list: &str, key: &str| -> Vec<String> {
            let items = logic[list].as_array().into_iter().flatten();
            items.filter_map(|item| Some(item[key].as_str()?.to_owned())).collect()
        };
        let kinds = each("scenes", "kind");
        let is_stray = |kind: &String| !labels.kinds.is_empty() && !labels.kinds.contains(kind);
        let is_false = kinds.iter().any(is_stray) || !is_possible(logic);
        let watched = logic["watched"]["kind"].as_str().map(|kind| format!("watched {kind}"));
        let told = watched.into_iter().chain(kinds).chain(each("mistakes", "id")).collect();

        let mut lines = checked.report["lines"].as_array().into_iter().flatten();
        let first_line = lines.find(|line| line["kind"] != "habit").cloned().unwrap_or_default();
        let grade = match first_line["line"].as_u64().map(|line| line.to_string()) {
            Some(line) if labels.lines.contains(&line) => Grade::Right,
            Some(line) if labels.near.contains(&line) => Grade::Near,
            Some(_) => Grade::Innocent,
            None => Grade::None,
        };
        let edit_holds =
            first_line["patch"].as_str().map(|patch| check_mended(path, patch).has_passed());
        let peer_seconds =
            std::env::var_os("YUT_PEER").map(|peer| check(&peer, path, options).seconds);
        Self { checked, peer_seconds, told, is_false, first_line, grade, edit_holds }
    }
}

/// Whether the watched play, if there is one, is of the counterexample, and is legal or illegal on
/// its turn as its kind says.
fn is_possible(logic: &Value) -> bool {
    let watched = &logic["watched"];
    let Some(turn) = watched["turn"].as_u64() else { return true };
    let numbers = |list: &Value| serde_json::from_value::<Vec<u8>>(list.clone()).expect("numbers");
    let pieces = numbers(&watched["pieces"]);
    let replayed = Game::standard().replay(&numbers(&watched["rolls"]), &pieces[..turn as usize]);
    let suits_its_kind = match watched["kind"].as_str() {
        Some("allows-illegal") => {
            matches!(replayed, Err(Error::IllegalMove { turn: first, .. }) if first as u64 == turn)
        }
        Some("refuses-legal" | "wrong-gain" | "cuts-off") => replayed.is_ok(),
        _ => true,
    };
    suits_its_kind && watched["rolls"] == logic["counterexample"]["rolls"]
}

impl fmt::Display for Row {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { checked, told, first_line, grade, .. } = self;
        write!(formatter, "{:5.1} s", checked.seconds)?;
        if let Some(peer) = self.peer_seconds {
            write!(formatter, " (peer {peer:4.1} s)")?;
        }
        let (kind, line) = (&first_line["kind"], &first_line["line"]);
        write!(formatter, "  {grade:?}: {kind} {line}  {}", told.join(", "))?;
        if self.is_false {
            write!(formatter, "  FALSE")?;
        }
        if self.edit_holds == Some(false) {
            write!(formatter, "  THE EDIT FAILS")?;
        }
        Ok(())
    }
}

#[derive(Default)]
pub struct Tally {
    pub accounts: usize,
    false_accounts: usize,
    pub right_lines: usize,
    near_lines: usize,
    innocent_lines: usize,
    edits: usize,
    failed_edits: usize,
    /// Of each wrong program.
    seconds: Vec<f64>,
    peer_seconds: Vec<f64>,
    right_programs: usize,
    accused: usize,
}

impl Tally {
    pub fn add(&mut self, row: &Row) {
        self.accounts += usize::from(!row.told.is_empty() && !row.is_false);
        self.false_accounts += usize::from(row.is_false);
        self.right_lines += usize::from(row.grade == Grade::Right);
        self.near_lines += usize::from(row.grade == Grade::Near);
        self.innocent_lines += usize::from(row.grade == Grade::Innocent);
        self.edits += usize::from(row.edit_holds.is_some());
        self.failed_edits += usize::from(row.edit_holds == Some(false));
        self.seconds.push(row.checked.seconds);
        self.peer_seconds.extend(row.peer_seconds);
    }

    pub fn add_right(&mut self, checked: &Checked) {
        self.right_programs += 1;
        self.accused += usize::from(!checked.has_passed());
    }

    pub fn is_sound(&self) -> bool {
        self.accused + self.false_accounts + self.failed_edits == 0
    }

    pub fn show(&self, set: &str) {
        let Self { accounts, false_accounts, right_lines, near_lines, innocent_lines, .. } = self;
        let Self { edits, failed_edits, right_programs, accused, .. } = self;
        if !self.seconds.is_empty() {
            println!("\n{set}: of {} wrong programs", self.seconds.len());
            println!("  {accounts} get a wrong turn or a cause, and {false_accounts} a false one");
            println!(
                "  the first line is right for {right_lines}, near for {near_lines}, and innocent for {innocent_lines}"
            );
            println!("  {edits} get an edit, of which {failed_edits} fail a check");
            for (name, tenths) in [("median", 5), ("ninth decile", 9)] {
                let ours = decile(&self.seconds, tenths).unwrap_or_default();
                let beside = decile(&self.peer_seconds, tenths)
                    .map(|peer| format!(", which is {:.2} of the peer's {peer:.1} s", ours / peer));
                println!("  the {name} is {ours:.1} s{}", beside.unwrap_or_default());
            }
        }
        if *right_programs > 0 {
            println!("{set}: {accused} of {right_programs} right programs are accused");
        }
    }
}

fn decile(all: &[f64], tenths: usize) -> Option<f64> {
    let mut sorted = all.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted.get(all.len() * tenths / 10).copied()
}
