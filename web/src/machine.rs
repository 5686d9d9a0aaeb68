//! The page's workers as a [`Machine`], and the check that runs on them.

use std::cell::{Cell, OnceCell};
use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use yut_check::Options;
use yut_check::judge::{Built, Ending, Job, Machine, Recipe, Run};
use yut_check::source::{Source, SourceLanguage};
use yut_diagnose::Catalogue;
use yut_game::Game;
use yut_report::check::{Subject, ToldCause};

use crate::listener::{Listener, Teller};
use crate::recipe::Order;
use crate::shown::to_js;

/// About how many times as long Pyodide takes as the judge's Python.
const PYTHON_SLOWDOWN: u32 = 3;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "api.Machine & { isStopped(): boolean }")]
    pub type Workers;

    #[wasm_bindgen(method, catch)]
    async fn build(this: &Workers, ticket: u32, order: JsValue) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch)]
    async fn run(
        this: &Workers,
        ticket: u32,
        program: u32,
        job: JsValue,
    ) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method)]
    fn cancel(this: &Workers, ticket: u32);

    #[wasm_bindgen(method, js_name = isStopped)]
    fn is_stopped(this: &Workers) -> bool;

    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds_now() -> f64;
}

fn now() -> Duration {
    Duration::from_secs_f64(milliseconds_now() / 1e3)
}

#[derive(Deserialize)]
struct Check {
    language: SourceLanguage,
    text: String,
    seconds: u32,
    jobs: usize,
    /// What the last check of this program failed on, and told.
    first: Vec<Vec<u8>>,
    earlier: Vec<ToldCause>,
}

#[wasm_bindgen(unchecked_return_type = "api.Report")]
pub async fn check(
    #[wasm_bindgen(unchecked_param_type = "api.Check")] request: JsValue,
    workers: Workers,
    listener: Listener,
) -> Result<JsValue, JsValue> {
    let Check { language, text, seconds, jobs, first, earlier } =
        serde_wasm_bindgen::from_value(request)?;
    let (game, time) = (Game::standard(), Duration::from_secs(seconds.into()));
    let catalogue = Catalogue::new(&game).map_err(JsError::from)?;
    let source = Source::new(&format!("main.{}", language.syntax().extensions[0]), language, &text);

    let mut options = Options { first, ..Options::usual(language) };
    let slowdown = if language == SourceLanguage::Python { PYTHON_SLOWDOWN } else { 1 };
    options.limits.time = time.min(options.limits.time * slowdown);

    let browser = Browser {
        workers,
        jobs,
        time,
        began: OnceCell::new(),
        tickets: Cell::new(0),
        opening: source.opening_headers(),
        stopped: Cell::new(false),
    };
    // Times in a browser say nothing of the judge's, so it has no allowance.
    let subject = Subject {
        name: &source.name,
        source: Some(&source),
        first: &options.first,
        earlier: &earlier,
        ..Subject::default()
    };
    let mut teller = Teller { listener, catalogue: &catalogue, subject };
    let checked = yut_check::check(&browser, &catalogue, &source, &options, &mut teller).await?;
    Ok(teller.report(&checked))
}

struct Browser {
    workers: Workers,
    jobs: usize,
    time: Duration,
    /// The first run starts the clock, since the first build is mostly the compiler warming up.
    began: OnceCell<Duration>,
    tickets: Cell<u32>,
    /// The opening headers of the user's source, which its copies begin with too.
    opening: String,
    /// A stopped run may bring the news before the page does.
    stopped: Cell<bool>,
}

/// The page's number for a program that it keeps.
type Program = u32;

/// Names a build or a run, and cancels it when dropped.
struct Ticket<'a>(&'a Workers, u32);

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        self.0.cancel(self.1);
    }
}

impl Browser {
    async fn perform<T: DeserializeOwned>(
        &self,
        task: impl AsyncFnOnce(u32) -> Result<JsValue, JsValue>,
    ) -> Result<T, JsValue> {
        let ticket = Ticket(&self.workers, self.tickets.replace(self.tickets.get() + 1));
        Ok(serde_wasm_bindgen::from_value(task(ticket.1).await?)?)
    }

    fn note(&self, run: &Run) {
        self.stopped.set(self.stopped.get() || run.ending == Ending::Stopped);
    }
}

impl Machine for Browser {
    type Program = Program;
    type Error = JsValue;

    async fn build(&self, source: &Source, recipe: Recipe) -> Result<Built<Program>, JsValue> {
        let Some(order) = Order::new(source, recipe, &self.opening) else {
            return Ok(Built::Lacks("-fsanitize".into()));
        };
        let built =
            self.perform(async |ticket| self.workers.build(ticket, to_js(&order)).await).await?;
        if let Built::Failed(run) = &built {
            self.note(run);
        }
        Ok(built)
    }

    async fn run(&self, program: &Program, job: Job) -> Result<Run, JsValue> {
        self.began.get_or_init(now);
        let run = self
            .perform(async |ticket| self.workers.run(ticket, *program, to_js(&job)).await)
            .await?;
        self.note(&run);
        Ok(run)
    }

    fn confines(&self) -> bool {
        true
    }

    fn jobs(&self) -> usize {
        self.jobs
    }

    fn time_left(&self) -> Duration {
        let spent = self.began.get().map_or(Duration::ZERO, |began| now().saturating_sub(*began));
        if self.is_stopped() { Duration::ZERO } else { self.time.saturating_sub(spent) }
    }

    fn is_stopped(&self) -> bool {
        self.stopped.get() || self.workers.is_stopped()
    }
}
