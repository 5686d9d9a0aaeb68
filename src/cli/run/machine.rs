//! The machine for one check: a user's folder, a deadline, and a share of the pool.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};
use std::{fs, io};

use yut_check::judge::{Built, Job, Machine, Recipe, Run, stand_ins};
use yut_check::rewrite::widen_longs;
use yut_check::source::{JavaNames, Source, SourceLanguage};

use super::error::RunError;
use super::pool::Pool;
use super::process::Cutoff;
use super::program::{Program, Rights, Scratch, SourceCopy};
use super::toolchain::{
    EXECUTABLE, FALLBACKS, Invocation, NODE_PRELUDE, PYTHON_PRELUDE, STAND_INS, cites_source,
    refusal_of_flags, toolchain,
};
use super::tools::JAVA;
use super::{confine, environment};

pub struct LocalMachine<'a> {
    pool: &'a Pool,
    /// The folder of the user's source, for the headers and modules beside it.
    home: PathBuf,
    rights: Arc<Rights>,
    /// `None` if it is too far off to be told.
    deadline: Option<Instant>,
}

impl<'a> LocalMachine<'a> {
    /// For the user's own program.
    pub fn new(pool: &'a Pool, source: &Path, time: Duration) -> Self {
        Self::with_rights(pool, source, Rights::Users, time)
    }

    pub(super) fn with_rights(
        pool: &'a Pool,
        source: &Path,
        rights: Rights,
        time: Duration,
    ) -> Self {
        pool.users.fetch_add(1, Relaxed);
        Self {
            pool,
            home: std::path::absolute(source.with_file_name(".")).unwrap_or_default(),
            rights: Arc::new(rights),
            deadline: Instant::now().checked_add(time),
        }
    }

    /// A compiler that may read anything runs as the user would run it, through any launcher.
    async fn compile(
        &self,
        step: &Invocation,
        source: &Source,
        copy: &Arc<SourceCopy>,
    ) -> Result<Run, RunError> {
        let mut compiler = self.program(Some(step), source, copy)?;
        if self.rights.readable().is_some() {
            return self.run_compiler(compiler, true).await;
        }
        if let Some(installed) = step.0.installed() {
            compiler.words[0] = installed.launcher.clone().into();
        }
        let run = self.run_compiler(compiler.clone(), self.confines()).await?;
        // A launcher may need more than it is allowed, as a snap's does. That is no fault of the source.
        if self.confines()
            && run.crashed()
            && !cites_source(&run, &source.name)
            && refusal_of_flags(&run, &source.name).is_none()
        {
            return self.run_compiler(compiler, false).await;
        }
        Ok(run)
    }

    async fn run_compiler(&self, compiler: Program, is_confined: bool) -> Result<Run, RunError> {
        let build = move |is_unwanted: &dyn Fn() -> bool| {
            compiler.run_as_build(is_confined, &Cutoff { is_unwanted, deadline: None })
        };
        self.pool.run(build).await
    }

    fn program(
        &self,
        step: Option<&Invocation>,
        source: &Source,
        copy: &Arc<SourceCopy>,
    ) -> Result<Program, RunError> {
        let expand = |word: &str| -> OsString {
            match (word, word.strip_prefix("{built}")) {
                ("{source}", _) => copy.name.as_str().into(),
                ("{class}", _) => JavaNames::of(&source.text).class.into(),
                ("{home}", _) => self.home.clone().into(),
                (_, Some(file)) => copy.folder.path.join(file.trim_start_matches('/')).into(),
                _ => word.into(),
            }
        };
        let words = match step {
            None => vec![copy.folder.path.join(EXECUTABLE).into()],
            Some((tool, arguments)) => {
                let missing = || RunError::Missing(source.name.clone(), tool);
                let mut words = vec![tool.installed().ok_or_else(missing)?.program.clone().into()];
                words.extend(arguments.split_whitespace().map(expand));
                words
            }
        };
        let mut environment =
            environment::of_language(source.language, &copy.folder.path, &self.home);
        // kotlinc would otherwise ask `PATH`, and might be given a launcher.
        if source.language == SourceLanguage::Kotlin
            && self.rights.readable().is_some()
            && let Some(home) = JAVA.installed().and_then(|java| java.prefix())
        {
            environment.push(("JAVA_HOME", home.into()));
        }
        Ok(Program { words, environment, copy: Some(copy.clone()), rights: self.rights.clone() })
    }
}

