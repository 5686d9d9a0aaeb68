//! Tables that say where a roll leads from each square.

use yut_game::{Board, Square};

use super::numbering::{self, Labels, successors};
use crate::locate::edits::Odds::*;
use crate::locate::edits::{Context, Edit};
use crate::locate::hints::Topic;
use crate::outline::Column;

/// A table of moves with more wrong entries than this is a table of something else.
const MOST_WRONG_ENTRIES: usize = 4;

/// Tries each column as the table of each roll, and corrects the entries that differ.
pub fn mend_move_table(context: &Context) -> Vec<Edit> {
    let board = context.game.board();
    let ids = numbering::ids(context.outline, board);
    let mut columns = context.outline.columns();
    // Every list has an index 0, but one that covers at most half the board is no table of moves.
    columns.retain(|column| !column.contains_key(&0) || 2 * column.len() > ids.len());
    let mut edits = Vec::new();
    for roll in 1..=context.game.die() {
        for column in &columns {
            edits.extend(corrections(column, roll, board, &ids));
        }
    }
    Edit::all_about(Topic::Table, edits)
}

/// There are none unless most entries of the column are right for this roll.
fn corrections(column: &Column, roll: usize, board: &Board, ids: &Labels) -> Vec<Edit> {
    let mut right_entries = 0;
    let mut edits = Vec::new();
    for (&square, id) in ids {
        if square == Square::FINISH {
            continue;
        }
        let Some(&entry) = column.get(id) else { continue };
        let arrivals = arrivals(board, square, roll);
        let allowed: Vec<_> = arrivals.iter().filter_map(|to| ids.get(to).copied()).collect();
        if entry.number().is_some_and(|number| allowed.contains(&number)) {
            right_entries += 1;
        } else {
            edits.extend(allowed.into_iter().map(|id| Edit::replacing(Typical, entry, id)));
        }
    }
    let is_table_of_moves = edits.len() <= MOST_WRONG_ENTRIES && right_entries > edits.len();
    if is_table_of_moves { edits } else { Vec::new() }
}

/// The squares that a right table may give for a roll.
fn arrivals(board: &Board, from: Square, roll: usize) -> Vec<Square> {
    // A table of single steps may or may not hold the shortcuts.
    if roll == 1 {
        return successors(board, from).collect();
    }
    let mut square = board.blue(from).unwrap_or(board.next(from));
    for _ in 1..roll {
        square = board.next(square);
    }
    vec![square]
}
