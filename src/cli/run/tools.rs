//! Finds compilers and runtimes, each once.

use std::env::consts::EXE_EXTENSION;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use super::environment;

#[derive(Debug)]
pub struct Tool {
    /// Likeliest first.
    pub names: &'static [&'static str],
    /// Arguments with which it must succeed, since Windows and macOS ship stubs that only offer to
    /// install it.
    probe: &'static [&'static str],
    tells: Tells,
    /// How to get it on Linux, macOS and Windows.
    ways: [&'static str; 3],
    found: OnceLock<Option<Installed>>,
}

/// What a tool's probe prints of where it is installed.
#[derive(Debug)]
enum Tells {
    Nothing,
    /// A line with the program's path, and then a line for each folder that it is installed in.
    Paths,
    /// The folder whose `bin` holds the program of this name.
    Prefix(&'static str),
    /// Java's settings, which name such a folder.
    JavaHome(&'static str),
}

#[derive(Debug)]
pub struct Installed {
    /// What was found on `PATH`. It may be a version manager's, which reads the user's settings.
    pub launcher: PathBuf,
    /// The tool itself, as far as it tells.
    pub program: PathBuf,
    told_prefixes: Vec<PathBuf>,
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
const KOTLIN: [&str; 3] = [
    "sudo snap install --classic kotlin",
    "brew install kotlin",
    "https://kotlinlang.org/docs/command-line.html",
];
const INTERPRETER: [&str; 3] =
    ["sudo apt install python3", "brew install python", "winget install Python.Python.3.13"];
const NODE_JS: [&str; 3] =
    ["sudo apt install nodejs", "brew install node", "winget install OpenJS.NodeJS.LTS"];
const RUSTUP: [&str; 3] = ["https://rustup.rs"; 3];

/// Python 2 has no `base_prefix`, and so fails.
const WHICH_PYTHON: &[&str] =
    &["-c", "import sys; print(sys.executable); print(sys.prefix); print(sys.base_prefix)"];
const WHICH_JDK: &[&str] = &["-J-XshowSettings:properties", "-version"];
const WHICH_JAVA: &[&str] = &["-XshowSettings:properties", "-version"];
const WHICH_TARGET: &[&str] = &["-dumpmachine"];

pub static CC: Tool = Tool::new(&["gcc", "cc", "clang"], WHICH_TARGET, Tells::Nothing, COMPILER);
pub static CXX: Tool =
    Tool::new(&["g++", "c++", "clang++"], WHICH_TARGET, Tells::Nothing, COMPILER);
pub static CL: Tool = Tool::new(&["cl"], &[], Tells::Nothing, COMPILER);
pub static JAVAC: Tool = Tool::new(&["javac"], WHICH_JDK, Tells::JavaHome("javac"), JDK);
/// The `java` of that JDK. The one on `PATH` may be too old for its classes.
pub static JAVA_OF_JAVAC: Tool = Tool::new(&["javac"], WHICH_JDK, Tells::JavaHome("java"), JDK);
pub static JAVA: Tool = Tool::new(&["java"], WHICH_JAVA, Tells::JavaHome("java"), JDK);
pub static KOTLINC: Tool = Tool::new(&["kotlinc"], &[], Tells::Nothing, KOTLIN);
pub static PYTHON: Tool =
    Tool::new(&["python3", "python", "py"], WHICH_PYTHON, Tells::Paths, INTERPRETER);
pub static RUSTC: Tool =
    Tool::new(&["rustc"], &["--print", "sysroot"], Tells::Prefix("rustc"), RUSTUP);
pub static NODE: Tool =
    Tool::new(&["node", "nodejs"], &["--print", "process.execPath"], Tells::Paths, NODE_JS);

impl Tool {
    const fn new(
        names: &'static [&'static str],
        probe: &'static [&'static str],
        tells: Tells,
        ways: [&'static str; 3],
    ) -> Self {
        Self { names, probe, tells, ways, found: OnceLock::new() }
    }

    pub fn installed(&self) -> Option<&Installed> {
        let on_path = |name| which::which_all(name).into_iter().flatten();
        let find = || self.names.iter().flat_map(on_path).find_map(|path| self.if_it_works(path));
        self.found.get_or_init(find).as_ref()
    }

    fn if_it_works(&self, launcher: PathBuf) -> Option<Installed> {
        let printed = self.ask(&launcher)?;
        let mut lines = printed.lines().map(str::trim);
        let in_prefix = |prefix: &str, name| {
            let program = Path::new(prefix).join("bin").join(name).with_extension(EXE_EXTENSION);
            if program.is_file() {
                return program;
            }
            launcher.with_file_name(name).with_extension(EXE_EXTENSION)
        };
        let mut told_prefixes = Vec::new();
        let program = match self.tells {
            Tells::Nothing => launcher.clone(),
            Tells::Paths => {
                let program = lines.next().map(PathBuf::from).filter(|path| path.is_file());
                told_prefixes.extend(lines.map(PathBuf::from).filter(|path| path.is_absolute()));
                program.unwrap_or_else(|| launcher.clone())
            }
            Tells::Prefix(name) => in_prefix(lines.next()?, name),
            Tells::JavaHome(name) => {
                // Up to Java 8, `java.home` is a folder within the JDK. A tool tells the outer one too.
                let homes = ["application.home = ", "java.home = "];
                let home =
                    lines.find_map(|line| homes.iter().find_map(|key| line.strip_prefix(key)));
                in_prefix(home?, name)
            }
        };
        let launcher = if matches!(self.tells, Tells::Paths) { program.clone() } else { launcher };
        Some(Installed { launcher, program, told_prefixes })
    }

    /// What the probe prints, or `None` if the tool is of no use.
    fn ask(&self, launcher: &Path) -> Option<String> {
        if self.probe.is_empty() {
            return Some(String::new());
        }
        let mut command = Command::new(launcher);
        command.args(self.probe).stdin(Stdio::null());
        environment::remove_runtime_options(&mut command);
        let tells_java_home = matches!(self.tells, Tells::JavaHome(_));
        if tells_java_home {
            // A version manager chooses by the folder, and must choose as it will for the build.
            command.current_dir(std::env::temp_dir().ancestors().find(|folder| folder.is_dir())?);
        }
        let output = command.output().ok()?;
        let printed = if tells_java_home { &output.stderr } else { &output.stdout };
        // LLVM's own Clang for Windows needs Visual Studio to link, and then `cl` serves.
        let needs_cl = self.probe == WHICH_TARGET && printed.trim_ascii().ends_with(b"-msvc");
        (output.status.success() && !needs_cl).then(|| yut_input::decode(printed).to_string())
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

impl Installed {
    /// The folder whose `bin` holds the program.
    pub fn prefix(&self) -> Option<PathBuf> {
        let program = self.program.canonicalize().ok()?;
        let folder = program.parent().filter(|folder| folder.ends_with("bin"))?;
        Some(folder.parent()?.into())
    }

    /// Every folder that it is installed in. A package of conda's also uses its neighbours.
    pub fn prefixes(&self) -> Vec<PathBuf> {
        let mut prefixes = self.told_prefixes.clone();
        if let Some(prefix) = self.prefix() {
            let conda = prefix.ancestors().find(|folder| folder.join("conda-meta").is_dir());
            prefixes.extend(conda.map(PathBuf::from));
            prefixes.push(prefix);
        }
        prefixes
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
