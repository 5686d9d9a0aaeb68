//! A document for a terminal, with colours that the caller may strip.

mod board;
mod plays;
mod style;

use crate::Language;
use crate::document::{Block, Change, CodeLine, Document, Tone};
use crate::text::{excerpt, plain, width};
use style::{BOLD, COLUMNS, GREEN, RED, YELLOW, paint, table, wrap};

/// A line with more is a table, in which a change is hard to spot.
const TABLE_COMMAS: usize = 3;

pub fn text(document: &Document) -> String {
    let (mut text, mut previous) = (String::new(), None);
    for block in document
        .blocks
        .iter()
        .filter(|block| !matches!(block, Block::Fold(..) | Block::Part(_) | Block::Links(_)))
    {
        text += if previous.is_none_or(|above| keeps_close(above, block)) { "" } else { "\n" };
        text += &draw(document.language, block);
        previous = Some(block);
    }
    text
}

fn keeps_close(above: &Block, block: &Block) -> bool {
    matches!(
        (above, block),
        (Block::Headline(..), Block::Facts(_) | Block::Finding(..))
            | (Block::Finding(..), Block::Finding(..))
            | (Block::Aside(_), Block::Aside(_))
            | (Block::Code(_), Block::Paragraph(_))
            | (Block::Heading(_), _)
            | (Block::Paragraph(_), Block::List(_) | Block::Quote(_))
    )
}

fn draw(language: Language, block: &Block) -> String {
    let item = |lead: &str, text: &String| wrap(lead, &plain(text));
    match block {
        Block::Headline(tone, text) => {
            let style = match tone {
                Tone::Plain => BOLD,
                Tone::Good => GREEN,
                Tone::Warning => YELLOW,
                Tone::Bad => RED,
            };
            wrap("", &paint(style, &plain(text)))
        }
        Block::Heading(text) => wrap("", &paint(BOLD, &plain(text))),
        Block::Paragraph(text) | Block::Aside(text) => item("", text),
        Block::Facts(facts) => {
            let room = facts.iter().map(|(label, _)| width(label)).fold(0, usize::max);
            let lead = |label| format!("  {}{}  ", plain(label), " ".repeat(room - width(label)));
            facts.iter().map(|(label, value)| item(&lead(label), value)).collect()
        }
        Block::List(items) => items.iter().map(|text| item("  - ", text)).collect(),
        Block::Numbered(items) => {
            (1..).zip(items).map(|(nth, text)| item(&format!("{nth}. "), text)).collect()
        }
        Block::Entry(lead, details) => {
            item("- ", lead) + &details.iter().map(|text| item("  ", text)).collect::<String>()
        }
        Block::Finding(lead, details) => {
            wrap("", &paint(BOLD, &plain(lead)))
                + &details.iter().map(|text| item("  ", text)).collect::<String>()
        }
        Block::Table(content) => {
            let harmless = |row: &Vec<String>| row.iter().map(|cell| plain(cell)).collect();
            table(&content.columns, content.rows.iter().map(harmless))
        }
        Block::Quote(text) => {
            text.lines().map(|line| format!("  | {}\n", verbatim(line))).collect()
        }
        Block::Code(lines) => code(lines),
        Block::Board(drawn) => board::draw(language, drawn),
        Block::Plays(drawn) => plays::draw(language, drawn),
        Block::Fold(..) | Block::Part(_) | Block::Links(_) => String::new(),
    }
}

fn verbatim(line: &str) -> String {
    excerpt(&line.replace('\t', "    "), 2 * COLUMNS)
}

fn code(lines: &[CodeLine]) -> String {
    let number = |line: &CodeLine| line.number.map(|number| number.to_string()).unwrap_or_default();
    let room = lines.iter().map(|line| number(line).len()).fold(0, usize::max);
    let draw = |line: &CodeLine| {
        let is_table = line.differs.is_some() && line.text.matches(',').count() > TABLE_COMMAS;
        // A `^` is of use only under a line that the terminal does not wrap.
        let parts = line.parts(if is_table { COLUMNS - room - " - | ".len() } else { 2 * COLUMNS });
        let text = format!("{} {:>room$} | {}", line.change.sign(), number(line), parts.concat());
        let (text, pointer) =
            (text.trim_end(), format!("  {:room$} | {}^\n", "", " ".repeat(width(&parts[0]))));
        match line.change {
            Change::Context => format!("{text}\n"),
            Change::Marked | Change::Removed => paint(RED, text) + "\n",
            Change::Added => paint(GREEN, text) + "\n" + if is_table { &pointer } else { "" },
        }
    };
    lines.iter().map(draw).collect()
}
