//! Scores a stream of inputs whose length is not known in advance.

use crate::{Error, Game, Method, Table};

/// Keeps a batch of any length, with its buffers, under 64 MiB.
const TABLE_BUDGET: usize = 48 << 20;
/// The table computes about this many answers in the time of one searched position.
const ANSWERS_PER_POSITION: u64 = 20;

/// Scores one input after another.
///
/// With [`Method::Auto`] it searches until that has taken about as long as the
/// whole [`Table`] would, then builds the table, if that fits in 48 MiB.
///
/// ```
/// # use yut_game as dice_yut;
/// use dice_yut::{Batch, Game, Method};
///
/// let game = Game::standard();
/// let mut batch = Batch::new(&game, Method::Auto);
/// assert_eq!(batch.score(&[1; 10])?, 133);
/// assert_eq!(batch.score(&[5; 10])?, 130);
/// # Ok::<(), dice_yut::Error>(())
/// ```
#[derive(Debug)]
pub struct Batch<'a> {
    game: &'a Game,
    method: Method,
    /// The searching left before the table is due, or `None` if it never is.
    patience: Option<u64>,
    table: Option<Table>,
}

impl<'a> Batch<'a> {
    /// An empty batch. Nothing is computed yet.
    pub fn new(game: &'a Game, method: Method) -> Self {
        let inputs = game.inputs().ok().filter(|_| method == Method::Auto);
        let patience = inputs.map(|inputs| inputs as u64 / ANSWERS_PER_POSITION + 10_000);
        Self { game, method, patience, table: None }
    }

    /// The best score.
    ///
    /// # Errors
    /// As [`Game::solve_with`].
    #[inline(always)]
    pub fn score(&mut self, rolls: &[u8]) -> Result<u32, Error> {
        match &self.table {
            Some(table) => table.score(rolls),
            None => self.search(rolls),
        }
    }

    #[inline(never)]
    fn search(&mut self, rolls: &[u8]) -> Result<u32, Error> {
        let best = self.game.best(rolls, self.method)?;
        if let Some(patience) = self.patience {
            self.patience = patience.checked_sub(best.work);
            if self.patience.is_none() {
                self.table = Table::within(self.game, TABLE_BUDGET).ok();
            }
        }
        Ok(best.score)
    }
}
