//! The library, as the site calls it. `engine/api.ts` has the page's side of the types.
//!
//! Nothing is decided here: a check is [`yut_check`] on a machine made of workers,
//! and every sentence and drawing comes from [`yut_report`].

mod interview;
mod listener;
mod machine;
mod play;
mod problem;
mod recipe;
mod rounds;
mod shown;

use std::path::Path;

use wasm_bindgen::prelude::*;
use yut_check::source::SourceLanguage;

#[wasm_bindgen(typescript_custom_section)]
const IMPORTS: &str = r#"import type * as api from "../../engine/api";"#;

/// The text of a source file, unless it is none.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> Option<String> {
    yut_input::file_text(bytes).ok()
}

/// The language that a file's name shows.
#[wasm_bindgen(js_name = languageOf, unchecked_return_type = "string | undefined")]
pub fn language_of(name: &str) -> Result<JsValue, JsValue> {
    let extension = Path::new(name).extension().unwrap_or_default().to_string_lossy();
    Ok(serde_wasm_bindgen::to_value(&SourceLanguage::from_extension(&extension))?)
}
