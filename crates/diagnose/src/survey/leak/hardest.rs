//! Chooses the inputs that are hardest for a search that prunes, remembers or goes by a rule of thumb.
//!
//! A short cut fails where it loses every best play, so only inputs with a single one are taken.
//! That play has *traits*, each to some degree: how far it is behind after turn 6, say. A short cut
//! that fails at some degree also fails at a higher one. So one input after another is chosen that
//! takes the traits furthest into what is rare.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem::discriminant;

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use yut_game::{Game, Square};

use super::openings::Opening;
use super::rivals::{Contest, Threat};
use crate::Catalogue;
use crate::probe::hard_inputs;
use crate::probe::inputs::{Mix, Seed};
use crate::survey::model::Model;
use crate::survey::scene::TURNS;

/// So many uniform inputs are looked at, and as many skewed ones. A short cut that fails on one
/// input in 10,000 then fails on several of them.
const DRAWS: usize = 75_000;
const CHOSEN: usize = 1000;
/// Rarity is measured in so many steps for each halving, as the last point of a degree may halve little.
const FINENESS: u32 = 4;
/// Each sort of trait has this weight, which its variants share.
const WEIGHT_OF_A_SORT: u64 = 1 << 20;

/// The first number is a turn.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Trait {
    Has(Threat),
    IsPoor(usize),
    /// By how much the leader among all plays is ahead, and how many plays are.
    Trails(usize),
    IsOutranked(usize),
    /// How much more another move would have gained.
    Sacrifices(usize),
    /// Another move would have ended on this square.
    Declines(usize, Square),
    Leaves(usize, Square),
    /// This piece moves after that one.
    Follows(usize, u8, u8),
    /// So many pieces are still on start, and so many have finished.
    Fields(usize, usize, usize),
    /// So many pieces have gone further than the one that moves.
    MovesRank(usize, usize),
    /// For how many turns in a row this piece moves, and for how many it waits on the board.
    Runs(u8),
    Waits(u8),
    /// How many openings are tried before the best play.
    ComesLate,
}

impl Trait {
    fn sort(self) -> impl Eq + std::hash::Hash {
        let threat = if let Self::Has(threat) = self { Some(discriminant(&threat)) } else { None };
        let likeness = match self {
            Self::Has(Threat::Ties(how) | Threat::Resembles(how)) => Some(discriminant(&how)),
            _ => None,
        };
        // Bounds by the rolls are common, and each turn has its own variants of them.
        let turn = if let Self::Has(Threat::ScoresBefore(turn, ..)) = self { turn } else { 0 };
        (discriminant(&self), threat, likeness, turn)
    }
}

/// The traits of an input with their degrees, if it has a single best play.
fn traits(model: &Model, rolls: &[u8]) -> Option<Vec<(Trait, i32)>> {
    let contest = Contest::new(model, rolls)?;
    if contest.plays.best(2).len() > 1 {
        return None;
    }
    let mut traits = standing(&contest);
    for (threat, rival) in contest.rivals() {
        let degree = match threat {
            Threat::Scores(_)
            | Threat::ScoresBefore(..)
            | Threat::ScoresAt(..)
            | Threat::IsAhead(_) => rival.lead,
            // Of a rival that looks alike, a memory asks only whether it is behind.
            _ => rival.lead.signum(),
        };
        traits.push((Trait::Has(threat), degree));
    }
    for turn in 0..TURNS {
        traits.extend(choice(&contest, turn));
    }
    let pieces = contest.best[TURNS].pieces();
    for run in pieces.chunk_by(|one, other| one == other) {
        traits.push((Trait::Runs(run[0]), run.len() as i32));
    }
    for (turn, &piece) in pieces.iter().enumerate() {
        let waited = pieces[..turn].iter().rev().position(|&earlier| earlier == piece);
        traits.extend(waited.map(|turns| (Trait::Waits(piece), turns as i32)));
    }
    Some(traits)
}

/// How the best play stands among all others, turn by turn.
fn standing(contest: &Contest) -> Vec<(Trait, i32)> {
    let mut leads = [0; TURNS + 1];
    let mut ahead = [0; TURNS + 1];
    let mut earlier = 0;
    contest.plays.walk(&contest.best[0], &mut |opening| {
        let best = &contest.best[opening.turns];
        let lead = opening.total() - best.total();
        leads[opening.turns] = leads[opening.turns].max(lead);
        ahead[opening.turns] += i32::from(lead > 0);
        earlier += i32::from(opening.pieces() < best.pieces());
        true
    });
    let mut traits = vec![(Trait::ComesLate, earlier)];
    for turn in 1..TURNS {
        traits.push((Trait::IsPoor(turn), -contest.best[turn].total()));
        traits.push((Trait::Trails(turn), leads[turn]));
        traits.push((Trait::IsOutranked(turn), ahead[turn]));
    }
    traits
}

