//! One thing that a program does wrong, with the shortest scene that shows it.

use fastrand::Rng;
use rustc_hash::FxHashSet;
use yut_game::internal::SquareSet;
use yut_game::{Illegal, Square};

use super::deviation::Deviation;
use super::leak::Leak;
use super::model::{Belief, Model, State};
use super::scene::{Move, PIECES, Scene, TURNS};
use crate::truth::Truth;
use crate::{Column, Comparison, Departure, Kind, Mistake};

/// More slips of one family than this are one bug, and are not named one by one.
const MOST_NAMED: usize = 3;
/// So are more slips than this of any families. The model then only imitates the program.
const MOST_SLIPS: usize = 8;

#[derive(Clone, Debug)]
pub struct Flaw {
    pub scene: Scene,
    /// The turn in question, from 0.
    pub turn: usize,
    /// Where its piece stands, and where its move rightly ends.
    pub from: Square,
    pub to: Square,
    pub fault: Fault,
    /// Its name, if the catalogue has one.
    pub mistake: Option<Mistake>,
    /// Other squares at which the same goes wrong.
    pub also_at: Vec<Square>,
    /// Up to that turn, as the rules and as the program have it.
    pub plays: Option<Comparison>,
    /// Scenes that it alone spoils.
    pub spoilt: Vec<Scene>,
    pub(super) beliefs: Vec<Belief>,
}

/// What the program makes of the move in question.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Refuses(Obstacle),
    /// It accepts the move, or lets it use up the roll.
    Allows(Illegal),
    Gains {
        printed: i32,
        right: i32,
    },
    EndsOn(Square),
    /// It plays the scene rightly alone, and wrongly after its decoy.
    Leaks(Leak),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    /// A piece on this square.
    Piece(Square),
    /// A piece has been where the move ends.
    Trail,
    Nothing,
}

impl Fault {
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Refuses(_) => "refuses-legal",
            Self::Allows(_) => "allows-illegal",
            Self::Gains { .. } => "wrong-gain",
            Self::EndsOn(_) => "wrong-square",
            Self::Leaks(leak) if leak.sign.is_pruning() => "cuts-off",
            Self::Leaks(_) => "leaks",
        }
    }
}

/// The beliefs of a model, gathered by their likely cause.
pub fn groups(model: &Model) -> Vec<Vec<Belief>> {
    let beliefs = || model.beliefs.iter().copied().filter(|belief| !belief.is_style());
    let is_slip = |belief: &Belief| belief.known().is_none_or(Mistake::is_slip);
    let is_of_blocking = |belief: &Belief| match belief {
        Belief::Known(mistake) => {
            mistake.is_slip() && (mistake.kind() == Kind::Blocking || is_of_ids(belief))
        }
        Belief::Seen(deviation) => matches!(
            deviation,
            Deviation::BlockedBy(..) | Deviation::NotBlockedBy(..) | Deviation::Refused(_)
        ),
    };
    let (slips, of_blocking) =
        (beliefs().filter(is_slip).count(), beliefs().filter(is_of_blocking).count());
    // `None` is a flaw by itself.
    let own_group = |belief: Belief| {
        let family = |mistake: Mistake| {
            beliefs()
                .filter_map(|other| other.known())
                .filter(|other| other.id() == mistake.id())
                .count()
        };
        Some(match belief {
            _ if is_of_blocking(&belief)
                && of_blocking > MOST_NAMED
                && slips - of_blocking <= MOST_NAMED =>
            {
                "blocking"
            }
            _ if is_slip(&belief) && slips > MOST_SLIPS && slips - of_blocking > MOST_NAMED => {
                "all"
            }
            Belief::Known(mistake) if family(mistake) <= MOST_NAMED => return None,
            Belief::Known(mistake) => mistake.id(),
            Belief::Seen(Deviation::KeepsTrail | Deviation::KeepsSquare(_)) => "trail",
            Belief::Seen(Deviation::OverlooksPiece(_)) => return None,
            Belief::Seen(Deviation::Gains(..)) => "wrong-score",
            Belief::Seen(Deviation::BlockedBy(..) | Deviation::Refused(_)) => "false-collision",
            Belief::Seen(Deviation::NotBlockedBy(..)) => "square-not-blocking",
            Belief::Seen(Deviation::LeadsTo(..)) => "wrong-jump",
        })
    };
    // A slip that has a name is still part of a bug that is otherwise nameless.
    let unnamed: Vec<_> = beliefs().filter_map(own_group).collect();
    let group_of = |belief: Belief| {
        own_group(belief).or(belief.known().map(Mistake::id).filter(|id| unnamed.contains(id)))
    };
    let mut groups: Vec<Vec<Belief>> = Vec::new();
    for belief in beliefs() {
        match groups
            .iter_mut()
            .find(|group| group_of(belief).is_some() && group_of(group[0]) == group_of(belief))
        {
            Some(group) => group.push(belief),
            None => groups.push(vec![belief]),
        }
    }
    groups
}

