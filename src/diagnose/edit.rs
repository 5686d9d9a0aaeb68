//! Each mistake as an edit to the game's data.

use super::Mistake;
use crate::Square;
use crate::rules::Rules;

impl Rules {
    /// Makes the mistakes together.
    pub(super) fn make(&mut self, mistakes: &[Mistake]) {
        // Squares are copied first, so that the other edits reach every copy.
        let stage = |mistake: &Mistake| match mistake {
            Mistake::FortyNotShared
            | Mistake::CentreNotShared
            | Mistake::SquareNotShared { .. } => 0,
            _ if mistake.square().is_some() => 1,
            _ => 2,
        };
        let mut ordered = mistakes.to_vec();
        ordered.sort_by_key(|&mistake| (stage(&mistake), mistake));
        ordered.into_iter().for_each(|mistake| self.edit(mistake));
    }

    fn edit(&mut self, mistake: Mistake) {
        match mistake {
            Mistake::FinishedPieceMoves => self.finished_may_move = true,
            Mistake::FinishBlocks => self.collide(Square::FINISH, Square::FINISH),
            Mistake::ThreePieces => self.pieces = 3,
            Mistake::FivePieces => self.pieces = 5,
            Mistake::SameScoreCollides => self.collide_equal_scores(|_| true),
            Mistake::TwoThirtiesCollide => self.collide_equal_scores(|score| score == 30),
            Mistake::FortyNotShared => {
                self.copy_next(self.named("inner-35"));
            }
            Mistake::CentreNotShared => {
                let shared = [self.named("outer-40"), Square::FINISH];
                for mut square in [self.named("inner-24"), self.named("inner-26")] {
                    while !shared.contains(&self.board.next(square)) {
                        square = self.copy_next(square);
                    }
                }
            }
            Mistake::InnerThirtyIsBlue => {
                let (square, to) = (self.named("inner-30"), Some(self.named("inner-28")));
                self.edit(Mistake::WrongArrow { square, blue: true, to });
            }
            Mistake::BlueInPassing => {
                self.board.data.iter_mut().for_each(|it| it.next = it.blue.unwrap_or(it.next));
            }
            Mistake::FortyIsFinish => {
                let forties = self.copies(self.named("outer-40"));
                let before = self.board.data.iter_mut().filter(|it| forties.contains(&it.next));
                before.for_each(|square| square.next = Square::FINISH);
            }
            Mistake::NoBlocking => self.blockers[Square::FINISH.index() + 1..].fill(0),
            Mistake::WrongScore { square, score } => {
                self.copies(square).iter().for_each(|it| self.board.data[it.index()].score = score);
            }
            Mistake::WrongArrow { square, blue, to } => {
                for copy in self.copies(square) {
                    let data = &mut self.board.data[copy.index()];
                    match to {
                        Some(to) if !blue => data.next = to,
                        _ => data.blue = to,
                    }
                }
            }
            Mistake::WrongJump { square, roll, to } => {
                let jumps = self.copies(square).into_iter().map(|from| (from, roll, to));
                self.jumps.extend(jumps);
            }
            Mistake::SquareNotBlocking { square } => {
                self.copies(square).iter().for_each(|copy| self.blockers[copy.index()] = 0);
            }
            Mistake::FalseCollision { square, other } => self.collide(square, other),
            Mistake::SquareNotShared { square, route } => self.unshare(square, route),
        }
    }

    fn named(&self, name: &str) -> Square {
        self.board.square(name).expect("this rule is only misread on the standard board")
    }

    /// The square and its copies.
    fn copies(&self, original: Square) -> Vec<Square> {
        self.board.squares().filter(|square| self.originals[square.index()] == original).collect()
    }

    /// Leads the red arrow of `before` to a new copy of its target.
    fn copy_next(&mut self, before: Square) -> Square {
        let (source, copy) = (self.board.next(before).index(), Square(self.originals.len() as u8));
        self.board.data.push(self.board.data[source]);
        self.originals.push(self.originals[source]);
        self.blockers.push(copy.bit());
        self.board.data[before.index()].next = copy;
        copy
    }

    /// Gives each shortcut copies of its own, which block each other except on `square`.
    fn unshare(&mut self, square: Square, route: Option<Square>) {
        let mut loners = Vec::new();
        for (blue, last) in
            [("outer-10", "inner-19"), ("outer-20", "inner-24"), ("outer-30", "inner-26")]
        {
            let mut at = self.named(last);
            while self.board.next(at) != Square::FINISH {
                let rivals = self.blockers[self.board.next(at).index()];
                at = self.copy_next(at);
                let copies = self.copies(self.originals[at.index()]);
                copies
                    .into_iter()
                    .filter(|it| rivals & it.bit() != 0)
                    .for_each(|it| self.collide(it, at));
                if self.originals[at.index()] == square
                    && route.is_none_or(|it| it == self.named(blue))
                {
                    loners.push(at);
                }
            }
        }
        for loner in loners {
            self.blockers.iter_mut().for_each(|blockers| *blockers &= !loner.bit());
            self.blockers[loner.index()] = loner.bit();
        }
    }

    fn collide(&mut self, one: Square, other: Square) {
        self.blockers[one.index()] |= other.bit();
        self.blockers[other.index()] |= one.bit();
    }

    fn collide_equal_scores(&mut self, affected: impl Fn(u32) -> bool) {
        let scored = self.board.squares().filter(|&square| square > Square::FINISH);
        for one in scored.clone() {
            for other in scored.clone().filter(|&other| other > one) {
                let score = self.board.score(one);
                if score == self.board.score(other) && affected(score) {
                    self.collide(one, other);
                }
            }
        }
    }
}
