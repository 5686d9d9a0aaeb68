//! Holds a copy of a program to one play, so that it prints its own score for that play.
//!
//! ```text
//! source → guards at every site (sites) → one build with a harness (assemble)
//!        → the site and plan with which plain plays come out right (hold) → scenes (runner)
//! ```

mod assemble;
mod dialect;
mod forcing;
mod order;
mod runner;
mod sites;
pub mod trial;

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use yut_diagnose::survey::{Decoys, Printed, Scene, ScenePlayer};

use crate::judge::{Built, Limits, Machine, Recipe, Workarounds};
use crate::outline::Outline;
use crate::rewrite::{Splice, spliced};
use crate::source::{Source, with_line_feeds};
pub use assemble::{STEERING_JAVA, steered, without_exits};
pub use dialect::Dialect;
pub use forcing::{Digits, Forcing};
pub use order::PieceOrder;
use order::without_sorts;
use runner::SLOWEST_SCENE;
pub use runner::{ForcedPlay, Runner, Trace};
pub use sites::{Guards, tests};
use trial::right;

/// So many show whether scenes are quick enough.
const TIMED_SCENES: usize = 30;
/// For scenes that hang. Past it the survey is dropped, which leaves time for whole runs to hang too.
const SPARE_TIME: Duration = Duration::from_secs(8);

/// A copy with its guards, built, before it is known which one matters.
pub struct Instrumented<M: Machine> {
    program: Rc<M::Program>,
    forcings: Vec<Forcing>,
}

impl<M: Machine> Instrumented<M> {
    /// For a program that may reorder its pieces.
    pub async fn reseated(&self, machine: &M, source: &Source) -> Option<Self> {
        let text = with_line_feeds(&source.text);
        let mut piece_orders = vec![PieceOrder::MovedLast, PieceOrder::MovedFirst];
        let mut program = self.program.clone();
        if !without_sorts(&Outline::new(source.language, &text)?).is_empty() {
            piece_orders.insert(0, PieceOrder::Unsorted);
            program = build(machine, source, PieceOrder::Unsorted).await?;
        }
        let plain = || self.forcings.iter().filter(|forcing| forcing.digits == Digits::No);
        let forcings = piece_orders.iter().flat_map(|&piece_order| {
            plain().map(move |&forcing| Forcing { piece_order, ..forcing })
        });
        Some(Self { program, forcings: forcings.collect() })
    }
}

/// A copy that plays what it is told to.
pub struct ForcedCopy<'a, M: Machine> {
    pub runner: Runner<'a, M>,
    pub source: &'a Source,
    pub forcing: Forcing,
    /// Of all that it has played.
    pub traces: RefCell<HashMap<Scene, Trace>>,
}

/// `None` if the source has no site, or its copy does not build.
pub async fn guard<M: Machine>(machine: &M, source: &Source) -> Option<Instrumented<M>> {
    let text = with_line_feeds(&source.text);
    let sites = Guards::of(&Outline::new(source.language, &text)?).sites;
    let forcings: Vec<_> = sites.into_iter().flat_map(Forcing::each).collect();
    forcings.first()?;
    Some(Instrumented { program: build(machine, source, PieceOrder::AsWritten).await?, forcings })
}

