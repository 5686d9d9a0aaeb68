//! The solvers in process. Every timed call checks its answer against another method's.

use dice_yut::{Batch, Board, Game, Method, Stats, Table};
use divan::Bencher;

fn main() {
    divan::main();
}

/// Times one game after another, so the mean is over 100 random inputs.
fn random_games(bencher: Bencher, game: &Game, method: Method, referee: Method) {
    let mut random = fastrand::Rng::with_seed(17825);
    let case = |_| {
        let rolls: Vec<_> = (0..game.turns()).map(|_| random.u8(1..=5)).collect();
        (Batch::new(game, referee).score(&rolls), rolls)
    };
    let cases: Vec<_> = (0..100).map(case).collect();
    let mut cases = cases.iter().cycle();
    bencher.bench_local(|| {
        let (answer, rolls) = cases.next().expect("they cycle");
        assert_eq!(&Batch::new(game, method).score(rolls), answer);
    });
}

#[divan::bench(args = [Method::Enumerate, Method::Backtrack, Method::Dp, Method::Bound])]
fn one_game(bencher: Bencher, method: Method) {
    let referee = if method == Method::Bound { Method::Dp } else { Method::Bound };
    random_games(bencher, &Game::standard(), method, referee);
}

/// No other method reaches these lengths, so the play is replayed instead.
#[divan::bench(args = [25, 50, 100, 200, 1000], sample_count = 20, sample_size = 1)]
fn turns(bencher: Bencher, turns: usize) {
    let game = Game::new(Board::standard(), 4, 5, turns).expect("within the limits");
    let mut seeds = 0..;
    let rolls = || {
        let mut random = fastrand::Rng::with_seed(seeds.next().expect("endless"));
        (0..turns).map(|_| random.u8(1..=5)).collect::<Vec<_>>()
    };
    bencher.with_inputs(rolls).bench_local_refs(|rolls| {
        let play = game.solve(rolls).expect("good rolls");
        assert_eq!(game.replay(rolls, &play.pieces()), Ok(play));
    });
}

/// The input on which `bound` visits the most positions.
#[divan::bench]
fn slowest_game(bencher: Bencher) {
    let (game, rolls) = (Game::standard(), [1, 3, 1, 5, 5, 5, 5, 5, 5, 5]);
    let answer = Batch::new(&game, Method::Backtrack).score(&rolls);
    bencher.bench(|| assert_eq!(game.score(&rolls), answer));
}

#[divan::bench(sample_count = 20)]
fn table() {
    let table = Table::new(&Game::standard()).expect("the standard game");
    assert_eq!(table.score(&[5, 1, 2, 3, 4, 5, 5, 3, 2, 4]), Ok(214));
}

#[divan::bench]
fn stats() {
    assert_eq!(Stats::new(&Game::standard()).map(|stats| stats.sum()), Ok(2_097_858_958));
}
