//! Something that can be run, and one run of it in a folder of its own.

use std::ffi::OsString;
use std::fs::{self, File, FileTimes};
use std::io::{self, Seek, Write};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::SystemTime;

use tempfile::TempDir;
use yut_check::judge::{FOLDER_DEPTH, Job, Limits, Run};

use super::confine;
use super::error::RunError;
use super::process::{self, Cutoff, Own};
use super::tail::Tail;

/// With one of these set, node prints even a number in colour, and Python its traces.
const FORCING_COLOUR: [&str; 3] = ["FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS"];
/// Memory that Java needs beside its heap, as a part of the whole and at least.
const JVM_SHARE: u32 = 8;
const JVM_MEBIBYTES: u32 = 64;

#[derive(Clone)]
pub struct Program {
    /// The program and its arguments.
    pub(super) words: Vec<OsString>,
    pub(super) environment: Vec<(&'static str, OsString)>,
    /// `None` for a user's command.
    pub(super) copy: Option<Arc<SourceCopy>>,
}

/// A copy of the source in UTF-8, so that the user's files stay untouched, and what was built from it.
pub(super) struct SourceCopy {
    pub folder: Scratch,
    pub name: String,
    pub users_name: String,
}

/// A temporary folder, by the path that a program in it sees.
pub(super) struct Scratch {
    pub path: PathBuf,
    _removal: TempDir,
}

impl Scratch {
    pub fn new() -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix("yut").tempdir()?;
        // On Windows that would be a path which compilers refuse.
        let path =
            if cfg!(windows) { folder.path().into() } else { folder.path().canonicalize()? };
        Ok(Self { path, _removal: folder })
    }
}

impl Program {
    pub fn of_command(words: &[OsString]) -> Self {
        Self { words: words.into(), environment: Vec::new(), copy: None }
    }

    pub(super) fn run(&self, job: &Job, cutoff: &Cutoff) -> Result<Run, RunError> {
        let stdin = tempfile::tempfile().and_then(|file| unread(file, &job.stdin));
        let mut stdin = stdin.map_err(RunError::Scratch)?;
        // A command stays in the user's folder, unless files must be put where it looks.
        let is_moved = self.copy.is_some() || !job.files.is_empty() || job.output.is_some();
        let own = is_moved.then(Scratch::new).transpose().map_err(RunError::Scratch)?;
        let folder = own.as_ref().map(|own| {
            own.path.join("run/".repeat(FOLDER_DEPTH)).components().collect::<PathBuf>()
        });
        let files = folder.iter().map(|folder| self.furnish(folder, job)).next().transpose();
        let files = files.map_err(RunError::Scratch)?.unwrap_or_default();

        // A command is the user's own, and may do whatever they can.
        let is_confined = self.copy.is_some() && confine::is_available();
        let own = own.as_ref().map(|own| Own { folder: &own.path, is_confined });
        let mut command = self.command(own, folder.as_deref(), job.limits);
        command.stdin(stdin.try_clone().map_err(RunError::Scratch)?);
        let mut run = self.launch(command, own, job.limits, cutoff)?;
        if let Some(written) = folder
            .iter()
            .zip(&job.output)
            .find_map(|(folder, path)| Tail::of_file(&folder.join(path)))
        {
            (run.stdout, run.printed) =
                (run.stdout + &written.text(), run.printed + written.total());
        }
        log::trace!(
            "{:.1?} for a run with {:?}",
            run.time,
            Vec::from_iter(job.files.iter().map(|file| &file.path))
        );
        run.read_input = stdin.stream_position().is_ok_and(|position| position > 0)
            || files.iter().map(fs::metadata).chain([stdin.metadata()]).any(was_read);
        for (climbs, folder) in
            folder.iter().flat_map(|folder| folder.ancestors().take(1 + FOLDER_DEPTH)).enumerate()
        {
            run.stderr = shorten_paths(&run.stderr, folder, &"../".repeat(climbs));
        }
        Ok(run)
    }

    /// Runs a compiler in the copy's folder.
    pub(super) fn run_as_build(&self, cutoff: &Cutoff) -> Result<Run, RunError> {
        let folder = self.copy.as_ref().map(|copy| copy.folder.path.as_path());
        let own = folder.map(|folder| Own { folder, is_confined: false });
        let mut command = self.command(own, folder, Limits::BUILD);
        command.stdin(std::process::Stdio::null());
        let run = self.launch(command, own, Limits::BUILD, cutoff)?;
        log::trace!("{:.1?} for a build with {:?}", run.time, self.words);
        Ok(run)
    }

