//! Rolls, boards and sources from text, as people really save and type it.
//! Errors are data; `yut-report` has their words.

pub mod board;
pub mod pieces;
pub mod rolls;
mod text;

pub use text::{FILE_LIMIT, TextError, decode, encode_like, file_text, plain_ends, stream};
