//! A class: what to teach, a row for each student, and how each has got on.

mod fault;
mod sheet;
mod student;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

use super::Verdict;
use crate::text::{excerpt, joined, with_id};
use crate::{Align, Block, Document, Language, Table, Tone, count, tr};
use fault::Fault;
pub use student::{Held, StudentReport, VersionReport};

/// A table's cell holds this much of a name, or of a fault's title.
const CELL_COLUMNS: usize = 40;

#[derive(Clone, Debug)]
pub struct ClassReport {
    name: String,
    students: Vec<StudentReport>,
    /// Each student's name, and the address of their page.
    links: Vec<(String, String)>,
    skipped: Skipped,
}

/// The paths of the files that were not checked.
#[derive(Clone, Debug, Default)]
pub struct Skipped {
    pub other_problems: Vec<String>,
    /// Those that are no part of a program.
    pub files: Vec<String>,
}

impl ClassReport {
    pub fn new(name: String, skipped: Skipped) -> Self {
        Self { name, students: Vec::new(), links: Vec::new(), skipped }
    }

    pub fn add(&mut self, student: StudentReport, link: Option<String>) {
        self.links.extend(link.map(|link| (student.name.clone(), link)));
        self.students.push(student);
    }

    pub fn has_passed(&self) -> bool {
        self.students.iter().all(|student| student.latest.verdict() == Verdict::Passed)
    }

    /// Whether Ctrl-C left nobody unchecked.
    pub fn is_whole(&self) -> bool {
        self.stopped() == 0
    }

    fn stopped(&self) -> usize {
        self.students.iter().filter(|student| student.latest.is_interrupted).count()
    }

    /// For a terminal, where the end is what stays in view.
    pub fn document(&self, language: Language) -> Document {
        let blocks = [
            vec![self.headline(language), self.table(language)],
            self.progress(language),
            self.lessons(language, false),
            self.notes(language).into_iter().map(Block::Aside).collect(),
        ];
        Document { language, title: self.name.clone(), blocks: blocks.concat() }
    }

    /// With pictures, links and each student's whole report.
    pub fn page(&self, language: Language) -> Document {
        let mut blocks = vec![self.headline(language)];
        blocks.extend(self.lessons(language, true));
        blocks.extend([
            Block::Heading(tr!(language, "Students", "학생별 결과")),
            self.table(language),
        ]);
        blocks.extend(self.progress(language));
        if !self.links.is_empty() {
            blocks.extend([
                Block::Heading(tr!(language, "Pages to hand back", "학생에게 돌려줄 페이지")),
                Block::Links(self.links.clone()),
            ]);
        }
        blocks.push(Block::Heading(tr!(language, "Each report", "자세한 결과")));
        blocks.extend(self.students.iter().map(|student| {
            Block::Fold(
                student.latest.tone(),
                format!("{}: {}", student.name, student.result(language)),
                student.document(language),
            )
        }));
        blocks.extend(self.notes(language).into_iter().map(Block::Aside));
        Document { language, title: self.name.clone(), blocks }
    }

    /// What was not checked, and why.
    pub fn notes(&self, language: Language) -> Vec<String> {
        let list = |paths: &[String]| joined(paths.iter().map(|path| self.inside(path)), ", ");
        let mut notes = Vec::new();
        if !self.skipped.other_problems.is_empty() {
            let programs = count!(language, self.skipped.other_problems.len(), "program", "개");
            let names = list(&self.skipped.other_problems);
            notes.push(tr!(
                language,
                "Skipped {programs} for other problems: {names}",
                "다른 문제의 코드 {programs}는 건너뛰었습니다: {names}"
            ));
        }
        if !self.skipped.files.is_empty() {
            let files = count!(language, self.skipped.files.len(), "other file", "개");
            let names = list(&self.skipped.files);
            notes.push(tr!(
                language,
                "Skipped {files}: {names}",
                "코드가 아닌 파일 {files}는 건너뛰었습니다: {names}"
            ));
        }
        if !self.is_whole() {
            let left = count!(language, self.stopped(), "student", "명");
            notes.push(tr!(
                language,
                "Stopped early, with {left} not checked.",
                "도중에 멈춰서 학생 {left}은 검사하지 못했습니다."
            ));
        }
        notes
    }

