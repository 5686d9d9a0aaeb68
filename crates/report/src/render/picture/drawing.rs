//! A board in SVG, as it is or as a program believes it to be.

use maud::{Markup, html};
use yut_game::{Board, Move, Square};

use super::layout::{Layout, RADIUS, Spot, is_named_by_score, targets};
use super::point::{Curve, Point};
use super::shapes::{
    BLUE, INK, Kind, PAPER, RED, RIGHT, WRONG, arrow, beside, extent, label, tile, trail,
};
use crate::text::{excerpt, width};
use crate::{Arrow, Language, Mark, words};

/// The longest name shown beside a square, in terminal columns.
const NAME_COLUMNS: usize = 12;
const NAME_SIZE: f64 = 18.0;
const MOST_LEGIBLE_SQUARES: usize = 40;

pub struct Drawing<'a> {
    pub(super) language: Language,
    pub(super) board: &'a Board,
    pub layout: Layout,
}

impl<'a> Drawing<'a> {
    pub fn new(language: Language, board: &'a Board) -> Self {
        Self { language, board, layout: Layout::new(board) }
    }

    /// The box around the squares and their names, with this much more room.
    pub fn bounds(&self, margin: f64) -> (Point, Point) {
        let names = self.board.squares().filter_map(|square| self.name(square));
        let longest = names.map(|name| 2.0 * extent(&name, NAME_SIZE).0).fold(0.0, f64::max);
        let (corner, size) = self.layout.bounds(RADIUS + margin + longest.min(NAME_SIZE));
        let sideways = Point((longest - NAME_SIZE - margin / 2.0).max(0.0), 0.0);
        (corner - sideways, size + sideways * 2.0)
    }

    /// A direction beside a square that its name leaves free.
    pub fn free_side(&self, square: Square) -> Point {
        self.layout.spots[&square].free_sides[usize::from(self.name(square).is_some())]
    }

    pub fn board(&self, marks: &[Mark]) -> Markup {
        let is_wrong = |square, kind| {
            marks.iter().any(|mark| matches!(*mark, Mark::Arrow { from, arrow, .. } if (from, arrow) == (square, kind)))
        };
        let kinds = [(Arrow::Red, RED, 2.0), (Arrow::Blue, BLUE, 5.0)];
        html! {
            @for from in self.board.squares() {
                @for (to, (kind, colour, thickness)) in targets(self.board, from).zip(kinds) {
                    @if !is_wrong(from, kind) { (arrow(self.layout.way(from, to), colour, thickness, "none")) }
                }
            }
            @for mark in marks { g.mark { (self.under(mark)) } }
            @for square in self.board.squares() { (self.square(square, marks)) }
        }
    }

    /// Whether it has names, or so many squares, that a small picture cannot be read.
    pub fn has_small_print(&self) -> bool {
        self.board.squares().count() > MOST_LEGIBLE_SQUARES
            || self.board.squares().any(|square| self.name(square).is_some())
    }

    /// Bent, so as not to hide behind a true arrow.
    fn detour(&self, from: Square, to: Square) -> Curve {
        self.layout.way_among(from, to, &[70.0, -70.0, 130.0, -130.0])
    }

    /// Those of the right arrow and of the believed one.
    pub(super) fn ways(
        &self,
        from: Square,
        arrow: Arrow,
        believed: Option<Square>,
    ) -> [Option<Curve>; 2] {
        let right = arrow.target(self.board, from).map(|to| self.layout.way(from, to));
        [right, believed.filter(|&to| to != from).map(|to| self.detour(from, to))]
    }

    /// Each piece has a lane of its own beside the arrows.
    pub fn route(&self, made: &Move) -> Markup {
        let side = if made.piece % 2 == 1 { 1.0 } else { -1.0 };
        let lane = side * (4.0 + 4.5 * f64::from(made.piece.div_ceil(2)));
        let steps = [&made.from].into_iter().chain(&made.path).zip(&made.path);
        let ways = steps.map(|(&from, &to)| self.layout.way(from, to).shifted(lane).to_string());
        trail(made.piece, &ways.collect::<String>())
    }

    fn name(&self, square: Square) -> Option<String> {
        let name = || excerpt(&words::square(self.language, self.board, square), NAME_COLUMNS);
        (!is_named_by_score(self.board, square)).then(name)
    }

    fn square(&self, square: Square, marks: &[Mark]) -> Markup {
        let Spot { centre, is_inner, free_sides } = self.layout.spots[&square];
        let name = words::square(self.language, self.board, square);
        let believed = marks.iter().find_map(|mark| match *mark {
            Mark::Score { square: marked, believed } if marked == square => Some(believed),
            _ => None,
        });
        let kind = match self.board.blue(square) {
            Some(_) => Kind::Blue,
            None if square <= Square::FINISH => Kind::End,
            None if is_inner => Kind::Inner,
            None => Kind::Outer,
        };
        let text = match believed {
            None if square <= Square::FINISH => name.clone(),
            _ => believed.unwrap_or(self.board.score(square)).to_string(),
        };
        let ink = if kind == Kind::End { "#fff" } else { believed.map_or(INK, |_| WRONG) };
        html! { g.square {
            title { (name) }
            (tile(centre, RADIUS, kind))
            (label(centre, "middle", (76.0 / width(&text) as f64).min(25.0), ink, &text))
            @if let Some(name) = self.name(square) {
                // The outline keeps it legible where an arrow passes.
                g stroke=(PAPER) stroke-width="5" paint-order="stroke" {
                    (label(beside(centre, free_sides[0], extent(&name, NAME_SIZE)), "middle", NAME_SIZE, INK, &name))
                }
            }
        } }
    }

    /// The part of a mark that lies under the squares.
    fn under(&self, mark: &Mark) -> Markup {
        let glow = |square| {
            let Point(x, y) = self.layout.centre(square).rounded();
            html! { circle cx=(x) cy=(y) r=(RADIUS + 13.0) fill=(WRONG) fill-opacity=".3" stroke=(WRONG) stroke-width="3" {} }
        };
        match *mark {
            Mark::Rule(_) => html! {},
            Mark::Score { square, .. } | Mark::Square { square, .. } => glow(square),
            Mark::Link { square, other, .. } => html! {
                path d=(self.detour(square, other)) fill="none" stroke=(WRONG) stroke-width="5" stroke-dasharray="4 7" {}
                (glow(square)) (glow(other))
            },
            Mark::Arrow { from, arrow: kind, believed } => html! {
                (glow(from))
                @let [right, wrong] = self.ways(from, kind, believed);
                @if let Some(way) = right { (arrow(way, RIGHT, 4.0, "7 5")) }
                @if let Some(way) = wrong { (arrow(way, WRONG, 6.0, "none")) }
            },
        }
    }
}
