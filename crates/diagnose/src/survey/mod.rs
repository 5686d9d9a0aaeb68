//! Reads the rules off a program that can be held to one play, on the standard game.
//!
//! ```text
//! survey:   play the planned scenes (plan) → the game that explains them (fit) → leads (flaw)
//! confirm:  each lead must predict wrong answers of the untouched program (confirm)
//!           answers that the game does not give are put down to a pair of plays (leak)
//! ```

mod confirm;
mod deviation;
mod fit;
mod flaw;
mod leak;
mod model;
mod plan;
mod scene;
#[cfg(test)]
mod tests;

use fastrand::Rng;

use crate::inquiry::{self, Purpose, Questioner, is_hit};
pub use crate::probe::inputs::spread;
use crate::probe::inputs::{Mix, Seed};
use crate::{
    Answer, Catalogue, Examinee, Explanation, Failure, Mistake, Pass, Question, Stage, Verdict,
};
use fit::unexplained;
use flaw::Games;
pub use flaw::{Fault, Flaw, Obstacle};
pub use leak::{Decoys, Leak, Sign};
use model::{Belief, Model};
pub use scene::{Decoy, Printed, Scene, TURNS};

/// Times that the model is tested on new scenes, and fitted again.
const ROUNDS: usize = 3;
/// Of so many scenes, one may stay unexplained for a model to be worth confirming at all.
const NOISE: usize = 8;
/// Random inputs, and probes, on which pairs of plays are tried before any answer is wrong.
const PAIRED_INPUTS: usize = 8;
/// Answers that the model does not give, on which many more pairs are tried.
const LEAK_INPUTS: usize = 3;
/// A model with more than these imitates a bug, and is right only on the scenes that were played.
const FEW_BELIEFS: usize = 4;

/// A copy of a program that can be held to one play.
#[expect(async_fn_in_trait, reason = "a browser's futures cannot be `Send`")]
pub trait Steered {
    /// What it prints for each scene, or `None` if that cannot be had in time.
    async fn play(&self, scenes: &[Scene]) -> Option<Vec<Printed>>;

    fn decoys(&self) -> Decoys;
}

/// What the scenes show, before the untouched program is asked.
#[derive(Clone, Debug)]
pub struct Survey {
    pub evidence: Vec<(Scene, Printed)>,
    pub leads: Vec<Flaw>,
    right: Model,
    model: Model,
}

/// How many inputs the untouched program is asked while it answers as expected.
#[derive(Clone, Copy, Debug)]
pub struct Runs {
    /// If its scenes were right, and its plays leave each other alone.
    pub trusted: usize,
    /// Otherwise.
    pub most: usize,
}

#[derive(Clone, Debug)]
pub struct Findings {
    pub verdict: Verdict,
    /// Whether every scene and every pair of plays went as the model says.
    pub is_trusted: bool,
    pub flaws: Vec<Flaw>,
    /// What there was no time to confirm or refute.
    pub leads: Vec<Flaw>,
    /// Wrong answers that they do not account for.
    pub unexplained: usize,
}

