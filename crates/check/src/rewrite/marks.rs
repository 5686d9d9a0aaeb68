//! A copy of a C or C++ source that keeps the number of the line that it is on, for a machine
//! whose crashes leave no trace.

use crate::outline::{Form, Outline, Statement};
use crate::rewrite::{Splice, spliced};
use crate::source::{Source, with_line_feeds};

impl Source {
    /// The copy sets the global `yut_line`, which the machine must declare. Lines keep their numbers.
    pub fn with_line_marks(&self) -> Option<String> {
        let text = with_line_feeds(&self.text);
        let outline = Outline::new(self.language, &text)?;
        let splices: Vec<_> = outline.statements().filter(may_be_marked).flat_map(mark).collect();
        spliced(&text, &splices)
    }
}

/// Whether an assignment can stand just before the statement, and would run when it does.
fn may_be_marked(statement: &Statement) -> bool {
    statement.is_executed()
        && !statement.head().is_empty()
        && !statement.is_alternative()
        && !statement.ends_do_loop()
        && statement.scope().is_function()
        && statement.parent().is_some_and(|block| block.form() != Form::Other)
}

/// `if (a) f();` becomes `yut_line = 7; if (a) { yut_line = 7; f(); }`.
fn mark(statement: Statement) -> Vec<Splice> {
    let whole = statement.whole();
    let mark = format!("yut_line = {}; ", statement.head().line());
    if !statement.is_bare_body() {
        return vec![Splice::prefixing(whole, mark)];
    }
    // Braces around an `if` could part it from its `else`.
    if !statement.is_simple() {
        return Vec::new();
    }
    vec![Splice::prefixing(whole, format!("{{ {mark}")), Splice::suffixing(whole, " }")]
}
