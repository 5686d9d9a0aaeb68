//! The ways in which solutions go wrong, and which of them a game has room for.

use crate::{Game, Square};

/// Something false that a program believes about the game.
///
/// The first twelve are misread rules. The others are slips in a hand-typed
/// table: families with members for every square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Mistake {
    /// A finished piece may be chosen, using up the roll.
    FinishedPieceMoves,
    /// Finish holds one piece.
    FinishBlocks,
    /// There are three pieces, not four.
    ThreePieces,
    /// There are five pieces, not four.
    FivePieces,
    /// Squares with the same number block each other.
    SameScoreCollides,
    /// The two 30s block each other.
    TwoThirtiesCollide,
    /// The ring and the centre each have their own 40.
    FortyNotShared,
    /// Each shortcut has its own 25, 30 and 35.
    CentreNotShared,
    /// The inner 30 turns onto the shortcut, as the outer one does.
    InnerThirtyIsBlue,
    /// Passing over a blue square takes its shortcut.
    BlueInPassing,
    /// Landing on 40 finishes the piece, unscored.
    FortyIsFinish,
    /// Pieces may share a square.
    NoBlocking,
    /// One square has the wrong number.
    WrongScore {
        /// The square.
        square: Square,
        /// The number that the program has for it.
        score: u32,
    },
    /// One arrow leads to the wrong square, or a blue one is missing.
    WrongArrow {
        /// Where the arrow begins.
        square: Square,
        /// Whether it is the blue arrow.
        blue: bool,
        /// Where the program has it lead.
        to: Option<Square>,
    },
    /// One entry of a table of moves leads to the wrong square.
    WrongJump {
        /// Where the move begins.
        square: Square,
        /// Its roll.
        roll: u8,
        /// Where the program has it end.
        to: Square,
    },
    /// One square holds any number of pieces.
    SquareNotBlocking {
        /// The square.
        square: Square,
    },
    /// Two different squares block each other.
    FalseCollision {
        /// One square.
        square: Square,
        /// The other.
        other: Square,
    },
    /// Pieces that came by different routes may share one square of the standard board.
    SquareNotShared {
        /// The square.
        square: Square,
        /// The blue square whose shortcut has a copy of its own, or `None` if every route has.
        route: Option<Square>,
    },
}

