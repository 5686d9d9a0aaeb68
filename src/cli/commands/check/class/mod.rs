//! The check of a class: one program for each job at a time, and the students in order.
//!
//! ```text
//! paths → files (download) → what each is for (topics) → whose it is (owners)
//!       → each student's programs (versions, loads) → checks → reports, pages
//! ```

mod checks;
mod download;
mod handed;
mod loads;
mod marks;
mod naming;
mod owners;
mod pages;
mod program;
mod students;
mod titles;
mod topics;
mod unconfined;
mod versions;

use std::path::{Path, PathBuf};

use yut_report::check::{CheckReport, ClassReport, StudentReport, Subject, VersionReport};
use yut_report::text::joined;
use yut_report::{Language, render, tr};

use super::sources::SourceError;
use super::{Args, Checker};
use crate::commands::{Context, Exit};
use crate::console;
use crate::error::{Error, Result};
use crate::files::{DRAWING, Destination};
use download::Download;
pub use download::is_zip;
use program::Attempt;
use students::Student;

/// After Ctrl-C, a table or a page that would replace another gets this word in its name.
const STOPPED: &str = "stopped";

/// Who a report is for.
#[derive(Clone, Copy)]
enum Reader {
    Tutor,
    Student,
}

pub fn run(context: &Context, args: &Args) -> Result<Exit> {
    let console = context.console;
    let language = console.language;
    let first = &args.paths[0];
    if !first.exists() && first.extension().is_none() && which::which(first).is_ok() {
        return Err(SourceError::MeantCommand(args.paths.clone()).into());
    }
    // From here on Ctrl-C ends the check in good order, with nothing left unpacked.
    let checker = Checker::new(context, args)?;
    let mut download = Download::of(&args.paths, args.reports.as_deref())?;
    let inputs = args.paths.iter().map(PathBuf::as_path).chain(work_at_risk(&download));
    let mut outputs = context.outputs(inputs);
    let (students, skipped) = students::of(&mut download, language);
    if students.is_empty() {
        return Err(SourceError::NoSources.into());
    }
    let page = outputs.claim_if(args.html.as_deref(), DRAWING)?;
    let table = outputs.claim_if(args.csv.as_deref(), &["csv"])?;
    let pages = match &args.reports {
        Some(folder) => pages::claim(&mut outputs, folder, &students, args.html.as_deref())?,
        None => Vec::new(),
    };

    let name = joined(args.paths.iter().map(|path| path.display()), " ");
    let mut class = ClassReport::new(name, skipped);
    if let Some(warning) = unconfined::warning(args, language) {
        console.note(&warning);
    }
    let mut is_output_withheld = false;
    let programs = checks::distinct(&students).len();
    let bar = console::progress(tr!(language, "Checking the class", "제출물 검사 중"), programs);
    let take = |nth: usize, attempts: Option<Vec<Attempt>>| {
        let student = &students[nth];
        let mut link = None;
        if let (Some(page), Some(attempts)) = (pages.get(nth), &attempts) {
            let own = report(&checker, student, attempts, Reader::Student);
            page.destination.write_quietly(marks::html(&own.document(language)))?;
            link = page.link.clone();
            is_output_withheld |= may_have_read_others(&checker, student, attempts);
        }
        let report = match &attempts {
            Some(attempts) => report(&checker, student, attempts, Reader::Tutor),
            None => stopped_report(&checker, student, language),
        };
        if args.format.json {
            bar.suspend(|| console.print(&report.json_lines()))?;
        }
        class.add(report, link);
        Ok(())
    };
    checks::check_each(&checker, &students, language, || bar.inc(1), take)?;
    bar.finish_and_clear();

    if args.format.json {
        class.notes(language).iter().for_each(|words| console.note(words));
    } else {
        console.print(&render::text(&class.document(language)))?;
    }
    if let Some(folder) = &args.reports {
        console.note(&tr!(
            language,
            "wrote the students' pages to {}",
            "학생별 결과를 {} 폴더에 저장했습니다",
            folder.display()
        ));
    }
    if is_output_withheld {
        console.note(&unconfined::note_on_pages(language));
    }
    let place = |usual: Destination| if class.is_whole() { usual } else { usual.sparing(STOPPED) };
    if let Some(table) = table {
        place(table).write(console, class.csv(language))?;
    }
    if let Some(page) = page {
        place(page).write(console, marks::html(&class.page(language)))?;
    }
    if checker.pool.is_interrupted() {
        return Err(Error::Interrupted);
    }
    Ok(if class.has_passed() { Exit::Success } else { Exit::Wrong })
}

/// The pages and tables that were handed in. No output may replace a file of another kind anyway.
fn work_at_risk(download: &Download) -> impl Iterator<Item = &Path> {
    let paths = download.entries.iter().filter_map(|entry| entry.path.as_deref());
    paths.filter(|path| {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        (extension == "csv" || DRAWING.contains(&&*extension)) && !marks::is_ours(path)
    })
}

/// Whether any of a student's programs was built or run with the right to read anything.
fn may_have_read_others(checker: &Checker, student: &Student, attempts: &[Attempt]) -> bool {
    student.versions.iter().zip(attempts).any(|(version, attempt)| match (&version.read, attempt) {
        (Ok((source, _)), Ok(_)) => {
            !checker.seclusion.confines_reading(&checker.pool, source.language)
        }
        _ => false,
    })
}

fn report(
    checker: &Checker,
    student: &Student,
    attempts: &[Attempt],
    reader: Reader,
) -> StudentReport {
    let (name, hint) = match reader {
        Reader::Tutor => (&student.name, checker.args.hint()),
        Reader::Student => (&student.own_name, checker.args.students_hint()),
    };
    let withholds_output =
        matches!(reader, Reader::Student) && may_have_read_others(checker, student, attempts);
    let mut versions = Vec::new();
    for (version, attempt) in student.versions.iter().zip(attempts) {
        let file = match reader {
            Reader::Tutor => &version.name,
            Reader::Student => &version.own_name,
        };
        let report = match (&version.read, attempt) {
            (Ok((source, _)), Ok(checked)) => {
                let subject = checker.subject(file, source.language, Some(source));
                // Whoever reads these has not typed the command.
                let subject = Subject { hint, names_flags: false, ..subject };
                let report = CheckReport::new(&checker.catalogue, subject, checked);
                if withholds_output { report.without_output() } else { report }
            }
            (Err(reason), _) | (_, Err(reason)) => {
                CheckReport::unchecked(&checker.catalogue, file, reason.clone())
            }
        };
        versions.push(VersionReport { report, rank: version.rank });
    }
    StudentReport::new(&checker.catalogue, name, versions, &student.held)
}

fn stopped_report(checker: &Checker, student: &Student, language: Language) -> StudentReport {
    let reason = tr!(
        language,
        "The check was stopped before this program was done.",
        "이 프로그램의 검사가 끝나기 전에 멈췄습니다."
    );
    let mut versions = Vec::new();
    for version in &student.versions {
        let mut report = CheckReport::unchecked(&checker.catalogue, &version.name, reason.clone());
        report.is_interrupted = true;
        versions.push(VersionReport { report, rank: version.rank });
    }
    StudentReport::new(&checker.catalogue, &student.name, versions, &student.held)
}
