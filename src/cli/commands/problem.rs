//! `yut problem`: the task, or the lesson on its board.

use std::path::PathBuf;

use yut_diagnose::Catalogue;
use yut_report::{LessonReport, ProblemReport, Report, render};

use super::{Context, Exit};
use crate::error::Result;
use crate::files::DRAWING;
use crate::options::{Json, help};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, help = help!("Show how to store the board instead", "게임판을 저장하는 방법 보기"))]
    lesson: bool,
    #[command(flatten)]
    format: Json,
    #[arg(long, value_name = "FILE", help = help!("Also write it as a page", "웹 페이지로도 저장"))]
    html: Option<PathBuf>,
}

pub fn run(context: &Context, args: &Args) -> Result<Exit> {
    match args.lesson {
        true => show(context, args, &LessonReport::new(&context.game)),
        false => show(context, args, &ProblemReport::new(&Catalogue::new(&context.game)?)?),
    }
}

fn show(context: &Context, args: &Args, report: &impl Report) -> Result<Exit> {
    if let Some(page) = context.outputs([]).claim_if(args.html.as_deref(), DRAWING)? {
        page.write(context.console, render::html(&report.document(context.console.language)))?;
    }
    context.console.report(report, &args.format)?;
    Ok(Exit::Success)
}