    /// The folder would stand before every name.
    fn inside<'a>(&self, file: &'a str) -> &'a str {
        Path::new(file)
            .strip_prefix(&self.name)
            .ok()
            .and_then(Path::to_str)
            .filter(|rest| !rest.is_empty())
            .unwrap_or(file)
    }

    fn headline(&self, language: Language) -> Block {
        let passed = self.students.iter().filter(|student| student.latest.is_fit()).count();
        let all = count!(language, self.students.len(), "student", "명");
        let tone = if passed == self.students.len() { Tone::Good } else { Tone::Plain };
        Block::Headline(
            tone,
            tr!(language, "{passed} of {all} passed", "학생 {all} 중 {passed}명 통과"),
        )
    }

    fn table(&self, language: Language) -> Block {
        let headings = [
            tr!(language, "Student", "학생"),
            tr!(language, "File", "파일"),
            tr!(language, "Result", "결과"),
            tr!(language, "Found", "찾은 것"),
        ];
        let cells = |student: &StudentReport| {
            let file =
                Path::new(&student.latest.file).file_name().unwrap_or_default().to_string_lossy();
            let words = |fault: Fault| {
                excerpt(
                    &fault.detail.filter(|_| fault.id == "no-program").unwrap_or(fault.title),
                    2 * CELL_COLUMNS,
                )
            };
            let found = joined(student.faults(language).into_iter().map(words), "; ");
            vec![
                student.name.clone(),
                excerpt(&file, CELL_COLUMNS),
                student.result(language),
                found,
            ]
        };
        Block::Table(Table {
            columns: headings.map(|heading| (Align::Left, heading)).into(),
            rows: self.students.iter().map(cells).collect(),
        })
    }

    fn progress(&self, language: Language) -> Vec<Block> {
        let steps =
            self.students.iter().map(|student| (student.name.clone(), student.progress(language)));
        let entries = steps
            .filter(|(_, steps)| !steps.is_empty())
            .map(|(name, steps)| Block::Entry(name, steps));
        headed(
            tr!(
                language,
                "Progress; the latest version counts",
                "여러 번 낸 학생 (마지막 제출이 기준)"
            ),
            entries.collect(),
        )
    }

    /// An entry for each id of a fault, commonest first.
    fn lessons(&self, language: Language, has_pictures: bool) -> Vec<Block> {
        let mut groups: BTreeMap<_, Vec<(&str, Fault)>> = BTreeMap::new();
        for student in &self.students {
            for fault in student.faults(language) {
                groups.entry(fault.id).or_default().push((&student.name, fault));
            }
        }
        let mut groups: Vec<_> = groups.into_values().collect();
        groups
            .sort_by_key(|members| Reverse((students_in(members), members[0].1.picture.is_some())));
        let lesson = |members: Vec<(&str, Fault)>| {
            let entry = entry(&members, language);
            match members.into_iter().find_map(|(_, fault)| fault.picture).filter(|_| has_pictures)
            {
                Some(plays) => Block::Part(Document {
                    language,
                    title: String::new(),
                    blocks: vec![entry, Block::Plays(plays.into())],
                }),
                None => entry,
            }
        };
        headed(
            tr!(language, "What to teach, commonest first", "수업에서 짚을 실수 (많은 순)"),
            groups.into_iter().map(lesson).collect(),
        )
    }
}

fn headed(heading: String, mut blocks: Vec<Block>) -> Vec<Block> {
    blocks.splice(..0, (!blocks.is_empty()).then_some(Block::Heading(heading)));
    blocks
}

fn students_in(members: &[(&str, Fault)]) -> usize {
    members.chunk_by(|one, other| one.0 == other.0).count()
}

/// The students, under whatever tells their faults apart.
fn entry(members: &[(&str, Fault)], language: Language) -> Block {
    let Fault { id, title, .. } = &members[0].1;
    let is_alike = members.iter().all(|(_, fault)| fault.title == *title);
    let mut names: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (name, fault) in members {
        let detail = fault.detail.as_ref().or((!is_alike).then_some(&fault.title));
        names.entry(detail).or_default().push(*name);
    }
    let details = names.into_iter().flat_map(|(detail, names)| {
        detail.cloned().into_iter().chain([format!("→ {}", names.join(", "))])
    });
    let name = with_id(
        language,
        &if is_alike {
            title.clone()
        } else {
            tr!(language, "slips of one kind", "같은 종류의 실수")
        },
        id,
    );
    Block::Entry(
        format!("{name}: {}", count!(language, students_in(members), "student", "명")),
        details.collect(),
    )
}
