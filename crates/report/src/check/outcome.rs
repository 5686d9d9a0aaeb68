//! What is reported of an [`Outcome`]: that of a program, or of the logic behind its habits.

use std::time::Duration;

use serde::Serialize;
use yut_check::judge::{Cause, Ending, FailedRun, Limits, Run};
use yut_check::{Outcome, Surveyed};
use yut_diagnose::{Catalogue, Failure, Pass};

use super::trouble::Trouble;
use super::watched::WatchedReport;
use crate::diagnosis::{FailureReport, FlawReport, MistakeReport, PassReport, Told};
use crate::text::joined;
use crate::{Block, Language, Tone, Words, tr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Passed,
    WrongAnswer,
    CompileError,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    /// Nothing was learnt about the program.
    Unknown,
}

#[derive(Clone, Debug, Serialize)]
pub struct OutcomeReport {
    pub verdict: Verdict,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<Cause>,
    pub counterexample: Option<Example>,
    pub(super) watched: Option<WatchedReport>,
    /// The flaws that its answers bore out, and those for which it gave no answer in time.
    pub scenes: Vec<FlawReport>,
    pub unconfirmed_scenes: Vec<FlawReport>,
    /// Scripts read this key whatever the verdict, so it is not among the details.
    mistakes: Vec<MistakeReport>,
    #[serde(flatten)]
    pub(super) details: Details,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Example {
    pub rolls: Vec<u8>,
    pub expected: u32,
    /// `None` if the run gave no answer.
    pub got: Option<i64>,
    #[serde(skip)]
    pub(super) also_got: Option<i64>,
}

/// The keys of the JSON that only some verdicts have.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub(super) enum Details {
    Passed(PassReport),
    Wrong(Box<FailureReport>),
    /// The build or a run gave no answer.
    Trouble(Trouble),
    Unsupported {
        lacks: String,
    },
    /// The file could not be checked at all.
    Unchecked {
        error: String,
    },
    /// Without an error, the compiler met one of our limits.
    MachineFailed {
        error: Option<String>,
    },
    Unfinished {},
}

impl OutcomeReport {
    pub(super) fn of(
        catalogue: &Catalogue,
        outcome: &Outcome,
        surveyed: Option<&Surveyed>,
    ) -> Self {
        use yut_diagnose::Verdict::{Failed, Passed};
        let mut report = match outcome {
            Outcome::Examined(Passed(pass)) => Self::of_pass(catalogue, pass, surveyed),
            Outcome::Examined(Failed(failure)) => Self::of_failure(catalogue, failure, surveyed),
            Outcome::NoAnswer(failed) => Self::of_failed_run(failed),
            Outcome::DoesNotCompile(compiler) => Self::of_failed_build(compiler),
            Outcome::Unsupported(lacks) => Self::unsupported(lacks.clone()),
            Outcome::MachineFailed(sign) => Self::machine_failed(Some(sign.clone())),
            Outcome::CompilerStopped => Self::machine_failed(None),
            Outcome::Unfinished => Self::unfinished(),
        };
        if let Some(surveyed) = surveyed {
            let scene = |flaw| FlawReport::new(catalogue.game(), flaw);
            report.scenes = surveyed.flaws.iter().map(scene).collect();
            report.unconfirmed_scenes = surveyed.leads.iter().map(scene).collect();
        }
        report
    }

    fn new(verdict: Verdict, cause: Option<Cause>, details: Details) -> Self {
        Self {
            verdict,
            cause,
            counterexample: None,
            watched: None,
            scenes: Vec::new(),
            unconfirmed_scenes: Vec::new(),
            mistakes: Vec::new(),
            details,
        }
    }

    fn of_pass(catalogue: &Catalogue, pass: &Pass, surveyed: Option<&Surveyed>) -> Self {
        if pass.inputs == 0 {
            return Self::unfinished();
        }
        let trusted = surveyed.filter(|surveyed| surveyed.is_trusted);
        let pass = PassReport::new(catalogue, pass, trusted.map(|surveyed| surveyed.scenes));
        Self::new(Verdict::Passed, None, Details::Passed(pass))
    }

    fn of_failure(catalogue: &Catalogue, failure: &Failure, surveyed: Option<&Surveyed>) -> Self {
        let example = Example {
            rolls: failure.counterexample.rolls.clone(),
            expected: failure.counterexample.expected,
            got: Some(failure.counterexample.got),
            also_got: failure.also_got,
        };
        let cause = failure.also_got.is_some().then_some(Cause::VaryingAnswers);
        let failure = FailureReport::new(catalogue, failure, surveyed);
        Self {
            counterexample: Some(example),
            mistakes: failure.mistakes().to_vec(),
            ..Self::new(Verdict::WrongAnswer, cause, Details::Wrong(failure.into()))
        }
    }

