//! How the inputs went that the learner knows: the samples, and those that were asked first.

use serde::Serialize;
use yut_check::Checked;
use yut_diagnose::Catalogue;

use crate::text::joined;
use crate::{Language, tr};

#[derive(Clone, Debug, Serialize)]
pub struct Known {
    /// Whether each was answered rightly, unless it was not run.
    samples: Vec<Option<bool>>,
    asked_first: Vec<Asked>,
}

#[derive(Clone, Debug, Serialize)]
struct Asked {
    rolls: Vec<u8>,
    right: Option<bool>,
}

impl Known {
    pub fn new(catalogue: &Catalogue, first: &[Vec<u8>], checked: &Checked) -> Self {
        let right = |rolls: &Vec<u8>| {
            checked.answered.iter().find(|(asked, _)| asked == rolls).map(|&(_, is_right)| is_right)
        };
        Self {
            samples: catalogue.samples().iter().map(right).collect(),
            asked_first: first
                .iter()
                .map(|rolls| Asked { rolls: rolls.clone(), right: right(rolls) })
                .collect(),
        }
    }

    /// `shown` is the input that the report gives anyway.
    pub fn facts(&self, shown: Option<&[u8]>, language: Language) -> Vec<(String, String)> {
        let failed = joined(
            (1..)
                .zip(&self.samples)
                .filter(|(_, right)| **right == Some(false))
                .map(|(nth, _)| nth),
            ", ",
        );
        let samples = match failed.is_empty() {
            false => Some(tr!(language, "wrong on no. {failed}", "{failed}번 예제가 틀림")),
            true if self.samples.is_empty() || self.samples.contains(&None) => None,
            true => Some(tr!(language, "all {} right", "{}개 모두 맞음", self.samples.len())),
        };
        let asked =
            self.asked_first.iter().filter(|asked| Some(&asked.rolls[..]) != shown).filter_map(
                |Asked { rolls, right }| {
                    let label = if (*right)? {
                        tr!(language, "right on", "이 입력은 맞음")
                    } else {
                        tr!(language, "also wrong on", "이 입력도 틀림")
                    };
                    Some((label, joined(rolls, " ")))
                },
            );
        asked.chain(samples.map(|samples| (tr!(language, "samples", "예제"), samples))).collect()
    }
}
