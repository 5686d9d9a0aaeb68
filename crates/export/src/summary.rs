//! The report on what was exported, and what to do with it.

use serde::Serialize;
use yut_report::text::grouped;
use yut_report::{Block, Document, Language, Report, count, tr, words};

use super::CATCHES;
use super::formats::{Format, LIMITS, Limits};

#[derive(Debug, Serialize)]
pub struct TestsReport {
    pub(super) format: Format,
    pub(super) folder: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) archive: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) limits: Option<Limits>,
    pub(super) tests: usize,
    pub(super) mistakes: usize,
    pub(super) caught: usize,
    /// Whether the mistakes that are not caught are proved harmless.
    pub(super) complete: bool,
    /// Whether the mistakes include slips.
    pub(super) slips: bool,
    /// Whether the tests include the lowest and the highest answer.
    pub(super) extremes: bool,
}

impl TestsReport {
    fn summary(&self, language: Language) -> String {
        let (caught, all) = (grouped(self.caught as u64), grouped(self.mistakes as u64));
        let mut sentences = vec![tr!(
            language,
            "Wrote {} to {}. They catch {caught} of {all} known mistakes; {CATCHES} says which \
             catches which.",
            "테스트 {}를 {}에 저장했습니다. 알려진 실수 {all}가지 중 {caught}가지를 잡아냅니다. 자세한 \
             표는 {CATCHES} 파일에 있습니다.",
            count!(language, self.tests, "test", "개"),
            self.folder
        )];
        if self.caught < self.mistakes {
            sentences.push(match self.complete {
                true => tr!(
                    language,
                    "The others are proved to change no answer.",
                    "나머지는 어떤 입력에서도 답을 바꾸지 않습니다."
                ),
                false => tr!(
                    language,
                    "No input was found for the others, but one may exist.",
                    "나머지를 잡는 입력은 찾지 못했지만 있을 수도 있습니다."
                ),
            });
        }
        if !self.slips {
            sentences.push(tr!(
                language,
                "Slips are left out, as this game is slow to solve.",
                "게임이 커서 표의 오타는 다루지 않았습니다."
            ));
        }
        if !self.extremes {
            sentences.push(tr!(
                language,
                "The lowest and the highest answer are left out: this game is too large to solve \
                 every input.",
                "모든 입력을 풀기에는 게임이 너무 커서 최저, 최고 점수 입력은 뺐습니다."
            ));
        }
        sentences.join(" ")
    }

    fn next_step(&self, language: Language) -> String {
        let archive = self.archive.unwrap_or_default();
        match self.format {
            Format::Oj => tr!(
                language,
                "To run a program on them: oj test -N -d FOLDER -c COMMAND",
                "프로그램을 채점하려면: oj test -N -d 폴더 -c 명령"
            ),
            Format::Kattis => tr!(
                language,
                "Add your name and a licence to problem.yaml, then check the package: verifyproblem -t {} FOLDER",
                "problem.yaml에 출제자와 라이선스를 적고, 패키지를 검사하세요: verifyproblem -t {} 폴더",
                LIMITS.seconds
            ),
            Format::Domjudge => tr!(
                language,
                "Upload {archive} under Import archive on DOMjudge's Import and export page. The zip's name becomes the \
                 problem's id.",
                "DOMjudge의 Import and export 페이지에 있는 Import archive에서 {archive} 파일을 올리세요. zip 파일의 이름이 문제 \
                 ID가 됩니다."
            ),
            Format::Qingdao => tr!(
                language,
                "Upload {archive} under Import QDUOJ Problems on the judge's admin pages, then \
                 make the problem visible.",
                "관리자 페이지의 Import QDUOJ Problems에서 {archive} 파일을 올린 뒤, 문제를 공개로 \
                 바꾸세요."
            ),
        }
    }
}

impl Report for TestsReport {
    fn document(&self, language: Language) -> Document {
        let mut blocks = vec![Block::Paragraph(self.summary(language))];
        if let Some(Limits { seconds, memory_mib }) = self.limits {
            blocks.push(Block::Paragraph(tr!(
                language,
                "The statement is in Korean and English. A solution gets {seconds} s and \
                 {memory_mib} MiB.",
                "문제 설명은 한국어와 영어로 들어 있습니다. 시간 제한은 {seconds}초, 메모리 제한은 \
                 {memory_mib} MiB입니다."
            )));
        }
        blocks.push(Block::Paragraph(self.next_step(language)));
        Document { language, title: words::game_name(language), blocks }
    }
}
