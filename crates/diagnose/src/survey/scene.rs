//! One play that a program is held to.

use std::ops::{Range, RangeInclusive};

use fastrand::Rng;
use yut_game::internal::Position;
use yut_game::{Game, Square};

// Only the standard game is surveyed.
pub const TURNS: usize = 10;
pub const PIECES: usize = 4;
pub const ROLLS: RangeInclusive<u8> = 1..=5;

/// Ten rolls, and the piece to move with each.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Scene {
    pub rolls: [u8; TURNS],
    /// Pieces are numbered from 0, in the order in which the program tries them.
    pub pieces: [u8; TURNS],
    /// Another play of the same rolls that the program may try as well.
    pub decoy: Option<Decoy>,
}

/// A play that comes first in the program's search, so that anything it leaves behind meets the
/// real play.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Decoy {
    /// Its pieces from the first turn on. With fewer than ten, it is taken back after the last.
    pub pieces: Vec<u8>,
    /// How many of those moves the program is known to accept.
    pub accepted: usize,
    /// After so many turns it has met the real play, which is not played further.
    pub joins: Option<usize>,
}

/// What a program printed for a scene, if that was a number.
pub type Printed = Option<i64>;

/// How a play goes under some rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    Total(i32),
    /// The move of this turn, from 0, is refused, with so many points before it.
    Refused {
        turn: usize,
        total: i32,
    },
}

impl Course {
    /// Whether a program in which a play goes like this may print that.
    ///
    /// With no play, a program prints what its best score began with, or nothing. One that
    /// keeps its best score as it goes prints the points so far, less 1 if it scores a dead end so.
    pub fn gives(self, printed: Printed) -> bool {
        match (self, printed) {
            (Self::Total(total), _) => printed == Some(total.into()),
            (Self::Refused { .. }, None) => true,
            (Self::Refused { total, .. }, Some(printed)) => {
                let so_far = i64::from(total);
                printed <= 0 || printed == so_far || printed == so_far - 1
            }
        }
    }

    pub fn total(self) -> Option<i32> {
        if let Self::Total(total) = self { Some(total) } else { None }
    }
}

/// A move, as its roll and its piece.
pub type Move = (u8, u8);

impl Scene {
    /// A scene of these moves, and then of random ones that `game` allows. A move of the opening
    /// that the game forbids is taken as made.
    pub fn completing(game: &Game, opening: &[Move], rng: &mut Rng) -> Option<Self> {
        let mut position = game.start();
        let mut rolls = [0; TURNS];
        let mut pieces = [0; TURNS];
        let mut last_piece = None;
        for turn in 0..TURNS {
            let (roll, piece) = match opening.get(turn) {
                Some(&given) => given,
                None => random_move(game, position, last_piece, rng)?,
            };
            let from = position[usize::from(piece)];
            position = position.moved(piece.into(), destination(game, from, roll));
            rolls[turn] = roll;
            pieces[turn] = piece;
            last_piece = Some(piece);
        }
        Some(Self { rolls, pieces: renumbered(pieces), decoy: None })
    }

    /// The real play without its decoy.
    #[must_use]
    pub fn alone(&self) -> Self {
        Self { decoy: None, ..*self }
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.rolls.into_iter().zip(self.pieces)
    }
}

/// A random roll and a piece that may move by it, if there is one.
fn random_move(
    game: &Game,
    position: Position,
    last_piece: Option<u8>,
    rng: &mut Rng,
) -> Option<Move> {
    let roll = rng.u8(ROLLS);
    let legal: Vec<_> = game.moves.legal(position, roll).map(|(piece, _)| piece as u8).collect();
    // Only a further move of the same piece shows where the last one left it.
    if let Some(piece) = last_piece
        && legal.contains(&piece)
        && rng.bool()
    {
        return Some((roll, piece));
    }
    Some((roll, rng.choice(legal)?))
}

/// Where a move ends, whether or not it is legal.
pub fn destination(game: &Game, from: Square, roll: u8) -> Square {
    game.moves.for_roll(roll)[from.index()].to
}

/// Numbers the pieces in the order in which they first move, since many programs try only the
/// first of those on start.
pub fn renumbered(mut pieces: [u8; TURNS]) -> [u8; TURNS] {
    let mut order = Vec::new();
    for piece in &mut pieces {
        let number = order.iter().position(|earlier| earlier == piece).unwrap_or(order.len());
        if number == order.len() {
            order.push(*piece);
        }
        *piece = number as u8;
    }
    pieces
}

/// The pieces that may move after these in a renumbered play: any that has moved, and one more.
pub fn next_pieces(moved: impl IntoIterator<Item = u8>) -> Range<u8> {
    let in_play = moved.into_iter().max().map_or(0, |highest| highest + 1);
    0..(in_play + 1).min(PIECES as u8)
}
