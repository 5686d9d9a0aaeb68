//! Questions a program until it fails or the budget ends.

use rustc_hash::FxHashSet;
use yut_game::Stats;

use super::examinee::Blocking;
use super::inquiry::{self, Inquiry, Purpose, Questioner};
use super::probe::inputs::{Mix, Seed, streaks};
use super::probe::{self, QUICK};
use super::{
    Catalogue, Examinee, Failure, Mistake, Pass, Probes, Program, Question, Stage, Verdict,
};

/// Random inputs that another game is asked first, so that a run need not wait for its probes.
const OPENING: usize = 4;
/// The most questions in one list.
const LIST: usize = 500;
/// A small game runs out of fresh inputs, so only so many are drawn for each that is wanted.
const DRAWS_PER_INPUT: usize = 50;
/// The runs in all up to which [`Catalogue::check`] looks behind a mistake that judges let through.
const THOROUGH_RUNS: usize = 40;

impl Catalogue {
    /// Asks the probes, then the samples and extremes, then random inputs, `runs` in
    /// all. After a wrong answer it spends up to some dozens more on finding the cause.
    ///
    /// ```
    /// # mod dice_yut { pub use yut_game::*; pub use yut_diagnose as diagnose; }
    /// use dice_yut::Game;
    /// use dice_yut::diagnose::{Catalogue, Program, Verdict};
    ///
    /// struct AlwaysZero;
    ///
    /// impl Program for AlwaysZero {
    ///     type Fault = std::convert::Infallible;
    ///     fn run(&mut self, inputs: &[Vec<u8>]) -> Result<Vec<i64>, Self::Fault> {
    ///         Ok(vec![0; inputs.len()])
    ///     }
    /// }
    ///
    /// let verdict = Catalogue::new(&Game::standard())?.check(&mut AlwaysZero, 500);
    /// let Ok(Verdict::Failed(failure)) = verdict else { panic!() };
    /// assert_eq!(failure.counterexample.rolls, [1; 10]);
    /// assert!(failure.is_constant && failure.explanations.is_empty());
    /// # Ok::<(), dice_yut::Error>(())
    /// ```
    ///
    /// # Errors
    /// The program's first fault.
    pub fn check<P: Program>(&self, program: &mut P, runs: usize) -> Result<Verdict, P::Fault> {
        pollster::block_on(self.question(&[], &mut Blocking::new(program), runs, THOROUGH_RUNS))
    }

    /// As [`check`](Self::check), for a solution that takes its time and hears what is known
    /// so far. So after a mistake that judges let through, this goes on through all the probes.
    ///
    /// # Errors
    /// The examinee's first fault.
    pub async fn examine<E: Examinee>(
        &self,
        examinee: &mut E,
        runs: usize,
    ) -> Result<Verdict, E::Fault> {
        self.examine_after(&[], examinee, runs).await
    }

    /// It asks the `first` inputs before its own.
    #[doc(hidden)]
    pub async fn examine_after<E: Examinee>(
        &self,
        first: &[Vec<u8>],
        examinee: &mut E,
        runs: usize,
    ) -> Result<Verdict, E::Fault> {
        self.question(first, examinee, runs, usize::MAX).await
    }

    /// How many of the [`questions`](Self::questions) it takes to have asked every probe.
    #[doc(hidden)]
    pub fn probe_count(&self) -> usize {
        self.opening().count() + self.quick_probes(|_| true).map_or(0, |probes| probes.inputs.len())
    }

    /// The inputs that a right program is asked, in order.
    #[doc(hidden)]
    pub fn questions(&self) -> impl Iterator<Item = Vec<u8>> {
        let probes = std::iter::once(()).filter_map(|()| self.quick_probes(|_| true));
        let probes = probes.flat_map(|probes| probes.inputs.clone());
        let (mut seen, mut repeats) = (FxHashSet::default(), 0);
        let all = self.opening().chain(probes).chain(self.corners());
        let all = all.chain(Mix::new(self.game(), Seed::Search));
        let marked = all.map(move |rolls| seen.insert(rolls.clone()).then_some(rolls));
        let marked = marked.take_while(move |fresh| {
            repeats = if fresh.is_some() { 0 } else { repeats + 1 };
            repeats < DRAWS_PER_INPUT * DRAWS_PER_INPUT
        });
        marked.flatten()
    }

