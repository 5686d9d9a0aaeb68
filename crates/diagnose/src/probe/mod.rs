//! The inputs worth asking, and which mistakes they expose.

mod cover;
pub(super) mod inputs;
mod pool;

use rayon::prelude::*;

use super::Mistake;
use super::contrast::{Contrast, Solved};
use super::truth::{Truth, Work};
use cover::Cover;

/// What [`Probes::derive`] gives for the standard game, kept for a fast start.
const STANDARD: &str = include_str!("standard.txt");
/// The inputs of the standard game that are hardest for a search, as `survey/leak/hardest.rs` chooses them.
const HARD: &str = include_str!("hard.txt");
/// So many of those are probes too.
pub(crate) const HARD_PROBES: usize = 40;
/// The first probes expose the common misreadings of the rules, so no hard input comes before them.
const FIRST_PROBES: usize = 10;
/// Then a hard input follows every so many probes.
const PROBES_PER_HARD_INPUT: usize = 3;

/// The budget for deriving another game's probes during a check, which is about a second.
pub(super) const QUICK: Work = 20_000_000;
/// The budget for deriving them as test data, which is a few seconds.
pub(super) const THOROUGH: Work = 40_000_000;

/// Inputs that expose the mistakes of a [`Catalogue`](super::Catalogue). For the standard game,
/// some are there to expose a search that prunes or remembers unsoundly.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Probes {
    /// Those that expose the likeliest mistakes come first.
    pub inputs: Vec<Vec<u8>>,
    /// Whether each mistake that these miss is proved to change no answer at all.
    pub complete: bool,
}

impl Probes {
    /// Gives the stored probes, or derives them. It tells `go_on` what share of the work is done,
    /// and returns `None` if that says to stop.
    pub(super) fn find(
        truth: &Truth,
        mistakes: &[Mistake],
        work: Work,
        go_on: impl FnMut(f32) -> bool,
    ) -> Option<Self> {
        if truth.game.is_standard() {
            Some(Self::stored().with_hard_inputs())
        } else {
            Self::derive(truth, mistakes, work, go_on)
        }
    }

    fn derive(
        truth: &Truth,
        mistakes: &[Mistake],
        work: Work,
        go_on: impl FnMut(f32) -> bool,
    ) -> Option<Self> {
        let mut targets: Vec<_> = mistakes.iter().map(|&mistake| vec![mistake]).collect();
        for &rule in mistakes.iter().filter(|mistake| mistake.is_rule()) {
            // A rule is to be exposed however the search is written.
            targets.push(vec![rule, Mistake::StuckPlayCounts]);
            if truth.believing(&[rule]).meets_itself {
                targets.push(vec![rule, Mistake::TestsBeforeLeaving]);
            }
        }
        Cover::new(truth, targets, work).run(go_on)
    }

    /// The probes that expose the mistakes of the standard game.
    pub(crate) fn stored() -> Self {
        Self { inputs: read_inputs(STANDARD), complete: true }
    }

    fn with_hard_inputs(self) -> Self {
        let (first, later) = self.inputs.split_at(FIRST_PROBES);
        let mut hard = hard_inputs().into_iter().take(HARD_PROBES);
        let mut inputs = first.to_vec();
        for some in later.chunks(PROBES_PER_HARD_INPUT) {
            inputs.extend(hard.next());
            inputs.extend_from_slice(some);
        }
        inputs.extend(hard);
        Self { inputs, ..self }
    }
}

/// The hardest come first.
pub(crate) fn hard_inputs() -> Vec<Vec<u8>> {
    read_inputs(HARD)
}

fn read_inputs(text: &str) -> Vec<Vec<u8>> {
    // The first line is a comment.
    text.lines().skip(1).map(|line| line.bytes().map(|digit| digit - b'0').collect()).collect()
}

/// Stores inputs in a file of this folder, if `YUT_BLESS` is set.
#[cfg(test)]
pub(crate) fn bless(file: &str, test: &str, inputs: &[Vec<u8>]) {
    if std::env::var_os("YUT_BLESS").is_some() {
        let line = |rolls: &Vec<u8>| rolls.iter().map(u8::to_string).collect::<String>() + "\n";
        let lines: String = inputs.iter().map(line).collect();
        let text = format!("# Written by the test in {test}\n{lines}");
        std::fs::write(format!("src/probe/{file}"), text).unwrap();
    }
}

/// For each mistake, the first `most` of the inputs that expose it, by index.
pub(super) fn catches(
    truth: &Truth,
    mistakes: &[Mistake],
    inputs: &[Vec<u8>],
    most: usize,
    progress: impl Fn(f32),
) -> Vec<Vec<usize>> {
    /// The mistakes are taken in about this many parts, and `progress` is called after each.
    const PARTS: usize = 50;

    let right = truth.believing(&[]);
    let solved: Vec<_> = inputs.iter().map(|rolls| Solved::new(&right, rolls)).collect();
    let row = |&mistake: &Mistake| {
        let contrast = Contrast::new(&right, truth.believing(&[mistake]));
        (0..solved.len())
            .filter(|&input| contrast.is_exposed_by(&solved[input]))
            .take(most)
            .collect()
    };
    let mut rows = Vec::with_capacity(mistakes.len());
    for part in mistakes.chunks(mistakes.len() / PARTS + 1) {
        rows.par_extend(part.par_iter().map(row));
        progress(rows.len() as f32 / mistakes.len() as f32);
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Catalogue;
    use yut_game::Game;

    /// The stored probes are derived once, so they can afford a long search.
    const EXHAUSTIVE: Work = 10_000_000_000;

    /// Run with `YUT_BLESS=1` to store them anew.
    #[test]
    #[ignore = "takes a minute"]
    fn stored_probes_are_the_derived_ones() {
        let catalogue = Catalogue::new(&Game::standard()).unwrap();
        let derived = Probes::derive(&catalogue.truth, catalogue.mistakes(), EXHAUSTIVE, |_| true);
        let derived = derived.unwrap();
        bless("standard.txt", "mod.rs", &derived.inputs);
        assert_eq!(derived, Probes::stored());
    }
}
