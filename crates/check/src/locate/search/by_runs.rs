//! Tests the mutants of a program whose scenes say nothing, which costs whole runs.
//!
//! A mutant is built cheaply and put through a quick test, which rejects nearly all at their first
//! run. That test is the only case: a mutant passes it or not.

use std::cell::RefCell;
use std::rc::Rc;

use futures_util::StreamExt;
use futures_util::future::join_all;
use futures_util::stream::FuturesUnordered;

use super::proof::{self, Answered, LEAST_PROBES};
use super::quick_test::{QuickTest, Reply};
use super::{Helper, Mutant, Proof, Screened, Tester, UNAIMED_EDITS};
use crate::Observer;
use crate::judge::{Built, File, Machine, Recipe, build_together};
use crate::locate::Case;
use crate::rewrite::{Bundle, Bundler};
use crate::source::{Source, SourceLanguage, with_line_feeds};

/// So many mutants are built together.
const BUNDLE: usize = 24;
/// A bundle runs the copy that this file names by one character, counted from the first choice.
const CHOICE_FILE: &str = "yut-draft";
const FIRST_CHOICE: u8 = b'0';
/// Without bundles each job gets so many mutants of a batch, and seldom waits for its end.
const MUTANTS_PER_JOB: usize = 12;
/// Each mutant costs a whole run, so no more than these are tried.
const MOST_MUTANTS: usize = 48;

pub struct ByRuns<'a, M> {
    machine: &'a M,
    case: &'a Case<'a>,
    /// Mutants are tested side by side, and each teaches it which input to ask first.
    quick_test: RefCell<QuickTest<'a>>,
    can_bundle: bool,
    tried: usize,
}

/// Where the program of a mutant comes from.
enum Program<P> {
    OwnBuild,
    Bundled { bundle: Rc<P>, copy: usize },
    DoesNotCompile,
}

impl<'a, M: Machine> ByRuns<'a, M> {
    pub fn new(machine: &'a M, case: &'a Case<'a>) -> Self {
        let language = case.source.language;
        let can_bundle = language.is_c_or_cpp() || language == SourceLanguage::Java;
        Self {
            machine,
            case,
            quick_test: RefCell::new(QuickTest::new(case, case.budget(machine))),
            can_bundle,
            tried: 0,
        }
    }

    /// Builds a bundle for each job, if the program bears that.
    async fn programs(&mut self, batch: &[Mutant]) -> Vec<Program<M::Program>> {
        if self.can_bundle && batch.len() > 1 {
            let bundles = join_all(batch.chunks(BUNDLE).map(|some| self.bundled(some))).await;
            if let Some(bundles) = bundles.into_iter().collect::<Option<Vec<_>>>() {
                return bundles.into_iter().flatten().collect();
            }
            self.can_bundle = false;
        }
        batch.iter().map(|_| Program::OwnBuild).collect()
    }

    async fn bundled(&self, mutants: &[Mutant]) -> Option<Vec<Program<M::Program>>> {
        let source = self.case.source;
        let texts = mutants.iter().map(|mutant| Some(with_line_feeds(&mutant.text(source))));
        let built = build_together(self.machine, texts.collect(), |texts| bundle(source, texts));
        let built = built.await?;
        let bundle = Rc::new(built.program);
        let mut programs: Vec<_> = mutants.iter().map(|_| Program::DoesNotCompile).collect();
        for (copy, mutant) in built.kept.into_iter().enumerate() {
            programs[mutant] = Program::Bundled { bundle: bundle.clone(), copy };
        }
        Some(programs)
    }

    async fn passes(
        &self,
        mutant: &Mutant,
        program: Program<M::Program>,
    ) -> Result<bool, M::Error> {
        let replies = match program {
            Program::DoesNotCompile => return Ok(false),
            Program::Bundled { bundle, copy } => self.replies(&bundle, Some(copy)).await?,
            Program::OwnBuild => {
                match self.machine.build(&mutant.source(self.case.source), Recipe::Draft).await? {
                    Built::Program(program) => self.replies(&program, None).await?,
                    Built::Failed(_) | Built::Lacks(_) => return Ok(false),
                }
            }
        };
        Ok(self.quick_test.borrow().are_right(&replies))
    }

