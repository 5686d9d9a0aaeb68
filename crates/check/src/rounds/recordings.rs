//! The notes that a recording copy took, as an output tells them.
//!
//! A play has thousands of notes, which the learner pastes, so nearly all are guessed from earlier
//! ones. A note is written as its point and its value:
//!
//! - The point is a number, or `-` for the choice of a piece. It is left out if it is the one that
//!   last followed the previous point.
//! - The value is `A` if this point had it when it last followed the previous note, and `B` if this
//!   point had it last. `C` is the value of the previous note, `D` that of the one before, and so on
//!   to `Z`. Any other value is spelt out as `=value;`.
//!
//! Like all of an output, this form must be read by every later release.

use std::collections::{HashMap, VecDeque};

use yut_diagnose::survey::Scene;

use super::asked::read_scene;
use crate::steer::{Note, Trace};
use crate::watch::{Kind, Point};

const CHOICE: &str = "-";
const RECENT_VALUES: usize = 24;

#[derive(Default)]
pub struct Recordings {
    /// The plays of the failing input, those that would explain it best first.
    pub watched: Vec<(Scene, Trace)>,
    /// The scenes of flaws.
    pub flawed: Vec<(Scene, Trace)>,
    pub compared: Vec<(Scene, Trace)>,
}

/// Reads the recordings of one output, in order.
#[derive(Default)]
pub struct Reader<'a> {
    /// For each point of the output, its index among today's.
    indices: Vec<Option<usize>>,
    /// The point and the value of the previous note.
    previous: (&'a str, &'a str),
    next_points: HashMap<&'a str, &'a str>,
    values_after: HashMap<((&'a str, &'a str), &'a str), &'a str>,
    last_values: HashMap<&'a str, &'a str>,
    /// The latest comes first.
    recent: VecDeque<&'a str>,
}

impl<'a> Reader<'a> {
    /// Both lists are written by [`point_list`].
    pub fn new(noted: &str, known: &str) -> Self {
        let known: HashMap<_, _> = read_point_list(known).into_iter().zip(0..).collect();
        let indices =
            read_point_list(noted).iter().map(|point| known.get(point).copied()).collect();
        Self { indices, ..Self::default() }
    }

    /// A line has the scene, what was printed, the harness's summary and the notes, between tabs.
    pub fn read(&mut self, line: &'a str) -> Option<(Scene, Trace)> {
        let parts: Vec<_> = line.split('\t').collect();
        let [scene, printed, summary, mut notes] = parts.try_into().ok()?;
        let mut trace = Trace::of_trace(summary);
        trace.printed = printed.parse().ok();
        while !notes.is_empty() {
            let (point, value) = self.next_note(&mut notes)?;
            if point == CHOICE {
                trace.notes.push(Note::Choice { entry: value.parse().ok()? });
            } else if let Some(point) = *self.indices.get(point.parse::<usize>().ok()?)? {
                trace.notes.push(Note::At { point, value: value.into() });
            }
        }
        Some((read_scene(scene)?, trace))
    }

    /// Takes a note off the front of the text, and gives its point and its value.
    fn next_note(&mut self, text: &mut &'a str) -> Option<(&'a str, &'a str)> {
        let value_start = text.find(|next: char| next == '=' || next.is_ascii_uppercase())?;
        let (spelt, rest) = text.split_at(value_start);
        let point = if spelt.is_empty() { self.next_points.get(self.previous.0)? } else { spelt };
        let (sign, rest) = rest.split_at(1);
        let (value, rest) = match sign.as_bytes()[0] {
            b'=' => rest.split_once(';')?,
            b'A' => (*self.values_after.get(&(self.previous, point))?, rest),
            b'B' => (*self.last_values.get(point)?, rest),
            letter => (*self.recent.get(usize::from(letter - b'C'))?, rest),
        };
        *text = rest;
        self.next_points.insert(self.previous.0, point);
        self.values_after.insert((self.previous, point), value);
        self.last_values.insert(point, value);
        self.recent.push_front(value);
        self.recent.truncate(RECENT_VALUES);
        self.previous = (point, value);
        Some((point, value))
    }
}

/// For each point: a letter for its kind, how far its code begins after that of the one before, a
/// colon, and the length of the code.
pub fn point_list(points: &[Point]) -> String {
    let mut words = Vec::new();
    let mut previous = 0;
    for point in points {
        let letter = match point.kind {
            Kind::Calls => 'c',
            Kind::Returns => 'b',
            Kind::Jumps => 'j',
            Kind::Enters => 'e',
            Kind::Reads => 'r',
            Kind::Writes => 'w',
            Kind::Tests => 't',
            Kind::FallsOut => 'f',
        };
        let span = point.code.span();
        let start = span.start.cast_signed();
        words.push(format!("{letter}{}:{}", start - previous, span.len()));
        previous = start;
    }
    words.join(" ")
}

/// The letter, the start and the length of each point.
fn read_point_list(list: &str) -> Vec<(&str, i64, &str)> {
    let mut start = 0;
    let points = list.split_whitespace().map_while(|word| {
        let (letter, rest) = word.split_at_checked(1)?;
        let (distance, length) = rest.split_once(':')?;
        start += i64::from(distance.parse::<i32>().ok()?);
        Some((letter, start, length))
    });
    points.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn notes(known: &str, notes: &str) -> Option<Vec<Note>> {
        let line = format!("1111111111/0000000000\t70\t10 01\t{notes}");
        let (_, trace) = Reader::new("r5:1 w3:2", known).read(&line)?;
        Some(trace.notes)
    }

    #[test]
    fn notes_are_read_for_the_points_that_this_release_has() {
        let at = |point, value: &str| Note::At { point, value: value.into() };
        let text = "-=0;0=7;1=#0 4;0DA0BC";
        let choice = Note::Choice { entry: 0 };
        let same = [at(0, "7"), at(1, "#0 4"), at(0, "7"), at(1, "#0 4"), at(0, "7"), at(1, "7")];
        assert_eq!(notes("r5:1 w3:2", text).unwrap(), [vec![choice.clone()], same.into()].concat());
        let others = [choice, at(2, "#0 4"), at(2, "#0 4"), at(2, "7")];
        assert_eq!(notes("e1:1 t2:1 w5:2", text).unwrap(), others);
        for damaged in ["A", "0Z", "0=7", "2=7;", "말"] {
            assert_eq!(notes("r5:1", damaged), None, "{damaged}");
        }
    }
}
