//! Holds the flaws against the untouched program.
//!
//! A right program that sorts, remembers or prunes plays something other than it was told, so a
//! scene is only a lead. It becomes a finding when the game that it implies
//! [predicts](crate::prediction) wrong answers, and the untouched program prints them.

use rayon::prelude::*;
use yut_game::internal::Baseline;
use yut_game::limits;

use super::flaw::Flaw;
use super::model::Model;
use crate::prediction::{self, Demand, Origin, PREDICTIONS, Standing, Support};
use crate::probe::inputs::{Mix, Seed};
use crate::questioner::{Purpose, Questioner, Record};
use crate::simpler::lowered;
use crate::truth::Truth;
use crate::{Examinee, Probes, Question};

/// Another bug may spoil a prediction, so a flaw gets more than one chance.
const ROUNDS: usize = 5;
/// So many wrong answers that the model does not give show that such a bug hides the flaws.
const HIDING_ANSWERS: usize = 2 * PREDICTIONS;
/// This many inputs are solved one by one, from the first, in search of the simplest that tells.
const FIRST_INPUTS: usize = 2000;
/// With fewer telling inputs than three rounds ask, whole tables are compared to find more.
const ENOUGH_INPUTS: usize = 3 * PREDICTIONS;
/// This many random inputs are tried for a game that no table can hold.
const RANDOM_INPUTS: usize = 150;

/// The inputs that test one flaw.
struct Test {
    /// The telling inputs that had not been asked when the round began, simplest first.
    fresh: Vec<Vec<u8>>,
    /// Whether too few inputs tell, asked or not, for the usual number of predictions.
    is_scarce: bool,
    /// Whether the tables show that no input at all tells.
    is_harmless: bool,
}

impl Test {
    fn new(truth: &Truth, model: &Model, flaw: &Flaw, record: &Record) -> Self {
        let mended = model.without(truth, &flaw.beliefs);
        let mut inputs = telling(truth, model, &mended);
        let is_harmless = inputs.is_empty() && model.is_plain() && mended.is_plain();
        let is_scarce = inputs.len() < PREDICTIONS;
        inputs.retain(|rolls| record.is_fresh(rolls));
        Self { fresh: inputs, is_scarce, is_harmless }
    }

    /// The simplest input, and the one that is least like it.
    fn questions(&self) -> impl Iterator<Item = Question> {
        let ends = [self.fresh.first(), self.fresh.last()];
        ends.into_iter().flatten().cloned().map(Question::open)
    }

    fn demand(&self, has_time: bool) -> Demand {
        if self.is_scarce || !has_time {
            Demand::LastChance
        } else {
            Demand::Predictions(PREDICTIONS)
        }
    }
}

/// What became of a survey's leads.
pub struct Weighed {
    pub confirmed: Vec<Flaw>,
    /// Those for which time ran out.
    pub undecided: Vec<Flaw>,
    /// Whether each is confirmed or harmless. If not, the copy may not play as the program does.
    pub are_settled: bool,
    /// The model without those that are refuted.
    pub model: Model,
}

