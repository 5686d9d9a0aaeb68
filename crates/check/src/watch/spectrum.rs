//! Which of the things that a wrong turn did are rare in right turns.
//!
//! A wrong total has many sources: the statements that worked it out, the tests that chose those,
//! and the entries of tables that they read. Most of them serve right turns just as well. One that
//! the wrong turns of many plays share, and that right turns do without, is where the bug is.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet, VecDeque};

use yut_game::Square;

use super::origin::Origin;
use super::steps::{Noted, Step, Steps};
use super::turns::Turn;

/// A value is followed back through at most so many steps, which is a few moves of one piece.
const MOST_SOURCES: usize = 120;

/// A culprit's odds of being in a wrong turn are so many times those of any deed.
const STANDING_OUT: f64 = 8.0;
/// They are also at least this, as a bug spoils nearly every move that it serves.
const LEAST_ODDS: f64 = 3.0;

/// Something that a turn did, and that another turn may do too.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Deed<'a> {
    /// The statement at this offset ran, and its test had this outcome.
    Ran(usize, Option<bool>),
    /// The table of this name had this value under these keys.
    Read(&'a str, Vec<&'a str>, &'a str),
}

impl<'a> Deed<'a> {
    pub fn of_step(step: &Step) -> Self {
        Self::Ran(step.statement.head().span().start, step.outcome)
    }

    fn of_read(step: &Step<'a>, read: &Noted<'a>) -> Option<Self> {
        let holder = step.value_of(read.code.holder()?)?;
        let mut keys = vec![holder.likeness()];
        for index in read.code.keys() {
            keys.push(step.value_of(index)?.likeness());
        }
        Some(Self::Read(read.code.last_name(), keys, read.value.likeness()))
    }
}

/// One source of a value.
pub struct Source<'a> {
    pub deed: Deed<'a>,
    pub step: usize,
    turn: usize,
    /// For an entry of a table, the step's read of it, and the line that gave it its value.
    pub entry: Option<(Noted<'a>, usize)>,
}

/// The sources of what a step worked out, the nearest first. Only steps of the `turns` count.
/// A read for which `is_known_right` holds is not followed.
pub fn sources<'a>(
    steps: &Steps<'a>,
    start: (usize, Option<Noted<'a>>),
    turns: &[Turn],
    is_known_right: impl Fn(&Noted) -> bool,
) -> Vec<Source<'a>> {
    let mut turn_of = HashMap::new();
    for (index, turn) in turns.iter().enumerate() {
        turn_of.extend(turn.steps.iter().map(|&step| (step, index)));
    }
    let mut found = Vec::new();
    let mut seen = HashSet::new();
    let mut waiting = VecDeque::from([start]);
    while let Some((step, write)) = waiting.pop_front()
        && seen.len() < MOST_SOURCES
    {
        let worker = steps.worker(step, write);
        let Some(&turn) = turn_of.get(&worker) else { continue };
        if !seen.insert((step, write.map(|write| write.point))) {
            continue;
        }
        if !steps.all[worker].is_entry {
            found.push(Source {
                deed: Deed::of_step(&steps.all[worker]),
                step: worker,
                turn,
                entry: None,
            });
        }
        for (reader, read) in steps.sources(step, write) {
            let Some(origin) = steps.origin(reader, &read).filter(|_| !is_known_right(&read))
            else {
                continue;
            };
            if let Some(line) = steps.line_of_entry(origin) {
                let is_plain = read.value.length().is_none() && !read.value.is_null();
                let deed = Deed::of_read(&steps.all[reader], &read).filter(|_| is_plain);
                found.extend(deed.map(|deed| Source {
                    deed,
                    step: reader,
                    turn,
                    entry: Some((read, line)),
                }));
            } else if let Origin::Step(writer, write) = origin {
                waiting.push_back((writer, write));
            }
        }
        let earlier = write.and_then(|write| steps.earlier_value(step, write));
        if let Some((writer, write)) = earlier.filter(|(_, write)| !is_known_right(write)) {
            waiting.push_back((writer, Some(write)));
        }
        waiting.extend(steps.guard(worker).map(|test| (test, None)));
    }
    found
}

/// In how many right and wrong turns each deed was done.
#[derive(Default)]
pub struct Spectrum<'a> {
    /// For each deed, the squares on which the right moves ended that did it.
    right: HashMap<Deed<'a>, Vec<Square>>,
    /// The sources of each wrong turn, with the square on which its move should have ended.
    wrong: Vec<(Option<Square>, HashSet<Deed<'a>>)>,
}

