//! Bugs of state and of pruning: every single play is scored as the model says, and yet the
//! whole search is wrong. So the program is allowed two plays, a decoy and then the real one.

use fastrand::Rng;
use yut_game::Square;

use super::flaw::{Fault, Flaw};
use super::model::{Belief, Model, State};
use super::scene::{Course, Decoy, PIECES, Printed, Scene, TURNS, renumbered};
use crate::Mistake;
use crate::truth::Truth;

/// Which decoys a steered copy can be given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decoys {
    None,
    /// It fills in a whole order before it plays any of it.
    Whole,
    Any,
}

/// The most positions that are looked through for decoys of one play.
const MOST_POSITIONS: usize = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Leak {
    /// The real play's total by itself, unless it is refused, and what is printed after the decoy.
    pub alone: Option<i32>,
    pub printed: i64,
    pub sign: Sign,
}

/// What all the pairs that go wrong have in common.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    /// The decoy is a piece that may not move, and the pieces after it are not tried.
    StopsTrying,
    /// After some turn, the decoy has the real play's total.
    SameTotal,
    /// After some turn, it has the same position with fewer points.
    SamePosition,
    /// After some turn, it is ahead. So are most decoys, which makes this the weakest sign.
    Behind,
    /// The real play needs this square, on which the decoy stopped.
    StaysOccupied(Square),
    /// The real play is blocked on this square, which the decoy left.
    StaysFree(Square),
    /// The decoy's points are added.
    KeepsPoints,
    Other,
}

impl Sign {
    pub fn is_pruning(self) -> bool {
        matches!(self, Self::StopsTrying | Self::SameTotal | Self::SamePosition | Self::Behind)
    }
}

/// Pairs for one input, with at most `each` decoys of a sort for a play.
pub fn pairs(
    truth: &Truth,
    model: &Model,
    rolls: &[u8],
    decoys: Decoys,
    each: usize,
    rng: &mut Rng,
) -> Vec<Scene> {
    let Ok(rolls) = <[u8; TURNS]>::try_from(rolls) else { return Vec::new() };
    let best = |model: &Model| {
        model.best(&rolls).and_then(|(_, pieces)| pieces.try_into().ok()).map(renumbered)
    };
    // A play that is better but for one square tells whether that square is forgotten.
    let unblocked = truth.game.board().scored().filter(|_| model.is_plain());
    let unblocked = unblocked
        .map(|square| model.with(truth, &[Belief::Known(Mistake::SquareNotBlocking { square })]));
    let mut plays: Vec<_> = best(model).into_iter().collect();
    for pieces in unblocked.filter_map(|other| best(&other)) {
        plays.extend((!plays.contains(&pieces) && plays.len() <= each / 2).then_some(pieces));
    }
    let with_decoys = |pieces| {
        let real = Scene { rolls, pieces, decoy: None };
        let found = decoys_for(model, &real, decoys, each, rng);
        found.into_iter().map(move |decoy| Scene { decoy: Some(decoy), ..real.clone() })
    };
    plays.into_iter().flat_map(with_decoys).collect()
}

fn decoys_for(
    model: &Model,
    real: &Scene,
    decoys: Decoys,
    each: usize,
    rng: &mut Rng,
) -> Vec<Decoy> {
    let decoy = |pieces: Vec<u8>| Decoy {
        accepted: model.states(&real.rolls, &pieces).len() - 1,
        pieces,
        joins: None,
    };
    let branches = (0..TURNS).flat_map(|turn| {
        (0..real.pieces[turn]).map(move |piece| [&real.pieces[..turn], &[piece]].concat())
    });
    let branches: Vec<_> = branches.collect();
    let mut extended = |turns: usize| {
        let mut pieces = rng.choice(&branches)?.clone();
        // Random moves are soon illegal, so every other decoy keeps to legal ones.
        let keeps_legal = rng.bool();
        for turn in pieces.len()..(pieces.len() + turns).min(TURNS) {
            let state =
                model.states(&real.rolls, &pieces).get(turn).copied().filter(|_| keeps_legal);
            let is_legal = |&piece: &u8| {
                state.is_some_and(|state| model.after(state, real.rolls[turn], piece).is_some())
            };
            let legal: Vec<_> = (0..usable(&pieces)).filter(is_legal).collect();
            pieces.push(rng.choice(legal).unwrap_or_else(|| rng.u8(..usable(&pieces))));
        }
        Some(decoy(pieces))
    };
    match decoys {
        Decoys::None => return Vec::new(),
        Decoys::Whole => return (0..4 * each).filter_map(|_| extended(TURNS)).collect(),
        Decoys::Any => {}
    }
    let mut found: Vec<_> = (0..each).filter_map(|nth| extended(1 + nth % 3)).collect();
    found.extend(branches.iter().cloned().map(decoy));

    // Pruning compares a play with earlier ones, on any branch.
    let (states, mut waiting) = (model.states(&real.rolls, &real.pieces), branches);
    let (mut alike, mut ahead) = ([Vec::new(), Vec::new()], vec![(0, Vec::new()); TURNS + 1]);
    for _ in 0..MOST_POSITIONS {
        let Some(pieces) = waiting.pop() else { break };
        let turn = pieces.len();
        let (Some(&state), Some(&own)) =
            (model.states(&real.rolls, &pieces).get(turn), states.get(turn))
        else {
            continue;
        };
        match (is_same_position(model, state, own), state.total - own.total) {
            (true, ..0) => alike[0].push(pieces.clone()),
            // To drop a play that meets an equal or better one is right.
            (true, _) => continue,
            (false, 0) => alike[1].push(pieces.clone()),
            (false, lead) if lead > ahead[turn].0 => ahead[turn] = (lead, pieces.clone()),
            _ => {}
        }
        waiting.extend(
            (0..usable(&pieces))
                .filter(|_| turn < TURNS)
                .map(|piece| [&pieces[..], &[piece]].concat()),
        );
    }
    for mut sort in alike {
        sort.sort_by_key(Vec::len);
        found.extend(sort.into_iter().take(each).map(decoy));
    }
    found.extend(ahead.into_iter().filter(|(lead, _)| *lead > 0).map(|(_, pieces)| decoy(pieces)));
    found
}

