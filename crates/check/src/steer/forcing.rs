//! How to make an instrumented copy play a scene: which site to switch on, and what to choose there.
//!
//! A *plan* has two choices for each time that the site is entered. With one play alive, the
//! k-th entry is turn k, in a recursion, in nested loops and in a queue alike. The second choice
//! is needed only where a decoy parts from the real play.

use yut_diagnose::survey::{Decoy, Decoys, PIECES, Scene, TURNS};

use super::order::PieceOrder;
use super::sites::{SearchOrder, Site, SiteId};
use crate::rewrite::{Splice, spliced};

/// In a plan, this chooses no turn of the loop.
const NO_CHOICE: i32 = -1;
/// A plan may end with this, and a start, a step and an end. Every further entry of the site then
/// chooses the turns of its loop that are in that range.
const FREE: i32 = -2;
/// So many entries fit the harness for C.
const LONGEST_PLAN: usize = 32;
/// A loop over the pieces that goes round more often than this is not getting on.
const MOST_CHOICES: i32 = 2 * PIECES as i32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forcing {
    pub site: Site,
    /// The first turn for which the site chooses. It is 1 if the program always gives the first
    /// roll to its first piece.
    pub first_turn: usize,
    /// The turn after the last one for which it chooses. Some programs leave out the last roll.
    pub end_turn: usize,
    pub digits: Digits,
    pub piece_order: PieceOrder,
    /// Whether the program stops entering the site at an illegal move.
    pub checks_early: bool,
    /// Whether the program enters the site once more after the last roll.
    pub enters_last: bool,
    pub control: Control,
}

/// How far a forcing decides what the copy plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// Trial plays have shown that each roll goes to the piece that the scene names.
    Proved,
    /// The copy makes one play, and printed too little to show which. It crashes, or prints one
    /// number for all. Nothing speaks against the scene's pieces.
    Presumed,
    /// The copy makes one play for each plan, but cannot be told which piece to move. Its pieces
    /// are in a set, say, or in a list that shrinks.
    SomePlay,
}

/// Whether the site is entered once, with a whole order as a number in base 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Digits {
    No,
    FirstTurnHighest,
    FirstTurnLowest,
}

impl Forcing {
    /// Every forcing that is worth trying at a site.
    pub fn each(site: Site) -> impl Iterator<Item = Self> {
        let all_digits: &[Digits] = if site.id == SiteId::Product {
            &[Digits::FirstTurnHighest]
        } else if site.may_count {
            &[Digits::No, Digits::FirstTurnLowest, Digits::FirstTurnHighest]
        } else {
            &[Digits::No]
        };
        let mut forcings = Vec::new();
        for &digits in all_digits {
            for first_turn in [0, 1] {
                forcings.push(Self {
                    site,
                    first_turn,
                    end_turn: TURNS,
                    digits,
                    piece_order: PieceOrder::AsWritten,
                    checks_early: false,
                    enters_last: false,
                    control: Control::Presumed,
                });
            }
        }
        forcings.into_iter()
    }

    /// The same forcing of a counter, for a program that leaves the last roll out of its orders.
    pub(super) fn without_last_turn(self) -> Option<Self> {
        let is_whole_counter = self.digits != Digits::No && self.first_turn == 0;
        is_whole_counter.then_some(Self { end_turn: TURNS - 1, ..self })
    }

    /// Whether the copy is known to make every move of a scene.
    pub fn plays_whole_scenes(self) -> bool {
        self.control == Control::Proved && self.end_turn == TURNS
    }

    /// How often the site is entered to choose the pieces of a whole play.
    pub fn entries_of_a_play(self) -> usize {
        if self.digits == Digits::No { self.end_turn - self.first_turn } else { 1 }
    }

    /// A recursion and a nest of loops choose turn by turn, though a loop's head may not show that.
    pub(super) fn digits_suit_the_site(self) -> bool {
        self.digits == Digits::No || self.site.id == SiteId::Product
    }

