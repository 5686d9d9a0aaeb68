//! The statement as HTML, in Korean and then in English.
//!
//! QingdaoU's filter drops inline SVG and all but a few tags and attributes, and DOMjudge's
//! policy forbids other files. Both let through a picture in a `data:` address.

use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use yut_game::Game;
use yut_report::{Language, render};

use super::{Section, Statement};
use crate::cases::Case;

const STYLE: &str = "body{max-width:46rem;margin:1rem auto;padding:0 1rem;\
    font:1rem/1.6 system-ui,sans-serif;word-break:keep-all}\
    section+section{margin-top:3rem;border-top:1px solid #999}\
    pre{margin:0;white-space:pre-wrap}";
/// In an attribute, since QingdaoU keeps no style sheet.
const CELL: &str = "padding:1px 10px;border:1px solid #ccc;text-align:center";
const TABLE: &str = "border-collapse:collapse;margin:1em 0";

pub(crate) struct Bilingual<'a> {
    game: &'a Game,
    cases: &'a [Case],
    versions: [(Language, Statement); 2],
}

impl<'a> Bilingual<'a> {
    pub fn new(game: &'a Game, cases: &'a [Case]) -> Self {
        let version = |language| (language, Statement::new(game, cases, language));
        Self { game, cases, versions: [Language::Ko, Language::En].map(version) }
    }

    pub fn title(&self) -> String {
        let [(_, korean), (_, english)] = &self.versions;
        format!("{} ({})", korean.title, english.title)
    }

    /// The rules and the board, for a judge that sets the other sections itself.
    pub fn description(&self) -> String {
        html! {
            @for (language, words) in &self.versions {
                h2 { (words.title) }
                (self.rules_and_board(*language, words))
            }
        }
        .into()
    }

    /// One section's text in each language.
    pub fn paragraphs(&self, section: impl Fn(&Statement) -> &Section) -> String {
        html! { @for (_, words) in &self.versions { p { (section(words).text) } } }.into()
    }

    /// A page that stands alone.
    pub fn page(&self) -> String {
        html! {
            (DOCTYPE)
            html lang="ko" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (self.title()) }
                    style { (PreEscaped(STYLE)) }
                }
                body {
                    nav { a href="#ko" { "한국어" } " · " a href="#en" lang="en" { "English" } }
                    @for (language, words) in &self.versions {
                        section id=(language.code()) lang=(language.code()) {
                            h1 { (words.title) }
                            (self.rules_and_board(*language, words))
                            (section(&words.input))
                            (section(&words.output))
                            (self.samples(words))
                            (section(&words.note))
                        }
                    }
                }
            }
        }
        .into()
    }

    fn rules_and_board(&self, language: Language, words: &Statement) -> Markup {
        let picture = BASE64_STANDARD.encode(render::svg(language, self.game.board(), None));
        let (heading, rows) = words.squares.split_first().expect("the table has a heading");
        html! {
            p { (words.story) }
            ul style="list-style:disc;padding-left:2em" { @for rule in &words.rules { li { (rule) } } }
            p { (words.question) }
            (section(&words.board))
            img src={ "data:image/svg+xml;base64," (picture) } alt=(words.board.heading)
                width="640" style="max-width:100%";
            table style=(TABLE) {
                thead { tr { @for cell in heading { th style=(CELL) { (cell) } } } }
                tbody {
                    @for row in rows {
                        // As code, where a judge looks for no formula between dollar signs.
                        tr { @for cell in row { td style=(CELL) { code { (cell) } } } }
                    }
                }
            }
        }
    }

    fn samples(&self, words: &Statement) -> Markup {
        html! {
            table style=(TABLE) {
                tr {
                    @for column in [&words.input, &words.output] {
                        th style=(CELL) { (words.sample) " " (column.heading) }
                    }
                }
                @for case in self.cases.iter().filter(|case| case.is_sample) {
                    tr {
                        td style=(CELL) { pre { (case.input()) } }
                        td style=(CELL) { pre { (case.output()) } }
                    }
                }
            }
        }
    }
}

fn section(section: &Section) -> Markup {
    html! { h3 { (section.heading) } p { (section.text) } }
}
