//! What a path says of its file: whose it is, and which version.

use std::collections::HashSet;

use super::titles;

/// The characters of the id that Canvas gives in place of a name.
const ANONYMOUS_ID: usize = 5;

/// What a course site has put into the name of a file or a folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label<'a> {
    pub student: &'a str,
    pub site: Site<'a>,
    /// The name that the student gave the file.
    pub own_name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site<'a> {
    /// Moodle or Canvas. The id tells namesakes apart.
    Course { id: &'a str },
    /// It gives no id, and numbers the files whose names would be the same.
    Google { copy: u64 },
}

type Reading = fn(&str) -> Option<Label<'_>>;

/// For each of the names that stand side by side in a download, its label. Names such as Canvas's
/// and Google's also arise by chance, so those count only if most are so and differ in the student.
pub fn labels<'a>(names: &[&'a str]) -> Vec<Option<Label<'a>>> {
    let readings: [Reading; 3] = [canvas, student_first, student_last];
    let is_person = |name: &&str| !titles::is_default(name) && !titles::is_title(name);
    let students = |labels: &Vec<Option<Label<'a>>>| {
        let is_usual = 2 * labels.iter().flatten().count() > names.len();
        let all = labels.iter().flatten().map(|label| label.student);
        if is_usual { all.filter(is_person).collect::<HashSet<_>>().len() } else { 0 }
    };
    let [by_canvas, first, last] = readings.map(|read| names.iter().copied().map(read).collect());
    let by_google = if students(&first) > students(&last) { first } else { last };
    let found = [by_canvas, by_google].into_iter().find(|labels| students(labels) > 1);
    let label = |(nth, name): (usize, &&'a str)| {
        moodle(name).or_else(|| anonymous_canvas(name)).or_else(|| found.as_ref()?[nth].clone())
    };
    names.iter().enumerate().map(label).collect()
}

/// Whether Canvas would have given both names to one student's files.
pub fn is_same_on_canvas(one: &str, other: &str) -> bool {
    let student = |name| canvas(name).map(|label| (label.student, label.site));
    student(one).is_some() && student(one) == student(other)
}

/// `Full Name_ID_assignsubmission_PLUGIN`, as a folder or before `_FILE`.
fn moodle(name: &str) -> Option<Label<'_>> {
    let (prefix, rest) = name.split_once("_assignsubmission_")?;
    let (student, id) = prefix.rsplit_once('_').unwrap_or((prefix, ""));
    let own_name = rest.split_once('_').map_or("", |(_, own)| own);
    Some(Label { student, site: Site::Course { id }, own_name: own_name.into() })
}

/// `name[_LATE]_USER_`, and then the file.
fn canvas(name: &str) -> Option<Label<'_>> {
    name.match_indices('_').find_map(|(at, _)| {
        let (id, rest) = name[at + 1..].split_once('_')?;
        id.parse::<u64>().ok()?;
        let student = name[..at].trim_end_matches("_LATE").trim_end_matches("_late");
        Some(Label { student, site: Site::Course { id }, own_name: canvas_file(rest)?.into() })
    })
}

/// `[LATE_]anon_ID_`, and then the file.
fn anonymous_canvas(name: &str) -> Option<Label<'_>> {
    let name = name.strip_prefix("LATE_").unwrap_or(name);
    let (id, rest) = name.strip_prefix("anon_")?.split_once('_')?;
    if id.len() != ANONYMOUS_ID {
        return None;
    }
    let student = &name[..name.len() - rest.len() - 1];
    Some(Label { student, site: Site::Course { id }, own_name: canvas_file(rest)?.into() })
}

/// `NUMBER_FILE`, or a page for a typed answer. All the files are of the student's last submission,
/// so their numbers tell no versions.
fn canvas_file(rest: &str) -> Option<&str> {
    if ["text.html", "link.html"].contains(&rest) {
        return Some(rest);
    }
    let (number, own_name) = rest.split_once('_')?;
    (number.len() > 2 && number.parse::<u64>().is_ok()).then_some(own_name)
}

/// `Full Name - FILE`, as Google Classroom names a copy that it has made for a student.
fn student_first(name: &str) -> Option<Label<'_>> {
    let (student, own_name) = name.split_once(" - ")?;
    Some(Label { student, site: Site::Google { copy: 0 }, own_name: own_name.into() })
}

