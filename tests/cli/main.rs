//! The `yut` command, run as a user runs it.

mod beliefs;
mod boards;
mod check;
mod class;
#[cfg(target_os = "linux")]
mod confinement;
mod downloads;
mod examples;
mod export;
mod fuzz;
mod habits;
mod input;
mod java_rounds;
mod lines;
mod old_java;
mod page;
mod plays;
mod released;
mod rounds;
mod snapshots;
mod steer;
mod streams;
mod truth;
mod watch;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use tempfile::TempDir;

const YUT: &str = env!("CARGO_BIN_EXE_yut");

/// A temporary folder to run commands in.
struct Desk(TempDir);

struct Ran {
    code: i32,
    stdout: String,
    stderr: String,
}

impl Desk {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
        self
    }

    /// With a copy of a file of this project, under its own file name.
    fn with_copy(self, path: &str) -> Self {
        self.with(path.rsplit('/').next().unwrap(), std::fs::read(project(path)).unwrap())
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let entries = std::fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    fn command(&self, program: impl AsRef<OsStr>) -> assert_cmd::Command {
        let mut command = assert_cmd::Command::new(program);
        command.current_dir(self.0.path()).timeout(std::time::Duration::from_secs(600));
        command
            .env("LC_ALL", "C.UTF-8")
            .env("XDG_CACHE_HOME", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"))
            .env_remove("LANGUAGE")
            .env_remove("CLICOLOR_FORCE")
            .env_remove("NO_COLOR");
        command
    }

    /// Runs `yut` with arguments split at spaces. `./search` stands for [`SEARCH`].
    fn yut(&self, arguments: &str) -> Ran {
        let expand = |word| if word == "./search" { SEARCH.as_os_str() } else { OsStr::new(word) };
        Ran::from(self.command(YUT).args(arguments.split_whitespace().map(expand)))
    }
}

impl From<&mut assert_cmd::Command> for Ran {
    fn from(command: &mut assert_cmd::Command) -> Self {
        let output = command.output().expect("the program is installed");
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

impl Ran {
    /// Standard output, after the given exit status.
    #[track_caller]
    fn exits(self, code: i32) -> String {
        assert_eq!(self.code, code, "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    #[track_caller]
    fn json(self, code: i32) -> serde_json::Value {
        serde_json::from_str(&self.exits(code)).unwrap()
    }

    #[track_caller]
    fn is_refused(&self, words: &[&str]) {
        assert_eq!(self.code, 2, "{}{}", self.stdout, self.stderr);
        words
            .iter()
            .for_each(|word| assert!(self.stderr.contains(word), "no {word:?} in {}", self.stderr));
    }
}

fn yut(arguments: &str) -> Ran {
    Desk::new().yut(arguments)
}

fn project_text(path: &str) -> String {
    std::fs::read_to_string(project(path)).unwrap()
}

fn program(path: &str) -> String {
    project_text(&format!("tests/programs/{path}"))
}

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Compiles a file of this project as the judge would, with plain `rustc`.
fn compile(source: &str) -> PathBuf {
    let program =
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{}.exe", source.replace('/', "-")));
    // Another process of this test run may be using the last one.
    let desk = Desk(TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
    Ran::from(
        desk.command("rustc").args(["--edition", "2021", "-O", "-o", "a.exe"]).arg(project(source)),
    )
    .exits(0);
    std::fs::rename(desk.path("a.exe"), &program).unwrap();
    program
}

static SEARCH: LazyLock<PathBuf> = LazyLock::new(|| compile("tests/programs/search.rs"));
static SUBMIT: LazyLock<PathBuf> = LazyLock::new(|| compile("examples/submit.rs"));

/// A report, wherever its lines were broken.
fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
