//! Holds a copy of a program to one play, so that it prints its own score for that play.
//!
//! ```text
//! source → guards at every site (sites) → one build with a harness (assemble)
//!        → the site and plan with which plain plays come out right (hold) → scenes (stage)
//! ```

mod assemble;
mod dialect;
mod hold;
mod seating;
mod sites;
mod stage;
pub mod trial;

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use yut_diagnose::survey::{Decoys, Printed, Scene, Steered};

use crate::judge::{Built, Limits, Machine, Recipe, Workarounds};
use crate::source::outline::Outline;
use crate::source::{Source, Splice, spliced, with_line_feeds};
pub use assemble::{STEERING_JAVA, steered, without_exits};
pub use dialect::Dialect;
pub use hold::{Digits, Hold};
pub use seating::Seating;
use seating::without_sorts;
pub use sites::{Guards, tests};
use stage::SLOWEST_SCENE;
pub use stage::{Cue, Stage, Take};
use trial::right;

/// So many show whether scenes are quick enough.
const TIMED_SCENES: usize = 30;
/// For scenes that hang. Past it the survey is dropped, which leaves time for whole runs to hang too.
const SPARE_TIME: Duration = Duration::from_secs(8);

/// A copy with its guards, built, before it is known which one matters.
pub struct Guarded<M: Machine> {
    program: Rc<M::Program>,
    holds: Vec<Hold>,
}

impl<M: Machine> Guarded<M> {
    /// For a program that may reorder its pieces.
    pub async fn reseated(&self, machine: &M, source: &Source) -> Option<Self> {
        let text = with_line_feeds(&source.text);
        let mut seatings = vec![Seating::MovedLast, Seating::MovedFirst];
        let mut program = self.program.clone();
        if !without_sorts(&Outline::new(source.language, &text)?).is_empty() {
            seatings.insert(0, Seating::Unsorted);
            program = build(machine, source, Seating::Unsorted).await?;
        }
        let plain = || self.holds.iter().filter(|hold| hold.digits == Digits::No);
        let holds =
            seatings.iter().flat_map(|&seating| plain().map(move |&hold| Hold { seating, ..hold }));
        Some(Self { program, holds: holds.collect() })
    }
}

/// A copy that plays what it is told to.
pub struct Steering<'a, M: Machine> {
    pub stage: Stage<'a, M>,
    pub source: &'a Source,
    pub hold: Hold,
    /// Of all that it has played.
    pub takes: RefCell<HashMap<Scene, Take>>,
}

/// `None` if the source has no site, or its copy does not build.
pub async fn guard<M: Machine>(machine: &M, source: &Source) -> Option<Guarded<M>> {
    let text = with_line_feeds(&source.text);
    let sites = Guards::of(&Outline::new(source.language, &text)?).sites;
    let holds: Vec<_> = sites.into_iter().flat_map(Hold::each).collect();
    holds.first()?;
    Some(Guarded { program: build(machine, source, Seating::AsWritten).await?, holds })
}

async fn build<M: Machine>(
    machine: &M,
    source: &Source,
    seating: Seating,
) -> Option<Rc<M::Program>> {
    let bundle = assemble::assemble(source, &[with_line_feeds(&source.text)], seating)?;
    log::trace!("the steered copy:\n{}", bundle.source.text);
    match machine.build(&bundle.source, Recipe::Draft).await.ok()? {
        Built::Program(program) => Some(program.into()),
        Built::Failed(compiler) => {
            log::info!("the steered copy does not build: {}", compiler.stderr);
            None
        }
        Built::Lacks(_) => None,
    }
}

impl<'a, M: Machine> Steering<'a, M> {
    /// Tries every site, and keeps the one with which the most plain plays come out right.
    pub async fn find(
        machine: &'a M,
        source: &'a Source,
        Guarded { program, holds }: &Guarded<M>,
        workarounds: Workarounds,
        limits: Limits,
    ) -> Option<Self> {
        let (program, plays) = (program.clone(), trial::plain_plays());
        let (spent, allowed) = (Cell::default(), Cell::new(SPARE_TIME));
        let kept = machine.time_left() / 4;
        let stage = Stage { machine, program, workarounds, limits, spent, allowed, kept };
        let mut holds: Vec<_> = holds.iter().map(|&hold| (hold, Vec::new())).collect();
        // With a wrong site the copy searches until it is stopped, so those are dropped early.
        for plays in [&plays[..1], &plays[1..3], &plays[3..]] {
            let cues = holds
                .iter()
                .flat_map(|&(hold, _)| plays.iter().map(move |scene| Cue { copy: 0, hold, scene }));
            let takes = stage.play(&cues.collect::<Vec<_>>(), machine.jobs()).await?;
            holds
                .iter_mut()
                .zip(takes.chunks(plays.len()))
                .for_each(|((_, known), takes)| known.extend_from_slice(takes));
            let has_any = holds.iter().any(|(_, takes)| right(takes) > 0);
            holds.retain(|(_, takes)| !has_any || right(takes) > 0);
        }
        let (hold, takes) = holds.iter().rev().max_by_key(|(_, takes)| right(takes))?;
        log::info!(
            "{} of {} plain plays come out right with {:?}",
            right(takes),
            plays.len(),
            (hold.site, hold.seating)
        );
        if !trial::steers(takes) {
            return None;
        }

        let illegal = trial::illegal_plays();
        let scenes = illegal.iter().chain([&plays[0]; TIMED_SCENES]);
        let cues: Vec<_> = scenes.map(|scene| Cue { copy: 0, hold: *hold, scene }).collect();
        let before = stage.spent.get();
        let hold = trial::refined(*hold, takes, &stage.play(&cues, 1).await?[..illegal.len()]);
        (stage.spent.get() - before <= SLOWEST_SCENE * cues.len() as u32).then(|| Self {
            stage,
            source,
            hold,
            takes: RefCell::default(),
        })
    }

