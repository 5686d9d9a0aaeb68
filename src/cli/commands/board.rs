//! `yut board`: the board with its rules, as a picture, or as a board file.

use std::path::PathBuf;

use yut_report::{BoardReport, render};

use super::{Context, Exit};
use crate::error::Result;
use crate::files::DRAWING;
use crate::options::{Json, help};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "FILE", help = help!(
        "Also draw the board as a picture", "게임판을 그림으로도 저장"))]
    svg: Option<PathBuf>,
    #[arg(long, help = help!("Print the game as a board file", "게임판 파일 형식으로 출력"))]
    toml: bool,
}

pub fn run(context: &Context, args: &Args) -> Result<Exit> {
    let Context { console, game, .. } = context;
    if let Some(picture) = context.outputs([]).claim_if(args.svg.as_deref(), DRAWING)? {
        picture.write(*console, render::svg(console.language, game.board(), None))?;
    }
    let report = BoardReport::new(game);
    match args.toml {
        true => console.print(&report.toml)?,
        false => console.report(&report, &Json { json: false })?,
    }
    Ok(Exit::Success)
}
