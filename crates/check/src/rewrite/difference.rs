//! Tells edited texts apart without keeping them. A source may be a mebibyte of comments, and have
//! a thousand edits.

use std::ops::Range;

use super::{Splice, spliced};

/// What is left of an edited text without the beginning and the end that it shares with the
/// original. Two edits of one original have equal differences exactly if they give equal texts.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Difference {
    /// The bytes of the original that go.
    removed: Range<usize>,
    /// These are bytes, as the shared parts may end within a character.
    added: Vec<u8>,
}

impl Difference {
    /// `None` if the splices overlap, or change nothing.
    pub fn made_by(splices: &[Splice], original: &str) -> Option<Self> {
        let edited = spliced(original, splices)?;
        if edited == original {
            return None;
        }
        let old = original.as_bytes();
        let new = edited.as_bytes();
        // What lies outside the splices is known to be shared, and is not compared again.
        let untouched_start = splices.iter().map(|splice| splice.span.start).min()?;
        let untouched_end = old.len() - splices.iter().map(|splice| splice.span.end).max()?;

        let shorter = old.len().min(new.len());
        let mut start = untouched_start;
        while start < shorter && old[start] == new[start] {
            start += 1;
        }
        // The shared end may not overlap the shared beginning.
        let longest_end = shorter - start;
        let mut end = untouched_end.min(longest_end);
        while end < longest_end && old[old.len() - 1 - end] == new[new.len() - 1 - end] {
            end += 1;
        }
        Some(Self { removed: start..old.len() - end, added: new[start..new.len() - end].to_vec() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn splice(span: Range<usize>, text: &str) -> [Splice; 1] {
        [Splice { span, text: text.into(), line: 1 }]
    }

    #[test]
    fn it_holds_only_what_changes() {
        let comment = "# padding\n".repeat(1000);
        let text = format!("{comment}at < 32\n{comment}");
        let test = comment.len();
        let difference = Difference::made_by(&splice(test..test + 7, "at <= 32"), &text);
        assert_eq!(
            difference,
            Some(Difference { removed: test + 4..test + 4, added: b"=".into() })
        );
    }

    #[test]
    fn differences_are_equal_exactly_if_the_texts_are() {
        let original = "aabab";
        let mut edits = Vec::new();
        for start in 0..=original.len() {
            for end in start..=original.len() {
                edits.extend(["", "a", "b", "ab", "ba"].map(|text| splice(start..end, text)));
            }
        }
        for one in &edits {
            let text = spliced(original, one).unwrap();
            let difference = Difference::made_by(one, original);
            assert_eq!(difference.is_none(), text == original);
            for other in &edits {
                let is_same_text = spliced(original, other).unwrap() == text;
                assert_eq!(Difference::made_by(other, original) == difference, is_same_text);
            }
        }
    }
}
