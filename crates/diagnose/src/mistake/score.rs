//! Finds the wrong number that gives an answer.

use yut_game::{Board, limits};

use super::Column;
use super::Mistake::{self, *};

/// How far above the gap to begin, since a square may first have to become worth a visit.
const HEADROOM: i64 = 60;
const MOST_ROUNDS: usize = 8;

/// One of each place among these where a number may be wrong.
pub fn score_places(mistakes: &[Mistake]) -> Vec<Mistake> {
    let has_score = |mistake: &&Mistake| {
        matches!(
            mistake,
            WrongScore { .. }
                | RouteScore { .. }
                | FinishScores { .. }
                | ExtraEntry { column: Column::Both, .. }
        )
    };
    let mut places: Vec<_> = mistakes.iter().filter(has_score).copied().collect();
    places.dedup_by_key(|mistake| mistake.place());
    places
}

/// `template` with a score for which `best` gives `got`.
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
    let with_score = |score: i64| {
        let mut mistake = template;
        *mistake.score_mut()? =
            u32::try_from(score).ok().filter(|&score| score <= 10 * limits::SCORE)?;
        Some(mistake)
    };
    let answer = |score| best(with_score(score)?).map(i64::from);
    for _ in 0..MOST_ROUNDS {
        let (total, gap) =
            answer(score).and_then(|total| Some((total, total.checked_sub(got)?)))?;
        score = match gap.signum() {
            0 => return with_score(score).filter(|&mistake| is_wrong(board, mistake)),
            -1 => {
                let raised = (score + HEADROOM).checked_sub(gap)?;
                answer(raised).filter(|&higher| higher > total).map(|_| raised)?
            }
            _ => {
                let slope = total - answer(score - 1)?;
                (slope > 0 && gap >= slope).then(|| score - gap / slope)?
            }
        };
    }
    None
}

fn is_wrong(board: &Board, mistake: Mistake) -> bool {
    match mistake {
        WrongScore { square, score } | RouteScore { square, score, .. } => {
            score != board.score(square)
        }
        FinishScores { score, .. } => score != 0,
        _ => true,
    }
}
