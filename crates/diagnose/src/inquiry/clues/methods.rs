//! Finds a simpler method, such as a greedy search, that gives every answer of a program.

use std::cmp::Reverse;

use yut_game::internal::{Position, Step};
use yut_game::{Game, Square};

use crate::{Answer, Shortcoming};

/// A search that leaves out moves is imitated only if a game has at most this many orders of
/// pieces, since nothing else prunes it. The standard game has half as many.
const MOST_ORDERS: u64 = 1 << 21;
/// A score that is kept in one byte wraps around at this.
const BYTE_VALUES: i64 = 256;

/// `wrong` is one of the answers. Most methods fail on it, so it is tried first.
pub fn find(game: &Game, wrong: &Answer, answers: &[Answer]) -> Option<Shortcoming> {
    use Shortcoming::*;
    let offset = wrong.got.saturating_sub(wrong.expected.into());
    let mut methods = vec![Offset(offset), OneByte, StopsAtBlocked, StopsAtFinished];
    methods.extend((1..game.pieces()).map(Greedy));
    methods.extend((1..game.turns()).rev().map(AfterTurns));
    let imitation = Imitation { game, wrong, answers };
    methods.into_iter().find(|&method| imitation.is_by(method))
}

/// Holds methods against the answers of a program.
struct Imitation<'a> {
    game: &'a Game,
    wrong: &'a Answer,
    answers: &'a [Answer],
}

impl Imitation<'_> {
    fn is_by(&self, method: Shortcoming) -> bool {
        use Shortcoming::*;
        match method {
            Offset(offset) => self.always(|rolls| self.best(rolls)?.checked_add(offset)),
            OneByte => self.always(|rolls| Some(self.best(rolls)? % BYTE_VALUES)),
            AfterTurns(turns) => self.always(|rolls| self.best(&rolls[..turns])),
            StopsAtBlocked => self.is_by_search(Pruning::StopsAtBlocked),
            StopsAtFinished => self.is_by_search(Pruning::StopsAtFinished),
            Greedy(moves) => {
                self.is_by_search(Pruning::Greedy { moves, prefers_last: false })
                    || self.is_by_search(Pruning::Greedy { moves, prefers_last: true })
            }
        }
    }

    fn is_by_search(&self, pruning: Pruning) -> bool {
        let game = self.game;
        let orders = (game.pieces() as u64).checked_pow(game.turns() as u32);
        let is_affordable = orders.is_some_and(|orders| orders <= MOST_ORDERS);
        is_affordable
            && self.always(|rolls| Some(pruning.best(game, game.start(), rolls).unwrap_or(0)))
    }

    /// Whether every answer is what `prints` gives.
    fn always(&self, prints: impl Fn(&[u8]) -> Option<i64>) -> bool {
        let gives = |answer: &Answer| prints(&answer.rolls) == Some(answer.got);
        gives(self.wrong) && self.answers.iter().all(gives)
    }

    fn best(&self, rolls: &[u8]) -> Option<i64> {
        let best = self.game.best_from(self.game.start(), rolls).ok()??;
        Some(best.score.into())
    }
}

/// How a search leaves out moves.
#[derive(Clone, Copy)]
enum Pruning {
    StopsAtBlocked,
    StopsAtFinished,
    /// It tries only so many moves, those that gain most. Among equal ones, a program may prefer
    /// the first piece's or the last one's.
    Greedy {
        moves: usize,
        prefers_last: bool,
    },
}

/// A piece that a turn may choose.
struct Choice {
    piece: usize,
    is_finished: bool,
    /// Its move, if that is legal.
    step: Option<Step>,
}

impl Pruning {
    /// The best score that such a search finds.
    fn best(self, game: &Game, position: Position, rolls: &[u8]) -> Option<i64> {
        let Some((&roll, later)) = rolls.split_first() else { return Some(0) };
        let mut choices = choices(game, position, roll);
        self.prune(&mut choices);
        let mut best = None;
        for choice in choices {
            if let Some(step) = choice.step
                && let Some(rest) = self.best(game, position.moved(choice.piece, step.to), later)
            {
                best = best.max(Some(i64::from(step.gain) + rest));
            }
        }
        best
    }

    fn prune(self, choices: &mut Vec<Choice>) {
        let illegal = |is_finished: bool| {
            move |choice: &Choice| choice.step.is_none() && choice.is_finished == is_finished
        };
        let end = match self {
            Self::StopsAtBlocked => choices.iter().position(illegal(false)),
            Self::StopsAtFinished => choices.iter().position(illegal(true)),
            Self::Greedy { moves, prefers_last } => {
                if prefers_last {
                    choices.reverse();
                }
                choices.sort_by_key(|choice| Reverse(choice.step.map(|step| step.gain)));
                Some(moves)
            }
        };
        if let Some(end) = end {
            choices.truncate(end);
        }
    }
}

/// Of pieces that share a square, only the first is a choice.
fn choices(game: &Game, position: Position, roll: u8) -> Vec<Choice> {
    let mut choices = Vec::new();
    for (piece, &from) in position.iter().enumerate() {
        if !position[..piece].contains(&from) {
            let step = game.moves.allowed(from, roll, position.occupied()).copied();
            choices.push(Choice { piece, is_finished: from == Square::FINISH, step });
        }
    }
    choices
}
