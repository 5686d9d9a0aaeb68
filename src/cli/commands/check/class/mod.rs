//! The check of a class: one program for each job at a time, and the students in order.
//!
//! ```text
//! paths → files (download) → whose they are (naming, owners) → programs (students) → reports, pages
//! ```

mod download;
mod naming;
mod owners;
mod pages;
mod students;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc;

use yut_check::Checked;
use yut_report::check::{CheckReport, ClassReport, Hint, StudentReport, Subject};
use yut_report::text::joined;
use yut_report::{Language, render, tr};

use super::sources::SourceError;
use super::{Args, Checker};
use crate::commands::{Context, Exit};
use crate::console;
use crate::error::{Error, Result};
use crate::files::DRAWING;
use download::Download;
pub use download::is_zip;
use students::{Student, Version};

/// Or why the program could not be checked, as when its compiler is missing.
type Attempt = std::result::Result<Checked, String>;

pub fn run(context: &Context, args: &Args) -> Result<Exit> {
    let (console, language, first) = (context.console, context.console.language, &args.paths[0]);
    if !first.exists() && first.extension().is_none() && which::which(first).is_ok() {
        return Err(SourceError::MeantCommand(args.paths.clone()).into());
    }
    // From here on Ctrl-C ends the check in good order, with nothing left unpacked.
    let checker = Checker::new(context, args)?;
    let mut download = Download::of(&args.paths, args.reports.as_deref())?;
    let (students, skipped) = students::of(&mut download, language);
    if students.is_empty() {
        return Err(SourceError::NoSources.into());
    }
    let mut outputs = context.outputs(args.paths.iter().map(PathBuf::as_path));
    let page = outputs.claim_if(args.html.as_deref(), DRAWING)?;
    let table = outputs.claim_if(args.csv.as_deref(), &["csv"])?;
    let pages = args
        .reports
        .as_ref()
        .map(|folder| pages::claim(&mut outputs, folder, &students, args.html.as_deref()));
    let pages = pages.transpose()?.unwrap_or_default();

    let name = joined(args.paths.iter().map(|path| path.display()), " ");
    let mut class = ClassReport::new(name, students.len(), skipped);
    let programs = students.iter().map(|student| student.versions.len()).sum();
    let bar = console::progress(tr!(language, "Checking the class", "제출물 검사 중"), programs);
    check_each(
        &checker,
        &students,
        language,
        || bar.inc(1),
        |nth, attempts| {
            let report = |hint| report(&checker, &students[nth], attempts, hint);
            if let Some(page) = pages.get(nth) {
                page.destination.write_quietly(render::html(
                    &report(args.students_hint()).document(language),
                ))?;
            }
            let report = report(args.hint());
            if args.format.json {
                bar.suspend(|| console.print(&report.json_lines()))?;
            }
            class.add(report, pages.get(nth).and_then(|page| page.link.clone()));
            Ok(())
        },
    )?;
    bar.finish_and_clear();

    match args.format.json {
        true => class.skipped(language).iter().for_each(|words| console.note(words)),
        false => console.print(&render::text(&class.document(language)))?,
    }
    if let Some(folder) = &args.reports {
        console.note(&tr!(
            language,
            "wrote the students' pages to {}",
            "학생별 결과를 {} 폴더에 저장했습니다",
            folder.display()
        ));
    }
    if let Some(table) = table {
        table.write(console, class.csv(language))?;
    }
    if let Some(page) = page {
        page.write(console, render::html(&class.page(language)))?;
    }
    match class.has_passed() {
        _ if checker.pool.is_interrupted() => Err(Error::Interrupted),
        true => Ok(Exit::Success),
        false => Ok(Exit::Wrong),
    }
}

/// `take` gets each student's index and attempts, in order, up to Ctrl-C.
fn check_each(
    checker: &Checker,
    students: &[Student],
    language: Language,
    tick: impl Fn(),
    mut take: impl FnMut(usize, &[Attempt]) -> Result<()>,
) -> Result<()> {
    let versions: &Vec<_> = &students.iter().flat_map(|student| &student.versions).collect();
    let next = &AtomicUsize::new(0);
    std::thread::scope(|scope| {
        let (sender, finished) = mpsc::channel();
        for sender in vec![sender; checker.pool.jobs().min(versions.len())] {
            let turns = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            let turns =
                turns.take_while(|&nth| nth < versions.len() && !checker.pool.is_interrupted());
            let mut attempts = turns.map(move |nth| (nth, check(checker, versions[nth], language)));
            scope.spawn(move || attempts.try_for_each(|attempt| sender.send(attempt).ok()));
        }
        let (mut early, mut taken) = (BTreeMap::new(), 0);
        for (nth, student) in students.iter().enumerate() {
            let own = taken..taken + student.versions.len();
            while !own.clone().all(|version| early.contains_key(&version)) {
                let Ok((version, attempt)) = finished.recv() else { return Ok(()) };
                tick();
                early.insert(version, attempt);
            }
            taken = own.end;
            let attempts: Vec<_> = own.filter_map(|version| early.remove(&version)).collect();
            let is_cut_off = |checked: &Checked| {
                checked.is_interrupted && matches!(checked.outcome, yut_check::Outcome::Unfinished)
            };
            if !attempts.iter().flatten().any(is_cut_off) {
                take(nth, &attempts)?;
            }
        }
        Ok(())
    })
}

fn check(checker: &Checker, version: &Version, language: Language) -> Attempt {
    let checked =
        checker.check_source(&version.path, version.source.as_ref()?, &checker.inputs, &mut ());
    checked.map_err(|error| {
        if let Error::Refused(refusal) = error { refusal.words(language) } else { String::new() }
    })
}

fn report(checker: &Checker, student: &Student, attempts: &[Attempt], hint: Hint) -> StudentReport {
    let report =
        |(Version { name, source, .. }, attempt): (&Version, &Attempt)| match (source, attempt) {
            (Ok(source), Ok(checked)) => {
                let subject = checker.subject(name, source.language, Some(source));
                // Whoever reads these has not typed the command.
                CheckReport::new(
                    &checker.catalogue,
                    Subject { hint, names_flags: false, ..subject },
                    checked,
                )
            }
            (Err(reason), _) | (_, Err(reason)) => {
                CheckReport::unchecked(&checker.catalogue, name, reason.clone())
            }
        };
    let versions = student.versions.iter().zip(attempts).map(report).collect();
    StudentReport::new(&checker.catalogue, &student.name, versions, &student.others)
}
