//! Writes, adds and removes whole statements, in the style of the code around them.

use std::fmt::Display;

use super::Splice;
use crate::outline::{Code, Statement};
use crate::source::Declaration;

/// One level of indentation, where the program shows none of its own.
const USUAL_INDENT: &str = "    ";

impl Splice {
    /// Puts whole statements before another.
    pub fn before(next: Statement, statements: &str) -> Self {
        let whole = next.whole();
        if needs_braces_for_company(next) {
            return Self::replacing(whole, format!("{{ {statements} {whole} }}"));
        }
        let gap = if next.begins_line() { "\n" } else { next.outline.syntax.separator };
        Self::prefixing(whole, indented(&format!("{statements}{gap}"), next.indent()))
    }

    /// Puts whole statements after another.
    pub fn after(last: Statement, statements: &str) -> Self {
        let whole = last.whole();
        if needs_braces_for_company(last) {
            return Self::replacing(whole, format!("{{ {whole} {statements} }}"));
        }
        if !last.ends_line() || last.is_bare_body() {
            let separator = last.outline.syntax.separator;
            return Self::suffixing(whole, format!("{separator}{statements}"));
        }
        // A comment stays on its line.
        let end = last.outline.line_end(whole.span().end);
        let text = indented(&format!("\n{statements}"), last.indent());
        Self { span: end..end, ..Self::suffixing(whole, text) }
    }

    /// Removes a statement, with its lines if it has them to itself.
    pub fn removing(statement: Statement) -> Self {
        let outline = statement.outline;
        let whole = statement.whole();
        if needs_placeholder(statement) {
            return Self::replacing(whole, outline.syntax.empty_statement);
        }
        let mut span = whole.span();
        if has_own_lines(statement) {
            span.start = outline.line_start(span.start);
            let rest = &outline.text[span.end..];
            span.end += rest.find('\n').map_or(rest.len(), |newline| newline + 1);
        }
        Self { span, ..Self::replacing(whole, "") }
    }

    /// Moves a statement to after another.
    pub fn moving_after(statement: Statement, last: Statement) -> [Self; 2] {
        let ends_line = last.ends_line() && !last.is_bare_body();
        Self::moving(statement, ends_line, |text| Self::after(last, text))
    }

    /// Moves a statement to before another.
    pub fn moving_before(statement: Statement, next: Statement) -> [Self; 2] {
        let ends_line = next.begins_line() && !needs_braces_for_company(next);
        Self::moving(statement, ends_line, |text| Self::before(next, text))
    }

    /// Its comment goes with it if it `ends_line` in its new place, and otherwise stays behind.
    fn moving(statement: Statement, ends_line: bool, arrival: impl Fn(&str) -> Self) -> [Self; 2] {
        let text = statement.outdented();
        let comment = own_comment(statement);
        if comment.is_empty() || needs_placeholder(statement) {
            [Self::removing(statement), arrival(&text)]
        } else if ends_line {
            [Self::removing(statement), arrival(&(text + comment))]
        } else {
            [Self::replacing(statement.whole(), ""), arrival(&text)]
        }
    }

    /// Swaps a statement with the next, each with its comment if both have their own lines.
    pub fn swapping(first: Statement, second: Statement) -> Self {
        let with_comments = has_own_lines(first) && has_own_lines(second);
        let [one, other] = [first, second].map(|statement| {
            let span = statement.whole().span();
            span.start..span.end + if with_comments { own_comment(statement).len() } else { 0 }
        });
        let span = one.start..other.end;
        let gap = one.end..other.start;
        let swapped = [other, gap, one].map(|part| &first.outline.text[part]).concat();
        Self { span, ..Self::replacing(first.whole(), swapped) }
    }
}

/// Whether a second statement beside it would fall outside its block, as in `if (a) f();`.
fn needs_braces_for_company(statement: Statement) -> bool {
    statement.is_bare_body() && !statement.outline.syntax.nests_by_indent
}

/// Whether the code around it would break if nothing took its place.
fn needs_placeholder(statement: Statement) -> bool {
    if statement.outline.syntax.nests_by_indent {
        let is_alone = statement.siblings().next().is_none();
        is_alone || !has_own_lines(statement)
    } else {
        statement.is_bare_body()
    }
}

fn has_own_lines(statement: Statement) -> bool {
    statement.begins_line() && statement.ends_line()
}

/// The comment after a statement that has its lines to itself, with the space before it. One that
/// runs on into further lines is not counted.
fn own_comment<'a>(statement: Statement<'a>) -> &'a str {
    let end = statement.whole().span().end;
    let rest = statement.outline.text[end..statement.outline.line_end(end)].trim_end();
    let runs_on = rest.trim_start().starts_with("/*") && !rest.contains("*/");
    if has_own_lines(statement) && !runs_on { rest } else { "" }
}

fn indented(lines: &str, indent: &str) -> String {
    lines.replace('\n', &format!("\n{indent}"))
}

impl<'a> Statement<'a> {
    /// Its text as [`Splice::before`] and [`Splice::after`] take it.
    pub fn outdented(self) -> String {
        self.whole().text().replace(&format!("\n{}", self.indent()), "\n")
    }

    /// An expression as a statement of the same language.
    pub fn terminated(self, expression: impl Display) -> String {
        format!("{expression}{}", self.outline.syntax.terminator)
    }

    /// The declaration of a new variable, to stand beside this statement. `None` if the language
    /// needs the type of the value, and the outline cannot tell it.
    pub fn declaring(self, name: &str, value: Code<'a>) -> Option<String> {
        let variable = match self.outline.syntax.declaration {
            Declaration::Implicit => name.to_owned(),
            Declaration::Keyword(keyword) => format!("{keyword} {name}"),
            Declaration::ExactType => format!("{} {name}", self.java_type_of(value)?),
        };
        Some(self.terminated(format!("{variable} = {value}")))
    }

    /// An `if` of the same language, to stand beside this statement.
    pub fn conditional(self, condition: &str, statement: &str) -> String {
        let syntax = self.outline.syntax;
        if syntax.nests_by_indent {
            format!("if {condition}:\n{}{statement}", self.indent_step())
        } else if syntax.brackets_conditions {
            format!("if ({condition}) {statement}")
        } else {
            format!("if {condition} {{ {statement} }}")
        }
    }

    /// The blank space by which it is indented further than its parent.
    fn indent_step(self) -> &'a str {
        let outer = self.parent().map_or("", Statement::indent);
        match self.indent().strip_prefix(outer) {
            None | Some("") => USUAL_INDENT,
            Some(step) => step,
        }
    }
}