/// If the decoy meets the real play's position, the pair in which it makes the real moves from there.
///
/// A program that remembers positions rightly also loses a play whose decoy ends early, since
/// that end is what it remembers. With this pair it prints the real play's total.
pub fn joined(model: &Model, scene: &Scene) -> Option<Scene> {
    let decoy = scene.decoy.as_ref()?;
    let [real, tried] =
        [&scene.pieces[..], &decoy.pieces].map(|pieces| model.states(&scene.rolls, pieces));
    let turn = (1..real.len().min(tried.len())).find(|&turn| {
        scene.pieces[..turn] != decoy.pieces[..turn]
            && is_same_position(model, real[turn], tried[turn])
    })?;
    let by_square = |state: State| {
        let mut pieces: Vec<_> = (0..state.position.len()).collect();
        pieces.sort_by_key(|&piece| model.original(state.position[piece]));
        pieces
    };
    let (own, others) = (by_square(real[turn]), by_square(tried[turn]));
    let mut pieces = decoy.pieces[..turn].to_vec();
    for &piece in &scene.pieces[turn..] {
        pieces.push(others[own.iter().position(|&own| own == usize::from(piece))?] as u8);
    }
    let decoy = Decoy { pieces, accepted: TURNS, joins: Some(turn) };
    Some(Scene { decoy: Some(decoy), ..scene.clone() })
}

/// How many pieces the next move may choose from. Many programs try only the first of those on start.
fn usable(pieces: &[u8]) -> u8 {
    pieces.iter().map(|piece| piece + 2).max().unwrap_or(1).min(PIECES as u8)
}

fn is_same_position(model: &Model, one: State, other: State) -> bool {
    let squares = |state: State| {
        let mut squares: Vec<_> =
            state.position.iter().map(|&square| model.original(square)).collect();
        squares.sort_unstable();
        squares
    };
    squares(one) == squares(other)
}

/// A pair that a program played otherwise than its two plays foretell.
pub struct Odd<'a> {
    pub scene: &'a Scene,
    pub printed: i64,
    pub is_too_high: bool,
    decoy: &'a Decoy,
    /// The first turn on which the two differ.
    fork: usize,
    real: Vec<State>,
    tried: Vec<State>,
}

impl<'a> Odd<'a> {
    pub fn of(model: &Model, scene: &'a Scene, printed: Printed) -> Option<Self> {
        let (decoy, printed) = (scene.decoy.as_ref()?, printed?);
        let best = i64::from(model.best(&scene.rolls)?.0);
        let is_lost = model.play(scene) == Course::Total(best as i32) && printed < best;
        let fork =
            decoy.pieces.iter().zip(&scene.pieces).take_while(|(one, other)| one == other).count();
        let [real, tried] =
            [&scene.pieces[..], &decoy.pieces].map(|pieces| model.states(&scene.rolls, pieces));
        (is_lost || printed > best).then_some(Self {
            scene,
            printed,
            is_too_high: printed > best,
            decoy,
            fork,
            real,
            tried,
        })
    }