/// Such a slip gives a square another's id, though no piece goes anywhere else.
fn is_of_ids(belief: &Belief) -> bool {
    matches!(
        belief,
        Belief::Known(
            Mistake::WrongEntry { column: Column::Ids, .. }
                | Mistake::SwappedEntries { column: Column::Ids, .. }
                | Mistake::ExtraEntry { column: Column::Ids, .. }
                | Mistake::MissingEntry { column: Column::Ids, .. }
        )
    )
}

/// The true game, the program's, and the program's without one flaw.
pub struct Games<'a> {
    pub right: &'a Model,
    pub played: &'a Model,
    pub mended: Model,
}

impl<'a> Games<'a> {
    pub fn new(truth: &Truth, right: &'a Model, played: &'a Model, beliefs: &[Belief]) -> Self {
        Self { right, played, mended: played.without(truth, beliefs) }
    }

    /// The fewest moves of which only the last goes wrong, and that because of the flaw.
    pub fn shortest_opening(&self) -> Option<Vec<Move>> {
        let models = [self.right, self.played, &self.mended];
        let (mut level, mut seen) =
            (vec![(Vec::new(), models.map(Model::start))], FxHashSet::default());
        for _ in 1..TURNS {
            let mut next_level = Vec::new();
            for (opening, states) in level {
                let pieces = opening
                    .iter()
                    .map(|&(_, piece): &Move| piece + 2)
                    .max()
                    .unwrap_or(1)
                    .min(PIECES as u8);
                for (roll, piece) in
                    (0..pieces).flat_map(|piece| (1..=5).rev().map(move |roll| (roll, piece)))
                {
                    let after = [0, 1, 2].map(|nth| models[nth].after(states[nth], roll, piece));
                    let [right, played, mended] = [0, 1, 2]
                        .map(|nth| after[nth].map(|state| self.seen(models[nth], state, piece)));
                    let longer = || [&opening[..], &[(roll, piece)]].concat();
                    if played != right && played != mended {
                        return Some(longer());
                    }
                    if let [Some(one), Some(two), Some(three)] = after
                        && played == right
                        && seen.insert(self.key(two))
                    {
                        next_level.push((longer(), [one, two, three]));
                    }
                }
            }
            level = next_level;
        }
        None
    }

    /// What shows of a move that has been made. With a slip of ids, only its total does.
    fn seen(&self, model: &Model, state: State, piece: u8) -> (Option<Square>, i32) {
        let square = model.original(state.position[usize::from(piece)]);
        (Some(square).filter(|_| !self.played.beliefs.iter().any(is_of_ids)), state.total)
    }

    /// The same for states with the same future.
    fn key(&self, state: State) -> (u64, Option<Square>, [u64; 2]) {
        (
            state.position.key(),
            self.played.overlooked.map(|piece| state.position[piece]),
            state.trail.words(),
        )
    }

    /// Scenes that begin so, and whose total shows the flaw.
    pub fn scenes(&self, opening: &[Move], rng: &mut Rng) -> impl Iterator<Item = Scene> {
        let game =
            if self.played.game.pieces() == PIECES { &self.played.game } else { &self.right.game };
        let scenes: Vec<_> =
            (0..30).filter_map(|_| Scene::completing(game, opening, rng)).collect();
        scenes.into_iter().filter(|scene| self.is_spoilt(scene)).take(8)
    }

    pub fn is_spoilt(&self, scene: &Scene) -> bool {
        let [right, played, mended] =
            [self.right, self.played, &self.mended].map(|model| model.play(scene).total());
        played != right && mended == right
    }

    /// The first turn of a scene that goes wrong, from 0.
    pub fn first_wrong_turn(&self, scene: &Scene) -> Option<usize> {
        let [right, played] = [self.right, self.played].map(|model| {
            let states =
                model.states(&scene.rolls, &scene.pieces).into_iter().skip(1).zip(scene.pieces);
            states.map(|(state, piece)| self.seen(model, state, piece)).collect::<Vec<_>>()
        });
        (0..TURNS).find(|&turn| right.get(turn) != played.get(turn))
    }