impl Drop for LocalMachine<'_> {
    fn drop(&mut self) {
        self.pool.users.fetch_sub(1, Relaxed);
    }
}

impl Machine for LocalMachine<'_> {
    type Program = Program;
    type Error = RunError;

    async fn build(&self, source: &Source, recipe: Recipe) -> Result<Built<Program>, RunError> {
        let lacks = || Built::Lacks(format!("{recipe:?}"));
        let Some(toolchain) = toolchain(source, recipe) else {
            return Ok(lacks());
        };
        let copy = Arc::new(copy(source).map_err(RunError::Scratch)?);
        let mut refusal = None;
        for step in &toolchain.builds {
            let run = self.compile(step, source, &copy).await?;
            refusal = refusal_of_flags(&run, &source.name);
            if run.succeeded() {
                break;
            } else if refusal.is_none() {
                // Microsoft's compiler complains on standard output.
                let stderr = run.stdout.replace(&copy.name, &source.name) + &run.stderr;
                return Ok(match recipe {
                    Recipe::Sanitized => lacks(),
                    _ => Built::Failed(Run { stdout: String::new(), stderr, ..run }),
                });
            }
        }
        Ok(match refusal {
            Some(refusal) => Built::Lacks(refusal),
            None => Built::Program(self.program(toolchain.run.as_ref(), source, &copy)?),
        })
    }

    async fn run(&self, program: &Program, job: Job) -> Result<Run, RunError> {
        let (program, deadline) = (program.clone(), self.deadline);
        self.pool.run(move |is_unwanted| program.run(&job, &Cutoff { is_unwanted, deadline })).await
    }

    fn confines(&self) -> bool {
        confine::is_available()
    }

    fn jobs(&self) -> usize {
        self.pool.jobs().div_ceil(self.pool.users.load(Relaxed))
    }

    fn time_left(&self) -> Duration {
        let until = |deadline: Instant| deadline.saturating_duration_since(Instant::now());
        if self.is_stopped() {
            Duration::ZERO
        } else {
            self.deadline.map_or(Duration::from_secs(u32::MAX.into()), until)
        }
    }

    fn is_stopped(&self) -> bool {
        self.pool.is_interrupted()
    }
}

/// Writes the source, and what its language is given beside it, to a new folder.
fn copy(source: &Source) -> io::Result<SourceCopy> {
    let own =
        Path::new(&source.name).extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let known = source.language.syntax().extensions;
    let extension = known.iter().find(|known| **known == own).unwrap_or(&known[0]);
    let mut name = format!("solution.{extension}");
    let mut text = source.text.trim_end_matches('\x1a').to_owned();
    let mut beside = Vec::new();
    match source.language {
        SourceLanguage::Java => name = JavaNames::of(&text).file,
        SourceLanguage::Python => {
            text = without_coding_line(&text);
            beside.push((".", PYTHON_PRELUDE));
        }
        SourceLanguage::JavaScript => beside.push((".", NODE_PRELUDE)),
        SourceLanguage::C | SourceLanguage::Cpp => {
            beside.extend(stand_ins::VISUAL_STUDIO.map(|header| (STAND_INS, header)));
            beside.push((FALLBACKS, stand_ins::LIBSTDCXX));
            if cfg!(windows) {
                let (name, header) = stand_ins::WITHOUT_VISUAL_STUDIO;
                beside.push((
                    ".",
                    (name, if stand_ins::is_always_used_by(source) { header } else { "" }),
                ));
                text = widen_longs(&text);
            }
        }
        SourceLanguage::Kotlin | SourceLanguage::Rust => {}
    }
    let folder = Scratch::new()?;
    for (inside, (name, text)) in beside.into_iter().chain([(".", (&*name, &*text))]) {
        let path = folder.path.join(inside).join(name);
        fs::create_dir_all(path.parent().unwrap_or(&folder.path))?;
        fs::write(path, text)?;
    }
    Ok(SourceCopy { folder, name, users_name: source.name.clone() })
}

/// `# coding: cp949` on one of the first two lines is not true of the copy. Such a line may also
/// lie in a string, so it is changed just enough for Python to overlook it.
fn without_coding_line(text: &str) -> String {
    let line = |(nth, line): (usize, &str)| match nth < 2 && line.trim_start().starts_with('#') {
        true => line.replace("coding", "Coding"),
        false => line.into(),
    };
    text.split_inclusive('\n').enumerate().map(line).collect()
}