#[doc(hidden)]
impl Catalogue {
    /// `None` if the copy does not play any game.
    pub async fn survey(
        &self,
        steered: &impl Steered,
        has_time: &dyn Fn() -> bool,
    ) -> Option<Survey> {
        let (truth, mut rng) = (&self.truth, Rng::with_seed(0));
        let right = Model::new(truth, Vec::new());
        let (mut scenes, mut evidence, mut model) =
            (plan::scenes(&right), Vec::new(), right.clone());
        for round in 0..=ROUNDS {
            // Later rounds only refine what the first has shown.
            let Some(printed) = steered.play(&scenes).await else { break };
            let known = evidence.len();
            evidence.extend(scenes.into_iter().zip(printed));
            let surprises = unexplained(&model, &evidence[known..]).len();
            log::info!("{surprises} of {} scenes were not as expected", evidence.len() - known);
            if surprises == 0 {
                break;
            }
            let mut known = self.candidates().plausible();
            known.retain(|&mistake| fit::shows_in_one_play(truth, mistake));
            model = fit::fit(truth, &known, &evidence, has_time);
            log::info!("its game is {:?}", model.beliefs);
            if NOISE * unexplained(&model, &evidence).len() > evidence.len() || round == ROUNDS {
                break;
            }
            scenes = self.further_scenes(&right, &model, &evidence, &mut rng);
        }

        let failing = unexplained(&model, &evidence).len();
        log::info!("{failing} of {} scenes are unexplained", evidence.len());
        if evidence.is_empty() || NOISE * failing > evidence.len() {
            return None;
        }
        let lead = |beliefs: Vec<Belief>| {
            let games = Games::new(truth, &right, &model, &beliefs);
            let shown = evidence.iter().filter(|(scene, printed)| {
                games.is_spoilt(scene) && model.play(scene).gives(*printed)
            });
            let flaw = games.flaw(beliefs, shown.map(|(scene, _)| scene.clone()).collect())?;
            // A name claims more than its scenes do, so it is given only if no scene is left over.
            Some(Flaw { mistake: flaw.mistake.filter(|_| failing == 0), ..flaw })
        };
        let leads = flaw::groups(&model).into_iter().filter_map(lead).collect();
        Some(Survey { evidence, leads, right, model })
    }

    /// For each flaw its shortest scene, and other endings of those that few scenes bear out.
    fn further_scenes(
        &self,
        right: &Model,
        model: &Model,
        evidence: &fit::Evidence,
        rng: &mut Rng,
    ) -> Vec<Scene> {
        let (mut scenes, mut openings) = (Vec::new(), Vec::new());
        for beliefs in flaw::groups(model) {
            let games = Games::new(&self.truth, right, model, &beliefs);
            scenes.extend(
                games
                    .shortest_opening()
                    .iter()
                    .flat_map(|opening| games.scenes(opening, rng).collect::<Vec<_>>()),
            );
        }
        for &belief in &model.beliefs {
            let games = Games::new(&self.truth, right, model, &[belief]);
            let spoilt = evidence
                .iter()
                .rev()
                .map(|(scene, _)| scene)
                .filter(|scene| games.is_spoilt(scene));
            openings.extend(
                spoilt
                    .take(4)
                    .filter_map(|scene| Some((scene, games.first_wrong_turn(scene)? + 1))),
            );
        }
        let failing = unexplained(model, evidence);
        openings.extend(
            spread(&failing, 40).flat_map(|(scene, _)| [5, 7, 9].map(|turns| (scene, turns))),
        );
        for (scene, turns) in openings.into_iter().flat_map(|opening| [opening; 2]) {
            let game = if model.game.pieces() < scene::PIECES { &right.game } else { &model.game };
            scenes.extend(Scene::completing(
                game,
                &scene.moves().take(turns).collect::<Vec<_>>(),
                rng,
            ));
        }
        scenes
    }

