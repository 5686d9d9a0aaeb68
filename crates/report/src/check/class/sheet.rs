//! A class as CSV that Excel opens rightly, also in Korea.

use yut_check::judge::Habit;

use super::{ClassReport, StudentReport};
use crate::check::Verdict;
use crate::diagnosis::MistakeReport;
use crate::text::{joined, plain};
use crate::{Language, Words, tr};

/// Without it, Excel reads the file in the system's code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

impl ClassReport {
    /// Whether a file that opens so is a table that [`Self::csv`] made.
    pub fn is_csv(opening: &str) -> bool {
        let first_line = opening.trim_start_matches(BYTE_ORDER_MARK).lines().next();
        [Language::En, Language::Ko].iter().any(|&language| first_line == Some(&headings(language)))
    }

    pub fn csv(&self, language: Language) -> Vec<u8> {
        let headings = headings(language);
        let mut sheet = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from(BYTE_ORDER_MARK));
        let rows = self
            .students
            .iter()
            .map(|student| cells(self.inside(&student.latest.file), student, language));
        for record in [headings.split(',').map(String::from).collect()].into_iter().chain(rows) {
            sheet.write_record(record).expect("every row has a cell for each heading");
        }
        sheet.into_inner().expect("memory can be written")
    }
}

fn headings(language: Language) -> String {
    tr!(
        language,
        "file,verdict,habits,logic,mistakes,input,expected,printed,lines,runs,details,student,progress",
        "파일,채점 결과,습관,로직,실수,입력,정답,출력,줄,실행 수,설명,학생,제출 이력"
    )
}

fn cells(file: &str, student: &StudentReport, language: Language) -> Vec<String> {
    let (report, logic) = (&student.latest, student.latest.logic());
    let (example, faults) = (logic.counterexample.as_ref(), student.faults(language));
    let details = faults.into_iter().map(|fault| fault.detail.unwrap_or(fault.title));
    vec![
        text(file),
        match report.verdict() {
            Verdict::Passed | Verdict::Unknown => student.result(language),
            verdict => verdict.words(language),
        },
        joined(report.habits.iter().map(Habit::id), " "),
        report.logic_result(language),
        joined(logic.mistakes().iter().map(MistakeReport::id), " "),
        joined(example.iter().flat_map(|example| &example.rolls), " "),
        joined(example.map(|example| example.expected), ""),
        joined(example.and_then(|example| example.got), ""),
        joined(report.lines.iter().map(|line| line.line), " "),
        report.runs.to_string(),
        text(&joined(
            report.fitness.iter().map(|fitness| fitness.words(language)).chain(details),
            " / ",
        )),
        text(&student.name),
        text(&student.progress(language).join(" / ")),
    ]
}

/// A spreadsheet computes a cell that begins like a formula, unless an apostrophe comes first.
fn text(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("{}{}", if is_formula { "'" } else { "" }, plain(cell))
}
