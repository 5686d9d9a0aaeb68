//! Keeps the submissions of a class from reading each other's files, and the tutor's.
//!
//! Toolchains are laid out in many ways. So each is first tried on a program of ours, and a
//! toolchain that cannot work in seclusion is never taken for a student's fault.

use std::collections::HashMap;
use std::env;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use yut_check::judge::{Built, Limits, Machine, Recipe, Workarounds};
use yut_check::source::{Source, SourceLanguage};

use super::error::RunError;
use super::machine::LocalMachine;
use super::pool::Pool;
use super::program::{Rights, Scratch};
use super::toolchain::tools_of;
use super::{confine, environment, readable};

/// What each program of ours prints.
const TRIAL_ANSWER: &str = "7";

pub struct Seclusion {
    private: Vec<PathBuf>,
    /// What each language may read, or `None` if it cannot be kept to that.
    readable: HashMap<SourceLanguage, OnceLock<Option<Vec<PathBuf>>>>,
}

impl Seclusion {
    /// The `private` paths stay unread even if they lie among the system's folders.
    pub fn new(mut private: Vec<PathBuf>) -> Self {
        private.push(env::temp_dir());
        if let Some(home) = dirs::home_dir().filter(|home| home.parent().is_some()) {
            // The user's own scripts are no part of a toolchain, even if one of them starts it.
            private.push(home.join("bin"));
            private.push(home);
        }
        let readable = SourceLanguage::ALL.map(|language| (language, OnceLock::new())).into();
        Self { private, readable }
    }

    /// Whether a submission can be kept from changing anything outside its folder.
    pub fn confines_writing() -> bool {
        confine::is_available()
    }

    /// Whether a submission in this language, and its compiler, can read nothing private.
    pub fn confines_reading(&self, pool: &Pool, language: SourceLanguage) -> bool {
        self.readable(pool, language).is_some()
    }

    /// The `source` lies beneath the `folder`, which holds nothing but that student's files.
    pub fn machine<'a>(
        &self,
        pool: &'a Pool,
        language: SourceLanguage,
        folder: &Path,
        source: &Path,
        time: Duration,
    ) -> Result<LocalMachine<'a>, RunError> {
        let own = folder.canonicalize().map_err(RunError::Scratch)?;
        let readable = self.readable(pool, language).map(|paths| [paths, &[own]].concat());
        Ok(LocalMachine::with_rights(pool, source, Rights::Submission { readable }, time))
    }

    fn readable(&self, pool: &Pool, language: SourceLanguage) -> Option<&[PathBuf]> {
        let find = || {
            if !confine::is_available() {
                return None;
            }
            let paths = self.paths_for(language);
            let works = pollster::block_on(Self::passes_trial(pool, language, &paths));
            matches!(works, Ok(true)).then_some(paths)
        };
        self.readable[&language].get_or_init(find).as_deref()
    }

    fn paths_for(&self, language: SourceLanguage) -> Vec<PathBuf> {
        let mut prefixes = Vec::new();
        let mut files = environment::library_folders();
        for installed in tools_of(language).iter().filter_map(|tool| tool.installed()) {
            prefixes.extend(installed.prefixes());
            files.push(installed.program.clone());
        }
        readable::paths(&prefixes, &files, &self.private)
    }

    async fn passes_trial(
        pool: &Pool,
        language: SourceLanguage,
        paths: &[PathBuf],
    ) -> Result<bool, RunError> {
        let empty = Scratch::new().map_err(RunError::Scratch)?;
        let source = trial(language);
        let path = empty.path.join(&source.name);
        let rights = Rights::Submission {
            readable: Some([paths, std::slice::from_ref(&empty.path)].concat()),
        };
        let machine = LocalMachine::with_rights(pool, &path, rights, Duration::MAX);
        let program = match machine.build(&source, Recipe::AsJudge).await? {
            Built::Program(program) => program,
            Built::Failed(compiler) => {
                log::info!("{language:?} does not build in seclusion: {}", compiler.stderr);
                return Ok(false);
            }
            Built::Lacks(_) => return Ok(false),
        };
        let job = Workarounds::default().job(&[], Limits::BUILD);
        let run = machine.run(&program, job).await?;
        let has_passed = run.succeeded() && run.stdout.trim() == TRIAL_ANSWER;
        if !has_passed {
            log::info!("{language:?} does not run in seclusion: {}{}", run.stdout, run.stderr);
        }
        Ok(has_passed)
    }
}

/// A program that uses its language's library.
fn trial(language: SourceLanguage) -> Source {
    let text = match language {
        SourceLanguage::C => "#include <stdio.h>\nint main(void) { puts(\"7\"); }",
        SourceLanguage::Cpp => "#include <iostream>\nint main() { std::cout << 7; }",
        SourceLanguage::Java => {
            "public class Main { public static void main(String[] a) { System.out.printf(\"%d\", 7); } }"
        }
        SourceLanguage::Kotlin => "fun main(a: Array<String>) = println(7)",
        SourceLanguage::Python => "import heapq, random\nprint(7)",
        SourceLanguage::Rust => "fn main() { println!(\"7\"); }",
        SourceLanguage::JavaScript => "console.log(7);",
    };
    Source::new("trial", language, text)
}
