//! One student's work: their versions in order, of which the latest counts.

use serde::Serialize;
use yut_diagnose::Catalogue;

use crate::check::{CheckReport, Verdict};
use crate::text::joined;
use crate::{Block, Document, Language, Report, render, tr};

#[derive(Clone, Debug)]
pub struct StudentReport {
    pub(super) name: String,
    earlier: Vec<CheckReport>,
    pub(super) latest: CheckReport,
    /// The rank of each earlier version, and then of the latest.
    ranks: Vec<Option<usize>>,
    /// What they handed in, if that holds no program.
    held: Option<Held>,
}

pub struct VersionReport {
    pub report: CheckReport,
    /// Higher for a later version, and equal where nothing tells. `None` if it may be no attempt.
    pub rank: Option<usize>,
}

/// What a student handed in.
#[derive(Clone, Debug)]
pub struct Held {
    /// Their names, or why one could not be opened.
    pub files: Vec<String>,
    pub has_other_problems: bool,
}

impl StudentReport {
    /// Of versions that may each be the latest, the best counts.
    pub fn new(
        catalogue: &Catalogue,
        name: &str,
        mut versions: Vec<VersionReport>,
        held: &Held,
    ) -> Self {
        versions.sort_by_key(|version| (version.rank, merit(&version.report)));
        let ranks = versions.iter().map(|version| version.rank).collect();
        let mut earlier: Vec<_> = versions.into_iter().map(|version| version.report).collect();
        let (latest, held) = match earlier.pop() {
            Some(latest) => (latest, None),
            None => {
                let reason = no_program(held, Language::En);
                (CheckReport::unchecked(catalogue, "", reason), Some(held.clone()))
            }
        };
        Self { name: name.into(), earlier, latest, ranks, held }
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
        let mut steps = Vec::new();
        if self.earlier.is_empty() {
            return steps;
        }
        let mut before: Vec<String> = Vec::new();
        for (report, &rank) in self.versions().zip(&self.ranks) {
            let mut step = summary(report, language) + ".";
            if rank.is_none() {
                steps.push(tr!(
                    language,
                    "{step} It may be for another problem, so it does not count.",
                    "{step} 다른 문제의 코드일 수 있어 결과에 넣지 않았습니다."
                ));
                continue;
            }
            if self.is_tied(rank) {
                before.clear();
            }
            let now: Vec<_> =
                report.faults(language).into_iter().map(|fault| fault.title).collect();
            let mended = only_in(&before, &now);
            if !mended.is_empty() && report.logic().is_understood() {
                step += &tr!(language, " Fixed: {mended}.", " 해결됨: {mended}.");
            }
            let found = only_in(&now, &before);
            if !found.is_empty() {
                step += &tr!(language, " Found: {found}.", " 발견됨: {found}.");
            }
            steps.push(step);
            before = now;
        }
        if self.ranks.last().is_some_and(|&rank| self.is_tied(rank)) {
            steps.push(tr!(
                language,
                "Nothing tells which is the latest, so the best counts.",
                "어느 것이 마지막 제출인지 알 수 없어 가장 좋은 결과를 기준으로 삼았습니다."
            ));
        }
        steps
    }

    fn is_tied(&self, rank: Option<usize>) -> bool {
        self.ranks.iter().filter(|&&other| other == rank).count() > 1
    }

    fn versions(&self) -> impl Iterator<Item = &CheckReport> {
        self.earlier.iter().chain([&self.latest])
    }
}

fn summary(report: &CheckReport, language: Language) -> String {
    format!("{}: {}", report.file, report.result(language))
}

/// Higher for a program that gets further.
fn merit(report: &CheckReport) -> [bool; 4] {
    let logic = report.logic().verdict;
    [
        report.is_fit(),
        report.verdict() == Verdict::Passed,
        logic == Verdict::Passed,
        logic == Verdict::WrongAnswer,
    ]
}

fn only_in(these: &[String], those: &[String]) -> String {
    joined(these.iter().filter(|title| !those.contains(title)), "; ")
}

fn no_program(held: &Held, language: Language) -> String {
    let files = held.files.join(", ");
    if held.files.is_empty() {
        tr!(language, "The submission is empty.", "제출물이 비어 있습니다.")
    } else if held.has_other_problems {
        tr!(
            language,
            "The submission holds no program for this problem, only: {files}",
            "제출물에 이 문제의 코드는 없고 다음 파일만 있습니다: {files}"
        )
    } else {
        tr!(
            language,
            "The submission holds no program, only: {files}",
            "제출물에 코드는 없고 다음 파일만 있습니다: {files}"
        )
    }
}
