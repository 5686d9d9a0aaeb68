//! A build or a run that gave no answer. It says what the runs showed, and no more.

use serde::Serialize;
use yut_check::judge::{Cause, Ending, FILE_LIMIT, Limits, Run};

use super::speed::cures;
use crate::text::excerpt;
use crate::{Block, Language, tr};

/// A compiler's first error matters most. Of a crash, Java tells the cause first and Python last.
const COMPILER_LINES: (usize, usize) = (24, 0);
const PROGRAM_LINES: (usize, usize) = (4, 8);

const ERROR_COLUMNS: usize = 160;

#[derive(Clone, Debug, Serialize)]
pub(super) struct Trouble {
    stdout: String,
    stderr: String,
    /// A path that the program may read, at which we may not put the input.
    #[serde(skip_serializing_if = "Option::is_none")]
    path_outside: Option<String>,
    /// The line of `stderr` that names the error, which its excerpt may lack.
    #[serde(skip)]
    error: Option<String>,
    #[serde(skip)]
    cause: Cause,
    #[serde(skip)]
    ending: Ending,
    #[serde(skip)]
    printed: u64,
    #[serde(skip)]
    read_input: bool,
    #[serde(skip)]
    has_stdout: bool,
    /// Whether there was output, which is not to be shown.
    #[serde(skip)]
    is_withheld: bool,
    #[serde(skip)]
    pub limits: Limits,
}

impl Trouble {
    pub fn new(cause: Cause, run: &Run, limits: Limits, path_outside: Option<String>) -> Self {
        let kept = if cause == Cause::DoesNotCompile { COMPILER_LINES } else { PROGRAM_LINES };
        let [stdout, stderr] = [&run.stdout, &run.stderr].map(|text| shorten(text, kept));
        let Run { printed, read_input, .. } = *run;
        Self {
            has_stdout: !stdout.is_empty(),
            is_withheld: false,
            error: first_error(&run.stderr).map(|error| excerpt(error, ERROR_COLUMNS)),
            stdout,
            stderr,
            path_outside,
            cause,
            ending: run.ending.clone(),
            printed,
            read_input,
            limits,
        }
    }

    pub fn withhold_output(&mut self) {
        self.is_withheld = self.has_stdout || !self.stderr.is_empty();
        self.stdout.clear();
        self.stderr.clear();
        self.error = None;
        self.path_outside = None;
    }

    pub fn first_error(&self) -> Option<String> {
        self.error.clone()
    }

    pub fn blocks(
        &self,
        allowance: Option<Limits>,
        is_placed: bool,
        language: Language,
    ) -> Vec<Block> {
        let mut blocks = vec![Block::Paragraph(self.finding(allowance, is_placed, language))];
        if let Some(path) = &self.path_outside {
            blocks.push(Block::Paragraph(tr!(
                language,
                "It names {path}. That path leads out of the folder in which yut runs it, so the input was not put there. Read standard input instead, and check again.",
                "프로그램에 {path} 경로가 나옵니다. yut이 실행에 쓰는 폴더 바깥이라 그곳에는 입력을 넣지 않았습니다. 표준 입력을 읽도록 고친 뒤 다시 검사하세요."
            )));
        }
        if self.cause == Cause::TimeOut && !is_placed {
            blocks.extend(cures(language));
        }
        // Once the line is shown, the rest of a stack trace adds nothing.
        let error = self.first_error().filter(|_| is_placed);
        let error_label = match error {
            Some(_) => tr!(
                language,
                "It printed this error, on these moves or on others:",
                "이 코드가 낸 오류입니다(위와 다른 이동에서 난 것일 수도 있습니다)."
            ),
            None => tr!(language, "Standard error:", "표준 오류:"),
        };
        for (label, text) in [
            (tr!(language, "Standard output:", "표준 출력:"), &self.stdout),
            (error_label, error.as_ref().unwrap_or(&self.stderr)),
        ] {
            if !text.is_empty() {
                blocks.extend([Block::Paragraph(label), Block::Quote(text.clone())]);
            }
        }
        if self.is_withheld {
            blocks.push(Block::Aside(tr!(
                language,
                "The output is left off this page. Build and run the program yourself to see it.",
                "이 페이지에는 출력을 싣지 않았습니다. 직접 컴파일하고 실행해서 확인하세요."
            )));
        }
        blocks
    }

