//! Why a program was judged by its answers alone.

use serde::Serialize;
use yut_diagnose::survey::NoSurvey;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum NotSteered {
    /// The check did not get as far, as when the program does not compile.
    NotTried,
    /// It is a command.
    NoSource,
    /// Scenes are planned for the standard game only.
    OtherGame,
    /// The source could change things, and the machine cannot confine a copy of it.
    Unconfined,
    /// The source is too long, or nests too deeply.
    TooLarge,
    /// Nothing in the source looks like trying the pieces.
    NoSite,
    CopyDoesNotBuild,
    /// No site makes the copy play the pieces that it is told.
    NoSiteSteers,
    /// Its scenes hang, or each takes too long.
    TooSlow,
    /// The check's time ran out, or the user stopped it.
    OutOfTime,
    MachineFailed,
    /// Its scenes were played, and no set of rules explains them.
    NoGameFits,
}

impl NotSteered {
    /// Whether the copy might still play if it were fed or forced in another way.
    pub(crate) fn is_worth_another_try(self) -> bool {
        use NotSteered::*;
        matches!(self, NoSiteSteers | TooSlow | OutOfTime | MachineFailed | NoGameFits)
    }
}

impl From<NoSurvey<Self>> for NotSteered {
    fn from(failure: NoSurvey<Self>) -> Self {
        match failure {
            NoSurvey::NotPlayed(reason) => reason,
            NoSurvey::OutOfTime => Self::OutOfTime,
            NoSurvey::NoGameFits => Self::NoGameFits,
        }
    }
}
