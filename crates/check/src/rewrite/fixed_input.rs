//! Has a program read its rolls where it has a sample written into its source.
//!
//! Every line keeps its number. What is put in has no loop of the program's own kind and few
//! numbers, so that it draws neither a guard nor an edit.

use yut_diagnose::survey::{ROLLS, TURNS};

use super::{Splice, spliced};
use crate::outline::{Code, Outline, Statement};
use crate::source::{Source, SourceLanguage, with_line_feeds};

const PYTHON_INPUT: &str = "open(0).read()";
const NODE_INPUT: &str = r#"require("fs").readFileSync(0, "utf8").toString().trim()"#;
/// It goes at the end of the source, where it moves no line.
const JAVA_INPUT: &str =
    "\nclass YutRolls { static java.util.Scanner in = new java.util.Scanner(System.in); }\n";

/// Ten rolls in a source, which may stand in for its input. Only a run can tell whether they do.
#[derive(Clone, Debug)]
pub struct FixedInput {
    pub line: usize,
    pub rolls: Vec<u8>,
    /// The source with standard input in their place.
    pub reading: Source,
    /// Each text that was put in, with the one that it replaced.
    changes: Vec<(String, String)>,
}

impl FixedInput {
    /// The last comes first, since a later assignment overrides an earlier one.
    pub fn all_in(source: &Source) -> Vec<Self> {
        let text = with_line_feeds(&source.text);
        let Some(outline) = Outline::new(source.language, &text) else { return Vec::new() };
        let literals = outline.root().whole().tokens().rev().filter_map(Literal::at);
        literals.filter_map(|literal| Self::new(source, &outline, literal)).collect()
    }

    fn new(source: &Source, outline: &Outline, literal: Literal) -> Option<Self> {
        let splices = literal.readers(outline)?;
        let text = spliced(&source.text, &splices)?;
        let change = |splice: &Splice| {
            // The splice gets the line ends of the source.
            let alone = spliced(&source.text, [splice])?;
            let end = alone.len() - (source.text.len() - splice.span.end);
            Some((alone[splice.span.start..end].into(), source.text[splice.span.clone()].into()))
        };
        Some(Self {
            line: literal.code.line(),
            changes: splices.iter().map(change).collect::<Option<_>>()?,
            reading: Source { bytes: text.clone().into(), text, ..source.clone() },
            rolls: literal.rolls,
        })
    }

    /// An edited text of [`Self::reading`], with the sample back in its place. `None` if the edit
    /// has touched what was put in.
    pub fn restored(&self, edited: &str) -> Option<String> {
        let mut text = edited.to_owned();
        for (new, old) in &self.changes {
            if text.matches(new).count() != 1 {
                return None;
            }
            text = text.replacen(new, old, 1);
        }
        Some(text)
    }
}

/// A string of ten rolls, or ten rolls in a list.
struct Literal<'a> {
    /// The string, or the numbers with the commas between them.
    code: Code<'a>,
    rolls: Vec<u8>,
}

impl<'a> Literal<'a> {
    /// The literal that this token is, or that is in the bracket after it.
    fn at(token: Code<'a>) -> Option<Self> {
        if token.text().starts_with(['"', '\'', '`']) {
            let text = token.text().trim_matches(['"', '\'', '`']);
            let text = text.replace("\\n", " ").replace("\\r", " ");
            let rolls = rolls_among(text.split_whitespace().map(|word| word.parse().ok()))?;
            return Some(Self { code: token, rolls });
        }
        let elements = token.next_part().inside("([{")?.elements();
        // A list may be counted from 1, or have room to spare.
        let is_roll = |element: &Code| !element.is(&["0"]);
        let first = elements.iter().position(is_roll)?;
        let last = elements.iter().rposition(is_roll)?;
        let rolls = rolls_among(elements[first..=last].iter().map(|element| element.number()))?;
        Some(Self { code: elements[first].through(elements[last]), rolls })
    }