    fn of_failed_run(failed: &FailedRun) -> Self {
        let FailedRun { ref rolls, expected, ref run, cause, limits, ref path_outside } = *failed;
        let verdict = match (&run.ending, cause) {
            (Ending::OutOfMemory, _) | (_, Cause::OutOfMemory) => Verdict::MemoryLimit,
            (_, Cause::EndlessOutput | Cause::EndlessFile) => Verdict::WrongAnswer,
            (_, Cause::RefusedWrite) => Verdict::Unknown,
            (Ending::TimedOut, _) => Verdict::TimeLimit,
            _ if run.crashed() => Verdict::RuntimeError,
            _ => Verdict::WrongAnswer,
        };
        let example = Example { rolls: rolls.clone(), expected, got: None, also_got: None };
        let details = Details::Trouble(Trouble::new(cause, run, limits, path_outside.clone()));
        Self { counterexample: Some(example), ..Self::new(verdict, Some(cause), details) }
    }

    fn of_failed_build(compiler: &Run) -> Self {
        let cause = Cause::DoesNotCompile;
        let trouble = Trouble::new(cause, compiler, Limits::BUILD, None);
        Self::new(Verdict::CompileError, Some(cause), Details::Trouble(trouble))
    }

    fn unsupported(lacks: String) -> Self {
        Self::new(Verdict::Unknown, Some(Cause::Unsupported), Details::Unsupported { lacks })
    }

    fn machine_failed(error: Option<String>) -> Self {
        Self::new(Verdict::Unknown, Some(Cause::MachineFailed), Details::MachineFailed { error })
    }

    fn unfinished() -> Self {
        Self::new(Verdict::Unknown, None, Details::Unfinished {})
    }

    pub(super) fn unchecked(error: String) -> Self {
        Self::new(Verdict::Unknown, None, Details::Unchecked { error })
    }

    pub fn mistakes(&self) -> &[MistakeReport] {
        &self.mistakes
    }

    pub(super) fn pass(&self) -> Option<&PassReport> {
        if let Details::Passed(pass) = &self.details { Some(pass) } else { None }
    }

    pub(super) fn failure(&self) -> Option<&FailureReport> {
        if let Details::Wrong(failure) = &self.details { Some(failure) } else { None }
    }

    /// Whether nothing that the program does is left without a cause.
    pub(super) fn is_understood(&self) -> bool {
        self.verdict == Verdict::Passed || self.failure().is_some_and(FailureReport::is_explained)
    }

    /// Whether it is wrong, and neither a cause nor a wrong turn is known.
    pub(super) fn has_only_answers(&self) -> bool {
        self.watched.is_none() && self.failure().is_some_and(FailureReport::has_no_cause)
    }

    pub fn causes(&self, language: Language) -> Vec<Told> {
        self.failure().map_or(Vec::new(), |failure| failure.causes(language))
    }

    /// The limit at which the program was stopped, if that is the outcome.
    pub(super) fn timed_out_after(&self) -> Option<Duration> {
        let Details::Trouble(trouble) = &self.details else { return None };
        (self.verdict == Verdict::TimeLimit).then_some(trouble.limits.time)
    }

    /// Whether the deadline of the check cut the inputs short.
    fn is_out_of_time(&self) -> bool {
        match &self.details {
            Details::Passed(pass) => pass.out_of_time,
            Details::Wrong(failure) => failure.out_of_time,
            _ => false,
        }
    }

    /// The command line's way to get further. `is_cut_short` is said of the search for an edit.
    pub(super) fn flag_hint(&self, is_cut_short: bool, language: Language) -> Option<String> {
        let hint = if self.cause == Some(Cause::TimeOut) {
            tr!(
                language,
                "If it is only slow, raise --timeout.",
                "느릴 뿐이라면 --timeout을 늘리세요."
            )
        } else if self.cause == Some(Cause::OutOfMemory) {
            tr!(
                language,
                "To give it more, raise --memory.",
                "메모리를 더 주려면 --memory를 늘리세요."
            )
        } else if is_cut_short || self.is_out_of_time() {
            tr!(language, "Raise --time to go further.", "더 검사하려면 --time을 늘리세요.")
        } else if self.verdict == Verdict::Passed {
            tr!(language, "Raise --runs to try more inputs.", "더 시도하려면 --runs를 늘리세요.")
        } else {
            return None;
        };
        Some(hint)
    }