    /// How often the site has been entered when a turn, from 0, is played. `None` if the whole
    /// order is chosen first, as it is if nothing was watched before the last entry.
    pub fn entries_at(&self, turn: usize, take: &Take) -> Option<usize> {
        take.watched
            .first()
            .filter(|(entries, _)| *entries < take.entries)
            .map(|_| turn + 1 - self.hold.first_turn)
    }

    /// One build with a copy for each list of splices, and for each the hold that suits it, unless
    /// it does not compile. `None` if these copies cannot be built together.
    pub async fn edited(&self, edits: &[Vec<&Splice>]) -> Option<Edited<'a, M>> {
        let (Stage { machine, workarounds, limits, .. }, text) =
            (&self.stage, with_line_feeds(&self.source.text));
        let mut kept: Vec<_> = edits
            .iter()
            .enumerate()
            .filter_map(|(nth, edit)| Some((nth, spliced(&text, edit.iter().copied())?)))
            .collect();
        // Each build leaves out the copies that the last one found fault with.
        while !kept.is_empty() && !machine.time_left().is_zero() {
            let bundle = assemble::assemble(
                self.source,
                &kept.iter().map(|(_, text)| text.clone()).collect::<Vec<_>>(),
                self.hold.seating,
            )?;
            let faulty = match machine.build(&bundle.source, Recipe::Draft).await.ok()? {
                Built::Program(program) => {
                    let mut copies = vec![None; edits.len()];
                    for (copy, &(nth, _)) in kept.iter().enumerate() {
                        copies[nth] = self.hold.after(&text, &edits[nth]).map(|hold| (copy, hold));
                    }
                    return Some(Edited {
                        stage: Stage {
                            machine: *machine,
                            program: program.into(),
                            workarounds: workarounds.clone(),
                            limits: *limits,
                            spent: Cell::default(),
                            allowed: Cell::new(Duration::MAX),
                            kept: Duration::ZERO,
                        },
                        copies,
                    });
                }
                Built::Failed(compiler) => {
                    log::debug!(
                        "some of {} copies do not build: {:.600}",
                        kept.len(),
                        compiler.stderr
                    );
                    bundle.faulty(&compiler)
                }
                Built::Lacks(_) => return None,
            };
            let mut faulty = Some(faulty)
                .filter(|faulty| faulty.contains(&true) && faulty.contains(&false))?
                .into_iter();
            kept.retain(|_| faulty.next() == Some(false));
        }
        None
    }
}

pub struct Edited<'a, M: Machine> {
    stage: Stage<'a, M>,
    copies: Vec<Option<(usize, Hold)>>,
}

impl<M: Machine> Edited<'_, M> {
    /// What each of the `chosen` copies prints for the scenes. One that did not compile prints nothing.
    pub async fn play(
        &self,
        chosen: &[usize],
        scenes: &[&Scene],
        jobs: usize,
    ) -> Option<Vec<Vec<Take>>> {
        let built = chosen.iter().filter_map(|&nth| self.copies[nth]);
        let cues: Vec<_> = built
            .flat_map(|(copy, hold)| scenes.iter().map(move |&scene| Cue { copy, hold, scene }))
            .collect();
        let mut takes = self.stage.play(&cues, jobs).await?.into_iter();
        Some(
            chosen
                .iter()
                .map(|&nth| {
                    takes.by_ref().take(self.copies[nth].map_or(0, |_| scenes.len())).collect()
                })
                .collect(),
        )
    }
}

impl<M: Machine> Steered for Steering<'_, M> {
    async fn play(&self, scenes: &[Scene]) -> Option<Vec<Printed>> {
        let cues: Vec<_> =
            scenes.iter().map(|scene| Cue { copy: 0, hold: self.hold, scene }).collect();
        let takes = self.stage.play(&cues, self.stage.machine.jobs()).await?;
        let printed = takes.iter().map(|take| take.printed).collect();
        self.takes.borrow_mut().extend(scenes.iter().cloned().zip(takes));
        Some(printed)
    }

    fn decoys(&self) -> Decoys {
        self.hold.decoys()
    }

    fn is_partial(&self) -> bool {
        self.hold.seating != Seating::AsWritten
    }
}

/// Its first copy.
impl<M: Machine> Steered for Edited<'_, M> {
    async fn play(&self, scenes: &[Scene]) -> Option<Vec<Printed>> {
        let takes =
            self.play(&[0], &scenes.iter().collect::<Vec<_>>(), self.stage.machine.jobs()).await?;
        Some(takes.concat().iter().map(|take| take.printed).collect())
    }

    fn decoys(&self) -> Decoys {
        self.copies[0].map_or(Decoys::None, |(_, hold)| hold.decoys())
    }
}
