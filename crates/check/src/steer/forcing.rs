//! How to make a copy play a scene: which site to switch on, and what to choose there.
//!
//! A *plan* has two choices for each time that the site is entered. With one play alive, the
//! k-th entry is turn k, in a recursion, in nested loops and in a queue alike.

use yut_diagnose::survey::{Decoys, Scene, TURNS};

use super::order::PieceOrder;
use super::sites::{CHAINS, Order, PRODUCT, Site};
use crate::rewrite::{Splice, spliced};

/// No turn of the loop is run.
const NONE: i32 = -1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forcing {
    pub site: Site,
    /// 1 if the program always gives the first roll to its first piece.
    pub first_turn: usize,
    pub digits: Digits,
    pub piece_order: PieceOrder,
    /// Whether it stops entering the site at an illegal move, and whether it enters it once
    /// more after the last roll.
    pub checks_early: bool,
    pub enters_last: bool,
}

/// Whether the site is entered once, with a whole order as a number in base 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Digits {
    No,
    FirstTurnHighest,
    FirstTurnLowest,
}

impl Forcing {
    pub fn each(site: Site) -> impl Iterator<Item = Self> {
        let digits: &[_] = match site {
            Site { number: PRODUCT, .. } => &[Digits::FirstTurnHighest],
            Site { may_count: true, .. } => {
                &[Digits::No, Digits::FirstTurnLowest, Digits::FirstTurnHighest]
            }
            _ => &[Digits::No],
        };
        let forcing = move |digits| {
            [0, 1].map(|first_turn| Self {
                site,
                first_turn,
                digits,
                piece_order: PieceOrder::AsWritten,
                checks_early: false,
                enters_last: false,
            })
        };
        digits.iter().copied().flat_map(forcing)
    }

    /// The offset of the site in the source, unless it is `itertools.product`.
    pub fn offset(self) -> Option<usize> {
        self.site.number.checked_sub(CHAINS).or(self.site.number.checked_sub(1))
    }

    /// For the text with these splices made. A site's number is its offset, which an edit before it moves.
    pub fn after(self, text: &str, splices: &[&Splice]) -> Option<Self> {
        let Some(offset) = self.offset() else { return Some(self) };
        let earlier = splices.iter().copied().filter(|splice| splice.span.end <= offset);
        let moved = spliced(text, earlier)?.len() - (text.len() - offset);
        Some(Self { site: Site { number: self.site.number - offset + moved, ..self.site }, ..self })
    }

    pub fn decoys(self) -> Decoys {
        match (self.digits, self.site.order, self.checks_early) {
            (Digits::No, Order::Unknown, _) => Decoys::None,
            (Digits::No, _, true) => Decoys::Any,
            _ => Decoys::Whole,
        }
    }

    pub fn plan(self, scene: &Scene) -> Vec<[i32; 2]> {
        let seats = &self.piece_order.seats(&scene.pieces);
        let decoy =
            scene.decoy.as_ref().map(|decoy| (self.piece_order.seats(&decoy.pieces), decoy));
        if self.digits != Digits::No {
            let (real, other) = (self.number(seats), decoy.map(|(other, _)| self.number(&other)));
            return vec![other.map_or([real, NONE], |other| [real.min(other), real.max(other)])];
        }
        // Some programs make a move on entering a call, and so choose once more than they move.
        let choice = |pieces: &[u8], turn: usize| {
            [
                pieces
                    .get(turn)
                    .map_or(if turn == TURNS { 0 } else { NONE }, |&piece| piece.into()),
                NONE,
            ]
        };
        let real = |turn| choice(seats, turn);
        // In other seats a decoy may come after the real play, and is then no decoy.
        let is_first = |other: &Vec<u8>| self.piece_order == PieceOrder::AsWritten || other < seats;
        let Some((other, decoy)) = decoy.filter(|(other, _)| is_first(other)) else {
            return (self.first_turn..=TURNS).map(real).collect();
        };

        let fork = other.iter().zip(seats).take_while(|(one, other)| one == other).count();
        let mut plan: Vec<_> = (self.first_turn..fork).map(real).collect();
        plan.push([choice(&other, fork)[0], real(fork)[0]]);
        let last = if self.checks_early { decoy.accepted } else { TURNS }
            .min(TURNS - 1 + usize::from(self.enters_last));
        let tried = |turn| (turn <= last).then(|| choice(&other, turn));
        let own = |turn| decoy.joins.is_none_or(|joins| turn < joins).then(|| real(turn));
        let later = fork + 1..=TURNS;
        match self.site.order {
            Order::BreadthFirst => {
                plan.extend(later.flat_map(|turn| tried(turn).into_iter().chain(own(turn))))
            }
            _ => plan.extend(later.clone().filter_map(tried).chain(later.filter_map(own))),
        }
        plan
    }

    fn number(self, pieces: &[u8]) -> i32 {
        let (digits, append) =
            (pieces[self.first_turn..].iter(), |number, &piece| 4 * number + i32::from(piece));
        if self.digits == Digits::FirstTurnHighest {
            digits.fold(0, append)
        } else {
            digits.rfold(0, append)
        }
    }
}
