//! The report on a game itself: its board and its rules.

use serde::Serialize;
use yut_game::Game;

use super::document::{Block, Document, Report};
use super::words;
use crate::Language;

#[derive(Debug, Serialize)]
pub struct BoardReport<'a> {
    /// The game as a board file.
    pub toml: String,
    #[serde(skip)]
    game: &'a Game,
}

impl<'a> BoardReport<'a> {
    pub fn new(game: &'a Game) -> Self {
        Self { toml: super::render::toml(game), game }
    }
}

impl Report for BoardReport<'_> {
    fn document(&self, language: Language) -> Document {
        let rules = words::rules(language, self.game).into();
        let blocks = vec![Block::Board(self.game.board().clone()), Block::Numbered(rules)];
        Document { language, title: words::game_name(language), blocks }
    }
}
