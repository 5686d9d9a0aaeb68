//! Questions a program until it fails or the budget ends.

use rustc_hash::FxHashSet;
use yut_game::Stats;

use super::examinee::Blocking;
use super::inquiry::{self, Inquiry};
use super::probe::inputs::{Mix, Seed, streaks};
use super::probe::{self, QUICK};
use super::questioner::{Purpose, Questioner};
use super::truth::Work;
use super::{
    Answer, Catalogue, Examinee, Failure, Mistake, Pass, Probes, Program, Question, Stage, Verdict,
};

/// A game other than the standard one is first asked this many random inputs, so that the first
/// runs need not wait for its probes to be derived.
const OPENING: usize = 4;
/// The most questions that an examinee is given at once. All of them are solved beforehand.
const LONGEST_LIST: usize = 500;
/// After this many repeats in a row, a small game is taken to have no fresh inputs left.
const MOST_REPEATS: usize = 2500;
/// The most work spent on the table that gives the inputs with the lowest and the highest answer.
const EXTREMES_WORK: Work = QUICK / 4;
/// Probes that are not proved to expose every mistake make a pass only among so many inputs.
const A_HANDFUL: usize = 100;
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
        pollster::block_on(self.question(
            &[],
            &mut Blocking::new(program),
            runs,
            Some(THOROUGH_RUNS),
        ))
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

    /// As [`examine`](Self::examine), but it asks the `first` inputs before its own.
    #[doc(hidden)]
    pub async fn examine_after<E: Examinee>(
        &self,
        first: &[Vec<u8>],
        examinee: &mut E,
        runs: usize,
    ) -> Result<Verdict, E::Fault> {
        self.question(first, examinee, runs, Some(usize::MAX)).await
    }

    /// As [`examine_after`](Self::examine_after), but it looks for no cause of a wrong answer.
    #[doc(hidden)]
    pub async fn test_after<E: Examinee>(
        &self,
        first: &[Vec<u8>],
        examinee: &mut E,
        runs: usize,
    ) -> Result<Verdict, E::Fault> {
        self.question(first, examinee, runs, None).await
    }

    /// Asks these inputs until an answer is wrong, and gives those that were answered.
    #[doc(hidden)]
    pub async fn ask_until_wrong<E: Examinee>(
        &self,
        inputs: Vec<Vec<u8>>,
        examinee: &mut E,
    ) -> Result<Vec<Vec<u8>>, E::Fault> {
        let mut questioner = Questioner::new(&self.truth, examinee);
        questioner.notice(Stage::Searching(inputs.len()));
        questioner.ask_until_wrong(inputs, Purpose::Unaimed).await?;
        if questioner.record.wrong().next().is_some() {
            let early = inquiry::unexplained(&self.truth, &questioner);
            questioner.notice(Stage::Known(&early));
        }
        Ok(questioner.record.answers.iter().map(|answer| answer.rolls.clone()).collect())
    }

    /// How many of the [`questions`](Self::questions) it takes to have asked every probe.
    #[doc(hidden)]
    pub fn probe_count(&self) -> usize {
        self.opening().count() + inputs_of(self.quick_probes(|_| true)).len()
    }

    /// The inputs that a right program is asked, in order.
    #[doc(hidden)]
    pub fn questions(&self) -> impl Iterator<Item = Vec<u8>> {
        let probes = lazily(|| inputs_of(self.quick_probes(|_| true)).to_vec());
        let random = Mix::new(self.game(), Seed::Search);
        distinct(self.opening().chain(probes).chain(self.corners()).chain(random))
    }

    /// Without `thorough_runs` there is no inquiry.
    async fn question<E: Examinee>(
        &self,
        first: &[Vec<u8>],
        examinee: &mut E,
        runs: usize,
        thorough_runs: Option<usize>,
    ) -> Result<Verdict, E::Fault> {
        let mut questioner = Questioner::new(&self.truth, examinee);
        questioner.ask(first.iter().cloned().map(Question::open), Purpose::Unaimed).await?;
        let probes = self.find_wrong_answer(&mut questioner, runs).await?;
        let Some(first_wrong) = questioner.record.wrong().next().cloned() else {
            return Ok(Verdict::Passed(self.pass(&questioner, probes, first.len(), runs)));
        };

        let early = inquiry::unexplained(&self.truth, &questioner);
        questioner.notice(Stage::Known(&early));
        // No game explains answers that vary from run to run.
        if questioner.has_time() {
            let also_got = questioner.repeat(&first_wrong).await?;
            if also_got.is_some() {
                return Ok(Verdict::Failed(Failure { also_got, is_final: true, ..early }));
            }
        }

        let Some(thorough_runs) = thorough_runs else {
            return Ok(Verdict::Failed(Failure { is_final: true, ..early }));
        };
        let probes = inputs_of(probes.or_else(|| self.probes_for(&mut questioner)));
        let thorough_runs = thorough_runs.min(runs).min(probes.len() + OPENING);
        let inquiry = Inquiry::new(&self.truth, self.candidates(), probes, questioner);
        let failure = inquiry.conclude(thorough_runs).await?;
        Ok(Verdict::Failed(Failure { is_final: true, ..failure }))
    }

    /// Asks until an answer is wrong. Gives the probes, if it came as far as those.
    async fn find_wrong_answer<E: Examinee>(
        &self,
        questioner: &mut Questioner<'_, E>,
        runs: usize,
    ) -> Result<Option<&Probes>, E::Fault> {
        questioner.notice(Stage::Searching(runs));
        questioner.ask_until_wrong(self.opening().take(runs), Purpose::Unaimed).await?;
        // However short time is, a verdict needs one run.
        let needs_first_run = questioner.runs == 0 && runs > 0;
        if !needs_first_run && !goes_on(questioner, runs) {
            return Ok(None);
        }
        let Some(probes) = self.probes_for(questioner) else { return Ok(None) };

        questioner.notice(Stage::Searching(runs));
        let mut inputs = self.questions().take(runs).peekable();
        // What follows the probes takes time to choose, and most programs have failed by then.
        let mut list_length = probes.inputs.len().max(OPENING + 1);
        loop {
            questioner.ask_until_wrong(inputs.by_ref().take(list_length), Purpose::Unaimed).await?;
            if !goes_on(questioner, runs) || inputs.peek().is_none() {
                return Ok(Some(probes));
            }
            list_length = LONGEST_LIST;
        }
    }

    /// The probes, unless the examinee's time runs out while they are derived.
    fn probes_for<E: Examinee>(&self, questioner: &mut Questioner<E>) -> Option<&Probes> {
        self.quick_probes(|_| {
            questioner.notice(Stage::ChoosingInputs);
            questioner.has_time()
        })
    }

    /// The probes are kept for later examinations. No lock is held, so several may derive them
    /// at once.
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
        self.samples().into_iter().chain(streaks(self.game())).chain(lazily(|| self.extremes()))
    }

    fn extremes(&self) -> Vec<Vec<u8>> {
        if self.truth.work_per_table(EXTREMES_WORK).is_none() {
            return Vec::new();
        }
        let Ok(stats) = Stats::new(self.game()) else { return Vec::new() };
        vec![stats.lowest().1.into(), stats.highest().1.into()]
    }

    /// `given` is how many inputs the caller had asked before the examination's own.
    fn pass<E: Examinee>(
        &self,
        questioner: &Questioner<E>,
        probes: Option<&Probes>,
        given: usize,
        runs: usize,
    ) -> Pass {
        let record = &questioner.record;
        let up_to_last_probe = given + self.opening().count() + inputs_of(probes).len();
        let tried = &record.answers[..up_to_last_probe.min(record.answers.len())];
        let is_asked = |rolls: &Vec<u8>| !record.is_fresh(rolls);
        let asked_probes = probes.filter(|probes| probes.inputs.iter().all(is_asked));
        let ruled_out = match asked_probes {
            Some(_) => self.exposed_by_all_probes(tried),
            None => self.exposed_by(tried),
        };
        let complete = asked_probes.is_some_and(|probes| probes.complete);
        let is_enough = complete || asked_probes.is_some() && record.answers.len() >= A_HANDFUL;
        Pass {
            inputs: record.answers.len(),
            ruled_out,
            complete,
            is_thin: !is_enough,
            pairs: 0,
            out_of_time: record.answers.len() < runs && !questioner.has_time(),
        }
    }

    /// As [`exposed_by`](Self::exposed_by), but the result is kept for later examinations.
    fn exposed_by_all_probes(&self, answers: &[Answer]) -> Vec<Mistake> {
        if let Some(known) = self.ruled_out.get() {
            return known.clone();
        }
        // This runs on the thread pool, so it must not hold the cell's lock.
        let exposed = self.exposed_by(answers);
        self.ruled_out.get_or_init(|| exposed).clone()
    }

    /// The mistakes that would have made one of these answers wrong.
    fn exposed_by(&self, answers: &[Answer]) -> Vec<Mistake> {
        let inputs: Vec<_> = answers.iter().map(|answer| answer.rolls.clone()).collect();
        let catches = probe::catches(&self.truth, self.mistakes(), &inputs, 1, |_| {});
        let mistakes = self.mistakes().iter().zip(catches);
        mistakes.filter(|(_, inputs)| !inputs.is_empty()).map(|(&mistake, _)| mistake).collect()
    }
}

/// Whether the search for a first wrong answer goes on.
fn goes_on<E: Examinee>(questioner: &Questioner<E>, runs: usize) -> bool {
    questioner.runs < runs && questioner.has_time() && questioner.record.wrong().next().is_none()
}

fn inputs_of(probes: Option<&Probes>) -> &[Vec<u8>] {
    probes.map_or(&[], |probes| &probes.inputs)
}

/// Inputs that are worked out only once the first of them is wanted.
fn lazily(inputs: impl FnOnce() -> Vec<Vec<u8>>) -> impl Iterator<Item = Vec<u8>> {
    std::iter::once_with(inputs).flatten()
}

/// Leaves out repeats, and ends when only repeats come.
fn distinct(mut inputs: impl Iterator<Item = Vec<u8>>) -> impl Iterator<Item = Vec<u8>> {
    let mut seen = FxHashSet::default();
    let next = move || inputs.by_ref().take(MOST_REPEATS).find(|rolls| seen.insert(rolls.clone()));
    std::iter::from_fn(next).fuse()
}
