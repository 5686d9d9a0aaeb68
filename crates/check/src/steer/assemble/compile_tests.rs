//! Every instrumented copy of every test program and example compiles.
//!
//! A copy that does not compile fails no check. The program is then judged by whole answers
//! alone, so the other tests may not notice.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use SourceLanguage::*;

use super::*;

const FOLDERS: [&str; 2] = ["tests/programs", "examples"];
/// These do not compile by themselves. Every other source must.
const NOT_PROGRAMS: [&str; 1] = ["tests/programs/beliefs/lib.rs"];
/// These add minutes and no new shape, and their benchmarks build them.
const LEFT_OUT: [&str; 3] =
    ["tests/programs/blind", "tests/programs/drafts", "tests/programs/search"];
/// These leave their `main` to the test that uses them.
const WITHOUT_MAIN: [&str; 2] = ["tests/programs/cores", "tests/programs/beliefs/learner.rs"];

/// An instrumented copy of a program.
struct Instrumented {
    /// The program's path and the piece order as one identifier, so that errors name them.
    name: String,
    /// The copy alone.
    text: String,
    /// The copy with its harness.
    assembled: Source,
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_under(&path));
        } else {
            files.push(path);
        }
    }
    files
}

/// Each is named by its path in the repository.
fn programs(language: SourceLanguage) -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut programs = Vec::new();
    for file in FOLDERS.iter().flat_map(|folder| files_under(&root.join(folder))) {
        let path = file.strip_prefix(&root).unwrap();
        if NOT_PROGRAMS.iter().chain(&LEFT_OUT).any(|excluded| path.starts_with(excluded)) {
            continue;
        }
        let bytes = fs::read(&file).unwrap();
        let Some(mut source) = Source::of_file(path.to_str().unwrap(), bytes) else { continue };
        if source.language != language {
            continue;
        }
        if WITHOUT_MAIN.iter().any(|part| path.starts_with(part)) {
            source.text += empty_main(language);
        }
        programs.push(source);
    }
    assert!(!programs.is_empty(), "there is no program in {language:?}");
    programs
}

/// Only the harnesses of these languages call `main` by its name.
fn empty_main(language: SourceLanguage) -> &'static str {
    match language {
        Java => "class Start { public static void main(String[] arguments) {} }",
        Kotlin => "fun main() {}",
        Rust => "fn main() {}",
        C | Cpp | JavaScript | Python => "",
    }
}

/// A copy of each program as it is written, and a second one if it has sorts to do without.
fn copies(language: SourceLanguage) -> Vec<Instrumented> {
    let mut copies = Vec::new();
    for source in programs(language) {
        let as_written = instrumented(&source, PieceOrder::AsWritten);
        let unsorted = instrumented(&source, PieceOrder::Unsorted);
        if unsorted.text != as_written.text {
            copies.push(unsorted);
        }
        copies.push(as_written);
    }
    copies
}

fn instrumented(source: &Source, piece_order: PieceOrder) -> Instrumented {
    let path = source.name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
    let name = format!("{path}_{piece_order:?}");
    let text = instrumented_text(source.language, &source.text, piece_order);
    let bundle = assemble(source, std::slice::from_ref(&source.text), piece_order);
    let (Some(text), Some(bundle)) = (text, bundle) else { panic!("{name} was not made") };
    Instrumented { name, text, assembled: bundle.source }
}

/// A temporary folder of sources. It is kept if they do not compile.
struct Batch {
    folder: PathBuf,
    files: Vec<PathBuf>,
}

impl Batch {
    fn new(language: SourceLanguage) -> Self {
        let name = format!("yut-copies-{language:?}-{}", std::process::id());
        Self { folder: std::env::temp_dir().join(name), files: Vec::new() }
    }

    /// Every copy in a language, with its harness.
    fn of_copies(language: SourceLanguage) -> Self {
        let mut batch = Self::new(language);
        for copy in copies(language) {
            batch.add(&copy, &copy.assembled.name, &copy.assembled.text);
        }
        batch
    }

