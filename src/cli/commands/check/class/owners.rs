//! Whose each file of a download is. In doubt, two programs are two students': a row too many does
//! less harm than a page with someone else's work.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::download::is_left_out;
use super::naming::{self, split_extension};

/// A folder with one of these is one person's project.
const PROJECT_FILES: [&str; 8] =
    [".git", ".project", ".classpath", ".idea", ".iml", ".sln", ".vcxproj", "pom.xml"];
/// A file of these kinds is handed in, where notes, tables and test data are the tutor's.
const HANDED_IN: &str = ".pdf .hwp .hwpx .doc .docx .pptx .png .jpg .jpeg .zip .7z .rar .egg .alz .gz .exe .class .jar .go .cs .swift .rb";
/// A folder with more programs is a group of students.
const MOST_VERSIONS: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Owner {
    pub name: String,
    /// It tells namesakes apart.
    pub id: String,
}

/// What is known of a file before it is read.
#[derive(Clone, Debug, Default)]
pub struct Claim {
    pub owner: Option<Owner>,
    pub upload: u64,
    /// Without what the site has added.
    pub name: String,
}

/// The owners that a course site or a project's own files make plain.
pub fn claims(paths: &[&[String]]) -> Vec<Claim> {
    let mut folders: HashMap<&[String], BTreeSet<&str>> = HashMap::new();
    for (path, depth) in
        paths.iter().flat_map(|path| (0..path.len()).map(move |depth| (path, depth)))
    {
        folders.entry(&path[..depth]).or_default().insert(&path[depth]);
    }
    let mut labels = HashMap::new();
    for (&folder, names) in &folders {
        let names: Vec<_> = names.iter().copied().filter(|name| !is_left_out(name)).collect();
        let labelled = names.iter().zip(naming::labels(&names));
        labels.extend(labelled.filter_map(|(&name, label)| Some(((folder, name), label?))));
    }
    let (top, is_project) = (shared_depth(paths.iter().copied()), |folder: &[String]| {
        folders[folder].iter().any(|name| PROJECT_FILES.iter().any(|end| name.ends_with(end)))
    });
    let projects: HashSet<_> =
        folders.keys().copied().filter(|folder| folder.len() > top && is_project(folder)).collect();
    let slug =
        slug(projects.iter().filter(|folder| folder.len() == top + 1).map(|folder| &*folder[top]));
    let claim = |path: &&[String]| {
        let mut claim = Claim { name: path[path.len() - 1].clone(), ..Claim::default() };
        for (depth, part) in path.iter().enumerate() {
            if let Some(label) = labels.get(&(&path[..depth], &**part)) {
                (claim.owner, claim.upload) =
                    (Some(Owner { name: label.student.into(), id: label.id.into() }), label.upload);
                if depth + 1 == path.len() && !label.own_name.is_empty() {
                    claim.name = label.own_name.clone();
                }
                break;
            }
            if projects.contains(&path[..=depth]) {
                // The outermost folder that holds nothing else bears the name.
                let named = (top..depth).find(|&outer| {
                    (outer + 1..=depth).all(|inner| {
                        folders[&path[..inner]].iter().filter(|name| !is_left_out(name)).count()
                            == 1
                    })
                });
                let owner = owner_at(&path[top..=named.unwrap_or(depth)]);
                claim.owner = Some(Owner {
                    name: owner.name.strip_prefix(slug).unwrap_or(&owner.name).into(),
                    ..owner
                });
                break;
            }
        }
        claim
    };
    paths.iter().map(claim).collect()
}

/// GitHub Classroom calls each repository `ASSIGNMENT-LOGIN`. This gives that opening.
fn slug<'a>(mut names: impl Iterator<Item = &'a str> + Clone) -> &'a str {
    let first = names.next().filter(|_| names.clone().next().is_some()).unwrap_or_default();
    let mut openings = first.rmatch_indices('-').map(|(at, _)| &first[..=at]);
    openings.find(|opening| names.clone().all(|name| name.starts_with(opening))).unwrap_or_default()
}

