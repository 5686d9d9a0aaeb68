//! The answers to lines of rolls. The loop is here because this crate is optimised and the binary is not.

use std::io::Write;
use std::slice::ChunksExact;

use yut_game::{Batch, Error};

/// Adds a line for each game, up to the first that cannot be solved.
pub fn write_answers(
    batch: &mut Batch,
    games: ChunksExact<u8>,
    text: &mut Vec<u8>,
) -> Result<(), Error> {
    for rolls in games {
        let score = batch.score(rolls)?;
        let digit = |place| b'0' + (score / place % 10) as u8;
        match score {
            // Every answer of the standard game. A fixed length is several times as fast.
            100..1000 => text.extend([digit(100), digit(10), digit(1), b'\n']),
            _ => writeln!(text, "{score}").expect("a vector takes any bytes"),
        }
    }
    Ok(())
}
