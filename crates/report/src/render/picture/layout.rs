//! Where the squares and arrows of any board go.
//!
//! The route of red arrows makes a ring. Every other square hangs between its
//! neighbours as if on springs, which gives the standard board its cross and the
//! traditional one its diagonals. Squares that end up too close push each other apart.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use yut_game::{Board, Square};

use super::point::{Curve, Point};

/// Of a square.
pub const RADIUS: f64 = 24.0;
/// The least distance between the centres of two squares.
const SPACING: f64 = 74.0;
const RELAXING_ROUNDS: usize = 300;

#[derive(Clone, Copy)]
pub struct Spot {
    pub centre: Point,
    pub is_inner: bool,
    /// The two directions with the most room, best first.
    pub free_sides: [Point; 2],
}

pub struct Layout {
    pub spots: BTreeMap<Square, Spot>,
}

impl Layout {
    pub fn new(board: &Board) -> Self {
        let route = std::iter::successors(Some(Square::START), |&from| targets(board, from).next());
        let ring: Vec<_> = route.filter(|&square| square > Square::FINISH).collect();
        let inner =
            board.squares().filter(|square| *square > Square::FINISH && !ring.contains(square));
        let inner: Vec<_> = inner.collect();
        let area = (ring.len() + inner.len()) as f64;
        let radius =
            (ring.len() as f64 * SPACING / TAU).max(0.74 * SPACING * area.sqrt()).max(SPACING);
        let step = TAU / ring.len().max(1) as f64;

        let spot = |centre, is_inner| Spot { centre, is_inner, free_sides: Default::default() };
        let outside = |angle| spot(Point::towards(angle) * (radius + SPACING + 4.0), false);
        let mut spots = BTreeMap::from([
            (Square::START, outside(step.min(1.3))),
            (Square::FINISH, outside(0.0)),
        ]);
        for (nth, &square) in (1..).zip(&ring) {
            spots.insert(square, spot(Point::towards(step * f64::from(nth)) * radius, false));
        }
        spots.extend(inner.iter().map(|&square| (square, spot(Point::default(), true))));

        let mut layout = Self { spots };
        layout.relax(board, &inner, radius - SPACING / 2.0);
        layout.find_free_sides(board);
        layout
    }

    pub fn centre(&self, square: Square) -> Point {
        self.spots[&square].centre
    }

    /// The top left corner and the size of a box around the centres.
    pub fn bounds(&self, margin: f64) -> (Point, Point) {
        let extreme = |pick: fn(f64, f64) -> f64| {
            let centres = self.spots.values().map(|spot| spot.centre);
            centres.reduce(|one, other| Point(pick(one.0, other.0), pick(one.1, other.1)))
        };
        let corner = extreme(f64::min).unwrap_or_default() - Point(margin, margin);
        let size = extreme(f64::max).unwrap_or_default() + Point(margin, margin) - corner;
        (corner.rounded(), size.rounded())
    }

    /// From centre to centre: straight, or bent as little as keeps it clear of other squares.
    pub fn way(&self, from: Square, to: Square) -> Curve {
        self.way_among(from, to, &[0.0, 50.0, -50.0, 100.0, -100.0, 160.0, -160.0])
    }

    /// The first of these bends that is clear, or else the one that comes nearest to that.
    pub fn way_among(&self, from: Square, to: Square, bends: &[f64]) -> Curve {
        let (start, end) = (self.centre(from), self.centre(to));
        let side = (end - start).unit().across();
        let middle = (start + end) * 0.5;
        // Bending inwards keeps the curve within the picture.
        let inwards = if (middle + side).length() < middle.length() { side } else { side * -1.0 };
        let clearance = |curve: &Curve| {
            let others = self.spots.iter().filter(|(square, _)| ![from, to].contains(square));
            let distances = others
                .flat_map(|(_, spot)| curve.samples().map(|point| (point - spot.centre).length()));
            distances.fold(RADIUS + 10.0, f64::min) as u32
        };
        let curves = bends.iter().map(|&bend| Curve {
            from: start,
            control: middle + inwards * bend,
            to: end,
        });
        curves.rev().max_by_key(clearance).expect("there is a bend to try")
    }

    fn relax(&mut self, board: &Board, inner: &[Square], reach: f64) {
        let neighbours = |&square: &Square| -> Vec<_> {
            let before =
                board.squares().filter(|&from| targets(board, from).any(|to| to == square));
            before.chain(targets(board, square)).collect()
        };
        let neighbours: Vec<_> = inner.iter().map(neighbours).collect();
        // Springs alone, then both, then only the pushing.
        for (pull, push) in [(1.0, 0.0), (0.1, 0.5), (0.0, 0.5)] {
            for _ in 0..RELAXING_ROUNDS {
                for (nth, (&square, neighbours)) in inner.iter().zip(&neighbours).enumerate() {
                    let sum = neighbours
                        .iter()
                        .fold(Point::default(), |sum, &other| sum + self.centre(other));
                    let mut centre = self.centre(square);
                    centre = centre + (sum * (1.0 / neighbours.len() as f64) - centre) * pull;
                    for (_, spot) in self.spots.iter().filter(|&(&other, _)| other != square) {
                        let overlap = 0.95 * SPACING - (centre - spot.centre).length();
                        if overlap > 0.0 {
                            // The nudge parts squares that lie on one point or in one line.
                            let away = centre - spot.centre + Point::towards(nth as f64);
                            centre = centre + away.unit() * (overlap * push);
                        }
                    }
                    let centre = centre.unit() * centre.length().min(reach);
                    self.spots.entry(square).and_modify(|spot| spot.centre = centre);
                }
            }
        }
    }

    fn find_free_sides(&mut self, board: &Board) {
        let arrows =
            board.squares().flat_map(|from| targets(board, from).map(move |to| (from, to)));
        let mut obstacles: Vec<_> =
            arrows.flat_map(|(from, to)| self.way(from, to).samples()).collect();
        for spot in self.spots.values_mut() {
            // Where there is room on several sides, prefer the outside, and then above.
            let room = |side: &Point| {
                let probe = spot.centre + *side * (2.0 * RADIUS);
                let nearest =
                    obstacles.iter().map(|&point| (point - probe).length()).fold(45.0, f64::min);
                (nearest
                    + 0.1 * (probe.length() - spot.centre.length()) * f64::from(!spot.is_inner)
                    - side.1) as i32
            };
            let sides = (0..16).map(|nth| Point::towards(TAU * f64::from(nth) / 16.0));
            let best = sides.clone().max_by_key(room).unwrap_or_default();
            let second = sides.filter(|&side| (side - best).length() > 1.3).max_by_key(room);
            spot.free_sides = [best, second.unwrap_or_default()];
            // What stands there is in the way of the next square's.
            obstacles.push(spot.centre + best * (2.0 * RADIUS));
        }
    }
}

/// Where the red and then the blue arrow lead.
pub fn targets(board: &Board, from: Square) -> impl Iterator<Item = Square> + use<> {
    (from != Square::FINISH).then(|| board.next(from)).into_iter().chain(board.blue(from))
}

/// Whether a drawing tells the square's name without spelling it, as it does for `outer-10`.
pub fn is_named_by_score(board: &Board, square: Square) -> bool {
    let score = board.score(square).to_string();
    square <= Square::FINISH
        || matches!(board.name(square).split_once('-'), Some(("outer" | "inner", number)) if number == score)
}
