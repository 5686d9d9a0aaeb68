//! A document as HTML: a page that needs no network, or a fragment for the site.
//!
//! Every sentence and every point of a route is written here. The script only
//! shows, hides and animates them, so it holds no rules.

mod panel;
mod plays;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::picture::drawing::Drawing;
use super::picture::shapes::frame;
use crate::document::{Align, Block, Change, Document, Table, Tone};
use crate::text::{excerpt, plain};
use crate::{Language, tr, words};

const STYLE: &str = include_str!("page.css");
const SCRIPT: &str = include_str!("player.js");
/// A longer line of a program or its output is cut.
const LINE_COLUMNS: usize = 400;

pub fn html(document: &Document) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(document.language.code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                link rel="icon" href="data:,";
                title { (plain(&document.title)) }
                style { (PreEscaped(STYLE)) }
            }
            body.yut-page {
                main { h1.subject { "yut · " (plain(&document.title)) } (article(document)) }
                script type="module" { (PreEscaped(SCRIPT)) }
            }
        }
    };
    page.into_string() + "\n"
}

/// For a page that has `page.css` and `player.js` already.
pub fn fragment(document: &Document) -> String {
    article(document).into_string()
}

/// The verdict comes first, and the boards stand beside the rest.
fn article(Document { language, blocks, .. }: &Document) -> Markup {
    let is_head = |block: &&Block| {
        matches!(block, Block::Headline(..) | Block::Finding(..) | Block::Facts(_))
    };
    let (head, rest) = blocks.split_at(blocks.iter().take_while(is_head).count());
    let (boards, prose): (Vec<_>, Vec<_>) =
        rest.iter().partition(|block| matches!(block, Block::Plays(_)));
    html! { article.yut lang=(language.code()) { div.sheet {
        @if !head.is_empty() { header { @for block in head { (draw(*language, block)) } } }
        @if !prose.is_empty() { div.prose { @for block in prose { (draw(*language, block)) } } }
        @for block in boards { (draw(*language, block)) }
    } } }
}

fn draw(language: Language, block: &Block) -> Markup {
    html! { @match block {
        Block::Headline(tone, text) => h2 class={ "headline " (class(*tone)) } { (plain(text)) },
        Block::Heading(text) => h3 { (sentence(text)) },
        Block::Paragraph(text) => p { (sentence(text)) },
        Block::Aside(text) => p.aside { (sentence(text)) },
        Block::Facts(facts) => dl.facts {
            @for (label, value) in facts { div { dt { (plain(label)) } dd { (plain(value)) } } }
        },
        Block::List(items) => ul { @for item in items { li { (sentence(item)) } } },
        Block::Numbered(items) => ol { @for item in items { li { (plain(item)) } } },
        Block::Entry(lead, details) | Block::Finding(lead, details) => div.entry {
            p { b { (sentence(lead)) } }
            @for detail in details { p { (sentence(detail)) } }
        },
        Block::Table(content) => (table(content)),
        Block::Quote(text) => pre tabindex="0" { @for line in text.lines() { (verbatim(line)) "\n" } },
        Block::Code(lines) => pre.code tabindex="0" { @for line in lines {
            span class=(change_class(line.change)) data-line=[line.number] data-sign=(line.change.sign()) {
                @let [before, differs, after] = line.parts(LINE_COLUMNS);
                (before) @if !differs.is_empty() { mark { (differs) } } (after) "\n"
            }
        } },
        Block::Board(board) => {
            @let drawing = Drawing::new(language, board);
            @let (corner, size) = drawing.bounds(18.0);
            (board_in_view(language, &drawing, frame(corner, size, &words::game_name(language), drawing.board(&[]))))
        },
        Block::Plays(drawn) => (plays::draw(language, drawn)),
        Block::Fold(tone, summary, inside) => details.fold {
            summary class=(class(*tone)) { (plain(summary)) }
            (article(inside))
        },
        Block::Part(inside) => div.part { (article(inside)) },
        Block::Links(links) => ul.links { @for (text, address) in links { li { a href=(address) { (plain(text)) } } } },
    } }
}

/// A board that has much to read can be shown at its full size, and scrolled.
fn board_in_view(language: Language, drawing: &Drawing, picture: Markup) -> Markup {
    let can_zoom = drawing.has_small_print();
    html! { div.board {
        @if can_zoom { label.zoom { input type="checkbox"; (tr!(language, "Zoom", "확대")) } }
        div.view tabindex=[can_zoom.then_some(0)] { (picture) }
    } }
}

/// What stands between backticks is code.
fn sentence(text: &str) -> Markup {
    let text = plain(text);
    if text.matches('`').count() % 2 == 1 {
        return html! { (text) };
    }
    html! { @for (nth, part) in text.split('`').enumerate() {
        @if nth % 2 == 1 { code { (part) } } @else { (part) }
    } }
}

fn table(Table { columns, rows }: &Table) -> Markup {
    html! { div.scrolls tabindex="0" { table {
        thead { tr { @for (align, heading) in columns { th.number[*align == Align::Right] { (plain(heading)) } } } }
        tbody { @for row in rows { tr {
            @for (cell, (align, _)) in row.iter().zip(columns) { td.number[*align == Align::Right] { (plain(cell)) } }
        } } }
    } } }
}

fn verbatim(line: &str) -> String {
    excerpt(&line.replace('\t', "    "), LINE_COLUMNS)
}

fn class(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "plain",
        Tone::Good => "good",
        Tone::Warning => "warning",
        Tone::Bad => "bad",
    }
}

fn change_class(change: Change) -> &'static str {
    match change {
        Change::Context => "context",
        Change::Marked => "marked",
        Change::Removed => "removed",
        Change::Added => "added",
    }
}
