//! `--reports`: where each student's page goes.

use std::collections::HashSet;
use std::path::Path;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};
use yut_report::text::joined;

use super::marks;
use super::students::Student;
use crate::error::{IoError, Result};
use crate::files::{DRAWING, Destination, Outputs, parent, safe_name};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');

pub struct Page {
    pub destination: Destination,
    /// From the class's page.
    pub link: Option<String>,
}

/// The tutor has not chosen these names, so a page replaces only one that an earlier check wrote.
pub fn claim(
    outputs: &mut Outputs,
    folder: &Path,
    students: &[Student],
    class_page: Option<&Path>,
) -> Result<Vec<Page>> {
    let made = std::fs::create_dir_all(folder).and_then(|()| folder.canonicalize());
    let absolute = made.map_err(|error| IoError::Writing(folder.into(), error))?;
    let from = class_page.and_then(|page| parent(page).canonicalize().ok());
    let way = from.and_then(|from| pathdiff::diff_paths(&absolute, from));
    // Some systems take two names that differ in case for one.
    let mut taken = HashSet::new();
    let mut pages = Vec::new();
    for student in students {
        let stem = safe_name(&student.name);
        let mut names = (1..).map(|nth| {
            if nth == 1 { format!("{stem}.html") } else { format!("{stem} ({nth}).html") }
        });
        let is_free = |name: &String| {
            let path = folder.join(name);
            let is_spare = path.symlink_metadata().is_err() || marks::is_ours(&path);
            is_spare && !outputs.is_taken(&path) && taken.insert(name.to_lowercase())
        };
        let name = names.find(is_free).expect("there is no last number");
        let link = way.as_ref().map(|way| {
            joined(
                way.join(&name).iter().map(|part| percent_encode(part.as_encoded_bytes(), ESCAPED)),
                "/",
            )
        });
        pages.push(Page { destination: outputs.claim(&folder.join(name), DRAWING)?, link });
    }
    Ok(pages)
}
