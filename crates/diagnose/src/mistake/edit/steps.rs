//! Edits to single compiled moves: where they end, what they score, and whether they are allowed.

use yut_game::Square;
use yut_game::internal::{Rules, SquareSet, Step};

use super::Draft;
use crate::Reach;

impl Reach {
    /// Whether a move is of this kind, given that it finishes.
    pub(super) fn includes(self, rules: &Rules, from: Square, roll: u8) -> bool {
        let overshoots = || rules.path(from, roll).filter(|&at| at == Square::FINISH).count() > 1;
        match self {
            Self::Any => true,
            Self::Exact => !overshoots(),
            Self::Overshoot => overshoots(),
            Self::FromLast => rules.board.next(from) == Square::FINISH,
        }
    }
}

/// Where a move is among the steps, or the fallbacks, of a game with so many squares.
fn step_index(squares: usize, from: Square, roll: u8) -> usize {
    usize::from(roll - 1) * squares + from.index()
}

impl Draft<'_> {
    /// Edits every step of an unfinished piece, given its square and roll.
    pub fn edit_steps(&mut self, mut edit: impl FnMut(&Rules, Square, u8, &mut Step)) {
        let rows = self.moves.steps.chunks_mut(self.moves.squares);
        for (roll, row) in (1..).zip(rows) {
            for (index, (step, &original)) in row.iter_mut().zip(&self.rules.originals).enumerate()
            {
                if original != Square::FINISH {
                    edit(&self.rules, Square(index as u8), roll, step);
                }
            }
        }
    }

    /// Edits the steps that end on finish in that way.
    pub fn edit_finishing(
        &mut self,
        reach: Reach,
        mut edit: impl FnMut(&Rules, Square, u8, &mut Step),
    ) {
        self.edit_steps(|rules, from, roll, step| {
            let finishes = rules.originals[step.to.index()] == Square::FINISH;
            if finishes && reach.includes(rules, from, roll) {
                edit(rules, from, roll, step);
            }
        });
    }

    /// Says whether some move would be blocked by a piece on the square that it leaves. If the
    /// program tests before leaving, the mover is such a piece, so those moves become illegal.
    pub(super) fn settle_self_blocking(&mut self) -> bool {
        let tests_before_leaving = self.tests_before_leaving;
        let mut meets_itself = false;
        self.edit_steps(|rules, from, _, step| {
            if rules.blockers[step.to.index()].contains(from) {
                meets_itself = true;
                if tests_before_leaving {
                    step.blockers |= SquareSet::of(from);
                }
            }
        });
        meets_itself
    }

    pub fn lead_jump(&mut self, square: Square, roll: u8, to: Square) {
        for from in self.copies(square).iter() {
            let entry = step_index(self.moves.squares, from, roll);
            self.moves.steps[entry] = Step::between(&self.rules, from, to);
        }
    }

    /// Makes the highest roll stand for a roll of 0, on which a piece lands where it is.
    pub fn stay_on_highest_roll(&mut self) {
        self.edit_steps(|rules, from, roll, step| {
            if usize::from(roll) == rules.die {
                *step = Step::between(rules, from, from);
            }
        });
    }

    pub fn stop_after_blue_arrow(&mut self) {
        let heads = self.shortcut_heads();
        self.edit_steps(|rules, from, _, step| {
            if heads.contains(from)
                && let Some(to) = rules.board.blue(from)
            {
                *step = Step::between(rules, from, to);
            }
        });
    }

    pub fn stop_before_finish(&mut self) {
        self.edit_finishing(Reach::Any, |rules, from, roll, step| {
            let before_finish = rules.path(from, roll).take_while(|&at| at != Square::FINISH);
            if let Some(to) = before_finish.last() {
                *step = Step::between(rules, from, to);
            }
        });
    }

    pub fn score_finish(&mut self, reach: Reach, score: u32) {
        self.finish_score.get_or_insert(score);
        self.edit_finishing(reach, |_, _, _, step| step.gain = score as i32);
    }

    pub fn score_passed_squares(&mut self) {
        /// A move now scores a square for each step, but not all of them are ones that a good play
        /// would stop on. This estimate only steers the solver, and changes no answer.
        const PERCENT_OF_TYPICAL_GAIN: i32 = 75;

        self.edit_steps(|rules, from, roll, step| {
            // Each square is added on leaving it, since the gain has the last one already.
            let mut previous_score = 0;
            for square in rules.path(from, roll) {
                step.gain += previous_score;
                previous_score = rules.board.score(square) as i32;
            }
        });
        for (roll, gain) in (1..).zip(&mut self.moves.typical_gains) {
            *gain = *gain * roll * PERCENT_OF_TYPICAL_GAIN / 100;
        }
    }

    pub fn never_block_from(&mut self, squares: SquareSet) {
        self.edit_steps(|_, from, _, step| {
            if squares.contains(from) {
                step.blockers = SquareSet::EMPTY;
            }
        });
    }

    pub fn block_in_passing(&mut self) {
        self.edit_steps(|rules, from, roll, step| {
            for passed in rules.path(from, roll) {
                step.blockers |= rules.blockers[passed.index()] - SquareSet::of(from);
            }
        });
    }

    /// Gives every step a fallback.
    pub fn when_blocked(&mut self, instead: impl Fn(&Rules, Square, &Step) -> Step) {
        // The steps are edited into the fallbacks, and then put back as they were.
        let steps = self.moves.steps.clone();
        self.edit_steps(|rules, from, _, step| *step = instead(rules, from, step));
        self.moves.fallbacks = std::mem::replace(&mut self.moves.steps, steps);
    }

    /// Lets a finished piece take any roll, and stay where it is.
    pub fn let_finished_pieces_idle(&mut self) {
        let gain = match self.finish_score {
            Some(score) if self.scores_finish_again => score as i32,
            _ => 0,
        };
        for finish in self.copies(Square::FINISH).iter() {
            for row in self.moves.steps.chunks_mut(self.moves.squares) {
                row[finish.index()] = Step::staying(finish, gain);
            }
        }
    }

    /// Forbids the moves that finish in that way, and their fallbacks. The mover's own square is
    /// always occupied, so it serves as the blocker.
    pub fn refuse(&mut self, reach: Reach) {
        let squares = self.moves.squares;
        let mut fallbacks = std::mem::take(&mut self.moves.fallbacks);
        self.edit_finishing(reach, |_, from, roll, step| {
            step.blockers |= SquareSet::of(from);
            if let Some(fallback) = fallbacks.get_mut(step_index(squares, from, roll)) {
                fallback.blockers |= SquareSet::of(from);
            }
        });
        self.moves.fallbacks = fallbacks;
    }
}
