//! One play that a program is held to.

use fastrand::Rng;
use yut_game::Game;
use yut_game::internal::Position;

pub const TURNS: usize = 10;
pub const PIECES: usize = 4;

/// Ten rolls, and the piece to move with each.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Scene {
    pub rolls: [u8; TURNS],
    /// From 0, in the order in which the program tries them.
    pub pieces: [u8; TURNS],
    /// Another play of the same rolls that the program may try as well.
    pub decoy: Option<Decoy>,
}

/// It comes first in the program's search, so anything that it leaves behind meets the real play.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Decoy {
    /// From the first turn. With fewer than ten, it is taken back after the last.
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
    /// On this turn, from 0, with so many points before it.
    Refused {
        turn: usize,
        total: i32,
    },
}

impl Course {
    /// With no play, a program prints what its best score began with, or nothing. One that
    /// keeps its best score as it goes prints the points so far, less 1 if it scores a dead end so.
    pub fn gives(self, printed: Printed) -> bool {
        match self {
            Self::Total(total) => printed == Some(total.into()),
            Self::Refused { total, .. } => printed.is_none_or(|printed| {
                printed <= 0 || (0..=1).contains(&(i64::from(total) - printed))
            }),
        }
    }

    pub fn total(self) -> Option<i32> {
        if let Self::Total(total) = self { Some(total) } else { None }
    }
}

/// A move, as its roll and its piece.
pub type Move = (u8, u8);

impl Scene {
    /// These moves, and then random ones that `game` allows. A move that it forbids is taken as
    /// made. Pieces are renumbered in the order in which they first move, since many programs
    /// try only the first of those on start.
    pub fn completing(game: &Game, opening: &[Move], rng: &mut Rng) -> Option<Self> {
        let after = |position: Position, (roll, piece): Move| {
            let piece = usize::from(piece);
            position.moved(piece, game.moves.for_roll(roll)[position[piece].index()].to)
        };
        let mut moves = opening.to_vec();
        let mut position = opening.iter().copied().fold(game.start(), after);
        while moves.len() < TURNS {
            let roll = rng.u8(1..=5);
            let legal: Vec<_> =
                game.moves.legal(position, roll).map(|(piece, _)| piece as u8).collect();
            // Only a further move of the same piece shows where the last one left it.
            let again =
                moves.last().map(|last| last.1).filter(|last| legal.contains(last) && rng.bool());
            let next = (roll, again.or_else(|| rng.choice(legal))?);
            position = after(position, next);
            moves.push(next);
        }
        let rolls = std::array::from_fn(|turn| moves[turn].0);
        Some(Self {
            rolls,
            pieces: renumbered(std::array::from_fn(|turn| moves[turn].1)),
            decoy: None,
        })
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.rolls.into_iter().zip(self.pieces)
    }
}

pub fn renumbered(pieces: [u8; TURNS]) -> [u8; TURNS] {
    let mut order = Vec::new();
    pieces.map(|piece| {
        order.extend((!order.contains(&piece)).then_some(piece));
        order.iter().take_while(|&&earlier| earlier != piece).count() as u8
    })
}
