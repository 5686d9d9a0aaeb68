//! Known answers and reference figures of the standard game.

use dice_yut::{Batch, Game, Method, Stats, Table};
use rayon::prelude::*;
use sha2::{Digest, Sha256};

use crate::methods::METHODS;
use crate::rolls;

const INPUTS: u32 = 9_765_625;

/// The judge's four samples, six inputs that learners share, the extremes, and a rare trap.
const CASES: [(&str, u32); 13] = [
    ("1234123412", 190),
    ("1111111111", 133),
    ("5123455324", 214),
    ("5555555555", 130),
    ("4144443224", 205),
    ("4321343412", 202),
    ("5325244241", 231),
    ("5452225314", 245),
    ("5555511111", 167),
    ("5555522222", 160),
    ("1111111115", 113),
    ("4531121111", 284),
    ("5511111443", 191),
];

fn input(index: u32) -> [u8; 10] {
    std::array::from_fn(|turn| (index / 5_u32.pow(9 - turn as u32) % 5) as u8 + 1)
}

#[test]
fn every_method_gives_the_known_answers() {
    let game = Game::standard();
    for (digits, answer) in CASES {
        for method in METHODS {
            assert_eq!(
                game.solve_with(&rolls(digits), method).unwrap().score(),
                answer,
                "{digits} {method:?}"
            );
        }
    }
}

#[test]
fn stats_give_the_reference_figures() {
    let stats = Stats::new(&Game::standard()).unwrap();
    let histogram = stats.histogram();
    assert_eq!((stats.games(), stats.sum(), histogram.len()), (INPUTS.into(), 2_097_858_958, 168));
    assert_eq!(stats.lowest(), (113, &rolls("1111111115")[..]));
    assert_eq!(stats.highest(), (284, &rolls("4531121111")[..]));
    assert_eq!([histogram[0], histogram[167]], [(113, 1), (284, 1)]);
    assert_eq!(histogram.iter().max_by_key(|it| it.1), Some(&(222, 281_712)));
}

#[test]
fn a_batch_of_all_inputs_has_the_reference_hash() {
    let game = Game::standard();
    let (mut batch, mut hash) = (Batch::new(&game, Method::Auto), Sha256::new());
    for index in 0..INPUTS {
        hash.update(format!("{}\n", batch.score(&input(index)).unwrap()));
    }
    let hex: String = hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect();
    assert_eq!(hex, "ea70a16fea87c696100433ef6381e6a9eec51f06025664bafa978e06acb23095");
}

#[test]
#[ignore = "takes half a minute"]
fn bound_agrees_with_the_table_on_every_input() {
    let game = Game::standard();
    let table = Table::new(&game).unwrap();
    (0..INPUTS).into_par_iter().map(input).for_each_init(
        || Batch::new(&game, Method::Bound),
        |bound, rolls| assert_eq!(bound.score(&rolls), table.score(&rolls), "{rolls:?}"),
    );
}
