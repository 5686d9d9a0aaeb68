//! Splices that add, remove and replace the entries of a list.

use crate::outline::Code;
use crate::rewrite::Splice;

/// Removes an entry with one of its commas.
pub fn removing(list: &[Code], index: usize) -> Splice {
    let span = if index == 0 {
        list[0].span().start..list[1].span().start
    } else {
        list[index - 1].span().end..list[index].span().end
    };
    Splice { span, ..Splice::replacing(list[index], "") }
}

/// Puts a number before the entry at `index`, or after the last.
pub fn inserting(list: &[Code], index: usize, number: i64) -> Splice {
    if index == 0 {
        Splice::prefixing(list[0], format!("{number}, "))
    } else {
        Splice::suffixing(list[index - 1], format!(", {number}"))
    }
}

/// Puts numbers in the place of as many entries, from `index` on.
pub fn overwriting(list: &[Code], index: usize, numbers: &[i64]) -> Splice {
    let old = list[index].through(list[index + numbers.len() - 1]);
    let new: Vec<_> = numbers.iter().map(i64::to_string).collect();
    Splice::replacing(old, new.join(", "))
}
