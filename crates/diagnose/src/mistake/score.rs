//! Finds the wrong number that gives an answer.

use yut_game::{Board, limits};

use super::Column;
use super::Mistake::{self, *};

/// A score that is too low is raised by what the answer lacks and by this much more, since a square
/// may first have to become worth a visit.
const HEADROOM: i64 = 60;
/// The search for a score gives up after this many steps, each of which solves two games.
const MOST_STEPS: usize = 8;
/// No higher score is tried, so that the total of the longest game still fits 32 bits.
const HIGHEST_SCORE: u32 = 10 * limits::SCORE;

/// One mistake for each place among these where a number may be wrong.
pub fn score_places(mistakes: &[Mistake]) -> Vec<Mistake> {
    let mut places: Vec<_> = mistakes.iter().copied().filter(has_free_score).collect();
    places.dedup_by_key(|mistake| mistake.place());
    places
}

fn has_free_score(mistake: &Mistake) -> bool {
    matches!(
        mistake,
        WrongScore { .. }
            | RouteScore { .. }
            | FinishScores { .. }
            | ExtraEntry { column: Column::Both, .. }
    )
}

/// Gives `template` a score for which `best` returns `got`.
///
/// Each play's total is a straight line in the score, so the best of them is convex and
/// rising. Newton's method, begun from above, reaches `got` in a step or two and never passes it.
pub fn fit_score(
    board: &Board,
    mut template: Mistake,
    got: i64,
    best: impl Fn(Mistake) -> Option<u32>,
) -> Option<Mistake> {
    let mut score = i64::from(*template.score_mut()?);
    let answer_with = |score| best(with_score(template, score)?).map(i64::from);
    for _ in 0..MOST_STEPS {
        let answer = answer_with(score)?;
        let excess = answer.checked_sub(got)?;
        if excess == 0 {
            return with_score(template, score).filter(|&mistake| is_wrong(board, mistake));
        }
        if excess < 0 {
            score = (score + HEADROOM).checked_sub(excess)?;
            if answer_with(score)? <= answer {
                // Even at this score no best play gains from it.
                return None;
            }
        } else {
            let slope = answer - answer_with(score - 1)?;
            if slope <= 0 || excess < slope {
                // The answer falls no further, or one point less already takes it below `got`.
                return None;
            }
            score -= excess / slope;
        }
    }
    None
}

/// It is `None` if the mistake has no score, or this one is out of range.
fn with_score(mut mistake: Mistake, score: i64) -> Option<Mistake> {
    let score = u32::try_from(score).ok()?;
    if score > HIGHEST_SCORE {
        return None;
    }
    *mistake.score_mut()? = score;
    Some(mistake)
}

/// Whether the mistake's score differs from the true one.
fn is_wrong(board: &Board, mistake: Mistake) -> bool {
    match mistake {
        WrongScore { square, score } | RouteScore { square, score, .. } => {
            score != board.score(square)
        }
        FinishScores { score, .. } => score != 0,
        _ => true,
    }
}
