//! Every position that a game can reach, with pieces taken as interchangeable,
//! and the moves between them.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::lane::Lane;
use super::sorted::Sorted;
use crate::moves::Step;
use crate::{Error, Game, Square, limits};

/// Room for the standard game, which then never has to move what it has found.
const EXPECTED_POSITIONS: usize = 8_000;

/// A legal move in four bytes, since touching fresh memory is a good part of the work.
#[derive(Clone, Copy)]
pub struct Edge(u32);

const _: () = assert!(limits::MEMORY / size_of::<(Sorted, u32)>() <= 1 << 24);

impl Edge {
    /// The position after the move.
    #[inline(always)]
    pub fn to(self) -> u32 {
        self.0 >> 8
    }

    /// Its place in [`Graph::gains`].
    #[inline(always)]
    pub fn step(self) -> usize {
        usize::from(self.0 as u8)
    }
}

/// Positions are numbered in the order in which play first reaches them.
pub struct Graph<'a> {
    pub game: &'a Game,
    /// The positions that may stand before each turn, in rising order.
    pub layers: Vec<Vec<u32>>,
    pub positions: Vec<Sorted>,
    edges: Vec<Edge>,
    /// Where the edges of each (position, roll) begin. The last turn needs none.
    starts: Vec<u32>,
}

impl<'a> Graph<'a> {
    /// Follows the play up to the last of `turns`. Refuses as soon as it is on course to pass
    /// `budget`, with the `row_bytes(turn)` that the caller keeps for each position of a turn.
    pub fn new(
        game: &'a Game,
        turns: usize,
        row_bytes: impl Fn(usize) -> usize,
        mut budget: usize,
    ) -> Result<Self, Error> {
        let mut spend = |bytes| {
            budget = budget.checked_sub(bytes).ok_or(Error::TooMuchMemory)?;
            Ok(())
        };
        // Twice the bare sizes, since vectors and maps grow by doubling.
        let edge_bytes = 2 * game.die() * (game.pieces() * size_of::<Edge>() + size_of::<u32>());
        let position_bytes = 2 * (size_of::<Sorted>() + size_of::<(Sorted, u32)>());

        let (layers, positions) = (vec![vec![0]], Vec::new());
        let mut graph = Self { game, layers, positions, edges: Vec::new(), starts: vec![0] };

        let mut numbers = HashTable::with_capacity(EXPECTED_POSITIONS);
        graph.positions.reserve(EXPECTED_POSITIONS);
        graph.edges.reserve(10 * EXPECTED_POSITIONS);
        graph.starts.reserve(3 * EXPECTED_POSITIONS);
        graph.number(Sorted::new(&game.start()), &mut numbers);
        let mut expanded = 0;
        for turn in 1..turns {
            let known = graph.positions.len();
            spend((known - expanded) * edge_bytes + known * row_bytes(turn))?;
            for position in expanded..known {
                let before = graph.positions.len();
                graph.expand(position, &mut numbers);
                spend((graph.positions.len() - before) * (position_bytes + row_bytes(turn)))?;
            }
            expanded = known;
            graph.add_layer();
        }
        Ok(graph)
    }

    fn expand(&mut self, number: usize, numbers: &mut HashTable<u32>) {
        let moves = &self.game.moves;
        let (position, pieces) = (self.positions[number], self.game.pieces());
        let occupied = position.occupied(pieces);
        // What does not depend on the roll: each square to move from, and the other pieces.
        let mut movers = [(Square::START, position); limits::PIECES];
        let mut count = 0;
        for piece in 0..pieces {
            movers[count] = (position.square(piece), position.without(piece));
            count +=
                usize::from(piece == 0 || position.square(piece - 1) != position.square(piece));
        }
        for roll in 1..=self.game.die() as u8 {
            let (steps, fallbacks) = (moves.for_roll(roll), moves.fallbacks_for_roll(roll));
            for &(from, others) in &movers[..count] {
                let is_free = |step: &&Step| !step.blockers.meets(occupied);
                let (step, place) = match steps.get(from.index()).filter(is_free) {
                    None => (fallbacks.get(from.index()).filter(is_free), from.0 + 128),
                    step => (step, from.0),
                };
                if let Some(step) = step {
                    let to = self.number(others.with(step.to), numbers);
                    self.edges.push(Edge(to << 8 | u32::from(place)));
                }
            }
            self.starts.push(self.edges.len() as u32);
        }
    }

