//! Makes the texts that we build in place of a user's source: with a part replaced, with many
//! copies in one, or adapted to a machine.

mod bundle;
mod difference;
mod fixed_input;
mod marks;
mod opening;
mod splice;
mod statements;
mod widen;

pub(crate) use bundle::{Bundle, Bundler};
pub(crate) use difference::Difference;
pub(crate) use fixed_input::FixedInput;
pub(crate) use splice::{Splice, spliced};
pub use widen::widen_longs;
