//! Whose each file of a download is. In doubt, two programs are two students': a row too many does
//! less harm than a page with someone else's work.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::download::{is_left_out, is_zip};
use super::loads::shared_parts;
use super::naming::{self, Label, Site, split_extension};

/// A folder with one of these is one person's project.
const PROJECT_FILES: [&str; 9] =
    [".git", ".project", ".classpath", ".idea", ".iml", ".sln", ".slnx", ".vcxproj", "pom.xml"];
/// A file of these kinds is handed in, where notes, tables and test data are the tutor's.
const HANDED_IN: &str = ".pdf .hwp .hwpx .doc .docx .pptx .png .jpg .jpeg .zip .7z .rar .egg .alz .gz .exe .class .jar .go .cs .swift .rb";
/// A folder with more programs is a group of students.
const MOST_VERSIONS: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Owner {
    pub name: String,
    /// It tells namesakes apart.
    pub id: String,
}

/// What a file's path says of it.
#[derive(Clone, Debug)]
pub struct Claim {
    pub owner: Option<Owner>,
    /// The index of the part of its path that names the owner.
    pub depth: usize,
    /// Its path, without what a course site has added to that part.
    pub own: Vec<String>,
    /// Whether its time is that of the student's work. A course site gives that of the download.
    pub is_timed: bool,
    /// Where the site gives only a name, this tells one upload and its versions from any other.
    upload: Option<String>,
}

/// What a file is, as far as that bears on whose it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Two of these may be two people's.
    Program,
    /// A program is built on it.
    Part {
        is_source: bool,
    },
    /// A program that lies among one person's other work.
    Aside,
    OtherProblem,
    /// It is no source.
    Extra,
}

pub struct Placed<'a> {
    pub path: &'a [String],
    pub role: Role,
    pub claim: &'a mut Claim,
}

/// The names in each folder.
type Folders<'a> = HashMap<&'a [String], BTreeSet<&'a str>>;

fn folders<'a>(paths: impl IntoIterator<Item = &'a [String]>) -> Folders<'a> {
    let mut folders = Folders::new();
    for path in paths {
        for (depth, name) in path.iter().enumerate() {
            folders.entry(&path[..depth]).or_default().insert(name);
        }
    }
    folders
}

/// A claim for each file, with an owner if a course site has named one.
pub fn by_labels(paths: &[&[String]]) -> Vec<Claim> {
    let mut labels = HashMap::new();
    for (folder, names) in folders(paths.iter().copied()) {
        let names: Vec<_> = names.into_iter().filter(|name| !is_left_out(name)).collect();
        let labelled = names.iter().zip(naming::labels(&names));
        labels.extend(labelled.filter_map(|(&name, label)| Some(((folder, name), label?))));
    }
    let top = shared_depth(paths.iter().copied());
    let claim = |path: &&[String]| {
        let label_at = |depth: usize| Some((depth, labels.get(&(&path[..depth], &*path[depth]))?));
        match (0..path.len()).find_map(label_at) {
            Some((depth, label)) => labelled(path, depth, label, top),
            None => {
                Claim { owner: None, depth: 0, own: path.to_vec(), is_timed: true, upload: None }
            }
        }
    };
    paths.iter().map(claim).collect()
}

fn labelled(path: &[String], depth: usize, label: &Label, top: usize) -> Claim {
    let mut own = path.to_vec();
    if !label.own_name.is_empty() {
        own[depth] = label.own_name.clone();
    }
    let mut owner = Owner { name: label.student.into(), id: String::new() };
    let mut is_timed = true;
    let mut upload = None;
    match label.site {
        Site::Course { id } => {
            owner.id = id.into();
            is_timed = own[depth..own.len() - 1].iter().any(|name| is_zip(name.as_ref()));
        }
        Site::Google { copy } => {
            let names = own[top.min(depth)..=depth].iter().map(|name| naming::version(name).0);
            let name = names.collect::<Vec<_>>().join("/");
            upload = Some(if copy == 0 { name } else { format!("{name}, {copy}") });
        }
    }
    Claim { owner: Some(owner), depth, own, is_timed, upload }
}

/// Gives an owner to each file that can have one, now that it is known what each holds.
pub fn settle(files: &mut [Placed]) {
    part_namesakes(files);
    by_projects(files);
    let mut rest: Vec<_> = files.iter_mut().filter(|file| file.claim.owner.is_none()).collect();
    let paths: Vec<_> = rest.iter().map(|file| (file.path, file.role)).collect();
    for (file, found) in rest.iter_mut().zip(by_folders(&paths)) {
        if let Some((owner, depth)) = found {
            file.claim.owner = Some(owner);
            file.claim.depth = depth;
        }
    }
}

/// A name alone does not show that two programs are one person's, so each upload gets a row.
fn part_namesakes(files: &mut [Placed]) {
    let mut uploads: BTreeMap<Option<Owner>, BTreeSet<String>> = BTreeMap::new();
    for file in files.iter().filter(|file| matches!(file.role, Role::Program | Role::Aside)) {
        uploads.entry(file.claim.owner.clone()).or_default().extend(file.claim.upload.clone());
    }
    for file in files {
        let is_shared = uploads.get(&file.claim.owner).is_some_and(|all| all.len() > 1);
        if is_shared
            && let Some(owner) = &mut file.claim.owner
            && let Some(upload) = &file.claim.upload
        {
            owner.id = upload.clone();
        }
    }
}

