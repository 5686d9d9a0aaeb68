//! Finds the play with which a program gets its wrong answer, or crashes.
//!
//! The first turns are held to each opening in turn, and the program searches through the rest.
//! The opening with which it still does the same is kept, and made longer. Each step searches a
//! small part of what the one before did, so all together cost a fraction of one whole run.

use yut_diagnose::survey::{PIECES, Scene, TURNS, next_pieces};
use yut_game::Game;

use super::play::legal_moves;
use crate::judge::Machine;
use crate::steer::{Control, ForcedCopy, Trace};

/// How many turns are held at each step. A step is one process, with at most 64 openings.
const HELD_TURNS: [usize; 4] = [3, 5, 7, TURNS];

/// `None` if no one play does what the whole search did, as when one play spoils the next.
pub async fn own_play<M: Machine>(
    copy: &ForcedCopy<'_, M>,
    game: &Game,
    rolls: [u8; TURNS],
    does_the_same: impl Fn(&Trace) -> bool,
) -> Option<Scene> {
    // The pieces are alike, so any play may begin with the first.
    let mut found = Scene { rolls, pieces: [0; TURNS], decoy: None };
    let mut known = 1;
    for held in HELD_TURNS {
        let mut scenes = openings(&found, known, held, copy.forcing.control);
        // Of plays that do the same, the one that keeps to the rules for longest shows most.
        scenes.sort_by_cached_key(|scene| held - legal_moves(game, scene).0.len().min(held));
        let traces = copy.play_openings(&scenes, held).await.ok()?;
        found = scenes.swap_remove(traces.iter().position(&does_the_same)?);
        known = held;
    }
    Some(found)
}

/// Every way to go on from the `known` turns of a scene to `held` turns.
fn openings(scene: &Scene, known: usize, held: usize, control: Control) -> Vec<Scene> {
    let mut scenes = vec![scene.clone()];
    for turn in known..held {
        let mut longer = Vec::new();
        for scene in scenes {
            let pieces = match control {
                // The numbers are then places in a list that changes, and any may be a new piece.
                Control::SomePlay => 0..PIECES as u8,
                _ => next_pieces(scene.pieces[..turn].iter().copied()),
            };
            for piece in pieces {
                let mut next = scene.clone();
                next.pieces[turn] = piece;
                longer.push(next);
            }
        }
        scenes = longer;
    }
    scenes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_piece_is_always_the_first_that_has_not_moved() {
        let start = Scene { rolls: [1; TURNS], pieces: [0; TURNS], decoy: None };
        let firsts: Vec<_> = openings(&start, 1, 3, Control::Proved)
            .iter()
            .map(|one| one.pieces[..3].to_vec())
            .collect();
        assert_eq!(firsts, [[0, 0, 0], [0, 0, 1], [0, 1, 0], [0, 1, 1], [0, 1, 2]]);
    }
}
