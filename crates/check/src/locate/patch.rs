//! A unified diff that `patch` and `git apply` apply to the file as it is saved.

use diffy::DiffOptions;
use serde::Serialize;

use crate::source::Source;

const CONTEXT: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Patch {
    #[serde(rename = "patch")]
    pub text: String,
    /// Whether the file is not UTF-8 where it changes, so that the patch fits only a UTF-8 copy.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub needs_utf8: bool,
}

impl Patch {
    /// From the source to `edited`, which has the source's line ends.
    pub(super) fn new(source: &Source, edited: &str) -> Self {
        // Decoding dropped the byte order mark, but to `patch` it is part of the first line.
        let mark = "\u{feff}";
        let mark = if source.bytes.starts_with(mark.as_bytes()) { mark } else { "" };
        let [old, new] = [&source.text, edited].map(|text| format!("{mark}{text}"));
        let saved = source.bytes.split_inclusive(|&byte| byte == b'\n');
        let is_as_saved: Vec<_> = old
            .split_inclusive('\n')
            .zip(saved)
            .map(|(old, saved)| old.as_bytes() == saved)
            .collect();

        // JSON cannot hold a CP949 comment, so the context stops short of one.
        let fits = |patch: &diffy::Patch<str>| {
            let mut lines = patch.hunks().iter().flat_map(|hunk| hunk.old_range().range());
            lines.all(|line| is_as_saved.get(line - 1) == Some(&true))
        };
        let with_context =
            |lines| DiffOptions::new().set_context_len(lines).create_patch(&old, &new);
        let fitting = (0..=CONTEXT).rev().map(with_context).find(fits);
        let needs_utf8 = fitting.is_none();
        let patch = fitting.unwrap_or_else(|| with_context(CONTEXT));
        let formatted =
            diffy::PatchFormatter::new().suppress_blank_empty(false).fmt_patch(&patch).to_string();
        let hunks = formatted.splitn(3, '\n').nth(2).unwrap_or_default();

        let [before, after] =
            ["a", "b"].map(|side| header_name(&format!("{side}/{}", source.path)));
        Self { text: format!("--- {before}\n+++ {after}\n{hunks}"), needs_utf8 }
    }
}

/// A name with spaces ends at a tab, and a stranger one is quoted as in C.
fn header_name(name: &str) -> String {
    if name.contains(|next: char| next.is_control() || "\"\\".contains(next)) || name.trim() != name
    {
        format!("\"{}\"", name.bytes().map(|byte| format!("\\{byte:03o}")).collect::<String>())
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
