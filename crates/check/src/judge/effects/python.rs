//! In Python, all that touches the system comes from a module or from one of a few built-in names.

use std::collections::HashMap;

use super::words::{Word, Words, is_in, is_reading_mode};

/// These compute, read or print, and do nothing else.
const PLAIN_MODULES: &str = "__future__ abc array atexit bisect cmath collections contextlib copy \
    dataclasses datetime decimal enum fractions functools gc graphlib heapq itertools json math \
    numbers operator pathlib pprint queue random re resource statistics string struct sys textwrap \
    threading time traceback types typing warnings";
/// Of these modules, only the names beside them are harmless.
const MIXED_MODULES: [(&str, &str); 2] = [
    (
        "os",
        "path read write fstat stat getcwd chdir listdir environ getenv name sep linesep curdir \
         pardir isatty cpu_count getpid _exit",
    ),
    (
        "io",
        "open BytesIO StringIO IOBase TextIOWrapper BufferedReader BufferedWriter DEFAULT_BUFFER_SIZE",
    ),
];
/// Python loads its own module of such a name, even if the student has one too.
const SYSTEM_MODULES: &str = "aifc antigravity argparse asyncio bdb builtins bz2 cProfile cgi cgitb \
    code codecs compileall concurrent ctypes dbm distutils doctest ensurepip fcntl fileinput ftplib \
    gzip http idlelib imp importlib inspect logging lzma mailbox marshal mmap msvcrt multiprocessing \
    nt numpy pdb pickle pip pipes pkgutil platform posix profile pstats pty py_compile pydoc runpy \
    setuptools shelve shutil signal site smtplib socket sqlite3 subprocess tarfile tempfile timeit \
    tkinter trace turtle unittest urllib uu venv wave webbrowser winreg xml zipapp zipfile zipimport";

/// These run code that the words do not show, or lead to any module.
const BUILT_INS: &str = "eval exec compile getattr globals locals vars breakpoint";
const HIDING: &str = "attrgetter methodcaller get_type_hints ForwardRef CodeType FunctionType \
    f_builtins f_globals get_objects get_referents get_referrers breakpointhook";
const HIDING_MEMBERS: &str = "modules meta_path path_hooks builtins bltns inspect os _os io raw";
const REFLECTION: &str = "__import__ __builtins__ __globals__ __subclasses__ __getattribute__ \
    __loader__ __spec__ __self__ __code__";
const PATH_CHANGES: &str = "write_text write_bytes unlink rmdir mkdir touch rename replace chmod \
    lchmod symlink_to hardlink_to link_to copy_into move_into";

/// The harmless names of each mixed module, by the name that the source gives the module.
type Mixed<'a> = HashMap<&'a str, &'static str>;

pub fn first_risk<'a>(words: &'a Words, parts: &[&str]) -> Option<Word<'a>> {
    let mut mixed = Mixed::from(MIXED_MODULES);
    for word in words.all() {
        if let Some(harmless) = harmless_names(word.text())
            && word.is_followed_by("as")
        {
            mixed.insert(word.at(2).text(), harmless);
        }
    }
    words.all().find_map(|word| {
        if word.is("import") {
            return risky_import(word, parts);
        }
        let risk = risky_use(word, &mixed)?;
        // What is imported under its own name is judged where it is used.
        let is_only_imported = is_in_import(word) && !word.is_followed_by("as");
        if is_only_imported { None } else { Some(risk) }
    })
}

fn harmless_names(module: &str) -> Option<&'static str> {
    MIXED_MODULES.iter().find(|(name, _)| *name == module).map(|(_, harmless)| *harmless)
}

fn is_in_import(word: Word) -> bool {
    word.at(-1).is("from") || word.earlier_in_line().any(|earlier| earlier.is("import"))
}

/// `keyword` is the `import` of either kind of statement.
fn risky_import<'a>(keyword: Word<'a>, parts: &[&str]) -> Option<Word<'a>> {
    let is_unknown = |module: Word| {
        !module.is(PLAIN_MODULES)
            && harmless_names(module.text()).is_none()
            && !is_own_module(module.text(), parts)
    };
    let mut names = imported_names(keyword).into_iter();
    let Some(from) = keyword.earlier_in_line().find(|word| word.is("from")) else {
        return names.find(|&module| is_unknown(module));
    };
    let module = from.following().find(|word| word.is_name())?;
    if module.is("import") {
        return names.find(|&module| is_unknown(module));
    }
    if is_unknown(module) {
        return Some(module);
    }
    match harmless_names(module.text()) {
        Some(harmless) if !module.is_followed_by(". path") => names.find(|name| !name.is(harmless)),
        _ => names.find(|name| name.is(HIDING_MEMBERS)),
    }
}

/// The first word of each item in the list that follows `import`.
fn imported_names(keyword: Word) -> Vec<Word> {
    let mut names = Vec::new();
    let mut name = keyword.at(if keyword.is_called() { 2 } else { 1 });
    while name.is_name() || name.is("*") {
        names.push(name);
        let mut last = name;
        while last.at(1).is(". as") {
            last = last.at(2);
        }
        if !last.at(1).is(",") {
            break;
        }
        name = last.at(2);
    }
    names
}

fn is_own_module(name: &str, parts: &[&str]) -> bool {
    let has_name = |path: &&str| path.split('/').any(|part| part.trim_end_matches(".py") == name);
    !name.starts_with('_') && !is_in(SYSTEM_MODULES, name) && parts.iter().any(has_name)
}

fn risky_use<'a>(word: Word<'a>, mixed: &Mixed) -> Option<Word<'a>> {
    // Python reads some letters of other scripts, such as wide ones, as ASCII.
    if !word.is_name() {
        return word.text().starts_with(char::is_alphabetic).then_some(word);
    }
    if let Some(harmless) = mixed.get(word.text())
        && word.source_has("os io")
        && !word.is_member()
        && !word.is_followed_by("as")
    {
        let member = if word.is_followed_by(".") { word.at(2) } else { word };
        return (!member.is(harmless)).then_some(member);
    }
    let is_risky = if word.is("open") {
        !only_reads(word)
    } else if word.is_member() {
        let is_own = word.at(-2).is("self");
        !is_own && word.is(HIDING_MEMBERS) || word.source_has("pathlib") && changes_path(word)
    } else {
        word.is(BUILT_INS) && !word.at(-1).is("def") && !word.at(1).is("= [")
    };
    (is_risky || word.is(HIDING) || word.is(REFLECTION)).then_some(word)
}

/// Strings have a `replace` too, and lists a `copy`. Those of a path take one argument.
fn changes_path(method: Word) -> bool {
    if method.is("replace copy move") {
        let arguments = method.call().map(|call| call.arguments.len());
        return !method.at(-2).is("self copy") && arguments.is_none_or(|count| count == 1);
    }
    method.is(PATH_CHANGES)
}

fn only_reads(open: Word) -> bool {
    let Some(call) = open.call() else { return open.at(1).is("= [") };
    // A path's own `open` takes the mode first.
    let mode_place = if open.is_member() && !open.at(-2).is("io") { 0 } else { 1 };
    // These are the numbers of the standard streams.
    if let Some([stream]) = call.arguments.first().map(Vec::as_slice)
        && stream.is("0 1 2")
    {
        return true;
    }
    call.arguments.iter().enumerate().all(|(place, argument)| {
        if argument[0].is_followed_by("=") {
            !argument[0].is("mode") || is_reading_mode(&argument[2..])
        } else {
            !argument[0].is("* **") && (place != mode_place || is_reading_mode(argument))
        }
    })
}
