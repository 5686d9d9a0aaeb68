//! From mistakes to the game that a program with them plays.
//!
//! Each mistake edits a [`Draft`] of the game, in one or more [passes](Pass). The files here hold
//! the edits that it can choose from. Whatever one does to a square, it does to all the copies
//! of it that earlier passes made.

mod arrows;
mod blocking;
mod draft;
mod finishes;
mod routes;
mod steps;

use std::borrow::Cow;

use yut_game::internal::{Moves, Rules};
use yut_game::{Game, Square};

use super::Mistake;
pub use draft::Draft;
pub use finishes::Clash;
use finishes::Finishes;

/// In order. Every mistake has its say in one pass before the next begins.
#[derive(Clone, Copy, PartialEq)]
pub enum Pass {
    /// Pieces, turns, scores, and settings that later passes read.
    Setup,
    /// The list of each route.
    Lists,
    /// Single arrows. They come first, since misread rules act on the board as it was typed.
    Arrows,
    /// Where shortcuts begin and routes end.
    Shortcuts,
    /// How a move follows the arrows.
    Walk,
    /// Copies of a square stop blocking each other.
    Unshare,
    /// Different squares begin to.
    Collide,
    /// A square is not tested at all.
    Overlook,
    ExtraPieces,
    /// From here on the rules are compiled, and single moves are edited: first where they end.
    Redirect,
    Rescore,
    Reblock,
    /// What a blocked piece does instead.
    FallBack,
    /// What finishing and finished pieces may do.
    Finish,
}

/// A mistake in reading the rolls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Misreading {
    DropsLast,
    DropsFirst,
    Adds(u8),
    Reverses,
}

impl Draft<'_> {
    pub fn misread(&mut self, misreading: Misreading) {
        let rules = &mut self.rules;
        match misreading {
            Misreading::DropsLast | Misreading::DropsFirst => {
                rules.turns = (rules.turns - 1).max(1)
            }
            Misreading::Adds(roll) => {
                rules.turns += 1;
                // A roll of 0 gets a row of moves of its own, after the highest roll's.
                rules.die += usize::from(roll == 0);
            }
            Misreading::Reverses => {}
        }
        self.misreadings.push(misreading);
    }
}

/// The game that a program with some mistakes plays.
#[derive(Clone, Debug)]
pub struct Believed {
    pub game: Game,
    /// For each square, the route whose list it is in.
    pub routes: Vec<Square>,
    misreadings: Vec<Misreading>,
    /// Whether some move would be blocked by the square that it leaves.
    pub meets_itself: bool,
}

impl Believed {
    /// Makes the mistakes together, in whatever order they are given.
    pub fn new(truth: &Rules, mistakes: &[Mistake], by_route: bool) -> Self {
        use Pass::*;
        let mut mistakes = mistakes.to_vec();
        mistakes.sort_unstable();
        let make = |passes: &[Pass], draft: &mut Draft| {
            for &pass in passes {
                mistakes.iter().for_each(|mistake| mistake.edit(pass, draft));
            }
        };

        let mut draft = Draft::new(truth, &mistakes);
        make(&[Setup, Lists], &mut draft);
        if by_route {
            draft.make_lists();
        }
        routes::lay_out(&mut draft);
        make(&[Arrows, Shortcuts, Walk], &mut draft);
        let finishes = Finishes::add_to(&mut draft);
        make(&[Unshare, Collide, Overlook], &mut draft);
        finishes.block(&mut draft);
        make(&[ExtraPieces], &mut draft);

        draft.moves = Moves::compile(&draft.rules);
        make(&[Redirect], &mut draft);
        finishes.redirect(&mut draft);
        let meets_itself = draft.settle_self_blocking();
        make(&[Rescore, Reblock, FallBack, Finish], &mut draft);
        let Draft { rules, moves, misreadings, routes, .. } = draft;
        Self { game: Game { rules, moves }, routes, misreadings, meets_itself }
    }

    /// Whether it plays the rolls as they are given.
    pub fn reads_rightly(&self) -> bool {
        self.misreadings.is_empty()
    }

    /// Whether each roll that it plays is that of its turn.
    pub fn keeps_turns(&self) -> bool {
        self.misreadings.iter().all(|&misreading| misreading == Misreading::DropsLast)
    }

    pub fn reads_like(&self, other: &Self) -> bool {
        self.misreadings == other.misreadings
    }

    /// The rolls that it plays for an input.
    pub fn read<'a>(&self, rolls: &'a [u8]) -> Cow<'a, [u8]> {
        let mut rolls = Cow::Borrowed(rolls);
        for &misreading in &self.misreadings {
            rolls = match (misreading, rolls) {
                (Misreading::DropsLast, Cow::Borrowed([rest @ .., _]))
                | (Misreading::DropsFirst, Cow::Borrowed([_, rest @ ..]))
                    if !rest.is_empty() =>
                {
                    Cow::Borrowed(rest)
                }
                (Misreading::DropsLast | Misreading::DropsFirst, only) => only,
                (Misreading::Adds(0), rolls) => {
                    [&rolls[..], &[self.game.die() as u8]].concat().into()
                }
                (Misreading::Adds(_), rolls) => [&rolls[..], &[1]].concat().into(),
                (Misreading::Reverses, rolls) => rolls.iter().rev().copied().collect(),
            };
        }
        rolls
    }

    /// Its best score, or `None` if it has no complete play.
    pub fn best(&self, rolls: &[u8]) -> Option<u32> {
        self.best_reaching(rolls, 0)
    }

    /// The same, but `None` also if that is less than `floor`.
    pub fn best_reaching(&self, rolls: &[u8], floor: u32) -> Option<u32> {
        Some(self.game.best_reaching(self.game.start(), &self.read(rolls), floor).ok()??.score)
    }

    /// What the program prints: with no play, its best score stays 0.
    pub fn prints(&self, rolls: &[u8]) -> u32 {
        self.best(rolls).unwrap_or(0)
    }
}
