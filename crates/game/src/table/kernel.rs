//! One turn of backward dynamic programming, for many inputs side by side.
//!
//! A *row* holds, for one position, the best score still to come under each of
//! many sequences of later rolls, one to a *lane*. A move does the same to all:
//!
//! ```text
//! for each position before this turn:
//!     for each legal move:
//!         row[position] = max(row[position], gain + later_row[position after])
//! ```
//!
//! The compiler turns the innermost loop into vector instructions, once for
//! each kind of processor, and the best that the machine has is chosen at run time.

use multiversion::multiversion;

use super::graph::{Edge, Graph};
use super::lane::{LANES, Lane, max, plus, range};
use super::rows::Rows;
use crate::rules::EarlyEnd;

pub struct Kernel<'a, L> {
    pub graph: &'a Graph<'a>,
    gains: Vec<[L; 256]>,
    /// What is still to come where no piece can move.
    pub stalled: L,
}

impl<'a, L: Lane> Kernel<'a, L> {
    pub fn new(graph: &'a Graph) -> Self {
        let is_void = graph.game.moves.early_end == EarlyEnd::Void;
        Self {
            graph,
            gains: graph.gains(),
            stalled: if is_void { L::NO_PLAY } else { L::default() },
        }
    }

    pub fn gain(&self, digit: usize, edge: Edge) -> L {
        self.gains[digit][edge.step()]
    }

    /// What gives a position's row for one roll, from the `later` rows by position.
    #[inline(always)]
    pub fn rows<'r, const N: usize>(
        &'r self,
        digit: usize,
        later: impl Fn(u32) -> &'r [L; N],
    ) -> impl Fn(u32) -> [L; N] {
        let (edges, gains, stalled) = (self.graph.edges(digit), &self.gains[digit], self.stalled);
        #[inline(always)]
        move |position| {
            let Some((first, others)) = edges(position).split_first() else { return [stalled; N] };
            let after = |edge: &Edge| plus(*later(edge.to()), gains[edge.step()]);
            let mut best = after(first);
            for edge in others {
                best = max(best, after(edge));
            }
            best
        }
    }
}

/// Fills the rows of a turn before the tail, for one roll.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+avx512vbmi2", "x86_64+avx2"))]
pub fn step_back<L: Lane>(
    kernel: &Kernel<L>,
    turn: usize,
    digit: usize,
    later: &Rows<L>,
    rows: &mut Rows<L>,
) {
    let (later, rows) = (later.full(), rows.full_mut());
    let row_of = kernel.rows(digit, |to| &later[to as usize]);
    for &position in &kernel.graph.layers[turn] {
        rows[position as usize] = row_of(position);
    }
}

/// Copies rows with a base taken off every lane, if bytes then do for all earlier turns.
/// `scored` is [`Graph::best_scores`].
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+avx512vbmi2", "x86_64+avx2"))]
pub fn rebase(
    scored: &[(u32, i32)],
    rows: &[[u8; LANES]],
    less: &mut [[u8; LANES]],
) -> Option<i32> {
    let (mut base, mut highest) = (u8::MAX, 0);
    for &(position, score) in scored {
        let (low, high) = range(&rows[position as usize]);
        (base, highest) = (base.min(low), highest.max(score + i32::from(high)));
    }
    for (less, &lane) in less.as_flattened_mut().iter_mut().zip(rows.as_flattened()) {
        *less = lane.wrapping_sub(base);
    }
    (highest - i32::from(base) <= u8::MAX.into()).then_some(base.into())
}

/// Copies rows into wider lanes.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+avx512vbmi2", "x86_64+avx2"))]
pub fn widen<S: Lane, L: Lane>(small: &[[S; LANES]], large: &mut [[L; LANES]]) {
    for (large, &small) in large.as_flattened_mut().iter_mut().zip(small.as_flattened()) {
        *large = L::from_score(small.into());
    }
}
