//! The element `<yut-plays>`: boards to step through, with their controls and key.

use maud::{Markup, html};
use yut_game::{Illegal, Square};

use super::board_in_view;
use super::panel::panel;
use crate::render::data::json;
use crate::render::picture::drawing::Drawing;
use crate::render::picture::layout::RADIUS;
use crate::render::picture::point::Point;
use crate::render::picture::shapes::{badge, colour, frame};
use crate::story::{Flag, Plays, Story, Whose};
use crate::text::joined;
use crate::words::turn::Teller;
use crate::{Language, tr, words};

/// The turn that matters, in a sentence.
fn callout(language: Language, plays: &Plays) -> Markup {
    html! { @if let Some(&(story, turn, flag)) = plays.flags().first() {
        @let teller = Teller { language, board: plays.game.board(), story };
        p.callout { b { (teller.heading(turn, flag)) ":" } " " (super::sentence(&teller.detail(flag))) "." }
    } }
}

pub fn draw(language: Language, plays: &Plays) -> Markup {
    let (board, flags) = (plays.game.board(), plays.flags());
    let drawing = Drawing::new(language, board);
    let turns = plays.stories.iter().map(|story| story.turns.len()).fold(0, usize::max);
    let is_practice = plays.stories[0].whose == Whose::Practice;
    let tellers: Vec<_> =
        plays.stories.iter().map(|story| Teller { language, board, story }).collect();
    // Where only one board fits, it is the one that the callout speaks of.
    let shown = flags.first().map_or(&plays.stories[plays.stories.len() - 1], |flag| flag.0).whose;
    let caption = |teller: &Teller| format!("{}: {}", teller.title(), teller.story.play.score());
    let (play, pause) = (tr!(language, "Play", "재생"), tr!(language, "Pause", "멈춤"));
    html! { yut-plays tabindex="-1" data-open=(plays.opening()) data-turns=(turns) {
        @if let Some(heading) = words::turn::heading(language, plays) { p { (heading) } }
        @if !is_practice { (callout(language, plays)) }
        div.steps {
            @if !is_practice { div.controls {
                button.first type="button" { (tr!(language, "Restart", "처음")) }
                button.back type="button" { (tr!(language, "Back", "이전")) }
                button.next type="button" { (tr!(language, "Next", "다음")) }
                button.auto type="button" data-play=(play) data-pause=(pause) { (play) }
            } }
            div.rolls role="group" aria-label=(tr!(language, "Rolls", "주사위 눈")) {
                @for (turn, roll) in (1..).zip(&plays.rolls).take(if is_practice { usize::MAX } else { turns }) {
                    button.roll.flagged[flags.iter().any(|&(_, flagged, _)| flagged == turn)] type="button" disabled[turn > turns]
                        title=(tr!(language, "Turn {turn}, roll {roll}", "{turn}번째 턴, 눈 {roll}")) { (roll) }
                }
            }
        }
        @if tellers.len() > 1 { div.tabs { @for teller in &tellers {
            button type="button" aria-pressed=(teller.story.whose == shown) { (caption(teller)) }
        } } }
        div.stories { @for teller in &tellers {
            section.shown[teller.story.whose == shown] {
                @if tellers.len() > 1 || teller.story.whose == Whose::Right { h3 { (caption(teller)) } }
                (board_in_view(language, &drawing, stage(&drawing, plays, teller)))
                div.panels aria-live="polite" {
                    @for turn in 0..=teller.story.turns.len() { (panel(*teller, plays, turn)) }
                }
            }
        } }
        // Here it does not push the pieces away from under the finger.
        @if is_practice { (callout(language, plays)) }
        (key(language, plays))
    } }
}

/// The board for the script to bring to life, with a token for each piece.
fn stage(drawing: &Drawing, plays: &Plays, teller: &Teller) -> Markup {
    let (story, layout) = (teller.story, &drawing.layout);
    // A mistaken program may believe in more pieces.
    let pieces = story.play.pieces().into_iter().fold(plays.game.pieces() as u8, u8::max);
    let (corner, size) = drawing.bounds(24.0);
    let mut stops = vec![Square::START];
    stops.extend(story.play.moves().iter().map(|made| made.to));
    let body = html! {
        @for made in story.play.moves() {
            g.route data-mover=(made.piece) data-to=(json(&teller.board.name(made.to)))
                data-hops=(joined(made.path.iter().map(|&square| layout.centre(square)), ",")) { (drawing.route(made)) }
        }
        (drawing.board(&story.marks))
        @for (turn, square) in alarms(story) {
            @let Point(x, y) = layout.centre(square).rounded();
            circle.alarm data-turn=(turn) cx=(x) cy=(y) r=(RADIUS + 20.0) {}
        }
        @for piece in 1..=pieces {
            @let side = Point::towards(f64::from([1, 7, 3, 5, 2, 6, 0, 4][usize::from(piece) - 1]) * std::f64::consts::FRAC_PI_4);
            g.piece data-home=(layout.centre(Square::START)) data-piece=[(story.whose == Whose::Practice).then_some(piece)] {
                circle.halo r=(RADIUS + 4.0) fill=(colour(piece)) fill-opacity=".14" stroke=(colour(piece)) stroke-width="6" {}
                (badge(side * (RADIUS + 9.0), 17.0, piece, piece.into()))
            }
        }
        (drawing.notes(&story.marks, &stops, (corner, size)))
    };
    frame(corner, size, &teller.title(), body)
}

/// The square to look at on each flagged turn.
fn alarms(story: &Story) -> impl Iterator<Item = (usize, Square)> {
    (1..).zip(&story.turns).filter_map(|(number, turn)| {
        let square = match turn.flag.as_ref()? {
            Flag::Illegal { reason: Illegal::Blocked { square, .. }, .. } => *square,
            Flag::Illegal { piece, .. } => story.square_of(*piece, number - 1),
            _ => story.play.moves()[number - 1].to,
        };
        Some((number, square))
    })
}

fn key(language: Language, plays: &Plays) -> Markup {
    let has_marks = plays.stories.iter().any(|story| !story.marks.is_empty());
    html! {
        ul.key {
            li { i.sign.token { "1" } (tr!(language, "a piece", "말")) }
            li { i.sign.blue {} (tr!(language, "begin here to take the shortcut", "여기서 출발하면 지름길")) }
            li { i.sign.outer {} (tr!(language, "outer", "바깥 칸")) }
            li { i.sign.inner {} (tr!(language, "inner", "안쪽 칸")) }
            @if has_marks {
                li { i.sign.wrong {} (tr!(language, "what your program has wrong", "내 프로그램이 틀린 곳")) }
                li { i.sign.right {} (tr!(language, "what is right", "올바른 값")) }
            }
        }
        details.rules {
            summary { (tr!(language, "The rules", "규칙")) }
            ol { @for rule in words::rules(language, &plays.game) { li { (rule) } } }
            p { (tr!(
                language,
                "The left and right arrow keys step. After a click on the board, Home and End jump.",
                "좌우 화살표 키로 한 턴씩 넘깁니다. 게임판을 누른 뒤에는 Home과 End 키로 처음과 끝으로 갑니다."
            )) }
        }
    }
}
