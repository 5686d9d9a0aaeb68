//! From the files of a download to its students, each with their programs in order.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::PathBuf;

use yut_check::source::Source;
use yut_report::{Language, Words};

use super::download::{Download, Entry};
use super::naming::version;
use super::owners::{self, Claim, Owner};
use crate::commands::check::sources;
use crate::error::Error;
use crate::files::safe_name;

#[derive(Default)]
pub struct Student {
    pub name: String,
    /// The latest last.
    pub versions: Vec<Version>,
    /// The names of their other files, and why any could not be opened.
    pub others: Vec<String>,
}

pub struct Version {
    pub name: String,
    /// A path beside which its headers and modules lie.
    pub path: PathBuf,
    /// Or why it cannot be read.
    pub source: Result<Source, String>,
}

/// Also gives the name of every file that is no part of a program.
pub fn of(download: &mut Download, language: Language) -> (Vec<Student>, Vec<String>) {
    let entries = std::mem::take(&mut download.entries);
    let paths: Vec<_> = entries.iter().map(|entry| &entry.parts[..]).collect();
    let claims = owners::claims(&paths);
    let (mut programs, parts) = programs(&entries, &claims, language);
    let unclaimed = (0..entries.len()).filter(|&nth| claims[nth].owner.is_none());
    let unclaimed: Vec<_> =
        unclaimed.map(|nth| (paths[nth], programs.contains_key(&nth))).collect();
    let mut guesses = owners::by_folders(&unclaimed).into_iter();

    let (mut owned, mut skipped) = (BTreeMap::<Owner, Vec<usize>>::new(), Vec::new());
    for (nth, claim) in claims.iter().enumerate() {
        if let Some(owner) = claim.owner.clone().or_else(|| guesses.next()?) {
            owned.entry(owner).or_default().push(nth);
        }
        if !programs.contains_key(&nth) && !parts.contains(&nth) {
            let fault =
                entries[nth].fault.as_ref().map(|fault| format!(" ({})", fault.words(language)));
            skipped.push(shown(&entries[nth]) + &fault.unwrap_or_default());
        }
    }

    let mut students = Vec::new();
    for (owner, mut files) in owned.clone() {
        let has_namesake = owned.keys().filter(|other| other.name == owner.name).nth(1).is_some();
        let name = if has_namesake { format!("{} ({})", owner.name, owner.id) } else { owner.name };
        files.sort_by_cached_key(|&nth| {
            let marked = paths[nth].iter().map(|part| version(part).1).max();
            (claims[nth].upload, marked, entries[nth].time)
        });
        let (mut student, home) = (Student { name, ..Student::default() }, download.new_folder());
        for nth in files {
            let (entry, own_name) = (&entries[nth], &claims[nth].name);
            let mut path = entry.path.clone().unwrap_or_default();
            // Under the site's names, a source would not find the files that it names.
            if entry.parts.last() != Some(own_name)
                && let Ok(bytes) = crate::files::read(&path)
            {
                let own = home.join(safe_name(own_name));
                if fs::create_dir_all(&home).and_then(|()| fs::write(&own, bytes)).is_ok() {
                    path = own;
                }
            }
            match (programs.remove(&nth), &entry.fault) {
                (Some(source), _) => {
                    student.versions.push(Version { name: shown(entry), path, source })
                }
                (None, Some(fault)) => student.others.push(fault.words(language)),
                (None, None) => {
                    student.others.extend(Some(own_name.clone()).filter(|name| !name.is_empty()))
                }
            }
        }
        students.push(student);
    }
    (students, skipped)
}

fn shown(entry: &Entry) -> String {
    entry.parts.iter().collect::<PathBuf>().to_string_lossy().into()
}

type Programs = BTreeMap<usize, Result<Source, String>>;

/// Each program by the index of its main file, and the indices of the files that are parts of them.
fn programs(entries: &[Entry], claims: &[Claim], language: Language) -> (Programs, HashSet<usize>) {
    let (mut programs, mut groups) = (Programs::new(), BTreeMap::<_, Vec<_>>::new());
    for (nth, (entry, claim)) in entries.iter().zip(claims).enumerate() {
        let Some(path) = entry.path.as_ref().filter(|_| Source::may_be_in(&claim.name)) else {
            continue;
        };
        match sources::read_as(path, &claim.name) {
            Ok(source) => {
                let folder = claim.owner.is_none().then(|| &entry.parts[..entry.parts.len() - 1]);
                groups.entry((&claim.owner, folder)).or_default().push((nth, source));
            }
            Err(Error::Refused(reason)) if !claim.name.to_lowercase().ends_with(".txt") => {
                programs.insert(nth, Err(reason.words(language)));
            }
            Err(_) => {}
        }
    }
    let mut parts = HashSet::new();
    for ((owner, _), files) in groups {
        let (starting, idle): (Vec<_>, Vec<_>) =
            files.iter().partition(|(_, source)| source.can_start());
        let mut spare: Vec<_> = files.iter().filter(|(_, source)| source.may_be_part()).collect();
        for (nth, source) in &starting {
            spare.sort_by_key(|(other, _)| {
                let shared = entries[*other]
                    .parts
                    .iter()
                    .zip(&entries[*nth].parts)
                    .take_while(|(one, other)| one == other);
                (
                    std::cmp::Reverse(shared.count()),
                    claims[*other].upload.abs_diff(claims[*nth].upload),
                )
            });
            let (whole, used) =
                source.with_parts(&spare.iter().map(|(_, part)| part).collect::<Vec<_>>());
            parts.extend(used.into_iter().map(|part| spare[part].0));
            programs.insert(*nth, Ok(whole));
        }
        // A source that cannot start is someone's attempt, unless they are known to have another.
        if owner.is_none() || starting.is_empty() {
            programs.extend(idle.into_iter().map(|(nth, source)| (*nth, Ok(source.clone()))));
        }
    }
    programs.retain(|nth, _| !parts.contains(nth));
    (programs, parts)
}
