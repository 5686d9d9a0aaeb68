//! The notes that a recording copy took, as an output tells them.
//!
//! Like all of an output, this form must be read by every later release.

use std::collections::HashMap;

use yut_diagnose::survey::Scene;

use super::asked::read_scene;
use crate::steer::{Note, Trace};
use crate::watch::{Kind, Point};

#[derive(Default)]
pub struct Recordings {
    /// The plays of the failing input, those that would explain it best first.
    pub watched: Vec<(Scene, Trace)>,
    /// The scenes of flaws.
    pub flawed: Vec<(Scene, Trace)>,
    pub compared: Vec<(Scene, Trace)>,
}

/// Reads the recordings of one output, in order.
pub struct Reader {
    /// For each point of the output, its index among today's.
    indices: Vec<Option<usize>>,
}

impl Reader {
    /// Both lists are written by [`point_list`].
    pub fn new(noted: &str, known: &str) -> Self {
        let known: HashMap<_, _> = read_point_list(known).into_iter().zip(0..).collect();
        let indices =
            read_point_list(noted).iter().map(|point| known.get(point).copied()).collect();
        Self { indices }
    }

    /// A line has the scene, what was printed, the harness's summary and the notes, between tabs.
    pub fn read(&mut self, line: &str) -> Option<(Scene, Trace)> {
        let [scene, printed, summary, notes] = Vec::from_iter(line.split('\t')).try_into().ok()?;
        let mut trace = Trace::of_trace(summary);
        trace.printed = printed.parse().ok();
        for note in notes.split(';').filter_map(Note::of_line) {
            match note {
                Note::At { point, value } => {
                    let point = *self.indices.get(point)?;
                    trace.notes.extend(point.map(|point| Note::At { point, value }));
                }
                choice => trace.notes.push(choice),
            }
        }
        Some((read_scene(scene)?, trace))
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