    /// The offset of the site in the source, unless it is `itertools.product`.
    pub fn offset(self) -> Option<usize> {
        match self.site.id {
            SiteId::Product => None,
            SiteId::Single(offset) | SiteId::Chain(offset) => Some(offset),
        }
    }

    /// The same forcing for the mutant that these splices make of `text`. A site is known by its
    /// offset, which an edit before it moves. `None` if such edits overlap.
    pub fn after(self, text: &str, splices: &[&Splice]) -> Option<Self> {
        let moved = |offset: usize| {
            let earlier = splices.iter().copied().filter(|splice| splice.span.end <= offset);
            let bytes_after = text.len() - offset;
            Some(spliced(text, earlier)?.len() - bytes_after)
        };
        let id = match self.site.id {
            SiteId::Product => SiteId::Product,
            SiteId::Single(offset) => SiteId::Single(moved(offset)?),
            SiteId::Chain(offset) => SiteId::Chain(moved(offset)?),
        };
        Some(Self { site: Site { id, ..self.site }, ..self })
    }

    /// The decoys for which a plan can be made.
    pub fn decoys(self) -> Decoys {
        if self.digits != Digits::No {
            Decoys::Whole
        } else if self.site.order == SearchOrder::Unknown {
            Decoys::None
        } else if self.checks_early {
            Decoys::Any
        } else {
            Decoys::Whole
        }
    }

    /// For each entry of the site, the two turns of its loop that are run.
    pub fn plan(self, scene: &Scene) -> Vec<[i32; 2]> {
        let mut plan = self.plan_of_moves(scene);
        // The real play's entry after the last roll is the last of all.
        let is_played_out = scene.decoy.as_ref().is_none_or(|decoy| decoy.joins.is_none());
        if self.enters_last
            && is_played_out
            && let Some(last) = plan.last_mut()
        {
            *last = self.idle_choices(&scene.rolls, &scene.pieces);
        }
        plan
    }

    fn plan_of_moves(self, scene: &Scene) -> Vec<[i32; 2]> {
        let real = self.piece_order.indices(&scene.pieces);
        let Some(decoy) = &scene.decoy else { return self.plan_alone(&real) };
        let decoyed = self.piece_order.indices(&decoy.pieces);
        if self.digits != Digits::No {
            let mut numbers = [self.order_number(&real), self.order_number(&decoyed)];
            numbers.sort_unstable();
            return vec![numbers];
        }
        // In another piece order the decoy may come after the real play, and is then no decoy.
        if self.piece_order != PieceOrder::AsWritten && decoyed >= real {
            return self.plan_alone(&real);
        }
        self.plan_with_decoy(&scene.rolls, &real, &decoyed, decoy)
    }

    /// The plan that holds only the first turns to the scene's pieces, and lets the program search
    /// through the others. If all are held, the last piece is chosen again and again, so that a
    /// recursion that never ends does not stop with the plan.
    pub fn plan_of_opening(self, scene: &Scene, held: usize) -> Vec<[i32; 2]> {
        let mut indices = self.piece_order.indices(&scene.pieces);
        if held == TURNS && self.digits == Digits::No {
            let mut plan = self.plan_alone(&indices);
            plan.resize(LONGEST_PLAN, [choice(&indices, TURNS - 1), NO_CHOICE]);
            return plan;
        }
        indices[held..].fill(0);
        let orders = |turns: usize| (PIECES as i32).pow(turns as u32);
        let start = self.order_number(&indices);
        let (step, end) = match self.digits {
            Digits::FirstTurnHighest => (1, start + orders(self.end_turn.saturating_sub(held))),
            Digits::FirstTurnLowest => (orders(held - self.first_turn), orders(TURNS)),
            Digits::No => {
                let mut plan = self.plan_alone(&indices);
                plan.truncate(held - self.first_turn);
                plan.extend([[FREE, 0], [1, MOST_CHOICES]]);
                return plan;
            }
        };
        vec![[FREE, start], [step, end]]
    }

