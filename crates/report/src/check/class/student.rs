//! One student's work: their versions in order, of which the latest counts.

use serde::Serialize;
use yut_diagnose::Catalogue;

use crate::check::CheckReport;
use crate::text::joined;
use crate::{Block, Document, Language, Report, render, tr};

#[derive(Clone, Debug)]
pub struct StudentReport {
    pub(super) name: String,
    earlier: Vec<CheckReport>,
    pub(super) latest: CheckReport,
    /// What they handed in, if that holds no program.
    held: Option<Vec<String>>,
}

impl StudentReport {
    /// `others` are the names of their files that are no program.
    pub fn new(
        catalogue: &Catalogue,
        name: &str,
        mut versions: Vec<CheckReport>,
        others: &[String],
    ) -> Self {
        let held = versions.is_empty().then(|| others.to_vec());
        let latest = versions.pop().unwrap_or_else(|| {
            CheckReport::unchecked(catalogue, "", no_program(others, Language::En))
        });
        Self { name: name.into(), earlier: versions, latest, held }
    }

    /// A line for each version.
    pub fn json_lines(&self) -> String {
        #[derive(Serialize)]
        struct Row<'a> {
            student: &'a str,
            latest: bool,
            #[serde(flatten)]
            report: &'a CheckReport,
        }
        let line = |(nth, report)| {
            render::json(&Row { student: &self.name, latest: nth == self.earlier.len(), report })
                + "\n"
        };
        self.versions().enumerate().map(line).collect()
    }

    /// It holds nothing of anyone else.
    pub fn document(&self, language: Language) -> Document {
        let mut blocks = match &self.held {
            Some(held) => vec![
                Block::Headline(self.latest.tone(), self.result(language)),
                Block::Paragraph(no_program(held, language)),
            ],
            None => self.latest.document(language).blocks,
        };
        let steps = self.progress(language);
        blocks.extend((!steps.is_empty()).then(|| {
            Block::Entry(tr!(language, "From version to version", "제출할 때마다 달라진 점"), steps)
        }));
        blocks.extend(self.earlier.iter().map(|report| {
            Block::Fold(report.tone(), summary(report, language), report.document(language))
        }));
        Document { language, title: self.name.clone(), blocks }
    }

    pub(super) fn result(&self, language: Language) -> String {
        if self.held.is_some() {
            tr!(language, "No program", "코드 없음")
        } else {
            self.latest.result(language)
        }
    }

    pub(super) fn faults(&self, language: Language) -> Vec<super::Fault> {
        let Some(held) = &self.held else { return self.latest.faults(language) };
        let (title, detail) = (
            tr!(language, "handed in no program", "코드를 내지 않음"),
            Some(no_program(held, language)),
        );
        vec![super::Fault { id: "no-program", title, detail, picture: None }]
    }

    /// A line for each version, if there are several. A fault counts as mended only if all is known
    /// of the later one, as another bug can hide it.
    pub(super) fn progress(&self, language: Language) -> Vec<String> {
        let (mut steps, mut before) = (Vec::new(), None::<Vec<String>>);
        for report in self.versions().filter(|_| !self.earlier.is_empty()) {
            let now: Vec<_> =
                report.faults(language).into_iter().map(|fault| fault.title).collect();
            let only = |these: &[String], those: &[String]| {
                joined(these.iter().filter(|title| !those.contains(title)), "; ")
            };
            let mended = before
                .as_ref()
                .filter(|_| report.logic().is_understood())
                .map(|before| only(before, &now));
            let found = only(&now, before.as_deref().unwrap_or_default());
            let changes = [
                (tr!(language, "Mended", "해결됨"), mended.unwrap_or_default()),
                (tr!(language, "Found", "발견됨"), found),
            ];
            let changes = changes.into_iter().filter(|(_, titles)| !titles.is_empty());
            steps.push(changes.fold(summary(report, language) + ".", |step, (label, titles)| {
                format!("{step} {label}: {titles}.")
            }));
            before = Some(now);
        }
        steps
    }

    fn versions(&self) -> impl Iterator<Item = &CheckReport> {
        self.earlier.iter().chain([&self.latest])
    }
}

fn summary(report: &CheckReport, language: Language) -> String {
    format!("{}: {}", report.file, report.result(language))
}

fn no_program(held: &[String], language: Language) -> String {
    match held {
        [] => tr!(language, "The submission is empty.", "제출물이 비어 있습니다."),
        _ => tr!(
            language,
            "The submission holds no program, only: {}",
            "제출물에 코드는 없고 다음 파일만 있습니다: {}",
            held.join(", ")
        ),
    }
}
