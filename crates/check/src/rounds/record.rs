//! What the learner's runs of our files have shown.

use std::collections::{HashMap, VecDeque};

use yut_diagnose::survey::{Printed, Scene};
use yut_game::Game;

use super::asked::{Asked, FORMAT, forcing_name, read_rolls, read_scene_list};
use super::recordings::{Reader, Recordings};
use super::script::{Copies, Feeding};
use crate::judge::{Ending, Run};
use crate::rewrite::Splice;
use crate::source::Source;
use crate::steer::choice::{Tried, choose};
use crate::steer::{Forcing, Trace, trial};

/// A scene's trace is given by one character, whose distance from this one is the trace's index.
const FIRST_SIGN: char = '!';

#[derive(Default)]
pub struct Record {
    /// How many outputs have been read.
    pub rounds: usize,
    /// The runs of the untouched program, in order.
    pub runs: Vec<(Vec<u8>, Run)>,
    /// So many of them are of the first round.
    pub first_runs: usize,
    /// Whether an output may have had runs whose inputs are no longer known.
    pub has_lost_runs: bool,
    pub feeding: Feeding,
    pub forcing: Option<Forcing>,
    /// The scenes that the first round was to play, with which a survey begins.
    pub planned: Vec<Scene>,
    pub traces: HashMap<Scene, Trace>,
    /// The scenes that mutants were to play.
    pub trials: Vec<Scene>,
    /// The edit of each mutant, and what it printed for those scenes.
    pub mutants: Vec<(Vec<Splice>, Vec<Printed>)>,
    pub recordings: Recordings,
}

impl Record {
    /// Takes in what a file printed. `None` if it is not the next round of this source.
    pub fn read(&mut self, game: &Game, copies: &Copies, output: &str) -> Option<()> {
        let source = &copies.source;
        let mut lines = output.split('\n');
        let asked: Asked = serde_json::from_str(lines.next()?).ok()?;
        self.rounds += 1;
        let is_next = asked.source == copies.fingerprint && asked.round == self.rounds;
        if asked.format != FORMAT || !is_next {
            return None;
        }
        let inputs = asked.inputs.iter().map(|word| read_rolls(word).map(Vec::from));
        let mut inputs: VecDeque<_> = inputs.collect::<Option<_>>()?;
        let mut takes = Takes { game, traces: Vec::new(), signs: "".chars() };
        let mut tried = Vec::new();
        let mut held = "";
        let mut reader = Reader::new(&asked.points, &copies.points);
        for line in lines {
            let (kind, rest) = line.split_once(' ').unwrap_or((line, ""));
            match kind {
                "counts" => self.feeding.expects_count = true,
                "fixed" => self.feeding.is_fixed = true,
                "reads" => self.feeding.file = Some(rest.into()),
                "printed" => self.runs.push((inputs.pop_front()?, printed_run(rest))),
                "crash" => {
                    let (line, words) = rest.split_once(' ')?;
                    let (_, run) = self.runs.last_mut()?;
                    run.ending = Ending::Exited(1);
                    run.stderr = format!("{words}\n\tat {}:{line}", source.name);
                }
                // From here on, a run that is late is no run of the untouched program.
                "answered" => inputs.clear(),
                "late" => {
                    if let Some(rolls) = inputs.pop_front() {
                        self.runs.push((rolls, Run::new(Ending::TimedOut, "")));
                    }
                    inputs.clear();
                }
                "tried" => tried.push(rest.split_once(' ')?),
                "hold" => held = rest,
                "take" => takes.add(rest, &asked.tests, &copies.tests)?,
                "played" => takes.signs = rest.chars(),
                "watched" => self.recordings.watched.push(reader.read(rest)?),
                "flawed" => self.recordings.flawed.push(reader.read(rest)?),
                "compared" => self.recordings.compared.push(reader.read(rest)?),
                _ => {}
            }
        }
        if self.rounds == 1 {
            self.first_runs = self.runs.len();
        }
        if self.forcing.is_none() {
            self.choose_forcing(&asked, &tried, copies, &takes)?;
        }
        let scenes = read_scene_list(&asked.scenes)?;
        if self.rounds == 1 {
            self.planned.clone_from(&scenes);
        }
        // The file has only guessed at the forcing.
        if self.forcing.is_some_and(|forcing| forcing_name(forcing) == held) {
            self.traces.extend(takes.of(&scenes));
            self.read_mutants(&asked, source, &mut takes)?;
        }
        Some(())
    }

