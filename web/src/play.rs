//! One game to watch or to play.

use serde::Serialize;
use wasm_bindgen::prelude::*;
use yut_game::Game;
use yut_input::rolls;
use yut_report::{Block, BoardReport, PlayReport, Practice, Report};

use crate::shown::{Both, to_js};

/// The rolls that a person has typed, or what is wrong with them.
#[wasm_bindgen(js_name = readRolls, unchecked_return_type = "{ rolls: number[] } | { error: api.Words }")]
pub fn read_rolls(text: &str) -> JsValue {
    #[derive(Serialize)]
    #[serde(rename_all = "lowercase")]
    enum Read {
        Rolls(Vec<u8>),
        Error(Both),
    }
    let read = rolls::one(&Game::standard(), text);
    to_js(&read.map_or_else(|error| Read::Error(Both::words(&error)), Read::Rolls))
}

#[wasm_bindgen(js_name = randomRolls)]
pub fn random_rolls(seed: u32) -> Vec<u8> {
    let (game, mut random) = (Game::standard(), fastrand::Rng::with_seed(seed.into()));
    (0..game.turns()).map(|_| random.u8(1..=game.die() as u8)).collect()
}

#[wasm_bindgen(js_name = bestPlay, unchecked_return_type = "api.Words")]
pub fn best_play(rolls: &[u8]) -> Result<JsValue, JsError> {
    let mut report = PlayReport::best(&Game::standard(), rolls)?;
    report.weigh(&|| {})?;
    Ok(to_js(&Both::html(|language| report.document(language))))
}

/// The position after these pieces have moved. A last move that is not allowed is shown with
/// its reason, and left out of `moved`.
#[wasm_bindgen(unchecked_return_type = "{ html: api.Words, moved: number[] }")]
pub fn practice(rolls: &[u8], pieces: &[u8]) -> Result<JsValue, JsError> {
    #[derive(Serialize)]
    struct Shown {
        html: Both,
        moved: Vec<u8>,
    }
    let practice = Practice::new(&Game::standard(), rolls, pieces)?;
    Ok(to_js(&Shown {
        html: Both::html(|language| practice.document(language)),
        moved: practice.pieces(),
    }))
}

/// The empty board, without its rules.
#[wasm_bindgen(unchecked_return_type = "api.Words")]
pub fn board() -> JsValue {
    let game = Game::standard();
    to_js(&Both::html(|language| {
        let mut document = BoardReport::new(&game).document(language);
        document.blocks.retain(|block| matches!(block, Block::Board(_)));
        document
    }))
}
