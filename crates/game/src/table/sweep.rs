//! Solves every input, a block at a time, in little enough memory to stay in cache.
//!
//! The last few turns, the *tail*, are solved once, with a lane for each of
//! their sequences of rolls: 125 for the standard game's last three. The earlier
//! turns are then walked backwards, depth first, trying each roll. On reaching
//! the first turn, the start position's row holds a *block*: the answers to
//! consecutive inputs that differ only in their tail.
//!
//! Lanes are bytes for as long as that is sure to fit. The late turns have little left to
//! score. Before them, bytes often still do once the lowest score is taken off every lane.

use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::graph::Graph;
use super::kernel::{Kernel, rebase, step_back, widen};
use super::lane::{LANES, Lane};
use super::last_two::LastTwo;
use super::rows::Rows;
use super::tail;
use crate::rules::EarlyEnd;
use crate::{Error, Game};

pub trait Visitor {
    /// Takes the answers to `answers` inputs numbered from `first`: each is `gain` plus a lane
    /// of `row`, which is padded with copies of its first.
    /// An answer is negative where a mistaken game has no play.
    fn block<L: Lane>(&mut self, first: usize, row: &[L; LANES], gain: i32, answers: usize);
}

pub struct Sweep<'a> {
    graph: Graph<'a>,
    /// The first turn of the tail.
    front: usize,
    /// The first turn whose lanes may be bytes.
    bytes_from: usize,
    /// Inputs in a block.
    block: usize,
    tail: Tail,
}

enum Tail {
    Bytes(Rows<u8>),
    Narrow(Rows<i16>),
    Wide(Rows<i32>),
}

impl<'a> Sweep<'a> {
    /// Solves the tail on `threads` threads, within `budget` bytes for that and for as many visitors.
    pub fn new(game: &'a Game, budget: usize, threads: usize) -> Result<Self, Error> {
        game.inputs()?;
        let (mut front, mut block) = (game.turns(), 1);
        while front > 0 && block * game.die() <= LANES {
            (front, block) = (front - 1, block * game.die());
        }
        let narrow = game.fits_16_bits();
        let row_bytes = |turn: usize| {
            let lanes = match turn.checked_sub(front) {
                None => LANES * threads,
                Some(into_tail) => LANES / game.die().pow(into_tail as u32),
            };
            lanes * if narrow { 2 } else { 4 }
        };
        let ends_in_two = LastTwo::suits(game);
        let turns = game.turns() - usize::from(ends_in_two);
        let (graph, last_two) = both(
            threads,
            || Graph::new(game, turns, row_bytes, budget),
            || ends_in_two.then(|| LastTwo::new(game)),
        );
        let (graph, last_two) = (graph?, last_two.as_ref());
        let byte_turns = i32::from(u8::MAX) / game.moves.top_gain().max(1);
        let bytes_from = game.turns().saturating_sub(byte_turns as usize);
        let tail = match narrow {
            _ if bytes_from <= front && game.moves.early_end != EarlyEnd::Void => {
                Tail::Bytes(tail::solve(&graph, last_two, front, threads))
            }
            true => Tail::Narrow(tail::solve(&graph, last_two, front, threads)),
            false => Tail::Wide(tail::solve(&graph, last_two, front, threads)),
        };
        Ok(Self { graph, front, bytes_from, block, tail })
    }

    /// About what the whole sweep takes, in the solvers' unit of work.
    pub fn work(&self) -> u64 {
        let (die, turns) = (self.graph.game.die() as u64, 0..self.graph.layers.len());
        let rows = |turn: usize| {
            self.graph.layers[turn].len() as u64
                * die.pow(self.front.saturating_sub(turn).max(1) as u32)
        };
        turns.map(rows).sum::<u64>() + 100
    }

    /// Gives `visitor` every block, in an order that depends only on the die and the turns.
    pub fn visit_all(&self, visitor: &mut impl Visitor) {
        self.visit_share(&AtomicUsize::new(0), visitor);
    }

    /// Gives `visitor` the blocks that no other thread with the same `claimed` counter took first.
    pub fn visit_share(&self, claimed: &AtomicUsize, visitor: &mut impl Visitor) {
        let walk = Walk { sweep: self, claimed, parts_seen: Cell::new(0) };
        // With few turns there is one part. Otherwise the two rolls before the tail make one each.
        if self.front < 3 && !walk.claim_part() {
            return;
        }
        let all = Inputs { first: 0, place: self.block, base: 0 };
        match &self.tail {
            Tail::Bytes(tail) if self.graph.game.fits_16_bits() => {
                walk.widening::<i16>(tail, all, visitor)
            }
            Tail::Bytes(tail) => walk.widening::<i32>(tail, all, visitor),
            Tail::Narrow(tail) => walk.to_start(self.front)(tail, all, visitor),
            Tail::Wide(tail) => walk.to_start(self.front)(tail, all, visitor),
        }
    }
}