    /// `tried` has the name of each forcing, and the signs of its trial plays.
    fn choose_forcing(
        &mut self,
        asked: &Asked,
        tried: &[(&str, &str)],
        copies: &Copies,
        takes: &Takes,
    ) -> Option<()> {
        let plain = read_scene_list(&asked.plain)?;
        let illegal = read_scene_list(&asked.illegal)?;
        let mut candidates = Vec::new();
        let mut of_illegal = HashMap::new();
        for &forcing in &copies.forcings {
            let name = forcing_name(forcing);
            if let Some((_, signs)) = tried.iter().find(|(other, _)| *other == name) {
                let mut takes = Takes { signs: signs.chars(), ..takes.clone() };
                candidates.push(Tried { forcing, traces: takes.of(&plain) });
                of_illegal.insert(name, takes.of(&illegal));
            }
        }
        if let Some(best) = choose(&candidates) {
            let traces = |played: &HashMap<_, Trace>| Vec::from_iter(played.values().cloned());
            let illegal = traces(&of_illegal[&forcing_name(best.forcing)]);
            self.forcing = Some(trial::refined(best.forcing, &traces(&best.traces), &illegal));
        }
        Some(())
    }

    fn read_mutants(&mut self, asked: &Asked, source: &Source, takes: &mut Takes) -> Option<()> {
        self.trials = read_scene_list(&asked.trials)?;
        for edit in &asked.edits {
            let edit = edit.iter().map(|change| change.splice(&source.text));
            let printed = self.trials.iter().map(|scene| Some(takes.next(scene)?.printed));
            let Some(printed) = printed.collect() else { break };
            self.mutants.push((edit.collect::<Option<_>>()?, printed));
        }
        Some(())
    }
}

/// A run that printed this, with a tab for each line end.
pub fn printed_run(printed: &str) -> Run {
    Run::new(Ending::Exited(0), &printed.replace('\t', "\n"))
}

/// The traces of one output. Most are alike, so each is told once.
#[derive(Clone)]
struct Takes<'a> {
    game: &'a Game,
    /// Here the number that was printed is counted from the scene's right score.
    traces: Vec<Trace>,
    /// One for each scene that was played. They end early if the file ran out of time.
    signs: std::str::Chars<'a>,
}

impl Takes<'_> {
    /// Reads `excess entries outcomes`. The outcomes are of the `if`s at the offsets `traced`, and
    /// the trace is to have those at the offsets `wanted`.
    fn add(&mut self, take: &str, traced: &[usize], wanted: &[usize]) -> Option<()> {
        let (excess, summary) = take.split_once(' ')?;
        let (entries, rest) = summary.split_once(' ').unwrap_or_default();
        let (outcomes, cut) = rest.split_once(' ').unwrap_or((rest, ""));
        let by_offset: HashMap<_, _> = traced.iter().zip(outcomes.chars()).collect();
        let outcomes: String = wanted.iter().map(|at| by_offset.get(at).unwrap_or(&'0')).collect();
        let mut trace = Trace::of_trace(&format!("{entries} {outcomes} {cut}"));
        trace.printed = excess.parse::<i32>().ok().map(i64::from);
        self.traces.push(trace);
        Some(())
    }

    /// The traces of as many of these scenes as were played.
    fn of(&mut self, scenes: &[Scene]) -> HashMap<Scene, Trace> {
        scenes.iter().map_while(|scene| Some((scene.clone(), self.next(scene)?))).collect()
    }

    fn next(&mut self, scene: &Scene) -> Option<Trace> {
        let index = (self.signs.next()? as usize).checked_sub(FIRST_SIGN as usize)?;
        let mut trace = self.traces.get(index)?.clone();
        let total = trial::total(self.game, scene).unwrap_or(0);
        trace.printed = trace.printed.map(|excess| total + excess);
        Some(trace)
    }
}
