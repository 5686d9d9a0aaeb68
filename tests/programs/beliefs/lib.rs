//! Wrong programs that share no code with the library: the beliefs that were seen in
//! learners' solutions, and random mixes of mistakes of the same five kinds.

mod learner;

use std::convert::Infallible;

use fastrand::Rng;
use learner::{CENTRE, FORTY, Fate, GOAL, Switches, TWINS};
pub use learner::{Learner, Tables};
use yut_diagnose::{Catalogue, Explanation, Program};

/// A belief that was seen, an input, and what the program prints for it.
pub struct Seen {
    pub belief: &'static str,
    pub rolls: &'static str,
    pub prints: u32,
    pub learner: Learner,
}

/// The first eight were the whole bug of some program; the others were seen among other bugs.
pub fn seen() -> Vec<Seen> {
    type Spoil = fn(&mut Learner);
    let rows: [(&str, &str, u32, Spoil); 15] = [
        ("a blocked move uses up the roll", "3553255555", 204, |learner| {
            learner.switches.blocked_uses_roll = true
        }),
        ("landing exactly on finish is illegal", "5551111222", 218, |learner| {
            learner.switches.exact_finish = Fate::Discarded
        }),
        ("a piece on 40 never moves again", "5522344444", 199, |learner| {
            learner.switches.from_forty = Fate::Discarded
        }),
        ("no move may reach finish", "5555555551", 0, |learner| {
            (learner.switches.exact_finish, learner.switches.overshoot) =
                (Fate::Discarded, Fate::Discarded);
        }),
        (
            "30 and 35 are shared only from 25; a finished piece moves",
            "2252152121",
            213,
            |learner| {
                learner.add_centre_list();
                learner.switches.finished_moves = true;
            },
        ),
        (
            "the ring has no 40; routes share nothing; a list's end holds one",
            "2535134522",
            218,
            |learner| {
                learner.share_nothing();
                learner.edit_list(0, |scores, ids| (_, _) = (scores.pop(), ids.pop()));
                learner.switches.list_end_holds_one = true;
            },
        ),
        ("leaving start is never blocked; routes share nothing", "5555513333", 202, |learner| {
            learner.share_nothing();
            learner.switches.start_unchecked = true;
        }),
        ("inner 30 scores 35 and 35 scores 40", "1413213131", 198, |learner| {
            learner.set_score(CENTRE[1], 35);
            learner.set_score(CENTRE[2], 40);
        }),
        ("squares passed over score, and nothing blocks", "1111153234", 426, |learner| {
            learner.switches.passed_squares_score = true;
            learner.unchecked = (0..33).collect();
        }),
        ("finish scores 40", "1111153234", 166, |learner| learner.switches.finish_score = 40),
        ("there are nine turns", "1111153234", 126, |learner| learner.turns = 0..9),
        ("a blue arrow costs no step", "1111315113", 159, |learner| {
            learner.switches.blue_step_is_free = true
        }),
        ("a finished piece still blocks", "1224152443", 183, |learner| {
            learner.switches.finished_stays_marked = true
        }),
        ("the route from 20 has 36 for 35", "1122121241", 148, |learner| {
            learner.edit_list(2, |scores, _| scores[5] = 36)
        }),
        ("the route from 10 omits 30", "1111551441", 171, |learner| {
            learner.edit_list(1, |scores, ids| (_, _) = (scores.remove(5), ids.remove(5)));
        }),
    ];
    let seen = |(belief, rolls, prints, spoil): (_, _, _, Spoil)| {
        let mut learner = Learner::with_lists();
        spoil(&mut learner);
        Seen { belief, rolls, prints, learner }
    };
    rows.map(seen).into()
}

/// A program with so many mistakes, each of a random kind, and a note of each.
pub fn mix(seed: u64, mistakes: usize) -> (Learner, Vec<String>) {
    let rng = &mut Rng::with_seed(seed);
    let mut learner =
        if rng.u8(..3) > 0 { Learner::with_lists() } else { Learner::with_next_array() };
    learner.switches.tests_before_leaving = rng.bool();
    learner.switches.keeps_unfinished_plays = rng.u8(..3) == 0;
    let kinds = [
        Learner::spoil_finish,
        Learner::spoil_refusal,
        Learner::spoil_route,
        Learner::spoil_blocking,
        Learner::spoil_counting,
    ];
    let mut notes = Vec::new();
    while notes.len() < mistakes {
        // There are few ways to treat a move that is not allowed, and many to mistype a route.
        let note = kinds[[0, 0, 1, 2, 2, 2, 3, 3, 4][rng.usize(..9)]](&mut learner, rng);
        notes.extend(note.filter(|note| !notes.contains(note)));
    }
    (learner, notes)
}

