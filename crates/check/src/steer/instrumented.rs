//! The copy of a program that has a guard at every site, before it is known which site matters.

use std::rc::Rc;

use super::NotSteered;
use super::assemble::assemble;
use super::forcing::{Digits, Forcing};
use super::order::{PieceOrder, without_sorts};
use super::sites::Guards;
use crate::judge::{Built, Machine, Recipe};
use crate::outline::Outline;
use crate::source::{Source, with_line_feeds};

pub struct Instrumented<M: Machine> {
    pub(super) program: Rc<M::Program>,
    /// Every way that might force it to a play.
    pub(super) forcings: Vec<Forcing>,
}

impl<M: Machine> Instrumented<M> {
    pub async fn build(machine: &M, source: &Source) -> Result<Self, NotSteered> {
        let text = with_line_feeds(&source.text);
        let outline = Outline::new(source.language, &text).ok_or(NotSteered::TooLarge)?;
        let sites = Guards::of(&outline).sites;
        if sites.is_empty() {
            return Err(NotSteered::NoSite);
        }
        let forcings = sites.into_iter().flat_map(Forcing::each).collect();
        let program = build(machine, source, PieceOrder::AsWritten).await?;
        Ok(Self { program, forcings })
    }

    /// The copy for a program that reorders its pieces as it plays.
    pub async fn reordered(&self, machine: &M, source: &Source) -> Result<Self, NotSteered> {
        let text = with_line_feeds(&source.text);
        let outline = Outline::new(source.language, &text).ok_or(NotSteered::TooLarge)?;
        let mut orders = vec![PieceOrder::MovedLast, PieceOrder::MovedFirst];
        let mut program = self.program.clone();
        if !without_sorts(&outline).is_empty() {
            orders.insert(0, PieceOrder::Unsorted);
            program = build(machine, source, PieceOrder::Unsorted).await?;
        }
        let mut forcings = Vec::new();
        for piece_order in orders {
            let by_piece = self.forcings.iter().filter(|forcing| forcing.digits == Digits::No);
            forcings.extend(by_piece.map(|&forcing| Forcing { piece_order, ..forcing }));
        }
        Ok(Self { program, forcings })
    }
}

async fn build<M: Machine>(
    machine: &M,
    source: &Source,
    order: PieceOrder,
) -> Result<Rc<M::Program>, NotSteered> {
    let texts = [with_line_feeds(&source.text)];
    let bundle = assemble(source, &texts, order).ok_or(NotSteered::CopyDoesNotBuild)?;
    log::trace!("the instrumented copy:\n{}", bundle.source.text);
    match machine.build(&bundle.source, Recipe::Draft).await {
        Ok(Built::Program(program)) => Ok(program.into()),
        Ok(Built::Failed(_)) if machine.is_stopped() => Err(NotSteered::OutOfTime),
        Ok(Built::Failed(compiler)) => {
            log::info!("the instrumented copy does not build: {}", compiler.stderr);
            Err(NotSteered::CopyDoesNotBuild)
        }
        Ok(Built::Lacks(_)) => Err(NotSteered::CopyDoesNotBuild),
        Err(_) => Err(NotSteered::MachineFailed),
    }
}