    /// Asks the untouched program. `None` if it answers wrongly, and the scenes cannot say why.
    ///
    /// # Errors
    /// The examinee's first fault.
    pub async fn confirm<E: Examinee>(
        &self,
        survey: &Survey,
        steered: &impl Steered,
        first: &[Vec<u8>],
        examinee: &mut E,
        runs: impl Fn(&E) -> Runs,
    ) -> Result<Option<Findings>, E::Fault> {
        let truth = &self.truth;
        let mut questioner = Questioner::new(truth, examinee);
        questioner.notice(Stage::Narrowing);
        questioner.ask(first.iter().cloned().map(Question::open), Purpose::Unaimed).await?;
        let (mut flaws, leads, model) =
            confirm::confirm(truth, survey.model.clone(), &survey.leads, &mut questioner).await?;
        if !flaws.is_empty() {
            let known = self.failure(&model, &flaws, &questioner);
            questioner.notice(Stage::Known(&known));
        }

        let suspicious = self.suspicious(steered, &model).await;
        let is_trusted = suspicious.is_empty()
            && leads.is_empty()
            && steered.decoys() != Decoys::None
            && unexplained(&survey.model, &survey.evidence).is_empty();

        let mut inputs = suspicious.iter().cloned().chain(self.samples()).chain(self.questions());
        let is_strange = |answer: &&Answer| {
            answer.is_wrong() && !is_hit(model.prints(&answer.rolls), answer.got)
        };
        loop {
            let Runs { trusted, most } = runs(questioner.examinee());
            let wanted = match (flaws.is_empty(), suspicious.is_empty()) {
                (true, _) if is_trusted => trusted,
                (true, _) => most,
                // The cause is known, so more runs only look for a second one.
                (false, true) => 0,
                (false, false) => trusted,
            };
            let strange = questioner.record.answers.iter().filter(is_strange).count();
            let left = wanted.saturating_sub(questioner.runs).min(2 + questioner.runs);
            let fresh =
                inputs.by_ref().filter(|rolls| questioner.record.is_fresh(rolls)).take(left);
            let questions: Vec<_> = fresh
                .map(|rolls| Question { anticipated: Some(model.prints(&rolls)), rolls })
                .collect();
            if strange > 0 || questions.is_empty() || !questioner.has_time() {
                break;
            }
            questioner.notice(if flaws.is_empty() {
                Stage::Searching(wanted)
            } else {
                Stage::CrossChecking
            });
            questioner.ask(questions, Purpose::Unaimed).await?;
        }

        let answers = &questioner.record.answers;
        let strange: Vec<_> = answers.iter().filter(is_strange).cloned().collect();
        if !answers.iter().any(Answer::is_wrong) {
            let out_of_time = !questioner.has_time();
            let pass = Pass { out_of_time, ..self.surveyed_pass(survey, answers) };
            return Ok(Some(Findings {
                verdict: Verdict::Passed(pass),
                is_trusted,
                flaws,
                leads,
                unexplained: 0,
            }));
        }
        if let Some(first) = strange.first() {
            // What varies from run to run is a bug of another sort.
            if questioner.has_time() && questioner.repeat(first).await?.is_some() {
                return Ok(None);
            }
        }
        // Pairs are judged by the model, so it must be the program's very game.
        let is_exact =
            model.beliefs.len() <= FEW_BELIEFS && unexplained(&model, &survey.evidence).is_empty();
        let leak = if strange.is_empty() || !is_exact {
            None
        } else {
            self.leak(steered, &model, &strange).await
        };
        let unexplained = if leak.is_some() { 0 } else { strange.len() };
        flaws.extend(leak);
        let failure = Failure { is_final: true, ..self.failure(&model, &flaws, &questioner) };
        Ok((!flaws.is_empty()).then_some(Findings {
            verdict: Verdict::Failed(failure),
            is_trusted,
            flaws,
            leads,
            unexplained,
        }))
    }

    /// The inputs on which pairs of plays are tried before any answer is wrong.
    pub fn paired_inputs(&self) -> Vec<Vec<u8>> {
        let random = Mix::new(&self.truth.game, Seed::Uniform).take(PAIRED_INPUTS);
        // On random rolls the best play seldom has a piece that finishes early.
        random.chain(self.questions().take(PAIRED_INPUTS)).collect()
    }

    /// The rolls of those pairs that went wrong.
    async fn suspicious(&self, steered: &impl Steered, model: &Model) -> Vec<Vec<u8>> {
        let paired = self.pairs(steered, model, &self.paired_inputs(), 3).await;
        let odd =
            paired.iter().filter_map(|(scene, printed)| leak::Odd::of(model, scene, *printed));
        let mut inputs: Vec<_> = odd.map(|odd| odd.scene.rolls.to_vec()).collect();
        log::info!("{} of {} pairs of plays went wrong", inputs.len(), paired.len());
        inputs.dedup();
        inputs
    }

