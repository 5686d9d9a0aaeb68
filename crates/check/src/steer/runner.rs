//! Has a built copy play scenes, many to a process.
//!
//! The file `yut-scenes` begins with a line of paths: the output's, then those of the input. Each
//! further line is `label copy site plan…|input`, with `|` for the input's line ends. For each
//! scene the harness prints `@scene label`, the end of what the copy printed, and
//! its notes if it takes any, and `@trace entries outcomes`. A harness that plays only its first scene leaves `@scene` out.

use std::rc::Rc;

use futures_util::future::try_join_all;
use yut_diagnose::language::joined;
use yut_diagnose::survey::Scene;

use super::{Forcing, NotSteered, Trace};
use crate::budget::{Budget, SceneTime};
use crate::judge::{Ending, File, Job, Limits, Machine, Run, Workarounds};

/// The file of so many scenes fits the buffer of the harness for C.
const LARGEST_BATCH: usize = 700;
/// This much output has room for the notes of some dozens of plays.
const KEPT_OF_BATCH: usize = 4 << 20;
/// Fewer scenes are not worth the start of another process.
const SMALLEST_SHARE: usize = 50;

/// A scene, and who is to play it.
#[derive(Clone, Copy)]
pub struct ForcedPlay<'a> {
    /// The index of the copy in its build.
    pub copy: usize,
    pub forcing: Forcing,
    pub scene: &'a Scene,
    /// After so many turns the program is left to search by itself.
    pub held: Option<usize>,
}

impl<'a> ForcedPlay<'a> {
    pub fn each(
        copy: usize,
        forcing: Forcing,
        scenes: impl IntoIterator<Item = &'a Scene>,
    ) -> Vec<Self> {
        scenes.into_iter().map(|scene| Self { copy, forcing, scene, held: None }).collect()
    }

    pub fn openings(forcing: Forcing, scenes: &'a [Scene], held: Option<usize>) -> Vec<Self> {
        scenes.iter().map(|scene| Self { copy: 0, forcing, scene, held }).collect()
    }
}

pub struct Runner<'a, M: Machine> {
    pub machine: &'a M,
    pub program: Rc<M::Program>,
    pub workarounds: Workarounds,
    pub limits: Limits,
    pub time: SceneTime<'a>,
}

impl<'a, M: Machine> Runner<'a, M> {
    /// A runner of this program after the survey, when its time is no longer in question.
    pub fn after_survey(&self, program: Rc<M::Program>) -> Self {
        let Self { machine, limits, .. } = *self;
        let time = Budget::new(machine).for_mutants();
        Self { machine, program, workarounds: self.workarounds.clone(), limits, time }
    }

