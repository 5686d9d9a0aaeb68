//! The `yut` command: arguments, files, processes and progress. The rest is in the library.

mod args;
mod commands;
mod console;
mod error;
mod files;
mod input;
mod options;
mod run;
mod usage;

use std::ffi::OsString;
use std::io::{IsTerminal, stdin};
use std::process::ExitCode;

use yut_game::Game;

use args::Command;
use commands::{Context, Exit};
use console::Console;
use error::{Error, Result};

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    #[cfg(target_os = "linux")]
    run::act_as_launcher(&arguments);
    let console = Console { language: usage::language(&arguments) };
    match dispatch(console, &arguments) {
        Ok(Exit::Success) | Err(Error::PipeClosed) => ExitCode::SUCCESS,
        Ok(Exit::Wrong) => ExitCode::from(1),
        Ok(Exit::MachineFailed) => ExitCode::from(2),
        Err(Error::Refused(refusal)) => {
            console.complain(&*refusal);
            ExitCode::from(2)
        }
        Err(Error::Interrupted) => ExitCode::from(130),
    }
}

fn dispatch(console: Console, arguments: &[OsString]) -> Result<Exit> {
    // Judge mode: setting up the argument parser would take longer than the game.
    if arguments.len() == 1 && !stdin().is_terminal() {
        let context = Context { console, game: Game::standard(), board_file: None };
        return commands::solve::from_stdin(&context);
    }
    let Some(cli) = usage::parse(console, arguments)? else { return Ok(Exit::Success) };
    let game = match &cli.board {
        Some(path) => input::board(console, path)?,
        None => Game::standard(),
    };
    let context = &Context { console, game, board_file: cli.board };
    let show = |text: &str| console.print(text).map(|()| Exit::Success);
    match &cli.command {
        Some(Command::Check(args)) => commands::check::run(context, args),
        Some(Command::Solve(args)) => commands::solve::run(context, args),
        Some(Command::Explain(args)) => commands::play::explain(context, args),
        Some(Command::Replay(args)) => commands::play::replay(context, args),
        Some(Command::Board(args)) => commands::board::run(context, args),
        Some(Command::Problem(args)) => commands::problem::run(context, args),
        Some(Command::Why(args)) => commands::why::run(context, args),
        Some(Command::Mistakes(args)) => commands::mistakes::run(context, args),
        Some(Command::Tests(args)) => commands::tests::run(context, args),
        Some(Command::Stats(format)) => commands::stats::run(context, format),
        Some(Command::Completions { shell }) => show(&usage::completions(console.language, *shell)),
        None if stdin().is_terminal() => show(&usage::help(console.language)),
        None => commands::solve::from_stdin(context),
    }
}
