//! Which causes were mended since the last check of a source, and which are new.

use serde::{Deserialize, Serialize};

use crate::{Language, Words};

/// A cause that a check told. It has both languages, since the next check may be read in either.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ToldCause {
    /// The id of the mistake, or else the kind of the flaw. Several causes may share one.
    pub id: String,
    pub en: String,
    pub ko: String,
}

impl Words for ToldCause {
    fn words(&self, language: Language) -> String {
        match language {
            Language::En => self.en.clone(),
            Language::Ko => self.ko.clone(),
        }
    }
}

/// The causes of `these` that `those` lacks.
///
/// The same flaw may show in another scene, and then has another sentence. So a cause only counts
/// as missing if `those` also has fewer causes with its id.
pub(super) fn missing<'a>(these: &'a [ToldCause], those: &[ToldCause]) -> Vec<&'a ToldCause> {
    let is_missing = |cause: &&ToldCause| {
        !those.contains(cause) && count(those, &cause.id) < count(these, &cause.id)
    };
    these.iter().filter(is_missing).collect()
}

fn count(causes: &[ToldCause], id: &str) -> usize {
    causes.iter().filter(|cause| cause.id == id).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cause(id: &str, sentence: &str) -> ToldCause {
        ToldCause { id: id.into(), en: sentence.into(), ko: sentence.into() }
    }

    #[test]
    fn a_cause_that_shows_in_another_scene_is_not_missing() {
        let earlier = [cause("wrong-gain", "on 13"), cause("wrong-square", "from 25")];
        let now = [cause("wrong-gain", "on 16")];
        assert_eq!(missing(&earlier, &now), [&earlier[1]]);
        assert!(missing(&now, &earlier).is_empty());
    }

    #[test]
    fn of_two_causes_with_one_id_only_the_one_that_went_is_missing() {
        let earlier = [cause("wrong-gain", "on 13"), cause("wrong-gain", "on 16")];
        assert_eq!(missing(&earlier, &earlier[1..]), [&earlier[0]]);
    }
}
