//! From the recording of a play that prints a wrong number to its first wrong turn and its lines.

use yut_diagnose::survey::{Scene, TURNS};
use yut_game::{Game, Illegal, Square};

use super::departure::{Departure, departure};
use super::lines::{self, place};
use super::origin::Origin;
use super::play::RecordedPlay;
use super::points::Point;
use super::spectrum::{Source, Spectrum, sources};
use super::squares::{Squares, follows_the_scenes};
use super::steps::{Noted, Steps};
use super::turns::{Scoring, Turn};
use super::watched::{Account, Sight, Tally, Watched};
use crate::locate::{Line, Role};
use crate::outline::Statement;
use crate::steer::{Control, Ending, Trace};

/// What some plays of a program show of its ways, against which a wrong play is held.
pub struct Study<'a> {
    game: &'a Game,
    points: &'a [Point<'a>],
    pub(super) scoring: Option<Scoring<'a>>,
    /// Only for a program that does not move the piece that it is told to.
    squares: Option<Squares<'a>>,
    pub(super) spectrum: Spectrum<'a>,
    /// The tests with which it rightly refuses moves, each with the reason of the rules.
    refusals: Vec<(Illegal, Statement<'a>)>,
}

impl<'a> Study<'a> {
    pub fn new(
        game: &'a Game,
        points: &'a [Point<'a>],
        plays: &'a [(Scene, Trace)],
        control: Control,
    ) -> Self {
        let recorded = |(scene, trace): &'a (_, _)| RecordedPlay::new(game, points, scene, trace);
        let mut plays: Vec<_> = plays.iter().map(recorded).collect();
        let mut study = Self {
            game,
            points,
            scoring: Scoring::find(&plays),
            squares: None,
            spectrum: Spectrum::default(),
            refusals: Vec::new(),
        };
        let Some(scoring) = study.scoring.clone() else {
            log::info!("no value of the program follows its total");
            return study;
        };
        let in_turns: Vec<_> = plays.iter().map(|play| (play, scoring.turns(play))).collect();
        let keeps_its_order = !scoring.body.statement.outline.may_reorder_a_list();
        if control == Control::SomePlay && !(keeps_its_order && follows_the_scenes(&in_turns)) {
            study.squares = Squares::find(game, &in_turns);
            if study.squares.is_none() {
                log::info!("no value of the program names a piece's square");
                return Self { scoring: None, ..study };
            }
            plays.retain_mut(|play| {
                let turns = scoring.turns(play);
                let known = study.name_pieces(play, &turns);
                departure(play, &turns)
                    .map_or(play.moves.len().min(turns.len().saturating_sub(1)), |(turn, _)| turn)
                    < known
            });
        }

        let turns: Vec<_> = plays.iter().map(|play| scoring.turns(play)).collect();
        for (play, turns) in plays.iter().zip(&turns) {
            study.add_to_spectrum(play, turns);
        }
        for (play, turns) in plays.iter().zip(&turns) {
            if let Some(reason) = play.illegal
                && departure(play, turns).is_none()
                && let Some(turn) = turns.get(play.moves.len())
                && let Some(test) = study.refusing_test(play, turn)
            {
                study.refusals.push((reason, play.steps.all[test].statement));
            }
        }
        study
    }

    fn add_to_spectrum(&mut self, play: &RecordedPlay<'a>, turns: &[Turn<'a>]) {
        let departure = departure(play, turns);
        let wrong_turn = departure.map_or(play.moves.len(), |(turn, _)| turn);
        let wrong_sources = match departure {
            Some((turn, Departure::Gains)) => self.sources_of_total(play, turns, turn),
            Some((_, Departure::Stops)) => self.sources_of_failure(play, turns),
            _ => Vec::new(),
        };
        self.spectrum.add_wrong(&wrong_sources, play.destination(wrong_turn));

        // A move with the right gain may yet have left its piece on the wrong square.
        let piece = play.scene.pieces.get(wrong_turn).filter(|_| !wrong_sources.is_empty());
        let last_move = play.scene.pieces[..wrong_turn].iter().rposition(|one| Some(one) == piece);
        for (index, turn) in turns.iter().enumerate().take(wrong_turn) {
            if Some(index) != last_move {
                self.spectrum.add_right(&play.steps, &turn.steps, play.moves[index].to);
            }
        }
    }

    /// `None` if the play goes by the rules, or if its turns cannot be told apart.
    pub fn account(&self, scene: &'a Scene, trace: &'a Trace) -> Option<Account> {
        let mut play = self.recorded(scene, trace);
        if play.ending != Ending::Finished {
            return None;
        }
        let turns = self.scoring.as_ref()?.turns(&play);
        let known = self.name_pieces(&mut play, &turns);
        log::debug!(
            "{known} pieces are known of {:?}, in {} turns",
            play.scene.pieces,
            turns.len()
        );
        let (turn, sight, lines) = if scene.decoy.is_some() && play.steps.of_decoy().is_none() {
            never_tried(&play)?
        } else {
            self.wrong_turn(&play, &turns)?
        };
        let watched = Watched { scene: play.scene, turn: turn + 1, sight };
        (turn < known).then_some(Account { watched: Some(watched), lines })
    }

    /// Sees to it that the play has the pieces that were moved. Gives how many of them are known.
    pub(super) fn name_pieces(&self, play: &mut RecordedPlay<'a>, turns: &[Turn]) -> usize {
        let Some(squares) = &self.squares else { return TURNS };
        let (scene, known) = squares.scene(self.game, play, turns);
        play.correct(self.game, scene);
        known
    }

    pub(super) fn recorded(&self, scene: &'a Scene, trace: &'a Trace) -> RecordedPlay<'a> {
        RecordedPlay::new(self.game, self.points, scene, trace)
    }

    fn wrong_turn(
        &self,
        play: &RecordedPlay<'a>,
        turns: &[Turn<'a>],
    ) -> Option<(usize, Sight, Vec<Line>)> {
        let (index, departure) = departure(play, turns)?;
        let turn = &turns[index];
        Some(match departure {
            Departure::Gains => {
                let tally = self.tally(play, turns, index)?;
                (index, Sight::Gains(tally), self.lines_of_total(play, turns, index))
            }
            Departure::Allows => {
                let tally = self.tally(play, turns, index)?;
                let lines = self.lines_of_illegal_move(play, turns, tally.gain);
                (index, Sight::Allows(tally), lines)
            }
            Departure::Stops => match self.refusing_test(play, turn) {
                Some(test) => (index, Sight::Refuses, self.lines_of_refusal(play, turns, test)),
                None if turn.total != play.total_before(index + 1) => {
                    (index, Sight::Refuses, Vec::new())
                }
                None if index + 1 == TURNS => (index, Sight::Prints(play.printed), Vec::new()),
                None => {
                    let body = self.scoring.as_ref()?.body.statement;
                    (index + 1, Sight::EndsEarly, vec![lines::at(body.head().line(), Role::Ends)])
                }
            },
            Departure::Prints => {
                let test = turns.iter().take(TURNS).find_map(|turn| self.refusing_test(play, turn));
                let lines = test.map(|test| place(&play.steps, &[test], Role::Turns));
                (index, Sight::Prints(play.printed), Vec::from_iter(lines))
            }
        })
    }

    fn tally(&self, play: &RecordedPlay, turns: &[Turn], index: usize) -> Option<Tally> {
        // On a turn that scores nothing, the name is known from another.
        let outwards = turns[..=index].iter().rev().chain(&turns[index..]);
        let (_, noted) = outwards.filter_map(|turn| turn.scored.last()).next()?;
        Some(Tally {
            expression: lines::on_one_line(noted.code),
            is_total: self.scoring.as_ref()?.score.is_total,
            total: turns[index].total,
            gain: turns[index].total.saturating_sub(play.total_before(index)),
        })
    }

    /// The test that ends a turn as no right turn ends, followed back to the one that decided.
    fn refusing_test(&self, play: &RecordedPlay<'a>, turn: &Turn) -> Option<usize> {
        let steps = &play.steps;
        let is_unusual = |&step: &usize| {
            let step = &steps.all[step];
            step.outcome.is_some() && self.spectrum.is_unusual(step) && !step.statement.keeps_best()
        };
        let jumps = turn.steps.iter().rev().filter(|&&step| steps.all[step].statement.is_jump());
        let before_jump = jumps.filter_map(|&jump| steps.guard(jump)).find(is_unusual);
        let is_if = |step: &usize| steps.all[*step].statement.is_if();
        let test =
            before_jump.or_else(|| turn.steps.iter().copied().filter(is_if).rfind(is_unusual))?;
        Some(steps.decision(test, *turn.steps.first()?))
    }

    fn lines_of_refusal(&self, play: &RecordedPlay<'a>, turns: &[Turn], test: usize) -> Vec<Line> {
        let role = if play.scene.decoy.is_some() { Role::CutsOff } else { Role::Refuses };
        let mut lines = vec![place(&play.steps, &[test], role)];
        let this_turn = turns.iter().find(|turn| turn.steps.contains(&test));
        let first = this_turn.and_then(|turn| turn.steps.first()).copied().unwrap_or(test);
        lines.extend(lines::left_before(&play.steps, test, first));
        lines
    }

    fn lines_of_illegal_move(
        &self,
        play: &RecordedPlay<'a>,
        turns: &[Turn<'a>],
        gain: i64,
    ) -> Vec<Line> {
        let index = play.moves.len();
        let turn = &turns[index];
        let square = match play.illegal {
            Some(Illegal::Blocked { square, .. }) => square,
            _ => Square::FINISH,
        };
        if gain == 0
            && let Some(test) = self.refusing_test(play, turn)
        {
            return vec![place(&play.steps, &[test], Role::Notices)];
        }
        // With another gain, the program has the piece somewhere else.
        if gain != i64::from(self.game.board().score(square)) && square != Square::FINISH {
            return self.lines_of_total(play, turns, index);
        }
        let is_same_rule =
            |reason: &Illegal| (*reason == Illegal::Finished) == (square == Square::FINISH);
        let Some(&(_, test)) = self.refusals.iter().find(|(reason, _)| is_same_rule(reason)) else {
            return Vec::new();
        };
        let mut times = turn.steps.clone();
        times.retain(|&step| play.steps.all[step].statement == test);
        if times.is_empty() {
            return vec![lines::at(test.head().line(), Role::Accepts)];
        }
        vec![place(&play.steps, &times, Role::Accepts)]
    }

    fn lines_of_total(
        &self,
        play: &RecordedPlay<'a>,
        turns: &[Turn<'a>],
        index: usize,
    ) -> Vec<Line> {
        let steps = &play.steps;
        let turn = &turns[index];
        let sources = self.sources_of_total(play, turns, index);
        let Some(adding) = sources.first() else {
            let test = self.refusing_test(play, turn);
            return Vec::from_iter(test.map(|test| place(steps, &[test], Role::Turns)));
        };
        let (adding, lookup) = maker_of_total(play, turns, index, adding.step);
        let mut lines = vec![place(steps, &times_of(steps, turn, adding), Role::Adds)];
        let outside = sources.iter().find(|source| steps.all[source.step].bad_index().is_some());
        if let Some(source) = outside {
            lines.insert(0, place(steps, &[source.step], Role::Outside));
        } else if let Some(culprit) = self.spectrum.culprit(&sources, play.destination(index)) {
            lines.insert(0, lines::of_source(steps, culprit));
        } else if let Some(mover) = lookup.and_then(|read| mover(steps, adding, read, turn)) {
            lines.push(place(steps, &times_of(steps, turn, mover), Role::Sets));
        }
        lines
    }

    fn sources_of_total(
        &self,
        play: &RecordedPlay<'a>,
        turns: &[Turn<'a>],
        index: usize,
    ) -> Vec<Source<'a>> {
        let Some(&(step, noted)) = turns[index].scored.last() else { return Vec::new() };
        let before = play.total_before(index);
        let is_old_total = |read: &Noted| {
            read.value.number() == Some(before) && read.code.last_name() == noted.code.last_name()
        };
        sources(&play.steps, (step, Some(noted)), turns, is_old_total)
    }

    /// The sources of the statement at which a play crashed or hung.
    pub(super) fn sources_of_failure(
        &self,
        play: &RecordedPlay<'a>,
        turns: &[Turn],
    ) -> Vec<Source<'a>> {
        match super::failure::failing_step(play) {
            Some(step) => sources(&play.steps, (step, None), turns, |_| false),
            None => Vec::new(),
        }
    }
}

/// The runs of a step's statement in a turn.
fn times_of(steps: &Steps, turn: &Turn, step: usize) -> Vec<usize> {
    let mut times = turn.steps.clone();
    times.retain(|&other| steps.all[other].statement == steps.all[step].statement);
    if times.is_empty() { vec![step] } else { times }
}

/// Follows the wrong total or gain back to the step that made it, and did not just pass it on.
/// If that step looked the gain up, this also gives its read of that.
fn maker_of_total<'a>(
    play: &RecordedPlay<'a>,
    turns: &[Turn],
    index: usize,
    mut step: usize,
) -> (usize, Option<Noted<'a>>) {
    let steps = &play.steps;
    let turn = &turns[index];
    let gain = turn.total.saturating_sub(play.total_before(index));
    let right_gain = play.moves.get(index).map(|made| i64::from(made.gain));
    let mut seen = vec![step];
    loop {
        let own = &steps.all[step];
        let has = |number| own.reads.iter().rev().filter(move |read| read.value.number() == number);
        if has(right_gain).any(|read| read.code.holder().is_some()) {
            // It adds the right points, so whatever was added before on this turn is too much.
            let earlier = own.writes.first().and_then(|&write| steps.earlier_value(step, write));
            let adds_too = |&(earlier, write): &(usize, Noted)| {
                turn.steps.contains(&earlier) && steps.earlier_value(earlier, write).is_some()
            };
            return (earlier.filter(adds_too).map_or(step, |(earlier, _)| earlier), None);
        }
        let passed: Vec<_> = has(Some(turn.total)).chain(has(Some(gain))).collect();
        let earlier = passed.iter().find_map(|read| match steps.origin(step, read)? {
            Origin::Step(setter, write) => {
                let setter = steps.worker(setter, write);
                (turn.steps.contains(&setter) && !seen.contains(&setter)).then_some(setter)
            }
            Origin::Typed(_) => None,
        });
        let Some(setter) = earlier else {
            return (step, passed.into_iter().find(|read| read.code.holder().is_some()).copied());
        };
        seen.push(setter);
        step = setter;
    }
}

