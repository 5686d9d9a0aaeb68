use SourceLanguage::*;

use super::*;

/// Each line of `harmless` and of `risky` is a source, in which `⏎` ends a line.
#[track_caller]
fn tells_apart(language: SourceLanguage, harmless: &str, risky: &str) {
    let effect =
        |text: &str| Source::new("a", language, &text.trim().replace('⏎', "\n")).first_effect(&[]);
    for text in harmless.lines() {
        assert_eq!(effect(text), None, "{text}");
    }
    for text in risky.lines() {
        assert!(effect(text).is_some(), "{text}");
    }
}

#[test]
fn python() {
    let harmless = r#"import sys, copy as c⏎from itertools import product⏎a.remove(1)
        open(0); open('input.txt'); open("input.txt", 'r'); open(1, 'w')
        sys.stdin = open('input.txt', encoding='utf-8'); open(name, mode='rb')
        import os⏎open(os.path.join(os.path.dirname(__file__), 'input.txt'))
        import io, os⏎input = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline
        from os import path⏎from os.path import join⏎import os.path
        import pprint⏎from pprint import pprint as show⏎show(f"{board} is open")
        from pathlib import Path⏎Path('input.txt').read_text().replace('\n', ' ')
        fork = kill = system = 0⏎re.compile('a')⏎def f(): yield from g()"#;
    let risky = r#"open(p, 'w')
        open(p, mode)
        open('r', mode='a')
        open(*both)
        o = open
        import os⏎os.system(c)
        import sys, os as o⏎o.remove(p)
        import os⏎o = os
        import os⏎os.path.os.remove(p)
        from os import (path,⏎ remove)
        from os import *
        from io import open as o
        import sys, \⏎ shutil
        import helper
        from pathlib import Path⏎Path(p).open('w')
        from pathlib import Path⏎Path(p).write_text('')
        print(f"{open(p, 'w')}")
        __import__('os')
        ｅval(code)"#;
    tells_apart(Python, harmless, risky);
}

#[test]
fn c_and_cpp() {
    let harmless = r#"#include <cstdio>⏎freopen("in.txt", "r", stdin); system("pause"); l.remove(1);
        #include <fstream>⏎ifstream in; in.open("input.txt"); fstream f("a", ios::in);
        #include <unistd.h>⏎#include "stdio.h"⏎read(0, buffer, 9);
        int fork[4]; void kill(int a) {} int main() { kill(fork[0]); }
        v.erase(remove(v.begin(), v.end(), 1), v.end());"#;
    let risky = r#"freopen("a", "w", stdout);
        fopen("r", mode);
        ofstream o;
        ifstream in("a", ios::out);
        remove(p);
        int remove(const char *); int main() { remove(p); }
        system(c);
        system("pause" " & del a");
        #define run system
        #define glue(a, b) a##b
        #include <Windows.h>
        #include "mine.h""#;
    tells_apart(Cpp, harmless, risky);
}

#[test]
fn java_and_kotlin() {
    let harmless = r#"new FileInputStream("a"); new PrintWriter(System.out);
        new Scanner(new File("input.txt")); text.delete(0, 1);
        Files.readAllLines(Paths.get("input.txt")); Function<A, B> f;
        import java.io.FileWriter;⏎import java.nio.file.Files;
        new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
        OutputStream out = System.out; PrintWriter to = new PrintWriter(out);
        Runtime.getRuntime().totalMemory();"#;
    let risky = r#"new PrintWriter("a");
        String out = "a"; new PrintWriter(out);
        new PrintStream(new File("a"));
        new File(a).delete();
        Files.write(a, b);
        import static java.nio.file.Files.*;
        Runtime.getRuntime().exec(a);
        new File\u0057riter(a);"#;
    tells_apart(Java, harmless, risky);
    let harmless = r#"File("input.txt").readText(); System.out.bufferedWriter()"#;
    let risky = r#"File(a).writeText(b)
        import java.io.FileWriter as W
        println("${File(a).delete()}")"#;
    tells_apart(Kotlin, harmless, risky);
}

#[test]
fn javascript() {
    let harmless = r#"require('fs').readFileSync(require('path').join(__dirname, 'input.txt'))
        import fs from "node:fs"; fs.existsSync(a); const link = [], open = 1;
        class A { constructor() {} }"#;
    let risky = r#"fs.writeFileSync(a, b)
        require('child_process')
        require('fs' + more)
        const { rm } = require('fs')
        fs['rm'](a)
        fs.readFileSync(a, { flag: 'w+' })
        `${fs.unlinkSync(a)}`"#;
    tells_apart(JavaScript, harmless, risky);
}

#[test]
fn rust() {
    let harmless = r#"use std::io; unsafe { BEST = 1 }
        std::fs::read_to_string("input.txt"); File::open(a); write!(out, ""); out.write(b);"#;
    let risky = r#"std::fs::write(a, b);
        use std::fs::File; File::create(a);
        std::process::Command::new(a);
        extern "C" { fn unlink(); }"#;
    tells_apart(Rust, harmless, risky);
}

#[test]
fn a_students_own_modules_are_looked_at() {
    let file = |name, text| Source::new(name, Python, text);
    let main = file("main.py", "import board");
    assert_eq!(main.first_effect(&[file("board.py", "RED = []")]), None);
    let effect = main.first_effect(&[file("board.py", "import os\nos.remove(a)")]);
    assert_eq!(effect, Some(Effect { file: "board.py".into(), line: 2, word: "remove".into() }));
    assert!(file("main.py", "import shutil").first_effect(&[file("shutil.py", "")]).is_some());
}
