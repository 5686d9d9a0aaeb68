//! Programs that do not keep each piece in one place of their list.
//!
//! Where a sort puts a piece depends on the program's own numbers for the squares, which we do not
//! know. It seldom has a part in the rules, so a second copy does without it.

use yut_diagnose::survey::PIECES;

use super::dialect::Dialect;
use crate::outline::{Outline, Statement};
use crate::rewrite::Splice;

const SORTS: [&str; 3] = ["sort", "stable_sort", "qsort"];

/// What becomes of the list of pieces after a move. Only the first leaves the program its sorts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceOrder {
    AsWritten,
    Unsorted,
    MovedFirst,
    MovedLast,
}

impl PieceOrder {
    /// Where in the list each of these pieces is when its turn comes.
    pub fn seats(self, pieces: &[u8]) -> Vec<u8> {
        // Pieces that have not moved are alike, so the first of them is the next new one.
        let mut list: Vec<_> = (0..PIECES as u8).collect();
        let seat = |piece: &u8| {
            let seat = list.iter().take_while(|&other| other != piece).count();
            match self {
                Self::AsWritten | Self::Unsorted => {}
                Self::MovedFirst => list[..=seat].rotate_right(1),
                Self::MovedLast => list[seat..].rotate_left(1),
            }
            seat as u8
        };
        pieces.iter().map(seat).collect()
    }
}

/// What makes each sort leave its items as they are.
pub fn without_sorts(outline: &Outline) -> Vec<Splice> {
    let Dialect { never, unsorted, .. } = Dialect::of(outline.language);
    let calls = outline.root().whole().tokens().filter(|name| name.next().is(&["("]));
    let renamed = calls.filter_map(|name| {
        let (_, new) = unsorted.iter().find(|(old, _)| name.is(&[old]))?;
        Some(Splice::replacing(name, new))
    });
    let is_sort = |one: &Statement| {
        let last = one.head().parts().last().and_then(|last| last.inside("("));
        let is_named = last.is_some_and(|arguments| arguments.previous().previous().is(&SORTS));
        is_named && one.is_simple() && one.assignments().is_empty() && !one.is_jump()
    };
    let skipped = outline.statements().filter(is_sort);
    skipped.map(|one| Splice::prefixing(one.head(), never)).chain(renamed).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rewrite::spliced;
    use crate::source::SourceLanguage::*;

    #[test]
    fn a_piece_is_followed_through_the_list() {
        let pieces = [0, 1, 0, 2, 1];
        assert_eq!(PieceOrder::Unsorted.seats(&pieces), pieces);
        assert_eq!(PieceOrder::MovedFirst.seats(&pieces), [0, 1, 1, 2, 2]);
        assert_eq!(PieceOrder::MovedLast.seats(&pieces), [0, 0, 2, 0, 1]);
    }

    #[test]
    fn sorts_are_switched_off() {
        for (language, text, expected) in [
            (Python, "a.sort()\n", "0 and a.sort()\n"),
            (Python, "b = sorted(a)\n", "b = (lambda items, **_: list(items))(a)\n"),
            (
                C,
                "void f() { qsort(a, 4, 4, by); }",
                "void f() { if (1 > 0) {} else qsort(a, 4, 4, by); }",
            ),
            (JavaScript, "const b = [...a].sort(by);", "const b = [...a].valueOf(by);"),
        ] {
            let outline = Outline::new(language, text).unwrap();
            assert_eq!(spliced(text, &without_sorts(&outline)).unwrap(), expected);
        }
    }
}
