//! Edits to single compiled moves: where they end, what they score, and whether they are allowed.

use yut_game::Square;
use yut_game::internal::{Rules, SquareSet, Step};

use super::Draft;
use crate::Reach;

impl Reach {
    /// Given that the move finishes.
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

impl Draft<'_> {
    /// Edits every step of an unfinished piece, given its square and roll.
    pub fn edit_steps(&mut self, mut edit: impl FnMut(&Rules, Square, u8, &mut Step)) {
        for (roll, steps) in (1..).zip(self.moves.steps.chunks_mut(self.moves.squares)) {
            for ((from, step), &original) in (0..).map(Square).zip(steps).zip(&self.rules.originals)
            {
                if original != Square::FINISH {
                    edit(&self.rules, from, roll, step);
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
            if rules.originals[step.to.index()] == Square::FINISH
                && reach.includes(rules, from, roll)
            {
                edit(rules, from, roll, step);
            }
        });
    }

    /// Whether some move ends where the square that it leaves would block it. It then does, if
    /// the program tests before leaving.
    pub(super) fn settle_self_blocking(&mut self) -> bool {
        let (tests_first, mut meets_itself) = (self.tests_before_leaving, false);
        self.edit_steps(|rules, from, _, step| {
            if rules.blockers[step.to.index()].contains(from) {
                meets_itself = true;
                step.blockers |= if tests_first { SquareSet::of(from) } else { SquareSet::EMPTY };
            }
        });
        meets_itself
    }

    pub fn lead_jump(&mut self, square: Square, roll: u8, to: Square) {
        for from in self.copies(square).iter() {
            let entry = usize::from(roll - 1) * self.moves.squares + from.index();
            self.moves.steps[entry] = Step::between(&self.rules, from, to);
        }
    }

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
            if let Some(to) = rules.board.blue(from).filter(|_| heads.contains(from)) {
                *step = Step::between(rules, from, to);
            }
        });
    }

    pub fn stop_before_finish(&mut self) {
        self.edit_finishing(Reach::Any, |rules, from, roll, step| {
            if let Some(to) = rules.path(from, roll).take_while(|&at| at != Square::FINISH).last() {
                *step = Step::between(rules, from, to);
            }
        });
    }

    pub fn score_finish(&mut self, reach: Reach, score: u32) {
        self.finish_score.get_or_insert(score);
        self.edit_finishing(reach, |_, _, _, step| step.gain = score as i32);
    }

    pub fn score_passed_squares(&mut self) {
        self.edit_steps(|rules, from, roll, step| {
            let passed = rules.path(from, roll).map(|square| rules.board.score(square) as i32);
            let (sum, last) = passed.fold((0, 0), |(sum, _), score| (sum + score, score));
            step.gain += sum - last;
        });
        for (roll, gain) in (1..).zip(&mut self.moves.typical_gains) {
            *gain = *gain * roll * 3 / 4;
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
        let steps = self.moves.steps.clone();
        self.edit_steps(|rules, from, _, step| *step = instead(rules, from, step));
        self.moves.fallbacks = std::mem::replace(&mut self.moves.steps, steps);
    }

    pub fn let_finished_pieces_idle(&mut self) {
        let gain = self.finish_score.filter(|_| self.scores_finish_again).unwrap_or(0) as i32;
        for finish in self.copies(Square::FINISH).iter() {
            let steps = self.moves.steps[finish.index()..].iter_mut();
            steps.step_by(self.moves.squares).for_each(|step| *step = Step::staying(finish, gain));
        }
    }

    /// The mover's own square is always occupied, so it forbids the move.
    pub fn refuse(&mut self, reach: Reach) {
        let (squares, mut fallbacks) =
            (self.moves.squares, std::mem::take(&mut self.moves.fallbacks));
        self.edit_finishing(reach, |_, from, roll, step| {
            let fallback = fallbacks.get_mut(usize::from(roll - 1) * squares + from.index());
            fallback
                .into_iter()
                .chain([step])
                .for_each(|step| step.blockers |= SquareSet::of(from));
        });
        self.moves.fallbacks = fallbacks;
    }
}
