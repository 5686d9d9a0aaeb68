//! Who blocks whom.

use super::arrows::shortcut_heads;
use super::draft::Draft;
use crate::Square;
use crate::board::SquareSet;
use crate::diagnose::Mistake::{self, *};
use crate::position::Position;

/// A copy of finish, which remembers as much of how its piece came as some mistake needs.
#[derive(Clone, Copy, PartialEq)]
struct Arrival {
    from: Option<Square>,
    route: Option<Square>,
    is_exact: bool,
}

/// For each square, where a piece from it finishes: overshooting, then exactly.
/// Empty if that is always finish itself.
pub type Finishes = Vec<[Square; 2]>;

pub fn edit(draft: &mut Draft) -> Finishes {
    let (finishes, arrivals) = add_finishes(draft);
    let passes: [fn(&mut Draft, Mistake); 3] = [unshare, collide, overlook];
    for pass in passes {
        draft.mistakes.iter().for_each(|&mistake| pass(draft, mistake));
    }
    for &(square, one) in &arrivals {
        let blocks = |other: Arrival| {
            let (exact, same_route) = (one.is_exact && other.is_exact, one.route == other.route);
            (draft.has(ExactFinishBlocks) && exact)
                || (draft.has(RouteFinishBlocks) && same_route)
                || (draft.has(RouteExactFinishBlocks) && exact && same_route)
        };
        let residents = arrivals.iter().filter(|(_, other)| blocks(*other));
        let residents = residents.map(|&(resident, _)| resident).collect();
        draft.block(SquareSet::of(square), residents);
        if let Some(from) = one.from {
            let blocked = draft.select(|at| draft.rules.blockers[at.index()].contains(from));
            draft.block(blocked, SquareSet::of(square));
        }
    }
    if draft.has(RollMaySkip) {
        add_idle_piece(draft);
    }
    finishes
}

fn add_finishes(draft: &mut Draft) -> (Finishes, Vec<(Square, Arrival)>) {
    let by_square = draft.has(FinishedStillBlocks);
    let by_route = draft.has(RouteFinishBlocks) || draft.has(RouteExactFinishBlocks);
    let by_exactness = draft.has(ExactFinishBlocks) || draft.has(RouteExactFinishBlocks);
    let (mut finishes, mut arrivals) = (Finishes::new(), Vec::<(Square, Arrival)>::new());
    if !(by_square || by_route || by_exactness) {
        return (finishes, arrivals);
    }
    finishes.resize(draft.routes.len(), [Square::FINISH; 2]);
    for from in draft.rules.board.scored() {
        if !draft.rules.path(from, draft.rules.die as u8).any(|at| at == Square::FINISH) {
            continue;
        }
        finishes[from.index()] = [false, by_exactness].map(|is_exact| {
            let route = by_route.then_some(draft.routes[from.index()]);
            let arrival = Arrival { from: by_square.then_some(from), route, is_exact };
            if let Some(&(square, _)) = arrivals.iter().find(|(_, known)| *known == arrival) {
                return square;
            }
            let square = draft.add_copy(Square::FINISH);
            arrivals.extend(square.map(|square| (square, arrival)));
            square.unwrap_or(Square::FINISH)
        });
    }
    (finishes, arrivals)
}

/// A roll is skipped by moving one more piece, on a square that leads only to itself.
fn add_idle_piece(draft: &mut Draft) {
    if let Some(square) = draft.add_copy(Square::START) {
        (draft.data(square).next, draft.data(square).blue) = (square, None);
        let pieces = draft.rules.start.len();
        draft.rules.start = Position::start(pieces + 1).moved(pieces, square);
    }
}

