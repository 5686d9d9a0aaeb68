//! Cuts the steps of a play into turns, and reads the program's total after each.
//!
//! Nothing in the source says which loop or function is a turn, or which variable is the total.
//! So every pair of them is tried on some plays. The total must end at what the program prints.
//! Among such pairs, the one that follows the right totals for longest is taken.

use std::collections::BTreeMap;

use yut_diagnose::survey::TURNS;

use super::play::RecordedPlay;
use super::steps::Noted;
use crate::outline::Statement;

/// A body that is entered more often in a play is not entered once a turn. A recursion is entered
/// once more at its end, and perhaps once before its beginning.
const MOST_ENTRIES: usize = TURNS + 2;
/// So many plays are enough to tell the total from other numbers.
const TRIED_PLAYS: usize = 12;
/// In so many of them, two wrong gains may cancel out.
const LUCKY_PLAYS: usize = 1;

/// The loop or function whose body is one turn.
#[derive(Clone, Copy)]
pub struct Body<'a> {
    pub statement: Statement<'a>,
    first_entry: FirstEntry,
}

#[derive(Clone, Copy)]
enum FirstEntry {
    FirstRoll,
    /// A recursion that moves on being called is first called with no move.
    NoMove,
    /// The first move is made before the search.
    SecondRoll,
}

/// The notes that tell the score.
#[derive(Clone)]
pub struct Score {
    points: Vec<usize>,
    /// Whether each is the total so far. Otherwise each is a gain, as in `score[to] + search()`.
    pub is_total: bool,
}

#[derive(Clone)]
pub struct Scoring<'a> {
    pub body: Body<'a>,
    pub score: Score,
}

pub struct Turn<'a> {
    pub steps: Vec<usize>,
    /// The notes of the score, each with its step.
    pub scored: Vec<(usize, Noted<'a>)>,
    pub total: i64,
}

impl<'a> Body<'a> {
    /// The steps of each turn. The entry into the next is included, as it may be given the total.
    fn turns(self, play: &RecordedPlay<'a>) -> Vec<Vec<usize>> {
        let steps = &play.steps;
        let own = play.own_steps();
        let is_entry =
            |&step: &usize| steps.all[step].is_entry && steps.all[step].statement == self.statement;
        let mut turns = Vec::new();
        for (position, &entry) in own.iter().enumerate().filter(|(_, step)| is_entry(step)) {
            if turns.is_empty() && matches!(self.first_entry, FirstEntry::SecondRoll) {
                turns.push(own[..=position].to_vec());
            }
            let mut turn = Vec::new();
            for step in own[position + 1..].iter().take_while(|&&one| steps.is_within(one, entry)) {
                turn.push(*step);
                if is_entry(step) {
                    break;
                }
            }
            turns.push(turn);
        }
        if matches!(self.first_entry, FirstEntry::NoMove) && !turns.is_empty() {
            turns.remove(0);
        }
        turns
    }
}

impl Score {
    fn read<'a>(&self, play: &RecordedPlay<'a>, turns: &[Vec<usize>]) -> Vec<Turn<'a>> {
        let mut total = 0;
        let mut read = Vec::new();
        for steps in turns {
            let mut scored = Vec::new();
            for &index in steps {
                let step = &play.steps.all[index];
                let notes = step.reads.iter().chain(&step.writes);
                for &noted in notes.filter(|noted| self.points.contains(&noted.point)) {
                    let Some(number) = noted.value.number() else { continue };
                    total = if self.is_total { number } else { number.saturating_add(total) };
                    scored.push((index, noted));
                }
            }
            read.push(Turn { steps: steps.clone(), scored, total });
        }
        read
    }
}

/// How well a scoring suits some plays.
#[derive(Default)]
struct Fit {
    /// Plays that printed a score, and those of them whose total ended at it.
    printing: usize,
    ending_as_printed: usize,
    turns: usize,
    scored_turns: usize,
    /// Turns up to the first wrong total of each play.
    right_turns: usize,
    /// Plays that printed their right score, though a total on the way seems wrong.
    contradicted: usize,
}

impl Fit {
    fn add(&mut self, play: &RecordedPlay, turns: &[Turn]) {
        let turns = &turns[..turns.len().min(TURNS)];
        if let Some(printed) = play.printed.filter(|&printed| printed > 0) {
            self.printing += 1;
            self.ending_as_printed +=
                usize::from(turns.last().is_some_and(|last| last.total == printed));
        }
        self.turns += turns.len();
        self.scored_turns += turns.iter().filter(|turn| !turn.scored.is_empty()).count();
        let paired = turns.iter().zip(&play.moves);
        let right = paired.take_while(|(turn, made)| turn.total == i64::from(made.total)).count();
        self.right_turns += right;
        let is_printed_rightly = play.printed == Some(play.total_before(play.moves.len()));
        self.contradicted += usize::from(is_printed_rightly && right < turns.len());
    }