    /// Inputs on which a program could still be wrong once these flaws are gone from its scenes.
    /// One flaw may have kept another from changing any answer.
    pub async fn doubts(
        &self,
        survey: &Survey,
        mended: &[&Flaw],
        edited: &impl Steered,
    ) -> Vec<Vec<u8>> {
        let left = survey.without(self, mended);
        let mut inputs = self.suspicious(edited, &survey.right).await;
        if !left.beliefs.iter().all(Belief::is_style) {
            inputs.extend(spread(&confirm::telling(&self.truth, &left, &survey.right), 2).cloned());
        }
        inputs
    }

    async fn pairs(
        &self,
        steered: &impl Steered,
        model: &Model,
        inputs: &[Vec<u8>],
        each: usize,
    ) -> Vec<(Scene, Printed)> {
        let mut rng = Rng::with_seed(0);
        let pairs = inputs.iter().flat_map(|rolls| {
            leak::pairs(&self.truth, model, rolls, steered.decoys(), each, &mut rng)
        });
        let pairs: Vec<_> = pairs.collect();
        let printed = steered.play(&pairs).await.unwrap_or_default();
        pairs.into_iter().zip(printed).collect()
    }

    /// The pair of plays behind these answers. It must be of the same rolls, and have a real play
    /// that the copy gets right by itself.
    async fn leak(
        &self,
        steered: &impl Steered,
        model: &Model,
        strange: &[Answer],
    ) -> Option<Flaw> {
        let strange = &strange[..strange.len().min(LEAK_INPUTS)];
        let inputs: Vec<_> = strange.iter().map(|answer| answer.rolls.clone()).collect();
        let paired = self.pairs(steered, model, &inputs, 40).await;
        let (mut odd, mut contrary, mut normal) = (Vec::new(), Vec::new(), Vec::new());
        for (scene, printed) in &paired {
            let answer = strange.iter().find(|answer| answer.rolls == scene.rolls)?;
            let is_too_high = answer.got > model.prints(&answer.rolls).into();
            match leak::Odd::of(model, scene, *printed) {
                Some(pair) if pair.is_too_high == is_too_high => odd.push(pair),
                Some(pair) => contrary.push(pair),
                None => normal.push(scene),
            }
        }
        // Pairs that err the other way show that plays disturb each other, but not how.
        let shows_how = !odd.is_empty();
        if !shows_how {
            odd = contrary;
        }
        let alone: Vec<_> =
            odd.iter().map(|pair| Scene { decoy: None, ..pair.scene.clone() }).collect();
        let mut alone = alone.iter().zip(steered.play(&alone).await?);
        odd.retain(|_| {
            alone.next().is_some_and(|(scene, printed)| model.play(scene).gives(printed))
        });
        log::info!(
            "{} of {} pairs of plays on the wrong inputs went wrong",
            odd.len(),
            paired.len()
        );
        leak::flaw(model, odd, &normal, shows_how)
    }

