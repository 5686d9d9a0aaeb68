//! Builds many texts with one start of the compiler, though some of them may not compile.

use super::{Built, Machine, Recipe};
use crate::budget::Budget;
use crate::rewrite::Bundle;

pub struct Together<P> {
    pub program: P,
    /// For each copy in the program, the index of its text.
    pub kept: Vec<usize>,
}

/// Each build leaves out the texts that the last one found fault with, and a missing text is left
/// out from the start. `None` if time runs out, or if the texts do not bear being bundled.
pub async fn build_together<M: Machine>(
    machine: &M,
    texts: Vec<Option<String>>,
    bundle: impl Fn(&[String]) -> Option<Bundle>,
) -> Option<Together<M::Program>> {
    let present = texts.into_iter().enumerate().filter_map(|(index, text)| Some((index, text?)));
    let (mut kept, mut texts): (Vec<_>, Vec<_>) = present.unzip();
    while !texts.is_empty() && Budget::new(machine).has_time() {
        let bundle = bundle(&texts)?;
        let compiler = match machine.build(&bundle.source, Recipe::Draft).await.ok()? {
            Built::Program(program) => return Some(Together { program, kept }),
            Built::Failed(compiler) => compiler,
            // C is bundled as C++, for which there may be no compiler.
            Built::Lacks(_) => return None,
        };
        log::debug!("some of {} copies do not build: {:.600}", texts.len(), compiler.stderr);
        let faulty = bundle.faulty(&compiler);
        if !faulty.contains(&true) {
            return None;
        }
        let copies = kept.into_iter().zip(texts).zip(faulty);
        (kept, texts) = copies.filter(|(_, is_faulty)| !is_faulty).map(|(copy, _)| copy).unzip();
    }
    None
}
