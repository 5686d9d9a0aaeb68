//! The board file: a game in TOML.
//!
//! It walks the document itself, rather than deriving a reader, so that each
//! fault has a type, a line and words in both languages.

use std::io::{BufReader, Read};

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};
use yut_game::{Board, BoardFault, Error, Game, SquareSpec, limits};

use crate::{decode, plain_ends, stream};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardFileError {
    pub file: String,
    pub line: usize,
    pub fault: FileFault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileFault {
    Syntax { message: String, line: String, hint: SyntaxHint },
    UnknownKey { key: String, known: &'static str },
    Number { key: String, min: usize, max: usize, found: String },
    NotAName { key: String },
    NoSection,
    SettingAmongSquares(String),
    NotASquare(String),
    Undecodable(String),
    FinishGiven,
    NoRedArrow(String),
    Board { square: String, fault: BoardFault },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SyntaxHint {
    Duplicate,
    /// A word processor's quotes or spaces.
    Typography,
    Form,
}

type Entry<'t> = (&'t Spanned<DeString<'t>>, &'t Spanned<DeValue<'t>>);

/// A fault, and the byte of the text at which it is.
type Located<T> = Result<T, (usize, FileFault)>;

/// A board file as it is saved.
pub fn read(file: &str, saved: &[u8]) -> Result<Game, BoardFileError> {
    let bytes = without_comments(BufReader::new(stream(saved)).bytes().map_while(Result::ok));
    parse(file, &plain_ends(decode(&bytes).trim_end_matches('\x1a')))
}

/// A comment may be in another encoding than the names, so it is cut before they are decoded.
fn without_comments(bytes: impl Iterator<Item = u8>) -> Vec<u8> {
    let (mut kept, mut quote, mut is_escaped, mut is_comment) = (Vec::new(), None, false, false);
    for byte in bytes {
        is_comment = is_comment && !b"\r\n".contains(&byte) || byte == b'#' && quote.is_none();
        if is_comment {
            continue;
        }
        quote = match (quote, byte) {
            (None, b'"' | b'\'') => Some(byte),
            (Some(open), _) if open == byte && !is_escaped => None,
            _ => quote,
        };
        is_escaped = quote == Some(b'"') && byte == b'\\' && !is_escaped;
        kept.push(byte);
    }
    kept
}

pub fn parse(file: &str, text: &str) -> Result<Game, BoardFileError> {
    game(text).map_err(|(at, fault)| {
        let line = text.bytes().take(at).filter(|&byte| byte == b'\n').count() + 1;
        BoardFileError { file: file.into(), line, fault }
    })
}

fn game(text: &str) -> Located<Game> {
    let document = DeTable::parse(text).map_err(|error| syntax_error(text, &error))?;
    let standard = Game::standard();
    let (mut pieces, mut die, mut turns) = (standard.pieces(), standard.die(), standard.turns());
    let mut board = standard.board().clone();
    for entry in entries(document.get_ref()) {
        match key(entry) {
            "pieces" => pieces = number(entry, 1, limits::PIECES)?,
            "die" => die = number(entry, 1, limits::DIE)?,
            "turns" => turns = number(entry, 1, limits::TURNS)?,
            "squares" => board = squares(entry)?,
            _ => return Err(unknown_key(entry, "pieces, die, turns, [squares]")),
        }
    }
    Ok(Game::new(board, pieces, die, turns).expect("the settings are within their limits"))
}

fn squares(section: Entry) -> Located<Board> {
    let table = section.1.get_ref().as_table().ok_or_else(|| at(section, FileFault::NoSection))?;
    let squares = entries(table);
    let specs: Vec<_> = squares.iter().map(|&entry| square(entry)).collect::<Located<_>>()?;
    Board::new(&specs).map_err(|error| {
        let Error::Board { square, fault } = error else { unreachable!("a board has no other") };
        let entry = squares.iter().copied().find(|&entry| key(entry) == square).unwrap_or(section);
        // A square may be a table of several lines: point at the arrow itself.
        let fields = entry.1.get_ref().as_table().map(entries).unwrap_or_default();
        let is_culprit = |field: &Entry| match &fault {
            BoardFault::UnknownTarget(to) | BoardFault::Cycle(to) => {
                field.1.get_ref().as_str() == Some(to)
            }
            _ => false,
        };
        let culprit = fields.into_iter().find(is_culprit).unwrap_or(entry);
        at(culprit, FileFault::Board { square, fault })
    })
}

fn square(entry: Entry) -> Located<SquareSpec> {
    let name = key(entry);
    let refuse = |fault: fn(String) -> FileFault| Err(at(entry, fault(name.into())));
    let fields = match (name, entry.1.get_ref().as_table()) {
        _ if name.contains(char::REPLACEMENT_CHARACTER) => return refuse(FileFault::Undecodable),
        ("pieces" | "die" | "turns", None) => return refuse(FileFault::SettingAmongSquares),
        (_, None) => return refuse(FileFault::NotASquare),
        ("finish", _) => return Err(at(entry, FileFault::FinishGiven)),
        (_, Some(fields)) => fields,
    };
    let (mut score, mut next, mut blue) = (0, None, None);
    for field in entries(fields) {
        match key(field) {
            "score" => score = number(field, 0, limits::SCORE as usize)? as u32,
            "next" => next = Some(target(field)?),
            "blue" => blue = Some(target(field)?),
            _ => return Err(unknown_key(field, "score, next, blue")),
        }
    }
    let Some(next) = next else { return refuse(FileFault::NoRedArrow) };
    let spec = SquareSpec::new(name, score, next);
    Ok(blue.map_or(spec, |blue| spec.blue(blue)))
}

fn syntax_error(text: &str, error: &toml::de::Error) -> (usize, FileFault) {
    let at = error.span().map_or(0, |span| span.start);
    let start = text.bytes().take(at).rposition(|byte| byte == b'\n').map_or(0, |end| end + 1);
    let line = text[start..].lines().next().unwrap_or_default();
    let hint = if error.message().contains("duplicate") {
        SyntaxHint::Duplicate
    } else if line.contains(|character: char| !character.is_ascii() && !character.is_alphanumeric())
    {
        SyntaxHint::Typography
    } else {
        SyntaxHint::Form
    };
    (at, FileFault::Syntax { message: error.message().into(), line: line.into(), hint })
}

/// In the order of the file.
fn entries<'t>(table: &'t DeTable<'t>) -> Vec<Entry<'t>> {
    let mut entries: Vec<_> = table.iter().collect();
    entries.sort_by_key(|(key, _)| key.span().start);
    entries
}

fn key(entry: Entry<'_>) -> &str {
    entry.0.get_ref()
}

fn at(entry: Entry, fault: FileFault) -> (usize, FileFault) {
    (entry.0.span().start, fault)
}

fn unknown_key(entry: Entry, known: &'static str) -> (usize, FileFault) {
    at(entry, FileFault::UnknownKey { key: key(entry).into(), known })
}

fn number(entry: Entry, min: usize, max: usize) -> Located<usize> {
    let integer = entry.1.get_ref().as_integer();
    let value =
        integer.and_then(|digits| usize::from_str_radix(digits.as_str(), digits.radix()).ok());
    value.filter(|value| (min..=max).contains(value)).ok_or_else(|| {
        let found = integer.map_or(entry.1.get_ref().type_str().into(), ToString::to_string);
        at(entry, FileFault::Number { key: key(entry).into(), min, max, found })
    })
}

fn target(entry: Entry<'_>) -> Located<&str> {
    let name = entry.1.get_ref().as_str();
    name.ok_or_else(|| at(entry, FileFault::NotAName { key: key(entry).into() }))
}
