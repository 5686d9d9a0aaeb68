//! Looks for what the answers that no mistake explains have in common.

use std::cmp::Reverse;

use yut_game::internal::{Position, SquareSet, Step};
use yut_game::{Game, Square};

use super::questioner::{Purpose, Record};
use crate::mistake::Believed;
use crate::truth::Truth;
use crate::{Answer, Clue, Feature, Mistake, Shortcoming};

/// Fewer answers than this show no pattern.
const FEWEST_ANSWERS: usize = 3;
/// A feature is told only if chance would single it out less often than this.
const CHANCE: f64 = 1e-3;
const MOST_FEATURES: usize = 2;
/// A search that stops early is imitated only if a game has at most this many orders of pieces.
const MOST_ORDERS: u64 = 1 << 21;

pub fn find(truth: &Truth, record: &Record, has_time: &dyn Fn() -> bool) -> Vec<Clue> {
    let Some(first) = record.wrong().next().filter(|_| record.wrong().count() >= FEWEST_ANSWERS)
    else {
        return Vec::new();
    };
    if let Some(shortcoming) = shortcoming(&truth.believing(&[]).game, first, &record.answers) {
        return vec![Clue::SameAs(shortcoming)];
    }
    let unblocked = truth.believing(&[Mistake::NoBlocking]);
    let answers =
        record.wrong().filter(|answer| answer.got > unblocked.prints(&answer.rolls).into()).count();
    let mut clues = Vec::from_iter((answers > 0).then_some(Clue::AboveEveryPlay { answers }));
    for too_high in [false, true] {
        clues.extend(shared(truth, record, too_high, has_time));
    }
    clues
}

/// The simpler method that gives every answer.
fn shortcoming(game: &Game, first: &Answer, answers: &[Answer]) -> Option<Shortcoming> {
    use Shortcoming::*;
    let best = |rolls: &[u8]| Some(i64::from(game.best_from(game.start(), rolls).ok()??.score));
    let always = |method: &dyn Fn(&[u8]) -> Option<i64>| {
        let gives = |answer: &Answer| method(&answer.rolls) == Some(answer.got);
        gives(first) && answers.iter().all(gives)
    };
    let offset = first.got.saturating_sub(first.expected.into());
    let orders = (game.pieces() as u64).checked_pow(game.turns() as u32);
    let searches = |choose: &Choose| {
        orders.is_some_and(|orders| orders <= MOST_ORDERS)
            && always(&|rolls| Some(search(game, game.start(), rolls, choose).unwrap_or(0)))
    };
    let stops_at = |finished: bool| {
        searches(&move |tried| {
            let stop = tried
                .iter()
                .position(|&(from, step)| step.is_none() && (from == Square::FINISH) == finished);
            tried.truncate(stop.unwrap_or(tried.len()));
        })
    };
    let mut methods = [Offset(offset), OneByte, StopsAtBlocked, StopsAtFinished]
        .into_iter()
        .chain((1..game.pieces()).map(Greedy))
        .chain((1..game.turns()).rev().map(AfterTurns));
    methods.find(|&method| match method {
        // Among equal moves a program may prefer the first piece's, or the last one's.
        Greedy(moves) => [false, true].into_iter().any(|prefers_last| {
            searches(&move |tried| {
                if prefers_last {
                    tried.reverse();
                }
                tried.sort_by_key(|&(_, step)| Reverse(step.map(|step| step.gain)));
                tried.truncate(moves);
            })
        }),
        Offset(offset) => always(&|rolls| best(rolls)?.checked_add(offset)),
        OneByte => always(&|rolls| Some(best(rolls)? % 256)),
        StopsAtBlocked => stops_at(false),
        StopsAtFinished => stops_at(true),
        AfterTurns(turns) => always(&|rolls| best(&rolls[..turns])),
    })
}

/// Leaves out some of a turn's squares to move from, which come with their steps if those are legal.
type Choose = dyn Fn(&mut Vec<(Square, Option<Step>)>);

