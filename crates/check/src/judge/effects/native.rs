//! In C and C++ any function of the system can be called, so the risky ones are known by name.

use std::collections::HashSet;

use super::words::{Word, Words, is_in, is_reading_mode};

const RISKY: &str = "asm __asm __asm__ syscall dlopen dlsym ofstream wofstream basic_ofstream \
    basic_fstream wfstream filebuf wfilebuf basic_filebuf filesystem tmpfile mkstemp creat creat64 \
    open64 openat fopen64 freopen64 _open _wopen _sopen _sopen_s _creat _wfopen _wfopen_s _wfreopen \
    _fsopen unlinkat _unlink _wunlink _wremove renameat _wrename mkdir _mkdir mkdirat rmdir _rmdir \
    mkfifo mknod symlink symlinkat linkat truncate64 chmod _chmod fchmod fchmodat chown utime utimes \
    popen _popen _wpopen _wsystem vfork execl execle execlp execv execve execvp execvpe fexecve \
    _execl _execlp _execv _execvp _spawnl _spawnlp _spawnv _spawnvp posix_spawn posix_spawnp wordexp \
    killpg ptrace socketpair WinExec ShellExecuteA ShellExecuteW CreateProcessA CreateProcessW \
    CreateFileA CreateFileW DeleteFileA DeleteFileW LoadLibraryA LoadLibraryW";
/// A solution may well have its own function or variable of such a name.
const COMMON_WORDS: &str = "system remove rename open link unlink truncate fork kill socket";
/// The words that may stand before a name where it is declared.
const TYPES: &str = "void bool char short int long auto";
/// Each function that opens a file, with the place of the mode among its arguments.
const OPENERS: [(&str, usize); 4] =
    [("fopen", 1), ("freopen", 1), ("fopen_s", 2), ("freopen_s", 2)];
/// These only wait for a key, or clear the screen.
const IDLE_COMMANDS: &str = "pause cls clear";
/// These declare too much to be listed.
const RISKY_HEADERS: &str = "windows winbase winsock winsock2 shellapi shlobj fileapi afx afxwin";
const STAND_INS: &str = "pch.h stdafx.h";
/// A solution may name these in quotes too.
const STANDARD_HEADERS: &str = "stdio.h stdlib.h string.h math.h memory.h bits/stdc++.h iostream \
    algorithm vector queue cstdio cstring";

pub fn first_risk<'a>(words: &'a Words, parts: &[&str]) -> Option<Word<'a>> {
    let own: HashSet<_> = words.all().filter(|&word| is_defined(word)).map(Word::text).collect();
    words.all().find_map(|word| {
        if word.is("include include_next import") && word.at(-1).is("#") {
            return risky_header(word, parts);
        }
        is_risky(word, &own).then_some(word)
    })
}

/// Whether one of the common words is defined here, and not just declared.
fn is_defined(word: Word) -> bool {
    word.is(COMMON_WORDS)
        && word.at(-1).is(TYPES)
        && (!word.is_called() || word.call().is_some_and(|call| call.next.is("{ const")))
}

fn risky_header<'a>(keyword: Word<'a>, parts: &[&str]) -> Option<Word<'a>> {
    let first = keyword.at(1);
    if let Some(path) = first.string() {
        let is_known = is_in(STAND_INS, path) || is_in(STANDARD_HEADERS, path);
        let is_own = parts.iter().any(|part| file_name(part) == file_name(path));
        return (!is_known && !is_own).then_some(first);
    }
    let name = first.at(1);
    let is_system = first.is("<") && name.is_name() && !name.at(1).is(":");
    (!is_system || is_in(RISKY_HEADERS, &name.text().to_lowercase())).then_some(name)
}

fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

fn is_risky(word: Word, own: &HashSet<&str>) -> bool {
    // Pasting makes names that the source does not show.
    if word.is("#") {
        return word.is_followed_by("#") && !word.at(2).is("__VA_ARGS__");
    }
    if let Some(&(_, place)) = OPENERS.iter().find(|(name, _)| *name == word.text()) {
        let mode = word.call().and_then(|call| call.arguments.into_iter().nth(place));
        return !mode.is_some_and(|mode| is_reading_mode(&mode));
    }
    if word.is("fstream") {
        return !word.at(-2).is("include") && !is_opened_to_read(word.at(1));
    }
    // With these flags, even an `ifstream` writes.
    if word.is("out app trunc") {
        return word.at(-1).is("::");
    }
    if word.is(COMMON_WORDS) {
        return !word.is_member() && is_of_system(word, own);
    }
    word.is(RISKY)
}

/// Whether a stream is declared as in `in("input.txt", ios::in)`.
fn is_opened_to_read(stream: Word) -> bool {
    stream.call().is_some_and(|call| match &call.arguments[..] {
        [_, mode] => mode.last().is_some_and(|flag| flag.is("in")),
        _ => false,
    })
}

fn is_of_system(word: Word, own: &HashSet<&str>) -> bool {
    let Some(call) = word.call() else {
        // A function is not indexed or assigned to.
        return !own.contains(word.text()) && !word.at(1).is("[ = . ->");
    };
    let string = call.arguments.first().and_then(|argument| argument[0].string());
    match (word.text(), &call.arguments[..], string) {
        ("system", [only], Some(command)) if only.len() == 1 => {
            !is_in(IDLE_COMMANDS, &command.to_lowercase())
        }
        // This is the algorithm.
        ("remove", [_, _, _], _) => false,
        ("open", [_, flags], _) if matches!(flags[..], [flag] if flag.is("O_RDONLY")) => false,
        _ => string.is_some() || !own.contains(word.text()),
    }
}
