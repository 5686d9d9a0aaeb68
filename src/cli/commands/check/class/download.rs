//! Lists the files at and under some paths, and in the zips among them.

use std::collections::{BTreeSet, HashSet};
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use tempfile::TempDir;
use walkdir::WalkDir;
use yut_check::source::Source;
use yut_input::FILE_LIMIT;
use yut_report::text::{grouped, plain};
use yut_report::{Language, Words, tr};
use zip::ZipArchive;

use super::marks;
use crate::commands::check::sources::{decoded, parts};
use crate::error::{Error, IoError, Result};
use crate::files::{parent, safe_name};

/// Folders that tools fill with sources of their own. So do those whose names begin with a dot.
const NOT_WORK: [&str; 4] = ["__MACOSX", "__pycache__", "node_modules", "site-packages"];
/// For all zips together. Only sources, headers and zips are unpacked, so only they count as bytes.
const MOST_BYTES: u64 = 1 << 30;
const MOST_ENTRIES: usize = 100_000;
const MOST_DEPTH: usize = 4;
/// This reaches `include/board.h`, and does not search all of a home folder.
const NEIGHBOUR_DEPTH: usize = 2;

#[derive(Default)]
pub struct Entry {
    /// Its path as it is shown, in which a zip is a folder. An empty folder ends in an empty part.
    pub parts: Vec<String>,
    /// `None` if there is nothing to read.
    pub path: Option<PathBuf>,
    /// Of its last change, in an order that holds within one folder or zip.
    pub time: u64,
    pub fault: Option<ZipError>,
    /// Whether the tutor named the file itself.
    pub is_named: bool,
}

#[derive(Clone)]
pub struct ZipError(String, Option<String>);

impl Words for ZipError {
    fn words(&self, language: Language) -> String {
        plain(&match self {
            Self(name, Some(cause)) => tr!(
                language,
                "cannot unpack {name} ({cause}); unpack it yourself, and check the folder",
                "{name} 파일의 압축을 풀 수 없습니다({cause}). 직접 푼 뒤 그 폴더를 검사하세요"
            ),
            Self(name, None) => tr!(
                language,
                "{name} is past the limit of {} MiB of sources and zips, {} files and {MOST_DEPTH} zips deep; unpack it yourself, and check the folder",
                "{name} 파일이 한도(소스와 zip {} MiB, 파일 {}개, zip {MOST_DEPTH}겹)를 넘습니다. 직접 푼 뒤 그 폴더를 검사하세요",
                MOST_BYTES >> 20,
                grouped(MOST_ENTRIES as u64)
            ),
        })
    }
}

pub struct Download {
    pub entries: Vec<Entry>,
    /// The sources and headers beside files that were named one by one. These may only be loaded.
    pub neighbours: Vec<Entry>,
    /// Holds all that is unpacked, until this is dropped.
    scratch: TempDir,
    bytes: u64,
    folders: usize,
}

