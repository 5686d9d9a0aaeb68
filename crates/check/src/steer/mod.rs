//! Steers a program: forces a copy of it to make one play, so that it prints its own score for
//! that play. Such a forced play is a *scene*.
//!
//! ```text
//! source → a guard at each place where pieces may be tried (sites)
//!        → one build with a harness (assemble, instrumented)
//!        → the site and the choices that hold it to one play (forcing, trial, choice, forced)
//!        → scenes, many to a process (runner), each leaving a trace (trace)
//! ```

mod assemble;
pub mod branches;
pub mod choice;
mod dialect;
mod forced;
mod forcing;
mod instrumented;
mod mutants;
mod not_steered;
mod order;
mod recording;
mod runner;
mod sites;
mod trace;
pub mod trial;

pub use assemble::{Additions, instrumented_text, instrumented_with, java_steering, without_exits};
pub use dialect::Dialect;
pub use forced::ForcedCopy;
pub use forcing::{Control, Digits, Forcing};
pub use instrumented::Instrumented;
pub use mutants::Mutants;
pub use not_steered::NotSteered;
pub use order::PieceOrder;
pub use recording::RecordingCopy;
pub use sites::{Guards, SiteId, traced_ifs};
pub use trace::{Ending, Note, Trace};