fn unshare(draft: &mut Draft, mistake: Mistake) {
    let every_route = |draft: &mut Draft, square: Square| {
        for copy in draft.copies(square).iter() {
            let others = draft.copies(square) - SquareSet::of(copy);
            draft.unblock(SquareSet::of(copy), others);
        }
    };
    let one_route = |draft: &mut Draft, square: Square, route: Square, both_ways: bool| {
        let others = draft.copies(square) - draft.on_route(route);
        let own = draft.copies(square) - others;
        draft.unblock(own, others);
        if both_ways {
            draft.unblock(others, own);
        }
    };
    let named = |draft: &mut Draft, names: &[&str]| {
        names.iter().for_each(|name| every_route(draft, draft.named(name)));
    };
    match mistake {
        // Lists that share no square of the centre have no 40 in common either.
        FortyNotShared if draft.has(CentreNotShared) => named(draft, &["outer-40"]),
        FortyNotShared => one_route(draft, draft.named("outer-40"), Square::START, true),
        CentreNotShared => named(draft, &["inner-25", "inner-30", "inner-35"]),
        CentreSharedFrom25 => named(draft, &["inner-30", "inner-35"]),
        SquareNotShared { square, route: None } => every_route(draft, square),
        SquareNotShared { square, route: Some(route) } => one_route(draft, square, route, true),
        ArrivalUnchecked { route, square } => one_route(draft, square, route, false),
        _ => {}
    }
}

fn collide(draft: &mut Draft, mistake: Mistake) {
    let finish = |draft: &Draft| draft.copies(Square::FINISH);
    let forty = |draft: &Draft| draft.copies(draft.named("outer-40"));
    let score = |draft: &Draft, square| Some(draft.rules.board.score(square));
    match mistake {
        FinishBlocks => draft.block(finish(draft), finish(draft)),
        FinishedBlocksForty => draft.block(forty(draft), finish(draft)),
        FortyBlocksFinish => draft.block(finish(draft), forty(draft)),
        StartBlocksFinish => draft.block(finish(draft), SquareSet::of(Square::START)),
        FalseCollision { square, other } => {
            draft.block(draft.copies(square), draft.copies(other));
            draft.block(draft.copies(other), draft.copies(square));
        }
        SameScoreCollides => collide_by(draft, score),
        TwoThirtiesCollide => collide_by(draft, |draft, at| score(draft, at).filter(|&n| n == 30)),
        SameIndexCollides => {
            let mut indices = vec![None; draft.routes.len()];
            for route in [Square::START].into_iter().chain(draft.board.blue_squares()) {
                let first = indices[route.index()].unwrap_or(0) + 1;
                let squares = draft.rules.board.steps(route).take(indices.len());
                for (index, square) in (first..).zip(squares) {
                    indices[square.index()].get_or_insert(index);
                }
            }
            draft.unblock(stops(draft), stops(draft));
            collide_by(draft, |_, square| indices[square.index()]);
        }
        _ => {}
    }
}

/// Squares with the same key block each other.
fn collide_by(draft: &mut Draft, key: impl Fn(&Draft, Square) -> Option<u32>) {
    let keyed = stops(draft).iter().filter_map(|square| Some((key(draft, square)?, square)));
    let mut keyed: Vec<_> = keyed.collect();
    keyed.sort_unstable();
    for alike in keyed.chunk_by(|(one, _), (other, _)| one == other) {
        let squares = alike.iter().map(|&(_, square)| square).collect();
        draft.block(squares, squares);
    }
}

fn overlook(draft: &mut Draft, mistake: Mistake) {
    let ring = |draft: &Draft| {
        let ring: SquareSet = draft.board.route(Square::START).collect();
        draft.select(|square| ring.contains(draft.original(square)))
    };
    let squares = match mistake {
        NoBlocking => stops(draft),
        SquareNotBlocking { square } => draft.copies(square),
        FortyFinishesScored => draft.copies(draft.named("outer-40")),
        BlueNotBlocking => shortcut_heads(draft),
        InnerNotBlocking => stops(draft) - ring(draft),
        RingNotBlocking => ring(draft),
        _ => return,
    };
    draft.unblock(squares, stops(draft));
}

/// Every square but start, finish and their copies.
fn stops(draft: &Draft) -> SquareSet {
    draft.select(|square| draft.original(square) > Square::FINISH)
}
