//! What a class does and says where its programs cannot be confined.

use std::path::PathBuf;

use yut_check::judge::Effect;
use yut_check::source::Source;
use yut_report::text::{excerpt, joined, plain};
use yut_report::{Language, Words, tr};

use crate::commands::check::Args;
use crate::run::Seclusion;

/// The word may be a whole path in quotes.
const WORD_COLUMNS: usize = 40;

pub struct NotRun(Effect);

impl Words for NotRun {
    fn words(&self, language: Language) -> String {
        let Effect { file, line, word } = &self.0;
        let word = excerpt(word, WORD_COLUMNS);
        plain(&tr!(
            language,
            "Not run: {word} at {file}:{line} could write, delete or start something, which yut cannot prevent on this computer. Remove it, or have the class checked with --unconfined.",
            "실행하지 않았습니다. {file}:{line}의 {word} 부분이 파일을 쓰거나 지우거나 다른 프로그램을 실행할 수 있는데, 이 컴퓨터에서는 yut이 막을 수 없습니다. 그 코드를 지우거나 --unconfined를 붙여 검사해야 합니다."
        ))
    }
}

/// `beside` are the files that the source loads.
pub fn reason_not_to_run(
    args: &Args,
    source: &Source,
    beside: &[(PathBuf, Vec<u8>)],
) -> Option<NotRun> {
    if args.unconfined || Seclusion::confines_writing() {
        return None;
    }
    let mut parts = Vec::new();
    for (path, bytes) in beside {
        let name = joined(path.iter().map(|part| part.display()), "/");
        parts.push(Source::new(&name, source.language, &yut_input::decode(bytes)));
    }
    source.first_effect(&parts).map(NotRun)
}

/// What the tutor is told before any program runs.
pub fn warning(args: &Args, language: Language) -> Option<String> {
    if Seclusion::confines_writing() {
        return None;
    }
    Some(if args.unconfined {
        tr!(
            language,
            "on this computer the submissions run with your rights, and can change your files",
            "이 컴퓨터에서는 제출물이 내 권한으로 실행되어 내 파일을 바꿀 수 있습니다"
        )
    } else {
        tr!(
            language,
            "on this computer the submissions run with your rights, so any whose code could write, delete or start something is not run",
            "이 컴퓨터에서는 제출물이 내 권한으로 실행되므로, 파일을 쓰거나 지우거나 다른 프로그램을 실행하는 코드가 있으면 실행하지 않습니다"
        )
    })
}

pub fn note_on_pages(language: Language) -> String {
    tr!(
        language,
        "some programs could not be kept from reading other people's files, so their pages quote no output",
        "다른 사람의 파일을 읽지 못하게 막을 수 없었던 프로그램은 학생별 페이지에 출력을 싣지 않았습니다"
    )
}