    /// A trace for each play. Once a copy has hung, its further traces are empty.
    pub async fn play(
        &self,
        plays: &[ForcedPlay<'_>],
        jobs: usize,
    ) -> Result<Vec<Trace>, NotSteered> {
        let shares = plays.chunks(plays.len().div_ceil(jobs).max(SMALLEST_SHARE));
        let traces = try_join_all(shares.map(|share| self.play_in_turn(share))).await?;
        Ok(traces.concat())
    }

    /// Starts one process after another, each with the plays that are still open.
    async fn play_in_turn(&self, plays: &[ForcedPlay<'_>]) -> Result<Vec<Trace>, NotSteered> {
        let mut traces: Vec<Option<Trace>> = vec![None; plays.len()];
        let mut batch_size = LARGEST_BATCH;
        loop {
            let open = (0..plays.len()).filter(|&index| traces[index].is_none());
            let batch: Vec<_> = open.take(batch_size).collect();
            let Some(&first) = batch.first() else {
                return Ok(traces.into_iter().flatten().collect());
            };
            let run = self.run(self.job(plays, &batch)).await?;

            let labelled = labelled_outputs(&run.stdout, &batch);
            for &(index, output) in &labelled {
                traces[index] = Some(Trace::of_output(output, &self.workarounds));
            }
            batch_size = (2 * batch_size).min(LARGEST_BATCH);
            if labelled.is_empty() {
                // The harness plays one scene to a process, or the first scene ended the process.
                traces[first] = Some(Trace::of_output(&run.stdout, &self.workarounds));
                batch_size = 1;
            }
            let played = batch.iter().filter(|&&index| traces[index].is_some()).count();
            self.time.spend(run.time, played);

            // A batch that was merely slow goes on where it stopped. A copy that hangs is given up.
            if labelled.is_empty() && run.ending == Ending::TimedOut {
                let hung = plays[first];
                for (trace, play) in traces.iter_mut().zip(plays) {
                    if play.copy == hung.copy && play.forcing == hung.forcing {
                        trace.get_or_insert_default();
                    }
                }
                batch_size = LARGEST_BATCH;
            }
        }
    }

    async fn run(&self, job: Job) -> Result<Run, NotSteered> {
        if !self.time.has_time() {
            return Err(NotSteered::OutOfTime);
        }
        if self.time.is_wasted() {
            return Err(NotSteered::TooSlow);
        }
        match self.machine.run(&self.program, job).await {
            Ok(run) if run.ending == Ending::Stopped => Err(NotSteered::OutOfTime),
            Ok(run) => Ok(run),
            Err(_) => Err(NotSteered::MachineFailed),
        }
    }

    /// The job that plays the `batch`, whose indices into `plays` serve as labels.
    fn job(&self, plays: &[ForcedPlay<'_>], batch: &[usize]) -> Job {
        let first = plays[batch[0]];
        let time =
            if first.held.is_some() { self.limits.time } else { self.time.limit(batch.len()) };
        let limits = Limits { time, ..self.limits };
        let mut job =
            Job { kept: KEPT_OF_BATCH, ..self.workarounds.job(&first.scene.rolls, limits) };

        let mut paths = vec![job.output.as_deref().unwrap_or("yut-output"), "yut-input"];
        paths.extend(self.workarounds.files.iter().map(String::as_str));
        let mut text = paths.join("\t") + "\n";
        for &label in batch {
            let ForcedPlay { copy, forcing, scene, held } = plays[label];
            let plan = match held {
                Some(held) => forcing.plan_of_opening(scene, held),
                None => forcing.plan(scene),
            };
            let plan = joined(plan.concat(), " ");
            let input = self.workarounds.job(&scene.rolls, limits).stdin.replace('\n', "|");
            text += &format!("{label} {copy} {} {plan}|{input}\n", forcing.site.number());
        }
        job.files.push(File { path: "yut-scenes".into(), text });
        job
    }
}

/// What was printed for each scene of the batch that has its label in the output.
fn labelled_outputs<'a>(stdout: &'a str, batch: &[usize]) -> Vec<(usize, &'a str)> {
    let mut outputs = Vec::new();
    for part in stdout.split("\n@scene ").skip(1) {
        if let Some((label, output)) = part.split_once('\n')
            && let Ok(label) = label.trim().parse()
            && batch.contains(&label)
        {
            outputs.push((label, output));
        }
    }
    outputs
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::time::Duration;

    use super::*;
    use crate::fake::Fake;
    use crate::outline::Outline;
    use crate::source::SourceLanguage::Python;
    use crate::steer::{Guards, trial};

    /// The label and the copy of each scene in the job.
    fn asked(job: &Job) -> Vec<(usize, usize)> {
        let row = |line: &str| {
            let mut numbers = line.split(' ').map(|word| word.parse().unwrap());
            (numbers.next().unwrap(), numbers.next().unwrap())
        };
        job.files.last().unwrap().text.lines().skip(1).map(row).collect()
    }

    /// The output of a harness whose copy prints 100 plus the label.
    fn labelled(scenes: &[(usize, usize)]) -> String {
        scenes.iter().map(|(label, _)| format!("\n@scene {label}\n{}\n", 100 + label)).collect()
    }

    fn hanging(stdout: &str) -> Run {
        Run { time: Duration::from_secs(2), ..Run::new(Ending::TimedOut, stdout) }
    }

    /// What these copies print, each for one scene.
    fn printed(machine: &Fake, copies: &[usize]) -> Result<Vec<Option<i64>>, NotSteered> {
        let outline = Outline::new(Python, "for i in range(4):\n    go(i)\n").unwrap();
        let forcing = Forcing::each(Guards::of(&outline).sites[0]).next().unwrap();
        let [scene, ..] = &trial::plain_plays();
        let plays: Vec<_> =
            copies.iter().map(|&copy| ForcedPlay { copy, forcing, scene, held: None }).collect();
        let runner = Runner {
            machine,
            program: Rc::default(),
            workarounds: Workarounds::default(),
            limits: Limits::of(10, 512),
            time: Budget::new(machine).for_survey(),
        };
        let traces = pollster::block_on(runner.play(&plays, 1))?;
        Ok(traces.iter().map(|trace| trace.printed).collect())
    }

    #[test]
    fn scenes_share_a_process_unless_the_harness_plays_only_one() {
        let runs = Cell::new(0);
        let many = |job: &Job| labelled(&asked(job));
        let one = |job: &Job| (100 + asked(job)[0].0).to_string();
        for (harness, expected_runs) in [(&many as &dyn Fn(&Job) -> String, 1), (&one, 3)] {
            let machine = Fake::new(|job| {
                runs.update(|runs| runs + 1);
                Run::new(Ending::Exited(0), &harness(job))
            });
            assert_eq!(printed(&machine, &[0; 3]), Ok(vec![Some(100), Some(101), Some(102)]));
            assert_eq!(runs.take(), expected_runs);
        }
    }

    #[test]
    fn a_copy_that_hangs_is_given_up_and_the_others_play_on() {
        let machine = Fake::new(|job| {
            let scenes = asked(job);
            match scenes.iter().position(|&(_, copy)| copy == 1) {
                Some(hang) => hanging(&labelled(&scenes[..hang])),
                None => Run::new(Ending::Exited(0), &labelled(&scenes)),
            }
        });
        assert_eq!(printed(&machine, &[0, 1, 2, 1]), Ok(vec![Some(100), None, Some(102), None]));
    }

    #[test]
    fn it_says_why_it_could_not_play() {
        let always_hanging = Fake::new(|_| hanging(""));
        assert_eq!(printed(&always_hanging, &[0, 1, 2, 3, 4, 5]), Err(NotSteered::TooSlow));
        let late = Fake::new(|_| unreachable!()).without_time();
        assert_eq!(printed(&late, &[0]), Err(NotSteered::OutOfTime));
        let stopped = Fake::new(|_| Run::new(Ending::Stopped, ""));
        assert_eq!(printed(&stopped, &[0]), Err(NotSteered::OutOfTime));
    }
}
