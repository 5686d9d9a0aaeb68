//! The board. It is plain ASCII, since Korean terminals disagree on how wide
//! arrows and box lines are.

use std::collections::{BTreeMap, HashMap};

use yut_game::{Board, Move, Square};

use super::style::{BLUE, paint, table, wrap};
use crate::document::Align::{Left, Right};
use crate::render::picture::layout::{is_named_by_score, targets};
use crate::text::{excerpt, joined, width};
use crate::{Language, tr, words};

/// The middle column and the line of each square of the standard board.
#[rustfmt::skip]
const PLACES: [(&str, usize, usize); 33] = [
    ("finish", 35, 0),
    ("outer-4", 3, 2), ("outer-2", 14, 2), ("start", 25, 2),
    ("outer-40", 35, 2), ("outer-38", 51, 2), ("outer-36", 67, 2),
    ("outer-6", 3, 4), ("inner-35", 35, 4), ("outer-34", 67, 4),
    ("outer-8", 3, 6), ("inner-30", 35, 6), ("outer-32", 67, 6),
    ("outer-10", 3, 8), ("inner-13", 11, 8), ("inner-16", 19, 8), ("inner-19", 27, 8),
    ("inner-25", 35, 8),
    ("inner-26", 43, 8), ("inner-27", 51, 8), ("inner-28", 59, 8), ("outer-30", 67, 8),
    ("outer-12", 3, 10), ("inner-24", 35, 10), ("outer-28", 67, 10),
    ("outer-14", 3, 12), ("inner-22", 35, 12), ("outer-26", 67, 12),
    ("outer-16", 3, 14), ("outer-18", 19, 14), ("outer-20", 35, 14),
    ("outer-22", 51, 14), ("outer-24", 67, 14),
];

/// The ring if the board has that shape, and the list if the ring does not tell the names.
pub fn draw(language: Language, board: &Board) -> String {
    match ring(language, board, &[]) {
        Some(ring) if board.squares().all(|square| is_named_by_score(board, square)) => ring,
        Some(ring) => ring + "\n" + &list(language, board),
        None => list(language, board),
    }
}

/// The place of each square, if the arrows are those of the standard board.
fn places(board: &Board) -> Option<HashMap<Square, (&'static str, usize, usize)>> {
    let standard = Board::standard();
    let (mut twins, mut pending) = (HashMap::new(), vec![(Square::START, Square::START)]);
    while let Some((square, twin)) = pending.pop() {
        if targets(board, square).count() != targets(&standard, twin).count() {
            return None;
        }
        match twins.insert(square, twin) {
            None => pending.extend(targets(board, square).zip(targets(&standard, twin))),
            Some(known) if known == twin => {}
            Some(_) => return None,
        }
    }
    let place = |(square, twin)| {
        Some((square, *PLACES.iter().find(|(name, ..)| *name == standard.name(twin))?))
    };
    twins
        .into_iter()
        .map(place)
        .collect::<Option<HashMap<_, _>>>()
        .filter(|all| all.len() == PLACES.len())
}

/// A ring and a cross, marked with the turns of `moves`, for a board of the standard shape.
pub fn ring(language: Language, board: &Board, moves: &[Move]) -> Option<String> {
    let places = places(board)?;
    let label = |square| match board.score(square) {
        _ if square <= Square::FINISH => words::square(language, board, square),
        score if board.blue(square).is_some() => paint(BLUE, &format!("[{score}]")),
        score if places[&square].0.starts_with("inner") => format!("({score})"),
        score => score.to_string(),
    };
    // The columns that a label covers.
    let span = |square| {
        let (x, wide) = (places[&square].1, width(&label(square)));
        (x - (wide - 1) / 2, x + wide / 2 + 1)
    };
    let mut canvas = Canvas::default();
    for from in board.squares() {
        let (_, x, y) = places[&from];
        canvas.put(span(from).0, y, label(from));
        for (to, blue) in targets(board, from).zip([false, true]) {
            let (_, to_x, to_y) = places[&to];
            // Long scores leave no room for spaces around an arrow.
            let across = |left: Square, right: Square| {
                let gap = span(right).0 - span(left).1;
                let shaft = if blue { "=" } else { "-" }.repeat(gap.saturating_sub(3));
                (span(left).1 + usize::from(gap > 2), shaft)
            };
            let (x, y, arrow) = match to_y.cmp(&y).then(to_x.cmp(&x)).is_gt() {
                true if to_y != y => (x, y + 1, "v".into()),
                false if to_y != y => (x, y - 1, if blue { "^^" } else { "^" }.into()),
                true => (across(from, to).0, y, across(from, to).1 + ">"),
                false => (across(to, from).0, y, format!("<{}", across(to, from).1)),
            };
            canvas.put(x, y, if blue { paint(BLUE, &arrow) } else { arrow });
        }

        let turns = joined(moves.iter().filter(|made| made.to == from).map(|made| made.turn), ",");
        if !turns.is_empty() {
            let (x, y, room) = match (from, y) {
                (Square::FINISH, _) => (span(from).1 + 1, y, 30),
                (_, 8) if x < 67 => (x + 2, y + 1, if x == 27 || x == 59 { 6 } else { 7 }),
                (_, 2) => (x + 2, y - 1, 10),
                (_, 14) => (x, y + 1, 12),
                _ => (span(from).1 + 1, y, 9),
            };
            canvas.put(x, y, excerpt(&format!("#{turns}"), room));
        }
    }

    let mut key = tr!(
        language,
        "30 is an outer square and (30) an inner one. [10] is a blue square: a move that begins there takes the shortcut, => or ^^.",
        "30은 바깥 칸, (30)은 안쪽 칸입니다. [10]은 파란색 칸으로, 여기서 출발하는 말은 지름길(=>, ^^)을 탑니다."
    );
    if !moves.is_empty() {
        key +=
            &tr!(language, " #3 marks where turn 3 ends.", " #3은 3번째 턴에 말이 멈춘 칸입니다.");
    }
    Some(canvas.render() + "\n" + &wrap("", &key))
}

fn list(language: Language, board: &Board) -> String {
    let name = |square| words::square(language, board, square);
    let row = |square| {
        let blue = board.blue(square).map(|to| paint(BLUE, &format!("=> {}", name(to))));
        let red = format!("-> {}", name(board.next(square)));
        vec![name(square), board.score(square).to_string(), red, blue.unwrap_or_default()]
    };
    let columns = [
        (Left, tr!(language, "square", "칸")),
        (Right, tr!(language, "score", "점수")),
        (Left, tr!(language, "next (red)", "다음 칸(빨간색)")),
        (Left, tr!(language, "shortcut (blue)", "지름길(파란색)")),
    ];
    table(&columns, board.squares().filter(|&square| square != Square::FINISH).map(row))
}

/// Pieces of text by line and column.
#[derive(Default)]
struct Canvas(BTreeMap<(usize, usize), String>);

impl Canvas {
    fn put(&mut self, x: usize, y: usize, text: String) {
        self.0.insert((y, x), text);
    }

    fn render(self) -> String {
        let mut lines = Vec::new();
        for ((y, x), text) in self.0 {
            lines.resize(y + 1, String::new());
            let gap = x.saturating_sub(width(&lines[y]));
            lines[y] += &format!("{:gap$}{text}", "");
        }
        lines.join("\n") + "\n"
    }
}
