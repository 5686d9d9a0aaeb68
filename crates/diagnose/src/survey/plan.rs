//! The scenes that every program is asked.
//!
//! They are made on the board with a list for each route, so a *spot* is a square together with
//! the route that led to it. Each scene is built around one question that no earlier scene has
//! happened to ask: a move, with another piece on some spot.

use fastrand::Rng;
use rustc_hash::FxHashSet;
use yut_game::{Game, Square};

use super::model::Model;
use super::scene::{Move, PIECES, ROLLS, Scene, TURNS, destination};

/// A question is staged at most this many times, as some cannot be staged in ten turns.
const TRIES: usize = 40;
/// Each step of a way is the quickest of some random ones: this many at first, and one more after
/// every few tries.
const FIRST_DRAWS: usize = 2;
const TRIES_PER_DRAW: usize = 4;
/// The most moves before the one in question. That one is never the last, since at the very end
/// to refuse a move and to waste its roll print the same.
const LONGEST_SETUP: usize = TURNS - 2;
/// With rolls up to this, each route is left exactly and with a step to spare: from its 35 or 38,
/// and from its 40.
const HIGHEST_FINISHING_ROLL: u8 = 2;
/// A question needs only the first two pieces.
const STAGED_PIECES: usize = 2;

/// A move, whichever piece makes it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Hop {
    from: Square,
    roll: u8,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Question {
    /// Where does this move lead, and what does it gain?
    Move(Hop),
    /// Does a piece on `other` block a move that ends on `to`?
    Lands { to: Square, other: Square },
    /// Does a piece on `other` block this very move?
    Meets { hop: Hop, other: Square },
    /// Does a piece that finished by the first move block the second?
    Finishes { first: Hop, second: Hop },
    /// May a piece that finished from here be chosen again?
    Finished(Square),
}

/// How one question is staged.
struct Setup {
    /// The rolls that bring the mover to its square.
    mover: Vec<u8>,
    /// The rolls that bring another piece to where it must stand.
    bystander: Vec<u8>,
    /// The roll of the move in question.
    roll: u8,
}

struct Planner<'a> {
    game: &'a Game,
    /// For each spot, the moves that end on it.
    arrivals: Vec<Vec<Hop>>,
    asked: FxHashSet<Question>,
    scenes: Vec<Scene>,
    rng: Rng,
}

/// The scenes are the same on every run. `right` is the true game.
pub fn scenes(right: &Model) -> Vec<Scene> {
    let mut planner = Planner::new(&right.game);
    for question in questions(right, &planner.arrivals[Square::FINISH.index()]) {
        planner.ask(question);
    }
    planner.scenes
}

/// Every move of a piece that has not finished.
fn hops(game: &Game) -> impl Iterator<Item = Hop> {
    let origins = [Square::START].into_iter().chain(game.board().scored());
    origins.flat_map(|from| ROLLS.map(move |roll| Hop { from, roll }))
}

/// The questions whose move the rules allow, and then those whose move they refuse.
fn questions(right: &Model, finishing: &[Hop]) -> Vec<Question> {
    let game = &right.game;
    let mut allowed = Vec::new();
    let mut refused = Vec::new();
    for hop in hops(game) {
        let to = destination(game, hop.from, hop.roll);
        allowed.push(Question::Move(hop));
        let passed = game.rules.path(hop.from, hop.roll).filter(|&passed| passed != to);
        if let Some(other) = passed.last() {
            allowed.push(Question::Meets { hop, other });
        }
        if to == Square::FINISH {
            refused.push(Question::Finished(hop.from));
        } else {
            refused.push(Question::Meets { hop, other: to });
        }
    }
    for to in game.board().scored().chain([Square::FINISH]) {
        for other in game.board().scored() {
            if right.original(to) == right.original(other) {
                refused.push(Question::Lands { to, other });
            } else {
                allowed.push(Question::Lands { to, other });
            }
        }
    }
    let short = finishing.iter().copied().filter(|hop| hop.roll <= HIGHEST_FINISHING_ROLL);
    for first in short.clone() {
        allowed.extend(short.clone().map(|second| Question::Finishes { first, second }));
    }
    // The far spots go first, since their scenes ask many questions about near ones on the way.
    allowed.into_iter().rev().chain(refused).collect()
}

impl<'a> Planner<'a> {
    fn new(game: &'a Game) -> Self {
        let mut arrivals = vec![Vec::new(); game.moves.squares];
        for hop in hops(game) {
            arrivals[destination(game, hop.from, hop.roll).index()].push(hop);
        }
        Self {
            game,
            arrivals,
            asked: FxHashSet::default(),
            scenes: Vec::new(),
            rng: Rng::with_seed(0),
        }
    }