    /// Each sign that this pair bears out, with the turn on which it shows.
    fn signs(&self, model: &Model) -> Vec<(Sign, usize)> {
        let Self { scene, decoy, fork, ref real, ref tried, .. } = *self;
        let (end, last) = (tried.len() - 1, tried[tried.len() - 1]);
        let square = |states: &[State], turn: usize, pieces: &[u8]| {
            model.original(states[turn].position[usize::from(pieces[turn - 1])])
        };
        let mut signs = Vec::new();
        if self.is_too_high {
            let alone = real.get(TURNS).map(|state| i64::from(state.total));
            if alone.is_some_and(|alone| {
                self.printed - alone == i64::from(last.total - tried[fork.min(end)].total)
            }) {
                signs.push((Sign::KeepsPoints, fork));
            }
            if let Course::Refused { turn, .. } = model.play(scene) {
                let step = model.game.moves.for_roll(scene.rolls[turn])
                    [real[turn].position[usize::from(scene.pieces[turn])].index()];
                let left = (fork..end).map(|turn| {
                    model.original(tried[turn].position[usize::from(decoy.pieces[turn])])
                });
                signs.extend(
                    left.into_iter()
                        .find(|&left| left == model.original(step.to))
                        .map(|left| (Sign::StaysFree(left), turn)),
                );
            }
            return signs;
        }
        if end == fork && decoy.pieces.len() > fork {
            signs.push((Sign::StopsTrying, fork));
        }
        let stops: Vec<_> =
            (fork + 1..=end).map(|turn| square(tried, turn, &decoy.pieces)).collect();
        let whole = (1..=end)
            .map(|turn| square(tried, turn, &decoy.pieces))
            .filter(|_| decoy.pieces.len() == TURNS);
        let marked: Vec<_> =
            stops.into_iter().chain(whole).filter(|&stop| stop != Square::FINISH).collect();
        let needs = (1..=TURNS).rev().map(|turn| (square(real, turn, &scene.pieces), turn - 1));
        signs.extend(
            needs
                .into_iter()
                .find(|(square, _)| marked.contains(square))
                .map(|(square, turn)| (Sign::StaysOccupied(square), turn)),
        );
        for turn in fork + 1..=end {
            let sign = match (
                is_same_position(model, tried[turn], real[turn]),
                tried[turn].total - real[turn].total,
            ) {
                (true, ..0) => Sign::SamePosition,
                (false, 0) => Sign::SameTotal,
                (false, 1..) => Sign::Behind,
                _ => continue,
            };
            signs.push((sign, turn - 1));
        }
        signs
    }
}

/// The flaw that these pairs show, told by the one with the shortest decoy.
pub fn flaw(model: &Model, mut odd: Vec<Odd>, normal: &[&Scene], shows_how: bool) -> Option<Flaw> {
    use std::mem::discriminant;
    odd.sort_by_key(|odd| (odd.tried.len().saturating_sub(odd.fork), odd.decoy.pieces.len()));
    let (first, all): (_, Vec<_>) =
        (odd.first()?, odd.iter().map(|odd| odd.signs(model)).collect());
    let has = |signs: &[(Sign, usize)], sign: Sign| {
        signs.iter().any(|(other, _)| discriminant(other) == discriminant(&sign))
    };
    // Of the signs that they all have, the one that is rarest in pairs that went right says most.
    let elsewhere = |sign: Sign| {
        // Each of those is taken as if it had erred in the same direction.
        let wrong = Some(if first.is_too_high { i64::MAX / 2 } else { 0 });
        normal
            .iter()
            .filter_map(|scene| Odd::of(model, scene, wrong))
            .filter(|pair| has(&pair.signs(model), sign))
            .count()
    };
    let shared =
        all[0].iter().copied().filter(|&(sign, _)| all.iter().all(|signs| has(signs, sign)));
    // Most plays share some square with their decoy.
    let is_telling =
        |&(sign, _): &(Sign, usize)| sign.is_pruning() || 4 * elsewhere(sign) <= normal.len();
    let shared: Vec<_> = shared.filter(is_telling).filter(|_| shows_how).collect();
    let (sign, turn) = shared
        .into_iter()
        .rev()
        .min_by_key(|&(sign, _)| elsewhere(sign))
        .unwrap_or((Sign::Other, first.fork));

    let (scene, turn) = (first.scene.clone(), turn.min(first.real.len() - 1));
    let from = first.real[turn].position[usize::from(scene.pieces[turn])];
    let to = model.original(model.game.moves.for_roll(scene.rolls[turn])[from.index()].to);
    let fault =
        Fault::Leaks(Leak { alone: model.play(&scene).total(), printed: first.printed, sign });
    let spoilt = odd.iter().map(|odd| odd.scene.clone()).collect();
    let (mistake, also_at, plays, beliefs) = Default::default();
    Some(Flaw {
        scene,
        turn,
        from: model.original(from),
        to,
        fault,
        mistake,
        also_at,
        plays,
        spoilt,
        beliefs,
    })
}
