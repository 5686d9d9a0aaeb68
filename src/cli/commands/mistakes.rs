//! `yut mistakes`: the catalogue, with what each misread rule does.

use yut_diagnose::Catalogue;
use yut_report::diagnosis::CatalogueReport;
use yut_report::tr;

use super::{Context, Exit};
use crate::console;
use crate::error::Result;
use crate::options::{Json, help};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, help = help!("List the unlikely ones too", "드문 실수까지 모두 나열"))]
    all: bool,
    #[command(flatten)]
    format: Json,
}

pub fn run(Context { console, game, .. }: &Context, args: &Args) -> Result<Exit> {
    let label = tr!(console.language, "Counting wrong answers", "틀리는 입력을 세는 중");
    let bar = console::progress(label, 1);
    let mut report = CatalogueReport::new(&Catalogue::new(game)?, |done, all| {
        bar.set_length(all as u64);
        bar.set_position(done as u64);
    })?;
    drop(bar);
    report.shows_all = args.all;
    console.report(&report, &args.format)?;
    Ok(Exit::Success)
}
