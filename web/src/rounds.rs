//! A Java program, which its author runs for us.

use serde::Serialize;
use wasm_bindgen::prelude::*;
use yut_check::rounds::{self, Refusal};
use yut_check::source::{Source, SourceLanguage};
use yut_diagnose::Catalogue;
use yut_game::Game;
use yut_report::check::{CheckReport, Subject};

use crate::shown::{self, to_js};

#[derive(Default, Serialize)]
struct Shown {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    report: JsValue,
    file: Option<String>,
    done: usize,
    refusal: Option<&'static str>,
}

#[wasm_bindgen(js_name = javaRounds, unchecked_return_type = "api.Rounds")]
pub async fn java_rounds(text: String, outputs: Vec<String>) -> Result<JsValue, JsError> {
    let (catalogue, source) =
        (Catalogue::new(&Game::standard())?, Source::new("Main.java", SourceLanguage::Java, &text));
    let subject = Subject { name: &source.name, source: Some(&source), ..Subject::default() };
    Ok(to_js(&match rounds::check(&catalogue, &source, &outputs).await {
        Ok(rounds::Rounds { checked, file, done }) => {
            let report = |checked| {
                shown::report(|hint| {
                    CheckReport::new(&catalogue, Subject { hint, ..subject }, &checked)
                })
            };
            Shown { report: checked.map_or(JsValue::UNDEFINED, report), file, done, refusal: None }
        }
        Err(Refusal::NoProgram) => Shown { refusal: Some("noProgram"), ..Shown::default() },
        Err(Refusal::OtherFile) => Shown { refusal: Some("otherFile"), ..Shown::default() },
    }))
}
