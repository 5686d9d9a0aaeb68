//! The reports on one play: the best, the user's own, and one in progress.

use serde::Serialize;
use yut_game::{Error, Game, Illegal, Move, Play, Square};

use super::document::{Block, Document, Report, Tone};
use super::story::{Flag, Plays, Story, Turn, Whose};
use super::text::joined;
use super::words;
use crate::{Language, tr};

#[derive(Debug, Serialize)]
pub struct PlayReport {
    rolls: Vec<u8>,
    score: u32,
    moves: Vec<NamedMove>,
    #[serde(skip)]
    plays: Plays,
}

#[derive(Debug, Serialize)]
struct NamedMove {
    turn: usize,
    roll: u8,
    piece: u8,
    from: String,
    to: String,
    gain: u32,
    total: u32,
}

impl PlayReport {
    pub fn best(game: &Game, rolls: &[u8]) -> Result<Self, Error> {
        Ok(Self::new(game, rolls, Story::new(Whose::Best, game.solve(rolls)?)))
    }

    fn new(game: &Game, rolls: &[u8], story: Story) -> Self {
        let named = |&Move { turn, roll, piece, from, to, gain, total, .. }: &Move| {
            let [from, to] = [from, to].map(|square| game.board().name(square).into());
            NamedMove { turn, roll, piece, from, to, gain, total }
        };
        let (score, moves) = (story.play.score(), story.play.moves().iter().map(named).collect());
        Self { rolls: rolls.into(), score, moves, plays: Plays::one(game, rolls, story) }
    }

    /// Adds what each other move would have been worth, calling `tick` after each turn.
    /// That takes far longer than finding the play, and the JSON has no need of it.
    pub fn weigh(&mut self, tick: &dyn Fn()) -> Result<(), Error> {
        let Plays { game, rolls, stories, .. } = &mut self.plays;
        stories[0].weigh(game, rolls, tick)
    }

    pub fn play(&self) -> &Play {
        &self.plays.stories[0].play
    }

    fn under(&self, language: Language, tone: Tone, headline: String) -> Document {
        let rolls = (tr!(language, "rolls", "주사위 눈"), joined(&self.rolls, " "));
        let blocks = vec![
            Block::Headline(tone, headline),
            Block::Facts(vec![rolls]),
            Block::Plays(self.plays.clone().into()),
        ];
        Document { language, title: words::game_name(language), blocks }
    }
}

impl Report for PlayReport {
    fn document(&self, language: Language) -> Document {
        let score = self.score;
        self.under(
            language,
            Tone::Plain,
            tr!(language, "Best score: {score}", "최고 점수: {score}"),
        )
    }
}

/// The user's own choice of pieces, up to its first illegal move.
#[derive(Debug, Serialize)]
pub struct ReplayReport {
    #[serde(flatten)]
    legal: PlayReport,
    best: u32,
    behind: Option<Behind>,
    illegal: Option<IllegalMove>,
    #[serde(skip)]
    is_over: bool,
}

#[derive(Clone, Copy, Debug, Serialize)]
struct Behind {
    turn: usize,
    by: u32,
}

#[derive(Debug, Serialize)]
struct IllegalMove {
    turn: usize,
    piece: u8,
    #[serde(flatten)]
    reason: Reason,
}

#[derive(Debug, Serialize)]
#[serde(tag = "reason", rename_all = "kebab-case")]
enum Reason {
    Finished,
    Blocked { square: String, by: u8 },
}

impl ReplayReport {
    /// Weighs each turn, and calls `tick` after it.
    pub fn new(game: &Game, rolls: &[u8], pieces: &[u8], tick: &dyn Fn()) -> Result<Self, Error> {
        let (play, illegal) = match game.replay(rolls, pieces) {
            Err(Error::IllegalMove { turn, piece, reason }) => {
                (game.replay(rolls, &pieces[..turn - 1])?, Some((turn, piece, reason)))
            }
            play => (play?, None),
        };
        let finished = play.moves().iter().filter(|made| made.to == Square::FINISH).count();
        let is_over = finished == game.pieces() || play.moves().len() == rolls.len();
        // Once the game is over, whatever else the list holds does not count.
        let illegal = illegal.filter(|_| !is_over);

        let mut story = Story::new(Whose::Own, play);
        if !is_over {
            let flag = illegal.map(|(_, piece, reason)| Flag::Illegal { piece, reason });
            story.turns.push(Turn { flag, ..Turn::default() });
        }
        story.weigh(game, rolls, tick)?;
        let named = |reason| match reason {
            Illegal::Blocked { square, by } => {
                Reason::Blocked { square: game.board().name(square).into(), by }
            }
            _ => Reason::Finished,
        };
        Ok(Self {
            best: game.score(rolls)?,
            behind: story.first_loss().map(|(turn, by)| Behind { turn, by }),
            illegal: illegal.map(|(turn, piece, why)| IllegalMove {
                turn,
                piece,
                reason: named(why),
            }),
            legal: PlayReport::new(game, rolls, story),
            is_over,
        })
    }

    pub fn is_legal(&self) -> bool {
        self.illegal.is_none()
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub fn play(&self) -> &Play {
        self.legal.play()
    }
}

impl Report for ReplayReport {
    fn document(&self, language: Language) -> Document {
        let (score, best) = (self.legal.score, self.best);
        let (tone, headline) = match (&self.illegal, self.behind) {
            (Some(IllegalMove { turn, .. }), _) => (
                Tone::Bad,
                tr!(language, "Turn {turn} is illegal.", "{turn}번째 턴은 규칙 위반입니다."),
            ),
            _ if !self.is_over => (
                Tone::Plain,
                tr!(
                    language,
                    "{score} so far. Can you reach {best}?",
                    "지금까지 {score}점. {best}점을 만들 수 있을까요?"
                ),
            ),
            (None, Some(_)) => (
                Tone::Warning,
                tr!(
                    language,
                    "Your score: {score}. The best is {best}.",
                    "내 점수: {score}. 최고 점수는 {best}점입니다."
                ),
            ),
            (None, None) => (
                Tone::Good,
                tr!(
                    language,
                    "Your score: {score}. No play scores more.",
                    "내 점수: {score}. 최고 점수입니다."
                ),
            ),
        };
        self.legal.under(language, tone, headline)
    }
}

/// A play in progress. On a page, whatever moves piece N when clicked has `data-piece="N"`.
#[derive(Debug, Serialize)]
pub struct Practice(ReplayReport);

impl Practice {
    /// An illegal move at the end of `pieces` is shown with its reason, and not made.
    pub fn new(game: &Game, rolls: &[u8], pieces: &[u8]) -> Result<Self, Error> {
        let mut replay = ReplayReport::new(game, rolls, pieces, &|| {})?;
        replay.legal.plays.stories[0].whose = Whose::Practice;
        replay.illegal = None;
        Ok(Self(replay))
    }

    /// The pieces of the moves that were made.
    pub fn pieces(&self) -> Vec<u8> {
        self.0.play().pieces()
    }
}

impl Report for Practice {
    fn document(&self, language: Language) -> Document {
        self.0.document(language)
    }
}
