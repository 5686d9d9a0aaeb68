//! The files of a download, each with what it holds, what it is for and whose it is.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

use yut_check::source::{Likeness, Source};
use yut_report::Language;

use super::download::Entry;
use super::loads::{Library, Loadable};
use super::naming::{self, version};
use super::owners::{self, Claim, Role};
use super::topics::{self, Candidate, Topic};
use crate::commands::check::sources;
use crate::error::Error;

pub struct Handed {
    /// Its index among all the files.
    pub id: usize,
    pub entry: Entry,
    pub claim: Claim,
    /// `None` if it holds no program, and an error if it cannot be read.
    pub source: Option<Result<Source, String>>,
    pub likeness: Option<Likeness>,
    pub topic: Option<Topic>,
    /// How many folders all the files lie in together.
    top: usize,
}

impl Handed {
    /// The name that its student gave it.
    pub fn name(&self) -> &str {
        &self.claim.own[self.claim.own.len() - 1]
    }

    /// Its path as the tutor knows it.
    pub fn shown(&self) -> String {
        self.entry.parts.iter().collect::<PathBuf>().to_string_lossy().into()
    }

    pub fn readable(&self) -> Option<&Source> {
        self.source.as_ref()?.as_ref().ok()
    }

    pub fn loadable(&self) -> Option<Loadable<'_>> {
        Some(Loadable { id: self.id, names: &self.claim.own, path: self.entry.path.as_deref()? })
    }

    /// The highest that a word in its path tells.
    pub fn version_number(&self) -> u64 {
        self.claim.own[self.top..].iter().map(|name| version(name).1).max().unwrap_or_default()
    }

    pub fn folder(&self) -> &[String] {
        &self.entry.parts[..self.entry.parts.len() - 1]
    }
}

pub fn read(entries: Vec<Entry>, language: Language) -> Vec<Handed> {
    let paths: Vec<_> = entries.iter().map(|entry| &entry.parts[..]).collect();
    let claims = owners::by_labels(&paths);
    let top = owners::shared_depth(paths);
    let mut files = Vec::new();
    for (id, (entry, claim)) in entries.into_iter().zip(claims).enumerate() {
        let source = source_in(&entry, &claim.own[claim.own.len() - 1], language);
        let likeness = source
            .as_ref()
            .map(|source| source.as_ref().map_or(Likeness::Unclear, Source::likeness));
        let top = top.min(entry.parts.len() - 1);
        files.push(Handed { id, entry, claim, source, likeness, topic: None, top });
    }

    let candidates: Vec<_> = files.iter().map(candidate).collect();
    let sortings = topics::sort(&candidates);
    let parts = parts_of_programs(&files);
    let mut placed = Vec::new();
    for (file, sorting) in files.iter_mut().zip(sortings) {
        file.topic = sorting.topic;
        let role = match sorting.topic {
            _ if parts.contains(&file.id) => Role::Part { is_source: file.source.is_some() },
            None => Role::Extra,
            Some(Topic::Other) => Role::OtherProblem,
            Some(_) if sorting.is_aside => Role::Aside,
            Some(_) => Role::Program,
        };
        if !sorting.is_filed_away {
            placed.push(owners::Placed { path: &file.entry.parts, role, claim: &mut file.claim });
        } else {
            file.claim.owner = None;
        }
    }
    owners::settle(&mut placed);
    files
}

fn source_in(entry: &Entry, name: &str, language: Language) -> Option<Result<Source, String>> {
    let path = entry.path.as_ref().filter(|_| Source::may_be_in(name))?;
    match sources::read_as(path, name) {
        Ok(source) if source.is_declaration() => None,
        Ok(source) => Some(Ok(source)),
        Err(Error::Refused(reason)) if !name.to_lowercase().ends_with(".txt") => {
            Some(Err(reason.words(language)))
        }
        Err(_) => None,
    }
}

fn candidate(file: &Handed) -> Candidate<'_> {
    let owner = file.claim.owner.as_ref();
    let mut start = if owner.is_some() { file.claim.depth } else { file.top };
    // The student's id in a folder that the site has named is no problem's number.
    if owner.is_some() && file.folder().get(start) == Some(&file.claim.own[start]) {
        start += 1;
    }
    Candidate { owner, names: &file.claim.own[start..], likeness: file.likeness }
}

/// The ids of the files that a program in their folder, or in one above it, is built on.
fn parts_of_programs(files: &[Handed]) -> HashSet<usize> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for file in files {
        if let Some(source) = file.readable() {
            let folder = file.claim.owner.is_none().then(|| file.folder());
            groups.entry((&file.claim.owner, folder)).or_default().push((file, source));
        }
    }
    let library = Library::new(files.iter().filter_map(Handed::loadable));
    let mut parts = HashSet::new();
    for group in groups.values() {
        let idle: Vec<_> = group.iter().filter(|(_, source)| !source.can_start()).collect();
        for (file, source) in group.iter().filter(|(_, source)| source.can_start()) {
            let is_offered = |(part, part_source): &&&(&Handed, &Source)| {
                part_source.is_found_by_name()
                    || naming::is_same_on_canvas(file.name(), part.name())
            };
            let spare: Vec<_> = idle.iter().filter(is_offered).collect();
            let offered: Vec<_> = spare.iter().map(|(_, part)| *part).collect();
            parts.extend(source.with_parts(&offered).1.into_iter().map(|nth| spare[nth].0.id));

            for (loaded, _) in library.loaded_by(source, &file.claim.own) {
                let part = &files[loaded.id];
                if part.claim.owner == file.claim.owner && part.folder().starts_with(file.folder())
                {
                    parts.insert(part.id);
                }
            }
        }
    }
    parts
}
