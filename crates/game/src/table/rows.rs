//! The memory that the kernel reads and writes.

use rayon::prelude::*;

use super::lane::{LANES, Lane};

/// Positions that one thread takes at a time.
const BAND: usize = 1024;

/// A row of `stride` lanes for each position.
pub struct Rows<L> {
    lanes: Vec<L>,
    /// Lanes skipped so that rows start on a cache line, which a vector then never straddles.
    skip: usize,
    stride: usize,
}

impl<L: Lane> Rows<L> {
    pub fn new(positions: usize, stride: usize) -> Self {
        let lanes = vec![L::default(); positions * stride + 2 * LANES];
        Self { skip: lanes.as_ptr().align_offset(64).min(LANES), lanes, stride }
    }

    /// This position's row, and what follows it.
    #[inline(always)]
    pub fn row<const N: usize>(&self, position: u32) -> &[L; N] {
        self.lanes[self.skip + position as usize * self.stride..].first_chunk().expect("padded")
    }

    /// By position, where the stride is [`LANES`].
    #[inline(always)]
    pub fn full(&self) -> &[[L; LANES]] {
        self.lanes[self.skip..].as_chunks().0
    }

    #[inline(always)]
    pub fn full_mut(&mut self) -> &mut [[L; LANES]] {
        self.lanes[self.skip..].as_chunks_mut().0
    }

    /// The rows of all of `positions`, which are in rising order.
    pub fn band<'a>(&'a mut self, positions: &'a [u32]) -> Band<'a, L> {
        Band { positions, lanes: &mut self.lanes[self.skip..], first: 0, stride: self.stride }
    }

    /// Has `fill` called on those rows: on all at once, or on parts of them by several threads.
    pub fn fill(&mut self, positions: &[u32], threads: usize, fill: impl Fn(Band<L>) + Sync) {
        if threads == 1 {
            return fill(self.band(positions));
        }
        let stride = self.stride;
        self.lanes[self.skip..].par_chunks_mut(BAND * stride).enumerate().for_each(
            |(nth, lanes)| {
                let [from, to] = [nth, nth + 1]
                    .map(|band| positions.partition_point(|&at| (at as usize) < band * BAND));
                fill(Band { positions: &positions[from..to], lanes, first: nth * BAND, stride });
            },
        );
    }
}

/// Neighbouring rows to fill.
pub struct Band<'a, L> {
    pub positions: &'a [u32],
    lanes: &'a mut [L],
    /// The position whose row `lanes` begins with.
    first: usize,
    stride: usize,
}

impl<L: Lane> Band<'_, L> {
    /// Writes from this lane of a position's row on, as far as the band reaches.
    #[inline(always)]
    pub fn write<const N: usize>(&mut self, position: u32, lane: usize, values: [L; N]) {
        let lanes = &mut self.lanes[(position as usize - self.first) * self.stride + lane..];
        match lanes.first_chunk_mut() {
            Some(lanes) => *lanes = values,
            None => lanes.iter_mut().zip(values).for_each(|(lane, value)| *lane = value),
        }
    }
}
