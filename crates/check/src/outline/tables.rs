//! The numbers that a program has typed in.

use std::collections::BTreeMap;

use super::{Code, Outline, Statement};

/// Numbers by index: a list, one column of a list of lists, or statements like `next[24] = 30`.
pub type Column<'a> = BTreeMap<i64, Code<'a>>;

/// A shorter column is a single value or a pair, and no table.
const LEAST_ROWS: usize = 3;

/// What tells the rows of one table from those of another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Table<'a> {
    /// The rows are the elements of the list with this index.
    List(usize),
    /// The rows are statements that fill the array or the field, or call the function, of this name.
    Named(&'a str),
}

struct Row<'a> {
    table: Table<'a>,
    key: i64,
    cells: Vec<Code<'a>>,
}

impl<'a> Outline<'a> {
    /// The elements of every bracket that has several.
    pub fn lists(&'a self) -> Vec<Vec<Code<'a>>> {
        let mut lists = Vec::new();
        for bracket in self.statements().flat_map(|statement| statement.head().brackets()) {
            let Some(contents) = bracket.inside("([{") else { continue };
            let elements = contents.elements();
            if elements.len() > 1 && !bracket.previous().is(&["range"]) {
                lists.push(elements);
            }
        }
        lists
    }

    pub fn columns(&'a self) -> Vec<Column<'a>> {
        let mut rows = Vec::new();
        for (index, list) in self.lists().into_iter().enumerate() {
            for (position, element) in (0..).zip(list) {
                rows.push(element_row(Table::List(index), position, element));
            }
        }
        for statement in self.statements().filter(|statement| statement.is_simple()) {
            rows.extend(statement_rows(statement));
        }

        let mut columns: BTreeMap<(Table, usize), Column> = BTreeMap::new();
        for Row { table, key, cells } in rows {
            for (column, cell) in cells.into_iter().enumerate() {
                columns.entry((table, column)).or_default().insert(key, cell);
            }
        }
        columns.into_values().filter(|column| column.len() >= LEAST_ROWS).collect()
    }
}

impl<'a> Code<'a> {
    /// The list that is written out for the variable of this name, if that is its only value.
    pub fn initial_value(self) -> Option<Self> {
        let assignments = self.outline.statements().flat_map(Statement::assignments);
        let mut own = assignments.filter(|assignment| assignment.target == self);
        let value = own.next()?.value;
        (own.next().is_none() && value.list_contents().is_some()).then_some(value)
    }

    /// The element of a written-out list or dictionary that this key selects.
    pub fn entry(self, key: &str) -> Option<Self> {
        let elements = self.list_contents()?.elements();
        let mut pairs = elements.iter().filter_map(|element| element.split_once(&[":"]));
        if let Some((_, _, value)) = pairs.find(|(own, ..)| own.text() == key) {
            return Some(value);
        }
        let element = *elements.get(key.parse::<usize>().ok()?)?;
        element.split_once(&[":", "for"]).is_none().then_some(element)
    }

    /// What stands between the brackets of `[1, 2]`, `{1, 2}` or `new int[] {1, 2}`.
    fn list_contents(self) -> Option<Self> {
        let list = if self.word(0) == "new" { self.parts().last()? } else { self };
        list.inside(if self.word(0) == "new" { "{" } else { "([{" })
    }
}

/// An element such as `24: 30` has a key of its own. Any other has its position for a key.
fn element_row<'a>(table: Table<'a>, position: i64, element: Code<'a>) -> Row<'a> {
    match element.split_once(&[":"]) {
        Some((key, _, value)) => {
            let key = key.number().unwrap_or(position);
            Row { table, key, cells: value.number_literals().collect() }
        }
        None => Row { table, key: position, cells: element.number_literals().collect() },
    }
}

/// The rows of `next[24] = 30`, of `node[24].next = 30` and of `link(24, 30)`.
fn statement_rows(statement: Statement) -> Vec<Row> {
    let mut rows = Vec::new();
    for assignment in statement.assignments() {
        if assignment.stores() {
            let target = assignment.target;
            let name = if target.last().is_word() { target.last() } else { target.first() };
            let numbers = target.number_literals().chain(assignment.value.number_literals());
            rows.extend(named_row(name, numbers));
        }
    }
    let head = statement.head();
    let is_call = head.skip(1).inside("(").is_some();
    if is_call {
        rows.extend(named_row(head.first(), head.number_literals()));
    }
    rows
}

/// The first of the numbers is the key.
fn named_row<'a>(name: Code<'a>, mut numbers: impl Iterator<Item = Code<'a>>) -> Option<Row<'a>> {
    let key = numbers.next()?.number()?;
    Some(Row { table: Table::Named(name.text()), key, cells: numbers.collect() })
}
