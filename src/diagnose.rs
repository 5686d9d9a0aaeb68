//! Why a program's answers are wrong.
//!
//! A [`Mistake`] is an edit to the game's data, so the ordinary solvers give
//! what a program with that mistake prints. A [`Catalogue`] holds the mistakes
//! of one game, picks the *probes*, the inputs that expose them, and matches a
//! [`Program`]'s answers against them.
//!
//! ```
//! use dice_yut::Game;
//! use dice_yut::diagnose::{Catalogue, Mistake};
//!
//! let catalogue = Catalogue::new(&Game::standard())?;
//! let mistakes = catalogue.why(&[5, 5, 1, 1, 1, 1, 1, 4, 4, 3], 192)?;
//! assert_eq!(mistakes[0], Mistake::FinishedPieceMoves);
//! # Ok::<(), dice_yut::Error>(())
//! ```

#[doc(inline)]
pub use yut_diagnose::{
    Answer, Catalogue, Clue, Column, Comparison, Counterexample, Departure, Examinee, Explanation,
    Failure, Feature, Impact, Kind, Mistake, Pass, Probes, Program, Question, Reach, Shortcoming,
    Stage, Verdict,
};
