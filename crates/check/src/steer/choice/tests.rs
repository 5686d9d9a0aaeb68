//! Models of wrong programs, and the forcing that is chosen for each.

use super::*;
use crate::steer::sites::{SearchOrder, Site, SiteId};

const LOOP: Site = Site {
    id: SiteId::Single(9),
    may_count: false,
    looks_like_the_search: false,
    order: SearchOrder::DepthFirst,
};
const RECURSION: Site = Site { looks_like_the_search: true, ..LOOP };
const COUNTER: Site = Site { may_count: true, ..LOOP };

fn ended(printed: Option<i64>, entries: usize) -> Trace {
    let mut trace = Trace::of_trace(&format!("{entries} 0"));
    trace.printed = printed;
    trace
}

/// Every forcing of a site. `copy` is given the rolls, and the first choice of each entry.
fn tried(site: Site, copy: impl Fn(&[u8], &[i32]) -> Trace) -> Vec<Tried> {
    let mut all: Vec<_> = Forcing::each(site).map(Tried::new).collect();
    for one in &mut all {
        for scene in trial::plays() {
            let choices: Vec<_> = one.forcing.plan(&scene).iter().map(|entry| entry[0]).collect();
            let trace = copy(&scene.rolls, &choices);
            one.traces.insert(scene, trace);
        }
    }
    all
}

/// A site whose holding leaves the search running.
fn idle_site() -> Vec<Tried> {
    tried(Site { id: SiteId::Single(0), ..LOOP }, |_, _| Trace::of_trace("10 0 cut"))
}

/// The squares that the moves reach, on a board that is one straight line.
fn squares(rolls: &[u8], pieces: &[i32]) -> Vec<i64> {
    let mut at = [0; 4];
    let mut reached = Vec::new();
    for (&roll, &piece) in rolls.iter().zip(pieces) {
        let Some(square) = at.get_mut(piece as usize) else { break };
        *square += i64::from(roll);
        reached.push(*square);
    }
    reached
}

/// Every square is worth half of what it should be, so no play comes out right.
fn halved(rolls: &[u8], pieces: &[i32]) -> Option<i64> {
    Some(squares(rolls, pieces).iter().sum())
}

fn chosen(site: Site, copy: impl Fn(&[u8], &[i32]) -> Trace) -> Option<(usize, Digits, Control)> {
    let forcing = choose(&[idle_site(), tried(site, copy)].concat())?.forcing;
    assert_eq!(forcing.site, site);
    Some((forcing.first_turn, forcing.digits, forcing.control))
}

#[test]
fn twins_tell_the_first_turn_though_no_score_is_right() {
    let proved = |first_turn| Some((first_turn, Digits::No, Control::Proved));
    assert_eq!(chosen(LOOP, |rolls, plan| ended(halved(rolls, plan), 10)), proved(0));
    assert_eq!(chosen(LOOP, |rolls, plan| ended(halved(&rolls[..9], plan), 9)), proved(0));
    assert_eq!(chosen(RECURSION, |rolls, plan| ended(halved(&rolls[..4], plan), 4)), proved(0));
    assert_eq!(chosen(LOOP, |rolls, plan| ended(squares(rolls, plan).pop(), 10)), proved(0));
    for entries in [9, 10] {
        let fixed = |rolls: &[u8], plan: &[i32]| halved(rolls, &[&[0], plan].concat());
        assert_eq!(chosen(LOOP, |rolls, plan| ended(fixed(rolls, plan), entries)), proved(1));
    }
}

#[test]
fn twins_tell_the_order_of_the_digits() {
    let lowest = |number: i32| Vec::from_iter((0..10).map(|turn| number >> (2 * turn) & 3));
    let highest = |number: i32| Vec::from_iter(lowest(number).into_iter().rev());
    let forcing = chosen(COUNTER, |rolls, plan| ended(halved(rolls, &lowest(plan[0])), 1));
    assert_eq!(forcing, Some((0, Digits::FirstTurnLowest, Control::Proved)));
    let forcing = chosen(COUNTER, |rolls, plan| ended(halved(rolls, &highest(plan[0])), 1));
    assert_eq!(forcing, Some((0, Digits::FirstTurnHighest, Control::Proved)));
}

#[test]
fn without_any_score_the_entries_tell_the_first_turn() {
    for (entries, first_turn) in [(1, 0), (9, 1), (10, 0), (11, 0)] {
        let expected = Some((first_turn, Digits::No, Control::Presumed));
        assert_eq!(chosen(RECURSION, |_, _| ended(None, entries)), expected);
        assert_eq!(chosen(RECURSION, |_, _| ended(Some(0), entries)), expected);
    }
}

#[test]
fn pieces_that_change_places_are_held_to_some_play() {
    let sorting = |rolls: &[u8], plan: &[i32]| {
        let mut at = [0; 4];
        let mut total = 0;
        for (&roll, &index) in rolls.iter().zip(plan) {
            let square = &mut at[index.max(0) as usize];
            *square += i64::from(roll);
            total += *square;
            at.sort_unstable();
        }
        ended(Some(total), 10)
    };
    assert_eq!(chosen(LOOP, sorting), Some((0, Digits::No, Control::SomePlay)));
}

#[test]
fn a_list_that_shrinks_is_held_to_some_play() {
    let shrinking = |rolls: &[u8], plan: &[i32]| {
        let mut at = vec![0; 4];
        let mut total = 0;
        for (&roll, &index) in rolls.iter().zip(plan) {
            let Some(square) = at.get_mut(index as usize) else { break };
            *square += i64::from(roll);
            total += if *square > 20 { 0 } else { 2 * *square };
            at.retain(|&square| square <= 20);
        }
        ended(Some(total), 10)
    };
    assert_eq!(chosen(LOOP, shrinking), Some((0, Digits::No, Control::SomePlay)));
}

#[test]
fn a_loop_that_does_not_decide_the_play_is_not_chosen() {
    let by_rolls = |rolls: &[u8], _: &[i32]| ended(halved(rolls, &[0; 10]), 10);
    assert_eq!(chosen(LOOP, by_rolls), None);
    assert_eq!(chosen(LOOP, |_, plan| ended(Some(plan[1].into()), 1)), None);
    assert_eq!(chosen(RECURSION, |rolls, plan| ended(halved(rolls, plan), 40)), None);
    assert_eq!(chosen(RECURSION, |_, _| ended(None, 0)), None);
    assert_eq!(chosen(RECURSION, |_, _| Trace::of_trace("3 0 cut")), None);

    // A program that plays one fixed order has no search, though its loop of steps can be held.
    let steps = tried(LOOP, |_, plan| ended(Some(plan[1].into()), 10));
    assert!(choose(&steps).is_none());
}
