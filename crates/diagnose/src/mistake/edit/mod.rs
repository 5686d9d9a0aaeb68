//! From mistakes to the game that a program with them plays.
//!
//! Each mistake edits a [`Draft`] of the game, in one or more [passes](Pass). The files here hold
//! the edits that it can choose from. Whatever one does to a square, it does to all the copies
//! of it that earlier passes made.

mod arrows;
mod blocking;
mod draft;
mod finishes;
mod misreading;
mod routes;
mod steps;

use std::borrow::Cow;

use yut_game::internal::{Moves, Rules};
use yut_game::{Game, Square};

use super::Mistake;
pub use draft::Draft;
pub use finishes::Clash;
use finishes::Finishes;
pub use misreading::Misreading;

/// The stages of editing, in order. Every mistake makes its edits of one pass before the next pass
/// begins.
#[derive(Clone, Copy, PartialEq)]
pub enum Pass {
    /// Sets the pieces, turns and scores, and the settings that later passes read.
    Setup,
    /// Edits the list of each route.
    Lists,
    /// Edits single arrows. They come first, since misread rules act on the board as it was typed.
    Arrows,
    /// Moves the squares where shortcuts begin and routes end.
    Shortcuts,
    /// Changes how a move follows the arrows.
    Walk,
    /// Stops the copies of a square from blocking each other.
    Unshare,
    /// Makes different squares block each other.
    Collide,
    /// Drops the test for an occupied square on some squares.
    Overlook,
    /// Adds pieces on squares of their own.
    ExtraPieces,
    /// Changes where single moves end. This pass and the later ones edit the compiled moves.
    Redirect,
    /// Changes what single moves score.
    Rescore,
    /// Changes what blocks single moves.
    Reblock,
    /// Says what a blocked piece does instead.
    FallBack,
    /// Says what finishing and finished pieces may do.
    Finish,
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
    /// Makes the mistakes together. The order in which they are given does not matter.
    ///
    /// With `by_route`, each route has a list of its own even if no mistake needs that.
    pub fn new(truth: &Rules, mistakes: &[Mistake], by_route: bool) -> Self {
        use Pass::*;
        let mut mistakes = mistakes.to_vec();
        mistakes.sort_unstable();

        let mut draft = Draft::new(truth, &mistakes);
        draft.run(&[Setup, Lists]);
        if by_route {
            draft.make_lists();
        }
        routes::lay_out(&mut draft);
        draft.run(&[Arrows, Shortcuts, Walk]);
        let finishes = Finishes::add_to(&mut draft);
        draft.run(&[Unshare, Collide, Overlook]);
        finishes.block(&mut draft);
        draft.run(&[ExtraPieces]);

        draft.moves = Moves::compile(&draft.rules);
        draft.run(&[Redirect]);
        finishes.redirect(&mut draft);
        let meets_itself = draft.settle_self_blocking();
        draft.run(&[Rescore, Reblock, FallBack, Finish]);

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

    /// Whether both games play the same rolls for every input.
    pub fn reads_like(&self, other: &Self) -> bool {
        self.misreadings == other.misreadings
    }

    /// The rolls that it plays for an input.
    pub fn read<'a>(&self, rolls: &'a [u8]) -> Cow<'a, [u8]> {
        let mut rolls = Cow::Borrowed(rolls);
        for &misreading in &self.misreadings {
            rolls = misreading.apply(rolls, self.game.die() as u8);
        }
        rolls
    }

    /// Its best score, or `None` if it has no complete play.
    pub fn best(&self, rolls: &[u8]) -> Option<u32> {
        self.best_reaching(rolls, 0)
    }

    /// Its best score, or `None` if it has no complete play that scores at least `floor`.
    pub fn best_reaching(&self, rolls: &[u8], floor: u32) -> Option<u32> {
        let played = self.read(rolls);
        let best = self.game.best_reaching(self.game.start(), &played, floor).ok()?;
        best.map(|solution| solution.score)
    }

    /// What the program prints: with no play, its best score stays 0.
    pub fn prints(&self, rolls: &[u8]) -> u32 {
        self.best(rolls).unwrap_or(0)
    }
}
