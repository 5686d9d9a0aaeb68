//! What a copy did in one scene.

use yut_diagnose::survey::Printed;

use crate::judge::{Ending, Run, Workarounds};

#[derive(Clone, Debug, Default)]
pub struct Trace {
    pub printed: Printed,
    /// How often the site was entered.
    pub entries: usize,
    /// Whether the play came to an end by itself, if only by a crash. One that goes on is cut off.
    pub has_ended: bool,
    /// For each `if`: 1 if it was false at some time, plus 2 if it was true.
    outcomes: Vec<u8>,
    /// Each time that a watched line was reached.
    pub watched: Vec<Watched>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Watched {
    /// How often the site had been entered by then.
    pub entries: usize,
    pub values: Vec<String>,
}

impl Trace {
    /// Reads a harness's summary of a scene, which is `entries outcomes`, and then `cut` if it was.
    pub fn of_trace(summary: &str) -> Self {
        let mut words = summary.split(' ');
        let entries = words.next().and_then(|entries| entries.parse().ok());
        let outcomes = words.next().unwrap_or_default().bytes().map(|digit| digit & 3).collect();
        let has_ended = entries.is_some() && words.next() != Some("cut");
        Self { entries: entries.unwrap_or(0), has_ended, outcomes, ..Self::default() }
    }

    /// Reads all that was printed in a scene. The harness's lines begin with `@trace` or `@watch`,
    /// and the others are the program's own.
    pub(super) fn of_output(output: &str, workarounds: &Workarounds) -> Self {
        let mut summary = "";
        let mut watched = Vec::new();
        let mut own = String::new();
        for line in output.lines() {
            let watch = line.strip_prefix("@watch ").and_then(|rest| rest.split_once('\t'));
            if let Some(rest) = line.strip_prefix("@trace ") {
                summary = rest;
            } else if let Some((entries, values)) = watch {
                let values = values.split('\t').map(String::from).collect();
                watched.push(Watched { entries: entries.parse().unwrap_or(0), values });
            } else {
                own.extend([line, "\n"]);
            }
        }
        let printed = workarounds.any_answer(&Run::new(Ending::Exited(0), &own));
        Self { printed, watched, ..Self::of_trace(summary) }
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
    fn the_harness_lines_are_told_from_the_programs_own() {
        let output = "@watch 2\tTrue\t7\ndebug 5\n190\n@trace 11 0123\n";
        let trace = Trace::of_output(output, &Workarounds::default());
        assert_eq!((trace.printed, trace.entries), (Some(190), 11));
        assert_eq!(
            trace.watched,
            [Watched { entries: 2, values: vec!["True".into(), "7".into()] }]
        );
        let ways = [0, 1, 2, 3, 4].map(|test| (trace.went(test, false), trace.went(test, true)));
        let never = (false, false);
        assert_eq!(ways, [never, (true, false), (false, true), (true, true), never]);
    }
}
