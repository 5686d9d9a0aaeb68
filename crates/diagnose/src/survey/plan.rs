//! The scenes that every program is asked.
//!
//! They are made on the board with a list for each route, so a *spot* is a square together with
//! the route that led to it. Each scene is built around one question that no earlier scene has
//! happened to ask: a move, with another piece on some spot.

use fastrand::Rng;
use rustc_hash::FxHashSet;
use yut_game::internal::Position;
use yut_game::{Game, Square};

use super::model::Model;
use super::scene::{Move, PIECES, Scene, TURNS};

/// Tries at one question. Some cannot be staged in ten turns.
const TRIES: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Question {
    /// Where does it lead, and what does it gain?
    Move { from: Square, roll: u8 },
    /// Does a piece on `other` block a move that ends on `to`?
    Lands { to: Square, other: Square },
    /// Does it block this very move?
    Meets { from: Square, roll: u8, other: Square },
    /// Does a piece that finished by the one move block the other?
    Finishes([(Square, u8); 2]),
    /// May a piece that finished from here be chosen again?
    Finished(Square),
}

struct Planner<'a> {
    game: &'a Game,
    /// For each spot, the moves that end on it.
    arrivals: Vec<Vec<(Square, u8)>>,
    asked: FxHashSet<Question>,
    scenes: Vec<Scene>,
    rng: Rng,
}

/// The same on every run. `right` is the true game.
pub fn scenes(right: &Model) -> Vec<Scene> {
    let game = &right.game;
    let spots: Vec<_> = game.board().scored().collect();
    let origins = [Square::START].into_iter().chain(spots.iter().copied());
    let moves: Vec<_> = origins.flat_map(|from| (1..=5).map(move |roll| (from, roll))).collect();
    let end = |(from, roll): (Square, u8)| game.moves.for_roll(roll)[from.index()].to;
    let mut arrivals = vec![Vec::new(); game.moves.squares];
    moves.iter().for_each(|&made| arrivals[end(made).index()].push(made));

    let (mut blocked, mut free) = (Vec::new(), Vec::new());
    for &(from, roll) in &moves {
        let to = end((from, roll));
        free.push(Question::Move { from, roll });
        let passed = game.rules.path(from, roll).filter(|&passed| passed != to);
        free.extend(passed.last().map(|other| Question::Meets { from, roll, other }));
        if to == Square::FINISH {
            blocked.push(Question::Finished(from));
        } else {
            blocked.push(Question::Meets { from, roll, other: to });
        }
    }
    for (&to, &other) in spots
        .iter()
        .chain([&Square::FINISH])
        .flat_map(|to| spots.iter().map(move |other| (to, other)))
    {
        let is_same = right.original(to) == right.original(other);
        if is_same { &mut blocked } else { &mut free }.push(Question::Lands { to, other });
    }
    // Each route is left exactly and with a step to spare, from its 35 or 38 and from its 40.
    let finishing = arrivals[Square::FINISH.index()].iter().copied();
    let finishing: Vec<_> = finishing.filter(|&(_, roll)| roll <= 2).collect();
    for &first in &finishing {
        free.extend(finishing.iter().map(|&second| Question::Finishes([first, second])));
    }

    let mut planner = Planner {
        game,
        arrivals,
        asked: FxHashSet::default(),
        scenes: Vec::new(),
        rng: Rng::with_seed(0),
    };
    // The far spots go first, since their scenes ask many questions about near ones on the way.
    free.into_iter().rev().chain(blocked).for_each(|question| planner.ask(question));
    planner.scenes
}

impl Planner<'_> {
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
        let ((from, roll), other) = match question {
            Question::Move { from, roll } => ((from, roll), Vec::new()),
            Question::Lands { to, other } => {
                (*self.rng.choice(&self.arrivals[to.index()])?, self.way_to(other, tried))
            }
            Question::Meets { from, roll, other } => ((from, roll), self.way_to(other, tried)),
            Question::Finishes([(first, roll), second]) => {
                (second, [self.way_to(first, tried), vec![roll]].concat())
            }
            Question::Finished(_) => ((Square::FINISH, self.rng.u8(1..=5)), Vec::new()),
        };
        let own = match question {
            Question::Finished(last) => [self.way_to(last, tried), vec![5]].concat(),
            _ => self.way_to(from, tried),
        };
        // At the very end, to refuse a move and to waste its roll print the same.
        let room = (TURNS - 2).checked_sub(own.len() + other.len())?;
        // The other pieces come out early in some scenes, so that each gets every part.
        let mut ways = [own, other, Vec::new(), Vec::new()];
        (0..self.rng.usize(..=room.min(2)))
            .for_each(|extra| ways[2 + extra].push(self.rng.u8(1..=5)));
        let mut order: Vec<_> =
            (0..PIECES).flat_map(|piece| vec![piece; ways[piece].len()]).collect();
        self.rng.shuffle(&mut order);

        let (mut position, mut opening) = (self.game.start(), Vec::<Move>::new());
        for piece in order {
            let roll = ways[piece].remove(0);
            position = position.moved(
                piece,
                self.game.moves.allowed(position[piece], roll, position.occupied())?.to,
            );
            opening.push((roll, piece as u8));
        }
        opening.push((roll, 0));
        Scene::completing(self.game, &opening, &mut self.rng)
    }

    /// The rolls of a random way from start. The more has been tried, the shorter it is.
    fn way_to(&mut self, mut spot: Square, tried: usize) -> Vec<u8> {
        let mut rolls = Vec::new();
        while spot != Square::START {
            let draws =
                (0..=1 + tried / 4).filter_map(|_| self.rng.choice(&self.arrivals[spot.index()]));
            // A stop on a blue square is the quick way on.
            let is_blue = |from| self.game.board().blue(from).is_some();
            let &(from, roll) = draws
                .max_by_key(|&&(from, roll)| (is_blue(from), roll))
                .expect("every spot can be reached");
            rolls.insert(0, roll);
            spot = from;
        }
        rolls
    }

    /// Marks what a scene asks, if it is legal throughout. Otherwise its total is never printed.
    fn note(&mut self, scene: &Scene) {
        let (mut position, mut asked): (Position, _) = (self.game.start(), Vec::new());
        for (roll, piece) in scene.moves() {
            let from = position[usize::from(piece)];
            let Some(step) = self.game.moves.allowed(from, roll, position.occupied()) else {
                return;
            };
            asked.push(Question::Move { from, roll });
            for &other in position.iter().filter(|&&other| other != from) {
                asked.extend([
                    Question::Lands { to: step.to, other },
                    Question::Meets { from, roll, other },
                ]);
            }
            position = position.moved(piece.into(), step.to);
        }
        self.asked.extend(asked);
    }
}
