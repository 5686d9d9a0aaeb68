//! New text for a part of a source, and the ways to write it in the style of the code around it.

use std::ops::Range;

use crate::outline::{Code, Statement};

/// New text for some bytes of the source.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Splice {
    pub span: Range<usize>,
    /// Its lines end in LF, whatever the source's do.
    pub text: String,
    /// The line to point at.
    pub line: usize,
}

/// The text with the splices made, each with the line end that follows it. `None` if they overlap.
pub fn spliced<'a>(text: &str, splices: impl IntoIterator<Item = &'a Splice>) -> Option<String> {
    let mut splices: Vec<_> = splices.into_iter().collect();
    splices.sort_by_key(|splice| (splice.span.start, splice.span.end));
    let (mut result, mut copied) = (String::new(), 0);
    for splice in splices {
        result += text.get(copied..splice.span.start)?;
        result +=
            &splice.text.replace("\r\n", "\n").replace('\n', line_end(text, splice.span.start));
        copied = splice.span.end;
    }
    Some(result + &text[copied..])
}

fn line_end(text: &str, offset: usize) -> &'static str {
    let rest = text[offset..].find(['\r', '\n']).map(|length| offset + length);
    match rest.or(text.find(['\r', '\n'])).map(|at| &text.as_bytes()[at..]) {
        Some([b'\r', b'\n', ..]) => "\r\n",
        Some([b'\r', ..]) => "\r",
        _ => "\n",
    }
}

impl Splice {
    pub fn replacing(old: Code, new: impl ToString) -> Self {
        Self { span: old.span(), text: new.to_string(), line: old.line() }
    }

    pub fn prefixing(code: Code, text: impl ToString) -> Self {
        Self::replacing(code.take(0), text)
    }

    pub fn suffixing(code: Code, text: impl ToString) -> Self {
        let end = code.span().end;
        Self { span: end..end, text: text.to_string(), line: code.last().line() }
    }

    /// Puts whole statements before another.
    pub fn before(next: Statement, statements: &str) -> Self {
        if next.is_bare_body() && !next.outline.syntax.nests_by_indent {
            return Self::replacing(next.whole(), format!("{{ {statements} {} }}", next.whole()));
        }
        let gap = if next.begins_line() { "\n" } else { next.outline.syntax.separator };
        Self::prefixing(next.whole(), indented(&format!("{statements}{gap}"), next.indent()))
    }

    /// Puts whole statements after another.
    pub fn after(last: Statement, statements: &str) -> Self {
        let (outline, whole) = (last.outline, last.whole());
        if last.is_bare_body() && !outline.syntax.nests_by_indent {
            return Self::replacing(whole, format!("{{ {whole} {statements} }}"));
        }
        if !last.ends_line() || last.is_bare_body() {
            return Self::suffixing(whole, format!("{}{statements}", outline.syntax.separator));
        }
        // A comment stays on its line.
        let end = outline.line_end(whole.span().end);
        let text = indented(&format!("\n{statements}"), last.indent());
        Self { span: end..end, ..Self::suffixing(whole, text) }
    }

    pub fn removing(statement: Statement) -> Self {
        let (outline, whole) = (statement.outline, statement.whole());
        let is_alone = statement.earlier().chain(statement.later()).next().is_none();
        let has_own_lines = statement.begins_line() && statement.ends_line();
        let is_needed = match outline.syntax.nests_by_indent {
            true => is_alone || !has_own_lines,
            false => statement.is_bare_body(),
        };
        if is_needed {
            return Self::replacing(whole, outline.syntax.empty_statement);
        }
        let Range { mut start, mut end } = whole.span();
        if has_own_lines {
            start = outline.line_start(start);
            end = outline.text[end..].find('\n').map_or(outline.text.len(), |rest| end + rest + 1);
        }
        Self { span: start..end, ..Self::replacing(whole, "") }
    }
}

fn indented(lines: &str, indent: &str) -> String {
    lines.replace('\n', &format!("\n{indent}"))
}

impl Statement<'_> {
    /// Its text as [`Splice::before`] and [`Splice::after`] take it.
    pub fn outdented(self) -> String {
        self.whole().text().replace(&format!("\n{}", self.indent()), "\n")
    }

    /// An expression as a statement of the same language.
    pub fn sentence(self, expression: impl std::fmt::Display) -> String {
        format!("{expression}{}", self.outline.syntax.terminator)
    }

    /// An `if` of the same language, to stand beside this statement.
    pub fn conditional(self, condition: &str, statement: &str) -> String {
        let outer = self.parent().map_or("", Statement::indent);
        let step = self.indent().strip_prefix(outer).filter(|step| !step.is_empty());
        match self.outline.syntax {
            syntax if syntax.nests_by_indent => {
                format!("if {condition}:\n{}{statement}", step.unwrap_or("    "))
            }
            syntax if syntax.brackets_conditions => format!("if ({condition}) {statement}"),
            _ => format!("if {condition} {{ {statement} }}"),
        }
    }
}
