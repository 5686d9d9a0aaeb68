//! The board as a picture that stands alone.

pub mod drawing;
pub mod layout;
mod notes;
pub mod point;
pub mod shapes;

use maud::{Markup, html};
use yut_game::{Board, Move, Play, Square, limits};

use crate::text::{excerpt, joined};
use crate::{Language, tr, words};
use drawing::Drawing;
use layout::RADIUS;
use point::Point;
use shapes::{INK, Kind, badge, frame, label, tile, trail};

/// The key needs this much.
const LEAST_WIDTH: f64 = 720.0;
const TITLE_HEIGHT: f64 = 40.0;
const KEY_ROW: f64 = 28.0;

/// The board, a play's routes and turn numbers, and a key.
pub fn svg(language: Language, board: &Board, play: Option<&Play>) -> String {
    let moves = play.map(Play::moves).unwrap_or_default();
    let title = match play {
        Some(play) => {
            let rolls = excerpt(&joined(moves.iter().map(|made| made.roll), " "), 40);
            tr!(language, "Rolls {rolls}: score {}", "주사위 눈 {rolls}: {}점", play.score())
        }
        None => words::game_name(language),
    };
    let drawing = Drawing::new(language, board);
    let (corner, size) = drawing.bounds(46.0);
    let (wide, key) = (size.0.max(LEAST_WIDTH), key(language, board, &drawing, moves));
    let corner = corner - Point((wide - size.0) / 2.0, TITLE_HEIGHT);
    let key_corner = corner + Point(32.0, TITLE_HEIGHT + size.1 + 10.0);
    let body = html! {
        (label(corner + Point(wide / 2.0, 32.0), "middle", 22.0, INK, &title))
        @for made in moves { (drawing.route(made)) }
        (drawing.board(&[]))
        @for square in board.squares() { (turn_numbers(&drawing, square, moves)) }
        @for (nth, (sign, text)) in key.iter().enumerate() {
            g transform={ "translate(" (key_corner + Point(0.0, KEY_ROW * nth as f64)) ")" } {
                (sign) (label(Point(56.0, 0.0), "start", 15.0, INK, text))
            }
        }
    };
    let tall = TITLE_HEIGHT + size.1 + 10.0 + KEY_ROW * key.len() as f64;
    frame(corner, Point(wide, tall), &title, body).into_string() + "\n"
}

/// The turns that end on a square, in rows beside it.
fn turn_numbers(drawing: &Drawing, square: Square, moves: &[Move]) -> Markup {
    let (centre, side) = (drawing.layout.centre(square), drawing.free_side(square));
    let stops: Vec<_> = moves.iter().filter(|made| made.to == square).collect();
    html! {
        @for (row, stops) in stops.chunks(stops.len().div_ceil(2).max(2)).enumerate() {
            @for (nth, made) in stops.iter().enumerate() {
                @let sideways = side.across() * (nth as f64 - (stops.len() - 1) as f64 / 2.0);
                @let at = centre + side * (RADIUS + 15.0) + (side * row as f64 + sideways) * 24.0;
                (badge(at, 12.0, made.piece, made.turn))
            }
        }
    }
}

/// What the shapes and lines mean.
fn key(
    language: Language,
    board: &Board,
    drawing: &Drawing,
    moves: &[Move],
) -> Vec<(Markup, String)> {
    let mut rows = Vec::new();
    if board.blue_squares().next().is_some() {
        let blue = tr!(
            language,
            "A move that begins on a blue square takes the shortcut (blue).",
            "파란색 칸: 여기서 출발하는 말은 지름길(파란색 화살표)을 탑니다."
        );
        let twins = tr!(
            language,
            "An outer and an inner square differ, even with the same number.",
            "바깥 칸과 안쪽 칸은 적힌 수가 같아도 서로 다른 칸입니다."
        );
        let sign = |x, kind| tile(Point(x, 0.0), 10.0, kind);
        rows.push((sign(20.0, Kind::Blue), blue));
        if drawing.layout.spots.values().any(|spot| spot.is_inner) {
            rows.push((html! { (sign(8.0, Kind::Outer)) (sign(32.0, Kind::Inner)) }, twins));
        }
    }
    for piece in 1..=limits::PIECES as u8 {
        let own = moves.iter().filter(|made| made.piece == piece);
        let turns: Vec<_> = own.map(|made| made.turn).collect();
        let list = excerpt(&joined(&turns, ", "), 38);
        let text = match turns.len() {
            0 => continue,
            1 => tr!(
                language,
                "Piece {piece} moves on turn {list}.",
                "{piece}번 말이 움직인 턴: {list}"
            ),
            _ => tr!(
                language,
                "Piece {piece} moves on turns {list}.",
                "{piece}번 말이 움직인 턴: {list}"
            ),
        };
        rows.push((trail(piece, "M0 0H42"), text));
    }
    rows
}
