//! What a copy did in one scene.

use yut_diagnose::survey::Printed;

use crate::judge::{self, Run, Workarounds};

#[derive(Clone, Debug, Default)]
pub struct Trace {
    pub printed: Printed,
    /// How often the site was entered.
    pub entries: usize,
    /// Whether the play came to an end by itself, if only by a crash. One that goes on is cut off.
    pub has_ended: bool,
    /// For each `if`: 1 if it was false at some time, plus 2 if it was true.
    outcomes: Vec<u8>,
    /// A harness that leaves no summary has crashed too.
    has_crashed: bool,
    /// Only a recording copy takes notes.
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// This entry of the site chose a piece.
    Choice {
        entry: usize,
    },
    At {
        point: usize,
        value: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    Crashed,
    /// It went on for too long.
    Cut,
}

impl Note {
    /// Reads `@choice entry` or `@point value`.
    pub fn of_line(line: &str) -> Option<Self> {
        let rest = line.strip_prefix('@')?;
        Some(match rest.split_once(' ').unwrap_or((rest, "")) {
            ("choice", entry) => Self::Choice { entry: entry.parse().ok()? },
            (point, value) => Self::At { point: point.parse().ok()?, value: value.into() },
        })
    }
}

impl Trace {
    /// Reads a harness's summary of a scene, which is `entries outcomes`, and then `cut` or `crash`.
    pub fn of_trace(summary: &str) -> Self {
        let mut words = summary.split(' ');
        let entries = words.next().and_then(|entries| entries.parse().ok());
        let outcomes = words.next().unwrap_or_default().bytes().map(|digit| digit & 3).collect();
        let ending = words.next();
        Self {
            entries: entries.unwrap_or(0),
            has_ended: entries.is_some() && ending != Some("cut"),
            has_crashed: entries.is_none() || ending == Some("crash"),
            outcomes,
            ..Self::default()
        }
    }

    pub fn ending(&self) -> Ending {
        match (self.has_crashed, self.has_ended) {
            (true, _) => Ending::Crashed,
            (false, true) => Ending::Finished,
            (false, false) => Ending::Cut,
        }
    }

    /// Reads all that was printed in a scene. The harness's lines are the summary and the notes,
    /// and the others are the program's own.
    pub(super) fn of_output(output: &str, workarounds: &Workarounds) -> Self {
        let mut summary = "";
        let mut notes = Vec::new();
        let mut own = String::new();
        for line in output.lines() {
            if let Some(rest) = line.strip_prefix("@trace ") {
                summary = rest;
            } else if let Some(note) = Note::of_line(line) {
                notes.push(note);
            } else if !line.is_empty() {
                own.extend([line, "\n"]);
            }
        }
        let printed = workarounds.any_answer(&Run::new(judge::Ending::Exited(0), &own));
        Self { printed, notes, ..Self::of_trace(summary) }
    }

    /// Whether two plays printed the same, went as far, and took the same branches.
    pub(super) fn goes_like(&self, other: &Self) -> bool {
        self.printed == other.printed
            && self.entries == other.entries
            && self.outcomes == other.outcomes
    }

    /// Whether the `if` with this index went that way at some time.
    pub fn went(&self, test: usize, outcome: bool) -> bool {
        self.outcomes.get(test).is_some_and(|seen| seen & (1 << u8::from(outcome)) != 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_summary_tells_how_a_play_ended() {
        let endings =
            ["11 01", "3 01 crash", "", "3  cut"].map(|one| Trace::of_trace(one).ending());
        assert_eq!(endings, [Ending::Finished, Ending::Crashed, Ending::Crashed, Ending::Cut]);
    }

    #[test]
    fn the_harness_lines_are_told_from_the_programs_own() {
        let output = "@choice 2\n@7 #1 4\ndebug 5\n190\n@trace 11 0123\n";
        let trace = Trace::of_output(output, &Workarounds::default());
        assert_eq!((trace.printed, trace.entries), (Some(190), 11));
        let noted = Note::At { point: 7, value: "#1 4".into() };
        assert_eq!(trace.notes, [Note::Choice { entry: 2 }, noted]);
        let ways = [0, 1, 2, 3, 4].map(|test| (trace.went(test, false), trace.went(test, true)));
        let never = (false, false);
        assert_eq!(ways, [never, (true, false), (false, true), (true, true), never]);
    }
}
