//! Many copies of a program in one source, so that one run of the compiler builds them all.
//!
//! Starting a compiler and reading its headers costs far more than a solution's own lines do.
//! Each copy gets a namespace. C is built as C++ for that, which not all C bears.

use std::ops::Range;

use yut_input::plain_ends;

use crate::judge::Run;
use crate::outline::{Outline, Statement};
use crate::rewrite::{Splice, spliced};
use crate::source::{Source, SourceLanguage};

pub struct Bundle {
    pub source: Source,
    /// The lines of each copy.
    copies: Vec<Range<usize>>,
}

/// One copy, taken apart.
pub struct Bundler {
    /// Includes or imports, which stand once, at the top.
    header: String,
    body: String,
    /// Ends its macros.
    footer: String,
    /// What calls its `main`, after the name of its namespace.
    call: String,
}

impl Bundler {
    fn new(language: SourceLanguage, text: &str) -> Option<Self> {
        let outline = &Outline::unlimited(language, text)?;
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
        let call = if language == SourceLanguage::Java {
            format!(".{}.main(arguments)", main.parent()?.head().split_once(&["class"])?.2.word(0))
        } else {
            // In a namespace it is an ordinary function, which must return.
            if main.head().word(0) != "void" {
                splices.push(Splice::prefixing(main.whole().last(), "return 0;"));
            }
            format!(
                "::main({})",
                if main.parameters().len() == 2 { "count, (char **)arguments" } else { "" }
            )
        };
        Some(Self { header, body: plain_ends(&spliced(text, &splices)?), footer, call })
    }

    /// For C, C++ and Java. `prelude` comes before the copies. `main` writes what comes after
    /// them, given the cases of a `switch` on a copy's index.
    pub fn bundle(
        source: &Source,
        texts: &[String],
        prelude: &str,
        main: impl Fn(&str) -> String,
    ) -> Option<Bundle> {
        // Members of an interface are static, as top-level classes are.
        let (container, name, language) = match source.language {
            SourceLanguage::C | SourceLanguage::Cpp => {
                ("namespace", "drafts.cpp", SourceLanguage::Cpp)
            }
            SourceLanguage::Java => ("interface", "Main.java", SourceLanguage::Java),
            _ => return None,
        };
        let parts: Vec<_> = texts.iter().map(|text| Self::new(source.language, text)).collect();
        let mut text = format!("{}{prelude}\n", parts.iter().flatten().next()?.header);
        let (mut copies, mut cases) = (Vec::new(), String::new());
        for (index, part) in parts.iter().enumerate() {
            let first_line = text.lines().count() + 1;
            if let Some(Self { body, footer, call, .. }) = part {
                text += &format!("{container} draft{index} {{\n{body}\n}}\n{footer}");
                cases += &format!("case {index}: draft{index}{call}; break;\n");
            }
            copies.push(first_line..text.lines().count() + 1);
        }
        let source = Source { language, ..source.derived(name, &(text + &main(&cases))) };
        Some(Bundle { source, copies })
    }
}

impl Bundle {
    /// A source whose faults cannot be put down to one copy.
    pub fn whole(source: Source) -> Self {
        Self { source, copies: Vec::new() }
    }

    /// The line after which the first copy's own lines begin.
    pub fn opening_lines(&self) -> usize {
        self.copies.first().map_or(0, |lines| lines.start)
    }

    /// For each copy, whether the compiler found fault with it.
    pub fn faulty(&self, compiler: &Run) -> Vec<bool> {
        // A note may cite any copy that has a similar name.
        let is_complaint = |line: &&str| !line.contains("note:") || line.contains("requested here");
        let output = compiler.stderr.lines().chain(compiler.stdout.lines());
        let complaints = output.filter(is_complaint).collect::<Vec<_>>().join("\n");
        let cited =
            [":", "("].map(|separator| self.source.lines_cited(&complaints, separator)).concat();
        self.copies.iter().map(|lines| cited.iter().any(|line| lines.contains(line))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::Ending;

    #[test]
    fn copies_share_the_header_and_errors_are_traced_to_theirs() {
        let text = String::from("#include <vector>\n#define N 4\nint main() { f(N); }");
        let source = Source::new("a.cpp", SourceLanguage::Cpp, &text);
        let bundle = Bundler::bundle(&source, &[text.clone(), text], "", str::to_owned).unwrap();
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
