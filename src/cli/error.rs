//! Why a command stops early.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use yut_report::text::plain;
use yut_report::{Language, Words, tr};

pub type Result<T> = std::result::Result<T, Error>;

pub enum Error {
    /// Bad usage or input, or a file that cannot be used. Each module has its own type for these.
    Refused(Box<dyn Words + Send + Sync>),
    /// Nobody reads the output any more.
    PipeClosed,
    /// Ctrl-C.
    Interrupted,
}

impl<W: Words + Send + Sync + 'static> From<W> for Error {
    fn from(refusal: W) -> Self {
        Self::Refused(Box::new(refusal))
    }
}

#[derive(Debug)]
pub enum IoError {
    Reading(PathBuf, io::Error),
    Writing(PathBuf, io::Error),
    Printing(io::Error),
}

impl Words for IoError {
    fn words(&self, language: Language) -> String {
        let (Self::Reading(_, error) | Self::Writing(_, error) | Self::Printing(error)) = self;
        let cause = cause(language, error);
        plain(&match self {
            Self::Reading(path, _) => {
                tr!(
                    language,
                    "cannot read {}: {cause}",
                    "{} 파일을 읽을 수 없습니다: {cause}",
                    path.display()
                )
            }
            Self::Writing(path, _) => {
                tr!(
                    language,
                    "cannot write {}: {cause}",
                    "{}에 쓸 수 없습니다: {cause}",
                    path.display()
                )
            }
            Self::Printing(_) => {
                tr!(language, "cannot write the output: {cause}", "출력을 쓸 수 없습니다: {cause}")
            }
        })
    }
}

/// The system's own words, except for the errors that people meet most.
pub fn cause(language: Language, error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => tr!(
            language,
            "no such file or folder; check the path",
            "파일이나 폴더가 없습니다. 경로를 확인하세요"
        ),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            tr!(language, "permission denied", "권한이 없습니다")
        }
        ErrorKind::IsADirectory => {
            tr!(language, "it is a folder; name a file", "폴더입니다. 파일을 지정하세요")
        }
        ErrorKind::NotADirectory => tr!(
            language,
            "a file stands where a folder is needed",
            "폴더가 있어야 할 자리에 파일이 있습니다"
        ),
        ErrorKind::StorageFull => {
            tr!(language, "no space left on the disk", "디스크에 남은 공간이 없습니다")
        }
        _ => plain(&error.to_string()),
    }
}
