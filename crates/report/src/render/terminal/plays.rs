//! Plays as tables.

use yut_game::Move;

use super::board;
use super::style::{BOLD, COLUMNS, RED, paint, table, wrap};
use crate::document::Align::{Left, Right};
use crate::story::{Plays, Whose};
use crate::text::width;
use crate::words::turn::{self, Teller};
use crate::{Language, tr};

pub fn draw(language: Language, plays: &Plays) -> String {
    let board = plays.game.board();
    let teller = |story| Teller { language, board, story };
    let tellers: Vec<_> = plays.stories.iter().map(teller).collect();
    let titled = |&teller: &Teller| paint(BOLD, &teller.title()) + "\n" + &one(teller);
    let in_turn = || tellers.iter().map(titled).collect::<Vec<_>>().join("\n");
    let tables = match tellers[..] {
        [only] if !matches!(only.story.whose, Whose::Right | Whose::Watched) => {
            let ring = board::ring(language, board, only.story.play.moves());
            ring.map(|ring| ring + "\n").unwrap_or_default() + &one(only)
        }
        [left, right] => Some(two(&plays.rolls, left, right))
            .filter(|table| table.lines().all(|line| width(line) <= COLUMNS))
            .unwrap_or_else(in_turn),
        _ => in_turn(),
    };

    let heading = turn::heading(language, plays).map(|words| wrap("", &words));
    let tables = heading.unwrap_or_default() + &tables;

    let mut notes = String::new();
    for (story, turn, flag) in plays.flags() {
        let heading = paint(RED, &format!("{}:", teller(story).heading(turn, flag)));
        notes += &wrap(&paint(RED, "! "), &format!("{heading} {}.", teller(story).detail(flag)));
    }
    for teller in tellers {
        for made in teller.story.play.moves() {
            let lead = tr!(language, "Turn {}: ", "{}번째 턴: ", made.turn);
            notes.extend(
                teller.temptations(made).iter().map(|note| wrap(&lead, &format!("{note}."))),
            );
        }
    }
    if notes.is_empty() { tables } else { format!("{tables}\n{notes}") }
}

fn one(teller: Teller) -> String {
    let row = |made: &Move| {
        let flag = teller.story.turns[made.turn - 1].flag.as_ref();
        let label = flag.map(|flag| paint(RED, &format!("! {}", teller.label(flag))));
        vec![
            made.turn.to_string(),
            made.roll.to_string(),
            made.piece.to_string(),
            teller.square(made.from),
            teller.square(made.to),
            made.gain.to_string(),
            made.total.to_string(),
            teller.event(made).into_iter().chain(label).collect::<Vec<_>>().join(" "),
        ]
    };
    let language = teller.language;
    let columns = [
        (Right, tr!(language, "turn", "턴")),
        (Right, tr!(language, "roll", "눈")),
        (Right, tr!(language, "piece", "말")),
        (Left, tr!(language, "from", "출발 칸")),
        (Left, tr!(language, "to", "멈춘 칸")),
        (Right, tr!(language, "gain", "점수")),
        (Right, tr!(language, "total", "합계")),
        (Left, String::new()),
    ];
    table(&columns, teller.story.play.moves().iter().map(row))
}

/// Side by side.
fn two(rolls: &[u8], left: Teller, right: Teller) -> String {
    let cells = |teller: Teller, turn: usize| match teller.story.play.moves().get(turn) {
        Some(made) => {
            let (from, to) = (teller.square(made.from), teller.square(made.to));
            let mark =
                teller.story.turns[turn].flag.as_ref().map_or(" ".into(), |_| paint(RED, "!"));
            [format!("{mark} {}", made.piece), format!("{from} > {to}"), made.total.to_string()]
        }
        None => Default::default(),
    };
    let row = |turn: usize| {
        let numbers = [(turn + 1).to_string(), rolls[turn].to_string()];
        [&numbers[..], &cells(left, turn), &cells(right, turn)].concat()
    };
    let language = left.language;
    let half = |teller: Teller| {
        [
            (Right, tr!(language, "piece", "말")),
            (Left, teller.title().trim_start_matches("The ").to_lowercase()),
            (Right, tr!(language, "total", "합계")),
        ]
    };
    let columns = [
        &[(Right, tr!(language, "turn", "턴")), (Right, tr!(language, "roll", "눈"))][..],
        &half(left),
        &half(right),
    ];
    table(&columns.concat(), (0..left.story.turns.len().max(right.story.turns.len())).map(row))
}