    fn failure<E: Examinee>(
        &self,
        model: &Model,
        flaws: &[Flaw],
        questioner: &Questioner<E>,
    ) -> Failure {
        let mut failure = inquiry::unexplained(&self.truth, questioner);
        let wrong = || failure.answers.iter().filter(|answer| answer.is_wrong());
        let shows_flaw = |answer: &&Answer| {
            let is_paired =
                |flaw: &Flaw| flaw.scene.decoy.is_some() && flaw.scene.rolls == answer.rolls[..];
            is_hit(model.prints(&answer.rolls), answer.got) || flaws.iter().any(is_paired)
        };
        let simplest =
            wrong().filter(shows_flaw).min_by_key(|answer| (answer.got <= 0, &answer.rolls));
        failure.counterexample = simplest.map_or(failure.counterexample.clone(), Into::into);

        let mut mistakes: Vec<_> = flaws.iter().filter_map(|flaw| flaw.mistake).collect();
        mistakes.sort_by_key(|&mistake| self.rarity(mistake));
        let misses = |mistakes: &[Mistake]| {
            let game = self.truth.believing(mistakes);
            failure
                .answers
                .iter()
                .filter(|answer| !is_hit(game.prints(&answer.rolls), answer.got))
                .count()
        };
        if !mistakes.is_empty() {
            for style in
                model.beliefs.iter().filter_map(Belief::known).filter(|mistake| mistake.is_style())
            {
                let with_style = [&mistakes[..], &[style]].concat();
                if style != Mistake::StuckPlayCounts || misses(&with_style) < misses(&mistakes) {
                    mistakes = with_style;
                }
            }
            failure.explanations =
                vec![Explanation { unexplained: misses(&mistakes), mistakes, vague: Vec::new() }];
        }
        Failure { is_constant: false, ..failure }
    }

    /// A mistake is ruled out by a scene that it would have spoilt, or by an answer.
    fn surveyed_pass(&self, survey: &Survey, answers: &[Answer]) -> Pass {
        use rayon::prelude::*;
        let right: Vec<_> = survey
            .evidence
            .iter()
            .filter(|(scene, printed)| survey.right.play(scene).gives(*printed))
            .collect();
        let is_ruled_out = |&mistake: &Mistake| {
            if !fit::shows_in_one_play(&self.truth, mistake) {
                let game = self.truth.believing(&[mistake]);
                return answers.iter().any(|answer| game.prints(&answer.rolls) != answer.expected);
            }
            let model = Model::new(&self.truth, vec![Belief::Known(mistake)]);
            right.iter().any(|(scene, printed)| !model.play(scene).gives(*printed))
        };
        let ruled_out = self.mistakes().par_iter().copied().filter(is_ruled_out).collect();
        let asked = |rolls: &Vec<u8>| answers.iter().any(|answer| answer.rolls == *rolls);
        Pass {
            inputs: answers.len(),
            ruled_out,
            complete: self.probes().inputs.iter().all(asked),
            out_of_time: false,
        }
    }
}

impl Survey {
    /// Whether a copy that printed this played the scene as the rules do.
    pub fn is_right(&self, scene: &Scene, printed: Printed) -> bool {
        match scene.decoy {
            None => self.right.play(scene).gives(printed),
            Some(_) => leak::Odd::of(&self.right, scene, printed.or(Some(0))).is_none(),
        }
    }

    pub fn was_right(&self, scene: &Scene) -> bool {
        self.evidence
            .iter()
            .any(|(played, printed)| played == scene && self.is_right(scene, *printed))
    }

    /// Why the rules refuse a scene, if they do.
    pub fn illegal(&self, scene: &Scene) -> Option<yut_game::Illegal> {
        match self.right.game.replay(&scene.rolls, &scene.pieces.map(|piece| piece + 1)) {
            Err(yut_game::Error::IllegalMove { reason, .. }) => Some(reason),
            _ => None,
        }
    }

    /// The scenes that the program should play rightly once these flaws are mended.
    pub fn right_without(&self, catalogue: &Catalogue, mended: &[&Flaw]) -> Vec<&Scene> {
        let left = self.without(catalogue, mended);
        let is_due = |(scene, printed): &&(Scene, Printed)| {
            let is_known = self.model.play(scene).gives(*printed) || self.is_right(scene, *printed);
            is_known && left.play(scene) == self.right.play(scene)
        };
        self.evidence.iter().filter(is_due).map(|(scene, _)| scene).collect()
    }

    fn without(&self, catalogue: &Catalogue, mended: &[&Flaw]) -> Model {
        let beliefs: Vec<_> = mended.iter().flat_map(|flaw| flaw.beliefs.clone()).collect();
        self.model.without(&catalogue.truth, &beliefs)
    }
}
