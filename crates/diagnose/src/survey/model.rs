//! The game that a program really plays.

use yut_game::internal::{Position, SquareSet};
use yut_game::{Game, Square};

use super::deviation::{Deviation, Spot};
use super::scene::{Course, PIECES, Scene, TURNS};
use crate::Mistake;
use crate::mistake::Believed;
use crate::truth::Truth;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Belief {
    Known(Mistake),
    Seen(Deviation),
}

impl Belief {
    pub fn known(&self) -> Option<Mistake> {
        if let Self::Known(mistake) = *self { Some(mistake) } else { None }
    }

    pub fn is_style(&self) -> bool {
        self.known().is_some_and(Mistake::is_style)
    }
}

#[derive(Clone, Debug)]
pub struct Model {
    pub beliefs: Vec<Belief>,
    /// It has a list for each route. The two fields below are what a [`Game`] cannot express.
    pub game: Game,
    /// Squares that stay occupied once they have been left.
    pub kept: SquareSet,
    /// A piece that blocks nobody.
    pub overlooked: Option<usize>,
    routes: Vec<Square>,
}

/// A play under way.
#[derive(Clone, Copy, Debug)]
pub struct State {
    pub position: Position,
    /// The kept squares that have been left.
    pub trail: SquareSet,
    pub total: i32,
}

impl Model {
    pub fn new(truth: &Truth, beliefs: Vec<Belief>) -> Self {
        let mistakes: Vec<_> = beliefs.iter().filter_map(Belief::known).collect();
        let Believed { game, routes, .. } = truth.believing_by_route(&mistakes);
        let mut model =
            Self { beliefs: Vec::new(), game, kept: SquareSet::EMPTY, overlooked: None, routes };
        for belief in &beliefs {
            if let Belief::Seen(deviation) = belief {
                deviation.apply(&mut model);
            }
        }
        Self { beliefs, ..model }
    }

    pub fn with(&self, truth: &Truth, added: &[Belief]) -> Self {
        let beliefs = [&self.beliefs, added].concat();
        let [Belief::Seen(deviation)] = added else { return Self::new(truth, beliefs) };
        let mut model = Self { beliefs, ..self.clone() };
        deviation.apply(&mut model);
        model
    }

    pub fn without(&self, truth: &Truth, dropped: &[Belief]) -> Self {
        Self::new(
            truth,
            self.beliefs.iter().copied().filter(|belief| !dropped.contains(belief)).collect(),
        )
    }

    pub fn original(&self, square: Square) -> Square {
        self.game.rules.originals[square.index()]
    }

    /// Only a square that several routes share has a route.
    pub fn spot(&self, square: Square, by_route: bool) -> Spot {
        let original = self.original(square);
        let is_shared =
            || self.game.rules.originals.iter().filter(|&&other| other == original).count() > 1;
        let has_route = by_route && original > Square::FINISH && is_shared();
        Spot { square: original, route: has_route.then(|| self.routes[square.index()]) }
    }

    pub fn squares(&self, spot: Spot) -> SquareSet {
        let is_there = |&square: &Square| {
            self.original(square) == spot.square
                && spot.route.is_none_or(|route| self.routes[square.index()] == route)
        };
        self.game.board().squares().filter(is_there).collect()
    }

    pub fn start(&self) -> State {
        State { position: self.game.start(), trail: SquareSet::EMPTY, total: 0 }
    }

    #[inline]
    pub fn after(
        &self,
        State { position, trail, total }: State,
        roll: u8,
        piece: u8,
    ) -> Option<State> {
        let (piece, mut occupied) = (usize::from(piece), trail);
        let from = *position.get(piece)?;
        for (other, &square) in position.iter().enumerate() {
            if other == piece || Some(other) != self.overlooked {
                occupied |= SquareSet::of(square);
            }
        }
        let step = self.game.moves.allowed(from, roll, occupied)?;
        let trail = if self.kept.contains(from) { trail | SquareSet::of(from) } else { trail };
        Some(State { position: position.moved(piece, step.to), trail, total: total + step.gain })
    }

    /// The states from before the first move to after the last that is accepted.
    pub fn states(&self, rolls: &[u8], pieces: &[u8]) -> Vec<State> {
        let mut moves = rolls.iter().zip(pieces);
        let next = |&state: &State| {
            moves.next().and_then(|(&roll, &piece)| self.after(state, roll, piece))
        };
        std::iter::successors(Some(self.start()), next).collect()
    }

    /// Of the scene's real play.
    pub fn play(&self, scene: &Scene) -> Course {
        let mut state = self.start();
        for (turn, (roll, piece)) in scene.moves().enumerate() {
            match self.after(state, roll, piece) {
                Some(next) => state = next,
                None => return Course::Refused { turn, total: state.total },
            }
        }
        Course::Total(state.total)
    }

    /// Whether the solvers and the table can take [`game`](Self::game) for all of it.
    pub fn is_plain(&self) -> bool {
        self.kept == SquareSet::EMPTY
            && self.overlooked.is_none()
            && self.game.moves.steps.iter().all(|step| step.gain >= 0)
    }

    /// The best score and its pieces, unless there is no play.
    pub fn best(&self, rolls: &[u8]) -> Option<(u32, Vec<u8>)> {
        if self.is_plain() {
            return self
                .game
                .best_from(self.game.start(), rolls)
                .ok()?
                .map(|best| (best.score, best.pieces));
        }
        let mut search = Search {
            model: self,
            rolls,
            top_gain: self.game.moves.top_gain(),
            pieces: Vec::new(),
            best: None,
        };
        search.go_on(self.start());
        search.best.map(|(score, pieces)| (score.max(0) as u32, pieces))
    }

    /// With no play, a program's best score stays 0.
    pub fn prints(&self, rolls: &[u8]) -> u32 {
        self.best(rolls).map_or(0, |(score, _)| score)
    }
}

/// Plain backtracking, for what the solvers cannot take.
struct Search<'a> {
    model: &'a Model,
    rolls: &'a [u8],
    top_gain: i32,
    pieces: Vec<u8>,
    best: Option<(i32, Vec<u8>)>,
}

impl Search<'_> {
    fn go_on(&mut self, state: State) {
        let (model, turn) = (self.model, self.pieces.len());
        let ceiling = state.total + self.top_gain * (TURNS - turn) as i32;
        if self.best.as_ref().is_some_and(|(best, _)| ceiling <= *best) {
            return;
        }
        let mut has_moved = false;
        for piece in (0..PIECES.min(state.position.len())).filter(|_| turn < TURNS) {
            let is_like = |other| {
                state.position[other] == state.position[piece]
                    && ![Some(other), Some(piece)].contains(&model.overlooked)
            };
            if !(0..piece).any(is_like)
                && let Some(next) = model.after(state, self.rolls[turn], piece as u8)
            {
                has_moved = true;
                self.pieces.push(piece as u8);
                self.go_on(next);
                self.pieces.pop();
            }
        }
        let counts = turn == TURNS
            || !has_moved && model.beliefs.contains(&Belief::Known(Mistake::StuckPlayCounts));
        if counts && self.best.as_ref().is_none_or(|(best, _)| state.total > *best) {
            self.best = Some((state.total, self.pieces.clone()));
        }
    }
}
