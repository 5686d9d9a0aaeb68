//! Counts how often each answer occurs.
//!
//! Counting ten million answers one by one takes as long as computing them. So
//! while all answers seen are less than 256 apart, and their low bytes tell
//! them apart, two are counted with one increment.

use std::cmp::Reverse;

use multiversion::multiversion;

use super::lane::{LANES, Lane, range};
use super::sweep::Visitor;

pub struct Totals {
    /// By answer.
    pub counts: Vec<u64>,
    /// An answer and the number of the first input that gives it.
    pub lowest: (i32, usize),
    pub highest: (i32, Reverse<usize>),
}

impl Totals {
    pub fn merge(mut self, other: Self) -> Self {
        self.counts.iter_mut().zip(other.counts).for_each(|(count, more)| *count += more);
        self.lowest = self.lowest.min(other.lowest);
        self.highest = self.highest.max(other.highest);
        self
    }
}

pub struct Tally {
    totals: Totals,
    /// By [`slot_of`] two answers, which are from `base` to `base + 255`.
    pairs: Box<[u32; 1 << 16]>,
    base: usize,
}

impl Tally {
    pub fn new(score_cap: usize) -> Self {
        let counts = vec![0; score_cap + 1];
        let totals = Totals { counts, lowest: (i32::MAX, 0), highest: (0, Reverse(usize::MAX)) };
        Self { totals, pairs: vec![0; 1 << 16].try_into().expect("the length fits"), base: 0 }
    }

    pub fn finish(mut self) -> Totals {
        let answers = self.base..(self.base + 256).min(self.totals.highest.0 as usize + 1);
        for one in answers.clone() {
            for other in answers.clone() {
                let pairs = u64::from(self.pairs[usize::from(slot_of([one as u8, other as u8]))]);
                self.totals.counts[one] += pairs;
                self.totals.counts[other] += pairs;
            }
        }
        self.totals
    }
}

impl Visitor for Tally {
    fn block<L: Lane>(&mut self, first: usize, row: &[L; LANES], gain: i32, answers: usize) {
        count(self, first, row, gain, answers);
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+avx512vbmi2", "x86_64+avx2"))]
fn count<L: Lane>(tally: &mut Tally, first: usize, row: &[L; LANES], gain: i32, answers: usize) {
    let (answers, Totals { counts, lowest, highest }) = (&row[..answers], &mut tally.totals);
    // Few blocks hold an extreme, and ruling one out is quicker than finding their range.
    let [low, high] = [lowest.0, highest.0].map(|answer| L::nearest(answer.saturating_sub(gain)));
    if row.iter().fold(false, |any, &lane| any | (lane <= low) | (lane >= high)) {
        let (low, high) = range(row);
        let input_of = |lane| first + answers.iter().take_while(|&&other| other != lane).count();
        *lowest = (*lowest).min((low.into() + gain, input_of(low)));
        *highest = (*highest).max((high.into() + gain, Reverse(input_of(high))));
    }

    let mut singles = answers;
    if highest.0 - lowest.0 < 256 {
        tally.base = lowest.0 as usize;
        let (mut low_bytes, mut slots) = ([0; LANES], [0; LANES / 2]);
        for (byte, &lane) in low_bytes.iter_mut().zip(row) {
            *byte = (lane.into() + gain) as u8;
        }
        for (slot, &pair) in slots.iter_mut().zip(low_bytes.as_chunks().0) {
            *slot = slot_of(pair);
        }
        for &slot in &slots[..answers.len() / 2] {
            tally.pairs[usize::from(slot)] += 1;
        }
        singles = answers.as_chunks::<2>().1;
    }
    for &answer in singles {
        counts[(answer.into() + gain) as usize] += 1;
    }
}

/// Common answers lie close together. Unshuffled, their counters would crowd a third of the cache.
#[inline(always)]
fn slot_of(low_bytes: [u8; 2]) -> u16 {
    let both = u16::from_le_bytes(low_bytes);
    both ^ (both >> 6 & 0xf0)
}
