//! Colours, wrapped lines and columns, which stay aligned with Hangul and colours in them.

use anstyle::{AnsiColor, Style};
use textwrap::{Options, WordSplitter};

use crate::document::Align;
use crate::text::width;

pub const COLUMNS: usize = 80;

pub const BOLD: Style = Style::new().bold();
pub const RED: Style = AnsiColor::Red.on_default().bold();
pub const GREEN: Style = AnsiColor::Green.on_default().bold();
pub const YELLOW: Style = AnsiColor::Yellow.on_default().bold();
pub const BLUE: Style = AnsiColor::BrightBlue.on_default().bold();

pub fn paint(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

/// The first line begins with `lead`, and the others line up with it.
pub fn wrap(lead: &str, text: &str) -> String {
    let indent = " ".repeat(width(lead));
    let options = Options::new(COLUMNS).initial_indent(lead).subsequent_indent(&indent);
    // Paths and ids such as `inner-30` stay whole.
    let options = options.break_words(false).word_splitter(WordSplitter::NoHyphenation);
    textwrap::fill(text, options) + "\n"
}

pub fn table(columns: &[(Align, String)], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let heading = |(_, text): &(Align, String)| match text.is_empty() {
        true => String::new(),
        false => paint(BOLD, text),
    };
    let rows: Vec<Vec<_>> =
        [columns.iter().map(heading).collect()].into_iter().chain(rows).collect();
    let widest = |column| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell: &String| width(cell)).max()
    };
    let rooms: Vec<_> = (0..columns.len()).filter_map(widest).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&rooms).zip(columns).map(|((cell, room), (align, _))| {
            let padding = " ".repeat(room - width(cell));
            match align {
                Align::Left => format!("{cell}{padding}  "),
                Align::Right => format!("{padding}{cell}  "),
            }
        });
        cells.collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
