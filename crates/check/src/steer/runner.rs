//! Has a built copy play scenes, many to a process.
//!
//! The file `yut-scenes` begins with a line of paths: the output's, then those of the input. Each
//! further line is `label copy site plan…|input`, with `|` for the input's line ends. For each
//! scene the harness prints `@scene label`, the end of what the copy printed, and
//! `@trace entries outcomes`. A harness that plays only its first scene leaves `@scene` out.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use futures_util::future::try_join_all;
use yut_diagnose::survey::{Printed, Scene};

use super::forcing::Forcing;
use crate::judge::{Ending, File, Limits, Machine, Run, Workarounds};

/// Their output fits what a machine keeps of it.
const BATCH: usize = 700;
/// A batch may take the first, and the second for each scene. One scene takes about a millisecond.
const START_TIME: Duration = Duration::from_secs(2);
const SCENE_TIME: Duration = Duration::from_millis(3);
/// A copy that needs longer, say to set up huge arrays for each play, is not worth a survey.
pub const SLOWEST_SCENE: Duration = Duration::from_millis(40);

#[derive(Clone, Copy)]
pub struct ForcedPlay<'a> {
    pub copy: usize,
    pub forcing: Forcing,
    pub scene: &'a Scene,
}

#[derive(Clone, Debug, Default)]
pub struct Trace {
    pub printed: Printed,
    /// How often the site was entered.
    pub entries: usize,
    /// For each `if`: 1 if it was false at some time, plus 2 if it was true.
    outcomes: Vec<u8>,
    /// Each time that a watched line was reached, the entries so far and the values there.
    pub watched: Vec<(usize, Vec<String>)>,
}

impl Trace {
    /// From `entries outcomes`.
    pub fn of_trace(trace: &str) -> Self {
        let (entries, outcomes) = trace.split_once(' ').unwrap_or_default();
        let outcomes = outcomes.bytes().map(|digit| digit & 3).collect();
        Self { entries: entries.parse().unwrap_or(0), outcomes, ..Self::default() }
    }

    /// Whether the `if` with this index went that way at some time.
    pub fn went(&self, test: usize, outcome: bool) -> bool {
        self.outcomes.get(test).is_some_and(|seen| seen & (1 << u8::from(outcome)) != 0)
    }
}

pub struct Runner<'a, M: Machine> {
    pub machine: &'a M,
    pub program: Rc<M::Program>,
    pub workarounds: Workarounds,
    pub limits: Limits,
    /// By all its runs.
    pub spent: Cell<Duration>,
    /// What may be spent. It grows with each scene played, but not by what one that hangs takes.
    pub allowed: Cell<Duration>,
    /// The last of the check's time, which is kept for whole runs. Scenes may be slow by the clock
    /// alone, as on a busy machine, or on Windows where each scene of C is a process.
    pub kept: Duration,
}

impl<M: Machine> Runner<'_, M> {
    /// `None` if time runs out, or what is allowed, or the machine fails.
    /// A copy that hangs prints nothing from then on.
    pub async fn play(&self, cues: &[ForcedPlay<'_>], jobs: usize) -> Option<Vec<Trace>> {
        let shares = cues.chunks(cues.len().div_ceil(jobs).max(50));
        let traces =
            try_join_all(shares.map(|share| async { self.play_in_turn(share).await.ok_or(()) }))
                .await;
        Some(traces.ok()?.concat())
    }

    async fn play_in_turn(&self, cues: &[ForcedPlay<'_>]) -> Option<Vec<Trace>> {
        let (mut traces, mut size): (Vec<Option<Trace>>, _) = (vec![None; cues.len()], BATCH);
        loop {
            let open: Vec<_> =
                (0..cues.len()).filter(|&nth| traces[nth].is_none()).take(size).collect();
            let Some(&first) = open.first() else { return traces.into_iter().collect() };
            let limits =
                Limits { time: START_TIME + SCENE_TIME * open.len() as u32, ..self.limits };
            let mut job = self.workarounds.job(&cues[first].scene.rolls, limits);
            let output = job.output.as_deref().unwrap_or("yut-output");
            let paths = [output, "yut-input"]
                .into_iter()
                .chain(self.workarounds.files.iter().map(String::as_str));
            let lines = open.iter().map(|&nth| self.line(nth, cues[nth]));
            let text =
                [paths.collect::<Vec<_>>().join("\t") + "\n"].into_iter().chain(lines).collect();
            job.files.push(File { path: "yut-scenes".into(), text });
            if self.machine.time_left() <= self.kept || self.spent > self.allowed {
                log::info!("no time is left for scenes, after {:?}", self.spent.get());
                return None;
            }
            let run = self
                .machine
                .run(&self.program, job)
                .await
                .ok()
                .filter(|run| run.ending != Ending::Stopped)?;

            self.spent.update(|spent| spent + run.time);
            let mut last = None;
            for (label, printed) in
                run.stdout.split("\n@scene ").skip(1).filter_map(|part| part.split_once('\n'))
            {
                last = label.trim().parse().ok().filter(|label| open.contains(label));
                last.into_iter().for_each(|label| traces[label] = Some(self.take(printed)));
            }
            if last.is_none() && traces[first].is_none() {
                (traces[first], size) = (Some(self.take(&run.stdout)), 1);
            } else {
                size = (2 * size).min(BATCH);
            }
            let played = open.iter().filter(|&&nth| traces[nth].is_some()).count() as u32;
            self.allowed.update(|allowed| allowed.saturating_add(SLOWEST_SCENE * played));
            // A batch that was merely slow goes on where it stopped. A copy that hangs is given up.
            if last.is_none() && run.ending == Ending::TimedOut {
                let is_same = |cue: &ForcedPlay| {
                    (cue.copy, cue.forcing) == (cues[first].copy, cues[first].forcing)
                };
                traces
                    .iter_mut()
                    .zip(cues)
                    .filter(|(_, cue)| is_same(cue))
                    .for_each(|(take, _)| *take = take.take().or(Some(Trace::default())));
                size = BATCH;
            }
        }
    }

    fn line(&self, label: usize, ForcedPlay { copy, forcing, scene }: ForcedPlay) -> String {
        let plan: Vec<_> = forcing.plan(scene).concat().iter().map(i32::to_string).collect();
        let input = self.workarounds.job(&scene.rolls, self.limits).stdin.replace('\n', "|");
        format!("{label} {copy} {} {}|{input}\n", forcing.site.number(), plan.join(" "))
    }

    fn take(&self, printed: &str) -> Trace {
        let (mut take, mut own) = (Trace::default(), String::new());
        for line in printed.lines() {
            if let Some(trace) = line.strip_prefix("@trace ") {
                take = Trace { watched: take.watched, ..Trace::of_trace(trace) };
            } else if let Some((entries, values)) =
                line.strip_prefix("@watch ").and_then(|watch| watch.split_once('\t'))
            {
                take.watched.push((
                    entries.parse().unwrap_or(0),
                    values.split('\t').map(String::from).collect(),
                ));
            } else {
                own.extend([line, "\n"]);
            }
        }
        Trace { printed: self.workarounds.any_answer(&Run::new(Ending::Exited(0), &own)), ..take }
    }
}