impl Learner {
    fn spoil_finish(&mut self, rng: &mut Rng) -> Option<String> {
        let has_lists = matches!(self.tables, Tables::Lists { .. });
        let (Switches { exact_finish, overshoot, .. }, switches) =
            (self.switches.clone(), &mut self.switches);
        let fate = if rng.u8(..4) == 0 { Fate::UsesRoll } else { Fate::Discarded };
        let (note, ()) = match rng.u8(..10) {
            0 if exact_finish == Fate::Usual => ("exact finish", switches.exact_finish = fate),
            1 if overshoot == Fate::Usual => ("overshoot", switches.overshoot = fate),
            2 => ("from 40", switches.from_forty = fate),
            3 => ("any finish", (switches.exact_finish, switches.overshoot) = (fate, fate)),
            4 => ("finish scores", switches.finish_score = rng.choice([40, 40, 41, 42, 45])?),
            5 => ("finish holds one", switches.finish_holds_one = true),
            6 if has_lists => ("list's end holds one", switches.list_end_holds_one = true),
            7 => ("finished stays marked", switches.finished_stays_marked = true),
            8 | 9 => ("finished moves", switches.finished_moves = true),
            _ => return None,
        };
        Some(note.into())
    }

    fn spoil_refusal(&mut self, rng: &mut Rng) -> Option<String> {
        let (note, ()) = match rng.u8(..5) {
            0 => ("any roll skips", self.switches.any_roll_skips = true),
            _ => ("blocked uses roll", self.switches.blocked_uses_roll = true),
        };
        Some(note.into())
    }

    fn spoil_route(&mut self, rng: &mut Rng) -> Option<String> {
        let typo = |score: u32, rng: &mut Rng| {
            score.saturating_add_signed([-10, -2, -1, 1, 2, 5, 10][rng.usize(..7)])
        };
        let (list, way) = (rng.usize(..4), rng.u8(..6));
        let at = match &mut self.tables {
            Tables::Lists { scores, ids } => {
                let (scores, ids) = (&mut scores[list], &mut ids[list]);
                let at = rng.usize(1..scores.len());
                let has_next = at + 1 < scores.len();
                match way {
                    0 => scores[at] = typo(scores[at], rng),
                    1 => (_, _) = (scores.remove(at), ids.remove(at)),
                    2 => {
                        (_, _) = (
                            scores.insert(at, typo(scores[at], rng)),
                            ids.insert(at, 200 + rng.usize(..1000)),
                        )
                    }
                    3 if has_next => scores.swap(at, at + 1),
                    4 if has_next => (_, _) = (scores.swap(at, at + 1), ids.swap(at, at + 1)),
                    5 if list > 0 => {
                        ids[at] = rng.choice(
                            [ids[at] + 1, ids[at] - 1]
                                .into_iter()
                                .filter(|id| ![GOAL, 33].contains(id))
                                .collect::<Vec<_>>(),
                        )?
                    }
                    _ => return None,
                }
                format!("list {list} at {at}")
            }
            Tables::Next { next, blue, scores, jumps } => {
                let (square, other) = (rng.usize(1..33), rng.usize(1..33));
                match way {
                    _ if square == GOAL => return None,
                    0 | 1 => scores[square] = typo(scores[square], rng),
                    2 => next[square] = if rng.bool() { next[next[square]] } else { other },
                    3 => jumps.push((square, rng.u8(1..=5), other)),
                    4 if blue.len() == 3 => blue.push((CENTRE[1], blue[2].1)),
                    _ => self.switches.blue_in_passing = true,
                }
                format!("square {square}, {other}")
            }
        };
        Some(format!("route {way}: {at}"))
    }

