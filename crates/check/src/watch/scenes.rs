//! The plays that are recorded: those that may explain a wrong answer, and others to compare with.

use std::collections::HashSet;

use fastrand::Rng;
use yut_diagnose::survey::{Decoy, PIECES, Scene, TURNS, next_pieces};
use yut_game::Game;

use super::play::legal_moves;
use crate::steer::trial;

/// So many legal plays make nearly every move of the game.
pub const COMPARISONS: usize = 30;
/// The plays to compare with are chosen among so many random ones.
const RANDOM_PLAYS: usize = 400;

/// Some illegal plays, and then at most `count` legal ones that make many different moves.
pub fn comparisons(game: &Game, count: usize) -> Vec<Scene> {
    let mut rng = Rng::with_seed(0);
    let random = (0..RANDOM_PLAYS).filter_map(|_| Scene::completing(game, &[], &mut rng));
    let mut scenes = Vec::from(trial::illegal_plays());
    // A program that fails in most plays may still get through these.
    let plain = trial::twin_plays().map(|[scene, _]| scene);
    let varied = most_varied(game, random, count.saturating_sub(plain.len()));
    scenes.extend(plain.into_iter().chain(varied));
    scenes
}

/// So many legal plays of these rolls, which make many different moves.
pub fn other_plays(game: &Game, rolls: [u8; TURNS], count: usize) -> Vec<Scene> {
    let mut rng = Rng::with_seed(0);
    let mut random_play = || {
        let mut pieces = [0; TURNS];
        for turn in 0..TURNS {
            pieces[turn] = rng.u8(next_pieces(pieces[..turn].iter().copied()));
        }
        Scene { rolls, pieces, decoy: None }
    };
    let random = (0..RANDOM_PLAYS).map(|_| random_play());
    most_varied(game, random.filter(|scene| legal_moves(game, scene).1.is_none()), count)
}

/// Again and again, takes the play with the most moves that none before it has made.
fn most_varied(game: &Game, scenes: impl Iterator<Item = Scene>, count: usize) -> Vec<Scene> {
    let mut candidates = Vec::new();
    for scene in scenes {
        let (moves, _) = legal_moves(game, &scene);
        let moves: HashSet<_> = moves.iter().map(|made| (made.from, made.roll)).collect();
        candidates.push((scene, moves));
    }
    let mut chosen = Vec::new();
    let mut made = HashSet::new();
    while chosen.len() < count {
        let new_moves = |index: &usize| candidates[*index].1.difference(&made).count();
        let Some(best) = (0..candidates.len()).max_by_key(new_moves) else { break };
        let (scene, moves) = candidates.swap_remove(best);
        made.extend(moves);
        chosen.push(scene);
    }
    chosen
}

/// The right best play. `None` unless the game is the standard one.
pub fn best_play(game: &Game, rolls: &[u8]) -> Option<Scene> {
    let pieces: Vec<_> = game.solve(rolls).ok()?.pieces().iter().map(|piece| piece - 1).collect();
    Some(Scene { rolls: rolls.try_into().ok()?, pieces: pieces.try_into().ok()?, decoy: None })
}

/// The best play after each rival: a play that parts from it for an earlier piece, and then does
/// as well as it can.
pub fn after_rivals(game: &Game, best: &Scene) -> Vec<Scene> {
    let mut scenes = Vec::new();
    for turn in 0..TURNS {
        for piece in 0..best.pieces[turn] {
            let mut pieces = best.pieces[..turn].to_vec();
            pieces.push(piece);
            let decoy = continued(game, &best.rolls, pieces);
            scenes.push(Scene { decoy: Some(decoy), ..best.clone() });
        }
    }
    scenes
}

/// The best way on from these pieces. If their last move is illegal, the rest does not matter.
fn continued(game: &Game, rolls: &[u8], mut pieces: Vec<u8>) -> Decoy {
    let mut accepted = pieces.len() - 1;
    while pieces.len() <= TURNS {
        let from_one: Vec<_> = pieces.iter().map(|piece| piece + 1).collect();
        let Ok(choices) = game.choices(rolls, &from_one) else { break };
        accepted = pieces.len();
        let reach = |piece: &usize| choices[*piece].as_ref().ok().map(|choice| choice.best);
        let best = (0..PIECES).rev().max_by_key(reach).unwrap_or(0);
        pieces.push(best as u8);
    }
    pieces.resize(TURNS, 0);
    Decoy { pieces, accepted, joins: None }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thirty_plays_make_nearly_every_move() {
        let game = Game::standard();
        let scenes = comparisons(&game, 30);
        let moves = scenes.iter().flat_map(|scene| legal_moves(&game, scene).0);
        let moves: HashSet<_> = moves.map(|made| (made.from, made.roll)).collect();
        assert_eq!(scenes.len(), 33);
        assert!(moves.len() > 120, "{} of 160", moves.len());
    }

    #[test]
    fn a_rival_comes_before_the_best_play_and_knows_where_it_is_refused() {
        let game = Game::standard();
        let best = best_play(&game, &[5, 1, 2, 3, 4, 5, 5, 3, 2, 4]).unwrap();
        let scenes = after_rivals(&game, &best);
        assert!(!scenes.is_empty());
        for Decoy { pieces, accepted, .. } in scenes.into_iter().filter_map(|scene| scene.decoy) {
            assert!(pieces[..] < best.pieces[..]);
            let alone = Scene { pieces: pieces.try_into().unwrap(), ..best.clone() };
            assert_eq!(legal_moves(&game, &alone).0.len(), accepted);
        }
    }
}
