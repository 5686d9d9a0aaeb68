//! Clues as the names and numbers that reports give in JSON.

use std::collections::BTreeMap;

use yut_game::Square;

use super::{Clue, Feature, Shortcoming};

#[derive(Default)]
#[doc(hidden)]
pub struct Figures {
    pub id: &'static str,
    pub square: Option<Square>,
    pub figures: BTreeMap<&'static str, i64>,
    pub direction: Option<&'static str>,
}

impl Figures {
    fn new(id: &'static str) -> Self {
        Self { id, ..Self::default() }
    }

    fn on(self, square: Square) -> Self {
        Self { square: Some(square), ..self }
    }

    fn with(mut self, key: &'static str, figure: i64) -> Self {
        self.figures.insert(key, figure);
        self
    }
}

#[doc(hidden)]
impl Clue {
    pub fn figures(&self) -> Figures {
        match *self {
            Clue::AboveEveryPlay { answers } => {
                Figures::new("above-every-play").with("answers", answers as i64)
            }
            Clue::SameAs(shortcoming) => of_shortcoming(shortcoming),
            Clue::Shared { feature, too_high, failing, passing, passing_with } => {
                let mut figures = of_feature(feature)
                    .with("failing", failing as i64)
                    .with("passing", passing as i64)
                    .with("passing_with", passing_with as i64);
                figures.direction = Some(if too_high { "too-high" } else { "too-low" });
                figures
            }
        }
    }
}

fn of_shortcoming(shortcoming: Shortcoming) -> Figures {
    match shortcoming {
        Shortcoming::Greedy(moves) => Figures::new("greedy").with("moves", moves as i64),
        Shortcoming::AfterTurns(turns) => {
            Figures::new("best-after-turns").with("turns", turns as i64)
        }
        Shortcoming::Offset(offset) => Figures::new("offset").with("offset", offset),
        Shortcoming::OneByte => Figures::new("one-byte"),
        Shortcoming::StopsAtBlocked => Figures::new("stops-at-blocked"),
        Shortcoming::StopsAtFinished => Figures::new("stops-at-finished"),
    }
}

fn of_feature(feature: Feature) -> Figures {
    match feature {
        Feature::StopsOn(square) => Figures::new("stops-on").on(square),
        Feature::Leaves(square) => Figures::new("leaves").on(square),
        Feature::Moves(square, roll) => Figures::new("moves").on(square).with("roll", roll.into()),
        Feature::UsesPieces(pieces) => Figures::new("uses-pieces").with("pieces", pieces as i64),
        Feature::IsBlocked(square) => Figures { square, ..Figures::new("is-blocked") },
    }
}
