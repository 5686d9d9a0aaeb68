//! Games from lines of rolls.

mod answers;
mod error;
mod line;
mod reader;
mod tidy;

pub use answers::write_answers;
pub use error::{Origin, Place, RollsError, RollsFault, Title};
pub use reader::{Reader, Sink};

use yut_game::Game;

/// The one game that a person typed or pasted into a field.
pub fn one(game: &Game, text: &str) -> Result<Vec<u8>, RollsError> {
    only(game, Origin::Field, all(game, Origin::Field, text.as_bytes())?)
}

/// The games of a text that is all at hand. There is at least one.
pub fn all(game: &Game, origin: Origin, bytes: &[u8]) -> Result<Vec<Vec<u8>>, RollsError> {
    let (mut reader, mut games) = (Reader::new(game, origin), Vec::new());
    reader.feed(bytes, &mut games)?;
    reader.finish(&mut games)?;
    Ok(games)
}

/// The one game of those that were read.
pub fn only(game: &Game, origin: Origin, games: Vec<Vec<u8>>) -> Result<Vec<u8>, RollsError> {
    let [rolls] = games.try_into().map_err(|_| RollsError {
        place: Place { origin, lines: None },
        fault: RollsFault::SeveralGames,
        turns: game.turns(),
        die: game.die(),
    })?;
    Ok(rolls)
}
