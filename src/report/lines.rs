//! The faulty lines, as people read them.

use similar::{ChangeTag, TextDiff};

use super::{Block, Change, CodeLine, Language, Words};
use crate::judge::Source;
use crate::locate::{self, Finding, Line, Misuse, Progress};
use crate::parse::plain_ends;
use crate::{count, tr};

/// Lines shown on each side of the one that matters.
const CONTEXT: usize = 2;
/// Code longer than this is shown in its lines only, and not quoted in a sentence.
const QUOTED_LENGTH: usize = 60;
/// A line with more is a table.
const TABLE_COMMAS: usize = 3;

/// Each line in its context. An edit comes last, where a terminal leaves it in view.
pub fn blocks(lines: &[Line], source: &Source, language: Language) -> Vec<Block> {
    let text = plain_ends(&source.text);
    let mut blocks = Vec::new();
    let mut places = Vec::new();
    for &Line { line, ref finding } in lines {
        let heading = match finding {
            Finding::Edit { change, .. } | Finding::Partial { change, .. } => {
                places.push(change_words(line, change, language));
                continue;
            }
            Finding::Crash => {
                tr!(language, "Line {line}: it crashed here.", "{line}번째 줄: 여기서 멈췄습니다.")
            }
            Finding::Sanitizer { misuse } => tr!(
                language,
                "Line {line}: a run with the compiler's sanitizers found that {}.",
                "{line}번째 줄: 컴파일러의 새니타이저로 실행해 보니 {}.",
                misuse.words(language)
            ),
        };
        blocks.extend([Block::Heading(heading), Block::Code(around(&text, line))]);
    }
    if let Some((change, proof)) = lines.iter().find_map(|line| proof(&line.finding, language)) {
        blocks.extend(places.into_iter().map(Block::Heading));
        blocks.push(Block::Code(difference(&text, &plain_ends(&change.edited))));
        blocks.push(Block::Paragraph(proof));
    } else if !lines.is_empty() {
        blocks.push(Block::Aside(tr!(
            language,
            "That is where the bug shows. A value may have gone wrong on an earlier line.",
            "버그가 드러난 곳입니다. 값은 그보다 앞선 줄에서 잘못되었을 수 있습니다."
        )));
    }
    blocks
}

/// Said after a search, if it has found no edit.
pub fn no_edit(lines: &[Line], language: Language) -> Option<Block> {
    let words = tr!(
        language,
        "The search found no small edit that mends the program.",
        "코드를 조금씩 고쳐 보았지만, 통과하는 수정은 찾지 못했습니다."
    );
    let has_edit = lines.iter().any(|line| proof(&line.finding, language).is_some());
    (!has_edit).then_some(Block::Aside(words))
}

fn change_words(line: usize, change: &locate::Change, language: Language) -> String {
    let (from, to) = (change.from.as_str(), change.to.as_str());
    let is_long = |code: &str| code.contains(['\n', '\r']) || code.len() > QUOTED_LENGTH;
    match (from, to) {
        ("", _) if is_long(to) => {
            tr!(
                language,
                "Line {line}: add the lines marked +.",
                "{line}번째 줄 부근에 + 표시된 줄을 추가하세요."
            )
        }
        _ if is_long(from) || is_long(to) => {
            tr!(
                language,
                "Line {line}: change it as shown.",
                "{line}번째 줄을 아래와 같이 고치세요."
            )
        }
        ("", _) => tr!(language, "Line {line}: add `{to}`.", "{line}번째 줄에 추가하세요: `{to}`"),
        (_, "") => {
            tr!(language, "Line {line}: remove `{from}`.", "{line}번째 줄에서 지우세요: `{from}`")
        }
        _ => tr!(
            language,
            "Line {line}: change `{from}` to `{to}`.",
            "{line}번째 줄을 고치세요: `{from}` → `{to}`"
        ),
    }
}

/// An edit, and what the runs showed of it.
fn proof(finding: &Finding, language: Language) -> Option<(&locate::Change, String)> {
    match finding {
        Finding::Edit { change, passed, .. } => {
            let words = tr!(
                language,
                "With this edit, a copy of your program passed {}. Your file is unchanged.",
                "이렇게 고친 사본은 입력 {}를 모두 통과했습니다. 원본 파일은 바꾸지 않았습니다.",
                count!(language, *passed, "input", "개")
            );
            Some((change, words))
        }
        Finding::Partial { change, agreed, remaining } => {
            let remaining: Vec<_> = remaining.iter().map(|mistake| mistake.id()).collect();
            let words = tr!(
                language,
                "This is not the whole fix. With this edit, a copy of your program printed on {} \
                 just what a program would that has only: {}. Your file is unchanged.",
                "이것만으로는 다 고쳐지지 않습니다. 이렇게 고친 사본은 입력 {}에서 다음 실수만 남은 \
                 프로그램과 같은 답을 냈습니다: {}. 원본 파일은 바꾸지 않았습니다.",
                count!(language, *agreed, "input", "개"),
                remaining.join(", ")
            );
            Some((change, words))
        }
        Finding::Crash | Finding::Sanitizer { .. } => None,
    }
}