impl<'a> Spectrum<'a> {
    pub fn add_right(&mut self, steps: &Steps<'a>, turn: &[usize], to: Square) {
        let mut deeds = HashSet::new();
        for step in turn.iter().map(|&step| &steps.all[step]) {
            deeds.insert(Deed::of_step(step));
            deeds.extend(step.reads.iter().filter_map(|read| Deed::of_read(step, read)));
        }
        for deed in deeds {
            self.right.entry(deed).or_default().push(to);
        }
    }

    pub fn add_wrong(&mut self, sources: &[Source<'a>], to: Option<Square>) {
        if !sources.is_empty() {
            self.wrong.push((to, sources.iter().map(|source| source.deed.clone()).collect()));
        }
    }

    /// Whether no right turn ran this statement with this outcome.
    pub fn is_unusual(&self, step: &Step) -> bool {
        !self.right.contains_key(&Deed::of_step(step))
    }

    /// The source that stands out for a move that should end on `to`, if one does. The first source
    /// is the statement that all are of.
    pub fn culprit<'s>(
        &self,
        sources: &'s [Source<'a>],
        to: Option<Square>,
    ) -> Option<&'s Source<'a>> {
        let (own, others) = sources.split_first()?;
        let mut culprit: Option<&Source> = None;
        let mut highest = self.suspicion(&own.deed, to);
        for source in others.iter().filter(|source| self.stands_out(&source.deed, &own.deed, to)) {
            let suspicion = self.suspicion(&source.deed, to);
            // After a wrong arrow, the rest of the move is as unusual as the arrow itself.
            let leads_to_culprit = |later: &Source| {
                let are_entries = source.entry.is_some() && later.entry.is_some();
                are_entries && source.turn == later.turn && source.step < later.step
            };
            if suspicion > highest || suspicion == highest && culprit.is_some_and(leads_to_culprit)
            {
                highest = suspicion;
                culprit = Some(source);
            }
        }
        culprit
    }

    /// Failing a culprit, a statement that wrong turns run far more often than right ones do.
    pub fn likeliest<'s>(
        &self,
        sources: &'s [Source<'a>],
        to: Option<Square>,
    ) -> Option<&'s Source<'a>> {
        let own = sources.first()?;
        let (all_wrong, all_right) = self.counts(&own.deed, to);
        let is_likely = |source: &&Source<'a>| {
            let (wrong, right) = self.counts(&source.deed, to);
            // Any move on a shortcut comes after one that turned into it, so that tells less.
            let least = if source.turn == own.turn { LEAST_ODDS } else { STANDING_OUT };
            source.entry.is_none()
                && all_right > 0.0
                && wrong / all_wrong >= least * right / all_right
        };
        // Within a turn, what follows the first may be unusual only because of it.
        sources.iter().filter(is_likely).min_by_key(|source| (Reverse(source.turn), source.step))
    }

    /// `usual` is a deed of all turns.
    fn stands_out(&self, deed: &Deed<'a>, usual: &Deed<'a>, to: Option<Square>) -> bool {
        // Where most turns go wrong, any deed is in many of those.
        let (all_wrong, all_right) = self.counts(usual, to);
        let by_chance = all_wrong / all_right.max(1.0);
        let (wrong, right) = self.counts(deed, to);
        let is_rare_when_right = wrong >= right * (STANDING_OUT * by_chance).max(LEAST_ODDS);

        // A bug in the code may lead to entries that no right move reads, but to different ones.
        let alike = self.wrong.iter().filter(|(other, _)| *other == to);
        let (with, without): (Vec<_>, Vec<_>) = alike.partition(|(_, deeds)| deeds.contains(deed));
        let explains_alike = with.len() + 1 > 2 * without.len();
        is_rare_when_right && (explains_alike || matches!(deed, Deed::Ran(..)))
    }

    /// The wrong and the right turns with a deed. The turn in question is among the wrong ones.
    fn counts(&self, deed: &Deed<'a>, to: Option<Square>) -> (f64, f64) {
        let wrong = self.wrong.iter().filter(|(_, deeds)| deeds.contains(deed)).count();
        // A move that reaches finish may have taken a wrong arrow on the way.
        let may_hide_it = matches!(deed, Deed::Read(..)) && to != Some(Square::FINISH);
        let right = self.right.get(deed).into_iter().flatten();
        let right = right.filter(|&&end| end != Square::FINISH || !may_hide_it).count();
        (wrong as f64 + 1.0, right as f64)
    }

    /// This is Ochiai's measure, without the factor that is the same for all deeds.
    fn suspicion(&self, deed: &Deed<'a>, to: Option<Square>) -> f64 {
        let (wrong, right) = self.counts(deed, to);
        wrong / (wrong + right).sqrt()
    }
}
