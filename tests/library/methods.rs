//! Seeded properties: all ways to solve a game agree, on any board.

use dice_yut::{Board, Error, Game, Method, Square, SquareSpec, Stats, Table};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub const METHODS: [Method; 5] =
    [Method::Enumerate, Method::Backtrack, Method::Bound, Method::Dp, Method::Auto];

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(17825),
        failure_persistence: None,
        ..Default::default()
    }
}

/// A chain of squares, in which one arrow of any square may leap ahead.
fn boards() -> impl Strategy<Value = Board> {
    let score = prop_oneof![4 => 0..5_u32, 4 => 0..60_u32, 1 => 0..=10_000_u32];
    vec((score, 0..12_usize, any::<bool>()), 1..14).prop_map(|squares| {
        let name = |nth| match nth {
            0 => "start".into(),
            _ if nth >= squares.len() => "finish".into(),
            _ => format!("s{nth}"),
        };
        let names: Vec<String> = (0..squares.len() + 12).map(name).collect();
        let spec = |(nth, &(score, leap, swap)): (usize, &(u32, usize, bool))| {
            let (near, far) = (&names[nth + 1], &names[nth + 1 + leap]);
            let spec = |next| SquareSpec::new(&names[nth], if nth == 0 { 0 } else { score }, next);
            match leap {
                1..5 if swap => spec(far).blue(near),
                1..5 => spec(near).blue(far),
                _ => spec(near),
            }
        };
        Board::new(&squares.iter().enumerate().map(spec).collect::<Vec<_>>()).unwrap()
    })
}

/// On such small boards, many games end early.
fn games(most_die: usize, most_turns: usize) -> impl Strategy<Value = (Game, Vec<u8>)> {
    (boards(), 1..=4_usize, 1..=most_die, 1..=most_turns).prop_flat_map(
        |(board, pieces, die, turns)| {
            (Just(Game::new(board, pieces, die, turns).unwrap()), vec(1..=die as u8, turns))
        },
    )
}

fn assert_methods_agree(game: &Game, rolls: &[u8]) {
    let play = game.solve_with(rolls, Method::Enumerate).unwrap();
    for method in METHODS {
        assert_eq!(game.solve_with(rolls, method).as_ref(), Ok(&play), "{method:?}");
    }
    assert_eq!(game.score(rolls), Ok(play.score()));
    assert_eq!(game.replay(rolls, &play.pieces()).as_ref(), Ok(&play));
    let finished = play.moves().iter().filter(|made| made.to == Square::FINISH).count();
    assert!(play.moves().len() == game.turns() || finished == game.pieces());

    for (turn, made) in play.moves().iter().enumerate() {
        let choices = game.choices(rolls, &play.pieces()[..turn]).unwrap();
        let lowest_best = choices.iter().flatten().find(|choice| choice.best >= play.score());
        assert_eq!(
            lowest_best.map(|choice| (&choice.made, choice.best)),
            Some((made, play.score()))
        );
    }
}

fn assert_table_agrees(game: &Game) {
    let (table, stats) = (Table::new(game).unwrap(), Stats::new(game).unwrap());
    let (die, turns) = (game.die(), game.turns() as u32);
    let mut answers = Vec::new();
    for index in 0..die.pow(turns) {
        let rolls: Vec<_> =
            (0..turns).rev().map(|place| (index / die.pow(place) % die) as u8 + 1).collect();
        let answer = game.solve_with(&rolls, Method::Backtrack).unwrap().score();
        assert_eq!(table.score(&rolls), Ok(answer));
        answers.push((answer, rolls));
    }
    let lowest = answers.iter().min().unwrap();
    assert_eq!(stats.lowest(), (lowest.0, &lowest.1[..]));
    let highest = answers.iter().rev().max_by_key(|it| it.0).unwrap();
    assert_eq!(stats.highest(), (highest.0, &highest.1[..]));
    let mut histogram = std::collections::BTreeMap::new();
    answers.iter().for_each(|it| *histogram.entry(it.0).or_default() += 1);
    assert_eq!(stats.histogram(), Vec::from_iter(histogram));
    assert_eq!(stats.sum(), answers.iter().map(|it| u64::from(it.0)).sum());
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn methods_agree_on_the_standard_game(rolls in vec(1..=5_u8, 10)) {
        assert_methods_agree(&Game::standard(), &rolls);
    }

    #[test]
    fn methods_agree_on_longer_games(pieces in 2..=8_usize, rolls in vec(1..=5_u8, 40), fewer in 0..6_usize) {
        let turns = (1_u64 << 40).ilog(pieces as u64) as usize - fewer;
        let game = Game::new(Board::standard(), pieces, 5, turns).unwrap();
        let play = |method| game.solve_with(&rolls[..turns], method).unwrap();
        assert_eq!([play(Method::Bound), play(Method::Auto)], [play(Method::Dp), play(Method::Dp)]);
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn methods_agree_on_small_boards((game, rolls) in games(6, 8)) {
        assert_methods_agree(&game, &rolls);
    }

    #[test]
    fn the_table_and_stats_agree_with_search((game, _) in games(3, 6)) {
        assert_table_agrees(&game);
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn the_table_agrees_with_many_pieces_or_sides(board in boards(), pieces in 1..=8_usize, die in 1..=6_usize) {
        assert_table_agrees(&Game::new(board, pieces, die, 9 - die.max(3)).unwrap());
    }
}

#[test]
fn methods_agree_on_a_board_of_more_than_64_squares() {
    let names: Vec<_> = std::iter::once("start".to_owned())
        .chain((1..90).map(|nth| format!("s{nth}")))
        .chain(["finish".to_owned()])
        .collect();
    let spec = |nth: usize| {
        let square = SquareSpec::new(&names[nth], nth as u32 * 7 % 31, &names[nth + 1]);
        if nth % 5 == 2 && nth < 60 { square.blue(&names[nth + 30]) } else { square }
    };
    let board = Board::new(&(0..90).map(spec).collect::<Vec<_>>()).unwrap();
    let (game, mut random) = (Game::new(board, 4, 5, 8).unwrap(), fastrand::Rng::with_seed(1));
    for _ in 0..30 {
        assert_methods_agree(&game, &[(); 8].map(|()| random.u8(1..=5)));
    }
}

#[test]
fn work_that_is_too_large_is_refused() {
    let game = Game::new(Board::standard(), 4, 5, 100).unwrap();
    assert_eq!(Stats::new(&game).err(), Some(Error::TooManyInputs));
    assert_eq!(Table::new(&game).err(), Some(Error::TooManyInputs));
    assert_eq!(
        game.solve_with(&[1; 100], Method::Backtrack),
        Err(Error::TooLongFor(Method::Backtrack))
    );
    // With 1s, each piece alone takes the shortcut from 10, and all four can.
    assert_eq!(
        game.score(&[1; 100]),
        Ok(4 * (2 + 4 + 6 + 8 + 10 + 13 + 16 + 19 + 25 + 30 + 35 + 40))
    );
}