    /// Runs a mutant until it is plainly wrong, or has answered the whole quick test.
    async fn replies(
        &self,
        program: &M::Program,
        copy: Option<usize>,
    ) -> Result<Vec<Reply>, M::Error> {
        let mut replies = Vec::new();
        while self.case.budget(self.machine).has_time() {
            let Some(input) = self.quick_test.borrow().next(&replies) else { break };
            let mut job = self.quick_test.borrow().job(input);
            job.files.extend(copy.map(choice));
            let run = self.machine.run(program, job).await?;
            replies.push(self.quick_test.borrow_mut().learn(input, &run));
        }
        Ok(replies)
    }
}

impl<M: Machine> Tester for ByRuns<'_, M> {
    type Error = M::Error;

    /// A proof that fails adds its input to the quick test, so few mutants get that far.
    const MOST_PROOFS: usize = usize::MAX;

    fn cases(&self) -> Vec<Option<usize>> {
        vec![None]
    }

    /// Whether a mutant that is begun now could still be proved.
    fn has_time(&self) -> bool {
        self.case.budget(self.machine).affords_runs(LEAST_PROBES, self.machine.jobs())
    }

    fn unaimed_edits(&self) -> usize {
        // A slow program's author would wait long for a small chance.
        if self.case.budget(self.machine).is_slow() { 0 } else { UNAIMED_EDITS }
    }

    fn batch_size(&self) -> usize {
        let per_job = if self.can_bundle { BUNDLE } else { MUTANTS_PER_JOB };
        self.machine.jobs().saturating_mul(per_job).min(MOST_MUTANTS.saturating_sub(self.tried))
    }

    /// Once a mutant has passed, no further one is begun.
    async fn screen(&mut self, batch: Vec<Mutant>) -> Result<Screened, M::Error> {
        let mut waiting = self.programs(&batch).await.into_iter().enumerate();
        let mut outcomes = vec![None; batch.len()];
        let mut in_flight = FuturesUnordered::new();
        loop {
            while in_flight.len() < self.machine.jobs()
                && !outcomes.contains(&Some(true))
                && self.has_time()
                && let Some((index, program)) = waiting.next()
            {
                let outcome = self.passes(&batch[index], program);
                in_flight.push(async move { (index, outcome.await) });
            }
            let Some((index, outcome)) = in_flight.next().await else { break };
            outcomes[index] = Some(outcome?);
        }

        drop(in_flight);
        self.tried += outcomes.iter().flatten().count();

        let mut screened = Screened::default();
        for (mutant, outcome) in batch.iter().cloned().zip(outcomes) {
            match outcome {
                Some(true) => screened.helpers.push(Helper { mutant, mends: vec![true] }),
                Some(false) => {}
                None => screened.untested.push(mutant),
            }
        }
        Ok(screened)
    }

    async fn prove(
        &mut self,
        mutant: &Mutant,
        _: &[usize],
        observer: &mut dyn Observer,
    ) -> Result<Proof, M::Error> {
        Ok(match proof::ask(self.machine, self.case, mutant, None, observer).await? {
            Answered::Rightly(inputs) => Proof::Passed(inputs),
            Answered::Wrongly(rolls) | Answered::NotAtAll(rolls) => {
                self.quick_test.get_mut().add(&rolls, false);
                Proof::Failed
            }
            Answered::TooFew => Proof::Failed,
        })
    }
}

fn bundle(source: &Source, texts: &[String]) -> Option<Bundle> {
    if source.language == SourceLanguage::Java {
        return Bundler::bundle(source, texts, "", |cases| {
            format!(
                "public class Main {{ public static void main(String[] arguments) throws Throwable {{\n\
                 switch (new java.io.FileInputStream(\"{CHOICE_FILE}\").read() - {FIRST_CHOICE}) {{\n{cases}}} }} }}\n"
            )
        });
    }
    Bundler::bundle(source, texts, "#include <stdio.h>", |cases| {
        format!(
            "int main(int count, char **arguments) {{\n\
             switch (fgetc(fopen(\"{CHOICE_FILE}\", \"r\")) - {FIRST_CHOICE}) {{\n{cases}}} }}\n"
        )
    })
}

fn choice(copy: usize) -> File {
    File { path: CHOICE_FILE.into(), text: char::from(FIRST_CHOICE + copy as u8).into() }
}
