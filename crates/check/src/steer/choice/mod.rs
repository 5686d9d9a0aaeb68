//! Chooses among forcings by what a copy did in the [trial plays](super::trial).
//!
//! Right scores settle it at once, but a program with a gross bug has none. Its site is the one
//! whose holding ends the search, and which is entered once a turn. Twin plays then show which
//! entry belongs to which turn.

use std::cmp::Reverse;
use std::collections::HashMap;

use yut_diagnose::survey::{Scene, TURNS};
use yut_game::Game;

use super::forcing::{Control, Digits, Forcing};
use super::trace::Trace;
use super::trial;

/// One right score, or one pair of twins that agree, may be chance. A bug may spoil the others.
const FEWEST_SIGNS: usize = 2;
/// A program may enter its site once before the first roll, and once after the last.
const MOST_ENTRIES: usize = TURNS + 2;

/// A forcing, and the traces of those trial plays that it has been tried on.
#[derive(Clone, Debug)]
pub struct Tried {
    pub forcing: Forcing,
    pub traces: HashMap<Scene, Trace>,
}

/// How well a forcing does. An earlier field outweighs all later ones.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    right_plays: usize,
    agreeing_twins: usize,
    looks_like_the_search: bool,
    enters_once_a_turn: bool,
    distance_from_the_rules: Reverse<u64>,
}

/// The first of the best forcings, with the [`Control`] that it has. `None` if none holds the copy
/// to one play.
pub fn choose(tried: &[Tried]) -> Option<Tried> {
    let search_is_long = tried.iter().any(|one| !one.ends());
    let holding = tried.iter().filter(|one| one.holds(search_is_long));
    let best = holding.rev().max_by_key(|one| one.rank())?;
    let forcing = Forcing { control: best.control(), ..best.forcing };
    Some(Tried { forcing, traces: best.traces.clone() })
}

impl Tried {
    pub fn new(forcing: Forcing) -> Self {
        Self { forcing, traces: HashMap::new() }
    }

    /// How many plays got the score that the rules give.
    pub fn right_plays(&self) -> usize {
        self.errors().filter(|&error| error == Some(0)).count()
    }

    /// The other plays are so short that the wrong pieces may make the right score.
    pub fn right_plain_plays(&self) -> usize {
        let game = Game::standard();
        let is_right = |scene: &&Scene| self.printed(scene) == trial::total(&game, scene);
        trial::plain_plays().iter().filter(is_right).count()
    }

    /// Whether any play came to an end by itself, if only by a crash.
    pub fn ends(&self) -> bool {
        self.traces.values().any(|trace| trace.has_ended)
    }

    /// `search_is_long` tells that the copy does not end soon whichever site is held.
    fn holds(&self, search_is_long: bool) -> bool {
        if self.right_plays() >= FEWEST_SIGNS {
            return true;
        }
        if !self.ends() || !(1..=MOST_ENTRIES).contains(&self.most_entries()) {
            return false;
        }
        // Such a site needs no other sign, so it is found even if every play crashes.
        if self.forcing.site.looks_like_the_search && self.forcing.digits_suit_the_site() {
            return true;
        }
        let cuts_it_short = search_is_long || self.ends_early_at_times();
        let decides_the_search = cuts_it_short && self.enters_about_once_a_turn();
        self.pieces_matter() && (decides_the_search || self.agreeing_twins() >= FEWEST_SIGNS)
    }

    fn rank(&self) -> Rank {
        let unless_by_chance = |signs| if signs >= FEWEST_SIGNS { signs } else { 0 };
        let errors = self.errors().map(|error| error.unwrap_or(u64::MAX));
        Rank {
            right_plays: unless_by_chance(self.right_plays()),
            agreeing_twins: unless_by_chance(self.agreeing_twins()),
            looks_like_the_search: self.forcing.site.looks_like_the_search,
            enters_once_a_turn: self.most_entries() == self.forcing.entries_of_a_play(),
            distance_from_the_rules: Reverse(errors.fold(0, u64::saturating_add)),
        }
    }

    fn control(&self) -> Control {
        if self.drops_finished_pieces() {
            Control::SomePlay
        } else if self.right_plain_plays().max(self.agreeing_twins()) >= FEWEST_SIGNS {
            Control::Proved
        } else if self.twin_scores().iter().any(|[one, other]| one != other)
            || self.moves_the_hindmost()
        {
            Control::SomePlay
        } else {
            Control::Presumed
        }
    }

    fn drops_finished_pieces(&self) -> bool {
        let [first, among, last] = trial::finishing_plays().map(|scene| self.printed(&scene));
        first.is_some() && among.is_some() && first == last && first != among
    }

    /// Whether a play that only a sorted list allows went further than most legal ones.
    fn moves_the_hindmost(&self) -> bool {
        let entries = |scene: &Scene| self.traces.get(scene).map_or(0, |trace| trace.entries);
        let [_, hindmost] = trial::plays_of_the_first();
        let twins = trial::twin_plays().concat();
        let shorter = twins.iter().filter(|twin| entries(twin) < entries(&hindmost)).count();
        entries(&hindmost) >= TURNS - 1 && 2 * shorter > twins.len()
    }

    fn printed(&self, scene: &Scene) -> Option<i64> {
        self.traces.get(scene)?.printed
    }

    /// For each legal play, how far the number that it printed is from its score.
    fn errors(&self) -> impl Iterator<Item = Option<u64>> {
        let game = Game::standard();
        self.traces.iter().filter_map(move |(scene, trace)| {
            let total = trial::total(&game, scene)?;
            Some(trace.printed.map(|printed| printed.abs_diff(total)))
        })
    }

    fn most_entries(&self) -> usize {
        self.traces.values().map(|trace| trace.entries).max().unwrap_or(0)
    }

    fn enters_about_once_a_turn(&self) -> bool {
        let slack = usize::from(self.forcing.digits == Digits::No);
        self.most_entries().abs_diff(self.forcing.entries_of_a_play()) <= slack
    }

    /// A search ends where a move is refused. A loop within one fixed play is entered regardless.
    fn ends_early_at_times(&self) -> bool {
        self.traces.values().any(|trace| trace.entries < self.most_entries())
    }

    /// Whether two plays of the same rolls went differently.
    fn pieces_matter(&self) -> bool {
        self.traces.iter().any(|(scene, trace)| {
            let mut rivals = self.traces.iter().filter(|(other, _)| other.rolls == scene.rolls);
            rivals.any(|(_, other)| !trace.goes_like(other))
        })
    }

    /// What both plays printed, for each pair of twins that printed two numbers.
    fn twin_scores(&self) -> Vec<[i64; 2]> {
        let pairs = trial::twin_plays().into_iter();
        pairs
            .filter_map(|[one, other]| Some([self.printed(&one)?, self.printed(&other)?]))
            .collect()
    }

    /// A copy that prints the same whatever it plays agrees with itself, so that does not count.
    fn agreeing_twins(&self) -> usize {
        let twins = self.twin_scores();
        let times_printed = |score| twins.as_flattened().iter().filter(|&&it| it == score).count();
        twins.iter().filter(|&&[one, other]| one == other && times_printed(one) == 2).count()
    }
}

#[cfg(test)]
mod tests;
