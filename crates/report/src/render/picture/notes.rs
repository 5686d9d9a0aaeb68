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

const NOTE_SIZE: f64 = 25.0;
const NOTE_COLUMNS: usize = 32;
/// How much it matters to cover another note, a marked square, a marked arrow and any square.
const WEIGHTS: [f64; 4] = [1000.0, 30.0, 4.0, 1.0];
/// Of each step away from its square, as an area that it could cover instead.
const DISTANCE_COST: f64 = 25.0;

/// Something not to be covered: its middle, half its size, and its weight.
type Obstacle = (Point, Point, f64);

impl Drawing<'_> {
    /// They go over everything else, each where it covers least.
    pub fn notes(&self, marks: &[Mark], (corner, size): (Point, Point)) -> Markup {
        let mut notes: Vec<(Option<Square>, String)> = Vec::new();
        for (square, text) in marks.iter().filter_map(|mark| self.note(mark, marks)) {
            match notes.iter_mut().find(|(noted, _)| *noted == square) {
                Some((_, known)) if known.contains(&text) => {}
                Some((_, known)) if square.is_some() => *known += &format!(", {text}"),
                _ => notes.push((square, text)),
            }
        }
        let mut obstacles = self.obstacles(marks);
        let pill = |(square, text): (Option<Square>, String)| {
            let (text, centre) =
                (excerpt(&text, NOTE_COLUMNS), square.map(|square| self.layout.centre(square)));
            let half = extent(&text, NOTE_SIZE) + Point(10.0, 4.0);
            let (low, high) =
                (corner + half + Point(6.0, 6.0), corner + size - half - Point(6.0, 6.0));
            let places: Vec<_> = match centre {
                Some(centre) => (0..64)
                    .map(|nth| {
                        let (side, gap) = (
                            Point::towards(TAU * f64::from(nth) / 16.0),
                            10.0 + 25.0 * f64::from(nth / 16),
                        );
                        (beside(centre, side, half + Point(gap, gap)), gap * DISTANCE_COST)
                    })
                    .collect(),
                None => [low, Point(low.0, high.1), high, Point(high.0, low.1)]
                    .map(|at| (at, 0.0))
                    .into(),
            };
            let inside = places.into_iter().map(|(at, cost)| {
                (Point(at.0.max(low.0).min(high.0), at.1.max(low.1).min(high.1)), cost)
            });
            let (at, _) = inside
                .min_by_key(|&(at, cost)| (cost + covered(at, half, &obstacles)) as u64)
                .expect("there are places");
            obstacles.push((at, half + Point(3.0, 3.0), WEIGHTS[0]));
            let (Point(x, y), Point(wide, tall)) = ((at - half).rounded(), (half * 2.0).rounded());
            let line = html! { @if let Some(centre) = centre {
                path d={ "M" (centre + (at - centre).unit() * RADIUS) "L" (at) } stroke=(RIGHT) stroke-width="3" {}
            } };
            (
                line,
                html! { g.note {
                    rect x=(x) y=(y) width=(wide) height=(tall) rx="9" fill=(RIGHT) stroke=(PAPER) stroke-width="2" {}
                    (label(at, "middle", NOTE_SIZE, "#fff", &text))
                } },
            )
        };
        let (lines, pills): (Vec<_>, Vec<_>) = notes.into_iter().map(pill).unzip();
        html! { @for part in lines.iter().chain(&pills) { (part) } }
    }

    fn obstacles(&self, marks: &[Mark]) -> Vec<Obstacle> {
        let tile = |square, weight| (self.layout.centre(square), Point(RADIUS, RADIUS), weight);
        let mut obstacles: Vec<_> =
            self.board.squares().map(|square| tile(square, WEIGHTS[3])).collect();
        for mark in marks {
            match *mark {
                Mark::Rule(_) => {}
                Mark::Score { square, .. } | Mark::Square { square, .. } => {
                    obstacles.push(tile(square, WEIGHTS[1]))
                }
                Mark::Link { square, other, .. } => {
                    obstacles.extend([square, other].map(|end| tile(end, WEIGHTS[1])))
                }
                Mark::Arrow { from, arrow, believed } => {
                    let points = self
                        .ways(from, arrow, believed)
                        .into_iter()
                        .flatten()
                        .flat_map(Curve::samples);
                    obstacles.extend(
                        points
                            .map(|point| (point, Point(8.0, 8.0), WEIGHTS[2]))
                            .chain([tile(from, WEIGHTS[1])]),
                    );
                }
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

/// The weighted area.
fn covered(at: Point, half: Point, obstacles: &[Obstacle]) -> f64 {
    let overlap = |one: f64, reach: f64, other: f64, others: f64| {
        ((one + reach).min(other + others) - (one - reach).max(other - others)).max(0.0)
    };
    let area = |&(middle, size, weight): &Obstacle| {
        weight * overlap(at.0, half.0, middle.0, size.0) * overlap(at.1, half.1, middle.1, size.1)
    };
    obstacles.iter().map(area).sum()
}
