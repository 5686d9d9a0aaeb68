//! Plays with what there is to say about each turn, as data.

use yut_diagnose::{Catalogue, Comparison, Departure, Explanation};
use yut_game::{Choice, Error, Game, Illegal, Move, Play, Square};

use crate::Mark;

/// One play of an input, or two to be compared.
#[derive(Clone, Debug)]
pub struct Plays {
    pub(super) game: Game,
    pub(super) rolls: Vec<u8>,
    pub(super) stories: Vec<Story>,
    /// A scene has rolls of its own, which are not the failing input.
    pub(super) is_scene: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Story {
    pub whose: Whose,
    pub play: Play,
    /// One for each move, and one more if the play stops before the game is over.
    pub turns: Vec<Turn>,
    pub marks: Vec<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Whose {
    /// The best play, for its own sake.
    Best,
    /// The user's, given all at once.
    Own,
    /// The user's, who is to choose the next move.
    Practice,
    /// The best play, held against a program.
    Right,
    Believed,
    /// Two plays of one search, of which the earlier disturbs the later.
    Earlier,
    Later,
    /// The play that was followed through a program, as the rules have it.
    Watched,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Turn {
    /// By piece. Empty unless the play is weighed.
    pub choices: Vec<Result<Choice, Illegal>>,
    pub flag: Option<Flag>,
}

/// What goes wrong on a turn.
#[derive(Clone, Debug)]
pub(super) enum Flag {
    /// The first move that gives up the best score; at most `reach` is left.
    Behind { reach: u32, better: Choice },
    /// The rules forbid the move.
    Illegal { piece: u8, reason: Illegal },
    /// The rules make another move of it.
    Misplayed { believed: Move, right: Move },
    /// The program forbids the move.
    Refused { made: Move, reason: Illegal },
    /// The program makes another move of it.
    Missed { right: Move, believed: Move },
    /// The program was seen to go wrong on the move, as this sentence says.
    Watched(String),
}

impl Plays {
    pub(super) fn one(game: &Game, rolls: &[u8], story: Story) -> Self {
        Self { game: game.clone(), rolls: rolls.into(), stories: vec![story], is_scene: false }
    }

    /// The right play alone, where nothing is known of what a program believes.
    pub(super) fn right(game: &Game, rolls: &[u8]) -> Result<Self, Error> {
        Ok(Self::one(game, rolls, Story::new(Whose::Right, game.solve(rolls)?)))
    }

    /// The right play and the one that a program believes in, each flagged where the other
    /// side objects. If the program has no play, or one of other rolls, the right one alone.
    pub(super) fn compared(
        catalogue: &Catalogue,
        explanation: &Explanation,
        rolls: &[u8],
        marks: Vec<Mark>,
    ) -> Result<Self, Error> {
        let game = catalogue.game();
        // Two plays are shown turn by turn, under one row of rolls.
        if !catalogue.keeps_turns(explanation.mistakes()) {
            return Self::right(game, rolls);
        }
        let Some(comparison) = catalogue.compare(explanation, rolls)? else {
            return Self::right(game, rolls);
        };
        Ok(Self::of_comparison(game, rolls, comparison, marks))
    }

    pub(super) fn of_comparison(
        game: &Game,
        rolls: &[u8],
        comparison: Comparison,
        marks: Vec<Mark>,
    ) -> Self {
        let Comparison { right, missed, believed, broken, .. } = comparison;
        // One move that both plays make, each in its own way, needs only one flag.
        let is_flagged_already = |missed: &Departure| {
            broken.as_ref().is_some_and(|broken| broken.turn == missed.turn)
                && right.pieces().get(..missed.turn) == believed.pieces().get(..missed.turn)
        };
        let missed = missed.filter(|missed| !is_flagged_already(missed));

        let mut right = Story::new(Whose::Right, right);
        if let Some(Departure { turn, instead, .. }) = missed {
            let made = right.play.moves()[turn - 1].clone();
            right.turns[turn - 1].flag = Some(match instead {
                Ok(believed) => Flag::Missed { right: made, believed },
                Err(reason) => Flag::Refused { made, reason },
            });
        }
        let mut believed = Story { marks, ..Story::new(Whose::Believed, believed) };
        if let Some(Departure { turn, instead, .. }) = broken {
            let made = believed.play.moves()[turn - 1].clone();
            believed.turns[turn - 1].flag = Some(match instead {
                Ok(right) => Flag::Misplayed { believed: made, right },
                Err(reason) => Flag::Illegal { piece: made.piece, reason },
            });
        }
        Self {
            game: game.clone(),
            rolls: rolls.into(),
            stories: vec![right, believed],
            is_scene: false,
        }
    }

    /// Two plays that a program tries one after the other, each as far as the rules allow it.
    pub(super) fn in_turn(game: &Game, rolls: &[u8], earlier: &[u8], later: &[u8]) -> Option<Self> {
        let story = |whose, pieces: &[u8]| match game.replay(rolls, pieces) {
            Ok(play) => Some(Story::new(whose, play)),
            Err(Error::IllegalMove { turn, reason, .. }) => {
                let mut story = Story::new(whose, game.replay(rolls, &pieces[..turn - 1]).ok()?);
                let flag = Flag::Illegal { piece: pieces[turn - 1], reason };
                story.turns.push(Turn { flag: Some(flag), ..Turn::default() });
                Some(story)
            }
            Err(_) => None,
        };
        let stories = vec![story(Whose::Earlier, earlier)?, story(Whose::Later, later)?];
        Some(Self { game: game.clone(), rolls: rolls.into(), stories, is_scene: true })
    }

    /// Every flag with its story and turn, the one that matters most first.
    pub(super) fn flags(&self) -> Vec<(&Story, usize, &Flag)> {
        let mut flags = Vec::new();
        for story in &self.stories {
            let turns = (1..).zip(&story.turns);
            flags.extend(turns.filter_map(|(nth, turn)| Some((story, nth, turn.flag.as_ref()?))));
        }
        // The higher play is the one that the other side cannot match, and so the cause.
        flags.sort_by_key(|&(story, _, flag)| {
            (std::cmp::Reverse(story.play.score()), matches!(flag, Flag::Behind { .. }))
        });
        flags
    }

    /// The turn to open on, or 0 for the position before the first.
    pub(super) fn opening(&self) -> usize {
        match &self.stories[..] {
            [story] if story.whose == Whose::Practice => story.turns.len(),
            // The turn on which the two plays part.
            [earlier, later] if earlier.whose == Whose::Earlier && self.flags().is_empty() => {
                let pieces = earlier.play.pieces().into_iter().zip(later.play.pieces());
                1 + pieces.take_while(|(one, other)| one == other).count()
            }
            _ => self.flags().first().map_or(0, |&(_, turn, _)| turn),
        }
    }
}

impl Story {
    pub fn new(whose: Whose, play: Play) -> Self {
        Self { whose, turns: vec![Turn::default(); play.moves().len()], play, marks: Vec::new() }
    }

    /// Weighs every choice on every turn, and flags the first move that gives up the best score.
    pub fn weigh(&mut self, game: &Game, rolls: &[u8], tick: &dyn Fn()) -> Result<(), Error> {
        let (pieces, mut is_behind) = (self.play.pieces(), false);
        for (played, turn) in self.turns.iter_mut().enumerate() {
            turn.choices = game.choices(rolls, &pieces[..played])?;
            // The lowest piece among equals.
            let best = turn.choices.iter().flatten().rev().max_by_key(|choice| choice.best);
            if let Some((chosen, best)) =
                pieces.get(played).and_then(|&piece| turn.choice(piece)).zip(best)
                && chosen.best < best.best
                && !std::mem::replace(&mut is_behind, true)
            {
                turn.flag = Some(Flag::Behind { reach: chosen.best, better: best.clone() });
            }
            tick();
        }
        Ok(())
    }

    /// The first turn that gives up the best score, and how much of it.
    pub fn first_loss(&self) -> Option<(usize, u32)> {
        (1..).zip(&self.turns).find_map(|(number, turn)| match &turn.flag {
            Some(Flag::Behind { reach, better }) => Some((number, better.best - reach)),
            _ => None,
        })
    }

    /// Where a piece stands after so many turns.
    pub fn square_of(&self, piece: u8, turns: usize) -> Square {
        let mut earlier = self.play.moves().iter().take(turns);
        earlier.rfind(|made| made.piece == piece).map_or(Square::START, |made| made.to)
    }
}

impl Turn {
    /// That piece's move, if it is legal and was weighed.
    pub fn choice(&self, piece: u8) -> Option<&Choice> {
        self.choices.get(usize::from(piece) - 1)?.as_ref().ok()
    }
}
