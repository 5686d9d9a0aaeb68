//! From the recording of a play that prints a wrong number to its first wrong turn.

use yut_diagnose::survey::{Scene, TURNS};
use yut_game::{Game, Illegal};

use super::departure::{Departure, departure};
use super::lines::{self, place};
use super::play::RecordedPlay;
use super::points::Point;
use super::spectrum::Spectrum;
use super::squares::{Squares, follows_the_scenes};
use super::turns::{Scoring, Turn};
use super::watched::{Account, Sight, Tally, Watched};
use crate::locate::{Line, Role};
use crate::outline::Statement;
use crate::steer::{Control, Ending, Trace};

/// What some plays of a program show of its ways, against which a wrong play is held.
pub struct Study<'a> {
    pub(super) game: &'a Game,
    points: &'a [Point<'a>],
    pub(super) scoring: Option<Scoring<'a>>,
    /// Only for a program that does not move the piece that it is told to.
    squares: Option<Squares<'a>>,
    pub(super) spectrum: Spectrum<'a>,
    /// The tests with which it rightly refuses moves, each with the reason of the rules.
    pub(super) refusals: Vec<(Illegal, Statement<'a>)>,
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
        if control == Control::SomePlay && !study.learn_pieces(&scoring, &mut plays) {
            log::info!("no value of the program names a piece's square");
            return Self { scoring: None, ..study };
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

    /// Finds out how to tell which piece moves, and says whether there is a way. Only those plays
    /// are kept whose pieces are known for as long as they go right.
    fn learn_pieces(&mut self, scoring: &Scoring<'a>, plays: &mut Vec<RecordedPlay<'a>>) -> bool {
        let in_turns: Vec<_> = plays.iter().map(|play| (play, scoring.turns(play))).collect();
        let keeps_its_order = !scoring.body.statement.outline.may_reorder_a_list();
        if keeps_its_order && follows_the_scenes(&in_turns) {
            return true;
        }
        self.squares = Squares::find(self.game, &in_turns);
        plays.retain_mut(|play| {
            let turns = scoring.turns(play);
            let known = self.name_pieces(play, &turns);
            let last = play.moves.len().min(turns.len().saturating_sub(1));
            departure(play, &turns).map_or(last, |(turn, _)| turn) < known
        });
        self.squares.is_some()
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
        let watched = Watched::new(&play, turn + 1, sight);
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
                if play.scene.decoy.is_some() && tally.is_total && is_a_record(play, turn) {
                    return None;
                }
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
    pub(super) fn refusing_test(&self, play: &RecordedPlay<'a>, turn: &Turn) -> Option<usize> {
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
}

/// Whether the total is kept as in `best[at] = max(best[at], …)`, and so may be another play's.
fn is_a_record(play: &RecordedPlay, turn: &Turn) -> bool {
    turn.scored.iter().any(|&(step, _)| {
        let statement = play.steps.all[step].statement;
        statement.head().has(&["max"]) || statement.parent().is_some_and(Statement::keeps_best)
    })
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