async fn build<M: Machine>(
    machine: &M,
    source: &Source,
    piece_order: PieceOrder,
) -> Option<Rc<M::Program>> {
    let bundle = assemble::assemble(source, &[with_line_feeds(&source.text)], piece_order)?;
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

impl<'a, M: Machine> ForcedCopy<'a, M> {
    /// Tries every site, and keeps the one with which the most plain plays come out right.
    pub async fn find(
        machine: &'a M,
        source: &'a Source,
        Instrumented { program, forcings }: &Instrumented<M>,
        workarounds: Workarounds,
        limits: Limits,
    ) -> Option<Self> {
        let (program, plays) = (program.clone(), trial::plain_plays());
        let (spent, allowed) = (Cell::default(), Cell::new(SPARE_TIME));
        let kept = machine.time_left() / 4;
        let runner = Runner { machine, program, workarounds, limits, spent, allowed, kept };
        let mut forcings: Vec<_> = forcings.iter().map(|&forcing| (forcing, Vec::new())).collect();
        // With a wrong site the copy searches until it is stopped, so those are dropped early.
        for plays in [&plays[..1], &plays[1..3], &plays[3..]] {
            let cues = forcings.iter().flat_map(|&(forcing, _)| {
                plays.iter().map(move |scene| ForcedPlay { copy: 0, forcing, scene })
            });
            let traces = runner.play(&cues.collect::<Vec<_>>(), machine.jobs()).await?;
            forcings
                .iter_mut()
                .zip(traces.chunks(plays.len()))
                .for_each(|((_, known), traces)| known.extend_from_slice(traces));
            let has_any = forcings.iter().any(|(_, traces)| right(traces) > 0);
            forcings.retain(|(_, traces)| !has_any || right(traces) > 0);
        }
        let (forcing, traces) = forcings.iter().rev().max_by_key(|(_, traces)| right(traces))?;
        log::info!(
            "{} of {} plain plays come out right with {:?}",
            right(traces),
            plays.len(),
            (forcing.site, forcing.piece_order)
        );
        if !trial::steers(traces) {
            return None;
        }

        let illegal = trial::illegal_plays();
        let scenes = illegal.iter().chain([&plays[0]; TIMED_SCENES]);
        let cues: Vec<_> =
            scenes.map(|scene| ForcedPlay { copy: 0, forcing: *forcing, scene }).collect();
        let before = runner.spent.get();
        let forcing =
            trial::refined(*forcing, traces, &runner.play(&cues, 1).await?[..illegal.len()]);
        (runner.spent.get() - before <= SLOWEST_SCENE * cues.len() as u32).then(|| Self {
            runner,
            source,
            forcing,
            traces: RefCell::default(),
        })
    }

    /// How often the site has been entered when a turn, from 0, is played. `None` if the whole
    /// order is chosen first, as it is if nothing was watched before the last entry.
    pub fn entries_at(&self, turn: usize, take: &Trace) -> Option<usize> {
        take.watched
            .first()
            .filter(|(entries, _)| *entries < take.entries)
            .map(|_| turn + 1 - self.forcing.first_turn)
    }

    /// One build with a copy for each list of splices, and for each the hold that suits it, unless
    /// it does not compile. `None` if these copies cannot be built together.
    pub async fn edited(&self, edits: &[Vec<&Splice>]) -> Option<Mutants<'a, M>> {
        let (Runner { machine, workarounds, limits, .. }, text) =
            (&self.runner, with_line_feeds(&self.source.text));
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
                self.forcing.piece_order,
            )?;
            let faulty = match machine.build(&bundle.source, Recipe::Draft).await.ok()? {
                Built::Program(program) => {
                    let mut copies = vec![None; edits.len()];
                    for (copy, &(nth, _)) in kept.iter().enumerate() {
                        copies[nth] =
                            self.forcing.after(&text, &edits[nth]).map(|forcing| (copy, forcing));
                    }
                    return Some(Mutants {
                        runner: Runner {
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

pub struct Mutants<'a, M: Machine> {
    runner: Runner<'a, M>,
    copies: Vec<Option<(usize, Forcing)>>,
}

impl<M: Machine> Mutants<'_, M> {
    /// What each of the `chosen` copies prints for the scenes. One that did not compile prints nothing.
    pub async fn play(
        &self,
        chosen: &[usize],
        scenes: &[&Scene],
        jobs: usize,
    ) -> Option<Vec<Vec<Trace>>> {
        let built = chosen.iter().filter_map(|&nth| self.copies[nth]);
        let cues: Vec<_> = built
            .flat_map(|(copy, forcing)| {
                scenes.iter().map(move |&scene| ForcedPlay { copy, forcing, scene })
            })
            .collect();
        let mut traces = self.runner.play(&cues, jobs).await?.into_iter();
        Some(
            chosen
                .iter()
                .map(|&nth| {
                    traces.by_ref().take(self.copies[nth].map_or(0, |_| scenes.len())).collect()
                })
                .collect(),
        )
    }
}

impl<M: Machine> ScenePlayer for ForcedCopy<'_, M> {
    async fn play(&self, scenes: &[Scene]) -> Option<Vec<Printed>> {
        let cues: Vec<_> = scenes
            .iter()
            .map(|scene| ForcedPlay { copy: 0, forcing: self.forcing, scene })
            .collect();
        let traces = self.runner.play(&cues, self.runner.machine.jobs()).await?;
        let printed = traces.iter().map(|take| take.printed).collect();
        self.traces.borrow_mut().extend(scenes.iter().cloned().zip(traces));
        Some(printed)
    }

    fn decoys(&self) -> Decoys {
        self.forcing.decoys()
    }

    fn is_partial(&self) -> bool {
        self.forcing.piece_order != PieceOrder::AsWritten
    }
}

/// Its first copy.
impl<M: Machine> ScenePlayer for Mutants<'_, M> {
    async fn play(&self, scenes: &[Scene]) -> Option<Vec<Printed>> {
        let traces =
            self.play(&[0], &scenes.iter().collect::<Vec<_>>(), self.runner.machine.jobs()).await?;
        Some(traces.concat().iter().map(|take| take.printed).collect())
    }

    fn decoys(&self) -> Decoys {
        self.copies[0].map_or(Decoys::None, |(_, forcing)| forcing.decoys())
    }
}
