//! What a path says of its file: whose it is, and which version.

use std::collections::HashSet;

/// What a course site has put into the name of a file or a folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label<'a> {
    pub student: &'a str,
    /// It tells namesakes apart.
    pub id: &'a str,
    /// Later uploads have higher numbers.
    pub upload: u64,
    /// The name that the student gave the file.
    pub own_name: String,
}

type Reading = fn(&str) -> Option<Label<'_>>;

/// For each of the names that stand side by side in a download, its label. Names such as Canvas's
/// and Google's also arise by chance, so those count only if most are so and differ in the student.
pub fn labels<'a>(names: &[&'a str]) -> Vec<Option<Label<'a>>> {
    let readings: [Reading; 3] = [canvas, student_first, student_last];
    let students = |labels: &Vec<Option<Label<'a>>>| {
        let is_usual = 2 * labels.iter().flatten().count() > names.len();
        let all: HashSet<_> = labels.iter().flatten().map(|label| label.student).collect();
        if is_usual { all.len() } else { 0 }
    };
    let [by_canvas, first, last] = readings.map(|read| names.iter().copied().map(read).collect());
    let by_google = if students(&first) > students(&last) { first } else { last };
    let found = [by_canvas, by_google].into_iter().find(|labels| students(labels) > 1);
    let label =
        |(nth, name): (usize, &&'a str)| moodle(name).or_else(|| found.as_ref()?[nth].clone());
    names.iter().enumerate().map(label).collect()
}

/// `Full Name_ID_assignsubmission_PLUGIN`, as a folder or before `_FILE`.
fn moodle(name: &str) -> Option<Label<'_>> {
    let (prefix, rest) = name.split_once("_assignsubmission_")?;
    let (student, id) = prefix.rsplit_once('_').unwrap_or((prefix, ""));
    Some(Label {
        student,
        id,
        upload: 0,
        own_name: rest.split_once('_').map_or("", |(_, own)| own).into(),
    })
}

/// `name[_LATE]_USER_UPLOAD_FILE`, or for a typed answer `name[_LATE]_USER_text.html`.
fn canvas(name: &str) -> Option<Label<'_>> {
    name.match_indices('_').find_map(|(at, _)| {
        let (id, rest) =
            name[at + 1..].split_once('_').filter(|(id, _)| id.parse::<u64>().is_ok())?;
        let (upload, own_name) = match rest {
            "text.html" | "link.html" => ("0", rest),
            _ => rest.split_once('_').filter(|(upload, _)| upload.len() > 2)?,
        };
        let student = name[..at].trim_end_matches("_LATE").trim_end_matches("_late");
        Some(Label { student, id, upload: upload.parse().ok()?, own_name: own_name.into() })
    })
}

/// `Full Name - FILE`, as Google Classroom names a copy that it has made for a student.
fn student_first(name: &str) -> Option<Label<'_>> {
    let (student, own_name) = name.split_once(" - ")?;
    Some(Label { student, id: "", upload: 0, own_name: own_name.into() })
}

/// `STEM - Full Name.EXTENSION`, as Google names an upload. A second of that name ends in `(1)`.
fn student_last(name: &str) -> Option<Label<'_>> {
    let (stem, extension) = split_extension(name);
    let (own, student) = stem.rsplit_once(" - ")?;
    let (student, upload) = copy_number(student).unwrap_or((student, 0));
    Some(Label { student, id: "", upload, own_name: format!("{own}{extension}") })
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
        let words = |label: Label| {
            format!("{}|{}|{}|{}", label.student, label.id, label.upload, label.own_name)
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
            ["김 민수|41|0|", "A B|42|0|my_yut.py", ""]
        );
        assert_eq!(
            read(&["kimminsu_LATE_71_9001_boj_17825_1.py", "lee_72_text.html"]),
            ["kimminsu|71|9001|boj_17825_1.py", "lee|72|0|text.html"]
        );
        assert_eq!(
            read(&["Main - Kim(1).java", "Main - J. Lee.java"]),
            ["Kim||1|Main.java", "J. Lee||0|Main.java"]
        );
        assert_eq!(read(&["Kim - yut.py", "Lee - yut.py"]), ["Kim||0|yut.py", "Lee||0|yut.py"]);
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
