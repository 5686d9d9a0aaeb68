//! Copies of finish, for mistakes under which it matters how a piece finished.

use yut_game::Square;
use yut_game::internal::{SquareSet, Step};

use super::Draft;
use crate::Reach;

/// A false rule by which a finished piece keeps another from finishing.
#[derive(Clone, Copy)]
pub struct Clash {
    /// The rule holds only if both pieces land on finish exactly.
    pub if_exact: bool,
    /// The rule holds only if both pieces come by one route.
    pub by_route: bool,
}

impl Clash {
    fn holds_between(self, one: Arrival, other: Arrival) -> bool {
        let are_exact = one.is_exact && other.is_exact;
        let share_route = one.route == other.route;
        (are_exact || !self.if_exact) && (share_route || !self.by_route)
    }
}

/// How a piece finished. What no mistake needs to know is left as `None` or `false`, so that such
/// arrivals share one copy of finish.
#[derive(Clone, Copy, PartialEq)]
struct Arrival {
    from: Option<Square>,
    route: Option<Square>,
    is_exact: bool,
}

/// A copy of finish, and the way in which the pieces on it came there.
#[derive(Clone, Copy)]
struct FinishCopy {
    square: Square,
    arrival: Arrival,
}

/// The copies of finish on which the moves from one square end.
#[derive(Clone, Copy)]
struct Landings {
    overshoot: Square,
    exact: Square,
}

/// Both lists are empty if finish itself will do.
#[derive(Default)]
pub struct Finishes {
    copies: Vec<FinishCopy>,
    /// The index is the square that a piece finishes from.
    landings: Vec<Landings>,
}

impl Finishes {
    /// Adds a copy of finish for each way of finishing that the draft's mistakes tell apart.
    pub fn add_to(draft: &mut Draft) -> Self {
        let by_square = draft.finished_keep_their_square;
        let by_route = draft.finish_clashes.iter().any(|clash| clash.by_route);
        let by_exactness = draft.finish_clashes.iter().any(|clash| clash.if_exact);
        let mut finishes = Self::default();
        if !(by_square || by_route || by_exactness) {
            return finishes;
        }

        let on_finish = Landings { overshoot: Square::FINISH, exact: Square::FINISH };
        finishes.landings.resize(draft.routes.len(), on_finish);
        let highest_roll = draft.rules.die as u8;
        for from in draft.rules.board.scored() {
            let can_finish = draft.rules.path(from, highest_roll).any(|at| at == Square::FINISH);
            if !can_finish {
                continue;
            }
            let arrival = Arrival {
                from: by_square.then_some(from),
                route: by_route.then_some(draft.routes[from.index()]),
                is_exact: false,
            };
            let overshoot = finishes.copy_for(draft, arrival);
            let exact = finishes.copy_for(draft, Arrival { is_exact: by_exactness, ..arrival });
            finishes.landings[from.index()] = Landings { overshoot, exact };
        }
        finishes
    }

    /// Finds or adds the copy for this arrival. On a full board, finish itself has to do.
    fn copy_for(&mut self, draft: &mut Draft, arrival: Arrival) -> Square {
        if let Some(known) = self.copies.iter().find(|copy| copy.arrival == arrival) {
            return known.square;
        }
        let Some(square) = draft.add_copy(Square::FINISH) else { return Square::FINISH };
        self.copies.push(FinishCopy { square, arrival });
        square
    }

    /// Says whom a piece on each copy blocks.
    pub fn block(&self, draft: &mut Draft) {
        for copy in &self.copies {
            let this = SquareSet::of(copy.square);
            let clashing = self.clashing_with(copy.arrival, &draft.finish_clashes);
            draft.block(this, clashing);
            if let Some(from) = copy.arrival.from {
                // The piece goes on blocking whatever it blocked from the square that it left.
                let blocked = draft.select(|at| draft.rules.blockers[at.index()].contains(from));
                draft.block(blocked, this);
            }
        }
    }

    /// The copies on which a piece keeps another from arriving in this way.
    fn clashing_with(&self, arrival: Arrival, clashes: &[Clash]) -> SquareSet {
        let mut clashing = SquareSet::EMPTY;
        for other in &self.copies {
            if clashes.iter().any(|clash| clash.holds_between(arrival, other.arrival)) {
                clashing |= SquareSet::of(other.square);
            }
        }
        clashing
    }

    /// Leads each compiled move that finishes to its copy.
    pub fn redirect(&self, draft: &mut Draft) {
        if self.landings.is_empty() {
            return;
        }
        draft.edit_finishing(Reach::Any, |rules, from, roll, step| {
            let landings = self.landings[from.index()];
            let is_exact = Reach::Exact.includes(rules, from, roll);
            let to = if is_exact { landings.exact } else { landings.overshoot };
            *step = Step::between(rules, from, to);
        });
    }
}
