//! Keeps a program from taking the learner's own file, or a sample in its source, for our input.

use crate::judge::Habit;
use crate::outline::{Code, Outline};
use crate::rewrite::FixedInput;
use crate::source::{Source, SourceLanguage::Java};

/// The classes that stand in for those of Java's library.
pub const STAND_INS: &str = include_str!("YutIn.java");

const READS_OF_FILES: [&str; 6] =
    ["newInputStream", "newBufferedReader", "lines", "readAllLines", "readString", "readAllBytes"];
const PATH_TYPES: [&str; 3] = ["File", "Path", "Paths"];
/// A stand-in lacks these.
const OF_REAL_FILES: [&str; 2] = ["getChannel", "getFD"];
/// A program that asks one of these first does without the file on the judge.
const TESTS_FOR_A_FILE: [&str; 6] =
    ["exists", "notExists", "isFile", "canRead", "isReadable", "isRegularFile"];

pub struct WithoutFiles {
    pub text: String,
    /// The habit of a `System.setIn(…)` that is always run.
    pub habit: Option<Habit>,
    /// Whether the program looks if its file is there. That is on the learner's computer.
    pub tests_for_file: bool,
}

/// The likeliest sample in a source. Its `reading` asks the stand-in for the rolls, and gets the
/// sample until a run has shown that the program reads nothing else.
pub fn sample_in(source: &Source) -> Option<FixedInput> {
    let mut fixed = FixedInput::all_in(source).into_iter().next()?;
    // A list of these cannot take an `int` that is not a constant, and the file must compile.
    let outline = Outline::new(Java, &source.text)?;
    let is_narrow = |token: Code| token.is(&["byte", "short", "char", "Byte", "Short"]);
    let has_sample = |code: &Code| (code.line()..=code.last().line()).contains(&fixed.line);
    let mut heads = outline.statements().map(|one| one.head()).filter(has_sample);
    if heads.any(|head| head.tokens().any(is_narrow)) {
        return None;
    }
    // The reader has been appended, so it is the last to name standard input.
    let (program, reader) = fixed.reading.text.rsplit_once("System.in")?;
    fixed.reading = Source::new(&source.name, Java, &format!("{program}YutIn.rolls(){reader}"));
    Some(fixed)
}

/// Every byte keeps its place. `None` if the text has no outline.
pub fn without_files(text: &str) -> Option<WithoutFiles> {
    let outline = Outline::new(Java, text)?;
    let redirection = outline.statements().find_map(|one| Some((one, one.redirects_input_to()?)));
    let habit = redirection.map(|(_, path)| Habit::ReadsFile(path.into()));
    let text = overwritten(text, redirection.map(|(statement, _)| (statement.whole(), "")));

    let outline = Outline::new(Java, &text)?;
    let all = outline.root().whole();
    let imports: Vec<_> = outline.root().children().filter(|one| one.is_import()).collect();
    let is_imported = |token: &Code| {
        imports.iter().any(|import| import.whole().span().contains(&token.span().start))
    };
    let tokens = all.tokens().filter(|token| !is_imported(token));
    let stand_ins = tokens.filter_map(|token| stand_in(all, token));
    let tests_for_file = all.has(&TESTS_FOR_A_FILE);
    Some(WithoutFiles { text: overwritten(&text, stand_ins), habit, tests_for_file })
}

/// What takes the place of a name in the program `all`, if that name reads a file.
fn stand_in<'a>(all: Code<'a>, name: Code<'a>) -> Option<(Code<'a>, &'static str)> {
    let qualified = with_package(name);
    let is_own = || all.tokens().any(|one| one == name && one.previous().is(&["class"]));
    let (old, new) = match name.text() {
        "FileReader" => (qualified, "YutInChars"),
        "FileInputStream" if !all.has(&OF_REAL_FILES) => (qualified, "YutInBytes"),
        "Files" if name.next().next().is(&READS_OF_FILES) => (qualified, "YutIn"),
        "Scanner" if qualified.previous().is(&["new"]) && scans_a_path(all, name) => {
            (qualified.previous().through(name), "YutIn.scan")
        }
        _ => return None,
    };
    let fits = old.text().lines().next()?.len() >= new.len();
    (fits && !is_own()).then_some((old, new))
}

/// Whether the first argument after `Scanner` makes a path, or is a variable that holds one.
fn scans_a_path(all: Code, scanner: Code) -> bool {
    let Some(arguments) = scanner.next_part().inside("(") else { return false };
    let Some(&first) = arguments.split(&[","]).first() else { return false };
    if first.is_name() {
        return all.tokens().any(|one| one == first && one.previous().is(&PATH_TYPES));
    }
    let mut words = first.tokens().filter(|token| token.is_word());
    let class = words.find(|word| !word.is(&["new", "java", "io", "nio", "file"]));
    class.is_some_and(|class| class.is(&PATH_TYPES))
}

/// All of `java.io.FileReader`.
fn with_package(name: Code) -> Code {
    let mut code = name;
    while code.previous().is(&["."]) && code.previous().previous().is_word() {
        code = code.previous().previous().through(name);
    }
    code
}

/// Puts each new text at the start of its code, and blanks out the rest of that.
fn overwritten<'a>(text: &str, changes: impl IntoIterator<Item = (Code<'a>, &'a str)>) -> String {
    let mut text = text.to_owned();
    for (old, new) in changes {
        let rest = old.text().bytes().skip(new.len());
        let blanks: String = rest.map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
        text.replace_range(old.span(), &format!("{new}{blanks}"));
    }
    text
}

#[cfg(test)]
mod tests {
    use yut_diagnose::language::joined;

    use super::*;

    fn rewritten(statements: &str) -> String {
        let text = format!("import java.io.FileReader;\nclass A {{ void f() {{ {statements} }} }}");
        let new = without_files(&text).unwrap().text;
        assert_eq!((new.len(), new.lines().count()), (text.len(), text.lines().count()));
        let body = new.strip_prefix("import java.io.FileReader;\nclass A { void f() {").unwrap();
        joined(body.strip_suffix("} }").unwrap().split_whitespace(), " ")
    }

    #[test]
    fn each_way_to_read_a_file_gets_its_stand_in() {
        for (old, new) in [
            ("FileReader r = new java.io.FileReader(p);", "YutInChars r = new YutInChars (p);"),
            ("if (x) g(new FileInputStream(p));", "if (x) g(new YutInBytes (p));"),
            ("s = new Scanner(new File(p));", "s = YutIn.scan (new File(p));"),
            ("Path p; s = new java.util.Scanner(p, c);", "Path p; s = YutIn.scan (p, c);"),
            ("s = Files.readAllLines(p);", "s = YutIn.readAllLines(p);"),
            ("System.setIn(\r\nnew FileInputStream(\"입력\")); g();", "g();"),
        ] {
            assert_eq!(rewritten(old), new);
        }
    }

    #[test]
    fn what_reads_no_file_is_kept() {
        for same in [
            "s = new Scanner(System.in);",
            "String p; s = new Scanner(p);",
            "class FileReader {} g(new FileReader());",
            "g(new FileInputStream(FileDescriptor.in).getChannel());",
        ] {
            assert_eq!(rewritten(same), same);
        }
    }
}
