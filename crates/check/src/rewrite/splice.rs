//! New text for a part of a source.

use std::ops::Range;

use crate::outline::Code;

/// New text for some bytes of the source.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Splice {
    pub span: Range<usize>,
    /// Its lines end in LF, whatever the source's do.
    pub text: String,
    /// The line to point at.
    pub line: usize,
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

    /// Removes an operand with the operator before it: `a + b` becomes `a`.
    pub fn removing_right_operand(operand: Code) -> Self {
        let left = operand.previous().previous();
        Self { span: left.span().end..operand.span().end, ..Self::replacing(operand, "") }
    }

    /// Removes an operand with the operator after it: `a && b` becomes `b`.
    pub fn removing_left_operand(operand: Code) -> Self {
        let right = operand.next().next();
        Self { span: operand.span().start..right.span().start, ..Self::replacing(operand, "") }
    }
}

/// The text with the splices made, each with the line end that follows it. `None` if they overlap.
pub fn spliced<'a>(text: &str, splices: impl IntoIterator<Item = &'a Splice>) -> Option<String> {
    let mut splices: Vec<_> = splices.into_iter().collect();
    splices.sort_by_key(|splice| (splice.span.start, splice.span.end));
    let mut result = String::new();
    let mut copied = 0;
    for splice in splices {
        result += text.get(copied..splice.span.start)?;
        let line_end = line_end_near(text, splice.span.start);
        result += &splice.text.replace("\r\n", "\n").replace('\n', line_end);
        copied = splice.span.end;
    }
    Some(result + &text[copied..])
}

/// The line end that follows `offset`. The last line may have none, and then takes the first line's.
fn line_end_near(text: &str, offset: usize) -> &'static str {
    first_line_end(&text[offset..]).or_else(|| first_line_end(text)).unwrap_or("\n")
}

fn first_line_end(text: &str) -> Option<&'static str> {
    let rest = &text[text.find(['\r', '\n'])?..];
    ["\r\n", "\r", "\n"].into_iter().find(|line_end| rest.starts_with(line_end))
}
