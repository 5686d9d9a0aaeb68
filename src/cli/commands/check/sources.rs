//! Reads a source, and gives the names by which files are shown.

use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;
use yut_check::source::{Source, SourceLanguage};
use yut_report::text::{joined, plain};
use yut_report::{Language, Words, tr};

use crate::error::{IoError, Result};
use crate::files;

pub enum SourceError {
    UnknownLanguage(PathBuf),
    NoSources,
    /// The first of several arguments is a program, as in `yut check python3 a.py`.
    MeantCommand(Vec<PathBuf>),
}

impl Words for SourceError {
    fn words(&self, language: Language) -> String {
        let known = joined(
            SourceLanguage::ALL.map(|known| format!(".{}", known.syntax().extensions[0])),
            " ",
        );
        plain(&match self {
            Self::UnknownLanguage(path) => tr!(
                language,
                "cannot tell the language of {}; name a source file ({known}), or give a command: yut check -- COMMAND",
                "{} 파일의 언어를 알 수 없습니다. 소스 파일({known})을 지정하거나 yut check -- 명령 형식으로 실행하세요",
                path.display()
            ),
            Self::NoSources => tr!(
                language,
                "found no source file ({known}) to check",
                "검사할 소스 파일({known})이 없습니다"
            ),
            Self::MeantCommand(words) => tr!(
                language,
                "a command needs -- before it: yut check -- {}",
                "명령 앞에는 --를 붙이세요: yut check -- {}",
                joined(words.iter().map(|word| word.display()), " ")
            ),
        })
    }
}

pub fn language_of(path: &Path) -> Option<SourceLanguage> {
    SourceLanguage::from_extension(path.extension()?.to_str()?)
}

/// Korean Windows writes names in CP949, and macOS takes each syllable apart.
pub fn decoded(name: &[u8]) -> String {
    yut_input::decode(name).nfc().collect()
}

/// Each is decoded by itself, as a zip leaves its names in folders whose names are in UTF-8.
pub fn parts(path: &Path) -> Vec<String> {
    path.strip_prefix(".")
        .unwrap_or(path)
        .iter()
        .map(|part| decoded(part.as_encoded_bytes()))
        .collect()
}

pub fn name(path: &Path) -> String {
    parts(path).iter().collect::<PathBuf>().to_string_lossy().into()
}

/// Git applies a patch only to a path that leads down from the current folder.
fn path_in_patch(path: &Path) -> Option<String> {
    let (file, here) = (path.canonicalize().ok()?, Path::new(".").canonicalize().ok()?);
    Some(joined(file.strip_prefix(here).ok()?.iter().map(|part| part.display()), "/"))
}

pub fn read(path: &Path) -> Result<Source> {
    read_as(path, &name(path.file_name().unwrap_or_default().as_ref()))
}

pub fn read_as(path: &Path, name: &str) -> Result<Source> {
    std::fs::metadata(path).map_err(|error| IoError::Reading(path.into(), error))?;
    let bytes = Source::may_be_in(name).then(|| files::read_as(path, name.as_ref())).transpose()?;
    let source = bytes.and_then(|bytes| Source::of_file(name, bytes));
    let source = source.ok_or_else(|| SourceError::UnknownLanguage(name.into()))?;
    Ok(Source { path: path_in_patch(path).unwrap_or(name.into()), ..source })
}