/// For files that no claim covers, each with whether it is a program. A file belongs to the outermost
/// folder that holds the versions of at most one program, or else to itself.
pub fn by_folders(files: &[(&[String], bool)]) -> Vec<Option<Owner>> {
    let is_handed_in = |path: &[String]| {
        let name = path[path.len() - 1].to_lowercase();
        name.is_empty() || HANDED_IN.split(' ').any(|kind| kind == split_extension(&name).1)
    };
    let is_work = |(path, _): &(&[String], bool)| !is_left_out(&path[path.len() - 1]);
    let top = shared_depth(files.iter().filter(|file| is_work(file)).map(|file| file.0));
    let keys: Vec<Vec<_>> = files
        .iter()
        .map(|(path, _)| path.iter().skip(top).map(|part| naming::version(part).0).collect())
        .collect();
    let programs: BTreeSet<_> =
        keys.iter().zip(files).filter(|(_, file)| file.1).map(|(key, _)| &key[..]).collect();
    let mut counts: BTreeMap<&[String], usize> = BTreeMap::new();
    for key in programs.iter().flat_map(|key| (1..=key.len()).map(|depth| &key[..depth])) {
        *counts.entry(key).or_default() += 1;
    }
    // Where most folders hold one program, one with a few is a student's too.
    let folders = counts.iter().filter(|(key, _)| key.len() == 1 && !programs.contains(*key));
    let are_students =
        2 * folders.clone().filter(|(_, count)| **count == 1).count() > folders.count();
    let names: HashSet<_> = programs.iter().map(|key| owner_at(key).name).collect();
    let owner = |(key, file): (&Vec<String>, &(&[String], bool))| {
        let most = |depth| if depth == 1 && are_students { MOST_VERSIONS } else { 1 };
        let depth = (1..=key.len())
            .find(|&depth| counts.get(&key[..depth]).is_none_or(|&count| count <= most(depth)))?;
        let mut owner = owner_at(&key[..depth]);
        if owner.name.is_empty() {
            owner.name = top.checked_sub(1).map_or(file.0[0].clone(), |last| file.0[last].clone());
        }
        let is_submission =
            depth < key.len() || is_handed_in(file.0) && !names.contains(&owner.name);
        (file.1 || is_submission && is_work(file)).then_some(owner)
    };
    keys.iter().zip(files).map(owner).collect()
}

fn owner_at(path: &[String]) -> Owner {
    let bare =
        path.iter().map(|part| if part.starts_with('.') { "" } else { split_extension(part).0 });
    Owner {
        name: bare.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("/"),
        id: path.join("/"),
    }
}

/// How many folders all these files lie in together.
fn shared_depth<'a>(paths: impl Iterator<Item = &'a [String]>) -> usize {
    let folders = paths
        .filter(|path| !path.iter().any(|part| part == "__MACOSX" || part == ".DS_Store"))
        .map(|path| &path[..path.len() - 1]);
    let shared = |one: &'a [String], other: &[String]| {
        &one[..one.iter().zip(other).take_while(|(one, other)| one == other).count()]
    };
    folders.reduce(|one, other| shared(one, other)).map_or(0, <[String]>::len)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each file's owner, where every `.py` is a program.
    fn owners(paths: &str) -> String {
        let paths: Vec<Vec<_>> =
            paths.split(' ').map(|path| path.split('/').map(String::from).collect()).collect();
        let paths: Vec<_> = paths.iter().map(Vec::as_slice).collect();
        let files: Vec<_> =
            paths.iter().map(|&path| (path, path[path.len() - 1].ends_with(".py"))).collect();
        let owners = claims(&paths)
            .into_iter()
            .zip(by_folders(&files))
            .map(|(claim, other)| claim.owner.or(other));
        owners
            .map(|owner| owner.map_or("-".into(), |owner| owner.name))
            .collect::<Vec<_>>()
            .join(" ")
    }

    #[test]
    fn a_folder_is_a_student_only_if_that_is_plain() {
        for (paths, expected) in [
            ("c/kim.py c/kim_v2.py c/kim.pdf c/lee.hwp c/input.txt", "kim kim - lee -"),
            (
                "kim/v1.py kim/v2.py lee/src/a.py lee/in.txt park/a.md choi/",
                "kim kim lee lee park choi",
            ),
            ("1/kim.py 1/lee.py 2/park.py 2/choi.py", "1/kim 1/lee 2/park 2/choi"),
            ("kim/a.py kim/b.py lee/a.py park/a.py", "kim kim lee park"),
            ("s/yut-kim/.git s/yut-kim/a.py s/yut-kim/b.py s/yut-lee-2/.git", "kim kim kim lee-2"),
            ("kim.zip/Yut/.project kim.zip/Yut/a.py kim.zip/Yut/b.py lee.py", "kim kim kim lee"),
            (".git kim.py lee.py", "- kim lee"),
        ] {
            assert_eq!(owners(paths), expected, "{paths}");
        }
    }
}
