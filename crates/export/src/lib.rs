//! Test data and problem packages, as paths and bytes that a front end writes.
//!
//! They depend only on the game and the format: not on the time, the language or the folder.

mod cases;
mod catches;
mod formats;
mod solutions;
mod squares;
mod statement;
mod summary;

use yut_diagnose::Catalogue;
use yut_game::{Error, Game};
use yut_report::{Language, Words, tr};

use catches::Catches;
pub use formats::Format;
pub use solutions::Examples;
pub use summary::TestsReport;

/// The table of which test catches which mistake. It has no extension,
/// as online-judge-tools refuses other files that have one.
const CATCHES: &str = "CATCHES";

/// Paths within a folder, with `/` between their parts, and contents.
pub type Files = Vec<(String, Vec<u8>)>;

pub struct Export {
    pub files: Files,
    pub report: TestsReport,
}

/// What [`Export::new`] is doing, with the share of that step which is done, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    ChoosingInputs(f32),
    FindingExtremes,
    TestingTests(f32),
}

impl Export {
    /// `folder` is only for the report to name.
    ///
    /// # Errors
    /// As [`Catalogue::new`].
    pub fn new(
        game: &Game,
        examples: Examples,
        format: Format,
        folder: String,
        progress: impl Fn(Phase) + Sync,
    ) -> Result<Self, Error> {
        progress(Phase::ChoosingInputs(0.0));
        let catalogue = Catalogue::new(game)?;
        let probes = catalogue.probes_with(|share| progress(Phase::ChoosingInputs(share)));
        progress(Phase::FindingExtremes);
        let extremes = cases::extremes(game)?;
        let has_extremes = extremes.is_some();
        progress(Phase::TestingTests(0.0));
        let cases = cases::all(game, &catalogue, extremes, probes.inputs)?;
        let catches =
            Catches::new(&catalogue, &cases, |share| progress(Phase::TestingTests(share)))?;

        let mut files = format.files(game, &cases, examples);
        files.push((CATCHES.into(), catches.table(game.board(), probes.complete).into()));
        let report = TestsReport {
            format,
            folder,
            archive: format.archive(),
            limits: (format != Format::Oj).then_some(formats::LIMITS),
            tests: cases.len(),
            mistakes: catalogue.mistakes().len(),
            caught: catches.caught(),
            complete: probes.complete,
            slips: catalogue.mistakes().iter().any(|mistake| mistake.is_slip()),
            extremes: has_extremes,
        };
        Ok(Self { files, report })
    }
}

impl Phase {
    /// Of the whole work, from 0 to 1. Choosing inputs takes most of the time.
    pub fn share(self) -> f32 {
        match self {
            Self::ChoosingInputs(done) => 0.7 * done,
            Self::FindingExtremes => 0.7,
            Self::TestingTests(done) => 0.75 + 0.25 * done,
        }
    }
}

impl Words for Phase {
    fn words(&self, language: Language) -> String {
        match self {
            Self::ChoosingInputs(_) => tr!(language, "Choosing inputs", "입력을 고르는 중"),
            Self::FindingExtremes => tr!(
                language,
                "Finding the lowest and the highest answer",
                "최저, 최고 점수를 찾는 중"
            ),
            Self::TestingTests(_) => tr!(language, "Testing the tests", "테스트를 검증하는 중"),
        }
    }
}