    fn finding(&self, allowance: Option<Limits>, is_placed: bool, language: Language) -> String {
        let (seconds, memory) = (self.limits.time.as_secs_f64(), self.limits.mebibytes);
        let judge = |limit: &dyn Fn(Limits) -> String| {
            let words = |limit| {
                tr!(language, " The judge allows {limit}.", " 백준의 제한은 {limit}입니다.")
            };
            allowance.map(limit).map(words).unwrap_or_default()
        };
        match (self.cause, &self.ending) {
            (Cause::DoesNotCompile, _) => {
                tr!(language, "The program was not run.", "프로그램을 실행하지 못했습니다.")
            }
            (Cause::RefusedWrite, _) => tr!(
                language,
                "The program tried to use a file outside its own folder, which yut does not allow. Remove that code, print the answer to standard output, and check again.",
                "프로그램이 실행 폴더 바깥의 파일을 쓰거나 읽으려고 해서 yut이 막았습니다. 그 코드를 지우고 답을 표준 출력으로 내보낸 뒤 다시 검사하세요."
            ),
            (Cause::EndlessFile, _) => tr!(
                language,
                "The program was stopped after it had written {} MiB to files. Look for a loop that never ends.",
                "프로그램이 파일에 {} MiB를 써서 중단했습니다. 끝나지 않는 반복문을 찾아보세요.",
                FILE_LIMIT >> 20
            ),
            (Cause::TimeOut, _) if is_placed => tr!(
                language,
                "The program was stopped after {seconds} s.",
                "프로그램이 {seconds}초가 지나도 끝나지 않아 중단했습니다."
            ),
            (Cause::TimeOut, _) => tr!(
                language,
                "The program was stopped after {seconds} s.{} Look for a loop that never ends.",
                "프로그램이 {seconds}초가 지나도 끝나지 않아 중단했습니다.{} 끝나지 않는 반복문을 찾아보세요.",
                judge(&|allowed| tr!(language, "{} s", "{}초", allowed.time.as_secs()))
            ),
            (Cause::OutOfMemory, _) if memory == 0 => tr!(
                language,
                "The program ran out of memory. Look for a list or a recursion that keeps growing.",
                "메모리가 바닥났습니다. 끝없이 커지는 리스트나 재귀를 찾아보세요."
            ),
            (Cause::OutOfMemory, _) => tr!(
                language,
                "The program ran out of memory under a limit of {memory} MiB.{} Look for a list or a recursion that keeps growing.",
                "{memory} MiB 한도에서 메모리가 바닥났습니다.{} 끝없이 커지는 리스트나 재귀를 찾아보세요.",
                judge(&|allowed| format!("{} MB", allowed.mebibytes))
            ),
            (Cause::EndlessOutput, _) => tr!(
                language,
                "The program printed {} MiB and came to no answer. Remove debug prints, and look for a loop that never ends.",
                "프로그램이 {} MiB를 출력하고도 답을 내지 않았습니다. 디버그 출력을 지우고, 끝나지 않는 반복문을 찾아보세요.",
                self.printed >> 20
            ),
            (Cause::IgnoresStdin, Ending::Exited(0)) if !self.has_stdout => tr!(
                language,
                "The program printed nothing, and never read standard input.",
                "프로그램이 아무것도 출력하지 않았고, 표준 입력도 읽지 않았습니다."
            ),
            (Cause::IgnoresStdin, _) => tr!(
                language,
                "The program never read standard input, where the judge gives the rolls.",
                "프로그램이 표준 입력을 읽지 않았습니다. 채점할 때는 주사위 눈이 표준 입력으로 주어집니다."
            ),
            (_, Ending::Exited(0)) if !self.has_stdout => tr!(
                language,
                "The program printed nothing. Check that it prints its answer, and flushes its output.",
                "프로그램이 아무것도 출력하지 않았습니다. 답을 출력하는지, 출력 버퍼를 비우는지(flush) 확인하세요."
            ),
            (_, Ending::Killed(signal)) => self.crash(&meaning(signal, language), language),
            (_, Ending::Exited(status @ (..0 | 1..))) => {
                self.crash(&tr!(language, "exit status {status}", "종료 코드 {status}"), language)
            }
            _ => tr!(
                language,
                "The output must be one whole number and nothing else.",
                "정수 하나만 출력해야 합니다."
            ),
        }
    }

    fn crash(&self, how: &str, language: Language) -> String {
        if self.read_input {
            tr!(language, "The program failed ({how}).", "프로그램이 비정상 종료했습니다({how}).")
        } else {
            tr!(
                language,
                "The program failed ({how}) before it read standard input.",
                "표준 입력을 읽기 전에 프로그램이 비정상 종료했습니다({how})."
            )
        }
    }
}

/// The first line in which a compiler or a runtime names an error.
pub(super) fn first_error(stderr: &str) -> Option<&str> {
    let names_one =
        |line: &&str| ["error", "Error", "Exception"].iter().any(|word| line.contains(word));
    stderr.lines().filter(|line| !line.starts_with(' ')).find(names_one)
}

/// A signal of Unix, an exception of Windows or a browser's trap, in plain words where there are any.
#[rustfmt::skip]
fn meaning(signal: &str, language: Language) -> String {
    let words = match signal {
        "stack overflow" => return tr!(language, "the stack ran out", "스택 넘침"),
        "SIGSEGV" | "SIGBUS" => tr!(language, "a bad memory access, or a stack overflow", "잘못된 메모리 접근 또는 스택 넘침"),
        "0xc0000005" | "0xc000008c" | "0xc0000374" => tr!(language, "a bad memory access", "잘못된 메모리 접근"),
        "0xc00000fd" => tr!(language, "the stack ran out", "스택 넘침"),
        "SIGFPE" | "0xc0000094" | "0xc0000095" => tr!(language, "a division by zero, or one that overflows", "0으로 나누기 또는 나눗셈 넘침"),
        "SIGABRT" | "0xc0000409" => tr!(language, "a check in the program or its library stopped it", "프로그램이나 라이브러리의 검사에 걸려 중단"),
        "SIGILL" | "0xc000001d" => tr!(language, "it reached code that must not run, as past a missing return", "return이 빠진 함수의 끝처럼 실행되면 안 되는 곳에 도달"),
        _ => return signal.into(),
    };
    format!("{signal}: {words}")
}

/// So many of the first lines, and of the last.
fn shorten(text: &str, (first, last): (usize, usize)) -> String {
    let mut lines: Vec<_> = text.trim_end().lines().collect();
    if lines.len() > first + last + 1 {
        lines.splice(first..lines.len() - last, ["..."]);
    }
    lines.join("\n")
}