/// The first on this thread, and the second beside it if there is another.
fn both<A, B: Send + Default>(
    threads: usize,
    first: impl FnOnce() -> A,
    second: impl FnOnce() -> B + Send,
) -> (A, B) {
    if threads == 1 {
        return (first(), second());
    }
    let mut other = B::default();
    let own = rayon::in_place_scope(|scope| {
        scope.spawn(|_| other = second());
        first()
    });
    (own, other)
}

/// The inputs that have the rolls tried so far.
#[derive(Clone, Copy)]
struct Inputs {
    first: usize,
    /// What one pip of the next roll to be tried adds to an input's number.
    place: usize,
    /// What has been taken off every lane.
    base: i32,
}

/// One thread's way through the turns before the tail.
struct Walk<'a> {
    sweep: &'a Sweep<'a>,
    claimed: &'a AtomicUsize,
    parts_seen: Cell<usize>,
}

impl Walk<'_> {
    /// Every thread meets the parts in the same order, so one counter shares them out.
    fn claim_part(&self) -> bool {
        let seen = self.parts_seen.get() + 1;
        self.parts_seen.set(seen);
        self.claimed.fetch_max(seen, Ordering::Relaxed) < seen
    }

    fn rows<L: Lane>(&self, turns: std::ops::Range<usize>) -> Vec<(usize, Rows<L>)> {
        turns.map(|turn| (turn, Rows::new(self.sweep.graph.span(turn), LANES))).collect()
    }

    /// Walks in bytes as far as they go, and from there in wider lanes.
    fn widening<L: Lane>(&self, tail: &Rows<u8>, all: Inputs, visitor: &mut impl Visitor) {
        let Sweep { ref graph, front, bytes_from: turn, .. } = *self.sweep;
        let (mut small, mut in_bytes) = (Rows::new(graph.span(turn), LANES), self.to_start(turn));
        let (mut large, mut in_wider) = (Rows::new(graph.span(turn), LANES), self.to_start(turn));
        let (scored, mut earlier) = (graph.best_scores(turn), self.rows(turn..front));
        self.descend(
            &Kernel::new(graph),
            tail,
            &mut earlier,
            all,
            &mut |rows, inputs| match scored
                .as_ref()
                .and_then(|scored| rebase(scored, rows.full(), small.full_mut()))
            {
                Some(base) => in_bytes(&small, Inputs { base, ..inputs }, visitor),
                None => {
                    widen::<u8, L>(rows.full(), large.full_mut());
                    in_wider(&large, inputs, visitor);
                }
            },
        );
    }

    /// What takes the rows of `turn`, walks on to the first turn, and visits the blocks.
    fn to_start<L: Lane, V: Visitor>(&self, turn: usize) -> impl FnMut(&Rows<L>, Inputs, &mut V) {
        let Sweep { graph, block, .. } = self.sweep;
        let kernel = Kernel::<L>::new(graph);
        // With all pieces on start a roll has one move, and needs no row of its own.
        let only_move = |digit| match *graph.edges(digit)(0) {
            [edge] => Some((edge.to() as usize, kernel.gain(digit, edge).into())),
            _ => None,
        };
        let forced: Option<Vec<(usize, i32)>> =
            (turn > 0).then(|| (0..graph.game.die()).map(only_move).collect()).flatten();
        let mut earlier = self.rows(usize::from(forced.is_some())..turn);
        let firsts = forced.unwrap_or(vec![(0, 0)]);
        move |later, inputs, visitor| {
            self.descend(&kernel, later, &mut earlier, inputs, &mut |rows, inputs| {
                let (rows, Inputs { first, place, base }) = (rows.full(), inputs);
                for (digit, &(to, gain)) in firsts.iter().enumerate() {
                    visitor.block(first + digit * place, &rows[to], base + gain, *block);
                }
            });
        }
    }

    /// Tries each roll on each turn of `earlier`, last first, and hands on the rows of the first.
    fn descend<L: Lane>(
        &self,
        kernel: &Kernel<L>,
        later: &Rows<L>,
        earlier: &mut [(usize, Rows<L>)],
        inputs: Inputs,
        hand_on: &mut impl FnMut(&Rows<L>, Inputs),
    ) {
        let Some(((turn, rows), earlier)) = earlier.split_last_mut() else {
            return hand_on(later, inputs);
        };
        let die = kernel.graph.game.die();
        for digit in 0..die {
            if *turn == 0 || *turn + 2 != self.sweep.front || self.claim_part() {
                step_back(kernel, *turn, digit, later, rows);
                let Inputs { first, place, base } = inputs;
                let inputs = Inputs { first: first + digit * place, place: place * die, base };
                self.descend(kernel, rows, earlier, inputs, hand_on);
            }
        }
    }
}
