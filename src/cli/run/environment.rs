//! The environment of a source and of its compiler.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, iter};

use yut_check::source::SourceLanguage;

pub type Variables = Vec<(&'static str, OsString)>;

/// With one of these set, node prints even a number in colour, and Python its traces.
const FORCING_COLOUR: &str = "FORCE_COLOR CLICOLOR_FORCE PYTHON_COLORS";
/// These make a runtime print, build or run otherwise than on the judge.
const RUNTIME_OPTIONS: &str = "JAVA_TOOL_OPTIONS _JAVA_OPTIONS JDK_JAVA_OPTIONS JDK_JAVAC_OPTIONS \
    CLASSPATH NODE_OPTIONS PYTHONINSPECT PYTHONOPTIMIZE PYTHONWARNINGS PYTHONPYCACHEPREFIX";
/// Without these, some programs cannot start or cannot find their own libraries.
const ESSENTIAL: &str = "PATH LD_LIBRARY_PATH PYTHONHOME DEVELOPER_DIR SDKROOT \
    SystemRoot SystemDrive windir ComSpec PATHEXT";

/// In the plain C locale, a compiler's messages would spell Hangul as numbers.
const LOCALE: &str = if cfg!(target_os = "linux") { "C.UTF-8" } else { "en_US.UTF-8" };
/// It ends before the JVM's second compiler has paid off. Not every `kotlinc.bat` knows `-J`.
const KOTLINC_JVM: &str = "-Xmx512M -XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

pub fn remove_colour(command: &mut Command) {
    for name in FORCING_COLOUR.split_whitespace() {
        command.env_remove(name);
    }
}

pub fn remove_runtime_options(command: &mut Command) {
    for name in RUNTIME_OPTIONS.split_whitespace() {
        command.env_remove(name);
    }
}

/// Leaves nothing that tells of the user. `own` is the process's folder, and `readable` is what
/// else it may read, if that is limited.
pub fn make_minimal(command: &mut Command, own: &Path, readable: Option<&[PathBuf]>) {
    command.env_clear();
    for name in ESSENTIAL.split_whitespace() {
        if let Some(value) = env::var_os(name) {
            command.env(name, value);
        }
    }
    for name in ["HOME", "TEMP", "TMP"] {
        command.env(name, own);
    }
    command.env("LANG", LOCALE);
    if let Some(readable) = readable {
        command.env("PATH", search_path_within(readable));
        // node does not start if it is refused this file.
        command.env("OPENSSL_CONF", "/dev/null");
    }
}

/// The folders that the user has added to those of the system's libraries.
pub fn library_folders() -> Vec<PathBuf> {
    folders_in("LD_LIBRARY_PATH")
}

fn search_path_within(readable: &[PathBuf]) -> OsString {
    let is_readable = |folder: &PathBuf| {
        let Ok(folder) = folder.canonicalize() else { return false };
        readable.iter().any(|path| folder.starts_with(path) || path.parent() == Some(&folder))
    };
    let folders = folders_in("PATH").into_iter().filter(is_readable);
    // A compiler looks there for its assembler and linker.
    env::join_paths(folders.chain(iter::once("/usr/bin".into()))).unwrap_or_default()
}

fn folders_in(variable: &str) -> Vec<PathBuf> {
    let list = env::var_os(variable).unwrap_or_default();
    env::split_paths(&list).filter(|folder| folder.is_absolute()).collect()
}

/// `built` is the folder of the copy, and `home` that of the headers and modules beside the source.
pub fn of_language(language: SourceLanguage, built: &Path, home: &Path) -> Variables {
    let mut variables = Variables::new();
    match language {
        SourceLanguage::Python => {
            variables.push(("PYTHONUTF8", "1".into()));
            variables.push(("PYTHONDONTWRITEBYTECODE", "1".into()));
            variables.push(("PYTHONPATH", built.into()));
            variables.push(("YUT_SOURCE_FOLDER", home.into()));
        }
        SourceLanguage::Java | SourceLanguage::Kotlin => {
            // In the C locale, Java cannot open a file whose name is in Hangul.
            if cfg!(target_os = "linux") {
                variables.push(("LC_ALL", LOCALE.into()));
            }
            variables.push(("JAVA_OPTS", KOTLINC_JVM.into()));
        }
        // Reading a proxy's certificates would take most of each run.
        SourceLanguage::JavaScript => variables.push(("NODE_EXTRA_CA_CERTS", "".into())),
        SourceLanguage::C | SourceLanguage::Cpp => {
            variables.push(("ASAN_OPTIONS", "detect_leaks=0".into()));
            // A finding within a library's header names the user's line only in its trace.
            variables.push(("UBSAN_OPTIONS", "print_stacktrace=1".into()));
            // Its cache lies outside the compiler's folder.
            variables.push(("CCACHE_DISABLE", "1".into()));
            if cfg!(windows) {
                // Microsoft's compiler searches these folders in order, so the user's hides no header.
                let mut include = env::var_os("INCLUDE").unwrap_or_default();
                include.extend([";".as_ref(), home.as_os_str()]);
                variables.push(("INCLUDE", include));
            }
        }
        SourceLanguage::Rust => variables.push(("CCACHE_DISABLE", "1".into())),
    }
    variables
}
