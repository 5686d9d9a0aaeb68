//! The board as a PDF: the one kind of vector picture that both LuaLaTeX and plasTeX take.
//!
//! It embeds no font, so its text is ASCII. A square that needs a name gets its number in the table.

use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str};
use yut_game::{Board, Square};
use yut_report::render::picture::layout::{Layout, RADIUS, is_named_by_score, targets};
use yut_report::render::picture::point::{Curve, Point};
use yut_report::render::picture::shapes::{BLUE, INK, PAPER, RED, beside, extent};

use crate::squares::Row;

/// In points. plasTeX turns it into 300 pixels an inch.
const WIDTH: f32 = 300.0;
const MARGIN: f64 = RADIUS + 50.0;
const FONT: Name = Name(b"F");

pub(crate) fn picture(board: &Board) -> Vec<u8> {
    let layout = Layout::new(board);
    let (corner, size) = layout.bounds(MARGIN);
    let scale = WIDTH / size.0 as f32;
    let [(left, top), (_, bottom)] = [corner, corner + size].map(xy);

    let mut pen = Pen(Content::new());
    // The layout's y points down.
    pen.0.transform([scale, 0.0, 0.0, -scale, -left * scale, bottom * scale]);
    pen.ink(PAPER).rect(left, top, size.0 as f32, size.1 as f32).fill_nonzero();
    pen.0.set_line_cap(LineCapStyle::RoundCap);
    for from in board.squares() {
        for (to, (colour, thickness)) in targets(board, from).zip([(RED, 2.0), (BLUE, 5.0)]) {
            pen.arrow(layout.way(from, to), colour, thickness);
        }
    }
    Row::all(board).for_each(|row| pen.square(board, &layout, &row));

    let [catalogue, pages, page, font, drawing] = [1, 2, 3, 4, 5].map(Ref::new);
    let mut pdf = Pdf::new();
    pdf.catalog(catalogue).pages(pages);
    pdf.pages(pages).kids([page]).count(1);
    let mut sheet = pdf.page(page);
    sheet.parent(pages).contents(drawing);
    sheet.media_box(Rect::new(0.0, 0.0, WIDTH, (bottom - top) * scale));
    sheet.resources().fonts().pair(FONT, font);
    sheet.finish();
    pdf.type1_font(font).base_font(Name(b"Helvetica-Bold"));
    pdf.stream(drawing, &pen.0.finish());
    pdf.finish()
}

struct Pen(Content);

impl Pen {
    fn square(&mut self, board: &Board, layout: &Layout, row: &Row) {
        let spot = layout.spots[&row.square];
        let (rim, thickness) = if row.blue.is_some() { (BLUE, 5.0) } else { (INK, 1.5) };
        self.disc(spot.centre, RADIUS + thickness / 2.0, rim);
        self.disc(spot.centre, RADIUS - thickness / 2.0, "#ffffff");
        let score = row.score.to_string();
        match row.square {
            // Text is centred as if it were digits, and each of these words is as wide as six.
            Square::START => self.text(spot.centre, 12.0, "START "),
            Square::FINISH => self.text(spot.centre, 12.0, "FINISH"),
            _ => self.text(spot.centre, (72.0 / score.len() as f64).min(25.0), &score),
        }
        if !is_named_by_score(board, row.square) {
            let (number, size) = (format!("#{}", row.number), 16.0);
            self.text(
                beside(spot.centre, spot.free_sides[0], extent(&number, size)),
                size,
                &number,
            );
        }
    }

    fn arrow(&mut self, way: Curve, colour: &str, thickness: f64) {
        let (tip, heading) = (way.trimmed(0.0, RADIUS + 3.0).to, (way.to - way.control).unit());
        let (base, wing) =
            (tip - heading * (9.0 + thickness), heading.across() * (3.0 + thickness));
        // The quadratic curve as a cubic one.
        let handle = |end: Point| xy(end + (way.control - end) * (2.0 / 3.0));
        let (from, first, second, to) = (xy(way.from), handle(way.from), handle(base), xy(base));
        let content = self.ink(colour).set_line_width(thickness as f32).move_to(from.0, from.1);
        content.cubic_to(first.0, first.1, second.0, second.1, to.0, to.1).stroke();
        let [tip, left, right] = [tip, base + wing, base - wing].map(xy);
        content.move_to(tip.0, tip.1).line_to(left.0, left.1).line_to(right.0, right.1);
        content.fill_nonzero();
    }

    /// A line of no length with round ends.
    fn disc(&mut self, centre: Point, radius: f64, colour: &str) {
        let (x, y) = xy(centre);
        self.ink(colour).set_line_width(2.0 * radius as f32).move_to(x, y).line_to(x, y).stroke();
    }

    fn text(&mut self, middle: Point, size: f64, text: &str) {
        let (x, y) = xy(middle + Point(-extent(text, size).0, 0.35 * size));
        let content = self.ink(INK).begin_text().set_font(FONT, size as f32);
        content.set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]).show(Str(text.as_bytes())).end_text();
    }

    /// Takes `#rrggbb` for lines and fills.
    fn ink(&mut self, colour: &str) -> &mut Content {
        let value = u32::from_str_radix(&colour[1..], 16).expect("a colour is hexadecimal");
        let [_, red, green, blue] = value.to_be_bytes().map(|part| f32::from(part) / 255.0);
        self.0.set_stroke_rgb(red, green, blue).set_fill_rgb(red, green, blue)
    }
}

fn xy(point: Point) -> (f32, f32) {
    let Point(x, y) = point.rounded();
    (x as f32, y as f32)
}
