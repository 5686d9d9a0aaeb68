//! The line of a habit, which its words in the source give away.

use super::{Extent, Finding, Line, Located, Patch};
use crate::judge::Habit;
use crate::outline::{Code, Outline, Statement};
use crate::rewrite::FixedInput;
use crate::source::Source;

pub fn line(outline: &Outline, habit: &Habit) -> Option<Line> {
    let line = match habit {
        Habit::VisualStudio(names) => first_line_with(outline.text, names)?,
        Habit::NewerJava(line) => (*line)?,
        Habit::ReadsFile(path) | Habit::WritesFile(path) => {
            let file_name = path.rsplit('/').next()?;
            outline.literal_with(file_name)?.line()
        }
        Habit::FixedInput(line) => *line,
        Habit::ExpectsCount => read_of_count(outline)?.head().line(),
        Habit::ReadsAgain => further_read(outline)?.head().line(),
        Habit::ExitStatus(_) => main_function(outline)?.head().line(),
        Habit::LabelledAnswer(printed) => print_of_label(outline, printed)?.head().line(),
        Habit::DebugPrints => debug_print(outline)?.head().line(),
    };
    Some(Line::new(line, Finding::Habit { habit: habit.clone() }))
}

impl Located {
    /// The edits were found in a source that reads its input. They are made to fit the user's own.
    pub(crate) fn put_back(&mut self, fixed: &FixedInput, source: &Source) {
        self.lines.retain_mut(|line| {
            let (change, patch) = match &mut line.finding {
                Finding::Edit { change, patch, .. } => (change, Some(patch)),
                Finding::Partial { change, .. } => (change, None),
                _ => return true,
            };
            let Some(edited) = fixed.restored(&change.edited) else { return false };
            if let Some(patch) = patch {
                *patch = Patch::new(source, &edited);
            }
            change.edited = edited;
            true
        });
        let has_edit = self.lines.iter().any(|line| matches!(line.finding, Finding::Edit { .. }));
        if self.extent == Extent::Mended && !has_edit {
            self.extent = Extent::NotAsked;
        }
    }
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

/// The answer is printed once, and may come before or after the debug prints. If nothing tells
/// them apart, no line is given, since a learner would remove it.
fn debug_print<'a>(outline: &'a Outline) -> Option<Statement<'a>> {
    let prints: Vec<_> = outline.statements().filter(|one| one.prints_to_stdout()).collect();
    let (of_best, others): (Vec<_>, Vec<_>) =
        prints.iter().partition(|print| prints_best(outline, **print));
    if !of_best.is_empty() && !others.is_empty() {
        return others.first().copied();
    }
    prints.into_iter().find(|&print| is_in_loop(print) || is_in_recursion(print))
}

/// Whether it names the best score so far or the result of the search, or calls the search.
fn prints_best<'a>(outline: &'a Outline, print: Statement<'a>) -> bool {
    let is_search = |name: Code| outline.recursive_function(name.text()).is_some();
    let keeps = |statement: Statement<'a>| {
        let is_in_test = statement.parent().is_some_and(|test| test.keeps_best());
        statement.assignments().iter().any(|one| {
            let takes_max = one.value.has(&["max"]) && one.value.mentions(one.target.last());
            let takes_result = !is_in_recursion(statement) && one.value.tokens().any(is_search);
            (is_in_test || takes_max || takes_result) && print.head().mentions(one.target.last())
        })
    };
    outline.statements().any(keeps) || print.head().tokens().any(is_search)
}

/// The top level, or a `main`, may hold a recursive function and still run only once.
fn is_in_recursion(statement: Statement) -> bool {
    let scope = statement.scope();
    scope.descendants().any(|call| call.recurses() && call.scope() == scope)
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

    #[test]
    fn the_print_of_the_answer_is_never_taken_for_a_debug_print() {
        let search = "def go(s):\n    best = max(best, s)\n    go(s)\n";
        for (prints, expected) in [
            ("print(best)\nprint(calls)", Some(5)),
            ("print(rolls)\nprint(best)", Some(4)),
            ("print(go(0))\nprint('done')", Some(5)),
            ("found = go(0)\nprint(found)\nprint(rolls)", Some(6)),
            ("print(a)\nprint(b)", None),
        ] {
            let text = format!("{search}{prints}\n");
            let outline = Outline::new(SourceLanguage::Python, &text).unwrap();
            let found = line(&outline, &Habit::DebugPrints);
            assert_eq!(found.map(|found| found.line), expected, "{prints}");
        }
    }
}
