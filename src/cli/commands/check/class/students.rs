//! From the files of a download to its students, each with their programs in order.

use std::collections::{BTreeMap, HashSet};

use yut_check::source::Source;
use yut_report::check::{Held, Skipped};
use yut_report::{Language, Words};

use super::download::{Download, Entry};
use super::handed::{self, Handed};
use super::loads::{Library, Loadable};
use super::owners::{self, Owner};
use super::program::Program;
use super::topics::Topic;
use super::versions::{self, Found};

pub struct Student {
    /// It tells them from any namesake.
    pub name: String,
    /// Their name without the folders above them, which are the tutor's.
    pub own_name: String,
    /// The latest last.
    pub versions: Vec<Version>,
    /// What else they handed in.
    pub held: Held,
}

pub struct Version {
    /// Its path as the tutor knows it.
    pub name: String,
    /// Its path within the student's own work.
    pub own_name: String,
    /// As [`Found::rank`].
    pub rank: Option<usize>,
    /// Or why it cannot be read.
    pub read: Result<(Source, Program), String>,
}

/// Also gives the name of every file that is no part of a program to check.
pub fn of(download: &mut Download, language: Language) -> (Vec<Student>, Skipped) {
    let files = handed::read(std::mem::take(&mut download.entries), language);
    let mut owned: BTreeMap<&Owner, Vec<&Handed>> = BTreeMap::new();
    for file in &files {
        if let Some(owner) = &file.claim.owner {
            owned.entry(owner).or_default().push(file);
        }
    }

    let mut students = Vec::new();
    let mut used = HashSet::new();
    let mut for_others = HashSet::new();
    for (owner, own_files) in &owned {
        let own = own_files.iter().filter_map(|file| file.loadable());
        let library = Library::new(own.chain(neighbours(&download.neighbours, owner, &files)));
        let (programs, others) = versions::of(own_files, &library);
        let start = owners::shared_depth(own_files.iter().map(|file| &file.entry.parts[..]));
        let versions =
            programs.into_iter().map(|found| version(found, start, &library, &mut used)).collect();
        for_others.extend(others.iter().map(|other| other.file.id));

        let has_namesake = owned.keys().filter(|other| other.name == owner.name).count() > 1;
        let name = if has_namesake {
            format!("{} ({})", owner.name, owner.id)
        } else {
            owner.name.clone()
        };
        let own_name = owner.name.rsplit('/').next().unwrap_or_default().into();
        let names = own_files.iter().map(|file| match &file.entry.fault {
            Some(fault) => fault.words(language),
            None => file.name().into(),
        });
        let held = Held {
            files: names.filter(|name| !name.is_empty()).collect(),
            has_other_problems: !others.is_empty(),
        };
        students.push(Student { name, own_name, versions, held });
    }

    let mut skipped = Skipped::default();
    for file in files.iter().filter(|file| !used.contains(&file.id)) {
        if for_others.contains(&file.id) || file.topic == Some(Topic::Other) {
            skipped.other_problems.push(file.shown());
        } else if let Some(fault) = &file.entry.fault {
            skipped.files.push(format!("{} ({})", file.shown(), fault.words(language)));
        } else {
            skipped.files.push(file.shown());
        }
    }
    (students, skipped)
}

/// Its path on the student's page begins at `start` or later. Its files' ids are added to `used`.
fn version(found: Found, start: usize, library: &Library, used: &mut HashSet<usize>) -> Version {
    let Found { file, source, parts, rank, .. } = found;
    used.insert(file.id);
    used.extend(parts);
    let read = source.map(|source| {
        let loaded = library.loaded_by(&source, &file.claim.own);
        let loaded = loaded.into_iter().map(|(part, bytes)| (part.names, bytes)).collect();
        let program = Program::new(&source, &file.claim.own, loaded);
        (source, program)
    });
    let own_name = file.entry.parts[start.max(file.claim.depth)..].join("/");
    Version { name: file.shown(), own_name, rank, read }
}

/// What lies beside files that were named one by one, in folders where all of those are `owner`'s.
fn neighbours<'a>(all: &'a [Entry], owner: &Owner, files: &[Handed]) -> Vec<Loadable<'a>> {
    let named = || files.iter().filter(|file| file.entry.is_named);
    let is_own = |file: &Handed| file.claim.owner.as_ref() == Some(owner);
    let is_shared = |folder| named().any(|file| file.folder() == folder && !is_own(file));
    let folders = named().filter(|file| is_own(file)).map(Handed::folder);
    let folders: Vec<_> = folders.filter(|&folder| !is_shared(folder)).collect();
    let mut loadable = Vec::new();
    for entry in all {
        if let Some(path) = &entry.path
            && folders.iter().any(|folder| entry.parts.starts_with(folder))
        {
            // No file of the download has this id.
            loadable.push(Loadable { id: files.len(), names: &entry.parts, path });
        }
    }
    loadable
}

#[cfg(test)]
mod tests;