/// What the best play does on one turn, and what it leaves undone.
fn choice(contest: &Contest, turn: usize) -> Vec<(Trait, i32)> {
    let before = &contest.best[turn];
    let after = &contest.best[turn + 1];
    let piece = after.pieces()[turn];
    let previous = before.pieces().last().copied().unwrap_or(0);
    let on = |square| after.squares.iter().filter(|&&other| other == square).count();
    let further = before.steps.iter().filter(|&&steps| steps > before.steps[usize::from(piece)]);
    let mut traits = vec![
        (Trait::Leaves(turn, before.squares[usize::from(piece)]), 0),
        (Trait::Follows(turn, piece, previous), 0),
        (Trait::Fields(turn, on(Square::START), on(Square::FINISH)), 0),
        (Trait::MovesRank(turn, further.count()), 0),
    ];
    let is_other = |other: &Opening| other.pieces() != after.pieces();
    for other in contest.plays.next(before).filter(is_other) {
        traits.push((Trait::Declines(turn, other.last_stop()), 0));
        traits.push((Trait::Sacrifices(turn), other.total() - after.total()));
    }
    traits
}

/// For each input, the index of each of its traits, and what its degree of that trait is worth.
/// That is the logarithm of how rare the degree is, times the trait's weight.
fn worth(inputs: &[Vec<(Trait, i32)>]) -> Vec<FxHashMap<usize, u64>> {
    let mut degrees = FxHashMap::<Trait, (usize, Vec<i32>)>::default();
    for &(one, degree) in inputs.iter().flatten() {
        let index = degrees.len();
        degrees.entry(one).or_insert((index, Vec::new())).1.push(degree);
    }
    let mut variants = FxHashMap::<_, u64>::default();
    for (one, (_, degrees)) in &mut degrees {
        degrees.sort_unstable();
        *variants.entry(one.sort()).or_default() += 1;
    }
    let of_input = |traits: &Vec<(Trait, i32)>| {
        let mut worth = FxHashMap::default();
        for (one, degree) in traits {
            let (index, all) = &degrees[one];
            let as_high = all.len() - all.partition_point(|other| other < degree);
            let rarity = 1 + ((inputs.len() / as_high).max(1) as u128).pow(FINENESS).ilog2();
            let value = u64::from(rarity) * WEIGHT_OF_A_SORT / variants[&one.sort()];
            let known = worth.entry(*index).or_default();
            *known = value.max(*known);
        }
        worth
    };
    inputs.par_iter().map(of_input).collect()
}

/// The indices of the inputs, each the one that adds most to what those before it have reached.
fn greedy_order(worth: &[FxHashMap<usize, u64>]) -> Vec<usize> {
    let mut reached = FxHashMap::<usize, u64>::default();
    // What an input adds can only fall, so it is worked out again only when it is on top.
    let mut waiting: BinaryHeap<_> = (0..worth.len()).map(|one| (u64::MAX, Reverse(one))).collect();
    let mut order = Vec::new();
    while order.len() < CHOSEN
        && let Some((known, Reverse(input))) = waiting.pop()
    {
        let added = |(one, value): (&usize, &u64)| {
            value.saturating_sub(reached.get(one).copied().unwrap_or(0))
        };
        let gain = worth[input].iter().map(added).sum();
        if gain < known {
            waiting.push((gain, Reverse(input)));
            continue;
        }
        order.push(input);
        for (&one, &value) in &worth[input] {
            let known = reached.entry(one).or_default();
            *known = value.max(*known);
        }
    }
    order
}

/// Run with `YUT_BLESS=1` to store them anew.
#[test]
#[ignore = "takes two minutes of processor time"]
fn stored_hard_inputs_are_the_chosen_ones() {
    let game = Game::standard();
    let model = Model::new(&Catalogue::new(&game).unwrap().truth, Vec::new());
    let mut mix = Mix::new(&game, Seed::Hard);
    let mut drawn: Vec<_> = (0..DRAWS).map(|_| mix.uniform()).collect();
    drawn.extend(mix.take(DRAWS));
    drawn.sort_unstable();
    drawn.dedup();

    let with_traits = |rolls: Vec<u8>| Some((traits(&model, &rolls)?, rolls));
    let (traits, inputs): (Vec<_>, Vec<_>) = drawn.into_par_iter().filter_map(with_traits).unzip();
    let order = greedy_order(&worth(&traits));
    let chosen: Vec<_> = order.into_iter().map(|index| inputs[index].clone()).collect();
    crate::probe::bless("hard.txt", "survey/leak/hardest.rs", &chosen);
    assert_eq!(chosen, hard_inputs());
}
