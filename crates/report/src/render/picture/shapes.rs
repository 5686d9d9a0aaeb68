//! The small things that pictures are made of. Each kind differs in form as well as colour.

use maud::{Markup, html};

use super::layout::RADIUS;
use super::point::{Curve, Point};
use crate::text::width;

pub const PAPER: &str = "#fbf8f1";
pub const INK: &str = "#26292e";
pub const RED: &str = "#d1453b";
pub const BLUE: &str = "#1f66d0";
/// What a program has wrong, and what is right in its place.
pub const WRONG: &str = "#b5009e";
pub const RIGHT: &str = "#0a7a3d";

/// Each piece has a colour and a pattern of dashes. All are dark enough for white text.
const PIECES: [(&str, &str); 8] = [
    ("#0e7490", "none"),
    ("#b45309", "7 3"),
    ("#6d3fd6", "2 3"),
    ("#5f6b0e", "9 3 2 3"),
    ("#be1e50", "4 4"),
    ("#0b7a55", "12 3"),
    ("#475569", "2 6"),
    ("#7f4530", "6 2 2 2 2 2"),
];

pub fn colour(piece: u8) -> &'static str {
    PIECES[usize::from(piece) - 1].0
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Outer,
    Inner,
    Blue,
    End,
}

pub fn tile(centre: Point, radius: f64, kind: Kind) -> Markup {
    let (fill, line, thickness, corner) = match kind {
        Kind::Outer => ("#fff", "#6b7078", 1.5, radius),
        Kind::Inner => ("#f6e7bd", "#6b7078", 1.5, (radius / 3.0).round()),
        Kind::Blue => ("#d3e4ff", BLUE, radius / 5.0, radius),
        Kind::End => (INK, INK, 1.5, radius),
    };
    let (Point(x, y), side) = ((centre - Point(radius, radius)).rounded(), 2.0 * radius);
    html! {
        rect x=(x) y=(y) width=(side) height=(side) rx=(corner) fill=(fill) stroke=(line) stroke-width=(thickness) {}
    }
}

/// Between two squares, given the way between their centres.
pub fn arrow(way: Curve, colour: &str, thickness: f64, dashes: &str) -> Markup {
    let (tip, size) = (way.trimmed(0.0, RADIUS + 3.0).to, 9.0 + thickness);
    let heading = (way.to - way.control).unit();
    let (base, wing) = (tip - heading * size, heading.across() * (3.0 + thickness));
    html! {
        path d=(Curve { to: base, ..way }) fill="none" stroke=(colour) stroke-width=(thickness) stroke-dasharray=(dashes) {}
        path d={ "M" (tip) "L" (base + wing) "L" (base - wing) "Z" } fill=(colour) {}
    }
}

/// The line of a piece's route.
pub fn trail(piece: u8, path: &str) -> Markup {
    let (colour, dashes) = PIECES[usize::from(piece) - 1];
    html! { path d=(path) fill="none" stroke=(colour) stroke-width="3.5" stroke-dasharray=(dashes) {} }
}

pub fn badge(at: Point, radius: f64, piece: u8, number: usize) -> Markup {
    let (Point(x, y), size) = (at.rounded(), radius * if number < 100 { 1.3 } else { 0.9 });
    html! {
        circle cx=(x) cy=(y) r=(radius) fill=(colour(piece)) stroke=(PAPER) stroke-width="1.5" {}
        (label(at, "middle", size, "#fff", &number.to_string()))
    }
}

pub fn label(at: Point, anchor: &str, size: f64, fill: &str, text: &str) -> Markup {
    let Point(x, y) = (at + Point(0.0, 0.35 * size)).rounded();
    html! { text x=(x) y=(y) text-anchor=(anchor) font-size=(size.round()) fill=(fill) { (text) } }
}

/// About half the width and height of a text.
pub fn extent(text: &str, size: f64) -> Point {
    Point(0.28 * size * width(text) as f64, 0.55 * size)
}

/// The middle of a text of this extent that stands just beside a square.
pub fn beside(centre: Point, side: Point, extent: Point) -> Point {
    centre + side * (RADIUS + 4.0) + Point(side.0 * extent.0, side.1 * extent.1)
}

/// It brings its own background, so it suits light and dark pages, and it has no
/// ids or style sheet, so that a page can hold several.
pub fn frame(corner: Point, size: Point, title: &str, body: Markup) -> Markup {
    let (Point(x, y), Point(wide, tall)) = (corner.rounded(), size.rounded());
    html! {
        svg xmlns="http://www.w3.org/2000/svg" viewBox={ (corner) " " (size) } width=(wide) height=(tall)
            role="img" aria-label=(title) font-weight="600"
            font-family="system-ui, 'Segoe UI', 'Malgun Gothic', 'Noto Sans CJK KR', sans-serif" {
            rect x=(x) y=(y) width=(wide) height=(tall) rx="16" fill=(PAPER) {}
            (body)
        }
    }
}
