//! Something that can be run, and one run of it in a folder of its own.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File, FileTimes};
use std::io::{self, Seek, Write};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::SystemTime;

use tempfile::TempDir;
use yut_check::judge::{FOLDER_DEPTH, Job, Limits, Run};

use super::confine::{self, Confinement};
use super::environment::{self, Variables};
use super::error::RunError;
use super::process::{self, Cutoff};
use super::tail::Tail;

/// Memory that Java needs beside its heap, as a part of the whole and at least.
const JVM_SHARE: u32 = 8;
const JVM_MEBIBYTES: u32 = 64;
/// The first error matters most, and in C++ a great many notes may follow it.
const KEPT_OF_COMPILER: usize = 4 << 20;

#[derive(Clone)]
pub struct Program {
    /// The program and its arguments.
    pub(super) words: Vec<OsString>,
    pub(super) environment: Variables,
    /// `None` for a user's command.
    pub(super) copy: Option<Arc<SourceCopy>>,
    pub(super) rights: Arc<Rights>,
}

/// Whose a program is, and so what it may know.
pub(super) enum Rights {
    Users,
    Submission {
        /// All that it may read beside what is built and run, or `None` if that cannot be limited.
        readable: Option<Vec<PathBuf>>,
    },
}

impl Rights {
    pub fn readable(&self) -> Option<&[PathBuf]> {
        match self {
            Self::Users => None,
            Self::Submission { readable } => readable.as_deref(),
        }
    }
}

/// What a process is started as.
#[derive(Clone, Copy)]
enum Role {
    Program,
    Compiler { is_confined: bool },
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
        Self {
            words: words.into(),
            environment: Vec::new(),
            copy: None,
            rights: Arc::new(Rights::Users),
        }
    }

    pub(super) fn run(&self, job: &Job, cutoff: &Cutoff) -> Result<Run, RunError> {
        // A command stays in the user's folder, unless files must be put where it looks.
        let is_moved = self.copy.is_some() || !job.files.is_empty() || job.output.is_some();
        let own = is_moved.then(Scratch::new).transpose().map_err(RunError::Scratch)?;
        let own = own.as_ref().map(|own| own.path.as_path());
        // Opening `/dev/stdin` opens this file again, so it lies where the program may read.
        let stdin = own.map_or_else(tempfile::tempfile, tempfile::tempfile_in);
        let mut stdin =
            stdin.and_then(|file| unread(file, &job.stdin)).map_err(RunError::Scratch)?;
        let folder =
            own.map(|own| own.join("run/".repeat(FOLDER_DEPTH)).components().collect::<PathBuf>());
        let files = folder.iter().map(|folder| self.furnish(folder, job)).next().transpose();
        let files = files.map_err(RunError::Scratch)?.unwrap_or_default();

        let mut command = self.command(Role::Program, own, folder.as_deref(), job.limits);
        command.stdin(stdin.try_clone().map_err(RunError::Scratch)?);
        let mut run = self.launch(command, own, job.limits, job.kept, cutoff)?;
        if let Some(written) = folder
            .iter()
            .zip(&job.output)
            .find_map(|(folder, path)| Tail::of_file(&folder.join(path), job.kept))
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
    pub(super) fn run_as_build(&self, is_confined: bool, cutoff: &Cutoff) -> Result<Run, RunError> {
        let own = self.copy.as_ref().map(|copy| copy.folder.path.as_path());
        let mut command = self.command(Role::Compiler { is_confined }, own, own, Limits::BUILD);
        command.stdin(std::process::Stdio::null());
        let run = self.launch(command, own, Limits::BUILD, KEPT_OF_COMPILER, cutoff)?;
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

    fn command(
        &self,
        role: Role,
        own: Option<&Path>,
        folder: Option<&Path>,
        limits: Limits,
    ) -> Command {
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
        let program = expand(&self.words[0]);
        let mut command = match self.copy.as_ref().zip(own) {
            Some((copy, own)) => self.restricted(&program, role, own, copy),
            // A command is the user's own, and may do whatever they can.
            None => Command::new(program),
        };
        command.args(self.words[1..].iter().map(expand)).envs(self.environment.iter().cloned());
        environment::remove_colour(&mut command);
        if let Some(folder) = folder {
            command.current_dir(folder);
        }
        command
    }

    /// A command with the rights and the environment that a source or its compiler gets.
    fn restricted(&self, program: &OsStr, role: Role, own: &Path, copy: &SourceCopy) -> Command {
        let (is_compiler, is_confined) = match role {
            Role::Program => (false, confine::is_available()),
            Role::Compiler { is_confined } => (true, is_confined),
        };
        let readable = self.rights.readable();
        let mut command = if is_confined {
            let built = std::slice::from_ref(&copy.folder.path);
            let readable = readable.map(|paths| [paths, built].concat());
            confine::command(program, &Confinement { own: own.into(), readable, is_compiler })
        } else {
            Command::new(program)
        };
        // A compiler that is not secluded may need anything of the user's, as Visual Studio's does.
        let is_submission = matches!(*self.rights, Rights::Submission { .. });
        if readable.is_some() || is_submission && !is_compiler {
            environment::make_minimal(&mut command, own, readable);
        } else {
            environment::remove_runtime_options(&mut command);
        }
        command.env("TMPDIR", own);
        command
    }

    fn launch(
        &self,
        command: Command,
        own: Option<&Path>,
        limits: Limits,
        kept: usize,
        cutoff: &Cutoff,
    ) -> Result<Run, RunError> {
        let not_started = |error| RunError::Launch(self.words[0].clone().into(), error);
        let mut run = process::run(command, own, limits, kept, cutoff).map_err(not_started)?;
        #[cfg(target_os = "linux")]
        if let Some(error) = confine::launch_error(&run) {
            return Err(not_started(error));
        }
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
