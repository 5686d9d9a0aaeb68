//! Whether a source could write, delete or start anything, to judge by its words. Where programs
//! cannot be confined, no altered copy of such a source is run: it might take a branch that the
//! program never takes.

use crate::outline::tokens::{Token, TokenKind, tokens};
use crate::source::{Source, SourceLanguage};

/// In any language, these may touch a file, start a program or hide such a call.
const RISKY: &str = "__import__ asm __asm__ chmod Command CreateFile CreateFileA creat creat64 ctypes Desktop dlopen \
    eval exec execl execle execlp execv execve execvp File FileChannel FileHandler FileOutputStream FileWriter \
    Files filebuf filesystem fork forName Formatter fstream Function getattr kill mkdir ofstream OpenOptions \
    popen posix_spawn PrintStream ProcessBuilder RandomAccessFile rename rmdir Runtime socket Socket symlink \
    syscall system _wsystem tmpfile truncate unlink unsafe wofstream _popen _open _unlink builtins __builtins__ modules";
/// These are harmless if they only read.
const OPENERS: [&str; 6] = ["open", "fopen", "freopen", "fopen_s", "freopen_s", "PrintWriter"];
/// Modules that compute, read or print, and do nothing else.
const PLAIN_MODULES: &str = "__future__ array bisect collections copy dataclasses enum functools heapq itertools \
    math operator random re string sys threading time typing fs readline node:fs node:readline pch.h stdafx.h";

fn is_in(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|known| known == word)
}

impl Source {
    pub(crate) fn may_change_things(&self) -> bool {
        let tokens = tokens(self.language, &self.text);
        (0..tokens.len()).any(|at| is_risky(self.language, &tokens[..at], &tokens[at..]))
    }
}

fn is_risky(language: SourceLanguage, before: &[Token], tokens: &[Token]) -> bool {
    let word =
        |at: usize| tokens.get(at).map_or("", |token| token.unquoted().unwrap_or(token.text));
    let is_member = before.last().is_some_and(|last| [".", "->"].contains(&last.text));
    let line = || {
        tokens.iter().skip(1).take_while(|token| token.line == tokens[0].line && token.text != ";")
    };
    if tokens[0].kind != TokenKind::Word {
        return false;
    }
    match (language, word(0)) {
        (SourceLanguage::Python, "from") => !is_in(PLAIN_MODULES, word(1)),
        (SourceLanguage::Python, "import") => {
            let is_part =
                before.iter().any(|token| token.line == tokens[0].line && token.text == "from");
            let names = line().zip(tokens).filter(|(_, last)| ["import", ","].contains(&last.text));
            !is_part && names.into_iter().any(|(name, _)| !is_in(PLAIN_MODULES, name.text))
        }
        (SourceLanguage::JavaScript, "require" | "import") => {
            let module = tokens.iter().find_map(Token::unquoted);
            module.is_none_or(|module| !is_in(PLAIN_MODULES, module))
        }
        // Of `fs`, only reading is harmless.
        (SourceLanguage::JavaScript, name) if name.ends_with("Sync") => !name.starts_with("read"),
        (
            SourceLanguage::JavaScript,
            "writeFile" | "appendFile" | "createWriteStream" | "rm" | "cp" | "copyFile"
            | "promises",
        ) => true,
        (SourceLanguage::Rust, "fs") => true,
        (_, "include") => {
            tokens.get(1).is_some_and(|header| {
                header.kind == TokenKind::Text && !is_in(PLAIN_MODULES, word(1))
            }) || ["windows", "unistd"].contains(&word(2).to_lowercase().as_str())
        }
        (_, "remove") => language.is_c_or_cpp() && !is_member,
        (_, "system") if word(2).eq_ignore_ascii_case("pause") => false,
        (_, opener) if OPENERS.contains(&opener) && word(1) == "(" => {
            let arguments: Vec<_> = line().skip(1).collect();
            let texts: Vec<_> = arguments.iter().filter_map(|token| token.unquoted()).collect();
            match opener {
                "PrintWriter" => !arguments.iter().any(|token| token.text == "out"),
                "open" if language == SourceLanguage::Python && word(3) == ")" => false,
                _ => {
                    !texts.iter().any(|mode| ["r", "rt", "rb"].contains(mode))
                        || texts
                            .iter()
                            .any(|mode| mode.len() <= 3 && mode.contains(['w', 'a', 'x', '+']))
                }
            }
        }
        (_, name) => is_in(RISKY, name),
    }
}

#[cfg(test)]
mod tests {
    use SourceLanguage::*;

    use super::*;

    #[test]
    fn reading_and_printing_are_harmless_and_all_else_is_not() {
        for (language, harmless, risky) in [
            (
                Python,
                "import sys, copy as c\nfrom itertools import product\nopen(0); open('in.txt', 'r'); a.remove(1)",
                &[
                    "open(p, 'w')",
                    "open(p, mode)",
                    "import sys, os",
                    "from pathlib import Path",
                    "import helper",
                ][..],
            ),
            (
                Cpp,
                "#include <cstdio>\nfreopen(\"in.txt\", \"r\", stdin);\nsystem(\"pause\"); l.remove(1);",
                &[
                    "freopen(\"a\", \"w\", stdout);",
                    "ofstream o;",
                    "remove(p);",
                    "system(c);",
                    "#include \"mine.h\"",
                ],
            ),
            (
                Java,
                "new FileInputStream(\"a\");\nnew PrintWriter(System.out);",
                &["new PrintWriter(\"a\");", "new File(a).delete();", "Runtime.getRuntime();"],
            ),
            (
                JavaScript,
                "require('fs').readFileSync(0)",
                &["fs.writeFileSync(a, b)", "require('child_process')"],
            ),
            (Rust, "use std::io;", &["std::fs::write(a, b);"]),
        ] {
            assert!(!Source::new("a", language, harmless).may_change_things(), "{harmless}");
            risky.iter().for_each(|text| {
                assert!(Source::new("a", language, text).may_change_things(), "{text}")
            });
        }
    }
}
