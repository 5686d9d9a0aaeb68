//! The choice of a solver.

/// How to search for the best play. All methods find the same one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// The fastest for the work at hand.
    #[default]
    Auto,
    /// Plays out every order of pieces, of which there may be 2²⁸.
    Enumerate,
    /// Tries every legal move, depth first. The same limit as `Enumerate`.
    Backtrack,
    /// Backtracks, but skips what cannot beat the best play so far. Up to 2⁴⁰ orders.
    Bound,
    /// Keeps the best way to each position, turn by turn. For games of any length.
    Dp,
}
