//! A program's time and memory beside what the judge allows.

use std::time::Duration;

use serde::Serialize;
use yut_check::Usage;
use yut_check::judge::Limits;

use super::Verdict;
use crate::{Block, Language, tr};

/// Times differ from run to run, so its JSON has only the comparisons.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Speed {
    pub exceeds_judge_time: bool,
    pub exceeds_judge_memory: bool,
    #[serde(skip)]
    pub allowance: Option<Limits>,
    #[serde(skip)]
    usage: Usage,
}

impl Speed {
    pub fn new(allowance: Option<Limits>, usage: Usage, timed_out_after: Option<Duration>) -> Self {
        let time = usage
            .time
            .max(timed_out_after.map_or(Duration::ZERO, |limit| limit + Duration::from_nanos(1)));
        Self {
            exceeds_judge_time: allowance.is_some_and(|allowed| time > allowed.time),
            exceeds_judge_memory: allowance
                .is_some_and(|allowed| usage.mebibytes > allowed.mebibytes),
            allowance,
            usage,
        }
    }

    pub fn blocks(&self, verdict: Verdict, language: Language) -> Vec<Block> {
        let has_answers = matches!(verdict, Verdict::Passed | Verdict::WrongAnswer);
        let Some(allowed) = self.allowance.filter(|_| has_answers) else { return Vec::new() };
        let mut blocks = Vec::new();
        // The judge's machine may well be half as fast as this one.
        let is_close = verdict == Verdict::Passed && 2 * self.usage.time > allowed.time;
        if self.exceeds_judge_time || is_close {
            blocks.push(Block::Paragraph(self.comparison(allowed.time, language)));
            if verdict == Verdict::Passed {
                blocks.extend(cures(language));
            }
        }
        if self.exceeds_judge_memory {
            let (used, allowed) = (self.usage.mebibytes, allowed.mebibytes);
            blocks.push(Block::Paragraph(tr!(
                language,
                "A run took {used} MB of memory, and the judge allows {allowed} MB.",
                "이 코드는 메모리를 {used} MB까지 썼습니다. 백준의 제한은 {allowed} MB입니다."
            )));
        }
        blocks
    }

    fn comparison(&self, allowed: Duration, language: Language) -> String {
        let [time, allowed] = [self.usage.time, allowed].map(|time| time.as_secs_f64());
        let (times, percent) = (time / allowed, 100.0 * time / allowed);
        if self.exceeds_judge_time {
            tr!(
                language,
                "Too slow: a run took {time:.1} s of processor time here, {times:.1} times the {allowed} s that the judge allows.",
                "이 코드는 너무 느립니다. 한 번 실행하는 데 CPU 시간 {time:.1}초가 걸렸습니다. 백준이 허용하는 {allowed}초의 {times:.1}배입니다."
            )
        } else {
            tr!(
                language,
                "Slow: a run took {time:.1} s of processor time here, {percent:.0}% of the {allowed} s that the judge allows.",
                "이 코드는 느린 편입니다. 한 번 실행하는 데 CPU 시간 {time:.1}초가 걸렸습니다. 백준이 허용하는 {allowed}초의 {percent:.0}%입니다."
            )
        }
    }
}

pub(super) fn cures(language: Language) -> [Block; 2] {
    let cures = vec![
        tr!(
            language,
            "Skip interchangeable pieces: of those still on start, try only one.",
            "서로 바꿔도 같은 말은 건너뛰세요. 시작 칸에 있는 말은 하나만 움직여 보면 됩니다."
        ),
        tr!(
            language,
            "Stop at the first illegal move: search turn by turn, instead of listing every order of pieces.",
            "불가능한 이동이 나오면 바로 멈추세요. 말의 순서를 전부 만들지 말고 한 턴씩 탐색하면 됩니다."
        ),
        tr!(
            language,
            "Do not copy the state: move a piece, recurse, and move it back.",
            "상태를 복사하지 마세요. 말을 옮기고, 재귀 호출하고, 되돌리면 됩니다."
        ),
    ];
    let lead =
        tr!(language, "What usually makes a search fast:", "탐색은 보통 이렇게 하면 빨라집니다.");
    [Block::Paragraph(lead), Block::List(cures)]
}
