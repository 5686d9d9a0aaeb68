//! What a file asked. Its output begins with this, as one line of JSON.
//!
//! The site stores outputs, and every later release must read them, whatever it would have asked
//! itself. So nothing here refers to today's questions or copies. Fields may be added, with a
//! default; none may change its meaning.

use serde::{Deserialize, Serialize};
use yut_diagnose::language::joined;
use yut_diagnose::survey::{Decoy, PIECES, Scene, TURNS};

use crate::rewrite::Splice;
use crate::steer::{Digits, Forcing, SiteId};

/// The outputs of 31dbaf2 had no such line, and count as format 1.
pub const FORMAT: u32 = 2;

/// Scenes that an output names by their place in this list, so that it stays short enough to paste.
/// Append to the list when the first round gets new scenes, and never change a line of it.
const STOCK: &str = include_str!("stock.txt");
const HIGHEST_ROLL: u8 = 5;

#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Asked {
    pub format: u32,
    /// The [`fingerprint`] of the learner's source.
    pub source: String,
    /// Rounds count from 1.
    pub round: usize,
    /// The rolls of each run of the untouched program.
    pub inputs: Vec<String>,
    /// Each forcing was tried on these two lists of scenes, which [`scene_list`] has written.
    pub plain: String,
    pub illegal: String,
    /// The forcing that the file held for the best then played these.
    pub scenes: String,
    /// A mutant with each of the `edits` then played each of the `trials`.
    pub trials: String,
    pub edits: Vec<Vec<Change>>,
    /// The offset in the source of each `if` that a trace has a digit for.
    pub tests: Vec<usize>,
    /// The points at which a copy took notes, as [`super::recordings::point_list`] writes them.
    pub points: String,
}

/// The start and the end of some bytes of the source, their new text, and the line to point at.
#[derive(Debug, Deserialize, Serialize)]
pub struct Change(usize, usize, String, usize);

impl Change {
    pub fn of(splice: &Splice) -> Self {
        Self(splice.span.start, splice.span.end, splice.text.clone(), splice.line)
    }

    /// `None` if the source has no such bytes.
    pub fn splice(&self, source: &str) -> Option<Splice> {
        let Self(start, end, text, line) = self;
        source.get(*start..*end)?;
        Some(Splice { span: *start..*end, text: text.clone(), line: *line })
    }
}

/// FNV-1a, which is the same on every platform and in every release of Rust.
pub fn fingerprint(source: &str) -> String {
    const BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
    let hash =
        source.bytes().fold(BASIS, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME));
    format!("{hash:016x}")
}

/// The name by which an output tells which forcing its file chose.
pub fn forcing_name(forcing: Forcing) -> String {
    let kind = if matches!(forcing.site.id, SiteId::Chain(_)) { "chain" } else { "site" };
    let offset = forcing.offset().unwrap_or(0);
    format!("{kind}/{offset}/{}/{}", forcing.first_turn, digits_name(forcing.digits))
}

pub fn digits_name(digits: Digits) -> &'static str {
    match digits {
        Digits::No => "none",
        Digits::FirstTurnHighest => "highest",
        Digits::FirstTurnLowest => "lowest",
    }
}

/// A word for each scene, or `start..end` for a stretch of the stock.
pub fn scene_list(scenes: &[Scene]) -> String {
    let stock: Vec<_> = STOCK.lines().collect();
    let spelt: Vec<_> = scenes.iter().map(scene_word).collect();
    let mut words = Vec::new();
    let mut rest = &spelt[..];
    while let Some(first) = rest.first() {
        if let Some(start) = stock.iter().position(|word| word == first) {
            let length = stock[start..].iter().zip(rest).take_while(|(one, other)| one == other);
            let length = length.count();
            words.push(format!("{start}..{}", start + length));
            rest = &rest[length..];
        } else {
            words.push(first.clone());
            rest = &rest[1..];
        }
    }
    words.join(" ")
}

pub fn read_scene_list(list: &str) -> Option<Vec<Scene>> {
    let stock: Vec<_> = STOCK.lines().collect();
    let mut words = Vec::new();
    for word in list.split_whitespace() {
        match word.split_once("..") {
            Some((start, end)) => words.extend(stock.get(start.parse().ok()?..end.parse().ok()?)?),
            None => words.push(word),
        }
    }
    words.into_iter().map(read_scene).collect()
}

/// `rolls/pieces`, and for a decoy `/pieces/accepted` and perhaps `/joins`.
pub fn scene_word(scene: &Scene) -> String {
    let mut parts = vec![joined(scene.rolls, ""), joined(scene.pieces, "")];
    if let Some(Decoy { pieces, accepted, joins }) = &scene.decoy {
        parts.extend([joined(pieces, ""), accepted.to_string()]);
        parts.extend(joins.map(|turns| turns.to_string()));
    }
    parts.join("/")
}

pub fn read_scene(word: &str) -> Option<Scene> {
    let turns = |part: &str| part.parse().ok().filter(|&turns| turns <= TURNS);
    let mut parts = word.split('/');
    let rolls = read_rolls(parts.next()?)?;
    let pieces = read_pieces(parts.next()?)?.try_into().ok()?;
    let Some(decoyed) = parts.next() else { return Some(Scene { rolls, pieces, decoy: None }) };
    let accepted = turns(parts.next()?)?;
    let joins = parts.next().and_then(turns);
    let decoy = Decoy { pieces: read_pieces(decoyed)?, accepted, joins };
    Some(Scene { rolls, pieces, decoy: Some(decoy) })
}

pub fn read_rolls(word: &str) -> Option<[u8; TURNS]> {
    read_digits(word, 1, HIGHEST_ROLL)?.try_into().ok()
}

fn read_pieces(word: &str) -> Option<Vec<u8>> {
    read_digits(word, 0, PIECES as u8 - 1).filter(|pieces| pieces.len() <= TURNS)
}

fn read_digits(word: &str, lowest: u8, highest: u8) -> Option<Vec<u8>> {
    let digits: Vec<_> = word.bytes().map(|byte| byte.wrapping_sub(b'0')).collect();
    digits.iter().all(|digit| (lowest..=highest).contains(digit)).then_some(digits)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_of_scenes_is_read_back_and_names_the_stock_by_place() {
        let list = "3..9 1111111111/0120000000 1111111111/0120000000/001/2 0..1 \
                    5555555555/0120000000/0000000000/10/4";
        let scenes = read_scene_list(list).unwrap();
        assert_eq!(scenes.len(), 10);
        assert_eq!(scene_list(&scenes), list);
        for bad in ["0..99999", "9..3", "1111111116/0000000000", "1111111111/000", "x"] {
            assert_eq!(read_scene_list(bad), None, "{bad}");
        }
    }

    #[test]
    fn what_stored_outputs_rely_on_never_changes() {
        assert_eq!(fingerprint("foobar"), "85944171f73967e8");
        let of_31dbaf2 = joined(STOCK.lines().take(817), "\n");
        assert_eq!(fingerprint(&of_31dbaf2), "dc1890ac93d916e8");
    }
}