    fn is_string(&self) -> bool {
        self.code.len() == 1
    }

    fn readers(&self, outline: &'a Outline) -> Option<Vec<Splice>> {
        use SourceLanguage::*;
        let ten =
            |first: &str, other: &str| format!("{first}{}", format!(", {other}").repeat(TURNS - 1));
        let reader = match (outline.language, self.is_string()) {
            (Python, true) => format!("{PYTHON_INPUT}.strip()"),
            // Many programs have a variable `map`.
            (Python, false) => format!("*[int(roll) for roll in {PYTHON_INPUT}.split()]"),
            (JavaScript, true) => NODE_INPUT.into(),
            (JavaScript, false) => format!(r#"...{NODE_INPUT}.split(" ").map(Number)"#),
            (Java, true) => "YutRolls.in.nextLine()".into(),
            (Java, false) => ten("YutRolls.in.nextInt()", "YutRolls.in.nextInt()"),
            (C | Cpp, _) if self.needs_overwriting(outline) => return self.overwriting(outline),
            (C, true) => "fgets((char[64]){0}, 64, stdin)".into(),
            (Cpp, true) => "fgets(new char[64], 64, stdin)".into(),
            (Cpp, false) => ten(&native_roll(0), &native_roll(1)),
            _ => return None,
        };
        let line_ends = "\n".repeat(self.code.text().matches('\n').count());
        let text =
            if self.is_string() { format!("({reader}{line_ends})") } else { reader + &line_ends };
        let mut splices = vec![Splice::replacing(self.code, text)];
        if outline.language == Java {
            let end = outline.text.len();
            splices.push(Splice { span: end..end, ..Splice::replacing(self.code, JAVA_INPUT) });
        }
        Some(splices)
    }

    /// An array of characters cannot begin with what a function gives, and neither can a global
    /// of C. Nor does C say in which order the entries of a list are worked out.
    fn needs_overwriting(&self, outline: &'a Outline) -> bool {
        let is_c = outline.language == SourceLanguage::C;
        let is_global = self.statement(outline).is_some_and(|one| !one.scope().is_function());
        if self.is_string() { self.is_array_of_characters() || is_c && is_global } else { is_c }
    }

    fn is_array_of_characters(&self) -> bool {
        let sign = self.code.previous();
        sign.is(&["="]) && sign.previous().is(&["]"])
    }

    fn statement(&self, outline: &'a Outline) -> Option<Statement<'a>> {
        let start = self.code.span().start;
        outline.statements().filter(|one| one.head().span().contains(&start)).last()
    }

    /// Leaves the literal, and reads into its variable as soon as that can be done.
    fn overwriting(&self, outline: &'a Outline) -> Option<Vec<Splice>> {
        let statement = self.statement(outline)?;
        let holds_it = |value: Code| value.span().contains(&self.code.span().start);
        let assignment = statement.assignments().into_iter().find(|one| holds_it(one.value))?;
        let name = assignment.target.names().next()?;
        let reading = if self.is_array_of_characters() {
            format!(" fgets({name}, sizeof {name}, stdin);")
        } else if self.is_string() {
            format!(" static char yut_rolls[64]; {name} = fgets(yut_rolls, 64, stdin);")
        } else {
            let padding = assignment.value.inside("{")?.elements().into_iter();
            let first = padding.take_while(|element| element.is(&["0"])).count();
            let entry = |turn| format!(" {name}[{}] = {};", first + turn, native_roll(turn));
            (0..TURNS).map(entry).collect()
        };
        let before = if statement.scope().is_function() {
            statement.whole()
        } else {
            outline.statements().find(|one| one.function_name() == Some("main"))?.opening_brace()?
        };
        let mut splices = vec![Splice::suffixing(before, reading)];
        let constant = statement.head().tokens().find(|token| token.is(&["const"]));
        splices.extend(constant.map(|token| Splice::replacing(token, "/* yut: const */")));
        Some(splices)
    }
}

fn rolls_among(numbers: impl Iterator<Item = Option<i64>>) -> Option<Vec<u8>> {
    let roll = |number: Option<i64>| u8::try_from(number?).ok().filter(|roll| ROLLS.contains(roll));
    numbers.map(roll).collect::<Option<Vec<_>>>().filter(|rolls| rolls.len() == TURNS)
}

/// In our input, one space stands before each roll but the first.
fn native_roll(turn: usize) -> String {
    if turn == 0 { "getchar() - '0'".into() } else { "(getchar(), getchar() - '0')".into() }
}

#[cfg(test)]
mod tests {
    use SourceLanguage::*;

    use super::*;

    const LIST: &str = "5, 1, 2, 3, 4,\r\n5, 5, 3, 2, 4";
    const TEXT: &str = "5 1 2 3 4 5 5 3 2 4";

    fn found(language: SourceLanguage, text: &str) -> (Source, Vec<FixedInput>) {
        let text = text.replace("LIST", LIST).replace("TEXT", TEXT);
        let source = Source::new("a", language, &text);
        let all = FixedInput::all_in(&source);
        (source, all)
    }

    #[test]
    fn a_sample_gives_way_to_the_input_and_every_line_stays() {
        for (language, text, expected) in [
            (
                Python,
                "a = [0, LIST]\r\nend",
                "[0, *[int(roll) for roll in open(0).read().split()]\r\n]",
            ),
            (Python, "a = '''\nTEXT\n'''.split()\nend", "(open(0).read().strip()\n\n).split()"),
            (JavaScript, "a = [LIST];\r\nend", "a = [...require("),
            (JavaScript, "a = `TEXT`;\nend", "a = (require("),
            (Java, "int[] a = {LIST};\r\nend", "{YutRolls.in.nextInt(), YutRolls"),
            (Java, "r = new StringReader(\"TEXT\\n\");\nend", "((YutRolls.in.nextLine()))"),
            (Cpp, "vector<int> a{LIST};\r\nend", "a{getchar() - '0', (getchar(), "),
            (Cpp, "istringstream in(\"TEXT\");\nend", "in((fgets(new char[64], 64, stdin)))"),
            (Cpp, "void f() { char a[] = \"TEXT\";\nend }", "; fgets(a, sizeof a, stdin);"),
            (C, "const int a[] = {0, LIST};\r\nint main() {\r\nend }", "main() { a[1] = getchar()"),
            (C, "char *a = \"TEXT\";\nint main() {\nend }", "a = fgets(yut_rolls, 64, stdin);"),
        ] {
            let (source, all) = found(language, text);
            let [fixed] = &all[..] else { panic!("{text} has {} samples", all.len()) };
            let reading = &fixed.reading.text;
            assert!(reading.contains(expected), "{text} became {reading}");
            assert_eq!((fixed.line, &fixed.rolls[..]), (1, &[5, 1, 2, 3, 4, 5, 5, 3, 2, 4][..]));
            let last_line = |text: &str| text.lines().position(|line| line.starts_with("end"));
            assert_eq!(last_line(reading), last_line(&source.text), "{reading}");
            let edit = |text: &str| text.replace("end", "edited");
            assert_eq!(fixed.restored(&edit(reading)), Some(edit(&source.text)));
        }
    }

    #[test]
    fn other_numbers_are_no_sample() {
        for text in
            ["a = [LIST, 1]", "a = [1, 2, 3, 4, 5, 6, 1, 2, 3, 4]", "# TEXT", "a = 'TEXT x'"]
        {
            assert!(found(Python, text).1.is_empty(), "{text}");
        }
    }

    #[test]
    fn an_edit_of_what_was_put_in_has_no_place_in_the_source() {
        let (_, all) = found(Python, "a = [LIST]");
        assert_eq!(all[0].restored(&all[0].reading.text.replace("open(0)", "open(1)")), None);
    }
}
