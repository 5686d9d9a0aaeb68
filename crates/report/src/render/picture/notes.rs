//! What is right, written beside each place that is marked.

use std::f64::consts::TAU;

use maud::{Markup, html};
use yut_game::Square;

use super::drawing::Drawing;
use super::layout::RADIUS;
use super::point::{Curve, Point};
use super::shapes::{PAPER, RIGHT, beside, extent, label};
use crate::text::excerpt;
use crate::{Arrow, Mark, tr, words};

const NOTE_SIZE: f64 = 22.0;
const NOTE_COLUMNS: usize = 32;
/// Some fonts are this much wider than most.
const WIDE_FONT: f64 = 1.12;
/// The room around a note's text, and that between the note and anything else.
const PADDING: Point = Point(8.0, 4.0);
const MARGIN: Point = Point(3.0, 3.0);
/// A piece's token, and the glow of a mark, reach this far from the middle of their square.
const PIECE_REACH: f64 = RADIUS + 17.0;
/// How much it matters to cover each unit of area of another note, a square, the room that a piece
/// needs around a square, and a marked arrow.
const NOTE_WEIGHT: f64 = 1000.0;
const SQUARE_WEIGHT: f64 = 100.0;
const PIECE_WEIGHT: f64 = 60.0;
const ARROW_WEIGHT: f64 = 4.0;
/// Each unit of distance from its square is as bad as covering this much.
const DISTANCE_COST: f64 = 25.0;
/// A note is tried in so many directions from its square, at so many distances.
const DIRECTIONS: u32 = 32;
const DISTANCES: u32 = 10;
const DISTANCE_STEP: f64 = 18.0;

/// A rectangle, by its middle and half its size.
#[derive(Clone, Copy, Debug)]
struct Area {
    middle: Point,
    half: Point,
}

impl Area {
    fn around(middle: Point, reach: f64) -> Self {
        Self { middle, half: Point(reach, reach) }
    }

    fn overlap(self, other: Self) -> f64 {
        let (low, high) = (self.middle - self.half, self.middle + self.half);
        let (other_low, other_high) = (other.middle - other.half, other.middle + other.half);
        let wide = high.0.min(other_high.0) - low.0.max(other_low.0);
        let tall = high.1.min(other_high.1) - low.1.max(other_low.1);
        wide.max(0.0) * tall.max(0.0)
    }
}

/// Something not to be covered, and its weight.
type Obstacle = (Area, f64);

struct Note {
    /// The middle of its square, unless it is of the whole board.
    about: Option<Point>,
    text: String,
    area: Area,
}

