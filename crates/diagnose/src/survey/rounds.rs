//! Makes a survey: plays scenes, fits a game to them, and tests that game on further scenes.

use fastrand::Rng;

use super::fit::{self, Evidence, unexplained};
use super::flaw::{self, Games};
use super::leads::leads;
use super::model::Model;
use super::{PIECES, Scene, ScenePlayer, Survey, plan, spread};
use crate::Catalogue;

/// The model is tested on new scenes, and fitted again, at most so many times.
const ROUNDS: usize = 3;
/// Of so many scenes, one may stay unexplained for a model to be worth confirming at all.
const NOISE: usize = 8;
/// If so many beliefs leave scenes unexplained, further scenes only call for further beliefs.
const HOPELESS_BELIEFS: usize = 40;
/// Each belief is tested on other endings of so many of the scenes that it spoils.
const SCENES_OF_A_BELIEF: usize = 4;
/// So many unexplained scenes get other endings, after each of these turns.
const UNEXPLAINED_SCENES: usize = 40;
const CUTS: [usize; 3] = [5, 7, 9];
/// One ending may hide what an opening does, so each gets another.
const ENDINGS: usize = 2;

/// Why the scenes show no rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoSurvey<E> {
    /// The copy could not play the planned scenes.
    NotPlayed(E),
    /// The search for a game that explains them was cut short.
    OutOfTime,
    /// Too many scenes are left that no game explains.
    NoGameFits,
}

#[doc(hidden)]
impl Catalogue {
    pub async fn survey<P: ScenePlayer>(&self, copy: &mut P) -> Result<Survey, NoSurvey<P::Error>> {
        let right = Model::new(&self.truth, Vec::new());
        let mut rng = Rng::with_seed(0);
        let mut scenes = copy.planned_scenes().unwrap_or_else(|| plan::scenes(&right));
        let planned = scenes.len();
        let mut evidence = Vec::new();
        let mut model = right.clone();
        let mut may_play = true;
        for round in 0..=ROUNDS {
            let printed = match copy.play(&scenes).await {
                Ok(printed) => printed,
                Err(error) if round == 0 => return Err(NoSurvey::NotPlayed(error)),
                // Later rounds only refine what the first has shown.
                Err(_) => {
                    may_play = false;
                    break;
                }
            };
            let known = evidence.len();
            evidence.extend(scenes.into_iter().zip(printed));
            let surprises = unexplained(&model, &evidence[known..]).len();
            log::info!("{surprises} of {} scenes were not as expected", evidence.len() - known);
            if surprises == 0 {
                break;
            }
            let mut mistakes = self.candidates().plausible();
            mistakes.retain(|&mistake| fit::shows_in_one_play(&self.truth, mistake));
            let fitted = fit::fit(&self.truth, &mistakes, &evidence, &|| copy.has_time());
            log::info!("its game is {:?}", fitted.beliefs);
            // Further scenes are aimed at what is unexplained, so they are no fair sample.
            match fits(&fitted, &evidence[..planned]) {
                true => model = fitted,
                false if round > 0 => break,
                false if copy.has_time() => return Err(NoSurvey::NoGameFits),
                false => return Err(NoSurvey::OutOfTime),
            }
            // Fitting many beliefs is slow, and their leads get trials anyway.
            let last_round = if model.is_simple() { ROUNDS } else { 1 };
            if round >= last_round || is_hopeless(&model, &evidence) {
                break;
            }
            scenes = self.further_scenes(&right, &model, &evidence, &mut rng);
        }
        let leads = leads(&self.truth, &right, &model, &evidence, copy, may_play).await;
        Ok(Survey { evidence, leads, right, model })
    }

    /// For each flaw its shortest scene, and other endings of the scenes that the model rests on
    /// or does not explain.
    fn further_scenes(
        &self,
        right: &Model,
        model: &Model,
        evidence: &Evidence,
        rng: &mut Rng,
    ) -> Vec<Scene> {
        let mut scenes = Vec::new();
        for beliefs in flaw::groups(model) {
            let games = Games::new(&self.truth, right, model, &beliefs);
            if let Some(opening) = games.shortest_opening() {
                scenes.extend(games.scenes(&opening, rng));
            }
        }

        let mut openings: Vec<Vec<_>> = Vec::new();
        for &belief in &model.beliefs {
            let games = Games::new(&self.truth, right, model, &[belief]);
            let spoilt = evidence.iter().rev().filter(|(scene, _)| games.is_spoilt(scene));
            for (scene, _) in spoilt.take(SCENES_OF_A_BELIEF) {
                if let Some(turn) = games.first_wrong_turn(scene) {
                    openings.push(scene.moves().take(turn + 1).collect());
                }
            }
        }
        for (scene, _) in spread(&unexplained(model, evidence), UNEXPLAINED_SCENES) {
            openings.extend(CUTS.map(|turns| scene.moves().take(turns).collect()));
        }
        // A game with fewer pieces cannot complete an opening that moves the last one.
        let game = if model.game.pieces() < PIECES { &right.game } else { &model.game };
        for opening in &openings {
            for _ in 0..ENDINGS {
                scenes.extend(Scene::completing(game, opening, rng));
            }
        }
        scenes
    }
}

fn is_hopeless(model: &Model, evidence: &Evidence) -> bool {
    model.beliefs.len() >= HOPELESS_BELIEFS && !unexplained(model, evidence).is_empty()
}

fn fits(model: &Model, evidence: &Evidence) -> bool {
    let failing = unexplained(model, evidence).len();
    log::info!("{failing} of {} scenes are unexplained", evidence.len());
    NOISE * failing <= evidence.len()
}
