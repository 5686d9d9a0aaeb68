//! The check of one source or command, once or at each save.

use std::path::{Path, PathBuf};
use std::time::Duration;

use yut_check::Checked;
use yut_check::judge::Cause;
use yut_check::source::{Source, SourceLanguage};
use yut_report::check::{CheckReport, Subject, Verdict};
use yut_report::text::joined;
use yut_report::{Block, Report, render, tr};

use super::apply::apply;
use super::memory::Memory;
use super::notes::Notes;
use super::{Args, Checker, sources};
use crate::commands::{Context, Exit};
use crate::error::{Error, Result};
use crate::files::{DRAWING, Destination};

/// An editor may save in steps, so a change counts once it has lasted from one look to the next.
const LOOK: Duration = Duration::from_millis(150);

pub fn run(context: &Context, args: &Args) -> Result<Exit> {
    let named = args.paths.iter().map(PathBuf::as_path).chain(args.command.iter().map(Path::new));
    let page = context.outputs(named).claim_if(args.html.as_deref(), DRAWING)?;
    let (checker, path) = (Checker::new(context, args)?, args.paths.first());
    let mut source = path.map(|path| sources::read(path)).transpose()?;
    loop {
        let outcome = check(
            context,
            &checker,
            path.map(PathBuf::as_path).zip(source.as_ref()),
            page.as_ref(),
        )?;
        match path.zip(source) {
            _ if checker.pool.is_interrupted() => return Err(Error::Interrupted),
            Some((path, checked)) if args.watch => {
                source = Some(next_save(context, &checker, path, &checked)?)
            }
            _ => return Ok(outcome),
        }
    }
}

fn check(
    context: &Context,
    checker: &Checker,
    file: Option<(&Path, &Source)>,
    page: Option<&Destination>,
) -> Result<Exit> {
    let (console, args, source) = (context.console, checker.args, file.map(|(_, source)| source));
    // A command is held to the limits of a source that it names, or else to the plain ones.
    let named = args.command.iter().find_map(|word| sources::language_of(Path::new(word)));
    let language = source.map(|source| source.language).or(named).unwrap_or(SourceLanguage::C);
    let (name, memory) = match file {
        Some((path, source)) => {
            (sources::name(path), Memory::of(path, &source.bytes, &context.game))
        }
        None => {
            (joined(args.command.iter().map(|word| word.to_string_lossy()), " "), Memory::default())
        }
    };
    let mut first = checker.inputs.clone();
    first.extend(memory.inputs.iter().filter(|rolls| !checker.inputs.contains(rolls)).cloned());

    let subject = Subject {
        first: &first,
        earlier: &memory.causes,
        ..checker.subject(&name, language, source)
    };
    let report_on = |checked: &Checked| CheckReport::new(&checker.catalogue, subject, checked);
    let mut notes = Notes::new(console, &report_on);
    let report = report_on(&match file {
        Some((path, source)) => checker.check_source(path, source, &first, &mut notes)?,
        None => checker.check_command(language, &mut notes)?,
    });
    notes.finish();
    memory.keep(&report);

    match args.format.json {
        true => console.report(&report, &args.format)?,
        false => console.print(&text(context, args, &report))?,
    }
    if let Some(page) = page {
        page.write(console, render::html(&report.document(console.language)))?;
    }
    if let Some((path, source)) =
        file.filter(|_| args.apply && !report.is_interrupted && report.verdict() != Verdict::Passed)
    {
        apply(console, path, source, report.mended())?;
    }
    Ok(match report.verdict() {
        Verdict::Passed => Exit::Success,
        _ if report.logic().cause == Some(Cause::MachineFailed) => Exit::MachineFailed,
        _ => Exit::Wrong,
    })
}

/// The plays take a screen of their own, so they wait for their flag.
fn text(context: &Context, args: &Args, report: &CheckReport) -> String {
    let (language, mut document) =
        (context.console.language, report.document(context.console.language));
    let has_plays = document
        .blocks
        .extract_if(.., |block| !args.plays && matches!(block, Block::Plays(_)))
        .count()
        > 0;
    let has_edit = report.mended().is_some();
    let flags = [
        (
            has_edit && !args.apply,
            tr!(language, "--apply makes the edit.", "--apply를 붙이면 파일을 고쳐 줍니다."),
        ),
        (
            has_plays,
            tr!(
                language,
                "Add --plays to see the moves, or --html FILE to see the board.",
                "말의 움직임을 보려면 명령 뒤에 --plays를, 그림은 --html 파일명을 붙이세요."
            ),
        ),
    ];
    let flags =
        joined(flags.into_iter().filter_map(|(applies, words)| applies.then_some(words)), " ");
    document.blocks.extend((!flags.is_empty()).then_some(Block::Aside(flags)));
    render::text(&document)
}

fn next_save(
    context: &Context,
    checker: &Checker,
    path: &Path,
    checked: &Source,
) -> Result<Source> {
    context.console.note(&tr!(
        context.console.language,
        "waiting for the next save; Ctrl-C stops",
        "저장하면 다시 검사합니다. Ctrl-C로 끝냅니다"
    ));
    let mut last = None;
    while !checker.pool.is_interrupted() {
        std::thread::sleep(LOOK);
        match sources::read(path).ok().filter(|source| source.bytes != checked.bytes) {
            Some(source) if last.as_ref() == Some(&source) => {
                return context
                    .console
                    .print(if checker.args.format.json { "" } else { "\n" })
                    .map(|()| source);
            }
            source => last = source,
        }
    }
    Err(Error::Interrupted)
}