    /// Higher is better. `None` if nothing shows that it is the score.
    fn rank(&self) -> Option<(usize, usize, usize)> {
        let ends_as_printed = self.printing > 0 && 2 * self.ending_as_printed > self.printing;
        let is_mostly_right = 2 * self.right_turns > self.turns;
        let is_kept_turn_by_turn = 2 * self.scored_turns > self.turns;
        let rank = (self.ending_as_printed, self.right_turns, self.scored_turns);
        let is_believable = is_kept_turn_by_turn && self.contradicted <= LUCKY_PLAYS;
        (is_believable && (ends_as_printed || is_mostly_right)).then_some(rank)
    }
}

impl<'a> Scoring<'a> {
    pub fn find(plays: &[RecordedPlay<'a>]) -> Option<Self> {
        let legal = plays.iter().filter(|play| play.illegal.is_none());
        let plays: Vec<_> = legal.take(TRIED_PLAYS).collect();
        let scores = scores(&plays);
        let mut best = None;
        let mut best_rank = None;
        for body in bodies(&plays) {
            let turns: Vec<_> = plays.iter().map(|play| body.turns(play)).collect();
            for score in &scores {
                let mut fit = Fit::default();
                for (play, turns) in plays.iter().zip(&turns) {
                    fit.add(play, &score.read(play, turns));
                }
                if fit.rank() > best_rank {
                    best_rank = fit.rank();
                    best = Some(Self { body, score: score.clone() });
                }
            }
        }
        best
    }

    pub fn turns(&self, play: &RecordedPlay<'a>) -> Vec<Turn<'a>> {
        self.score.read(play, &self.body.turns(play))
    }
}

/// The bodies that may be a turn, the likeliest first. A recursive function is likelier than the
/// loop in it, as it tells a turn that is refused from the next one that is cut off.
fn bodies<'a>(plays: &[&RecordedPlay<'a>]) -> Vec<Body<'a>> {
    let mut statements = Vec::new();
    for step in plays.iter().flat_map(|play| &play.steps.all) {
        if step.is_entry && !statements.contains(&step.statement) {
            statements.push(step.statement);
        }
    }
    statements.retain(|&statement| {
        let entries = |play: &&RecordedPlay| {
            play.steps
                .all
                .iter()
                .filter(|step| step.is_entry && step.statement == statement)
                .count()
        };
        plays.iter().map(entries).max().is_some_and(|most| (2..=MOST_ENTRIES).contains(&most))
    });
    statements.sort_by_key(|statement| !statement.is_function());

    let mut bodies = Vec::new();
    for first_entry in [FirstEntry::FirstRoll, FirstEntry::NoMove, FirstEntry::SecondRoll] {
        bodies.extend(statements.iter().map(|&statement| Body { statement, first_entry }));
    }
    bodies
}

/// What may be the score, the likeliest first: a variable, what is added to one, or one operand.
fn scores(plays: &[&RecordedPlay]) -> Vec<Score> {
    let mut totals: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    let mut added: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    let mut operands = Vec::new();
    let add = |points: &mut Vec<usize>, noted: &Noted| {
        if noted.value.number().is_some() && !points.contains(&noted.point) {
            points.push(noted.point);
        }
    };
    for step in plays.iter().flat_map(|play| &play.steps.all) {
        for write in &step.writes {
            add(totals.entry(write.code.text()).or_default(), write);
        }
        for read in &step.reads {
            add(&mut operands, read);
            if read.code.previous().is(&["+="])
                && let Some(target) = step.writes.first()
                && step.outer_reads().any(|outer| outer.point == read.point)
            {
                add(added.entry(target.code.last_name()).or_default(), read);
            }
        }
    }
    // In a single play, an entry such as `best[turn]` follows the total too.
    let mut totals: Vec<_> = totals.into_iter().collect();
    totals.sort_by_key(|(name, _)| name.contains('['));
    let mut scores = Vec::new();
    scores.extend(totals.into_iter().map(|(_, points)| Score { points, is_total: true }));
    scores.extend(added.into_values().map(|points| Score { points, is_total: false }));
    scores.extend(operands.into_iter().map(|point| Score { points: vec![point], is_total: false }));
    scores.retain(|score| !score.points.is_empty());
    scores
}
