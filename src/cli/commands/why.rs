//! `yut why`: the mistakes that give one wrong answer.

use yut_diagnose::Catalogue;
use yut_report::diagnosis::WhyReport;
use yut_report::tr;

use super::{Context, Exit};
use crate::error::Result;
use crate::options::{Json, Rolls, help};
use crate::{console, input};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rolls: Rolls,
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = help!(
        "What your program printed", "내 프로그램이 출력한 값"))]
    got: i64,
    #[command(flatten)]
    format: Json,
}

pub fn run(Context { console, game, .. }: &Context, args: &Args) -> Result<Exit> {
    let rolls = input::one_game(*console, game, &args.rolls.rolls)?;
    let bar = console::progress(
        tr!(console.language, "Trying each mistake", "실수를 하나씩 대입하는 중"),
        0,
    );
    let report = WhyReport::new(&Catalogue::new(game)?, &rolls, args.got)?;
    drop(bar);
    console.report(&report, &args.format)?;
    Ok(Exit::Success)
}
