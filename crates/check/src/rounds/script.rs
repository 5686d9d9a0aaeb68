//! The one Java file that a learner runs: their program, untouched and steered, and what to ask it.

use yut_diagnose::language::joined;
use yut_diagnose::survey::Scene;
use yut_game::Game;

use super::asked::{Asked, Change, FORMAT, digits_name, fingerprint, forcing_name, scene_list};
use super::files::{STAND_INS, WithoutFiles, sample_in, without_files};
use super::record::Record;
use super::recordings::point_list;
use super::watching::Watch;
use crate::NotSteered;
use crate::judge::Habit;
use crate::outline::Outline;
use crate::rewrite::{Bundler, FixedInput, Splice, spliced};
use crate::source::{Source, SourceLanguage::Java, with_line_feeds};
use crate::steer::{self, Forcing, Guards, PieceOrder, trial};
use crate::watch::Points;

/// The classes that follow the copies, beside those that any harness for Java has.
const HELPERS: [&str; 3] =
    [STAND_INS, include_str!("YutWatch.java"), include_str!("YutCompiler.java")];

/// Java limits the bytes of a literal to 65,535. An editor is happier with far fewer.
const LONGEST_LITERAL: usize = 2000;

/// What one round asks.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// How the program is fed. Unless that is known, the file finds out.
    pub feeding: Option<Feeding>,
    /// The file tries each of these on the `plain` and the `illegal` plays, if there are any.
    pub forcings: Vec<Forcing>,
    pub plain: Vec<Scene>,
    pub illegal: Vec<Scene>,
    pub scenes: Vec<Scene>,
    pub inputs: Vec<Vec<u8>>,
    /// A mutant with each of these edits plays each of the `trials`.
    pub edits: Vec<Vec<Splice>>,
    pub trials: Vec<Scene>,
    pub watch: Option<Watch>,
}

/// What a program needs beside its rolls on standard input.
#[derive(Clone, Debug, Default)]
pub struct Feeding {
    /// The path of the file that it reads them from.
    pub file: Option<String>,
    pub expects_count: bool,
    /// Whether it takes them from the sample in its source.
    pub is_fixed: bool,
}

impl Request {
    pub fn is_empty(&self) -> bool {
        let plays = !self.scenes.is_empty() || !self.edits.is_empty();
        self.inputs.is_empty() && self.watch.is_none() && (!plays || self.forcings.is_empty())
    }
}

/// A learner's program, made ready for any round.
pub struct Copies {
    pub fingerprint: String,
    /// The source that is checked. Offsets in outputs are of its text.
    pub source: Source,
    /// The sample that has been taken out of it.
    pub fixed: Option<FixedInput>,
    /// Its text without files.
    pub text: String,
    /// The untouched program, and then the instrumented copy if there is one.
    texts: Vec<String>,
    pub forcings: Vec<Forcing>,
    /// The offset of each `if` that the instrumented copy traces.
    pub tests: Vec<usize>,
    /// The list of the points at which a recording copy takes notes.
    pub points: String,
    /// The reason to give if none of those forcings works.
    pub not_steered: NotSteered,
    /// Its habit, if it would have read a file in place of our input.
    pub habit: Option<Habit>,
    /// Whether it reads a file only if that is there, which is no habit.
    pub tests_for_file: bool,
}

impl Copies {
    /// `None` if the source is too long. The files of 31dbaf2 left a sample where it was.
    pub fn of(untouched: &Source, keeps_sample: bool) -> Option<Self> {
        let fixed = if keeps_sample { None } else { sample_in(untouched) };
        let source = fixed.as_ref().map_or(untouched, |fixed| &fixed.reading).clone();
        let WithoutFiles { text, habit, tests_for_file } =
            without_files(&with_line_feeds(&source.text))?;
        let outline = Outline::new(Java, &text)?;
        let mut texts = vec![steer::without_exits(&outline)?];
        let forcings: Vec<_> =
            Guards::of(&outline).sites.into_iter().flat_map(Forcing::each).collect();
        let tests = steer::traced_ifs(&outline).map(|test| test.head().span().start).collect();
        // Nothing confines a copy on the learner's computer.
        let not_steered = if untouched.may_change_things() {
            NotSteered::Unconfined
        } else if let Some(copy) = steer::instrumented_text(Java, &text, PieceOrder::AsWritten) {
            texts.push(copy);
            if forcings.is_empty() { NotSteered::NoSite } else { NotSteered::NoSiteSteers }
        } else {
            NotSteered::CopyDoesNotBuild
        };
        let points = point_list(&Points::of(&outline, &[])?.all);
        let fingerprint = fingerprint(&untouched.text);
        Some(Self {
            fingerprint,
            source,
            fixed,
            text,
            texts,
            forcings,
            tests,
            points,
            not_steered,
            habit,
            tests_for_file,
        })
    }