fn around(text: &str, marked: usize) -> Vec<CodeLine> {
    let near = (1..).zip(text.lines()).filter(|(number, _)| marked.abs_diff(*number) <= CONTEXT);
    let line = |(number, text): (usize, &str)| {
        let change = if number == marked { Change::Marked } else { Change::Context };
        CodeLine { number: Some(number), change, text: text.into() }
    };
    near.map(line).collect()
}

fn difference(old: &str, new: &str) -> Vec<CodeLine> {
    let (old, new): (Vec<_>, Vec<_>) = (old.lines().collect(), new.lines().collect());
    let diff = TextDiff::from_slices(&old, &new);
    let line = |step: similar::Change<&str>| {
        let change = match step.tag() {
            ChangeTag::Equal => Change::Context,
            ChangeTag::Delete => Change::Removed,
            ChangeTag::Insert => Change::Added,
        };
        let number = step.old_index().map(|index| index + 1);
        CodeLine { number, change, text: step.value().into() }
    };
    let hunk = |steps: &Vec<_>| -> Vec<_> {
        let step_lines = |step| {
            let lines: Vec<_> = diff.iter_changes(step).map(line).collect();
            let pointer = pointer(&lines);
            lines.into_iter().chain(pointer)
        };
        steps.iter().flat_map(step_lines).collect()
    };
    let gap = CodeLine { number: None, change: Change::Context, text: "...".into() };
    diff.grouped_ops(CONTEXT).iter().map(hunk).collect::<Vec<_>>().join(&gap)
}

/// A `^` under the change to a line with many numbers, where it is hard to spot.
fn pointer(lines: &[CodeLine]) -> Option<CodeLine> {
    let [old, new] = lines else { return None };
    let is_replaced = (old.change, new.change) == (Change::Removed, Change::Added);
    let is_table = new.text.matches(',').count() > TABLE_COMMAS && new.text.is_ascii();
    let same = old.text.chars().zip(new.text.chars()).take_while(|(old, new)| old == new);
    let blank: String = same.map(|(_, kept)| if kept == '\t' { kept } else { ' ' }).collect();
    let pointer = CodeLine { number: None, change: Change::Context, text: blank + "^" };
    (is_replaced && is_table).then_some(pointer)
}

impl Words for Misuse {
    fn words(&self, language: Language) -> String {
        match self {
            Self::BadIndex { index, length } => tr!(
                language,
                "this line uses index {index} of an array of {length}",
                "크기가 {length}인 배열의 {index}번 인덱스에 접근합니다"
            ),
            Self::OutsideArray => {
                tr!(language, "this line reaches outside an array", "배열의 범위 밖에 접근합니다")
            }
            Self::FreedMemory => tr!(
                language,
                "this line uses memory that no longer exists",
                "이미 해제된 메모리를 사용합니다"
            ),
            Self::NullPointer => {
                tr!(language, "this line follows a null pointer", "널 포인터를 따라갑니다")
            }
            Self::BadAddress => tr!(
                language,
                "this line reaches memory that is not the program's",
                "프로그램의 것이 아닌 메모리에 접근합니다"
            ),
            Self::EndlessRecursion => {
                tr!(language, "the stack runs out here", "여기서 스택이 바닥납니다")
            }
            Self::WideShift => tr!(
                language,
                "this line shifts a number by more bits than its type has",
                "자료형의 비트 수를 넘는 시프트를 합니다"
            ),
            Self::Overflow => tr!(
                language,
                "a number here is too large for its type",
                "값이 자료형의 범위를 넘습니다"
            ),
            Self::DivisionByZero => tr!(language, "this line divides by zero", "0으로 나눕니다"),
            Self::NoReturnValue => tr!(
                language,
                "this function ends without returning a value",
                "이 함수가 값을 반환하지 않고 끝납니다"
            ),
            Self::Other { message } => tr!(
                language,
                "its behaviour is undefined here ({message})",
                "정의되지 않은 동작이 있습니다({message})"
            ),
        }
    }
}

impl Words for Progress {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Sanitizing => {
                tr!(language, "Running with sanitizers", "새니타이저로 실행하는 중")
            }
            Self::Trying { .. } => {
                tr!(language, "Trying small edits", "코드를 조금씩 고쳐 보는 중")
            }
            Self::Proving { .. } => tr!(language, "Testing an edit", "고친 코드를 검증하는 중"),
        }
    }
}