    fn ask(&mut self, question: Question) {
        if !self.asked.contains(&question)
            && let Some(scene) = (0..TRIES).find_map(|tried| self.stage(question, tried))
        {
            self.note(&scene);
            self.asked.insert(question);
            self.scenes.push(scene);
        }
    }

    /// Piece 0 makes the move in question, and piece 1 stands where it must.
    fn stage(&mut self, question: Question, tried: usize) -> Option<Scene> {
        let setup = self.setup(question, tried)?;
        let spare_turns = LONGEST_SETUP.checked_sub(setup.mover.len() + setup.bystander.len())?;
        let mut ways = [setup.mover, setup.bystander, Vec::new(), Vec::new()];
        // The other pieces come out early in some scenes, so that each gets every part.
        let extras = self.rng.usize(..=spare_turns.min(PIECES - STAGED_PIECES));
        for way in &mut ways[STAGED_PIECES..][..extras] {
            way.push(self.rng.u8(ROLLS));
        }
        let mut opening = self.interleave(ways)?;
        opening.push((setup.roll, 0));
        Scene::completing(self.game, &opening, &mut self.rng)
    }

    fn setup(&mut self, question: Question, tried: usize) -> Option<Setup> {
        let (hop, bystander) = match question {
            Question::Move(hop) => (hop, Vec::new()),
            Question::Meets { hop, other } => (hop, self.way_to(other, tried)),
            Question::Lands { to, other } => {
                let hop = *self.rng.choice(&self.arrivals[to.index()])?;
                (hop, self.way_to(other, tried))
            }
            Question::Finishes { first, second } => (second, self.way_through(first, tried)),
            Question::Finished(from) => {
                let roll = self.rng.u8(ROLLS);
                let mover = self.way_through(Hop { from, roll: *ROLLS.end() }, tried);
                return Some(Setup { mover, bystander: Vec::new(), roll });
            }
        };
        Some(Setup { mover: self.way_to(hop.from, tried), bystander, roll: hop.roll })
    }

    /// Plays the rolls of each piece in a random order of pieces, unless a move is then blocked.
    fn interleave(&mut self, mut ways: [Vec<u8>; PIECES]) -> Option<Vec<Move>> {
        let mut order: Vec<_> =
            (0..PIECES).flat_map(|piece| vec![piece; ways[piece].len()]).collect();
        self.rng.shuffle(&mut order);

        let mut position = self.game.start();
        let mut moves = Vec::new();
        for piece in order {
            let roll = ways[piece].remove(0);
            let step = self.game.moves.allowed(position[piece], roll, position.occupied())?;
            position = position.moved(piece, step.to);
            moves.push((roll, piece as u8));
        }
        Some(moves)
    }

    /// The rolls of a random way from start. The more has been tried, the shorter it is.
    fn way_to(&mut self, mut spot: Square, tried: usize) -> Vec<u8> {
        let draws = FIRST_DRAWS + tried / TRIES_PER_DRAW;
        // A stop on a blue square is the quick way on.
        let quickness = |hop: &&Hop| (self.game.board().blue(hop.from).is_some(), hop.roll);
        let mut rolls = Vec::new();
        while spot != Square::START {
            let drawn = (0..draws).filter_map(|_| self.rng.choice(&self.arrivals[spot.index()]));
            let hop = drawn.max_by_key(quickness).expect("every spot can be reached");
            rolls.insert(0, hop.roll);
            spot = hop.from;
        }
        rolls
    }

    /// The rolls of a random way from start that ends with this move.
    fn way_through(&mut self, last: Hop, tried: usize) -> Vec<u8> {
        let mut rolls = self.way_to(last.from, tried);
        rolls.push(last.roll);
        rolls
    }

    /// Marks what a scene asks, if it is legal throughout. Otherwise its total is never printed.
    fn note(&mut self, scene: &Scene) {
        let mut position = self.game.start();
        let mut asked = Vec::new();
        for (roll, piece) in scene.moves() {
            let from = position[usize::from(piece)];
            let Some(step) = self.game.moves.allowed(from, roll, position.occupied()) else {
                return;
            };
            let hop = Hop { from, roll };
            asked.push(Question::Move(hop));
            for &other in position.iter().filter(|&&other| other != from) {
                asked.push(Question::Lands { to: step.to, other });
                asked.push(Question::Meets { hop, other });
            }
            position = position.moved(piece.into(), step.to);
        }
        self.asked.extend(asked);
    }
}
