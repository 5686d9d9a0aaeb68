//! Standard output and standard error, in the user's language.

use std::io::{ErrorKind, Write};
use std::time::Duration;

use anstyle::AnsiColor;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use yut_report::text::plain;
use yut_report::{Language, Report, Words, render, tr};

use crate::error::{Error, IoError, Result};
use crate::options::Json;

const TICK: Duration = Duration::from_millis(120);

#[derive(Clone, Copy)]
pub struct Console {
    pub language: Language,
}

impl Console {
    pub fn report(self, report: &impl Report, format: &Json) -> Result<()> {
        match format.json {
            true => self.print(&(render::json(report) + "\n")),
            false => self.print(&render::text(&report.document(self.language))),
        }
    }

    /// Without its colours where they are unwanted. A closed pipe does not change the exit status.
    pub fn print(self, text: &str) -> Result<()> {
        match send(anstream::stdout().lock(), text.as_bytes()) {
            Err(Error::PipeClosed) => Ok(()),
            other => other,
        }
    }

    pub fn note(self, message: &str) {
        to_stderr(&tr!(self.language, "note: {}", "참고: {}", plain(message)));
    }

    pub fn complain(self, error: &dyn Words) {
        let (red, label) =
            (AnsiColor::Red.on_default().bold(), tr!(self.language, "error:", "오류:"));
        to_stderr(&format!("{red}{label}{red:#} {}", error.words(self.language)));
    }
}

pub fn send(mut stdout: impl Write, bytes: &[u8]) -> Result<()> {
    stdout.write_all(bytes).and_then(|()| stdout.flush()).map_err(|error| match error.kind() {
        ErrorKind::BrokenPipe => Error::PipeClosed,
        _ => IoError::Printing(error).into(),
    })
}

fn to_stderr(line: &str) {
    // There is nowhere left to report a failure to.
    let _ = writeln!(anstream::stderr(), "{line}");
}

/// A bar on standard error if that is a terminal; with no steps, a spinner. It vanishes when dropped.
pub fn progress(label: String, steps: usize) -> ProgressBar {
    let template = match steps {
        0 => "{spinner} {msg} {elapsed}",
        _ => "{spinner} {msg} [{bar:24}] {pos}/{len} {elapsed}",
    };
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    let bar = ProgressBar::new(steps as u64)
        .with_style(style.progress_chars("=> ").tick_chars("-\\|/ "))
        .with_message(label)
        .with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(TICK);
    }
    bar
}
