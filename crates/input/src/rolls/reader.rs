//! Gathers lines into games, from bytes that arrive in pieces of any size.
//!
//! A game may be spread over several lines, but one line never holds parts of
//! two games, so a missing roll cannot shift the rest of a file.

use std::slice::ChunksExact;

use yut_game::Game;

use super::error::{Origin, Place, RollsError, RollsFault, Title};
use super::line::{Line, is_binary};
use super::tidy;

/// The most bytes in a line.
const LINE_LIMIT: usize = 1 << 16;
/// The most lines of title above the first game.
const TITLE_LIMIT: usize = 5;

/// Takes each game as soon as it is whole.
pub trait Sink {
    type Error: From<RollsError>;

    /// Taking those of many lines at once saves a call for each.
    fn games(&mut self, games: ChunksExact<u8>) -> Result<(), Self::Error>;

    fn skipped(&mut self, _title: Title) {}
}

impl Sink for Vec<Vec<u8>> {
    type Error = RollsError;

    fn games(&mut self, games: ChunksExact<u8>) -> Result<(), RollsError> {
        self.extend(games.map(Vec::from));
        Ok(())
    }
}

pub struct Reader {
    origin: Origin,
    die: u8,
    /// One game: the first `filled` rolls are known.
    rolls: Vec<u8>,
    filled: usize,
    /// The first and the last line that those came from.
    filled_from: (u64, u64),
    /// Lines finished.
    line: u64,
    /// The start of a line whose end has not arrived.
    partial: Vec<u8>,
    /// The rolls of the last run of tidy lines.
    tidy_games: Vec<u8>,
    after_cr: bool,
    titles: usize,
    any_game: bool,
}

impl Reader {
    pub fn new(game: &Game, origin: Origin) -> Self {
        Self {
            origin,
            die: game.die() as u8,
            rolls: vec![0; game.turns()],
            filled: 0,
            filled_from: (0, 0),
            line: 0,
            partial: Vec::new(),
            tidy_games: Vec::new(),
            after_cr: false,
            titles: 0,
            any_game: false,
        }
    }

    pub fn feed<S: Sink>(&mut self, mut bytes: &[u8], sink: &mut S) -> Result<(), S::Error> {
        while let Some(&first) = bytes.first() {
            if std::mem::take(&mut self.after_cr) && first == b'\n' {
                bytes = &bytes[1..];
            } else if let Some(rest) = self.take_tidy_lines(bytes) {
                sink.games(self.tidy_games.chunks_exact(self.rolls.len()))?;
                bytes = rest;
            } else {
                bytes = self.take_any_line(bytes, sink)?;
            }
        }
        Ok(())
    }

    pub fn finish<S: Sink>(mut self, sink: &mut S) -> Result<(), S::Error> {
        self.end_line(sink)?;
        if self.filled > 0 {
            return Err(self.error(Some(self.filled_from), RollsFault::Count(self.filled)).into());
        }
        if !self.any_game {
            return Err(self.error(None, RollsFault::NoRolls).into());
        }
        Ok(())
    }

    /// The fast path. Gives what is left, unless the next line is not tidy.
    fn take_tidy_lines<'b>(&mut self, bytes: &'b [u8]) -> Option<&'b [u8]> {
        if self.filled > 0 || !self.partial.is_empty() {
            return None;
        }
        let rest = tidy::read(bytes, self.rolls.len(), self.die, &mut self.tidy_games);
        self.after_cr = *bytes[..bytes.len() - rest.len()].last()? == b'\r';
        self.line += (self.tidy_games.len() / self.rolls.len()) as u64;
        self.any_game = true;
        Some(rest)
    }

    #[cold]
    fn take_any_line<'b, S: Sink>(
        &mut self,
        bytes: &'b [u8],
        sink: &mut S,
    ) -> Result<&'b [u8], S::Error> {
        let end = bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
        self.partial.extend(&bytes[..end.unwrap_or(bytes.len())]);
        if self.partial.len() > LINE_LIMIT {
            let fault =
                if is_binary(&self.partial) { RollsFault::Binary } else { RollsFault::LongLine };
            return Err(self.error(Some((self.line + 1, self.line + 1)), fault).into());
        }
        let Some(end) = end else { return Ok(&[]) };
        self.after_cr = bytes[end] == b'\r';
        self.end_line(sink)?;
        Ok(&bytes[end + 1..])
    }

    fn end_line<S: Sink>(&mut self, sink: &mut S) -> Result<(), S::Error> {
        self.line += 1;
        let here = Some((self.line, self.line));
        let line = Line::new(&self.partial).map_err(|fault| self.error(here, fault))?;
        self.partial.clear();
        if line.is_blank() {
            return Ok(());
        }
        let may_be_title = !self.any_game && self.filled == 0 && self.titles < TITLE_LIMIT;
        if may_be_title && let Some(text) = line.title() {
            self.titles += 1;
            sink.skipped(Title { place: self.place(here), text });
            return Ok(());
        }

        let rolls = line.rolls(self.filled, self.die.into(), self.rolls.len());
        let rolls = rolls.map_err(|fault| self.error(here, fault))?;
        let Some(room) = self.rolls.get_mut(self.filled..self.filled + rolls.len()) else {
            let fault =
                RollsFault::Overfull { found: self.filled, line: self.line, more: rolls.len() };
            return Err(self.error(Some(self.filled_from), fault).into());
        };
        room.copy_from_slice(&rolls);
        self.filled_from =
            (if self.filled == 0 { self.line } else { self.filled_from.0 }, self.line);
        self.filled += rolls.len();
        if self.filled == self.rolls.len() {
            (self.filled, self.any_game) = (0, true);
            sink.games(self.rolls.chunks_exact(self.rolls.len()))?;
        }
        Ok(())
    }

    fn place(&self, lines: Option<(u64, u64)>) -> Place {
        Place { origin: self.origin.clone(), lines }
    }

    fn error(&self, lines: Option<(u64, u64)>, fault: RollsFault) -> RollsError {
        RollsError {
            place: self.place(lines),
            fault,
            turns: self.rolls.len(),
            die: self.die.into(),
        }
    }
}
