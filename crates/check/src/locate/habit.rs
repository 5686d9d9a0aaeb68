//! The line of a habit, which its words in the source give away.

use super::{Finding, Line};
use crate::judge::Habit;
use crate::outline::{Code, Outline, Statement};

const PRINTS: [&str; 8] = ["print", "printf", "println", "puts", "cout", "log", "write", "append"];
const READS: [&str; 12] = [
    "input",
    "readline",
    "readLine",
    "readln",
    "read_line",
    "scanf",
    "scanf_s",
    "cin",
    "nextInt",
    "getchar",
    "getline",
    "system",
];

pub fn line(outline: &Outline, habit: &Habit) -> Option<Line> {
    let calling = |names: &'static [&'static str]| {
        let is_call =
            move |token: Code| token.is(names) && token.next().is(&["(", "<<", ">>", "!"]);
        outline.statements().filter(move |one| {
            (one.is_executed() || one.is_loop()) && one.head().tokens().any(is_call)
        })
    };
    let mut prints =
        calling(&PRINTS[..7]).filter(|one| !one.head().has(&["stderr", "cerr", "err"]));
    let quoting = |text: &str| {
        let mut tokens = outline.root().whole().tokens();
        tokens
            .find(|token| token.text().contains(['"', '\'', '`']) && token.text().contains(text))
            .map(Code::line)
    };
    let line = |statement: Statement| statement.head().line();
    let line = match habit {
        Habit::VisualStudio(names) => {
            (1..)
                .zip(outline.text.lines())
                .find(|(_, text)| names.iter().any(|name| text.contains(name)))?
                .0
        }
        Habit::NewerJava(line) => (*line)?,
        Habit::ReadsFile(path) | Habit::WritesFile(path) => quoting(path.rsplit('/').next()?)?,
        Habit::ExpectsCount => line(calling(&READS).find(|read| read.loops().next().is_none())?),
        Habit::ReadsAgain => {
            let last = calling(&READS).last()?;
            line(
                last.loops()
                    .last()
                    .filter(|cases| cases.descendants().any(|one| one.head().has(&PRINTS)))
                    .unwrap_or(last),
            )
        }
        Habit::ExitStatus(_) => {
            line(outline.statements().find(|one| one.function_name() == Some("main"))?)
        }
        Habit::LabelledAnswer(printed) => {
            let label = printed.split(|next: char| next.is_ascii_digit()).next()?.trim();
            line(calling(&PRINTS).filter(|print| print.head().text().contains(label)).last()?)
        }
        // The answer is printed once, so any other print is too many. The last one is spared.
        Habit::DebugPrints => {
            let is_repeated =
                |print: &Statement| print.loops().next().is_some() || print.scope().has_recursion();
            line(
                prints
                    .clone()
                    .find(is_repeated)
                    .or(prints.next().filter(|_| prints.next().is_some()))?,
            )
        }
    };
    Some(Line::new(line, Finding::Habit { habit: habit.clone() }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::SourceLanguage;

    #[test]
    fn each_habit_gets_the_line_that_has_it() {
        let text = "import sys\nsys.stdin = open('data/in.txt')\ndef go(t):\n    print(t)\n    go(t + 1)\n\
                    cases = int(input())\nfor case in range(cases):\n    rolls = input()\n    print(f'#{case} {best}')\n";
        let outline = Outline::new(SourceLanguage::Python, text).unwrap();
        for (habit, expected) in [
            (Habit::ReadsFile("data/in.txt".into()), 2),
            (Habit::DebugPrints, 4),
            (Habit::ExpectsCount, 6),
            (Habit::ReadsAgain, 7),
            (Habit::LabelledAnswer("#1 190".into()), 9),
        ] {
            assert_eq!(line(&outline, &habit).map(|found| found.line), Some(expected), "{habit:?}");
        }
    }
}