    async fn question<E: Examinee>(
        &self,
        first: &[Vec<u8>],
        examinee: &mut E,
        runs: usize,
        thorough_runs: usize,
    ) -> Result<Verdict, E::Fault> {
        let mut questioner = Questioner::new(&self.truth, examinee);
        questioner.ask(first.iter().cloned().map(Question::open), Purpose::Unaimed).await?;
        let probes = self.search(&mut questioner, runs).await?;
        let Some(first) = questioner.record.wrong().next().cloned() else {
            return Ok(Verdict::Passed(self.pass(&questioner, probes, first.len(), runs)));
        };

        let early = inquiry::unexplained(&self.truth, &questioner);
        questioner.notice(Stage::Known(&early));
        let also_got = if questioner.has_time() { questioner.repeat(&first).await? } else { None };
        if also_got.is_some() {
            return Ok(Verdict::Failed(Failure { also_got, is_final: true, ..early }));
        }
        let probes = probes.or_else(|| self.probes_for(&mut questioner));
        let probes = probes.map_or(&[][..], |probes| &probes.inputs);
        let inquiry = Inquiry::new(&self.truth, self.candidates(), probes, questioner);
        let failure = inquiry.conclude(thorough_runs.min(runs).min(probes.len() + OPENING)).await?;
        Ok(Verdict::Failed(Failure { is_final: true, ..failure }))
    }

    /// Asks until an answer is wrong. Gives the probes, if it came as far as those.
    async fn search<E: Examinee>(
        &self,
        questioner: &mut Questioner<'_, E>,
        runs: usize,
    ) -> Result<Option<&Probes>, E::Fault> {
        let goes_on = |questioner: &Questioner<E>| {
            questioner.runs < runs
                && questioner.has_time()
                && questioner.record.wrong().next().is_none()
        };
        questioner.notice(Stage::Searching(runs));
        questioner.ask_until_wrong(self.opening().take(runs), Purpose::Unaimed).await?;
        let is_first = questioner.runs == 0 && runs > 0;
        let Some(probes) =
            (is_first || goes_on(questioner)).then(|| self.probes_for(questioner)).flatten()
        else {
            return Ok(None);
        };
        questioner.notice(Stage::Searching(runs));
        let mut inputs = self.questions().take(runs).peekable();
        // What follows the probes takes time to choose, and most programs have failed by then.
        let mut size = probes.inputs.len().max(OPENING + 1);
        loop {
            questioner.ask_until_wrong(inputs.by_ref().take(size), Purpose::Unaimed).await?;
            size = LIST;
            if !goes_on(questioner) || inputs.peek().is_none() {
                return Ok(Some(probes));
            }
        }
    }

    fn probes_for<E: Examinee>(&self, questioner: &mut Questioner<E>) -> Option<&Probes> {
        self.quick_probes(|_| {
            questioner.notice(Stage::ChoosingInputs);
            questioner.has_time()
        })
    }

    /// Kept for the next examination. No lock is held, so several may derive them at once.
    fn quick_probes(&self, go_on: impl FnMut(f32) -> bool) -> Option<&Probes> {
        self.quick_probes.get().or_else(|| {
            let probes = Probes::find(&self.truth, self.mistakes(), QUICK, go_on)?;
            Some(self.quick_probes.get_or_init(|| probes))
        })
    }

    fn opening(&self) -> impl Iterator<Item = Vec<u8>> + use<> {
        let count = if self.game().is_standard() { 0 } else { OPENING };
        Mix::new(self.game(), Seed::Measuring).take(count)
    }

    /// The samples, the streaks, and the inputs with the lowest and the highest answer.
    fn corners(&self) -> impl Iterator<Item = Vec<u8>> {
        let is_affordable = |_: &()| self.truth.work_per_table(QUICK / 4).is_some();
        let stats =
            std::iter::once(()).filter(is_affordable).filter_map(|()| Stats::new(self.game()).ok());
        let extremes = stats.flat_map(|stats| [stats.lowest().1.into(), stats.highest().1.into()]);
        self.samples().into_iter().chain(streaks(self.game())).chain(extremes)
    }

    fn pass<E: Examinee>(
        &self,
        questioner: &Questioner<E>,
        probes: Option<&Probes>,
        first: usize,
        runs: usize,
    ) -> Pass {
        let answers = &questioner.record.answers;
        let tried = first + self.opening().count() + probes.map_or(0, |probes| probes.inputs.len());
        let tried: Vec<_> = answers.iter().take(tried).map(|answer| answer.rolls.clone()).collect();
        let exposed = || -> Vec<Mistake> {
            let catches = probe::catches(&self.truth, self.mistakes(), &tried, 1, |_| {});
            let mistakes = self.mistakes().iter().zip(catches);
            mistakes.filter(|(_, inputs)| !inputs.is_empty()).map(|(&mistake, _)| mistake).collect()
        };
        let is_asked = |rolls: &Vec<u8>| !questioner.record.is_fresh(rolls);
        let all_asked = probes.filter(|probes| probes.inputs.iter().all(is_asked));
        let ruled_out = match all_asked.map(|_| self.ruled_out.get()) {
            Some(Some(known)) => known.clone(),
            Some(None) => {
                let ruled_out = exposed();
                self.ruled_out.get_or_init(|| ruled_out).clone()
            }
            None => exposed(),
        };
        Pass {
            inputs: answers.len(),
            ruled_out,
            complete: all_asked.is_some_and(|probes| probes.complete),
            out_of_time: answers.len() < runs && !questioner.has_time(),
        }
    }
}