    fn spoil_blocking(&mut self, rng: &mut Rng) -> Option<String> {
        let has_lists = matches!(self.tables, Tables::Lists { .. });
        Some(match rng.u8(..8) {
            0 | 1 if has_lists => {
                let squares: Vec<_> =
                    CENTRE.into_iter().chain([FORTY]).filter(|_| rng.bool()).collect();
                let lists = if rng.bool() { 0..4 } else { rng.choice([1..2, 2..3, 3..4])? };
                squares.first()?;
                lists.clone().for_each(|list| self.unshare(list, &squares));
                format!("unshared {squares:?} in {lists:?}")
            }
            2 if has_lists => {
                self.share_nothing();
                "routes share nothing".into()
            }
            3 | 4 => {
                let all = rng.u8(..3) == 0;
                self.colliding = TWINS.into_iter().filter(|_| all || rng.bool()).collect();
                self.colliding.first()?;
                format!("colliding {:?}", self.colliding)
            }
            5 => {
                self.switches.start_unchecked = true;
                "start unchecked".into()
            }
            6 => {
                self.unchecked =
                    if rng.bool() { (0..33).collect() } else { vec![rng.usize(1..33)] };
                format!("unchecked {} squares from {}", self.unchecked.len(), self.unchecked[0])
            }
            _ => return None,
        })
    }

    fn spoil_counting(&mut self, rng: &mut Rng) -> Option<String> {
        let (note, ()) = match rng.u8(..7) {
            0 | 1 => ("nine turns", self.turns.end = 9),
            2 => ("first roll lost", self.turns.start = 1),
            3 => ("pieces", self.pieces = rng.choice([2, 3, 3, 5])?),
            4 => ("blue step is free", self.switches.blue_step_is_free = true),
            5 => ("passed squares score", self.switches.passed_squares_score = true),
            _ => ("extra step from start", self.switches.extra_step_from_start = true),
        };
        Some(note.into())
    }

    fn edit_list(&mut self, list: usize, edit: impl FnOnce(&mut Vec<u32>, &mut Vec<usize>)) {
        if let Tables::Lists { scores, ids } = &mut self.tables {
            edit(&mut scores[list], &mut ids[list]);
        }
    }

    /// Gives one list ids of its own for these squares.
    fn unshare(&mut self, list: usize, squares: &[usize]) {
        self.edit_list(list, |_, ids| {
            ids.iter_mut().filter(|id| squares.contains(id)).for_each(|id| *id += 40 * list);
        });
    }

    fn share_nothing(&mut self) {
        (0..4).for_each(|list| self.unshare(list, &[CENTRE[0], CENTRE[1], CENTRE[2], FORTY]));
    }

    fn add_centre_list(&mut self) {
        (1..4).for_each(|list| self.unshare(list, &CENTRE[1..]));
        if let Tables::Lists { scores, ids } = &mut self.tables {
            scores.push(vec![25, 30, 35, 40]);
            ids.push([&CENTRE[..], &[FORTY]].concat());
        }
    }

    fn set_score(&mut self, id: usize, score: u32) {
        for list in 0..4 {
            self.edit_list(list, |scores, ids| {
                ids.iter()
                    .position(|&listed| listed == id)
                    .into_iter()
                    .for_each(|at| scores[at] = score);
            });
        }
    }

    /// On how many of so many random inputs the explanation, or the right answer, is not what it prints.
    pub fn disagreements(
        &self,
        catalogue: &Catalogue,
        explanation: Option<&Explanation>,
        inputs: usize,
    ) -> usize {
        const FRESH: u64 = 17825;
        let mut rng = Rng::with_seed(FRESH);
        let inputs: Vec<Vec<u8>> =
            (0..inputs).map(|_| (0..10).map(|_| rng.u8(1..=5)).collect()).collect();
        let predicted =
            catalogue.answers(explanation.map_or(&[], Explanation::mistakes), &inputs).unwrap();
        inputs
            .iter()
            .zip(predicted)
            .filter(|(rolls, answer)| *answer != Some(self.solve(rolls)))
            .count()
    }
}

/// A function as a program, with the inputs that it was run on.
pub struct Counted<F>(pub F, pub Vec<Vec<u8>>);

impl<F: FnMut(&[u8]) -> u32> Program for Counted<F> {
    type Fault = Infallible;

    fn run(&mut self, inputs: &[Vec<u8>]) -> Result<Vec<i64>, Infallible> {
        self.1.extend_from_slice(inputs);
        Ok(inputs.iter().map(|rolls| self.0(rolls).into()).collect())
    }
}