    pub fn flaw(&self, beliefs: Vec<Belief>, spoilt: Vec<Scene>) -> Option<Flaw> {
        let (turn, scene) = spoilt
            .iter()
            .filter_map(|scene| Some((self.first_wrong_turn(scene)?, scene)))
            .min_by_key(|found| found.0)?;
        let (roll, piece) = (scene.rolls[turn], usize::from(scene.pieces[turn]));
        let [right, played] =
            [self.right, self.played].map(|model| model.states(&scene.rolls, &scene.pieces));
        let from = self.right.original(right[turn].position[piece]);
        let to = self
            .right
            .original(self.right.game.moves.for_roll(roll)[right[turn].position[piece].index()].to);
        let numbers: Vec<_> = scene.pieces[..=turn].iter().map(|piece| piece + 1).collect();
        let fault = match (self.right.game.replay(&scene.rolls, &numbers), played.get(turn + 1)) {
            (Err(yut_game::Error::IllegalMove { reason, .. }), _) => Fault::Allows(reason),
            (_, None) => Fault::Refuses(self.obstacle(played[turn], roll, piece)),
            (_, Some(after)) => match self.played.original(after.position[piece]) {
                end if end != to => Fault::EndsOn(end),
                _ => Fault::Gains {
                    printed: after.total - played[turn].total,
                    right: right[turn + 1].total - right[turn].total,
                },
            },
        };
        let square = |belief: &Belief| match *belief {
            Belief::Known(mistake) => mistake.square(),
            Belief::Seen(deviation) => deviation.square(),
        };
        let mut also_at: Vec<_> = beliefs
            .iter()
            .filter_map(square)
            .filter(|square| beliefs.len() > 1 && ![from, to].contains(square))
            .collect();
        also_at.retain(|&square| fault != Fault::Refuses(Obstacle::Piece(square)));
        also_at.sort_unstable();
        also_at.dedup();
        let mistake = if let [only] = beliefs[..] { only.known() } else { None };
        let plays = self.plays(scene, &numbers, &fault, played[turn]);
        Some(Flaw {
            scene: scene.clone(),
            turn,
            from,
            to,
            fault,
            mistake,
            also_at,
            plays,
            spoilt,
            beliefs,
        })
    }

    fn obstacle(&self, state: State, roll: u8, piece: usize) -> Obstacle {
        let Some(&from) = state.position.get(piece) else { return Obstacle::Nothing };
        let blockers = self.played.game.moves.for_roll(roll)[from.index()].blockers;
        match state.position.iter().find(|&&square| blockers.contains(square)) {
            _ if blockers.contains(from) => Obstacle::Nothing,
            Some(&square) => Obstacle::Piece(self.played.original(square)),
            None => Obstacle::Trail,
        }
    }

    /// `numbers` are the pieces up to the turn in question, from 1, and `before` is the state then.
    fn plays(
        &self,
        scene: &Scene,
        numbers: &[u8],
        fault: &Fault,
        before: State,
    ) -> Option<Comparison> {
        let turn = numbers.len();
        // A replay knows neither an overlooked piece nor points below 0.
        let mut shown = self.played.game.clone();
        for step in &mut shown.moves.steps {
            step.gain = step.gain.max(0);
            if self.played.overlooked.is_some() {
                step.blockers = SquareSet::EMPTY;
            }
        }
        let made =
            |game: &yut_game::Game, turns: usize| game.replay(&scene.rolls, &numbers[..turns]).ok();
        let right = made(&self.right.game, turn - usize::from(matches!(fault, Fault::Allows(_))))?;
        let believed = made(&shown, turn - usize::from(matches!(fault, Fault::Refuses(_))))?;
        let departure = |instead| Some(Departure { turn, instead });
        let (missed, broken) = match *fault {
            Fault::Refuses(Obstacle::Piece(square)) => {
                let by =
                    before.position.iter().position(|&at| self.played.original(at) == square)?
                        as u8
                        + 1;
                (departure(Err(Illegal::Blocked { square, by })), None)
            }
            Fault::Refuses(_) => (departure(Err(Illegal::Forbidden)), None),
            Fault::Allows(reason) => (None, departure(Err(reason))),
            Fault::Gains { printed: ..0, .. } => return None,
            _ => (None, departure(Ok(right.moves().last()?.clone()))),
        };
        Some(Comparison { right, missed, believed, broken })
    }
}