    /// All copies have the same classes, so each gets a package if one compiler is to take them all.
    fn in_packages(language: SourceLanguage) -> Self {
        let mut batch = Self::new(language);
        for copy in copies(language) {
            let text = format!("package {}; {}", copy.name, copy.assembled.text);
            batch.add(&copy, &copy.assembled.name, &text);
        }
        batch
    }

    fn add(&mut self, copy: &Instrumented, file_name: &str, text: &str) {
        fs::create_dir_all(self.folder.join(&copy.name)).unwrap();
        let file = Path::new(&copy.name).join(file_name);
        fs::write(self.folder.join(&file), text).unwrap();
        self.files.push(file);
    }

    fn compile_together(self, command: &str) {
        self.run(command, &self.files);
        fs::remove_dir_all(&self.folder).unwrap();
    }

    /// This is for compilers that take only one file.
    fn compile_one_by_one(self, command: &str) {
        for file in self.files.chunks(1) {
            self.run(command, file);
        }
        fs::remove_dir_all(&self.folder).unwrap();
    }

    fn run(&self, command: &str, files: &[PathBuf]) {
        let mut words = command.split_whitespace();
        let compiler = words.next().unwrap();
        let run = Command::new(compiler).args(words).args(files).current_dir(&self.folder).output();
        let output = run.unwrap_or_else(|error| panic!("{compiler} does not start: {error}"));
        assert!(
            output.status.success(),
            "a copy in {} does not compile:\n{}",
            self.folder.display(),
            String::from_utf8_lossy(&output.stderr),
        );
    }
}

fn compile_with_gcc(compiler: &str, language: SourceLanguage) {
    let standard = language.syntax().standards[0];
    let lenient = language.syntax().lenient.join(" ");
    let command = format!("{compiler} -fsyntax-only -w -std={standard} {lenient}");
    Batch::of_copies(language).compile_together(&command);
}

#[test]
#[ignore = "needs gcc"]
fn every_copy_in_c_compiles() {
    compile_with_gcc("gcc", C);
}

#[test]
#[ignore = "needs g++"]
fn every_copy_in_cpp_compiles() {
    compile_with_gcc("g++", Cpp);
}

#[test]
#[ignore = "needs Java"]
fn every_copy_in_java_compiles() {
    Batch::in_packages(Java).compile_together("javac -encoding UTF-8 -nowarn");
}

#[test]
#[ignore = "needs Kotlin"]
fn every_copy_in_kotlin_compiles() {
    Batch::in_packages(Kotlin).compile_together("kotlinc -nowarn");
}

#[test]
#[ignore = "needs rustc"]
fn every_copy_in_rust_compiles() {
    Batch::of_copies(Rust).compile_one_by_one("rustc --edition 2021 --emit=metadata -A warnings");
}

#[test]
#[ignore = "needs Node.js"]
fn every_copy_in_javascript_compiles() {
    // To its harness a copy is a string, which becomes the body of such a function.
    let head = "async function copy(_yut, require, process, console, module)";
    let mut batch = Batch::new(JavaScript);
    for copy in copies(JavaScript) {
        batch.add(&copy, &copy.assembled.name, &copy.assembled.text);
        batch.add(&copy, "copy.cjs", &format!("{head} {{{{{}\n}}}}", copy.text));
    }
    batch.compile_one_by_one("node --check");
}

#[test]
#[ignore = "needs Python"]
fn every_copy_in_python_compiles() {
    // To its harness a copy is a string, so it is also compiled by itself.
    let mut batch = Batch::new(Python);
    for copy in copies(Python) {
        batch.add(&copy, &copy.assembled.name, &copy.assembled.text);
        batch.add(&copy, "copy.py", &copy.text);
    }
    batch.compile_together("python3 -m py_compile");
}
