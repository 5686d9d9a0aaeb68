//! What the learner's runs have shown. It answers a check from that, and notes what else is asked.

use std::cell::RefCell;
use std::collections::HashMap;
use std::convert::Infallible;

use yut_diagnose::survey::{Decoys, Printed, Scene, ScenePlayer};
use yut_diagnose::{Examinee, Question};
use yut_game::Game;

use super::script::{Request, Script};
use crate::judge::{Ending, Run, Workarounds};
use crate::rewrite::Splice;
use crate::source::Source;
use crate::steer::{Forcing, Trace, trial};

type Played = Vec<(Scene, Printed)>;

#[derive(Default)]
pub struct Record {
    /// Of the untouched program, in order.
    pub runs: Vec<(Vec<u8>, Run)>,
    pub workarounds: Workarounds,
    pub forcing: Option<Forcing>,
    pub traces: HashMap<Scene, Trace>,
    /// Each edit, and what a copy with it printed for some scenes.
    pub edited: Vec<(Vec<Splice>, Played)>,
    pub missing: RefCell<Request>,
}

impl Record {
    /// Takes in what a script printed for its request. `None` if another script printed it.
    pub fn read(
        &mut self,
        game: &Game,
        source: &Source,
        (script, request, forcings): (&Script, &Request, &[Forcing]),
        output: &str,
    ) -> Option<()> {
        let mut lines = output.split('\n').map(|line| line.split_once(' ').unwrap_or((line, "")));
        lines.next().filter(|&line| line == ("id", &script.id))?;
        let (mut inputs, mut traces) = (request.inputs.iter().cloned(), Vec::new());
        for (kind, rest) in lines {
            match kind {
                "counts" => self.workarounds.count_first = true,
                "printed" => self
                    .runs
                    .push((inputs.next()?, Run::new(Ending::Exited(0), &rest.replace('\t', "\n")))),
                "crash" => {
                    let ((line, words), (_, run)) = (rest.split_once(' ')?, self.runs.last_mut()?);
                    let line = line.parse::<usize>().ok()?.saturating_sub(script.opening_lines);
                    (run.ending, run.stderr) =
                        (Ending::Exited(1), format!("{words}\n\tat {}:{line}", source.name));
                }
                // From here on, a run that is late is no run of the untouched program.
                "answered" => inputs.by_ref().for_each(drop),
                "late" => self
                    .runs
                    .extend(inputs.next().map(|rolls| (rolls, Run::new(Ending::TimedOut, "")))),
                "hold" => self.forcing = Some(*forcings.get(rest.parse::<usize>().ok()?)?),
                "take" => traces.push(rest.split_once(' ')?),
                "played" => {
                    let mut signs = rest.chars();
                    let mut next = |scene: &Scene| {
                        let (excess, trace) =
                            traces.get((signs.next()? as usize).checked_sub('!' as usize)?)?;
                        let (mut take, total) =
                            (Trace::of_trace(trace), trial::total(game, scene).unwrap_or(0));
                        take.printed =
                            excess.parse::<i32>().ok().map(|excess| i64::from(excess) + total);
                        Some((scene.clone(), take))
                    };
                    self.traces.extend(request.scenes.iter().map_while(&mut next));
                    self.edited.extend(request.edits.iter().map_while(|edit| {
                        let played = request
                            .trials
                            .iter()
                            .map(|scene| next(scene).map(|(scene, take)| (scene, take.printed)));
                        Some((edit.clone(), played.collect::<Option<_>>()?))
                    }));
                }
                _ => {}
            }
        }
        let traces = |scenes: &[Scene]| {
            scenes.iter().map(|scene| self.traces.get(scene).cloned()).collect::<Option<Vec<_>>>()
        };
        let tried = traces(&trial::plain_plays())
            .filter(|plain| trial::steers(plain))
            .zip(traces(&trial::illegal_plays()));
        self.forcing = self
            .forcing
            .zip(tried)
            .map(|(forcing, (plain, illegal))| trial::refined(forcing, &plain, &illegal));
        Some(())
    }

    pub fn answer(&self, rolls: &[u8]) -> Option<i64> {
        self.workarounds.answer(&self.runs.iter().find(|(asked, _)| asked == rolls)?.1).ok()
    }
}

impl ScenePlayer for Record {
    async fn play(&self, scenes: &[Scene]) -> Option<Vec<Printed>> {
        // A pair that goes wrong leads to its real play alone, and no round is left to ask that.
        let with_alone =
            scenes.iter().flat_map(|scene| [scene.clone(), Scene { decoy: None, ..scene.clone() }]);
        let missing = &mut self.missing.borrow_mut().scenes;
        for scene in with_alone.filter(|scene| !self.traces.contains_key(scene)) {
            missing.extend((!missing.contains(&scene)).then_some(scene));
        }
        scenes.iter().map(|scene| self.traces.get(scene).map(|take| take.printed)).collect()
    }

    fn decoys(&self) -> Decoys {
        self.forcing.map_or(Decoys::None, Forcing::decoys)
    }
}

impl Examinee for &Record {
    type Fault = Infallible;

    async fn ask(&mut self, questions: &[Question]) -> Result<Vec<i64>, Infallible> {
        let missing = questions.iter().filter(|question| self.answer(&question.rolls).is_none());
        self.missing.borrow_mut().inputs.extend(missing.map(|question| question.rolls.clone()));
        Ok(questions.iter().map_while(|question| self.answer(&question.rolls)).collect())
    }
}
