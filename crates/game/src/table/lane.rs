//! The integers that scores are computed in. Half the bits are twice as fast, where they are enough.

/// The most lanes that one row has.
pub const LANES: usize = 128;

pub trait Lane: Copy + Ord + Default + Into<i32> + Send + Sync {
    /// No higher than any score. In a signed lane it stays negative whatever a play adds to it,
    /// so only those can tell that there is no play.
    const NO_PLAY: Self;
    fn from_score(score: i32) -> Self;
    /// For a score that may not fit.
    fn nearest(score: i32) -> Self;
    /// Wraps, because the padding of a row holds arbitrary values.
    fn plus(self, other: Self) -> Self;
}

macro_rules! lanes {
    ($($int:ty),*) => {$(
        impl Lane for $int {
            const NO_PLAY: Self = Self::MIN;
            fn from_score(score: i32) -> Self {
                score as Self
            }
            fn nearest(score: i32) -> Self {
                score.clamp(Self::MIN.into(), Self::MAX.into()) as Self
            }
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }
        }
    )*};
}
lanes!(u8, i16, i32);

/// Lane by lane.
#[inline(always)]
pub fn max<L: Lane, const N: usize>(mut one: [L; N], other: [L; N]) -> [L; N] {
    for lane in 0..N {
        one[lane] = one[lane].max(other[lane]);
    }
    one
}

#[inline(always)]
pub fn plus<L: Lane, const N: usize>(mut row: [L; N], gain: L) -> [L; N] {
    for lane in &mut row {
        *lane = lane.plus(gain);
    }
    row
}

/// The lowest and the highest lane.
#[inline(always)]
pub fn range<L: Lane>(row: &[L; LANES]) -> (L, L) {
    row.iter().fold((row[0], row[0]), |(low, high), &lane| (low.min(lane), high.max(lane)))
}
