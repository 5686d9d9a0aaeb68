//! The line that a runtime's trace or a sanitizer's report names.

use super::line::{Finding, Line, Misuse};
use crate::judge::Run;
use crate::source::Source;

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

/// The innermost line of the source in the trace of a run that crashed.
pub fn crash_line(source: &Source, run: &Run) -> Option<Line> {
    // Python prints the innermost call last, and the others first.
    let python = source.lines_cited(&run.stderr, "\", line ").into_iter().last();
    let line = python.or_else(|| source.lines_cited(&run.stderr, ":").into_iter().next())?;
    run.crashed().then_some(Line::new(line, Finding::Crash))
}

/// The line of the first error that a compiler puts in the source.
pub fn compiler_line(source: &Source, run: &Run) -> Option<Line> {
    let errors = run.stderr.lines().filter(|line| {
        !["warning", "note:", "included from", "required from"]
            .iter()
            .any(|word| line.contains(word))
    });
    let mut cited = errors.flat_map(|line| {
        [":", "\", line ", ", line ", "("]
            .map(|separator| source.lines_cited(line, separator))
            .concat()
    });
    Some(Line::new(cited.next()?, Finding::CompileError))
}

/// The first finding in the run of a sanitized program, if it names a line of the source.
pub(super) fn sanitizer_line(source: &Source, run: &Run) -> Option<Line> {
    let markers = ["runtime error: ", "ERROR: AddressSanitizer: "];
    let (start, marker) =
        markers.iter().filter_map(|marker| Some((run.stderr.find(marker)?, marker))).min()?;
    let message = run.stderr[start + marker.len()..].lines().next()?;
    let report = &run.stderr[run.stderr[..start].rfind('\n').unwrap_or(0)..];
    // Later paragraphs say where the memory came from, not where it was misused.
    let line = source.lines_cited(report.split("\n\n").next()?, ":").into_iter().next()?;
    let known = SIGNS.into_iter().find(|(sign, _)| message.contains(sign));
    let misuse = bad_index(message).or(known.map(|(_, misuse)| misuse));
    let misuse = misuse.unwrap_or_else(|| Misuse::Other { message: message.into() });
    Some(Line::new(line, Finding::Sanitizer { misuse }))
}

/// From `index 32 out of bounds for type 'int [32]'`.
fn bad_index(message: &str) -> Option<Misuse> {
    let (index, array) = message.strip_prefix("index ")?.split_once(" out of bounds")?;
    let (length, _) = array.split_once('[')?.1.split_once(']')?;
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
