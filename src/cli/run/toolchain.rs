//! How each language is built and run.

use yut_check::judge::stand_ins::{PRELUDE, WITHOUT_VISUAL_STUDIO};
use yut_check::judge::{JAVA_RELEASE, Recipe, Run};
use yut_check::source::{Source, SourceLanguage};

use super::tools::*;

/// A tool and its arguments. `LocalMachine::program` and `Program::command` know the words in braces.
pub type Invocation = (&'static Tool, String);

pub struct Toolchain {
    /// The first whose flags the compiler knows is the one. None, if the source is run as it is.
    pub builds: Vec<Invocation>,
    /// `None` runs what the build made.
    pub run: Option<Invocation>,
}

pub const EXECUTABLE: &str = "solution.exe";
/// Folders for the headers that stand in for Visual Studio's, and for GCC's.
pub const STAND_INS: &str = "stand-ins";
pub const FALLBACKS: &str = "fallbacks";
/// What Python and node load before the source.
pub const PYTHON_PRELUDE: (&str, &str) = ("sitecustomize.py", include_str!("sitecustomize.py"));
pub const NODE_PRELUDE: (&str, &str) = ("yut-prelude.cjs", include_str!("prelude.cjs"));

/// As large as the judge's, where a program's stack is limited only by its memory.
pub const STACK: u64 = 512 << 20;

/// A large old generation leaves nearly all of the heap to one big array, and little to garbage.
const JVM: &str = "{heap} -XX:+UseSerialGC -XX:NewRatio=16 -XX:-UsePerfData -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1";

/// Of many copies in one source, javac would otherwise tell of only the first that cannot return.
const ALL_JAVA_ERRORS: &str = "-Xmaxerrs 500 -XDcompilePolicy=simple -XDshould-stop.ifError=FLOW -XDshouldStopPolicyIfError=FLOW";

/// `None` if the language has no such recipe here.
pub fn toolchain(source: &Source, recipe: Recipe) -> Option<Toolchain> {
    use SourceLanguage::*;
    let step = |tool: &'static Tool, arguments: &str| (tool, arguments.to_owned());
    let is_draft = recipe == Recipe::Draft;
    // An edited copy may recurse without end, and would take long to fill a large stack. Each
    // scene loads its classes anew, so the JVM's second compiler would work in vain.
    let jvm = format!("{JVM} {}", if is_draft { "-XX:TieredStopAtLevel=1" } else { "-Xss64m" });
    let (builds, run) = match (source.language, recipe) {
        (C, _) => return native(&CC, source, &[], recipe),
        (Cpp, _) => return native(&CXX, source, &["gnu++14", "gnu++11"], recipe),
        (_, Recipe::Sanitized) => return None,
        (Python, _) => {
            let check = (!is_draft).then(|| step(&PYTHON, "-m py_compile {source}"));
            (Vec::from_iter(check), Some(step(&PYTHON, "{script}")))
        }
        (Java, _) => {
            let errors = if is_draft { ALL_JAVA_ERRORS } else { "" };
            let build = |release: &str| {
                step(
                    &JAVAC,
                    &format!(
                        "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -encoding UTF-8 -nowarn {release} {errors} -d . {{source}}"
                    ),
                )
            };
            let as_judge =
                (recipe == Recipe::AsJudge).then(|| build(&format!("--release {JAVA_RELEASE}")));
            (
                as_judge.into_iter().chain([build("")]).collect(),
                Some(step(&JAVA_OF_JAVAC, &format!("{jvm} -cp {{built}} {{class}}"))),
            )
        }
        (Kotlin, _) => (
            vec![step(&KOTLINC, "-nowarn -include-runtime -d solution.jar {source}")],
            Some(step(&JAVA, &format!("{jvm} -jar {{built}}/solution.jar"))),
        ),
        (Rust, _) => {
            let optimise = if is_draft { "-C opt-level=1 -C debug-assertions=off" } else { "-O" };
            let build = |stack: &str| {
                step(
                    &RUSTC,
                    &format!(
                        "--edition 2021 {optimise} -A warnings {stack} {{source}} -o {EXECUTABLE}"
                    ),
                )
            };
            // On Windows its linker is Microsoft's, or else GNU's.
            let flags =
                cfg!(windows).then(|| format!("/STACK:{STACK}")).into_iter().chain(stack_flag());
            let builds: Vec<_> = flags.map(|flag| build(&format!("-C link-arg={flag}"))).collect();
            (if builds.is_empty() { vec![build("")] } else { builds }, None)
        }
        (JavaScript, _) => {
            // Only on Linux can the stack be made as large as this asks.
            let stack =
                if cfg!(target_os = "linux") && !is_draft { "--stack-size=65500" } else { "" };
            let run = format!("{stack} --require {{built}}/{} {{script}}", NODE_PRELUDE.0);
            let check = (!is_draft).then(|| step(&NODE, "--check {source}"));
            (Vec::from_iter(check), Some(step(&NODE, &run)))
        }
    };
    Some(Toolchain { builds, run })
}

/// Every tool that a language's build and runs may start, on a system that confines them.
pub fn tools_of(language: SourceLanguage) -> Vec<&'static Tool> {
    match language {
        SourceLanguage::C => vec![&CC, &CXX],
        SourceLanguage::Cpp => vec![&CXX],
        SourceLanguage::Java => vec![&JAVAC, &JAVA_OF_JAVAC],
        SourceLanguage::Kotlin => vec![&KOTLINC, &JAVA],
        SourceLanguage::Python => vec![&PYTHON],
        SourceLanguage::Rust => vec![&RUSTC, &CC],
        SourceLanguage::JavaScript => vec![&NODE],
    }
}

