//! The commands, with their help. Each has its own arguments in its own file.

use std::path::PathBuf;

use clap::{ArgAction, Parser, Subcommand};

use crate::commands::{board, check, mistakes, play, problem, solve, tests, why};
use crate::options::{Json, examples, help};

#[derive(Parser)]
#[command(name = "yut", bin_name = "yut", version)]
#[command(disable_help_flag = true, disable_version_flag = true)]
#[command(about = help!(
    "Solves Dice Yut Nori (BOJ 17825), and finds out why your solution is wrong.\n\
     With no command, reads rolls from standard input and prints the best score.",
    "주사위 윷놀이(백준 17825번)를 풀고, 내 풀이가 왜 틀렸는지 찾아 줍니다.\n\
     명령 없이 실행하면 표준 입력에서 주사위 눈을 읽어 최고 점수를 출력합니다."
))]
#[command(after_help = examples!(
    "echo 5 1 2 3 4 5 5 3 2 4 | yut",
    "yut check Main.java",
    "yut explain 5 1 2 3 4 5 5 3 2 4 --html play.html",
))]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[arg(long, global = true, value_name = "FILE", display_order = 50, help = help!(
        "Play the game of this board file", "이 게임판 파일의 게임을 사용"))]
    pub board: Option<PathBuf>,
    #[arg(long, global = true, value_name = "ko|en", display_order = 51, help = help!(
        "Language of messages (default: the locale's)", "메시지 언어 (기본값: 시스템 언어)"))]
    #[arg(value_parser = ["en", "ko"])]
    lang: Option<String>,
    #[arg(short, long, global = true, action = ArgAction::Help, display_order = 52, help = help!(
        "Print help", "도움말 출력"))]
    help: Option<bool>,
    #[arg(short = 'V', long, action = ArgAction::Version, display_order = 53, help = help!(
        "Print the version", "버전 출력"))]
    version: Option<bool>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(about = help!("Show the task", "문제를 보여 줍니다"))]
    #[command(after_help = examples!("yut problem", "yut problem --lesson --html lesson.html"))]
    Problem(problem::Args),
    #[command(about = help!(
        "Test a solution, and name its mistake", "풀이의 반례를 찾고 실수를 알려 줍니다"))]
    #[command(after_help = examples!(
        "yut check Main.java",
        "yut check solution.py --time 600 --html report.html",
        "yut check main.cpp --watch --hint 2",
        "yut check -- pypy3 solution.py",
        "yut check submissions --csv class.csv --html class.html",
    ))]
    Check(check::Args),
    #[command(about = help!("Print the best score of each game", "게임마다 최고 점수를 출력합니다"))]
    #[command(after_help = examples!(
        "yut solve 1 2 3 4 1 2 3 4 1 2",
        "yut solve --input games.txt --method dp",
    ))]
    Solve(solve::Args),
    #[command(about = help!("Show the best play", "최선의 진행을 보여 줍니다"))]
    #[command(after_help = examples!("yut explain 5 1 2 3 4 5 5 3 2 4 --html play.html"))]
    Explain(play::Explain),
    #[command(about = help!("Score your own choice of pieces", "직접 고른 말의 순서를 채점합니다"))]
    #[command(after_help = examples!("yut replay 5123455324 --pieces 1,1,1,1,2,2,3,3,3,3"))]
    Replay(play::Replay),
    #[command(about = help!("Draw the board", "게임판을 그립니다"))]
    #[command(after_help = examples!("yut board --svg board.svg", "yut board --toml > my.toml"))]
    Board(board::Args),
    #[command(about = help!(
        "Name the mistakes that give a wrong answer", "어떤 실수가 이 오답을 내는지 알려 줍니다"))]
    #[command(after_help = examples!("yut why 5 5 1 1 1 1 1 4 4 3 --got 192"))]
    Why(why::Args),
    #[command(about = help!("List the known mistakes", "알려진 실수를 나열합니다"))]
    #[command(after_help = examples!("yut mistakes --all"))]
    Mistakes(mistakes::Args),
    #[command(about = help!(
        "Write test data that catches the mistakes", "실수를 잡아내는 테스트 데이터를 만듭니다"))]
    #[command(after_help = examples!(
        "yut tests test",
        "yut tests upload --format domjudge",
        "yut tests myyut --format kattis --board my.toml",
    ))]
    Tests(tests::Args),
    #[command(about = help!(
        "Solve every input, and summarise the answers", "모든 입력을 풀고 답의 분포를 보여 줍니다"))]
    #[command(after_help = examples!("yut stats --json"))]
    Stats(Json),
    #[command(about = help!("Print completions for a shell", "셸 자동 완성 스크립트를 출력합니다"))]
    #[command(after_help = examples!("source <(yut completions bash)"))]
    Completions {
        #[arg(help = help!(
            "bash, zsh, fish, powershell or elvish", "bash, zsh, fish, powershell, elvish 중 하나"))]
        shell: clap_complete::Shell,
    },
}