    fn plan_alone(self, real: &[u8]) -> Vec<[i32; 2]> {
        if self.digits != Digits::No {
            return vec![[self.order_number(real), NO_CHOICE]];
        }
        (self.first_turn..=TURNS).map(|turn| [choice(real, turn), NO_CHOICE]).collect()
    }

    /// `real` and `decoyed` are the two plays, as indices into the program's list of pieces.
    fn plan_with_decoy(
        self,
        rolls: &[u8],
        real: &[u8],
        decoyed: &[u8],
        decoy: &Decoy,
    ) -> Vec<[i32; 2]> {
        let fork = decoyed.iter().zip(real).take_while(|(one, other)| one == other).count();
        let mut plan = Vec::new();
        for turn in self.first_turn..fork {
            plan.push([choice(real, turn), NO_CHOICE]);
        }
        plan.push([choice(decoyed, fork), choice(real, fork)]);

        // A depth-first search ends the decoy before it goes on with the real play.
        // A breadth-first search takes a turn of each.
        let last_decoy_turn = self.last_turn_entered(decoy);
        let mut postponed = Vec::new();
        for turn in fork + 1..=TURNS {
            if turn == TURNS && turn == last_decoy_turn {
                plan.push(self.idle_choices(rolls, &decoy.pieces));
            } else if turn <= last_decoy_turn {
                plan.push([choice(decoyed, turn), NO_CHOICE]);
            }
            if decoy.joins.is_some_and(|joins| turn >= joins) {
                continue;
            }
            let entry = [choice(real, turn), NO_CHOICE];
            if self.site.order == SearchOrder::BreadthFirst {
                plan.push(entry);
            } else {
                postponed.push(entry);
            }
        }
        plan.extend(postponed);
        plan
    }

    /// A program may go on to an eleventh level, and make a move of no steps there. That takes a
    /// piece that has not finished, such as the one that has gone least far. If that is still on
    /// the start, it may be blocked there, so the next that has moved is chosen too.
    fn idle_choices(self, rolls: &[u8], pieces: &[u8]) -> [i32; 2] {
        let mut steps = [0; PIECES];
        for (&roll, &piece) in rolls.iter().zip(pieces) {
            steps[usize::from(piece)] += roll;
        }
        let mut by_steps: Vec<_> = (0..PIECES as u8).collect();
        by_steps.sort_by_key(|&piece| steps[usize::from(piece)]);
        let has_moved = |piece: &&u8| steps[usize::from(**piece)] > 0;
        let other = by_steps[1..].iter().find(has_moved).unwrap_or(&by_steps[1]);
        let mut choices = [by_steps[0], *other].map(|piece| {
            i32::from(self.piece_order.indices(&[pieces, &[piece]].concat())[pieces.len()])
        });
        choices.sort_unstable();
        choices
    }

    /// The last turn for which the program enters the site while it plays a decoy.
    fn last_turn_entered(self, decoy: &Decoy) -> usize {
        let last = if self.enters_last { TURNS } else { TURNS - 1 };
        if self.checks_early { last.min(decoy.accepted) } else { last }
    }

    /// A whole order as one number, with a digit for each turn.
    fn order_number(self, indices: &[u8]) -> i32 {
        let digits = indices[self.first_turn..self.end_turn].iter();
        let append = |number, &digit| PIECES as i32 * number + i32::from(digit);
        if self.digits == Digits::FirstTurnHighest {
            digits.fold(0, append)
        } else {
            digits.rfold(0, append)
        }
    }
}

