//! Entries of a program's tables that differ from the board.

mod numbering;
mod routes;

use yut_game::{Board, Square};

use crate::locate::edits::Odds::*;
use crate::locate::edits::{Context, Edit};
use crate::locate::hints::{Topic, Typo};
use crate::outline::{Code, Column, Outline};
use crate::rewrite::Splice;
use numbering::{Labels, successors};
use routes::{Walks, surplus_entries, unshared_ends};

/// A table of moves with more wrong entries than this is a table of something else.
const MOST_WRONG_ENTRIES: usize = 4;

pub fn mend_route(Context { outline, game, .. }: &Context) -> Vec<Edit> {
    let (board, lists) = (game.board(), outline.lists());
    let walks = [numbering::scores(board), numbering::ids(outline, board)]
        .map(|labels| Walks::new(board, &labels));
    about_tables(walks.iter().flat_map(|walks| lists.iter().flat_map(|list| walks.repairs(list))))
}

pub fn share_route_ends(context: &Context) -> Vec<Edit> {
    about_tables(unshared_ends(&context.outline.lists()))
}

pub fn drop_entry(context: &Context) -> Vec<Edit> {
    about_tables(surplus_entries(&context.outline.lists()))
}

pub fn mend_move_table(Context { outline, game, .. }: &Context) -> Vec<Edit> {
    let (mut columns, ids) = (outline.columns(), numbering::ids(outline, game.board()));
    // A short list begins at start only by its index.
    columns.retain(|column| !column.contains_key(&0) || 2 * column.len() > ids.len());
    let of_roll = |roll| columns.iter().map(move |column| (column, roll));
    let all = (1..=game.die()).flat_map(of_roll);
    about_tables(all.flat_map(|(column, roll)| wrong_moves(column, roll, game.board(), &ids)))
}

pub fn mend_named_typo(Context { outline, game, hints, .. }: &Context) -> Vec<Edit> {
    let board = game.board();
    let (scores, ids) = (numbering::scores(board), numbering::ids(outline, board));
    about_tables(hints.typos.iter().flat_map(|&typo| named(outline, board, typo, &scores, &ids)))
}

fn about_tables(edits: impl IntoIterator<Item = Edit>) -> Vec<Edit> {
    edits.into_iter().map(|edit| edit.about(Topic::Table)).collect()
}

/// If a column says where a roll leads from each square, its few entries that are wrong.
fn wrong_moves(column: &Column, roll: usize, board: &Board, ids: &Labels) -> Vec<Edit> {
    let walk = |first: Square| (1..roll).fold(first, |square, _| board.next(square));
    let (mut right, mut edits) = (0, Vec::new());
    for (&square, id) in ids.iter().filter(|(square, _)| **square != Square::FINISH) {
        let Some(&entry) = column.get(id) else { continue };
        // A table of single steps may or may not hold the shortcuts.
        let arrivals: Vec<_> = successors(board, square).map(walk).collect();
        let allowed = if roll == 1 { &arrivals[..] } else { &arrivals[arrivals.len() - 1..] };
        let allowed: Vec<_> = allowed.iter().filter_map(|arrival| ids.get(arrival)).collect();
        if allowed.iter().any(|&&id| Some(id) == entry.number()) {
            right += 1;
        } else {
            edits.extend(allowed.into_iter().map(|id| Edit::replacing(Typical, entry, id)));
        }
    }
    if edits.len() <= MOST_WRONG_ENTRIES && right > edits.len() { edits } else { Vec::new() }
}

/// Literals near each other that have these two values, exchanged.
fn swaps(literals: &[Code], values: [Option<i64>; 2]) -> Vec<Edit> {
    let pairs = (1..=3).flat_map(|distance| literals.iter().zip(literals.iter().skip(distance)));
    let pairs = pairs.filter(|(one, other)| [one.number(), other.number()] == values);
    let swap = |(&one, &other)| {
        Edit::new(Typical, [Splice::replacing(one, other), Splice::replacing(other, one)])
    };
    pairs.map(swap).collect()
}

/// The literals that hold the wrong value that the diagnosis names.
fn named(outline: &Outline, board: &Board, typo: Typo, scores: &Labels, ids: &Labels) -> Vec<Edit> {
    let literals: Vec<_> =
        outline.root().whole().tokens().filter(|token| token.number().is_some()).collect();
    let (place, values) = match typo {
        Typo::Order { square } => {
            let pair =
                |labels: &Labels| [board.next(square), square].map(|one| labels.get(&one).copied());
            return [scores, ids]
                .into_iter()
                .flat_map(|labels| swaps(&literals, pair(labels)))
                .collect();
        }
        Typo::Score { square, score } => (square, vec![(Some(score.into()), scores.get(&square))]),
        Typo::Move { from, wrong, right } => (
            from,
            [ids, scores].map(|labels| (labels.get(&wrong).copied(), labels.get(&right))).into(),
        ),
    };
    // The literal is likely to stand beside those of its square, or of the squares around.
    let is_near = |&square: &Square| {
        square == place || board.next(square) == place || board.next(place) == square
    };
    let near = board.squares().filter(is_near);
    let near: Vec<_> =
        near.flat_map(|square| [scores, ids].map(|labels| labels.get(&square).copied())).collect();
    let mut edits = Vec::new();
    for (wrong, right) in values.into_iter().filter_map(|(wrong, right)| Some((wrong?, right?))) {
        for (index, &literal) in
            literals.iter().enumerate().filter(|(_, one)| one.number() == Some(wrong))
        {
            let beside = [index.wrapping_sub(1), index + 1].map(|index| literals.get(index));
            let company =
                beside.iter().flatten().filter(|one| near.contains(&one.number())).count();
            edits.push(Edit::replacing([Likely, Common, Typical][company], literal, right));
        }
    }
    edits
}
