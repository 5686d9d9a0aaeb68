//! Many copies of a program in one source, so that one run of the compiler builds them all.
//!
//! Starting a compiler and reading its headers costs far more than a solution's own lines do.
//! Each copy gets a namespace. C is built as C++ for that, although not all C is valid C++.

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

/// Makes a [`Bundle`].
pub struct Bundler;

impl Bundler {
    /// Bundles copies of a C, C++ or Java source. `prelude` comes before the copies. `main` writes
    /// what comes after them, given the cases of a `switch` on a copy's index.
    pub fn bundle(
        source: &Source,
        texts: &[String],
        prelude: &str,
        main: impl Fn(&str) -> String,
    ) -> Option<Bundle> {
        let layout = Layout::of(source.language)?;
        let members: Vec<_> = texts.iter().map(|text| Member::new(source.language, text)).collect();
        let header = &members.iter().flatten().next()?.header;
        let mut text = format!("{header}{prelude}\n");
        let mut next_line = text.lines().count() + 1;
        let mut copies = Vec::new();
        let mut cases = String::new();
        for (index, member) in members.into_iter().enumerate() {
            let first_line = next_line;
            if let Some(Member { body, footer, call, .. }) = member {
                let copy = format!("{} draft{index} {{\n{body}\n}}\n{footer}", layout.container);
                next_line += copy.lines().count();
                text += &copy;
                cases += &format!("case {index}: draft{index}{call}; break;\n");
            }
            copies.push(first_line..next_line);
        }
        text += &main(&cases);
        let source = Source { language: layout.language, ..source.derived(layout.file, &text) };
        Some(Bundle { source, copies })
    }
}

/// How the copies of one language are put together.
struct Layout {
    /// The keyword that gives a copy a namespace.
    container: &'static str,
    file: &'static str,
    /// The language that the bundle is built in.
    language: SourceLanguage,
}

impl Layout {
    fn of(language: SourceLanguage) -> Option<Self> {
        use SourceLanguage::{C, Cpp, Java};
        match language {
            C | Cpp => Some(Self { container: "namespace", file: "drafts.cpp", language: Cpp }),
            // Members of an interface are static, as top-level classes are.
            Java => Some(Self { container: "interface", file: "Main.java", language: Java }),
            _ => None,
        }
    }
}

/// One copy, taken apart.
struct Member {
    /// Its includes or imports, which stand once, at the top of the bundle.
    header: String,
    body: String,
    /// An `#undef` for each of its macros, which no namespace would confine.
    footer: String,
    /// The call of its `main`, which follows the name of its namespace.
    call: String,
}

impl Member {
    /// `None` if the text has no outline or no `main`.
    fn new(language: SourceLanguage, text: &str) -> Option<Self> {
        let outline = Outline::unlimited(language, text)?;
        let main = outline.statements().find(|one| one.function_name() == Some("main"))?;
        let mut header = String::new();
        let mut footer = String::new();
        let mut splices = Vec::new();
        for statement in outline.root().children() {
            if statement.is_include() || statement.is_import() {
                header += &format!("{}\n", statement.whole());
                splices.push(Splice::replacing(statement.whole(), ""));
            } else if statement.is_package() {
                splices.push(Splice::replacing(statement.whole(), ""));
            } else if let Some(name) = statement.defined_macro() {
                footer += &format!("#undef {name}\n");
            }
        }
        // In a namespace, `main` is an ordinary function, which must return.
        if language.is_c_or_cpp() && !main.returns_void() {
            splices.push(Splice::prefixing(main.whole().last(), "return 0;"));
        }
        let body = plain_ends(&spliced(text, &splices)?);
        Some(Self { header, body, footer, call: call_of(main)? })
    }
}

fn call_of(main: Statement) -> Option<String> {
    if main.outline.language == SourceLanguage::Java {
        let class = main.parent()?.class_name()?;
        return Some(format!(".{class}.main(arguments)"));
    }
    match main.parameters()[..] {
        [_count, _arguments] => Some("::main(count, (char **)arguments)".into()),
        _ => Some("::main()".into()),
    }
}

impl Bundle {
    /// A source whose faults cannot be put down to one copy.
    pub fn whole(source: Source) -> Self {
        Self { source, copies: Vec::new() }
    }

    /// For each copy, whether the compiler found fault with it.
    pub fn faulty(&self, compiler: &Run) -> Vec<bool> {
        let cited = self.cited(compiler);
        self.copies.iter().map(|lines| cited.iter().any(|line| lines.contains(line))).collect()
    }

    /// The lines at which the compiler found fault.
    pub fn cited(&self, compiler: &Run) -> Vec<usize> {
        // A note may cite any copy that has a similar name.
        let is_complaint = |line: &&str| !line.contains("note:") || line.contains("requested here");
        let output = compiler.stderr.lines().chain(compiler.stdout.lines());
        let complaints = output.filter(is_complaint).collect::<Vec<_>>().join("\n");
        // Most compilers cite `a.cpp:12`, and Microsoft's cites `a.cpp(12)`.
        let mut cited = self.source.lines_cited(&complaints, ":");
        cited.extend(self.source.lines_cited(&complaints, "("));
        cited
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
