//! Points and curves of a picture, with y pointing down.

use std::fmt;
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point(pub f64, pub f64);

impl Point {
    /// The direction that is `angle` to the left of straight up.
    pub fn towards(angle: f64) -> Self {
        Self(-angle.sin(), -angle.cos())
    }

    pub fn length(self) -> f64 {
        (self.0 * self.0 + self.1 * self.1).sqrt()
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(1e-9))
    }

    /// Turned by a right angle.
    pub fn across(self) -> Self {
        Self(-self.1, self.0)
    }

    /// To a tenth, so that no digit depends on the processor.
    pub fn rounded(self) -> Self {
        let round = |value: f64| (value * 10.0).round() / 10.0 + 0.0;
        Self(round(self.0), round(self.1))
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(x, y) = self.rounded();
        write!(f, "{x} {y}")
    }
}

/// A quadratic Bézier curve. It displays as an SVG path.
#[derive(Clone, Copy, Debug)]
pub struct Curve {
    pub from: Point,
    pub control: Point,
    pub to: Point,
}

impl Curve {
    pub fn at(self, part: f64) -> Point {
        let rest = 1.0 - part;
        self.from * (rest * rest) + self.control * (2.0 * rest * part) + self.to * (part * part)
    }

    /// Points along it, without its ends.
    pub fn samples(self) -> impl Iterator<Item = Point> {
        let count = ((self.to - self.from).length() / 16.0) as u32 + 2;
        (1..count).map(move |nth| self.at(f64::from(nth) / f64::from(count)))
    }

    /// Shorter by these lengths at its two ends.
    pub fn trimmed(self, start: f64, end: f64) -> Self {
        let from = self.from + (self.control - self.from).unit() * start;
        Self { from, to: self.to + (self.control - self.to).unit() * end, ..self }
    }

    /// Moved sideways.
    pub fn shifted(self, distance: f64) -> Self {
        let shift = (self.to - self.from).unit().across() * distance;
        Self { from: self.from + shift, control: self.control + shift, to: self.to + shift }
    }
}

impl fmt::Display for Curve {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "M{}Q{} {}", self.from, self.control, self.to)
    }
}
