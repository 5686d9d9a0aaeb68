//! The solutions in `examples/`, with a game's pieces and board in place of their own.

use yut_game::Game;

use super::squares::Row;

/// The text of each example. They are files of the `dice-yut` package, so its caller gives them.
#[derive(Clone, Copy)]
pub struct Examples {
    pub cpp: &'static str,
    pub java: &'static str,
    pub python: &'static str,
    pub rust: &'static str,
}

pub(super) struct Solution {
    file: &'static str,
    example: &'static str,
    /// What opens and closes a row of `SQUARES`.
    brackets: [char; 2],
}

impl Examples {
    /// In C++, Java, Python and Rust.
    pub(super) fn solutions(self) -> [Solution; 4] {
        [
            ("solution.cpp", self.cpp, ['{', '}']),
            ("Main.java", self.java, ['{', '}']),
            ("solution.py", self.python, ['(', ')']),
            ("solution.rs", self.rust, ['(', ')']),
        ]
        .map(|(file, example, brackets)| Solution { file, example, brackets })
    }
}

impl Solution {
    /// Its path in a package, and its text.
    pub(super) fn accepted(&self, game: &Game) -> (String, Vec<u8>) {
        (format!("submissions/accepted/{}", self.file), self.source(game).into())
    }

    /// Squares go by number, so no name of the user's reaches a compiler.
    fn source(&self, game: &Game) -> String {
        let text = self.example.replacen(" (BOJ 17825)", "", 1);
        // The first constant of each example is PIECES, and the second SQUARES.
        let text = text.replacen(" = 4", &format!(" = {}", game.pieces()), 1);
        let lines: Vec<_> = text.lines().collect();
        let opening = lines.iter().position(|line| line.contains("SQUARES"));
        let (before, rest) = lines.split_at(opening.expect("each example has the table") + 1);
        let indent = &rest[0][..rest[0].len() - rest[0].trim_start().len()];
        let after = rest.iter().skip_while(|line| line.starts_with(indent));

        let [open, close] = self.brackets;
        let rows = Row::all(game.board()).map(|Row { score, red, blue, .. }| {
            format!("{indent}{open}{score}, {red}, {}{close},\n", blue.unwrap_or(red))
        });
        let whole = |line: &&str| format!("{line}\n");
        before.iter().map(whole).chain(rows).chain(after.map(whole)).collect()
    }
}
