//! Building mutants cheaply, and putting them through the quick test.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::mutant::Mutant;
use super::quick_test::{QuickTest, Reply};
use crate::judge::{Built, File, Machine, Recipe};
use crate::locate::Case;
use crate::rewrite::{Bundle, Bundler};
use crate::source::{Source, SourceLanguage, with_line_feeds};

/// The first bundle is small, since the mend is often among the first few.
const FIRST_BUNDLE: usize = 24;
/// Builds of one bundle, each without the copies that the last one found fault with.
const REBUILDS: usize = 4;

/// A bundle runs the copy that this file names by one character, counted from the first choice.
const CHOICE_FILE: &str = "yut-draft";
const FIRST_CHOICE: u8 = b'0';
const MOST_COPIES: usize = 72;

/// A mutant that can be run.
pub struct Ready<P> {
    pub mutant: Mutant,
    program: Rc<P>,
    /// Its place in a bundle.
    copy: Option<usize>,
}

pub enum Outcome<P> {
    /// Drafts that are in neither list do not compile.
    Built { ready: Vec<Ready<P>>, unbuilt: Vec<Mutant> },
    /// Without a reply to every input, if one was wrong or time ran out.
    Sifted(Mutant, Vec<Reply>),
}

pub struct Tester<'a, M> {
    pub machine: &'a M,
    pub case: &'a Case<'a>,
    pub quick_test: RefCell<QuickTest<'a>>,
    /// It is 1 where copies cannot be bundled.
    batch: Cell<usize>,
}

impl<'a, M: Machine> Tester<'a, M> {
    pub fn new(machine: &'a M, case: &'a Case<'a>) -> Self {
        let bundles = matches!(
            case.source.language,
            SourceLanguage::C | SourceLanguage::Cpp | SourceLanguage::Java
        );
        let batch = Cell::new(if bundles { FIRST_BUNDLE } else { 1 });
        Self { machine, case, quick_test: RefCell::new(QuickTest::new(case)), batch }
    }

    /// How many mutants to build at once, this time.
    pub fn next_batch(&self) -> usize {
        let size = self.batch.get();
        self.batch.replace(if size > 1 { MOST_COPIES.min(2 * size) } else { 1 })
    }

    pub async fn build(&self, mut mutants: Vec<Mutant>) -> Result<Outcome<M::Program>, M::Error> {
        if mutants.len() > 1 {
            return Ok(self.build_bundle(mutants).await);
        }
        let mut ready = Vec::new();
        if let Some(mutant) = mutants.pop()
            && let Built::Program(program) =
                self.machine.build(&mutant.source(self.case.source), Recipe::Draft).await?
        {
            ready.push(Ready { mutant, program: Rc::new(program), copy: None });
        }
        Ok(Outcome::Built { ready, unbuilt: mutants })
    }

    async fn build_bundle(&self, mut mutants: Vec<Mutant>) -> Outcome<M::Program> {
        for _ in 0..REBUILDS {
            if self.machine.time_left().is_zero() || mutants.is_empty() {
                break;
            }
            let Some(bundle) = bundle(self.case.source, &mutants) else {
                self.batch.set(1);
                break;
            };
            let faulty = match self.machine.build(&bundle.source, Recipe::Draft).await {
                Ok(Built::Program(program)) => {
                    let program = Rc::new(program);
                    let ready = |(copy, mutant)| Ready {
                        mutant,
                        program: program.clone(),
                        copy: Some(copy),
                    };
                    let ready = mutants.into_iter().enumerate().map(ready).collect();
                    return Outcome::Built { ready, unbuilt: Vec::new() };
                }
                Ok(Built::Failed(compiler)) => bundle.faulty(&compiler),
                // C is bundled as C++, for which there may be no compiler.
                Ok(Built::Lacks(_)) | Err(_) => Vec::new(),
            };
            // With no copy at fault, or all, it is the bundling that this program does not bear.
            let are_all = !faulty.contains(&false) && faulty.len() >= FIRST_BUNDLE;
            if !faulty.contains(&true) || are_all {
                self.batch.set(1);
                break;
            }
            mutants =
                mutants.into_iter().zip(faulty).filter(|pair| !pair.1).map(|pair| pair.0).collect();
        }
        Outcome::Built { ready: Vec::new(), unbuilt: mutants }
    }

    /// Runs a mutant until it is plainly wrong, or has answered the whole quick test.
    pub async fn sift(&self, ready: Ready<M::Program>) -> Result<Outcome<M::Program>, M::Error> {
        let mut replies = Vec::new();
        while !self.machine.time_left().is_zero() {
            let (input, mut job) = {
                let quick_test = self.quick_test.borrow();
                let is_open = quick_test.are_right(&replies);
                let Some(input) = quick_test.next(&replies).filter(|_| is_open) else { break };
                (
                    input,
                    self.case.workarounds.job(quick_test.rolls(input), quick_test.limits(input)),
                )
            };
            job.files.extend(ready.copy.map(choice));
            let run = self.machine.run(&ready.program, job).await?;
            replies.push((input, self.case.workarounds.answer(&run).ok()));
            self.quick_test.borrow_mut().learn(&replies, run.time);
        }
        Ok(Outcome::Sifted(ready.mutant, replies))
    }
}

fn bundle(source: &Source, mutants: &[Mutant]) -> Option<Bundle> {
    let texts: Vec<_> = mutants.iter().map(|mutant| with_line_feeds(&mutant.text)).collect();
    if source.language == SourceLanguage::Java {
        return Bundler::bundle(source, &texts, "", |cases| {
            format!(
                "public class Main {{ public static void main(String[] arguments) throws Throwable {{\n\
                 switch (new java.io.FileInputStream(\"{CHOICE_FILE}\").read() - {FIRST_CHOICE}) {{\n{cases}}} }} }}\n"
            )
        });
    }
    Bundler::bundle(source, &texts, "#include <stdio.h>", |cases| {
        format!(
            "int main(int count, char **arguments) {{\n\
             switch (fgetc(fopen(\"{CHOICE_FILE}\", \"r\")) - {FIRST_CHOICE}) {{\n{cases}}} }}\n"
        )
    })
}

fn choice(copy: usize) -> File {
    File { path: CHOICE_FILE.into(), text: char::from(FIRST_CHOICE + copy as u8).into() }
}
