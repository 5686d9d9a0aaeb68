//! `yut solve` and judge mode: one score a line.

use std::path::{Path, PathBuf};
use std::slice::ChunksExact;

use clap::ValueEnum;
use indicatif::ProgressBar;
use yut_game::Batch;
use yut_input::rolls::{Sink, Title, write_answers};
use yut_report::text::plain;
use yut_report::{Language, Words, tr};

use super::{Context, Exit};
use crate::console::{self, Console};
use crate::error::{Error, Result};
use crate::input::{self, Listener};
use crate::options::{Rolls, help};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rolls: Rolls,
    #[arg(long, value_name = "FILE", conflicts_with = "rolls", help = help!(
        "Read games from a file", "파일에서 게임을 읽기"))]
    input: Option<PathBuf>,
    #[arg(long, default_value = "auto", help = help!(
        "auto (default), enumerate, backtrack, bound or dp",
        "auto(기본값), enumerate, backtrack, bound, dp"))]
    method: Method,
}

#[derive(Clone, Copy, ValueEnum)]
enum Method {
    Auto,
    Enumerate,
    Backtrack,
    Bound,
    Dp,
}

/// A file was named where rolls belong.
struct FileForRolls(PathBuf);

impl Words for FileForRolls {
    fn words(&self, language: Language) -> String {
        let path = plain(&self.0.to_string_lossy());
        tr!(
            language,
            "{path} is a file; read it with --input",
            "{path}은(는) 파일입니다. --input으로 읽으세요"
        )
    }
}

pub fn from_stdin(context: &Context) -> Result<Exit> {
    print_scores(context, yut_game::Method::Auto, |scores| input::from_stdin(&context.game, scores))
}

pub fn run(context: &Context, args: &Args) -> Result<Exit> {
    let method = match args.method {
        Method::Auto => yut_game::Method::Auto,
        Method::Enumerate => yut_game::Method::Enumerate,
        Method::Backtrack => yut_game::Method::Backtrack,
        Method::Bound => yut_game::Method::Bound,
        Method::Dp => yut_game::Method::Dp,
    };
    let (game, arguments) = (&context.game, &args.rolls.rolls);
    let result = print_scores(context, method, |scores| match &args.input {
        Some(path) => input::from_file(game, path, scores),
        None => input::from_arguments(context.console, game, arguments, scores),
    });
    match (result, &arguments[..]) {
        (Err(Error::Refused(_)), [only]) if Path::new(only).is_file() => {
            Err(FileForRolls(only.into()).into())
        }
        (result, _) => result,
    }
}

fn print_scores(
    context: &Context,
    method: yut_game::Method,
    read: impl FnOnce(&mut Scores) -> Result<()>,
) -> Result<Exit> {
    let (console, batch) = (context.console, Batch::new(&context.game, method));
    // Usually the answers take less time than drawing a bar.
    let may_be_slow = !context.game.is_standard() || method != yut_game::Method::Auto;
    let mut scores = Scores { console, batch, may_be_slow, bar: None, text: Vec::new() };
    let result = read(&mut scores);
    // The answers before a bad line are still due.
    scores.pause().and(result).map(|()| Exit::Success)
}

/// Answers are held back only while more input is at hand, so that a program
/// that writes one game and waits gets its answer.
struct Scores<'a> {
    console: Console,
    batch: Batch<'a>,
    may_be_slow: bool,
    /// Shown only while solving, so that it is in the way of neither typing nor answers.
    bar: Option<ProgressBar>,
    text: Vec<u8>,
}

impl Sink for Scores<'_> {
    type Error = Error;

    fn games(&mut self, games: ChunksExact<u8>) -> Result<()> {
        if self.may_be_slow && self.bar.is_none() {
            self.bar = Some(console::progress(tr!(self.console.language, "Solving", "푸는 중"), 0));
        }
        Ok(write_answers(&mut self.batch, games, &mut self.text)?)
    }

    fn skipped(&mut self, title: Title) {
        self.bar = None;
        self.console.note(&title.words(self.console.language));
    }
}

impl Listener for Scores<'_> {
    fn pause(&mut self) -> Result<bool> {
        self.bar = None;
        let sent = console::send(std::io::stdout().lock(), &self.text);
        self.text.clear();
        sent.map(|()| true)
    }
}
