//! `yut tests`: writes test data or a problem package, with a table of what it catches.

mod folder;

use std::path::PathBuf;

use clap::ValueEnum;
use yut_export::{Examples, Export, Phase};
use yut_report::{Words, count, tr};

use super::{Context, Exit};
use crate::console::{self, Console};
use crate::error::Result;
use crate::options::{Json, help};
use folder::Folder;

const EXAMPLES: Examples = Examples {
    cpp: include_str!("../../../../examples/submit.cpp"),
    java: include_str!("../../../../examples/Main.java"),
    python: include_str!("../../../../examples/submit.py"),
    rust: include_str!("../../../../examples/submit.rs"),
};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = help!("The folder to write", "데이터를 저장할 폴더"))]
    dir: PathBuf,
    #[arg(long, default_value = "oj", value_name = "FORMAT", help = help!(
        "oj (default: NAME.in and NAME.out), or a package for kattis, domjudge or qingdao",
        "oj(기본값: NAME.in과 NAME.out) 또는 kattis, domjudge, qingdao용 문제 패키지"))]
    format: Format,
    #[arg(long, help = help!("Overwrite files that exist", "이미 있는 파일을 덮어쓰기"))]
    force: bool,
    #[command(flatten)]
    json: Json,
}

/// The library's formats, which know nothing of clap.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Oj,
    Kattis,
    Domjudge,
    Qingdao,
}

pub fn run(Context { console, game, .. }: &Context, args: &Args) -> Result<Exit> {
    let format = match args.format {
        Format::Oj => yut_export::Format::Oj,
        Format::Kattis => yut_export::Format::Kattis,
        Format::Domjudge => yut_export::Format::Domjudge,
        Format::Qingdao => yut_export::Format::Qingdao,
    };
    let folder = Folder::claim(&args.dir, format.certain_files(), args.force)?;

    let bar = console::progress(String::new(), 100);
    let show = |step: Phase| {
        bar.set_message(step.words(console.language));
        bar.set_position((100.0 * step.share()) as u64);
    };
    let export = Export::new(game, EXAMPLES, format, args.dir.display().to_string(), show)?;
    drop(bar);

    folder.write(*console, &export.files)?;
    note_strangers(*console, folder.other_tests(&export.files));
    if args.format == Format::Kattis {
        note_bad_name(*console, folder.name());
    }
    console.report(&export.report, &args.json)?;
    Ok(Exit::Success)
}

/// Tests that were there before may belong to another game.
fn note_strangers(console: Console, strangers: usize) {
    if strangers > 0 {
        console.note(&tr!(
            console.language,
            "the folder also holds {} from before; remove any that are for another game",
            "이 폴더에는 전부터 있던 테스트 {}가 남아 있습니다. 다른 게임의 것이라면 지우세요",
            count!(console.language, strangers, "test", "개")
        ));
    }
}

fn note_bad_name(console: Console, name: &[u8]) {
    if !name.iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()) {
        console.note(&tr!(
            console.language,
            "judges accept only a-z and 0-9 in the name of a package's folder; rename it",
            "패키지 폴더 이름에는 a-z와 0-9만 쓸 수 있습니다. 이름을 바꾸세요"
        ));
    }
}
