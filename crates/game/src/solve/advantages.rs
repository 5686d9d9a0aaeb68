//! The [ceiling](super::ceiling) in a form that a search can carry along.
//!
//! A move's *advantage* is what a lone piece gains by buying the turn rather than letting it
//! pass. The ceiling counts on every positive advantage, but only one piece gets the turn:
//!
//! ```text
//! ceiling after a move = ceiling − Σ max(advantage of each piece, 0) + the mover's advantage
//! ```
//!
//! No one price suits every position, and a vector instruction is as quick as a plain one.
//! So each figure has four lanes, for four prices, and the lowest ceiling counts.

use multiversion::multiversion;
use wide::i32x4;

use crate::Square;
use crate::moves::{Moves, Step};
use crate::position::Position;

/// In sixteenths of what a move typically gains.
const PRICES: [i32; 4] = [11, 14, 17, 20];
/// On so many turns pieces can stand on few squares, and only the steps from those are weighed.
const EARLY_TURNS: usize = 4;

/// With one word for a set of squares, the game must have at most 64, and no fallbacks.
pub struct Advantages<'a, const WORDS: usize> {
    pub moves: &'a Moves,
    pub rolls: &'a [u8],
    /// A row of `width` for each turn, last turn first: the steps by square, then any fallbacks.
    pub entries: Vec<Entry<WORDS>>,
    pub width: usize,
    /// Before the first turn.
    pub ceiling: i32x4,
}

/// All that the search needs of one move, in one place.
#[derive(Clone, Copy)]
pub struct Entry<const WORDS: usize> {
    pub advantage: i32x4,
    blockers: [u64; WORDS],
    /// The bits in which its two squares differ.
    pub flip: u64,
}

#[multiversion(targets("x86_64+avx2+bmi2"))]
pub fn weigh<'a, const WORDS: usize>(
    moves: &'a Moves,
    start: Position,
    rolls: &'a [u8],
) -> Advantages<'a, WORDS> {
    let mut early = [start.occupied(); EARLY_TURNS];
    for (turn, &roll) in (1..EARLY_TURNS).zip(rolls) {
        early[turn] = moves.reach(early[turn - 1], roll);
    }
    let width = moves.squares * if moves.fallbacks.is_empty() { 1 } else { 2 };
    let (mut entries, mut prices) = (Vec::with_capacity(rolls.len() * width), i32x4::ZERO);
    // The profit of a lone piece by square, after a turn and before it.
    let (mut later, mut now) = (&mut [[i32x4::ZERO; 64]; WORDS], &mut [[i32x4::ZERO; 64]; WORDS]);
    for (turn, &roll) in rolls.iter().enumerate().rev() {
        let (steps, price) = (moves.for_roll(roll), price(moves, roll));
        let (passed, alone) = (later.as_flattened(), now.as_flattened_mut());
        let entry = |from: usize, step: &Step| {
            let bought = passed[step.to.index() % passed.len()] + i32x4::splat(step.gain);
            let (blockers, flip) = (step.blockers.words(), (from ^ step.to.index()) as u64);
            Entry { advantage: bought - price - passed[from], blockers, flip }
        };
        let mut weigh_step = |from: usize| {
            let entry = entry(from, &steps[from]);
            alone[from] = passed[from] + entry.advantage.max(i32x4::ZERO);
            entry
        };
        let first = entries.len();
        if let Some(squares) = early.get(turn) {
            entries.resize(first + steps.len(), Entry::UNUSED);
            squares
                .iter()
                .map(Square::index)
                .for_each(|from| entries[first + from] = weigh_step(from));
        } else {
            entries.extend((0..steps.len().min(passed.len())).map(weigh_step));
        }
        for (from, fallback) in moves.fallbacks_for_roll(roll).iter().enumerate() {
            let entry = entry(from, fallback);
            alone[from] = alone[from].max(passed[from] + entry.advantage);
            entries.push(entry);
        }
        (later, now, prices) = (now, later, prices + price);
    }
    let alone = |square: &Square| later.as_flattened()[square.index()];
    let ceiling = start.iter().fold(prices, |sum, square| sum + alone(square));
    Advantages { moves, rolls, entries, width, ceiling }
}

impl<const WORDS: usize> Advantages<'_, WORDS> {
    /// The part of the ceiling that is not scored if the game ends with so many entries left.
    #[cold]
    pub fn unplayed(&self, left: usize, squares: &[u8]) -> i32x4 {
        let mut unplayed = i32x4::ZERO;
        for (row, &roll) in self.entries[..left].chunks(self.width).zip(self.rolls.iter().rev()) {
            let (steps, fallbacks) = row.split_at(self.moves.squares);
            let profit = |&from: &u8| Entry::profit(steps, fallbacks, from.into());
            unplayed += price(self.moves, roll) + squares.iter().map(profit).sum::<i32x4>();
        }
        unplayed
    }
}

impl<const WORDS: usize> Entry<WORDS> {
    const UNUSED: Self = Self { advantage: i32x4::ZERO, blockers: [0; WORDS], flip: 0 };

    /// Zero if the move is legal.
    #[inline(always)]
    pub fn obstacles(&self, occupied: [u64; WORDS]) -> u64 {
        (0..WORDS).fold(0, |all, word| all | self.blockers[word] & occupied[word])
    }

    /// What the ceiling counts on from a piece on this square, in one turn.
    #[inline(always)]
    pub fn profit(steps: &[Self], fallbacks: &[Self], from: usize) -> i32x4 {
        let profit = steps[from].advantage.max(i32x4::ZERO);
        fallbacks.get(from).map_or(profit, |fallback| profit.max(fallback.advantage))
    }
}

#[inline(always)]
fn price(moves: &Moves, roll: u8) -> i32x4 {
    (i32x4::splat(moves.typical_gain(roll)) * i32x4::from(PRICES)) >> 4
}
