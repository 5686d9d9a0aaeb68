//! What goes to the page. It gets both languages, so that it can switch without asking again.

use serde::Serialize;
use wasm_bindgen::JsValue;
use yut_report::check::{CheckReport, Hint, ToldCause};
use yut_report::{Document, Language, Report, Words, render};

#[derive(Serialize)]
pub struct Both {
    en: String,
    ko: String,
}

impl Both {
    pub fn words(value: &impl Words) -> Self {
        Self { en: value.words(Language::En), ko: value.words(Language::Ko) }
    }

    pub fn html(document: impl Fn(Language) -> Document) -> Self {
        let [en, ko] =
            [Language::En, Language::Ko].map(|language| render::fragment(&document(language)));
        Self { en, ko }
    }
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).expect("its numbers fit JavaScript's")
}

/// `report_with` gives the report as far as a hint allows.
pub fn report(report_with: impl Fn(Hint) -> CheckReport) -> JsValue {
    #[derive(Serialize)]
    struct Shown<'a> {
        html: Both,
        hints: Vec<Both>,
        json: String,
        causes: Vec<ToldCause>,
        mended: Option<&'a str>,
    }
    let report = report_with(Hint::Edit);
    let html = |report: &CheckReport| Both::html(|language| report.document(language));
    let mut hints = Vec::new();
    if report.logic().counterexample.is_some() {
        for hint in [Hint::Input, Hint::Cause, Hint::Line] {
            hints.push(html(&report_with(hint)));
        }
    }
    to_js(&Shown {
        html: html(&report),
        hints,
        json: render::json(&report),
        causes: report.causes(),
        mended: report.mended(),
    })
}
