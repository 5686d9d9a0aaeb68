//! Plays: the best one, replaying one, and the choices along it.

use crate::moves::Step;
use crate::position::Position;
use crate::{Error, Game, Illegal, Method, Square};

/// One move of a [`Play`]. Turns and pieces count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The turn.
    pub turn: usize,
    /// That turn's roll.
    pub roll: u8,
    /// The piece that moves.
    pub piece: u8,
    /// Where it stood.
    pub from: Square,
    /// Where it stops.
    pub to: Square,
    /// The square after each step; the last is `to`.
    pub path: Vec<Square>,
    /// What the move scores.
    pub gain: u32,
    /// The score after the move.
    pub total: u32,
}

/// Legal moves, one for each turn from the first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    moves: Vec<Move>,
}

impl Play {
    /// The total after the last move.
    pub fn score(&self) -> u32 {
        self.moves.last().map_or(0, |last| last.total)
    }

    /// The moves, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The piece of each move, as [`Game::replay`] takes them.
    pub fn pieces(&self) -> Vec<u8> {
        self.moves.iter().map(|made| made.piece).collect()
    }
}

/// A legal move, and what it is worth in the end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The move.
    pub made: Move,
    /// The best final score that is still possible after it.
    pub best: u32,
}

impl Game {
    /// The best play. Among equals, it moves on each turn the lowest-numbered
    /// piece that keeps the best score.
    ///
    /// # Errors
    /// As [`solve_with`](Self::solve_with).
    pub fn solve(&self, rolls: &[u8]) -> Result<Play, Error> {
        self.solve_with(rolls, Method::Auto)
    }

    /// The same play as [`solve`](Self::solve), found by the given method.
    ///
    /// # Errors
    /// [`Error::RollCount`] or [`Error::Roll`] for bad rolls. Games far larger than the
    /// standard one may give [`Error::TooLongFor`] or [`Error::TooMuchMemory`].
    pub fn solve_with(&self, rolls: &[u8], method: Method) -> Result<Play, Error> {
        self.replay(rolls, &self.best(rolls, method)?.piece_numbers())
    }

    /// Plays the given piece on each turn. Fewer pieces than turns give the play so far.
    ///
    /// ```
    /// # use yut_game as dice_yut;
    /// use dice_yut::{Error, Game};
    ///
    /// let game = Game::standard();
    /// assert_eq!(game.replay(&[1; 10], &[1; 10])?.score(), 133);
    /// // Piece 2 would stop on the square where piece 1 stands.
    /// let blocked = game.replay(&[1; 10], &[1, 2]);
    /// assert!(matches!(blocked, Err(Error::IllegalMove { turn: 2, .. })));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::IllegalMove`] for the first one, or as [`solve`](Self::solve) for bad rolls.
    pub fn replay(&self, rolls: &[u8], pieces: &[u8]) -> Result<Play, Error> {
        Ok(Replay::new(self, rolls, pieces)?.play)
    }

    /// What each piece could do on the turn after the moves of `pieces`, by piece.
    ///
    /// ```
    /// # use yut_game as dice_yut;
    /// let game = dice_yut::Game::standard();
    /// let choices = game.choices(&[1; 10], &[1])?;
    /// assert_eq!(choices[0].as_ref().map(|choice| choice.best), Ok(133));
    /// assert!(choices[1].is_err());
    /// # Ok::<(), dice_yut::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`replay`](Self::replay) and [`solve`](Self::solve).
    pub fn choices(
        &self,
        rolls: &[u8],
        pieces: &[u8],
    ) -> Result<Vec<Result<Choice, Illegal>>, Error> {
        let replay = Replay::new(self, rolls, pieces)?;
        let mut choices: Vec<Result<Choice, Illegal>> = Vec::new();
        for piece in 1..=self.pieces() as u8 {
            let (made, after) = match replay.try_move(piece) {
                Ok(moved) => moved,
                Err(reason) => {
                    choices.push(Err(reason));
                    continue;
                }
            };
            // Pieces on one square have the same future.
            let best = match choices.iter().flatten().find(|twin| twin.made.from == made.from) {
                Some(twin) => twin.best,
                None => {
                    let rest = self.best_from(after, &rolls[made.turn..])?;
                    made.total + rest.map_or(0, |rest| rest.score)
                }
            };
            choices.push(Ok(Choice { made, best }));
        }
        Ok(choices)
    }
}

/// A play in progress.
struct Replay<'a> {
    game: &'a Game,
    rolls: &'a [u8],
    position: Position,
    play: Play,
}

impl<'a> Replay<'a> {
    fn new(game: &'a Game, rolls: &'a [u8], pieces: &[u8]) -> Result<Self, Error> {
        game.check_rolls(rolls)?;
        let mut replay = Self { game, rolls, position: game.start(), play: Play { moves: vec![] } };
        for (turn, &piece) in (1..).zip(pieces) {
            let illegal = |reason| Error::IllegalMove { turn, piece, reason };
            let (made, after) = replay.try_move(piece).map_err(illegal)?;
            replay.play.moves.push(made);
            replay.position = after;
        }
        Ok(replay)
    }

    fn try_move(&self, piece: u8) -> Result<(Move, Position), Illegal> {
        let rules = &self.game.rules;
        let original = |square: Square| rules.originals[square.index()];
        let played = self.play.moves.len();
        let &roll = self.rolls.get(played).ok_or(Illegal::NoRollLeft)?;
        let index = usize::from(piece).wrapping_sub(1);
        let &from = self.position.get(index).ok_or(Illegal::NoSuchPiece)?;

        let Some(step) = self.game.moves.allowed(from, roll, self.position.occupied()) else {
            let Step { to, blockers, .. } = self.game.moves.for_roll(roll)[from.index()];
            let by = self.position.iter().position(|&square| blockers.contains(square));
            return Err(match by.filter(|_| !blockers.contains(from)) {
                Some(by) => Illegal::Blocked { square: original(to), by: by as u8 + 1 },
                None if original(from) == Square::FINISH => Illegal::Finished,
                None => Illegal::Forbidden,
            });
        };

        // In a mistaken game a move may end off its path, or where it began.
        let mut passed: Vec<_> = rules.path(from, roll).filter(|_| step.to != from).collect();
        passed.pop();
        let passed = passed.into_iter().take_while(|&square| square != Square::FINISH);
        let gain = step.gain as u32;
        let made = Move {
            turn: played + 1,
            roll,
            piece,
            from: original(from),
            to: original(step.to),
            path: passed.chain([step.to]).map(original).collect(),
            gain,
            total: self.play.score() + gain,
        };
        Ok((made, self.position.moved(index, step.to)))
    }
}
