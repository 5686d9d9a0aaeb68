//! The board of BOJ 17825.

use super::{Board, SquareSpec};

const SQUARES: [SquareSpec; 32] = [
    // The ring.
    SquareSpec::new("start", 0, "outer-2"),
    SquareSpec::new("outer-2", 2, "outer-4"),
    SquareSpec::new("outer-4", 4, "outer-6"),
    SquareSpec::new("outer-6", 6, "outer-8"),
    SquareSpec::new("outer-8", 8, "outer-10"),
    SquareSpec::new("outer-10", 10, "outer-12").blue("inner-13"),
    SquareSpec::new("outer-12", 12, "outer-14"),
    SquareSpec::new("outer-14", 14, "outer-16"),
    SquareSpec::new("outer-16", 16, "outer-18"),
    SquareSpec::new("outer-18", 18, "outer-20"),
    SquareSpec::new("outer-20", 20, "outer-22").blue("inner-22"),
    SquareSpec::new("outer-22", 22, "outer-24"),
    SquareSpec::new("outer-24", 24, "outer-26"),
    SquareSpec::new("outer-26", 26, "outer-28"),
    SquareSpec::new("outer-28", 28, "outer-30"),
    SquareSpec::new("outer-30", 30, "outer-32").blue("inner-28"),
    SquareSpec::new("outer-32", 32, "outer-34"),
    SquareSpec::new("outer-34", 34, "outer-36"),
    SquareSpec::new("outer-36", 36, "outer-38"),
    SquareSpec::new("outer-38", 38, "outer-40"),
    SquareSpec::new("outer-40", 40, "finish"),
    // The shortcut from 10.
    SquareSpec::new("inner-13", 13, "inner-16"),
    SquareSpec::new("inner-16", 16, "inner-19"),
    SquareSpec::new("inner-19", 19, "inner-25"),
    // The shortcut from 20.
    SquareSpec::new("inner-22", 22, "inner-24"),
    SquareSpec::new("inner-24", 24, "inner-25"),
    // The shortcut from 30.
    SquareSpec::new("inner-28", 28, "inner-27"),
    SquareSpec::new("inner-27", 27, "inner-26"),
    SquareSpec::new("inner-26", 26, "inner-25"),
    // The way out of the centre, shared by all three.
    SquareSpec::new("inner-25", 25, "inner-30"),
    SquareSpec::new("inner-30", 30, "inner-35"),
    SquareSpec::new("inner-35", 35, "outer-40"),
];

impl Board {
    /// The board of BOJ 17825: a ring with three shortcuts through its centre.
    pub fn standard() -> Self {
        Self::new(&SQUARES).expect("the standard board is valid")
    }
}
