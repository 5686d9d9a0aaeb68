//! What is wrong with a program, in the few words that a class has room for.

use yut_check::judge::{Cause, Habit};

use crate::check::fitness::Fitness;
use crate::check::habit::title;
use crate::check::outcome::Details;
use crate::check::{CheckReport, Hint, Verdict};
use crate::{Language, Plays, Tone, Words, tr};

pub struct Fault {
    pub id: &'static str,
    pub title: String,
    pub detail: Option<String>,
    pub picture: Option<Plays>,
}

impl Fault {
    fn new(id: &'static str, title: String, detail: Option<String>) -> Self {
        Self { id, title, detail, picture: None }
    }
}

impl CheckReport {
    pub(super) fn is_fit(&self) -> bool {
        self.fitness.and_then(Fitness::is_fit) == Some(true)
    }

    pub(super) fn tone(&self) -> Tone {
        match self.logic().verdict {
            _ if self.is_fit() => Tone::Good,
            Verdict::Passed | Verdict::Unknown => Tone::Warning,
            _ => Tone::Bad,
        }
    }

    pub(super) fn result(&self, language: Language) -> String {
        self.fitness
            .map_or_else(|| self.verdict().words(language), |fitness| fitness.label(language))
    }

    pub(super) fn logic_result(&self, language: Language) -> String {
        let of_logic = |fitness| Fitness { obstacle: None, ..fitness }.label(language);
        self.fitness.map_or_else(|| self.logic().verdict.words(language), of_logic)
    }

    pub(super) fn faults(&self, language: Language) -> Vec<Fault> {
        let habit = |habit: &Habit| {
            Fault::new(habit.id(), title(habit, language), Some(habit.words(language)))
        };
        let mut faults: Vec<_> = self.habits.iter().map(habit).collect();
        faults.extend(self.causes_as_faults(language));
        faults.extend(self.outcome_as_fault(language));
        if self.java_class.is_some() {
            let title = tr!(
                language,
                "its class is not plain Main",
                "클래스가 Main이 아니거나 package가 있음"
            );
            faults.push(Fault::new("class-name", title, None));
        }
        if self.speed.exceeds_judge_time && self.logic().cause != Some(Cause::TimeOut) {
            let title = tr!(language, "slower than the judge allows", "백준의 시간 제한을 넘음");
            faults.push(Fault::new("too-slow", title, None));
        }
        faults
    }

    fn causes_as_faults(&self, language: Language) -> Vec<Fault> {
        let (logic, mut faults) = (self.logic(), Vec::new());
        for flaw in &logic.scenes {
            let fault = match &flaw.mistake {
                Some(mistake) => Fault::new(mistake.id(), mistake.symptom(language), None),
                None => Fault::new(flaw.kind, flaw.title(language), Some(flaw.sentence(language))),
            };
            faults.push(Fault { picture: flaw.plays(language), ..fault });
        }
        for mistake in logic.mistakes().iter().filter(|_| logic.scenes.is_empty()) {
            let picture = logic.failure().and_then(|failure| failure.plays(language));
            faults.push(Fault {
                picture,
                ..Fault::new(mistake.id(), mistake.symptom(language), None)
            });
        }
        faults
    }

    /// How it ended without an answer, or the most that is known of answers that have no cause.
    fn outcome_as_fault(&self, language: Language) -> Option<Fault> {
        let logic = self.logic();
        let ended =
            |id, error| Some(Fault::new(id, logic.verdict.headline(logic.cause, language), error));
        let (failure, out_of_time) = match (&logic.details, logic.cause) {
            (Details::Passed(_), _) => return None,
            (Details::Unchecked { error }, _) => {
                return ended("not-checked", Some(error.clone()));
            }
            (Details::Trouble(trouble), Some(cause)) => {
                return ended(cause.id(), trouble.first_error());
            }
            (Details::Wrong(failure), None) => (failure, failure.out_of_time),
            (_, cause) => return ended(cause.map_or("not-checked", Cause::id), None),
        };
        let line = self.lines.iter().find(|line| {
            line.flaws.is_empty()
                && !matches!(line.finding, yut_check::locate::Finding::Habit { .. })
        });
        Some(match (failure.clue(language), line) {
            _ if failure.is_explained() => return None,
            _ if self.hint < Hint::Cause => {
                Fault::new("wrong-answer", logic.verdict.words(language), None)
            }
            (Some((id, sentence)), _) => Fault::new(id, sentence, None),
            (_, Some(line)) => Fault::new(
                "faulty-line",
                tr!(language, "a faulty line", "틀린 줄을 찾음"),
                Some(line.words(language)),
            ),
            _ if out_of_time => Fault::new(
                "out-of-time",
                tr!(
                    language,
                    "time ran out before the cause was found",
                    "원인을 찾기 전에 시간이 다 됨"
                ),
                None,
            ),
            _ => Fault::new(
                "unexplained",
                tr!(language, "wrong answers with no known cause", "원인을 알 수 없는 오답"),
                None,
            ),
        })
    }
}
