//! The game that a program really plays.

use yut_game::internal::{Position, SquareSet};
use yut_game::{Game, Square};

use super::deviation::{Deviation, Spot};
use super::scene::{Course, PIECES, Scene, TURNS, destination};
use crate::Mistake;
use crate::mistake::Believed;
use crate::truth::Truth;

/// A program has a few bugs. A model with more beliefs than this tells one of them in pieces.
const MOST_SIMPLE_BELIEFS: usize = 8;

/// One way in which a program departs from the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Belief {
    /// The catalogue has a name for it.
    Known(Mistake),
    /// It was only read off the scenes.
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
    /// In this game, each route has its own copy of the squares that routes share. `kept` and
    /// `overlooked` are what a [`Game`] cannot express.
    pub game: Game,
    /// Squares that stay occupied once they have been left.
    pub kept: SquareSet,
    /// A piece that blocks nobody.
    pub overlooked: Option<usize>,
    /// For each square of `game`, the route that it belongs to.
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
        // A deviation edits the finished game, so there is no need to build that again.
        let [Belief::Seen(deviation)] = added else { return Self::new(truth, beliefs) };
        let mut model = Self { beliefs, ..self.clone() };
        deviation.apply(&mut model);
        model
    }

    pub fn without(&self, truth: &Truth, dropped: &[Belief]) -> Self {
        let mut beliefs = self.beliefs.clone();
        beliefs.retain(|belief| !dropped.contains(belief));
        Self::new(truth, beliefs)
    }

    pub fn is_simple(&self) -> bool {
        self.beliefs.len() <= MOST_SIMPLE_BELIEFS
    }

    /// The square of the real board that this one is a copy of.
    pub fn original(&self, square: Square) -> Square {
        self.game.rules.originals[square.index()]
    }

    /// The square of the real board on which a piece stands.
    pub fn square_of(&self, state: State, piece: u8) -> Square {
        self.original(state.position[usize::from(piece)])
    }

    /// The square of the real board on which a move would end, whether or not it is legal.
    pub fn end_of(&self, state: State, roll: u8, piece: u8) -> Square {
        self.original(destination(&self.game, state.position[usize::from(piece)], roll))
    }

    /// The spot of a square, with its route if several routes share it.
    pub fn spot(&self, square: Square) -> Spot {
        let original = self.original(square);
        let copies = self.game.rules.originals.iter().filter(|&&other| other == original).count();
        if original > Square::FINISH && copies > 1 {
            Spot { square: original, route: Some(self.routes[square.index()]) }
        } else {
            Spot::by_any_route(original)
        }
    }

    /// The squares of `game` that a spot stands for.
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

    /// The state after a move, unless the move is refused.
    #[inline]
    pub fn after(&self, state: State, roll: u8, piece: u8) -> Option<State> {
        let State { position, trail, total } = state;
        let piece = usize::from(piece);
        let from = *position.get(piece)?;
        let mut occupied = trail;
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
        let mut state = self.start();
        let mut states = Vec::with_capacity(pieces.len() + 1);
        states.push(state);
        for (&roll, &piece) in rolls.iter().zip(pieces) {
            let Some(next) = self.after(state, roll, piece) else { break };
            state = next;
            states.push(state);
        }
        states
    }

    /// How the scene's real play goes. A decoy is ignored.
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
            let best = self.game.best_from(self.game.start(), rolls).ok()??;
            return Some((best.score, best.pieces));
        }
        let mut search = BestPlaySearch::new(self, rolls);
        search.visit(self.start());
        search.best.map(|best| (best.total.max(0) as u32, best.pieces))
    }

    /// With no play, a program's best score stays 0.
    pub fn prints(&self, rolls: &[u8]) -> u32 {
        self.best(rolls).map_or(0, |(score, _)| score)
    }
}

/// Finds the best play by backtracking, for a model that the solvers cannot take.
struct BestPlaySearch<'a> {
    model: &'a Model,
    rolls: &'a [u8],
    /// The most that one move gains.
    top_gain: i32,
    /// Whether a play counts that ends early because no piece can move.
    stuck_play_counts: bool,
    /// The pieces of the play under way.
    pieces: Vec<u8>,
    best: Option<Play>,
}

struct Play {
    total: i32,
    pieces: Vec<u8>,
}

impl<'a> BestPlaySearch<'a> {
    fn new(model: &'a Model, rolls: &'a [u8]) -> Self {
        Self {
            model,
            rolls,
            top_gain: model.game.moves.top_gain(),
            stuck_play_counts: model.beliefs.contains(&Belief::Known(Mistake::StuckPlayCounts)),
            pieces: Vec::new(),
            best: None,
        }
    }

    fn visit(&mut self, state: State) {
        let turn = self.pieces.len();
        let ceiling = state.total + self.top_gain * (TURNS - turn) as i32;
        if !self.is_beaten_by(ceiling) {
            return;
        }
        if turn == TURNS {
            self.offer(state.total);
            return;
        }
        let mut is_stuck = true;
        for piece in 0..PIECES.min(state.position.len()) {
            if !self.repeats_earlier_piece(state, piece)
                && let Some(next) = self.model.after(state, self.rolls[turn], piece as u8)
            {
                is_stuck = false;
                self.pieces.push(piece as u8);
                self.visit(next);
                self.pieces.pop();
            }
        }
        if is_stuck && self.stuck_play_counts {
            self.offer(state.total);
        }
    }

    /// Pieces on one square have the same plays, unless one of them is the overlooked piece.
    fn repeats_earlier_piece(&self, state: State, piece: usize) -> bool {
        let blocks = |piece| self.model.overlooked != Some(piece);
        let is_alike = |other| state.position[other] == state.position[piece] && blocks(other);
        blocks(piece) && (0..piece).any(is_alike)
    }

    fn is_beaten_by(&self, total: i32) -> bool {
        self.best.as_ref().is_none_or(|best| total > best.total)
    }

    /// Keeps the play under way if it is the best so far.
    fn offer(&mut self, total: i32) {
        if self.is_beaten_by(total) {
            self.best = Some(Play { total, pieces: self.pieces.clone() });
        }
    }
}