impl Mistake {
    /// The name of the rule or family, such as `finish-blocks`.
    pub fn id(self) -> &'static str {
        match self {
            Self::FinishedPieceMoves => "finished-piece-moves",
            Self::FinishBlocks => "finish-blocks",
            Self::ThreePieces => "three-pieces",
            Self::FivePieces => "five-pieces",
            Self::SameScoreCollides => "same-score-collides",
            Self::TwoThirtiesCollide => "two-30s-collide",
            Self::FortyNotShared => "40-not-shared",
            Self::CentreNotShared => "centre-not-shared",
            Self::InnerThirtyIsBlue => "inner-30-is-blue",
            Self::BlueInPassing => "blue-in-passing",
            Self::FortyIsFinish => "40-is-finish",
            Self::NoBlocking => "no-blocking",
            Self::WrongScore { .. } => "wrong-score",
            Self::WrongArrow { .. } => "wrong-arrow",
            Self::WrongJump { .. } => "wrong-jump",
            Self::SquareNotBlocking { .. } => "square-not-blocking",
            Self::FalseCollision { .. } => "false-collision",
            Self::SquareNotShared { .. } => "square-not-shared",
        }
    }

    /// The square of a slip, or `None` for a misread rule.
    pub fn square(self) -> Option<Square> {
        match self {
            Self::WrongScore { square, .. }
            | Self::WrongArrow { square, .. }
            | Self::WrongJump { square, .. }
            | Self::SquareNotBlocking { square }
            | Self::SquareNotShared { square, .. }
            | Self::FalseCollision { square, .. } => Some(square),
            _ => None,
        }
    }

    /// Whether both spoil the same table entry, whatever they put there.
    pub(super) fn same_place(self, other: Self) -> bool {
        let place = |mistake| match mistake {
            Self::WrongScore { square, .. } => Self::WrongScore { square, score: 0 },
            Self::WrongArrow { square, blue, .. } => Self::WrongArrow { square, blue, to: None },
            Self::WrongJump { square, roll, .. } => Self::WrongJump { square, roll, to: square },
            Self::SquareNotShared { square, .. } => Self::SquareNotShared { square, route: None },
            _ => mistake,
        };
        place(self) == place(other)
    }

    /// The rules that can be misread in this game.
    pub(super) fn rules(game: &Game) -> Vec<Self> {
        let (board, four) = (game.board(), game.pieces() == 4);
        let standard = board.is_standard();
        let twins = |(a, b): (Square, Square)| board.score(a) == board.score(b);
        let rules = [
            (Self::FinishedPieceMoves, true),
            (Self::FinishBlocks, true),
            (Self::ThreePieces, four),
            (Self::FivePieces, four),
            (Self::SameScoreCollides, scored_pairs(game).any(twins)),
            (Self::TwoThirtiesCollide, standard),
            (Self::FortyNotShared, standard),
            (Self::CentreNotShared, standard),
            (Self::InnerThirtyIsBlue, standard),
            (Self::BlueInPassing, board.squares().any(|square| board.blue(square).is_some())),
            (Self::FortyIsFinish, standard),
            (Self::NoBlocking, true),
        ];
        rules.into_iter().filter_map(|(rule, applies)| applies.then_some(rule)).collect()
    }

    /// Every member of every family.
    ///
    /// A score is listed only one too high and one too low. An answer never falls
    /// as a score rises, so an input that exposes these exposes any larger error.
    pub(super) fn slips(game: &Game) -> Vec<Self> {
        let board = game.board();
        let unfinished = || board.squares().filter(|&square| square != Square::FINISH);
        let others = |right: Square| board.squares().filter(move |&to| to != right);
        let mut slips = Vec::new();
        for square in scored(game) {
            let wrong = [board.score(square).checked_sub(1), Some(board.score(square) + 1)];
            slips.extend(
                wrong.into_iter().flatten().map(|score| Self::WrongScore { square, score }),
            );
        }
        for square in unfinished() {
            let arrow = |blue| move |to| Self::WrongArrow { square, blue, to };
            slips.extend(others(board.next(square)).map(Some).map(arrow(false)));
            if let Some(right) = board.blue(square) {
                // A blue arrow that runs beside the red one is a missing one.
                let wrong = others(right).map(|to| (to != board.next(square)).then_some(to));
                slips.extend(wrong.map(arrow(true)));
            }
        }
        for square in unfinished() {
            for (roll, right) in (1..=game.die() as u8).zip(game.rules.steps(square)) {
                slips.extend(others(right).map(|to| Self::WrongJump { square, roll, to }));
            }
        }
        slips.extend(scored(game).map(|square| Self::SquareNotBlocking { square }));
        slips.extend(
            scored_pairs(game).map(|(square, other)| Self::FalseCollision { square, other }),
        );
        let merged = ["outer-40", "inner-25", "inner-30", "inner-35"];
        for square in
            merged.iter().filter_map(|name| board.square(name)).filter(|_| board.is_standard())
        {
            let routes = board.squares().filter(|&it| board.blue(it).is_some()).map(Some);
            slips.extend(
                [None]
                    .into_iter()
                    .chain(routes)
                    .map(|route| Self::SquareNotShared { square, route }),
            );
        }
        slips
    }
}

/// Every square but start and finish.
pub(super) fn scored(game: &Game) -> impl Iterator<Item = Square> + use<> {
    game.board().squares().filter(|&square| square > Square::FINISH)
}

fn scored_pairs(game: &Game) -> impl Iterator<Item = (Square, Square)> {
    scored(game).flat_map(|a| scored(game).filter(move |&b| a < b).map(move |b| (a, b)))
}
