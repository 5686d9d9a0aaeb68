//! What a page says beside the board on one turn.

use maud::{Markup, html};
use yut_game::Move;

use crate::render::picture::shapes::colour;
use crate::story::{Flag, Plays, Turn, Whose};
use crate::tr;
use crate::words::rules;
use crate::words::turn::Teller;

/// Turn 0 is the position before the first.
pub fn panel(teller: Teller, plays: &Plays, number: usize) -> Markup {
    // The first flag has its sentence in the callout.
    let is_told =
        |flag| plays.flags().first().is_some_and(|&(_, _, first)| std::ptr::eq(first, flag));
    let (language, moves) = (teller.language, teller.story.play.moves());
    let total = moves[..number.min(moves.len())].last().map_or(0, |made| made.total);
    // A scene stops at its mistake, in the middle of the game.
    let last_turn = if plays.is_scene { plays.rolls.len() } else { teller.story.turns.len() };
    // The callout above a watched play gives the program's total.
    let total_label = match teller.story.whose {
        Whose::Watched => tr!(language, "Right total", "맞는 합계"),
        _ => tr!(language, "Total", "합계"),
    };
    html! { div.panel {
        p.turn {
            b { @match number {
                0 => (tr!(language, "Every piece is on start.", "모든 말이 시작 칸에 있습니다.")),
                _ => (tr!(language, "Turn {number}, roll {}", "{number}번째 턴, 눈 {}", plays.rolls[number - 1])),
            } }
            span { (total_label) " " output { (total) } }
        }
        @if number == 0 && plays.stories.len() == 1 {
            @for rule in rules(language, &plays.game) { p.aside { (rule) } }
        }
        @if let Some(played) = number.checked_sub(1) {
            @let (turn, made) = (&teller.story.turns[played], moves.get(played));
            @if !turn.choices.is_empty() {
                (choices(teller, turn, made))
            } @else if let Some(made) = made {
                p.move { (token(made.piece)) span { (journey(teller, made)) } }
            }
            @if let Some(flag) = &turn.flag {
                p.flag { b { (teller.label(flag)) } @if !is_told(flag) { " " (teller.detail(flag)) "." } }
            } @else if let Some(made) = made {
                @for note in teller.temptations(made) { p.aside { (note) "." } }
            }
            @if made.is_some() && number == last_turn && turn.flag.is_none() {
                p.aside { (tr!(language, "The game is over.", "게임이 끝났습니다.")) }
            }
        }
    } }
}

/// What each piece could do. On a turn that is still to be played, as buttons that keep the answer back.
fn choices(teller: Teller, turn: &Turn, made: Option<&Move>) -> Markup {
    let language = teller.language;
    let chosen = match &turn.flag {
        Some(Flag::Illegal { piece, .. }) => Some(*piece),
        _ => made.map(|made| made.piece),
    };
    let rows = (1..).zip(&turn.choices).map(|(piece, choice)| match choice {
        Ok(choice) => (piece, journey(teller, &choice.made), Some(choice.best)),
        Err(reason) => (piece, teller.illegal(piece, *reason), None),
    });
    if made.is_none() && teller.story.whose == Whose::Practice {
        return html! { div.moves { @for (piece, text, best) in rows {
            button.blocked[best.is_none()] type="button" data-piece=(piece) { (token(piece)) span { (text) } }
        } } };
    }
    html! { table.choices {
        thead { tr {
            th colspan="2" { (tr!(language, "What each piece can do", "말마다 가능한 이동")) }
            th.number { (tr!(language, "Best final score", "가능한 최종 점수")) }
        } }
        tbody { @for (piece, text, best) in rows {
            tr.chosen[chosen == Some(piece)].blocked[best.is_none()] aria-current=(chosen == Some(piece)) {
                th scope="row" { (token(piece)) }
                td { (text) }
                td.number { @match best { Some(best) => (best), None => "×" } }
            }
        } }
    } }
}

fn token(piece: u8) -> Markup {
    html! { i.sign.token style={ "background:" (colour(piece)) } { (piece) } }
}

fn journey(teller: Teller, made: &Move) -> String {
    let event = teller.event(made).map(|event| format!(" ({event})")).unwrap_or_default();
    format!("{} → {}, +{}{event}", teller.square(made.from), teller.square(made.to), made.gain)
}