/// The best score of a search that does not try every move.
fn search(game: &Game, position: Position, rolls: &[u8], choose: &Choose) -> Option<i64> {
    let Some((&roll, later)) = rolls.split_first() else { return Some(0) };
    let distinct =
        (0..position.len()).filter(|&piece| !position[..piece].contains(&position[piece]));
    let step = |from| (from, game.moves.allowed(from, roll, position.occupied()).copied());
    let mut tried = distinct.map(|piece| step(position[piece])).collect();
    choose(&mut tried);
    let total = |(from, step): (Square, Option<Step>)| {
        let piece = position.iter().position(|&square| square == from)?;
        Some(search(game, position.moved(piece, step?.to), later, choose)? + i64::from(step?.gain))
    };
    tried.into_iter().filter_map(total).max()
}

/// The features of all the inputs that failed in one direction, if few that passed have them.
fn shared(
    truth: &Truth,
    record: &Record,
    too_high: bool,
    has_time: &dyn Fn() -> bool,
) -> Vec<Clue> {
    // Variations resemble each other by design, so they count towards no significance.
    let (mut failing, mut passing) = (Vec::new(), Vec::new());
    for (answer, purpose) in record.answers.iter().zip(&record.purposes) {
        let input = (&answer.rolls[..], answer.expected, *purpose != Purpose::Variation);
        match answer.is_wrong() {
            true => {
                failing.extend(((answer.got > answer.expected.into()) == too_high).then_some(input))
            }
            false => passing.push(input),
        }
    }
    let independent = |inputs: &[(&[u8], u32, bool)]| inputs.iter().filter(|input| input.2).count();
    if independent(&failing) < FEWEST_ANSWERS {
        return Vec::new();
    }
    let weigh = |feature: Feature| {
        let other = deprived(truth, feature);
        let has =
            |&(rolls, best, _): &(&[u8], u32, bool)| other.best_reaching(rolls, best) != Some(best);
        let with: Vec<_> =
            failing.iter().all(has).then(|| passing.iter().copied().filter(has).collect())?;
        let (marked, all) = (independent(&with) as f64, independent(&passing) as f64);
        // The chance that inputs drawn like the passing ones would all have the feature.
        let odds =
            (1..=independent(&failing)).map(|nth| (marked + nth as f64) / (all + nth as f64));
        let (failing, passing, passing_with) = (failing.len(), passing.len(), with.len());
        let clue = Clue::Shared { feature, too_high, failing, passing, passing_with };
        Some((odds.product::<f64>(), clue))
            .filter(|&(chance, _)| chance < CHANCE && 2.0 * marked < all)
    };
    let mut found: Vec<_> =
        features(&truth.game).take_while(|_| has_time()).filter_map(weigh).collect();
    found.sort_by(|(one, _), (other, _)| one.total_cmp(other));
    found.into_iter().take(MOST_FEATURES).map(|(_, clue)| clue).collect()
}

fn features(game: &Game) -> impl Iterator<Item = Feature> {
    let (board, rolls) = (game.board(), 1..=game.die() as u8);
    let unfinished = [Square::START].into_iter().chain(board.scored());
    let moves =
        unfinished.flat_map(move |from| rolls.clone().map(move |roll| Feature::Moves(from, roll)));
    (board.scored().chain([Square::FINISH]).map(Feature::StopsOn))
        .chain(board.scored().map(Feature::Leaves))
        .chain((2..=game.pieces()).map(Feature::UsesPieces))
        .chain([None].into_iter().chain(board.scored().map(Some)).map(Feature::IsBlocked))
        .chain(moves)
}

/// A game whose answer is another exactly on the inputs that have the feature.
fn deprived(truth: &Truth, feature: Feature) -> Believed {
    if let Feature::IsBlocked(square) = feature {
        let mistake =
            square.map_or(Mistake::NoBlocking, |square| Mistake::SquareNotBlocking { square });
        return truth.believing(&[mistake]);
    }
    let mut believed = truth.believing(&[]);
    let Game { rules, moves } = &mut believed.game;
    if let Feature::UsesPieces(pieces) = feature {
        rules.start = Position::start(pieces - 1);
    }
    for (entry, step) in moves.steps.iter_mut().enumerate() {
        let (roll, from) = (entry / moves.squares + 1, Square((entry % moves.squares) as u8));
        let original = |square: Square| rules.originals[square.index()];
        if feature == Feature::StopsOn(original(step.to))
            || feature == Feature::Leaves(original(from))
            || feature == Feature::Moves(original(from), roll as u8)
        {
            step.blockers |= SquareSet::of(from);
        }
    }
    believed
}