/// Whether a compiler got as far as a line of the source, whose name is given.
pub fn cites_source(compiler: &Run, source: &str) -> bool {
    let citations = [":", "(", "\", line"].map(|mark| format!("{source}{mark}"));
    let is_cited = |text: &String| citations.iter().any(|citation| text.contains(citation));
    is_cited(&compiler.stderr) || is_cited(&compiler.stdout)
}

/// The words with which a compiler stopped at our flags, which says nothing of the source. A
/// launcher's notices may come before them.
pub fn refusal_of_flags(compiler: &Run, source: &str) -> Option<String> {
    if compiler.succeeded() || cites_source(compiler, source) {
        return None;
    }
    // GNU's linker takes Microsoft's flag for a file.
    let missing_file = format!("/STACK:{STACK}: ");
    let signs = ["-std=", "--release", "release version", &missing_file];
    let refusal = compiler.stderr.lines().find(|line| signs.iter().any(|sign| line.contains(sign)));
    refusal.map(String::from)
}

/// `older` standards are for such compilers as Dev-C++'s.
fn native(
    compiler: &'static Tool,
    source: &Source,
    older: &[&str],
    recipe: Recipe,
) -> Option<Toolchain> {
    let syntax = source.language.syntax();
    let is_msvc = compiler.installed().is_none() && CL.installed().is_some();
    let build = |standard: &&str| match is_msvc {
        true => Some((&CL, msvc_arguments(standard, recipe)?)),
        false => Some((compiler, gcc_arguments(standard, syntax.lenient, recipe))),
    };
    let standards = syntax.standards[..=source.standard].iter().rev().chain(older);
    Some(Toolchain { builds: standards.map(build).collect::<Option<_>>()?, run: None })
}

/// For a linker. Linux takes the size of the stack from the process that starts the program.
fn stack_flag() -> Option<String> {
    match std::env::consts::OS {
        "windows" => Some(format!("-Wl,--stack,{STACK}")),
        "macos" => Some(format!("-Wl,-stack_size,{STACK:#x}")),
        _ => None,
    }
}

fn gcc_arguments(standard: &str, lenient: &[&str], recipe: Recipe) -> String {
    let optimise = match recipe {
        Recipe::Draft => "-O0",
        Recipe::Sanitized => "-g -O0 -fsanitize=address,undefined -fno-sanitize-recover=all",
        _ => "-O2",
    };
    let stand_ins = match recipe {
        Recipe::AsJudge if cfg!(windows) => format!("-include {}", WITHOUT_VISUAL_STUDIO.0),
        Recipe::AsJudge => String::new(),
        _ => format!("-I {STAND_INS} -include {PRELUDE}"),
    };
    // MinGW's own libraries are seldom on the path, or are another compiler's.
    let linking = if cfg!(windows) { "-static" } else { "" };
    let (stack, lenient) = (stack_flag().unwrap_or_default(), lenient.join(" "));
    format!(
        "{optimise} -std={standard} -w {lenient} -DONLINE_JUDGE -DBOJ {stand_ins} -iquote {{home}} -idirafter {FALLBACKS} -idirafter {{home}} {{source}} -o {EXECUTABLE} -lm {stack} {linking}"
    )
}

fn msvc_arguments(standard: &str, recipe: Recipe) -> Option<String> {
    let optimise = if recipe == Recipe::Draft { "/Od" } else { "/O2" };
    let stand_ins = if recipe == Recipe::AsJudge {
        format!("/FI{}", WITHOUT_VISUAL_STUDIO.0)
    } else {
        format!("/I{STAND_INS}")
    };
    let standard = standard.replace("gnu", "c");
    (recipe != Recipe::Sanitized).then(|| format!(
        "/nologo {optimise} /std:{standard} /EHsc /utf-8 /w /DONLINE_JUDGE /DBOJ {stand_ins} /I{FALLBACKS} /F{STACK} /Fe{EXECUTABLE} {{source}}"
    ))
}

#[cfg(test)]
mod tests {
    use yut_check::judge::Ending;

    use super::*;

    #[test]
    fn a_refusal_of_our_flags_is_told_from_a_fault_of_the_source() {
        let refuses = |stderr: &str| {
            let compiler = Run { stderr: stderr.into(), ..Run::new(Ending::Exited(1), "") };
            refusal_of_flags(&compiler, "a.cpp").is_some()
        };
        assert!(refuses("g++: error: unrecognized command line option '-std=gnu++17'"));
        assert!(refuses("error: linking failed\nld: cannot find /STACK:536870912: No such file"));
        assert!(refuses("Picked up some options\nerror: release version 15 not supported"));
        assert!(!refuses("a.cpp:1:1: error: this is only available with '-std=gnu++20'"));
        assert!(!refuses(
            "error: linking failed\nnote: \"link.exe\" \"/STACK:536870912\"\nLNK2019"
        ));
    }
}
