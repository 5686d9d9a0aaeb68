//! Many edited copies in one source, so that one run of the compiler builds them all.
//!
//! Starting a compiler and reading its headers costs far more than a solution's own lines do.
//! Each copy gets a namespace, and a small file tells the program which of them to run.

use std::ops::Range;

use crate::judge::{File, Run, Source};
use crate::locate::edits::{Splice, spliced};
use crate::locate::outline::{Outline, Statement};
use crate::locate::trace::lines_after;
use crate::parse::plain_ends;
use crate::parse::tokens::SourceLanguage;

const CHOICE_FILE: &str = "yut-draft";
/// The choice is one character, counted from this one.
const FIRST_CHOICE: u8 = b'0';
pub const MOST_COPIES: usize = 72;

/// What it takes to bundle the copies of one program.
#[derive(Debug)]
pub struct Bundler {
    is_java: bool,
    /// Includes or imports, which stand once, at the top.
    header: String,
    /// They take the header out of a copy, and make its `main` an ordinary function.
    splices: Vec<Splice>,
    /// Ends the macros of a copy.
    footer: String,
    call: String,
}

pub struct Bundle {
    pub source: Source,
    /// The lines of each copy.
    copies: Vec<Range<usize>>,
}

impl Bundler {
    /// `None` for a language whose builds cost nothing, or cannot be shared.
    pub fn new(outline: &Outline) -> Option<Self> {
        let is_java = match outline.language {
            SourceLanguage::C | SourceLanguage::Cpp => false,
            SourceLanguage::Java => true,
            _ => return None,
        };
        let main = outline.statements().find(|one| one.function_name() == Some("main"))?;
        let beginning = |words: &'static [&'static str]| {
            let begins = move |one: &Statement| {
                one.head().take(1).is(words)
                    || one.head().word(0) == "#" && one.head().skip(1).take(1).is(words)
            };
            outline.root().children().filter(begins)
        };
        let header =
            beginning(&["include", "import"]).map(|one| format!("{}\n", one.whole())).collect();
        let hoisted = beginning(&["include", "import", "package"]);
        let mut splices: Vec<_> = hoisted.map(|one| Splice::replacing(one.whole(), "")).collect();
        let footer =
            beginning(&["define"]).map(|one| format!("#undef {}\n", one.head().word(2))).collect();
        let call = if is_java {
            let class = main.parent()?.head().split_once(&["class"])?.2.word(0);
            format!(".{class}.main(arguments)")
        } else {
            if main.head().word(0) != "void" {
                splices.push(Splice::prefixing(main.whole().last(), "return 0;"));
            }
            format!(
                "::main({})",
                if main.parameters().len() == 2 { "count, (char **)arguments" } else { "" }
            )
        };
        Some(Self { is_java, header, splices, footer, call })
    }

    /// A copy of `text` for each list of splices. One that cannot be made is left to fail.
    pub fn bundle<'a>(&self, text: &str, drafts: impl Iterator<Item = Vec<&'a Splice>>) -> Bundle {
        let mut bundle =
            self.header.clone() + if self.is_java { "" } else { "#include <stdio.h>\n" };
        let (mut copies, mut cases) = (Vec::new(), String::new());
        // Members of an interface are static, as top-level classes are.
        let container = if self.is_java { "interface" } else { "namespace" };
        for (index, splices) in drafts.enumerate() {
            let copy =
                spliced(text, splices.into_iter().chain(&self.splices)).unwrap_or("?".into());
            let copy = plain_ends(&copy);
            let first_line = bundle.lines().count() + 1;
            bundle += &format!("{container} draft{index} {{\n{copy}\n}}\n{}", self.footer);
            copies.push(first_line..bundle.lines().count() + 1);
            let choice = usize::from(FIRST_CHOICE) + index;
            cases += &format!("case {choice}: draft{index}{}; break;\n", self.call);
        }
        let source = if self.is_java {
            bundle += &format!(
                "public class Main {{ public static void main(String[] arguments) throws Throwable {{\n\
                 switch (new java.io.FileInputStream(\"{CHOICE_FILE}\").read()) {{\n{cases}}} }} }}\n"
            );
            Source::new("Main.java", SourceLanguage::Java, &bundle)
        } else {
            bundle += &format!(
                "int main(int count, char **arguments) {{\n\
                 switch (fgetc(fopen(\"{CHOICE_FILE}\", \"r\"))) {{\n{cases}}} }}\n"
            );
            Source::new("drafts.cpp", SourceLanguage::Cpp, &bundle)
        };
        Bundle { source, copies }
    }
}

impl Bundle {
    /// For each copy, whether the compiler found fault with it.
    pub fn faulty(&self, compiler: &Run) -> Vec<bool> {
        // A note may cite any copy that has a similar name.
        let is_complaint = |line: &&str| !line.contains("note:") || line.contains("requested here");
        let output = compiler.stderr.lines().chain(compiler.stdout.lines());
        let complaints = output.filter(is_complaint).collect::<Vec<_>>().join("\n");
        let cited = [":", "("].map(|separator| lines_after(&self.source, &complaints, separator));
        let cited: Vec<_> = cited.into_iter().flatten().collect();
        self.copies.iter().map(|lines| cited.iter().any(|line| lines.contains(line))).collect()
    }
}

/// The file that makes a bundle run one of its copies.
pub fn choice(copy: usize) -> File {
    File { path: CHOICE_FILE.into(), text: char::from(FIRST_CHOICE + copy as u8).into() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::Ending;

    #[test]
    fn copies_share_the_header_and_errors_are_traced_to_theirs() {
        let text = "#include <vector>\n#define N 4\nint main() { f(N); }";
        let bundler = Bundler::new(&Outline::new(SourceLanguage::Cpp, text, 100).unwrap()).unwrap();
        let bundle = bundler.bundle(text, [vec![], vec![]].into_iter());
        let lines: Vec<_> = bundle.source.text.lines().collect();
        assert_eq!(bundle.source.text.matches("<vector>").count(), 1);
        let second = [
            "namespace draft1 {",
            "",
            "#define N 4",
            "int main() { f(N); return 0;}",
            "}",
            "#undef N",
        ];
        assert_eq!(lines[8..14], second);

        let stderr =
            "drafts.cpp:12:3: error: no f\ndrafts.cpp:6:3: note: 'draft0::f' declared here";
        let compiler = Run { stderr: stderr.into(), ..Run::new(Ending::Exited(1), "") };
        assert_eq!(bundle.faulty(&compiler), [false, true]);
    }
}