impl Drawing<'_> {
    /// They go over everything else. `stops` are the squares on which a piece ever stands.
    pub fn notes(&self, marks: &[Mark], stops: &[Square], bounds: (Point, Point)) -> Markup {
        let notes = self.placed(marks, stops, bounds);
        html! {
            @for Note { about, area, .. } in &notes {
                @if let Some(centre) = *about {
                    @let edge = centre + (area.middle - centre).unit() * RADIUS;
                    path d={ "M" (edge) "L" (area.middle) } stroke=(RIGHT) stroke-width="3" {}
                }
            }
            @for Note { text, area, .. } in &notes {
                @let Point(x, y) = (area.middle - area.half).rounded();
                @let Point(wide, tall) = (area.half * 2.0).rounded();
                g.note {
                    rect x=(x) y=(y) width=(wide) height=(tall) rx="9" fill=(RIGHT) stroke=(PAPER) stroke-width="2" {}
                    (label(area.middle, "middle", NOTE_SIZE, "#fff", text))
                }
            }
        }
    }

    /// Each note goes where it covers least.
    fn placed(&self, marks: &[Mark], stops: &[Square], bounds: (Point, Point)) -> Vec<Note> {
        let mut obstacles = self.obstacles(marks, stops);
        let mut notes = Vec::new();
        for (square, text) in self.texts(marks) {
            let text = excerpt(&text, NOTE_COLUMNS);
            let about = square.map(|square| self.layout.centre(square));
            let Point(wide, tall) = extent(&text, NOTE_SIZE);
            let half = Point(wide * WIDE_FONT, tall) + PADDING;
            let cost = |&(area, distance): &(Area, f64)| {
                let covered = obstacles.iter().map(|&(other, weight)| weight * area.overlap(other));
                (distance * DISTANCE_COST + covered.sum::<f64>()) as u64
            };
            let places = places(about, half, bounds);
            let (area, _) = places.into_iter().min_by_key(cost).expect("there are places");
            obstacles.push((Area { half: half + MARGIN, ..area }, NOTE_WEIGHT));
            notes.push(Note { about, text, area });
        }
        notes
    }

    /// The texts of one square make one note.
    fn texts(&self, marks: &[Mark]) -> Vec<(Option<Square>, String)> {
        let mut texts: Vec<(Option<Square>, String)> = Vec::new();
        for (square, text) in marks.iter().filter_map(|mark| self.note(mark, marks)) {
            match texts.iter_mut().find(|(noted, _)| *noted == square) {
                Some((_, known)) if known.contains(&text) => {}
                Some((_, known)) if square.is_some() => *known += &format!(", {text}"),
                _ => texts.push((square, text)),
            }
        }
        texts
    }

    fn obstacles(&self, marks: &[Mark], stops: &[Square]) -> Vec<Obstacle> {
        let mut obstacles = Vec::new();
        let mut surrounded = stops.to_vec();
        for mark in marks {
            match *mark {
                Mark::Rule(_) => {}
                Mark::Score { square, .. } | Mark::Square { square, .. } => surrounded.push(square),
                Mark::Link { square, other, .. } => surrounded.extend([square, other]),
                Mark::Arrow { from, arrow, believed } => {
                    surrounded.push(from);
                    let ways = self.ways(from, arrow, believed).into_iter().flatten();
                    for point in ways.flat_map(Curve::samples) {
                        obstacles.push((Area::around(point, 8.0), ARROW_WEIGHT));
                    }
                }
            }
        }
        for square in self.board.squares() {
            let centre = self.layout.centre(square);
            obstacles.push((Area::around(centre, RADIUS + MARGIN.0), SQUARE_WEIGHT));
            if surrounded.contains(&square) {
                obstacles.push((Area::around(centre, PIECE_REACH), PIECE_WEIGHT));
            }
        }
        obstacles
    }

    /// Without a square, it is of the whole board.
    fn note(&self, mark: &Mark, all: &[Mark]) -> Option<(Option<Square>, String)> {
        let (language, board) = (self.language, self.board);
        let is_linked = |end| {
            all.iter().any(|mark| matches!(*mark, Mark::Link { square, other, .. } if [square, other].contains(&end)))
        };
        let (square, text) = match mark {
            Mark::Rule(note) => return Some((None, note.clone())),
            // The link's note is for both its ends.
            &Mark::Score { square, .. } if is_linked(square) => return None,
            &Mark::Score { square, .. } => {
                (square, tr!(language, "should be {}", "정답은 {}", board.score(square)))
            }
            &Mark::Arrow { from, arrow, .. } => {
                let to = arrow.target(board, from).map(|to| words::square(language, board, to));
                let text = match (arrow, to) {
                    (Arrow::Jump(roll), Some(to)) => {
                        tr!(language, "roll {roll} → {to}", "눈 {roll} → {to}")
                    }
                    (_, Some(to)) => format!("→ {to}"),
                    (_, None) => tr!(language, "no shortcut here", "지름길 없음"),
                };
                (from, text)
            }
            Mark::Square { square, note } | Mark::Link { square, note, .. } => {
                (*square, note.clone())
            }
        };
        (!text.is_empty()).then_some((Some(square), text))
    }
}

/// Where a note could stand within the bounds, each place with its distance from the note's square.
fn places(about: Option<Point>, half: Point, (corner, size): (Point, Point)) -> Vec<(Area, f64)> {
    let low = corner + half + MARGIN * 2.0;
    let high = corner + size - half - MARGIN * 2.0;
    let inside = |Point(x, y)| Area {
        middle: Point(x.max(low.0).min(high.0), y.max(low.1).min(high.1)),
        half,
    };
    let Some(centre) = about else {
        let corners = [low, Point(low.0, high.1), high, Point(high.0, low.1)];
        return corners.map(|at| (inside(at), 0.0)).into();
    };
    let mut places = Vec::new();
    for step in 1..=DISTANCES {
        let gap = DISTANCE_STEP * f64::from(step);
        for direction in 0..DIRECTIONS {
            let side = Point::towards(TAU * f64::from(direction) / f64::from(DIRECTIONS));
            places.push((inside(beside(centre, side, half + Point(gap, gap))), gap));
        }
    }
    places
}

#[cfg(test)]
mod tests {
    use yut_diagnose::Mistake::*;
    use yut_game::Game;

    use super::*;
    use crate::Language;

    #[test]
    fn no_note_covers_a_square_or_a_piece() {
        let game = Game::standard();
        let board = game.board();
        let play = game.solve(&[5, 1, 2, 3, 4, 5, 5, 3, 2, 4]).unwrap();
        let stops: Vec<_> = play.moves().iter().map(|made| made.to).collect();
        for language in [Language::En, Language::Ko] {
            let drawing = Drawing::new(language, board);
            let marks_of = |mistake: yut_diagnose::Mistake| mistake.marks(language, &game, true);
            let mut sets = vec![[CentreNotShared, FortyNotShared].map(marks_of).concat()];
            sets.extend(board.scored().map(|square| marks_of(SquareNotBlocking { square })));
            for marks in sets {
                for note in drawing.placed(&marks, &stops, drawing.bounds(24.0)) {
                    for square in board.squares() {
                        let reach = if stops.contains(&square) { RADIUS + 9.0 } else { RADIUS };
                        let taken = Area::around(drawing.layout.centre(square), reach);
                        assert_eq!(note.area.overlap(taken), 0.0, "{} on {square:?}", note.text);
                    }
                }
            }
        }
    }
}
