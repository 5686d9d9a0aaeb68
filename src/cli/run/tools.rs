//! Finds compilers and runtimes, each once.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::OnceLock;

#[derive(Debug)]
pub struct Tool {
    /// Likeliest first.
    pub names: &'static [&'static str],
    /// Arguments with which it must succeed, since Windows and macOS ship stubs that only offer to
    /// install it. If it prints a program's path, that is used instead, which spares any launcher.
    probe: &'static [&'static str],
    /// How to get it on Linux, macOS and Windows.
    ways: [&'static str; 3],
    found: OnceLock<Option<PathBuf>>,
}

const COMPILER: [&str; 3] = [
    "sudo apt install g++",
    "xcode-select --install",
    "winget install BrechtSanders.WinLibs.POSIX.UCRT (Visual Studio: Developer Command Prompt)",
];
const JDK: [&str; 3] = [
    "sudo apt install default-jdk",
    "brew install --cask temurin",
    "winget install EclipseAdoptium.Temurin.21.JDK",
];
const INTERPRETER: [&str; 3] =
    ["sudo apt install python3", "brew install python", "winget install Python.Python.3.13"];
const WHICH_PYTHON: &[&str] =
    &["-c", "import sys; sys.version_info[0] > 2 or sys.exit(1); print(sys.executable)"];

pub static CC: Tool = Tool::new(&["gcc", "cc", "clang"], &["-dumpmachine"], COMPILER);
pub static CXX: Tool = Tool::new(&["g++", "c++", "clang++"], &["-dumpmachine"], COMPILER);
pub static CL: Tool = Tool::new(&["cl"], &[], COMPILER);
pub static JAVAC: Tool = Tool::new(&["javac"], &["-version"], JDK);
pub static JAVA: Tool = Tool::new(&["java"], &["-version"], JDK);
pub static KOTLINC: Tool = Tool::new(
    &["kotlinc"],
    &[],
    [
        "sudo snap install --classic kotlin",
        "brew install kotlin",
        "https://kotlinlang.org/docs/command-line.html",
    ],
);
pub static PYTHON: Tool = Tool::new(&["python3", "python", "py"], WHICH_PYTHON, INTERPRETER);
pub static RUSTC: Tool = Tool::new(&["rustc"], &["--version"], ["https://rustup.rs"; 3]);
pub static NODE: Tool = Tool::new(
    &["node", "nodejs"],
    &["--print", "process.execPath"],
    ["sudo apt install nodejs", "brew install node", "winget install OpenJS.NodeJS.LTS"],
);

impl Tool {
    const fn new(
        names: &'static [&'static str],
        probe: &'static [&'static str],
        ways: [&'static str; 3],
    ) -> Self {
        Self { names, probe, ways, found: OnceLock::new() }
    }

    pub fn path(&self) -> Option<&PathBuf> {
        let on_path = |name| which::which_all(name).into_iter().flatten();
        let find = || self.names.iter().flat_map(on_path).find_map(|path| self.if_it_works(path));
        self.found.get_or_init(find).as_ref()
    }

    fn if_it_works(&self, path: PathBuf) -> Option<PathBuf> {
        if self.probe.is_empty() {
            return Some(path);
        }
        let output = Command::new(&path).args(self.probe).stdin(Stdio::null()).output().ok()?;
        let printed = PathBuf::from(String::from_utf8_lossy(&output.stdout).trim());
        // LLVM's own Clang for Windows needs Visual Studio to link, and then `cl` serves.
        let is_usable = output.status.success() && !output.stdout.trim_ascii().ends_with(b"-msvc");
        is_usable.then(|| if printed.is_file() { printed } else { path })
    }

    /// `system` is as in [`std::env::consts::OS`].
    pub fn way_to_get(&self, system: &str) -> &'static str {
        let [linux, macos, windows] = self.ways;
        match system {
            "macos" => macos,
            "windows" => windows,
            _ => linux,
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_system_is_told_its_own_way() {
        for (system, way) in [("linux", "apt"), ("macos", "xcode-select"), ("windows", "winget")] {
            assert!(super::CXX.way_to_get(system).contains(way));
        }
    }
}