/// The last step of the turn that worked out the square for which a score is looked up.
fn mover<'a>(steps: &Steps<'a>, step: usize, lookup: Noted<'a>, turn: &Turn) -> Option<usize> {
    let is_key = |read: &Noted| lookup.code.contains(read.code) && read.point != lookup.point;
    let all = sources(steps, (step, None), std::slice::from_ref(turn), |read| {
        steps.all[step].reads.iter().any(|own| own.time == read.time) && !is_key(read)
    });
    let works_out = |source: &&Source| {
        let own = &steps.all[source.step];
        let computes = own.statement.decided_value().is_none_or(|value| !value.is_name());
        source.entry.is_none() && own.outcome.is_none() && source.step != step && computes
    };
    all.iter().find(works_out).map(|source| source.step)
}

/// The program left the site after the decoy's piece, by the last jump that it made there.
fn never_tried(play: &RecordedPlay) -> Option<(usize, Sight, Vec<Line>)> {
    let steps = &play.steps;
    let decoy = &play.scene.decoy.as_ref()?.pieces;
    let turn =
        decoy.iter().zip(play.scene.pieces).take_while(|(one, other)| **one == *other).count();
    let &(_, first) = steps.choices.get(turn)?;
    let is_loop_entry = steps.all.get(first).is_some_and(|step| step.is_entry);
    let within = (first + 1..steps.all.len()).take_while(|&step| steps.is_within(step, first));
    let last = within.filter(|&step| steps.all[step].caller == steps.all[first].caller).last();
    let jump = last.filter(|&last| is_loop_entry && steps.all[last].statement.is_jump());
    let lines = jump.map(|jump| lines::at(steps.all[jump].line(), Role::Leaves));
    Some((turn, Sight::NeverTries, Vec::from_iter(lines)))
}
