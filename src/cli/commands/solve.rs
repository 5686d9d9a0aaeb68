//! `yut solve` and judge mode: one score a line.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use dice_yut::parse::rolls::{Sink, Title};
use dice_yut::report::text::plain;
use dice_yut::report::{Language, Words};
use dice_yut::{Batch, tr};
use indicatif::ProgressBar;

use super::{Context, Outcome};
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

pub fn from_stdin(context: &Context) -> Result<Outcome> {
    print_scores(context, dice_yut::Method::Auto, |scores| input::from_stdin(&context.game, scores))
}

pub fn run(context: &Context, args: &Args) -> Result<Outcome> {
    let method = match args.method {
        Method::Auto => dice_yut::Method::Auto,
        Method::Enumerate => dice_yut::Method::Enumerate,
        Method::Backtrack => dice_yut::Method::Backtrack,
        Method::Bound => dice_yut::Method::Bound,
        Method::Dp => dice_yut::Method::Dp,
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
    method: dice_yut::Method,
    read: impl FnOnce(&mut Scores) -> Result<()>,
) -> Result<Outcome> {
    let (console, batch) = (context.console, Batch::new(&context.game, method));
    // Usually the answers take less time than drawing a bar.
    let may_be_slow = !context.game.is_standard() || method != dice_yut::Method::Auto;
    let mut scores =
        Scores { console, batch, may_be_slow, bar: None, pending: Vec::new(), text: Vec::new() };
    let result = read(&mut scores);
    // The answers before a bad line are still due.
    scores.pause().and(result).map(|()| Outcome::Success)
}

/// Answers are held back only while more input is at hand, so that a program
/// that writes one game and waits gets its answer.
struct Scores<'a> {
    console: Console,
    batch: Batch<'a>,
    may_be_slow: bool,
    /// Shown only while solving, so that it is in the way of neither typing nor answers.
    bar: Option<ProgressBar>,
    pending: Vec<u32>,
    text: Vec<u8>,
}

impl Sink for Scores<'_> {
    type Error = Error;

    #[inline]
    fn game(&mut self, rolls: &[u8]) -> Result<()> {
        if self.may_be_slow && self.bar.is_none() {
            self.bar = Some(console::progress(tr!(self.console.language, "Solving", "푸는 중"), 0));
        }
        self.pending.push(self.batch.score(rolls)?);
        Ok(())
    }

    fn skipped(&mut self, title: Title) {
        self.bar = None;
        self.console.note(&title.words(self.console.language));
    }
}

impl Listener for Scores<'_> {
    fn pause(&mut self) -> Result<bool> {
        self.bar = None;
        self.text.clear();
        for score in self.pending.drain(..) {
            let digit = |place| b'0' + (score / place % 10) as u8;
            match score {
                // Every answer of the standard game. A fixed length is several times as fast.
                100..1000 => self.text.extend([digit(100), digit(10), digit(1), b'\n']),
                _ => writeln!(self.text, "{score}").expect("a vector takes any bytes"),
            }
        }
        console::send(std::io::stdout().lock(), &self.text).map(|()| true)
    }
}