fn choice(indices: &[u8], turn: usize) -> i32 {
    match indices.get(turn) {
        Some(&index) => index.into(),
        // Some programs make a move on entering a call, and so choose once more than they move.
        None if turn == TURNS => 0,
        None => NO_CHOICE,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::outline::Outline;
    use crate::source::SourceLanguage::*;
    use crate::steer::sites::Guards;

    const SITE: Site = Site {
        id: SiteId::Single(0),
        may_count: false,
        looks_like_the_search: true,
        order: SearchOrder::DepthFirst,
    };
    const PLAIN: Forcing = Forcing {
        site: SITE,
        first_turn: 0,
        end_turn: TURNS,
        digits: Digits::No,
        piece_order: PieceOrder::AsWritten,
        checks_early: false,
        enters_last: false,
        control: Control::Proved,
    };
    const EARLY: Forcing = Forcing { checks_early: true, ..PLAIN };
    const QUEUE: Forcing =
        Forcing { site: Site { order: SearchOrder::BreadthFirst, ..SITE }, ..EARLY };
    const HIGHEST: Forcing = Forcing { digits: Digits::FirstTurnHighest, ..PLAIN };
    const LOWEST: Forcing = Forcing { digits: Digits::FirstTurnLowest, ..PLAIN };

    /// The plan for the pieces 0 1 2 2 2 2 2 2 2 3. Two choices of one entry are joined by `+`.
    fn plan(forcing: Forcing, decoy: Option<Decoy>) -> String {
        let scene = Scene { rolls: [1; TURNS], pieces: [0, 1, 2, 2, 2, 2, 2, 2, 2, 3], decoy };
        let shown = |entry: [i32; 2]| match entry {
            [NO_CHOICE, NO_CHOICE] => "-".to_owned(),
            [only, NO_CHOICE] => format!("{only}"),
            [first, second] => format!("{first}+{second}"),
        };
        forcing.plan(&scene).into_iter().map(shown).collect::<Vec<_>>().join(" ")
    }

    fn decoy(pieces: &[u8], accepted: usize) -> Decoy {
        Decoy { pieces: pieces.into(), accepted, joins: None }
    }

    #[test]
    fn a_play_alone_has_one_choice_for_each_entry() {
        for (forcing, expected) in [
            (PLAIN, "0 1 2 2 2 2 2 2 2 3 0"),
            (Forcing { first_turn: 1, ..PLAIN }, "1 2 2 2 2 2 2 2 3 0"),
            (Forcing { piece_order: PieceOrder::MovedFirst, ..PLAIN }, "0 1 2 0 0 0 0 0 0 3 0"),
            // In base 4 these are 0122222223, 3222222210 and 322222221.
            (HIGHEST, "109227"),
            (LOWEST, "961188"),
            (Forcing { first_turn: 1, ..LOWEST }, "240297"),
        ] {
            assert_eq!(plan(forcing, None), expected, "{forcing:?}");
        }
    }

    #[test]
    fn an_opening_leaves_the_later_turns_free() {
        let scene =
            Scene { rolls: [1; TURNS], pieces: [0, 1, 2, 2, 2, 2, 2, 2, 2, 3], decoy: None };
        let opening = |forcing: Forcing| forcing.plan_of_opening(&scene, 2).concat();
        assert_eq!(opening(PLAIN), [0, NO_CHOICE, 1, NO_CHOICE, FREE, 0, 1, MOST_CHOICES]);
        assert_eq!(opening(HIGHEST), [FREE, 1 << 16, 1, 2 << 16]);
        assert_eq!(opening(LOWEST), [FREE, 4, 16, 1 << 20]);
    }

    #[test]
    fn an_eleventh_level_gets_pieces_that_have_not_finished() {
        let scene =
            Scene { rolls: [5; TURNS], pieces: [0, 0, 0, 0, 0, 0, 1, 1, 1, 1], decoy: None };
        let plan = Forcing { enters_last: true, ..PLAIN }.plan(&scene);
        assert_eq!(plan[TURNS..], [[1, 2]]);
    }

    #[test]
    fn a_decoy_is_played_as_far_as_the_program_goes_with_it() {
        let short = decoy(&[0, 1, 0, 1, 1], 5);
        let whole = decoy(&[0, 1, 1, 1, 1, 1, 1, 1, 1, 1], 3);
        let enters_last = Forcing { enters_last: true, ..PLAIN };
        let moved_last = Forcing { piece_order: PieceOrder::MovedLast, ..EARLY };
        for (forcing, decoy, expected) in [
            (EARLY, &short, "0 1 0+2 1 1 - 2 2 2 2 2 2 3 0"),
            (QUEUE, &short, "0 1 0+2 1 2 1 2 - 2 2 2 2 3 0"),
            (EARLY, &Decoy { joins: Some(4), ..short.clone() }, "0 1 0+2 1 1 - 2"),
            (EARLY, &whole, "0 1 1+2 1 2 2 2 2 2 2 3 0"),
            (PLAIN, &whole, "0 1 1+2 1 1 1 1 1 1 1 2 2 2 2 2 2 3 0"),
            (enters_last, &whole, "0 1 1+2 1 1 1 1 1 1 1 0+2 2 2 2 2 2 2 3 0+1"),
            (HIGHEST, &whole, "87381+109227"),
            // Here the decoy would come second, so it is left out.
            (moved_last, &short, "0 0 0 3 3 3 3 3 3 0 0"),
        ] {
            assert_eq!(plan(forcing, Some(decoy.clone())), expected, "{forcing:?}");
        }
    }

    #[test]
    fn the_search_decides_which_decoys_it_can_be_given() {
        let stack = Forcing { site: Site { order: SearchOrder::Unknown, ..SITE }, ..EARLY };
        assert_eq!(EARLY.decoys(), Decoys::Any);
        assert_eq!(QUEUE.decoys(), Decoys::Any);
        assert_eq!(PLAIN.decoys(), Decoys::Whole);
        assert_eq!(Forcing { checks_early: true, ..LOWEST }.decoys(), Decoys::Whole);
        assert_eq!(stack.decoys(), Decoys::None);
    }

    #[test]
    fn only_a_site_that_may_count_is_forced_by_digits() {
        use Digits::*;
        let tried = |site| Vec::from_iter(Forcing::each(site).map(|f| (f.digits, f.first_turn)));
        assert_eq!(tried(SITE), [(No, 0), (No, 1)]);
        let lowest = [(FirstTurnLowest, 0), (FirstTurnLowest, 1)];
        let highest = [(FirstTurnHighest, 0), (FirstTurnHighest, 1)];
        let counting = Site { may_count: true, ..SITE };
        assert_eq!(tried(counting), [[(No, 0), (No, 1)], lowest, highest].concat());
        assert_eq!(tried(Site { id: SiteId::Product, ..counting }), highest);
    }

    #[test]
    fn a_forcing_follows_its_site_into_a_mutant() {
        for (language, text) in [
            (C, "int a = 77; void go() { for (p = 0; p < 4; p++) go(77); }"),
            (Cpp, "int a = 77; void go() { go(0); go(1); go(2); go(77); }"),
            (Java, "class A { int a = 77; void go() { for (int p : at) go(77); } }"),
            (Kotlin, "val a = 77\nfun go() { for (p in at) go(77) }"),
            (Rust, "const A: u8 = 77; fn go() { for p in at { go(77); } }"),
            (JavaScript, "a = 77; at.forEach((p) => go(77));"),
            (Python, "말 = 77\nfor order in product(at): go(77)"),
        ] {
            let forcings = |text: &str| {
                let outline = Outline::new(language, text).unwrap();
                Vec::from_iter(Guards::of(&outline).sites.into_iter().flat_map(Forcing::each))
            };
            for new in ["7", "7777"] {
                let edit = |(at, _)| Splice { span: at..at + 2, text: new.into(), line: 1 };
                let splices: Vec<_> = text.match_indices("77").map(edit).collect();
                let splices: Vec<_> = splices.iter().collect();
                let mut moved = Vec::new();
                for forcing in forcings(text) {
                    moved.push(forcing.after(text, &splices).unwrap());
                }
                assert_ne!(moved, forcings(text), "{text}");
                assert_eq!(moved, forcings(&text.replace("77", new)), "{text}");
            }
        }
    }
}
