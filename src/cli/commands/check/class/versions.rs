//! From one student's files to their programs, and the order in which they were written.

use std::cmp::Reverse;
use std::collections::HashSet;

use yut_check::source::{Likeness, Source};

use super::handed::Handed;
use super::loads::{Library, shared_parts};
use super::naming::version;
use super::topics::Topic;

/// A program among the files.
pub struct Found<'a> {
    pub file: &'a Handed,
    /// With its parts joined to it; or why it cannot be read.
    pub source: Result<Source, String>,
    /// The ids of the files that it is built on.
    pub parts: Vec<usize>,
    topic: Topic,
    /// Higher for a later version. `None` if it may be no attempt, and another plainly is one.
    pub rank: Option<usize>,
}

/// The programs to check, earliest first, and those that are for other problems.
pub fn of<'a>(files: &[&'a Handed], library: &Library) -> (Vec<Found<'a>>, Vec<Found<'a>>) {
    let mut found = joined(files, library);
    let has_attempt = found.iter().any(|program| program.topic == Topic::This);
    // A number in the name of someone's only program is too weak a reason to leave them with none.
    if let [only] = &mut found[..]
        && only.topic == Topic::Other
        && only.file.likeness != Some(Likeness::Unlike)
    {
        only.topic = Topic::Doubtful;
    }
    let (others, mut programs): (Vec<_>, Vec<_>) = found.into_iter().partition(|program| {
        program.topic == Topic::Other || program.topic == Topic::Unlike && has_attempt
    });

    let is_ranked = |program: &Found| program.topic == Topic::This || !has_attempt;
    let ranked: Vec<_> = programs.iter().filter(|program| is_ranked(program)).collect();
    let is_timed = ranked.iter().all(|program| program.file.claim.is_timed);
    let age = |file: &Handed| (file.version_number(), is_timed.then_some(file.entry.time));
    let ages: Vec<_> = ranked.iter().map(|program| age(program.file)).collect();
    for program in programs.iter_mut().filter(|program| is_ranked(program)) {
        let own = age(program.file);
        program.rank = Some(ages.iter().filter(|other| **other < own).count());
    }
    programs.sort_by_key(|program| program.rank);
    (programs, others)
}

/// Every source that is no part of another, with the nearest of those that it needs.
fn joined<'a>(files: &[&'a Handed], library: &Library) -> Vec<Found<'a>> {
    let sources = || files.iter().filter_map(|&file| Some((file, file.readable()?)));
    let mut spare: Vec<_> = sources().filter(|(_, source)| source.may_be_part()).collect();
    let mut found = Vec::new();
    let mut idle = Vec::new();
    for &file in files {
        let (Some(source), Some(topic)) = (&file.source, file.topic) else { continue };
        let mut program =
            Found { file, source: source.clone(), parts: Vec::new(), topic, rank: None };
        if let Ok(source) = source {
            if !source.can_start() {
                idle.push(program);
                continue;
            }
            spare.sort_by_key(|(part, _)| Reverse(shared_parts(&part.claim.own, &file.claim.own)));
            let offered: Vec<_> = spare.iter().map(|(_, part)| *part).collect();
            let (whole, used) = source.with_parts(&offered);
            program.parts.extend(used.into_iter().map(|nth| spare[nth].0.id));
            let loaded = library.loaded_by(&whole, &file.claim.own);
            program.parts.extend(loaded.iter().map(|(part, _)| part.id));
            program.source = Ok(whole);
            let mut parts = files.iter().filter(|other| program.parts.contains(&other.id));
            if parts.any(|part| part.topic == Some(Topic::This)) {
                program.topic = Topic::This;
            }
        }
        found.push(program);
    }
    let parts: HashSet<_> = found.iter().flat_map(|program| program.parts.clone()).collect();
    let is_part = |program: &Found| parts.contains(&program.file.id);
    // Modules that only import each other are still someone's attempt.
    if !found.iter().all(is_part) {
        found.retain(|program| !is_part(program));
    }
    idle.retain(|program| !is_part(program) && is_attempt(program, &found));
    found.extend(idle);
    found
}

/// A source that cannot start is an unfinished attempt, unless one that can is as likely to be one.
fn is_attempt(idle: &Found, starting: &[Found]) -> bool {
    let name = |program: &Found| version(program.file.name()).0;
    let is_version = |other: &Found| name(other) == name(idle);
    let is_rival = |other: &Found| match other.topic {
        Topic::This => true,
        Topic::Doubtful | Topic::Unlike => idle.topic != Topic::This,
        Topic::Other => false,
    };
    starting.iter().any(is_version) || !starting.iter().any(is_rival)
}