pub async fn confirm<E: Examinee>(
    truth: &Truth,
    mut model: Model,
    flaws: &[Flaw],
    questioner: &mut Questioner<'_, E>,
) -> Result<Weighed, E::Fault> {
    let mut undecided = flaws.to_vec();
    let mut confirmed = Vec::new();
    let mut harmless = 0;
    for _ in 0..ROUNDS {
        let record = &questioner.record;
        let tests: Vec<_> =
            undecided.par_iter().map(|flaw| Test::new(truth, &model, flaw, record)).collect();
        questioner.ask(tests.iter().flat_map(Test::questions), Purpose::Unaimed).await?;

        let record = &questioner.record;
        let has_time = questioner.has_time();
        for (flaw, test) in std::mem::take(&mut undecided).into_iter().zip(tests) {
            let mended = model.without(truth, &flaw.beliefs);
            let missed = prediction::misses(&record.answers, |rolls| model.prints(rolls));
            let support =
                Support::tally(record, Origin::Scenes, &missed, |rolls| mended.prints(rolls));
            log::info!("{:?}: {} inputs tell; {support:?}", flaw.beliefs, test.fresh.len());
            match support.standing(test.demand(has_time)) {
                Standing::Confirmed => confirmed.push(flaw),
                Standing::Refuted => model = mended,
                // Its scenes were seen, and no answer can say more.
                Standing::Undecided { .. }
                    if support.is_favoured() && is_hidden(&model, record, &missed) =>
                {
                    confirmed.push(flaw);
                }
                Standing::Undecided { .. } if test.is_harmless => harmless += 1,
                // No input is left that could decide it.
                Standing::Undecided { .. } if test.fresh.is_empty() => {}
                Standing::Undecided { .. } => undecided.push(flaw),
            }
        }
        if undecided.is_empty() || !has_time {
            break;
        }
    }
    // A flaw that had all its rounds and is still undecided is not even a lead.
    if questioner.has_time() {
        undecided.clear();
    }
    let are_settled = confirmed.len() + harmless == flaws.len();
    Ok(Weighed { confirmed, undecided, are_settled, model })
}

/// Whether a bug that no scene shows spoils answers, so that a true flaw predicts too few.
fn is_hidden(model: &Model, record: &Record, missed: &[usize]) -> bool {
    let spoilt = missed.iter().filter(|&&index| record.answers[index].is_wrong()).count();
    model.is_simple() && spoilt >= HIDING_ANSWERS
}

/// Inputs on which `model` has a wrong answer that `other` lacks, simplest first.
pub fn telling(truth: &Truth, model: &Model, other: &Model) -> Vec<Vec<u8>> {
    telling_with(truth, model, other, Probes::stored().inputs)
}

pub fn telling_with(
    truth: &Truth,
    model: &Model,
    other: &Model,
    probes: Vec<Vec<u8>>,
) -> Vec<Vec<u8>> {
    let tells = |rolls: &[u8]| {
        prediction::is_telling(truth, rolls, model.prints(rolls), other.prints(rolls))
    };
    let mut inputs = if model.is_plain() && other.is_plain() {
        among_all_inputs(truth, model, other, probes, tells)
    } else {
        among_random_inputs(truth, probes, tells)
    };
    inputs.sort_unstable();
    inputs.dedup();
    inputs
}

/// Tries the first inputs and the probes, and compares whole tables if that is not enough.
fn among_all_inputs(
    truth: &Truth,
    model: &Model,
    other: &Model,
    probes: Vec<Vec<u8>>,
    tells: impl Fn(&[u8]) -> bool,
) -> Vec<Vec<u8>> {
    let mut inputs = probes;
    inputs.retain(|rolls| tells(rolls));
    let mut first_inputs = (0..FIRST_INPUTS).map(|number| truth.game.input(number));
    if let Some(simplest) = first_inputs.find(|rolls| tells(rolls)) {
        inputs.push(simplest);
        if inputs.len() >= ENOUGH_INPUTS {
            return inputs;
        }
    }
    if let Ok(baseline) = Baseline::within(&other.game, limits::MEMORY / 2)
        && let Ok(differences) = baseline.differences(&model.game)
    {
        let differing = differences.first.into_iter().chain(differences.examples);
        inputs.extend(differing.filter(|rolls| tells(rolls)));
    }
    inputs
}

/// Tries the probes and random inputs until there are enough for every round. As none of those is
/// simple, it adds a simplified one.
fn among_random_inputs(
    truth: &Truth,
    probes: Vec<Vec<u8>>,
    tells: impl Fn(&[u8]) -> bool,
) -> Vec<Vec<u8>> {
    let random = Mix::new(&truth.game, Seed::Pool).take(RANDOM_INPUTS);
    let candidates = probes.into_iter().chain(random);
    let mut inputs: Vec<_> =
        candidates.filter(|rolls| tells(rolls)).take(ROUNDS * PREDICTIONS).collect();
    if let Some(simplest) = inputs.iter().min() {
        inputs.push(lowered(simplest.clone(), tells));
    }
    inputs
}
