//! The mistakes to try, in bands of rarity, each larger than the one before. A large band is
//! tried on fewer guesses, and only once there are answers enough to tell luck from truth.

use crate::Mistake;
use crate::mistake::{rarity, score_places};
use crate::truth::Truth;

pub struct Band {
    /// The rarity up to which a mistake is in this band or an earlier one.
    rarest: rarity::Bits,
    /// With fewer answers, one of its many mistakes would fit by luck.
    pub least_answers: usize,
    /// About how long it takes to try, beside the first band.
    pub price: usize,
    /// On how many answers each of its mistakes is tried at first. Fewer keep a large band quick.
    pub first_round: usize,
}

pub const BANDS: [Band; 4] = [
    Band { rarest: rarity::BELIEF, least_answers: 0, price: 1, first_round: 8 },
    Band { rarest: rarity::TYPO, least_answers: 8, price: 2, first_round: 5 },
    Band { rarest: rarity::PLAUSIBLE, least_answers: 14, price: 4, first_round: 4 },
    Band { rarest: rarity::ANY, least_answers: 22, price: 7, first_round: 4 },
];
/// The band of the misread rules.
pub const RULE_BAND: usize = 0;
/// The band that wrong scores are fitted with.
pub const SCORE_BAND: usize = 1;
pub const LAST_BAND: usize = BANDS.len() - 1;

#[derive(Debug)]
pub struct Candidates {
    pub(super) bands: [Vec<Mistake>; BANDS.len()],
    pub(super) score_places: Vec<Mistake>,
}

impl Candidates {
    pub fn new(truth: &Truth, listed: &[Mistake], unlisted: &[Mistake]) -> Self {
        let mut bands: [Vec<_>; BANDS.len()] = Default::default();
        for &mistake in listed.iter().chain(unlisted) {
            bands[band_of(mistake.rarity(truth.game.board()))].push(mistake);
        }
        Self { bands, score_places: score_places(listed) }
    }

    /// The mistakes that a person might make.
    pub fn plausible(&self) -> Vec<Mistake> {
        self.bands[..=band_of(rarity::PLAUSIBLE)].concat()
    }

    /// The same mistake with other wrong values.
    pub(super) fn values(&self, mistake: Mistake) -> impl Iterator<Item = Mistake> {
        let all = self.bands.iter().flatten().copied();
        let listed = all.filter(move |other| other.place() == mistake.place());
        // A fitted score is in no band, and neither are those next to it.
        let next_scores = [-1, 1].map(|change| with_score_changed(mistake, change));
        listed.chain(next_scores.into_iter().flatten())
    }
}

fn with_score_changed(mut mistake: Mistake, change: i32) -> Option<Mistake> {
    let score = mistake.score_mut()?;
    *score = score.checked_add_signed(change)?;
    Some(mistake)
}

pub fn band_of(rarity: rarity::Bits) -> usize {
    BANDS.partition_point(|band| band.rarest < rarity)
}
