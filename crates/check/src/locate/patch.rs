//! A unified diff that `patch` and `git apply` apply to the file as it is saved.

use diffy::DiffOptions;
use serde::Serialize;

use crate::source::Source;

/// The unchanged lines around a change, as many as `diff -u` gives.
const CONTEXT: usize = 3;
const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Patch {
    #[serde(rename = "patch")]
    pub text: String,
    /// Whether the file is not UTF-8 where it changes, so that the patch fits only a UTF-8 copy.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub needs_utf8: bool,
}

impl Patch {
    /// The patch from the source to `edited`, which has the source's line ends.
    pub(super) fn new(source: &Source, edited: &str) -> Self {
        // Decoding dropped the byte order mark, but to `patch` it is part of the first line.
        let has_mark = source.bytes.starts_with(BYTE_ORDER_MARK.as_bytes());
        let mark = if has_mark { BYTE_ORDER_MARK } else { "" };
        let old = format!("{mark}{}", source.text);
        let new = format!("{mark}{edited}");

        // JSON cannot hold a CP949 comment, so the context shrinks until it stops short of one.
        let is_as_saved = lines_as_saved(&old, &source.bytes);
        for context in (0..=CONTEXT).rev() {
            let diff = diff(&old, &new, context);
            if quotes_only(&diff, &is_as_saved) {
                return Self { text: formatted(&diff, &source.path), needs_utf8: false };
            }
        }
        Self { text: formatted(&diff(&old, &new, CONTEXT), &source.path), needs_utf8: true }
    }
}

fn diff<'a>(old: &'a str, new: &'a str, context: usize) -> diffy::Patch<'a, str> {
    DiffOptions::new().set_context_len(context).create_patch(old, new)
}

/// For each line of `text`, whether the saved file has the same bytes there.
fn lines_as_saved(text: &str, saved: &[u8]) -> Vec<bool> {
    let lines = text.split_inclusive('\n');
    let saved_lines = saved.split_inclusive(|&byte| byte == b'\n');
    lines.zip(saved_lines).map(|(line, saved)| line.as_bytes() == saved).collect()
}

/// Whether every old line that the diff quotes is one that `is_allowed` marks.
fn quotes_only(diff: &diffy::Patch<str>, is_allowed: &[bool]) -> bool {
    let mut lines = diff.hunks().iter().flat_map(|hunk| hunk.old_range().range());
    lines.all(|line| is_allowed.get(line - 1) == Some(&true))
}

fn formatted(diff: &diffy::Patch<str>, path: &str) -> String {
    let text = diffy::PatchFormatter::new().suppress_blank_empty(false).fmt_patch(diff).to_string();
    // The first two lines are the library's own header, which does not name the file.
    let hunks = text.splitn(3, '\n').nth(2).unwrap_or_default();
    let before = header_name(&format!("a/{path}"));
    let after = header_name(&format!("b/{path}"));
    format!("--- {before}\n+++ {after}\n{hunks}")
}

/// A name with spaces ends at a tab, and a stranger one is quoted as in C.
fn header_name(name: &str) -> String {
    let needs_escape = |character: char| character.is_control() || matches!(character, '"' | '\\');
    if name.contains(needs_escape) || name.trim() != name {
        let escaped: String = name.bytes().map(|byte| format!("\\{byte:03o}")).collect();
        format!("\"{escaped}\"")
    } else if name.contains(' ') {
        format!("{name}\t")
    } else {
        name.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::SourceLanguage;

    fn patch(name: &str, text: &str, bytes: &[u8]) -> Patch {
        let source = Source::new(name, SourceLanguage::Python, text);
        Patch::new(&Source { bytes: bytes.into(), ..source }, &text.replace("old", "new"))
    }

    #[test]
    fn keeps_the_mark_the_line_ends_and_a_missing_last_one() {
        let found = patch("my a.py", "a\r\nold", b"\xef\xbb\xbfa\r\nold");
        let unended = "\n\\ No newline at end of file\n";
        let hunk = format!("@@ -1,2 +1,2 @@\n \u{feff}a\r\n-old{unended}+new{unended}");
        assert_eq!(found.text, format!("--- a/my a.py\t\n+++ b/my a.py\t\n{hunk}"));
    }

    #[test]
    fn context_stops_short_of_a_line_that_is_not_utf8() {
        let found = patch("a.py", "# 윷\na\nold\nb\nc\n", b"# \xc0\xb7\na\nold\nb\nc\n");
        assert!(found.text.ends_with("@@ -2,3 +2,3 @@\n a\n-old\n+new\n b\n"));
        assert!(!found.needs_utf8);
        assert!(patch("a.py", "old # 윷\n", b"old # \xc0\xb7\n").needs_utf8);
    }
}
