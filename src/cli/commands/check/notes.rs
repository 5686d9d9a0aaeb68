//! What is shown on standard error while one check goes on.

use indicatif::ProgressBar;
use yut_check::{Activity, Checked, Observer, Progress};
use yut_report::check::CheckReport;
use yut_report::{Words, tr};

use crate::console::{self, Console};

pub struct Notes<'a> {
    report_on: &'a dyn Fn(&Checked) -> CheckReport,
    console: Console,
    bar: ProgressBar,
    activity: Option<Activity>,
    has_told_input: bool,
    /// The causes that it has told.
    told: Vec<String>,
}

impl<'a> Notes<'a> {
    pub fn new(console: Console, report_on: &'a dyn Fn(&Checked) -> CheckReport) -> Self {
        Self {
            report_on,
            console,
            bar: console::progress(String::new(), 0),
            activity: None,
            has_told_input: false,
            told: Vec::new(),
        }
    }

    pub fn finish(self) {
        self.bar.finish_and_clear();
    }

    fn causes(&self, report: &CheckReport) -> Vec<String> {
        report.logic().causes(self.console.language).into_iter().map(|told| told.sentence).collect()
    }

    fn note(&self, news: &str) {
        self.bar.suspend(|| self.console.note(news));
    }
}

impl Observer for Notes<'_> {
    fn progress(&mut self, progress: Progress) {
        if self.activity.replace(progress.activity) != Some(progress.activity) {
            log::info!("{:?}", progress.activity);
        }
        let words = progress.activity.words(self.console.language);
        let (label, steps) = match (progress.total, progress.done) {
            (None, done @ 1..) => (format!("{words} ({done})"), 0),
            (total, _) => (words, total.unwrap_or(0)),
        };
        let is_spinner = self.bar.length() == Some(0);
        if is_spinner != (steps == 0) {
            self.bar.finish_and_clear();
            self.bar = console::progress(label.clone(), steps).with_elapsed(self.bar.elapsed());
        }
        self.bar.set_position(progress.done as u64);
        self.bar.set_length(steps as u64);
        self.bar.set_message(label);
    }

    fn interim(&mut self, checked: &Checked) {
        let report = (self.report_on)(checked);
        let (language, logic) = (self.console.language, report.logic());
        if let Some(example) = logic.counterexample.as_ref().filter(|_| !self.has_told_input) {
            self.note(&tr!(
                language,
                "first wrong answer: {}",
                "처음 찾은 오답: {}",
                example.words(language)
            ));
            self.has_told_input = true;
        }
        for cause in self.causes(&report) {
            if !self.told.contains(&cause) {
                self.note(&tr!(language, "so far: {cause}", "지금까지 찾은 원인: {cause}"));
                self.told.push(cause);
            }
        }
    }
}
