//! Phrases and marks that several mistakes share.

use yut_game::{Board, Square};

use super::{Arrow, Column, Mark, Mistake, Reach};
use crate::language::{Language, square_name};
use crate::tr;

#[derive(Clone, Copy)]
pub struct Phrases<'a> {
    pub language: Language,
    pub board: &'a Board,
}

#[rustfmt::skip]
impl Phrases<'_> {
    pub fn name(self, square: Square) -> String {
        square_name(self.language, self.board, square)
    }

    /// The name of the square to which an arrow really leads.
    pub fn target(self, arrow: Arrow, from: Square) -> String {
        self.name(arrow.target(self.board, from).unwrap_or(from))
    }

    /// The name of a route.
    pub fn list(self, route: Square) -> String {
        match route {
            Square::START => tr!(self.language, "the outer path", "바깥 길"),
            _ => tr!(self.language, "the shortcut from {}", "{} 칸에서 시작하는 지름길", self.name(route)),
        }
    }

    /// The name of one column of a route's list.
    pub fn part(self, route: Square, column: Column) -> String {
        let list = self.list(route);
        match column {
            Column::Both => tr!(self.language, "its list for {list}", "{list}의 목록"),
            Column::Ids => tr!(self.language, "its square ids for {list}", "{list}의 칸 번호 목록"),
            Column::Scores | Column::ScoresFromEnd => tr!(self.language, "its scores for {list}", "{list}의 점수 목록"),
        }
    }

    pub fn finishing(self, reach: Reach) -> String {
        match reach {
            Reach::Any => tr!(self.language, "a move to finish", "도착 칸으로 가는 이동"),
            Reach::Exact => tr!(self.language, "an exact landing on finish", "도착 칸에 딱 맞게 멈추는 이동"),
            Reach::Overshoot => tr!(self.language, "a move past finish", "도착 칸을 넘어가는 이동"),
            Reach::FromLast if self.board.is_standard() => tr!(self.language, "a move from 40", "40에서 출발하는 이동"),
            Reach::FromLast => tr!(self.language, "a move from the square before finish", "도착 직전 칸에서 출발하는 이동"),
        }
    }

    /// Runs show where a step leads. Whether a table or a loop is to blame, they do not.
    pub fn step(self, from: Square, is_blue: bool) -> String {
        if is_blue {
            tr!(self.language, "onto the shortcut from {}", "{} 칸에서 지름길로 들어설 때", self.name(from))
        } else {
            tr!(self.language, "from {}", "{} 칸에서 한 칸 갈 때", self.name(from))
        }
    }

    pub fn advice_for(self, other: Mistake) -> String {
        other.advice(self.language, self.board)
    }

    pub fn occupancy_test(self, advice: String) -> String {
        tr!(self.language, "Find the test for an occupied square. {advice}", "칸에 말이 있는지 검사하는 부분을 보세요. {advice}")
    }

    pub fn finish_test(self, advice: String) -> String {
        tr!(self.language, "Find the test for finishing. {advice}", "도착을 판정하는 부분을 보세요. {advice}")
    }

    pub fn move_loop(self, advice: String) -> String {
        tr!(self.language, "Find the loop that moves a piece. {advice}", "말을 옮기는 반복문을 보세요. {advice}")
    }

    pub fn one_square(self) -> String {
        tr!(self.language, "one square", "하나뿐인 칸")
    }

    pub fn one_piece(self) -> String {
        tr!(self.language, "holds one piece", "말은 하나만")
    }

    pub fn on(self, square: Square, note: String) -> Vec<Mark> {
        vec![Mark::Square { square, note }]
    }

    pub fn everywhere(self, note: String) -> Vec<Mark> {
        vec![Mark::Rule(note)]
    }

    pub fn on_each(self, squares: impl Iterator<Item = Square>, note: String) -> Vec<Mark> {
        squares.map(|square| Mark::Square { square, note: note.clone() }).collect()
    }

    pub fn link(self, square: Square, other: Square) -> Mark {
        Mark::Link { square, other, note: tr!(self.language, "different squares", "서로 다른 칸") }
    }

    /// The squares with these names, as far as the board has them.
    pub fn named(self, names: &[&str]) -> impl Iterator<Item = Square> {
        names.iter().filter_map(move |name| self.board.square(name))
    }

    /// The squares just before finish.
    pub fn last_squares(self) -> impl Iterator<Item = Square> {
        self.board.scored().filter(move |&square| self.board.next(square) == Square::FINISH)
    }
}
