//! The one Java file that a learner runs: their program, untouched and steered, and what to ask it.

use std::hash::{DefaultHasher, Hash, Hasher};

use yut_diagnose::language::joined;
use yut_diagnose::survey::Scene;
use yut_game::Game;

use crate::NotSteered;
use crate::judge::Habit;
use crate::outline::Outline;
use crate::rewrite::{Bundler, Splice, spliced};
use crate::source::{Source, SourceLanguage::Java, with_line_feeds};
use crate::steer::{self, Digits, Forcing, Guards, PieceOrder, trial};

/// What one round asks. A script's id is a hash of this and of the copies' texts, so a stored
/// output opens only while its source gets the same copies and the same questions.
#[derive(Clone, Debug, Default, Hash)]
pub struct Request {
    pub scenes: Vec<Scene>,
    pub inputs: Vec<Vec<u8>>,
    /// A mutant with each of these edits plays each of the `trials`.
    pub edits: Vec<Vec<Splice>>,
    pub trials: Vec<Scene>,
}

impl Request {
    pub fn is_empty(&self) -> bool {
        self.scenes.is_empty() && self.inputs.is_empty() && self.edits.is_empty()
    }
}

/// A learner's program, made ready for any round.
pub struct Copies {
    /// The source, with every byte in its place.
    text: String,
    /// The untouched program, and then the instrumented copy if there is one.
    texts: Vec<String>,
    pub forcings: Vec<Forcing>,
    /// The reason to give if none of those forcings works.
    pub not_steered: NotSteered,
    /// Its habit, if it would have read a file in place of our input.
    pub habit: Option<Habit>,
}

/// Whether a source is taken to be as safe as its words show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Safety {
    AsJudged,
    /// An earlier version may have judged the words otherwise, and so made other copies.
    Opposite,
}

pub struct Script<'a> {
    pub text: String,
    /// What it prints begins with this.
    pub id: String,
    /// The lines that come before the untouched program's.
    pub opening_lines: usize,
    pub request: &'a Request,
    pub forcings: &'a [Forcing],
}

impl Copies {
    /// `None` if the source is too long.
    pub fn of(source: &Source, safety: Safety) -> Option<Self> {
        let (text, habit) = without_redirection(with_line_feeds(&source.text))?;
        let outline = Outline::new(Java, &text)?;
        let mut texts = vec![steer::without_exits(&outline)?];
        let mut forcings = Vec::new();
        // Nothing confines a copy on the learner's computer.
        let may_change_things = Source::new(&source.name, Java, &text).may_change_things();
        let is_risky = match safety {
            Safety::AsJudged => may_change_things,
            Safety::Opposite => !may_change_things,
        };
        let not_steered = if is_risky {
            NotSteered::Unconfined
        } else if let Some(copy) = steer::instrumented_text(Java, &text, PieceOrder::AsWritten) {
            texts.push(copy);
            forcings.extend(Guards::of(&outline).sites.into_iter().flat_map(Forcing::each));
            if forcings.is_empty() { NotSteered::NoSite } else { NotSteered::NoSiteSteers }
        } else {
            NotSteered::CopyDoesNotBuild
        };
        Some(Self { text, texts, forcings, not_steered, habit })
    }

    /// The file tries each of the `forcings`, unless there is only one. `None` if the source has
    /// no `main`.
    pub fn script<'a>(
        &self,
        game: &Game,
        request: &'a Request,
        forcings: &'a [Forcing],
        sample: &[u8],
    ) -> Option<Script<'a>> {
        let mut hasher = DefaultHasher::new();
        (&self.texts, request).hash(&mut hasher);
        let id = format!("{:016x}", hasher.finish());

        let mut rows = vec![format!("id {id}"), format!("sample {}", joined(sample, ""))];
        rows.extend(request.inputs.iter().map(|rolls| format!("input {}", joined(rolls, ""))));
        rows.extend(forcings.iter().map(forcing_row));
        let mut texts = self.texts.clone();
        if let Some(&forcing) = forcings.first() {
            rows.extend(request.scenes.iter().map(|one| scene_row("scene", game, forcing, one)));
            rows.extend(request.trials.iter().map(|one| scene_row("trial", game, forcing, one)));
            for edit in &request.edits {
                let site = forcing.after(&self.text, &edit.iter().collect::<Vec<_>>())?.site;
                rows.push(format!("edit {} {}", texts.len(), site.number()));
                let mutant = spliced(&self.text, edit)?;
                texts.push(steer::instrumented_text(Java, &mutant, PieceOrder::AsWritten)?);
            }
        }

        let rows = rows.join("\",\n\"");
        let data =
            format!("class YutData {{ static final String[] ROWS = {{\n\"{rows}\"\n}}; }}\n");
        let source = Source::new("Main.java", Java, &self.text);
        let bundle = Bundler::bundle(&source, &texts, include_str!("YutCheck.java"), |cases| {
            steer::java_steering(cases) + &data
        })?;
        let text = in_ascii(&bundle.source.text);
        Some(Script { text, id, opening_lines: bundle.opening_lines(), request, forcings })
    }
}

/// Blanks out a `System.setIn(…)`. Every other byte keeps its place, as a site is known by its offset.
fn without_redirection(mut text: String) -> Option<(String, Option<Habit>)> {
    let outline = Outline::new(Java, &text)?;
    let found = outline.statements().find_map(|one| Some((one, one.redirects_input_to()?)));
    let Some((statement, path)) = found else { return Some((text, None)) };
    let habit = Habit::ReadsFile(path.into());
    let span = statement.whole().span();
    let blanks = text[span.clone()].split('\n').map(|line| " ".repeat(line.len()));
    let blanks = joined(blanks, "\n");
    text.replace_range(span, &blanks);
    Some((text, Some(habit)))
}

fn forcing_row(forcing: &Forcing) -> String {
    let digits = match forcing.digits {
        Digits::No => "none",
        Digits::FirstTurnHighest => "highest",
        Digits::FirstTurnLowest => "lowest",
    };
    format!("hold {} {} {digits}", forcing.site.number(), forcing.first_turn)
}

fn scene_row(kind: &str, game: &Game, forcing: Forcing, scene: &Scene) -> String {
    let choices = match scene.decoy {
        None => joined(scene.pieces, ""),
        Some(_) => joined(forcing.plan(scene).concat(), ","),
    };
    let total = trial::total(game, scene).unwrap_or(0);
    format!("{kind} {} {total} {choices}", joined(scene.rolls, ""))
}

/// With Java's escapes, the file compiles in whatever encoding an IDE assumes.
fn in_ascii(text: &str) -> String {
    let mut escaped = String::new();
    for unit in text.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => escaped.push(byte.into()),
            _ => escaped += &format!("\\u{unit:04x}"),
        }
    }
    escaped
}
