//! The forms that programs read. They are the same in every language.

use serde::Serialize;
use yut_game::{Game, Square};

use crate::text::is_hazard;

/// One line with no end, with even those hazards escaped that JSON allows.
pub fn json(value: &impl Serialize) -> String {
    let escape = |character: char| match is_hazard(character) {
        true => format!("\\u{:04x}", character as u32),
        false => character.into(),
    };
    let text = serde_json::to_string(value).expect("reports have text for keys");
    text.chars().map(escape).collect()
}

/// A board file.
pub fn toml(game: &Game) -> String {
    let board = game.board();
    // A JSON string is a TOML string too.
    let quoted = |square| json(&board.name(square));
    let row = |square| {
        let name = board.name(square);
        let is_bare =
            name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        let key = if is_bare { name.into() } else { quoted(square) };
        let score = match square {
            Square::START => String::new(),
            _ => format!("score = {}, ", board.score(square)),
        };
        let blue =
            board.blue(square).map(|to| format!(", blue = {}", quoted(to))).unwrap_or_default();
        format!("{key} = {{ {score}next = {}{blue} }}\n", quoted(board.next(square)))
    };
    let rows: String =
        board.squares().filter(|&square| square != Square::FINISH).map(row).collect();
    let (pieces, die, turns) = (game.pieces(), game.die(), game.turns());
    format!("pieces = {pieces}\ndie = {die}\nturns = {turns}\n\n[squares]\n{rows}")
}