    /// The request, with the forcing that is known to work. Without one, the file is to find it.
    pub fn forced(&self, request: Request, record: &Record) -> Request {
        let feeding = (record.rounds > 0).then(|| record.feeding.clone());
        let request = Request { feeding, ..request };
        let has_instrumented_copy = self.texts.len() > 1;
        match record.forcing {
            _ if !has_instrumented_copy => Request { watch: None, ..request },
            Some(forcing) => Request { forcings: vec![forcing], ..request },
            None => Request {
                forcings: self.forcings.clone(),
                plain: trial::plays(),
                illegal: trial::illegal_plays().into(),
                ..request
            },
        }
    }

    /// The file of a round. `None` if the source has no `main`.
    pub fn file(
        &self,
        game: &Game,
        round: usize,
        request: &Request,
        samples: &[Vec<u8>],
    ) -> Option<String> {
        let asked = serde_json::to_string(&self.asked(round, request)).ok()?;
        let mut rows = vec![format!("asked {asked}")];
        match &request.feeding {
            None => rows.extend(samples.iter().map(|one| format!("sample {}", joined(one, "")))),
            Some(Feeding { file, expects_count, is_fixed }) => {
                rows.push(format!("feeding {} {expects_count} {is_fixed}", file.is_some()));
            }
        }
        rows.extend(
            self.fixed.iter().map(|fixed| format!("written {}", joined(&fixed.rolls, " "))),
        );
        rows.extend(request.inputs.iter().map(|rolls| format!("input {}", joined(rolls, ""))));
        rows.extend(request.forcings.iter().map(|&one| format!("hold {}", forcing_words(one))));
        let mut texts = self.texts.clone();
        if let Some(&forcing) = request.forcings.first() {
            let Request { plain, illegal, scenes, trials, .. } = request;
            let lists =
                [("plain", plain), ("illegal", illegal), ("scene", scenes), ("trial", trials)];
            for (kind, scenes) in lists {
                rows.extend(scenes.iter().map(|scene| scene_row(kind, game, forcing, scene)));
            }
            for edit in &request.edits {
                let site = forcing.after(&self.text, &edit.iter().collect::<Vec<_>>())?.site;
                rows.push(format!("edit {} {}", texts.len(), site.number()));
                let mutant = spliced(&self.text, edit)?;
                texts.push(steer::instrumented_text(Java, &mutant, PieceOrder::AsWritten)?);
            }
        }

        let mut recording = String::new();
        if let Some(watch) = &request.watch {
            rows.extend(watch.rows(game));
            recording = self.recording()?;
        }

        let methods = text_method("rows", &rows.join("\n")) + &text_method("recording", &recording);
        let data = format!("class YutData {{\n{methods}}}\n");
        let source = Source::new("Main.java", Java, &self.text);
        // The harness counts the program's lines from its own last one.
        let harness = include_str!("YutCheck.java").trim_end();
        let bundle = Bundler::bundle(&source, &texts, harness, |cases| {
            steer::java_steering(cases) + &HELPERS.concat() + &data
        })?;
        Some(in_ascii(&bundle.source.text))
    }

    /// The source of a copy that takes notes. The file compiles it as it runs.
    fn recording(&self) -> Option<String> {
        let outline = Outline::new(Java, &self.text)?;
        let notes = Points::of(&outline, &[])?.additions;
        let copy = steer::instrumented_with(Java, &self.text, PieceOrder::AsWritten, &notes)?;
        let source = Source::new("Main.java", Java, &self.text);
        let bundle = Bundler::bundle(&source, &[copy], STAND_INS, steer::java_steering)?;
        Some(bundle.source.text)
    }

    fn asked(&self, round: usize, request: &Request) -> Asked {
        Asked {
            format: FORMAT,
            source: self.fingerprint.clone(),
            round,
            inputs: request.inputs.iter().map(|rolls| joined(rolls, "")).collect(),
            plain: scene_list(&request.plain),
            illegal: scene_list(&request.illegal),
            scenes: scene_list(&request.scenes),
            trials: scene_list(&request.trials),
            edits: request.edits.iter().map(|edit| edit.iter().map(Change::of).collect()).collect(),
            tests: self.tests.clone(),
            points: if request.watch.is_some() { self.points.clone() } else { String::new() },
        }
    }
}

/// A method of Java that gives this text.
fn text_method(name: &str, text: &str) -> String {
    let characters: Vec<_> = text.chars().collect();
    let literals = characters.chunks(LONGEST_LITERAL).map(|chunk| {
        let text = String::from_iter(chunk).replace('\\', "\\\\");
        text.replace('"', "\\\"").replace('\n', "\\n").replace('\r', "\\r")
    });
    let literals = joined(literals, "\",\n\"");
    format!("static String {name}() {{ return String.join(\"\",\n\"{literals}\"\n); }}\n")
}

/// The harness calls this a hold.
pub fn forcing_words(forcing: Forcing) -> String {
    let digits = digits_name(forcing.digits);
    let name = forcing_name(forcing);
    format!("{} {} {digits} {name}", forcing.site.number(), forcing.first_turn)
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
