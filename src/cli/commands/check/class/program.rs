//! A student's program apart from whose it is, and its check.
//!
//! It is checked under a name of ours, in a folder that holds only what it loads. So programs that
//! are equal have equal results, and a result has no student's name and no tutor's path to give away.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::{fs, io};

use yut_check::locate::Finding;
use yut_check::source::{Source, SourceLanguage};
use yut_check::{Checked, Outcome};
use yut_report::text::plain;
use yut_report::{Language, Words};

use super::loads::shared_parts;
use super::naming::split_extension;
use super::unconfined;
use crate::commands::check::Checker;
use crate::error::{Error, IoError};
use crate::files::{parent, safe_name};

/// No program is likely to print this by itself.
const STAND_IN: &str = "yut-submission";

/// Or why the program could not be checked, as when its compiler is missing.
pub type Attempt = Result<Checked, String>;

#[derive(PartialEq, Eq, Hash)]
pub struct Program {
    /// Its path in its folder. The file's name is ours.
    path: PathBuf,
    language: SourceLanguage,
    text: String,
    /// A patch must fit these.
    bytes: Vec<u8>,
    /// The files that it loads, by their paths in its folder.
    beside: Vec<(PathBuf, Vec<u8>)>,
}

impl Program {
    /// The source lies at `names`, and each loaded file at the path that it comes with.
    pub fn new(source: &Source, names: &[String], loaded: Vec<(&[String], Vec<u8>)>) -> Self {
        let folder = &names[..names.len() - 1];
        let shared = loaded.iter().map(|(other, _)| shared_parts(folder, other));
        let root = shared.min().unwrap_or(folder.len());
        let inside = |names: &[String]| {
            names[root..].iter().map(|name| safe_name(name)).collect::<PathBuf>()
        };
        let home = inside(folder);
        let mut beside: Vec<_> =
            loaded.into_iter().map(|(names, bytes)| (inside(names), bytes)).collect();
        for (name, text) in source.written_files() {
            beside.push((home.join(safe_name(&name)), text.into()));
        }
        let extension = split_extension(&source.name).1.to_lowercase();
        Self {
            path: home.join(format!("{STAND_IN}{extension}")),
            language: source.language,
            text: source.text.clone(),
            bytes: source.bytes.clone(),
            beside,
        }
    }

    pub fn check(&self, checker: &Checker, language: Language) -> Attempt {
        let source = Source {
            bytes: self.bytes.clone(),
            ..Source::new(&self.name(), self.language, &self.text)
        };
        if let Some(reason) = unconfined::reason_not_to_run(checker.args, &source, &self.beside) {
            return Err(reason.words(language));
        }
        let unwritten = |error| IoError::Writing(std::env::temp_dir(), error).words(language);
        let folder = tempfile::Builder::new().prefix("yut").tempdir().map_err(unwritten)?;
        let path = folder.path().join(&self.path);
        self.furnish(folder.path()).map_err(unwritten)?;
        let checked = checker.check_submission(folder.path(), &path, &source);
        let mut attempt = checked.map_err(|error| match error {
            Error::Refused(refusal) => refusal.words(language),
            Error::PipeClosed | Error::Interrupted => String::new(),
        });
        for message in messages(&mut attempt) {
            shorten(message, parent(&path), "");
            shorten(message, folder.path(), "");
            // The tutor's own folder may hold the toolchain, whose files a trace names.
            if let Some(home) = dirs::home_dir().filter(|home| home.parent().is_some()) {
                shorten(message, &home, "~/");
            }
        }
        attempt
    }

    /// The attempt as it reads for one student who handed this program in.
    pub fn as_own(&self, attempt: &Attempt, own: &Source) -> Attempt {
        let name = self.name();
        let mut attempt = attempt.clone();
        for message in messages(&mut attempt) {
            *message = message.replace(&name, &own.name);
        }
        for line in attempt.iter_mut().flat_map(|checked| &mut checked.located.lines) {
            if let Finding::Edit { patch, .. } = &mut line.finding {
                // In the two lines that head a patch, a name with spaces ends at a tab.
                let end = if own.path.contains(' ') { "\t" } else { "" };
                patch.text = patch.text.replacen(&name, &(plain(&own.path) + end), 2);
            }
        }
        attempt
    }

    fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into()
    }

    fn furnish(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(parent(&folder.join(&self.path)))?;
        for (path, bytes) in &self.beside {
            let path = folder.join(path);
            fs::create_dir_all(parent(&path))?;
            fs::write(path, bytes)?;
        }
        Ok(())
    }
}

/// All that a compiler, a runtime or the system has said in an attempt.
fn messages(attempt: &mut Attempt) -> Vec<&mut String> {
    let checked = match attempt {
        Ok(checked) => checked,
        Err(reason) => return vec![reason],
    };
    let mut messages = Vec::new();
    for outcome in std::iter::once(&mut checked.outcome).chain(&mut checked.habits.rejection) {
        match outcome {
            Outcome::DoesNotCompile(run) => messages.extend([&mut run.stdout, &mut run.stderr]),
            Outcome::NoAnswer(failed) => {
                messages.extend([&mut failed.run.stdout, &mut failed.run.stderr]);
            }
            Outcome::Unsupported(words) | Outcome::MachineFailed(words) => messages.push(words),
            Outcome::Unfinished | Outcome::CompilerStopped | Outcome::Examined(_) => {}
        }
    }
    messages
}

/// Puts `short` for the folder, wherever a path begins with it.
fn shorten(message: &mut String, folder: &Path, short: &str) {
    let folder: PathBuf = folder.components().collect();
    for separator in [MAIN_SEPARATOR, '/'] {
        *message = message.replace(&format!("{}{separator}", folder.display()), short);
    }
}
