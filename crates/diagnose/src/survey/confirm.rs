//! Holds the flaws against the untouched program.
//!
//! A right program that sorts, remembers or prunes plays something other than what we named, so
//! a scene is only a lead. It becomes a finding when the game that it implies predicts a wrong
//! answer, and the untouched program prints it.

use rayon::prelude::*;
use yut_game::internal::Baseline;
use yut_game::limits;

use super::flaw::Flaw;
use super::model::Model;
use crate::inquiry::{Purpose, Questioner, is_hit};
use crate::probe::inputs::{Mix, Seed};
use crate::truth::Truth;
use crate::{Answer, Examinee, Probes, Question};

/// Wrong answers that a flaw must predict, if so many inputs show it.
const PREDICTIONS: usize = 2;
/// Another bug may spoil a prediction, so a flaw gets more than one chance.
const ROUNDS: usize = 5;
/// Inputs that are solved one by one, from the first, before whole tables are compared.
const FIRST_INPUTS: usize = 2000;
/// Random inputs for a game that no table can hold.
const RANDOM_INPUTS: usize = 150;

/// The flaws that are borne out, those for which time ran out, and the model without those that
/// are refuted.
pub async fn confirm<E: Examinee>(
    truth: &Truth,
    mut model: Model,
    flaws: &[Flaw],
    questioner: &mut Questioner<'_, E>,
) -> Result<(Vec<Flaw>, Vec<Flaw>, Model), E::Fault> {
    let (mut open, mut found) = (flaws.to_vec(), Vec::new());
    for _ in 0..ROUNDS {
        let mut telling: Vec<_> = open
            .par_iter()
            .map(|flaw| telling(truth, &model, &model.without(truth, &flaw.beliefs)))
            .collect();
        let counts: Vec<_> = telling.iter().map(Vec::len).collect();
        telling
            .iter_mut()
            .for_each(|inputs| inputs.retain(|rolls| questioner.record.is_fresh(rolls)));
        // The simplest, and one that is least like it.
        let ends =
            telling.iter().flat_map(|inputs| inputs.first().into_iter().chain(inputs.last()));
        let questions: Vec<_> = ends.cloned().map(Question::open).collect();
        questioner.ask(questions, Purpose::Unaimed).await?;

        let answers = &questioner.record.answers;
        let (mut still_open, has_time) = (Vec::new(), questioner.has_time());
        for ((flaw, inputs), count) in open.into_iter().zip(telling).zip(counts) {
            let mended = model.without(truth, &flaw.beliefs);
            let only_by = |one: &Model, other: &Model| -> Vec<&Answer> {
                let gives = |model: &Model, answer: &Answer| {
                    is_hit(model.prints(&answer.rolls), answer.got)
                };
                answers
                    .iter()
                    .filter(|answer| gives(one, answer) && !gives(other, answer))
                    .collect()
            };
            let predicted =
                only_by(&model, &mended).iter().filter(|answer| answer.is_wrong()).count();
            let refuted = only_by(&mended, &model).len();
            log::info!(
                "{:?}: {} inputs tell; {predicted} as predicted, {refuted} against",
                flaw.beliefs,
                inputs.len()
            );
            let needed = if count < PREDICTIONS || !has_time { 1 } else { PREDICTIONS };
            if predicted >= needed + refuted {
                found.push(flaw);
            } else if refuted >= needed + predicted {
                model = mended;
            } else if !inputs.is_empty() {
                still_open.push(flaw);
            }
        }
        open = still_open;
        if open.is_empty() || !has_time {
            break;
        }
    }
    open.retain(|_| !questioner.has_time());
    Ok((found, open, model))
}

/// Inputs on which `model` has a wrong answer that `other` lacks, simplest first.
pub fn telling(truth: &Truth, model: &Model, other: &Model) -> Vec<Vec<u8>> {
    let tells = |rolls: &Vec<u8>| {
        let printed = model.prints(rolls);
        Some(printed) != truth.answer(rolls) && printed != other.prints(rolls)
    };
    let probes = Probes::stored().inputs.into_iter();
    let mut inputs: Vec<_> = if model.is_plain() && other.is_plain() {
        let first = (0..FIRST_INPUTS).map(|number| truth.game.input(number)).find(tells);
        let mut inputs: Vec<_> = first.iter().cloned().chain(probes.filter(tells)).collect();
        if first.is_none() || inputs.len() < 3 * PREDICTIONS {
            let baseline = Baseline::within(&other.game, limits::MEMORY / 2);
            let differences = baseline.and_then(|baseline| baseline.differences(&model.game));
            inputs.extend(
                differences
                    .into_iter()
                    .flat_map(|found| found.first.into_iter().chain(found.examples))
                    .filter(tells),
            );
        }
        inputs
    } else {
        let random = Mix::new(&truth.game, Seed::Pool).take(RANDOM_INPUTS);
        let mut inputs: Vec<_> =
            probes.chain(random).filter(tells).take(ROUNDS * PREDICTIONS).collect();
        inputs.extend(inputs.iter().min().cloned().map(|rolls| lowered(rolls, tells)));
        inputs
    };
    inputs.sort_unstable();
    inputs.dedup();
    inputs
}

/// With each roll in turn as low as it can be.
fn lowered(mut rolls: Vec<u8>, holds: impl Fn(&Vec<u8>) -> bool) -> Vec<u8> {
    for turn in 0..rolls.len() {
        let mut lower =
            (1..rolls[turn]).map(|roll| [&rolls[..turn], &[roll], &rolls[turn + 1..]].concat());
        rolls = lower.find(&holds).unwrap_or(rolls);
    }
    rolls
}
