//! The line that a runtime's trace or a sanitizer's report names.

use super::line::{Finding, Line, Misuse};
use crate::judge::Run;
use crate::source::{Source, with_line_feeds};

/// Words of the sanitizers of GCC and Clang, and what they mean.
const SIGNS: [(&str, Misuse); 14] = [
    ("buffer-overflow", Misuse::OutsideArray),
    ("buffer-underflow", Misuse::OutsideArray),
    ("container-overflow", Misuse::OutsideArray),
    ("insufficient space", Misuse::OutsideArray),
    ("use-after", Misuse::FreedMemory),
    ("null pointer", Misuse::NullPointer),
    ("SEGV", Misuse::BadAddress),
    ("stack-overflow", Misuse::EndlessRecursion),
    ("is too large for", Misuse::WideShift),
    ("places cannot be represented", Misuse::WideShift),
    ("signed integer overflow", Misuse::Overflow),
    ("division by zero", Misuse::DivisionByZero),
    ("FPE", Misuse::DivisionByZero),
    ("without returning a value", Misuse::NoReturnValue),
];

/// What the undefined-behaviour sanitizer and the address sanitizer print before a finding.
const FINDING_MARKERS: [&str; 2] = ["runtime error: ", "ERROR: AddressSanitizer: "];

/// A line of a compiler's output with one of these may cite the source, but tells of no error.
const NOT_ERRORS: [&str; 4] = ["warning", "note:", "included from", "required from"];

/// What stands between a file's name and a line's number, as in `a.c:7` and `File "a.py", line 7`.
const USUAL_SEPARATOR: &str = ":";
const PYTHON_SEPARATOR: &str = "\", line ";
/// Compilers also write `a.py, line 7` and `a.c(7)`.
const COMPILER_SEPARATORS: [&str; 4] = [USUAL_SEPARATOR, PYTHON_SEPARATOR, ", line ", "("];

/// The innermost line of the source in the trace of a run that crashed.
pub fn crash_line(source: &Source, run: &Run) -> Option<Line> {
    if !run.crashed() {
        return None;
    }
    // Python prints the innermost call last, and the others print it first.
    let python = source.lines_cited(&run.stderr, PYTHON_SEPARATOR);
    let others = source.lines_cited(&run.stderr, USUAL_SEPARATOR);
    let &line = python.last().or(others.first())?;
    Some(Line::new(line, Finding::Crash { values: Vec::new(), misuse: None }))
}

/// The line of the first error that a compiler puts in the source.
pub fn compiler_line(source: &Source, run: &Run) -> Option<Line> {
    for message in run.stderr.lines() {
        if NOT_ERRORS.iter().any(|word| message.contains(word)) {
            continue;
        }
        for separator in COMPILER_SEPARATORS {
            if let Some(&line) = source.lines_cited(message, separator).first() {
                // A missing brace is noticed after the end of the text.
                let last = with_line_feeds(&source.text).trim_end().lines().count();
                return Some(Line::new(line.min(last).max(1), Finding::CompileError));
            }
        }
    }
    None
}

/// The first finding in the run of a sanitized program, if it names a line of the source.
pub(super) fn sanitizer_line(source: &Source, run: &Run) -> Option<Line> {
    let stderr = &run.stderr;
    let found = FINDING_MARKERS.iter().filter_map(|marker| Some((stderr.find(marker)?, marker)));
    let (start, marker) = found.min()?;
    let message = stderr[start + marker.len()..].lines().next()?;

    // The source may be cited before the marker, on the same line.
    let line_start = stderr[..start].rfind('\n').unwrap_or(0);
    // Later paragraphs say where the memory came from, not where it was misused.
    let paragraph = stderr[line_start..].split("\n\n").next()?;
    let &line = source.lines_cited(paragraph, USUAL_SEPARATOR).first()?;
    Some(Line::new(line, Finding::Sanitizer { misuse: misuse(message) }))
}

fn misuse(message: &str) -> Misuse {
    if let Some(misuse) = bad_index(message) {
        return misuse;
    }
    for (sign, misuse) in SIGNS {
        if message.contains(sign) {
            return misuse;
        }
    }
    Misuse::Other { message: message.into() }
}

/// Reads a message such as `index 32 out of bounds for type 'int [32]'`.
fn bad_index(message: &str) -> Option<Misuse> {
    let (index, array) = message.strip_prefix("index ")?.split_once(" out of bounds")?;
    let (_, dimensions) = array.split_once('[')?;
    let (length, _) = dimensions.split_once(']')?;
    Some(Misuse::BadIndex { index: index.parse().ok()?, length: length.parse().ok()? })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::Ending;
    use crate::source::SourceLanguage;

    fn crash(name: &str, stderr: &str) -> (Source, Run) {
        let source = Source::new(name, SourceLanguage::Cpp, &"\n".repeat(40));
        (source, Run { stderr: stderr.into(), ..Run::new(Ending::Exited(1), "") })
    }

    #[test]
    fn a_crash_gets_the_innermost_line_of_the_source() {
        let python = "  File \"a.py\", line 30, in <module>\n  File \"a.py\", line 7, in go\n  \
                      File \"/lib/data.py\", line 9, in copy\nIndexError";
        let java = "Exception\n\tat java.base/java.util.Scanner.next(Scanner.java:15)\n\t\
                    at Main.go(Main.java:12)\n\tat Main.main(Main.java:3)";
        for (name, stderr, line) in [
            ("a.py", python, Some(7)),
            ("Main.java", java, Some(12)),
            ("a.rs", "thread 'main' panicked at a.rs:5:9:", Some(5)),
            ("a.js", "a.js:999", None),
            ("a.c", "", None),
        ] {
            let (source, run) = crash(name, stderr);
            assert_eq!(crash_line(&source, &run).map(|found| found.line), line);
        }
    }

    #[test]
    fn an_error_after_the_end_is_put_on_the_last_line() {
        let source = Source::new("a.js", SourceLanguage::JavaScript, "{\n1\n\n");
        let (_, run) = crash("a.js", "a.js:4\n\nSyntaxError: Unexpected end of input");
        assert_eq!(compiler_line(&source, &run).map(|found| found.line), Some(2));
    }

    #[test]
    fn a_sanitizer_is_read_for_its_finding_and_line() {
        let index = "a.cpp:20:9: runtime error: index 32 out of bounds for type 'int [32]'";
        let heap = "==1==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x6\n\
                    #0 0x5 in at /usr/include/vector.h:11\n#1 0x6 in go(int) a.cpp:8\n\n\
                    allocated by\n#1 0x7 in main a.cpp:30";
        for (stderr, line, misuse) in [
            (index, 20, Misuse::BadIndex { index: 32, length: 32 }),
            (heap, 8, Misuse::OutsideArray),
            ("a.cpp:3:1: runtime error: odd", 3, Misuse::Other { message: "odd".into() }),
        ] {
            let (source, run) = crash("a.cpp", stderr);
            let finding = Finding::Sanitizer { misuse };
            assert_eq!(sanitizer_line(&source, &run), Some(Line::new(line, finding)));
        }
    }
}
