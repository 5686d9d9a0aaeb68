//! The task, and the lesson on its board.

use wasm_bindgen::prelude::*;
use yut_diagnose::Catalogue;
use yut_game::Game;
use yut_report::{LessonReport, ProblemReport, Report};

use crate::shown::{Both, to_js};

#[wasm_bindgen(unchecked_return_type = "api.Words")]
pub fn problem() -> Result<JsValue, JsError> {
    let catalogue = Catalogue::new(&Game::standard())?;
    let report = ProblemReport::new(&catalogue)?;
    Ok(to_js(&Both::html(|language| report.document(language))))
}

#[wasm_bindgen(unchecked_return_type = "api.Words")]
pub fn lesson() -> JsValue {
    let game = Game::standard();
    to_js(&Both::html(|language| LessonReport::new(&game).document(language)))
}
