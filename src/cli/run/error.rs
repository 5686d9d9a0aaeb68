//! Why a program could not be built or run at all. None of this is the program's fault.

use std::io;
use std::path::PathBuf;

use yut_report::text::plain;
use yut_report::{Language, Words, tr};

use super::tools::Tool;
use crate::error::cause;

#[derive(Debug)]
pub enum RunError {
    /// The source of this name needs a tool that is not installed.
    Missing(String, &'static Tool),
    Launch(PathBuf, io::Error),
    /// Our temporary folder cannot be written.
    Scratch(io::Error),
}

impl Words for RunError {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Missing(source, tool) => tr!(
                language,
                "{} needs {}, which was not found; add it to PATH, or install it: {}",
                "{} 파일을 실행하는 데 필요한 프로그램({})이 없습니다. PATH에 추가하거나 설치하세요: {}",
                plain(source),
                tool.names.join(&tr!(language, " or ", " 또는 ")),
                tool.way_to_get(std::env::consts::OS)
            ),
            Self::Launch(program, error) => tr!(
                language,
                "cannot run {}: {}",
                "{}을(를) 실행할 수 없습니다: {}",
                plain(&program.to_string_lossy()),
                cause(language, error)
            ),
            Self::Scratch(error) => tr!(
                language,
                "cannot write {}: {}",
                "{}에 쓸 수 없습니다: {}",
                plain(&std::env::temp_dir().to_string_lossy()),
                cause(language, error)
            ),
        }
    }
}
