//! Finds what the best play needs on all the inputs that failed, and on few that passed.

use yut_game::internal::{Position, SquareSet};
use yut_game::{Game, Square};

use super::FEWEST_ANSWERS;
use crate::mistake::Believed;
use crate::questioner::{Purpose, Record};
use crate::truth::Truth;
use crate::{Answer, Clue, Feature, Mistake};

/// A feature is told only if chance would single it out less often than this.
const CHANCE: f64 = 1e-3;
/// A report tells at most this many features of each direction.
const MOST_FEATURES: usize = 2;

#[derive(Clone, Copy)]
struct Sample<'a> {
    answer: &'a Answer,
    /// Variations resemble each other by design, so they count towards no significance.
    is_independent: bool,
}

impl Sample<'_> {
    /// Whether its input has the feature for which this game was [`deprived`].
    fn has_feature(&self, deprived: &Believed) -> bool {
        let best = self.answer.expected;
        deprived.best_reaching(&self.answer.rolls, best) != Some(best)
    }
}

fn independent(samples: &[Sample]) -> usize {
    samples.iter().filter(|sample| sample.is_independent).count()
}

/// The features of all the inputs that failed in one direction, if few that passed have them.
pub fn shared(
    truth: &Truth,
    record: &Record,
    too_high: bool,
    has_time: &dyn Fn() -> bool,
) -> Vec<Clue> {
    let mut failing = Vec::new();
    let mut passing = Vec::new();
    for (answer, purpose) in record.answers.iter().zip(&record.purposes) {
        let sample = Sample { answer, is_independent: *purpose != Purpose::Variation };
        if !answer.is_wrong() {
            passing.push(sample);
        } else if answer.is_too_high() == too_high {
            failing.push(sample);
        }
    }
    if independent(&failing) < FEWEST_ANSWERS {
        return Vec::new();
    }

    let mut found = Vec::new();
    for feature in features(&truth.game) {
        if !has_time() {
            break;
        }
        let deprived = deprived(truth, feature);
        if !failing.iter().all(|sample| sample.has_feature(&deprived)) {
            continue;
        }
        let mut passing_with = passing.clone();
        passing_with.retain(|sample| sample.has_feature(&deprived));
        let chance = chance(&failing, &passing, &passing_with);
        let most_passing_lack_it = 2 * independent(&passing_with) < independent(&passing);
        if chance < CHANCE && most_passing_lack_it {
            let clue = Clue::Shared {
                feature,
                too_high,
                failing: failing.len(),
                passing: passing.len(),
                passing_with: passing_with.len(),
            };
            found.push((chance, clue));
        }
    }
    found.sort_by(|(one, _), (other, _)| one.total_cmp(other));
    found.into_iter().take(MOST_FEATURES).map(|(_, clue)| clue).collect()
}

/// The chance that all the failing inputs would have a feature if they were like the passing ones.
fn chance(failing: &[Sample], passing: &[Sample], passing_with: &[Sample]) -> f64 {
    let with = independent(passing_with);
    let all = independent(passing);
    (1..=independent(failing)).map(|nth| (with + nth) as f64 / (all + nth) as f64).product()
}

/// Every feature. Of two that chance singles out equally seldom, the earlier is told.
fn features(game: &Game) -> Vec<Feature> {
    let board = game.board();
    let mut features: Vec<_> = board.scored().map(Feature::StopsOn).collect();
    features.push(Feature::StopsOn(Square::FINISH));
    features.extend(board.scored().map(Feature::Leaves));
    features.extend((2..=game.pieces()).map(Feature::UsesPieces));
    features.push(Feature::IsBlocked(None));
    features.extend(board.scored().map(|square| Feature::IsBlocked(Some(square))));
    for from in [Square::START].into_iter().chain(board.scored()) {
        features.extend((1..=game.die() as u8).map(|roll| Feature::Moves(from, roll)));
    }
    features
}

/// A game whose answer differs from the right one on just the inputs that have the feature.
fn deprived(truth: &Truth, feature: Feature) -> Believed {
    match feature {
        Feature::IsBlocked(None) => truth.believing(&[Mistake::NoBlocking]),
        Feature::IsBlocked(Some(square)) => {
            truth.believing(&[Mistake::SquareNotBlocking { square }])
        }
        Feature::UsesPieces(pieces) => {
            let mut believed = truth.believing(&[]);
            believed.game.rules.start = Position::start(pieces - 1);
            believed
        }
        Feature::StopsOn(_) | Feature::Leaves(_) | Feature::Moves(..) => {
            let mut believed = truth.believing(&[]);
            forbid_moves(&mut believed.game, feature);
            believed
        }
    }
}

fn forbid_moves(game: &mut Game, feature: Feature) {
    let original = |square: Square| game.rules.originals[square.index()];
    for (roll, steps) in (1..).zip(game.moves.steps.chunks_mut(game.moves.squares)) {
        for (index, step) in steps.iter_mut().enumerate() {
            let from = Square(index as u8);
            if feature == Feature::StopsOn(original(step.to))
                || feature == Feature::Leaves(original(from))
                || feature == Feature::Moves(original(from), roll)
            {
                // The mover itself stands there, so the move is always blocked.
                step.blockers |= SquareSet::of(from);
            }
        }
    }
}