/// `STEM - Full Name.EXTENSION`, as Google names an upload. A second of that name ends in `(1)`.
fn student_last(name: &str) -> Option<Label<'_>> {
    let (stem, extension) = split_extension(name);
    let (own, student) = stem.rsplit_once(" - ")?;
    let (student, copy) = copy_number(student).unwrap_or((student, 0));
    Some(Label { student, site: Site::Google { copy }, own_name: format!("{own}{extension}") })
}

fn copy_number(stem: &str) -> Option<(&str, u64)> {
    let (before, number) = stem.strip_suffix(')')?.rsplit_once('(')?;
    Some((before.trim_end(), number.parse().ok()?))
}

/// The extension keeps its dot.
pub fn split_extension(name: &str) -> (&str, &str) {
    let dot = name.rfind('.').filter(|&at| {
        at > 0 && name[at + 1..].chars().all(|next| next.is_ascii_alphanumeric() || next == '+')
    });
    name.split_at(dot.unwrap_or(name.len()))
}

/// A name without its last word, if that tells a version, and a number that is higher for a later one.
/// `Main (1)` keeps its name, since a download calls two students' files so.
pub fn version(name: &str) -> (String, u64) {
    let (stem, extension) = split_extension(name);
    let (before, word) = stem.rsplit_once(['_', '-', ' ']).unwrap_or(("", stem));
    let word = word.to_lowercase();
    let counted =
        ["version", "ver", "v", "attempt", "try"].iter().find_map(|mark| word.strip_prefix(mark));
    let number = match &*word {
        "fixed" | "수정" => Some(u64::MAX - 1),
        "final" | "최종" => Some(u64::MAX),
        _ => counted.or(word.strip_suffix('차')).and_then(|digits| digits.parse().ok()),
    };
    match number {
        Some(number) => (format!("{before}{extension}"), number),
        None => (name.into(), copy_number(stem).map_or(0, |(_, number)| number)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(names: &[&str]) -> Vec<String> {
        let words = |Label { student, site, own_name }| match site {
            Site::Course { id } => format!("{student}|{id}|{own_name}"),
            Site::Google { copy } => format!("{student}|{copy}|{own_name}"),
        };
        labels(names).into_iter().map(|label| label.map(words).unwrap_or_default()).collect()
    }

    #[test]
    fn each_site_is_read_in_its_own_way() {
        assert_eq!(
            read(&[
                "김 민수_41_assignsubmission_file",
                "A B_42_assignsubmission_file_my_yut.py",
                "a.py"
            ]),
            ["김 민수|41|", "A B|42|my_yut.py", ""]
        );
        assert_eq!(
            read(&["kimminsu_LATE_71_9001_boj_17825_1.py", "lee_72_text.html"]),
            ["kimminsu|71|boj_17825_1.py", "lee|72|text.html"]
        );
        assert_eq!(
            read(&["LATE_anon_Ab3dE_9001_Main.java", "anon_12345_text.html"]),
            ["anon_Ab3dE|Ab3dE|Main.java", "anon_12345|12345|text.html"]
        );
        assert_eq!(
            read(&["Main - Kim(1).java", "Main - J. Lee.java"]),
            ["Kim|1|Main.java", "J. Lee|0|Main.java"]
        );
        assert_eq!(read(&["Kim - yut.py", "Lee - yut.py"]), ["Kim|0|yut.py", "Lee|0|yut.py"]);
    }

    #[test]
    fn a_chance_likeness_is_no_label() {
        assert_eq!(read(&["boj_17825_20261_kim.py", "boj_17825_20262_lee.py"]), ["", ""]);
        assert_eq!(read(&["a - copy.py", "b.py", "c.py"]), ["", "", ""]);
    }

    #[test]
    fn only_a_word_of_its_own_tells_a_version() {
        for (name, without, number) in [
            ("kim_V10.py", "kim.py", 10),
            ("2차", "", 2),
            ("김_최종.c", "김.c", u64::MAX),
            ("김수정.c", "김수정.c", 0),
            ("student2.py", "student2.py", 0),
            ("Main (1).java", "Main (1).java", 1),
        ] {
            assert_eq!(version(name), (without.into(), number));
        }
    }
}
