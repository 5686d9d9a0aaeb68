//! The line of a habit, which its words in the source give away.

use super::{Finding, Line};
use crate::judge::Habit;
use crate::outline::{Outline, Statement};

pub fn line(outline: &Outline, habit: &Habit) -> Option<Line> {
    let line = match habit {
        Habit::VisualStudio(names) => first_line_with(outline.text, names)?,
        Habit::NewerJava(line) => (*line)?,
        Habit::ReadsFile(path) | Habit::WritesFile(path) => {
            let file_name = path.rsplit('/').next()?;
            outline.literal_with(file_name)?.line()
        }
        Habit::ExpectsCount => read_of_count(outline)?.head().line(),
        Habit::ReadsAgain => further_read(outline)?.head().line(),
        Habit::ExitStatus(_) => main_function(outline)?.head().line(),
        Habit::LabelledAnswer(printed) => print_of_label(outline, printed)?.head().line(),
        Habit::DebugPrints => debug_print(outline)?.head().line(),
    };
    Some(Line::new(line, Finding::Habit { habit: habit.clone() }))
}

fn first_line_with(text: &str, names: &[&str]) -> Option<usize> {
    let index = text.lines().position(|line| names.iter().any(|name| line.contains(name)))?;
    Some(index + 1)
}

/// A count of cases is read once, so it is taken to be the first read that is in no loop.
fn read_of_count<'a>(outline: &'a Outline) -> Option<Statement<'a>> {
    outline.statements().find(|one| one.reads_input() && !is_in_loop(*one))
}

/// The loop over cases if there is one, or else the last read.
fn further_read<'a>(outline: &'a Outline) -> Option<Statement<'a>> {
    let last_read = outline.statements().filter(|one| one.reads_input()).last()?;
    // A loop that reads and never prints is only the loop over the rolls.
    match last_read.loops().last() {
        Some(outermost) if outermost.body_mentions_output() => Some(outermost),
        _ => Some(last_read),
    }
}

fn main_function<'a>(outline: &'a Outline) -> Option<Statement<'a>> {
    outline.statements().find(|one| one.function_name() == Some("main"))
}

/// The last print that has the label, which is whatever stands before the first digit of `printed`.
fn print_of_label<'a>(outline: &'a Outline, printed: &str) -> Option<Statement<'a>> {
    let label = printed.split(|next: char| next.is_ascii_digit()).next()?.trim();
    let prints = outline.statements().filter(|one| one.may_make_output());
    prints.filter(|print| print.head().text().contains(label)).last()
}

/// The answer is printed once, so a print that may run many times is a debug print. If there is no
/// such print, the first of several is blamed, since the last is likely to be the answer.
fn debug_print<'a>(outline: &'a Outline) -> Option<Statement<'a>> {
    let prints: Vec<_> = outline.statements().filter(|one| one.prints_to_stdout()).collect();
    for &print in &prints {
        if is_in_loop(print) || print.scope().has_recursion() {
            return Some(print);
        }
    }
    if prints.len() > 1 { Some(prints[0]) } else { None }
}

fn is_in_loop(statement: Statement) -> bool {
    statement.loops().next().is_some()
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