    /// Makes the working folder. A script is run from there, as it may look for files beside itself.
    fn furnish(&self, folder: &Path, job: &Job) -> io::Result<Vec<PathBuf>> {
        fs::create_dir_all(folder)?;
        if let Some(copy) =
            self.copy.as_ref().filter(|_| self.words.iter().any(|word| word == "{script}"))
        {
            fs::copy(copy.folder.path.join(&copy.name), folder.join(&copy.name))?;
        }
        if let Some(parent) =
            job.output.as_ref().and_then(|path| Some(folder.join(path).parent()?.to_owned()))
        {
            // As below, a guess may fail.
            let _ = fs::create_dir_all(parent);
        }
        // A guess at a path need not be a name that the system allows.
        let place = |file: &yut_check::judge::File| {
            let path = folder.join(&file.path);
            fs::create_dir_all(path.parent()?).ok()?;
            // It is closed again, since on Windows `fopen_s` refuses a file that is open for writing.
            File::create_new(&path).ok().map(|created| unread(created, &file.text).map(|_| path))
        };
        job.files.iter().filter_map(place).collect()
    }

    fn command(&self, own: Option<Own>, folder: Option<&Path>, limits: Limits) -> Command {
        let expand = |word: &OsString| match (&self.copy, word.to_str()) {
            (Some(copy), Some("{script}")) => copy.name.as_str().into(),
            (Some(_), Some("{heap}")) => {
                let beside = JVM_MEBIBYTES.max(limits.mebibytes / JVM_SHARE);
                format!("-Xmx{}m", limits.mebibytes.saturating_sub(beside).max(JVM_SHARE)).into()
            }
            // Away from the user's folder, a command must still find the files that it names.
            (None, _) if folder.is_some() && Path::new(word).exists() => {
                std::path::absolute(word).map_or_else(|_| word.clone(), Into::into)
            }
            _ => word.clone(),
        };
        let mut command = match own.filter(|own| own.is_confined) {
            Some(own) => confine::command(expand(&self.words[0]), own.folder),
            None => Command::new(expand(&self.words[0])),
        };
        if let Some(own) = own.filter(|_| self.copy.is_some()) {
            command.env("TMPDIR", own.folder);
        }
        command.args(self.words[1..].iter().map(expand)).envs(self.environment.iter().cloned());
        for name in FORCING_COLOUR {
            command.env_remove(name);
        }
        if let Some(folder) = folder {
            command.current_dir(folder);
        }
        command
    }

    fn launch(
        &self,
        command: Command,
        own: Option<Own>,
        limits: Limits,
        cutoff: &Cutoff,
    ) -> Result<Run, RunError> {
        let run = process::run(command, own, limits, cutoff);
        let mut run = run.map_err(|error| RunError::Launch(self.words[0].clone().into(), error))?;
        // Messages should speak of the user's file, not of the copy.
        if let Some(copy) = &self.copy {
            let relative = shorten_paths(&run.stderr, &copy.folder.path, "");
            run.stderr = relative.replace(&copy.name, &copy.users_name);
        }
        Ok(run)
    }
}

/// Python doubles the backslashes of a path that it quotes.
fn shorten_paths(text: &str, folder: &Path, short: &str) -> String {
    let long = format!("{}{MAIN_SEPARATOR}", folder.display());
    text.replace(&long, short).replace(&long.replace('\\', r"\\"), short)
}

/// The judge gives a file, whose size can be asked and which can be mapped. A mapping, or another
/// handle, leaves its position alone, so its time of last access is set back to show any reading.
fn unread(mut file: File, text: &str) -> io::Result<File> {
    file.write_all(text.as_bytes())?;
    file.rewind()?;
    file.set_times(FileTimes::new().set_accessed(SystemTime::UNIX_EPOCH))?;
    Ok(file)
}

/// On Windows the time of last access moves without the program's doing.
fn was_read(file: io::Result<fs::Metadata>) -> bool {
    let accessed = file.and_then(|file| file.accessed());
    cfg!(unix) && accessed.is_ok_and(|accessed| accessed > SystemTime::UNIX_EPOCH)
}
