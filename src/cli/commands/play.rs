//! `yut explain` and `yut replay`: the best play, or the user's own.

use std::path::PathBuf;

use indicatif::ProgressBar;
use yut_game::Play;
use yut_input::pieces::{self, PiecesError};
use yut_report::{PlayReport, ReplayReport, Report, render, tr};

use super::{Context, Exit};
use crate::error::Result;
use crate::files::{DRAWING, Destination};
use crate::options::{Json, Rolls, help};
use crate::{console, input};

#[derive(clap::Args)]
pub struct Explain {
    #[command(flatten)]
    rolls: Rolls,
    #[command(flatten)]
    format: Json,
    #[arg(long, value_name = "FILE", help = help!(
        "Also draw the play as a picture", "진행을 그림으로도 저장"))]
    svg: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = help!(
        "Also write a page to step through", "한 턴씩 넘겨 보는 웹 페이지도 저장"))]
    html: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Replay {
    #[arg(long, value_name = "1,1,2,...", help = help!(
        "The piece to move on each turn", "턴마다 움직일 말의 번호"))]
    pieces: String,
    #[command(flatten)]
    show: Explain,
}

pub fn explain(context: &Context, args: &Explain) -> Result<Exit> {
    let drawings = Drawings::claim(context, args)?;
    let rolls = input::one_game(context.console, &context.game, &args.rolls.rolls)?;
    let bar = weighing(context);
    let mut report = PlayReport::best(&context.game, &rolls)?;
    if !args.format.json || args.html.is_some() {
        report.weigh(&|| bar.inc(1))?;
    }
    drop(bar);
    drawings.write(context, &report, report.play())?;
    context.console.report(&report, &args.format)?;
    Ok(Exit::Success)
}

pub fn replay(context: &Context, args: &Replay) -> Result<Exit> {
    let (game, words) = (&context.game, &args.show.rolls.rolls);
    let drawings = Drawings::claim(context, &args.show)?;
    let pieces = pieces::parse(game, &args.pieces)?;
    let too_few = PiecesError::Count { found: pieces.len(), turns: game.turns() };
    let rolls = match input::one_game(context.console, game, words) {
        // After `--pieces 1 1 2`, all pieces but the first arrive as further rolls.
        Err(_) if pieces.len() == 1 && words.len() > 1 && game.turns() > 1 => Err(too_few.clone())?,
        rolls => rolls?,
    };
    let bar = weighing(context);
    let report = ReplayReport::new(game, &rolls, &pieces, &|| bar.inc(1))?;
    drop(bar);
    if report.is_legal() && !report.is_over() {
        return Err(too_few.into());
    }
    drawings.write(context, &report, report.play())?;
    context.console.report(&report, &args.show.format)?;
    Ok(if report.is_legal() { Exit::Success } else { Exit::Wrong })
}

fn weighing(Context { console, game, .. }: &Context) -> ProgressBar {
    let label = tr!(console.language, "Weighing the choices", "선택지를 따져 보는 중");
    console::progress(label, game.turns())
}

struct Drawings {
    picture: Option<Destination>,
    page: Option<Destination>,
}

impl Drawings {
    fn claim(context: &Context, args: &Explain) -> Result<Self> {
        let mut outputs = context.outputs([]);
        let picture = outputs.claim_if(args.svg.as_deref(), DRAWING)?;
        Ok(Self { picture, page: outputs.claim_if(args.html.as_deref(), DRAWING)? })
    }

    fn write(&self, context: &Context, report: &impl Report, play: &Play) -> Result<()> {
        let (console, board) = (context.console, context.game.board());
        if let Some(picture) = &self.picture {
            picture.write(console, render::svg(console.language, board, Some(play)))?;
        }
        if let Some(page) = &self.page {
            page.write(console, render::html(&report.document(console.language)))?;
        }
        Ok(())
    }
}
