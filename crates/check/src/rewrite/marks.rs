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
        let marked = outline.statements().filter(|one| {
            one.is_executed() && !one.is_alternative() && !one.head().is_empty()
                && one.scope().form() == Form::Function
                && one.parent().is_some_and(|block| block.form() != Form::Other)
                // The end of a `do` loop must follow its body.
                && one.earlier().next_back().is_none_or(|last| last.head().word(0) != "do")
        });
        let mark = |one: Statement| {
            let (whole, mark) = (one.whole(), format!("yut_line = {}; ", one.head().line()));
            match one.is_bare_body() && one.is_simple() {
                true => vec![
                    Splice::prefixing(whole, format!("{{ {mark}")),
                    Splice::suffixing(whole, " }"),
                ],
                false if one.is_bare_body() => Vec::new(),
                false => vec![Splice::prefixing(whole, mark)],
            }
        };
        spliced(&text, &marked.flat_map(mark).collect::<Vec<_>>())
    }
}