    /// A pass has none here, since its headline says whether the program is fit to submit.
    pub(super) fn headline(&self, language: Language) -> Option<Block> {
        let tone = match self.details {
            Details::Passed(_) => return None,
            Details::Wrong(_) | Details::Trouble(_) => Tone::Bad,
            _ => Tone::Warning,
        };
        Some(Block::Headline(tone, self.verdict.headline(self.cause, language)))
    }

    /// What is said of the outcome beside any causes. `is_placed` says that a line shows where a
    /// run failed.
    pub(super) fn notes(
        &self,
        allowance: Option<Limits>,
        is_placed: bool,
        language: Language,
    ) -> Vec<Block> {
        let words = match &self.details {
            Details::Passed(pass) => return pass.blocks(language),
            Details::Wrong(failure) => return failure.notes(language),
            Details::Trouble(trouble) => return trouble.blocks(allowance, is_placed, language),
            Details::Unchecked { error } => error.clone(),
            Details::Unsupported { lacks } => tr!(
                language,
                "Your program needs something that the judge has and this runtime lacks: {lacks}. That is no fault of your program.",
                "채점 환경에는 있지만 이 실행 환경에는 없는 기능이 필요합니다: {lacks}. 프로그램의 잘못이 아닙니다."
            ),
            Details::MachineFailed { error: Some(sign) } => tr!(
                language,
                "This computer failed ({sign}), which says nothing about your program. Free some disk space or memory, and check again.",
                "컴퓨터 쪽 문제로 검사가 멈췄습니다({sign}). 코드의 잘못이 아닙니다. 디스크나 메모리를 확보한 뒤 다시 검사하세요."
            ),
            Details::MachineFailed { error: None } => tr!(
                language,
                "yut stopped the compiler, which may take {} s and {} MiB. Look for a huge array with initial values.",
                "컴파일러가 한도({}초, {} MiB)를 넘어 중단했습니다. 초깃값이 있는 아주 큰 배열이 없는지 보세요.",
                Limits::BUILD.time.as_secs(),
                Limits::BUILD.mebibytes
            ),
            Details::Unfinished {} => {
                tr!(language, "No input had been answered yet.", "아직 답을 받은 입력이 없습니다.")
            }
        };
        vec![Block::Paragraph(words)]
    }
}

impl Example {
    pub(super) fn facts(&self, language: Language) -> Vec<(String, String)> {
        let mut facts = vec![
            (tr!(language, "input", "입력"), joined(&self.rolls, " ")),
            (tr!(language, "expected", "정답"), self.expected.to_string()),
        ];
        if let Some(got) = self.got {
            let then = tr!(language, ", then ", ", 다시 실행하면 ");
            let printed = joined([got].into_iter().chain(self.also_got), &then);
            facts.push((tr!(language, "printed", "출력"), printed));
        }
        facts
    }
}

/// On one line.
impl Words for Example {
    fn words(&self, language: Language) -> String {
        joined(self.facts(language).iter().map(|(label, value)| format!("{label} {value}")), ", ")
    }
}

impl Verdict {
    pub(super) fn headline(self, cause: Option<Cause>, language: Language) -> String {
        match cause {
            Some(Cause::RefusedWrite) => {
                tr!(language, "Not checked: a file was refused", "검사하지 못함 (파일 접근 차단)")
            }
            Some(Cause::EndlessOutput | Cause::EndlessFile) => {
                tr!(language, "Output limit exceeded", "출력 초과")
            }
            Some(Cause::IgnoresStdin) => tr!(language, "Input not read as given", "입력 방식 오류"),
            Some(Cause::ExtraOutput | Cause::NoNumber) => {
                tr!(language, "Wrong output format", "출력 형식 오류")
            }
            Some(Cause::VaryingAnswers) => tr!(
                language,
                "Wrong answer, and not always the same",
                "틀렸습니다 (답이 실행마다 다름)"
            ),
            _ => self.words(language),
        }
    }
}

impl Words for Verdict {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Passed => tr!(language, "Passed", "통과"),
            Self::WrongAnswer => tr!(language, "Wrong answer", "틀렸습니다"),
            Self::CompileError => tr!(language, "Compile error", "컴파일 에러"),
            Self::RuntimeError => tr!(language, "Runtime error", "런타임 에러"),
            Self::TimeLimit => tr!(language, "Time limit exceeded", "시간 초과"),
            Self::MemoryLimit => tr!(language, "Memory limit exceeded", "메모리 초과"),
            Self::Unknown => tr!(language, "Not checked", "검사하지 못함"),
        }
    }
}
