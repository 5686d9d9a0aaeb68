//! How much a report gives away.

use yut_check::locate::{Extent, Finding, Role};
use yut_check::{Checked, Outcome};
use yut_diagnose::Verdict;

use super::trouble::first_error;
use crate::{Language, tr};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hint {
    Input,
    Cause,
    Line,
    #[default]
    Edit,
}

impl Hint {
    /// From 1. Any higher one tells all.
    pub fn of_degree(degree: u8) -> Self {
        match degree {
            ..=1 => Self::Input,
            2 => Self::Cause,
            3 => Self::Line,
            _ => Self::Edit,
        }
    }

    /// What is left of a result, so that no format and no note can tell more.
    pub(super) fn allowed(self, checked: &Checked) -> Checked {
        let mut checked = checked.clone();
        if self < Self::Edit {
            checked.located.extent = Extent::NotAsked;
            for line in checked.located.lines.iter_mut().filter(|line| line.is_edit()) {
                line.finding = Finding::Place { role: Role::Mends, values: Vec::new() };
            }
            checked.located.lines.dedup();
        }
        if self < Self::Line {
            checked.located.lines.clear();
            for outcome in [&mut checked.outcome].into_iter().chain(&mut checked.habits.rejection) {
                if let Outcome::NoAnswer(failed) = outcome {
                    failed.run.stderr = self.allowed_of_crash(&failed.run.stderr).into();
                }
            }
        }
        if self < Self::Cause {
            checked.located.watched = None;
            checked
                .surveyed
                .iter_mut()
                .for_each(|surveyed| (surveyed.flaws, surveyed.leads) = Default::default());
            if let Outcome::Examined(Verdict::Failed(failure)) = &mut checked.outcome {
                (failure.explanations, failure.lead, failure.clues) = Default::default();
            }
        }
        checked
    }

    /// A traceback tells the line. The name of its error is the cause, unless that has a place too.
    fn allowed_of_crash(self, stderr: &str) -> &str {
        let has_place = |error: &str| {
            error
                .split(':')
                .skip(1)
                .any(|part| part.starts_with(|next: char| next.is_ascii_digit()))
        };
        match first_error(stderr) {
            Some(error) if self == Self::Cause && !has_place(error) => error,
            _ => "",
        }
    }

    pub(super) fn next_flag(self, language: Language) -> Option<String> {
        Some(match self {
            Self::Input => {
                tr!(language, "--hint 2 tells the cause.", "원인은 --hint 2로 볼 수 있습니다.")
            }
            Self::Cause => {
                tr!(language, "--hint 3 tells the line.", "틀린 줄은 --hint 3으로 볼 수 있습니다.")
            }
            Self::Line => tr!(
                language,
                "Without --hint, an edit is shown too, if yut found one.",
                "yut이 수정안을 찾은 경우, --hint 없이 실행하면 볼 수 있습니다."
            ),
            Self::Edit => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crash_gives_its_error_as_the_cause_and_keeps_its_line_back() {
        let python =
            "Traceback (most recent call last):\n  File \"a.py\", line 2\nIndexError: too far";
        let native = "a.cpp:7: runtime error: index 33";
        assert_eq!(Hint::Input.allowed_of_crash(python), "");
        assert_eq!(Hint::Cause.allowed_of_crash(python), "IndexError: too far");
        assert_eq!(Hint::Cause.allowed_of_crash(native), "");
    }
}
