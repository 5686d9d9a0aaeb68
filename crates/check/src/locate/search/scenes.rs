//! The scenes on which mutants of a steered program are screened.

use yut_diagnose::survey::{Flaw, Printed, Scene, Survey, spread};

/// So many scenes that the program plays rightly show most edits that break something.
const RIGHT_SCENES: usize = 24;

pub struct Scenes<'a> {
    survey: &'a Survey,
    flaws: &'a [Flaw],
    /// The scenes that the program plays wrongly, each after the index of its flaw.
    wrong: Vec<(usize, &'a Scene)>,
    /// The scenes that it plays rightly, and that a mutant must leave so.
    right: Vec<&'a Scene>,
}

impl<'a> Scenes<'a> {
    pub fn none(survey: &'a Survey, flaws: &'a [Flaw]) -> Self {
        Self { survey, flaws, wrong: Vec::new(), right: Vec::new() }
    }

    /// So many scenes of each flaw, and some that are right, spread over the survey.
    pub fn sample(survey: &'a Survey, flaws: &'a [Flaw], of_each_flaw: usize) -> Self {
        let mut scenes = Self::none(survey, flaws);
        for (index, flaw) in flaws.iter().enumerate() {
            scenes.wrong.extend(spread(&flaw.spoilt, of_each_flaw).map(|scene| (index, scene)));
        }
        let mut right: Vec<_> = survey.evidence.iter().collect();
        right.retain(|(scene, printed)| survey.is_right(scene, *printed));
        scenes.right.extend(spread(&right, RIGHT_SCENES).map(|&(scene, _)| scene));
        scenes
    }

    /// Adds a scene, unless the program plays it wrongly for a reason that is none of the flaws.
    pub fn add(&mut self, scene: &'a Scene) {
        if self.survey.was_right(scene) {
            self.right.push(scene);
        } else if let Some(flaw) = self.flaws.iter().position(|flaw| flaw.spoilt.contains(scene)) {
            self.wrong.push((flaw, scene));
        }
    }

    /// The flaw of each wrong scene.
    pub fn cases(&self) -> Vec<Option<usize>> {
        self.wrong.iter().map(|&(flaw, _)| Some(flaw)).collect()
    }

    /// The wrong scenes, and then the right ones.
    pub fn all(&self) -> Vec<&'a Scene> {
        self.wrong.iter().map(|&(_, scene)| scene).chain(self.right.iter().copied()).collect()
    }

    /// A right scene whose moves are all legal.
    pub fn legal(&self) -> Option<&'a Scene> {
        self.right.iter().copied().find(|scene| self.survey.illegal(scene).is_none())
    }

    /// Which wrong scenes a mutant puts right, given what it printed for [`all`](Self::all).
    /// `None` if it spoils a right scene.
    pub fn mended_by(&self, printed: impl IntoIterator<Item = Printed>) -> Option<Vec<bool>> {
        let played = self.all().into_iter().zip(printed);
        let mut are_right: Vec<_> =
            played.map(|(scene, printed)| self.survey.is_right(scene, printed)).collect();
        let spoils = are_right.get(self.wrong.len()..)?.contains(&false);
        are_right.truncate(self.wrong.len());
        (!spoils).then_some(are_right)
    }
}
