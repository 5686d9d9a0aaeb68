//! What the learner's runs of our files have shown.

use std::collections::{HashMap, VecDeque};

use yut_diagnose::survey::{Printed, Scene};
use yut_game::Game;

use super::script::{Request, Script};
use crate::judge::{Ending, Run};
use crate::rewrite::Splice;
use crate::source::Source;
use crate::steer::{Forcing, Trace, trial};

/// A scene's trace is given by one character, whose distance from this one is the trace's index.
const FIRST_SIGN: char = '!';

#[derive(Default)]
pub struct Record {
    /// The runs of the untouched program, in order.
    pub runs: Vec<(Vec<u8>, Run)>,
    /// Whether the file had to give the program a count of cases.
    pub expects_count: bool,
    pub forcing: Option<Forcing>,
    pub traces: HashMap<Scene, Trace>,
    /// The scenes that mutants were to play.
    pub trials: Vec<Scene>,
    /// The edit of each mutant, and what it printed for those scenes.
    pub mutants: Vec<(Vec<Splice>, Vec<Printed>)>,
}

impl Record {
    /// Takes in what a script printed. `None` if another script printed it.
    pub fn read(
        &mut self,
        game: &Game,
        source: &Source,
        script: &Script,
        output: &str,
    ) -> Option<()> {
        let mut lines = output.split('\n').map(|line| line.split_once(' ').unwrap_or((line, "")));
        if lines.next()? != ("id", &script.id) {
            return None;
        }
        let mut inputs = VecDeque::from(script.request.inputs.clone());
        let mut traces = Vec::new();
        for (kind, rest) in lines {
            match kind {
                "counts" => self.expects_count = true,
                "printed" => {
                    let run = Run::new(Ending::Exited(0), &rest.replace('\t', "\n"));
                    self.runs.push((inputs.pop_front()?, run));
                }
                "crash" => {
                    let (line, words) = rest.split_once(' ')?;
                    let line = line.parse::<usize>().ok()?.saturating_sub(script.opening_lines);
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
                }
                "hold" => self.forcing = Some(*script.forcings.get(rest.parse::<usize>().ok()?)?),
                "take" => traces.push(rest.split_once(' ')?),
                "played" => self.read_scenes(game, script.request, &traces, rest),
                _ => {}
            }
        }
        self.forcing = self.refined_forcing();
        Some(())
    }

    /// Each of the `traces` is a score above the right one, and a summary. The `signs` choose one
    /// for each scene of the request, and end early if the file ran out of time.
    fn read_scenes(
        &mut self,
        game: &Game,
        request: &Request,
        traces: &[(&str, &str)],
        signs: &str,
    ) {
        let mut signs = signs.chars();
        let mut next_trace = |scene: &Scene| {
            let index = (signs.next()? as usize).checked_sub(FIRST_SIGN as usize)?;
            let (excess, summary) = traces.get(index)?;
            let total = trial::total(game, scene).unwrap_or(0);
            let mut trace = Trace::of_trace(summary);
            trace.printed = excess.parse::<i32>().ok().map(|excess| total + i64::from(excess));
            Some(trace)
        };
        for scene in &request.scenes {
            let Some(trace) = next_trace(scene) else { break };
            self.traces.insert(scene.clone(), trace);
        }
        self.trials.clone_from(&request.trials);
        for edit in &request.edits {
            let printed = request.trials.iter().map(|scene| Some(next_trace(scene)?.printed));
            let Some(printed) = printed.collect() else { break };
            self.mutants.push((edit.clone(), printed));
        }
    }

    /// The forcing that the file chose, if the plain plays bear it out.
    fn refined_forcing(&self) -> Option<Forcing> {
        let traces = |scenes: &[Scene]| -> Option<Vec<_>> {
            scenes.iter().map(|scene| self.traces.get(scene).cloned()).collect()
        };
        let plain = traces(&trial::plain_plays())?;
        let illegal = traces(&trial::illegal_plays())?;
        let forcing = self.forcing?;
        trial::steers(&plain).then(|| trial::refined(forcing, &plain, &illegal))
    }
}
