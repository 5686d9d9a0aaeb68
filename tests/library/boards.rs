//! The structure of the standard board, and what a board may not be.

use dice_yut::{Board, BoardFault, Error, Game, Square, SquareSpec, limits};

/// The scores met from `first` to finish along red arrows.
fn route(board: &Board, first: Square) -> Vec<u32> {
    let squares = std::iter::successors(Some(first), |&square| Some(board.next(square)));
    squares
        .take_while(|&square| square != Square::FINISH)
        .map(|square| board.score(square))
        .collect()
}

#[test]
fn the_standard_board_is_a_ring_with_three_shortcuts() {
    let board = Board::standard();
    assert_eq!(board.squares().count(), 33);
    assert_eq!(route(&board, Square::START), Vec::from_iter((0..=40).step_by(2)));
    let shortcut = |square| Some((board.name(square), route(&board, board.blue(square)?)));
    assert_eq!(
        board.squares().filter_map(shortcut).collect::<Vec<_>>(),
        [
            ("outer-10", vec![13, 16, 19, 25, 30, 35, 40]),
            ("outer-20", vec![22, 24, 25, 30, 35, 40]),
            ("outer-30", vec![28, 27, 26, 25, 30, 35, 40]),
        ]
    );
}

#[test]
fn six_numbers_stand_on_two_squares() {
    let board = Board::standard();
    let twice = |&score: &u32| board.squares().filter(|&it| board.score(it) == score).count() > 1;
    assert_eq!(Vec::from_iter((1..=40).filter(twice)), [16, 22, 24, 26, 28, 30]);
}

#[test]
fn a_faulty_board_names_the_square_and_the_fault() {
    let (spec, start) = (SquareSpec::new, SquareSpec::new("start", 0, "a"));
    for (squares, name, expected) in [
        (vec![spec("a", 1, "finish")], "start", BoardFault::Missing),
        (vec![start, spec("a", 1, "b")], "a", BoardFault::UnknownTarget("b".into())),
        (vec![start, spec("a", 1, "finish").blue("a")], "a", BoardFault::Cycle("a".into())),
        (vec![start, spec("a", 1, "finish"), spec("b", 1, "a")], "b", BoardFault::Unreachable),
        (vec![start, spec("a", 1, "finish"), spec("a", 1, "finish")], "a", BoardFault::NameTaken),
        (vec![start, spec("a", limits::SCORE + 1, "finish")], "a", BoardFault::Score),
    ] {
        let Err(Error::Board { square, fault }) = Board::new(&squares) else {
            panic!("{expected:?}")
        };
        assert_eq!((square.as_str(), fault), (name, expected));
    }
}

#[test]
fn the_largest_scores_do_not_wrap_around() {
    let inner = (1..limits::SQUARES - 1).map(|nth| nth.to_string());
    let names: Vec<_> =
        ["start".into()].into_iter().chain(inner).chain(["finish".into()]).collect();
    let score = |name| if name == "start" { 0 } else { limits::SCORE };
    let squares: Vec<_> =
        names.windows(2).map(|it| SquareSpec::new(&it[0], score(&it[0]), &it[1])).collect();
    let game = Game::new(Board::new(&squares).unwrap(), 2, 1, limits::TURNS).unwrap();
    let (rolls, expected) = ([1; limits::TURNS], 2 * 126 * limits::SCORE);
    assert_eq!(game.score(&rolls), Ok(expected));
}
