//! The line of each flaw: that of an edit which puts its scenes right, or else its place.
//!
//! One edit that does not compile would spoil the learner's whole file, so only numbers and
//! comparisons are edited. No whole run proves such an edit, so only its line is told.

use yut_diagnose::survey::{Flaw, Scene, Survey, spread};
use yut_diagnose::{Catalogue, Failure};

use super::record::Record;
use crate::locate::{Coverage, Finding, Hints, Line, Role, candidates};
use crate::outline::Outline;
use crate::rewrite::Splice;
use crate::source::{Source, with_line_feeds};

const EDITS: usize = 30;
/// Of each flaw, and of those that the program plays rightly.
const WRONG_SCENES: usize = 6;
const RIGHT_SCENES: usize = 24;

/// Before the second round, it also notes the edits and the scenes that they are to play.
pub fn lines(
    catalogue: &Catalogue,
    source: &Source,
    record: &Record,
    survey: &Survey,
    failure: &Failure,
    flaws: &[Flaw],
) -> Option<Vec<Line>> {
    let (text, game) = (with_line_feeds(&source.text), catalogue.game());
    let outline = Outline::new(source.language, &text)?;
    let coverage = Coverage::new(&outline, game.board(), survey, &record.traces, record.forcing?);
    let places: Vec<_> = flaws.iter().map(|flaw| coverage.place(flaw)).collect();
    if record.edited.is_empty() {
        let mut hints = Hints::of_failure(failure, flaws, game.board());
        hints.traced_lines.extend(places.iter().flatten().map(|place| place.line));
        let edits =
            candidates(&outline, game, &hints, &|| true).into_iter().map(|edit| edit.splices);
        let right =
            survey.evidence.iter().filter(|(scene, printed)| survey.is_right(scene, *printed));
        let right: Vec<_> = right.map(|(scene, _)| scene).collect();
        let wrong = flaws.iter().flat_map(|flaw| spread(&flaw.spoilt, WRONG_SCENES));
        let mut missing = record.missing.borrow_mut();
        missing.edits = edits
            .filter(|edit| edit.iter().all(|splice| compiles(&outline, splice)))
            .take(EDITS)
            .collect();
        missing.trials = wrong.chain(spread(&right, RIGHT_SCENES).copied()).cloned().collect();
    }
    let line = |(nth, flaw): (usize, &Flaw)| {
        let is_own = |scene: &Scene| flaw.spoilt.contains(scene);
        let mend = record.edited.iter().find(|(_, played)| {
            let mut due =
                played.iter().filter(|(scene, _)| is_own(scene) || survey.was_right(scene));
            played.iter().any(|(scene, _)| is_own(scene))
                && due.all(|(scene, printed)| survey.is_right(scene, *printed))
        });
        let finding = Finding::Place { role: Role::Mends, values: Vec::new() };
        let mended = mend.map(|(edit, _)| Line { line: edit[0].line, flaws: vec![nth], finding });
        mended.or_else(|| Some(places[nth]?.for_flaw(nth, Vec::new())))
    };
    Some(flaws.iter().enumerate().filter_map(line).collect())
}

/// Whether it changes one number or comparison for another, or some entries of a list of `int`.
fn compiles(outline: &Outline, splice: &Splice) -> bool {
    let (old, new) = (outline.text[splice.span.clone()].trim(), splice.text.trim());
    let line =
        &outline.text[outline.line_start(splice.span.start)..outline.line_end(splice.span.end)];
    let is_order = |code: &str| ["<", "<=", ">", ">="].contains(&code);
    let is_number = |code: &str| code.parse::<u8>().is_ok_and(|number| number < 128);
    let is_entries =
        |code: &str| code.split([',', ' ']).all(|entry| entry.is_empty() || is_number(entry));
    let bracket =
        outline.text[..splice.span.start].chars().rev().find(|next| "(){}[];".contains(*next));
    let is_in_list = bracket == Some('{')
        && is_entries(old)
        && is_entries(new)
        && (old.contains(',') || new.contains(','));
    // Two labels of a `switch` may not have one value.
    let is_label =
        line.contains("case") || line.contains("final") && outline.text.contains("switch");
    !is_label && (is_order(old) && is_order(new) || is_number(old) && is_number(new) || is_in_list)
}
