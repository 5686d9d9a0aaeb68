//! How the judging of a program, or of the logic behind its habits, came out.

use std::time::Duration;

use serde::Serialize;
use yut_check::Surveyed;
use yut_check::judge::{Cause, Ending, FailedRun, Limits};
use yut_diagnose::{Catalogue, Failure};

use super::trouble::Trouble;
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
pub struct Outcome {
    pub verdict: Verdict,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<Cause>,
    pub counterexample: Option<Example>,
    /// The flaws that its answers bore out, and those for which it gave no answer in time.
    pub scenes: Vec<FlawReport>,
    pub unconfirmed_scenes: Vec<FlawReport>,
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
    also_got: Option<i64>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub(super) enum Details {
    Wrong {
        #[serde(flatten)]
        failure: Box<FailureReport>,
        #[serde(skip)]
        out_of_time: bool,
    },
    Other {
        /// Always empty, since scripts read it whatever the verdict.
        mistakes: [(); 0],
        #[serde(flatten)]
        kind: Ended,
    },
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub(super) enum Ended {
    Passed {
        #[serde(flatten)]
        pass: PassReport,
        inputs: usize,
        out_of_time: bool,
    },
    Trouble(Trouble),
    Unsupported {
        lacks: String,
    },
    Unchecked {
        error: String,
    },
    /// Without an error, the compiler met one of our limits.
    MachineFailed {
        error: Option<String>,
    },
    Unfinished {},
}

impl Outcome {
    fn new(verdict: Verdict, cause: Option<Cause>, kind: Ended) -> Self {
        Self {
            verdict,
            cause,
            counterexample: None,
            scenes: Vec::new(),
            unconfirmed_scenes: Vec::new(),
            details: Details::Other { mistakes: [], kind },
        }
    }

    pub(super) fn unfinished() -> Self {
        Self::new(Verdict::Unknown, None, Ended::Unfinished {})
    }

    pub(super) fn unchecked(error: String) -> Self {
        Self::new(Verdict::Unknown, None, Ended::Unchecked { error })
    }

    pub(super) fn of(
        catalogue: &Catalogue,
        outcome: &yut_check::Outcome,
        surveyed: Option<&Surveyed>,
    ) -> Self {
        use yut_check::Outcome::*;
        let this = match outcome {
            Unfinished => Self::unfinished(),
            Unsupported(lacks) => Self::new(
                Verdict::Unknown,
                Some(Cause::Unsupported),
                Ended::Unsupported { lacks: lacks.clone() },
            ),
            MachineFailed(sign) => Self::new(
                Verdict::Unknown,
                Some(Cause::MachineFailed),
                Ended::MachineFailed { error: Some(sign.clone()) },
            ),
            CompilerStopped => Self::new(
                Verdict::Unknown,
                Some(Cause::MachineFailed),
                Ended::MachineFailed { error: None },
            ),
            DoesNotCompile(compiler) => {
                let trouble = Trouble::new(Cause::DoesNotCompile, compiler, Limits::BUILD, None);
                Self::new(
                    Verdict::CompileError,
                    Some(Cause::DoesNotCompile),
                    Ended::Trouble(trouble),
                )
            }
            NoAnswer(failed) => Self::of_failed_run(failed),
            Examined(verdict) => Self::of_verdict(catalogue, verdict, surveyed),
        };
        let Some(Surveyed { flaws, leads, .. }) = surveyed else { return this };
        let [scenes, unconfirmed_scenes] = [flaws, leads].map(|flaws| {
            flaws.iter().map(|flaw| FlawReport::new(catalogue.game(), flaw)).collect()
        });
        Self { scenes, unconfirmed_scenes, ..this }
    }

    fn of_verdict(
        catalogue: &Catalogue,
        verdict: &yut_diagnose::Verdict,
        surveyed: Option<&Surveyed>,
    ) -> Self {
        match verdict {
            yut_diagnose::Verdict::Failed(failure) => {
                Self::of_failure(catalogue, failure, surveyed)
            }
            yut_diagnose::Verdict::Passed(pass) if pass.inputs == 0 => Self::unfinished(),
            yut_diagnose::Verdict::Passed(pass) => {
                let (inputs, out_of_time) = (pass.inputs, pass.out_of_time);
                let pass = PassReport::new(
                    catalogue,
                    pass,
                    surveyed.filter(|surveyed| surveyed.is_trusted).map(|surveyed| surveyed.scenes),
                );
                Self::new(Verdict::Passed, None, Ended::Passed { pass, inputs, out_of_time })
            }
        }
    }

    fn of_failure(catalogue: &Catalogue, failure: &Failure, surveyed: Option<&Surveyed>) -> Self {
        let yut_diagnose::Counterexample { rolls, expected, got, .. } =
            failure.counterexample.clone();
        let also_got = failure.also_got;
        Self {
            verdict: Verdict::WrongAnswer,
            cause: also_got.map(|_| Cause::VaryingAnswers),
            counterexample: Some(Example { rolls, expected, got: Some(got), also_got }),
            details: Details::Wrong {
                failure: FailureReport::new(catalogue, failure, surveyed).into(),
                out_of_time: failure.out_of_time,
            },
            ..Self::unfinished()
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
        let trouble = Ended::Trouble(Trouble::new(cause, run, limits, path_outside.clone()));
        Self { counterexample: Some(example), ..Self::new(verdict, Some(cause), trouble) }
    }

    pub fn mistakes(&self) -> &[MistakeReport] {
        self.failure().map_or(&[], FailureReport::mistakes)
    }

    pub(super) fn failure(&self) -> Option<&FailureReport> {
        if let Details::Wrong { failure, .. } = &self.details { Some(failure) } else { None }
    }

    /// Whether nothing that it does is left without a cause.
    pub(super) fn is_understood(&self) -> bool {
        self.verdict == Verdict::Passed || self.failure().is_some_and(FailureReport::is_explained)
    }

    pub fn causes(&self, language: Language) -> Vec<Told> {
        self.failure().map_or(Vec::new(), |failure| failure.causes(language))
    }

    /// The limit at which it was stopped, if that is the outcome.
    pub(super) fn timed_out_after(&self) -> Option<Duration> {
        let Details::Other { kind: Ended::Trouble(trouble), .. } = &self.details else {
            return None;
        };
        (self.verdict == Verdict::TimeLimit).then_some(trouble.limits.time)
    }

    /// The command line's way to get further.
    pub(super) fn flag_hint(&self, language: Language) -> Option<String> {
        match (self.cause, &self.details) {
            (Some(Cause::TimeOut), _) => Some(tr!(
                language,
                "If it is only slow, raise --timeout.",
                "느릴 뿐이라면 --timeout을 늘리세요."
            )),
            (Some(Cause::OutOfMemory), _) => Some(tr!(
                language,
                "To give it more, raise --memory.",
                "메모리를 더 주려면 --memory를 늘리세요."
            )),
            (
                _,
                Details::Wrong { out_of_time: true, .. }
                | Details::Other { kind: Ended::Passed { out_of_time: true, .. }, .. },
            ) => Some(tr!(
                language,
                "Raise --time to go further.",
                "더 검사하려면 --time을 늘리세요."
            )),
            (_, Details::Other { kind: Ended::Passed { .. }, .. }) => Some(tr!(
                language,
                "Raise --runs to try more inputs.",
                "더 시도하려면 --runs를 늘리세요."
            )),
            _ => None,
        }
    }

    /// Its headline, unless it passed, and what is said of it beside any causes.
    pub(super) fn blocks(
        &self,
        allowance: Option<Limits>,
        language: Language,
    ) -> (Option<Block>, Vec<Block>) {
        let (tone, body) = match &self.details {
            Details::Wrong { failure, .. } => (Tone::Bad, failure.notes(language)),
            Details::Other { kind, .. } => match kind {
                Ended::Passed { pass, .. } => return (None, pass.blocks(language)),
                Ended::Trouble(trouble) => (Tone::Bad, trouble.blocks(allowance, language)),
                Ended::Unchecked { error } => {
                    (Tone::Warning, vec![Block::Paragraph(error.clone())])
                }
                Ended::Unsupported { lacks } => {
                    let words = tr!(
                        language,
                        "Your program needs something that the judge has and this runtime lacks: {lacks}. That is no fault of your program.",
                        "채점 환경에는 있지만 이 실행 환경에는 없는 기능이 필요합니다: {lacks}. 프로그램의 잘못이 아닙니다."
                    );
                    (Tone::Warning, vec![Block::Paragraph(words)])
                }
                Ended::MachineFailed { error } => {
                    let words = match error {
                        Some(sign) => tr!(
                            language,
                            "This computer failed ({sign}), which says nothing about your program. Free some disk space or memory, and check again.",
                            "컴퓨터 쪽 문제로 검사가 멈췄습니다({sign}). 코드의 잘못이 아닙니다. 디스크나 메모리를 확보한 뒤 다시 검사하세요."
                        ),
                        None => tr!(
                            language,
                            "yut stopped the compiler, which may take {} s and {} MiB. Look for a huge array with initial values.",
                            "컴파일러가 한도({}초, {} MiB)를 넘어 중단했습니다. 초깃값이 있는 아주 큰 배열이 없는지 보세요.",
                            Limits::BUILD.time.as_secs(),
                            Limits::BUILD.mebibytes
                        ),
                    };
                    (Tone::Warning, vec![Block::Paragraph(words)])
                }
                Ended::Unfinished {} => {
                    let words = tr!(
                        language,
                        "No input had been answered yet.",
                        "아직 답을 받은 입력이 없습니다."
                    );
                    (Tone::Warning, vec![Block::Paragraph(words)])
                }
            },
        };
        (Some(Block::Headline(tone, self.verdict.headline(self.cause, language))), body)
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
                tr!(language, "Not checked: a write was refused", "검사하지 못함 (파일 쓰기 차단)")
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
