//! Programs that do not keep each piece in one place of their list.
//!
//! Where a sort puts a piece depends on the program's own numbers for the squares, which we do not
//! know. A sort seldom has a part in the rules, so a second instrumented copy does without it.

use yut_diagnose::survey::PIECES;

use super::dialect::Dialect;
use crate::outline::Outline;
use crate::rewrite::Splice;

/// What becomes of the list of pieces after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceOrder {
    /// Each piece keeps its place. Only with this order does the copy keep its sorts.
    AsWritten,
    /// Each piece keeps its place once the sorts are gone.
    Unsorted,
    /// The moved piece goes to the front of the list.
    MovedFirst,
    /// The moved piece goes to the end of the list.
    MovedLast,
}

impl PieceOrder {
    /// Where in the list each of these pieces is when its turn comes.
    pub fn indices(self, pieces: &[u8]) -> Vec<u8> {
        // Pieces that have not moved are alike, so the first of them is the next new one.
        let mut list: Vec<_> = (0..PIECES as u8).collect();
        let mut indices = Vec::new();
        for piece in pieces {
            let index = list.iter().take_while(|&other| other != piece).count();
            indices.push(index as u8);
            match self {
                Self::AsWritten | Self::Unsorted => {}
                Self::MovedFirst => list[..=index].rotate_right(1),
                Self::MovedLast => list[index..].rotate_left(1),
            }
        }
        indices
    }
}

/// The splices that make each sort leave its items as they are.
pub fn without_sorts(outline: &Outline) -> Vec<Splice> {
    let dialect = Dialect::of(outline.language);
    let mut splices = Vec::new();
    for statement in outline.statements() {
        if statement.only_sorts() {
            splices.push(Splice::prefixing(statement.head(), dialect.never));
        }
    }
    // A sort whose result is used cannot be skipped, so another function takes its place.
    for call in outline.root().whole().call_sites() {
        let name = call.name();
        if let Some(stand_in) = dialect.sort_stand_ins.iter().find(|one| one.sort == name.text()) {
            splices.push(Splice::replacing(name, stand_in.unsorted));
        }
    }
    splices
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rewrite::spliced;
    use crate::source::SourceLanguage::*;

    #[test]
    fn a_piece_is_followed_through_the_list() {
        let pieces = [0, 1, 0, 2, 1];
        assert_eq!(PieceOrder::AsWritten.indices(&pieces), pieces);
        assert_eq!(PieceOrder::Unsorted.indices(&pieces), pieces);
        assert_eq!(PieceOrder::MovedFirst.indices(&pieces), [0, 1, 1, 2, 2]);
        assert_eq!(PieceOrder::MovedLast.indices(&pieces), [0, 0, 2, 0, 1]);
    }

    #[test]
    fn sorts_are_switched_off() {
        for (language, text, expected) in [
            (C, "qsort(a, 4, 4, by);", "if (1 > 0) {} else qsort(a, 4, 4, by);"),
            (Cpp, "std::sort(a, a + 4);", "if (1 > 0) {} else std::sort(a, a + 4);"),
            (Java, "Arrays.sort(a);", "if (1 > 0) {} else Arrays.sort(a);"),
            (Java, "b = a.stream().sorted();", "b = a.stream().sequential();"),
            (Kotlin, "a.sort()", "if (1 > 0) {} else a.sort()"),
            (Kotlin, "f(a.sorted(), b.sortedArray())", "f(a.toList(), b.copyOf())"),
            (Rust, "a.sort(); b.sort_unstable();", "a.len(); b.len();"),
            (JavaScript, "const b = [...a].sort(by);", "const b = [...a].valueOf(by);"),
            (JavaScript, "return a.toSorted();", "return a.slice();"),
            (Python, "a.sort()\n", "0 and a.sort()\n"),
            (Python, "b = sorted(a)\n", "b = (lambda items, **_: list(items))(a)\n"),
        ] {
            let outline = Outline::new(language, text).unwrap();
            assert_eq!(spliced(text, &without_sorts(&outline)).unwrap(), expected);
        }
    }

    #[test]
    fn what_only_looks_like_a_sort_is_kept() {
        for (language, text) in [
            (C, "void sort(int *a) { swap(a); }"),
            (Cpp, "int n = sort(a); return sort(b);"),
            (Java, "print(sort(a));"),
            (Python, "sorted = True  # a.sort()\n"),
        ] {
            let outline = Outline::new(language, text).unwrap();
            assert_eq!(without_sorts(&outline), [], "{text}");
        }
    }
}
