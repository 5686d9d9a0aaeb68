//! Tells an edit that mends a test from one that only switches it off.

use crate::outline::Outline;
use crate::source::{Source, with_line_feeds};
use crate::steer::{Trace, traced_ifs};

/// Whether a test that the edit has changed went only one way in all these traces of the mutant.
/// A learner should then remove that test, and not keep one that can never matter.
pub fn disables_a_test(original: &Source, edited: &str, traces: &[Trace]) -> bool {
    let old_text = with_line_feeds(&original.text);
    let new_text = with_line_feeds(edited);
    let Some(old) = Outline::new(original.language, &old_text) else { return false };
    let Some(new) = Outline::new(original.language, &new_text) else { return false };
    let old_tests: Vec<_> = traced_ifs(&old).map(|test| test.head().text()).collect();

    let went = |index, outcome| traces.iter().any(|trace| trace.went(index, outcome));
    traced_ifs(&new).enumerate().any(|(index, test)| {
        !old_tests.contains(&test.head().text()) && went(index, true) != went(index, false)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::SourceLanguage;

    #[test]
    fn only_a_changed_test_that_always_goes_one_way_is_disabled() {
        let text = "if a > 9: f()\nif b == 30: g()\n";
        let source = Source::new("a.py", SourceLanguage::Python, text);
        let edited = text.replace("30", "31");
        // A digit is 1 for a test that was false, 2 for one that was true, and 0 if it is not traced.
        for (outcomes, expected) in
            [(["11", "21"], true), (["11", "12"], false), (["10", "10"], false)]
        {
            let traces = outcomes.map(|digits| Trace::of_trace(&format!("1 {digits}")));
            assert_eq!(disables_a_test(&source, &edited, &traces), expected, "{outcomes:?}");
        }
    }
}