pub fn is_zip(name: &Path) -> bool {
    name.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

pub fn is_left_out(name: &str) -> bool {
    // On Moodle, someone with one name may have a dot for the other.
    let is_student = name.contains("_assignsubmission_") && !name.starts_with("._");
    name.starts_with('.') && !is_student || NOT_WORK.contains(&name)
}

fn is_needed(name: &str) -> bool {
    Source::may_be_in(name) || [".h", ".hpp"].iter().any(|end| name.to_lowercase().ends_with(end))
}

/// `./a.py` and `a.py` are one file.
fn bare(path: &Path) -> PathBuf {
    path.strip_prefix(".").unwrap_or(path).into()
}

fn neighbours(paths: &[PathBuf], listed: &HashSet<PathBuf>) -> Vec<Entry> {
    let named = paths.iter().filter(|path| path.is_file() && !is_zip(path));
    let mut entries = Vec::new();
    for folder in named.map(|path| parent(path)).collect::<BTreeSet<_>>() {
        for found in WalkDir::new(folder).max_depth(NEIGHBOUR_DEPTH).into_iter().flatten() {
            let path = found.path();
            let is_wanted =
                is_needed(&found.file_name().to_string_lossy()) && found.file_type().is_file();
            if is_wanted && !listed.contains(&bare(path)) {
                entries.push(Entry {
                    parts: parts(path),
                    path: Some(path.into()),
                    ..Entry::default()
                });
            }
        }
    }
    entries
}

impl Download {
    /// `pages` is the folder for the students' pages, where an earlier check may have left some.
    pub fn of(paths: &[PathBuf], pages: Option<&Path>) -> Result<Self> {
        let scratch = tempfile::Builder::new().prefix("yut").tempdir();
        let scratch = scratch.map_err(|error| IoError::Writing(std::env::temp_dir(), error))?;
        let mut this =
            Self { entries: Vec::new(), neighbours: Vec::new(), scratch, bytes: 0, folders: 0 };
        let pages = pages.and_then(|path| path.canonicalize().ok());
        let holds_pages = |folder: &Path| pages.is_some() && folder.canonicalize().ok() == pages;
        let mut seen = HashSet::new();
        for root in paths {
            fs::metadata(root).map_err(|error| IoError::Reading(root.clone(), error))?;
            let mut walk = WalkDir::new(root).sort_by_file_name().into_iter();
            while let Some(found) = walk.next() {
                let (path, is_named, is_folder) = match &found {
                    Ok(found) => (found.path(), found.depth() == 0, found.file_type().is_dir()),
                    Err(error) => (error.path().unwrap_or(root), false, false),
                };
                let mut entry = Entry { parts: parts(path), is_named, ..Entry::default() };
                let holds_files =
                    || is_folder && path.read_dir().is_ok_and(|mut all| all.next().is_some());
                if !is_named && entry.parts.last().is_some_and(|name| is_left_out(name)) {
                    if is_folder {
                        walk.skip_current_dir();
                    }
                } else if holds_pages(parent(path)) && marks::is_ours(path) {
                    continue;
                } else if !is_named && path.is_symlink() && path.is_file() {
                    // A student's link may lead to a classmate's work, so it is listed and not read.
                } else if path.is_file() {
                    let changed = fs::metadata(path).and_then(|file| file.modified()).ok();
                    let since = changed.and_then(|time| time.duration_since(UNIX_EPOCH).ok());
                    entry.time = since.unwrap_or_default().as_secs();
                    entry.path = Some(path.into());
                } else if is_named || holds_files() || holds_pages(path) {
                    continue;
                } else {
                    entry.parts.push(String::new());
                }
                if seen.insert(bare(path)) {
                    this.add(entry, 0)?;
                }
            }
        }
        this.neighbours = neighbours(paths, &seen);
        // A student's bad zip costs only their row.
        match (paths, &this.entries[..]) {
            ([path], [Entry { fault: Some(fault), .. }]) if is_zip(path) => {
                Err(fault.clone().into())
            }
            _ => Ok(this),
        }
    }

    /// A new path in our folder.
    fn new_folder(&mut self) -> PathBuf {
        self.folders += 1;
        self.scratch.path().join(self.folders.to_string())
    }

    fn add(&mut self, mut entry: Entry, depth: usize) -> Result<()> {
        let name = entry.parts.last().cloned().unwrap_or_default();
        if let Some(path) = entry.path.take_if(|_| is_zip(name.as_ref())) {
            let known = self.entries.len();
            match self.unpack(&path, &entry.parts, depth) {
                Ok(inside) => {
                    inside.into_iter().try_for_each(|inner| self.add(inner, depth + 1))?
                }
                Err(Some(error)) if error.kind() == io::ErrorKind::StorageFull => {
                    return Err(Error::from(IoError::Writing(std::env::temp_dir(), error)));
                }
                Err(error) => {
                    entry.fault = Some(ZipError(name, error.map(|error| error.to_string())))
                }
            }
            if self.entries.len() > known {
                return Ok(());
            }
        }
        self.entries.push(entry);
        Ok(())
    }

    /// The error is `None` for a zip that is too large, which its directory shows beforehand.
    fn unpack(
        &mut self,
        path: &Path,
        outer: &[String],
        depth: usize,
    ) -> std::result::Result<Vec<Entry>, Option<io::Error>> {
        let mut zip =
            ZipArchive::new(BufReader::new(File::open(path)?)).map_err(io::Error::from)?;
        if depth >= MOST_DEPTH || self.entries.len() + zip.len() > MOST_ENTRIES {
            return Err(None);
        }
        let mut listed = Vec::new();
        for index in 0..zip.len() {
            let file = zip.by_index_raw(index).map_err(io::Error::from)?;
            let name = decoded(file.name_raw());
            let mut parts: Vec<_> = name
                .split(['/', '\\'])
                .filter(|part| !["", ".", ".."].contains(part))
                .map(String::from)
                .collect();
            let cut = parts.iter().position(|part| is_left_out(part));
            parts.truncate(cut.map_or(parts.len(), |at| at + 1));
            parts.extend((cut.is_none() && name.ends_with(['/', '\\'])).then(String::new));
            let size = match parts.last().filter(|_| cut.is_none() && !file.is_symlink()) {
                Some(name) if is_zip(name.as_ref()) => Some(file.size()),
                // One byte more shows that it is too large.
                Some(name) if is_needed(name) => Some(file.size().min(FILE_LIMIT as u64 + 1)),
                _ => None,
            };
            let time = file
                .last_modified()
                .map_or(0, |time| u64::from(time.datepart()) << 16 | u64::from(time.timepart()));
            listed.push((parts, index, size, time));
        }
        let sizes = listed.iter().filter_map(|&(_, _, size, _)| size);
        self.bytes = Some(sizes.fold(self.bytes, u64::saturating_add))
            .filter(|&all| all <= MOST_BYTES)
            .ok_or(None)?;

        listed.sort();
        // This leaves one entry for a folder that is left out, and none for one that holds files.
        listed.reverse();
        listed.dedup_by(|(parts, _, size, _), (later, ..)| {
            size.is_none()
                && later.starts_with(parts.strip_suffix(&[String::new()]).unwrap_or(parts))
        });
        let (folder, mut entries) = (self.new_folder(), Vec::new());
        for (parts, index, size, time) in listed.into_iter().rev() {
            let mut entry = Entry { parts: [outer, &parts].concat(), time, ..Entry::default() };
            if let Some(size) = size {
                let (path, mut file) = self.create(&folder, &parts)?;
                io::copy(&mut zip.by_index(index).map_err(io::Error::from)?.take(size), &mut file)?;
                entry.path = Some(path);
            }
            entries.push(entry);
        }
        Ok(entries)
    }

    /// Beside its neighbours, unless this system takes its name for another's or refuses it.
    fn create(&mut self, folder: &Path, parts: &[String]) -> io::Result<(PathBuf, File)> {
        let create = |path: PathBuf| {
            fs::create_dir_all(parent(&path))?;
            File::create_new(&path).map(|file| (path, file))
        };
        let inside: PathBuf = parts.iter().map(|part| safe_name(part)).collect();
        create(folder.join(inside)).or_else(|_| create(self.new_folder().join("file")))
    }
}
