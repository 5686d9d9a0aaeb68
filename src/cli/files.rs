//! Reads small files, and writes pictures, pages and tables whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;
use yut_input::{FILE_LIMIT, TextError};
use yut_report::text::{is_hazard, plain};
use yut_report::{Language, Words, tr};

use crate::console::Console;
use crate::error::{IoError, Result};

/// The extensions of the files that a picture or a page may replace.
pub const DRAWING: &[&str] = &["svg", "html", "htm"];
/// At four bytes each, these leave room for an extension in the 255 that a name may have.
const NAME_CHARACTERS: usize = 60;
const WINDOWS_DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

#[derive(Debug)]
enum FileError {
    NotText(PathBuf, TextError),
    InUse(PathBuf),
    OtherWork(PathBuf, &'static [&'static str]),
}

impl Words for FileError {
    fn words(&self, language: Language) -> String {
        plain(&match self {
            Self::NotText(path, error) => format!("{}: {}", path.display(), error.words(language)),
            Self::InUse(path) => tr!(
                language,
                "{} is already used by this command; choose another name for the output",
                "{} 파일은 이 명령에서 이미 쓰고 있습니다. 다른 이름으로 저장하세요",
                path.display()
            ),
            Self::OtherWork(path, extensions) => tr!(
                language,
                "{} exists and is not, or does not lead to, a file that ends in .{}; choose another name",
                "{} 파일이 이미 있고, 실제 파일의 확장자가 .{} 가운데 하나가 아닙니다. 다른 이름으로 저장하세요",
                path.display(),
                extensions.join(", .")
            ),
        })
    }
}

/// A board file or a source.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    read_as(path, path)
}

/// An error names `shown`.
pub fn read_as(path: &Path, shown: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(FILE_LIMIT as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| IoError::Reading(shown.into(), error))?;
    yut_input::file_text(&bytes).map_err(|error| FileError::NotText(shown.into(), error))?;
    Ok(bytes)
}

/// Someone else's text as the name of one visible file, on any system.
pub fn safe_name(text: &str) -> String {
    let is_refused = |next: char| is_hazard(next) || r#"/\:*?"<>|"#.contains(next);
    let name: String = text.replace(is_refused, "_").chars().take(NAME_CHARACTERS).collect();
    let stem = name
        .split('.')
        .next()
        .unwrap_or_default()
        .trim_end_matches(|last: char| last.is_numeric() || last == ' ');
    let is_device = WINDOWS_DEVICES.iter().any(|device| device.eq_ignore_ascii_case(stem));
    let is_odd = name.is_empty() || name.starts_with(['.', '-', ' ']) || is_device;
    format!("{}{name}", if is_odd { "_" } else { "" })
}

/// The files that one command uses. Its outputs are claimed here before any work is done.
pub struct Outputs {
    taken: Vec<PathBuf>,
}

impl Outputs {
    pub fn beside<'a>(inputs: impl IntoIterator<Item = &'a Path>) -> Self {
        Self { taken: inputs.into_iter().filter_map(|input| resolve(input).ok()).collect() }
    }

    pub fn is_taken(&self, path: &Path) -> bool {
        resolve(path).is_ok_and(|target| self.taken.contains(&target))
    }

    pub fn claim_if(
        &mut self,
        path: Option<&Path>,
        extensions: &'static [&'static str],
    ) -> Result<Option<Destination>> {
        path.map(|path| self.claim(path, extensions)).transpose()
    }

    /// An output may replace a file with one of these extensions, but no other: a slip
    /// such as `--html Main.java`, or a link to that file, must not cost anyone their work.
    pub fn claim(
        &mut self,
        path: &Path,
        extensions: &'static [&'static str],
    ) -> Result<Destination> {
        let failed = |error| IoError::Writing(path.into(), error);
        let target = resolve(path).map_err(failed)?;
        if self.taken.contains(&target) {
            return Err(FileError::InUse(path.into()).into());
        }
        let extension = target.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        match fs::metadata(path) {
            Ok(old) if old.is_dir() => Err(failed(ErrorKind::IsADirectory.into()))?,
            Ok(old) if !old.is_file() => {}
            Ok(old) if old.len() > 0 && !extensions.contains(&extension.as_str()) => {
                Err(FileError::OtherWork(path.into(), extensions))?
            }
            Ok(old) if old.permissions().readonly() => {
                Err(failed(ErrorKind::PermissionDenied.into()))?
            }
            _ => drop(draft_of(&target).map_err(failed)?),
        }
        self.taken.push(target.clone());
        Ok(Destination { path: path.into(), target })
    }
}

pub struct Destination {
    path: PathBuf,
    target: PathBuf,
}

impl Destination {
    /// For a file that the user has asked to have changed.
    pub fn replacing(path: &Path) -> Result<Self> {
        let target = File::options().append(true).open(path).and_then(|_| resolve(path));
        Ok(Self {
            path: path.into(),
            target: target.map_err(|error| IoError::Writing(path.into(), error))?,
        })
    }

    /// For contents that must replace nothing. If a file is in the way, this gives a new name beside
    /// it, with `word` before the extension.
    pub fn sparing(self, word: &str) -> Self {
        if !fs::metadata(&self.path).is_ok_and(|old| old.is_file() && old.len() > 0) {
            return self;
        }
        let extension = self.path.extension().unwrap_or_default().to_string_lossy();
        let mut paths = (1..).map(|nth| {
            let number = if nth == 1 { String::new() } else { format!("-{nth}") };
            self.path.with_extension(format!("{word}{number}.{extension}"))
        });
        let path = paths.find(|path| path.symlink_metadata().is_err());
        let path = path.expect("there is no last number");
        Self { target: path.clone(), path }
    }

    pub fn write(&self, console: Console, contents: impl AsRef<[u8]>) -> Result<()> {
        self.write_quietly(contents)?;
        console.note(&tr!(
            console.language,
            "wrote {}",
            "{} 파일을 저장했습니다",
            self.path.display()
        ));
        Ok(())
    }

    pub fn write_quietly(&self, contents: impl AsRef<[u8]>) -> Result<()> {
        Ok(self
            .replace(contents.as_ref())
            .map_err(|error| IoError::Writing(self.path.clone(), error))?)
    }

    fn replace(&self, contents: &[u8]) -> io::Result<()> {
        let old = fs::metadata(&self.path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            // A device or a pipe cannot be swapped for a file.
            return fs::write(&self.path, contents);
        }
        let mut draft = draft_of(&self.target)?;
        draft.write_all(contents)?;
        if let Some(old) = old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.as_file().sync_all()?;
        draft.persist(&self.target).map(drop).map_err(|failure| failure.error)
    }
}

/// Beside the target, with the permissions of any new file.
fn draft_of(target: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().prefix(".yut").make_in(parent(target), |path| File::create_new(path))
}

/// The real place of a file that need not exist, though its folder must.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize().or_else(|error| match path.file_name() {
        Some(name) if error.kind() == ErrorKind::NotFound => {
            Ok(parent(path).canonicalize()?.join(name))
        }
        _ => Err(error),
    })
}

pub fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
