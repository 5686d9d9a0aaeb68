//! Builds a program's recording copy on a machine.

use super::Points;
use crate::judge::{Limits, Machine, Workarounds};
use crate::outline::Outline;
use crate::source::Source;
use crate::steer::{Forcing, RecordingCopy};

/// A compiler may stop after some errors, and tell of others only in the next build.
const MOST_BUILDS: usize = 3;

/// A source, and how it is run.
pub struct Program<'a, M> {
    pub machine: &'a M,
    pub source: &'a Source,
    pub workarounds: &'a Workarounds,
    pub limits: Limits,
}

impl<'a, M: Machine> Program<'a, M> {
    /// The copy takes no notes in statements where they do not compile.
    pub async fn recording<'o>(
        &self,
        outline: &'o Outline<'o>,
        forcing: Forcing,
    ) -> Option<(Points<'o>, RecordingCopy<'a, M>)> {
        let Self { machine, source, workarounds, limits } = *self;
        let mut left_out = Vec::new();
        for _ in 0..MOST_BUILDS {
            let points = Points::of(outline, &left_out)?;
            let notes = &points.additions;
            let built = RecordingCopy::build(machine, source, notes, forcing, workarounds, limits);
            let faulty = match built.await {
                Ok(recording) => return Some((points, recording)),
                Err(faulty_lines) => points.statements_in(&faulty_lines.concat()),
            };
            if faulty.is_empty() {
                break;
            }
            left_out.extend(faulty);
        }
        None
    }
}
