//! The page, as it hears how a check is going.

use serde::Serialize;
use wasm_bindgen::prelude::*;
use yut_check::{Checked, Observer, Progress};
use yut_diagnose::Catalogue;
use yut_report::check::{CheckReport, Subject};

use crate::shown::{self, Both, to_js};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "api.Listener")]
    pub type Listener;

    #[wasm_bindgen(method, js_name = progress)]
    fn hear_progress(this: &Listener, progress: JsValue);

    #[wasm_bindgen(method, js_name = interim)]
    fn hear_interim(this: &Listener, report: JsValue);
}

/// Tells a listener of the check of one subject.
pub struct Teller<'a> {
    pub listener: Listener,
    pub catalogue: &'a Catalogue,
    pub subject: Subject<'a>,
}

impl Teller<'_> {
    pub fn report(&self, checked: &Checked) -> JsValue {
        shown::report(|hint| {
            CheckReport::new(self.catalogue, Subject { hint, ..self.subject }, checked)
        })
    }
}

impl Observer for Teller<'_> {
    fn progress(&mut self, progress: Progress) {
        #[derive(Serialize)]
        struct Shown {
            words: Both,
            done: usize,
            total: Option<usize>,
        }
        let Progress { activity, done, total } = progress;
        self.listener.hear_progress(to_js(&Shown { words: Both::words(&activity), done, total }));
    }

    fn interim(&mut self, checked: &Checked) {
        self.listener.hear_interim(self.report(checked));
    }
}
