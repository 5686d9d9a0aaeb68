//! The numbers that a program has typed in.

use std::collections::BTreeMap;

use super::{Code, Outline};

/// Numbers by index: a list, one column of a list of lists, or statements like `next[24] = 30`.
pub type Column<'a> = BTreeMap<i64, Code<'a>>;

impl<'a> Outline<'a> {
    /// The elements of every bracket that has several.
    pub fn lists(&'a self) -> Vec<Vec<Code<'a>>> {
        let heads = self.statements().map(|statement| statement.head());
        let brackets =
            heads.flat_map(Code::brackets).filter(|bracket| !bracket.previous().is(&["range"]));
        let contents = brackets.filter_map(|bracket| bracket.inside("([{"));
        contents.map(|contents| contents.split(&[","])).filter(|list| list.len() > 1).collect()
    }

    pub fn columns(&'a self) -> Vec<Column<'a>> {
        let numbers = |code: Code<'a>| code.tokens().filter(|token| token.number().is_some());
        let mut columns: BTreeMap<(usize, &str, usize), Column> = BTreeMap::new();
        for (table, list) in self.lists().into_iter().enumerate() {
            for (position, element) in (0..).zip(list) {
                let (key, row) = match element.split_once(&[":"]) {
                    Some((key, _, row)) => (key.number().unwrap_or(position), row),
                    None => (position, element),
                };
                for (column, number) in numbers(row).enumerate() {
                    columns.entry((table, "", column)).or_default().insert(key, number);
                }
            }
        }
        for statement in self.statements().filter(|statement| statement.is_simple()) {
            let assignments =
                statement.assignments().into_iter().map(|one| (one.target, one.value));
            let call = statement
                .head()
                .skip(1)
                .inside("(")
                .map(|_| (statement.head(), statement.head().take(0)));
            for (target, value) in assignments.chain(call) {
                let mut row = numbers(target).chain(numbers(value));
                let Some(key) = row.next().filter(|_| target.len() > 1).and_then(Code::number)
                else {
                    continue;
                };
                let field = target.last().is_word().then(|| target.last().text());
                for (column, number) in row.enumerate() {
                    let name = field.unwrap_or(target.word(0));
                    columns.entry((usize::MAX, name, column)).or_default().insert(key, number);
                }
            }
        }
        columns.into_values().filter(|column| column.len() > 2).collect()
    }
}
