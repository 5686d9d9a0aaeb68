//! What the traces of a copy's scenes show of its code: whether it may skip legal plays.
//!
//! A plain program does with two legal plays just what it does with each alone, and the scenes of a
//! survey run all its code. Any other needs a harder test of its search.

use std::collections::HashMap;

use yut_diagnose::survey::{Branches, Scene};
use yut_game::Game;

use super::{Forcing, Trace, traced_ifs};
use crate::outline::{Outline, Statement};
use crate::source::{Source, with_line_feeds};

pub fn of(source: &Source, forcing: Forcing, traces: &HashMap<Scene, Trace>) -> Branches {
    let game = Game::standard();
    let is_legal = |scene: &Scene| {
        let decoy_is_legal = scene
            .decoy
            .as_ref()
            .is_none_or(|decoy| decoy.accepted == scene.pieces.len() && decoy.joins.is_none());
        decoy_is_legal && game.replay(&scene.rolls, &scene.pieces.map(|piece| piece + 1)).is_ok()
    };
    let legal = traces.iter().filter(|(scene, _)| is_legal(scene));
    let (pairs, singles): (Vec<_>, Vec<_>) = legal.partition(|(scene, _)| scene.decoy.is_some());

    // A cache or a dictionary drops a play without any test that is traced.
    let spare_entries = usize::from(!forcing.enters_last);
    let is_cut_short = |&(scene, trace): &(&Scene, &Trace)| {
        trace.entries + spare_entries < forcing.plan(scene).len()
    };
    let mut branches =
        Branches { compares_plays: pairs.iter().any(is_cut_short), has_untried_code: false };

    let text = with_line_feeds(&source.text);
    let Some(outline) = Outline::new(source.language, &text) else { return branches };
    for (index, test) in traced_ifs(&outline).enumerate().filter(|&(_, test)| may_decide(test)) {
        for outcome in [true, false] {
            let goes = |trace: &Trace, outcome| trace.went(index, outcome);
            let any_goes = |some: &[(&Scene, &Trace)]| some.iter().any(|one| goes(one.1, outcome));
            let is_ever = |outcome| traces.values().any(|trace| goes(trace, outcome));
            let guards_code = outcome || test.has_alternative();
            if any_goes(&pairs) && !any_goes(&singles) {
                log::info!("only pairs make line {} {outcome}", test.head().line());
                branches.compares_plays = true;
            } else if guards_code && !is_ever(outcome) && is_ever(!outcome) {
                log::info!("no scene makes line {} {outcome}", test.head().line());
                branches.has_untried_code = true;
            }
        }
    }
    branches
}

/// Whether a test may have a say in which plays are tried.
fn may_decide(test: Statement) -> bool {
    !test.keeps_best() && !test.reads_input()
}