    #[inline(always)]
    fn number(&mut self, position: Sorted, numbers: &mut HashTable<u32>) -> u32 {
        let (hash, known) = (FxBuildHasher.hash_one(position), &mut self.positions);
        if let Some(&number) = numbers.find(hash, |&number| known[number as usize] == position) {
            return number;
        }
        let number = known.len() as u32;
        known.push(position);
        numbers
            .insert_unique(hash, number, |&number| FxBuildHasher.hash_one(known[number as usize]));
        number
    }

    fn add_layer(&mut self) {
        let (die, mut reached) = (self.game.die(), vec![false; self.positions.len()]);
        for &position in self.layers.last().into_iter().flatten() {
            let starts = &self.starts[position as usize * die..];
            for edge in &self.edges[starts[0] as usize..starts[die] as usize] {
                reached[edge.to() as usize] = true;
            }
        }
        self.layers.push((0..).zip(reached).filter_map(|(at, yes)| yes.then_some(at)).collect());
    }

    /// One more than the highest position that may stand before `turn`.
    pub fn span(&self, turn: usize) -> usize {
        self.layers[turn].last().map_or(0, |&last| last as usize + 1)
    }

    /// The positions that may stand before `turn`, each with the most that a play has scored by then.
    /// `None` if some play ends sooner.
    pub fn best_scores(&self, turn: usize) -> Option<Vec<(u32, i32)>> {
        let (gains, mut scores) = (self.gains::<i32>(), vec![0; self.span(0)]);
        for earlier in 0..turn {
            let mut after = vec![0; self.span(earlier + 1)];
            for &position in &self.layers[earlier] {
                for (digit, gains) in gains.iter().enumerate() {
                    for edge in
                        Some(self.edges(digit)(position)).filter(|edges| !edges.is_empty())?
                    {
                        let best = &mut after[edge.to() as usize];
                        *best = (scores[position as usize] + gains[edge.step()]).max(*best);
                    }
                }
            }
            scores = after;
        }
        Some(
            self.layers[turn]
                .iter()
                .map(|&position| (position, scores[position as usize]))
                .collect(),
        )
    }

    /// The legal moves of one roll, by position. Where a roll is a digit of an input, it counts from 0.
    #[inline(always)]
    pub fn edges<'g>(&'g self, digit: usize) -> impl Fn(u32) -> &'g [Edge] + Copy + use<'g> {
        let (edges, die) = (&self.edges[..], self.game.die());
        let starts = self.starts.get(digit..).unwrap_or_default();
        move |position| {
            let &[from, to] = starts[position as usize * die..].first_chunk().expect("expanded");
            &edges[from as usize..to as usize]
        }
    }

    /// For each roll, what the step from each square gains, and from 128 on what its fallback does.
    pub fn gains<L: Lane>(&self) -> Vec<[L; 256]> {
        let of_roll = |roll| {
            let (moves, mut gains) = (&self.game.moves, [L::default(); 256]);
            let lists = [moves.for_roll(roll), moves.fallbacks_for_roll(roll)];
            for (gains, steps) in gains.chunks_mut(128).zip(lists) {
                gains
                    .iter_mut()
                    .zip(steps)
                    .for_each(|(gain, step)| *gain = L::from_score(step.gain));
            }
            gains
        };
        (1..=self.game.die() as u8).map(of_roll).collect()
    }
}
