//! Reads a board from its file, and games from arguments, a file or standard input.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::path::Path;
use std::slice::ChunksExact;

use yut_game::Game;
use yut_input::rolls::{self, Origin, Reader, Sink, Title};
use yut_report::{Words, count, tr};

use crate::console::Console;
use crate::error::{Error, IoError, Result};
use crate::files;

const BUFFER: usize = 1 << 16;

pub fn board(console: Console, path: &Path) -> Result<Game> {
    let (name, bytes) = (path.to_string_lossy(), files::read(path)?);
    if yut_input::decode(&bytes).trim().is_empty() {
        console.note(&tr!(
            console.language,
            "{name} is empty, so the game is the standard one",
            "{name} 파일이 비어 있어 기본 게임을 사용합니다"
        ));
    }
    Ok(yut_input::board::read(&name, &bytes)?)
}

/// Takes games as they are read.
pub trait Listener: Sink<Error = Error> {
    /// Reading is about to wait for more. Says whether it should.
    fn pause(&mut self) -> Result<bool>;
}

pub fn from_stdin(game: &Game, listener: &mut impl Listener) -> Result<()> {
    from_stream(game, Origin::Stdin, &mut io::stdin().lock(), listener)
}

pub fn from_file(game: &Game, path: &Path, listener: &mut impl Listener) -> Result<()> {
    if path == Path::new("-") {
        return from_stdin(game, listener);
    }
    let mut file = File::open(path).map_err(|error| IoError::Reading(path.into(), error))?;
    from_stream(game, Origin::File(path.to_string_lossy().into()), &mut file, listener)
}

/// Arguments make one line, unless one of them is a whole game. With none, reads standard input.
pub fn from_arguments(
    console: Console,
    game: &Game,
    arguments: &[OsString],
    listener: &mut impl Listener,
) -> Result<()> {
    if arguments.is_empty() {
        if io::stdin().is_terminal() {
            let turns = count!(console.language, game.turns(), "roll", "개");
            console.note(&tr!(
                console.language,
                "type {turns}; Ctrl-C stops",
                "주사위 눈 {turns}를 입력하세요. Ctrl-C로 끝냅니다"
            ));
        }
        return from_stdin(game, listener);
    }
    let arguments: Vec<_> = arguments.iter().map(|word| word.as_encoded_bytes()).collect();
    let holds_games = |&bytes: &&[u8]| rolls::all(game, Origin::Arguments, bytes).is_ok();
    let separator = if arguments.iter().any(holds_games) { b'\n' } else { b' ' };
    from_stream(game, Origin::Arguments, &mut &arguments.join(&separator)[..], listener)
}

/// Exactly one game.
pub fn one_game(console: Console, game: &Game, arguments: &[OsString]) -> Result<Vec<u8>> {
    let origin = if arguments.is_empty() { Origin::Stdin } else { Origin::Arguments };
    // Someone at a keyboard should not have to end the input.
    let enough = if origin == Origin::Stdin && io::stdin().is_terminal() { 1 } else { 2 };
    let mut first = FirstGames { console, games: Vec::new(), enough };
    from_arguments(console, game, arguments, &mut first)?;
    Ok(rolls::only(game, origin, first.games)?)
}

struct FirstGames {
    console: Console,
    games: Vec<Vec<u8>>,
    enough: usize,
}

impl Sink for FirstGames {
    type Error = Error;

    fn games(&mut self, games: ChunksExact<u8>) -> Result<()> {
        Ok(self.games.games(games)?)
    }

    fn skipped(&mut self, title: Title) {
        self.console.note(&title.words(self.console.language));
    }
}

impl Listener for FirstGames {
    fn pause(&mut self) -> Result<bool> {
        Ok(self.games.len() < self.enough)
    }
}

fn from_stream(
    game: &Game,
    origin: Origin,
    bytes: &mut dyn Read,
    listener: &mut impl Listener,
) -> Result<()> {
    let name = if let Origin::File(name) = &origin { name.into() } else { "stdin".into() };
    let (mut reader, mut stream) = (Reader::new(game, origin), yut_input::stream(bytes));
    let mut buffer = vec![0; BUFFER];
    loop {
        match stream.read(&mut buffer) {
            Ok(0) => return reader.finish(listener),
            Ok(length) => reader.feed(&buffer[..length], listener)?,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(IoError::Reading(name, error).into()),
        }
        if !listener.pause()? {
            return Ok(());
        }
    }
}
