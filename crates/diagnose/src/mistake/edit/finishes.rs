//! Copies of finish, for mistakes under which it matters how a piece finished.

use yut_game::Square;
use yut_game::internal::{SquareSet, Step};

use super::Draft;
use crate::Reach;

/// Which finished pieces keep another from finishing.
#[derive(Clone, Copy)]
pub struct Clash {
    /// Only if both land on finish exactly.
    pub if_exact: bool,
    /// Only if both come by one route.
    pub by_route: bool,
}

/// As much of how a piece finished as the mistakes need.
#[derive(Clone, Copy, PartialEq)]
struct Arrival {
    from: Option<Square>,
    route: Option<Square>,
    is_exact: bool,
}

/// Both lists are empty if finish itself will do.
#[derive(Default)]
pub struct Finishes {
    copies: Vec<(Square, Arrival)>,
    /// For each square, where a piece from it finishes: overshooting, then exactly.
    by_origin: Vec<[Square; 2]>,
}

impl Finishes {
    pub fn add_to(draft: &mut Draft) -> Self {
        let by_square = draft.finished_keep_their_square;
        let by_route = draft.finish_clashes.iter().any(|clash| clash.by_route);
        let by_exactness = draft.finish_clashes.iter().any(|clash| clash.if_exact);
        let mut finishes = Self::default();
        if !(by_square || by_route || by_exactness) {
            return finishes;
        }
        finishes.by_origin.resize(draft.routes.len(), [Square::FINISH; 2]);
        for from in draft.rules.board.scored() {
            if draft.rules.path(from, draft.rules.die as u8).any(|at| at == Square::FINISH) {
                let route = by_route.then_some(draft.routes[from.index()]);
                let arrival =
                    |is_exact| Arrival { from: by_square.then_some(from), route, is_exact };
                finishes.by_origin[from.index()] =
                    [false, by_exactness].map(|is_exact| finishes.copy(draft, arrival(is_exact)));
            }
        }
        finishes
    }

    fn copy(&mut self, draft: &mut Draft, arrival: Arrival) -> Square {
        if let Some(&(square, _)) = self.copies.iter().find(|(_, known)| *known == arrival) {
            return square;
        }
        let square = draft.add_copy(Square::FINISH);
        self.copies.extend(square.map(|square| (square, arrival)));
        square.unwrap_or(Square::FINISH)
    }

    /// Says whom a piece on each copy blocks.
    pub fn block(&self, draft: &mut Draft) {
        for &(square, one) in &self.copies {
            let clashes = |other: Arrival| {
                draft.finish_clashes.iter().any(|clash| {
                    (!clash.if_exact || one.is_exact && other.is_exact)
                        && (!clash.by_route || one.route == other.route)
                })
            };
            let residents = self.copies.iter().filter(|(_, other)| clashes(*other));
            let residents = residents.map(|&(resident, _)| resident).collect();
            draft.block(SquareSet::of(square), residents);
            if let Some(from) = one.from {
                let blocked = draft.select(|at| draft.rules.blockers[at.index()].contains(from));
                draft.block(blocked, SquareSet::of(square));
            }
        }
    }

    /// Leads each compiled move that finishes to its copy.
    pub fn redirect(&self, draft: &mut Draft) {
        if !self.by_origin.is_empty() {
            draft.edit_finishing(Reach::Any, |rules, from, roll, step| {
                let is_exact = Reach::Exact.includes(rules, from, roll);
                *step =
                    Step::between(rules, from, self.by_origin[from.index()][usize::from(is_exact)]);
            });
        }
    }
}
