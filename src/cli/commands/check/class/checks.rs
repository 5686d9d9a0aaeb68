//! Checks each distinct program of a class once, a few at a time.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc;

use yut_report::Language;

use super::program::{Attempt, Program};
use super::students::{Student, Version};
use crate::commands::check::Checker;
use crate::error::Result;

/// In the order in which the students need them.
pub fn distinct(students: &[Student]) -> Vec<&Program> {
    let mut seen = HashSet::new();
    students.iter().flat_map(programs).filter(|&program| seen.insert(program)).collect()
}

fn programs(student: &Student) -> impl Iterator<Item = &Program> {
    student.versions.iter().filter_map(|version| Some(&version.read.as_ref().ok()?.1))
}

/// `take` gets each student's index in order, with an attempt for each of their versions. It gets
/// `None` for a student whose checks Ctrl-C cut short.
pub fn check_each(
    checker: &Checker,
    students: &[Student],
    language: Language,
    tick: impl Fn(),
    mut take: impl FnMut(usize, Option<Vec<Attempt>>) -> Result<()>,
) -> Result<()> {
    let queue = &distinct(students);
    let next = &AtomicUsize::new(0);
    std::thread::scope(|scope| {
        let (sender, finished) = mpsc::channel();
        for sender in vec![sender; checker.pool.jobs().min(queue.len())] {
            scope.spawn(move || {
                while let Some(&program) = queue.get(next.fetch_add(1, Relaxed)) {
                    if checker.pool.is_interrupted() {
                        break;
                    }
                    let attempt = program.check(checker, language);
                    let is_cut_short = attempt.as_ref().is_ok_and(|checked| checked.is_interrupted);
                    if is_cut_short || sender.send((program, attempt)).is_err() {
                        break;
                    }
                }
            });
        }
        let mut done = HashMap::new();
        for (nth, student) in students.iter().enumerate() {
            while !programs(student).all(|program| done.contains_key(program)) {
                let Ok((program, attempt)) = finished.recv() else { break };
                tick();
                done.insert(program, attempt);
            }
            take(nth, student.versions.iter().map(|version| attempt(version, &done)).collect())?;
        }
        Ok(())
    })
}

fn attempt(version: &Version, done: &HashMap<&Program, Attempt>) -> Option<Attempt> {
    match &version.read {
        Ok((source, program)) => Some(program.as_own(done.get(program)?, source)),
        Err(reason) => Some(Err(reason.clone())),
    }
}
