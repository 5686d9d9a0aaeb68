//! Adds files to a folder: all of them, or none.

use std::collections::HashSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use yut_export::Files;
use yut_report::text::plain;
use yut_report::{Language, Words, tr};

use crate::console::Console;
use crate::error::{Error, IoError, Result};
use crate::files::parent;

struct Exists(PathBuf);

impl Words for Exists {
    fn words(&self, language: Language) -> String {
        plain(&tr!(
            language,
            "{} exists; choose another folder, or add --force to overwrite",
            "{} 파일이 이미 있습니다. 다른 폴더를 고르거나, 덮어쓰려면 --force를 붙이세요",
            self.0.display()
        ))
    }
}

/// It need not exist yet.
pub struct Folder<'a> {
    path: &'a Path,
    absolute: PathBuf,
    overwrite: bool,
}

impl<'a> Folder<'a> {
    /// Refuses, before any work is done, a folder that cannot take these files.
    pub fn claim(path: &'a Path, names: [&str; 2], overwrite: bool) -> Result<Self> {
        let absolute = std::path::absolute(path).map_err(|error| cannot_write(path, error))?;
        let folder = Self { path, absolute, overwrite };
        folder.stage()?;
        folder.check_free(names)?;
        Ok(folder)
    }

    /// All are first written aside and then moved into place; if that fails, every move is undone.
    pub fn write(&self, console: Console, files: &Files) -> Result<()> {
        self.check_free(files.iter().map(|(name, _)| name.as_str()))?;
        let (stage, staged) = self.stage()?;
        for (name, contents) in files {
            let path = staged.join(name);
            fs::create_dir_all(parent(&path))
                .and_then(|()| fs::write(path, contents))
                .map_err(|error| cannot_write(self.path, error))?;
        }
        let mut moves = Moves { trash: stage.path(), done: Vec::new() };
        let merged = moves.merge(&stage.path().join(NEW), parent(stage.path()));
        if merged.is_err() && moves.undo().is_err() {
            console.note(&tr!(
                console.language,
                "the replaced files are in {}",
                "원래 파일은 {}에 있습니다",
                stage.keep().display()
            ));
        }
        merged
    }

    /// How many inputs lie beside these files without being among them.
    pub fn other_tests(&self, files: &Files) -> usize {
        let ours: HashSet<_> = files.iter().map(|(name, _)| self.path.join(name)).collect();
        let folders: HashSet<_> = ours.iter().map(|path| parent(path)).collect();
        let entries = folders.iter().filter_map(|folder| folder.read_dir().ok()).flatten();
        let paths = entries.flatten().map(|entry| entry.path());
        paths.filter(|path| path.extension() == Some("in".as_ref()) && !ours.contains(path)).count()
    }

    pub fn name(&self) -> &[u8] {
        self.absolute.file_name().unwrap_or_default().as_encoded_bytes()
    }

    fn check_free<'name>(&self, names: impl IntoIterator<Item = &'name str>) -> Result<()> {
        for path in names.into_iter().map(|name| self.path.join(name)) {
            match path.symlink_metadata() {
                Ok(old) if old.is_dir() => {
                    Err(cannot_write(&path, ErrorKind::IsADirectory.into()))?
                }
                Ok(_) if !self.overwrite => Err(Exists(path))?,
                _ => {}
            }
        }
        Ok(())
    }

    /// A temporary folder in the nearest ancestor that exists, and this folder's double inside it.
    fn stage(&self) -> Result<(TempDir, PathBuf)> {
        let failed = |error| cannot_write(self.path, error);
        let existing = self.absolute.ancestors().find(|path| path.symlink_metadata().is_ok());
        let existing = existing.ok_or_else(|| failed(ErrorKind::NotFound.into()))?;
        if !existing.is_dir() {
            return Err(failed(ErrorKind::NotADirectory.into()));
        }
        let missing = self.absolute.strip_prefix(existing).expect("it is an ancestor");
        if missing.components().any(|part| part == std::path::Component::ParentDir) {
            // As the system does for `missing/..`, which would also lead out of the stage.
            return Err(failed(ErrorKind::NotFound.into()));
        }
        let stage = tempfile::Builder::new().prefix(".yut").tempdir_in(existing).map_err(failed)?;
        let staged = stage.path().join(NEW).join(missing);
        fs::create_dir_all(&staged).map_err(failed)?;
        Ok((stage, staged))
    }
}

/// The part of the stage that holds the new files.
const NEW: &str = "new";

fn cannot_write(path: &Path, error: io::Error) -> Error {
    IoError::Writing(path.into(), error).into()
}

struct Moves<'a> {
    /// Holds what is overwritten, until all is done.
    trash: &'a Path,
    done: Vec<(PathBuf, PathBuf)>,
}

impl Moves<'_> {
    fn merge(&mut self, from: &Path, to: &Path) -> Result<()> {
        let failed = |error| cannot_write(to, error);
        match (from.is_dir(), to.is_dir(), to.symlink_metadata().is_ok()) {
            (true, true, _) => {
                let entries = fs::read_dir(from).and_then(Iterator::collect::<io::Result<Vec<_>>>);
                let merge =
                    |entry: &fs::DirEntry| self.merge(&entry.path(), &to.join(entry.file_name()));
                return entries.map_err(failed)?.iter().try_for_each(merge);
            }
            (true, false, true) => return Err(failed(ErrorKind::NotADirectory.into())),
            (false, true, _) => return Err(failed(ErrorKind::IsADirectory.into())),
            (false, false, true) => {
                self.rename(to, &self.trash.join(self.done.len().to_string())).map_err(failed)?;
            }
            (_, false, false) => {}
        }
        self.rename(from, to).map_err(failed)
    }

    fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)?;
        self.done.push((from.into(), to.into()));
        Ok(())
    }

    fn undo(&self) -> io::Result<()> {
        self.done.iter().rev().try_for_each(|(from, to)| fs::rename(to, from))
    }
}
