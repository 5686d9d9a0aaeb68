//! Tells the pages and tables that a check of a class wrote from anyone's work.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use yut_report::check::ClassReport;
use yut_report::{Document, render};

const DOCTYPE: &str = "<!DOCTYPE html>";
/// The page of a single check lacks this, as a student may hand that in.
const MARK: &str = "<!-- yut wrote this for a class, and may replace it. -->";
/// This is more than the mark or a table's headings take.
const OPENING_BYTES: u64 = 512;

pub fn html(document: &Document) -> String {
    render::html(document).replacen(DOCTYPE, &format!("{DOCTYPE}{MARK}"), 1)
}

pub fn is_ours(path: &Path) -> bool {
    // A pipe must not be opened, as that would wait for its writer.
    if !path.is_file() {
        return false;
    }
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(OPENING_BYTES).read_to_end(&mut bytes));
    let opening = String::from_utf8_lossy(&bytes);
    let is_page = opening.strip_prefix(DOCTYPE).is_some_and(|rest| rest.starts_with(MARK));
    read.is_ok() && (is_page || ClassReport::is_csv(&opening))
}
