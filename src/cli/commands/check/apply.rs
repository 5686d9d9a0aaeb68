//! `--apply`: makes the edit in the user's file, and keeps the original beside it.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use yut_check::source::Source;
use yut_report::text::plain;
use yut_report::{Language, Words, tr};

use crate::console::Console;
use crate::error::{IoError, Result};
use crate::files;

enum ApplyError {
    Changed(PathBuf),
    Encoding(PathBuf),
}

impl Words for ApplyError {
    fn words(&self, language: Language) -> String {
        plain(&match self {
            Self::Changed(path) => tr!(
                language,
                "{} has changed since the check began, so it was not edited; check it again",
                "검사를 시작한 뒤 {} 파일이 바뀌어서 고치지 않았습니다. 다시 검사하세요",
                path.display()
            ),
            Self::Encoding(path) => tr!(
                language,
                "{} holds more than an edit would keep, so it was not edited; make the edit by hand",
                "{} 파일은 고치면 깨지는 내용이 있어서 그대로 두었습니다. 직접 고쳐 주세요",
                path.display()
            ),
        })
    }
}

pub fn apply(console: Console, path: &Path, source: &Source, edited: Option<&str>) -> Result<()> {
    let language = console.language;
    let Some(edited) = edited else {
        console.note(&tr!(
            language,
            "no edit fixes the whole program, so the file is unchanged; make a partial edit by hand",
            "한 번에 통과하는 수정이 없어서 파일을 바꾸지 않았습니다. 일부만 고치는 수정은 직접 해 주세요"
        ));
        return Ok(());
    };
    let bytes = yut_input::encode_like(&source.bytes, edited)
        .filter(|_| source.is_whole_file())
        .ok_or_else(|| ApplyError::Encoding(path.into()))?;
    if files::read(path)? != source.bytes {
        return Err(ApplyError::Changed(path.into()).into());
    }
    let destination = files::Destination::replacing(path)?;
    let original =
        keep(path, &source.bytes).map_err(|error| IoError::Writing(path.into(), error))?;
    destination.write(console, bytes)?;
    console.note(&tr!(
        language,
        "the original is {}",
        "원본은 {} 파일에 있습니다",
        original.display()
    ));
    Ok(())
}

/// Under the first name that is free, and for no more readers than the file has.
fn keep(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let mut nth = 1;
    loop {
        let mut name = path.as_os_str().to_owned();
        name.push(if nth == 1 { ".orig".into() } else { format!(".{nth}.orig") });
        match File::create_new(&name) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => nth += 1,
            file => {
                let mut file = file?;
                file.set_permissions(fs::metadata(path)?.permissions())?;
                file.write_all(bytes)?;
                return file.sync_all().map(|()| name.into());
            }
        }
    }
}
