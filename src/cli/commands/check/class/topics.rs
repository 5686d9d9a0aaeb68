//! Tells this problem's programs from those for others, by their names and their words.
//!
//! A program is skipped only on two signs. With one, it is still checked.

use std::collections::{HashMap, HashSet};

use yut_check::source::Likeness;

use super::naming::version;
use super::owners::Owner;
use super::titles;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    This,
    /// Nothing shows what it is for. It counts only if its student has nothing plainer.
    Doubtful,
    /// Its words are unlike this problem. It is skipped if its student has a plain attempt.
    Unlike,
    Other,
}

/// A file of the download.
pub struct Candidate<'a> {
    /// Its student, if a course site names one.
    pub owner: Option<&'a Owner>,
    /// Its path, without what the site or the tutor has added.
    pub names: &'a [String],
    /// `None` if it is no source.
    pub likeness: Option<Likeness>,
}

pub struct Sorting {
    /// `None` if it is no source.
    pub topic: Option<Topic>,
    /// It lies among one person's problems, and so is no sign of a further student.
    pub is_aside: bool,
    /// It is filed under another problem's number, and so makes nobody a student.
    pub is_filed_away: bool,
}

/// A file or a folder.
type Place<'a> = (Option<&'a Owner>, &'a [String]);

impl<'a> Candidate<'a> {
    fn place(&self, depth: usize) -> Place<'a> {
        (self.owner, &self.names[..depth])
    }

    fn folder(&self) -> Place<'a> {
        self.place(self.names.len() - 1)
    }

    fn file_name(&self) -> &str {
        &self.names[self.names.len() - 1]
    }

    fn without_versions(&self) -> (Option<&'a Owner>, Vec<String>) {
        (self.owner, self.names.iter().map(|name| version(name).0).collect())
    }
}

pub fn sort(files: &[Candidate]) -> Vec<Sorting> {
    let survey = Survey::of(files);
    let topics: Vec<_> = files.iter().map(|file| survey.topic(file)).collect();

    // For each place that holds sources, this says whether all are for other problems.
    let mut holds_only_others = HashMap::new();
    let mut folders_with_others = HashSet::new();
    for (file, topic) in files.iter().zip(&topics).filter(|(_, topic)| topic.is_some()) {
        let is_other = *topic == Some(Topic::Other);
        for depth in 1..=file.names.len() {
            *holds_only_others.entry(file.place(depth)).or_insert(true) &= is_other;
        }
        if is_other {
            folders_with_others.insert(file.folder());
        }
    }
    let sorting = |(file, topic): (&Candidate, Option<Topic>)| {
        let branch = survey.branch(file);
        // `20316_lee.py` may be a student's number and name, whatever the other files are called.
        let may_be_student = file.names.len() == 1
            && file.likeness != Some(Likeness::Unlike)
            && titles::has_words(file.file_name());
        let is_filed_away = branch.is_some_and(|depth| {
            !may_be_student
                && titles::opens_with_other_number(&file.names[depth])
                && holds_only_others.get(&file.place(depth + 1)) == Some(&true)
        });
        let is_among_others =
            survey.number_at(file).is_some() && folders_with_others.contains(&file.folder());
        let is_aside = match topic {
            None | Some(Topic::This) => false,
            Some(Topic::Other) => true,
            Some(Topic::Doubtful | Topic::Unlike) => branch.is_some() || is_among_others,
        };
        Sorting { topic, is_aside, is_filed_away }
    };
    files.iter().zip(topics).map(sorting).collect()
}

/// What the plain attempts show of how this class names its files.
#[derive(Default)]
struct Survey<'a> {
    /// Their paths, without the words that tell versions.
    attempts: HashSet<(Option<&'a Owner>, Vec<String>)>,
    /// For each folder that holds some, whether all lie under this problem's title.
    is_by_problem: HashMap<Place<'a>, bool>,
    /// For each depth, how many more of them bear another number than this problem's name.
    other_numbers: HashMap<usize, isize>,
    is_problem_named: bool,
}

impl<'a> Survey<'a> {
    fn of(files: &[Candidate<'a>]) -> Self {
        let mut survey = Self::default();
        for file in files.iter().filter(|file| is_plain(file)) {
            survey.attempts.insert(file.without_versions());
            for (depth, name) in file.names.iter().enumerate() {
                *survey.is_by_problem.entry(file.place(depth)).or_insert(true) &=
                    titles::is_title(name);
                let balance = survey.other_numbers.entry(depth).or_default();
                if titles::names_this_problem(name) {
                    survey.is_problem_named = true;
                    *balance -= 1;
                } else if titles::has_other_number(name) {
                    *balance += 1;
                }
            }
        }
        survey
    }

    /// The depth at which its path parts from the attempts, in a folder that is sorted by problem.
    fn branch(&self, file: &Candidate<'a>) -> Option<usize> {
        let mut depths = (0..file.names.len()).rev();
        let depth = depths.find(|&depth| self.is_by_problem.contains_key(&file.place(depth)))?;
        self.is_by_problem[&file.place(depth)].then_some(depth)
    }

    /// The depth of its innermost name with another problem's number. Where the attempts bear such
    /// numbers too, they are dates or the students'.
    fn number_at(&self, file: &Candidate) -> Option<usize> {
        (0..file.names.len()).rev().find(|depth| {
            let is_usual = self.other_numbers.get(depth).is_some_and(|&balance| balance > 0);
            !is_usual && titles::has_other_number(&file.names[*depth])
        })
    }

    fn topic(&self, file: &Candidate<'a>) -> Option<Topic> {
        let likeness = file.likeness?;
        if is_plain(file) || self.attempts.contains(&file.without_versions()) {
            return Some(Topic::This);
        }
        let number = self.number_at(file);
        let branch = self.branch(file);
        let is_named_for_another = number.is_some_and(|depth| {
            let is_own_name = depth + 1 == file.names.len();
            is_own_name && self.is_problem_named || branch == Some(depth)
        });
        Some(match likeness {
            Likeness::Unclear if is_named_for_another => Topic::Other,
            Likeness::Unlike if number.is_some() => Topic::Other,
            Likeness::Unlike if titles::is_default(file.file_name()) => Topic::Doubtful,
            Likeness::Unlike if branch.is_some() => Topic::Other,
            Likeness::Unlike => Topic::Unlike,
            _ => Topic::Doubtful,
        })
    }
}

/// A folder's title counts for less than a file's, since a project called `Yut` may hold anything.
fn is_plain(file: &Candidate) -> bool {
    let Some(likeness) = file.likeness else { return false };
    let mut folders = file.names.iter().rev().skip(1);
    let is_under_title = folders.any(|folder| titles::is_title(folder));
    let is_usual = titles::is_default(file.file_name())
        && !file.names.iter().any(|name| titles::has_other_number(name));
    likeness == Likeness::Plain
        || titles::names_this_problem(file.file_name())
        || is_under_title && is_usual
}
