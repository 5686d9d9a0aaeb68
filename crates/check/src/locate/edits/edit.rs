//! One small change to a source, and how likely it is to be the mend.

use serde::Serialize;

use super::rank::Rank;
use crate::locate::hints::{Lean, Topic};
use crate::outline::Code;
use crate::rewrite::Splice;

/// How often learners need an edit of some shape. Each is about 2.5 times as likely as the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Odds {
    #[default]
    Remote,
    Rare,
    Unlikely,
    Possible,
    Likely,
    Common,
    Typical,
}

impl Odds {
    const ALL: [Self; 7] = [
        Self::Remote,
        Self::Rare,
        Self::Unlikely,
        Self::Possible,
        Self::Likely,
        Self::Common,
        Self::Typical,
    ];

    pub fn less(self, steps: usize) -> Self {
        Self::ALL[(self as usize).saturating_sub(steps)]
    }

    pub fn more(self) -> Self {
        Self::ALL.get(self as usize + 1).copied().unwrap_or(Self::Typical)
    }
}

/// The splices that one rule makes for one guess, in the order of the text.
#[derive(Clone, Debug)]
pub struct Edit {
    pub splices: Vec<Splice>,
    /// The name of the rule that made it.
    pub rule: &'static str,
    pub rank: Rank,
    /// The sort of cause that it suits.
    pub topic: Option<Topic>,
    /// The wrong answers that it can mend, if only those on one side.
    pub mends: Option<Lean>,
    /// Whether the runs point to its line, or the cause calls for its sort.
    pub is_aimed: bool,
}

impl Edit {
    pub fn new(odds: Odds, splices: impl IntoIterator<Item = Splice>) -> Self {
        let mut splices: Vec<_> = splices.into_iter().collect();
        splices.sort_by_key(|splice| (splice.span.start, splice.span.end));
        let rank = Rank { odds, reasons: Vec::new() };
        Self { splices, rule: "", rank, topic: None, mends: None, is_aimed: false }
    }

    pub fn replacing(odds: Odds, old: Code, new: impl ToString) -> Self {
        Self::new(odds, [Splice::replacing(old, new)])
    }

    pub fn about(self, topic: Topic) -> Self {
        Self { topic: Some(topic), ..self }
    }

    pub fn mending(self, lean: Lean) -> Self {
        Self { mends: Some(lean), ..self }
    }

    /// The same edits, each about the topic.
    pub fn all_about(topic: Topic, edits: impl IntoIterator<Item = Self>) -> Vec<Self> {
        edits.into_iter().map(|edit| edit.about(topic)).collect()
    }

    /// Whether all that it does is to remove the code that the other edit changes or moves.
    pub fn removes(&self, other: &Self) -> bool {
        let [own] = &self.splices[..] else { return false };
        let mut replacing = other.splices.iter().filter(|one| !one.span.is_empty());
        let (Some(changed), None) = (replacing.next(), replacing.next()) else { return false };
        own.text.is_empty()
            && own.span.start <= changed.span.start
            && changed.span.end <= own.span.end
    }

    /// The `chosen` edits, and then those of the `others` that remove their code. However unlikely,
    /// such a removal is tried before the change, which may only disable that code.
    pub fn with_removals(mut chosen: Vec<Self>, mut others: Vec<Self>) -> Vec<Self> {
        others.retain(|other| chosen.iter().any(|edit| other.removes(edit)));
        chosen.extend(others);
        chosen
    }

    /// The bytes that it removes and adds.
    pub fn size(&self) -> usize {
        self.splices.iter().map(|splice| splice.span.len() + splice.text.len()).sum()
    }
}
