//! The one Java file that a learner runs: their program, untouched and steered, and what to ask it.

use std::hash::{DefaultHasher, Hash, Hasher};

use yut_diagnose::language::joined;
use yut_diagnose::survey::Scene;
use yut_game::Game;

use crate::judge::Habit;
use crate::outline::{Form, Outline, Statement};
use crate::rewrite::{Bundler, Splice, spliced};
use crate::source::{Source, SourceLanguage::Java, with_line_feeds};
use crate::steer::{self, Digits, Forcing, Guards, PieceOrder, STEERING_JAVA, trial};

/// What one round asks.
#[derive(Clone, Debug, Default, Hash)]
pub struct Request {
    pub scenes: Vec<Scene>,
    pub inputs: Vec<Vec<u8>>,
    /// A steered copy with each of these edits plays each of these scenes.
    pub edits: Vec<Vec<Splice>>,
    pub trials: Vec<Scene>,
}

/// A learner's program, made ready for any round.
pub struct Copies {
    /// The source, with every byte in its place.
    text: String,
    /// The untouched one, and then the steered one if there is any.
    texts: Vec<String>,
    pub forcings: Vec<Forcing>,
    /// If it would have read a file in place of our input.
    pub habit: Option<Habit>,
}

/// Whether a source is taken to be as safe as its words show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Safety {
    AsJudged,
    /// An earlier version may have judged the words otherwise, and so made other copies.
    Opposite,
}

pub struct Script {
    pub text: String,
    /// What it prints begins with this.
    pub id: String,
    /// The lines that come before the untouched program's.
    pub opening_lines: usize,
}

impl Copies {
    /// `None` if the source is too long.
    pub fn of(source: &Source, safety: Safety) -> Option<Self> {
        let mut text = with_line_feeds(&source.text);
        let redirection = Outline::new(Java, &text)?.statements().find_map(redirection);
        let habit = redirection.map(|(span, path)| {
            // Every other byte keeps its place, as a site is known by its offset.
            let blank: Vec<_> =
                text[span.clone()].split('\n').map(|line| " ".repeat(line.len())).collect();
            text.replace_range(span, &blank.join("\n"));
            Habit::ReadsFile(path)
        });
        let outline = Outline::new(Java, &text)?;
        // Nothing confines a copy on the learner's computer.
        let is_risky = Source::new(&source.name, Java, &text).may_change_things();
        let is_safe = is_risky == (safety == Safety::Opposite);
        let steered = steer::steered(Java, &text, PieceOrder::AsWritten).filter(|_| is_safe);
        let sites = if steered.is_some() { Guards::of(&outline).sites } else { Vec::new() };
        let texts = [steer::without_exits(&outline)?].into_iter().chain(steered).collect();
        let forcings = sites.into_iter().flat_map(Forcing::each).collect();
        Some(Self { text: text.clone(), texts, forcings, habit })
    }

    /// It tries each of the `holds`, unless there is only one. `None` if the source has no `main`.
    pub fn script(
        &self,
        game: &Game,
        request: &Request,
        forcings: &[Forcing],
        sample: &[u8],
    ) -> Option<Script> {
        let mut hasher = DefaultHasher::new();
        (&self.texts, request).hash(&mut hasher);
        let id = format!("{:016x}", hasher.finish());
        let mut rows = vec![format!("id {id}"), format!("sample {}", joined(sample, ""))];
        rows.extend(request.inputs.iter().map(|rolls| format!("input {}", joined(rolls, ""))));
        for Forcing { site, first_turn, digits, .. } in forcings {
            let digits = match digits {
                Digits::No => "none",
                Digits::FirstTurnHighest => "highest",
                Digits::FirstTurnLowest => "lowest",
            };
            rows.push(format!("hold {} {first_turn} {digits}", site.number));
        }
        let row = |scene: &Scene| {
            let choices = match scene.decoy {
                None => joined(scene.pieces, ""),
                Some(_) => joined(forcings[0].plan(scene).concat(), ","),
            };
            format!(
                "{} {} {choices}",
                joined(scene.rolls, ""),
                trial::total(game, scene).unwrap_or(0)
            )
        };
        let mut texts = self.texts.clone();
        if let Some(forcing) = forcings.first() {
            rows.extend(request.scenes.iter().map(|scene| format!("scene {}", row(scene))));
            rows.extend(request.trials.iter().map(|scene| format!("trial {}", row(scene))));
            for edit in &request.edits {
                let site = forcing.after(&self.text, &edit.iter().collect::<Vec<_>>())?.site;
                rows.push(format!("edit {} {}", texts.len(), site.number));
                texts.push(steer::steered(
                    Java,
                    &spliced(&self.text, edit)?,
                    PieceOrder::AsWritten,
                )?);
            }
        }
        let data = format!(
            "class YutData {{ static final String[] ROWS = {{\n\"{}\"\n}}; }}\n",
            rows.join("\",\n\"")
        );
        let source = Source::new("Main.java", Java, &self.text);
        let bundle = Bundler::bundle(&source, &texts, include_str!("YutCheck.java"), |cases| {
            STEERING_JAVA.replace("/* COPIES */", cases) + &data
        })?;
        // So it compiles in whatever encoding an IDE assumes.
        let escaped = |unit| {
            char::from_u32(u32::from(unit))
                .filter(char::is_ascii)
                .map_or_else(|| format!("\\u{unit:04x}"), String::from)
        };
        let text =
            bundle.source.text.encode_utf16().map::<String, _>(|unit: u16| escaped(unit)).collect();
        Some(Script { text, id, opening_lines: bundle.opening_lines() })
    }
}

/// The bytes of a `System.setIn(…)` that is always run, and the path that it names.
fn redirection(statement: Statement) -> Option<(std::ops::Range<usize>, String)> {
    let head = statement.head();
    let is_sure = [head.word(0), head.word(2)] == ["System", "setIn"]
        && statement.parent()?.form() == Form::Function;
    let path = head.tokens().find(|token| is_sure && token.text().starts_with('"'))?;
    Some((statement.whole().span(), path.text().trim_matches('"').into()))
}
