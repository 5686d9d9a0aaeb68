//! Seeded fuzzing of the readers. `PROPTEST_CASES=1000000` makes it a long run.

use dice_yut::Game;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use yut_input::rolls::{Origin, Reader, RollsError};
use yut_input::{board, decode};
use yut_report::render::{svg, toml};
use yut_report::text::is_hazard;
use yut_report::{Language, Words};

#[rustfmt::skip]
const SCRAPS: [&str; 30] = [
    "1", "5", "0", "-1", "99999999999999999999", " ", ",", "\n", "\r", "\r\n", "#", "//", "\"", "[", "]",
    "{", "}", "=", ".", "\\u001b", "\x1b", "\x1a", "\u{feff}", "３", "윷", "start", "finish", "next",
    "blue", "1 2 3 4 1 2 3 4 1 2\n",
];

/// A good text with a few bytes cut out and scraps put in.
fn spoiled(text: &'static str) -> impl Strategy<Value = Vec<u8>> {
    let scrap =
        prop_oneof![5 => select(&SCRAPS[..]).prop_map(Vec::from), 1 => vec(any::<u8>(), 0..3)];
    vec((any::<Index>(), 0..8_usize, scrap), 0..5).prop_map(move |edits| {
        let mut bytes = Vec::from(text);
        for (at, cut, scrap) in edits {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + cut / 2), scrap);
        }
        bytes
    })
}

fn read(game: &Game, bytes: &[u8], chunk: usize) -> (Vec<Vec<u8>>, Result<(), RollsError>) {
    let (mut reader, mut games) = (Reader::new(game, Origin::Stdin), Vec::new());
    let fed = bytes.chunks(chunk).try_for_each(|bytes| reader.feed(bytes, &mut games));
    let result = fed.and_then(|()| reader.finish(&mut games));
    (games, result)
}

fn is_harmless(error: &impl Words) -> bool {
    !error.words(Language::Ko).contains(|character| character != '\n' && is_hazard(character))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(17825), failure_persistence: None, ..Default::default() })]

    /// Byte by byte, the reader never takes its fast path.
    #[test]
    fn rolls_read_the_same_in_any_pieces(bytes in spoiled("1 2 3 4 1 2 3 4 1 2\r\n5,5,5,5,5\n1 1 1 1 1\n5123455324\n")) {
        let game = Game::standard();
        let (games, result) = read(&game, &bytes, usize::MAX);
        assert!(games.iter().all(|rolls| game.score(rolls).is_ok()));
        assert!(result.as_ref().err().is_none_or(is_harmless));
        assert_eq!((games, result), read(&game, &bytes, 1));
    }

    #[test]
    fn a_board_is_refused_or_read_and_printed_faithfully(bytes in spoiled(include_str!("../../examples/boards/tiny.toml"))) {
        match board::parse("b.toml", &decode(&bytes)) {
            Ok(game) => {
                assert_eq!(toml(&board::parse("b.toml", &toml(&game)).unwrap()), toml(&game));
                assert!(!svg(Language::En, game.board(), None).contains("NaN"));
            }
            Err(error) => assert!(is_harmless(&error)),
        }
    }
}