fn by_projects(files: &mut [Placed]) {
    let folders = folders(files.iter().map(|file| file.path));
    let top = shared_depth(files.iter().map(|file| file.path));
    let is_mark = |name: &&str| PROJECT_FILES.iter().any(|end| name.to_lowercase().ends_with(end));
    let projects = folders.iter().filter(|(_, names)| names.iter().any(is_mark));
    let projects: HashSet<_> = projects.map(|(&folder, _)| folder).collect();
    let holds_one =
        |folder: &[String]| folders[folder].iter().filter(|name| !is_left_out(name)).count() == 1;
    for file in files.iter_mut().filter(|file| file.claim.owner.is_none()) {
        let path = file.path;
        let Some(mut depth) = (top..path.len()).find(|&depth| projects.contains(&path[..=depth]))
        else {
            continue;
        };
        // The outermost folder that holds nothing else bears the name.
        while depth > top && holds_one(&path[..depth]) {
            depth -= 1;
        }
        file.claim.owner = Some(owner_at(&path[top..=depth]));
        file.claim.depth = depth;
    }
}

/// A file belongs to the outermost folder that holds the versions of at most one program, or else to
/// itself. This gives its owner, and the index of the part that names them.
fn by_folders(files: &[(&[String], Role)]) -> Vec<Option<(Owner, usize)>> {
    let is_work = |path: &[String]| !is_left_out(&path[path.len() - 1]);
    let top = shared_depth(files.iter().map(|(path, _)| *path).filter(|path| is_work(path)));
    let key = |path: &[String]| path.iter().skip(top).map(|part| naming::version(part).0).collect();
    let keys: Vec<Vec<_>> = files.iter().map(|(path, _)| key(path)).collect();
    let programs = keys.iter().zip(files).filter(|(_, (_, role))| *role == Role::Program);
    let layout = Layout::of(programs.map(|(key, _)| &key[..]).collect());

    let owner = |(key, &(path, role)): (&Vec<String>, &(&[String], Role))| {
        let depth = layout.owner_depth(key).filter(|_| is_work(path))?;
        let is_loose = depth == key.len();
        let mut owner = owner_at(&key[..depth]);
        let namesake = layout.loose.get(&owner.name);
        let has_row = match role {
            Role::Part { is_source } => {
                if let Some(program) = namesake.filter(|_| is_loose).copied().or(layout.only()) {
                    owner = owner_at(program);
                    true
                } else {
                    !is_loose || is_source
                }
            }
            Role::Program | Role::Aside => true,
            Role::OtherProblem => !is_loose || !layout.people.contains(&letters(&owner.name)),
            Role::Extra => !is_loose || is_handed_in(path) && namesake.is_none(),
        };
        if owner.name.is_empty() {
            owner.name = path[top.saturating_sub(1)].clone();
        }
        has_row.then_some((owner, top + depth - 1))
    };
    keys.iter().zip(files).map(owner).collect()
}

/// Where the programs lie. A path here is below the shared folders, and tells no version.
struct Layout<'a> {
    /// How many programs each path leads to.
    counts: BTreeMap<&'a [String], usize>,
    /// Where most folders hold one program, one with a few is a student's too.
    are_students: bool,
    programs: BTreeSet<&'a [String]>,
    /// Each program, by the name that it gives its student if it lies loose.
    loose: HashMap<String, &'a [String]>,
    /// The letters of those names, which a student's files for other problems share.
    people: HashSet<String>,
}

impl<'a> Layout<'a> {
    fn of(programs: BTreeSet<&'a [String]>) -> Self {
        let mut counts = BTreeMap::new();
        for key in &programs {
            for depth in 1..=key.len() {
                *counts.entry(&key[..depth]).or_default() += 1;
            }
        }
        let folders = counts.iter().filter(|(key, _)| key.len() == 1 && !programs.contains(*key));
        let with_one = folders.clone().filter(|(_, count)| **count == 1).count();
        let are_students = 2 * with_one > folders.count();
        let loose: HashMap<_, _> = programs.iter().map(|&key| (owner_at(key).name, key)).collect();
        let people = loose.keys().map(|name| letters(name)).collect();
        Self { counts, are_students, programs, loose, people }
    }

    /// How many parts of the path name its owner.
    fn owner_depth(&self, key: &[String]) -> Option<usize> {
        (1..=key.len()).find(|&depth| {
            let most = if depth == 1 && self.are_students { MOST_VERSIONS } else { 1 };
            self.counts.get(&key[..depth]).is_none_or(|&count| count <= most)
        })
    }

    /// The program, if the download is just one, with no folder of its own.
    fn only(&self) -> Option<&'a [String]> {
        self.programs.first().copied().filter(|key| self.programs.len() == 1 && key.len() == 1)
    }
}

fn letters(name: &str) -> String {
    name.chars().filter(|next| next.is_alphabetic()).collect()
}

fn is_handed_in(path: &[String]) -> bool {
    let name = path[path.len() - 1].to_lowercase();
    name.is_empty() || HANDED_IN.split(' ').any(|kind| kind == split_extension(&name).1)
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
pub fn shared_depth<'a>(paths: impl IntoIterator<Item = &'a [String]>) -> usize {
    let folders = paths
        .into_iter()
        .filter(|path| !path.iter().any(|part| part == "__MACOSX" || part == ".DS_Store"))
        .map(|path| &path[..path.len() - 1]);
    folders.reduce(|one, other| &one[..shared_parts(one, other)]).map_or(0, <[String]>::len)
}
